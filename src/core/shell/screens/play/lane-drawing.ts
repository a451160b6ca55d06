// Everyone's board at once, with their cursors, who is done, their notices, and the race of the scores.
import { drawBadge } from '../../../kit/badges.ts';
import { MOST_LANES } from '../../../kit/game.ts';
import { drawCrown, drawSitter, leaderOf } from '../../../kit/plates.ts';
import { isAnimating, isPerson } from '../../../kit/scene.ts';
import { findSpot, middleY, type Spot } from '../../../kit/spots.ts';
import { QUARTER_HEIGHT, QUARTER_WIDTH, STAGE_BOTTOM } from '../../../kit/view.ts';
import { TICK_MARK } from '../../../kit/war/signs.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import { type Canvas, newCanvas, placeCanvas } from '../../../machine/canvas.ts';
import { line, say, sayLine } from '../../../machine/line.ts';
import { between, clamp, countBits, hasBit, lowestBit, NONE, wave } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, fillRect, outline, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { LINE_HEIGHT, printCentred, printWrapped, rowsOf, widthOf } from '../../../machine/text.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import { NIGHT } from '../../../paint/hues.ts';
import { guideSpot } from '../../session/choosing.ts';
import { flow, Stage } from '../../session/flow.ts';
import { stillThinking, thinking } from '../../session/lane-thinking.ts';
import { type Go, goes, isAwaited, laneOf, lanes } from '../../session/lanes.ts';
import { scene, table } from '../../session/table.ts';
import { portOf } from '../../ui/seating.ts';
import { idleTime, isBlinkOn } from '../../ui/time.ts';
import { goOf, hands } from './lane-choosing.ts';
import { laneX, laneY } from './lane-places.ts';

const PANEL_ROWS = 6;
const SHUTTER_TOP = 16;
const WEDGE = 4;
/** A button is named while the cursor has rested on it for between so many frames. */
const [NAMED_FROM, NAMED_UNTIL] = [24, 150];

const quarter = newCanvas();
/** By seat: the score as far as the race has counted it. */
const raced = new Int32Array(MOST_LANES);

/** One frame of the race, which follows the boards. A large gain goes faster. */
export function race(): void {
  for (let seat = 0; seat < lanes.seats; seat++) {
    const own = goes[seat].scene;
    const score = lanes.isOn ? laneOf(goes[seat]).referee.score(seat) : table.game.referee.score(seat);
    const gap = score - raced[seat];
    if (!lanes.isOn || gap < 0) raced[seat] += gap;
    else if (!isAnimating(own) || own.frame > own.frames >> 1) raced[seat] += Math.sign(gap) + (gap >> 3);
  }
}

/** With two, each has a panel for words below the board. */
function hasPanels(): boolean {
  return lanes.seats === 2;
}

/** The seat whose notice takes the foot of the screen, or NONE. The latest does. */
export function noticed(): number {
  let latest = NONE;
  for (let seat = 0; seat < lanes.seats && !hasPanels() && flow.stage === Stage.Together; seat++)
    if (hands[seat].noticeLeft > (latest === NONE ? 0 : hands[latest].noticeLeft)) latest = seat;
  return latest;
}

function isInHand({ seat }: Go): boolean {
  return portOf(seat) === NONE || goOf(portOf(seat)) === seat;
}

function drawFrame({ x, y, width, height }: Frozen<Spot>, gap: number, colour: Colour): void {
  outline(quarter, x - gap, y - gap, width + gap * 2, height + gap * 2, colour);
}

/** Points at a button from its left, since a frame alone is lost among others. */
function drawWedge(spot: Frozen<Spot>): void {
  const [x, y] = [spot.x - 4 + wave(idleTime() * 2, 1), middleY(spot)];
  for (let column = 0; column < WEDGE + 2; column++) {
    const reach = WEDGE + 1 - column;
    fillRect(quarter, x + column, y - reach, 1, reach * 2 + 1, Colour.Ink);
    if (column > 0 && reach > 0) fillRect(quarter, x + column, y - reach + 1, 1, reach * 2 - 1, Colour.White);
  }
}

