// Fields, elements and accessors, as places that can be read and written.
import ts from 'typescript';
import { refuse } from '../diagnostics.ts';
import {
  assign,
  call,
  conditional,
  constant,
  element,
  field,
  helper,
  lengthOf,
  read,
  sequence,
  type Expr,
  type Variable,
} from '../ir.ts';
import { areSame } from '../lower/truthiness.ts';
import {
  BOOLEAN,
  fieldOf,
  NUMBER,
  optional,
  root,
  STRING,
  VOID,
  type CType,
  type Field,
  type RecordType,
} from '../types.ts';
import { descriptorOf } from './data.ts';
import { convert, numeric, present } from './flow.ts';
import { readThis } from './names.ts';
import { declarationOf, isInLibrary, scopeOf, type FunctionNode } from './program.ts';
import type { Reader } from './reader.ts';
import { unite } from './type-scope.ts';
import type { Source } from './unit.ts';

export interface Place {
  readonly type: CType;
  get(): Expr;
  set(value: Expr): Expr;
}

export type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression;

export function plainPlace(target: Expr): Place {
  const get = (): Expr => {
    if (target.kind === 'field') root(target.field).read = true;
    return target;
  };
  return { type: target.type, get, set: (value) => assign(target, value) };
}

/** `owner` is the checker's type for the object, which says more than C's does. */
export function propertyPlace(reader: Reader, object: Expr, owner: ts.Type, name: string, at: ts.Node): Place {
  const { checker } = reader.unit;
  const { type } = object;
  if (type.kind !== 'record') {
    if (name !== 'length' || (type.kind !== 'array' && type.kind !== 'string')) refuse(at, 'property', name);
    return { type: NUMBER, get: () => lengthOf(object), set: () => refuse(at, 'lengthAssignment') };
  }
  const apparent = checker.getApparentType(owner.getNonNullableType());
  const symbol = checker.getPropertyOfType(apparent, name);
  const declared = symbol ? checker.getTypeOfSymbol(symbol) : apparent.getStringIndexType();
  const declaration = symbol?.valueDeclaration;
  if (!declared || (declaration && isInLibrary(declaration))) refuse(at, 'builtin', name);
  const given = reader.types.from(declared, declaration ?? at);
  // A setter may take an absent value that its getter never gives.
  const taken = symbol?.declarations?.find(ts.isSetAccessor)?.parameters[0];
  const isWider = taken && !checker.isTypeAssignableTo(checker.getTypeAtLocation(taken), declared);
  const fieldType = isWider ? optional(given) : given;
  return plainPlace(field(object, fieldOf(type, name, fieldType, declaration ?? at), fieldType));
}

/** A private method or accessor cannot be replaced, so it is called directly. */
export function privateSource(reader: Reader, node: FunctionNode, at: ts.Node): Source {
  let member = reader;
  while (member.source.parent) member = member.source.parent;
  const { closure } = member.source;
  if (closure.node.parent !== node.parent && !ts.isSourceFile(scopeOf(node.parent)))
    refuse(at, 'syntax', 'This use of a private method');
  const shared = member.source.siblings ?? new Map<ts.Node, Source>();
  member.source.siblings = shared;
  const source = shared.get(node) ?? {
    node,
    name: reader.unit.nameOf(node),
    types: member.source.types,
    closure: { ...closure, node },
    copies: new Map(),
    siblings: shared,
  };
  shared.set(node, source);
  return source;
}

/** The method or accessor that `super.name` stands for. */
export function superSource(reader: Reader, node: ts.PropertyAccessExpression, kind: 'value' | 'get' | 'set'): Source {
  const { closure, instance } = reader.source;
  if (closure.home) reader.unit.data.supers.push([closure.home, node]);
  const inherited = closure.home && descriptorOf(Object.getPrototypeOf(closure.home), node.name.text)?.[kind];
  return reader.unit.sourceOf(inherited, instance) ?? refuse(node, 'syntax', 'This use of `super`');
}

function accessorPlace(reader: Reader, object: Expr, node: Access, find: (kind: 'get' | 'set') => Source): Place {
  const use = (kind: 'get' | 'set', ...values: Expr[]): Expr => {
    const fn = reader.unit.copyOf(find(kind));
    const given = values.map((value, i) => convert(value, fn.parameters[i].type, node));
    return fn.self ? call(fn, [convert(object, fn.self.type, node), ...given]) : sequence([object], call(fn, given));
  };
  return { type: reader.types.of(node), get: () => use('get'), set: (value) => use('set', value) };
}

