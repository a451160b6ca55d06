// All that we know of the internals of ts2c 2.2.10. Its function emitter writes each body from the plain subset.
import { createRequire } from 'node:module';
import ts from 'typescript';

type Template = string | { resolve(): string };
interface Scope {
  readonly statements: Template[];
}
type Emitter = new (scope: unknown, node: ts.Node) => { resolve(): string };

const require = createRequire(import.meta.url);
const { CodeTemplateFactory: factory } = require('ts2c/src/template') as {
  CodeTemplateFactory: {
    createForNode(scope: Scope, node: ts.Node): Template;
    templateToString(template: Template): string;
  };
};
const { NumberVarType } = require('ts2c/src/types/ctypes') as { NumberVarType: string };
const { CBlock } = require('ts2c/src/nodes/statements') as { CBlock: Emitter };
const { CFunction } = require('ts2c/src/nodes/function') as { CFunction: Emitter };
const { StandardCallHelper } = require('ts2c/src/standard') as { StandardCallHelper: Record<string, () => unknown> };
require('ts2c/src/nodes/expressions');
require('ts2c/src/nodes/call');

// Its library calls (push, console.log, …) allocate. The subset has none of them.
StandardCallHelper.createTemplate = () => null;
StandardCallHelper.isStandardCall = () => false;

const FUNCTION_TYPE = { returnType: NumberVarType, parameterTypes: [], closureParams: [] };

/**
 * ts2c asks for types to choose between plain operators and its run-time conversions, and to declare variables.
 * Lowering has written out every conversion and we declare the variables, so every value may pass for a number.
 */
function rootScope(): unknown {
  const isFunction = (node: ts.Node): boolean =>
    ts.isFunctionDeclaration(node) || (ts.isCallExpression(node.parent) && node.parent.expression === node);
  return {
    typeHelper: {
      getCType: (node: ts.Node) => (isFunction(node) ? FUNCTION_TYPE : NumberVarType),
      getTypeString: () => NumberVarType,
      getDeclaration: () => null,
    },
    memoryManager: { getGCVariablesForScope: () => [], getDestructorsForScope: () => [] },
    functions: [],
    functionPrototypes: [],
    variables: [],
    headerFlags: {},
  };
}

/** ts2c drops the braces round a single statement, which would let an inner `if` capture an outer `else`. */
function needsBraces(scope: Scope, node: ts.Node): boolean {
  if (!(scope instanceof CBlock) || !ts.isStatement(node) || scope.statements.length > 0) return false;
  if (ts.isIfStatement(node.parent) && node.parent.elseStatement === node) return false;
  return !(ts.isExpressionStatement(node) || ts.isReturnStatement(node) || ts.isBreakOrContinueStatement(node));
}

/** The others it would cut to 16 bits, or turn into statements. */
const LEFT_TO_TS2C = /^([-+*]|[<>]=?)$/;

/** The C for the nodes that ts2c cannot write as we need them. Undefined leaves a node to it. */
function correct(node: ts.Node, write: (inner: ts.Node) => string): string | undefined {
  if (ts.isIdentifier(node)) return node.text.startsWith('$') ? `PIECE${node.text.slice(1)}_` : node.text;
  if (ts.isPropertyAccessExpression(node)) return `${write(node.expression)}->${node.name.text}`;
  if (ts.isExpressionStatement(node)) return `${write(node.expression)};\n`;
  if (ts.isReturnStatement(node) && !node.expression) return 'return;\n';
  if (ts.isPrefixUnaryExpression(node)) return `${ts.tokenToString(node.operator)}${write(node.operand)}`;
  if (!ts.isBinaryExpression(node)) return undefined;
  const operator = node.operatorToken.getText().replace(/^([=!]=)=$/, '$1');
  return LEFT_TO_TS2C.test(operator)
    ? undefined
    : `${write(node.left)}${operator === ',' ? '' : ' '}${operator} ${write(node.right)}`;
}

/** A line of C, with the line of the source that it starts a statement of. */
export interface Line {
  readonly text: string;
  readonly line?: number;
}

/**
 * The lines between a function's braces. In `plain`, the name `$n` stands for the C of `pieces[n]`, and a comment
 * before a statement holds its line.
 */
export function writeBody(plain: string, pieces: readonly string[]): Line[] {
  const [declaration] = ts.createSourceFile(
    'plain.js',
    `function body() {\n${plain}\n}`,
    ts.ScriptTarget.ES2022,
    true,
  ).statements;
  const original = factory.createForNode;
  factory.createForNode = (scope, node) => {
    if (needsBraces(scope, node)) scope.statements.push('');
    const isLoop = ts.isIterationStatement(node, false) || ts.isSwitchStatement(node);
    const written = isLoop
      ? `${factory.templateToString(original(scope, node)).trimEnd()}\n`
      : (correct(node, (inner) => factory.templateToString(factory.createForNode(scope, inner))) ??
        original(scope, node));
    const [, line] =
      (ts.isStatement(node) && /\/\*(\d+)\*\/$/.exec(node.getFullText().slice(0, node.getLeadingTriviaWidth()))) || [];
    return line ? `LINE${line}_${factory.templateToString(written)}` : written;
  };
  try {
    const text = new CFunction(rootScope(), declaration)
      .resolve()
      .replace('{destructors}', '')
      .replace(/else\n\s+(LINE\d+_if \()/g, 'else $1');
    if (/\/\* (unsupported|not supported)/i.test(text)) throw new Error('ts2c gave up on a lowered function');
    const body = text
      .slice(text.indexOf('{') + 1, text.lastIndexOf('}'))
      .replace(/(?<=\b|LINE\d+_)PIECE(\d+)_/g, (_, n: string) => pieces[+n]);
    return body
      .split('\n')
      .filter((line) => line.trim() !== '')
      .map((line) => ({
        text: line.replace(/LINE\d+_/g, '').trimEnd(),
        line: Number(/LINE(\d+)_/.exec(line)?.[1]) || undefined,
      }));
  } finally {
    factory.createForNode = original;
  }
}
