// Where things are on the screen in Sword and Planet: beside the hand, across the screen, and close up.
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { WIDTH } from '../../../machine/canvas.ts';
import { clamp } from '../../../machine/numbers.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { MAP } from '../rules/world.ts';

export const WORLD_WIDTH = 700;
export const WORLD_HEIGHT = 390;
export const CHART_TOP = 36;
/** Above the window of a fight. */
const FOCUS_Y = 92;

/** A way of drawing the world: so many sixty-fourths of its size `across` and `down`, with its corner at `left` and `top`. */
export interface Chart {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
}

const FULL_SIZE = 64;
export const WHOLE: Chart = { left: 7, top: CHART_TOP, across: 28, down: 26 };
export const BESIDE_HAND: Chart = { left: 8, top: CHART_TOP, across: 18, down: 22 };

export function chartX(chart: Chart, x: number): number {
  return chart.left + ((x * chart.across) >> 6);
}

export function chartY(chart: Chart, y: number): number {
  return chart.top + ((y * chart.down) >> 6);
}

export function spaceX(chart: Chart, space: number): number {
  return chartX(chart, MAP[space].x);
}

export function spaceY(chart: Chart, space: number): number {
  return chartY(chart, MAP[space].y);
}

/** By the space that each is centred on. */
export const CLOSE_UPS: readonly Chart[] = MAP.map(({ x, y }) => ({
  left: clamp(CENTRE - x, WIDTH - WORLD_WIDTH, 0),
  top: clamp(FOCUS_Y - y, TABLE_BOTTOM - WORLD_HEIGHT - 55, CHART_TOP),
  across: FULL_SIZE,
  down: FULL_SIZE,
}));

export function isCloseUp(chart: Chart): boolean {
  return chart.across === FULL_SIZE;
}