function privatePlace(reader: Reader, object: Expr, node: ts.PropertyAccessExpression): Place {
  const { checker } = reader.unit;
  const symbol = checker.getSymbolAtLocation(node) as ts.Symbol;
  const declaration = declarationOf(checker, symbol) as ts.Declaration;
  if (ts.isMethodDeclaration(declaration)) refuse(node, 'syntax', 'A private method as a value');
  if (ts.isAccessor(declaration)) {
    const find = (kind: string): ts.Node | undefined =>
      symbol.declarations?.find(kind === 'get' ? ts.isGetAccessor : ts.isSetAccessor);
    return accessorPlace(reader, object, node, (kind) => privateSource(reader, find(kind) as FunctionNode, node));
  }
  const name = node.name.text;
  if (object.type.kind !== 'record') refuse(node, 'syntax', 'This use of a private field');
  const makings = [...reader.unit.world.classes.values()].filter((made) => made === declaration.parent);
  if (makings.length > 1) refuse(declaration, 'privateTwice', name);
  const type = reader.types.from(checker.getTypeOfSymbol(symbol), declaration);
  const key = `${name}@${reader.unit.nameOf(declaration)}@${declaration.pos}`;
  const found = fieldOf(object.type, key, type, declaration);
  found.fetch ??= reader.source.closure.scope(
    `(object) => ${name} in object ? object.${name} : undefined`,
  ) as Field['fetch'];
  return plainPlace(field(object, found, type));
}

/** `record[key]`, where the key is one of a few, tries each in turn. */
function keyedPlace(reader: Reader, object: Expr, node: ts.ElementAccessExpression, steps: Expr[]): Place {
  const { checker } = reader.unit;
  const keyType = checker.getTypeAtLocation(node.argumentExpression);
  const literals = (keyType.isUnion() ? keyType.types : [keyType]).map((type) =>
    type.isLiteral() ? type.value : refuse(node, 'index'),
  );
  const held = reader.fn.hold(object, steps);
  const key = reader.fn.hold(present(reader.value(node.argumentExpression), node), steps);
  const places = literals.map((literal) =>
    propertyPlace(reader, held, checker.getTypeAtLocation(node.expression), String(literal), node),
  );
  const type = unite(places.map((place) => place.type)) ?? refuse(node, 'index');
  const hasNoOthers: Variable = { name: 'hasNoOtherKeys', type: BOOLEAN, value: key.type === NUMBER };
  reader.unit.data.keyed.push([object.type as RecordType, literals.map(String), hasNoOthers]);
  const choose = (use: (place: Place) => Expr, otherwise: Expr): Expr =>
    places.map(use).reduceRight((rest, value, i) => {
      const literal = constant(literals[i], typeof literals[i] === 'string' ? STRING : NUMBER);
      return conditional(areSame(key, literal, node), value, rest, otherwise.type);
    }, otherwise);
  // Any number may pass for an enum, and gives undefined. A key that could name something else stops.
  const stop = helper('js_unreachable', VOID);
  const get = (): Expr => {
    const none = constant(undefined, optional(type));
    const otherwise = conditional(read(hasNoOthers), none, sequence([stop], none));
    const found = choose((place) => convert(place.get(), none.type, node), otherwise);
    return convert(found, type, node);
  };
  const set = (value: Expr): Expr => {
    const early: Expr[] = [];
    const given = reader.fn.hold(value, early);
    return sequence(
      early,
      choose((place) => place.set(convert(given, place.type, node)), stop),
    );
  };
  return { type, get, set };
}

export function readOwner(reader: Reader, node: Access): Expr {
  return node.expression.kind === ts.SyntaxKind.SuperKeyword
    ? readThis(reader, node.expression)
    : reader.value(node.expression);
}

/** `steps` must be evaluated first. Unless `reused`, the place may be read once or written once, but not both. */
export function memberPlace(reader: Reader, owner: Expr, node: Access, steps: Expr[], reused: boolean): Place {
  const keep = (value: Expr): Expr => (reused ? reader.fn.hold(value, steps) : value);
  const object = keep(present(owner, node));
  if (ts.isElementAccessExpression(node)) {
    if (object.type.kind === 'record') return keyedPlace(reader, object, node, steps);
    const index = present(reader.value(node.argumentExpression), node);
    if (object.type.kind !== 'array' || index.type !== NUMBER) refuse(node, 'index');
    return plainPlace(element(object, keep(numeric(index, node))));
  }
  if (node.expression.kind === ts.SyntaxKind.SuperKeyword)
    return accessorPlace(reader, object, node, (kind) => superSource(reader, node, kind));
  if (ts.isPrivateIdentifier(node.name)) return privatePlace(reader, object, node);
  return propertyPlace(reader, object, reader.unit.checker.getTypeAtLocation(node.expression), node.name.text, node);
}

export function readMember(reader: Reader, owner: Expr, node: Access): Expr {
  const steps: Expr[] = [];
  const value = memberPlace(reader, owner, node, steps, false).get();
  return sequence(steps, value);
}
