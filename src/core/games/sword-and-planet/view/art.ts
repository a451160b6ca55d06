// How Ishmar looks: its ground and roads, and its places close up.
import spritesText from '../../../../../assets/sword-and-planet/sprites.txt';
import { drawBadge } from '../../../kit/badges.ts';
import { briefNames, seatNames } from '../../../kit/names.ts';
import { scene } from '../../../kit/scene.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { line, say } from '../../../machine/line.ts';
import { between, NONE, wave } from '../../../machine/numbers.ts';
import { BROWNS, Colour, GREYS, type Ramp, SEAT_RAMPS, SHADOW } from '../../../machine/palette.ts';
import {
  clip,
  drawLine,
  fillDisc,
  fillRect,
  fillRounded,
  SAFE_LEFT,
  SAFE_RIGHT,
  WIDTH,
} from '../../../machine/screen.ts';
import { range } from '../../../machine/sections.ts';
import { drawCentred, type Sprite, spriteSheet } from '../../../machine/sprites.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { print, widthOf } from '../../../machine/text.ts';
import { attacksBefore, MANNERS } from '../rules/battle.ts';
import { CAST, CHARACTERS } from '../rules/cast.ts';
import type { Position } from '../rules/state.ts';
import { CITIES, Kind, MAP, NEIGHBOURS, ROUTES, SPACES } from '../rules/world.ts';
import { type Chart, CHART_TOP, chartX, chartY, closeUp, spaceX, spaceY, WORLD_HEIGHT, WORLD_WIDTH } from './chart.ts';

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

export function drawGround(chart: Chart): void {
  for (let i = 0; i < GROUND.length; i += 4) {
    const top = chartY(chart, GROUND[i + 2]);
    if (top < clip.top - TILE || top >= clip.bottom) continue;
    const left = chartX(chart, GROUND[i]);
    fillRect(left, top, chartX(chart, GROUND[i + 1]) - left, chartY(chart, GROUND[i + 2] + TILE) - top, GROUND[i + 3]);
  }
}

function drawRoad(chart: Chart, from: number, to: number, dash: number, colour: Colour): void {
  drawLine(spaceX(chart, from), spaceY(chart, from), spaceX(chart, to), spaceY(chart, to), dash, colour);
}

export function drawRoads(chart: Chart, colour: Colour): void {
  for (let from = 0; from < SPACES; from++)
    for (const to of NEIGHBOURS[from]) if (to > from) drawRoad(chart, from, to, 0, colour);
}

export function drawRoute(chart: Chart, route: number, colour: Colour): void {
  for (let step = 1; step < ROUTES[route].length; step++)
    drawRoad(chart, ROUTES[route][step - 1], ROUTES[route][step], 3, colour);
}

export function rampAt(position: Position, space: number): Ramp {
  return position.holders[space] === NONE ? GREYS : SIDE_RAMPS[position.holders[space]];
}

/** A label is left out unless all of it can be read. */
function drawLabel(x: number, y: number, ground: Colour, ink: Colour): void {
  const width = widthOf(line);
  const left = x - (width >> 1);
  if (left < SAFE_LEFT || left + width > SAFE_RIGHT || y < CHART_TOP || y + 8 > TABLE_BOTTOM) {
    line.length = 0;
    return;
  }
  beginTextLayer();
  fillRounded(left - 2, y - 1, width + 4, 10, ground);
  print(line, left, y, ink);
}

export function drawArrows(chart: Chart, position: Position): void {
  for (let who = 0; who < CHARACTERS; who++) {
    if (position.targets[who] === NONE) continue;
    const fromX = spaceX(chart, position.posts[who]);
    const fromY = spaceY(chart, position.posts[who]);
    const toX = spaceX(chart, position.targets[who]);
    const toY = spaceY(chart, position.targets[who]);
    const ramp = SIDE_RAMPS[position.masters[who]];
    const near = chart === closeUp;
    // Discs that shrink towards the target make the head.
    for (let step = 2; step <= 26; step++) {
      const radius = step < 18 ? (near ? 1 : 0) : (26 - step) >> (near ? 1 : 2);
      fillDisc(
        between(fromX, toX, step, 32),
        between(fromY, toY, step, 32),
        radius,
        (step - (scene.clock >> 2)) % 8 === 0 ? Colour.White : ramp.light,
      );
    }
    if (!near) continue;
    say`${attacksBefore(position, who) + 1}: ${MANNERS[position.stances[who]].name}${position.surprises[who] !== 0 ? '!' : ''}`;
    drawLabel((fromX + toX) >> 1, Math.min(fromY, toY) - 22, ramp.dark, Colour.White);
  }
}

