// TypeScript in, C out: check, lower, emit. The entry module's exported functions become `core_NAME` in core.h.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type ts from 'typescript';
import { findEntries } from './check/entries.ts';
import { readFunction } from './check/function-reader.ts';
import { checkStrays } from './check/names.ts';
import { loadProgram } from './check/program.ts';
import { Unit } from './check/unit.ts';
import { writeFiles } from './emit/files.ts';
import { lower } from './lower/passes.ts';

/** Reading a function reaches more data, and data reaches more functions. */
function readAllReachable(unit: Unit): void {
  do {
    for (let next = unit.unread.pop(); next; next = unit.unread.pop()) {
      const { fn, source, types } = next;
      unit.diagnostics.attempt(source.node, () => readFunction(unit, fn, source, types));
    }
    unit.joinReceivers();
  } while (unit.data.sweep());
  unit.data.checkFields();
  checkStrays(unit);
}

/** Returns the text of each C file, by name. `note` is told of anything that is not a fault, but might surprise. */
export function compile(entryPath: string, note: (text: string) => void = () => {}): Map<string, string> {
  const program = loadProgram(entryPath);
  const entry = program.getSourceFile(entryPath) as ts.SourceFile;
  const unit = new Unit(program);
  const entries = findEntries(unit, entry);
  readAllReachable(unit);
  lower(unit, entries.functions);
  unit.diagnostics.stopIfAny();
  const files = unit.diagnostics.attempt(entry, () => writeFiles(unit, entries));
  unit.diagnostics.stopIfAny();
  if (entries.omitted.length > 0)
    note(`core.h has only plain functions, constant numbers and enums, and so lacks: ${entries.omitted.join(', ')}`);
  return files as Map<string, string>;
}

export function compileTo(entryPath: string, folder: string, note?: (text: string) => void): void {
  const files = compile(entryPath, note);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
}
