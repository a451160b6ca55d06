// Chooses the functions into which the C compiler should fold all that they call. Readable rules are made of many
// small functions, and a compiler left to itself keeps too many of them as calls.
import ts from 'typescript';
import { forEachExpr, forEachStatement, type Fn } from '../ir.ts';

/** In nodes of the tree, with every call written out. Beyond this, more code costs more than the calls do. */
const LARGEST_FOLD = 4000;

/** A function whose comment says `@apart` does enough in one call to pay for it, so nothing that leads to it is folded. */
const isApart = (fn: Fn): boolean => ts.getJSDocTags(fn.at).some(({ tagName }) => tagName.text === 'apart');

export class Inlining {
  private readonly sizes = new Map<Fn, number>();

  /** Only a function with a loop is likely to be where the time goes. */
  shouldFold(fn: Fn): boolean {
    let loops = false;
    forEachStatement(fn.body, ({ kind }) => (loops ||= kind === 'while' || kind === 'repeat'));
    forEachExpr(fn, (expr) => (loops ||= expr.kind === 'call' && expr.fn.isLoop));
    return loops && this.sizeOf(fn) <= LARGEST_FOLD;
  }

  private sizeOf(fn: Fn): number {
    const known = this.sizes.get(fn);
    if (known !== undefined) return known;
    // A function that is met again while it is being measured is recursive.
    this.sizes.set(fn, Infinity);
    let size = 0;
    forEachExpr(
      fn,
      (expr) => (size += 1 + (expr.kind !== 'call' ? 0 : isApart(expr.fn) ? Infinity : this.sizeOf(expr.fn))),
    );
    this.sizes.set(fn, size);
    return size;
  }
}
