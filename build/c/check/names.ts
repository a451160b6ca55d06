// What a name stands for: a local, a function, a constant, or a variable that the top level made.
import ts from 'typescript';
import { refuse, refuseBuiltIn } from '../diagnostics.ts';
import { constant, read, type Expr, type Variable } from '../ir.ts';
import { BOOLEAN, NOTHING, NUMBER, optional, STRING, VOID, type CType } from '../types.ts';
import { isUndeclared, lookUp } from './evaluate.ts';
import { convert } from './flow.ts';
import { runName } from './instrument.ts';
import {
  bare,
  contains,
  declarationOf,
  isFunctionLiteral,
  isInLibrary,
  scopeOf,
  type FunctionNode,
} from './program.ts';
import type { Reader } from './reader.ts';
import { mayBeUndefined } from './scopes.ts';
import { unite } from './type-scope.ts';
import type { Source, Unit } from './unit.ts';

const PRIMITIVES: Record<string, CType | undefined> = {
  number: NUMBER,
  boolean: BOOLEAN,
  string: STRING,
  undefined: NOTHING,
};

/** The declaration of a variable, function, class or enum member that an expression names. */
export function namedBy(reader: Reader, node: ts.Expression): ts.Declaration | undefined {
  const { checker } = reader.unit;
  if (ts.isIdentifier(node)) return declarationOf(checker, node);
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node)) return undefined;
  const owner = namedBy(reader, node.expression);
  const isNamespace = owner && (ts.isSourceFile(owner) || ts.isEnumDeclaration(owner) || ts.isModuleDeclaration(owner));
  if (!isNamespace) return undefined;
  if (ts.isPropertyAccessExpression(node)) return declarationOf(checker, node);
  return ts.isStringLiteralLike(node.argumentExpression)
    ? declarationOf(checker, node.argumentExpression)
    : refuse(node, 'enumName');
}

/** The reader of the function that a declaration is local to, if it is local at all. */
function ownerOf(reader: Reader | undefined, declaration: ts.Node): Reader | undefined {
  const container = ts.findAncestor(declaration.parent, ts.isFunctionLike);
  return !reader || reader.source.node === container ? reader : ownerOf(reader.source.parent, declaration);
}

/** `let x;` takes its type from the values that it is given. */
function declaredType({ unit: { checker }, types }: Reader, declaration: ts.NamedDeclaration): CType {
  const declared = checker.getTypeAtLocation(declaration.name ?? declaration);
  if (!(declared.flags & ts.TypeFlags.Any) || !ts.isVariableDeclaration(declaration) || declaration.type)
    return types.from(declared, declaration);
  const seen = [NOTHING];
  contains(scopeOf(declaration), (node) => {
    const type =
      ts.isIdentifier(node) && declarationOf(checker, node) === declaration && checker.getTypeAtLocation(node);
    if (type && !(type.flags & ts.TypeFlags.Any)) seen.push(types.from(type, declaration));
    return false;
  });
  return (seen.length > 1 && unite(seen)) || types.from(declared, declaration);
}

export function localFor(reader: Reader, declaration: ts.Declaration): Variable | undefined {
  const owner = ownerOf(reader, declaration);
  if (!owner) return undefined;
  if (!owner.locals.has(declaration)) {
    const declared = declaredType(owner, declaration);
    const type = mayBeUndefined(reader.unit.checker, declaration) ? optional(declared) : declared;
    const name = ts.getNameOfDeclaration(declaration)?.getText() ?? 'value';
    owner.locals.set(
      declaration,
      owner.fn.local(name, type === VOID ? NOTHING : type, !reader.unit.reassigned.has(declaration)),
    );
  }
  return owner.locals.get(declaration);
}

function nameOf(declaration: ts.Declaration): string {
  const name = ts.getNameOfDeclaration(declaration);
  const inNamespace = ts.isModuleBlock(scopeOf(declaration));
  if (ts.isExportAssignment(declaration)) return 'module.exports.default';
  return name && ts.isIdentifier(name) && !inNamespace ? name.text : refuse(declaration, 'syntax', 'This declaration');
}

export function topLevelValue(unit: Unit, declaration: ts.Declaration): unknown {
  if (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient)
    refuse(declaration, 'noBody', nameOf(declaration));
  const scope = unit.world.modules.get(declaration.getSourceFile());
  return scope && lookUp(scope, nameOf(declaration));
}

function buildTimeValue(reader: Reader, declaration: ts.Declaration): unknown {
  if (ts.isEnumMember(declaration))
    return (
      reader.unit.checker.getConstantValue(declaration) ?? refuse(declaration, 'syntax', 'A computed member of an enum')
    );
  if (ts.isClassExpression(declaration)) refuse(declaration, 'ownName');
  if (ts.isSourceFile(scopeOf(declaration))) return topLevelValue(reader.unit, declaration);
  const [{ scope }, name] = [reader.source.closure, nameOf(declaration)];
  return isUndeclared(scope, name) ? refuse(declaration, 'early', name) : lookUp(scope, name);
}

/** The value of an expression that names a constant of the top level, or one that a closure has captured there. */
export function constantNamed(reader: Reader, node: ts.Expression): { value: unknown } | undefined {
  const declaration = namedBy(reader, bare(node));
  if (
    !declaration ||
    isInLibrary(declaration) ||
    ownerOf(reader, declaration) ||
    reader.unit.reassigned.has(declaration)
  )
    return undefined;
  return ts.isSourceFile(declaration) || ts.isEnumDeclaration(declaration)
    ? undefined
    : { value: buildTimeValue(reader, declaration) };
}

