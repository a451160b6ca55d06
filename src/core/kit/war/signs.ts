// The signs that both wars use.
import { Colour } from '../../machine/palette.ts';
import type { Sprite } from '../../machine/sprites.ts';
import { FLAME, GOLD, LEAF, RED, STONE } from '../../paint/hues.ts';
import { glowing, lit } from '../../paint/inks.ts';
import { paint } from '../../paint/painting.ts';
import { box, joined, oval, paired, polygon, rim, star, stroke } from '../../paint/shapes.ts';

export const STAR = paint(11, 11, (p) => p.edged(star(5.5, 5.9, 5, 5, 2.3), lit(GOLD, 6, 2), Colour.Ink));
/** What stands here could be lost. */
export const PERIL = paint(11, 10, (p) => {
  p.edged(polygon('5.5,0.8 10.2,9 0.8,9'), GOLD[6], Colour.Ink);
  p.fill(joined([box(5, 3, 1, 3), box(5, 7, 1, 1)]), Colour.Ink);
});
/** By frame. Something was lost here. */
export const BLAZES: readonly Sprite[] = [0, 1.2].map((lean) =>
  paint(11, 13, (p) =>
    p.edged(
      joined([oval(5.5, 8.6, 4, 3.4), polygon([2, 8, 2.5 + lean, 3.5, 4.5, 5.5, 6.4 - lean, 0.6, 9.4, 8])]),
      glowing(FLAME, 3, 7.4, 3),
      RED[0],
    ),
  ),
);
export const TICK_MARK = paint(11, 10, (p) => p.edged(stroke(2, '2,5 4.5,7.5 9,2'), LEAF[5], LEAF[0]));
export const LENS = paint(11, 11, (p) => {
  p.fill(stroke(2, '7,7 9.5,9.5'), STONE[5]);
  p.fill(oval(4.5, 4.5, 4), Colour.Ice);
  p.fill(rim(oval(4.5, 4.5, 4), 1.2), STONE[5]);
});
export const SWORDS = paint(13, 13, (p) => {
  p.fill(paired(stroke(1.5, '2,2 10.5,10.5'), 6.5), STONE[7]);
  p.fill(paired(stroke(1.2, '7.5,10.5 10.5,7.5'), 6.5), GOLD[5]);
  p.outline(Colour.Ink);
});
