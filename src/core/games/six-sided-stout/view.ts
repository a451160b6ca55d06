// Six Sided Stout on screen. A malt that is picked stays picked, so each further one takes a single press.
import musicText from '../../../../assets/six-sided-stout/music.txt';
import { say } from '../../machine/line.ts';
import { clamp, countBits, eased, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { Colour, GREYS } from '../../machine/palette.ts';
import { scatter } from '../../machine/random.ts';
import { clear, fillDisc, fillRect, shadeRect, WIDTH } from '../../machine/screen.ts';
import { CARD, COIN, DICE, PLACE } from '../../machine/sounds.ts';
import { addSpot } from '../../machine/spots.ts';
import { drawCentred, type Sprite } from '../../machine/sprites.ts';
import { playEffect } from '../../machine/synth.ts';
import { print, printCentred, printRight } from '../../machine/text.ts';
import { tuneBook } from '../../machine/tunes.ts';
import { drawDie } from '../../machine/widgets.ts';
import { actionOf, firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { drawSpotButton } from '../buttons.ts';
import { tumbling } from '../effects.ts';
import { noSpot, noInvitation, TABLE_BOTTOM, type View } from '../game.ts';
import { isAnimating, isCue, isOpen, scene } from '../scene.ts';
import { drawScoreTabs, sayWhose } from '../side-by-side.ts';
import { CELLS, gainOf, isMalt, Stuff } from './beer.ts';
import { cellX, cellY, drawBubbles, drawIngredient, drawWater, fillDiamond, HALF, ICONS, sprite } from './glass.ts';
import {
  ALL_GOODS,
  brewers,
  CELL,
  Errand,
  errandAction,
  errandOf,
  GOOD_NAMES,
  hasRoom,
  Help,
  idleDie,
  Phase,
} from './rules.ts';
import { pipsFor, RULES, sourceOf, state, STUFF_NAMES, TURNS, Verb, waiting, WILD, type Brewer } from './rules.ts';

export const tune = tuneBook(musicText);

/** The first spots are the cells. */
const FIRST_ERRAND = CELLS;
const FIRST_HELP = FIRST_ERRAND + Errand.RoastCaramel + 1;
const FIRST_MALT = FIRST_HELP + Help.Wild + 1;
const END = FIRST_MALT + 3;

const ERRAND_LABELS: readonly string[] = ['Buy malt', 'Buy hops', 'Buy yeast', 'Roast pale', 'Roast caramel'];
const ERRAND_HELP: readonly string[] = [
  'Two dice of pale malt go into storage.',
  'Two dice ÷ 2 of hops go on the grid. They score by the malt that they touch.',
  'Two dice ÷ 3 of yeast go by the water. They score malt touched × sides on the water.',
  'Up to two dice of pale malt (1 point) turn caramel (3).',
  'Up to two dice of caramel malt (3 points) turn chocolate (5).',
];
const HELP_LABELS: readonly string[] = ['Go alone', 'Call its expert', 'Call the wild expert'];
const EXPERTS: readonly Sprite[] = ['maltster', 'grower', 'chemist', 'wild'].map(sprite);
const PANEL_X = 202;
const PANEL_WIDTH = 102;
const ROWS_Y = 103;
const TUMBLE_FRAMES = 26;
const ROLL_FRAMES = 56;
const PUT_FRAMES = 8;

function shownSeat(): number {
  if (isAnimating() && scene.actor >= 0) return scene.actor;
  return state.phase === Phase.Over ? lowestBit(RULES.winners()) : state.turn;
}

function shown(): Brewer {
  return brewers[shownSeat()];
}

function isTumbling(): boolean {
  return isAnimating() && verbOf(scene.last) === Verb.Roll && scene.frame < TUMBLE_FRAMES;
}

function addRows(first: number, count: number): void {
  for (let row = 0; row < count; row++) addSpot(first + row, PANEL_X, ROWS_Y + row * 18, PANEL_WIDTH, 16);
}

function layout(): void {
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

function spotOf(action: number, step: number): number {
  const verb = verbOf(action);
  if (verb === Verb.Put && isMalt(firstOf(action)))
    return step === 0 ? FIRST_MALT + firstOf(action) - Stuff.Pale : step === 1 ? secondOf(action) : NONE;
  if (step === 0)
    return verb === Verb.End ? END : verb === Verb.Put ? secondOf(action) : FIRST_ERRAND + errandOf(action);
  const experts = brewers[state.turn].experts & ((1 << firstOf(action)) | (1 << WILD));
  return step === 1 && verb === Verb.Market && experts !== 0 ? FIRST_HELP + secondOf(action) : NONE;
}

function isStore(spot: number): boolean {
  return spot >= FIRST_MALT;
}

/** What a cell would be given, or NONE. */
function inHand(): number {
  if (state.phase !== Phase.Place) return NONE;
  return scene.depth > 0 ? Stuff.Pale + scene.picks[0] - FIRST_MALT : waiting(brewers[state.turn]);
}

function whyNot(spot: number): string {
  if (spot < CELLS) return RULES.refusal(actionOf(Verb.Put, inHand(), spot, 0));
  if (spot < FIRST_HELP) return RULES.refusal(errandAction(spot - FIRST_ERRAND, Help.None));
  if (spot < FIRST_MALT) return RULES.refusal(errandAction(scene.picks[0] - FIRST_ERRAND, spot - FIRST_HELP));
  return hasRoom(brewers[state.turn], Stuff.Pale) ? 'You have none of that malt in storage.' : 'The grid is full.';
}

function storedMalt(brewer: Brewer): number {
  return brewer.stock[Stuff.Pale] + brewer.stock[Stuff.Caramel] + brewer.stock[Stuff.Chocolate];
}

function prompt(): void {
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

function warning(action: number): string {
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

function review(action: number): number {
  return verbOf(action) === Verb.Roll ? ROLL_FRAMES : PUT_FRAMES;
}

function sayGain(brewer: Brewer): void {
  say`*${brewer.gained} ${brewer.errand < Errand.RoastPale ? GOOD_NAMES[brewer.errand] : STUFF_NAMES[sourceOf(brewer.errand) + 1]}*`;
}

function describe(action: number): void {
  const verb = verbOf(action);
  if (verb === Verb.End) return;
  if (verb === Verb.Roll) {
    say`The dice bring`;
    for (let seat = 0; seat < state.players; seat++) {
      say`${seat > 0 ? ',' : ''} `;
      sayWhose(RULES, seat);
      sayGain(brewers[seat]);
    }
    say`.`;
    return;
  }
  sayWhose(RULES, scene.actor);
  if (verb === Verb.Put) say`Put ${STUFF_NAMES[firstOf(action)]} on ${CELL.words[secondOf(action)]}.`;
  else say`${ERRAND_LABELS[errandOf(action)]}${secondOf(action) === Help.None ? '' : ', with an expert'}.`;
}

function update(): void {
  if (!isAnimating()) return;
  const verb = verbOf(scene.last);
  if (isCue(0)) playEffect(verb === Verb.Roll ? DICE : verb === Verb.Put ? PLACE : CARD);
  if (isCue(TUMBLE_FRAMES)) playEffect(COIN);
}

function drawCell(cell: number): void {
  const grid = shown().grid;
  const x = cellX(cell);
  const y = cellY(cell);
  if (grid[cell] === Stuff.Water) return;
  if (grid[cell] !== Stuff.Nothing) {
    const arriving = isAnimating() && verbOf(scene.last) === Verb.Put && secondOf(scene.last) === cell;
    drawIngredient(grid[cell], x, y, arriving ? eased(4, HALF - 1, scene.frame, PUT_FRAMES) : HALF - 1);
    return;
  }
  fillDiamond(x, y, HALF - 1, isOpen(cell) ? Colour.Slate : Colour.Night);
  if (!isOpen(cell)) return;
  const gain = gainOf(grid, inHand(), cell);
  printCentred(say`${gain}`, x, y - 3, gain > 0 ? Colour.White : Colour.Grey);
}

/** Rule 8's three needs, in the corner of the table. */
function drawNeeds(): void {
  for (let good = 0; good <= Errand.Yeast; good++) {
    const had = hasBit(shown().brewed, good);
    print(say`${had ? '✓' : 'No'} ${GOOD_NAMES[good]}`, 16, 14 + good * 10, had ? Colour.Lime : Colour.Pink);
  }
  printRight(say`Turn *${state.round + 1}* of ${TURNS}`, 194, 14, Colour.White);
}

function drawExperts(): void {
  print(say`Experts`, 16, 163, Colour.Sand);
  for (let expert = 0; expert <= WILD; expert++) {
    const x = 22 + expert * 15;
    drawCentred(EXPERTS[expert], x, 181, GREYS);
    for (let shades = 0; shades < 2 && !hasBit(shown().experts, expert); shades++) shadeRect(x - 7, 173, 14, 17);
  }
}

function drawDice(): void {
  const brewer = shown();
  const rolled = state.phase === Phase.Place;
  for (let die = 0; die < 3; die++) {
    const face = isTumbling() ? tumbling(0, die, TUMBLE_FRAMES) : rolled ? state.dice[die] : 0;
    const counts = isTumbling() || (rolled && die !== idleDie(brewer));
    const hop = isTumbling() ? scatter(scene.frame >> 1, die + 3, 5) - 2 : 0;
    drawDie(face, PANEL_X + 14 + die * 26, 29 + hop, 4, counts ? Colour.White : Colour.Slate, Colour.Ink);
  }
  if (!rolled || isTumbling()) return;
  if (brewer.errand === Errand.Hops || brewer.errand === Errand.Yeast)
    say`${pipsFor(brewer)} ÷ ${brewer.errand + 1} → `;
  sayGain(brewer);
  printCentred(say``, PANEL_X + (PANEL_WIDTH >> 1), 56, Colour.Mist);
}

function drawStorage(): void {
  for (let malt = Stuff.Pale; malt <= Stuff.Chocolate; malt++) {
    const x = PANEL_X + 17 + (malt - Stuff.Pale) * 34;
    fillDisc(x, 78, 10, Colour.Tan);
    drawCentred(ICONS[malt], x, 78, GREYS);
    if (!isTumbling())
      printCentred(say`${shown().stock[malt]}`, x, 92, shown().stock[malt] > 0 ? Colour.White : Colour.Grey);
  }
}

function drawRows(): void {
  const brewer = shown();
  for (let errand = 0; errand <= Errand.RoastCaramel; errand++)
    drawSpotButton(say`${ERRAND_LABELS[errand]}`, FIRST_ERRAND + errand, isOpen(FIRST_ERRAND + errand));
  for (let help = 0; help <= Help.Wild; help++)
    drawSpotButton(say`${HELP_LABELS[help]}`, FIRST_HELP + help, isOpen(FIRST_HELP + help));
  for (let i = 0; i < 3; i++)
    drawSpotButton(
      say`Put ${STUFF_NAMES[Stuff.Pale + i]}`,
      FIRST_MALT + i,
      scene.choosing && brewer.stock[Stuff.Pale + i] > 0,
    );
  drawSpotButton(say`End turn`, END, scene.choosing);
  if (state.phase !== Phase.Place || isTumbling() || waiting(brewer) === NONE) return;
  printCentred(say`To put down`, PANEL_X + (PANEL_WIDTH >> 1), ROWS_Y + 10, Colour.Mist);
  for (let i = 0; i < brewer.stock[waiting(brewer)]; i++)
    drawIngredient(waiting(brewer), PANEL_X + 21 + (i % 3) * 30, ROWS_Y + 38 + ((i / 3) | 0) * 30, HALF - 1);
}

function draw(): void {
  clear(Colour.Umber);
  drawBubbles(0, 0, PANEL_X - 4, TABLE_BOTTOM, 40, scene.clock);
  fillDiamond(cellX(0), cellY(0) + HALF * 5, HALF * 6 + 2, Colour.Ink);
  drawWater(scene.clock);
  for (let cell = 0; cell < CELLS; cell++) drawCell(cell);
  drawNeeds();
  drawExperts();
  fillRect(PANEL_X - 4, 0, WIDTH, TABLE_BOTTOM, Colour.Night);
  drawScoreTabs(RULES, shownSeat(), PANEL_X, 12, PANEL_WIDTH);
  drawDice();
  drawStorage();
  drawRows();
}

export const VIEW: View = {
  layout,
  spotOf,
  startsAfresh: isStore,
  browses: noSpot,
  keepsPick: true,
  whyNot,
  prompt,
  warning,
  invitation: noInvitation,
  review,
  describe,
  update,
  draw,
};
