// The sides, and where things are on the screen. A wide screen stretches the world.
import { briefNames, seatNames } from '../../../kit/names.ts';
import type { Scene } from '../../../kit/scene.ts';
import { stretched } from '../../../kit/war/widths.ts';
import { clamp } from '../../../machine/numbers.ts';
import { BROWNS, GREYS, type Ramp, SEAT_RAMPS } from '../../../machine/palette.ts';
import { SAFE_LEFT, SAFE_RIGHT } from '../../../machine/screen.ts';
import { widthOfString } from '../../../machine/text.ts';
import { Kind, MAP } from '../rules/world.ts';

export const SEAT_NAMES: readonly string[] = seatNames(['Azure', 'Ruby', 'Jade', 'Amber', 'Iris', 'Beryl']);
/** For the seats, the barbarians and the free cities. */
export const SIDE_NAMES: readonly string[] = [...SEAT_NAMES, 'The horde', 'The garrison'];
export const BRIEF_NAMES: readonly string[] = briefNames([...SEAT_NAMES, 'Horde', 'Garrison']);
export const SIDE_RAMPS: readonly Ramp[] = [...SEAT_RAMPS, BROWNS, GREYS];

export const PLATE_Y = 10;
export const GAUGES_Y = 32;
/** The hand and the things to choose from lie below the map, in two rows or one. */
export const BAR_Y = 170;
export const LOWER_Y = BAR_Y + 13;
export const NAME_DOWN = 7;

export function spaceX(scene: Scene, space: number): number {
  return stretched(scene, MAP[space].x);
}

export function spaceY(space: number): number {
  return MAP[space].y;
}

const NAME_WIDTHS = Uint8Array.from(MAP, ({ name }) => widthOfString(name));

export function nameWidth(city: number): number {
  return NAME_WIDTHS[city];
}

export function nameX(scene: Scene, city: number): number {
  return clamp(
    spaceX(scene, city) - (nameWidth(city) >> 1),
    SAFE_LEFT - scene.room,
    SAFE_RIGHT + scene.room - nameWidth(city),
  );
}

export function isBuilt(space: number): boolean {
  return MAP[space].kind >= Kind.City && MAP[space].kind !== Kind.Wastes;
}
