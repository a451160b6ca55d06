// The box that is shaken, and the three buttons in it.
import { isAnimating, type Scene } from '../../../kit/scene.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { add, words } from '../../../machine/line.ts';
import { eased, wave } from '../../../machine/numbers.ts';
import { BROWNS, Colour, GREENS, type Ramp } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { fillRect, fillRounded } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { printCentred, printLarge } from '../../../machine/text.ts';
import { Phase, type Position, RESOURCES } from '../rules/state.ts';
import { sprite } from './art.ts';

export const SETTLE_FRAMES = 30;
export const SHAKE_FRAMES = 76;
export const RESOURCE_ICONS: readonly string[] = ['▤', '▥', '●'];

const BUTTON = sprite('button');
const WHITES: Ramp = { dark: Colour.Grey, mid: Colour.White, light: Colour.White };
const BUTTON_RAMPS: readonly Ramp[] = [BROWNS, WHITES, GREENS];
const MIDDLE = 105;
const TOP = 72;
const SEGMENT = 42;

function restingX(state: Position, round: number, resource: number): number {
  const paid = round < 0 ? 1 : state.shakes[round * RESOURCES + resource];
  const segment = paid === 2 ? 0 : scatter(round + 1, resource, 2) * 2 - 1;
  return MIDDLE + segment * SEGMENT + scatter(round + 1, resource + 3, 21) - 10;
}

export function drawToken(canvas: Canvas, resource: number, x: number, y: number): void {
  drawCentred(canvas, BUTTON, x, y, BUTTON_RAMPS[resource]);
}

/** Before the shake it holds last turn's buttons, which fly about for as long as the remote is shaken. */
export function drawBox(canvas: Canvas, state: Position, scene: Scene): void {
  const settling = isAnimating(scene) && state.phase === Phase.Buy;
  const round = settling ? state.round : state.round - 1;
  const wildness = scene.calm
    ? 0
    : settling
      ? eased(64, 0, scene.frame, SETTLE_FRAMES)
      : Math.min(scene.rattle * 16, 64);
  const jolt = wave(scene.clock * 11, wildness >> 4);
  const left = MIDDLE - ((SEGMENT * 3) >> 1) + jolt;
  drawWindow(canvas, MIDDLE - 76, TOP - 24, 152, 106, Colour.Gold);
  fillRounded(canvas, left - 4, TOP - 4, SEGMENT * 3 + 8, 62, Colour.Red);
  for (let segment = 0; segment < 3; segment++) {
    fillRect(canvas, left + segment * SEGMENT + 1, TOP, SEGMENT - 2, 54, Colour.Maroon);
    printCentred(
      canvas,
      words`${segment === 1 ? 2 : 1}`,
      MIDDLE + (segment - 1) * SEGMENT + jolt,
      TOP - 15,
      Colour.Yellow,
    );
  }
  for (let resource = 0; resource < RESOURCES; resource++) {
    const flying = MIDDLE + wave(scene.clock * (5 + resource) + resource * 20, 52);
    const x = restingX(state, round, resource) + (((flying - restingX(state, round, resource)) * wildness) >> 6);
    const y = TOP + 11 + resource * 16 + wave(scene.clock * 9 + resource * 13, wildness >> 4);
    drawToken(canvas, resource, x, y);
    if (settling && scene.frame >= SETTLE_FRAMES) {
      add(canvas.text, words`${RESOURCE_ICONS[resource]} +${state.shakes[round * RESOURCES + resource]}`);
      printCentred(canvas, canvas.text, MIDDLE + (resource - 1) * SEGMENT, TOP + 66, Colour.White);
    }
  }
  if (!settling) printLarge(canvas, words`Shake!`, MIDDLE, TOP + 66, 1, GREENS);
}
