// How Ishmar looks: its ground and roads, and its places close up.
import spritesText from '../../../../../assets/sword-and-planet/sprites.txt';
import { drawBadge } from '../../../kit/badges.ts';
import { briefNames, seatNames } from '../../../kit/names.ts';
import type { Scene } from '../../../kit/scene.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { type Canvas, WIDTH } from '../../../machine/canvas.ts';
import { add, words } from '../../../machine/line.ts';
import { between, NONE, wave } from '../../../machine/numbers.ts';
import { BROWNS, Colour, GREYS, type Ramp, SEAT_RAMPS, SHADOW } from '../../../machine/palette.ts';
import { drawLine, fillDisc, fillRect, fillRounded, SAFE_LEFT, SAFE_RIGHT } from '../../../machine/screen.ts';
import { range } from '../../../machine/sections.ts';
import { drawCentred, type Sprite, spriteSheet } from '../../../machine/sprites.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { print, widthOf } from '../../../machine/text.ts';
import { attacksBefore, MANNERS } from '../rules/battle.ts';
import { CAST, CHARACTERS } from '../rules/cast.ts';
import type { Position } from '../rules/state.ts';
import { CITIES, Kind, MAP, NEIGHBOURS, ROUTES, SPACES } from '../rules/world.ts';
import {
  type Chart,
  CHART_TOP,
  chartX,
  chartY,
  isCloseUp,
  spaceX,
  spaceY,
  WORLD_HEIGHT,
  WORLD_WIDTH,
} from './chart.ts';

export const sprite = spriteSheet(spritesText);
export const SEAT_NAMES: readonly string[] = seatNames(['Azure', 'Ruby', 'Jade', 'Amber', 'Iris', 'Beryl']);
/** For the seats, the barbarians and the free cities. */
export const SIDE_NAMES: readonly string[] = [...SEAT_NAMES, 'The horde', 'The garrison'];
export const SIDE_RAMPS: readonly Ramp[] = [...SEAT_RAMPS, BROWNS, GREYS];

/** By Kind, from Rough on. */
const LANDMARKS: readonly Sprite[] = ['rough', 'broken', 'city', 'capital', 'fortress', 'guardian', 'wastes'].map(
  sprite,
);
const RUIN = sprite('ruin');
/** By Role. Courtiers are never on the map. */
const FIGURES: readonly Sprite[] = ['general', 'villain', 'general', 'warlord'].map(sprite);

const TILE = 5;
/** No side has these colours. */
const REGION_GROUNDS = [Colour.Dusk, Colour.Umber, Colour.Umber, Colour.Dusk, Colour.Dusk, Colour.Umber];

function groundAt(column: number, row: number): Colour {
  const [x, y] = [column * TILE, row * TILE];
  if (Math.abs(x - WORLD_WIDTH / 2 - 9 * Math.sin(y / 22)) < 11) return Colour.Navy;
  if (y < 42 + 9 * Math.sin(x / 31) + 5 * Math.sin(x / 9)) return Colour.Night;
  const away = (city: number): number =>
    Math.hypot(MAP[city].x - x, MAP[city].y - y) + 6 * Math.sin(x / 13 + y / 17 + MAP[city].region * 2);
  return REGION_GROUNDS[MAP[CITIES.reduce((a, b) => (away(a) <= away(b) ? a : b))].region];
}

/** Four numbers for each strip of ground: left, right, top and colour. */
const GROUND = Int16Array.from(
  range(WORLD_HEIGHT / TILE).flatMap((row) => {
    const colours = range(WORLD_WIDTH / TILE).map((column) => groundAt(column, row));
    const starts = range(colours.length).filter((column) => colours[column] !== colours[column - 1]);
    return starts.flatMap((start, i) => [
      start * TILE,
      (starts[i + 1] ?? colours.length) * TILE,
      row * TILE,
      colours[start],
    ]);
  }),
);

export function drawGround(canvas: Canvas, chart: Chart): void {
  for (let i = 0; i < GROUND.length; i += 4) {
    const top = chartY(chart, GROUND[i + 2]);
    if (top < canvas.top - TILE || top >= canvas.bottom) continue;
    const left = chartX(chart, GROUND[i]);
    fillRect(
      canvas,
      left,
      top,
      chartX(chart, GROUND[i + 1]) - left,
      chartY(chart, GROUND[i + 2] + TILE) - top,
      GROUND[i + 3],
    );
  }
}

function drawRoad(canvas: Canvas, chart: Chart, from: number, to: number, dash: number, colour: Colour): void {
  drawLine(canvas, spaceX(chart, from), spaceY(chart, from), spaceX(chart, to), spaceY(chart, to), dash, colour);
}

export function drawRoads(canvas: Canvas, chart: Chart, colour: Colour): void {
  for (let from = 0; from < SPACES; from++)
    for (const to of NEIGHBOURS[from]) if (to > from) drawRoad(canvas, chart, from, to, 0, colour);
}

export function drawRoute(canvas: Canvas, chart: Chart, route: number, colour: Colour): void {
  for (let step = 1; step < ROUTES[route].length; step++)
    drawRoad(canvas, chart, ROUTES[route][step - 1], ROUTES[route][step], 3, colour);
}

export function rampAt(position: Position, space: number): Ramp {
  return position.holders[space] === NONE ? GREYS : SIDE_RAMPS[position.holders[space]];
}

