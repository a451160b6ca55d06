// Horror Vacui on screen. A spot is a cell.
import musicText from '../../../../../assets/horror-vacui/music.txt';
import { drawBurst } from '../../../kit/effects.ts';
import { seatNames, shortened } from '../../../kit/names.ts';
import { blink, isAnimating, isCue, isOpen, type Scene } from '../../../kit/scene.ts';
import { addSpot, findSpot, type Spots } from '../../../kit/spots.ts';
import { foresight, TABLE_BOTTOM, type View } from '../../../kit/view.ts';
import { drawPanel, drawStars } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { between, countBits, eased, hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GREENS, GREYS } from '../../../machine/palette.ts';
import { CENTRE, clear, fillRounded, outline, SAFE_LEFT, SAFE_RIGHT, shadeRect } from '../../../machine/screen.ts';
import { CARD, PLACE } from '../../../machine/sounds.ts';
import { drawCentred, drawEnlarged } from '../../../machine/sprites.ts';
import { playEffect } from '../../../machine/synth.ts';
import { print, printCentred, printLarge, printRight } from '../../../machine/text.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import {
  Act,
  Card,
  cardAt,
  cardsLeft,
  CELL,
  cellOf,
  CELLS,
  countCards,
  countNormal,
  EARTH,
  filled,
  isEvent,
  ownerAt,
  type Position,
  RULES,
  sacrificeTargets,
  type State,
  STRIDE,
  WATER,
} from '../rules.ts';
import { BADGES, CARD_NAMES, CARD_RAMPS, drawCard, drawCardBack, drawEmptyCell, REMOVED, SEAT_RAMPS } from './art.ts';
import { drawSweep, SWEEP_FRAMES } from './sweep.ts';

export const SEAT_NAMES: readonly string[] = seatNames(['Water', 'Earth']);
export const tune = tuneBook(musicText);
const REACTION_SOUNDS = ['settle', 'sizzle', 'freeze', 'blizzard', 'blaze'].map(tune);

const PANEL_WIDTH = 58;
const MIDDLE_Y = 101;
const HAND_Y = 150;
const HAND_WIDTH = 37;
const DRAW_FRAMES = 16;
const FLIGHT_FRAMES = 12;
const REACTION_FRAMES = 26;

const foresee = foresight(RULES);

function cardWidth(state: Position): number {
  return state.size === 4 ? 37 : 29;
}

function cellX(state: Position, cell: number): number {
  return CENTRE + ((((cell % STRIDE) * 2 - state.size + 1) * (cardWidth(state) + 3)) >> 1);
}

function cellY(state: Position, cell: number): number {
  return MIDDLE_Y + (((((cell / STRIDE) | 0) * 2 - state.size + 1) * (state.size === 4 ? 44 : 35)) >> 1);
}

function panelX(seat: Seat): number {
  return seat === WATER ? SAFE_LEFT + (PANEL_WIDTH >> 1) : SAFE_RIGHT - (PANEL_WIDTH >> 1);
}

function isOnBoard(state: Position, cell: number): boolean {
  return hasBit(state.empty | filled(state), cell);
}

function layout(spots: Spots, state: Position): void {
  const width = cardWidth(state);
  for (let cell = 0; cell < CELLS; cell++) {
    if (isOnBoard(state, cell))
      addSpot(
        spots,
        cell,
        cellX(state, cell) - (width >> 1),
        cellY(state, cell) - ((width + 4) >> 1),
        width,
        width + 4,
      );
  }
}

function spotOf(_state: Position, action: Action, step: number): number {
  return step === 0 ? cellOf(action) : NONE;
}

function whyNot(state: Position, cell: number): string {
  return RULES.refusal(state, Act.sacrifice.of(cell));
}

