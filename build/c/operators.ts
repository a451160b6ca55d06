// Corrections for operators, where ts2c or C would differ from JavaScript on 32-bit integers.
import ts from 'typescript';
import { indexingSteps } from './access.ts';
import { isInt32, numberText } from './data.ts';
import { isAssignment, targetOf, withoutParentheses } from './program.ts';
import { sequence, type Scope } from './scope.ts';
import { truncated } from './subset.ts';
import type { Writer } from './ts2c.ts';
import { NUMBER, type ArrayType } from './types.ts';

const LEFT_TO_TS2C = /^([-+*]|[<>]=?)$/;

/** The forms that are no plain C operator. `right` is the operand's node, for its value if that is a constant. */
function helperFor(scope: Scope, operator: string, right: ts.Expression): string | undefined {
  const value = scope.unit.known(right)?.value;
  if (operator === '<<') return 'js_shift_left';
  if (operator === '>>>') return 'js_shift_unsigned';
  if (operator === '>>') return isInt32(value) && value >= 0 && value < 32 ? undefined : 'js_shift_right';
  if (operator === '/') return isInt32(value) && value > 0 ? undefined : 'js_divide';
  if (operator === '%') return isInt32(value) && value > 0 ? undefined : 'js_remainder';
  return undefined;
}

export function isWrittenAsCall(scope: Scope, node: ts.Node): boolean {
  return ts.isBinaryExpression(node) && helperFor(scope, node.operatorToken.getText(), node.right) !== undefined;
}

/** C compilers ask for parentheses wherever operators of different families meet. */
function writeOperand(scope: Scope, node: ts.Expression, operator: string, writer: Writer): string {
  const text = writer.write(node);
  if (scope.evaluated.has(node)) return text;
  if (ts.isPrefixUnaryExpression(node) && text.startsWith('!'))
    return /^(&&|\|\|)$/.test(operator) ? text : `(${text})`;
  if (!ts.isBinaryExpression(node) || isWrittenAsCall(scope, node)) return text;
  const inner = node.operatorToken.getText();
  if (operator === '&&' || operator === '||') return inner === '&&' && operator === '||' ? `(${text})` : text;
  if (operator === '===' || operator === '!==') return /^[-+*%]$/.test(inner) ? text : `(${text})`;
  return inner === operator ? text : `(${text})`;
}

/** Sums under `| 0` are meant to wrap, which signed C arithmetic may not. */
function writeWrapping(scope: Scope, expression: ts.Expression, writer: Writer): string {
  const node = withoutParentheses(expression);
  const operator = ts.isBinaryExpression(node) && !scope.evaluated.has(expression) ? node.operatorToken.getText() : '';
  if (ts.isNumericLiteral(node)) return numberText(Number(node.text) | 0);
  if (
    ts.isPrefixUnaryExpression(node) &&
    node.operator === ts.SyntaxKind.MinusToken &&
    !scope.evaluated.has(expression)
  ) {
    return `js_subtract(0, ${writeWrapping(scope, node.operand, writer)})`;
  }
  if (!ts.isBinaryExpression(node) || (operator !== '+' && operator !== '-')) return writer.write(expression);
  return scope.inOrder([node.left, node.right], writer, () => {
    const operands = [node.left, node.right].map((operand) => writeWrapping(scope, operand, writer));
    return `${operator === '+' ? 'js_add' : 'js_subtract'}(${operands.join(', ')})`;
  });
}

export function writeBinary(scope: Scope, node: ts.BinaryExpression, writer: Writer): string {
  if (isAssignment(node)) return writeAssignment(scope, node, writer);
  if (truncated(node)) {
    const text = writeWrapping(scope, node.left, writer);
    return ts.isParenthesizedExpression(node.left) || !ts.isBinaryExpression(node.left) ? text : `(${text})`;
  }
  const operator = node.operatorToken.getText();
  const write = (): string => {
    const helper = helperFor(scope, operator, node.right);
    if (helper) return `${helper}(${writer.write(node.left)}, ${writer.write(node.right)})`;
    if (LEFT_TO_TS2C.test(operator)) return writer.uncorrected(node);
    const [left, right] = [node.left, node.right].map((operand) => writeOperand(scope, operand, operator, writer));
    return `${left} ${operator.replace(/^([=!]=)=$/, '$1')} ${right}`;
  };
  return operator === '&&' || operator === '||' ? write() : scope.inOrder([node.left, node.right], writer, write);
}

