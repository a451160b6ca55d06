// In C every local exists, and is 0, from the start of its function. This finds where JavaScript would show the difference.
import ts from 'typescript';
import { refuse, type Diagnostics } from '../diagnostics.ts';
import { bare, contains, declarationOf, isFunctionLiteral, scopeOf } from './program.ts';

const Kind = ts.SyntaxKind;

/** The names within `scope`, by what they are declared as. */
function usesIn(checker: ts.TypeChecker, scope: ts.Node): Map<ts.Node, ts.Identifier[]> {
  const uses = new Map<ts.Node, ts.Identifier[]>();
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node)) return;
    const declaration = ts.isIdentifier(node) ? declarationOf(checker, node) : undefined;
    if (declaration && ts.getNameOfDeclaration(declaration) !== node)
      uses.set(declaration, [...(uses.get(declaration) ?? []), node as ts.Identifier]);
    node.forEachChild(visit);
  };
  visit(scope);
  return uses;
}

const isInside = (node: ts.Node, outer: ts.Node): boolean => !!ts.findAncestor(node, (found) => found === outer);
const functionOf = (node: ts.Node): ts.Node | undefined => ts.findAncestor(node.parent, ts.isFunctionLike);

/** Whether code asks if this value is there. */
function isTested(use: ts.Node): boolean {
  const { parent } = use;
  if (ts.isParenthesizedExpression(parent)) return isTested(parent);
  if (ts.isBinaryExpression(parent)) {
    const [name, other] = [parent.operatorToken.getText(), parent.left === use ? parent.right : parent.left];
    return /^(\?\?|\|\||&&)=?$/.test(name) || (/^[=!]==?$/.test(name) && /^(null|undefined)$/.test(other.getText()));
  }
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === Kind.ExclamationToken;
  if (ts.isOptionalChain(parent))
    return parent.expression === use && 'questionDotToken' in parent && !!parent.questionDotToken;
  if (ts.isConditionalExpression(parent) || ts.isForStatement(parent)) return parent.condition === use;
  return (
    (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) && parent.expression === use
  );
}

/** Whether a local must be able to hold undefined, whatever its type: it starts unset, or is an element that is tested. */
export function mayBeUndefined(checker: ts.TypeChecker, declaration: ts.Declaration): boolean {
  if (!ts.isVariableDeclaration(declaration) && !ts.isBindingElement(declaration)) return false;
  const isUsed = (test: (use: ts.Node) => boolean): boolean =>
    contains(
      scopeOf(declaration),
      (node) =>
        ts.isIdentifier(node) &&
        node.text === declaration.name.getText() &&
        test(node) &&
        declarationOf(checker, node) === declaration,
    );
  if (ts.isBindingElement(declaration))
    return ts.isArrayBindingPattern(declaration.parent) && !declaration.initializer && isUsed(isTested);
  if (declaration.initializer) return ts.isElementAccessExpression(bare(declaration.initializer)) && isUsed(isTested);
  // The type checker's word that it has been given a value rests on narrowings, which may be stale.
  return !ts.isForOfStatement(declaration.parent.parent);
}

/** Refuses any use of a local that could come before its declaration has run, within a function that the top level made. */
export function checkScopes(checker: ts.TypeChecker, outermost: ts.Node, diagnostics: Diagnostics): void {
  if (
    !outermost.forEachChild((child) => contains(child, (node) => ts.isFunctionLike(node) || ts.isSwitchStatement(node)))
  )
    return;
  const uses = usesIn(checker, outermost);

  /** The earliest place in `owner` at which a use can run. A function with a name can run only from where that is used. */
  function earliest(use: ts.Node, owner: ts.Node | undefined, seen: Set<ts.Node>): number {
    const inner = ts.findAncestor(use, (node) => ts.isFunctionLike(node) && functionOf(node) === owner);
    if (!inner) return use.pos;
    const holder = ts.findAncestor(inner.parent, (node) => !ts.isParenthesizedExpression(node)) as ts.Node;
    const named = ts.isFunctionDeclaration(inner) ? inner : ts.isVariableDeclaration(holder) ? holder : undefined;
    if (!named) return inner.pos;
    if (seen.has(named)) return Infinity;
    seen.add(named);
    return Math.min(...(uses.get(named) ?? []).map((next) => earliest(next, owner, seen)));
  }

  function check(declaration: ts.Declaration, use: ts.Identifier): void {
    const clause = ts.findAncestor(
      declaration,
      (node) => 'statements' in node || ts.isIterationStatement(node, false) || ts.isFunctionLike(node.parent),
    );
    if (clause && ts.isCaseOrDefaultClause(clause) && !isInside(use, clause)) refuse(use, 'otherCase', use.text);
    const owner = functionOf(declaration);
    if (functionOf(use) === owner) return;
    const scope = scopeOf(declaration);
    if (ts.isForStatement(scope) && isInside(use, scope.initializer as ts.Node)) refuse(use, 'loopHead');
    const isOwn =
      ts.isVariableDeclaration(declaration) &&
      declaration.initializer &&
      isFunctionLiteral(bare(declaration.initializer)) &&
      isInside(use, declaration);
    const ready = ts.isForOfStatement(scope) ? scope.expression.end : declaration.end;
    if (!isOwn && earliest(use, owner, new Set()) < ready) refuse(use, 'early', use.text);
  }

  for (const [declaration, names] of uses) {
    const isLocal =
      ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration) || ts.isParameter(declaration);
    if (isLocal && isInside(declaration, outermost))
      for (const use of names) diagnostics.attempt(use, () => check(declaration, use));
  }
}
