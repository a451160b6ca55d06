// Adds calls to a module's text, so that running its top level also tells us, of each function that it makes, where it
// is written, what it has captured, and which types it was made for. No line moves.
import ts from 'typescript';
import { contains, isFunctionLiteral, isInLibrary } from './program.ts';

/** The object through which the added calls report. */
export const HOOKS = '__hooks';
/** Gives the value of any name, or expression, that is in scope where this stands. */
const SCOPE = '(__text) => eval(__text)';

/** A constant that is new for each run of a block, and so tells the closures that share its variables. */
export const runName = (block: ts.Node): string => `__run${block.pos}_${block.kind}`;
/** A constant that holds the call by which a generic function was entered. */
export const siteName = (fn: ts.Node): string => `__site${fn.pos}_${fn.kind}`;

function hasBody(node: ts.Node): boolean {
  return ts.isFunctionLike(node) && 'body' in node && node.body !== undefined;
}

const makesFunctions = (node: ts.Node): boolean => node.forEachChild((child) => contains(child, hasBody)) === true;

/** `number` gives a node the number by which the hooks are told of it. */
export function instrument(file: ts.SourceFile, checker: ts.TypeChecker, number: (node: ts.Node) => number): string {
  const insertions: [number, string][] = [];
  const insert = (at: number, text: string): number => insertions.push([at, text]);

  const isGeneric = (node: ts.CallExpression | ts.NewExpression): boolean => {
    const signature = checker.getResolvedSignature(node);
    return (
      !!signature && !isInLibrary(signature.declaration) && !!checker.getTypeArgumentsForResolvedSignature(signature)
    );
  };

  const members = (list: readonly ts.Node[]): string =>
    `[${list.filter((member) => hasBody(member) && !ts.isConstructorDeclaration(member)).map(number)}]`;

  const declared = (statements: readonly ts.Statement[]): string =>
    statements
      .filter((node): node is ts.FunctionDeclaration => ts.isFunctionDeclaration(node) && hasBody(node))
      .map((node) => (node.name ? `${HOOKS}.closure(${number(node)}, ${node.name.text}, ${SCOPE});` : ''))
      .join('');

  const prologue = (body: ts.Node): string => {
    const owner = body.parent;
    const site = ts.isFunctionLike(owner) && owner.typeParameters ? `const ${siteName(owner)} = ${HOOKS}.enter();` : '';
    return `${site}const ${runName(body)} = {};`;
  };

  /** What goes before a node and after it. */
  function wrapping(node: ts.Node): [string, string] | undefined {
    if (isFunctionLiteral(node)) return [`${HOOKS}.closure(${number(node)}, `, `, ${SCOPE})`];
    if (ts.isNewExpression(node) && isGeneric(node)) return [`${HOOKS}.made(${number(node)}, `, `, ${SCOPE})`];
    if (ts.isObjectLiteralExpression(node) && node.properties.some(hasBody))
      return [`${HOOKS}.members(${members(node.properties)}, `, `, ${SCOPE})`];
    return undefined;
  }

  function visit(node: ts.Node): void {
    const isShortBody = ts.isArrowFunction(node.parent) && node.parent.body === node && !ts.isBlock(node);
    const opened =
      isShortBody && contains(node, (inner) => hasBody(inner) || !!(node.parent as ts.ArrowFunction).typeParameters);
    const wrap = wrapping(node);
    if (opened) insert(node.getStart(), `{${prologue(node)} return (`);
    if (wrap) insert(node.getStart(), wrap[0]);
    if (ts.isBlock(node) || ts.isModuleBlock(node)) {
      const isGenericBody = ts.isFunctionLike(node.parent) && !!node.parent.typeParameters;
      if (isGenericBody || makesFunctions(node))
        insert(node.getStart() + 1, prologue(node) + declared(node.statements));
    }
    if (ts.isBlock(node) && (ts.isMethodDeclaration(node.parent) || ts.isAccessor(node.parent)))
      insert(node.getStart() + 1, `${HOOKS}.member_${number(node.parent)};`);
    // Before any other static code can move the methods about.
    if (ts.isClassLike(node))
      insert(
        node.members.pos,
        `static {${HOOKS}.class(${number(node)}, this); ${HOOKS}.members(${members(node.members)}, this, ${SCOPE});}`,
      );
    node.forEachChild(visit);
    if (ts.isCallExpression(node) && isGeneric(node)) {
      const comma = node.arguments.length === 0 || node.arguments.hasTrailingComma ? '' : ',';
      insert(node.end - 1, `${comma}...${HOOKS}.call(${number(node)}, ${SCOPE})`);
    }
    if (wrap) insert(node.end, wrap[1]);
    if (opened) insert(node.end, ');}');
  }

  file.statements
    .filter((node) => !(ts.getCombinedModifierFlags(node as ts.Node as ts.Declaration) & ts.ModifierFlags.Ambient))
    .forEach(visit);
  let text = '';
  let from = 0;
  for (const [at, addition] of insertions.sort((a, b) => a[0] - b[0])) {
    text += file.text.slice(from, at) + addition;
    from = at;
  }
  return `${text}${file.text.slice(from)}\n;${declared(file.statements)}${HOOKS}.module(${number(file)}, ${SCOPE});`;
}
