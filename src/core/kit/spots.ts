// Spots are the places that a cursor can rest: menu rows, cells, cards. They are laid out afresh each frame, and the
// D-pad and the pointer both work from their rectangles.
import { Key } from '../machine/input.ts';
import { NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';
import type { Frozen, FrozenNumbers } from '../machine/whole-values.ts';

/** A Box is a button or a card. The others are places on a board, where the nearest counts. */
export enum Shape {
  Box,
  Round,
  Diamond,
}

export interface Spot {
  id: number;
  x: number;
  y: number;
  width: number;
  height: number;
  shape: Shape;
  /** False for one that the D-pad passes over. A pointer can still ask about it. */
  steered: boolean;
}

const MAX_SPOTS = 128;

/** Only the first `count` are laid out. */
export interface Spots {
  readonly all: readonly Spot[];
  count: number;
}

/** Build time only. */
export function newSpots(): Spots {
  const newSpot = (): Spot => ({ id: NONE, x: 0, y: 0, width: 0, height: 0, shape: Shape.Box, steered: true });
  return { all: range(MAX_SPOTS).map(newSpot), count: 0 };
}

/** @apart */
export function addSpot(spots: Spots, id: number, x: number, y: number, width: number, height: number): Spot {
  const spot = spots.all[spots.count++];
  spot.id = id;
  spot.x = x;
  spot.y = y;
  spot.width = width;
  spot.height = height;
  spot.shape = Shape.Box;
  spot.steered = true;
  return spot;
}

/** Centred on `x` and `y`. */
export function addPlace(
  spots: Spots,
  id: number,
  shape: Shape,
  x: number,
  y: number,
  half: number,
  steered = true,
): void {
  const spot = addSpot(spots, id, x - half, y - half, half * 2 + 1, half * 2 + 1);
  spot.shape = shape;
  spot.steered = steered;
}

/** Adds a board's spots to those of the screen that shows it. */
export function addSpots(spots: Spots, more: Frozen<Spots>): void {
  for (let i = 0; i < more.count; i++) {
    const { id, x, y, width, height, shape, steered } = more.all[i];
    const spot = addSpot(spots, id, x, y, width, height);
    [spot.shape, spot.steered] = [shape, steered];
  }
}

export function findSpot(spots: Frozen<Spots>, id: number): Frozen<Spot> | null {
  for (let i = 0; i < spots.count; i++) if (spots.all[i].id === id) return spots.all[i];
  return null;
}

export function isButton(spot: Spot): boolean {
  return spot.shape === Shape.Box && spot.height <= 16;
}

/** A button with a picture for a label. */
export function isTile(spot: Spot): boolean {
  return spot.shape === Shape.Box && spot.height > 16 && spot.height <= 34;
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

/** How far a point is from a spot's middle, squared; or NONE if it is outside. A place reaches beyond its brackets. */
function depthIn(spot: Spot, x: number, y: number): number {
  const [across, down] = [Math.abs(x - middleX(spot)), Math.abs(y - middleY(spot))];
  const squared = across * across + down * down;
  const reach = (spot.width >> 1) + 5;
  if (spot.shape === Shape.Round) return squared <= reach * reach ? squared : NONE;
  if (spot.shape === Shape.Diamond) return across + down <= reach ? squared : NONE;
  return x >= spot.x && x < spot.x + spot.width && y >= spot.y && y < spot.y + spot.height ? 0 : NONE;
}

/** A box comes before a place, and of two places the nearer. */
export function spotAt(spots: Frozen<Spots>, x: number, y: number): number {
  let best = NONE;
  let least = 0;
  for (let i = 0; i < spots.count; i++) {
    const depth = depthIn(spots.all[i], x, y);
    if (depth === NONE || (best !== NONE && depth >= least)) continue;
    best = spots.all[i].id;
    least = depth;
  }
  return best;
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
  // Taking the nearest within a right angle always brings every place there closer, so none is out of reach. Of two as
  // near, Up and Down take the next row, and Left and Right the same one.
  if (from.shape !== Shape.Box || to.shape !== Shape.Box) {
    const away = Math.abs(ahead) + aside;
    return (aside > Math.abs(ahead) ? 2000 + away + aside : away) * 256 + Math.min(Math.abs(down), 47) * 4;
  }
  // Along a row of buttons, however far the next one is.
  if (level && aside < 4) return Math.abs(ahead) * 16;
  // A wide button is straight ahead of all that is in front of it.
  const spread = Math.abs(level ? to.height - from.height : to.width - from.width) >> 1;
  const off = Math.max(aside - spread, 0);
  const steep = off > Math.abs(ahead) * 2;
  return (Math.abs(ahead) + off * 3 + (steep ? 2000 : 0)) * 256;
}

/**
 * The spot that the D-pad leads to, or `from` at an edge. Of two equal ways it takes the one nearer to `previous`,
 * so that the cursor keeps to its column on a hex grid, and comes back the way it went.
 */
export function spotToward(spots: Frozen<Spots>, from: number, previous: number, direction: Key): number {
  const origin = findSpot(spots, from);
  if (origin === null) return spots.count > 0 ? spots.all[0].id : NONE;
  const before = findSpot(spots, previous);
  let best = from;
  let least = NONE;
  for (let i = 0; i < spots.count; i++) {
    let cost = spots.all[i].steered ? stepCost(origin, spots.all[i], direction) : NONE;
    if (cost === NONE) continue;
    cost =
      cost * 64 + (before === null ? 0 : Math.min(distanceTo(spots.all[i], middleX(before), middleY(before)) >> 2, 63));
    if (least === NONE || cost < least) {
      least = cost;
      best = spots.all[i].id;
    }
  }
  return best;
}

/** Like `spotToward`, but a column of buttons runs round from its last to its first. */
export function spotRoundTo(spots: Frozen<Spots>, from: number, previous: number, direction: Key): number {
  let to = spotToward(spots, from, previous, direction);
  const origin = findSpot(spots, from);
  if (to !== from || origin === null || !isButton(origin) || (direction !== Key.Up && direction !== Key.Down))
    return to;
  let furthest = 0;
  for (let i = 0; i < spots.count; i++) {
    const spot = spots.all[i];
    const inColumn = isButton(spot) && spot.x < origin.x + origin.width && origin.x < spot.x + spot.width;
    if (!spot.steered || !inColumn || Math.abs(spot.y - origin.y) <= furthest) continue;
    furthest = Math.abs(spot.y - origin.y);
    to = spot.id;
  }
  return to;
}

/** The spot at a step of an action that has up to four. */
export function path(step: number, first: number, second = NONE, third = NONE, fourth = NONE): number {
  return step === 0 ? first : step === 1 ? second : step === 2 ? third : step === 3 ? fourth : NONE;
}

/** Of the `count` spots from `first`, the open one of most merit, or NONE. `merit` is given its place among them. */
export function bestOpen(
  open: FrozenNumbers<Uint8Array>,
  first: number,
  count: number,
  merit: (item: number) => number,
): number {
  let [best, most] = [NONE, 0];
  for (let item = 0; item < count; item++) {
    if (open[first + item] === 0) continue;
    const value = merit(item);
    if (best === NONE || value > most) [best, most] = [first + item, value];
  }
  return best;
}
