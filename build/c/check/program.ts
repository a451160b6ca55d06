// Loads and type-checks the source, and answers questions about its declarations.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { place, SubsetError } from '../diagnostics.ts';

const ASSET_TYPES = fileURLToPath(new URL('../../../src/core/assets.d.ts', import.meta.url));

/** No DOM and no Node types: the core cannot mention a platform. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2023.d.ts'],
  types: [],
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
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

export type FunctionNode =
  ts.FunctionDeclaration | ts.FunctionExpression | ts.ArrowFunction | ts.MethodDeclaration | ts.AccessorDeclaration;

export function isFunctionLiteral(node: ts.Node): node is ts.ArrowFunction | ts.FunctionExpression {
  return ts.isArrowFunction(node) || ts.isFunctionExpression(node);
}

export function isInLibrary(declaration: ts.Node | undefined): boolean {
  return declaration?.getSourceFile().isDeclarationFile ?? false;
}

/** The function, block, loop or module within which a declaration's name is known. */
export function scopeOf(declaration: ts.Node): ts.Node {
  if (ts.isFunctionExpression(declaration)) return declaration;
  const isScope = (node: ts.Node): boolean =>
    ts.isFunctionLike(node) || ts.isIterationStatement(node, false) || 'statements' in node;
  const scope = ts.findAncestor(declaration.parent, isScope) ?? declaration.getSourceFile();
  return ts.isCaseOrDefaultClause(scope) ? scope.parent : scope;
}

/** Follows imports to the declaration that a name stands for; of overloads, the one with the body. */
export function declarationOf(checker: ts.TypeChecker, name: ts.Node | ts.Symbol): ts.Declaration | undefined {
  const found = 'kind' in name ? checker.getSymbolAtLocation(name) : name;
  const isShorthand = 'kind' in name && ts.isShorthandPropertyAssignment(name.parent) && name.parent.name === name;
  const symbol = isShorthand ? checker.getShorthandAssignmentValueSymbol(name.parent) : found;
  if (!symbol) return undefined;
  const { declarations, valueDeclaration } =
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return declarations?.find((node) => ts.isFunctionLike(node) && 'body' in node && node.body) ?? valueDeclaration;
}

/** Looks through what changes no value: parentheses, `satisfies` and `as const`. */
export function bare(node: ts.Expression): ts.Expression {
  const isInert = ts.isParenthesizedExpression(node) || ts.isSatisfiesExpression(node);
  return isInert || (ts.isAsExpression(node) && ts.isConstTypeReference(node.type)) ? bare(node.expression) : node;
}

export function isAssignment(node: ts.Node): node is ts.AssignmentExpression<ts.AssignmentOperatorToken> {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function isCounting(node: ts.Node): node is ts.PrefixUnaryExpression | ts.PostfixUnaryExpression {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return false;
  return node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken;
}

/** The variables and parameters that are given another value after their declaration. */
export function findReassigned(program: ts.Program): Set<ts.Declaration | undefined> {
  const found = new Set<ts.Declaration | undefined>();
  const note = (target: ts.Node): void => {
    if (ts.isIdentifier(target)) found.add(declarationOf(program.getTypeChecker(), target));
    else if (!ts.isPropertyAccessExpression(target) && !ts.isElementAccessExpression(target)) target.forEachChild(note);
  };
  const visit = (node: ts.Node): void => {
    if (isAssignment(node)) note(node.left);
    else if (isCounting(node)) note(node.operand);
    else if (
      (ts.isForOfStatement(node) || ts.isForInStatement(node)) &&
      !ts.isVariableDeclarationList(node.initializer)
    )
      note(node.initializer);
    node.forEachChild(visit);
  };
  modulesOf(program).forEach(visit);
  return found;
}

export function contains(node: ts.Node, test: (node: ts.Node) => boolean): boolean {
  return test(node) || ts.forEachChild(node, (child) => contains(child, test) || undefined) === true;
}
