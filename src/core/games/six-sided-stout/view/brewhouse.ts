// The warm room round the grid: brick, barrels and a lantern, the copper kettle, and the glass that follows the brew.
import { type Canvas, HEIGHT, MOST_WIDTH, MOST_WING } from '../../../machine/canvas.ts';
import { between, wave } from '../../../machine/numbers.ts';
import { Colour, SHADOW, stepped, veil } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import { clear, fillDisc, fillRect, plot, shadeOval } from '../../../machine/screen.ts';
import { drawCentred, drawStanding, type Sprite } from '../../../machine/sprites.ts';
import { COPPER, GOLD, ICE, LEAF, SAND, STONE, WOOD } from '../../../paint/hues.ts';
import { graded, lit } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { box, grown, joined, oval, polygon, rim, stroke, within } from '../../../paint/shapes.ts';
import { type Grid, isMalt, MALT_POINTS, Stuff } from '../rules/beer.ts';
import { ICONS } from './things.ts';

const FLOOR = 172;
const BRICKS = Uint8Array.of(2, 2, 3, 2, 2, 3, 2);
const STEAM = veil(0xffffff, 0.4);
const WARMER = stepped(1);

function kettle(reach: number, thick: number): Sprite {
  const middle = reach + thick;
  const inside = polygon([
    middle,
    middle - reach + thick,
    middle + reach - thick,
    middle,
    middle,
    middle + reach - thick,
    middle - reach + thick,
    middle,
  ]);
  return paint(middle * 2, middle * 2, (p) => {
    p.edged(
      grown(inside, thick * 1.8),
      graded(
        COPPER,
        ({ x, y, depth }) =>
          2.4 +
          Math.sin(Math.min(depth / thick, 1) * Math.PI) * 2.2 +
          Math.cos((x + y * 0.6) / (reach / 7)) * 0.9 +
          (1 - (x + y) / (middle * 2)) * 0.9,
      ),
      COPPER[0],
    );
    p.fill(grown(inside, thick * 0.8), COPPER[0]);
    for (let i = 0; i < 28 && thick > 5; i++) {
      const [along, side] = [((i % 7) + 0.5) / 7, Math.floor(i / 7)];
      const [x, y] = [along * (reach - thick) + thick * 0.92, (1 - along) * (reach - thick) + thick * 0.92];
      p.edged(oval(middle + (side % 2 === 0 ? x : -x), middle + (side < 2 ? y : -y), 1.1), COPPER[7], COPPER[2]);
    }
  });
}

/** By size. */
const KETTLES: readonly Sprite[] = [kettle(42, 3), kettle(91, 8)];

const BARREL = paint(36, 44, (p) => {
  const body = within(oval(18, 22, 16.5, 34), box(0, 1.5, 36, 41));
  p.edged(
    body,
    graded(
      WOOD,
      ({ x, y }) =>
        5.4 - Math.abs(x - 13) / 7 - (Math.abs((((x - 18) * (1 + (y - 22) ** 2 / 2200) + 30) % 6) - 3) < 0.5 ? 1.4 : 0),
      0,
    ),
    WOOD[0],
  );
  for (const y of [6, 13, 29, 36])
    p.fill(
      within(box(0, y, 36, 2.4), body),
      graded(STONE, ({ x }) => 4.6 - Math.abs(x - 13) / 6, 0),
    );
});
const LANTERN = paint(18, 44, (p) => {
  p.fill(box(8.5, 0, 1, 20), STONE[1]);
  p.edged(box(4, 24, 10, 14, 2), lit(GOLD, 6.6, 4), STONE[0]);
  p.solid(joined([polygon('9,18 16,25 2,25'), box(3, 37, 12, 3, 1)]), STONE, 2, 1);
  p.fill(oval(9, 32, 1.8, 3), Colour.White);
});
const PIPE = paint(110, 44, (p) => {
  p.solid(stroke(7, '-4,12 94,12 104,22 104,44'), COPPER, 4.4, 3.5);
  for (const x of [14, 80]) p.solid(box(x, 6.5, 4, 11, 1), COPPER, 5.4, 2);
  p.solid(oval(56, 14, 9), GOLD, 4, 2);
  p.fill(oval(56, 14, 6.4), SAND[7]);
  p.fill(stroke(1.2, '56,14 59.5,10'), Colour.Red);
});

