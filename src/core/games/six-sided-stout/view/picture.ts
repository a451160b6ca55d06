// The whole table: the grid in its kettle, and in the corners the turns, the experts and the glass.
import { drawGain } from '../../../kit/cues/gain.ts';
import { since } from '../../../kit/cues/playing.ts';
import { drawFace } from '../../../kit/faces/portrait.ts';
import { idle, isActing, type Scene } from '../../../kit/scene.ts';
import { drawOwner, drawPlates, drawQuarterFrame, isOpenHere, shownSeat } from '../../../kit/side-by-side.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { arc, between, eased, hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour, FADED, SEAT_RAMPS, WHITES } from '../../../machine/palette.ts';
import { drawLine, fillDisc, fillRect, fillRounded, shadeRounded } from '../../../machine/screen.ts';
import { drawCentred, drawStretched } from '../../../machine/sprites.ts';
import { print, printCentred, printFloating, printSmall } from '../../../machine/text.ts';
import { GOLD, SAND, STONE, WOOD } from '../../../paint/hues.ts';
import { NOBODY, type Seat } from '../../../rules/rules.ts';
import { CELL, CELLS, gainOf, SIDE, Stuff } from '../rules/beer.ts';
import { RULES } from '../rules/index.ts';
import { ALL_GOODS, isTasting, OUTCOMES, Phase, type Position, termsOf, TURNS, WILD } from '../rules/state.ts';
import { Act, isErrand } from '../rules/verbs.ts';
import { drawBrewhouse, drawGlass, drawSmallBrewhouse } from './brewhouse.ts';
import { inHand } from './controls.ts';
import { Mark, SIP_FRAMES } from './moments.ts';
import { cardsY, cellX, cellY, GLASS_FOOT, glassX, half, kettleX, kettleY, sideX, sizeIn } from './places.ts';
import { drawDice, drawSide } from './side.ts';
import { EMPTY_CELLS, EXPERTS, ICONS, OPEN_CELLS, POOLS, TILES } from './things.ts';

/** An open cell shows what it would add, and the one under the cursor the ingredient too. */
function drawOpen(canvas: Canvas, state: Position, scene: Scene, cell: number): void {
  const { grid, contest } = state.brewers[state.turn];
  const [x, y, size, stuff] = [cellX(scene, cell), cellY(scene, cell), sizeIn(scene), inHand(state, scene)];
  const gain = gainOf(contest, grid, stuff, cell);
  drawCentred(canvas, OPEN_CELLS[size], x, y);
  if (size === 0) printSmall(canvas, gain, x, y - 2, Colour.Ink);
  else if (scene.cursor !== cell) printCentred(canvas, words`${gain}`, x, y - 4, gain > 0 ? Colour.Ink : STONE[4]);
  else drawCentred(canvas, TILES[stuff][size], x, y - 2);
}

function drawCell(canvas: Canvas, state: Position, scene: Scene, seat: Seat, cell: number): void {
  const [x, y, size] = [cellX(scene, cell), cellY(scene, cell), sizeIn(scene)];
  const age = scene.actor === seat || scene.actor < 0 ? since(scene, cell) : CELLS;
  const stuff = age < 0 ? Stuff.Nothing : state.brewers[seat].grid[cell];
  const swell = arc(4 + size * 4, age, 4) + arc(2 + size * 3, since(scene, Mark.Stirred + cell), 4);
  if (stuff === Stuff.Nothing) drawCentred(canvas, EMPTY_CELLS[size], x, y);
  else if (stuff === Stuff.Water) drawCentred(canvas, POOLS[(idle(scene) >> 4) & 3][size], x, y);
  else if (swell === 0) drawCentred(canvas, TILES[stuff][size], x, y);
  else
    drawStretched(
      canvas,
      TILES[stuff][size],
      x,
      y,
      TILES[stuff][size].width + swell,
      TILES[stuff][size].height + swell,
    );
}

