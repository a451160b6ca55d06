// The sky's hexes, and the clouds in them. Those that touch run together into one.
import { since } from '../../../kit/cues/playing.ts';
import { blink, idle, isActing, isEnding, isOpen, isPicked, type Scene } from '../../../kit/scene.ts';
import { foresight } from '../../../kit/view.ts';
import { type Canvas, HEIGHT } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { arc, between, countBits, eased, hasBit, lowestBit, NONE, wave, wobble } from '../../../machine/numbers.ts';
import { Colour, DARK, GLOW, SEAT_RAMPS } from '../../../machine/palette.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import { drawLine, fillDisc, fillRect, fillRow, SAFE_LEFT, shadeRounded, shadeRows } from '../../../machine/screen.ts';
import { drawCentred, drawStretched } from '../../../machine/sprites.ts';
import { printCentred, printTag } from '../../../machine/text.ts';
import { STORM } from '../../../paint/hues.ts';
import { NOBODY, type Seat } from '../../../rules/rules.ts';
import { HEX_NAMES, HEXES, WAYS } from '../rules/board.ts';
import { countBreaths } from '../rules/groups.ts';
import { overlaps, sizeOf } from '../rules/hex-sets.ts';
import { RULES } from '../rules/index.ts';
import {
  boardOf,
  claimantOf,
  EMPTY,
  isSpent,
  ownerOf,
  type Position,
  QUIET_TURNS_EACH,
  termsOf,
  turnsUntilSettled,
} from '../rules/state.ts';
import { Act, destinationOf, isTurn } from '../rules/verbs.ts';
import { drawLife, drawWeather, paintFarmland, STAGES } from './farmland.ts';
import { BOLT, CROSS, DANGER, FRONTS, Look, NECKS, TINTS, UNCLAIMED } from './fronts.ts';
import { goesWith } from './losses.ts';
import { Mark, STRUCK_FRAMES } from './moments.ts';
import { half, hexX, hexY, middleX, sizeOfHexes } from './places.ts';
import { counted, roomOf } from './room.ts';
import { drawSeats } from './seats.ts';

/** Near the end, the hexes that would break a tie are marked. */
const LATE_TURNS = 10;
const FLASH_FRAMES = 4;
const foresee = foresight(RULES);
/** By hex, the seat whose cloud is at rest there in the frame that is being drawn. */
const resting = new Int8Array(HEXES);
const claimants = new Int8Array(HEXES);

/** A hexagon with a point at the top, `width` to each side of `x`. */
function fillHex(canvas: Canvas, x: number, y: number, width: number, colour: Colour): void {
  const tip = Math.floor((width * 15) / 13);
  for (let row = tip - 1; row >= 0; row--) {
    const reach = Math.min(((tip * 2 - row * 2 - 1) * 7) >> 3, width);
    if (reach === width) {
      fillRect(canvas, x - width, y - row - 1, width * 2, row * 2 + 2, colour);
      return;
    }
    fillRow(canvas, x - reach, y + row, reach * 2, colour);
    fillRow(canvas, x - reach, y - row - 1, reach * 2, colour);
  }
}

function stageOf(state: Position): number {
  const { length } = boardOf(state).hexes;
  if (termsOf(state).spendsHexes) return between(STAGES, 0, sizeOf(state.sky) + 1, (length * 9) >> 4);
  const left = state.pools.reduce((sum, pool, seat) => sum + (seat < state.players ? pool : 0), 0);
  return (
    between(2, 0, left, state.players * 6) + between(0, 2, state.quiet, QUIET_TURNS_EACH * state.players - LATE_TURNS)
  );
}

function weatherOf(state: Position, scene: Scene): number {
  const hasCome = RULES.toAct(state) === NOBODY && !isActing(scene) && since(scene, Mark.Weather) >= 0;
  return hasCome && countBits(RULES.winners(state)) === 1 ? lowestBit(RULES.winners(state)) : NONE;
}

function isOnRim(state: Position, hex: number): boolean {
  for (let way = 0; way < WAYS; way++) if (boardOf(state).beyond[hex * WAYS + way] === NONE) return true;
  return false;
}

function paintSky(canvas: Canvas, state: Position, scene: Scene, stage: number, weather: number): void {
  const { hexes } = boardOf(state);
  paintFarmland(canvas, stage, weather, middleX(scene) - 82);
  // The rim, and then the lines between the hexes.
  for (let grown = 3; grown > 0; grown -= 2) {
    for (const hex of hexes) {
      const [x, y] = [hexX(state, scene, hex), hexY(state, hex)];
      if (isOnRim(state, hex)) fillHex(canvas, x, y, half(state) + grown, grown > 1 ? Colour.White : STORM[5]);
      else if (grown === 1)
        fillRect(canvas, x - half(state), y - half(state) - 4, half(state) * 2, half(state) * 2 + 8, STORM[5]);
    }
  }
  for (const hex of hexes) fillHex(canvas, hexX(state, scene, hex), hexY(state, hex), half(state) - 1, Colour.White);
}

