// Finds the type that each type parameter stands for, in one copy of generic code.
import ts from 'typescript';
import { refuse } from '../diagnostics.ts';
import { required, root, type CType } from '../types.ts';
import { lookUp, type Scope, type Site } from './evaluate.ts';
import { siteName } from './instrument.ts';
import type { FunctionNode } from './program.ts';
import type { TypeScope } from './type-scope.ts';
import type { Unit, Wanted } from './unit.ts';

/** The types of a call, if it is of a generic function. */
export function typeArgumentsOf(types: TypeScope, call: ts.CallLikeExpression): CType[] | undefined {
  const signature = types.checker.getResolvedSignature(call);
  const found = signature && types.checker.getTypeArgumentsForResolvedSignature(signature);
  return found?.map((type) => types.from(type, call));
}

/** From the types of a call, or else from those of the parameters of the slot that the function goes into. */
export function bindTypes(
  checker: ts.TypeChecker,
  node: FunctionNode,
  { typeArguments, parameters }: Wanted,
): Map<ts.Type, CType> {
  const own = (node.typeParameters ?? []).map((parameter) => checker.getTypeAtLocation(parameter));
  if (own.length === 0 || own.length === typeArguments?.length)
    return new Map(own.map((type, i) => [type, typeArguments?.[i] as CType]));
  const bound = new Map<ts.Type, CType>();
  const matchAll = (signature: ts.Signature | undefined, types: readonly CType[]): void =>
    signature?.parameters.forEach((symbol, i) => i < types.length && match(checker.getTypeOfSymbol(symbol), types[i]));
  const match = (declared: ts.Type, type: CType): void => {
    const inner = required(type);
    if (own.includes(declared)) bound.set(declared, bound.get(declared) ?? type);
    else if (declared.isUnion()) for (const member of declared.types) match(member, inner);
    else if (inner.kind === 'array' && checker.isArrayType(declared))
      match(checker.getTypeArguments(declared as ts.TypeReference)[0], inner.element);
    else if (inner.kind === 'function') matchAll(declared.getCallSignatures()[0], root(inner).signature().parameters);
  };
  matchAll(checker.getSignatureFromDeclaration(node), parameters ?? []);
  return bound;
}

const siteScopes = new WeakMap<Site, TypeScope>();

function typesAt(unit: Unit, site: Site): TypeScope {
  if (!siteScopes.has(site)) siteScopes.set(site, buildTimeTypes(unit, site.scope));
  return siteScopes.get(site) as TypeScope;
}

/** The types that an instance has for `wanted`, which is its class or one that its class extends. */
export function classArguments(unit: Unit, instance: object, wanted: ts.ClassLikeDeclaration): CType[] | undefined {
  if (!wanted.typeParameters) return undefined;
  const { checker } = unit;
  const site = unit.world.instances.get(instance);
  let types = site ? typesAt(unit, site) : unit.types;
  const made = site?.node ?? unit.world.classes.get(instance.constructor);
  for (let type = made && checker.getTypeAtLocation(made); type?.symbol?.valueDeclaration;) {
    const declaration: ts.ClassLikeDeclaration = type.symbol.valueDeclaration as ts.ClassLikeDeclaration;
    const [outer, given] = [
      types,
      declaration.typeParameters ? checker.getTypeArguments(type as ts.TypeReference) : [],
    ];
    const own = (declaration.typeParameters ?? []).map((parameter) => checker.getTypeAtLocation(parameter));
    if (declaration === wanted) return own.map((_, i) => outer.from(given[i], made as ts.Node));
    types = outer.with((parameter) =>
      own.includes(parameter) ? outer.from(given[own.indexOf(parameter)], made as ts.Node) : undefined,
    );
    const base = declaration.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
    type = base && checker.getTypeAtLocation(base);
  }
  return undefined;
}

/** The types of the generic calls and classes that a closure was made within. `instance` is a method's `this`. */
export function buildTimeTypes(unit: Unit, scope: Scope, instance?: object): TypeScope {
  return unit.types.with((parameter) => {
    const declaration = parameter.symbol?.declarations?.[0];
    if (!declaration || !ts.isTypeParameterDeclaration(declaration)) return undefined;
    const owner = declaration.parent as ts.ClassLikeDeclaration | FunctionNode;
    const index = owner.typeParameters?.indexOf(declaration) ?? 0;
    if (ts.isClassLike(owner)) return classArguments(unit, instance ?? Object(lookUp(scope, 'this')), owner)?.[index];
    const site = lookUp(scope, siteName(owner)) as Site | undefined;
    const bound = unit.checker.getBaseConstraintOfType(parameter);
    if (!site && (!bound || bound.flags & ts.TypeFlags.NonPrimitive)) refuse(owner, 'untyped', declaration.name.text);
    const signature = site && unit.checker.getResolvedSignature(site.node);
    const type = signature && unit.checker.getTypeArgumentsForResolvedSignature(signature)?.[index];
    return site && type && typesAt(unit, site).from(type, site.node);
  });
}
