// All that we know of the internals of ts2c 2.2.10. Its function emitter writes the bodies; a `Correct` callback
// may answer for any node in its place.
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

export interface Writer {
  /** The C for a node, corrections included. */
  write(node: ts.Node): string;
  /** The C for a node as ts2c writes it, with corrections only beneath it. */
  uncorrected(node: ts.Node): string;
  /** A loop's body, braced or indented. */
  body(statement: ts.Statement): string;
}

export type Correct = (node: ts.Node, writer: Writer) => string | undefined;

const FUNCTION_TYPE = { returnType: NumberVarType, parameterTypes: [], closureParams: [] };

/**
 * ts2c asks for types to choose between plain operators and its run-time conversions, and to declare variables.
 * The subset check has ruled out conversions and we declare the variables, so every value may pass for a number.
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

/** The lines between a function's braces. */
export function writeBody(declaration: ts.FunctionDeclaration, correct: Correct): string[] {
  const original = factory.createForNode;
  factory.createForNode = (scope, node) => {
    if (needsBraces(scope, node)) scope.statements.push('');
    const writer: Writer = {
      write: (inner) => factory.templateToString(factory.createForNode(scope, inner)),
      uncorrected: (inner) => factory.templateToString(original(scope, inner)),
      body: (statement) => new CBlock(scope, statement).resolve(),
    };
    if (ts.isBlock(node)) return `{\n${node.statements.map(writer.write).join('\n').replace(/^/gm, '    ')}\n}\n`;
    return correct(node, writer) ?? original(scope, node);
  };
  try {
    const text = new CFunction(rootScope(), declaration)
      .resolve()
      .replace('{destructors}', '')
      .replace(/else\n\s+if \(/g, 'else if (');
    if (/\/\* (unsupported|not supported)/i.test(text)) throw new Error(`ts2c gave up on a checked function:\n${text}`);
    const lines = text.slice(text.indexOf('{') + 1, text.lastIndexOf('}')).split('\n');
    return lines.map((line) => line.trimEnd()).filter((line) => line !== '');
  } finally {
    factory.createForNode = original;
  }
}
