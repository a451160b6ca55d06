// Beside the kettle: the judges, the sacks of malt, and under those the errands or the dice.
import { drawTile } from '../../../kit/buttons.ts';
import { hopOf, since, soFar } from '../../../kit/cues/playing.ts';
import { drawFace, Mood } from '../../../kit/faces/portrait.ts';
import { idle, isActing, isOpen, type Scene } from '../../../kit/scene.ts';
import { middleX, middleY, type Spot } from '../../../kit/spots.ts';
import { TICKS } from '../../../kit/tick.ts';
import { drawDie, drawPips, drawSlab } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { arc, between, eased, hasBit, NONE, wave } from '../../../machine/numbers.ts';
import { Colour, FADED, rampOf, UNCHANGED, WHITES } from '../../../machine/palette.ts';
import { drawLine, fillRounded, shadeRounded } from '../../../machine/screen.ts';
import { drawCentred, drawCentredThrough } from '../../../machine/sprites.ts';
import { print, printCentred, printFloating, printSmall } from '../../../machine/text.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import { SAND, STORM, WOOD } from '../../../paint/hues.ts';
import { LEGAL, type Seat } from '../../../rules/rules.ts';
import { MALTS } from '../rules/beer.ts';
import { idleDie, RULES, waiting } from '../rules/index.ts';
import { ALL_GOODS, type Brewer, Errand, Help, isRoast, OUTCOMES, Phase, type Position, WILD } from '../rules/state.ts';
import { Act, errandAction, errandOf, isErrand } from '../rules/verbs.ts';
import { isTumbling, TUMBLE_FRAMES } from './controls.ts';
import { JUDGE_COUNTER, Mark, pointsFor, SIP_FRAMES, STOCK_COUNTER } from './moments.ts';
import {
  cardsY,
  columnWidth,
  columnX,
  END,
  FIRST_ERRAND,
  FIRST_HELP,
  FIRST_MALT,
  kettleX,
  kettleY,
  rowHeight,
  rowY,
  sacksY,
  sideX,
  sizeIn,
} from './places.ts';
import { EXPERTS, FLAMES, HEARTS, ICONS, JUDGES, SACKS, TILES, TUMBLERS } from './things.ts';

const TIMBER = rampOf(WOOD, 3);
const BAIZE = rampOf(STORM, 5);

function moodOf(brewer: Frozen<Brewer>, scene: Scene, good: Errand): Mood {
  const age = since(scene, Mark.Tasted + good);
  if (age >= 0 && age < SIP_FRAMES * 8)
    return brewer.brewed === ALL_GOODS || Act.put.is(scene.last) ? Mood.Glad : Mood.Startled;
  return hasBit(brewer.brewed, good) ? Mood.Calm : Mood.Sad;
}

/** Each judge minds one good, and shows what it scores so far. One whose good is missing is sad, and has no number. */
function drawJudge(canvas: Canvas, brewer: Frozen<Brewer>, scene: Scene, good: Errand): void {
  const [x, y, width] = [columnX(scene, good), cardsY(scene), columnWidth(scene) - 2];
  const [hasIt, isLiked] = [hasBit(brewer.brewed, good), brewer.contest.favourite === good];
  const points = soFar(scene, JUDGE_COUNTER + good, pointsFor(brewer, good));
  const icon = ICONS[OUTCOMES[good].gives][0];
  if (!scene.isQuarter)
    drawFace(
      canvas,
      JUDGES[good],
      x - 17,
      y - 25 - arc(4, since(scene, Mark.Tasted + good), 12),
      2,
      moodOf(brewer, scene, good),
    );
  fillRounded(canvas, x - (width >> 1), y + 1, width, scene.isQuarter ? 19 : 15, hasIt ? SAND[7] : Colour.Pink);
  drawCentred(canvas, icon, scene.isQuarter ? x : x - (width >> 1) + 6, y + 8 - Number(scene.isQuarter));
  if (scene.isQuarter && hasIt) printSmall(canvas, points, x, y + 14, Colour.Ink);
  else if (!scene.isQuarter) printCentred(canvas, hasIt ? words`${points}` : words`?`, x + 6, y + 5, Colour.Ink);
  if (!isLiked) return;
  const [heartX, heartY] = [x + (scene.isQuarter ? 4 : 10), y - (scene.isQuarter ? -3 : 20) + wave(idle(scene) * 2, 1)];
  drawCentred(canvas, HEARTS[sizeIn(scene)], heartX, heartY);
  if (!scene.isQuarter) printCentred(canvas, words`×${brewer.contest.favour}`, heartX, heartY - 5, Colour.White);
}

