// Every form of assignment, `++` and `--` becomes a plain assignment that has no value, and temporaries.
import ts from 'typescript';
import { convert, numeric } from '../check/flow.ts';
import type { Place } from '../check/members.ts';
import type { Reader } from '../check/reader.ts';
import { refuse } from '../diagnostics.ts';
import { conditional, NO_STEP, number, operator, sequence, type Expr } from '../ir.ts';
import { VOID } from '../types.ts';
import { assignPattern, isPattern } from './destructuring.ts';
import { placeOf } from './places.ts';
import { goesOn } from './truthiness.ts';

/** The result is the value as it was given, even if a typed array keeps only its low bits. */
function store(reader: Reader, place: Place, value: Expr, isUsed: boolean, at: ts.Node): Expr {
  if (!isUsed) return place.set(convert(value, place.type, at));
  const steps: Expr[] = [];
  const held = reader.fn.hold(value, steps);
  return sequence([...steps, place.set(convert(held, place.type, at))], held);
}

export function readAssignment(reader: Reader, node: ts.BinaryExpression, isUsed: boolean): Expr {
  const name = node.operatorToken.getText().slice(0, -1);
  if (isPattern(node.left))
    return isUsed
      ? refuse(node, 'syntax', 'The value of a destructuring')
      : assignPattern(reader, node.left, node.right);
  if (name === '**') refuse(node, 'operator', '**=');
  const steps: Expr[] = [];
  const place = placeOf(reader, node.left, steps, isUsed || name !== '');
  let result: Expr;
  if (name === '') result = store(reader, place, reader.value(node.right, place.type), isUsed, node);
  else if (['&&', '||', '??'].includes(name)) {
    const old = reader.fn.hold(place.get(), steps);
    const stored = store(reader, place, reader.value(node.right, place.type), isUsed, node);
    result = conditional(
      goesOn(reader.fn, name, old, node),
      stored,
      isUsed ? old : NO_STEP,
      isUsed ? place.type : VOID,
    );
  } else {
    const operands = [place.get(), reader.value(node.right)].map((operand) => numeric(operand, node));
    result = store(reader, place, operator(name, operands, node), isUsed, node);
  }
  return sequence(steps, result);
}

export function readCounting(
  reader: Reader,
  node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression,
  isUsed: boolean,
): Expr {
  const steps: Expr[] = [];
  const place = placeOf(reader, node.operand, steps, true);
  const givesOld = isUsed && ts.isPostfixUnaryExpression(node);
  const old = givesOld ? reader.fn.hold(numeric(place.get(), node), steps) : numeric(place.get(), node);
  const stepped = operator(node.operator === ts.SyntaxKind.PlusPlusToken ? '+' : '-', [old, number(1)], node);
  const stored = store(reader, place, stepped, isUsed && !givesOld, node);
  return givesOld ? sequence([...steps, stored], old) : sequence(steps, stored);
}
