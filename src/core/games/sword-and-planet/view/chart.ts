// Where things are on the screen in Sword and Planet: the overview, and the camera of the close-up.
import { scene } from '../../../kit/scene.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { clamp } from '../../../machine/numbers.ts';
import { CENTRE, SAFE_LEFT, SAFE_RIGHT, WIDTH } from '../../../machine/screen.ts';
import { MAP } from '../rules/world.ts';

export const WORLD_WIDTH = 700;
export const WORLD_HEIGHT = 390;
export const CHART_TOP = 36;
const MIDDLE_Y = (CHART_TOP + TABLE_BOTTOM) >> 1;
/** The pointer scrolls the map within this many pixels of its edge. */
const MARGIN = 18;
const SCROLL = 3;

/** A way of drawing the world: `scale` sixty-fourths of its size, with its corner at `left` and `top`. */
export interface Chart {
  left: number;
  top: number;
  readonly scale: number;
}

export const FULL_SIZE = 64;
export const closeUp: Chart = { left: 0, top: CHART_TOP, scale: FULL_SIZE };
export const OVERVIEW: Chart = { left: 13, top: CHART_TOP, scale: 17 };
export const inset: Chart = { left: SAFE_LEFT, top: 146, scale: 7 };

export function chartX(chart: Chart, x: number): number {
  return chart.left + ((x * chart.scale) >> 6);
}

export function chartY(chart: Chart, y: number): number {
  return chart.top + ((y * chart.scale) >> 6);
}

export function spaceX(chart: Chart, space: number): number {
  return chartX(chart, MAP[space].x);
}

export function spaceY(chart: Chart, space: number): number {
  return chartY(chart, MAP[space].y);
}

export function isInSight(space: number): boolean {
  const x = spaceX(closeUp, space);
  const y = spaceY(closeUp, space);
  return x >= SAFE_LEFT && x <= SAFE_RIGHT && y >= CHART_TOP + 6 && y < TABLE_BOTTOM - 4;
}

function pan(across: number, down: number): void {
  closeUp.left = clamp(closeUp.left + across, WIDTH - WORLD_WIDTH - 10, 10);
  closeUp.top = clamp(closeUp.top + down, TABLE_BOTTOM - WORLD_HEIGHT - 50, CHART_TOP);
}

export function centreOn(space: number): void {
  pan(CENTRE - spaceX(closeUp, space), MIDDLE_Y - spaceY(closeUp, space));
}

/** A part of the way, and only if the space is outside the middle. `lift` keeps it clear of a window at the foot. */
export function driftTo(space: number, lift: number): void {
  const across = CENTRE - spaceX(closeUp, space);
  const down = MIDDLE_Y - lift - spaceY(closeUp, space);
  pan(((across - clamp(across, -60, 60)) / 4) | 0, ((down - clamp(down, -14, 14)) / 4) | 0);
}

export function scrollByPointer(): void {
  if (scene.pointerY >= TABLE_BOTTOM + MARGIN) return;
  const across = scene.pointerX < SAFE_LEFT + MARGIN ? SCROLL : scene.pointerX > SAFE_RIGHT - MARGIN ? -SCROLL : 0;
  pan(across, scene.pointerY < CHART_TOP + MARGIN ? SCROLL : scene.pointerY > TABLE_BOTTOM - MARGIN ? -SCROLL : 0);
}
