// The table: the world, the cards on it, and a player at each side.
import { hopOf, since, soFar } from '../../../kit/cues/playing.ts';
import { drawGain } from '../../../kit/cues/gain.ts';
import { seatNames, shortened } from '../../../kit/names.ts';
import { drawPlate, drawSitter, leaderOf } from '../../../kit/plates.ts';
import { idle, isActing, isOpen, type Scene } from '../../../kit/scene.ts';
import { foresight } from '../../../kit/view.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { arc, between, eased, falling, hasBit, NONE, wave, wobble } from '../../../machine/numbers.ts';
import { bathed, Colour, DARK, SHADOW, WHITES } from '../../../machine/palette.ts';
import { fillDisc, fillRect, outline, shadeOval, shadeRounded } from '../../../machine/screen.ts';
import { drawCentred, drawStanding } from '../../../machine/sprites.ts';
import { print, printCentred, printFloating, printLarge, printRight } from '../../../machine/text.ts';
import { NIGHT } from '../../../paint/hues.ts';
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
  merit,
  ownerAt,
  type Position,
  RULES,
  STRIDE,
  WATER,
} from '../rules.ts';
import { CARD_NAMES, CARD_RAMPS, drawCard, drawCardBack, drawSqueezed, LIFE, SEAT_RAMPS } from './cards.ts';
import { FIGURES, REMOVED, SIGNS, STACKS } from './figures.ts';
import { CARD_COUNTER, DRAW_FRAMES, FLIGHT_FRAMES, Mark, TURN_FRAMES } from './moments.ts';
import { cardHeight, cardWidth, cellX, cellY, HAND_HEIGHT, HAND_WIDTH, HAND_Y, SCORE_Y, seatX } from './places.ts';
import { drawWorld } from './world.ts';

export const SEAT_NAMES: readonly string[] = seatNames(['Water', 'Earth']);
const PLATE_WIDTH = 52;
const PANE = bathed(NIGHT, 5, 7.4);
const foresee = foresight(RULES);

export function isOnBoard(state: Position, cell: number): boolean {
  return hasBit(state.empty | filled(state), cell);
}

function drawEmpty(canvas: Canvas, state: Position, scene: Scene, cell: number): void {
  const [width, height] = [cardWidth(state, scene) - 2, cardHeight(state) - 2];
  const [left, top] = [cellX(state, scene, cell) - (width >> 1), cellY(state, cell) - (height >> 1)];
  shadeRounded(canvas, left, top, width, height, PANE);
  outline(canvas, left, top, width, height, NIGHT[isOpen(scene, cell) ? 9 : 8]);
}

/** The card that a cell shows until its mark, or NONE. */
function earlierCard(before: Position, scene: Scene, cell: number): number {
  return hasBit(before.empty, cell) && since(scene, Mark.Landed) >= 0 ? before.hand : cardAt(before, cell);
}

/** A card that changes turns over. One that is removed melts if it was Hot, and shatters if it was Cold. */
function drawChanging(canvas: Canvas, before: Position, state: Position, scene: Scene, cell: number): void {
  const [x, y, width, height] = [
    cellX(state, scene, cell),
    cellY(state, cell),
    cardWidth(state, scene),
    cardHeight(state),
  ];
  const [age, was, is] = [since(scene, cell), earlierCard(before, scene, cell), cardAt(state, cell)];
  const owner = ownerAt(is === NONE ? before : state, cell);
  if (is !== NONE) {
    const across = Math.abs(between(width, -width, age, TURN_FRAMES));
    drawSqueezed(
      canvas,
      owner,
      age * 2 < TURN_FRAMES ? was : is,
      x,
      y - arc(5, age, TURN_FRAMES),
      width,
      height,
      across,
      height,
    );
  } else if (was === Card.Hot) {
    const down = falling(height, 4, age, TURN_FRAMES);
    drawSqueezed(canvas, owner, was, x, y + ((height - down) >> 1), width, height, width + (age >> 1), down);
  } else if (age < 5) drawCard(canvas, owner, was, x + (scene.calm ? 0 : (age & 1) * 4 - 2), y, width, height, 0);
}

