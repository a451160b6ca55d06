// TypeScript in, C out. The entry module's exported functions become `core_NAME` in core.h.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { packingFunction } from './calls.ts';
import { refuse, SubsetError } from './diagnostics.ts';
import { Effects } from './effects.ts';
import { writeFunction, type WrittenFunction } from './functions.ts';
import { Inlining } from './inlining.ts';
import { plainName } from './names.ts';
import { declarationOf, isTopLevel, loadProgram, modulesOf } from './program.ts';
import { checkHead } from './subset.ts';
import { declare, VOID, type FunctionType } from './types.ts';
import { Unit, type CoreFunction } from './unit.ts';

const BANNER = '/* Generated from TypeScript. Edit the source, not this file. */';

/** The declaration and the definition of each entry point, and a macro for each exported number or enum member. */
function writeEntries(unit: Unit, entry: ts.SourceFile): { header: string[]; definitions: string[] } {
  const header: string[] = [];
  const definitions: string[] = [];
  const module = unit.checker.getSymbolAtLocation(entry);
  for (const symbol of module ? unit.checker.getExportsOfModule(module) : []) {
    const declaration = declarationOf(unit.checker, symbol);
    if (declaration && ts.isEnumDeclaration(declaration)) {
      for (const member of declaration.members) {
        header.push(`#define core_${symbol.name}_${member.name.getText()} (${unit.checker.getConstantValue(member)})`);
      }
    }
    if (!declaration || !isTopLevel(declaration)) continue;
    const name = unit.names.of(`entry ${symbol.name}`, `core_${symbol.name}`);
    if (!ts.isFunctionDeclaration(declaration)) {
      const value = unit.known(declaration.name)?.value;
      if (typeof value === 'number') header.push(`#define ${name} (${value})`);
      continue;
    }
    checkSignature(unit, declaration);
    const type = unit.typeOf(declaration) as FunctionType;
    const names = declaration.parameters.map((parameter) => plainName(parameter.name.getText()));
    const parameters = type.parameters.map((parameter, i) => declare(parameter, names[i]));
    const signature = `${declare(type.result, name)}(${parameters.join(', ') || 'void'})`;
    const call = `${unit.useFunction(declaration)}(${names.join(', ')})`;
    header.push(...ts.getJSDocCommentsAndTags(declaration).map((doc) => doc.getText()), `${signature};`);
    definitions.push(`${signature} { ${type.result === VOID ? '' : 'return '}${call}; }`);
  }
  return { header, definitions };
}

function checkSignature(unit: Unit, declaration: CoreFunction): void {
  checkHead(declaration);
  const { parameters, result } = unit.typeOf(declaration) as FunctionType;
  const hidden = [result, ...parameters].some((type) =>
    type.kind === 'array' ? !type.storage : type.kind === 'record' || type.kind === 'function',
  );
  if (hidden) refuse(declaration, 'entry', declaration.name.text);
}

/** Writing a function reaches more data, and data reaches more functions. All refusals are reported together. */
function writeReachable(unit: Unit): Map<CoreFunction, WrittenFunction> {
  const effects = new Effects(unit);
  const written = new Map<CoreFunction, WrittenFunction>();
  const tried = new Set<CoreFunction>();
  const refusals = new Set<string>();
  while (tried.size < unit.reachable.size) {
    for (const declaration of unit.reachable) {
      if (tried.has(declaration)) continue;
      tried.add(declaration);
      try {
        written.set(declaration, writeFunction(unit, effects, declaration));
      } catch (error) {
        if (!(error instanceof SubsetError)) throw error;
        refusals.add(error.message);
      }
    }
    if (refusals.size > 0) throw new SubsetError([...refusals].join('\n'));
    unit.data.visitFields();
  }
  return written;
}

/** Returns the text of each C file, by name. */
export function compile(entryPath: string): Map<string, string> {
  const program = loadProgram(entryPath);
  const unit = new Unit(program);
  const entries = writeEntries(unit, program.getSourceFile(entryPath) as ts.SourceFile);
  const written = writeReachable(unit);
  const packing = [...unit.packed].flatMap(([record, names]) => {
    unit.data.checkFieldOrder(record);
    return [...names].map((name) => packingFunction(record, name));
  });
  const modules = modulesOf(program).flatMap((file) => {
    const functions = file.statements.flatMap((node) => written.get(node as CoreFunction)?.definition ?? []);
    return functions.length > 0 ? [`/* ---- ${relative(dirname(entryPath), file.fileName)} ---- */`, ...functions] : [];
  });
  const inlining = new Inlining(unit);
  const prototypes = [...written]
    .map(([declaration, { prototype }]) => `${prototype}${inlining.shouldFold(declaration) ? ' FOLDED' : ''};`)
    .join('\n');
  const file = (...parts: string[]): string => `${[BANNER, ...parts].join('\n\n')}\n`;
  const copy = (name: string): [string, string] => [name, readFileSync(new URL(name, import.meta.url), 'utf8')];
  return new Map([
    copy('core-values.h'),
    copy('core-runtime.h'),
    ['core.h', file('#pragma once\n#include "core-values.h"', entries.header.join('\n'))],
    ['core-data.h', file(unit.types.declarations(), prototypes, unit.data.declarations())],
    [
      'core.c',
      file(
        '#include "core.h"\n#include "core-runtime.h"\n#include "core-data.h"',
        ...packing,
        ...modules,
        '/* ---- entry points ---- */',
        entries.definitions.join('\n'),
      ),
    ],
  ]);
}

export function compileTo(entryPath: string, folder: string): void {
  const files = compile(entryPath);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
}
