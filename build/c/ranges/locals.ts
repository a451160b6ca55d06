// What the locals of a function can be at one point in it, and what a comparison adds to that.
import type { Variable } from '../ir.ts';
import { between, exactly, isEmpty, overlap, type Interval } from './intervals.ts';
import { either, type Value } from './memory.ts';

/** Undefined where the code cannot be reached. One that is left out is still 0, as every local starts in C. */
export type Locals = ReadonlyMap<Variable, Value> | undefined;

const ZERO = exactly(0);

export const valueIn = (locals: Locals, variable: Variable): Value => locals?.get(variable) ?? ZERO;

export const withLocal = (locals: Locals, variable: Variable, value: Value): Locals =>
  locals && new Map(locals).set(variable, value);

export function merge(first: Locals, second: Locals): Locals {
  if (!first || !second || first === second) return first ?? second;
  const both = new Map<Variable, Value>();
  for (const [variable, value] of first) both.set(variable, either(value, valueIn(second, variable)));
  for (const [variable, value] of second) if (!first.has(variable)) both.set(variable, either(value, ZERO));
  return both;
}

export function confine(locals: Locals, variable: Variable, bounds: Interval): Locals {
  const value = overlap(valueIn(locals, variable), bounds);
  return isEmpty(value) ? undefined : withLocal(locals, variable, value);
}

export const OPPOSITES: Record<string, string | undefined> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '===': '!==',
  '!==': '===',
};

export const mirrored = (comparison: string): string =>
  comparison.replace(/[<>]/, (sign) => (sign === '<' ? '>' : '<'));

/** What is left of `left` where it stands in this relation to `right`. */
export function satisfying(left: Interval, comparison: string, right: Interval): Interval {
  const gap = Number(comparison.length === 1);
  if (comparison.startsWith('<')) return overlap(left, between(-Infinity, right.most - gap));
  if (comparison.startsWith('>')) return overlap(left, between(right.least + gap, Infinity));
  if (comparison === '===') return overlap(left, right);
  if (right.least !== right.most) return left;
  return between(left.least + Number(left.least === right.least), left.most - Number(left.most === right.least));
}
