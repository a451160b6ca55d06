// The sides, and where things are on the screen. A wide screen stretches the world.
import { briefNames, seatNames } from '../../../kit/names.ts';
import type { Scene } from '../../../kit/scene.ts';
import { stretched } from '../../../kit/war/widths.ts';
import { type Ramp, SEAT_RAMPS } from '../../../machine/palette.ts';
import { SAFE_LEFT } from '../../../machine/screen.ts';
import { ZONE_X } from '../rules/world.ts';

export const SEAT_NAMES: readonly string[] = seatNames(['War', 'Flood', 'Plague', 'Famine', 'Death']);
export const BRIEF_NAMES: readonly string[] = briefNames(SEAT_NAMES);
/** Red, blue, and then as everywhere. */
export const SIDE_RAMPS: readonly Ramp[] = [1, 0, 2, 3, 4].map((seat) => SEAT_RAMPS[seat]);

export const PLATE_Y = 10;
export const BAR_Y = 182;
export const OMEN_Y = 121;

export function zoneX(scene: Scene, zone: number): number {
  return stretched(scene, ZONE_X[zone]);
}

/** The left of the event's card, which lies in the Pacific. */
export function omenX(scene: Scene): number {
  return SAFE_LEFT - scene.room;
}