export function innerFunction(owner: Reader, node: FunctionNode): Source {
  const name = `${owner.fn.name}_${ts.getNameOfDeclaration(node)?.getText() ?? 'arrow'}`;
  const source = owner.inner.get(node) ?? {
    node,
    name,
    types: owner.types,
    closure: owner.source.closure,
    parent: owner,
    copies: new Map(),
  };
  owner.inner.set(node, source);
  return source;
}

/** The function that a declaration stands for, if it is only another name for one that is written there. */
export function functionDeclaredBy(reader: Reader, declaration: ts.Declaration): FunctionNode | undefined {
  if (ts.isFunctionDeclaration(declaration)) return declaration;
  if (!ts.isVariableDeclaration(declaration) || !declaration.initializer || reader.unit.reassigned.has(declaration))
    return undefined;
  const literal = bare(declaration.initializer);
  return isFunctionLiteral(literal) ? literal : undefined;
}

/** The function that an expression is sure to be. */
export function functionNamed(reader: Reader, expression: ts.Expression): Source | undefined {
  const node = bare(expression);
  if (isFunctionLiteral(node)) return innerFunction(reader, node);
  const declaration = namedBy(reader, node);
  if (!declaration) return undefined;
  for (let outer: Reader | undefined = reader; outer; outer = outer.source.parent)
    if (ts.isFunctionExpression(declaration) && outer.source.node === declaration) return outer.source;
  const owner = ownerOf(reader, declaration);
  if (!owner) return reader.unit.sourceOf(constantNamed(reader, node)?.value);
  const written = functionDeclaredBy(reader, declaration);
  return written && innerFunction(owner, written);
}

export function constantOf(reader: Reader, value: unknown, node: ts.Node, declaration: ts.Node): Expr {
  const name = reader.unit.nameOf(declaration);
  const primitive = value === null ? NOTHING : PRIMITIVES[typeof value];
  const isCaptured = !ts.isEnumMember(declaration) && !ts.isSourceFile(scopeOf(declaration));
  const macro = ts.isEnumMember(declaration) ? `${declaration.parent.name.text}_${declaration.name.getText()}` : name;
  const origin = { name, path: node.getText(), node: declaration };
  if (primitive === NOTHING && !isCaptured) reader.unit.data.place(value, reader.types.of(declaration), origin);
  if (primitive) return constant(value, primitive, isCaptured ? undefined : macro, declaration);
  const type = reader.types.from(reader.unit.checker.getTypeAtLocation(node), declaration);
  return constant(reader.unit.data.place(value, type, origin), type);
}

/** Closures share a variable if they were made in the same run of its block. */
function staticFor(reader: Reader, declaration: ts.Declaration): Variable {
  const { unit, source } = reader;
  const scope = scopeOf(declaration);
  const isVar =
    ts.isVariableDeclaration(
      ts.findAncestor(declaration, (node) => !ts.isBindingElement(node) && !ts.isBindingName(node)) as ts.Node,
    ) && !(ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.BlockScoped);
  if (isVar && !ts.isSourceFile(scope)) refuse(declaration, 'varKeyword');
  const block = ts.isIterationStatement(scope, false) ? scope.statement : ((scope as FunctionNode).body ?? scope);
  const run = ts.isSourceFile(scope) ? scope : lookUp(source.closure.scope, runName(block));
  if (!run) unit.strays.add(declaration);
  const runs = unit.statics.get(declaration) ?? new Map<unknown, Variable>();
  unit.statics.set(declaration, runs);
  const known = runs.get(run ?? source.closure);
  if (known) return known;
  const [value, declared] = [buildTimeValue(reader, declaration), declaredType(reader, declaration)];
  // One that is declared without a value is given it later. Each use then checks for it.
  const type = value === undefined || value === null ? optional(declared) : declared;
  const variable: Variable = { name: unit.nameOf(declaration), type };
  runs.set(run ?? source.closure, variable);
  variable.value = unit.data.place(value, type, { name: variable.name, path: nameOf(declaration), node: declaration });
  return variable;
}

export function checkStrays({ strays, statics, diagnostics }: Unit): void {
  for (const declaration of strays) {
    const isWritten = [...(statics.get(declaration)?.values() ?? [])].some(({ written }) => written);
    if (isWritten) diagnostics.attempt(declaration, () => refuse(declaration, 'capture', nameOf(declaration)));
  }
}

export function readName(reader: Reader, node: ts.Expression): Expr {
  const declaration = namedBy(reader, node);
  if (!declaration && node.getText() === 'undefined') return constant(undefined, NOTHING);
  if (!declaration || isInLibrary(declaration)) refuseBuiltIn(node, node.getText());
  const local = ts.isEnumMember(declaration) ? undefined : localFor(reader, declaration);
  if (local) return read(local);
  if (reader.unit.reassigned.has(declaration)) return read(staticFor(reader, declaration));
  const known = constantNamed(reader, node) ?? refuse(node, 'syntax', `\`${node.getText()}\` as a value`);
  return constantOf(reader, known.value, node, declaration);
}

/** In an arrow that the top level made, `this` is captured like any constant. */
export function readThis(reader: Reader, node: ts.Node): Expr {
  let owner = reader;
  while (!owner.fn.self && owner.source.parent) owner = owner.source.parent;
  if (!owner.fn.self) return constantOf(reader, lookUp(owner.source.closure.scope, 'this'), node, node);
  return convert(read(owner.fn.self), reader.types.of(node), node);
}