/** A band of its owner's colour runs round the grid. */
function drawBand(canvas: Canvas, scene: Scene, seat: Seat): void {
  const [x, y] = [kettleX(scene), kettleY(scene)];
  for (let reach = half(scene) * SIDE; reach < half(scene) * SIDE + 1 + sizeIn(scene) * 4; reach++)
    for (let side = 0; side < 4; side++) {
      const [right, low] = [side & 1, side >> 1];
      drawLine(
        canvas,
        x + (right === 0 ? -1 - reach : reach),
        y - 1 + low,
        x - 1 + right,
        y + (low === 0 ? -1 - reach : reach),
        0,
        reach === half(scene) * SIDE + 4 ? SEAT_RAMPS[seat].dark : SEAT_RAMPS[seat].mid,
      );
    }
}

/** The latest ingredient bears what it added, until the next action. */
function drawLatest(canvas: Canvas, before: Position, state: Position, scene: Scene, seat: Seat): void {
  const cell = Act.put.cell(scene.last);
  const gain = gainOf(before.brewers[seat].contest, before.brewers[seat].grid, Act.put.stuff(scene.last), cell);
  const isCounted = state.brewers[seat].brewed === ALL_GOODS && gain > 0 && !scene.isQuarter;
  if (isCounted && !scene.choosing && since(scene, cell) >= 0)
    drawGain(canvas, gain, cellX(scene, cell), cellY(scene, cell) - 15, 1);
}

/** Over the ingredient that hovers at the cursor. */
function drawForecast(canvas: Canvas, state: Position, scene: Scene, cell: number): void {
  const { grid, contest } = state.brewers[state.turn];
  const gain = gainOf(contest, grid, inHand(state, scene), cell);
  if (gain > 0) drawGain(canvas, gain, cellX(scene, cell), cellY(scene, cell) + 3, 1);
}

function drawGrid(canvas: Canvas, before: Position, state: Position, scene: Scene, seat: Seat): void {
  drawBand(canvas, scene, seat);
  for (let cell = 0; cell < CELLS; cell++) drawCell(canvas, state, scene, seat, cell);
  for (let cell = 0; cell < CELLS; cell++) {
    if (isOpenHere(scene, cell)) drawOpen(canvas, state, scene, cell);
    else if (scene.namesCells && !scene.isQuarter)
      printFloating(canvas, words`${CELL.words[cell]}`, cellX(scene, cell), cellY(scene, cell) + 2, 1, WHITES);
  }
  if (!scene.isQuarter && state.players > 1) drawMedallion(canvas, scene, seat);
  if (!scene.isQuarter && scene.cursor < CELLS && scene.cursor >= 0 && isOpenHere(scene, scene.cursor))
    drawForecast(canvas, state, scene, scene.cursor);
  if (scene.last !== NONE && Act.put.is(scene.last) && scene.actor === seat)
    drawLatest(canvas, before, state, scene, seat);
}

/** With company, the kettle wears its brewer's face. */
function drawMedallion(canvas: Canvas, scene: Scene, seat: Seat): void {
  const [x, y] = [kettleX(scene) + 58, kettleY(scene) - 58];
  fillDisc(canvas, x, y, 15, Colour.Ink);
  fillDisc(canvas, x, y, 14, SEAT_RAMPS[seat].mid);
  fillDisc(canvas, x, y, 11, Colour.White);
  drawFace(canvas, scene.looks[seat], x - 12, y - 13, 2, scene.moods[seat], SEAT_RAMPS[seat].mid);
}

/** A slate with a mark for each turn. Those of the tastings and of the judging are little glasses. */
function drawSlate(canvas: Canvas, state: Position, scene: Scene): void {
  const left = kettleX(scene) - 92 - (scene.room >> 1);
  fillRounded(canvas, left, 10, 52, 36, WOOD[5]);
  fillRect(canvas, left + 2, 12, 48, 32, STONE[1]);
  printCentred(
    canvas,
    isTasting(state) ? words`*Tasting!*` : words`Turn ${state.round + 1}`,
    left + 26,
    14,
    Colour.White,
  );
  for (let round = 0; round < TURNS; round++) {
    const [x, y] = [left + 5 + (round % 5) * 9, 24 + Math.floor(round / 5) * 10];
    const colour = round < state.round ? STONE[3] : round === state.round ? Colour.Yellow : STONE[6];
    if (round === state.round) fillRect(canvas, x - 1, y + 8, 8, 1, colour);
    if (!hasBit(termsOf(state).tastings, round) && round < TURNS - 1) fillDisc(canvas, x + 3, y + 4, 2, colour);
    else {
      fillRect(canvas, x + 1, y + 2, 5, 5, round < state.round ? colour : GOLD[4]);
      fillRect(canvas, x, y, 7, 2, round < state.round ? colour : SAND[7]);
    }
  }
}

