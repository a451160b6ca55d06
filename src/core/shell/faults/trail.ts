// The presses since the last action, or since the shelf. With the match, they lead back to a fault.
import { display } from '../../machine/canvas.ts';
import { say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { putLine, type Stream } from '../archive/stream.ts';
import { flow } from '../session/flow.ts';
import { table } from '../session/table.ts';
import { command, currentPad } from '../ui/controls.ts';
import type { Screen } from '../ui/stack.ts';

const MOST_STEPS = 160;
const LONGEST_WAIT = 36000;

/** The last is for the moment of the fault. */
const steps = range(MOST_STEPS + 1).map(() => ({
  wait: 0,
  screen: '',
  stage: 0,
  cursor: 0,
  keys: 0,
  device: 0,
  x: 0,
  y: 0,
}));
let count = 0;
let waited = 0;
/** What the trail starts from: the number of the match's actions, or NONE away from the table. */
let start = NONE;

function keepUp(): void {
  const now = table.isLaid ? table.match.count : NONE;
  if (now !== start) count = waited = 0;
  start = now;
}

function addStep({ name, cursor }: Screen, keys: number): void {
  const { device, pointing, pointerX, pointerY } = currentPad();
  const step = steps[count++];
  step.screen = name;
  step.stage = flow.stage;
  [step.wait, step.cursor, step.keys, step.device] = [waited, cursor, keys, device];
  [step.x, step.y] = [pointing ? pointerX + display.wing : NONE, pointing ? pointerY : NONE];
  waited = 0;
}

/** Called in each tick, before the screen takes the command. */
export function followTrail(screen: Screen): void {
  keepUp();
  waited = Math.min(waited + 1, LONGEST_WAIT);
  if (command.pressed === 0) return;
  if (screen.name === 'shelf' || screen.name === 'title') count = waited = 0;
  if (count < MOST_STEPS) addStep(screen, command.pressed);
}

/** As comments of a record, which tools/reproduction.ts reads. This uses the trail up. */
export function putTrail(stream: Stream, screen: Screen): void {
  keepUp();
  addStep(screen, 0);
  for (let i = 0; i < count; i++) {
    const { wait, screen: name, stage, cursor, keys, device, x, y } = steps[i];
    say`# step wait=${wait} screen=${name} stage=${stage} cursor=${cursor} keys=${keys} `;
    putLine(stream, say`device=${device} x=${x} y=${y} width=${display.width}\n`);
  }
  count = 0;
}
