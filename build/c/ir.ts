// The typed tree that lies between TypeScript and C. check/ builds it, lower/ makes it plainer, and emit/ writes it.
import type ts from 'typescript';
import {
  BOOLEAN,
  BROKEN,
  NUMBER,
  required,
  root,
  VOID,
  type ArrayType,
  type CType,
  type Field,
  type RecordType,
} from './types.ts';

export interface Variable {
  readonly name: string;
  readonly type: CType;
  /** The function that it belongs to. Without one it is static, and starts as `value`. */
  readonly owner?: Fn;
  value?: unknown;
  /** It is given a value where it is declared, and no other. */
  readonly fixed?: boolean;
  written?: boolean;
}

/** One copy of a function: for one set of types, and one set of captured data. */
export class Fn {
  readonly parameters: Variable[] = [];
  readonly locals: Variable[] = [];
  body: Statement[] = [];
  result: CType = VOID;
  /** Its `this`, which is passed first. */
  self?: Variable;
  /** The pointer to its parent's captured locals, which is passed before that; and the pointer to its own. */
  outer?: Variable;
  frame?: Variable;
  /** It is an array method's loop. */
  isLoop = false;
  /** It notes where the stack starts, or stops if that has been used up. */
  stack?: 'measures' | 'checks';
  /** It copies a record of this type, field by field. */
  copies?: { readonly type: RecordType; readonly sample: object };

  /** `parent` is the function whose locals it may capture. */
  constructor(
    readonly name: string,
    readonly at: ts.Node,
    readonly parent?: Fn,
  ) {}

  parameter(name: string, type: CType, fixed = true): Variable {
    const variable = { name, type, owner: this, fixed };
    this.parameters.push(variable);
    return variable;
  }

  local(name: string, type: CType, fixed = true): Variable {
    const variable = { name, type, owner: this, fixed };
    this.locals.push(variable);
    return variable;
  }

  /** Adds a step that evaluates `value`, and gives an expression for the result that can be used many times. */
  hold(value: Expr, steps: Expr[]): Expr {
    if (value.kind === 'constant' || (value.kind === 'variable' && value.variable.fixed)) return value;
    if (value.type === VOID) {
      steps.push(value);
      return { ...NO_STEP, operands: [], voided: value };
    }
    const held = read(this.local('tmp', value.type));
    steps.push(assign(held, value));
    return held;
  }
}

type Shape =
  /** A number, boolean, string, null or undefined; or an object or array that the top level made. */
  | { readonly kind: 'constant'; readonly value: unknown; readonly name?: string }
  /** A function as a value. Its operand, if it has one, is the frame that it captures. */
  | { readonly kind: 'function'; readonly fn: Fn }
  | { readonly kind: 'variable'; readonly variable: Variable }
  | { readonly kind: 'field'; readonly field: Field }
  | { readonly kind: 'element' | 'conditional' | 'sequence' | 'assign' }
  /** Into an optional type, or out of one with a check. */
  | { readonly kind: 'convert' }
  | { readonly kind: 'operator'; readonly operator: string }
  | { readonly kind: 'call'; readonly fn: Fn }
  /** A call of a value. Its operands are the function, the object that it is called on if `hasSelf`, and the arguments. */
  | { readonly kind: 'invoke'; readonly hasSelf: boolean }
  /** A function or macro of core-runtime.h. One that has no result changes an array. */
  | { readonly kind: 'helper'; readonly name: string };

/** Operands are evaluated from left to right. */
export type Expr = Shape & {
  readonly type: CType;
  readonly operands: readonly Expr[];
  readonly at?: ts.Node;
  /** What ranges/ has proved: of a number its bounds, and of an element that its index is inside the array. */
  range?: { readonly least: number; readonly most: number };
  isInside?: boolean;
  /** Of a step that does nothing: the `void` expression, already evaluated, whose result it stands for. */
  readonly voided?: Expr;
};

/**
 * `if` has a test and two blocks; `while` a test, a step and a block; `repeat` a test that comes after its block; and
 * `switch` a subject, and a label and a block for each clause. The default's label is NO_STEP.
 */
export interface Statement {
  readonly kind: 'do' | 'if' | 'while' | 'repeat' | 'switch' | 'break' | 'continue' | 'return';
  readonly operands: readonly Expr[];
  readonly blocks: readonly (readonly Statement[])[];
  readonly at?: ts.Node;
}