/** A frame in the seat's colour. It is white inside where a press would choose, so that it shows on any board. */
function drawCursor({ seat, scene: own, picker }: Go): void {
  const [spot, guided] = [findSpot(own.spots, own.cursor), findSpot(own.spots, guideSpot(picker))];
  if (guided !== null && isBlinkOn()) drawFrame(guided, 3, Colour.Yellow);
  if (spot === null) return;
  const isLive = own.choosing && own.open[spot.id] !== 0 && hands[seat].guard === 0;
  drawFrame(spot, 2, Colour.Ink);
  drawFrame(spot, 1, table.game.seatRamps[seat].mid);
  drawFrame(spot, 0, isLive ? Colour.White : Colour.Grey);
  if (spot.x < table.game.view.buttonsLeft) return;
  drawFrame(spot, -1, Colour.Ink);
  drawWedge(spot);
}

/** Over the board, and so only for a while. */
function drawName(go: Go): void {
  const { view } = laneOf(go);
  const [spot, { rested }] = [findSpot(go.scene.spots, go.scene.cursor), hands[go.seat]];
  if (spot === null || spot.x < view.buttonsLeft || rested < NAMED_FROM || rested > NAMED_UNTIL) return;
  view.saySpot(line, spot.id, go.scene);
  const width = Math.min(widthOf(line), view.buttonsLeft - 18);
  const x = view.buttonsLeft - 15 - width;
  const height = rowsOf(line, width) * LINE_HEIGHT + 5;
  const y = clamp(middleY(spot) - (height >> 1), SHUTTER_TOP, QUARTER_HEIGHT - height - 3);
  drawWindow(quarter, x, y, width + 8, height, table.game.seatRamps[go.seat].light);
  printWrapped(quarter, line, x + 4, y + 4, width, 4, Colour.White);
}

/** It takes the place of the buttons, which are idle, and leaves the board in sight. */
function drawShutter(go: Go): void {
  const left = laneOf(go).view.buttonsLeft;
  const width = QUARTER_WIDTH - 2 - left;
  const [x, thinkers] = [left + (width >> 1), stillThinking()];
  drawWindow(quarter, left, SHUTTER_TOP, width, QUARTER_HEIGHT - SHUTTER_TOP - 3, table.game.seatRamps[go.seat].light);
  if (!isPerson(scene, go.seat) || !go.isDone) {
    const text = isPerson(scene, go.seat) ? say`Your go is next` : say`Shown when all are done`;
    printWrapped(quarter, text, left + 5, SHUTTER_TOP + 20, width - 8, 4, Colour.White);
    return;
  }
  drawCentred(quarter, TICK_MARK, x, SHUTTER_TOP + 13);
  printCentred(quarter, say`Done`, x, SHUTTER_TOP + 21, Colour.Lime);
  if (thinkers === 0) return;
  printCentred(quarter, say`Waiting`, x, SHUTTER_TOP + 40, Colour.White);
  printCentred(quarter, say`for`, x, SHUTTER_TOP + 49, Colour.White);
  for (let seat = 0, at = x - (countBits(thinkers) - 1) * 7; seat < lanes.seats; seat++) {
    if (!hasBit(thinkers, seat)) continue;
    drawSitter(quarter, scene, seat, at - 6, SHUTTER_TOP + 60, 1, table.game.seatRamps[seat], false);
    at += 13;
  }
}

function drawState(go: Go): void {
  const isThinking = isAwaited(go) && isInHand(go);
  if (isThinking) drawCursor(go);
  else drawShutter(go);
  if (isThinking && go.scene.choosing && !hasPanels()) drawName(go);
}

function noticeColour(seat: number): Colour {
  return hands[seat].isGoodNews ? Colour.Lime : Colour.Pink;
}

