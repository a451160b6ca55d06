// Horror Vacui on screen. A spot is a cell.
import musicText from '../../../../assets/horror-vacui/music.txt';
import { unpack } from '../../machine/intrinsics.ts';
import { say, sayCount } from '../../machine/line.ts';
import { between, countBits, eased, hasBit, NONE } from '../../machine/numbers.ts';
import { Colour, GREENS, GREYS } from '../../machine/palette.ts';
import { CENTRE, clear, fillRounded, outline, SAFE_LEFT, SAFE_RIGHT, shadeRect } from '../../machine/screen.ts';
import { CARD, PLACE } from '../../machine/sounds.ts';
import { addSpot, findSpot } from '../../machine/spots.ts';
import { drawCentred, drawEnlarged } from '../../machine/sprites.ts';
import { playEffect } from '../../machine/synth.ts';
import { printCentred, printLarge } from '../../machine/text.ts';
import { tuneBook } from '../../machine/tunes.ts';
import { drawPanel, drawStars } from '../../machine/widgets.ts';
import { actionOf, firstOf, verbOf } from '../../search/notation.ts';
import { drawBurst } from '../effects.ts';
import { noInvitation, noSpot, noWarning, TABLE_BOTTOM, type View } from '../game.ts';
import { blink, isAnimating, isCue, isOpen, scene } from '../scene.ts';
import { BADGES, CARD_NAMES, CARD_RAMPS, drawCard, drawCardBack, drawEmptyCell, REMOVED, SEAT_RAMPS } from './cards.ts';
import { drawSweep, SWEEP_FRAMES } from './events.ts';
import {
  applyTo,
  Card,
  cardAt,
  CELLS,
  countCards,
  countNormal,
  EARTH,
  filled,
  newState,
  ownerAt,
  RULES,
  state,
  STRIDE,
  Verb,
  WATER,
  type State,
} from './rules.ts';

export const SEAT_NAMES: readonly string[] = ['Water', 'Earth'];
export const tune = tuneBook(musicText);
const REACTION_SOUNDS = ['settle', 'sizzle', 'freeze', 'blizzard', 'blaze'].map(tune);

const PANEL_WIDTH = 58;
const MIDDLE_Y = 101;
const HAND_Y = 150;
const HAND_WIDTH = 37;
const DRAW_FRAMES = 16;
const FLIGHT_FRAMES = 12;
const REACTION_FRAMES = 26;

const before = newState();
/** What the move under the cursor would lead to. */
const foreseen = newState();
const words = new Int32Array(RULES.save(new Int32Array(64), 0));

let latestCell = NONE;

function cardWidth(): number {
  return state.size === 4 ? 37 : 29;
}

function cellX(cell: number): number {
  return CENTRE + ((((cell % STRIDE) * 2 - state.size + 1) * (cardWidth() + 3)) >> 1);
}

function cellY(cell: number): number {
  return MIDDLE_Y + (((((cell / STRIDE) | 0) * 2 - state.size + 1) * (state.size === 4 ? 44 : 35)) >> 1);
}

function panelX(seat: number): number {
  return seat === WATER ? SAFE_LEFT + (PANEL_WIDTH >> 1) : SAFE_RIGHT - (PANEL_WIDTH >> 1);
}

function isOnBoard(cell: number): boolean {
  return hasBit(state.empty | filled(state), cell);
}

function layout(): void {
  const width = cardWidth();
  for (let cell = 0; cell < CELLS; cell++) {
    if (isOnBoard(cell)) addSpot(cell, cellX(cell) - (width >> 1), cellY(cell) - ((width + 4) >> 1), width, width + 4);
  }
}

function spotOf(action: number, step: number): number {
  return step === 0 ? firstOf(action) : NONE;
}

function whyNot(cell: number): string {
  return RULES.refusal(actionOf(Verb.Sacrifice, cell, 0, 0));
}

function foresee(): void {
  RULES.save(words, 0);
  unpack(foreseen, words, 0);
  if (scene.preview !== NONE) applyTo(foreseen, scene.preview);
}

function prompt(): void {
  const name = CARD_NAMES[state.hand];
  say`${SEAT_NAMES[state.turn]}: `;
  if (scene.preview !== NONE && verbOf(scene.preview) === Verb.Sacrifice)
    say`*sacrifice* your ${name} card to turn this one Normal.`;
  else if (state.hand === Card.Normal || (state.hand === Card.Hot ? state.cold : state.hot) === 0)
    say`place your *${name}* card on an empty cell.`;
  else say`place your *${name}* card, or sacrifice it on a ${CARD_NAMES[Card.Hot + Card.Cold - state.hand]} one.`;
}