/** Those that have been called are in shadow. */
function drawExperts(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  for (let expert = 0; expert <= WILD; expert++) {
    const [x, y] = [kettleX(scene) - 90 + (expert === WILD ? 26 : 0), 150 + Math.min(expert, 2) * 15];
    const width = expert === WILD ? 14 : 24;
    fillRounded(canvas, x - 1, y - 1, width + 2, 16, WOOD[1]);
    fillRounded(canvas, x, y, width, 14, SAND[6]);
    drawFace(canvas, EXPERTS[expert], x + 1, y + 1);
    if (expert !== WILD) drawCentred(canvas, ICONS[OUTCOMES[expert].gives][0], x + 18, y + 7);
    if (!hasBit(state.brewers[seat].experts, expert)) shadeRounded(canvas, x, y, width, 14, FADED);
  }
}

/** What the tastings have given, which the judges' cards leave out. */
function drawKept(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const [x, { tasted }] = [glassX(scene) - 33, state.brewers[seat]];
  if (tasted === 0 || (isActing(scene) && Act.end.is(scene.last))) return;
  fillRounded(canvas, x - 14, GLASS_FOOT - 21, 29, 20, STONE[1]);
  printCentred(canvas, words`kept`, x, GLASS_FOOT - 20, Colour.Mist);
  printCentred(canvas, words`${tasted}`, x, GLASS_FOOT - 10, Colour.Yellow);
}

/** At a tasting it is carried to the judges, and back. */
function drawServing(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const age = since(scene, Mark.Served);
  const away = Math.min(eased(0, 64, age, 10), between(0, 64, scene.frames - scene.frame, SIP_FRAMES >> 1));
  const [x, foot] = [
    between(glassX(scene), sideX(scene) - 16, away, 64),
    between(GLASS_FOOT, cardsY(scene) + 16, away, 64),
  ];
  drawGlass(
    canvas,
    state.brewers[seat].grid,
    age < scene.frames ? x : glassX(scene),
    age < scene.frames ? foot : GLASS_FOOT,
    idle(scene),
  );
}

export function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const isDealt = isActing(scene) && Act.deal.is(scene.last) && scene.looked === NOBODY;
  const seat = isDealt ? before.turn : shownSeat(RULES, state, scene);
  if (scene.isQuarter) {
    drawSmallBrewhouse(canvas, kettleX(scene), kettleY(scene));
    drawOwner(canvas, RULES, state, scene, sideX(scene) + 14, 1);
    print(
      canvas,
      isTasting(state) ? words`*${state.round + 1}/${TURNS}*` : words`${state.round + 1}/${TURNS}`,
      2,
      3,
      Colour.White,
    );
  } else {
    drawBrewhouse(canvas, kettleX(scene), kettleY(scene), idle(scene));
    drawSlate(canvas, isActing(scene) ? before : state, scene);
    drawExperts(canvas, state, scene, seat);
    drawKept(canvas, state, scene, seat);
    drawPlates(canvas, RULES, state, scene);
  }
  drawGrid(canvas, before, state, scene, seat);
  drawSide(canvas, state, scene, seat);
  if (!scene.isQuarter) drawServing(canvas, state, scene, seat);
  if (state.phase === Phase.Place && !(isActing(scene) && isErrand(scene.last))) drawDice(canvas, state, scene, seat);
  if (scene.isQuarter) drawQuarterFrame(canvas, seat);
}
