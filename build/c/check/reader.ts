// What the modules for each kind of syntax may ask of the function that is being read.
import type ts from 'typescript';
import type { Expr, Fn, Statement, Variable } from '../ir.ts';
import type { CType } from '../types.ts';
import type { TypeScope } from './type-scope.ts';
import type { Source, Unit } from './unit.ts';

export interface Reader {
  readonly unit: Unit;
  readonly fn: Fn;
  readonly source: Source;
  readonly types: TypeScope;
  /** Its variables, and the functions that are written inside it. */
  readonly locals: Map<ts.Node, Variable>;
  readonly inner: Map<ts.Node, Source>;
  /** These note a refusal and go on. An expression is read as `type`, or else as its own. */
  value(node: ts.Expression, type?: CType): Expr;
  /** As `value`, but an index outside its array gives undefined. */
  lenient(node: ts.Expression): Expr;
  condition(node: ts.Expression): Expr;
  /** For what it does, not for its value. */
  effect(node: ts.Expression): Expr;
  statements(node: ts.Statement): Statement[];
}
