// The park's spots, and where things lie: on a whole screen, which may be wide, or in a quarter of one.
import type { Scene } from '../../../kit/scene.ts';
import { SAFE_LEFT, SAFE_RIGHT } from '../../../machine/screen.ts';
import type { Seat } from '../../../rules/rules.ts';
import { SITES } from '../rules/state.ts';

/** The first spots are the shop's. */
export enum Shop {
  Minor,
  Medium,
  Major,
  Road,
  Wood,
  Metal,
  Publicity,
  End,
}

export const FIRST_SITE = Shop.End + 1;
export const FIRST_GAP = FIRST_SITE + SITES;
export const FIRST_NUDGE = FIRST_GAP + SITES * SITES;

export const HORIZON = 48;
export const PLATE_Y = 13;

/** The art's: 0 in a quarter, and otherwise 1. */
export function sizeIn(scene: Scene): number {
  return Number(!scene.isQuarter);
}

export function siteX(scene: Scene, site: number): number {
  if (scene.isQuarter) return 25 + (site % 3) * 29;
  return 57 - (scene.room >> 1) - (scene.room >> 2) + (site % 3) * (57 + (scene.room >> 1));
}

export function siteY(scene: Scene, site: number): number {
  return scene.isQuarter ? 30 + Math.floor(site / 3) * 27 : 74 + Math.floor(site / 3) * 51;
}

export function plotWidth(scene: Scene): number {
  return scene.isQuarter ? 23 : 44 + (scene.room >> 3) * 2;
}

export function plotHeight(scene: Scene): number {
  return scene.isQuarter ? 19 : 36;
}

/** Of the sign that shows a row's button. */
export function signX(scene: Scene): number {
  return scene.isQuarter ? 6 : SAFE_LEFT + 7 - scene.room;
}

export function shopWidth(scene: Scene): number {
  return scene.isQuarter ? 46 : 100 + (scene.room >> 3) * 2;
}

/** In a quarter of the screen. */
export const BUTTONS_LEFT = 98;

export function shopX(scene: Scene): number {
  return scene.isQuarter ? BUTTONS_LEFT : SAFE_RIGHT + scene.room - shopWidth(scene);
}

export function shopY(scene: Scene): number {
  return scene.isQuarter ? 16 : 72;
}

/** Of the shop's tiles, and of the box's lanes. */
export function shopHeight(scene: Scene): number {
  return scene.isQuarter ? 80 : 124;
}

export function purseX(scene: Scene, resource: number): number {
  return scene.isQuarter ? 48 + resource * 22 : shopX(scene) + 9 + Math.floor((resource * shopWidth(scene)) / 3);
}

export function purseY(scene: Scene): number {
  return scene.isQuarter ? 8 : 61;
}

export function platePitch(scene: Scene, seats: number): number {
  return Math.min(Math.floor((shopX(scene) - 2 - SAFE_LEFT + scene.room) / seats), 80);
}

export function plateX(scene: Scene, seats: number, seat: Seat): number {
  return SAFE_LEFT - scene.room + seat * platePitch(scene, seats);
}

/** Where customers come in. */
export function gateX(scene: Scene): number {
  return (siteX(scene, 0) + siteX(scene, 1)) >> 1;
}

export function gateY(scene: Scene): number {
  return scene.isQuarter ? 100 : 200;
}

/** A road between two rows keeps to the left, where no roof hides it. */
export function roadX(scene: Scene, from: number, to: number, site: number): number {
  return siteX(scene, site) - (from % 3 === to % 3 ? (plotWidth(scene) >> 1) - 4 - sizeIn(scene) * 4 : 0);
}
