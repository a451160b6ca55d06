// Conditions, comparisons, and the operators that stop early: `&&`, `||` and `??`.
import ts from 'typescript';
import { certainlyVoid, convert, join, present } from '../check/flow.ts';
import type { Reader } from '../check/reader.ts';
import { refuse } from '../diagnostics.ts';
import {
  absence,
  boolean,
  conditional,
  constant,
  lengthOf,
  number,
  operator,
  REFUSED,
  sequence,
  type Expr,
  type Fn,
} from '../ir.ts';
import {
  BOOLEAN,
  BROKEN,
  matches,
  NOTHING,
  NUMBER,
  optional,
  required,
  root,
  STRING,
  VOID,
  type CType,
} from '../types.ts';

/** Null or undefined. */
export function isAbsent(value: Expr): Expr {
  return value.type === NUMBER || value.type === BOOLEAN
    ? sequence([value], boolean(false))
    : operator('<=', [absence(value), number(1)]);
}

export function isUndefined(value: Expr): Expr {
  return operator('===', [absence(value), number(1)]);
}

export function isTruthy(fn: Fn, value: Expr, at: ts.Node): Expr {
  const { type } = value;
  if (type === BOOLEAN || type === BROKEN) return value;
  if (type === VOID) return sequence([certainlyVoid(value, at)], boolean(false));
  if (type === NUMBER || type === STRING)
    return operator('!==', [type === STRING ? lengthOf(value) : value, number(0)]);
  if (![NUMBER, BOOLEAN, STRING].includes(required(type))) return operator('!', [isAbsent(value)]);
  const steps: Expr[] = [];
  const held = fn.hold(value, steps);
  return sequence(steps, operator('&&', [operator('!', [isAbsent(held)]), isTruthy(fn, present(held, at), at)]));
}

/** A value that is asked whether it is there. It may not be, whatever its type says, and then JavaScript goes on. */
export function tested(reader: Reader, node: ts.Expression): Expr {
  const value = reader.lenient(node);
  return convert(value, optional(value.type), node);
}

export function readCondition(reader: Reader, node: ts.Expression): Expr {
  const name = ts.isBinaryExpression(node) && node.operatorToken.getText();
  if (ts.isBinaryExpression(node) && (name === '&&' || name === '||'))
    return operator(name, [reader.condition(node.left), reader.condition(node.right)]);
  return isTruthy(reader.fn, reader.lenient(node), node);
}

/** Whether `&&`, `||` or `??` goes on to its right side. */
export function goesOn(fn: Fn, name: string, left: Expr, at: ts.Node): Expr {
  return name === '??'
    ? isAbsent(left)
    : name === '&&'
      ? isTruthy(fn, left, at)
      : operator('!', [isTruthy(fn, left, at)]);
}

export function readShortCircuit(reader: Reader, node: ts.BinaryExpression, wanted?: CType): Expr {
  const name = node.operatorToken.getText();
  const left = name === '??' ? tested(reader, node.left) : reader.lenient(node.left);
  const type = wanted ?? reader.types.of(node);
  const right = reader.value(node.right, type);
  if (left.type === BROKEN || right.type === BROKEN) return REFUSED;
  if (name !== '??' && left.type === BOOLEAN && type === BOOLEAN) return operator(name, [left, right]);
  const steps: Expr[] = [];
  const held = reader.fn.hold(left, steps);
  // In `record && record.count`, the left side can only be the result by being absent.
  const isNull = operator('===', [absence(held), number(0)]);
  const onlyAbsent =
    name === '&&' &&
    !matches(required(left.type), required(type)) &&
    ![NUMBER, BOOLEAN, STRING].includes(required(left.type));
  const kept = onlyAbsent ? conditional(isNull, constant(null, NOTHING), constant(undefined, NOTHING)) : held;
  return sequence(steps, conditional(goesOn(reader.fn, name, held, node), right, convert(kept, type, node), type));
}

/** `===` */
export function areSame(left: Expr, right: Expr, at: ts.Node): Expr {
  if (left.type === BROKEN || right.type === BROKEN) return REFUSED;
  const absent = [left, right].find((side) => side.type === NOTHING && side.kind === 'constant');
  const other = absent === left ? right : left;
  if (absent?.kind === 'constant')
    return operator('===', [absence(convert(other, optional(other.type), at)), number(absent.value === null ? 0 : 1)]);
  if (left.type === VOID || right.type === VOID) refuse(at, 'voidValue');
  const inner = required(left.type === NOTHING ? right.type : left.type);
  if (inner.kind === 'array') refuse(at, 'arrayEquality');
  const type = left.type.kind === 'optional' || right.type.kind === 'optional' ? optional(inner) : inner;
  join(right.type, type, at);
  if (inner.kind === 'function') root(inner).comparedAt = at;
  return operator('===', [convert(left, type, at), convert(right, type, at)], at);
}

export function readEquality(reader: Reader, node: ts.BinaryExpression): Expr {
  const name = node.operatorToken.getText();
  const isNothing = (side: ts.Expression): boolean => /^(null|undefined)$/.test(side.getText());
  const asked = isNothing(node.right) ? node.left : isNothing(node.left) ? node.right : undefined;
  const [left, right] = [node.left, node.right].map((side) =>
    side === asked ? tested(reader, side) : reader.value(side),
  );
  const absent = asked === node.left ? right : left;
  if (name.length === 2 && (!asked || absent.kind !== 'constant' || absent.type !== NOTHING))
    refuse(node, 'looseEquality');
  const same = name.length === 2 ? isAbsent(asked === node.left ? left : right) : areSame(left, right, node);
  if (name.startsWith('=')) return same;
  return same.kind === 'operator' && same.operator === '===' ? { ...same, operator: '!==' } : operator('!', [same]);
}
