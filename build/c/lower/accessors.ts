// A field that some object serves by an accessor is read or written through that function, where the object has one.
// One that some objects have with another type is used only where its flag is set.
import type ts from 'typescript';
import { ACCESSED } from '../check/data.ts';
import { convert, present } from '../check/flow.ts';
import {
  assign,
  conditional,
  field,
  helper,
  NO_STEP,
  rewrite,
  sequence,
  withOperands,
  type Expr,
  type Fn,
} from '../ir.ts';
import { required, root, VOID, type Field, type FunctionType, type RecordType } from '../types.ts';
import { isAbsent } from './truthiness.ts';

export function lowerAccessors(fn: Fn): void {
  /** `plain` reads or writes the field itself. `value` is given for a write. */
  function access(stored: Field, owner: Expr, value: Expr | undefined, at?: ts.Node): Expr {
    const plain = (object: Expr, given?: Expr): Expr =>
      given ? assign(field(object, stored), given) : field(object, stored);
    const steps: Expr[] = [];
    const held = (): [Expr, Expr | undefined] => [fn.hold(owner, steps), value && fn.hold(value, steps)];
    if (stored.guard) {
      const [object, given] = held();
      steps.push(conditional(field(object, stored.guard), NO_STEP, { ...helper('js_unreachable', VOID), at }, VOID));
      return sequence(steps, plain(object, given));
    }
    const accessor = root(owner.type as RecordType).fields.find(
      ({ name }) => name === `${value ? 'set' : 'get'} ${stored.name}`,
    );
    if (!accessor) return plain(owner, value);
    const [object, given] = held();
    const callee = field(object, accessor);
    const { parameters, result } = root(required(accessor.type) as FunctionType).signature();
    const operands = [present(callee, fn.at), object, ...(given ? [convert(given, parameters[0], fn.at)] : [])];
    const called = convert(
      { kind: 'invoke', type: result, hasSelf: true, operands },
      given ? VOID : stored.type,
      fn.at,
    );
    const always = [...stored.values.values()].every((held) => held === ACCESSED);
    return sequence(steps, always ? called : conditional(isAbsent(callee), plain(object, given), called, called.type));
  }

  // A field's type may have become optional since this use of it was read.
  function visit(expr: Expr): Expr {
    const [target, value] = expr.operands;
    if (expr.kind === 'field')
      return convert(access(root(expr.field), visit(target), undefined, expr.at), expr.type, fn.at);
    if (expr.kind !== 'assign' || target.kind !== 'field') return withOperands(expr, visit);
    return access(
      root(target.field),
      visit(target.operands[0]),
      convert(visit(value), root(target.field).type, fn.at),
      expr.at,
    );
  }

  rewrite(fn, visit);
}
