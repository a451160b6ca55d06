// The whole program on its way to C: the copies of functions that can be reached, and the data that they use.
import { basename, dirname } from 'node:path';
import ts from 'typescript';
import { Diagnostics, refuse } from '../diagnostics.ts';
import { Fn, type Variable } from '../ir.ts';
import { isWholeValueFunction, wholeValueFunction } from '../lower/whole-values.ts';
import {
  keyOf,
  newRecord,
  required,
  root,
  unify,
  ANONYMOUS,
  type CType,
  type Field,
  type FunctionType,
} from '../types.ts';
import { Data, type Origin } from './data.ts';
import { evaluate, lookUp, type Closure, type World } from './evaluate.ts';
import { admit } from './flow.ts';
import { bindTypes, buildTimeTypes, classArguments } from './generics.ts';
import { findReassigned, modulesOf, type FunctionNode } from './program.ts';
import type { Reader } from './reader.ts';
import { TypeScope } from './type-scope.ts';

const MOST_COPIES = 200;

/** A function that can be copied for types: one that the top level made, or one written inside the one being read. */
export interface Source {
  readonly node: FunctionNode;
  readonly name: string;
  readonly types: TypeScope;
  readonly closure: Closure;
  readonly parent?: Reader;
  readonly copies: Map<string, Fn>;
  /** For a method: one of the objects that it serves, and the private methods that it calls. */
  readonly instance?: object;
  siblings?: Map<ts.Node, Source>;
}

/** What is known of the types that a function is wanted for. */
export interface Wanted {
  readonly typeArguments?: readonly CType[];
  readonly parameters?: readonly CType[];
}

function mentionsThis(node: ts.Node): boolean {
  if (node.kind === ts.SyntaxKind.ThisKeyword || node.kind === ts.SyntaxKind.SuperKeyword) return true;
  if ((ts.isFunctionLike(node) && !ts.isArrowFunction(node)) || ts.isClassLike(node)) return false;
  return node.forEachChild(mentionsThis) === true;
}

/** A module's prefix is its file's name, with as many of its folders in front as tell it from the others. */
function modulePrefixes(files: readonly ts.SourceFile[]): Map<ts.SourceFile, string> {
  const tail = (path: string, depth: number): string =>
    depth === 0 ? basename(path, '.ts') : `${tail(dirname(path), depth - 1)}_${basename(path, '.ts')}`;
  return new Map(
    files.map((file) => {
      let depth = 0;
      const isShared = (other: ts.SourceFile): boolean =>
        other !== file && tail(other.fileName, depth) === tail(file.fileName, depth);
      while (depth < 4 && files.some(isShared)) depth++;
      return [file, tail(file.fileName, depth)];
    }),
  );
}

export class Unit {
  readonly checker: ts.TypeChecker;
  readonly diagnostics = new Diagnostics();
  readonly types: TypeScope;
  readonly world: World;
  readonly data: Data;
  readonly reassigned: Set<ts.Declaration | undefined>;
  readonly functions: Fn[] = [];
  /** The types whose values are called, or have members. */
  readonly functionTypes = new Set<FunctionType>();
  /** By declaration, and then by the run of the block that it is in. */
  readonly statics = new Map<ts.Declaration, Map<unknown, Variable>>();
  /** Those of them that a closure reads from outside the block that has them, where runs cannot be told apart. */
  readonly strays = new Set<ts.Declaration>();
  /** Copies whose bodies are still to be read. */
  readonly unread: { fn: Fn; source: Source; types: TypeScope }[] = [];
  /** A platform passes strings in, so equal strings may have different addresses. */
  hasForeignStrings = false;
  private readonly prefixes: Map<ts.SourceFile, string>;
  private readonly holders = new Map<unknown, Origin>();
  private readonly sources = new Map<object, Map<string, Source>>();
  private readonly generated = new Map<object, Fn>();

  constructor(readonly program: ts.Program) {
    this.checker = program.getTypeChecker();
    this.types = new TypeScope(this.checker);
    this.prefixes = modulePrefixes(modulesOf(program));
    this.reassigned = findReassigned(program);
    this.world = evaluate(program);
    for (const [file, scope] of this.world.modules) {
      for (const node of file.statements
        .filter(ts.isVariableStatement)
        .flatMap(({ declarationList }) => declarationList.declarations)) {
        const value = ts.isIdentifier(node.name) && !this.reassigned.has(node) && lookUp(scope, node.name.text);
        if (Object(value) === value && !this.holders.has(value))
          this.holders.set(value, { name: this.nameOf(node), path: node.name.getText(), node });
      }
    }
    this.data = new Data(this.diagnostics, this.world, (value) => this.holders.get(value), this.functionIn.bind(this));
  }