/** The expressions that say where a target is: its record, or its array and index. */
function partsOf(target: ts.Expression): ts.Expression[] {
  if (ts.isElementAccessExpression(target)) return [target.expression, target.argumentExpression];
  return ts.isPropertyAccessExpression(target) ? [target.expression] : [];
}

/** Steps after which `target` can be written as a plain C lvalue. */
function targetSteps(scope: Scope, target: ts.Expression, writer: Writer): string[] {
  if (!ts.isElementAccessExpression(target)) return [];
  return indexingSteps(scope, target.expression, target.argumentExpression, writer);
}

/** A typed array keeps the low bits. C does too, but warns when it can see that a constant loses some. */
function writeStored(scope: Scope, target: ts.Expression, value: ts.Expression, writer: Writer): string {
  const text = writer.write(value);
  if (!ts.isElementAccessExpression(target)) return text;
  const { storage } = scope.unit.typeOf(target.expression) as ArrayType;
  const constant = scope.unit.known(value)?.value;
  const plain = isInt32(constant) ? constant >= -128 && constant < 128 : !/\d{3}|[?(]/.test(text);
  return !storage || storage === 'int32_t' || plain ? text : `(${storage})(${text})`;
}

function writeAssignment(scope: Scope, node: ts.BinaryExpression, writer: Writer): string {
  const { effects } = scope;
  const target = withoutParentheses(node.left);
  const operator = node.operatorToken.getText().slice(0, -1);
  const helper = helperFor(scope, operator, node.right);
  // JavaScript finds the target, reads it if it must, and only then evaluates the right side.
  const readsFirst = operator !== '' && effects.disturbs(node.right, target);
  const parts = partsOf(target);
  const early =
    readsFirst || (helper && effects.hasAny(target))
      ? parts.filter((part) => !scope.unit.known(part))
      : effects.mustComeFirst([...parts, node.right]);
  const steps = [...scope.evaluate(early, writer), ...targetSteps(scope, target, writer)];
  const place = writer.write(target);
  if (operator === '') {
    if (effects.disturbs(node.right, target) && ts.isIdentifier(target) && !ts.isCallExpression(node.right)) {
      steps.push(...scope.evaluate([node.right], writer));
    }
    return sequence(steps, `${place} = ${writeStored(scope, target, node.right, writer)}`);
  }
  if (!readsFirst && !helper) return sequence(steps, `${place} ${operator}= ${writer.write(node.right)}`);
  const old = readsFirst ? scope.temporary(NUMBER) : place;
  if (readsFirst) steps.push(`${old} = ${place}`, ...scope.evaluate([node.right], writer));
  const right = writer.write(node.right);
  return sequence(steps, `${place} = ${helper ? `${helper}(${old}, ${right})` : `${old} ${operator} ${right}`}`);
}

export function writeUnary(
  scope: Scope,
  node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression,
  writer: Writer,
): string {
  const target = targetOf(node);
  if (target) {
    const steps = targetSteps(scope, target, writer);
    const operator = ts.tokenToString(node.operator);
    return sequence(
      steps,
      ts.isPrefixUnaryExpression(node) ? operator + writer.write(target) : writer.write(target) + operator,
    );
  }
  if (node.operator !== ts.SyntaxKind.MinusToken) return writer.uncorrected(node);
  if (ts.isNumericLiteral(node.operand) && Number(node.operand.text) === 2 ** 31) return 'INT32_MIN';
  const operand = writer.write(node.operand);
  return operand.startsWith('-') ? `-(${operand})` : `-${operand}`;
}
