// A battle close up: two armies face to face, and under each its dice, in groups by what they come from.
import { type Canvas, clipped } from '../../machine/canvas.ts';
import { type Line, words } from '../../machine/line.ts';
import { arc, eased, NONE } from '../../machine/numbers.ts';
import { Colour, GOLDS, type Ramp, SHADOW, WHITES } from '../../machine/palette.ts';
import { CENTRE, fillOval, fillRect, fillRounded, fillSky, outline, shadeRect } from '../../machine/screen.ts';
import { drawCentred, drawStanding, type Sprite } from '../../machine/sprites.ts';
import { beginTextLayer } from '../../machine/text-audit.ts';
import { largeWidthOf, printCentred, printFloating, printLarge, widthOf } from '../../machine/text.ts';
import { NIGHT } from '../../paint/hues.ts';
import { drawBadge } from '../badges.ts';
import { drawDie, drawPips } from '../widgets.ts';
import { BLAZES } from './signs.ts';
import type { Soldiers } from './soldiers.ts';

const HALF = 138;
const HEIGHT = 86;
/** From its top. */
export const GROUND = 52;
const DICE_TOP = 57;
const MOST_FIGURES = 12;
/** From the middle: where a side's leader is, and its building. */
export const LEADER_ASIDE = 117;
export const WORKS_ASIDE = 78;
export const RANKS_ASIDE = 40;

/** A point so far from the middle, on the attacker's flank, which is 0, or on the defender's. */
export function flankX(flank: number, aside: number): number {
  return CENTRE + (flank === 0 ? 0 - aside : aside);
}

/** @apart */
export function drawField(canvas: Canvas, top: number, sky: readonly Colour[], earth: Ramp, title: Line): void {
  shadeRect(canvas, CENTRE - HALF + 2, top + 3, HALF * 2 + 1, HEIGHT, SHADOW);
  fillRounded(canvas, CENTRE - HALF - 1, top - 1, HALF * 2 + 2, HEIGHT + 2, Colour.Ink);
  clipped(canvas, CENTRE - HALF, top, HALF * 2, GROUND + 3, () => {
    fillSky(canvas, top, 36, sky);
    for (let hill = 0; hill < 5; hill++)
      fillOval(canvas, CENTRE - 130 + hill * 63, top + 37, 44, 8 + ((hill * 5) % 7), earth.dark);
    fillRect(canvas, CENTRE - HALF, top + 35, HALF * 2, 20, earth.mid);
    fillOval(canvas, CENTRE, top + 48, 96, 8, earth.light);
  });
  fillRect(canvas, CENTRE - HALF, top + GROUND + 3, HALF * 2, HEIGHT - GROUND - 3, NIGHT[3]);
  fillRect(canvas, CENTRE, top + DICE_TOP, 1, HEIGHT - DICE_TOP - 2, NIGHT[6]);
  outline(canvas, CENTRE - HALF, top, HALF * 2, HEIGHT, Colour.Gold);
  beginTextLayer();
  fillRounded(canvas, CENTRE - (widthOf(title) >> 1) - 4, top + 1, widthOf(title) + 8, 11, Colour.Ink);
  printCentred(canvas, title, CENTRE, top + 3, Colour.White);
}

/** The ground for a leader's portrait, whose top left is then 18 to the left of LEADER_ASIDE and 15 down. */
export function drawNiche(canvas: Canvas, top: number, flank: number, ramp: Ramp): void {
  fillRounded(canvas, flankX(flank, LEADER_ASIDE) - 19, top + 14, 38, 38, Colour.Ink);
  fillRect(canvas, flankX(flank, LEADER_ASIDE) - 18, top + 15, 36, 36, ramp.dark);
}

