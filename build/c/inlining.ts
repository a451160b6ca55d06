// Chooses the functions into which the C compiler should fold all that they call. Readable rules are made of many
// small functions, and a compiler left to itself keeps too many of them as calls.
import ts from 'typescript';
import { contains } from './program.ts';
import type { CoreFunction, Unit } from './unit.ts';

/** In nodes of syntax, with every call written out. Beyond this, more code costs more than the calls do. */
const LARGEST_FOLD = 4000;

export class Inlining {
  private readonly sizes = new Map<CoreFunction, number>();

  constructor(private readonly unit: Unit) {}

  /** Only a function with a loop is likely to be where the time goes. */
  shouldFold(declaration: CoreFunction): boolean {
    return (
      contains(declaration, (node) => ts.isIterationStatement(node, false)) && this.sizeOf(declaration) <= LARGEST_FOLD
    );
  }

  private sizeOf(declaration: CoreFunction): number {
    const known = this.sizes.get(declaration);
    if (known !== undefined) return known;
    // A function that is met again while it is being measured is recursive.
    this.sizes.set(declaration, Infinity);
    let size = 0;
    const measure = (node: ts.Node): void => {
      const callee = ts.isCallExpression(node) && !this.unit.intrinsicName(node) ? this.unit.callee(node) : undefined;
      size += 1 + (callee ? this.sizeOf(callee) : 0);
      ts.forEachChild(node, measure);
    };
    if (declaration.body) measure(declaration.body);
    this.sizes.set(declaration, size);
    return size;
  }
}
