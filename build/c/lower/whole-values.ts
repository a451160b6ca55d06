// The `copy`, `equal` and `hash` of `wholeValues` are written from the shape of its sample, as they are in JavaScript.
import type ts from 'typescript';
import type { Unit } from '../check/unit.ts';
import {
  assign,
  boolean,
  countUp,
  element,
  field,
  Fn,
  helper,
  number,
  operator,
  perform,
  read,
  statement,
  type Expr,
  type Statement,
} from '../ir.ts';
import {
  ANONYMOUS,
  BOOLEAN,
  fieldOf,
  newRecord,
  NUMBER,
  STRING,
  TYPED_ARRAYS,
  VOID,
  type CType,
  type RecordType,
} from '../types.ts';

/** What `wholeValues` marks its functions with. */
interface Marked {
  readonly operation: 'copy' | 'equal' | 'hash';
  readonly sample: object;
}

export function isWholeValueFunction(value: object): value is Marked {
  return 'operation' in value && 'sample' in value;
}

function typeOf(sample: unknown): CType {
  if (Array.isArray(sample)) return { kind: 'array', element: typeOf(sample[0]) };
  if (typeof sample !== 'object')
    return typeof sample === 'number' ? NUMBER : typeof sample === 'string' ? STRING : BOOLEAN;
  return TYPED_ARRAYS.get((sample as object).constructor.name) ?? { ...newRecord(ANONYMOUS), copied: true };
}

/** Calls `leaf` with the same number, boolean, string or typed array of each value. */
function walk(fn: Fn, sample: unknown, values: Expr[], leaf: (...values: Expr[]) => Statement): Statement[] {
  const { type } = values[0];
  if (Array.isArray(sample)) {
    const index = fn.local('index', NUMBER, false);
    const items = values.map((value) => element(value, read(index)));
    return countUp(index, number(0), number(sample.length), walk(fn, sample[0], items, leaf));
  }
  if (type.kind !== 'record') return [leaf(...values)];
  return Object.entries(sample as object).flatMap(([key, inner]) => {
    const found = fieldOf(type, key, typeOf(inner), fn.at);
    found.read = true;
    return walk(
      fn,
      inner,
      values.map((value) => field(value, found)),
      leaf,
    );
  });
}

const arrayName = ({ type }: Expr): string | undefined => (type.kind === 'array' ? type.typed?.name : undefined);

export function wholeValueFunction(unit: Unit, value: object, at: ts.Node): Fn | undefined {
  if (!isWholeValueFunction(value)) return undefined;
  const { operation, sample } = value;
  const fn = new Fn(`${unit.nameOf(at)}_${operation}`, at);
  const type = typeOf(sample);
  const values = (operation === 'hash' ? ['value'] : ['first', 'second']).map((name) => read(fn.parameter(name, type)));
  if (operation === 'copy') {
    fn.copies = { type: type as RecordType, sample };
    fn.body = walk(fn, sample, values, (to, from) =>
      perform(arrayName(to) ? helper(`${arrayName(to)}_set`, VOID, to, from, number(0)) : assign(to, from)),
    );
  } else if (operation === 'equal') {
    const differ = (a: Expr, b: Expr): Expr =>
      arrayName(a) ? helper(`${arrayName(a)}_differs`, BOOLEAN, a, b) : operator('!==', [a, b]);
    const body = walk(fn, sample, values, (a, b) =>
      statement('if', [differ(a, b)], [statement('return', [boolean(false)])], []),
    );
    fn.result = BOOLEAN;
    fn.body = [...body, statement('return', [boolean(true)])];
  } else {
    const hash = read(fn.local('hash', NUMBER, false));
    const name = (part: Expr): string => `${arrayName(part) ?? (part.type === STRING ? 'String' : 'js')}_hash`;
    const body = walk(fn, sample, values, (part) => perform(assign(hash, helper(name(part), NUMBER, hash, part))));
    fn.result = NUMBER;
    fn.body = [...body, statement('return', [operator('>>>', [hash, number(2)])])];
  }
  return unit.add(fn);
}
