// How a person makes each action of Six Sided Stout: its spots, and what is said about them.
import { isActing, isOpen, type Scene } from '../../../kit/scene.ts';
import { addPlate, sayWhose } from '../../../kit/side-by-side.ts';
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
import {
  cellX,
  cellY,
  columnWidth,
  END,
  FIRST_ERRAND,
  FIRST_HELP,
  FIRST_MALT,
  rowHeight,
  rowY,
  sacksY,
  sideX,
} from './places.ts';

export const ERRAND_LABELS: readonly string[] = ['Buy malt', 'Buy hops', 'Buy yeast', 'Roast pale', 'Roast caramel'];
const HELP_LABELS: readonly string[] = ['Go alone', 'Call its expert', 'Call the wild expert'];
const ERRAND_HELP: readonly string[] = [
  '*Buy malt:* two dice of pale go into storage.',
  '*Buy hops:* two dice ÷ 2 go on the grid. They score by the malt that they touch.',
  "*Buy yeast:* two dice ÷ 3. Each scores the malts beside it × its group's sides on the water.",
  '*Roast* up to two dice of pale (1 point) to caramel (3).',
  '*Roast* up to two dice of caramel (3) to chocolate (5).',
];

export const TUMBLE_FRAMES = 26;

export function isTumbling(scene: Scene): boolean {
  return isActing(scene) && Act.roll.is(scene.last) && scene.frame < TUMBLE_FRAMES;
}

/** So many tiles side by side, across the side's three columns. */
function addRow(spots: Spots, scene: Scene, first: number, count: number, y: number, height: number): void {
  const width = Math.floor((columnWidth(scene) * 3) / count);
  for (let i = 0; i < count; i++) addSpot(spots, first + i, sideX(scene) + i * width, y, width, height);
}

function addPlates(spots: Spots, scene: Scene, seats: number): void {
  const pitch = (columnWidth(scene) * 3 + 4) >> 1;
  for (let seat = 0; seat < seats; seat++)
    addPlate(
      spots,
      seats,
      seat,
      sideX(scene) + (seats === 1 ? pitch >> 1 : (seat & 1) * pitch),
      13 + (seat >> 1) * 31,
      pitch - 4,
      seats > 2 ? 26 : 57,
    );
}

export function layout(spots: Spots, state: Position, scene: Scene): void {
  const placing = state.phase === Phase.Place && !isTumbling(scene);
  const brewer = state.brewers[state.turn];
  const urgent = waiting(brewer) !== NONE;
  const height = rowHeight(scene);
  if (state.phase === Phase.Choose && scene.depth === 0) {
    addRow(spots, scene, FIRST_ERRAND, Errand.Yeast + 1, rowY(scene, 0), height);
    addRow(spots, scene, FIRST_ERRAND + Errand.RoastPale, 2, rowY(scene, 1), height);
  } else if (state.phase === Phase.Choose)
    addRow(spots, scene, FIRST_HELP, Help.Wild + 1, rowY(scene, 0), Math.min(height * 2, 34));
  else if (placing && !urgent) {
    addRow(spots, scene, FIRST_MALT, MALTS.length, sacksY(scene), height);
    addRow(spots, scene, END, 1, rowY(scene, 1), height);
  }
  for (const [cell, stuff] of brewer.grid.entries()) {
    const isSteered = placing && (urgent || scene.depth > 0) && stuff === Stuff.Nothing;
    addPlace(spots, cell, Shape.Diamond, cellX(scene, cell), cellY(scene, cell), scene.isQuarter ? 4 : 10, isSteered);
  }
  if (!scene.isQuarter) addPlates(spots, scene, state.players);
}

/** The open cell that shows the most points; or else End turn, until the last turn calls for the darkest malt. */
export function likeliest(state: Position, scene: Scene): number {
  const { grid, stock } = state.brewers[state.turn];
  if (state.phase !== Phase.Place && scene.depth > 0)
    return FIRST_HELP + (isOpen(scene, FIRST_HELP + Help.Expert) ? Help.Expert : Help.None);
  // Every errand is a step or so from the hops.
  if (state.phase !== Phase.Place) return isOpen(scene, FIRST_ERRAND + Errand.Hops) ? FIRST_ERRAND + Errand.Hops : NONE;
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
  const { grid, stock } = state.brewers[state.turn];
  if (cell === END) add(text, words`End turn`);
  else if (cell >= FIRST_MALT)
    add(text, words`Put ${STUFF_NAMES[MALTS[cell - FIRST_MALT]]}, ${stock[MALTS[cell - FIRST_MALT]]} stored`);
  else if (cell >= CELLS)
    add(text, words`${cell < FIRST_HELP ? ERRAND_LABELS[cell - FIRST_ERRAND] : HELP_LABELS[cell - FIRST_HELP]}`);
  if (cell >= CELLS) return;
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
    return 'There is nothing in hand to put down. Choose from the things on the right.';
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
    add(
      text,
      spot > FIRST_HELP && spot < FIRST_MALT
        ? words`*${HELP_LABELS[spot - FIRST_HELP]}*, once a game: best two of three dice.`
        : words`*Go alone* with two dice, or call an expert.`,
    );
  else if (state.phase === Phase.Choose && (spot < FIRST_ERRAND || spot >= FIRST_HELP))
    add(text, words`Buy an ingredient, or roast.`);
  else if (state.phase === Phase.Choose && termsOf(state).hasDeal && spot === FIRST_ERRAND + Errand.Yeast)
    add(text, words`*Buy yeast:* two dice ÷ 3. Each scores the malt points beside it × its own sides on the water.`);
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
