// What no code ever changes is a constant, whatever its type says. A call of a constant function becomes a direct one.
import { fits } from '../check/data.ts';
import { convert } from '../check/flow.ts';
import { constant, Fn, isInert, rewrite, sequence, withOperands, type Expr } from '../ir.ts';
import { required, root, type CType } from '../types.ts';
import { directCall } from './function-values.ts';

function valueOf(value: unknown, type: CType): Expr {
  if (!(value instanceof Fn)) return constant(value, type);
  const pointer: Expr = { kind: 'function', type: required(type), operands: [], fn: value };
  return type.kind === 'optional' ? { kind: 'convert', type, operands: [pointer] } : pointer;
}

/** Gives the steps that an expression still has to take, and its last part. */
function split(expr: Expr): [Expr[], Expr] {
  if (expr.kind !== 'sequence' || expr.operands.length === 0) return [[], expr];
  const [steps, last] = split(expr.operands[expr.operands.length - 1]);
  return [[...expr.operands.slice(0, -1), ...steps], last];
}

const instead = (of: Expr, value: Expr): Expr => (isInert(of) ? value : sequence([of], value));

export function foldConstants(fn: Fn): void {
  function fold(expr: Expr): Expr {
    if (expr.kind === 'constant') return expr.value instanceof Fn ? valueOf(expr.value, expr.type) : expr;
    if (
      expr.kind === 'variable' &&
      !expr.variable.owner &&
      !expr.variable.written &&
      fits(expr.variable.value, expr.type)
    )
      return valueOf(expr.variable.value, expr.type);
    if (expr.operands.length === 0) return expr;
    const [steps, first] = split(expr.operands[0]);
    if (expr.kind === 'field' && !root(expr.field).written) {
      const { values } = root(expr.field);
      const held = first.kind === 'constant' ? [values.get(first.value as object)] : [...new Set(values.values())];
      if (held.length === 1 && fits(held[0], expr.type))
        return sequence(steps, instead(first, valueOf(held[0], expr.type)));
    }
    if (expr.kind === 'convert') {
      // Out of an optional type and straight back needs no check, since JavaScript makes none.
      if (first.kind === 'convert') return sequence(steps, first.operands[0]);
      if (first.kind === 'constant' && fits(first.value, expr.type))
        return sequence(steps, { ...first, type: expr.type });
    }
    if (expr.kind === 'invoke' && first.kind === 'function') {
      const rest = expr.operands.slice(1);
      const [self, given] = expr.hasSelf ? [rest[0], rest.slice(1)] : [undefined, rest];
      const unused = [...(self && !first.fn.self ? [self] : []), ...given.slice(first.fn.parameters.length)];
      if (unused.every(isInert) && (self || !first.fn.self))
        return sequence(steps, convert(directCall(first.fn, self, given), expr.type, fn.at));
    }
    return expr;
  }

  /** If the top level made only one object of a type, every value of that type is it. */
  function single(expr: Expr): Expr {
    if (expr.type.kind !== 'record' || !isInert(expr)) return expr;
    const { objects } = root(expr.type);
    return objects.size === 1 ? constant([...objects][0], expr.type) : expr;
  }

  function visit(expr: Expr): Expr {
    if (expr.kind !== 'assign') return single(fold(withOperands(expr, visit)));
    return { ...expr, operands: [withOperands(expr.operands[0], visit), visit(expr.operands[1])] };
  }

  rewrite(fn, visit);
}
