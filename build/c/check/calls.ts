// Calls: of a function that is known, of a method, or of a value.
import ts from 'typescript';
import { refuse } from '../diagnostics.ts';
import { call, field, helper, sequence, type Expr, type Fn } from '../ir.ts';
import { readArrayMethod } from '../lower/array-methods.ts';
import { readLibraryFunction } from '../lower/library.ts';
import { readPacking } from '../lower/packing.ts';
import { describe, fieldOf, keyOf, newFunctionType, NUMBER, root, type CType, type RecordType } from '../types.ts';
import { argumentsFor, convert, present } from './flow.ts';
import { typeArgumentsOf } from './generics.ts';
import { privateSource, readMember, superSource } from './members.ts';
import { constantNamed, functionNamed, namedBy } from './names.ts';
import { bare, declarationOf, isInLibrary } from './program.ts';
import type { Reader } from './reader.ts';
import type { Source } from './unit.ts';

/** Reads one part of a chain such as `a?.b.c()`. `link` is the part that comes next, which may have a `?.`. */
export interface Chain {
  owner(link: ts.PropertyAccessExpression | ts.ElementAccessExpression): Expr;
  guard(value: Expr, link: ts.CallExpression): Expr;
}

function readArguments(reader: Reader, node: ts.CallExpression, types: readonly CType[]): Expr[] {
  return argumentsFor(
    types,
    node.arguments.map((argument, i) => reader.value(argument, types[i])),
    node,
  );
}

function callFn(reader: Reader, node: ts.CallExpression, fn: Fn, self?: Expr): Expr {
  if (fn.self && !self) refuse(node, 'syntax', 'A call without `this`, of a function that uses it,');
  if (node.arguments.length > fn.parameters.length) {
    // Its variable's type gives it more arguments than it takes.
    const steps: Expr[] = [];
    const given = node.arguments.map((argument, i) =>
      reader.fn.hold(reader.value(argument, fn.parameters[i]?.type), steps),
    );
    const taken = [
      ...(fn.self && self ? [convert(self, fn.self.type, node)] : []),
      ...given.slice(0, fn.parameters.length),
    ];
    return sequence(steps, call(fn, taken));
  }
  const given = readArguments(
    reader,
    node,
    fn.parameters.map(({ type }) => type),
  );
  if (fn.self && self) return call(fn, [convert(self, fn.self.type, node), ...given]);
  return sequence(self ? [self] : [], call(fn, given));
}

function callSource(reader: Reader, node: ts.CallExpression, source: Source, self?: Expr): Expr {
  const signature = reader.unit.checker.getResolvedSignature(node) as ts.Signature;
  if (!source.node.typeParameters) return callFn(reader, node, reader.unit.copyOf(source), self);
  const { parameters } = reader.types.signature(signature, node);
  return callFn(
    reader,
    node,
    reader.unit.copyOf(source, { typeArguments: typeArgumentsOf(reader.types, node), parameters }),
    self,
  );
}

/** A call of a value. `given` reads the arguments as the types that it takes. */
export function invoke(
  reader: Reader,
  callee: Expr,
  self: Expr | undefined,
  at: ts.Node,
  given: (types: readonly CType[]) => Expr[],
): Expr {
  const value = present(callee, at);
  if (value.type.kind !== 'function') refuse(at, 'type', describe(value.type));
  const { parameters, result } = root(value.type).signature();
  reader.unit.functionTypes.add(value.type);
  if (self) root(value.type).receivers.add(self.type);
  return {
    kind: 'invoke',
    type: result,
    hasSelf: !!self,
    operands: [value, ...(self ? [self] : []), ...given(parameters)],
    at,
  };
}

/** A generic method has a field for each copy. */
function genericMethod(
  reader: Reader,
  node: ts.CallExpression,
  object: Expr,
  name: string,
  typeArguments: CType[],
): Expr {
  const signature = reader.types.signature(reader.unit.checker.getResolvedSignature(node) as ts.Signature, node);
  const key = `${name}<${typeArguments.map(keyOf)}>`;
  const found = fieldOf(
    object.type as RecordType,
    key,
    newFunctionType(() => signature),
    node,
  );
  found.typeArguments = typeArguments;
  return field(object, found);
}

function callMember(
  reader: Reader,
  node: ts.CallExpression,
  callee: ts.PropertyAccessExpression | ts.ElementAccessExpression,
  chain: Chain,
): Expr {
  const owner = present(chain.owner(callee), callee);
  const name = ts.isPropertyAccessExpression(callee) ? callee.name.text : undefined;
  if (name && owner.type.kind !== 'record') return readArrayMethod(reader, node, owner, name);
  if (ts.isPropertyAccessExpression(callee)) {
    const declaration = declarationOf(reader.unit.checker, callee);
    if (callee.expression.kind === ts.SyntaxKind.SuperKeyword)
      return callSource(reader, node, superSource(reader, callee, 'value'), owner);
    if (ts.isPrivateIdentifier(callee.name) && declaration && ts.isMethodDeclaration(declaration))
      return callSource(reader, node, privateSource(reader, declaration, callee), owner);
  }
  const steps: Expr[] = [];
  const self = owner.type.kind === 'record' ? reader.fn.hold(owner, steps) : undefined;
  const typeArguments = name && self ? typeArgumentsOf(reader.types, node) : undefined;
  const member =
    name && self && typeArguments
      ? genericMethod(reader, node, self, name, typeArguments)
      : readMember(reader, self ?? owner, callee);
  const value = node.questionDotToken ? chain.guard(sequence(steps.splice(0), member), node) : member;
  return sequence(
    steps,
    invoke(reader, value, self, node, (types) => readArguments(reader, node, types)),
  );
}

/** A method keeps its object through brackets, `!` and `as`. */
function unasserted(expression: ts.Expression): ts.Expression {
  const node = bare(expression);
  const inner = ts.isNonNullExpression(node) || ts.isAssertionExpression(node) ? unasserted(node.expression) : node;
  return ts.isPropertyAccessExpression(inner) || ts.isElementAccessExpression(inner) ? inner : node;
}

export function readCall(reader: Reader, node: ts.CallExpression, chain: Chain, readCallee: () => Expr): Expr {
  const callee = unasserted(node.expression);
  if (ts.isOptionalChain(callee) && !ts.isOptionalChain(node)) refuse(node, 'detached');
  const isMember =
    (ts.isPropertyAccessExpression(callee) || ts.isElementAccessExpression(callee)) && !namedBy(reader, callee);
  if (isInLibrary(namedBy(reader, isMember ? callee.expression : callee)))
    return readLibraryFunction(reader, node, callee.getText());
  if (isMember) return callMember(reader, node, callee, chain);
  const source = functionNamed(reader, callee);
  if (source?.node.getSourceFile().fileName.endsWith('/machine/intrinsics.ts'))
    return readPacking(reader, node, source.node.name?.getText() ?? '');
  if (
    source?.name.endsWith('numbers_countBits') &&
    source.node.getSourceFile().fileName.endsWith('/core/machine/numbers.ts')
  )
    return helper('js_count_bits', NUMBER, reader.value(node.arguments[0], NUMBER));
  if (source) return callSource(reader, node, source);
  const known = constantNamed(reader, callee)?.value;
  const generated = typeof known === 'function' ? reader.unit.generatedFor(known, node) : undefined;
  if (generated) return callFn(reader, node, generated);
  return invoke(reader, chain.guard(readCallee(), node), undefined, node, (types) =>
    readArguments(reader, node, types),
  );
}