function isEvent(action: number): boolean {
  return verbOf(action) === Verb.Draw && firstOf(action) >= Card.IceAge;
}

/** The cards that were on the board before the last action, and that it changed or removed. */
function reacted(): number {
  return filled(before) & ((before.normal ^ state.normal) | (before.hot ^ state.hot) | (before.cold ^ state.cold));
}

/** The frame at which the board starts to react. */
function reactionStart(): number {
  return isEvent(scene.last) ? DRAW_FRAMES + SWEEP_FRAMES : FLIGHT_FRAMES;
}

function review(action: number): number {
  unpack(before, scene.before, 0);
  if (verbOf(action) !== Verb.Draw) latestCell = firstOf(action);
  else if (filled(state) === 0) latestCell = NONE;
  if (verbOf(action) === Verb.Draw && !isEvent(action)) return DRAW_FRAMES;
  return reactionStart() + (reacted() !== 0 ? REACTION_FRAMES + 8 : 8);
}

function describe(action: number): void {
  const name = SEAT_NAMES[before.turn];
  const cell = RULES.forms[Verb.Place].slots[0].words[firstOf(action)];
  if (isEvent(action)) say`${name} draws *${CARD_NAMES[firstOf(action)]}* and loses the turn.`;
  else if (verbOf(action) === Verb.Sacrifice)
    say`${name} sacrifices ${CARD_NAMES[before.hand]} to turn ${cell} Normal.`;
  else if (verbOf(action) === Verb.Place) {
    const removed = countBits(filled(before) & state.empty);
    const changed = countBits(reacted()) - removed;
    say`${name} plays ${CARD_NAMES[before.hand]} on ${cell}`;
    if (changed > 0) say`, changing ${changed}`;
    if (removed > 0) say`, removing ${removed}`;
    say`.`;
  }
}

function update(): void {
  if (!isAnimating()) return;
  if (verbOf(scene.last) === Verb.Draw) {
    if (isCue(0)) playEffect(CARD);
    if (isCue(DRAW_FRAMES)) playEffect(REACTION_SOUNDS[firstOf(scene.last)]);
  } else if (isCue(FLIGHT_FRAMES)) {
    if (reacted() === 0) playEffect(PLACE);
    else playEffect(REACTION_SOUNDS[verbOf(scene.last) === Verb.Sacrifice ? Card.Normal : before.hand]);
  }
}

/** The position that the counts and the board show. */
function shown(): State {
  return isAnimating() && scene.frame < reactionStart() + (REACTION_FRAMES >> 1) ? before : state;
}

/** The width of a card that is `frame` frames into turning over. */
function turning(width: number, frame: number, frames: number): number {
  return Math.abs(between(width, -width, frame, frames));
}

function drawCell(cell: number): void {
  const width = cardWidth();
  const frame = isAnimating() ? scene.frame - reactionStart() : REACTION_FRAMES;
  const arriving = isAnimating() && verbOf(scene.last) === Verb.Place && firstOf(scene.last) === cell && frame >= 0;
  const position = arriving ? state : shown();
  const card = arriving && shown() === before ? before.hand : cardAt(position, cell);
  const changes = arriving ? before.hand !== cardAt(state, cell) : isAnimating() && hasBit(reacted(), cell);
  const visible = changes ? turning(width, frame, REACTION_FRAMES) : width;
  if (card === NONE || visible < width)
    drawEmptyCell(cellX(cell), cellY(cell), width, isOpen(cell) ? Colour.Slate : Colour.Dusk);
  if (card !== NONE) drawCard(ownerAt(position, cell), card, cellX(cell), cellY(cell), width, visible, scene.clock);
}

/** Each card that the move would change wears the badge of what it would become. */
function drawPreview(): void {
  const width = cardWidth();
  for (let cell = 0; cell < CELLS; cell++) {
    const card = cardAt(foreseen, cell);
    const x = cellX(cell);
    const y = cellY(cell);
    if (card === cardAt(state, cell)) continue;
    if (hasBit(state.empty, cell)) {
      drawCard(state.turn, card, x, y, width, width, scene.clock);
      shadeRect(x - (width >> 1), y - ((width + 4) >> 1), width, width + 4);
    } else if ((scene.clock & 63) < 48) {
      fillRounded(x - 12, y - 11, 24, 24, Colour.White);
      fillRounded(x - 11, y - 10, 22, 22, card === NONE ? Colour.Slate : CARD_RAMPS[card].dark);
      drawEnlarged(card === NONE ? REMOVED : BADGES[card], x, y + 1, 2, GREYS);
    }
  }
}

