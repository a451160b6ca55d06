// The collection's name: a word that burns, over a word that freezes.
import { Colour, type Hue } from '../../../machine/palette.ts';
import type { Sprite } from '../../../machine/sprites.ts';
import { FLAME, ICE, RED, SEA } from '../../../paint/hues.ts';
import { chance, graded, lightAt } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { box, curve, grown, joined, moved, oval, polygon, rim, type Shape, stroke } from '../../../paint/shapes.ts';

const THICK = 7.4;
const line = (path: string | number[]): Shape => stroke(THICK, path);

/** Each is 26 across and 30 down, but for the I. */
const LETTERS: Record<string, Shape> = {
  H: joined([line('4,4 4,26'), line('22,4 22,26'), line('4,15 22,15')]),
  O: rim(box(-0.5, 0, 27, 30, 12.5), THICK),
  R: joined([line('4,4 4,26'), line(curve('4,4 21,3 21,16 4,16')), line('13,17 22,26')]),
  V: line('3,4 13,26 23,4'),
  A: joined([line('3,26 13,4 23,26'), stroke(5, '7,21 19,21')]),
  C: line(curve('22,6 14,2 3,5 3,25 14,28 22,24')),
  U: line(curve('4,4 4,18 5,27 21,27 22,18 22,4')),
  I: line('4,4 4,26'),
};

function word(text: string, colours: Hue, depth: Colour, trim: (x: number, i: number) => Shape): Sprite {
  return paint(text.length * 30 + (text.endsWith('I') ? -12 : 6), 48, (p) => {
    for (const [i, letter] of [...text].entries()) {
      const shape = moved(joined([LETTERS[letter], trim(letter === 'V' ? 9 : 0, i)], 2), 5 + i * 30, 8);
      p.fill(moved(grown(shape, 1.2), 0, 3), depth);
      p.edged(
        shape,
        graded(colours, (dab) => 7.6 - dab.y / 10 + lightAt(dab, 2.4) * 2),
        depth,
      );
    }
    p.outline(Colour.Ink);
  });
}

export const HORROR = word('HORROR', FLAME, RED[1], (x, i) =>
  joined([
    oval(x + 5 + (i % 3 === 1 ? 5 : 0), 3, 2.6),
    polygon([x + 3 + (i % 3 === 1 ? 5 : 0), 3, x + 7 + chance(i) * 5, -6, x + 8 + (i % 3 === 1 ? 5 : 0), 3]),
  ]),
);
export const VACUI = word('VACUI', ICE, SEA[1], (x, i) =>
  moved(polygon([1.5, 26, 6.5, 26, 4, 34 + chance(i) * 2]), x + (i === 2 || i === 3 ? 7 : 0), 0),
);
