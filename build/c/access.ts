// Corrections for names, fields and array elements.
import ts from 'typescript';
import { refuse } from './diagnostics.ts';
import { plainName } from './names.ts';
import { declarationOf, isTopLevel } from './program.ts';
import { sequence, type Scope } from './scope.ts';
import type { Writer } from './ts2c.ts';

/**
 * A constant is written by name. That includes `state.board` where `board` is readonly: the C compiler then knows
 * the array's address and length, and that nothing else overlaps it.
 */
function writeKnown({ unit }: Scope, node: ts.Expression): string | undefined {
  const known = unit.known(node);
  return known && unit.data.constant(known.value, unit.typeOf(node), { name: known.name, node });
}

export function writeName(scope: Scope, node: ts.Identifier): string {
  const declaration = declarationOf(scope.unit.checker, node);
  if (!declaration || declaration.getSourceFile().isDeclarationFile) refuse(node, 'builtin', node.text);
  if (!isTopLevel(declaration)) {
    const local = ts.isParameter(declaration) || ts.isVariableDeclaration(declaration);
    return local ? scope.local(node.text) : refuse(node, 'syntax', `The declaration of \`${node.text}\``);
  }
  if (ts.isFunctionDeclaration(declaration)) return scope.unit.useFunction(declaration);
  return writeKnown(scope, node) ?? scope.unit.useVariable(declaration);
}

export function writeField(scope: Scope, node: ts.PropertyAccessExpression, writer: Writer): string {
  const known = writeKnown(scope, node);
  if (known) return known;
  const name = node.name.text;
  const builtin = declarationOf(scope.unit.checker, node)?.getSourceFile().isDeclarationFile;
  if (builtin && name !== 'length') refuse(node, 'builtin', node.getText());
  const type = scope.unit.typeOf(node.expression);
  if (type.kind === 'record') scope.unit.types.field(type, name, node);
  else if (type.kind !== 'array' && type.kind !== 'string') refuse(node, 'builtin', node.getText());
  const owner = writer.write(node.expression);
  if (owner.startsWith('&')) return `${owner.slice(1)}.${plainName(name)}`;
  return `${owner}${type.kind === 'array' ? '.' : '->'}${plainName(name)}`;
}

/** The operands of an indexing that must be evaluated beforehand. `AT` and `CHAR_AT` mention their array twice. */
export function indexingSteps(scope: Scope, array: ts.Expression, index: ts.Expression, writer: Writer): string[] {
  return scope.evaluate(scope.effects.hasAny(array) ? [array] : scope.effects.mustComeFirst([array, index]), writer);
}

export function writeElement(scope: Scope, node: ts.ElementAccessExpression, writer: Writer): string {
  const steps = indexingSteps(scope, node.expression, node.argumentExpression, writer);
  return sequence(steps, `AT(${writer.write(node.expression)}, ${writer.write(node.argumentExpression)})`);
}
