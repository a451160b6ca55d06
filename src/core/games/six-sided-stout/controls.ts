// How a person makes each action of Six Sided Stout: its spots, and what is said about them.
import { say } from '../../machine/line.ts';
import { clamp, countBits, hasBit, NONE } from '../../machine/numbers.ts';
import { addSpot } from '../../machine/spots.ts';
import { actionOf, firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { isAnimating, scene } from '../scene.ts';
import { sayWhose, shownSeat } from '../side-by-side.ts';
import { CELLS, isMalt, Stuff } from './beer.ts';
import { cellX, cellY } from './glass.ts';
import {
  ALL_GOODS,
  brewers,
  Errand,
  errandAction,
  errandOf,
  hasRoom,
  Help,
  Phase,
  RULES,
  state,
  STUFF_NAMES,
  TURNS,
  Verb,
  waiting,
  WILD,
  type Brewer,
} from './rules.ts';

/** The first spots are the cells. */
export const FIRST_ERRAND = CELLS;
export const FIRST_HELP = FIRST_ERRAND + Errand.RoastCaramel + 1;
export const FIRST_MALT = FIRST_HELP + Help.Wild + 1;
export const END = FIRST_MALT + 3;
const ERRAND_HELP: readonly string[] = [
  'Two dice of pale malt go into storage.',
  'Two dice ÷ 2 of hops go on the grid. They score by the malt that they touch.',
  'Two dice ÷ 3 of yeast go by the water. They score malt touched × sides on the water.',
  'Up to two dice of pale malt (1 point) turn caramel (3).',
  'Up to two dice of caramel malt (3 points) turn chocolate (5).',
];

export const PANEL_X = 202;
export const PANEL_WIDTH = 102;
export const ROWS_Y = 103;
export const TUMBLE_FRAMES = 26;

export function shown(): Brewer {
  return brewers[shownSeat(RULES)];
}

export function isTumbling(): boolean {
  return isAnimating() && verbOf(scene.last) === Verb.Roll && scene.frame < TUMBLE_FRAMES;
}

function addRows(first: number, count: number): void {
  for (let row = 0; row < count; row++) addSpot(first + row, PANEL_X, ROWS_Y + row * 18, PANEL_WIDTH, 16);
}

export function layout(): void {
  if (state.phase === Phase.Choose) {
    if (scene.depth === 0) addRows(FIRST_ERRAND, Errand.RoastCaramel + 1);
    else addRows(FIRST_HELP, Help.Wild + 1);
    return;
  }
  if (state.phase !== Phase.Place || isTumbling()) return;
  const urgent = waiting(shown()) !== NONE;
  if (!urgent) addRows(FIRST_MALT, 4);
  for (let cell = 0; cell < CELLS && (urgent || scene.depth > 0); cell++)
    if (shown().grid[cell] === Stuff.Nothing) addSpot(cell, cellX(cell) - 10, cellY(cell) - 10, 21, 21);
}

export function spotOf(action: number, step: number): number {
  const verb = verbOf(action);
  if (verb === Verb.Put && isMalt(firstOf(action)))
    return step === 0 ? FIRST_MALT + firstOf(action) - Stuff.Pale : step === 1 ? secondOf(action) : NONE;
  if (step === 0)
    return verb === Verb.End ? END : verb === Verb.Put ? secondOf(action) : FIRST_ERRAND + errandOf(action);
  const experts = brewers[state.turn].experts & ((1 << firstOf(action)) | (1 << WILD));
  return step === 1 && verb === Verb.Market && experts !== 0 ? FIRST_HELP + secondOf(action) : NONE;
}

export function isStore(spot: number): boolean {
  return spot >= FIRST_MALT;
}

/** What a cell would be given, or NONE. */
export function inHand(): number {
  if (state.phase !== Phase.Place) return NONE;
  return scene.depth > 0 ? Stuff.Pale + scene.picks[0] - FIRST_MALT : waiting(brewers[state.turn]);
}

export function whyNot(spot: number): string {
  if (spot < CELLS) return RULES.refusal(actionOf(Verb.Put, inHand(), spot, 0));
  if (spot < FIRST_HELP) return RULES.refusal(errandAction(spot - FIRST_ERRAND, Help.None));
  if (spot < FIRST_MALT) return RULES.refusal(errandAction(scene.picks[0] - FIRST_ERRAND, spot - FIRST_HELP));
  return hasRoom(brewers[state.turn], Stuff.Pale) ? 'You have none of that malt in storage.' : 'The grid is full.';
}

function storedMalt(brewer: Brewer): number {
  return brewer.stock[Stuff.Pale] + brewer.stock[Stuff.Caramel] + brewer.stock[Stuff.Chocolate];
}

export function prompt(): void {
  const brewer = brewers[state.turn];
  const spot = scene.cursor;
  sayWhose(RULES, state.turn);
  if (state.phase === Phase.Choose && scene.depth > 0) say`An expert keeps the best two of three dice, once a game.`;
  else if (state.phase === Phase.Choose) say`${ERRAND_HELP[clamp(spot - FIRST_ERRAND, 0, Errand.RoastCaramel)]}`;
  else if (inHand() !== NONE && spot !== END)
    say`Put down *${STUFF_NAMES[inHand()]}* (${brewer.stock[inHand()]} left). Cells show what they add.`;
  else if (storedMalt(brewer) === 0) say`There is no malt to put down. End the turn.`;
  else if (state.round === TURNS - 1) say`*Last turn:* malt left in storage scores nothing.`;
  else say`Put stored malt on the grid, or keep it to roast.`;
}

export function warning(action: number): string {
  const brewer = brewers[state.turn];
  const left = TURNS - 1 - state.round;
  const missing = ALL_GOODS & ~brewer.brewed & ~(storedMalt(brewer) > 0 ? 1 << Errand.Malt : 0);
  if (verbOf(action) <= Verb.Roast && countBits(missing) === left + 1 && !hasBit(missing, errandOf(action)))
    return 'After this there is no time to get malt, hops and yeast all on the grid, so your beer would score zero.';
  if (action !== Verb.End || left > 0 || storedMalt(brewer) === 0 || !hasRoom(brewer, Stuff.Pale)) return '';
  return hasBit(brewer.brewed, Errand.Malt)
    ? 'This is the last turn, and malt left in storage scores nothing. End it anyway?'
    : 'This is the last turn. With no malt on the grid, your beer would score zero.';
}
