// The least and the most that a number can be, and what each operation makes of those.
import { isInt32, type Expr } from '../ir.ts';

/** It is empty if `least` is above `most`. */
export interface Interval {
  readonly least: number;
  readonly most: number;
}

const LARGEST = 0x7fffffff;

export const between = (least: number, most: number): Interval => ({ least, most });
export const EMPTY = between(Infinity, -Infinity);
export const INT32 = between(-LARGEST - 1, LARGEST);
export const NATURAL = between(0, LARGEST);
export const POSITIVE = between(1, LARGEST);
/** The whole numbers that JavaScript does not round. */
export const EXACT = between(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const ANY = between(-Infinity, Infinity);

export const isEmpty = ({ least, most }: Interval): boolean => least > most;
export const isWithin = (inner: Interval, outer: Interval): boolean =>
  isEmpty(inner) || (inner.least >= outer.least && inner.most <= outer.most);
export const hull = (a: Interval, b: Interval): Interval =>
  between(Math.min(a.least, b.least), Math.max(a.most, b.most));

export function overlap(a: Interval, b: Interval): Interval {
  const both = between(Math.max(a.least, b.least), Math.min(a.most, b.most));
  return isEmpty(both) ? EMPTY : both;
}

export const exactly = (value: number): Interval => (Number.isInteger(value) ? between(value, value) : ANY);

/** As a store into `storage` leaves it. */
export const wrap = (value: Interval, storage = INT32): Interval => (isWithin(value, storage) ? value : storage);

/** For an operation that only rises or only falls with each operand. */
function corners(a: Interval, b: Interval, operate: (x: number, y: number) => number): Interval {
  const all = [operate(a.least, b.least), operate(a.least, b.most), operate(a.most, b.least), operate(a.most, b.most)];
  return all.some(Number.isNaN) ? ANY : between(Math.min(...all), Math.max(...all));
}

const size = ({ least, most }: Interval): number => Math.max(-least, most);

/** A division by zero gives 0 or stops. */
function quotient(a: Interval, b: Interval, round: (value: number) => number): Interval {
  return b.least > 0 || b.most < 0 ? corners(a, b, (x, y) => round(x / y)) : between(-size(a), size(a));
}

function remainder(a: Interval, b: Interval): Interval {
  const most = Math.max(size(b) - 1, 0);
  return between(Math.max(Math.min(a.least, 0), -most), Math.min(Math.max(a.most, 0), most));
}

/** Every number that has no more bits than these two. */
function bitsOf(a: Interval, b: Interval): Interval {
  const most = 2 ** (32 - Math.clz32(Math.max(a.most, b.most, ~a.least, ~b.least))) - 1;
  return between(a.least < 0 || b.least < 0 ? ~most : 0, most);
}

function and(a: Interval, b: Interval): Interval {
  const masks = [a, b].filter(({ least }) => least >= 0);
  return masks.length > 0 ? between(0, Math.min(...masks.map(({ most }) => most))) : bitsOf(a, b);
}

const SHIFTS = between(0, 31);
const shifted = (a: Interval, b: Interval, operate: (x: number, by: number) => number): Interval =>
  corners(a, wrap(b, SHIFTS), operate);

type Rule = (a: Interval, b: Interval) => Interval;

const onBits =
  (rule: Rule): Rule =>
  (a, b) =>
    rule(wrap(a), wrap(b));

/** By operator or helper. An operation with one operand is given it twice. */
const RULES: Record<string, Rule | undefined> = {
  '+': (a, b) => corners(a, b, (x, y) => x + y),
  '-': (a, b) => corners(a, b, (x, y) => x - y),
  '*': (a, b) => corners(a, b, (x, y) => x * y),
  '/': (a, b) => quotient(a, b, Math.trunc),
  trunc: (a, b) => quotient(a, b, Math.trunc),
  floor: (a, b) => quotient(a, b, Math.floor),
  ceil: (a, b) => quotient(a, b, Math.ceil),
  '%': remainder,
  '&': onBits(and),
  '|': onBits((a, b) => (b.least === 0 && b.most === 0 ? a : bitsOf(a, b))),
  '^': onBits(bitsOf),
  '~': onBits((a) => between(~a.most, ~a.least)),
  '<<': onBits((a, b) => wrap(shifted(a, b, (x, by) => x * 2 ** by))),
  '>>': onBits((a, b) => shifted(a, b, (x, by) => x >> by)),
  '>>>': onBits((a, b) => shifted(wrap(a, between(0, 2 ** 32 - 1)), b, (x, by) => x >>> by)),
  js_imul: onBits((a, b) => wrap(corners(a, b, (x, y) => x * y))),
  js_clz32: onBits((a) => (a.least < 0 ? between(0, 32) : between(Math.clz32(a.most), Math.clz32(a.least)))),
  js_count_bits: onBits((a) => between(0, a.least < 0 ? 32 : 32 - Math.clz32(a.most))),
  js_min: (a, b) => corners(a, b, Math.min),
  js_max: (a, b) => corners(a, b, Math.max),
  js_abs: (a) => between(Math.max(a.least, -a.most, 0), size(a)),
  js_sign: (a) => between(Math.sign(a.least), Math.sign(a.most)),
};

const ruleOf = (expr: Expr): Rule | undefined =>
  expr.kind === 'operator' ? RULES[expr.operator] : expr.kind === 'helper' ? RULES[expr.name] : undefined;

export const isArithmetic = (expr: Expr): boolean => ruleOf(expr) !== undefined;

/** JavaScript's result, however large, for an expression that `isArithmetic`. */
export function resultOf(expr: Expr, operands: readonly Interval[]): Interval {
  if (operands.some(isEmpty)) return EMPTY;
  const isNegation = expr.kind === 'operator' && expr.operator === '-' && operands.length === 1;
  return (ruleOf(expr) as Rule)(isNegation ? exactly(0) : operands[0], operands[operands.length - 1]);
}

/** What has been proved of an expression. One that the proof never reached may be anything. */
export function rangeOf(expr: Expr): Interval {
  if (expr.kind === 'constant') return typeof expr.value === 'number' ? exactly(expr.value) : INT32;
  if (isArithmetic(expr)) return resultOf(expr, expr.operands.map(rangeOf));
  if (expr.kind === 'conditional') return hull(rangeOf(expr.operands[1]), rangeOf(expr.operands[2]));
  return expr.range && !isEmpty(expr.range) && isInt32(expr.range.least) && isInt32(expr.range.most)
    ? expr.range
    : INT32;
}
