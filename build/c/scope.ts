// One function being written: the names of its locals, and the temporaries that fix the order of evaluation.
import ts from 'typescript';
import type { Effects } from './effects.ts';
import { plainName } from './names.ts';
import { contains } from './program.ts';
import type { Writer } from './ts2c.ts';
import { declare, type CType } from './types.ts';
import type { CoreFunction, Unit } from './unit.ts';

export class Scope {
  readonly temporaries: string[] = [];
  /** Expressions that have already been evaluated, and where their values are. */
  readonly evaluated = new Map<ts.Node, string>();
  readonly written = new Set<ts.Node>();
  private readonly sourceNames = new Set<string>();
  private readonly madeUp = new Set<string>();

  constructor(
    readonly unit: Unit,
    readonly effects: Effects,
    declaration: CoreFunction,
  ) {
    contains(declaration, (node) => ts.isIdentifier(node) && !this.sourceNames.add(node.text));
  }

  /** Every global has an underscore inside it or starts with a capital, so no other local can hide one. */
  local(name: string): string {
    return /^[A-Z]|._/.test(name) ? `local_${plainName(name)}_` : plainName(name);
  }

  freshName(wanted: string): string {
    let name = wanted;
    for (let n = 2; this.sourceNames.has(name) || this.madeUp.has(name); n++) name = `${wanted}${n}`;
    this.madeUp.add(name);
    return name;
  }

  temporary(type: CType): string {
    const name = this.freshName('tmp');
    this.temporaries.push(`${declare(type, name)};`);
    return name;
  }

  /** Steps that evaluate `nodes` into temporaries. From then on, writing one of them gives its temporary. */
  evaluate(nodes: readonly ts.Expression[], writer: Writer): string[] {
    return nodes
      .filter((node) => !this.evaluated.has(node))
      .map((node) => {
        const text = writer.write(node);
        const name = this.temporary(this.unit.typeOf(node));
        this.evaluated.set(node, name);
        return `${name} = ${text}`;
      });
  }

  /** Writes an expression so that its operands are evaluated from left to right. */
  inOrder(operands: readonly ts.Expression[], writer: Writer, write: () => string): string {
    const steps = this.evaluate(this.effects.mustComeFirst(operands), writer);
    return sequence(steps, write());
  }
}

export function sequence(steps: readonly string[], last: string): string {
  return steps.length > 0 ? `(${[...steps, last].join(', ')})` : last;
}
