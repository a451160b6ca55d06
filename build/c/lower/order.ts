// JavaScript evaluates operands and arguments from left to right; C picks any order. Temporaries fix it where it shows.
import {
  assign,
  forEachExpr,
  read,
  rewrite,
  sequence,
  someWithin,
  withOperands,
  type Expr,
  type Fn,
  type Variable,
} from '../ir.ts';
import { VOID } from '../types.ts';

const localOf = (expr: Expr): Variable | undefined =>
  expr.kind === 'variable' && expr.variable.owner ? expr.variable : undefined;

export class Effects {
  private readonly writers = new Map<Fn, boolean>();

  /** Whether this node itself may change anything but locals. A recursive call is assumed to. */
  private writesShared = (expr: Expr): boolean => {
    if (expr.kind === 'assign') return !localOf(expr.operands[0]);
    if (expr.kind === 'helper') return expr.type === VOID || expr.name.endsWith('pack');
    if (expr.kind !== 'call') return expr.kind === 'invoke';
    if (!this.writers.has(expr.fn)) {
      let writes = false;
      this.writers.set(expr.fn, true);
      forEachExpr(expr.fn, (inner) => (writes ||= this.writesShared(inner)));
      this.writers.set(expr.fn, writes);
    }
    return this.writers.get(expr.fn) === true;
  };

  private touchesShared = (expr: Expr): boolean =>
    ['field', 'element', 'call', 'invoke'].includes(expr.kind) ||
    (expr.kind === 'variable' && !expr.variable.owner) ||
    (expr.kind === 'helper' && expr.name.includes('Array_'));

  /** Whether evaluating `writer` may change what `reader` gives or does. */
  disturbs(writer: Expr, reader: Expr): boolean {
    if (someWithin(writer, this.writesShared) && someWithin(reader, this.touchesShared)) return true;
    return someWithin(writer, (inner) => {
      const changed = inner.kind === 'assign' && localOf(inner.operands[0]);
      return !!changed && someWithin(reader, (other) => localOf(other) === changed);
    });
  }
}

/** The macros that take an array, a string or a callback mention it twice. */
function isRepeated(expr: Expr): boolean {
  return expr.kind === 'element' || expr.kind === 'invoke' || (expr.kind === 'helper' && expr.name === 'CHAR_AT');
}

const acts = (expr: Expr): boolean =>
  someWithin(expr, ({ kind, type }) => ['call', 'invoke', 'assign'].includes(kind) || type === VOID);

export function fixOrder(fn: Fn, effects: Effects): void {
  function inOrder(operands: readonly Expr[], steps: Expr[], isForced: (i: number) => boolean): Expr[] {
    return operands.map((operand, i) => {
      const clashes = (later: Expr): boolean => effects.disturbs(operand, later) || effects.disturbs(later, operand);
      if (!isForced(i) && !operands.slice(i + 1).some(clashes)) return operand;
      const held = read(fn.local('tmp', operand.type));
      steps.push(assign(held, operand));
      return held;
    });
  }

  function visit(outer: Expr): Expr {
    const steps: Expr[] = [];
    if (outer.kind === 'assign') {
      const target = withOperands(outer.operands[0], visit);
      const value = visit(outer.operands[1]);
      const count = target.operands.length;
      const assignsAgain = someWithin(value, (inner) => inner.kind === 'assign' && !localOf(inner.operands[0])?.fixed);
      const isForced = (i: number): boolean =>
        i === count ? assignsAgain : i === 0 && isRepeated(target) && acts(target.operands[0]);
      const operands = inOrder([...target.operands, value], steps, isForced);
      return sequence(steps, {
        ...outer,
        operands: [{ ...target, operands: operands.slice(0, count) }, operands[count]],
      });
    }
    const expr = withOperands(outer, visit);
    const isOrdered =
      expr.kind === 'sequence' ||
      expr.kind === 'conditional' ||
      (expr.kind === 'operator' && /^(&&|\|\|)$/.test(expr.operator));
    if (isOrdered || expr.operands.length === 0) return expr;
    const operands = inOrder(expr.operands, steps, (i) => i === 0 && isRepeated(expr) && acts(expr.operands[0]));
    return sequence(steps, { ...expr, operands });
  }

  rewrite(fn, visit);
}
