// Writes one function: its signature by us, its body by ts2c with our corrections.
import ts from 'typescript';
import { writeElement, writeField, writeName } from './access.ts';
import { writeCall, writeTemplate } from './calls.ts';
import type { Effects } from './effects.ts';
import { isWrittenAsCall, writeBinary, writeUnary } from './operators.ts';
import { contains, declarationOf } from './program.ts';
import { Scope } from './scope.ts';
import { writeFor, writeForOf, writeVariables } from './statements.ts';
import { checkFunction } from './subset.ts';
import { writeBody, type Writer } from './ts2c.ts';
import { declare, VOID, type FunctionType } from './types.ts';
import type { CoreFunction, Unit } from './unit.ts';

/** Undefined leaves the node to ts2c. */
function correct(scope: Scope, node: ts.Node, writer: Writer): string | undefined {
  const evaluated = scope.evaluated.get(node);
  if (evaluated) return evaluated;
  // A second writing would leave out the steps that fill the first one's temporaries.
  if (scope.written.has(node)) throw new Error(`written twice: ${node.getText()}`);
  scope.written.add(node);
  if (ts.isIdentifier(node)) return writeName(scope, node);
  if (ts.isPropertyAccessExpression(node)) return writeField(scope, node, writer);
  if (ts.isElementAccessExpression(node)) return writeElement(scope, node, writer);
  if (ts.isBinaryExpression(node)) return writeBinary(scope, node, writer);
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return writeUnary(scope, node, writer);
  if (ts.isCallExpression(node)) return writeCall(scope, node, writer);
  if (ts.isTaggedTemplateExpression(node)) return writeTemplate(scope, node, writer);
  if (ts.isParenthesizedExpression(node) && isWrittenAsCall(scope, node.expression))
    return writer.write(node.expression);
  if (ts.isAsExpression(node)) return `(${writer.write(node.expression)})`;
  if (ts.isNumericLiteral(node)) return /^0x[\da-f]+$/i.test(node.getText()) ? node.getText() : node.text;
  if (ts.isStringLiteralLike(node)) return scope.unit.data.string(node.text);
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword) return node.getText();
  if (node.kind === ts.SyntaxKind.NullKeyword) return 'NULL';
  if (ts.isExpressionStatement(node)) return `${writer.write(node.expression)};\n`;
  if (ts.isVariableStatement(node)) return writeVariables(scope, node, writer);
  if (ts.isForStatement(node)) return writeFor(scope, node, writer);
  if (ts.isForOfStatement(node)) return writeForOf(scope, node, writer);
  if (ts.isWhileStatement(node) || ts.isDoStatement(node)) return `${writer.uncorrected(node).trimEnd()}\n`;
  if (ts.isReturnStatement(node) && !node.expression) return 'return;\n';
  return undefined;
}

export interface WrittenFunction {
  readonly prototype: string;
  readonly definition: string;
}

export function writeFunction(unit: Unit, effects: Effects, declaration: CoreFunction): WrittenFunction {
  checkFunction(unit, declaration);
  const body = declaration.body as ts.Block;
  const scope = new Scope(unit, effects, declaration);
  const type = unit.typeOf(declaration) as FunctionType;
  const parameters = declaration.parameters.map((parameter, i) => {
    const used = contains(body, (node) => ts.isIdentifier(node) && declarationOf(unit.checker, node) === parameter);
    return `${declare(type.parameters[i], scope.local(parameter.name.getText()))}${used ? '' : ' UNUSED'}`;
  });
  const prototype = `static ${declare(type.result, unit.nameOf(declaration))}(${parameters.join(', ') || 'void'})`;
  const lines = writeBody(declaration, (node, writer) => correct(scope, node, writer));
  const last = body.statements.at(-1);
  // The checker has shown that the end cannot be reached, but the C compiler cannot see that a switch is exhaustive.
  if (type.result !== VOID && !(last && ts.isReturnStatement(last))) lines.push('    FAULT();');
  const comment = ts.getJSDocCommentsAndTags(declaration).map((doc) => `${doc.getText()}\n`);
  const all = [...scope.temporaries.map((line) => `    ${line}`), ...lines];
  return { prototype, definition: `${comment.join('')}${prototype}\n{\n${all.map((line) => `${line}\n`).join('')}}` };
}