function drawSeat(seat: number): void {
  const x = panelX(seat);
  const ramp = SEAT_RAMPS[seat];
  const normal = countNormal(shown(), seat);
  const active = (isAnimating() ? before.turn : state.turn) === seat && shown().empty !== 0;
  drawPanel(x - (PANEL_WIDTH >> 1), 13, PANEL_WIDTH, 176, active ? ramp.light : Colour.Dusk);
  fillRounded(x - (PANEL_WIDTH >> 1) + 2, 15, PANEL_WIDTH - 4, 15, ramp.dark);
  printLarge(say`${SEAT_NAMES[seat]}`, x, 19, 1, active ? ramp : GREYS);
  printCentred(say`${scene.players[seat]}`, x, 34, Colour.Grey);
  printLarge(say`${normal}`, x, 52, 3, GREENS);
  drawCentred(BADGES[Card.Normal], x - 18, 81, GREYS);
  printCentred(say`Normal`, x + 5, 78, Colour.Lime);
  printCentred(sayCount(countCards(shown(), seat), 'card'), x, 90, Colour.Mist);
  const gain = scene.preview === NONE ? 0 : countNormal(foreseen, seat) - normal;
  if (gain !== 0) printLarge(say`${gain > 0 ? '+' : ''}${gain}`, x, 105, 2, gain > 0 ? GREENS : CARD_RAMPS[Card.Hot]);
  drawEmptyCell(x, HAND_Y, HAND_WIDTH, Colour.Dusk);
}

function drawInHand(seat: number, card: Card, width: number): void {
  drawCard(seat, card, panelX(seat), HAND_Y, HAND_WIDTH, width, scene.clock);
  printCentred(
    say`${CARD_NAMES[card]}`,
    panelX(seat),
    176,
    scene.choosing && blink() ? Colour.White : CARD_RAMPS[card].light,
  );
}

function drawAction(): void {
  const value = firstOf(scene.last);
  const frame = scene.frame - reactionStart();
  const incoming = verbOf(scene.last) === Verb.Draw ? value : before.hand;
  if (verbOf(scene.last) === Verb.Draw) {
    const width = turning(HAND_WIDTH, scene.frame, DRAW_FRAMES);
    if (scene.frame < DRAW_FRAMES >> 1) drawCardBack(panelX(before.turn), HAND_Y, HAND_WIDTH, width);
    else drawInHand(before.turn, value, width);
    if (scene.frame >= DRAW_FRAMES && frame < 0) drawSweep(value, scene.frame - DRAW_FRAMES);
  } else if (frame < 0) {
    const x = eased(panelX(before.turn), cellX(value), scene.frame, FLIGHT_FRAMES);
    drawCard(
      before.turn,
      before.hand,
      x,
      eased(HAND_Y, cellY(value), scene.frame, FLIGHT_FRAMES),
      cardWidth(),
      cardWidth(),
      scene.clock,
    );
  }
  if (frame < 0 || frame >= REACTION_FRAMES) return;
  for (let cell = 0; cell < CELLS; cell++)
    if (hasBit(reacted(), cell))
      drawBurst(cellX(cell), cellY(cell), frame, REACTION_FRAMES, CARD_RAMPS[incoming].light);
}

function draw(): void {
  foresee();
  clear(Colour.Ink);
  drawStars(70, TABLE_BOTTOM, scene.clock);
  drawPanel(CENTRE - 83, 11, 166, 180, Colour.Plum);
  drawSeat(WATER);
  drawSeat(EARTH);
  for (let cell = 0; cell < CELLS; cell++) if (isOnBoard(cell)) drawCell(cell);
  if (isAnimating()) drawAction();
  else if (state.hand !== NONE) drawInHand(state.turn, state.hand, HAND_WIDTH);
  drawPreview();
  const latest = findSpot(latestCell);
  if (latest !== null && filled(state) !== 0 && !isAnimating())
    outline(latest.x - 1, latest.y - 1, latest.width + 2, latest.height + 2, Colour.White);
}

export const VIEW: View = {
  layout,
  spotOf,
  startsAfresh: noSpot,
  browses: noSpot,
  keepsPick: false,
  whyNot,
  prompt,
  warning: noWarning,
  invitation: noInvitation,
  review,
  describe,
  update,
  draw,
};
