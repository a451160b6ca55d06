// Prints a lowered function as the plain subset: numbers, assignments, calls and structured statements. That is what
// ts2c is given. A piece of C that has no such form goes in as a numbered name, and is put back afterwards.
import type ts from 'typescript';
import { isInert, NO_STEP, type Expr, type Fn, type Statement, type Variable } from '../ir.ts';
import { conventionOf } from '../lower/function-values.ts';
import {
  isWidened,
  required,
  root,
  STRING,
  VOID,
  type ArrayType,
  type FunctionType,
  type RecordType,
} from '../types.ts';
import type { DataWriter } from './data.ts';
import type { Layout } from './layout.ts';
import { Names } from './names.ts';

export interface Output {
  readonly layout: Layout;
  readonly data: DataWriter;
  readonly useFunction: (fn: Fn) => string;
  readonly comparesText: boolean;
}

const STOPPING =
  /^(CHAR_AT|js_(checked_\w+|wide_\w+|narrow|unreachable|floor|ceil|trunc|remainder)|\w+Array_(set|pack|unpack))$/;

export const lineOf = (node: ts.Node): number =>
  node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;

export class PlainFunction {
  readonly names = new Names('local');
  readonly pieces: string[] = [];
  /** The locals that are mentioned, and those that are read. */
  readonly mentioned = new Set<Variable>();
  readonly read = new Set<Variable>();

  /** In the function's file: that of the code being printed. */
  private line: number;

  constructor(
    private readonly output: Output,
    private readonly at: ts.Node,
  ) {
    this.line = lineOf(at);
  }

  private within<Result>(at: ts.Node | undefined, print: () => Result): Result {
    const outer = this.line;
    if (at?.getSourceFile() === this.at.getSourceFile()) this.line = lineOf(at);
    const result = print();
    this.line = outer;
    return result;
  }

  /** The last argument of whatever may stop. */
  private here(): string {
    return this.piece(`HERE(${this.line})`);
  }

  /** ts2c.ts turns the comment into a `#line`. */
  private marked(statement: string): string {
    return `/*${this.line}*/${statement}`;
  }

  private piece(text: string): string {
    return `$${this.pieces.push(text) - 1}`;
  }

  nameOf(variable: Variable): string {
    if (!variable.owner) return this.piece(this.output.data.variable(variable));
    this.mentioned.add(variable);
    return this.names.of(variable, variable.name);
  }

  private call(callee: string, ...operands: (Expr | string)[]): string {
    return `${callee}(${operands.map((operand) => (typeof operand === 'string' ? operand : this.value(operand))).join(', ')})`;
  }

  /** With parentheses, unless it needs none in any place. */
  private operand(expr: Expr): string {
    const text = this.value(expr);
    return expr.kind === 'conditional' || (expr.kind === 'operator' && !text.startsWith('js_same_text('))
      ? `(${text})`
      : text;
  }

  private member(expr: Expr & { kind: 'field' }): string {
    const [object] = expr.operands;
    return `${this.operand(object)}.${this.output.layout.fieldName(object.type as RecordType, expr.field)}`;
  }

  private isInside(expr: Expr): expr is Expr & { kind: 'field' } {
    return expr.kind === 'field' && this.output.layout.isInside(expr.field);
  }

  private operator({ operator, operands }: Expr & { kind: 'operator' }): string {
    const [left, right] = operands;
    if (!right) return `${operator}${this.operand(left)}`;
    if (this.output.comparesText && required(left.type) === STRING)
      return `${operator === '!==' ? '!' : ''}${this.call('js_same_text', left, right)}`;
    return `${this.operand(left)} ${operator} ${this.operand(right)}`;
  }

