// Turns the pixel map into runs of one zone, and finds the sea lanes. Build time only.
import landText from '../../../../../assets/apocalypse/land.txt';
import type { Scene } from '../../../kit/scene.ts';
import { stretched } from '../../../kit/war/widths.ts';
import { WIDTH } from '../../../machine/canvas.ts';
import { NONE } from '../../../machine/numbers.ts';
import { linesOf, range } from '../../../machine/sections.ts';
import { BORDERS, CONTINENT, distance, ZONE_KEYS, ZONE_NAMES, ZONES } from '../rules/world.ts';

const TOP = 36;

/** A run's paint is a zone, a zone's rim (ZONES more), or one of these. */
export const SHALLOWS = ZONES * 2;
export const FRONTIER = SHALLOWS + 1;

const LAND = linesOf(landText).map((row) => [...row].map((key) => ZONE_KEYS.indexOf(key)));
const zoneAt = (x: number, y: number): number => LAND[y]?.[x] ?? NONE;
const touching = new Set<number>();

function paintAt(x: number, y: number): number {
  const zone = zoneAt(x, y);
  if (zone === NONE)
    return [zoneAt(x - 1, y), zoneAt(x + 1, y), zoneAt(x, y - 1), zoneAt(x, y + 1)].some((other) => other !== NONE)
      ? SHALLOWS
      : NONE;
  const others = [zoneAt(x + 1, y), zoneAt(x, y + 1)].filter((other) => other !== zone);
  for (const other of others.filter((other) => other !== NONE)) {
    if (distance(zone, other) !== 1)
      throw new Error(`${ZONE_NAMES[zone]} touches ${ZONE_NAMES[other]} on the map, but has no border with it`);
    touching.add(zone * ZONES + other).add(other * ZONES + zone);
  }
  if (others.some((other) => other !== NONE && CONTINENT[other] !== CONTINENT[zone])) return FRONTIER;
  return others.length > 0 ? ZONES + zone : zone;
}

const runs = range(LAND.length + 1).flatMap((y) => {
  const paints = range(WIDTH).map((x) => paintAt(x, y));
  const starts = range(WIDTH).filter((x) => paints[x] !== paints[x - 1] || zoneAt(x, y) !== zoneAt(x - 1, y));
  return starts
    .map((x, i) => ({
      x,
      y: TOP + y,
      length: (starts[i + 1] ?? WIDTH) - x,
      paint: paints[x],
      zone: zoneAt(x, y),
    }))
    .filter(({ paint }) => paint !== NONE);
});

export const RUN_XS = Int16Array.from(runs, ({ x }) => x);
export const RUN_YS = Uint8Array.from(runs, ({ y }) => y);
export const RUN_LENGTHS = Uint8Array.from(runs, ({ length }) => length);
const RUN_ZONES = Int8Array.from(runs, ({ zone }) => zone);
export const RUN_PAINTS = Uint8Array.from(runs, ({ paint }) => paint);

/** Two zones for each lane. */
export const LANES = Int8Array.from(BORDERS.filter(([from, to]) => !touching.has(from * ZONES + to)).flat());

/** The zone whose land is at a point of the screen, or NONE. */
export function zoneUnder(x: number, y: number, scene: Scene): number {
  const run = RUN_YS.findIndex(
    (row, i) => row === y && x >= stretched(scene, RUN_XS[i]) && x < stretched(scene, RUN_XS[i] + RUN_LENGTHS[i]),
  );
  return run === NONE ? NONE : RUN_ZONES[run];
}
