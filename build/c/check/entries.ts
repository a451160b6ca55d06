// The entry module's exports, which are all that C can see: functions, numbers and enums.
import ts from 'typescript';
import { refuse } from '../diagnostics.ts';
import { call, Fn, isInt32, perform, read, statement } from '../ir.ts';
import { required, STRING, VOID, type CType } from '../types.ts';
import { convert } from './flow.ts';
import { topLevelValue } from './names.ts';
import { declarationOf, isInLibrary } from './program.ts';
import type { Unit } from './unit.ts';

export interface Entries {
  readonly functions: Fn[];
  readonly numbers: [name: string, value: number][];
  /** The exports that have no form in core.h. */
  readonly omitted: string[];
}

function isPlain(type: CType): boolean {
  return type.kind === 'array' ? !!type.typed : ['number', 'boolean', 'string', 'void'].includes(type.kind);
}

/** C passes every argument, even one that TypeScript may leave out. */
function entryFor(unit: Unit, name: string, inner: Fn, at: ts.Node): Fn {
  const entry = new Fn(`core_${name}`, inner.at);
  const given = inner.parameters.map((parameter) =>
    convert(read(entry.parameter(parameter.name, required(parameter.type))), parameter.type, at),
  );
  entry.result = inner.result;
  if (inner.self || ![entry.result, ...entry.parameters.map(({ type }) => type)].every(isPlain))
    refuse(at, 'entry', name);
  unit.hasForeignStrings ||= entry.parameters.some(({ type }) => type === STRING);
  entry.body = [entry.result === VOID ? perform(call(inner, given)) : statement('return', [call(inner, given)])];
  return unit.add(entry);
}

export function findEntries(unit: Unit, file: ts.SourceFile): Entries {
  const entries: Entries = { functions: [], numbers: [], omitted: [] };
  const module = unit.checker.getSymbolAtLocation(file);
  const take = (name: string, declaration: ts.Declaration): void => {
    if (ts.isEnumDeclaration(declaration)) {
      for (const member of declaration.members) {
        const value = unit.checker.getConstantValue(member);
        if (isInt32(value)) entries.numbers.push([`core_${name}_${member.name.getText()}`, value]);
        else entries.omitted.push(`${name}.${member.name.getText()}`);
      }
      return;
    }
    const isFixed =
      !unit.reassigned.has(declaration) && !ts.isSourceFile(declaration) && !ts.isModuleDeclaration(declaration);
    const value = isFixed ? topLevelValue(unit, declaration) : undefined;
    const source = unit.sourceOf(value);
    if (typeof value === 'number' && Number.isFinite(value)) entries.numbers.push([`core_${name}`, value]);
    else if (source && !source.node.typeParameters)
      entries.functions.push(entryFor(unit, name, unit.copyOf(source), declaration));
    else entries.omitted.push(name);
  };
  for (const symbol of module ? unit.checker.getExportsOfModule(module) : []) {
    const declaration = declarationOf(unit.checker, symbol);
    if (declaration && !isInLibrary(declaration))
      unit.diagnostics.attempt(declaration, () => take(symbol.name, declaration));
  }
  return entries;
}
