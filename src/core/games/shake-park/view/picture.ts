// The whole table: a park in its field, the shop beside it, and over them the players and the sun.
import { drawTile } from '../../../kit/buttons.ts';
import { cameraOf, hopOf, soFar } from '../../../kit/cues/playing.ts';
import { idle, isActing, type Scene } from '../../../kit/scene.ts';
import { comingSeat, drawOwner, drawPlates, drawQuarterFrame, shownSeat } from '../../../kit/side-by-side.ts';
import { middleX, middleY, type Spot } from '../../../kit/spots.ts';
import { TICKS } from '../../../kit/tick.ts';
import { drawSlab } from '../../../kit/widgets.ts';
import { type Canvas, MOST_WING, newCanvas, placeCanvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { arc, between, NONE } from '../../../machine/numbers.ts';
import { Colour, rampOf, SEAT_RAMPS, WHITES } from '../../../machine/palette.ts';
import { fillDisc, fillRect, fillRounded, outline } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { print, printCentred, printFloating, printLarge, printSmall } from '../../../machine/text.ts';
import { GOLD, SAND, WOOD } from '../../../paint/hues.ts';
import { LEGAL, NOBODY, type Seat } from '../../../rules/rules.ts';
import { RULES } from '../rules/index.ts';
import { Phase, type Position, RESOURCES, SEASON_TURNS, TURNS } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { drawBox, drawLanes } from './box.ts';
import { isNudging, PRICES, shopRefusal, spotOf } from './controls.ts';
import { drawField, drawFireworks, DUSK_HOUR, paintLawn } from './fairground.ts';
import { PURSE_COUNTER, SLIDE } from './moments.ts';
import { drawPark, hourOf } from './park.ts';
import { purseX, purseY, Shop, shopHeight, shopWidth, shopX, shopY, sizeIn } from './places.ts';
import { GOODS, WARES } from './things.ts';

const TIMBER = rampOf(WOOD, 3);
const PRICE_INKS = [WOOD[1], Colour.Navy, GOLD[0]];
const sliding = newCanvas();

/** A good that the purse is short of has its price in pink. */
function drawPrice(canvas: Canvas, state: Position, scene: Scene, spot: Spot, seat: Seat, sells: boolean): void {
  let line = 0;
  for (const [resource, price] of PRICES[spot.id].entries()) {
    if (price === 0) continue;
    const ink = sells ? Colour.Ink : state.parks[seat].stock[resource] < price ? Colour.Pink : Colour.White;
    const right = spot.x + spot.width;
    const y = middleY(spot) + (spot.id <= Shop.Road ? line++ * 2 - 1 : 0) * (scene.isQuarter ? 4 : 6);
    if (scene.isQuarter) printSmall(canvas, price, right - 4, y - 3, sells ? PRICE_INKS[resource] : ink);
    else {
      print(canvas, words`${price}`, right - 20, y - 4, ink);
      drawCentred(canvas, GOODS[resource][0], right - 8, y - 1);
    }
  }
}

/** What cannot be bought now is in shadow. */
function drawWares(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const size = sizeIn(scene);
  const bought = isActing(scene) && scene.actor === seat ? spotOf(state, scene.last, 0) : NONE;
  for (let ware = Shop.Minor; ware <= Shop.End; ware++) {
    const sells = seat === state.turn && state.phase === Phase.Buy && shopRefusal(state, ware) === LEGAL;
    const spot = drawTile(canvas, scene, ware, sells || ware === bought);
    if (spot === null) continue;
    if (ware < Shop.End)
      drawCentred(canvas, WARES[ware][size], spot.x + 9 + size * 6, middleY(spot) - 1, SEAT_RAMPS[seat]);
    else drawCentred(canvas, TICKS[size], size > 0 ? spot.x + 13 : middleX(spot), middleY(spot));
    if (ware === Shop.End && size > 0)
      print(canvas, words`End`, spot.x + 26, middleY(spot) - 4, sells ? Colour.Ink : Colour.White);
    drawPrice(canvas, state, scene, spot, seat, sells || ware === bought);
    if (ware <= Shop.Major && size > 0) printFloating(canvas, words`×${ware + 1}`, spot.x + 8, spot.y + 2, 1, WHITES);
    if (ware === bought) outline(canvas, spot.x + 1, spot.y + 1, spot.width - 2, spot.height - 2, Colour.Orange);
  }
}

function drawPurse(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  for (let resource = 0; resource < RESOURCES; resource++) {
    const [x, y, counter] = [purseX(scene, resource), purseY(scene), PURSE_COUNTER + resource];
    const isOwn = scene.actor < 0 || scene.actor === seat;
    const held = isOwn ? soFar(scene, counter, state.parks[seat].stock[resource]) : state.parks[seat].stock[resource];
    drawCentred(canvas, GOODS[resource][sizeIn(scene)], x, y - hopOf(scene, counter) * 2);
    if (scene.isQuarter) print(canvas, words`${held}`, x + 6, y - 4, Colour.White);
    else printLarge(canvas, words`${held}`, x + 15, y - (held > 9 ? 4 : 7), held > 9 ? 1 : 2, WHITES);
  }
}

/** A booth, with an awning in its owner's colour. */
function drawBooth(canvas: Canvas, scene: Scene, seat: Seat): void {
  const [left, width] = [shopX(scene) - 3, shopWidth(scene) + 6];
  drawSlab(canvas, left, 44, width, shopY(scene) + shopHeight(scene) - 40, TIMBER, Colour.Ink);
  fillRounded(canvas, left - 3, 39, width + 6, 10, Colour.Ink);
  for (let x = 0; x < width + 4; x += 10) {
    const [colour, across] = [x % 20 === 0 ? SEAT_RAMPS[seat].mid : Colour.White, Math.min(10, width + 4 - x)];
    fillRounded(canvas, left - 2 + x, 44, across, 8, WOOD[1]);
    fillRounded(canvas, left - 2 + x, 43, across, 8, colour);
    fillRect(canvas, left - 2 + x, 40, across, 5, colour);
  }
}

/** The sun passes a mark for each turn, and sets. In the tight game, the marks before a deadline are red. */
function drawSun(canvas: Canvas, state: Position, scene: Scene): void {
  const [left, right] = [shopX(scene) + 4, shopX(scene) + shopWidth(scene) - 4];
  for (let round = 0; round < TURNS; round++) {
    const [x, y] = [between(left, right, round, TURNS - 1), 33 - arc(20, round * 2 + 1, TURNS * 2)];
    const isDeadline = state.tight && round % SEASON_TURNS === SEASON_TURNS - 1 && round < TURNS - 1;
    if (round < state.round) continue;
    fillDisc(canvas, x, y, round === state.round ? 7 : 2, round === state.round ? GOLD[3] : Colour.Navy);
    fillDisc(
      canvas,
      x,
      y,
      round === state.round ? 6 : 1,
      round === state.round ? (hourOf(state) > DUSK_HOUR ? SAND[7] : GOLD[6]) : isDeadline ? Colour.Red : Colour.White,
    );
  }
  fillRounded(canvas, ((left + right) >> 1) - 17, 26, 34, 11, Colour.Navy);
  printCentred(canvas, words`${state.round + 1}/${TURNS}`, (left + right) >> 1, 28, Colour.White);
}

function drawParkAt(canvas: Canvas, state: Position, scene: Scene, seat: Seat, offset: number): void {
  placeCanvas(sliding, canvas, offset, 0, canvas.width, canvas.height, MOST_WING);
  sliding.right = Math.min(sliding.right, shopX(scene) - offset);
  drawPark(sliding, state, scene, seat);
}

export function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const [seat, coming, camera] = [shownSeat(RULES, state, scene), comingSeat(RULES, state, scene), cameraOf(scene)];
  const isShaking = isActing(scene) ? Act.shake.is(scene.last) : scene.inviting;
  if (scene.isQuarter) {
    paintLawn(canvas, 0, hourOf(state));
    fillRect(canvas, 0, 0, canvas.width, 15, WOOD[3]);
    fillRounded(canvas, 112, 2, 31, 11, Colour.Navy);
    printCentred(canvas, words`${state.round + 1}/${TURNS}`, 128, 4, SAND[7]);
    drawOwner(canvas, RULES, state, scene, 2, 1);
  } else {
    drawField(canvas, hourOf(state), idle(scene));
    drawSun(canvas, state, scene);
    drawPlates(canvas, RULES, state, scene);
  }
  if (coming === NOBODY || scene.isQuarter || scene.calm) drawPark(canvas, state, scene, seat);
  else {
    drawParkAt(canvas, state, scene, seat, camera - SLIDE);
    drawParkAt(canvas, state, scene, coming, camera);
  }
  if (!scene.isQuarter) drawBooth(canvas, scene, seat);
  drawPurse(canvas, state, scene, seat);
  if (!isNudging(state, scene)) drawWares(canvas, isActing(scene) ? before : state, scene, seat);
  else drawLanes(canvas, state, scene);
  if (isShaking) drawBox(canvas, state, scene);
  if (state.phase === Phase.Over && !scene.isQuarter && !scene.calm) drawFireworks(canvas, scene.clock);
  if (scene.isQuarter) drawQuarterFrame(canvas, seat);
}
