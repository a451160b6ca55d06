// A portrait for each character: a face, and what is worn on it.
import { lookNamed } from '../../../kit/faces/looks.ts';
import { type Design, layers } from '../../../kit/faces/parts.ts';
import { drawFace, type Mood } from '../../../kit/faces/portrait.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { Colour } from '../../../machine/palette.ts';
import { lookUp } from '../../../machine/sections.ts';
import { drawSprite } from '../../../machine/sprites.ts';
import { COPPER, GOLD, ICE, NIGHT, RED, SAND, SKY, STONE, TEAL, VIOLET } from '../../../paint/hues.ts';
import {
  box,
  curve,
  joined,
  oval,
  paired,
  polygon,
  rim,
  type Shape,
  star,
  stroke,
  within,
  without,
} from '../../../paint/shapes.ts';
import { CAST } from '../rules/cast.ts';

const both = (shape: Shape): Shape => paired(shape, 18);
const DOME = within(oval(18, 14, 12, 10), box(0, 0, 36, 13));

const GEAR: Record<string, Design> = {
  band: (p) => p.solid(joined([box(7, 10.5, 22, 2.6), stroke(1.8, '29,12 33,17')]), RED, 4, 1),
  helmet(p) {
    p.solid(joined([DOME, both(box(5.6, 12, 2.6, 11, 1))]), STONE, 5.4, 3);
    p.solid(box(16, 1, 4, 8, 2), RED, 4, 2);
  },
  plume(p) {
    p.solid(stroke(3.4, curve('19,9 24,0 32,3')), ICE, 6, 2);
    p.solid(joined([box(7, 10.4, 22, 2), oval(18, 10.6, 2.4)]), GOLD, 5.4, 1);
  },
  crown(p) {
    p.solid(polygon('9,11 7,2 13,6 18,1 23,6 29,2 27,11'), GOLD, 5.6, 2);
    p.fill(oval(18, 8, 1.6), TEAL[5]);
  },
  spikes: (p) => p.solid(polygon('8,12 5,1 11,7 13,1 16,7 20,7 23,1 25,7 31,1 28,12'), NIGHT, 6, 2),
  goggles(p) {
    p.fill(both(oval(13, 18, 4.4)), TEAL[6]);
    p.fill(joined([both(rim(oval(13, 18, 5), 1.6)), both(box(6, 17, 3, 2))]), COPPER[2]);
  },
  patch(p) {
    p.solid(joined([DOME, stroke(2.4, '7,12 3,19')]), RED, 3.6, 3);
    p.fill(joined([oval(23, 18.5, 3.8), stroke(1, '13,12.5 29,21')]), Colour.Ink);
  },
  mask: (p) => p.solid(without(oval(18, 19, 10.5, 11), both(polygon('10,16 16,18.5 11,20.5'))), STONE, 7, 3),
  laurel: (p) => [8, 12, 15].forEach((x, i) => p.solid(both(oval(x, 13 - i * 2.6, 2.4, 1.6)), TEAL, 5, 1)),
  stars(p) {
    p.solid(polygon('7,12 18,0.5 29,12'), NIGHT, 6, 3);
    p.fill(star(18, 8, 4, 3.4, 1.2), GOLD[7]);
  },
  hat: (p) => p.solid(joined([DOME, box(3, 11, 30, 2.4, 1)]), SKY, 5, 2),
  halo(p) {
    p.solid(without(star(18, 17, 14, 17.6, 14), joined([oval(18, 18, 13.4), box(0, 20, 36, 16)])), GOLD, 6, 1);
    p.fill(oval(18, 12.6, 1.5), VIOLET[4]);
  },
  horns(p) {
    p.solid(both(polygon('9,13 2,9 1,1 6,6 12,8')), SAND, 6.4, 2);
    p.solid(within(oval(18, 14, 11, 8), box(0, 0, 36, 12)), STONE, 3, 3);
    p.solid(both(polygon('9,29 7,20 12,27')), SAND, 7, 1);
  },
};

const dressOf = lookUp(
  'portrait',
  Object.entries({
    'Tor the Oar': 'band Square 5 None Ginger Small Beard Teal',
    'Little Mirre': 'band Round 6 Plaits Brown Bright Freckles Green',
    'Kael Pitborn': 'band Oval 3 Spikes Black Calm None Red',
    'Sergeant Dow': 'helmet Square 4 Crop Brown Small Moustache Blue',
    'Una Farshot': 'helmet Oval 2 Locs Black Lashes None Green',
    'Old Harrek': 'helmet Round 5 Long Silver Calm Beard Red',
    'Lord Pavane': 'plume Oval 6 Parting Blond Calm Moustache Purple',
    'Dame Issolt': 'plume Round 3 Bob Silver Lashes Earrings Teal',
    'Count Varro': 'plume Square 1 Crop Black Bright Beard Yellow',
    'Prince Ammon': 'crown Round 2 Crop Black Bright None Blue',
    'Queen Tessal': 'crown Oval 1 Curls Black Lashes Earrings Purple',
    'Princess Oriel': 'crown Round 4 Long Pink Lashes None Teal',
    'The Usurper': 'spikes Square 6 Bob Black Calm Beard Purple',
    'Doctor Skarn': 'goggles Oval 6 Spikes Silver Small None Green',
    'Red Corsair': 'patch Oval 5 Long Ginger Lashes Earrings Red',
    'The Masked One': 'mask Round 4 Scarf Black Small None Purple',
    'The Poet': 'laurel Round 3 Curls Brown Bright None Yellow',
    'The Astronomer': 'stars Oval 2 Bob Silver Bright Glasses Blue',
    'The Canalwright': 'hat Square 4 Plaits Black Bright None Teal',
    'The High Oracle': 'halo Oval 3 Scarf Silver Calm None Purple',
    'The Warlord': 'horns Frog 1 None Green Calm None Red',
  }),
);

/** By gear, and then by size from 1. */
const WORN = Object.fromEntries(Object.entries(GEAR).map(([name, design]) => [name, layers(design)]));
const PORTRAITS = CAST.map(({ name }) => {
  const [gear, ...face] = dressOf(name).split(' ');
  return { look: lookNamed(face.join(' ')), gear: WORN[gear] };
});

/** As `drawFace`. @apart */
export function drawPortrait(canvas: Canvas, who: number, x: number, y: number, size: number, mood: Mood): void {
  const { look, gear } = PORTRAITS[who];
  drawFace(canvas, look, x, y, size, mood);
  drawSprite(canvas, gear[size - 1].sprite, x + gear[size - 1].x, y + gear[size - 1].y);
}
