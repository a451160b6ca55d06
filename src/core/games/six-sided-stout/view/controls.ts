// How a person makes each action of Six Sided Stout: its spots, and what is said about them.
import { isAnimating, isOpen, type Scene } from '../../../kit/scene.ts';
import { addScoreTabs, sayWhose, shownSeat } from '../../../kit/side-by-side.ts';
import { addPlace, addSpot, Shape, type Spots } from '../../../kit/spots.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { countBits, hasBit, NONE } from '../../../machine/numbers.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import { CELL, CELLS, gainOf, isMalt, MALTS, shoreOf, Stuff } from '../rules/beer.ts';
import { hasRoom, RULES, waiting } from '../rules/index.ts';
import {
  ALL_GOODS,
  beerScore,
  type Brewer,
  contestOf,
  Errand,
  Help,
  isTasting,
  missingGoods,
  Phase,
  type Position,
  storedMalt,
  termsOf,
  TURNS,
  WILD,
} from '../rules/state.ts';
import { Act, errandAction, errandOf, helpOf, isErrand, STUFF_NAMES } from '../rules/verbs.ts';
import { cellX, cellY } from './art.ts';

/** The first spots are the cells. */
export const FIRST_ERRAND = CELLS;
export const FIRST_HELP = FIRST_ERRAND + Errand.RoastCaramel + 1;
export const FIRST_MALT = FIRST_HELP + Help.Wild + 1;
export const END = FIRST_MALT + 3;
const ERRAND_HELP: readonly string[] = [
  'Two dice of pale malt go into storage.',
  'Two dice ÷ 2 of hops go on the grid. They score by the malt that they touch.',
  "Two dice ÷ 3 of yeast. Each scores 1 for every malt beside it × its group's sides on the water.",
  'Up to two dice of pale malt (1 point) turn caramel (3).',
  'Up to two dice of caramel malt (3 points) turn chocolate (5).',
];

export const PANEL_X = 202;
export const PANEL_WIDTH = 102;
export const ROWS_Y = 103;
export const TUMBLE_FRAMES = 26;

export function shown(state: Position, scene: Scene): Frozen<Brewer> {
  return state.brewers[shownSeat(RULES, state, scene)];
}

export function isTumbling(scene: Scene): boolean {
  return isAnimating(scene) && Act.roll.is(scene.last) && scene.frame < TUMBLE_FRAMES;
}

function addRows(spots: Spots, first: number, count: number): void {
  for (let row = 0; row < count; row++) addSpot(spots, first + row, PANEL_X, ROWS_Y + row * 18, PANEL_WIDTH, 16);
}

export function layout(spots: Spots, state: Position, scene: Scene): void {
  const placing = state.phase === Phase.Place && !isTumbling(scene);
  const brewer = state.brewers[state.turn];
  const urgent = waiting(brewer) !== NONE;
  if (state.phase === Phase.Choose && scene.depth === 0) addRows(spots, FIRST_ERRAND, Errand.RoastCaramel + 1);
  else if (state.phase === Phase.Choose) addRows(spots, FIRST_HELP, Help.Wild + 1);
  else if (placing && !urgent) addRows(spots, FIRST_MALT, 4);
  for (const [cell, stuff] of brewer.grid.entries())
    addPlace(
      spots,
      cell,
      Shape.Diamond,
      cellX(cell),
      cellY(cell),
      10,
      placing && (urgent || scene.depth > 0) && stuff === Stuff.Nothing,
    );
  addScoreTabs(spots, state.players, PANEL_X, PANEL_WIDTH);
}

/** The open cell that shows the most points; or else End turn, until the last turn calls for the darkest malt. */
export function likeliest(state: Position, scene: Scene): number {
  const { grid, stock } = state.brewers[state.turn];
  if (state.phase !== Phase.Place) return NONE;
  if (inHand(state, scene) === NONE) {
    const darkest = MALTS.findLastIndex((malt) => stock[malt] > 0);
    return state.round === TURNS - 1 && darkest !== NONE && isOpen(scene, FIRST_MALT + darkest)
      ? FIRST_MALT + darkest
      : END;
  }
  let best = NONE;
  let most = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const gain = isOpen(scene, cell)
      ? gainOf(contestOf(state), grid, inHand(state, scene), cell) * 2 +
        shoreOf(contestOf(state), cell) * Number(inHand(state, scene) === Stuff.Yeast)
      : 0;
    if (gain > most) [best, most] = [cell, gain];
  }
  return best;
}

export function saySpot(text: Line, state: Position, cell: number, scene: Scene): void {
  if (cell >= CELLS) return;
  const { grid } = state.brewers[state.turn];
  add(
    text,
    words`${CELL.words[cell]}, ${grid[cell] === Stuff.Nothing ? 'empty' : grid[cell] === Stuff.Water ? 'water' : STUFF_NAMES[grid[cell]]}`,
  );
  if (isOpen(scene, cell)) add(text, words`, adds ${gainOf(contestOf(state), grid, inHand(state, scene), cell)}`);
}

