// Why a choice in Six Sided Stout is good, in words.
import { beginClauses, clause, endClauses } from '../../../kit/clauses.ts';
import { say, sayCount } from '../../../machine/line.ts';
import { hasBit } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { ANY_INGREDIENT, gainOf, isMalt, MALT_POINTS, NEIGHBOURS, shoreOf, Stuff, touches } from '../rules/beer.ts';
import {
  ALL_GOODS,
  Errand,
  Help,
  isRoast,
  missingGoods,
  OUTCOMES,
  type Position,
  storedMalt,
  TURNS,
} from '../rules/state.ts';
import { Act, errandOf, GOOD_NAMES, helpOf, isErrand, STUFF_NAMES } from '../rules/verbs.ts';

function explainPutting(state: Position, after: Position, stuff: Stuff, cell: number): void {
  const { grid } = state.brewers[state.turn];
  const gain = gainOf(state.contest, grid, stuff, cell);
  const isLast = state.round === TURNS - 1;
  const gaps = NEIGHBOURS[cell].reduce((count, other) => count + Number(grid[other] === Stuff.Nothing), 0);
  const opened = NEIGHBOURS[cell].reduce(
    (count, other) => count + Number(grid[other] === Stuff.Nothing && !touches(grid, other, ANY_INGREDIENT)),
    0,
  );
  if (clause(after.brewers[state.turn].brewed === ALL_GOODS && state.brewers[state.turn].brewed !== ALL_GOODS))
    say`makes your beer whole`;
  if (clause(gain > 0)) say`adds *${gain}* to your beer`;
  if (clause(stuff === Stuff.Yeast && shoreOf(state.contest, cell) > 0)) {
    say`the yeast meets the water on `;
    sayCount(shoreOf(state.contest, cell), 'side');
  }
  if (clause(!isMalt(stuff) && gaps > 0)) {
    say`leaves `;
    sayCount(gaps, 'cell');
    say` beside it for malt`;
  }
  if (clause(isMalt(stuff) && !isLast && opened > 0)) {
    say`brings `;
    sayCount(opened, 'more cell');
    say` within reach`;
  }
}

function explainErrand(state: Position, action: Action): void {
  const brewer = state.brewers[state.turn];
  const errand = errandOf(action);
  const { takes, gives } = OUTCOMES[errand];
  if (isRoast(errand)) {
    if (clause(true))
      say`roasts up to ${brewer.stock[takes]} ${STUFF_NAMES[takes]} malt, from ${MALT_POINTS[takes]} to *${MALT_POINTS[gives]}* points each`;
    if (clause(state.revised && state.contest.favourite !== Errand.Hops))
      say`the judges treble ${state.contest.favourite === Errand.Malt ? 'malt' : 'what it gives to yeast'}`;
    return;
  }
  if (clause(hasBit(missingGoods(brewer), errand))) say`your beer still needs ${GOOD_NAMES[errand]}`;
  else if (clause(errand === Errand.Malt)) {
    const room = brewer.grid.reduce((cells, stuff) => cells + Number(stuff === Stuff.Nothing), 0);
    say`buys malt, with ${storedMalt(brewer)} in store for `;
    sayCount(room, 'empty cell');
  } else if (clause(true))
    say`more ${GOOD_NAMES[errand]} will score with each malt beside ${errand === Errand.Hops ? 'them' : 'it'}`;
  if (clause(state.contest.favourite === errand)) say`the judges score ${GOOD_NAMES[errand]} treble`;
  if (clause(helpOf(action) !== Help.None)) say`an expert takes the best two of three dice`;
}

export function explain(state: Position, after: Position, action: Action): void {
  const stored = storedMalt(state.brewers[state.turn]);
  beginClauses();
  if (Act.put.is(action)) explainPutting(state, after, Act.put.stuff(action), Act.put.cell(action));
  else if (isErrand(action)) explainErrand(state, action);
  else if (clause(stored > 0 && state.round < TURNS - 1))
    say`keeps ${stored} malt to roast or to place later, and the cells free`;
  endClauses(Act.put.is(action) ? 'puts it where it is least in the way' : 'there is nothing more worth putting down');
}