function paintRoom(canvas: Canvas, x: number, y: number): void {
  clear(canvas, SAND[1]);
  for (let row = 0; row * 9 < FLOOR; row++) {
    for (let left = -MOST_WING - (row & 1) * 10; left < MOST_WIDTH - MOST_WING; left += 20) {
      const level = BRICKS[scatter(row * 32 + ((left + 100) >> 4), 0, BRICKS.length)];
      fillRect(canvas, left, row * 9, 19, 8, SAND[level]);
      fillRect(canvas, left, row * 9, 19, 1, SAND[level + 1]);
    }
  }
  fillRect(canvas, -MOST_WING, FLOOR, MOST_WIDTH, HEIGHT - FLOOR, WOOD[3]);
  for (let line = 0; line < 8; line++)
    fillRect(canvas, -MOST_WING, FLOOR + ((line * (line + 7)) >> 1), MOST_WIDTH, 1, WOOD[2]);
  fillRect(canvas, -MOST_WING, 0, MOST_WIDTH, 7, WOOD[2]);
  fillRect(canvas, -MOST_WING, 7, MOST_WIDTH, 1, WOOD[0]);
  for (let ring = 1; ring <= 2; ring++) shadeOval(canvas, x + 82, 26, ring * 19, ring * 19, WARMER);
  drawCentred(canvas, LANTERN, x + 82, 16);
  drawCentred(canvas, PIPE, x - 140, 74);
  for (let hop = 0; hop < 9; hop++) {
    const [across, down] = [x - 168 + hop * 9, 10 + wave(hop * 4, 9)];
    fillDisc(canvas, across + 4, down - 3, 4, LEAF[3]);
    drawCentred(canvas, ICONS[Stuff.Hops][0], across, down + 2);
  }
  drawStanding(canvas, BARREL, x - 146, FLOOR + 20);
  drawStanding(canvas, BARREL, x - 113, FLOOR + 24);
  drawStanding(canvas, BARREL, x - 130, FLOOR - 20);
  shadeOval(canvas, x, y + 96, 50, 6, SHADOW);
  drawCentred(canvas, KETTLES[1], x, y);
}

function drawSteam(canvas: Canvas, x: number, y: number, clock: number): void {
  for (let wisp = 0; wisp < 8; wisp++) {
    const age = ((clock >> 1) + wisp * 19) % 64;
    const aside = (wisp % 2 === 0 ? 1 : -1) * (26 + scatter(wisp, 0, 50));
    const radius = wave(age >> 1, 5);
    shadeOval(
      canvas,
      x + aside + wave(age * 2 + wisp * 9, 3),
      y - 108 + Math.abs(aside) - (age >> 1),
      radius + 1,
      radius,
      STEAM,
    );
  }
}

/** With the kettle's middle at `x`, `y`. */
export function drawBrewhouse(canvas: Canvas, x: number, y: number, clock: number): void {
  drawScenery(canvas, 'brewhouse', x, () => paintRoom(canvas, x, y));
  drawSteam(canvas, x, y, clock);
}

export function drawSmallBrewhouse(canvas: Canvas, x: number, y: number): void {
  clear(canvas, SAND[2]);
  drawCentred(canvas, KETTLES[0], x, y);
}

const GLASS_HEIGHT = 42;
const GLASS = paint(30, GLASS_HEIGHT + 2, (p) => {
  const shape = polygon([1.5, 1.5, 28.5, 1.5, 24.5, GLASS_HEIGHT + 1, 5.5, GLASS_HEIGHT + 1]);
  p.fill(rim(grown(shape, 1), 1), Colour.Ink);
  p.fill(joined([rim(shape, 1.2), within(box(0, GLASS_HEIGHT - 2, 30, 4), shape)]), ICE[5]);
  p.fill(stroke(1.4, '6.5,8 8.5,30'), Colour.White);
});
/** From no malt to all chocolate. */
const BEERS = [ICE[4], GOLD[6], GOLD[5], GOLD[4], COPPER[3], COPPER[2], WOOD[2], WOOD[1], WOOD[0]];

/** The fuller the grid, the fuller the glass. Malt darkens it, yeast gives it a head, and hops bubbles. */
export function drawGlass(canvas: Canvas, grid: Grid, x: number, foot: number, clock: number): void {
  let [malts, darkness, yeasts, hops] = [0, 0, 0, 0];
  for (const stuff of grid) {
    malts += Number(isMalt(stuff));
    darkness += MALT_POINTS[stuff];
    yeasts += Number(stuff === Stuff.Yeast);
    hops += Number(stuff === Stuff.Hops);
  }
  const level = between(8, GLASS_HEIGHT - 7, malts + yeasts + hops, 22);
  const head = Math.min(yeasts * 2, 11);
  const beer = BEERS[malts === 0 ? 0 : between(1, BEERS.length - 1, darkness - malts, malts * 3)];
  shadeOval(canvas, x + 2, foot, 13, 2, SHADOW);
  for (let up = 3; up < Math.max(level + head, GLASS_HEIGHT); up++) {
    const reach = between(9, 13, up, GLASS_HEIGHT);
    fillRect(
      canvas,
      x - reach,
      foot - up - 1,
      reach * 2,
      1,
      up < level ? beer : up < level + head ? SAND[up === level ? 5 : 7] : STONE[5],
    );
  }
  for (let bubble = 0; bubble < hops * 2; bubble++)
    plot(
      canvas,
      x - 7 + scatter(bubble, 0, 15),
      foot - 4 - ((scatter(bubble, 1, 40) + (clock >> 2)) % (level - 3)),
      SAND[6],
    );
  drawStanding(canvas, GLASS, x, foot);
  for (let puff = -1; puff <= 1 && level + head > GLASS_HEIGHT - 2; puff++)
    fillDisc(canvas, x + puff * 8, foot - GLASS_HEIGHT - 1 - (puff === 0 ? 2 : 0), 5, SAND[7]);
}
