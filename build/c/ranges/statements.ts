// Follows the locals through a function's statements.
import { NO_STEP, type Statement, type Variable } from '../ir.ts';
import { kept, type Evaluator } from './expressions.ts';
import { EMPTY, INT32 } from './intervals.ts';
import { merge, valueIn, type Locals } from './locals.ts';
import { Ledger, mostPasses } from './loops.ts';
import { either, includes, type Value } from './memory.ts';

/** A local that grows in more passes of a loop than this is taken to grow without end. */
const PATIENCE = 3;

/** Where the jumps out of a loop or a switch have come from. */
interface Jumps {
  locals: Locals;
}

interface Pass {
  readonly inside: Locals;
  readonly again: Locals;
  readonly after: Locals;
  readonly ledger: Ledger;
}

export class Walker {
  result: Value = EMPTY;
  private breaks: Jumps = { locals: undefined };
  private continues: Jumps = { locals: undefined };

  constructor(private readonly evaluator: Evaluator) {}

  /** One pass, from the top of the loop. `limit` says what more is known as the body begins. */
  private pass(
    { kind, operands: [test, step], blocks: [body] }: Statement,
    top: Locals,
    limit = (locals: Locals): Locals => locals,
  ): Pass {
    const { evaluator, breaks, continues } = this;
    const [outer, ledger] = [evaluator.ledger, new Ledger()];
    [this.breaks, this.continues] = [{ locals: undefined }, { locals: undefined }];
    [evaluator.ledger, evaluator.locals] = [ledger, top];
    let [inside, after] = kind === 'while' ? evaluator.test(test) : [top, undefined];
    evaluator.locals = inside = limit(inside);
    this.walk(body);
    evaluator.locals = merge(evaluator.locals, this.continues.locals);
    if (kind === 'while') evaluator.value(step);
    else [evaluator.locals, after] = evaluator.test(test);
    const done = { inside, again: evaluator.locals, after: merge(after, this.breaks.locals), ledger };
    [evaluator.ledger, this.breaks, this.continues] = [outer, breaks, continues];
    return done;
  }

  /** Goes round until another pass adds nothing. */
  private settle(loop: Statement, entry: Locals): Pass {
    const growths = new Map<Variable, number>();
    for (let top = entry; ;) {
      const pass = this.pass(loop, top);
      const grown = [...(pass.again ?? [])].filter(([variable, value]) => !includes(valueIn(top, variable), value));
      if (grown.length === 0) return pass;
      const next = new Map(top);
      for (const [variable, value] of grown) {
        const [before, move] = [valueIn(top, variable), pass.ledger.moves.get(variable)];
        const isCounting = move !== undefined && (move.least > -Infinity || move.most < Infinity);
        growths.set(variable, (growths.get(variable) ?? 0) + 1);
        const both = either(before, value);
        const least = value.least < before.least ? INT32.least : both.least;
        const most = value.most > before.most ? INT32.most : both.most;
        next.set(variable, isCounting || Number(growths.get(variable)) > PATIENCE ? { ...both, least, most } : both);
      }
      top = next;
    }
  }

  private loop(loop: Statement): void {
    const { evaluator, result } = this;
    const { locals: entry, isFinal } = evaluator;
    evaluator.isFinal = false;
    const { inside, again, ledger } = this.settle(loop, entry);
    [evaluator.isFinal, this.result] = [isFinal, result];
    const passes = mostPasses(loop, inside, evaluator.isFollowed);
    const top = ledger.limit(merge(entry, again), entry, passes);
    const last = this.pass(loop, top, (locals) => ledger.limit(locals, entry, passes - 1));
    evaluator.ledger?.include(last.ledger, passes);
    evaluator.locals = last.after;
  }

  private switch({ operands: [subject, ...labels], blocks }: Statement): void {
    const { evaluator, breaks } = this;
    evaluator.value(subject);
    const entry = evaluator.locals;
    this.breaks = { locals: labels.includes(NO_STEP) ? undefined : entry };
    evaluator.locals = undefined;
    for (const block of blocks) {
      evaluator.locals = merge(evaluator.locals, entry);
      this.walk(block);
    }
    evaluator.locals = merge(evaluator.locals, this.breaks.locals);
    this.breaks = breaks;
  }

  walk(block: readonly Statement[]): void {
    const { evaluator } = this;
    for (const statement of block) {
      const { kind, operands, blocks } = statement;
      if (!evaluator.locals) return;
      if (kind === 'do') evaluator.value(operands[0]);
      else if (kind === 'while' || kind === 'repeat') this.loop(statement);
      else if (kind === 'switch') this.switch(statement);
      else if (kind === 'if') {
        const [yes, no] = evaluator.test(operands[0]).map((locals, i) => {
          evaluator.locals = locals;
          this.walk(blocks[i]);
          return evaluator.locals;
        });
        evaluator.locals = merge(yes, no);
      } else {
        const jumps = kind === 'break' ? this.breaks : this.continues;
        if (kind !== 'return') jumps.locals = merge(jumps.locals, evaluator.locals);
        else if (operands[0]) this.result = either(this.result, kept(evaluator.value(operands[0])));
        evaluator.locals = undefined;
      }
    }
  }
}
