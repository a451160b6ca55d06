// Why a choice in Six Sided Stout is good, in words.
import { clause, endClauses, type Sentence } from '../../../kit/clauses.ts';
import { add, counted, words } from '../../../machine/line.ts';
import { hasBit } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { ANY_INGREDIENT, gainOf, isMalt, MALT_POINTS, NEIGHBOURS, shoreOf, Stuff, touches } from '../rules/beer.ts';
import {
  ALL_GOODS,
  contestOf,
  Errand,
  Help,
  isRoast,
  isTasting,
  missingGoods,
  OUTCOMES,
  type Position,
  storedMalt,
  termsOf,
  TURNS,
} from '../rules/state.ts';
import { Act, errandOf, GOOD_NAMES, helpOf, isErrand, STUFF_NAMES, TIMES } from '../rules/verbs.ts';

function explainPutting(text: Sentence, state: Position, after: Position, stuff: Stuff, cell: number): void {
  const { grid } = state.brewers[state.turn];
  const gain = gainOf(contestOf(state), grid, stuff, cell);
  const isLast = state.round === TURNS - 1;
  const gaps = NEIGHBOURS[cell].reduce((count, other) => count + Number(grid[other] === Stuff.Nothing), 0);
  const opened = NEIGHBOURS[cell].reduce(
    (count, other) => count + Number(grid[other] === Stuff.Nothing && !touches(grid, other, ANY_INGREDIENT)),
    0,
  );
  if (clause(text, after.brewers[state.turn].brewed === ALL_GOODS && state.brewers[state.turn].brewed !== ALL_GOODS))
    add(text, words`makes your beer whole`);
  if (clause(text, gain > 0))
    add(text, words`adds *${gain}* to your beer${isTasting(state) ? ' before the tasting' : ''}`);
  if (clause(text, stuff === Stuff.Yeast && shoreOf(contestOf(state), cell) > 0)) {
    add(text, words`the yeast meets the water on `);
    add(text, counted(shoreOf(contestOf(state), cell), 'side'));
  }
  if (clause(text, !isMalt(stuff) && gaps > 0)) {
    add(text, words`leaves `);
    add(text, counted(gaps, 'cell'));
    add(text, words` beside it for malt`);
  }
  if (clause(text, isMalt(stuff) && !isLast && opened > 0)) {
    add(text, words`brings `);
    add(text, counted(opened, 'more cell'));
    add(text, words` within reach`);
  }
}

function explainErrand(text: Sentence, state: Position, action: Action): void {
  const brewer = state.brewers[state.turn];
  const errand = errandOf(action);
  const { takes, gives } = OUTCOMES[errand];
  if (isRoast(errand)) {
    if (clause(text, true))
      add(
        text,
        words`roasts up to ${brewer.stock[takes]} ${STUFF_NAMES[takes]} malt, from ${MALT_POINTS[takes]} to *${MALT_POINTS[gives]}* points each`,
      );
    if (clause(text, termsOf(state).hasDeal && contestOf(state).favourite !== Errand.Hops))
      add(
        text,
        words`the judges like ${contestOf(state).favourite === Errand.Malt ? 'malt' : 'what it gives to yeast'}`,
      );
    return;
  }
  if (clause(text, hasBit(missingGoods(brewer), errand))) add(text, words`your beer still needs ${GOOD_NAMES[errand]}`);
  else if (clause(text, errand === Errand.Malt)) {
    const room = brewer.grid.reduce((cells, stuff) => cells + Number(stuff === Stuff.Nothing), 0);
    add(text, words`buys malt, with ${storedMalt(brewer)} in store for `);
    add(text, counted(room, 'empty cell'));
  } else if (clause(text, true))
    add(
      text,
      words`more ${GOOD_NAMES[errand]} will score with each malt beside ${errand === Errand.Hops ? 'them' : 'it'}`,
    );
  if (clause(text, contestOf(state).favourite === errand))
    add(text, words`the judges score ${GOOD_NAMES[errand]} ${TIMES[contestOf(state).favour]}`);
  if (clause(text, helpOf(action) !== Help.None)) add(text, words`an expert takes the best two of three dice`);
}

export function explain(text: Sentence, state: Position, after: Position, action: Action): void {
  const stored = storedMalt(state.brewers[state.turn]);
  if (Act.put.is(action)) explainPutting(text, state, after, Act.put.stuff(action), Act.put.cell(action));
  else if (isErrand(action)) explainErrand(text, state, action);
  else if (clause(text, stored > 0 && state.round < TURNS - 1))
    add(text, words`keeps ${stored} malt to roast or to place later, and the cells free`);
  endClauses(
    text,
    Act.put.is(action) ? 'puts it where it is least in the way' : 'there is nothing more worth putting down',
  );
}
