// Spots are the places that a cursor can rest: menu rows, cells, cards. They are laid out afresh each frame, and the
// D-pad and the pointer both work from their rectangles.
import { Key } from '../machine/input.ts';
import { NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';

export interface Spot {
  id: number;
  x: number;
  y: number;
  width: number;
  height: number;
  /** False for one that is scrolled out of sight, which only the D-pad can reach. */
  visible: boolean;
}

const MAX_SPOTS = 128;

export const spots: readonly Spot[] = range(MAX_SPOTS).map(() => ({
  id: NONE,
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  visible: true,
}));
let count = 0;

export function spotCount(): number {
  return count;
}

export function clearSpots(): void {
  count = 0;
}

export function addSpot(id: number, x: number, y: number, width: number, height: number): Spot {
  const spot = spots[count++];
  spot.id = id;
  spot.x = x;
  spot.y = y;
  spot.width = width;
  spot.height = height;
  spot.visible = true;
  return spot;
}

export function findSpot(id: number): Spot | null {
  for (let i = 0; i < count; i++) if (spots[i].id === id) return spots[i];
  return null;
}

export function middleX(spot: Spot): number {
  return spot.x + (spot.width >> 1);
}

export function middleY(spot: Spot): number {
  return spot.y + (spot.height >> 1);
}

export function distanceTo(spot: Spot, x: number, y: number): number {
  return Math.abs(middleX(spot) - x) + Math.abs(middleY(spot) - y);
}

/** Where rectangles overlap, as those of hexes and diamonds do, the nearest middle wins. */
export function spotAt(x: number, y: number): number {
  let best: Spot | null = null;
  for (let i = 0; i < count; i++) {
    const spot = spots[i];
    if (!spot.visible || x < spot.x || x >= spot.x + spot.width || y < spot.y || y >= spot.y + spot.height) continue;
    if (best === null || distanceTo(spot, x, y) < distanceTo(best, x, y)) best = spot;
  }
  return best === null ? NONE : best.id;
}

/** What it costs to go from one spot to another in a direction, or NONE if it does not lie that way. */
function stepCost(from: Spot, to: Spot, direction: Key): number {
  const across = middleX(to) - middleX(from);
  const down = middleY(to) - middleY(from);
  const level = direction === Key.Left || direction === Key.Right;
  const sign = direction === Key.Left || direction === Key.Up ? -1 : 1;
  const ahead = level ? across : down;
  const aside = Math.abs(level ? down : across);
  if (Math.sign(ahead) !== sign) return NONE;
  // A wide button is straight ahead of all that is in front of it.
  const spread = Math.abs(level ? to.height - from.height : to.width - from.width) >> 1;
  const off = Math.max(aside - spread, 0);
  const steep = off > Math.abs(ahead) * 2;
  return (Math.abs(ahead) + off * 3 + (steep ? 2000 : 0)) * 64;
}

/**
 * The spot that the D-pad leads to, or `from` at an edge. Of two equal ways it takes the one nearer to `previous`,
 * so that the cursor keeps to its column on a hex grid, and comes back the way it went.
 */
export function spotToward(from: number, previous: number, direction: Key): number {
  const origin = findSpot(from);
  if (origin === null) return count > 0 ? spots[0].id : NONE;
  const before = findSpot(previous);
  let best = from;
  let least = NONE;
  for (let i = 0; i < count; i++) {
    let cost = stepCost(origin, spots[i], direction);
    if (cost === NONE) continue;
    if (before !== null) cost += Math.min(distanceTo(spots[i], middleX(before), middleY(before)) >> 2, 63);
    if (least === NONE || cost < least) {
      least = cost;
      best = spots[i].id;
    }
  }
  return best;
}