function drawSacks(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const size = sizeIn(scene);
  for (const [i, malt] of MALTS.entries()) {
    const held = soFar(scene, STOCK_COUNTER + malt, state.brewers[seat].stock[malt]);
    const [x, y] = [columnX(scene, i), sacksY(scene) + (rowHeight(scene) >> 1)];
    if (held > 0 && !isActing(scene)) drawTile(canvas, scene, FIRST_MALT + i, true);
    drawCentredThrough(
      canvas,
      SACKS[i][size],
      x - 3 - size * 3,
      y - hopOf(scene, STOCK_COUNTER + malt) * 2,
      held > 0 ? UNCHANGED : FADED,
    );
    printFloating(canvas, words`${held}`, x + 4 + size * 5, y - 3, 1, WHITES);
  }
}

function drawErrand(canvas: Canvas, scene: Scene, spot: Spot, errand: Errand): void {
  const [x, y, size] = [middleX(spot), middleY(spot), sizeIn(scene)];
  const { takes, gives } = OUTCOMES[errand];
  if (!isRoast(errand)) drawCentred(canvas, ICONS[gives][size], x, y);
  else {
    drawCentred(canvas, ICONS[takes][size], x - 7 - size * 8, y);
    drawCentred(canvas, ICONS[gives][size], x + 7 + size * 8, y);
    drawCentred(canvas, FLAMES[size], x, y);
  }
}

/** What cannot be chosen is in shadow. */
function drawErrands(canvas: Canvas, state: Position, scene: Scene): void {
  for (let errand = Errand.Malt; errand <= Errand.RoastCaramel; errand++) {
    const spot = drawTile(canvas, scene, FIRST_ERRAND + errand, true);
    if (spot === null) continue;
    drawErrand(canvas, scene, spot, errand);
    if (RULES.refusal(state, errandAction(errand, Help.None)) !== LEGAL)
      shadeRounded(canvas, spot.x, spot.y, spot.width, spot.height, FADED);
  }
  for (let help = Help.None; help <= Help.Wild; help++) {
    const spot = drawTile(canvas, scene, FIRST_HELP + help, true);
    if (spot === null) continue;
    const [x, size, dice] = [middleX(spot), sizeIn(scene) + 1, help === Help.None ? 2 : 3];
    if (help !== Help.None)
      drawFace(
        canvas,
        EXPERTS[help === Help.Wild ? WILD : scene.picks[0] - FIRST_ERRAND],
        x - size * 6,
        spot.y + 1,
        size,
      );
    // A quarter's card is too narrow for a row of dice, so it has their number.
    const shown = scene.isQuarter ? 1 : dice;
    const top = spot.y + (scene.isQuarter ? 15 : help === Help.None ? 13 : 24);
    if (scene.isQuarter) printCentred(canvas, words`×${dice}`, x, top + 10, Colour.Ink);
    for (let die = 0; die < shown; die++) {
      const left = scene.isQuarter ? x - 3 : x + (((die * 2 - dice) * 9) >> 1) + 1;
      fillRounded(canvas, left - 1, top - 1, 9, 9, Colour.Ink);
      drawPips(canvas, scene.isQuarter ? 5 : 2 + die, left, top, Colour.White);
    }
    if (!isOpen(scene, spot.id)) shadeRounded(canvas, spot.x, spot.y, spot.width, spot.height, FADED);
  }
}

