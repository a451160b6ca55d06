// All of Ishmar at once, with what it takes to plan a turn: names, garrisons, tracks, walls, leaders and attacks.
import { blink, isOpen, type Scene } from '../../../kit/scene.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { add, words } from '../../../machine/line.ts';
import { clamp, NONE } from '../../../machine/numbers.ts';
import { Colour, GREYS } from '../../../machine/palette.ts';
import { fillDisc, fillRect, SAFE_LEFT, SAFE_RIGHT } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { print, widthOf } from '../../../machine/text.ts';
import { isCity, isSeat, type Position } from '../rules/state.ts';
import { CITIES, Kind, MAP, ROUTES, SPACES } from '../rules/world.ts';
import { drawArrows, drawBanner, drawFigure, drawGround, drawRoads, drawRoute, rampAt, sprite } from './art.ts';
import { type Chart, chartX, chartY, spaceX, spaceY, WHOLE, WORLD_HEIGHT, WORLD_WIDTH } from './chart.ts';

const [GUARDIAN_ICON, FORTRESS, CROWN, RUIN, ROUGH, BROKEN] = [
  'guardian',
  'fortress',
  'crown',
  'ruin',
  'rough',
  'broken',
].map((name) => sprite(`small-${name}`));

function drawTerrain(canvas: Canvas, state: Position, space: number, x: number, y: number): void {
  const { kind, track } = MAP[space];
  if (kind === Kind.Guardian) drawCentred(canvas, GUARDIAN_ICON, x, y, GREYS);
  else if (track > 0 && state.tracks[space] === 0) drawCentred(canvas, RUIN, x, y, GREYS);
  else if (kind === Kind.Fortress) drawCentred(canvas, FORTRESS, x, y, GREYS);
  else if (kind === Kind.Rough || kind === Kind.Broken)
    drawCentred(canvas, kind === Kind.Rough ? ROUGH : BROKEN, x, y, GREYS);
  else fillDisc(canvas, x, y, kind === Kind.Wastes ? 3 : 1, kind === Kind.Wastes ? Colour.Brown : Colour.Sand);
}

/** A city's track runs up its right side, and its walls up its left. */
function drawCity(canvas: Canvas, state: Position, city: number, x: number, y: number): void {
  const reach = state.troops[city] > 9 ? 8 : 7;
  if (MAP[city].kind === Kind.Capital) drawCentred(canvas, CROWN, x, y - 6, GREYS);
  fillRect(canvas, x + reach - 1, y + 5 - MAP[city].track * 3, 4, MAP[city].track * 3 + 1, Colour.Ink);
  for (let step = 0; step < MAP[city].track; step++)
    fillRect(canvas, x + reach, y + 3 - step * 3, 2, 2, step < state.tracks[city] ? Colour.Aqua : Colour.Slate);
  for (let level = 0; level < state.walls[city]; level++)
    fillRect(canvas, x - reach - 1, y + 3 - level * 3, 2, 2, Colour.Sand);
}

function drawPlace(canvas: Canvas, chart: Chart, state: Position, scene: Scene, space: number): void {
  const [x, y] = [spaceX(chart, space), spaceY(chart, space)];
  if (isOpen(scene, space) && chart === WHOLE)
    fillDisc(canvas, x, y, state.holders[space] === NONE ? 5 : 8, blink(scene) ? Colour.Yellow : Colour.Gold);
  if (isCity(state, space)) drawCity(canvas, state, space, x, y);
  else drawTerrain(canvas, state, space, x, y);
  if (state.holders[space] === NONE) return;
  const aside = MAP[space].kind === Kind.Guardian || (MAP[space].kind === Kind.Fortress && state.tracks[space] > 0);
  drawBanner(canvas, state.holders[space], state.troops[space], state.marks[space], x, aside ? y + 9 : y);
}

/** Room to work in while names are placed: left, right, top and bottom of each piece, and then of each name so far. */
const taken = { edges: new Int16Array((SPACES + CITIES.length) * 4), count: 0, piecesEnd: 0 };