function prompt(text: Line, state: Position, scene: Scene): void {
  const name = CARD_NAMES[state.hand];
  add(text, words`${SEAT_NAMES[state.turn]}: `);
  if (scene.preview !== NONE && Act.sacrifice.is(scene.preview))
    add(text, words`*sacrifice* your ${name} card to turn this one Normal.`);
  else if (sacrificeTargets(state) === 0) add(text, words`place your *${name}* card on an empty cell.`);
  else
    add(text, words`place your *${name}* card, or sacrifice it on a ${state.hand === Card.Hot ? 'Cold' : 'Hot'} one.`);
}

/** The cards that were on the board before the last action, and that it changed or removed. */
function reacted(before: Position, state: Position): number {
  return filled(before) & ((before.normal ^ state.normal) | (before.hot ^ state.hot) | (before.cold ^ state.cold));
}

/** The frame at which the board starts to react. */
function reactionStart(scene: Scene): number {
  return isEvent(scene.last) ? DRAW_FRAMES + SWEEP_FRAMES : FLIGHT_FRAMES;
}

function review(before: Position, state: Position, action: Action, scene: Scene): number {
  if (Act.draw.is(action) && !isEvent(action)) return DRAW_FRAMES;
  return reactionStart(scene) + (reacted(before, state) !== 0 ? REACTION_FRAMES + 8 : 8);
}

function describe(text: Line, before: Position, state: Position, action: Action): void {
  const name = SEAT_NAMES[before.turn];
  const cell = CELL.words[cellOf(action)];
  if (isEvent(action)) add(text, words`${name} draws *${CARD_NAMES[Act.draw.card(action)]}* and loses the turn.`);
  else if (Act.sacrifice.is(action))
    add(text, words`${name} sacrifices ${CARD_NAMES[before.hand]} to turn ${cell} Normal.`);
  else if (Act.place.is(action)) {
    const removed = countBits(filled(before) & state.empty);
    const changed = countBits(reacted(before, state)) - removed;
    add(text, words`${name} plays ${CARD_NAMES[before.hand]} on ${cell}`);
    if (changed > 0) add(text, words`, changing ${changed}`);
    if (removed > 0) add(text, words`, removing ${removed}`);
    add(text, words`.`);
  }
}

function update(before: Position, state: Position, scene: Scene): void {
  if (!isAnimating(scene)) return;
  if (Act.draw.is(scene.last)) {
    if (isCue(scene, 0)) playEffect(CARD);
    if (isCue(scene, DRAW_FRAMES)) playEffect(REACTION_SOUNDS[Act.draw.card(scene.last)]);
  } else if (isCue(scene, FLIGHT_FRAMES)) {
    if (reacted(before, state) === 0) playEffect(PLACE);
    else playEffect(REACTION_SOUNDS[Act.sacrifice.is(scene.last) ? Card.Normal : before.hand]);
  }
}

/** The position that the counts and the board show. */
function shown(before: Position, state: Position, scene: Scene): Position {
  return isAnimating(scene) && scene.frame < reactionStart(scene) + (REACTION_FRAMES >> 1) ? before : state;
}

/** The width of a card that is `frame` frames into turning over. */
function turning(width: number, frame: number, frames: number): number {
  return Math.abs(between(width, -width, frame, frames));
}

function drawCell(canvas: Canvas, before: Position, state: Position, scene: Scene, cell: number): void {
  const width = cardWidth(state);
  const frame = isAnimating(scene) ? scene.frame - reactionStart(scene) : REACTION_FRAMES;
  const arriving = isAnimating(scene) && Act.place.is(scene.last) && cellOf(scene.last) === cell && frame >= 0;
  const position = arriving ? state : shown(before, state, scene);
  const card = arriving && shown(before, state, scene) === before ? before.hand : cardAt(position, cell);
  const changes = arriving
    ? before.hand !== cardAt(state, cell)
    : isAnimating(scene) && hasBit(reacted(before, state), cell);
  const visible = changes ? turning(width, frame, REACTION_FRAMES) : width;
  if (card === NONE || visible < width)
    drawEmptyCell(
      canvas,
      cellX(state, cell),
      cellY(state, cell),
      width,
      isOpen(scene, cell) ? Colour.Slate : Colour.Dusk,
    );
  if (card === NONE && visible === width)
    printCentred(canvas, words`${CELL.words[cell]}`, cellX(state, cell), cellY(state, cell) - 3, Colour.Slate);
  if (card !== NONE)
    drawCard(
      canvas,
      ownerAt(position, cell),
      card,
      cellX(state, cell),
      cellY(state, cell),
      width,
      visible,
      scene.clock,
    );
}

