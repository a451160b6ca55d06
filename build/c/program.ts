// Loads and type-checks the source, and answers questions about its declarations.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { place, SubsetError } from './diagnostics.ts';

const ASSET_TYPES = fileURLToPath(new URL('../../src/core/assets.d.ts', import.meta.url));

/** No DOM and no Node types: the core cannot mention a platform. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2022.d.ts'],
  types: [],
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  noUnusedLocals: true,
  noImplicitReturns: true,
  noFallthroughCasesInSwitch: true,
  skipLibCheck: true,
};

const libraries = new Map<string, ts.SourceFile | undefined>();

export function loadProgram(entry: string): ts.Program {
  const host = ts.createCompilerHost(OPTIONS, true);
  const read = host.getSourceFile;
  host.getSourceFile = (name, version) => {
    if (!name.endsWith('.d.ts')) return read(name, version);
    if (!libraries.has(name)) libraries.set(name, read(name, version));
    return libraries.get(name);
  };
  const program = ts.createProgram([entry, ASSET_TYPES], OPTIONS, host);
  const problems = ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    const text = ts.flattenDiagnosticMessageText(messageText, '\n');
    return file ? `${place(file, start ?? 0)}: ${text}` : text;
  });
  if (problems.length > 0) throw new SubsetError(problems.join('\n'));
  return program;
}

export function modulesOf(program: ts.Program): ts.SourceFile[] {
  return program.getSourceFiles().filter((file) => !file.isDeclarationFile);
}

export type TopLevel = (ts.FunctionDeclaration | ts.VariableDeclaration) & { name: ts.Identifier };

export function isTopLevel(node: ts.Node): node is TopLevel {
  if (node.getSourceFile().isDeclarationFile) return false;
  if (ts.isFunctionDeclaration(node)) return node.name !== undefined && ts.isSourceFile(node.parent);
  return ts.isVariableDeclaration(node) && ts.isIdentifier(node.name) && ts.isSourceFile(node.parent.parent.parent);
}

export function topLevelOf(file: ts.SourceFile): TopLevel[] {
  return file.statements
    .flatMap((node): readonly ts.Node[] => (ts.isVariableStatement(node) ? node.declarationList.declarations : [node]))
    .filter(isTopLevel);
}

export function isConst(declaration: ts.Declaration): boolean {
  return ts.isFunctionDeclaration(declaration) || (ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const) !== 0;
}

export function isReadonly(declaration: ts.Declaration | undefined): boolean {
  return declaration !== undefined && (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Readonly) !== 0;
}

/** Follows imports to the declaration that a name stands for. */
export function declarationOf(checker: ts.TypeChecker, name: ts.Node | ts.Symbol): ts.Declaration | undefined {
  const symbol = 'kind' in name ? checker.getSymbolAtLocation(name) : name;
  if (!symbol) return undefined;
  return (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).valueDeclaration;
}

export function withoutParentheses(node: ts.Expression): ts.Expression {
  return ts.isParenthesizedExpression(node) ? withoutParentheses(node.expression) : node;
}

/** The node that uses an expression's value, looking through parentheses. */
export function userOf(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node.parent) ? userOf(node.parent) : node.parent;
}

export function isAssignment(
  node: ts.Node,
): node is ts.BinaryExpression & { operatorToken: ts.AssignmentOperatorToken } {
  if (!ts.isBinaryExpression(node)) return false;
  return (
    node.operatorToken.kind >= ts.SyntaxKind.FirstAssignment && node.operatorToken.kind <= ts.SyntaxKind.LastAssignment
  );
}

/** What `node` assigns to, increments or decrements, if it does. */
export function targetOf(node: ts.Node): ts.Expression | undefined {
  if (isAssignment(node)) return withoutParentheses(node.left);
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return undefined;
  const counts = node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken;
  return counts ? withoutParentheses(node.operand) : undefined;
}

export function contains(node: ts.Node, test: (node: ts.Node) => boolean): boolean {
  return test(node) || ts.forEachChild(node, (child) => contains(child, test) || undefined) === true;
}
