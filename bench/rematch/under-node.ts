// Usage: under-node.ts OLD NEW GAMES LONGEST CHOICE…  Has two entry modules decide the same games, and prints how it went.
// It is a process of its own, since V8 compiles a search less well once it has met several games.
import { NONE } from '../../src/core/machine/numbers.ts';
import type { Referee } from '../../src/core/rules/referee.ts';
import { CHANCE, NOBODY } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import type { School } from '../../training/school.ts';

export interface Decision {
  readonly action: number;
  readonly frames: number;
  /** Of the processor's time. */
  readonly microseconds: number;
  readonly seed: number;
  /** Counts the times that the turn has passed. */
  readonly turn: number;
}

const [games, longest, ...choices] = process.argv.slice(4).map(Number);
const sides: { school: School; referee: Referee }[] = await Promise.all(
  process.argv.slice(2, 4).map((entry) => import(entry)),
);
const [{ referee, school: dealer }] = sides;
const decisions: Decision[][] = [[], []];
let turn = 0;

function decide(side: number, seed: number, made: number): number {
  const { school } = sides[side];
  const before = process.cpuUsage();
  const action = school.decide(Level.Master, seed, made, NONE);
  const { user, system } = process.cpuUsage(before);
  decisions[side].push({ action, frames: school.slices(), microseconds: user + system, seed, turn });
  return action;
}

for (let seed = 0; seed < games; seed++, turn++) {
  for (const { school } of sides) {
    school.choices.set(choices);
    school.start();
  }
  referee.start(dealer.choices);
  for (let made = 0; made < longest && referee.toAct() !== NOBODY; made++) {
    const [action] =
      referee.toAct() === CHANCE ? [dealer.roll(seed, made)] : [0, 1].map((side) => decide(side, seed, made));
    const seat = referee.turn();
    for (const table of [referee, ...sides.map(({ school }) => school)]) table.apply(action);
    turn += Number(referee.turn() !== seat);
  }
}
console.log(JSON.stringify(decisions));
