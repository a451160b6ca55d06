// The seats' colours, as people with each kind of colour blindness see them.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { drawBadge } from '../../src/core/kit/badges.ts';
import { newCanvas, pixels } from '../../src/core/machine/canvas.ts';
import { Colour, PALETTE } from '../../src/core/machine/palette.ts';
import { clear } from '../../src/core/machine/screen.ts';
import { range } from '../../src/core/machine/sections.ts';
import { MAX_SEATS } from '../../src/core/rules/rules.ts';

/** On linear RGB, at full severity: Machado, Oliveira and Fernandes, 2009. */
const SIGHTS = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
const TO_XYZ = [0.434, 0.376, 0.19, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873];

const times = (matrix, [r, g, b]) =>
  [0, 3, 6].map((at) => Math.min(Math.max(matrix[at] * r + matrix[at + 1] * g + matrix[at + 2] * b, 0), 1)) as [
    number,
    number,
    number,
  ];

function lab(rgb, sight) {
  const [r, g, b] = [16, 8, 0].map((shift) => ((((rgb >> shift) & 255) / 255 + 0.055) / 1.055) ** 2.4);
  const [x, y, z] = times(TO_XYZ, times(sight, [r, g, b])).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

test.each(Object.entries(SIGHTS))('with %s sight, any two seats differ by 20 or more in CIELAB', (_, sight) => {
  for (const { title, seatRamps } of GAMES) {
    const seen = seatRamps.map(({ mid }) => lab(PALETTE[mid], sight));
    const gaps = seen.flatMap((one, i) =>
      seen.slice(0, i).map((other) => Math.hypot(...one.map((value, axis) => value - other[axis]))),
    );
    expect(Math.min(...gaps), title).toBeGreaterThanOrEqual(20);
  }
});

test('no two badges have the same shape', () => {
  const shapes = range(MAX_SEATS + 1).map(
    (side) => (clear(newCanvas(), Colour.Ink), drawBadge(newCanvas(), side, 8, 20, 20, Colour.White), pixels.join()),
  );
  expect(new Set(shapes).size).toBe(MAX_SEATS + 1);
});
