// Reads the body of one copy of a function into the tree.
import ts from 'typescript';
import { perform, REFUSED, statement, constant, type Expr, type Fn, type Statement, type Variable } from '../ir.ts';
import { bindParameters } from '../lower/destructuring.ts';
import { lenientElement } from '../lower/optional-chains.ts';
import { readCondition } from '../lower/truthiness.ts';
import type { CType } from '../types.ts';
import { readEffect, readExpression } from './expressions.ts';
import { convert } from './flow.ts';
import { bare } from './program.ts';
import type { Reader } from './reader.ts';
import { checkScopes } from './scopes.ts';
import { readReturn, readStatement } from './statements.ts';
import type { TypeScope } from './type-scope.ts';
import type { Source, Unit } from './unit.ts';

/** A stop names the line of the innermost expression that has one. */
function located(expr: Expr | undefined, at: ts.Node): Expr {
  return !expr || expr.at || expr.operands.length === 0 ? (expr ?? REFUSED) : { ...expr, at };
}

class FunctionReader implements Reader {
  readonly locals = new Map<ts.Node, Variable>();
  readonly inner = new Map<ts.Node, Source>();
  private readonly seen = new Set<ts.Node>();

  constructor(
    readonly unit: Unit,
    readonly fn: Fn,
    readonly source: Source,
    readonly types: TypeScope,
  ) {}

  /** What lies within refused code may have faults of its own. */
  private attempt<Result>(node: ts.Node, work: () => Result): Result | undefined {
    this.seen.add(node);
    const result = this.unit.diagnostics.attempt(node, work);
    if (result === undefined) this.lookWithin(node);
    return result;
  }

  private lookWithin(node: ts.Node): void {
    node.forEachChild((child) => {
      if (this.seen.has(child) || ts.isTypeNode(child) || ts.isFunctionLike(child) || ts.isClassLike(child)) return;
      const isOperand = ts.isCallExpression(node)
        ? child !== node.expression
        : ts.isBinaryExpression(node) || ts.isVariableDeclaration(node);
      if (ts.isStatement(child)) this.statements(child);
      else if (isOperand && ts.isExpression(child) && !ts.isIdentifier(child) && !ts.isArrayLiteralExpression(child))
        this.value(child);
      else this.lookWithin(child);
    });
  }

  value(node: ts.Expression, type?: CType): Expr {
    const work = (): Expr => {
      const inner = bare(node);
      this.seen.add(inner);
      if (type?.kind === 'optional' && ts.isElementAccessExpression(inner))
        return convert(this.lenient(inner), type, node);
      const value = readExpression(this, inner, type);
      return type ? convert(value, type, node) : value;
    };
    return located(this.attempt(bare(node), work), node);
  }

  lenient(node: ts.Expression): Expr {
    return lenientElement(this.fn, this.value(node), node);
  }

  condition(node: ts.Expression): Expr {
    return this.attempt(bare(node), () => readCondition(this, bare(node))) ?? REFUSED;
  }

  effect(node: ts.Expression): Expr {
    return located(
      this.attempt(bare(node), () => readEffect(this, bare(node))),
      node,
    );
  }

  statements(node: ts.Statement): Statement[] {
    return (this.attempt(node, () => readStatement(this, node)) ?? []).map((inner) => ({ at: node, ...inner }));
  }
}

export function readFunction(unit: Unit, fn: Fn, source: Source, types: TypeScope): void {
  const reader = new FunctionReader(unit, fn, source, types);
  if (!source.parent) checkScopes(unit.checker, source.node, unit.diagnostics);
  const body = source.node.body as ts.ConciseBody;
  const prologue = unit.diagnostics.attempt(source.node, () => bindParameters(reader)) ?? [];
  fn.body = [
    ...prologue.map(perform),
    ...(ts.isBlock(body) ? reader.statements(body) : readReturn(reader, body).map((inner) => ({ ...inner, at: body }))),
  ];
  if (fn.result.kind === 'optional' && fn.body.at(-1)?.kind !== 'return')
    fn.body.push(statement('return', [constant(undefined, fn.result)]));
}
