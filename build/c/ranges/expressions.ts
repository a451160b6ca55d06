// Works out what an expression can be, and what it does to the locals and to memory.
import { someWithin, type Expr, type Fn, type Variable } from '../ir.ts';
import { NUMBER, required, root, type FunctionType } from '../types.ts';
import {
  between,
  EMPTY,
  exactly,
  hull,
  INT32,
  isArithmetic,
  isEmpty,
  isWithin,
  overlap,
  resultOf,
  type Interval,
} from './intervals.ts';
import { confine, merge, mirrored, OPPOSITES, satisfying, valueIn, withLocal, type Locals } from './locals.ts';
import type { Ledger } from './loops.ts';
import { either, type Cell, type Memory, type Value } from './memory.ts';

/** What the whole proof shares. */
export interface Proof {
  readonly memory: Memory;
  /** The locals that another function reads, and those that one changes. */
  readonly captured: ReadonlySet<Variable>;
  readonly shared: ReadonlySet<Variable>;
  /** What a call gives. */
  call(from: Evaluator, fn: Fn, values: readonly Value[], place: Expr): Value;
}

/** A number that is kept has 32 bits, or the program has stopped. */
export const kept = (value: Value): Value => (isWithin(value, INT32) ? value : overlap(value, INT32));

const variableOf = (expr?: Expr): Variable | undefined => (expr?.kind === 'variable' ? expr.variable : undefined);
const assigns = (expr: Expr): boolean => someWithin(expr, ({ kind }) => kind === 'assign');

export class Evaluator {
  /** Until a loop has settled its values are guesses, from which nothing is noted or written. */
  isFinal = true;
  ledger?: Ledger;

  /** `reader` is the function to look at again if what is read here grows. `depth` counts the calls in between. */
  constructor(
    private readonly proof: Proof,
    readonly fn: Fn,
    public locals: Locals,
    readonly reader = fn,
    readonly depth = 0,
  ) {}

  isFollowed = (variable: Variable): boolean => variable.owner === this.fn && !this.proof.shared.has(variable);

  private read(cell: Cell): Value {
    return this.proof.memory.read(cell, this.reader);
  }

  write(cell: Cell, value: Value, place: unknown): void {
    if (this.isFinal && this.locals) this.proof.memory.write(cell, value, place);
  }

  private contentOf(array: Value): Value {
    return this.read(this.proof.memory.summary(array).content);
  }

  fill({ arrays }: Value, value: Value, place: unknown): void {
    for (const { content } of this.isFinal ? (arrays ?? []) : []) this.write(content, value, place);
  }

  private lengthOf(array: Value): Interval {
    return this.proof.memory.summary(array).length;
  }

  /** Gives the array. */
  private index(expr: Expr): Value {
    const [array, index] = expr.operands.map((operand) => this.value(operand));
    const length = this.lengthOf(array);
    if (this.isFinal && this.locals)
      expr.isInside = expr.isInside !== false && !isEmpty(length) && isWithin(index, between(0, length.least - 1));
    return array;
  }

  /** `before` is the step of a sequence that came just before: `i++` copies `i`, and then counts from the copy. */
  private assignLocal(variable: Variable, source: Expr, place: Expr, before?: Expr): void {
    const [first, second] = source.operands;
    const [copy, original] = before?.kind === 'assign' ? before.operands.map(variableOf) : [];
    const isOwn =
      variableOf(first) === variable || (original === variable && copy !== undefined && copy === variableOf(first));
    const isStep = source.kind === 'operator' && /^[-+]$/.test(source.operator) && second && isOwn && !assigns(second);
    const operands = isStep ? source.operands.map((operand) => this.value(operand)) : undefined;
    const value = kept(operands ? resultOf(source, operands) : this.value(source));
    this.ledger?.note(variable, operands && resultOf(source, [exactly(0), operands[1]]));
    this.locals = withLocal(this.locals, variable, value);
    if (this.proof.captured.has(variable)) this.write(this.proof.memory.ofVariable(variable), value, place);
  }

  private assign(expr: Expr, before?: Expr): void {
    const { memory } = this.proof;
    const [target, source] = expr.operands;
    if (target.kind === 'variable' && this.isFollowed(target.variable))
      this.assignLocal(target.variable, source, expr, before);
    else if (target.kind === 'variable') this.write(memory.ofVariable(target.variable), kept(this.value(source)), expr);
    else if (target.kind === 'field') {
      this.value(target.operands[0]);
      this.write(memory.ofField(target.field), kept(this.value(source)), expr);
    } else {
      const [array, value] = [this.index(target), this.value(source)];
      const type = required(target.operands[0].type);
      this.fill(array, type.kind === 'array' && type.typed ? value : kept(value), expr);
    }
  }

