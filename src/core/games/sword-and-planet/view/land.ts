// Ishmar itself: red deserts, the river and its canals, under two moons. It takes the colours of those who hold it.
import { idle, type Scene } from '../../../kit/scene.ts';
import { stretched } from '../../../kit/war/widths.ts';
import { type Canvas, HEIGHT, MOST_WING, WIDTH } from '../../../machine/canvas.ts';
import { NONE, wave } from '../../../machine/numbers.ts';
import { bathed, Colour, type Hue, type Recolouring } from '../../../machine/palette.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import {
  CENTRE,
  drawLine,
  fillDisc,
  fillOval,
  fillRect,
  fillRow,
  fillSky,
  shadeOval,
  weaveRow,
} from '../../../machine/screen.ts';
import { range } from '../../../machine/sections.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { BRICK, DUSK, DUST, GOLD, ICE, LEAF, NIGHT, SAND, SEA, WHEAT, WOOD } from '../../../paint/hues.ts';
import { noise } from '../../../paint/inks.ts';
import { strewn } from '../../../paint/patterns.ts';
import { isCity, isFlood, isSeat, type Position } from '../rules/state.ts';
import { CITIES, Kind, MAP, NEIGHBOURS, ROUTES, SPACES } from '../rules/world.ts';
import { BAR_Y, SIDE_RAMPS, spaceX, spaceY } from './places.ts';
import { LANDMARKS } from './things.ts';

const HORIZON = 41;
const SKY = [DUSK[3], DUSK[2], DUSK[1], NIGHT[3], NIGHT[2]];
const DUNES = strewn('...---... .--...--.', 16);
const tones = (colours: Hue, level: number): Recolouring =>
  Uint8Array.from(range(256), (tone) => colours[Math.min(level + tone - 1, 7)]);
/** By region, and then for the north. No side has these colours. */
const SANDS: readonly Recolouring[] = [
  tones(BRICK, 7),
  tones(SAND, 3),
  tones(SAND, 2),
  tones(BRICK, 7),
  tones(SAND, 3),
  tones(SAND, 2),
  tones(DUST, 5),
];
const NORTH = SANDS.length - 1;

function regionAt(x: number, y: number): number {
  const [atX, atY] = [x + noise(x, y, 9) * 4, y + noise(x, y, 11, 1) * 3];
  const away = MAP.map(
    (place) => ((place.x - atX) * 0.7) ** 2 + (place.y - atY) ** 2 + (place.region === NONE && place.y > 70 ? 1e6 : 0),
  );
  const { region } = MAP[away.indexOf(Math.min(...away))];
  return region === NONE ? NORTH : region;
}

/** Three numbers for each run of ground: its row, its left and its region. It ends where the next begins, or at the edge. */
const RUNS = Int16Array.from(
  range(BAR_Y + 1 - HORIZON).flatMap((row) => {
    const regions = range(WIDTH / 2).map((half) => regionAt(half * 2, HORIZON + row));
    return regions.flatMap((region, half) =>
      region === regions[half - 1] ? [] : [HORIZON + row, half === 0 ? -MOST_WING : half * 2, region],
    );
  }),
);

function riverX(y: number): number {
  return CENTRE + wave(y + 10, 3);
}

function drawRoad(
  canvas: Canvas,
  scene: Scene,
  from: number,
  to: number,
  down: number,
  dash: number,
  colour: Colour,
): void {
  drawLine(canvas, spaceX(scene, from), spaceY(from) + down, spaceX(scene, to), spaceY(to) + down, dash, colour);
}