function drawCell(canvas: Canvas, before: Position, state: Position, scene: Scene, cell: number): void {
  const [x, y, width, height] = [
    cellX(state, scene, cell),
    cellY(state, cell),
    cardWidth(state, scene),
    cardHeight(state),
  ];
  const age = since(scene, cell);
  const isNew = isActing(scene) && Act.place.is(scene.last) && cellOf(scene.last) === cell;
  const card =
    isNew && since(scene, Mark.Landed) < 0 ? NONE : age < 0 ? earlierCard(before, scene, cell) : cardAt(state, cell);
  const owner = ownerAt(age < 0 && !isNew ? before : state, cell);
  const squash = isNew ? wobble(5, since(scene, Mark.Landed), 9) : 0;
  const isChanging = age >= 0 && age < TURN_FRAMES;
  if (card === NONE || isChanging) drawEmpty(canvas, state, scene, cell);
  if (isChanging) drawChanging(canvas, before, state, scene, cell);
  else if (card === NONE) return;
  else if (squash !== 0)
    drawSqueezed(canvas, owner, card, x, y + (squash >> 1), width, height, width + squash, height - squash);
  else
    drawCard(
      canvas,
      owner,
      card,
      x,
      y - arc(6, since(scene, Mark.Counted + cell), 10),
      width,
      height,
      idle(scene) + cell * 23,
    );
}

/** The new card hovers. Each card that would change, that one too, wears the sign of what that would become. */
function drawPreview(canvas: Canvas, state: Position, scene: Scene): void {
  const foreseen = foresee(state, scene);
  const [width, height, at] = [cardWidth(state, scene), cardHeight(state), cellOf(scene.preview)];
  const bob = wave(idle(scene) * 2, 1);
  if (hasBit(state.empty, at)) {
    const [x, y] = [cellX(state, scene, at), cellY(state, at)];
    shadeOval(canvas, x, y + (height >> 1) - 5, 15, 3, SHADOW);
    drawSqueezed(canvas, state.turn, state.hand, x, y - 3 + bob, width, height, width - 9, height - 10);
  }
  for (let cell = 0; cell < CELLS; cell++) {
    const card = cardAt(foreseen, cell);
    if (card === (cell === at && hasBit(state.empty, at) ? state.hand : cardAt(state, cell))) continue;
    // On the side that faces the new card, above the figure's face.
    const side = cellX(state, scene, at) < cellX(state, scene, cell) ? -1 : 1;
    const [x, y] = [
      cellX(state, scene, cell) + side * ((width >> 1) - 10),
      cellY(state, cell) - (height >> 1) + 10 + bob,
    ];
    fillDisc(canvas, x, y, 10, Colour.Ink);
    fillDisc(canvas, x, y, 9, card === Card.Cold ? CARD_RAMPS[card].mid : Colour.White);
    drawCentred(canvas, card === NONE ? REMOVED : SIGNS[card], x, y);
  }
}

/** What is left of a counted deck, in the place of the hand of the seat that draws next. */
function drawDeck(canvas: Canvas, state: Position, x: number): void {
  shadeRounded(canvas, x - 28, 106, 56, 63, DARK);
  printCentred(canvas, words`To come`, x, 108, Colour.Mist);
  for (const [card, name] of CARD_NAMES.entries()) {
    const colour = cardsLeft(state, card) > 0 ? CARD_RAMPS[card].light : Colour.Slate;
    print(canvas, words`${name}`, x - 26, 119 + card * 10, colour);
    printRight(canvas, words`${cardsLeft(state, card)}`, x + 26, 119 + card * 10, colour);
  }
}

function activeSeat(before: Position, state: Position, scene: Scene): Seat {
  return isActing(scene) ? before.turn : state.empty === 0 ? NONE : state.turn;
}

function shownScore(state: Position, scene: Scene, seat: Seat): number {
  return soFar(scene, seat, countNormal(state, seat));
}

function drawSeat(canvas: Canvas, state: Position, scene: Scene, seat: Seat, isActive: boolean, leads: boolean): void {
  const [x, ramp] = [seatX(scene, seat), SEAT_RAMPS[seat]];
  const width = PLATE_WIDTH + (scene.room >> 3) * 2;
  const gain = scene.preview === NONE ? 0 : countNormal(foresee(state, scene), seat) - countNormal(state, seat);
  drawPlate(canvas, x - (width >> 1), 17, width, 86, ramp, isActive);
  drawSitter(canvas, scene, seat, x - 18, 20, 3, ramp, leads);
  printCentred(canvas, shortened(words`${SEAT_NAMES[seat]}`, width - 2), x, 59, Colour.White);
  drawCentred(canvas, SIGNS[Card.Normal], x - 17, SCORE_Y);
  printLarge(
    canvas,
    words`${shownScore(state, scene, seat)}`,
    x + (gain === 0 ? 7 : 0),
    SCORE_Y - 7 - hopOf(scene, seat),
    2,
    LIFE,
  );
  if (gain !== 0) drawGain(canvas, gain, x + 19, SCORE_Y, 1);
  drawCentred(canvas, STACKS[seat], x - 6, 94);
  print(canvas, words`${soFar(scene, CARD_COUNTER + seat, countCards(state, seat))}`, x + 5, 91, Colour.Mist);
  if (state.deck !== 0 && !isActive) drawDeck(canvas, state, x);
  shadeOval(canvas, x, 193, 14, 3, SHADOW);
  const hop = isActive || (leads && state.empty === 0) ? Math.max(wave(idle(scene) * 3, 3), 0) : 0;
  drawStanding(canvas, FIGURES[0][seat][Card.Normal][Number((idle(scene) + seat * 70) % 200 > 190)], x, 195 - hop);
}

