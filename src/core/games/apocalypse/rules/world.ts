// The 42 zones, read from assets/apocalypse/world.txt.
import worldText from '../../../../../assets/apocalypse/world.txt';
import { lookUp, sectionsOf } from '../../../machine/sections.ts';
import { distancesOf, neighboursOf } from '../../../rules/routes.ts';

const SECTIONS = sectionsOf(worldText);
const ROWS = SECTIONS.flatMap(({ lines }, continent) =>
  lines.map((line) => {
    const match = /^(\w) ([1-6]) (\d+),(\d+) ([^:]+):(.*)$/.exec(line);
    if (!match) throw new Error(`"${line}" should read KEY NUMBER X,Y NAME: NEIGHBOURS`);
    const [, key, number, x, y, name, borders] = match;
    return { key, number, x, y, name, continent, borders: borders.split(',').filter(Boolean) };
  }),
);
const zoneNamed = lookUp(
  'zone',
  ROWS.map(({ name }, zone) => [name, zone]),
);

export const ZONES = ROWS.length;
export const CONTINENT_NAMES: readonly string[] = SECTIONS.map(({ header }) => header);
export const ZONE_NAMES: readonly string[] = ROWS.map(({ name }) => name);
export const ZONE_KEYS = ROWS.map(({ key }) => key);
export const CONTINENT = Int8Array.from(ROWS, ({ continent }) => continent);
export const NUMBER = Int8Array.from(ROWS, ({ number }) => Number(number));
export const ZONE_X = Int16Array.from(ROWS, ({ x }) => Number(x));
export const ZONE_Y = Int16Array.from(ROWS, ({ y }) => Number(y));
export const BORDERS = ROWS.flatMap(({ borders }, zone) => borders.map((name) => [zone, zoneNamed(name.trim())]));
export const NEIGHBOURS: readonly Int8Array[] = neighboursOf(ZONES, BORDERS);
const DISTANCES = distancesOf(NEIGHBOURS, () => 1);

export function distance(from: number, to: number): number {
  return DISTANCES[from * ZONES + to];
}

/** By number, from 1. There is one on each continent, and no zone borders two. */
export const SHRINES = Int8Array.from(
  ['South Africa', 'Alberta', 'Brazil', 'Mongolia', 'Northern Europe', 'Indonesia'],
  (name) => zoneNamed(name),
);
