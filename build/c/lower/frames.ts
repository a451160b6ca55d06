// The locals that callbacks capture move into a struct on their function's stack, and each callback gets a pointer to it.
import {
  assign,
  field,
  forEachExpr,
  perform,
  read,
  rewrite,
  withOperands,
  type Expr,
  type Fn,
  type Variable,
} from '../ir.ts';
import { fieldOf, newRecord, type Field, type RecordType } from '../types.ts';

/** The functions that need their parent's frame, for a variable or for another function that needs one. */
export function findCapturing(functions: readonly Fn[]): Set<Fn> {
  const capturing = new Set<Fn>();
  const reach = (from: Fn, owner: Fn | undefined): void => {
    for (let fn: Fn | undefined = from; owner && fn && fn !== owner; fn = fn.parent) capturing.add(fn);
  };
  for (let before = -1; before < capturing.size;) {
    before = capturing.size;
    for (const fn of functions.filter(({ parent }) => parent)) {
      forEachExpr(fn, (expr) => {
        if (expr.kind === 'variable') reach(fn, expr.variable.owner);
        else if ((expr.kind === 'call' || expr.kind === 'function') && capturing.has(expr.fn))
          reach(fn, expr.fn.parent);
      });
    }
  }
  return capturing;
}

export function lowerFrames(functions: readonly Fn[], capturing: ReadonlySet<Fn>): void {
  const slots = new Map<Variable, Field>();
  const frameOf = (fn: Fn): Variable =>
    (fn.frame ??= { name: 'frame', type: newRecord(`${fn.name}_Frame`), owner: fn, fixed: true });
  const slotOf = (variable: Variable): Field => {
    const owner = variable.owner as Fn;
    const slot =
      slots.get(variable) ??
      fieldOf(frameOf(owner).type as RecordType, `${variable.name}@${slots.size}`, variable.type, owner.at);
    slots.set(variable, slot);
    return slot;
  };

  /** The frame of `owner`, as seen from a function within it. */
  function pathTo(owner: Fn, from: Fn): Expr {
    if (from === owner) return read(frameOf(owner));
    let path = read(from.outer as Variable);
    for (let fn = from.parent as Fn; fn !== owner; fn = fn.parent as Fn)
      path = field(path, slotOf(fn.outer as Variable));
    return path;
  }

  for (const fn of capturing) fn.outer = { name: 'outer', type: frameOf(fn.parent as Fn).type, owner: fn, fixed: true };
  for (const fn of capturing)
    forEachExpr(
      fn,
      (expr) => expr.kind === 'variable' && expr.variable.owner && expr.variable.owner !== fn && slotOf(expr.variable),
    );
  const captured = new Set(slots.keys());
  for (const fn of functions) {
    const visit = (expr: Expr): Expr => {
      if (expr.kind === 'variable' && captured.has(expr.variable))
        return field(pathTo(expr.variable.owner as Fn, fn), slotOf(expr.variable));
      const inner = withOperands(expr, visit);
      if ((expr.kind !== 'call' && expr.kind !== 'function') || !capturing.has(expr.fn)) return inner;
      return { ...inner, operands: [pathTo(expr.fn.parent as Fn, fn), ...inner.operands] };
    };
    if (fn.frame || fn.outer) rewrite(fn, visit);
  }
  for (const fn of functions) {
    const passed = [fn.outer, fn.self, ...fn.parameters].filter(
      (variable): variable is Variable => !!variable && slots.has(variable),
    );
    fn.body.unshift(
      ...passed.map((variable) => perform(assign(field(read(frameOf(fn)), slotOf(variable)), read(variable)))),
    );
  }
}