export function spotOf(state: Position, action: Action, step: number): number {
  if (Act.put.is(action) && isMalt(Act.put.stuff(action)))
    return step === 0 ? FIRST_MALT + MALTS.indexOf(Act.put.stuff(action)) : step === 1 ? Act.put.cell(action) : NONE;
  if (step === 0)
    return Act.end.is(action) ? END : Act.put.is(action) ? Act.put.cell(action) : FIRST_ERRAND + errandOf(action);
  const experts = state.brewers[state.turn].experts & ((1 << errandOf(action)) | (1 << WILD));
  return step === 1 && Act.market.is(action) && experts !== 0 ? FIRST_HELP + helpOf(action) : NONE;
}

export function isStore(_state: Position, spot: number): boolean {
  return spot >= FIRST_MALT;
}

/** What a cell would be given, or NONE. */
export function inHand(state: Position, scene: Scene): number {
  if (state.phase !== Phase.Place) return NONE;
  return scene.depth > 0 ? MALTS[scene.picks[0] - FIRST_MALT] : waiting(state.brewers[state.turn]);
}

export function whyNot(state: Position, spot: number, scene: Scene): string {
  if (spot < CELLS && inHand(state, scene) === NONE)
    return 'There is nothing in hand to put down. Choose from the list on the right.';
  if (spot < CELLS) return RULES.refusal(state, Act.put.of(inHand(state, scene), spot));
  if (spot < FIRST_HELP) return RULES.refusal(state, errandAction(spot - FIRST_ERRAND, Help.None));
  if (spot < FIRST_MALT) return RULES.refusal(state, errandAction(scene.picks[0] - FIRST_ERRAND, spot - FIRST_HELP));
  return hasRoom(state.brewers[state.turn], Stuff.Pale)
    ? 'You have none of that malt in storage.'
    : 'The grid is full.';
}

function promptTasting(text: Line, brewer: Frozen<Brewer>): void {
  add(
    text,
    words`*Tasting:* when you end this turn, you keep what your beer scores. That is *${beerScore(brewer)}* now.`,
  );
}

export function prompt(text: Line, state: Position, scene: Scene): void {
  const brewer = state.brewers[state.turn];
  const spot = scene.cursor;
  sayWhose(text, state.players, state.turn);
  if (state.phase === Phase.Choose && scene.depth > 0)
    add(text, words`An expert keeps the best two of three dice, once a game.`);
  else if (state.phase === Phase.Choose && (spot < FIRST_ERRAND || spot >= FIRST_HELP))
    add(text, words`Buy an ingredient, or roast.`);
  else if (state.phase === Phase.Choose && termsOf(state).hasDeal && spot === FIRST_ERRAND + Errand.Yeast)
    add(text, words`Two dice ÷ 3 of yeast. Each scores the points of the malt beside it × its own sides on the water.`);
  else if (state.phase === Phase.Choose) add(text, words`${ERRAND_HELP[spot - FIRST_ERRAND]}`);
  else if (inHand(state, scene) !== NONE && spot !== END)
    add(
      text,
      words`Put down *${STUFF_NAMES[inHand(state, scene)]}* (${brewer.stock[inHand(state, scene)]} left). Cells show what they add.`,
    );
  else if (isTasting(state)) promptTasting(text, brewer);
  else if (storedMalt(brewer) === 0) add(text, words`There is no malt to put down. End the turn.`);
  else if (!hasRoom(brewer, Stuff.Pale)) add(text, words`The grid is full. End the turn.`);
  else if (state.round === TURNS - 1) add(text, words`*Last turn:* malt left in storage scores nothing.`);
  else
    add(
      text,
      words`Put stored malt on the grid, or keep it ${storedMalt(brewer) > brewer.stock[Stuff.Chocolate] ? 'to roast' : 'for later'}.`,
    );
}

export function warning(state: Position, action: Action): string {
  const brewer = state.brewers[state.turn];
  const left = TURNS - 1 - state.round;
  const missing = missingGoods(brewer);
  if (isErrand(action) && countBits(missing) === left + 1 && !hasBit(missing, errandOf(action)))
    return 'After this there is no time to get malt, hops and yeast all on the grid, so your beer would score zero.';
  if (
    Act.end.is(action) &&
    isTasting(state) &&
    missing === 0 &&
    brewer.brewed !== ALL_GOODS &&
    hasRoom(brewer, Stuff.Pale)
  )
    return 'With no malt on the grid, this tasting gives nothing. End the turn anyway?';
  if (!Act.end.is(action) || left > 0 || storedMalt(brewer) === 0 || !hasRoom(brewer, Stuff.Pale)) return '';
  return hasBit(brewer.brewed, Errand.Malt)
    ? 'This is the last turn, and malt left in storage scores nothing. End it anyway?'
    : 'This is the last turn. With no malt on the grid, your beer would score zero.';
}
