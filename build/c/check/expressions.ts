// Sends each kind of expression to the module that lowers it, and refuses the rest.
import ts from 'typescript';
import { Consequence, refuse } from '../diagnostics.ts';
import { boolean, conditional, constant, helper, NO_STEP, operator, sequence, type Expr } from '../ir.ts';
import { readAssignment, readCounting } from '../lower/assignments.ts';
import { readChain } from '../lower/optional-chains.ts';
import { readTemplate } from '../lower/tags.ts';
import { isAbsent, readEquality, readShortCircuit, tested } from '../lower/truthiness.ts';
import { BOOLEAN, BROKEN, NOTHING, NUMBER, required, STRING, VOID, type CType } from '../types.ts';
import { convert, numeric, present } from './flow.ts';
import { functionNamed, namedBy, readName, readThis } from './names.ts';
import { isAssignment, isCounting } from './program.ts';
import type { Reader } from './reader.ts';
import type { Source } from './unit.ts';

const Kind = ts.SyntaxKind;

const ALLOCATING = new Map([
  [Kind.ObjectLiteralExpression, 'An object literal'],
  [Kind.ArrayLiteralExpression, 'An array literal'],
  [Kind.NewExpression, '`new`'],
  [Kind.ClassExpression, 'A class'],
  [Kind.RegularExpressionLiteral, 'A regular expression'],
]);

function readFunctionValue(reader: Reader, node: ts.Expression, source: Source, wanted?: CType): Expr {
  const type = wanted && required(wanted).kind === 'function' ? required(wanted) : required(reader.types.of(node));
  if (type.kind !== 'function') throw new Consequence();
  return { kind: 'function', type, operands: [], fn: reader.unit.memberOf(source, type, node), at: node };
}

function readUnary(reader: Reader, node: ts.PrefixUnaryExpression): Expr {
  if (node.operator === Kind.ExclamationToken) return operator('!', [reader.condition(node.operand)]);
  const operand = reader.value(node.operand);
  if (node.operator === Kind.PlusToken && required(operand.type) === BOOLEAN)
    return helper('js_number', NUMBER, present(operand, node));
  const value = numeric(operand, node);
  if (node.operator === Kind.PlusToken) return value;
  if (node.operator === Kind.TildeToken) return operator('~', [value], node);
  return ts.isNumericLiteral(node.operand)
    ? constant(-Number(node.operand.text), NUMBER, undefined, node)
    : operator('-', [value], node);
}

function readBinary(reader: Reader, node: ts.BinaryExpression, wanted?: CType): Expr {
  const name = node.operatorToken.getText();
  if (name === ',') return sequence([reader.effect(node.left)], reader.value(node.right, wanted));
  if (['&&', '||', '??'].includes(name)) return readShortCircuit(reader, node, wanted);
  if (/^[=!]==?$/.test(name)) return readEquality(reader, node);
  if (!/^([-+*/%&|^]|<<|>>>?|[<>]=?)$/.test(name)) refuse(node, /^in/.test(name) ? 'kindTest' : 'operator', name);
  const operands = [node.left, node.right].map((operand) => reader.value(operand));
  return operator(
    name,
    operands.map((operand) => numeric(operand, node)),
    node,
  );
}

/** `wanted` is the type that it will be converted to, if that is known. */
export function readExpression(reader: Reader, node: ts.Expression, wanted?: CType): Expr {
  const source = functionNamed(reader, node);
  if (source) return readFunctionValue(reader, node, source, wanted);
  if (ts.isIdentifier(node) || namedBy(reader, node)) return readName(reader, node);
  if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) || ts.isCallExpression(node))
    return readChain(reader, node);
  if (isAssignment(node)) return readAssignment(reader, node, true);
  if (isCounting(node)) return readCounting(reader, node, true);
  if (ts.isBinaryExpression(node)) return readBinary(reader, node, wanted);
  if (ts.isPrefixUnaryExpression(node as ts.Node)) return readUnary(reader, node as ts.PrefixUnaryExpression);
  if (ts.isNumericLiteral(node)) return constant(Number(node.text), NUMBER, undefined, node);
  if (ts.isStringLiteralLike(node)) return constant(node.text, STRING);
  if (node.kind === Kind.TrueKeyword || node.kind === Kind.FalseKeyword) return boolean(node.kind === Kind.TrueKeyword);
  if (node.kind === Kind.NullKeyword) return constant(null, NOTHING);
  if (node.kind === Kind.ThisKeyword) return readThis(reader, node);
  if (ts.isTaggedTemplateExpression(node)) return readTemplate(reader, node, true);
  if (ts.isNonNullExpression(node)) return present(reader.value(node.expression), node);
  if (ts.isVoidExpression(node)) return sequence([reader.effect(node.expression)], constant(undefined, NOTHING));
  if (ts.isAssertionExpression(node)) {
    const value = reader.value(node.expression);
    // An assertion checks nothing in JavaScript, so what may be absent still may.
    const isOpaque = reader.unit.checker.getTypeAtLocation(node).flags & (ts.TypeFlags.Unknown | ts.TypeFlags.Any);
    return isOpaque || value.type.kind === 'optional' ? value : convert(value, reader.types.of(node), node);
  }
  if (ts.isConditionalExpression(node)) {
    const type = wanted ?? reader.types.of(node);
    if (type === VOID) return readEffect(reader, node);
    const test = reader.condition(node.condition);
    const [yes, no] = [node.whenTrue, node.whenFalse].map((branch) => reader.value(branch, type));
    return conditional(test, yes, no, yes.type === BROKEN || no.type === BROKEN ? BROKEN : type);
  }
  if (ts.isSpreadElement(node)) refuse(node, 'spread');
  if (ts.isTemplateExpression(node)) refuse(node, 'template');
  const allocation = ALLOCATING.get(node.kind);
  return allocation
    ? refuse(node, 'allocation', allocation)
    : refuse(node, 'syntax', `\`${node.getText().split('\n')[0]}\``);
}

export function readEffect(reader: Reader, node: ts.Expression): Expr {
  if (isAssignment(node)) return readAssignment(reader, node, false);
  if (isCounting(node)) return readCounting(reader, node, false);
  if (ts.isTaggedTemplateExpression(node)) return readTemplate(reader, node, false);
  if (ts.isVoidExpression(node)) return reader.effect(node.expression);
  if (ts.isCallExpression(node)) return readChain(reader, node, false);
  if (ts.isConditionalExpression(node))
    return conditional(
      reader.condition(node.condition),
      reader.effect(node.whenTrue),
      reader.effect(node.whenFalse),
      VOID,
    );
  const name = ts.isBinaryExpression(node) ? node.operatorToken.getText() : '';
  if (!ts.isBinaryExpression(node) || ![',', '&&', '||', '??'].includes(name)) return readExpression(reader, node);
  if (name === ',') return sequence([reader.effect(node.left), reader.effect(node.right)], NO_STEP);
  const test = name === '??' ? isAbsent(tested(reader, node.left)) : reader.condition(node.left);
  return conditional(name === '||' ? operator('!', [test]) : test, reader.effect(node.right), NO_STEP, VOID);
}
