// The players' plates: a face, the number that says who leads, and the clouds that are still in the pool.
import { hopOf, soFar } from '../../../kit/cues/playing.ts';
import { drawPlate, drawSitter, drawTurnMark, leaderOf } from '../../../kit/plates.ts';
import type { Scene } from '../../../kit/scene.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { hasBit } from '../../../machine/numbers.ts';
import { Colour, GREYS, SEAT_RAMPS, WHITES } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { print, printCentred, printLarge } from '../../../machine/text.ts';
import { MAX_SEATS, type Seat } from '../../../rules/rules.ts';
import { placeOf } from '../rules/setting-out.ts';
import { clearSky, type Position, termsOf } from '../rules/state.ts';
import { EMBLEMS, FRONTS, Look, PUFF, ROOMS, SKY_ICON } from './fronts.ts';
import { STANDING_COUNTER } from './moments.ts';
import { BRIEF_NAMES, hasTallPlates, PLATE_WIDTH, plateX, plateY, SEAT_NAMES } from './places.ts';
import { leadOf } from './room.ts';
import { ORDINALS } from './setting-out.ts';

/** By seat, as far as it has been counted; or -1 for one that is out. */
const leads = new Int32Array(MAX_SEATS);

function drawPool(canvas: Canvas, state: Position, seat: Seat, left: number, y: number, width: number): void {
  const pitch = Math.min(9, Math.floor((width - 9) / Math.max(state.pools[seat] - 1, 1)));
  for (let puff = 0; puff < state.pools[seat]; puff++)
    drawCentred(canvas, PUFF, left + 4 + puff * pitch, y, SEAT_RAMPS[seat]);
}

function drawLead(
  canvas: Canvas,
  state: Position,
  scene: Scene,
  seat: Seat,
  x: number,
  y: number,
  scale: number,
): void {
  const isByRoom = termsOf(state).spendsHexes;
  if (leads[seat] < 0) printCentred(canvas, words`Out`, x + scale * 5, y + 2, Colour.Mist);
  else if (state.choosers !== 0)
    printCentred(canvas, words`${ORDINALS[placeOf(state, seat)]}`, x + scale * 5, y + 2, Colour.White);
  else {
    if (scale === 1) drawCentred(canvas, isByRoom ? SKY_ICON : EMBLEMS[seat], x - 7, y + 3);
    if (scale === 1 && isByRoom) drawCentred(canvas, EMBLEMS[seat], x + 22, y - 1);
    printLarge(canvas, words`${leads[seat]}`, x + 4 + scale * 3, y - hopOf(scene, seat), scale, WHITES);
  }
}

function drawSeat(
  canvas: Canvas,
  state: Position,
  scene: Scene,
  seat: Seat,
  isActive: boolean,
  isLeader: boolean,
): void {
  const [x, y, isIn] = [plateX(scene, seat), plateY(state, scene, seat), leads[seat] >= 0];
  const ramp = isIn ? SEAT_RAMPS[seat] : GREYS;
  const isTall = hasTallPlates(state, scene);
  drawPlate(canvas, x, y, PLATE_WIDTH, isTall ? 58 : 28, ramp, isActive);
  drawSitter(canvas, scene, seat, x + 2, y + 2, isTall ? 3 : 2, ramp, isLeader);
  if (isActive) drawTurnMark(canvas, scene, x < CENTRE ? x + PLATE_WIDTH + 2 : x - 3, y + 14, x < CENTRE ? -1 : 1);
  if (isTall) {
    if (isIn && state.choosers === 0)
      drawCentred(canvas, termsOf(state).spendsHexes ? ROOMS[seat] : FRONTS[0][seat][Look.Calm], x + 55, y + 12);
    print(canvas, words`${SEAT_NAMES[seat]}`, x + 3, y + 41, Colour.White);
    drawLead(canvas, state, scene, seat, x + 45, y + 25, 2);
  } else {
    print(canvas, words`${BRIEF_NAMES[seat]}`, x + 29, y + 2, Colour.White);
    drawLead(canvas, state, scene, seat, x + 41, y + 12, 1);
  }
  if (isIn)
    drawPool(
      canvas,
      state,
      seat,
      x + (isTall ? 2 : 27),
      y + (isTall ? 53 : 24),
      isTall ? (termsOf(state).spendsHexes ? 68 : 44) : 44,
    );
  if (!isIn || termsOf(state).spendsHexes) return;
  drawCentred(canvas, SKY_ICON, x + (isTall ? 53 : 60), y + (isTall ? 52 : 15));
  printCentred(
    canvas,
    words`${clearSky(state, seat)}`,
    x + (isTall ? 65 : 60),
    y + (isTall ? 49 : 12),
    isTall ? Colour.Ice : Colour.Ink,
  );
}

export function drawSeats(canvas: Canvas, state: Position, scene: Scene, active: Seat): void {
  for (let seat = 0; seat < state.players; seat++) {
    const isIn = soFar(scene, STANDING_COUNTER + seat, Number(hasBit(state.standing, seat))) > 0;
    leads[seat] = isIn ? soFar(scene, seat, leadOf(state, seat)) : -1;
  }
  const leader = leaderOf(state.players, (seat) => (state.choosers === 0 ? leads[seat] : 0));
  for (let seat = 0; seat < state.players; seat++)
    drawSeat(canvas, state, scene, seat, seat === active, seat === leader);
}
