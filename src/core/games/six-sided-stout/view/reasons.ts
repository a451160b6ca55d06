// What the coach can say of Six Sided Stout: a name for each move, and what can be counted after one.
import { type Measure, ONCE, type Teaching } from '../../../kit/teaching.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { countBits, NONE } from '../../../machine/numbers.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import { CELL, isMalt, judge, MALTS, NEIGHBOURS, Stuff } from '../rules/beer.ts';
import { type Brewer, isRoast, OUTCOMES, Phase, type Position, type State, TURNS } from '../rules/state.ts';
import { Act, errandOf, GOOD_NAMES, helpOf, STUFF_NAMES } from '../rules/verbs.ts';
import { HABITS } from './habits.ts';
import { bestGain, cellsInReach } from './prospects.ts';

/** The middle roll, without an expert and with one. */
const USUAL_PIPS = Int8Array.of(7, 9);

function isErrand(root: Position): boolean {
  return root.phase === Phase.Choose;
}

function hasTurnsLeft(root: Position): boolean {
  return root.round < TURNS - 1;
}

function usualYield(brewer: Frozen<Brewer>): number {
  const { takes, pipsEach } = OUTCOMES[brewer.errand];
  const count = Math.floor(USUAL_PIPS[Number(brewer.helped)] / pipsEach);
  return isRoast(brewer.errand) ? Math.min(count, brewer.stock[takes]) : count;
}

/** The sides that hops and yeast have on an empty cell, where malt could yet score with them. */
function openSides({ grid }: Frozen<Brewer>): number {
  return grid.reduce(
    (count, stuff, cell) =>
      stuff >= Stuff.Water || isMalt(stuff)
        ? count
        : NEIGHBOURS[cell].reduce((sides, other) => sides + Number(grid[other] === Stuff.Nothing), count),
    0,
  );
}

const MEASURES: readonly Measure<State>[] = [
  {
    says: 'each can score up to #, not $',
    weight: 10,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      isErrand(root) ? bestGain(state.brewers[seat], OUTCOMES[state.brewers[seat].errand].gives) : NONE,
  },
  {
    says: 'a middling roll gives #, not $',
    weight: 25,
    subjects: ONCE,
    of: (state, seat, _, root) => (isErrand(root) ? usualYield(state.brewers[seat]) : NONE),
  },
  {
    says: 'you keep # expert(s), not $',
    weight: 20,
    subjects: ONCE,
    of: (state, seat, _, root) => (hasTurnsLeft(root) ? countBits(state.brewers[seat].experts) : NONE),
  },
  {
    says: 'your grid is worth #, not $',
    weight: 10,
    isHeadline: true,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      isErrand(root) ? NONE : judge(state.brewers[seat].contest, state.brewers[seat].grid),
  },
  {
    says: 'your next @ can score #, not $',
    weight: 4,
    subjects: STUFF_NAMES,
    of: (state, seat, stuff, root) =>
      !isErrand(root) && (state.brewers[seat].stock[stuff] > 0 || (hasTurnsLeft(root) && stuff <= Stuff.Pale))
        ? bestGain(state.brewers[seat], stuff)
        : NONE,
  },
  {
    says: 'you keep # @ to roast, not $',
    weight: 25,
    subjects: MALTS.slice(0, 2).map((malt) => STUFF_NAMES[malt]),
    of: (state, seat, malt, root) => (hasTurnsLeft(root) ? state.brewers[seat].stock[MALTS[malt]] : NONE),
  },
  {
    says: 'hops and yeast have # free side(s), not $',
    weight: 12,
    subjects: ONCE,
    of: (state, seat, _, root) => (hasTurnsLeft(root) ? openSides(state.brewers[seat]) : NONE),
  },
  {
    says: 'you can reach # cell(s), not $',
    weight: 3,
    subjects: ONCE,
    of: (state, seat, _, root) => (hasTurnsLeft(root) ? cellsInReach(state.brewers[seat]) : NONE),
  },
];

const HELPS: readonly string[] = ['buying', 'an expert for', 'the wild expert for'];

function sayMove(text: Line, _state: Position, action: Action): void {
  if (Act.put.is(action))
    add(text, words`${STUFF_NAMES[Act.put.stuff(action)]} on ${CELL.words[Act.put.cell(action)]}`);
  else if (Act.roast.is(action)) add(text, words`roasting ${STUFF_NAMES[Act.roast.malt(action)]}`);
  else if (Act.end.is(action)) add(text, words`ending the turn`);
  else add(text, words`${HELPS[helpOf(action)]} ${GOOD_NAMES[errandOf(action)]}`);
}

export const TEACHING: Teaching<State> = { sayMove, measures: MEASURES, isIdle: Act.end.is, habits: HABITS };