/** Each card that the move would change wears the badge of what it would become. */
function drawPreview(canvas: Canvas, state: Position, scene: Scene): void {
  const foreseen = foresee(state, scene);
  const width = cardWidth(state);
  for (let cell = 0; cell < CELLS; cell++) {
    const card = cardAt(foreseen, cell);
    const x = cellX(state, cell);
    const y = cellY(state, cell);
    if (card === cardAt(state, cell)) continue;
    if (hasBit(state.empty, cell)) {
      drawCard(canvas, state.turn, card, x, y, width, width, scene.clock);
      shadeRect(canvas, x - (width >> 1), y - ((width + 4) >> 1), width, width + 4);
    } else if (scene.calm || (scene.clock & 63) < 48) {
      fillRounded(canvas, x - 12, y - 11, 24, 24, Colour.White);
      fillRounded(canvas, x - 11, y - 10, 22, 22, card === NONE ? Colour.Slate : CARD_RAMPS[card].dark);
      drawEnlarged(canvas, card === NONE ? REMOVED : BADGES[card], x, y + 1, 2, GREYS);
    }
  }
}

/** What is left of a counted deck, in the place of the hand of the seat that draws next. */
function drawDeck(canvas: Canvas, state: Position, x: number): void {
  printCentred(canvas, words`In the deck`, x, 124, Colour.Grey);
  for (const [card, name] of CARD_NAMES.entries()) {
    const colour = cardsLeft(state, card) > 0 ? CARD_RAMPS[card].light : Colour.Slate;
    print(canvas, words`${name}`, x - 26, 136 + card * 10, colour);
    printRight(canvas, words`${cardsLeft(state, card)}`, x + 26, 136 + card * 10, colour);
  }
}

function drawSeat(canvas: Canvas, before: Position, state: Position, scene: Scene, seat: Seat): void {
  const x = panelX(seat);
  const ramp = SEAT_RAMPS[seat];
  const normal = countNormal(shown(before, state, scene), seat);
  const active = (isAnimating(scene) ? before.turn : state.turn) === seat && shown(before, state, scene).empty !== 0;
  drawPanel(canvas, x - (PANEL_WIDTH >> 1), 13, PANEL_WIDTH, 176, active ? ramp.light : Colour.Dusk);
  fillRounded(canvas, x - (PANEL_WIDTH >> 1) + 2, 15, PANEL_WIDTH - 4, 15, ramp.dark);
  printCentred(
    canvas,
    shortened(words`${SEAT_NAMES[seat]}`, PANEL_WIDTH - 2),
    x,
    19,
    active ? ramp.light : Colour.Mist,
  );
  printCentred(canvas, words`${scene.players[seat]}`, x, 34, Colour.Grey);
  printLarge(canvas, words`${normal}`, x, 52, 3, GREENS);
  drawCentred(canvas, BADGES[Card.Normal], x - 18, 81, GREYS);
  printCentred(canvas, words`Normal`, x + 5, 78, Colour.Lime);
  printCentred(canvas, counted(countCards(shown(before, state, scene), seat), 'card'), x, 90, Colour.Mist);
  const gain = scene.preview === NONE ? 0 : countNormal(foresee(state, scene), seat) - normal;
  if (gain !== 0)
    printLarge(canvas, words`${gain > 0 ? '+' : ''}${gain}`, x, 105, 2, gain > 0 ? GREENS : CARD_RAMPS[Card.Hot]);
  if (state.deck !== 0 && (isAnimating(scene) ? before.turn : state.turn) !== seat) drawDeck(canvas, state, x);
  else drawEmptyCell(canvas, x, HAND_Y, HAND_WIDTH, Colour.Dusk);
}

