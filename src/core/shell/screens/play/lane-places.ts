// Where each seat's board lies, when people play at once.
import { QUARTER_HEIGHT, QUARTER_WIDTH } from '../../../kit/view.ts';
import { display } from '../../../machine/canvas.ts';
import { SAFE_LEFT, SAFE_TOP } from '../../../machine/screen.ts';
import type { Seat } from '../../../rules/rules.ts';
import { lanes } from '../../session/lanes.ts';

export function laneX(seat: Seat): number {
  const spread = display.room >> 2;
  return (seat & 1) === 0 ? SAFE_LEFT - spread : SAFE_LEFT + QUARTER_WIDTH + spread;
}

export function laneY(seat: Seat): number {
  return SAFE_TOP + (lanes.seats === 2 ? 12 : (seat >> 1) * QUARTER_HEIGHT);
}