  private invoke({ operands, hasSelf }: Expr & { kind: 'invoke' }): string {
    const { layout } = this.output;
    const [callee, ...rest] = operands;
    const { hasFrame, self } = conventionOf(callee.type as FunctionType);
    const { parameters, result } = root(callee.type as FunctionType).signature();
    const types = [
      ...(hasFrame ? ['void *'] : []),
      ...[...(self ? [self] : []), ...parameters].map((type) => layout.of(type)),
    ];
    const pointer = this.operand(callee);
    const given = [
      ...(hasFrame ? [`${pointer}.frame`] : []),
      ...(self ? [hasSelf ? rest[0] : 'NULL'] : []),
      ...rest.slice(hasSelf ? 1 : 0),
    ];
    const type = this.piece(`${layout.of(result)} (*)(${types.join(', ') || 'void'})`);
    return this.call('CALL', type, hasFrame ? `${pointer}.code` : pointer, ...given);
  }

  private helper({ name, operands }: Expr & { kind: 'helper' }): string {
    const [first] = operands;
    if (name === 'LENGTH' && first.type === STRING) return `${this.operand(first)}.length`;
    if (STOPPING.test(name)) return this.call(name, ...operands, this.here());
    return this.call(name === 'ABSENCE' ? `ABSENCE_${this.formOf(first)}` : name, ...operands);
  }

  private formOf({ type }: Expr): string {
    return isWidened(type) ? 'NUMBER' : required(type).kind === 'array' ? 'ARRAY' : 'POINTER';
  }

  private assignment([target, value]: readonly Expr[]): string {
    const place = target.kind === 'variable' ? this.nameOf(target.variable) : this.value(target);
    const storage = target.kind === 'element' ? (target.operands[0].type as ArrayType).typed?.storage : undefined;
    // A typed array keeps the low bits. C does too, but warns when it can see that some are lost.
    return `${place} = ${storage && storage !== 'int32_t' ? this.call('CAST', storage, value) : this.value(value)}`;
  }

  private element(expr: Expr): string {
    const [array, index] = expr.operands;
    const isNested = array.kind === 'field' && this.output.layout.isNested(array.field);
    const place = expr.isInside ? 'PROVED' : this.here();
    if (array.kind !== 'field' || !(isNested || this.isInside(array))) return this.call('AT', array, index, place);
    return this.call(isNested ? 'NESTED' : 'INSIDE', this.member(array), index, place);
  }

  private present(expr: Expr): string {
    const [value] = expr.operands;
    const checked = this.call(`PRESENT_${this.formOf(value)}`, value, this.here());
    return this.formOf(value) === 'POINTER'
      ? this.call('CAST', this.piece(this.output.layout.of(expr.type)), checked)
      : checked;
  }

  private value(expr: Expr): string {
    return this.within(expr.operands.length > 0 ? expr.at : undefined, () => this.unlocated(expr));
  }

  private unlocated(expr: Expr): string {
    const { layout, data, useFunction } = this.output;
    const [first, second, third] = expr.operands;
    switch (expr.kind) {
      case 'constant':
        return this.piece(data.constant(expr.value, expr.type, expr.name));
      case 'function':
        return first
          ? this.call('CALLBACK', this.piece(data.code(expr.fn, expr.type as FunctionType)), first)
          : this.piece(data.functionValue(expr.fn, expr.type as FunctionType));
      case 'variable':
        this.read.add(expr.variable);
        return this.nameOf(expr.variable);
      case 'field':
        if (layout.isNested(expr.field)) return this.call('ADDRESS', this.member(expr));
        return layout.isInside(expr.field)
          ? this.call('VIEW', layout.of(expr.type), this.member(expr))
          : this.member(expr);
      case 'element':
        return this.element(expr);
      case 'assign':
        return this.assignment(expr.operands);
      case 'convert':
        if (expr.type.kind !== 'optional') return this.present(expr);
        return isWidened(expr.type) ? this.call('CAST', 'Maybe', first) : this.operand(first);
      case 'operator':
        return this.operator(expr);
      case 'conditional':
        if (expr.type === VOID)
          return `${this.operand(first)} ? ${this.call('DISCARD', this.step(second))} : ${this.call('DISCARD', this.step(third))}`;
        return `${this.operand(first)} ? ${this.operand(second)} : ${this.operand(third)}`;
      case 'sequence':
        if (expr.operands.length === 0) return 'NOTHING';
        return `(${expr.operands.map((operand, i) => (i < expr.operands.length - 1 || expr.type === VOID ? this.step(operand) : this.value(operand))).join(', ')})`;
      case 'call':
        return this.call(this.piece(useFunction(expr.fn)), ...expr.operands);
      case 'invoke':
        return this.invoke(expr);
      case 'helper':
        return this.helper(expr);
    }
  }

