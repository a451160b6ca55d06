// A character who enters a side's service is shown by face and name, below its plate.
import { Mood } from '../../../kit/faces/portrait.ts';
import { addCue, type Cue, type Timeline } from '../../../kit/timeline.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { clamp, eased } from '../../../machine/numbers.ts';
import { Colour, type Ramp } from '../../../machine/palette.ts';
import { fillRect, fillRounded, SAFE_LEFT, SAFE_RIGHT } from '../../../machine/screen.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { print, widthOfString } from '../../../machine/text.ts';
import { CAST } from '../rules/cast.ts';
import { PLATE_Y } from './places.ts';
import { drawPortrait } from './portraits.ts';

const FRAMES = 70;
const DROP_FRAMES = 6;

function drawArrival(canvas: Canvas, { x, y, toX, amount, ramp }: Cue, age: number, isCalm: boolean): void {
  const { name } = CAST[amount];
  const width = widthOfString(name) + 26;
  const [left, top] = [
    clamp(x - (width >> 1), SAFE_LEFT, SAFE_RIGHT - width),
    eased(y, y + 10 + toX, isCalm ? DROP_FRAMES : age, DROP_FRAMES),
  ];
  fillRect(canvas, x - 1, y, 3, Math.min(top - y, 10), ramp.light);
  fillRounded(canvas, left - 1, top - 1, width + 2, 24, Colour.Ink);
  fillRounded(canvas, left, top, width, 22, ramp.light);
  fillRect(canvas, left + 1, top + 1, width - 2, 20, ramp.dark);
  drawPortrait(canvas, amount, left + 3, top + 3, 1, Mood.Glad);
  beginTextLayer();
  print(canvas, words`${name}`, left + 22, top + 3, Colour.White);
  print(canvas, words`joins`, left + 22, top + 12, ramp.light);
}

/** It stays while play goes on, and hangs lower than any that is still there. */
export function cueArrival(timeline: Timeline, who: number, x: number, ramp: Ramp): void {
  let earlier = 0;
  for (let i = 0; i < timeline.cueCount; i++) earlier += Number(timeline.cues[i].effect === drawArrival);
  const cue = addCue(timeline, drawArrival, 0, FRAMES, x, PLATE_Y + 21);
  [cue.amount, cue.ramp, cue.toX] = [who, ramp, earlier * 24];
}
