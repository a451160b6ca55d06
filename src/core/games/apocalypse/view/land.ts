// The world: a sea under a red sky, and land that burns, floods, rots, parches or darkens where it is held.
import { blink, idle, isOpen, isPicked, type Scene } from '../../../kit/scene.ts';
import { stretched } from '../../../kit/war/widths.ts';
import { type Canvas, HEIGHT, MOST_WIDTH, MOST_WING } from '../../../machine/canvas.ts';
import { NONE, wave } from '../../../machine/numbers.ts';
import { Colour, type Hue, type Recolouring } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import { CENTRE, drawLine, fillOval, fillRect, fillRow, fillSky, weaveRow } from '../../../machine/screen.ts';
import { range } from '../../../machine/sections.ts';
import { DUSK, DUST, FLAME, GOLD, GRASS, RED, SEA, STONE, STORM, TEAL, VIOLET } from '../../../paint/hues.ts';
import { cracked, strewn, Tone } from '../../../paint/patterns.ts';
import { enemyIn, type Position, troopsOf } from '../rules/state.ts';
import { CONTINENT, ZONE_X, ZONE_Y, ZONES } from '../rules/world.ts';
import { FRONTIER, LANES, RUN_LENGTHS, RUN_PAINTS, RUN_XS, RUN_YS, SHALLOWS } from './atlas.ts';
import { zoneX } from './places.ts';

interface Ground {
  readonly pattern: Uint8Array;
  /** Unlit, and lit. */
  readonly colours: readonly Recolouring[];
  readonly rim: Colour;
}

function ground(pattern: Uint8Array, colours: Hue, level: number, bright: Hue = colours): Ground {
  const tones = (plain: number): Recolouring =>
    Uint8Array.from(
      range(256),
      (tone) => (tone === Tone.Bright ? bright : colours)[Math.min(plain + tone - 1, colours.length - 1)],
    );
  return { pattern, colours: [tones(level), tones(level + 2)], rim: colours[Math.max(level - 3, 0)] };
}

const HILLS = strewn('..+.. .+.-. +...-', 8);
const WOODS = strewn('.-. --- .-.', 8);
/** By seat, and then by continent. No two continents that meet have the same. */
const GROUNDS: readonly Ground[] = [
  ground(strewn('..+. .++. .+-+ ..+.', 8), RED, 2, FLAME),
  ground(strewn('.++... +..++.', 4), SEA, 3),
  ground(strewn('.++. +..+ +..+ .++.', 8), GRASS, 5),
  ground(cracked(30, Tone.Bright), GOLD, 3),
  ground(strewn('.+. +++ .+. .+.', 8), VIOLET, 5),
  ...[0, 1, 2, 1, 0, 1].map((kind) => [ground(HILLS, DUST, 6), ground(WOODS, STONE, 6), ground(WOODS, DUST, 5)][kind]),
];
const FIRST_WILD = GROUNDS.length - 6;

const SKY = [RED[0], RED[1], RED[2], DUSK[4], DUSK[5]];
const WATER = [STORM[2], STORM[3], STORM[4], STORM[3], STORM[2]];
const HORIZON = 35;

/** Whose harvester is there, or else whose troops, or else whose portal. Troops that have yet to win a battle there do not count. */
export function holderOf(position: Position, zone: number): number {
  if (position.harvesters[zone] !== NONE) return position.harvesters[zone];
  const rival = enemyIn(position, zone, position.turn);
  if (rival !== NONE) return rival;
  return troopsOf(position, position.turn, zone) > 0 ? position.turn : position.portals[zone];
}

/** Where a zone is as seen from another, which across the Pacific is beyond the edge. */
export function farX(scene: Scene, from: number, to: number): number {
  const span = ZONE_X[to] - ZONE_X[from];
  return Math.abs(span) > CENTRE ? zoneX(scene, from) - Math.sign(span) * 36 : zoneX(scene, to);
}

function paintSea(canvas: Canvas, scene: Scene): void {
  fillSky(canvas, 0, HORIZON, SKY);
  fillOval(canvas, CENTRE, HORIZON, 17, 17, FLAME[6]);
  fillOval(canvas, CENTRE, HORIZON, 14, 14, RED[0]);
  fillSky(canvas, HORIZON, HEIGHT - HORIZON, WATER);
  for (let lane = 0; lane < LANES.length; lane++) {
    const [from, to] = [LANES[lane], LANES[lane ^ 1]];
    if (from < to || farX(scene, from, to) !== zoneX(scene, to))
      drawLine(canvas, zoneX(scene, from), ZONE_Y[from], farX(scene, from, to), ZONE_Y[to], 0, TEAL[6]);
  }
}

/** Room to work in: each zone's Ground, and whether it is lit. */
const [grounds, lights] = [new Uint8Array(ZONES), new Uint8Array(ZONES)];

/** If it is not NONE, the `victor` has all the wild land to the west of `sweep`. */
export function drawLand(canvas: Canvas, position: Position, scene: Scene, victor: number, sweep: number): void {
  drawScenery(canvas, 'apocalypse', scene.room, () => paintSea(canvas, scene));
  for (let swell = 0; swell < 40; swell++) {
    const [x, y] = [scatter(swell, 0, MOST_WIDTH) - MOST_WING, HORIZON + 4 + scatter(swell, 1, 166)];
    fillRect(canvas, x + wave((idle(scene) >> 2) + swell * 9, 3), y, 3 + (swell & 3), 1, STORM[5]);
  }
  for (let zone = 0; zone < ZONES; zone++) {
    const holder = holderOf(position, zone) === NONE && ZONE_X[zone] < sweep ? victor : holderOf(position, zone);
    grounds[zone] = holder === NONE ? FIRST_WILD + CONTINENT[zone] : holder;
    lights[zone] = Number(isPicked(scene, zone) || (isOpen(scene, zone) && (blink(scene) || scene.cursor === zone)));
  }
  for (let run = 0; run < RUN_XS.length; run++) {
    const [paint, x] = [RUN_PAINTS[run], stretched(scene, RUN_XS[run])];
    const width = stretched(scene, RUN_XS[run] + RUN_LENGTHS[run]) - x;
    if (paint < ZONES) {
      const { pattern, colours } = GROUNDS[grounds[paint]];
      weaveRow(canvas, x, RUN_YS[run], width, pattern, colours[lights[paint]]);
    } else
      fillRow(
        canvas,
        x,
        RUN_YS[run],
        width,
        paint === SHALLOWS ? STORM[6] : paint === FRONTIER ? Colour.Ink : GROUNDS[grounds[paint - ZONES]].rim,
      );
  }
}
