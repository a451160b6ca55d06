// What an assignment writes to.
import ts from 'typescript';
import { memberPlace, plainPlace, readOwner, type Place } from '../check/members.ts';
import { namedBy, readName } from '../check/names.ts';
import { bare } from '../check/program.ts';
import type { Reader } from '../check/reader.ts';
import { refuse } from '../diagnostics.ts';
import type { Expr } from '../ir.ts';

/** `steps` find the place, and must come first. Only one that is `reused` may be both read and written. */
export function placeOf(reader: Reader, target: ts.Expression, steps: Expr[], reused: boolean): Place {
  const node = bare(target);
  if (ts.isNonNullExpression(node) || ts.isAssertionExpression(node))
    return placeOf(reader, node.expression, steps, reused);
  if (namedBy(reader, node)) {
    const named = readName(reader, node);
    if (named.kind === 'variable') return plainPlace(named);
  } else if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node))
    return memberPlace(reader, readOwner(reader, node), node, steps, reused);
  return refuse(node, 'syntax', 'This assignment');
}
