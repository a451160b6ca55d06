// Corrections for calls: built-ins, intrinsics, and the order of arguments.
import ts from 'typescript';
import { indexingSteps } from './access.ts';
import { refuse } from './diagnostics.ts';
import { plainName } from './names.ts';
import { sequence, type Scope } from './scope.ts';
import type { Writer } from './ts2c.ts';
import { NUMBER, STRING, usedFields, type RecordType } from './types.ts';
import type { Unit } from './unit.ts';

const MATH = new Map(Object.entries({ min: 2, max: 2, abs: 1, sign: 1, imul: 2, clz32: 1 }));

/** The typed-array methods, with the value of each argument that may be left out. */
const ARRAY_METHODS = new Map([
  ['fill', ['', '0', 'INT32_MAX']],
  ['set', ['', '0']],
  ['copyWithin', ['', '', 'INT32_MAX']],
]);

function writeBuiltin(scope: Scope, node: ts.CallExpression, name: string, writer: Writer): string {
  const { unit } = scope;
  const given = [...node.arguments];
  if (!ts.isPropertyAccessExpression(node.expression)) refuse(node, 'builtin', name);
  if (name.startsWith('Math.')) {
    if (MATH.get(name.slice(5)) !== given.length) refuse(node, 'builtin', `${name} of ${given.length}`);
    return scope.inOrder(given, writer, () => `js_${name.slice(5)}(${given.map(writer.write).join(', ')})`);
  }
  const owner = node.expression.expression;
  const defaults = ARRAY_METHODS.get(name);
  if (name !== 'charCodeAt' && !defaults) refuse(node, 'builtin', name);
  const type = unit.typeOf(owner);
  if (type === STRING) {
    const steps = indexingSteps(scope, owner, given[0], writer);
    return sequence(steps, `CHAR_AT(${writer.write(owner)}, ${writer.write(given[0])})`);
  }
  if (!defaults || type.kind !== 'array' || !type.storage) refuse(node, 'builtin', name);
  if (!ts.isExpressionStatement(node.parent)) refuse(node, 'assignmentValue');
  if (name === 'set' && unit.typeOf(given[0]) !== type)
    refuse(node, 'conversion', unit.typeOf(given[0]).name, type.name);
  return scope.inOrder([owner, ...given], writer, () => {
    const values = defaults.map((fallback, i) => (given[i] ? writer.write(given[i]) : fallback));
    return `${type.name}_${name}(${[writer.write(owner), ...values].join(', ')})`;
  });
}

function writePacking(scope: Scope, node: ts.CallExpression, name: string, writer: Writer): string {
  const { unit } = scope;
  const record = unit.typeOf(node.arguments[0]);
  if (record.kind !== 'record' || name === 'templateTag') refuse(node, 'packing');
  for (const property of record.properties) {
    const type = unit.types.field(record, property.name, node);
    if (type.kind === 'array' ? !type.storage : type.kind !== 'number' && type.kind !== 'boolean')
      refuse(node, 'packing');
  }
  unit.packed.set(record, (unit.packed.get(record) ?? new Set<string>()).add(name));
  return scope.inOrder(
    node.arguments,
    writer,
    () => `${record.name}_${name}(${node.arguments.map(writer.write).join(', ')})`,
  );
}

/** The C side of `pack` or `unpack` for one type of record. */
export function packingFunction(record: RecordType, name: string): string {
  const lines = usedFields(record).map(([field, type]) => {
    const member = `record->${plainName(field)}`;
    if (type.kind === 'array') return `at = ${type.name}_${name}(${member}, words, at);`;
    return name === 'pack' ? `AT(words, at++) = ${member};` : `${member} = AT(words, at++);`;
  });
  const head = `static inline int32_t ${record.name}_${name}(${record.c}record, Int32Array words, int32_t at)`;
  return `${head}\n{\n${[...lines, 'return at;'].map((line) => `    ${line}\n`).join('')}}`;
}

export function writeCall(scope: Scope, node: ts.CallExpression, writer: Writer): string {
  const builtin = scope.unit.builtinName(node);
  if (builtin) return writeBuiltin(scope, node, builtin, writer);
  const intrinsic = scope.unit.intrinsicName(node);
  if (intrinsic) return writePacking(scope, node, intrinsic, writer);
  return scope.inOrder([node.expression, ...node.arguments], writer, () => writer.uncorrected(node));
}

function tagFunction(unit: Unit, node: ts.Node, value: unknown): string {
  return unit.useFunction(unit.functionOf(value) ?? refuse(node, 'template'));
}

export function writeTemplate(scope: Scope, node: ts.TaggedTemplateExpression, writer: Writer): string {
  const { unit, effects } = scope;
  const tag = unit.known(node.tag) ?? refuse(node, 'template');
  const { addString, addNumber, result } = tag.value as Record<string, unknown>;
  const add = (text: string): string[] =>
    text === '' ? [] : [`${tagFunction(unit, node, addString)}(${unit.data.string(text)})`];
  const spans = ts.isTemplateExpression(node.template) ? node.template.templateSpans : [];
  // All values are evaluated before the tag runs, and the tag changes shared state.
  const values = spans.map(({ expression }) => expression);
  const early = values.filter((value) => effects.readsShared(value) || effects.mustComeFirst(values).includes(value));
  const steps = [
    ...scope.evaluate(early, writer),
    ...add(ts.isTemplateExpression(node.template) ? node.template.head.text : node.template.text),
    ...spans.flatMap(({ expression, literal }) => [
      `${tagFunction(unit, node, unit.typeOf(expression) === NUMBER ? addNumber : addString)}(${writer.write(expression)})`,
      ...add(literal.text),
    ]),
  ];
  if (ts.isExpressionStatement(node.parent)) return steps.join(', ');
  return sequence(steps, unit.data.constant(result, unit.typeOf(node), { name: `${tag.name}_result`, node }));
}