function paintGround(canvas: Canvas, scene: Scene, isFlooded: boolean, isCrowded: boolean): void {
  fillSky(canvas, 0, HORIZON, SKY);
  fillDisc(canvas, CENTRE - 6, isCrowded ? 3 : 16, isCrowded ? 4 : 10, SAND[6]);
  fillDisc(canvas, CENTRE + 11, isCrowded ? 4 : 9, isCrowded ? 2 : 4, ICE[5]);
  for (let i = 0; i < RUNS.length; i += 3) {
    const left = stretched(scene, RUNS[i + 1]);
    const right = i + 3 < RUNS.length && RUNS[i + 3] === RUNS[i] ? stretched(scene, RUNS[i + 4]) : canvas.right;
    weaveRow(canvas, left, RUNS[i], right - left, DUNES, SANDS[RUNS[i + 2]]);
  }
  const half = isFlooded ? 8 : 4;
  for (let y = HORIZON; y < BAR_Y + 1; y++) {
    fillRow(canvas, riverX(y) - half - 2, y, half * 2 + 4, LEAF[3]);
    fillRow(canvas, riverX(y) - half, y, half * 2, SEA[4]);
  }
  for (let down = 1; down >= 0; down--)
    for (let from = 0; from < SPACES; from++)
      for (const to of NEIGHBOURS[from])
        if (to > from) drawRoad(canvas, scene, from, to, down, 0, down > 0 ? SAND[5] : isFlooded ? SEA[3] : BRICK[3]);
  for (const [space, { kind }] of MAP.entries()) {
    if (kind === Kind.Clear) {
      fillOval(canvas, spaceX(scene, space), spaceY(space) + 1, 4, 3, WOOD[1]);
      fillOval(canvas, spaceX(scene, space), spaceY(space) + 1, 3, 2, SAND[6]);
    } else if (kind <= Kind.Broken || kind === Kind.Wastes)
      drawCentred(canvas, LANDMARKS[kind - Kind.Rough], spaceX(scene, space), spaceY(space));
  }
  fillRect(canvas, canvas.left, BAR_Y + 1, canvas.right - canvas.left, HEIGHT, WOOD[1]);
  fillRect(canvas, canvas.left, BAR_Y + 1, canvas.right - canvas.left, 2, GOLD[2]);
}

const OASIS = bathed(WHEAT, 0, 7);

export function drawRoute(canvas: Canvas, scene: Scene, route: number, first: number, colour: Colour): void {
  for (let step = first + 1; step < ROUTES[route].length; step++)
    for (let down = 0; down < 2; down++)
      drawRoad(canvas, scene, ROUTES[route][step - 1], ROUTES[route][step], down, 3, colour);
}

/** A city's oasis shrinks with its track, and a player's colours the land as far. The `victor`, if not NONE, has `reach` more. */
export function drawLand(canvas: Canvas, position: Position, scene: Scene, victor: number, reach: number): void {
  drawScenery(canvas, 'ishmar', scene.room * 4 + Number(isFlood(position)) * 2 + Number(position.players > 2), () =>
    paintGround(canvas, scene, isFlood(position), position.players > 2),
  );
  for (let ripple = 0; ripple < 10; ripple++) {
    const y = HORIZON + ((ripple * 13 + (idle(scene) >> 3)) % (BAR_Y - HORIZON));
    fillRect(canvas, riverX(y) - 2 + (ripple % 3) * 2, y, 1, 3, SEA[6]);
  }
  for (const city of CITIES) {
    if (!isCity(position, city)) continue;
    const [holder, track] = [position.holders[city], position.tracks[city]];
    const [x, y] = [spaceX(scene, city), spaceY(city) + 2];
    const more = 5 + (holder === victor ? reach : 0);
    if (!isSeat(holder)) shadeOval(canvas, x, y, 7 + track * 2, 3 + track, OASIS);
    for (let ring = 0; ring < 3 && isSeat(holder); ring++) {
      const [inset, { mid, dark }] = [ring * ring - (ring >> 1), SIDE_RAMPS[holder]];
      fillOval(
        canvas,
        x,
        y,
        9 + track * 2 + more - inset,
        5 + track + more - inset,
        ring === 0 ? Colour.Ink : ring === 1 ? mid : dark,
      );
    }
  }
  if (position.route !== NONE) drawRoute(canvas, scene, position.route, position.routeStep, LEAF[3]);
}