/** Its `lost` figures are in front, and have been falling for `fallen` frames, if that is not negative. @apart */
export function drawRanks(
  canvas: Canvas,
  soldiers: Soldiers,
  top: number,
  flank: number,
  side: number,
  ramp: Ramp,
  troops: number,
  lost: number,
  fallen: number,
  charge: number,
): void {
  for (let figure = Math.min(troops, MOST_FIGURES) - 1; figure >= 0; figure--) {
    const x = flankX(flank, 14 + figure * 6 - charge);
    const foot = top + GROUND + 1 - (figure & 1) * 6;
    if (figure >= lost || fallen < 0) drawStanding(canvas, soldiers[flank][Number(charge > 0)], x, foot, ramp);
    else if (fallen < 8)
      drawStanding(
        canvas,
        soldiers[1 - flank][1],
        flankX(flank, 14 + figure * 6 + fallen),
        foot - arc(8, fallen, 8),
        WHITES,
      );
    else drawStanding(canvas, BLAZES[(fallen >> 3) & 1], x, foot);
  }
  drawBadge(canvas, side, troops - (fallen < 0 ? 0 : lost), flankX(flank, 52), top + 17, ramp.mid);
}

/** What a side has rolled, over its head. */
export function drawTotal(canvas: Canvas, top: number, flank: number, total: number, isBest: boolean): void {
  printFloating(canvas, words`${total}`, flankX(flank, 20), top + 13, 2, isBest ? GOLDS : WHITES);
}

/** One of the things that dice come from. */
export interface Cause {
  readonly icon: Sprite;
  /** Where it is on the field, from the middle. */
  readonly aside: number;
}

export interface Dice {
  readonly causes: readonly Cause[];
  /** Small dice lie two deep. */
  readonly isSmall: boolean;
  /** The faces from this one up are lit, or NONE. */
  readonly leastHit: number;
}

const ARRIVAL_FRAMES = 10;
const CAUSE_FRAMES = 5;

/** `counts` is by cause. The dice fly from their causes, one group after another, from an `age` of 0. @apart */
export function drawDice(
  canvas: Canvas,
  { causes, isSmall, leastHit }: Dice,
  top: number,
  flank: number,
  ramp: Ramp,
  counts: Int8Array,
  age: number,
  faceOf: (die: number) => number,
): void {
  const [pitch, deep] = [isSmall ? 8 : 14, isSmall ? 2 : 1];
  let [aside, die, start] = [5, 0, 0];
  for (let cause = 0; cause < causes.length; cause++) {
    if (counts[cause] === 0) continue;
    const width = Math.max(Math.ceil(counts[cause] / deep) * pitch, 12);
    for (let i = 0; i < counts[cause] && age >= start; i++) {
      const home = flankX(flank, aside + Math.floor(i / deep) * pitch + (pitch >> 1)) - (pitch >> 1) + 1;
      const x = eased(flankX(flank, causes[cause].aside), home, age - start, ARRIVAL_FRAMES);
      const y = eased(top + 30, top + DICE_TOP + (i % deep) * pitch + Number(!isSmall), age - start, ARRIVAL_FRAMES);
      const face = faceOf(die + i);
      const body = leastHit === NONE || face === 0 ? Colour.White : face >= leastHit ? Colour.Yellow : Colour.Slate;
      if (isSmall) drawPips(canvas, face, x, y, body);
      else drawDie(canvas, face, x, y, 2, body, Colour.Ink);
    }
    if (age >= start) {
      fillRect(canvas, flankX(flank, aside + width * (1 - flank)), top + DICE_TOP + 21, width, 1, NIGHT[7]);
      drawCentred(canvas, causes[cause].icon, flankX(flank, aside + (width >> 1)), top + DICE_TOP + 22, ramp);
    }
    [aside, die, start] = [aside + width + 4, die + counts[cause], start + CAUSE_FRAMES];
  }
}

/** A word over the winner's flank. */
export function drawCheer(canvas: Canvas, top: number, flank: number, word: Line): void {
  const half = largeWidthOf(word, 1) >> 1;
  printLarge(canvas, word, flankX(flank, HALF - 6 - half), top + 4, 1, GOLDS);
}
