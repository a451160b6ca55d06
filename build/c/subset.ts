// Holds one reachable function to the subset. Whatever passes here means the same in C as in JavaScript.
import ts from 'typescript';
import { isInt32 } from './data.ts';
import { refuse } from './diagnostics.ts';
import { isAssignment, targetOf, userOf, withoutParentheses } from './program.ts';
import { BOOLEAN, NULL, NUMBER, STRING, type CType, type FunctionType } from './types.ts';
import type { CoreFunction, Unit } from './unit.ts';

const Kind = ts.SyntaxKind;

const PLAIN = new Set([
  ...[Kind.Block, Kind.ExpressionStatement, Kind.BreakStatement, Kind.ContinueStatement, Kind.EmptyStatement],
  ...[Kind.VariableStatement, Kind.CaseBlock, Kind.ParenthesizedExpression, Kind.TemplateSpan, Kind.Identifier],
  ...[Kind.TrueKeyword, Kind.FalseKeyword, Kind.NullKeyword, Kind.StringLiteral, Kind.NoSubstitutionTemplateLiteral],
  ...[Kind.TemplateHead, Kind.TemplateMiddle, Kind.TemplateTail, Kind.TaggedTemplateExpression],
]);
const ALLOCATING = new Map([
  [Kind.ObjectLiteralExpression, 'An object literal'],
  [Kind.ArrayLiteralExpression, 'An array literal'],
  [Kind.NewExpression, '`new`'],
  [Kind.RegularExpressionLiteral, 'A regular expression'],
  [Kind.SpreadElement, 'Spreading'],
]);
const NUMBER_OPERATOR = /^([-+*%&|^]|<<|>>)=?$|^[<>]=?$/;

/** `expression | 0`, the mark of a result that is meant to be cut to 32 bits. */
export function truncated(node: ts.Node): ts.Expression | undefined {
  const marked =
    ts.isBinaryExpression(node) && node.operatorToken.kind === Kind.BarToken && node.right.getText() === '0';
  return marked ? withoutParentheses(node.left) : undefined;
}

function isStatement(node: ts.Node): boolean {
  const user = userOf(node);
  return ts.isExpressionStatement(user) || (ts.isForStatement(user) && user.condition !== node);
}

export function checkHead(declaration: CoreFunction): void {
  const async = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Async;
  if (!declaration.body) refuse(declaration, 'noBody', declaration.name.text);
  if (declaration.typeParameters || declaration.asteriskToken || async) refuse(declaration, 'signature');
  for (const parameter of declaration.parameters) {
    if (parameter.initializer || parameter.questionToken || parameter.dotDotDotToken) refuse(parameter, 'parameter');
    if (!ts.isIdentifier(parameter.name)) refuse(parameter, 'destructuring');
  }
}