/** A label is left out unless all of it can be read. */
function drawLabel(canvas: Canvas, x: number, y: number, ground: Colour, ink: Colour): void {
  const width = widthOf(canvas.text);
  const left = x - (width >> 1);
  if (left < SAFE_LEFT || left + width > SAFE_RIGHT || y < CHART_TOP || y + 8 > TABLE_BOTTOM) {
    canvas.text.length = 0;
    return;
  }
  beginTextLayer();
  fillRounded(canvas, left - 2, y - 1, width + 4, 10, ground);
  print(canvas, canvas.text, left, y, ink);
}

export function drawArrows(canvas: Canvas, chart: Chart, position: Position, scene: Scene): void {
  for (let who = 0; who < CHARACTERS; who++) {
    if (position.targets[who] === NONE) continue;
    const fromX = spaceX(chart, position.posts[who]);
    const fromY = spaceY(chart, position.posts[who]);
    const toX = spaceX(chart, position.targets[who]);
    const toY = spaceY(chart, position.targets[who]);
    const ramp = SIDE_RAMPS[position.masters[who]];
    const near = isCloseUp(chart);
    // Discs that shrink towards the target make the head.
    for (let step = 2; step <= 26; step++) {
      const radius = step < 18 ? (near ? 1 : 0) : (26 - step) >> (near ? 1 : 2);
      fillDisc(
        canvas,
        between(fromX, toX, step, 32),
        between(fromY, toY, step, 32),
        radius,
        (step - (scene.clock >> 2)) % 8 === 0 ? Colour.White : ramp.light,
      );
    }
    if (!near) continue;
    add(
      canvas.text,
      words`${attacksBefore(position, who) + 1}: ${MANNERS[position.stances[who]].name}${position.surprises[who] !== 0 ? '!' : ''}`,
    );
    drawLabel(canvas, (fromX + toX) >> 1, Math.min(fromY, toY) - 22, ramp.dark, Colour.White);
  }
}

/** A gold edge is for the victorious, and a pink one for the vanquished. */
export function drawBanner(canvas: Canvas, side: number, troops: number, mark: number, x: number, y: number): void {
  drawBadge(
    canvas,
    side,
    troops,
    x,
    y,
    SIDE_RAMPS[side].mid,
    mark > 0 ? Colour.Yellow : mark < 0 ? Colour.Pink : Colour.Ink,
  );
}

export function drawFigure(canvas: Canvas, who: number, side: number, x: number, y: number): void {
  drawCentred(canvas, FIGURES[CAST[who].role], x, y, SIDE_RAMPS[side]);
}

/** Drops of water for the track, and blocks for the walls. */
function drawGauges(canvas: Canvas, position: Position, space: number, x: number, y: number): void {
  const steps = MAP[space].kind === Kind.Fortress ? 0 : MAP[space].track;
  const walls = Math.min(position.walls[space], 6);
  const left = x - (steps + walls) * 2;
  fillRect(canvas, left - 1, y - 1, (steps + walls) * 4 + 1, 5, Colour.Ink);
  for (let i = 0; i < steps + walls; i++)
    fillRect(
      canvas,
      left + i * 4,
      y,
      3,
      3,
      i >= steps ? Colour.Sand : i < position.tracks[space] ? Colour.Aqua : Colour.Slate,
    );
}

function drawSpace(canvas: Canvas, chart: Chart, position: Position, scene: Scene, space: number): void {
  const x = spaceX(chart, space);
  const y = spaceY(chart, space);
  const kind = MAP[space].kind;
  const ruined = MAP[space].track > 0 && position.tracks[space] === 0;
  if (kind <= Kind.Broken) {
    fillDisc(canvas, x, y, 4, Colour.Ink);
    fillDisc(canvas, x, y, 3, Colour.Sand);
  }
  if (kind !== Kind.Clear)
    drawCentred(canvas, ruined ? RUIN : LANDMARKS[kind - Kind.Rough], x, y - 1, rampAt(position, space));
  if (position.tracks[space] > 0 || kind === Kind.Guardian)
    drawGauges(canvas, position, space, x, y + (kind === Kind.Guardian ? 13 : 7));
  let figures = 0;
  for (let who = 0; who < CHARACTERS; who++)
    if (position.posts[who] === space)
      drawFigure(canvas, who, position.masters[who], x - 11 - figures++ * 5, y - 3 + wave(scene.clock + who * 9, 1));
  if (position.troops[space] > 0)
    drawBanner(canvas, position.holders[space], position.troops[space], position.marks[space], x + 13, y - 7);
}

function isNearSight(canvas: Canvas, chart: Chart, space: number): boolean {
  const x = spaceX(chart, space);
  const y = spaceY(chart, space);
  return x > -24 && x < WIDTH + 24 && y > canvas.top - 24 && y < canvas.bottom + 16;
}

export function drawCloseUp(canvas: Canvas, chart: Chart, position: Position, scene: Scene): void {
  drawGround(canvas, chart);
  drawRoads(canvas, chart, Colour.Tan);
  for (let route = 0; route < ROUTES.length; route++)
    drawRoute(canvas, chart, route, route === position.route ? Colour.Red : SHADOW[Colour.Brown]);
  for (let space = 0; space < SPACES; space++)
    if (isNearSight(canvas, chart, space)) drawSpace(canvas, chart, position, scene, space);
  for (const city of CITIES) {
    if (!isNearSight(canvas, chart, city)) continue;
    add(canvas.text, words`${MAP[city].name}`);
    drawLabel(
      canvas,
      spaceX(chart, city),
      spaceY(chart, city) + 12,
      Colour.Ink,
      position.tracks[city] > 0 ? rampAt(position, city).light : Colour.Slate,
    );
  }
  drawArrows(canvas, chart, position, scene);
}

export const BRIEF_NAMES: readonly string[] = briefNames(SIDE_NAMES);
