// The frame that the small families share.
import type { Dice } from './dice.ts';

/** `run` is called with each in turn, and starts from all that the earlier calls have changed. */
export const INPUTS = [0, 1, 2, 3, 4, 5];

/**
 * A program's top level, and the body of its `run`, which has `given` and shows numbers with `note`. A `$` in a name
 * becomes the seed, so that the step cannot merge the types of two programs in a batch.
 */
export type Scene = readonly [top: string, body: string];

export type Scenes = Readonly<Record<string, (dice: Dice) => Scene>>;

export interface Family {
  /** These must be accepted, and give Node's answers. */
  readonly valid: Scenes;
  /** These may also be refused, or stop. Each holds one risk, since a refusal would hide any other. */
  readonly risky: Scenes;
}

/** `machine` is the path of src/core/machine from where the program will be. */
export function sourceOf([top, body]: Scene, seed: number, machine: string): string {
  // The remainder tells a number that has wrapped from one that has not, which `| 0` alone would hide.
  return `${top.includes('wholeValues') ? `import { wholeValues } from '${machine}/whole-values.ts';` : ''}
let folded = 0;
function note(value: number): number { folded = (Math.imul(folded, 31) + value + (value % 1009)) | 0; return value; }
${top.replaceAll('$', String(seed))}
export function run(given: number): number {
${body.replaceAll('$', String(seed))}
return folded;
}
`.replace(/^ +/gm, '');
}
