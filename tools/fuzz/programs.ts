// Which program a seed stands for.
import { Dice } from './dice.ts';
import { arithmetic } from './families/arithmetic.ts';
import { classes } from './families/classes.ts';
import { closures } from './families/closures.ts';
import { generalProgram } from './families/general.ts';
import { holes } from './families/holes.ts';
import { intervals } from './families/intervals.ts';
import { tables } from './families/tables.ts';
import { sourceOf } from './scene.ts';

export interface Program {
  readonly seed: number;
  readonly family: string;
  readonly scene: string;
  readonly isRisky: boolean;
  readonly source: string;
}

const FAMILIES = { closures, classes, holes, tables, arithmetic, intervals };
/** A wrong proof shows only where a check was needed, so intervals have the most turns, and are most often risky. */
const TURNS = [...(Object.keys(FAMILIES) as (keyof typeof FAMILIES)[]), 'intervals', 'intervals'] as const;
/** A general program costs as much as dozens of the others. A prime, so that it takes its turn from each family. */
const GENERAL_EVERY = 53;

export function programOf(seed: number, machine: string): Program {
  const dice = new Dice(seed);
  if (seed % GENERAL_EVERY === 0)
    return { seed, family: 'general', scene: 'everything', isRisky: false, source: generalProgram(dice, machine) };
  const family = TURNS[seed % TURNS.length];
  const isRisky = dice.below(family === 'intervals' ? 6 : 3) > 0;
  const [scene, write] = dice.any(...Object.entries(FAMILIES[family][isRisky ? 'risky' : 'valid']));
  return { seed, family, scene, isRisky, source: sourceOf(write(dice), seed, machine) };
}
