// All the values of a function type are called in one way. A function that is called in another gets an adapter.
import { argumentsFor, convert, present } from '../check/flow.ts';
import { call, Fn, perform, read, statement, type Expr, type Variable } from '../ir.ts';
import { matches, newRecord, optional, root, VOID, type CType, type FunctionType } from '../types.ts';

/** Any function's frame. */
export const ANY_FRAME: CType = newRecord('void');

export interface Convention {
  /** Its values point to a function and a frame, and the frame is passed first. */
  readonly hasFrame: boolean;
  /** The type of `this`, which is passed next. */
  readonly self?: CType;
}

export function conventionOf(type: FunctionType): Convention {
  const members = [...root(type).members];
  return { hasFrame: members.some(({ outer }) => outer), self: members.find(({ self }) => self)?.self?.type };
}

export function directCall(fn: Fn, self: Expr | undefined, given: readonly Expr[]): Expr {
  const values = argumentsFor(
    fn.parameters.map(({ type }) => type),
    given,
    fn.at,
  );
  return call(fn, fn.self && self ? [present(self, fn.at), ...values] : values);
}

const adapters = new WeakMap<FunctionType, Map<Fn, Fn>>();

function newAdapter(fn: Fn, type: FunctionType): Fn {
  const { hasFrame, self } = conventionOf(type);
  const { parameters, result } = type.signature();
  const isAlike =
    fn.parameters.length === parameters.length && parameters.every((given, i) => matches(given, fn.parameters[i].type));
  if (!hasFrame && !self && isAlike && matches(fn.result, result)) return fn;
  const adapter = new Fn(`${fn.name}_adapter`, fn.at);
  const hidden = (name: string, of: CType): Variable => ({ name, type: of, owner: adapter, fixed: true });
  if (hasFrame) adapter.outer = hidden('outer', ANY_FRAME);
  // A method that is taken off its object is called without one.
  if (self) adapter.self = hidden('self', optional(self));
  const called = directCall(
    fn,
    adapter.self && read(adapter.self),
    parameters.map((given) => read(adapter.parameter('given', given))),
  );
  const whole = fn.outer && adapter.outer ? { ...called, operands: [read(adapter.outer), ...called.operands] } : called;
  adapter.result = result;
  adapter.body = [result === VOID ? perform(whole) : statement('return', [convert(whole, result, fn.at)])];
  return adapter;
}

export function adapterOf(fn: Fn, type: FunctionType): Fn {
  const known = adapters.get(root(type)) ?? new Map<Fn, Fn>();
  if (!known.has(fn)) adapters.set(root(type), known.set(fn, newAdapter(fn, root(type))));
  return known.get(fn) as Fn;
}
