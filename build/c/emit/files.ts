// The C files. Functions and data are written as they are first mentioned, starting from the entry points.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type ts from 'typescript';
import type { Entries } from '../check/entries.ts';
import { modulesOf } from '../check/program.ts';
import type { Unit } from '../check/unit.ts';
import type { Fn } from '../ir.ts';
import { DataWriter } from './data.ts';
import { writeFunction, type WrittenFunction } from './functions.ts';
import { Inlining } from './inlining.ts';
import { Layout } from './layout.ts';
import { Names } from './names.ts';

const BANNER = '/* Generated from TypeScript. Edit the source, not this file. */';

export function writeFiles(unit: Unit, entries: Entries): Map<string, string> {
  const names = new Names('global');
  const numbers = entries.numbers.map(([name, value]) => `#define ${names.of(name, name)} (${value})`);
  const layout = new Layout(names, unit.functions, unit.data.records);
  const written = new Map<Fn, WrittenFunction | undefined>();
  const useFunction = (fn: Fn): string => {
    if (!written.has(fn)) {
      written.set(fn, undefined);
      data.pending.push(() =>
        written.set(
          fn,
          unit.diagnostics.attempt(fn.at, () => writeFunction(fn, output)),
        ),
      );
    }
    return names.of(fn, fn.name);
  };
  const data: DataWriter = new DataWriter(names, layout, unit.data, useFunction);
  const output = { layout, data, useFunction, comparesText: unit.hasForeignStrings };
  entries.functions.forEach(useFunction);
  for (const write of data.pending) write();
  unit.diagnostics.stopIfAny();

  const textOf = (fn: Fn): WrittenFunction => written.get(fn) as WrittenFunction;
  const inner = [...written.keys()].filter((fn) => !entries.functions.includes(fn)).sort((a, b) => a.at.pos - b.at.pos);
  const inlining = new Inlining();
  const prototypes = inner.map((fn) => `static ${textOf(fn).prototype}${inlining.shouldFold(fn) ? ' FOLDED' : ''};`);
  const sources = modulesOf(unit.program);
  const pathOf = (source: ts.SourceFile): string =>
    JSON.stringify(relative(process.cwd(), source.fileName)).replaceAll('?', '\\?');
  const modules = sources.flatMap((source, number) => {
    const own = [...inner, ...entries.functions].filter((fn) => fn.at.getSourceFile() === source);
    const definitions = own.map((fn) => {
      const { comment, line, prototype, body } = textOf(fn);
      return `${comment}#line ${line} ${pathOf(source)}\n${entries.functions.includes(fn) ? '' : 'static '}${prototype} ${body}`;
    });
    return own.length > 0 ? [`#undef JS_FILE\n#define JS_FILE ${number}`, ...definitions] : [];
  });
  const exported = entries.functions.map(textOf);
  const header = [
    ...numbers,
    ...exported.map(({ comment, prototype }) => `${comment}${prototype.replaceAll(' UNUSED', '')};`),
  ];
  const file = (...parts: string[]): string => `${[BANNER, ...parts].join('\n\n')}\n`;
  const copy = (name: string): [string, string] => [name, readFileSync(new URL(name, import.meta.url), 'utf8')];
  return new Map([
    copy('core-values.h'),
    copy('core-runtime.h'),
    ['core.h', file('#pragma once\n#include "core-values.h"', header.join('\n'))],
    ['core-data.h', file(layout.declarations(), prototypes.join('\n'), data.declarations())],
    [
      'core.c',
      file(
        '#include "core.h"\n#include "core-runtime.h"\n#include "core-data.h"',
        `const char *core_fault_file(void)\n{\n    static const char *const files[] = {\n${sources.map((source) => `        ${pathOf(source)},\n`).join('')}    };\n    return files[js_stopped_in];\n}`,
        ...modules,
      ),
    ],
  ]);
}
