// A callback that captures locals lives in its maker's frame. This refuses any that could be called after that has gone.
import { refuse } from '../diagnostics.ts';
import { forEachStatement, type Expr, type Fn, type Variable } from '../ir.ts';
import { required, root, type FunctionType } from '../types.ts';
import type { Unit } from './unit.ts';

/** Where a value goes: into a variable, somewhere that lasts, or nowhere. */
type Sink = Variable | 'kept' | 'used';

export function checkEscapes(unit: Unit, capturing: ReadonlySet<Fn>): void {
  const flows: [Expr, Sink][] = [];

  const takers = (fn: Fn): Variable[] => [...(fn.self ? [fn.self] : []), ...fn.parameters];

  function follow(expr: Expr, sinks: readonly Sink[]): void {
    const { operands } = expr;
    if (expr.kind === 'function' || expr.kind === 'variable') {
      if (required(expr.type).kind === 'function') for (const sink of sinks) flows.push([expr, sink]);
    } else if (expr.kind === 'assign') {
      const [target, value] = operands;
      // A variable that is given one value, where it is declared, ends before anything that the value captures.
      follow(value, [target.kind === 'variable' && target.variable.fixed ? target.variable : 'kept']);
      for (const part of target.operands) follow(part, ['used']);
    } else if (expr.kind === 'call') operands.forEach((operand, i) => follow(operand, [takers(expr.fn)[i]]));
    else if (expr.kind === 'invoke') {
      const members = [...root(operands[0].type as FunctionType).members];
      const first = expr.hasSelf ? 2 : 1;
      operands.forEach((operand, i) =>
        follow(
          operand,
          members.flatMap(({ parameters }) => parameters[i - first] ?? []),
        ),
      );
    } else {
      const passesOn = (i: number): boolean =>
        expr.kind === 'convert' ||
        (expr.kind === 'conditional' && i > 0) ||
        (expr.kind === 'sequence' && i === operands.length - 1);
      operands.forEach((operand, i) => follow(operand, passesOn(i) ? sinks : ['used']));
    }
  }

  for (const fn of unit.functions) {
    forEachStatement(fn.body, ({ kind, operands }) =>
      operands.forEach((operand) => follow(operand, [kind === 'return' ? 'kept' : 'used'])),
    );
  }
  const kept = new Set<Sink>(['kept']);
  for (let before = 0; before < kept.size;) {
    before = kept.size;
    for (const [value, sink] of flows) if (value.kind === 'variable' && kept.has(sink)) kept.add(value.variable);
  }
  for (const [value, sink] of flows) {
    if (value.kind !== 'function' || !capturing.has(value.fn) || !kept.has(sink)) continue;
    const at = value.at ?? value.fn.at;
    unit.diagnostics.attempt(at, () => refuse(at, 'escape'));
  }
}

/** The uses of function values in which C could not do as JavaScript does. */
export function checkFunctionValues(unit: Unit): void {
  for (const type of new Set(Array.from(unit.functionTypes, root))) {
    const { comparedAt, iteratedAt } = type;
    const members = [...type.members];
    if (comparedAt && members.some(({ parent }) => parent))
      unit.diagnostics.attempt(comparedAt, () => refuse(comparedAt, 'identity'));
    if (iteratedAt && members.some(({ parameters }) => parameters.length > type.signature().parameters.length))
      unit.diagnostics.attempt(iteratedAt, () =>
        refuse(iteratedAt, 'syntax', 'A callback with more parameters than its type'),
      );
  }
}