/** A spent hex is a thunderhead, which spreads from its middle. */
function drawSpent(canvas: Canvas, x: number, y: number, width: number, age: number): void {
  if (age < 0) return;
  fillHex(canvas, x, y, eased(3, width - 1, age, 10), STORM[2]);
  for (let streak = -1; streak <= 1 && age >= 10; streak++)
    drawLine(
      canvas,
      x + streak * 5 + 1,
      y - 4 + (streak & 1) * 3,
      x + streak * 5 - 2,
      y + 1 + (streak & 1) * 3,
      0,
      STORM[4],
    );
}

/** The empty hexes that count for a seat take its tint: its room, or late in the classic game its clear sky. */
function findClaimants(state: Position): void {
  const { hexes, only } = boardOf(state);
  claimants.fill(NONE);
  for (let seat = 0; seat < state.players && termsOf(state).spendsHexes && state.choosers === 0; seat++) {
    roomOf(state, seat);
    for (const hex of hexes) if (overlaps(counted, only[hex])) claimants[hex] = seat;
  }
  if (!termsOf(state).spendsHexes && turnsUntilSettled(state) <= LATE_TURNS)
    for (const hex of hexes) claimants[hex] = claimantOf(state, hex);
}

function drawGround(canvas: Canvas, state: Position, scene: Scene, hex: number): void {
  const [x, y] = [hexX(state, scene, hex), hexY(state, hex)];
  const isLatest =
    scene.last !== NONE && isTurn(scene.last) && destinationOf(scene.last) === hex && ownerOf(state, hex) !== EMPTY;
  if (isSpent(state, hex)) drawSpent(canvas, x, y, half(state), since(scene, hex));
  else if (isPicked(scene, hex) || isLatest)
    fillHex(canvas, x, y, half(state) + 1, isPicked(scene, hex) ? Colour.Yellow : Colour.Orange);
  else if (claimants[hex] !== NONE) fillHex(canvas, x, y, half(state) - 2, TINTS[claimants[hex]]);
  if (ownerOf(state, hex) !== EMPTY || !isOpen(scene, hex)) return;
  fillDisc(canvas, x, y, 5, Colour.White);
  fillDisc(canvas, x, y, 4, SEAT_RAMPS[state.turn].dark);
  fillDisc(canvas, x, y, 3, SEAT_RAMPS[state.turn].mid);
}

/** The seat whose cloud a hex shows, or EMPTY. One that is struck stays until it bursts. */
function shownAt(before: Position, state: Position, scene: Scene, hex: number): Seat {
  if (!isActing(scene) || !isTurn(scene.last)) return ownerOf(state, hex);
  const isArriving = hex === destinationOf(scene.last);
  if (isArriving && since(scene, Mark.Landed) < 0) return EMPTY;
  if (!goesWith(before, state, scene.last, hex)) return ownerOf(state, hex);
  return since(scene, hex) >= STRUCK_FRAMES ? EMPTY : isArriving ? before.turn : ownerOf(before, hex);
}

/** `part` is 0 for what goes under the clouds, with its edge, and 1 for the patch that hides their own edges. */
function drawNecks(canvas: Canvas, state: Position, scene: Scene, hex: number, part: number): void {
  const seat = resting[hex];
  for (let way = 0; way < WAYS >> 1 && seat !== EMPTY; way++) {
    const other = boardOf(state).beyond[hex * WAYS + way];
    if (other === NONE || resting[other] !== seat) continue;
    const [x, y] = [
      (hexX(state, scene, hex) + hexX(state, scene, other)) >> 1,
      (hexY(state, hex) + hexY(state, other)) >> 1,
    ];
    const radius = part === 0 ? half(state) - 5 : 3 + sizeOfHexes(state) * 2;
    if (part === 0) fillDisc(canvas, x, y, radius + 1, NECKS[seat][0]);
    fillDisc(canvas, x, y, radius, NECKS[seat][1]);
  }
}

function drawCloud(canvas: Canvas, state: Position, scene: Scene, hex: number, seat: Seat): void {
  const [x, y, size] = [hexX(state, scene, hex), hexY(state, hex), sizeOfHexes(state)];
  if (hasBit(state.choosers, seat)) {
    const isChosen = scene.preview === Act.edge.of(state.edges[seat]);
    drawCentred(canvas, isChosen ? FRONTS[size][state.turn][Look.Calm] : UNCLAIMED[size], x, y);
    if (!isChosen) printCentred(canvas, words`?`, x, y - 3, Colour.Ink);
    return;
  }
  const isDoomed = ownerOf(state, hex) === EMPTY;
  const look =
    isDoomed && since(scene, hex) >= 0
      ? Look.Struck
      : isDoomed || countBreaths(state, seat, hex) < 2
        ? Look.Afraid
        : Look.Calm;
  const sprite = FRONTS[size][seat][look];
  const squash =
    isActing(scene) && isTurn(scene.last) && hex === destinationOf(scene.last)
      ? wobble(6, since(scene, Mark.Landed), 7)
      : 0;
  const bob = seat === state.turn && wave(idle(scene) + hex * 7, 8) > 4 ? 1 : 0;
  const lift = isPicked(scene, hex) ? 4 : isEnding(scene) ? arc(6, since(scene, hex), 12) : bob;
  if (squash !== 0) drawStretched(canvas, sprite, x, y, sprite.width + squash, sprite.height - squash);
  else drawCentred(canvas, sprite, x + (look === Look.Struck ? wave(idle(scene) * 16, 1) : 0), y - lift);
}