/** A gold edge is for the victorious, and a pink one for the vanquished. */
export function drawBanner(side: number, troops: number, mark: number, x: number, y: number): void {
  drawBadge(side, troops, x, y, SIDE_RAMPS[side].mid, mark > 0 ? Colour.Yellow : mark < 0 ? Colour.Pink : Colour.Ink);
}

export function drawFigure(who: number, side: number, x: number, y: number): void {
  drawCentred(FIGURES[CAST[who].role], x, y, SIDE_RAMPS[side]);
}

/** Drops of water for the track, and blocks for the walls. */
function drawGauges(position: Position, space: number, x: number, y: number): void {
  const steps = MAP[space].kind === Kind.Fortress ? 0 : MAP[space].track;
  const walls = Math.min(position.walls[space], 6);
  const left = x - (steps + walls) * 2;
  fillRect(left - 1, y - 1, (steps + walls) * 4 + 1, 5, Colour.Ink);
  for (let i = 0; i < steps + walls; i++)
    fillRect(left + i * 4, y, 3, 3, i >= steps ? Colour.Sand : i < position.tracks[space] ? Colour.Aqua : Colour.Slate);
}

function drawSpace(position: Position, space: number): void {
  const x = spaceX(closeUp, space);
  const y = spaceY(closeUp, space);
  const kind = MAP[space].kind;
  const ruined = MAP[space].track > 0 && position.tracks[space] === 0;
  if (kind <= Kind.Broken) {
    fillDisc(x, y, 4, Colour.Ink);
    fillDisc(x, y, 3, Colour.Sand);
  }
  if (kind !== Kind.Clear) drawCentred(ruined ? RUIN : LANDMARKS[kind - Kind.Rough], x, y - 1, rampAt(position, space));
  if (position.tracks[space] > 0 || kind === Kind.Guardian)
    drawGauges(position, space, x, y + (kind === Kind.Guardian ? 13 : 7));
  let figures = 0;
  for (let who = 0; who < CHARACTERS; who++)
    if (position.posts[who] === space)
      drawFigure(who, position.masters[who], x - 11 - figures++ * 5, y - 3 + wave(scene.clock + who * 9, 1));
  if (position.troops[space] > 0)
    drawBanner(position.holders[space], position.troops[space], position.marks[space], x + 13, y - 7);
}

function isNearSight(space: number): boolean {
  const x = spaceX(closeUp, space);
  const y = spaceY(closeUp, space);
  return x > -24 && x < WIDTH + 24 && y > clip.top - 24 && y < clip.bottom + 16;
}

export function drawCloseUp(position: Position): void {
  drawGround(closeUp);
  drawRoads(closeUp, Colour.Tan);
  for (let route = 0; route < ROUTES.length; route++)
    drawRoute(closeUp, route, route === position.route ? Colour.Red : SHADOW[Colour.Brown]);
  for (let space = 0; space < SPACES; space++) if (isNearSight(space)) drawSpace(position, space);
  for (const city of CITIES) {
    if (!isNearSight(city)) continue;
    say`${MAP[city].name}`;
    drawLabel(
      spaceX(closeUp, city),
      spaceY(closeUp, city) + 12,
      Colour.Ink,
      position.tracks[city] > 0 ? rampAt(position, city).light : Colour.Slate,
    );
  }
  drawArrows(closeUp, position);
}

export const BRIEF_NAMES: readonly string[] = briefNames(SIDE_NAMES);