function drawInHand(canvas: Canvas, scene: Scene, seat: Seat, card: Card, width: number): void {
  drawCard(canvas, seat, card, panelX(seat), HAND_Y, HAND_WIDTH, width, scene.clock);
  printCentred(
    canvas,
    words`${CARD_NAMES[card]}`,
    panelX(seat),
    176,
    scene.choosing && blink(scene) ? Colour.White : CARD_RAMPS[card].light,
  );
}

function drawAction(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const frame = scene.frame - reactionStart(scene);
  const incoming = Act.draw.is(scene.last) ? Act.draw.card(scene.last) : before.hand;
  if (Act.draw.is(scene.last)) {
    const width = turning(HAND_WIDTH, scene.frame, DRAW_FRAMES);
    if (scene.frame < DRAW_FRAMES >> 1) drawCardBack(canvas, panelX(before.turn), HAND_Y, HAND_WIDTH, width);
    else drawInHand(canvas, scene, before.turn, incoming, width);
    if (scene.frame >= DRAW_FRAMES && frame < 0) drawSweep(canvas, scene, incoming, scene.frame - DRAW_FRAMES);
  } else if (frame < 0) {
    const x = eased(panelX(before.turn), cellX(state, cellOf(scene.last)), scene.frame, FLIGHT_FRAMES);
    drawCard(
      canvas,
      before.turn,
      before.hand,
      x,
      eased(HAND_Y, cellY(state, cellOf(scene.last)), scene.frame, FLIGHT_FRAMES),
      cardWidth(state),
      cardWidth(state),
      scene.clock,
    );
  }
  if (frame < 0 || frame >= REACTION_FRAMES) return;
  for (let cell = 0; cell < CELLS; cell++)
    if (hasBit(reacted(before, state), cell))
      drawBurst(canvas, cellX(state, cell), cellY(state, cell), frame, REACTION_FRAMES, CARD_RAMPS[incoming].light);
}

function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  clear(canvas, Colour.Ink);
  drawStars(canvas, 70, TABLE_BOTTOM, scene.clock);
  drawPanel(canvas, CENTRE - 83, 11, 166, 180, Colour.Plum);
  drawSeat(canvas, before, state, scene, WATER);
  drawSeat(canvas, before, state, scene, EARTH);
  for (let cell = 0; cell < CELLS; cell++) if (isOnBoard(state, cell)) drawCell(canvas, before, state, scene, cell);
  if (isAnimating(scene)) drawAction(canvas, before, state, scene);
  else if (state.hand !== NONE) drawInHand(canvas, scene, state.turn, state.hand, HAND_WIDTH);
  drawPreview(canvas, state, scene);
  const latest = scene.lastChoice === NONE ? null : findSpot(scene.spots, cellOf(scene.lastChoice));
  if (latest !== null && filled(state) !== 0 && !isAnimating(scene))
    outline(canvas, latest.x - 1, latest.y - 1, latest.width + 2, latest.height + 2, Colour.White);
}

function saySpot(text: Line, state: Position, cell: number): void {
  const card = cardAt(state, cell);
  if (card === NONE) add(text, words`${CELL.words[cell]}, empty`);
  else add(text, words`${CELL.words[cell]}, ${SEAT_NAMES[ownerAt(state, cell)]}'s ${CARD_NAMES[card]} card`);
}

export const VIEW: View<State> = {
  saySpot,
  layout,
  spotOf,
  whyNot,
  prompt,
  review,
  describe,
  update,
  draw,
};