function drawPanel(canvas: Canvas, go: Go): void {
  const [x, y] = [laneX(go.seat), laneY(go.seat) + QUARTER_HEIGHT + 3];
  const hand = hands[go.seat];
  drawWindow(canvas, x + 1, y, QUARTER_WIDTH - 2, PANEL_ROWS * LINE_HEIGHT + 8, table.game.seatRamps[go.seat].mid);
  if (flow.stage !== Stage.Together) return;
  if (hand.noticeLeft > 0) sayLine(hand.notice);
  else if (hasBit(thinking.askers, go.seat)) say`Looking for a good move…`;
  else if (go.scene.choosing) laneOf(go).view.prompt(line, go.scene);
  else if (go.isDone) say`You can take that back until the last one is done.`;
  printWrapped(
    canvas,
    line,
    x + 6,
    y + 5,
    QUARTER_WIDTH - 12,
    PANEL_ROWS,
    hand.noticeLeft > 0 ? noticeColour(go.seat) : Colour.White,
  );
}

function drawRace(canvas: Canvas): void {
  const pitch = Math.floor(SAFE_WIDTH / lanes.seats);
  const most = raced.reduce((best, score, seat) => (seat < lanes.seats ? Math.max(best, score) : best), 1);
  const leader = leaderOf(lanes.seats, (seat) => raced[seat]);
  for (let seat = 0; seat < lanes.seats; seat++) {
    const [x, ramp] = [SAFE_LEFT + seat * pitch, table.game.seatRamps[seat]];
    fillRect(canvas, x + 8, STAGE_BOTTOM + 4, pitch - 12, 5, ramp.dark);
    fillRect(canvas, x + 8, STAGE_BOTTOM + 4, between(0, pitch - 12, raced[seat], most), 5, ramp.mid);
    drawBadge(canvas, seat, raced[seat], x + 9, STAGE_BOTTOM + 6, ramp.mid);
    if (seat === leader) drawCrown(canvas, x + pitch - 12, STAGE_BOTTOM + 10, 1);
  }
}

function drawFoot(canvas: Canvas): void {
  const seat = noticed();
  if (seat !== NONE) {
    drawBadge(canvas, seat, NONE, SAFE_LEFT + 4, STAGE_BOTTOM + 6, table.game.seatRamps[seat].mid);
    printWrapped(
      canvas,
      sayLine(hands[seat].notice),
      SAFE_LEFT + 12,
      STAGE_BOTTOM + 3,
      SAFE_WIDTH - 12,
      2,
      noticeColour(seat),
    );
  } else if (flow.stage === Stage.Inviting)
    printCentred(
      canvas,
      say`Everyone shake together, or press to let it fall!`,
      CENTRE,
      STAGE_BOTTOM + 3,
      Colour.Yellow,
    );
  else if (flow.stage === Stage.Together && thinking.sand !== NONE) {
    say`The sand is running for ${table.game.seatNames[lowestBit(stillThinking())]}: *${Math.ceil(thinking.sand / 60)}*`;
    printCentred(canvas, line, CENTRE, STAGE_BOTTOM + 3, Colour.White);
  } else drawRace(canvas);
}

export function drawLanes(canvas: Canvas, isOnTop: boolean): void {
  fillRect(canvas, canvas.left, 0, canvas.right - canvas.left, canvas.height, NIGHT[3]);
  for (let seat = 0; seat < lanes.seats; seat++) {
    const go = goes[seat];
    placeCanvas(quarter, canvas, laneX(seat), laneY(seat), QUARTER_WIDTH, QUARTER_HEIGHT);
    laneOf(go).view.draw(quarter, go.scene);
    if (flow.stage === Stage.Together) drawState(go);
    if (hasPanels() && isOnTop) drawPanel(canvas, go);
  }
  beginTextLayer();
  if (isOnTop) drawFoot(canvas);
}
