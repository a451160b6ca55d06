// The whole program on its way to C: what is reachable, what it is called, and what is known at build time.
import ts from 'typescript';
import { Data } from './data.ts';
import { evaluate, type Values } from './evaluate.ts';
import { modulePrefixes, Names } from './names.ts';
import type { TopLevel } from './program.ts';
import { declarationOf, isConst, isReadonly, isTopLevel, modulesOf, withoutParentheses } from './program.ts';
import { Types, type CType, type RecordType } from './types.ts';

export type CoreFunction = ts.FunctionDeclaration & { name: ts.Identifier };

export interface Known {
  readonly value: unknown;
  readonly name: string;
}

export class Unit {
  readonly checker: ts.TypeChecker;
  readonly names = new Names();
  readonly types: Types;
  readonly data: Data;
  readonly reachable = new Set<CoreFunction>();
  /** The calls of `pack` and `unpack`, by the type of their record. */
  readonly packed = new Map<RecordType, Set<string>>();
  private readonly values: Values;
  private readonly holders = new Map<unknown, TopLevel>();
  private readonly prefixes: Map<ts.SourceFile, string>;
  private readonly variables = new Set<TopLevel>();

  constructor(program: ts.Program) {
    this.checker = program.getTypeChecker();
    this.prefixes = modulePrefixes(modulesOf(program));
    this.values = evaluate(program);
    for (const [declaration, value] of this.values) {
      if (Object(value) === value && isConst(declaration) && !this.holders.has(value))
        this.holders.set(value, declaration);
    }
    this.types = new Types(this.checker, this.names);
    this.data = new Data(
      this.names,
      (value) => {
        const holder = this.holders.get(value);
        return holder && this.nameOf(holder);
      },
      (value) => {
        const holder = this.functionOf(value);
        return holder && { name: this.useFunction(holder), type: this.types.of(holder) };
      },
    );
  }

  nameOf(declaration: TopLevel): string {
    return this.names.of(declaration, this.wantedName(declaration));
  }

  private wantedName(declaration: TopLevel): string {
    return `${this.prefixes.get(declaration.getSourceFile())}_${declaration.name.text}`;
  }

  functionOf(value: unknown): CoreFunction | undefined {
    const holder = this.holders.get(value);
    return holder && ts.isFunctionDeclaration(holder) ? holder : undefined;
  }

  useFunction(declaration: CoreFunction): string {
    this.reachable.add(declaration);
    return this.nameOf(declaration);
  }

  useVariable(declaration: TopLevel): string {
    const name = this.nameOf(declaration);
    if (!this.variables.has(declaration)) {
      this.variables.add(declaration);
      this.data.variable(this.values.get(declaration), this.types.of(declaration), { name, node: declaration });
    }
    return name;
  }

  /** The value of a literal, an enum member, a top-level constant, or a chain of `readonly` fields from one. */
  known(expression: ts.Expression): Known | undefined {
    const node = withoutParentheses(expression);
    if (ts.isNumericLiteral(node)) return { value: Number(node.text), name: node.text };
    if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken) {
      const inner = this.known(node.operand);
      return inner && { value: -Number(inner.value), name: `minus_${inner.name}` };
    }
    if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return undefined;
    const declaration = declarationOf(this.checker, node);
    if (!declaration) return undefined;
    if (ts.isEnumMember(declaration)) {
      const name = `${declaration.parent.name.text}_${declaration.name.getText()}`;
      return { value: this.checker.getConstantValue(declaration), name };
    }
    if (isTopLevel(declaration)) {
      return isConst(declaration)
        ? { value: this.values.get(declaration), name: this.wantedName(declaration) }
        : undefined;
    }
    if (!ts.isPropertyAccessExpression(node) || !isReadonly(declaration)) return undefined;
    const owner = declaration.getSourceFile().isDeclarationFile ? undefined : this.known(node.expression);
    if (!owner?.value) return undefined;
    return { value: (owner.value as Record<string, unknown>)[node.name.text], name: `${owner.name}_${node.name.text}` };
  }

  /** The declaration that a call is sure to reach. */
  callee(call: ts.CallExpression): CoreFunction | undefined {
    const declaration = declarationOf(this.checker, call.expression);
    if (declaration && isTopLevel(declaration) && ts.isFunctionDeclaration(declaration)) return declaration;
    return this.functionOf(this.known(call.expression)?.value);
  }

  /** `Math.min`, `charCodeAt`, `fill` and their like: a method that the standard library declares. */
  builtinName(call: ts.CallExpression): string | undefined {
    const callee = call.expression;
    if (!declarationOf(this.checker, callee)?.getSourceFile().isDeclarationFile) return undefined;
    if (!ts.isPropertyAccessExpression(callee)) return callee.getText();
    return callee.expression.getText() === 'Math' ? `Math.${callee.name.text}` : callee.name.text;
  }

  intrinsicName(call: ts.CallExpression): string | undefined {
    const callee = this.callee(call);
    return callee?.getSourceFile().fileName.endsWith('/machine/intrinsics.ts') ? callee.name.text : undefined;
  }

  typeOf(node: ts.Node): CType {
    return this.types.of(node);
  }
}