export function statement(
  kind: Statement['kind'],
  operands: readonly Expr[] = [],
  ...blocks: Statement[][]
): Statement {
  return { kind, operands, blocks };
}

export const perform = (expr: Expr): Statement => statement('do', [expr]);

export function constant(value: unknown, type: CType, name?: string, at?: ts.Node): Expr {
  return { kind: 'constant', type, operands: [], value, name, at };
}

export const number = (value: number): Expr => constant(value, NUMBER);
export const boolean = (value: boolean): Expr => constant(value, BOOLEAN);
export const NO_STEP: Expr = { kind: 'sequence', type: VOID, operands: [] };
export const REFUSED = constant(0, BROKEN);

export function read(variable: Variable): Expr {
  return { kind: 'variable', type: variable.type, operands: [], variable };
}

export function field(object: Expr, of: Field, type = of.type): Expr {
  return { kind: 'field', type, operands: [object], field: of };
}

export function element(array: Expr, index: Expr): Expr {
  return { kind: 'element', type: (required(array.type) as ArrayType).element, operands: [array, index] };
}

export function assign(target: Expr, value: Expr): Expr {
  if (target.kind === 'variable') target.variable.written = true;
  if (target.kind === 'field') root(target.field).written = true;
  return { kind: 'assign', type: VOID, operands: [target, value] };
}

export function operator(name: string, operands: readonly Expr[], at?: ts.Node): Expr {
  const type = /^(!|&&|\|\||[<>]=?|[=!]==)$/.test(name) ? BOOLEAN : NUMBER;
  return { kind: 'operator', type, operands, operator: name, at };
}

export function conditional(test: Expr, yes: Expr, no: Expr, type = yes.type): Expr {
  return { kind: 'conditional', type, operands: [test, yes, no] };
}

export function sequence(steps: readonly Expr[], last: Expr): Expr {
  return steps.length === 0 ? last : { kind: 'sequence', type: last.type, operands: [...steps, last] };
}

export function call(fn: Fn, operands: readonly Expr[]): Expr {
  return { kind: 'call', type: fn.result, operands, fn };
}

export function helper(name: string, type: CType, ...operands: Expr[]): Expr {
  return { kind: 'helper', type, operands, name };
}

export const lengthOf = (array: Expr): Expr => helper('LENGTH', NUMBER, array);

/** 0 for null, 1 for undefined, and more for any other value. */
export const absence = (value: Expr): Expr => helper('ABSENCE', NUMBER, value);

/** `for (index = from; index < to; index++)` */
export function countUp(index: Variable, from: Expr, to: Expr, body: Statement[]): Statement[] {
  const step = assign(read(index), operator('+', [read(index), number(1)]));
  return [perform(assign(read(index), from)), statement('while', [operator('<', [read(index), to]), step], body)];
}

export function isInt32(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

/** It can be left out, since it changes nothing and cannot fault. */
export function isInert(expr: Expr): boolean {
  return ['constant', 'function', 'variable', 'field'].includes(expr.kind) && expr.operands.every(isInert);
}

export function withOperands(expr: Expr, change: (operand: Expr) => Expr): Expr {
  return expr.operands.length === 0 ? expr : { ...expr, operands: expr.operands.map((operand) => change(operand)) };
}

export function someWithin(expr: Expr, test: (inner: Expr) => boolean): boolean {
  return test(expr) || expr.operands.some((operand) => someWithin(operand, test));
}

export function forEachStatement(block: readonly Statement[], visit: (inner: Statement) => void): void {
  for (const inner of block) {
    visit(inner);
    for (const nested of inner.blocks) forEachStatement(nested, visit);
  }
}

export function forEachExpr(fn: Fn, visit: (expr: Expr) => void): void {
  const walk = (expr: Expr): void => {
    visit(expr);
    expr.operands.forEach(walk);
  };
  forEachStatement(fn.body, ({ operands }) => operands.forEach(walk));
}

/** From the inside out. */
export function mapStatements(block: readonly Statement[], change: (inner: Statement) => Statement): Statement[] {
  return block.map((inner) =>
    change({ ...inner, blocks: inner.blocks.map((nested) => mapStatements(nested, change)) }),
  );
}

/** Replaces each whole expression of a function. */
export function rewrite(fn: Fn, change: (expr: Expr) => Expr): void {
  fn.body = mapStatements(fn.body, (inner) => ({
    ...inner,
    operands: inner.operands.map((operand) => change(operand)),
  }));
}