/** The card in hand floats over its owner. It turns up, and later flies to its cell. */
function drawHand(canvas: Canvas, before: Position, state: Position, scene: Scene, seat: Seat): void {
  const [drawn, played] = [since(scene, Mark.Drawn), since(scene, Mark.Played)];
  const [x, y] = [seatX(scene, seat), HAND_Y + wave(idle(scene), 1)];
  if (played < FLIGHT_FRAMES) {
    const [toX, toY] = [cellX(state, scene, cellOf(scene.last)), cellY(state, cellOf(scene.last))];
    const down = between(y, toY, played, FLIGHT_FRAMES) - arc(22, played, FLIGHT_FRAMES);
    drawCard(
      canvas,
      seat,
      before.hand,
      eased(x, toX, played, FLIGHT_FRAMES + 2),
      down,
      cardWidth(state, scene),
      cardHeight(state),
      0,
    );
    return;
  }
  const card = isActing(scene) ? (Act.draw.is(scene.last) ? Act.draw.card(scene.last) : NONE) : state.hand;
  const across = Math.abs(between(HAND_WIDTH, -HAND_WIDTH, drawn - 4, DRAW_FRAMES - 6));
  if (card === NONE) return;
  if (drawn < (DRAW_FRAMES >> 1) + 1)
    drawCardBack(canvas, x, eased(y + 24, y, drawn, 6), HAND_WIDTH, HAND_HEIGHT, across);
  else if (across < HAND_WIDTH) drawSqueezed(canvas, seat, card, x, y, HAND_WIDTH, HAND_HEIGHT, across, HAND_HEIGHT);
  else drawCard(canvas, seat, card, x, y, HAND_WIDTH, HAND_HEIGHT, idle(scene));
}

/** Bars between the cells and round them, so that no scrap of scenery shows there. */
function drawLattice(canvas: Canvas, state: Position, scene: Scene): void {
  const [across, down] = [cellX(state, scene, 1) - cellX(state, scene, 0), cellY(state, STRIDE) - cellY(state, 0)];
  const [left, top] = [cellX(state, scene, 0) - (across >> 1) - 2, cellY(state, 0) - (down >> 1) - 2];
  for (let bar = 0; bar <= state.size; bar++) {
    fillRect(
      canvas,
      left + bar * across - Number(bar > 0),
      top,
      5 - Number(bar === state.size),
      down * state.size + 4,
      NIGHT[3],
    );
    fillRect(canvas, left, top + bar * down - Number(bar > 0), across * state.size + 3, 5, NIGHT[3]);
  }
}

function drawLatest(canvas: Canvas, state: Position, scene: Scene): void {
  const [cell, width, height] = [cellOf(scene.lastChoice), cardWidth(state, scene), cardHeight(state)];
  if (hasBit(filled(state), cell))
    outline(
      canvas,
      cellX(state, scene, cell) - (width >> 1),
      cellY(state, cell) - (height >> 1),
      width,
      height + 1,
      Colour.White,
    );
}

export function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const active = activeSeat(before, state, scene);
  // The crown moves once, when all has been counted.
  const settled = isActing(scene) && scene.frame < scene.frames - 3 ? before : state;
  const leader = leaderOf(2, (seat) => merit(settled, seat));
  drawWorld(canvas, shownScore(state, scene, WATER), shownScore(state, scene, EARTH), idle(scene));
  drawLattice(canvas, state, scene);
  for (let cell = 0; cell < CELLS; cell++) if (isOnBoard(state, cell)) drawCell(canvas, before, state, scene, cell);
  if (scene.lastChoice !== NONE && active !== NONE && since(scene, Mark.Played) > 99) drawLatest(canvas, state, scene);
  for (let seat = WATER; seat <= EARTH; seat++) drawSeat(canvas, state, scene, seat, seat === active, seat === leader);
  if (scene.preview !== NONE) drawPreview(canvas, state, scene);
  for (let cell = 0; cell < CELLS && scene.namesCells; cell++)
    if (isOnBoard(state, cell))
      printFloating(
        canvas,
        words`${CELL.words[cell]}`,
        cellX(state, scene, cell) - (cardWidth(state, scene) >> 1) + 10,
        cellY(state, cell) + (cardHeight(state) >> 1) - 17,
        1,
        WHITES,
      );
  if (active !== NONE) drawHand(canvas, before, state, scene, active);
}
