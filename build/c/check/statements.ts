// Statements. Every local has a name of its own in C, so a block needs no scope.
import ts from 'typescript';
import { refuse } from '../diagnostics.ts';
import { boolean, constant, NO_STEP, perform, statement, type Statement } from '../ir.ts';
import { declare } from '../lower/destructuring.ts';
import { readForOf } from '../lower/for-of.ts';
import { optional, VOID } from '../types.ts';
import { convert } from './flow.ts';
import type { Reader } from './reader.ts';

function readDeclarations(reader: Reader, list: ts.VariableDeclarationList): Statement[] {
  const scoped = list.flags & ts.NodeFlags.BlockScoped;
  if (scoped !== ts.NodeFlags.Let && scoped !== ts.NodeFlags.Const) refuse(list, 'varKeyword');
  return list.declarations.flatMap((node) => declare(reader, node)).map(perform);
}

export function readReturn(reader: Reader, value: ts.Expression | undefined): Statement[] {
  const { result } = reader.fn;
  if (result === VOID) return [...(value ? [perform(reader.effect(value))] : []), statement('return')];
  return [statement('return', [value ? reader.value(value, result) : constant(undefined, result)])];
}

function readSwitch(reader: Reader, node: ts.SwitchStatement): Statement {
  const { clauses } = node.caseBlock;
  const subject = reader.value(node.expression);
  const labels = clauses.map((clause) => (ts.isCaseClause(clause) ? reader.value(clause.expression) : NO_STEP));
  const type = labels.some((label) => label.type.kind === 'optional') ? optional(subject.type) : subject.type;
  if (
    !['number', 'boolean', 'string'].includes(type.kind === 'optional' ? type.inner.kind : type.kind) &&
    type.kind !== 'broken'
  )
    refuse(node.expression, 'syntax', 'A `switch` on this type');
  const operands = [subject, ...labels].map((value) => (value === NO_STEP ? value : convert(value, type, node)));
  return statement(
    'switch',
    operands,
    ...clauses.map((clause) => clause.statements.flatMap((inner) => reader.statements(inner))),
  );
}

export function readStatement(reader: Reader, node: ts.Statement): Statement[] {
  if (ts.isBlock(node)) return node.statements.flatMap((inner) => reader.statements(inner));
  if (ts.isExpressionStatement(node)) return [perform(reader.effect(node.expression))];
  if (ts.isVariableStatement(node)) return readDeclarations(reader, node.declarationList);
  if (ts.isReturnStatement(node)) return readReturn(reader, node.expression);
  if (ts.isIfStatement(node)) {
    const test = reader.condition(node.expression);
    return [
      statement(
        'if',
        [test],
        reader.statements(node.thenStatement),
        node.elseStatement ? reader.statements(node.elseStatement) : [],
      ),
    ];
  }
  if (ts.isWhileStatement(node))
    return [statement('while', [reader.condition(node.expression), NO_STEP], reader.statements(node.statement))];
  if (ts.isDoStatement(node))
    return [statement('repeat', [reader.condition(node.expression)], reader.statements(node.statement))];
  if (ts.isForStatement(node)) {
    const { initializer, condition, incrementor } = node;
    let start: Statement[] = [];
    if (initializer)
      start = ts.isVariableDeclarationList(initializer)
        ? readDeclarations(reader, initializer)
        : [perform(reader.effect(initializer))];
    const operands = [
      condition ? reader.condition(condition) : boolean(true),
      incrementor ? reader.effect(incrementor) : NO_STEP,
    ];
    return [...start, statement('while', operands, reader.statements(node.statement))];
  }
  if (ts.isForOfStatement(node)) return readForOf(reader, node);
  if (ts.isSwitchStatement(node)) return [readSwitch(reader, node)];
  if (ts.isBreakOrContinueStatement(node)) return [statement(ts.isBreakStatement(node) ? 'break' : 'continue')];
  const isSilent = [
    ts.isEmptyStatement,
    ts.isFunctionDeclaration,
    ts.isTypeAliasDeclaration,
    ts.isInterfaceDeclaration,
    ts.isEnumDeclaration,
  ];
  if (isSilent.some((test) => test(node))) return [];
  if (ts.isLabeledStatement(node)) refuse(node, 'label');
  if (ts.isThrowStatement(node) || ts.isTryStatement(node)) refuse(node, 'exception');
  return ts.isClassDeclaration(node)
    ? refuse(node, 'allocation', 'A class')
    : refuse(node, 'syntax', `\`${node.getText().split('\n')[0]}\``);
}
