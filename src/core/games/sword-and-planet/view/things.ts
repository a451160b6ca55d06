// The small things of Ishmar: what stands on the map, the tools' signs, and soldiers.
import spritesText from '../../../../../assets/sword-and-planet/sprites.txt';
import { BLAZES, PERIL } from '../../../kit/war/signs.ts';
import { paintSoldiers } from '../../../kit/war/soldiers.ts';
import { Colour } from '../../../machine/palette.ts';
import { lookUp } from '../../../machine/sections.ts';
import { parseSprites, type Sprite, TINT } from '../../../machine/sprites.ts';
import { COPPER, GOLD, GRASS, ICE, SAND, SEA, STONE, VIOLET, WOOD } from '../../../paint/hues.ts';
import { lit } from '../../../paint/inks.ts';
import { paint, type Painting } from '../../../paint/painting.ts';
import { box, joined, oval, paired, polygon, stroke, within } from '../../../paint/shapes.ts';

export const sprite = lookUp<Sprite>('sprite', [...parseSprites(spritesText), ['peril', PERIL], ['blaze', BLAZES[0]]]);
/** By Kind, from Rough on. */
export const LANDMARKS: readonly Sprite[] = 'rough broken city capital fortress guardian wastes'.split(' ').map(sprite);
export const RUIN = sprite('ruin');
/** By Role. Courtiers are never on the map. */
export const FIGURES: readonly Sprite[] = ['general', 'villain', 'general', 'warlord'].map(sprite);

const icon = (design: (p: Painting) => void): Sprite =>
  paint(11, 11, (p) => {
    design(p);
    p.outline(Colour.Ink);
  });

export const DROP = joined([oval(5.5, 6.8, 3.6, 3.2), polygon('5.5,0.6 8.6,6 2.4,6')]);
export const COIN = icon((p) => {
  p.fill(oval(5.5, 5.5, 4.2), lit(GOLD, 5.6, 2));
  p.fill(box(5, 3.4, 1, 4.4), GOLD[3]);
});
export const WATER = icon((p) => p.fill(DROP, lit(SEA, 5.6, 2)));
export const WALL = icon((p) => {
  p.fill(joined([box(1, 4, 9, 6), box(1, 2, 2, 3), box(4, 2, 3, 3), box(8, 2, 2, 3)]), SAND[5]);
  p.fill(joined([box(1, 6, 9, 1), box(5, 7, 1, 3), box(3, 4, 1, 2)]), SAND[2]);
});
export const FLAG = icon((p) => {
  p.fill(box(2, 1, 1, 9), WOOD[6]);
  p.fill(polygon('3,1 10.4,1 8,3.6 10.4,6.4 3,6.4'), TINT[2]);
});
export const MASK = icon((p) => {
  p.fill(paired(polygon('0.8,2 5.5,3.4 5.5,7 2,8.6'), 5.5), VIOLET[4]);
  p.fill(paired(box(2, 4.6, 2, 1.4), 5.5), Colour.White);
});
export const CROWN = icon((p) => p.fill(polygon('1.6,9 0.8,2 3.6,5 5.5,1 7.4,5 10.2,2 9.4,9'), lit(GOLD, 6, 1.5)));

export const WARRIORS = paintSoldiers((p) => {
  p.fill(oval(9, 8.4, 4.6, 4.2), COPPER[5]);
  p.fill(within(oval(9, 7.6, 5.2, 4.8), joined([box(0, 0, 20, 7), box(0, 0, 7.4, 14)])), lit(STONE, 6, 2));
  p.fill(stroke(2.4, '3,5 6,2.2 11,2.2'), TINT[2]);
  for (const x of [9, 12]) p.fill(box(x, 8, 1, 2), Colour.Ink);
});
export const SAVAGES = paintSoldiers((p) => {
  p.fill(oval(9, 7.6, 4.8, 5), lit(GRASS, 4, 2));
  for (const x of [8, 11])
    p.fill(joined([box(x, 6, 2, 2), box(x + 0.6, 10, 1, 3)]), x === 8 ? Colour.White : Colour.Sand);
  p.fill(paired(stroke(1, '6,3.5 4.5,1.4'), 9), GRASS[5]);
});
export const MACHINES = paintSoldiers((p) => {
  p.fill(box(4.5, 3.5, 9.5, 8.5, 1.5), lit(ICE, 4, 2));
  p.fill(box(7, 6, 7, 2), Colour.Red);
  p.fill(box(8.5, 1, 1, 3), GOLD[6]);
});

/** A city close up, behind its defenders. */
export const TOWERS = paint(44, 38, (p) => {
  for (const [x, top, width] of [
    [9, 17, 10],
    [34, 13, 10],
    [21, 9, 14],
  ]) {
    p.solid(box(x - width / 2, top, width, 40), SAND, 5, 3);
    p.edged(
      joined([
        within(oval(x, top, width / 2 + 0.6, width / 2), box(0, 0, 44, top + 1)),
        box(x - 0.6, top - width / 2 - 2, 1.2, 3),
      ]),
      lit(TINT, 2, 3, 1.4),
      TINT[0],
    );
    p.fill(box(x - 1, top + 4, 2, 4, 1), WOOD[1]);
  }
});