export function checkFunction(unit: Unit, declaration: CoreFunction): void {
  checkHead(declaration);
  const { result } = unit.typeOf(declaration) as FunctionType;

  const expectType = (node: ts.Node, wanted: CType): void => {
    const actual = unit.typeOf(node);
    if (actual !== wanted && actual !== NULL && wanted !== NULL) refuse(node, 'conversion', actual.name, wanted.name);
  };
  const expectBoolean = (node: ts.Node | undefined): void => {
    if (node && unit.typeOf(node) !== BOOLEAN) refuse(node, 'truthiness');
  };
  const expectNumber = (node: ts.Node): void => {
    if (unit.typeOf(node) !== NUMBER) refuse(node, 'numbersOnly');
  };

  function checkTarget(node: ts.Node, target: ts.Expression): void {
    const narrows = isAssignment(node) || ts.isElementAccessExpression(target);
    if (narrows && !isStatement(node)) refuse(node, 'assignmentValue');
    if (ts.isPropertyAccessExpression(target) && unit.typeOf(target.expression).kind === 'array') {
      refuse(node, 'lengthAssignment');
    }
  }

  function checkBinary(node: ts.BinaryExpression): void {
    const operator = node.operatorToken.getText();
    const isTruncated = truncated(userOf(node)) === node;
    if (operator === '=') return expectType(node.right, unit.typeOf(node.left));
    if (operator === '&&' || operator === '||') return [node.left, node.right].forEach(expectBoolean);
    if (operator === '==' || operator === '!=') refuse(node, 'looseEquality');
    if (operator === '===' || operator === '!==') {
      if (unit.typeOf(node.left).kind === 'array') refuse(node, 'arrayEquality');
      return expectType(node.right, unit.typeOf(node.left));
    }
    if (operator === '/' || operator === '/=') {
      if (!isTruncated) refuse(node, 'division');
    } else if (operator === '>>>' || operator === '>>>=') {
      const count = unit.known(node.right)?.value;
      if (!isTruncated && !(isInt32(count) && count >= 1 && count <= 31)) refuse(node, 'unsignedShift');
    } else if (!NUMBER_OPERATOR.test(operator)) refuse(node, 'operator', operator);
    if (operator === '*' && isTruncated) refuse(node, 'wrappedProduct');
    [node.left, node.right].forEach(expectNumber);
  }

  function checkCall(node: ts.CallExpression): void {
    if (node.questionDotToken) refuse(node, 'operator', '?.');
    if (unit.builtinName(node) || unit.intrinsicName(node)) return;
    const callee = unit.callee(node);
    if (callee?.parameters.some((parameter) => parameter.initializer ?? parameter.questionToken))
      refuse(node, 'parameter');
    const type = unit.typeOf(node.expression) as FunctionType;
    node.arguments.forEach((argument, i) => expectType(argument, type.parameters[i]));
  }

  function checkClause(node: ts.CaseOrDefaultClause): void {
    if (ts.isCaseClause(node) && !isInt32(unit.known(node.expression)?.value)) refuse(node, 'caseLabel');
    const declared = node.statements.find(ts.isVariableStatement);
    if (declared) refuse(declared, 'caseDeclaration');
  }

  /** Syntax that is never allowed. This runs first, because its remedies say more than a complaint about a type. */
  function checkSyntax(node: ts.Node): void {
    if (ts.isTypeNode(node)) return;
    const allocation = ALLOCATING.get(node.kind);
    if (allocation) refuse(node, 'allocation', allocation);
    if (ts.isFunctionLike(node)) refuse(node, 'closure');
    if (ts.isThrowStatement(node) || ts.isTryStatement(node)) refuse(node, 'exception');
    if (ts.isLabeledStatement(node)) refuse(node, 'label');
    if (ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node)) refuse(node, 'destructuring');
    if (ts.isNonNullExpression(node)) refuse(node, 'assertion');
    if (ts.isTemplateExpression(node) && !ts.isTaggedTemplateExpression(node.parent)) refuse(node, 'template');
    ts.forEachChild(node, checkSyntax);
  }

  function checkNode(node: ts.Node): void {
    const target = targetOf(node);
    if (target) checkTarget(node, target);
    if (ts.isBinaryExpression(node)) checkBinary(node);
    else if (ts.isCallExpression(node)) checkCall(node);
    else if (ts.isCaseClause(node) || ts.isDefaultClause(node)) checkClause(node);
    else if (ts.isIfStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node))
      expectBoolean(node.expression);
    else if (ts.isForStatement(node)) expectBoolean(node.condition);
    else if (ts.isSwitchStatement(node)) expectNumber(node.expression);
    else if (ts.isReturnStatement(node)) {
      if (node.expression) expectType(node.expression, result);
    } else if (ts.isForOfStatement(node)) {
      const declares = ts.isVariableDeclarationList(node.initializer);
      if (!declares || unit.typeOf(node.expression).kind !== 'array') refuse(node, 'syntax', 'This form of `for…of`');
    } else if (ts.isVariableDeclarationList(node)) {
      if (!(node.flags & ts.NodeFlags.BlockScoped)) refuse(node, 'varKeyword');
    } else if (ts.isVariableDeclaration(node)) {
      if (node.initializer) expectType(node.initializer, unit.typeOf(node));
    } else if (ts.isConditionalExpression(node)) {
      expectBoolean(node.condition);
      expectType(node.whenTrue, unit.typeOf(node.whenFalse));
    } else if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
      (node.operator === Kind.ExclamationToken ? expectBoolean : expectNumber)(node.operand);
    } else if (ts.isNumericLiteral(node)) {
      const negated = ts.isPrefixUnaryExpression(node.parent) && node.parent.operator === Kind.MinusToken;
      const value = negated ? -Number(node.text) : Number(node.text);
      const wraps = truncated(userOf(node)) === node && Number.isInteger(value);
      if (!isInt32(value) && !wraps) refuse(node, 'integer', node.getText());
    } else if (ts.isElementAccessExpression(node)) {
      if (unit.typeOf(node.expression).kind !== 'array' || unit.typeOf(node.argumentExpression) !== NUMBER)
        refuse(node, 'index');
    } else if (ts.isPropertyAccessExpression(node)) {
      if (node.questionDotToken) refuse(node, 'operator', '?.');
    } else if (ts.isAsExpression(node)) {
      if (unit.typeOf(node) !== NUMBER || unit.typeOf(node.expression) !== NUMBER) refuse(node, 'assertion');
    } else if (ts.isTemplateExpression(node)) {
      for (const { expression } of node.templateSpans) if (unit.typeOf(expression) !== STRING) expectNumber(expression);
    } else if (!PLAIN.has(node.kind)) refuse(node, 'syntax', `\`${node.getText().split('\n')[0]}\``);

    ts.forEachChild(node, (child) => {
      const isPunctuation = child.kind <= Kind.LastPunctuation && child.kind >= Kind.FirstPunctuation;
      if (!isPunctuation && !ts.isTypeNode(child)) checkNode(child);
    });
  }

  checkSyntax(declaration.body as ts.Block);
  checkNode(declaration.body as ts.Block);
}
