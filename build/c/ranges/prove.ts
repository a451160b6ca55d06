// Proves what each number can be and which arrays are never written, over the whole program, so that most checks can go.
// It notes `range` and `isInside` on the tree. Whatever it cannot prove keeps its check.
import type { Data } from '../check/data.ts';
import { forEachExpr, forEachStatement, type Expr, type Fn, type Variable } from '../ir.ts';
import { STRING, type CType } from '../types.ts';
import { Evaluator, type Proof } from './expressions.ts';
import { EMPTY, INT32, NATURAL } from './intervals.ts';
import { Memory, type Value } from './memory.ts';
import { Walker } from './statements.ts';

/** A function with no loop and no more nodes than this is followed for each call's own arguments, this many calls deep. */
const SMALL = 60;
const DEEPEST = 2;

function isSmall(fn: Fn): boolean {
  let size = 0;
  forEachExpr(fn, () => size++);
  forEachStatement(fn.body, ({ kind }) => (size += kind === 'while' || kind === 'repeat' ? SMALL : 0));
  return size <= SMALL;
}

class Prover implements Proof {
  readonly captured = new Set<Variable>();
  readonly shared = new Set<Variable>();
  private readonly small: ReadonlySet<Fn>;
  private readonly reached = new Set<Fn>();

  constructor(
    readonly memory: Memory,
    functions: readonly Fn[],
  ) {
    this.small = new Set(functions.filter(isSmall));
    for (const fn of functions) {
      forEachExpr(fn, (expr) => {
        const used = expr.kind === 'assign' ? expr.operands[0] : expr;
        if (used.kind === 'variable' && used.variable.owner !== fn)
          (used === expr ? this.captured : this.shared).add(used.variable);
      });
    }
  }

  enter(fn: Fn, values: readonly Value[], place: unknown): void {
    for (const [i, parameter] of fn.parameters.entries())
      this.memory.write(this.memory.ofVariable(parameter), values[i] ?? EMPTY, place);
    if (!this.reached.has(fn)) this.memory.due.add(fn);
    this.reached.add(fn);
  }

  private run(fn: Fn, values: readonly Value[], from?: Evaluator): Value {
    const locals = new Map(fn.parameters.map((parameter, i) => [parameter, values[i] ?? EMPTY]));
    const evaluator = new Evaluator(this, fn, locals, from?.reader, from ? from.depth + 1 : 0);
    const walker = new Walker(evaluator);
    evaluator.isFinal = !from;
    walker.walk(fn.body);
    return walker.result;
  }

  call(from: Evaluator, fn: Fn, values: readonly Value[], place: Expr): Value {
    if (from.isFinal && from.locals) this.enter(fn, values, place);
    const isFollowed = place.kind === 'call' && this.small.has(fn) && from.depth < DEEPEST;
    return isFollowed ? this.run(fn, values, from) : this.memory.read(this.memory.ofResult(fn), from.reader);
  }

  prove(entries: readonly Fn[]): void {
    const { memory } = this;
    for (const fn of memory.due) {
      memory.due.delete(fn);
      const result = this.run(
        fn,
        fn.parameters.map((parameter) => memory.read(memory.ofVariable(parameter), fn)),
      );
      memory.write(memory.ofResult(fn), result, fn);
      // A platform may write anything to an array that it is given.
      for (const { content } of entries.includes(fn) ? (result.arrays ?? []) : [])
        memory.write(content, content.storage, fn);
    }
  }
}

export function proveRanges(functions: readonly Fn[], entries: readonly Fn[], data: Data): Memory {
  const memory = new Memory(data);
  const prover = new Prover(memory, functions);
  const anything = (type: CType): Value =>
    type.kind === 'array' && type.typed ? memory.foreign(type.typed.name) : type === STRING ? NATURAL : INT32;
  for (const entry of entries)
    prover.enter(
      entry,
      entry.parameters.map(({ type }) => anything(type)),
      entry,
    );
  prover.prove(entries);
  return memory;
}
