// A loop with a counter runs only so often, which bounds whatever else it adds to.
import { forEachStatement, someWithin, type Expr, type Statement, type Variable } from '../ir.ts';
import { between, exactly, hull, INT32, isEmpty, type Interval } from './intervals.ts';
import { confine, valueIn, type Locals } from './locals.ts';

const UNBOUNDED = between(-Infinity, Infinity);

const isRead = (expr: Expr | undefined, variable: Variable): boolean =>
  expr?.kind === 'variable' && expr.variable === variable;

const times = ({ least, most }: Interval, count: number): Interval =>
  between(least === 0 || count === 0 ? 0 : least * count, most === 0 || count === 0 ? 0 : most * count);

/** How far each local can move in one pass of a loop. */
export class Ledger {
  readonly moves = new Map<Variable, Interval>();

  /** With no `step`, the local is given a value that has nothing to do with its last. */
  note(variable: Variable, step = UNBOUNDED): void {
    const [before, move] = [this.moves.get(variable) ?? exactly(0), hull(step, exactly(0))];
    this.moves.set(variable, between(before.least + move.least, before.most + move.most));
  }

  include(inner: Ledger, passes: number): void {
    for (const [variable, move] of inner.moves) this.note(variable, times(move, passes));
  }

  /** Confines each local to where `passes` can take it from `entry`. */
  limit(locals: Locals, entry: Locals, passes: number): Locals {
    for (const [variable, move] of this.moves) {
      const [start, { least, most }] = [valueIn(entry, variable), times(move, passes)];
      if (!isEmpty(start) && (least > -Infinity || most < Infinity))
        locals = confine(locals, variable, between(start.least + least, start.most + most));
    }
    return locals;
  }
}

function countAssignments(loop: Statement, variable: Variable): number {
  let count = 0;
  const tally = (expr: Expr): boolean => {
    count += Number(expr.kind === 'assign' && isRead(expr.operands[0], variable));
    return false;
  };
  forEachStatement([loop], ({ operands }) => operands.forEach((operand) => someWithin(operand, tally)));
  return count;
}

const isOperator = (expr: Expr | undefined, ...names: string[]): boolean =>
  expr?.kind === 'operator' && names.includes(expr.operator);
const constantOf = (expr: Expr | undefined): unknown => (expr?.kind === 'constant' ? expr.value : undefined);

/** `bits &= bits - 1`, while `bits !== 0`. */
function clearsBits(test: Expr, value: Expr, bits: Variable): boolean {
  const [left, right] = value.operands;
  const isTested = isOperator(test, '!==') && isRead(test.operands[0], bits) && constantOf(test.operands[1]) === 0;
  const isLess = isOperator(right, '-') && isRead(right.operands[0], bits) && constantOf(right.operands[1]) === 1;
  return isTested && isOperator(value, '&') && isRead(left, bits) && isLess;
}

const stepsOf = (step: Expr): readonly Expr[] => (step.kind === 'sequence' ? step.operands.flatMap(stepsOf) : [step]);

/** The most passes that a loop can make, given what its locals can be as a pass begins. */
export function mostPasses(loop: Statement, inside: Locals, isFollowed: (variable: Variable) => boolean): number {
  const [test, step] = loop.operands;
  if (loop.kind !== 'while' || someWithin(test, ({ kind }) => kind === 'assign')) return Infinity;
  let most = Infinity;
  for (const { kind, operands } of stepsOf(step)) {
    const [target, value] = operands;
    if (kind !== 'assign' || target.kind !== 'variable') continue;
    const counter = target.variable;
    if (!isFollowed(counter) || countAssignments(loop, counter) > 1) continue;
    const range = inside ? valueIn(inside, counter) : INT32;
    const stride = isOperator(value, '+', '-') && isRead(value.operands[0], counter) && constantOf(value.operands[1]);
    if (typeof stride === 'number' && stride !== 0 && !isEmpty(range))
      most = Math.min(most, Math.floor((range.most - range.least) / Math.abs(stride)) + 1);
    else if (clearsBits(test, value, counter)) most = Math.min(most, 32);
  }
  return most;
}
