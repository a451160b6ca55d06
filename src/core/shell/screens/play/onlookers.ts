// What people with controllers of their own can do while another moves: look things up, cheer and groan.
import { BOARD_TAB } from '../../../kit/scene.ts';
import { findSpot, Shape, spotAt } from '../../../kit/spots.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { Key, pads } from '../../../machine/input.ts';
import { line } from '../../../machine/line.ts';
import { clamp, NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { SAFE_LEFT, SAFE_RIGHT, SAFE_TOP } from '../../../machine/screen.ts';
import { BACK, SELECT } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { LINE_HEIGHT, printWrapped, rowsOf, widthOf } from '../../../machine/text.ts';
import type { Seat } from '../../../rules/rules.ts';
import { exclaim } from '../../session/company.ts';
import { flow, Stage } from '../../session/flow.ts';
import { lanes } from '../../session/lanes.ts';
import { isFreePlay, scene, table } from '../../session/table.ts';
import { portOf, seatOfPort } from '../../ui/seating.ts';

const TAG_WIDTH = 150;
const TAG_ROWS = 4;

/** The seat of the person with that controller, if they are waiting for somebody else; otherwise NONE. */
function onlookerAt(port: number): Seat {
  const mover = table.game.referee.toAct();
  const isMoving = mover >= 0 && portOf(mover) === port;
  return isMoving || lanes.isOn || !isFreePlay() || flow.stage === Stage.Curtain ? NONE : seatOfPort(port);
}

export function updateOnlookers(): void {
  for (const [port, { pressed }] of pads.entries()) {
    const isGlad = (pressed & Key.Up) !== 0;
    if (onlookerAt(port) !== NONE && (pressed & (Key.Up | Key.Down)) !== 0 && exclaim(onlookerAt(port), isGlad))
      playEffect(isGlad ? SELECT : BACK, isGlad ? 7 : -7);
  }
}

/** Where hands are secret, only the map is told of. */
function sayPointed(x: number, y: number): void {
  const { view, referee } = table.game;
  const place = findSpot(scene.spots, view.placeAt(x, y, scene));
  const spot = place ?? findSpot(scene.spots, spotAt(scene.spots, x, y));
  if (spot !== null && spot.id < BOARD_TAB && !(referee.hasSecrets && spot.shape === Shape.Box))
    view.saySpot(line, spot.id, scene);
}

/** For each who points and holds Back: what is there. */
export function drawLookups(canvas: Canvas): void {
  for (const [port, { pointing, held, pointerX, pointerY }] of pads.entries()) {
    if (pointing && (held & Key.B) !== 0 && onlookerAt(port) !== NONE) sayPointed(pointerX, pointerY);
    if (line.length === 0) continue;
    const width = Math.min(widthOf(line), TAG_WIDTH) + 8;
    const height = Math.min(rowsOf(line, TAG_WIDTH), TAG_ROWS) * LINE_HEIGHT + 5;
    const x = clamp(pointerX - (width >> 1), SAFE_LEFT, SAFE_RIGHT - width);
    const y = pointerY - height - 6 < SAFE_TOP ? pointerY + 16 : pointerY - height - 6;
    drawWindow(canvas, x, y, width, height, table.game.seatRamps[onlookerAt(port)].light);
    printWrapped(canvas, line, x + 4, y + 4, TAG_WIDTH, TAG_ROWS, Colour.White);
  }
}