/** They bounce across the kettle, and come to rest on the baize. The one that does not count is struck out. */
export function drawDice(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const [size, age] = [sizeIn(scene), isTumbling(scene) ? scene.frame : TUMBLE_FRAMES];
  const pip = size > 0 ? 4 : 2;
  for (let die = 0; die < 3; die++) {
    const [restX, restY] = [columnX(scene, die), rowY(scene, 0) + (rowHeight(scene) >> 1) - 1];
    const counts = die !== idleDie(state, state.brewers[seat]);
    const bounce = Math.abs(
      wave(between(0, 96, age, TUMBLE_FRAMES) + die * 5, between(8 + size * 28, 0, age, TUMBLE_FRAMES)),
    );
    if (age < TUMBLE_FRAMES && !scene.calm)
      drawCentred(
        canvas,
        TUMBLERS[((age >> 1) + die) % TUMBLERS.length][size],
        eased(kettleX(scene) - 70 + die * 12, restX, age, TUMBLE_FRAMES),
        between(kettleY(scene) - 24 + die * 18, restY, age, TUMBLE_FRAMES) - bounce,
      );
    else
      drawDie(
        canvas,
        age < TUMBLE_FRAMES ? 0 : state.dice[die],
        restX - ((pip * 5 + 2) >> 1),
        restY - ((pip * 5 + 2) >> 1),
        pip,
        counts ? Colour.White : Colour.Grey,
        Colour.Ink,
      );
    for (let stroke = 0; stroke < 2 && !counts && age >= TUMBLE_FRAMES; stroke++)
      drawLine(
        canvas,
        restX - pip * 2 + stroke,
        restY + pip * 2,
        restX + pip * 2 + stroke,
        restY - pip * 2,
        0,
        Colour.Red,
      );
  }
}

/** Hops or yeast that are still to go down; or else the end of the turn. */
function drawTray(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const [stuff, size, y] = [waiting(state.brewers[seat]), sizeIn(scene), rowY(scene, 1) + (rowHeight(scene) >> 1)];
  const spot =
    seat === state.turn && !(isActing(scene) && Act.roll.is(scene.last)) ? drawTile(canvas, scene, END, true) : null;
  if (spot !== null) {
    drawCentred(canvas, TICKS[size], middleX(spot) - 14 - size * 12, y);
    print(canvas, size > 0 ? words`End turn` : words`End`, middleX(spot) - 4 - size * 8, y - 4, Colour.Ink);
  }
  const count = stuff === NONE ? 0 : soFar(scene, STOCK_COUNTER + stuff, state.brewers[seat].stock[stuff]);
  for (let i = 0; i < count; i++)
    drawCentred(canvas, TILES[stuff][size], columnX(scene, 1) + (i * 2 + 1 - count) * (4 + size * 3), y - size);
}

export function drawSide(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const [left, width, top] = [sideX(scene), columnWidth(scene) * 3, cardsY(scene) - 2];
  const margin = sizeIn(scene) * 3;
  const ordered = isActing(scene) && isErrand(scene.last) ? errandOf(scene.last) : NONE;
  drawSlab(canvas, left - margin, top, width + margin * 2, rowY(scene, 2) + margin - top, TIMBER, Colour.Ink);
  for (let good = Errand.Malt; good <= Errand.Yeast; good++) drawJudge(canvas, state.brewers[seat], scene, good);
  drawSacks(canvas, state, scene, seat);
  if (state.phase === Phase.Choose && !isActing(scene)) {
    drawErrands(canvas, state, scene);
    return;
  }
  drawSlab(canvas, left, rowY(scene, 0), width, rowHeight(scene) * 2, BAIZE, WOOD[1]);
  if (ordered !== NONE) {
    drawCentred(canvas, TILES[OUTCOMES[ordered].gives][sizeIn(scene)], columnX(scene, 1), rowY(scene, 1));
    if (isRoast(ordered)) drawCentred(canvas, FLAMES[sizeIn(scene)], columnX(scene, 0), rowY(scene, 1));
  } else if (state.phase === Phase.Place) drawTray(canvas, state, scene, seat);
}
