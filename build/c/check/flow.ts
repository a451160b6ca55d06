// A value on its way from one type to another.
import ts from 'typescript';
import { Consequence, refuse } from '../diagnostics.ts';
import { absence, conditional, constant, number, operator, REFUSED, sequence, type Expr, type Fn } from '../ir.ts';
import {
  BROKEN,
  describe,
  matches,
  NOTHING,
  NUMBER,
  optional,
  required,
  root,
  unify,
  VOID,
  type CType,
  type FunctionType,
} from '../types.ts';

/** Notes that a value of one type goes where the other is expected. */
export function join(from: CType, to: CType, at: ts.Node): void {
  if (to === VOID || from === BROKEN || ((from === VOID || from === NOTHING) && to.kind === 'optional')) return;
  if (to === NOTHING) refuse(at, 'narrowed', describe(required(from)));
  if (!matches(required(from), required(to))) refuse(at, 'conversion', describe(from), describe(to));
  unify(from, to);
}

function returnsNothing({ at }: Fn): boolean {
  const returns = (node: ts.Node): boolean =>
    ts.isReturnStatement(node) ? !!node.expression : !ts.isFunctionLike(node) && node.forEachChild(returns) === true;
  return 'body' in at && ts.isBlock(at.body as ts.Node) && !returns(at.body as ts.Node);
}

/** A function of type `void` may return anything, so its result may be used only where that is seen to be undefined. */
export function certainlyVoid(value: Expr, at: ts.Node): Expr {
  if (value.voided) certainlyVoid(value.voided, at);
  if (value.kind === 'invoke' || (value.kind === 'call' && !returnsNothing(value.fn))) refuse(at, 'voidValue');
  const results =
    value.kind === 'sequence' ? value.operands.slice(-1) : value.kind === 'conditional' ? value.operands.slice(1) : [];
  for (const result of results) certainlyVoid(result, at);
  return value;
}

export function convert(value: Expr, to: CType, at: ts.Node): Expr {
  const from = value.type;
  if (from === BROKEN || to === BROKEN) return REFUSED;
  if (to === VOID || from === to) return value;
  if (from === VOID || from === NOTHING) {
    const absent = (which: null | undefined): Expr => constant(which, optional(to));
    if (from === VOID) return convert(sequence([certainlyVoid(value, at)], absent(undefined)), to, at);
    const isNull = operator('===', [absence(value), number(0)]);
    return convert(
      value.kind === 'constant' ? absent(value.value as null) : conditional(isNull, absent(null), absent(undefined)),
      to,
      at,
    );
  }
  join(from, to, at);
  return (from.kind === 'optional') === (to.kind === 'optional')
    ? value
    : { kind: 'convert', type: to, operands: [value] };
}

/** For a value that is about to be used. TypeScript's narrowing can be wrong, so C checks that it is there. */
export function present(value: Expr, at: ts.Node): Expr {
  if (value.type === BROKEN) throw new Consequence();
  return value.type === NOTHING ? value : convert(value, required(value.type), at);
}

export function numeric(value: Expr, at: ts.Node): Expr {
  if (value.type !== BROKEN && required(value.type) !== NUMBER) refuse(at, 'numbersOnly');
  return convert(value, NUMBER, at);
}

/** Notes that a value of this type may be this function, which may take fewer arguments than the type gives. */
export function admit(type: FunctionType, fn: Fn, at: ts.Node): void {
  if (root(type).members.has(fn)) return;
  const { parameters, result } = root(type).signature();
  root(type).members.add(fn);
  fn.parameters.forEach((parameter, i) => join(parameters[i] ?? NOTHING, parameter.type, at));
  if (fn.result !== VOID) join(fn.result, result, at);
}

/** One for each of a function's parameters. */
export function argumentsFor(types: readonly CType[], given: readonly Expr[], at: ts.Node): Expr[] {
  return types.map((type, i) => convert(given[i] ?? constant(undefined, NOTHING), type, at));
}
