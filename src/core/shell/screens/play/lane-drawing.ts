// Everyone's board at once, with their cursors, who is done, their notices, and the race of the scores.
import { drawBadge } from '../../../kit/badges.ts';
import { MOST_LANES } from '../../../kit/game.ts';
import { drawCrown, leaderOf } from '../../../kit/plates.ts';
import { isAnimating, isPerson } from '../../../kit/scene.ts';
import { findSpot, type Spot } from '../../../kit/spots.ts';
import { QUARTER_HEIGHT, QUARTER_WIDTH, STAGE_BOTTOM } from '../../../kit/view.ts';
import { TICK_MARK } from '../../../kit/war/signs.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import { type Canvas, newCanvas, placeCanvas } from '../../../machine/canvas.ts';
import { line, type Line, say, sayLine } from '../../../machine/line.ts';
import { between, countBits, hasBit, lowestBit, NONE } from '../../../machine/numbers.ts';
import { Colour, SHADOW } from '../../../machine/palette.ts';
import { CENTRE, fillRect, outline, SAFE_LEFT, SAFE_WIDTH, shadeRect } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { LINE_HEIGHT, print, printCentred, printWrapped, widthOf } from '../../../machine/text.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import { NIGHT } from '../../../paint/hues.ts';
import { guideSpot } from '../../session/choosing.ts';
import { flow, Stage } from '../../session/flow.ts';
import { stillThinking, thinking } from '../../session/lane-thinking.ts';
import { type Go, goes, laneOf, lanes } from '../../session/lanes.ts';
import { scene, table } from '../../session/table.ts';
import { portOf } from '../../ui/seating.ts';
import { isBlinkOn } from '../../ui/time.ts';
import { goOf, hands } from './lane-choosing.ts';
import { laneX, laneY } from './lane-places.ts';

const PANEL_ROWS = 6;

const quarter = newCanvas();
/** By seat: the score as far as the race has counted it. */
const raced = new Int32Array(MOST_LANES);

/** One frame of the race. Only what has been made on the table counts, and a large gain goes faster. */
export function race(): void {
  for (let seat = 0; seat < lanes.seats; seat++) {
    const gap = table.game.referee.score(seat) - raced[seat];
    if (!lanes.isOn || gap < 0) raced[seat] += gap;
    else if (!isAnimating(scene) && (scene.clock & 1) === 0) raced[seat] += Math.sign(gap) + (gap >> 4);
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

/** A frame in the seat's colour. It is white inside where a press would choose, so that it shows on any board. */
function drawCursor({ seat, scene: own, picker }: Go): void {
  const [spot, guided] = [findSpot(own.spots, own.cursor), findSpot(own.spots, guideSpot(picker))];
  if (guided !== null && isBlinkOn()) drawFrame(guided, 3, Colour.Yellow);
  if (spot === null) return;
  const isLive = own.open[spot.id] !== 0 && hands[seat].guard === 0;
  drawFrame(spot, 2, Colour.Ink);
  drawFrame(spot, 1, table.game.seatRamps[seat].mid);
  drawFrame(spot, 0, isLive ? Colour.White : Colour.Grey);
}

function sayWaiting(): Line {
  const left = stillThinking();
  if (countBits(left) === 1) return say`Waiting for ${table.game.briefNames[lowestBit(left)]}`;
  return left === 0 ? say`Done` : say`Waiting for ${countBits(left)}`;
}

function drawBanner(text: Line, seat: number, hasTick: boolean): void {
  const width = widthOf(text) + (hasTick ? 24 : 12);
  const left = (QUARTER_WIDTH - width) >> 1;
  beginTextLayer();
  drawWindow(quarter, left, QUARTER_HEIGHT - 18, width, 15, table.game.seatRamps[seat].light);
  if (hasTick) drawCentred(quarter, TICK_MARK, left + 10, QUARTER_HEIGHT - 11);
  print(quarter, text, left + (hasTick ? 18 : 6), QUARTER_HEIGHT - 14, Colour.White);
}

function drawState(go: Go): void {
  const isWaiting = go.isDone || !isPerson(scene, go.seat) || !isInHand(go);
  if (isWaiting && isAnimating(go.scene)) return;
  if (isWaiting) shadeRect(quarter, 0, 14, QUARTER_WIDTH, QUARTER_HEIGHT - 14, SHADOW);
  if (!isPerson(scene, go.seat)) drawBanner(say`Shown at the end`, go.seat, false);
  else if (go.isDone) drawBanner(sayWaiting(), go.seat, true);
  else if (!isInHand(go)) drawBanner(say`Next on that controller`, go.seat, false);
  else if (go.scene.choosing) drawCursor(go);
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
