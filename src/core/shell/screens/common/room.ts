// The living room in the evening: its wall, its window and lamp, the cat, and the table that everyone sits at.
import { type Canvas, MOST_WIDTH, MOST_WING } from '../../../machine/canvas.ts';
import { wave } from '../../../machine/numbers.ts';
import { Colour, SHADOW } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { CENTRE, fillOval, fillRect, fillSky, shadeOval } from '../../../machine/screen.ts';
import { drawCentred, drawStanding } from '../../../machine/sprites.ts';
import { COPPER, FLAME, GOLD, LEAF, NIGHT, RED, ROSE, SAND, SEA, STONE, TEAL, WOOD } from '../../../paint/hues.ts';
import { chance, fading, graded, lit } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { box, curve, joined, oval, paired, polygon, stroke, turned, without } from '../../../paint/shapes.ts';

const WALL = [TEAL[1], TEAL[2], TEAL[2], TEAL[2], TEAL[1]];
const SPRIG = paint(7, 7, (p) => p.fill(joined([polygon('3.5,0 5,3.5 3.5,7 2,3.5'), box(0, 3, 7, 1)]), TEAL[3]));

export const WINDOW = paint(64, 92, (p) => {
  p.solid(box(6, 6, 52, 76), WOOD, 5, 2);
  p.fill(box(10, 10, 44, 68), fading([NIGHT[3], SEA[0], SEA[1], SEA[2]], 0, 3));
  for (let star = 0; star < 16; star++) p.dot(11 + chance(star, 1) * 42, 11 + chance(star, 2) * 44, Colour.White);
  p.fill(without(oval(38, 25, 7), oval(42, 22, 6)), GOLD[7]);
  p.fill(polygon('10,78 10,68 18,62 26,68 26,64 34,64 34,70 44,60 54,68 54,78'), NIGHT[2]);
  for (const x of [17, 29, 43]) p.fill(box(x, 70, 2, 3), GOLD[6]);
  p.fill(joined([box(31, 10, 2, 68), box(10, 42, 44, 2)]), WOOD[5]);
  p.solid(box(3, 80, 58, 4, 1), WOOD, 5.5, 2);
  p.edged(
    paired(polygon([1, 4, ...curve('21,4 19,34 8,54'), 13, 88, 1, 88]), 32),
    graded(RED, ({ x }) => 3.2 + Math.sin(x * 1.3) * 0.9, 0),
    RED[1],
  );
  p.solid(stroke(2.4, '2,3 62,3'), GOLD, 4);
});

export const LAMP = paint(44, 130, (p) => {
  p.solid(joined([box(20.5, 30, 3, 96), oval(22, 125, 11, 3.4)]), GOLD, 3.6, 2);
  p.edged(
    polygon('11,3 33,3 42,32 2,32'),
    graded(GOLD, ({ x, y }) => 5 + y / 20 - Math.abs(x - 22) / 16),
    FLAME[2],
  );
  p.fill(box(2, 30, 40, 2), FLAME[3]);
});

export const PLANT = paint(40, 52, (p) => {
  for (const angle of [-58, 56, -30, 28, 0])
    p.solid(turned(oval(20, 17, 4.2, 15), angle, 20, 36), LEAF, 5 - Math.abs(angle) / 40, 3);
  p.solid(polygon('11,36 29,36 26,51 14,51'), COPPER, 4, 4);
  p.solid(box(9.5, 33, 21, 4, 1), COPPER, 5, 1);
});

const CATS = [0, 1].map((breath) =>
  paint(40, 22, (p) => {
    p.solid(oval(23, 14.5 - breath * 0.4, 14, 6.8 + breath * 0.4), COPPER, 5, 5);
    for (const x of [20, 25, 30]) p.over(stroke(1.6, `${x},8 ${x + 1},12`), COPPER[3]);
    p.solid(stroke(3.4, curve(`36,15 36,20 ${20 + breath * 2},19.4`)), COPPER, 4, 2);
    p.solid(joined([oval(10, 14, 7.6, 6.4), paired(polygon('3.4,3 9,9 3.4,12'), 10)]), COPPER, 5.4, 3);
    p.fill(paired(stroke(1, curve('5.5,13.5 7,15 8.5,13.5')), 10), WOOD[1]);
    p.dot(10, 16.5, ROSE[4]);
  }),
);

export const CLOCK = paint(26, 26, (p) => {
  p.solid(oval(13, 13, 11.5), WOOD, 5, 3);
  p.fill(oval(13, 13, 8.6), lit(SAND, 7, 2));
  p.fill(stroke(1.3, '13,7 13,13 9,15.5'), STONE[1]);
});

export function drawCat(canvas: Canvas, x: number, foot: number, clock: number): void {
  drawStanding(canvas, CATS[Number(wave(clock >> 1, 8) > 0)], x, foot);
}

/** Down to a skirting board at `floor`, and then the floor. */
export function paintWall(canvas: Canvas, floor: number): void {
  fillSky(canvas, 0, floor, WALL);
  for (let y = 8; y < floor - 12; y += 16)
    for (let x = -MOST_WING + (y & 16); x < MOST_WIDTH; x += 32) drawCentred(canvas, SPRIG, x, y);
  fillRect(canvas, -MOST_WING, floor - 8, MOST_WIDTH, 8, WOOD[4]);
  fillRect(canvas, -MOST_WING, floor - 8, MOST_WIDTH, 1, WOOD[6]);
  fillRect(canvas, -MOST_WING, floor, MOST_WIDTH, canvas.height, WOOD[2]);
  for (let y = floor; y < canvas.height; y += 7) {
    fillRect(canvas, -MOST_WING, y, MOST_WIDTH, 1, WOOD[1]);
    for (let x = scatter(y, 0, 70) - MOST_WING; x < MOST_WIDTH; x += 70) fillRect(canvas, x, y, 1, 7, WOOD[1]);
  }
}

/** Its far edge is at `top`, and it runs off the foot of the screen. */
export function paintRoundTable(canvas: Canvas, top: number, across: number, down: number): void {
  shadeOval(canvas, CENTRE, top + down + 8, across + 3, down, SHADOW);
  fillOval(canvas, CENTRE, top + down, across + 1, down + 1, WOOD[1]);
  fillOval(canvas, CENTRE, top + down, across, down, WOOD[6]);
  fillOval(canvas, CENTRE, top + down + 1, across - 1, down - 1, WOOD[5]);
  fillOval(canvas, CENTRE, top + down + 2, across - 12, down - 8, WOOD[3]);
  fillOval(canvas, CENTRE, top + down + 3, across - 13, down - 8, RED[1]);
  fillOval(canvas, CENTRE, top + down + 3, across - 18, down - 11, GOLD[3]);
  fillOval(canvas, CENTRE, top + down + 3, across - 19, down - 12, RED[2]);
}
