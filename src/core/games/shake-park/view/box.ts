// The box that is shaken, and the three buttons in it.
import { drawTile } from '../../../kit/buttons.ts';
import { since } from '../../../kit/cues/playing.ts';
import { idle, isActing, type Scene } from '../../../kit/scene.ts';
import { middleX, middleY } from '../../../kit/spots.ts';
import { drawSlab } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { eased, falling, hasBit, wave } from '../../../machine/numbers.ts';
import { BLUES, Colour, GOLDS, rampOf, SHADOW, WHITES } from '../../../machine/palette.ts';
import { fillRect, fillRounded, shadeRounded } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { printFloating, printSmall } from '../../../machine/text.ts';
import { GOLD, RED, SAND } from '../../../paint/hues.ts';
import { type Position, RESOURCES } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { nudgeCrowd } from './controls.ts';
import { boxX, boxY, Mark, segmentOf, SETTLE_FRAMES } from './moments.ts';
import { FIRST_NUDGE, sizeIn } from './places.ts';
import { BUTTONS, PEOPLE } from './things.ts';

const BODY = rampOf(RED, 4);

/** Three wells side by side, each with a back wall and a side in shadow. The golden one in the middle pays 2. */
function drawSegments(canvas: Canvas, x: number, top: number, pitch: number, height: number): void {
  const depth = 1 + (height >> 4);
  for (let segment = -1; segment <= 1; segment++) {
    const [left, colours] = [x + segment * pitch - (pitch >> 1) + 1, segment === 0 ? GOLD : SAND];
    fillRounded(canvas, left, top, pitch - 2, height, colours[2]);
    fillRect(canvas, left, top + depth * 2, depth, height - depth * 2 - 1, colours[3]);
    fillRounded(
      canvas,
      left + depth,
      top + depth * 2,
      pitch - 2 - depth,
      height - depth * 2,
      colours[segment === 0 ? 4 : 6],
    );
  }
}

/** The lid stands open behind the box, and its front has stripes. */
function drawCarton(canvas: Canvas, left: number, top: number, width: number, height: number, front: number): void {
  for (let row = 0; row < front; row++) {
    const [x, across] = [left + front - row, width - (front - row) * 2];
    if (row === 0) fillRect(canvas, x, top - front - 1, across, 1, Colour.Ink);
    fillRect(canvas, x - 1, top - front + row, across + 2, 1, Colour.Ink);
    fillRect(canvas, x, top - front + row, across, 1, row < 3 ? BODY.mid : SAND[7 - Math.floor((row * 4) / front)]);
  }
  shadeRounded(canvas, left + 4, top + 6, width, height + front, SHADOW);
  drawSlab(canvas, left, top, width, height + front, BODY, Colour.Ink);
  fillRect(canvas, left + 1, top + height, width - 2, front - 1, BODY.dark);
  for (let x = left + 5; x < left + width - 6; x += 12) fillRect(canvas, x, top + height + 1, 6, front - 3, BODY.mid);
}

/** Before the shake it holds last turn's buttons, which fly about for as long as the remote is shaken. */
export function drawBox(canvas: Canvas, state: Position, scene: Scene): void {
  const [isShaken, size] = [isActing(scene), sizeIn(scene)];
  const round = isShaken ? state.round : state.round - 1;
  const wildness = scene.calm
    ? 0
    : isShaken
      ? eased(64, 0, scene.frame, SETTLE_FRAMES)
      : Math.min(scene.rattle * 16, 64);
  const pitch = scene.isQuarter ? 24 : 44;
  const [width, height] = [pitch * 3 + 10, (pitch * 3) >> 1];
  const x = boxX(scene) + wave(scene.clock * 11, wildness >> 3);
  const y = boxY(scene) + (isShaken ? falling(0, 200, since(scene, Mark.PutAway), 8) : wave(idle(scene), 1));
  const [left, top] = [x - (width >> 1), y - (height >> 1) - 3];
  drawCarton(canvas, left, top - 5, width, height + 15, 10 + size * 9);
  for (let mark = 0; mark < 6 && wildness > 20; mark++)
    fillRect(
      canvas,
      mark % 2 === 0 ? left - 10 : left + width + 3,
      top + (mark >> 1) * (height >> 1),
      7,
      2,
      Colour.White,
    );
  drawSegments(canvas, x, top, pitch, height + 6);
  for (let segment = -1; segment <= 1; segment++)
    printFloating(
      canvas,
      words`${segment === 0 ? 2 : 1}`,
      x + segment * pitch,
      top + height + 11,
      1 + size,
      segment === 0 ? GOLDS : WHITES,
    );
  for (let resource = 0; resource < RESOURCES; resource++) {
    const resting = x + segmentOf(state, round, resource) * pitch;
    const flying = x + wave(scene.clock * (5 + resource) + resource * 20, pitch + 6);
    const down = y + (((resource - 1) * pitch) >> 1) + wave(scene.clock * 9 + resource * 13, wildness >> 4);
    drawCentred(canvas, BUTTONS[resource][size], resting + (((flying - resting) * wildness) >> 6), down);
  }
}

/** The box again, in the shop's place: a lane for each button. One that is chosen slides to the middle. */
export function drawLanes(canvas: Canvas, state: Position, scene: Scene): void {
  const size = sizeIn(scene);
  const nudged = isActing(scene) && Act.nudge.is(scene.last) ? Act.nudge.resource(scene.last) : RESOURCES;
  for (let resource = 0; resource < RESOURCES; resource++) {
    const isFree = nudged === RESOURCES ? hasBit(state.parks[state.turn].nudges, resource) : resource === nudged;
    const spot = drawTile(canvas, scene, FIRST_NUDGE + resource, isFree);
    if (spot === null) continue;
    const [x, y, pitch] = [middleX(spot), middleY(spot), Math.floor((spot.width - 4) / 3)];
    const segment = segmentOf(state, state.round, resource);
    const urge = scene.preview === Act.nudge.of(resource) ? 2 + wave(idle(scene) * 3, 2) : 0;
    const aside = resource === nudged ? eased(pitch, 0, since(scene, Mark.Nudged), 7) : pitch - urge;
    const crowd = isFree && nudged === RESOURCES ? nudgeCrowd(state, resource) : 0;
    drawSegments(canvas, x, spot.y + 3, pitch, spot.height - 7);
    if (isFree && nudged === RESOURCES && size > 0)
      printFloating(canvas, segment < 0 ? words`▶ +1` : words`+1 ◀`, x + segment * 2, y - 3, 1, WHITES);
    drawCentred(canvas, BUTTONS[resource][size], x + segment * aside, y);
    if (crowd > 0 && size === 0) printSmall(canvas, crowd, x - segment * pitch, y - 2, Colour.Ink);
    if (crowd === 0 || size === 0) continue;
    printFloating(canvas, words`+${crowd}`, x - segment * pitch - 4, y - 3, 1, WHITES);
    drawCentred(canvas, PEOPLE[size][0][0], x - segment * pitch + 9, y, BLUES);
  }
}
