// Runs the modules' top level under Node, so that what it leaves behind can be written as static C data.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { transformSync, type TransformResult } from 'esbuild';
import ts from 'typescript';
import { place, refusal, type SubsetError } from '../diagnostics.ts';
import { watchBuiltIns } from './built-ins.ts';
import { HOOKS, instrument } from './instrument.ts';
import { modulesOf, type FunctionNode } from './program.ts';

/** Gives the value of an expression at one place in one run of the source. */
export type Scope = (text: string) => unknown;

/** A function that the top level made. */
export interface Closure {
  readonly node: FunctionNode;
  readonly scope: Scope;
  /** For a method: the prototype, class or object that it was defined on. */
  readonly home?: object;
}

/** Where a generic function was called, or a generic class constructed. */
export interface Site {
  readonly node: ts.CallExpression | ts.NewExpression;
  readonly scope: Scope;
}

/** What the top level left behind. */
export interface World {
  readonly modules: Map<ts.SourceFile, Scope>;
  readonly closures: WeakMap<object, Closure>;
  readonly instances: WeakMap<object, Site>;
  readonly classes: Map<object, ts.Node>;
}

/** Undefined where the name is not known. */
export function lookUp(scope: Scope, name: string): unknown {
  try {
    return scope(name);
  } catch {
    return undefined;
  }
}

const textOf = Function.prototype.toString;

/** A function may have been made in a run of its block that never came to this declaration. */
export function isUndeclared(scope: Scope, name: string): boolean {
  try {
    scope(name);
    return false;
  } catch (error) {
    return /before initialization/.test(String(error));
  }
}

function hooksFor(world: World, nodes: readonly ts.Node[]): object {
  let pending: Site | undefined;
  return {
    module: (id: number, scope: Scope) => world.modules.set(nodes[id] as ts.SourceFile, scope),
    closure(id: number, value: { name: string }, scope: Scope) {
      const node = nodes[id] as FunctionNode;
      // Passing a function to us has cost it the name that it would have taken from its variable or property.
      const isInitial = ts.isPropertyDeclaration(node.parent) || ts.isParameter(node.parent);
      const name = ts.getNameOfDeclaration(node) ?? (isInitial ? node.parent.name : undefined);
      if (value.name === '' && name && ts.isMemberName(name))
        Object.defineProperty(value, 'name', { value: name.text });
      world.closures.set(value, { node, scope });
      return value;
    },
    members(ids: number[], owner: { prototype: object }, scope: Scope) {
      for (const node of ids.map((id) => nodes[id] as ts.MethodDeclaration | ts.AccessorDeclaration)) {
        const isShared = ts.isClassLike(node.parent) && !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static);
        const home = isShared ? owner.prototype : owner;
        const descriptor = 'text' in node.name ? Object.getOwnPropertyDescriptor(home, node.name.text) : undefined;
        const value = descriptor?.[ts.isGetAccessor(node) ? 'get' : ts.isSetAccessor(node) ? 'set' : 'value'];
        // A later member of that name may have taken its place, so the function itself says which it is.
        const id = typeof value === 'function' ? /\.member_(\d+)/.exec(textOf.call(value))?.[1] : undefined;
        if (nodes[Number(id)] === node && !world.closures.has(value)) world.closures.set(value, { node, scope, home });
      }
      return owner;
    },
    class: (id: number, value: object) => world.classes.set(value, nodes[id]),
    made(id: number, instance: object, scope: Scope) {
      world.instances.set(instance, { node: nodes[id] as ts.NewExpression, scope });
      return instance;
    },
    call(id: number, scope: Scope) {
      pending = { node: nodes[id] as ts.CallExpression, scope };
      return [];
    },
    enter() {
      const site = pending;
      pending = undefined;
      return site;
    },
  };
}

export function evaluate(program: ts.Program): World {
  const files = new Map(modulesOf(program).map((file) => [resolve(file.fileName), file]));
  const world: World = {
    modules: new Map(),
    closures: new WeakMap(),
    instances: new WeakMap(),
    classes: new Map(),
  };
  const nodes: ts.Node[] = [];
  const hooks = hooksFor(world, nodes);
  const modules = new Map<string, { exports: unknown }>();
  const texts = new Map<string, string>();
  const translate = (path: string, sourcemap: boolean): TransformResult =>
    transformSync(texts.get(path) ?? '', { loader: 'ts', format: 'cjs', sourcemap });

  function load(wanted: string): unknown {
    if (wanted.endsWith('.txt')) return readFileSync(wanted, 'utf8');
    const path = [wanted, `${wanted.replace(/\.js$/, '')}.ts`, `${wanted}/index.ts`].find((name) => files.has(name));
    if (!path) throw new Error(`cannot import ${wanted}. Import only TypeScript and .txt files, by relative path.`);
    const known = modules.get(path);
    if (known) return known.exports;
    const module = { exports: {} };
    modules.set(path, module);
    texts.set(
      path,
      instrument(files.get(path) as ts.SourceFile, program.getTypeChecker(), (node) => nodes.push(node) - 1),
    );
    compileFunction(`'use strict';${translate(path, false).code}`, ['module', 'require', HOOKS], { filename: path })(
      module,
      (name: string) => load(resolve(dirname(path), name)),
      hooks,
    );
    return module.exports;
  }

  /** Blames the innermost line of the source, and names the line of the top level that led there. */
  function blame(error: unknown, entry: string): SubsetError {
    const frames = [...String((error as Error | undefined)?.stack).matchAll(/(\/[^\s()]+):(\d+):(\d+)/g)];
    const places = frames
      .filter(([, path]) => texts.has(path))
      .map(([, path, line, column]) => {
        const found = new SourceMap(JSON.parse(translate(path, true).map)).findEntry(+line - 1, +column - 1);
        return `${relative(process.cwd(), path)}:${'originalLine' in found ? found.originalLine + 1 : 1}`;
      });
    const callers = [...new Set(places)].slice(1, 4).map((caller) => `, from ${caller}`);
    const message = error instanceof Error ? error.message.split('\n')[0] : String(error);
    return refusal(places[0] ?? `${relative(process.cwd(), entry)}:1`, 'topLevel', message + callers.join(''));
  }

  const entry = resolve(program.getRootFileNames()[0]);
  const { patched, hasPromised } = watchBuiltIns(() => {
    Function.prototype.toString = function (this: () => void): string {
      if (world.closures.has(this) || world.classes.has(this)) throw new Error("a function's text is not kept.");
      return textOf.call(this);
    };
    try {
      load(entry);
    } catch (error) {
      throw blame(error, entry);
    } finally {
      Function.prototype.toString = textOf;
    }
  });
  /** The first place that mentions it. */
  const find = (word: RegExp): string => {
    const file = [...files.values()].find(({ text }) => word.test(text)) ?? (files.get(entry) as ts.SourceFile);
    return place(file, Math.max(file.text.search(word), 0));
  };
  if (patched) throw refusal(find(new RegExp(`\\b${/\w+(?=\W*$)/.exec(patched)?.[0]}\\b`)), 'patched', patched);
  if (hasPromised) throw refusal(find(/\b(Promise|async)\b/), 'later');
  return world;
}
