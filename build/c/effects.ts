// JavaScript evaluates operands and arguments from left to right; C picks any order. This finds where that shows.
import ts from 'typescript';
import { contains, declarationOf, isTopLevel, targetOf } from './program.ts';
import type { CoreFunction, Unit } from './unit.ts';

const PURE_BUILTIN = /^(Math\.|charCodeAt$)/;

export class Effects {
  private readonly writers = new Map<CoreFunction, boolean>();

  constructor(private readonly unit: Unit) {}

  private local(node: ts.Node): ts.Declaration | undefined {
    const declaration = ts.isIdentifier(node) ? declarationOf(this.unit.checker, node) : undefined;
    if (!declaration || isTopLevel(declaration)) return undefined;
    return ts.isParameter(declaration) || ts.isVariableDeclaration(declaration) ? declaration : undefined;
  }

  /** Whether it may change anything but locals. A call through a pointer, or a recursive one, is assumed to. */
  private writesShared(root: ts.Node): boolean {
    return contains(root, (node) => {
      const target = targetOf(node);
      if (target) return !this.local(target);
      if (!ts.isCallExpression(node)) return ts.isTaggedTemplateExpression(node);
      const builtin = this.unit.builtinName(node);
      if (builtin) return !PURE_BUILTIN.test(builtin);
      const callee = this.unit.callee(node);
      if (!callee?.body) return true;
      if (!this.writers.has(callee)) {
        this.writers.set(callee, true);
        this.writers.set(callee, this.writesShared(callee.body));
      }
      return this.writers.get(callee) === true;
    });
  }

  readsShared(node: ts.Node): boolean {
    if (ts.isTypeNode(node) || (ts.isExpression(node) && this.unit.known(node))) return false;
    if (ts.isIdentifier(node)) return !this.local(node);
    if (ts.isCallExpression(node) || ts.isTaggedTemplateExpression(node)) return true;
    if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) return true;
    return ts.forEachChild(node, (child) => this.readsShared(child) || undefined) === true;
  }

  /** Whether evaluating `writer` may change what `reader` gives or does. */
  disturbs(writer: ts.Node, reader: ts.Node): boolean {
    if (this.writesShared(writer) && this.readsShared(reader)) return true;
    return contains(writer, (node) => {
      const target = targetOf(node);
      const changed = target && this.local(target);
      return changed !== undefined && contains(reader, (other) => this.local(other) === changed);
    });
  }

  /** The operands that must be evaluated first, in this order, for C to agree with JavaScript. */
  mustComeFirst(operands: readonly ts.Expression[]): ts.Expression[] {
    return operands.filter((operand, i) =>
      operands.slice(i + 1).some((later) => this.disturbs(operand, later) || this.disturbs(later, operand)),
    );
  }

  hasAny(node: ts.Node): boolean {
    return contains(
      node,
      (inner) => ts.isCallExpression(inner) || ts.isTaggedTemplateExpression(inner) || !!targetOf(inner),
    );
  }
}
