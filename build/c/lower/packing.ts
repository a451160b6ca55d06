// `pack` and `unpack` become a function for the record's type, with a line for each field.
import type ts from 'typescript';
import { present } from '../check/flow.ts';
import { propertyPlace } from '../check/members.ts';
import type { Reader } from '../check/reader.ts';
import { refuse } from '../diagnostics.ts';
import { assign, call, element, Fn, helper, number, operator, perform, read, statement, type Expr } from '../ir.ts';
import { BOOLEAN, NUMBER, TYPED_ARRAYS, type CType } from '../types.ts';

export function readPacking(reader: Reader, node: ts.CallExpression, name: string): Expr {
  if (name !== 'pack' && name !== 'unpack') refuse(node, 'allocation', `\`${name}\``);
  const { checker, data } = reader.unit;
  const record = present(reader.value(node.arguments[0]), node);
  if (record.type.kind !== 'record') refuse(node, 'packing');
  const fn = new Fn(`${reader.fn.name}_${name}`, node);
  const object = read(fn.parameter('record', record.type));
  const words = read(fn.parameter('words', TYPED_ARRAYS.get('Int32Array') as CType));
  const at = read(fn.parameter('at', NUMBER, false));
  const word = element(words, at);
  const owner = checker.getTypeAtLocation(node.arguments[0]).getNonNullableType();
  const keys = owner.getProperties().map((property) => property.name);
  const steps = keys.flatMap((key) => {
    const place = propertyPlace(reader, object, owner, key, node);
    const { type } = place;
    if (type.kind === 'array' && type.typed)
      return [assign(at, helper(`${type.typed.name}_${name}`, NUMBER, place.get(), words, at))];
    if (type !== NUMBER && type !== BOOLEAN) refuse(node, 'packing');
    const moved =
      name === 'pack'
        ? assign(word, type === BOOLEAN ? helper('js_number', NUMBER, place.get()) : place.get())
        : place.set(type === BOOLEAN ? operator('!==', [word, number(0)]) : word);
    return [moved, assign(at, operator('+', [at, number(1)]))];
  });
  data.packed.push([record.type, keys.join()]);
  fn.result = NUMBER;
  fn.body = [...steps.map(perform), statement('return', [at])];
  return call(reader.unit.add(fn), [
    record,
    reader.value(node.arguments[1], words.type),
    reader.value(node.arguments[2], NUMBER),
  ]);
}
