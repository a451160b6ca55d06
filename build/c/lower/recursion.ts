// Marks a function on each cycle of calls, which then checks the stack; and the entry points that lead to one.
import { forEachExpr, type Fn } from '../ir.ts';
import { required, root, type FunctionType } from '../types.ts';

function calleesOf(fn: Fn): Set<Fn> {
  const callees = new Set<Fn>();
  forEachExpr(fn, (expr) => {
    if (expr.kind === 'call') callees.add(expr.fn);
    if (expr.kind === 'invoke')
      for (const member of root(required(expr.operands[0].type) as FunctionType).members) callees.add(member);
  });
  return callees;
}

export function markRecursion(entries: readonly Fn[]): void {
  /** True while a function's callees are being visited. */
  const isOpen = new Map<Fn, boolean>();
  const leadToCycles = new Set<Fn>();
  const visit = (fn: Fn): void => {
    if (isOpen.get(fn)) leadToCycles.add(Object.assign(fn, { stack: 'checks' }));
    if (isOpen.has(fn)) return;
    isOpen.set(fn, true);
    for (const callee of calleesOf(fn)) {
      visit(callee);
      if (leadToCycles.has(callee)) leadToCycles.add(fn);
    }
    isOpen.set(fn, false);
  };
  for (const entry of entries) {
    visit(entry);
    if (leadToCycles.has(entry)) entry.stack = 'measures';
  }
}