  /** Its module's name, that of its class or function if it is in one, and its own. */
  nameOf(node: ts.Node): string {
    const names: string[] = [];
    for (let outer = node; !ts.isSourceFile(outer); outer = outer.parent) {
      const isNamed = outer === node || ts.isFunctionLike(outer) || ts.isClassLike(outer);
      const name = isNamed && ts.getNameOfDeclaration(outer as ts.Declaration);
      if (name && 'text' in name) names.unshift(name.text);
    }
    return [this.prefixes.get(node.getSourceFile()), ...(names.length > 0 ? names : ['arrow'])].join('_');
  }

  add(fn: Fn): Fn {
    this.functions.push(fn);
    return fn;
  }

  /** Undefined for a function that is not in the source. A method has a source for each set of its class's types. */
  sourceOf(value: unknown, owner?: object, name?: string): Source | undefined {
    const closure = this.world.closures.get(value as object);
    if (!closure || isWholeValueFunction(value as object)) return undefined;
    const { node } = closure;
    const key = owner && ts.isClassLike(node.parent) ? classArguments(this, owner, node.parent)?.map(keyOf).join() : '';
    const sources = this.sources.get(closure) ?? new Map<string, Source>();
    const source = sources.get(key ?? '') ?? {
      node,
      name:
        (ts.isFunctionDeclaration(node) || ts.isClassLike(node.parent)
          ? undefined
          : (this.holders.get(value)?.name ?? name)) ?? this.nameOf(node),
      types: buildTimeTypes(this, closure.scope, ts.isClassLike(node.parent) ? owner : undefined),
      closure,
      instance: owner,
      copies: new Map(),
    };
    this.sources.set(closure, sources.set(key ?? '', source));
    return source;
  }

  copyOf(source: Source, wanted: Wanted = {}): Fn {
    const { node } = source;
    const bound = bindTypes(this.checker, node, wanted);
    const key = [...bound.values()].map(keyOf).join();
    const known = source.copies.get(key);
    if (known) return known;
    if (!node.body) refuse(node, 'noBody', source.name);
    if (node.asteriskToken || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async) refuse(node, 'signature');
    if (source.copies.size > MOST_COPIES) refuse(node, 'copies');
    const types = bound.size > 0 ? source.types.with((parameter) => bound.get(parameter)) : source.types;
    const fn = new Fn(source.name, node, source.parent?.fn);
    const { parameters, result } = types.signature(
      this.checker.getSignatureFromDeclaration(node) as ts.Signature,
      node,
    );
    parametersOf(node).forEach((parameter, i) => {
      const isPlain = ts.isIdentifier(parameter.name) && !parameter.initializer;
      fn.parameter(isPlain ? parameter.name.getText() : 'given', parameters[i], !this.reassigned.has(parameter));
    });
    fn.result = result;
    if (!ts.isArrowFunction(node) && node.forEachChild(mentionsThis))
      fn.self = { name: 'self', type: newRecord(ANONYMOUS), owner: fn, fixed: true };
    source.copies.set(key, fn);
    this.unread.push({ fn, source, types });
    return this.add(fn);
  }

  /** A copy that suits a function type, and is now one of its members. */
  memberOf(source: Source, type: FunctionType, at: ts.Node, typeArguments?: readonly CType[]): Fn {
    const fn = this.copyOf(source, { typeArguments, parameters: root(type).signature().parameters });
    this.admit(type, fn, at);
    return fn;
  }

  private admit(type: FunctionType, fn: Fn, at: ts.Node): void {
    this.functionTypes.add(type);
    admit(type, fn, at);
  }

  /** The function that is written for one of `wholeValues`, if this is one. */
  generatedFor(value: object, at: ts.Node): Fn | undefined {
    const fn = this.generated.get(value) ?? wholeValueFunction(this, value, at);
    if (fn) this.generated.set(value, fn);
    return fn;
  }

  private functionIn(value: object, type: FunctionType, origin: Origin, owner?: object, field?: Field): Fn {
    const source = this.sourceOf(value, owner, origin.name);
    if (source) return this.memberOf(source, type, source.node, field?.typeArguments);
    const fn = this.generatedFor(value, origin.node) ?? refuse(origin.node, 'foreign', origin.path);
    this.admit(type, fn, origin.node);
    return fn;
  }

  /** Where a method is called through a value, its `this` is whatever that value is called on. */
  joinReceivers(): void {
    for (const { members, receivers } of Array.from(this.functionTypes, root)) {
      const selves = [...members].flatMap(({ self }) => self?.type ?? []);
      if (selves.length > 0) for (const type of [...selves, ...receivers]) unify(selves[0], required(type));
    }
  }
}

export function parametersOf(node: FunctionNode): ts.ParameterDeclaration[] {
  return node.parameters.filter(({ name }) => name.getText() !== 'this');
}