/** One mark will do for a group: it takes that hex's whole group out of `resting`. */
function dropGroup(state: Position, hex: number): void {
  const seat = resting[hex];
  resting[hex] = EMPTY;
  for (let way = 0; way < WAYS; way++) {
    const other = boardOf(state).beyond[hex * WAYS + way];
    if (other !== NONE && resting[other] === seat) dropGroup(state, other);
  }
}

/** What the move under the cursor would do, and which clouds are in danger. */
function drawMarks(canvas: Canvas, state: Position, foreseen: Position, scene: Scene, hex: number): void {
  const [x, y, seat] = [hexX(state, scene, hex), hexY(state, hex), ownerOf(state, hex)];
  const isPreviewed = scene.preview !== NONE && isTurn(scene.preview);
  if (isPreviewed && hex === destinationOf(scene.preview))
    drawCentred(canvas, FRONTS[0][state.turn][Look.Calm], x, y - 2 + wave(idle(scene) * 2, 1));
  if (goesWith(state, foreseen, scene.preview, hex))
    drawCentred(canvas, seat === state.turn || seat === EMPTY ? CROSS : BOLT, x, y);
  else if (resting[hex] !== EMPTY && RULES.toAct(state) !== NOBODY) {
    if (countBreaths(state, seat, hex) < 2)
      drawCentred(canvas, DANGER, x + half(state) - 6, y + 6 - half(state) - Number(blink(scene)));
    dropGroup(state, hex);
  }
  if (scene.namesCells && !isSpent(state, hex)) printTag(canvas, words`${HEX_NAMES[hex]}`, x, y + half(state) - 9);
}

function drawClouds(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const { hexes } = boardOf(state);
  const foreseen = foresee(state, scene);
  for (const hex of hexes) {
    const seat = shownAt(before, state, scene, hex);
    resting[hex] = seat === EMPTY || seat !== ownerOf(state, hex) || hasBit(state.choosers, seat) ? EMPTY : seat;
  }
  for (const hex of hexes) drawNecks(canvas, state, scene, hex, 0);
  for (const hex of hexes)
    if (shownAt(before, state, scene, hex) !== EMPTY)
      drawCloud(canvas, state, scene, hex, shownAt(before, state, scene, hex));
  for (const hex of hexes) drawNecks(canvas, state, scene, hex, 1);
  for (const hex of hexes) drawMarks(canvas, state, foreseen, scene, hex);
}

/** In the corner over the board. */
function drawCountdown(canvas: Canvas, state: Position, scene: Scene): void {
  const [x, left] = [Math.max(middleX(scene) - 106, SAFE_LEFT - 2), turnsUntilSettled(state)];
  shadeRounded(canvas, x, 10, 43, 22, DARK);
  printCentred(canvas, words`Settles`, x + 22, 12, Colour.Mist);
  printCentred(canvas, words`in ${left}`, x + 22, 22, left <= LATE_TURNS ? Colour.Orange : Colour.White);
}

export function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const stage = Math.min(stageOf(isActing(scene) && isTurn(scene.last) ? before : state), STAGES - 1);
  const weather = weatherOf(state, scene);
  const variant = ((stage * 8 + weather + 1) * 2 + state.board) * 256 + middleX(scene);
  const flash = since(scene, Mark.Flash);
  drawScenery(canvas, 'farmland', variant, () => paintSky(canvas, state, scene, stage, weather));
  if (flash >= 0 && flash < FLASH_FRAMES && !scene.calm) shadeRows(canvas, 0, HEIGHT, GLOW);
  drawLife(canvas, weather === NONE ? stage : 0, idle(scene));
  findClaimants(isActing(scene) && since(scene, Mark.Landed) < 0 ? before : state);
  for (const hex of boardOf(state).hexes) drawGround(canvas, state, scene, hex);
  drawClouds(canvas, before, state, scene);
  if (weather !== NONE) drawWeather(canvas, weather, 110, idle(scene));
  if (!termsOf(state).spendsHexes) drawCountdown(canvas, state, scene);
  drawSeats(canvas, state, scene, isActing(scene) ? scene.actor : RULES.toAct(state));
}
