// Corrections for statements. ts2c hoists declarations to the top of a function and writes C89 loops; C99 keeps
// JavaScript's block scopes.
import ts from 'typescript';
import { isConst } from './program.ts';
import type { Scope } from './scope.ts';
import type { Writer } from './ts2c.ts';
import { declare, type ArrayType, type CType } from './types.ts';

function declareLocal(scope: Scope, node: ts.VariableDeclaration, type: CType, value: string): string {
  const name = scope.local(node.name.getText());
  const unused = node.name.getText().startsWith('_') ? ' UNUSED' : '';
  return `${isConst(node) && !type.c.endsWith('*') ? 'const ' : ''}${declare(type, name)}${unused} = ${value}`;
}

function writeDeclarations(scope: Scope, list: ts.VariableDeclarationList, writer: Writer): string[] {
  return list.declarations.map((node) => {
    const type = scope.unit.typeOf(node);
    const nothing = type.kind === 'array' ? '{NULL, 0}' : '0';
    return declareLocal(scope, node, type, node.initializer ? writer.write(node.initializer) : nothing);
  });
}

export function writeVariables(scope: Scope, node: ts.VariableStatement, writer: Writer): string {
  return `${writeDeclarations(scope, node.declarationList, writer).join(';\n')};\n`;
}

function braced(lines: readonly string[]): string {
  return `{\n${lines.join('\n').trimEnd().replace(/^/gm, '    ')}\n}\n`;
}

export function writeFor(scope: Scope, node: ts.ForStatement, writer: Writer): string {
  const { initializer } = node;
  let starts: string[] = [];
  if (initializer) {
    starts = ts.isVariableDeclarationList(initializer)
      ? writeDeclarations(scope, initializer, writer)
      : [writer.write(initializer)];
  }
  const [condition, step] = [node.condition, node.incrementor].map((part) => (part ? writer.write(part) : ''));
  const loop = (start: string): string => `for (${start}; ${condition}; ${step})\n${writer.body(node.statement)}\n`;
  return starts.length > 1 ? braced([...starts.map((start) => `${start};`), loop('')]) : loop(starts[0] ?? '');
}

export function writeForOf(scope: Scope, node: ts.ForOfStatement, writer: Writer): string {
  const [item] = (node.initializer as ts.VariableDeclarationList).declarations;
  const type = scope.unit.typeOf(node.expression) as ArrayType;
  const index = scope.freshName(`${item.name.getText().replace(/\W|_/g, '').toLowerCase()}Index`);
  const before = scope.unit.known(node.expression) ? [] : scope.evaluate([node.expression], writer);
  const array = writer.write(node.expression);
  const statements = ts.isBlock(node.statement) ? node.statement.statements : [node.statement];
  const shadowed = statements.some(
    (statement) =>
      ts.isVariableStatement(statement) &&
      statement.declarationList.declarations.some(({ name }) => name.getText() === item.name.getText()),
  );
  const body = braced([
    `${declareLocal(scope, item, type.element, `${array}.data[${index}]`)};`,
    ...(shadowed ? [node.statement] : statements).map((statement) => writer.write(statement).trimEnd()),
  ]);
  const head = `for (int32_t ${index} = 0; ${index} < ${array}.length; ${index}++)`;
  return `${before.map((step) => `${step};\n`).join('')}${head}\n${body}`;
}