function take(left: number, right: number, top: number, bottom: number): void {
  taken.edges[taken.count++] = left;
  taken.edges[taken.count++] = right;
  taken.edges[taken.count++] = top;
  taken.edges[taken.count++] = bottom;
}

/** The area of the pieces that a name would run under. Another name counts for far more. */
function clashOf(left: number, right: number, top: number): number {
  const { edges, count, piecesEnd } = taken;
  let clash = 0;
  for (let i = 0; i < count; i += 4) {
    const across = Math.min(right + 2, edges[i + 1]) - Math.max(left - 2, edges[i]);
    if (across > 0)
      clash +=
        across *
        Math.max(Math.min(top + 8, edges[i + 3]) - Math.max(top, edges[i + 2]), 0) *
        (i < piecesEnd ? 1 : UNREADABLE);
  }
  return clash;
}

/** Where a name may go, best first: in thirds of its width to the side, and in pixels down. */
const PLACINGS = [
  [0, 6],
  [-1, 6],
  [1, 6],
  [0, -15],
  [-1, -15],
  [1, -15],
];
const UNREADABLE = 1000;
/** Beside the hand, a name with this much of it under pieces is left out. */
const CROWDED = 50;

function drawName(canvas: Canvas, chart: Chart, state: Position, city: number): void {
  const width = widthOf(add(canvas.text, words`${MAP[city].name}`));
  const limit = chart === WHOLE ? UNREADABLE : CROWDED;
  let [least, x, y] = [limit, 0, 0];
  for (let i = 0; i < PLACINGS.length && least > 0; i++) {
    const [aside, down] = PLACINGS[i];
    const left = clamp(
      spaceX(chart, city) - (width >> 1) + Math.trunc((aside * width) / 3),
      SAFE_LEFT,
      Math.min(SAFE_RIGHT, chartX(chart, WORLD_WIDTH)) - width,
    );
    const top = Math.min(spaceY(chart, city) + down, chartY(chart, WORLD_HEIGHT) - 9, TABLE_BOTTOM - 8);
    const clash = clashOf(left, left + width, top) + (down < 0 ? 24 : 0);
    if (clash < least) [least, x, y] = [clash, left, top];
  }
  if (least === limit) {
    canvas.text.length = 0;
    return;
  }
  take(x, x + width, y - 1, y + 9);
  fillRect(canvas, x - 1, y, width + 2, 8, Colour.Ink);
  print(canvas, canvas.text, x, y, isCity(state, city) ? rampAt(state, city).light : Colour.Slate);
}

/** Beside the hand there is room only for the names of the players' cities. The leader `absent` is on the march. */
export function drawOverview(canvas: Canvas, chart: Chart, state: Position, scene: Scene, absent: number): void {
  drawGround(canvas, chart);
  drawRoads(canvas, chart, Colour.Slate);
  for (let route = 0; route < ROUTES.length && chart === WHOLE; route++) drawRoute(canvas, chart, route, Colour.Brown);
  if (state.route !== NONE) drawRoute(canvas, chart, state.route, Colour.Orange);
  taken.count = 0;
  for (const [space, holder] of state.holders.entries()) {
    const [x, y] = [spaceX(chart, space), spaceY(chart, space)];
    if (holder !== NONE) take(x - (state.posts.includes(space) ? 15 : 6), x + 7, y - 6, y + 5);
  }
  taken.piecesEnd = taken.count;
  for (const city of CITIES) if (isSeat(state.holders[city])) drawName(canvas, chart, state, city);
  for (const city of CITIES) if (!isSeat(state.holders[city]) && chart === WHOLE) drawName(canvas, chart, state, city);
  for (let space = 0; space < SPACES; space++) drawPlace(canvas, chart, state, scene, space);
  drawArrows(canvas, chart, state, scene);
  for (const [who, post] of state.posts.entries()) {
    if (post === NONE || who === absent) continue;
    const others = state.posts.reduce((earlier, other, i) => earlier + Number(other === post && i < who), 0);
    drawFigure(canvas, who, state.masters[who], spaceX(chart, post) - 10 - others * 3, spaceY(chart, post) - 1);
  }
}