  /** For what it does. C warns of a value that is not used. */
  private step(expr: Expr): string {
    return expr.type === VOID || expr.kind === 'call' || expr.kind === 'invoke'
      ? this.value(expr)
      : this.call('DISCARD', expr);
  }

  /** Moves the first steps of an expression out into statements, and gives the rest. */
  private hoist(expr: Expr, lines: string[]): Expr {
    if (expr.kind !== 'sequence' || expr.operands.length === 0) return expr;
    for (const step of expr.operands.slice(0, -1)) this.within(expr.at, () => this.perform(step, lines));
    const last = this.hoist(expr.operands[expr.operands.length - 1], lines);
    return last.at || last.operands.length === 0 ? last : { ...last, at: expr.at };
  }

  private perform(whole: Expr, lines: string[]): void {
    const expr = this.hoist(whole, lines);
    const [first, second, third] = expr.operands;
    if (expr.kind === 'conditional' && expr.type === VOID) {
      const blocks = [second, third].map((branch): Statement[] =>
        branch === NO_STEP ? [] : [{ kind: 'do', operands: [branch], blocks: [] }],
      );
      this.statement({ kind: 'if', operands: [first], blocks }, lines);
    } else if (expr.kind === 'assign' && first.kind === 'variable')
      lines.push(this.marked(`${this.assignment([first, this.hoist(second, lines)])};`));
    else if (expr !== NO_STEP && !isInert(expr)) lines.push(this.marked(`${this.step(expr)};`));
  }

  private statement({ kind, operands, blocks }: Statement, lines: string[]): void {
    const [first, second] = operands;
    if (kind === 'do') this.perform(first, lines);
    else if (kind === 'if') {
      const test = this.value(this.hoist(first, lines));
      const [yes, no] = blocks.map((block) => this.lines(block));
      const otherwise = no.length === 1 && /^\/\*\d+\*\/if \(/.test(no[0]) ? no[0] : braced(no);
      lines.push(this.marked(`if (${test}) ${braced(yes)}${no.length > 0 ? ` else ${otherwise}` : ''}`));
    } else if (kind === 'while') {
      const start =
        second !== NO_STEP && /^\/\*\d+\*\/\w+ = [^;{]*;$/.test(lines.at(-1) ?? '')
          ? lines.pop()
          : `${this.piece('')};`;
      const head =
        second === NO_STEP
          ? `while (${this.value(first)})`
          : `for (${start} ${this.value(first)}; ${this.step(second)})`;
      lines.push(this.marked(`${head} ${braced(this.lines(blocks[0]))}`));
    } else if (kind === 'repeat')
      lines.push(this.marked(`do ${braced(this.lines(blocks[0]))} while (${this.value(first)});`));
    else if (kind === 'switch') {
      const subject = this.value(this.hoist(first, lines));
      const clauses = blocks.map(
        (block, i) =>
          `${operands[i + 1] === NO_STEP ? 'default' : `case ${this.value(operands[i + 1])}`}: ${this.lines(block).join('\n')}`,
      );
      lines.push(
        this.marked(
          clauses.length > 0 ? `switch (${subject}) {${clauses.join('\n')} NOTHING;}` : `DISCARD(${subject});`,
        ),
      );
    } else if (first) {
      const result = this.value(this.hoist(first, lines));
      lines.push(this.marked(`return ${result};`));
    } else lines.push(this.marked(`${kind};`));
  }

  lines(block: readonly Statement[]): string[] {
    const lines: string[] = [];
    for (const statement of block) this.within(statement.at, () => this.statement(statement, lines));
    return lines;
  }
}

function braced(lines: readonly string[]): string {
  return `{\n${lines.join('\n') || 'NOTHING;'}\n}`;
}