  private helper(expr: Expr & { kind: 'helper' }, [first, second]: readonly Value[]): Value {
    const [, method] = /Array_(.*)/.exec(expr.name) ?? [];
    if (method === 'fill') this.fill(first, second, expr);
    else if (method === 'set' || method === 'unpack') this.fill(first, this.contentOf(second), expr);
    else if (method === 'copyWithin') this.fill(first, EMPTY, expr);
    else if (method === 'pack') this.fill(second, this.contentOf(first), expr);
    if (expr.name === 'LENGTH') return required(expr.operands[0].type).kind === 'array' ? this.lengthOf(first) : first;
    if (expr.name === 'js_position') return isEmpty(second) ? EMPTY : between(0, second.most);
    return expr.name === 'CHAR_AT' ? between(0, 0xffff) : expr.name === 'js_number' ? between(0, 1) : INT32;
  }

  private evaluate(expr: Expr, before?: Expr): Value {
    const { memory } = this.proof;
    const { operands } = expr;
    if (expr.kind === 'constant') return memory.constant(expr.value);
    if (expr.kind === 'variable')
      return this.isFollowed(expr.variable)
        ? valueIn(this.locals, expr.variable)
        : this.read(memory.ofVariable(expr.variable));
    if (expr.kind === 'element') return this.contentOf(this.index(expr));
    if (expr.kind === 'assign') {
      this.assign(expr, before);
      return EMPTY;
    }
    if (expr.kind === 'conditional') {
      const outcomes = this.test(operands[0]).map((locals, i): [Value, Locals] => {
        this.locals = locals;
        return [locals ? this.value(operands[i + 1]) : EMPTY, this.locals];
      });
      this.locals = merge(outcomes[0][1], outcomes[1][1]);
      return either(outcomes[0][0], outcomes[1][0]);
    }
    if (expr.kind === 'operator' && /^(&&|\|\|)$/.test(expr.operator)) {
      this.locals = merge(...this.test(expr));
      return EMPTY;
    }
    const values = operands.map((operand, i) =>
      this.value(operand, expr.kind === 'sequence' ? operands[i - 1] : undefined),
    );
    if (isArithmetic(expr)) return resultOf(expr, values);
    if (expr.kind === 'helper') return this.helper(expr, values);
    if (expr.kind === 'field') return this.read(memory.ofField(expr.field));
    if (expr.kind === 'call') return this.proof.call(this, expr.fn, values.slice(expr.fn.self ? 1 : 0).map(kept), expr);
    if (expr.kind !== 'invoke') return expr.kind === 'operator' ? EMPTY : kept(values.at(-1) ?? EMPTY);
    const given = values.slice(expr.hasSelf ? 2 : 1).map(kept);
    const members = [...root(required(operands[0].type) as FunctionType).members];
    return members.map((member) => this.proof.call(this, member, given, expr)).reduce(either, EMPTY);
  }

  value(expr: Expr, before?: Expr): Value {
    if (!this.locals) return EMPTY;
    const value = this.evaluate(expr, before);
    if (this.isFinal && expr.type === NUMBER && expr.kind !== 'constant') expr.range = hull(expr.range ?? EMPTY, value);
    return value;
  }

  private compare(expr: Expr, comparison: string, left: Interval, right: Interval): Locals {
    let { locals } = this;
    const allowed = [satisfying(left, comparison, right), satisfying(right, mirrored(comparison), left)];
    if (allowed.some(isEmpty)) return undefined;
    for (const [i, side] of expr.operands.entries())
      if (side.kind === 'variable' && this.isFollowed(side.variable))
        locals = confine(locals, side.variable, allowed[i]);
    return locals;
  }

  /** The locals where a condition holds, and where it does not. */
  test(expr: Expr): [Locals, Locals] {
    const [first, second] = expr.operands;
    const name = expr.kind === 'operator' ? expr.operator : expr.kind === 'helper' ? expr.name : '';
    if (expr.kind === 'constant') return expr.value ? [this.locals, undefined] : [undefined, this.locals];
    if (name === '!') return this.test(first).reverse() as [Locals, Locals];
    if (name === '&&' || name === '||') {
      const [yes, no] = this.test(first);
      this.locals = name === '&&' ? yes : no;
      const [alsoYes, alsoNo] = this.test(second);
      return name === '&&' ? [alsoYes, merge(no, alsoNo)] : [merge(yes, alsoYes), alsoNo];
    }
    if (expr.kind === 'sequence' && first) {
      for (const step of expr.operands.slice(0, -1)) this.value(step);
      return this.test(expr.operands[expr.operands.length - 1]);
    }
    const opposite = OPPOSITES[name];
    if ((!opposite && name !== 'js_is_within') || first.type !== NUMBER || assigns(expr)) {
      this.value(expr);
      return [this.locals, this.locals];
    }
    const [left, right] = [this.value(first), this.value(second)];
    if (opposite) return [this.compare(expr, name, left, right), this.compare(expr, opposite, left, right)];
    const isSure = isWithin(left, between(0, right.least - 1));
    return [this.compare(expr, '<', overlap(left, between(0, Infinity)), right), isSure ? undefined : this.locals];
  }
}
