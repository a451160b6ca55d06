// Declarations, parameters and patterns, with their defaults, become one assignment for each name.
import ts from 'typescript';
import { convert, present } from '../check/flow.ts';
import { plainPlace, propertyPlace, type Place } from '../check/members.ts';
import { functionDeclaredBy, localFor } from '../check/names.ts';
import { bare, isAssignment } from '../check/program.ts';
import type { Reader } from '../check/reader.ts';
import { parametersOf } from '../check/unit.ts';
import { refuse } from '../diagnostics.ts';
import {
  assign,
  conditional,
  constant,
  element,
  NO_STEP,
  number,
  read,
  sequence,
  type Expr,
  type Variable,
} from '../ir.ts';
import { NOTHING, optional, required, type CType } from '../types.ts';
import { lenientElement } from './optional-chains.ts';
import { placeOf } from './places.ts';
import { isUndefined } from './truthiness.ts';

type Pattern = ts.BindingPattern | ts.ArrayLiteralExpression | ts.ObjectLiteralExpression;
/** A list stands for an array that is never made, such as the right side of a swap. */
export type Given = Expr | Given[];

interface Part {
  readonly key: string;
  readonly target: ts.Node;
  readonly fallback?: ts.Expression;
}

export function isPattern(node: ts.Node): node is Pattern {
  return (
    ts.isArrayBindingPattern(node) ||
    ts.isObjectBindingPattern(node) ||
    ts.isArrayLiteralExpression(node) ||
    ts.isObjectLiteralExpression(node)
  );
}

function keyOf(name: ts.Node): string {
  return ts.isIdentifier(name) || ts.isLiteralExpression(name) ? name.text : refuse(name, 'syntax', 'A computed key');
}

function partsOf(pattern: Pattern): Part[] {
  const isList = ts.isArrayBindingPattern(pattern) || ts.isArrayLiteralExpression(pattern);
  const items: readonly ts.Node[] = ts.isObjectLiteralExpression(pattern) ? pattern.properties : pattern.elements;
  return items.flatMap((item, i): Part[] => {
    if (ts.isOmittedExpression(item)) return [];
    if (ts.isSpreadElement(item) || ts.isSpreadAssignment(item) || (ts.isBindingElement(item) && item.dotDotDotToken))
      refuse(item, 'rest');
    if (ts.isBindingElement(item))
      return [
        { key: isList ? `${i}` : keyOf(item.propertyName ?? item.name), target: item.name, fallback: item.initializer },
      ];
    if (ts.isShorthandPropertyAssignment(item))
      return [{ key: item.name.text, target: item.name, fallback: item.objectAssignmentInitializer }];
    const [key, target] = ts.isPropertyAssignment(item) ? [keyOf(item.name), item.initializer] : [`${i}`, item];
    return [isAssignment(target) ? { key, target: target.left, fallback: target.right } : { key, target }];
  });
}

function withFallback(reader: Reader, value: Expr, fallback: ts.Expression, type: CType): Expr {
  const steps: Expr[] = [];
  const lenient = lenientElement(reader.fn, value, fallback);
  const held = reader.fn.hold(convert(lenient, optional(lenient.type), fallback), steps);
  return sequence(
    steps,
    conditional(isUndefined(held), reader.value(fallback, type), convert(held, type, fallback), type),
  );
}

function partOf(reader: Reader, given: Given, pattern: Pattern, key: string): Given {
  if (Array.isArray(given)) return given[Number(key)] ?? constant(undefined, NOTHING);
  if (given.type.kind === 'array' && /^\d+$/.test(key)) return element(given, number(Number(key)));
  const { checker } = reader.unit;
  const isAssigned = ts.isArrayLiteralExpression(pattern) || ts.isObjectLiteralExpression(pattern);
  const owner = isAssigned ? checker.getTypeOfAssignmentPattern(pattern) : checker.getTypeAtLocation(pattern);
  return propertyPlace(reader, given, owner, key, pattern).get();
}

function placeFor(reader: Reader, target: ts.Node, steps: Expr[]): Place {
  const isDeclared =
    ts.isVariableDeclaration(target.parent) || ts.isBindingElement(target.parent) || ts.isParameter(target.parent);
  if (isDeclared) return plainPlace(read(localFor(reader, target.parent) as Variable));
  return placeOf(reader, target as ts.Expression, steps, false);
}

/** Adds the steps that give a name, a place or a pattern its value. */
export function bind(reader: Reader, target: ts.Node, given: Given, steps: Expr[], fallback?: ts.Expression): void {
  if (!isPattern(target)) {
    if (Array.isArray(given)) refuse(target, 'allocation', 'An array that is not taken apart');
    const place = placeFor(reader, target, steps);
    const value = fallback ? withFallback(reader, given, fallback, place.type) : given;
    steps.push(
      place.set(
        convert(place.type.kind === 'optional' ? lenientElement(reader.fn, value, target) : value, place.type, target),
      ),
    );
    return;
  }
  let whole = given;
  if (!Array.isArray(given))
    whole = reader.fn.hold(
      present(fallback ? withFallback(reader, given, fallback, required(given.type)) : given, target),
      steps,
    );
  for (const part of partsOf(target))
    bind(reader, part.target, partOf(reader, whole, target, part.key), steps, part.fallback);
}

/** An array literal that is taken apart at once is only its elements, each evaluated before any is assigned. */
function readGiven(reader: Reader, expression: ts.Expression, steps: Expr[]): Given {
  const node = bare(expression);
  if (ts.isArrayLiteralExpression(node)) return node.elements.map((item) => readGiven(reader, item, steps));
  return reader.fn.hold(reader.value(node), steps);
}

export function assignPattern(reader: Reader, pattern: Pattern, value: ts.Expression): Expr {
  const steps: Expr[] = [];
  bind(reader, pattern, readGiven(reader, value, steps), steps);
  return sequence(steps, NO_STEP);
}

export function declare(reader: Reader, node: ts.VariableDeclaration): Expr[] {
  if (functionDeclaredBy(reader, node)) return [];
  if (isPattern(node.name)) return [assignPattern(reader, node.name, node.initializer as ts.Expression)];
  // What it is given says more of a fault than its type does.
  const isMade = node.initializer && ts.isNewExpression(bare(node.initializer));
  if (isMade) return [reader.value(node.initializer as ts.Expression)];
  const local = read(localFor(reader, node) as Variable);
  if (node.initializer) return [assign(local, reader.value(node.initializer, local.type))];
  return local.type.kind === 'optional' ? [assign(local, constant(undefined, local.type))] : [];
}

export function bindParameters(reader: Reader): Expr[] {
  const steps: Expr[] = [];
  const nodes = parametersOf(reader.source.node);
  const isPlain = (node: ts.ParameterDeclaration): boolean => !isPattern(node.name) && !node.initializer;
  nodes.forEach((node, i) => isPlain(node) && reader.locals.set(node, reader.fn.parameters[i]));
  nodes.forEach(
    (node, i) => isPlain(node) || bind(reader, node.name, read(reader.fn.parameters[i]), steps, node.initializer),
  );
  return steps;
}
