// The world of Ishmar, read from assets/sword-and-planet/world.txt and checked as it is built.
import worldText from '../../../../../assets/sword-and-planet/world.txt';
import { NONE } from '../../../machine/numbers.ts';
import { lookUp, range, sectionsOf } from '../../../machine/sections.ts';
import { distancesOf, neighboursOf } from '../../../rules/routes.ts';

export enum Kind {
  Clear,
  Rough,
  Broken,
  City,
  Capital,
  Fortress,
  Guardian,
  /** Where the barbarians come from. No army can enter. */
  Wastes,
}

export interface Space {
  readonly name: string;
  readonly kind: Kind;
  /** NONE in the north and on the river. */
  readonly region: number;
  readonly x: number;
  readonly y: number;
  /** The top of a city's track. A fortress has 1, and falls to ruin as a city does. */
  readonly track: number;
  readonly walls: number;
  /** The movement points that it takes to enter. */
  readonly cost: number;
}

export const REGIONS = 6;
const kindNamed = lookUp(
  'kind of space',
  range(Kind.Wastes + 1).map((kind) => [Kind[kind].toLowerCase(), kind]),
);

export function parseWorld(text: string): {
  spaces: Space[];
  roads: number[][];
  routes: [string, number[]][];
  regions: string[];
} {
  const sections = sectionsOf(text);
  const rows = sections.slice(0, -1).flatMap(({ lines }, section) =>
    lines.map((line) => {
      const match = /^(\w+) (\d+),(\d+)(?: ([2-4]) ([0-2]))? ([^:]+):(.*)$/.exec(line);
      if (!match) throw new Error(`"${line}" should read KIND X,Y [TRACK WALLS] NAME: NEIGHBOURS`);
      const kind: Kind = kindNamed(match[1]);
      if ((kind === Kind.City || kind === Kind.Capital) !== (match[4] !== undefined))
        throw new Error(`${match[6]}: cities, and only cities, have a track and walls`);
      const space: Space = {
        name: match[6],
        kind,
        region: section < REGIONS ? section : NONE,
        x: Number(match[2]),
        y: Number(match[3]),
        track: Number(match[4] ?? kind === Kind.Fortress),
        walls: Number(match[5] ?? (kind === Kind.Fortress ? 2 : kind === Kind.Guardian ? 6 : 0)),
        cost: kind === Kind.Broken ? 3 : kind === Kind.Rough ? 2 : 1,
      };
      return { space, joined: match[7] };
    }),
  );
  const spaceNamed = lookUp(
    'space',
    rows.map(({ space }, i) => [space.name, i]),
  );
  const spacesNamed = (names: string): number[] =>
    names
      .split(',')
      .filter(Boolean)
      .map((name) => spaceNamed(name.trim()));
  const twin = rows.find(({ space }, i) => spaceNamed(space.name) !== i);
  if (twin) throw new Error(`two spaces are called ${twin.space.name}`);
  const roads = rows.flatMap(({ joined }, from) => spacesNamed(joined).map((to) => [from, to]));
  const neighbours = neighboursOf(rows.length, roads);
  distancesOf(neighbours, () => 1);
  const routes = sections[sections.length - 1].lines.map((line): [string, number[]] => {
    const [name, stops] = line.split(':');
    const route = spacesNamed(stops);
    const gap = route.findIndex((space, i) =>
      i === 0 ? rows[space].space.kind !== Kind.Wastes : !neighbours[route[i - 1]].includes(space),
    );
    if (gap >= 0) throw new Error(`the ${name} route has no road from the wastes to ${rows[route[gap]].space.name}`);
    return [name, route];
  });
  return {
    spaces: rows.map(({ space }) => space),
    roads,
    routes,
    regions: sections.slice(0, REGIONS).map(({ header }) => header),
  };
}

const WORLD = parseWorld(worldText);
const where = (test: (space: Space) => boolean): Int8Array =>
  Int8Array.from(range(SPACES).filter((space) => test(MAP[space])));

export const MAP: readonly Space[] = WORLD.spaces;
export const SPACES = MAP.length;
export const REGION_NAMES: readonly string[] = WORLD.regions;
export const NEIGHBOURS: readonly Int8Array[] = neighboursOf(SPACES, WORLD.roads);
export const ROUTE_NAMES: readonly string[] = WORLD.routes.map(([name]) => name);
export const ROUTES: readonly Int8Array[] = WORLD.routes.map(([, route]) => Int8Array.from(route));
export const CITIES = where(({ kind }) => kind === Kind.City || kind === Kind.Capital);
export const CAPITALS = where(({ kind }) => kind === Kind.Capital);
export const FORTRESSES = where(({ kind }) => kind === Kind.Fortress);
export const GUARDIAN = where(({ kind }) => kind === Kind.Guardian)[0];
const DISTANCES = distancesOf(NEIGHBOURS, (space) => MAP[space].cost);

/** In movement points, whoever is in the way. */
export function distance(from: number, to: number): number {
  return DISTANCES[from * SPACES + to];
}

export function areJoined(from: number, to: number): boolean {
  return NEIGHBOURS[from].includes(to);
}
