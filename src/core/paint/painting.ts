// A picture that is being painted, to become a sprite. Build time only.
import { Colour, type Hue, MOST_COLOURS, type Recolouring, stepped } from '../machine/palette.ts';
import { CLEAR, type Sprite, TINT } from '../machine/sprites.ts';
import { type Dab, ditherAt, type Ink, lit, toneOf } from './inks.ts';
import { grown, type Shape } from './shapes.ts';

const EDGES = stepped(-5);

export class Painting {
  readonly width: number;
  readonly height: number;
  readonly dots: Uint8Array;

  /** The design is `across` by `down`, and each of its units is `scale` pixels. */
  constructor(
    across: number,
    down: number,
    readonly scale: number,
  ) {
    this.width = Math.round(across * scale);
    this.height = Math.round(down * scale);
    this.dots = new Uint8Array(this.width * this.height).fill(CLEAR);
  }

  fill(shape: Shape, ink: Ink): void {
    const { width, height, scale, dots } = this;
    const [left, top, right, bottom] = shape.bounds.map((edge) => Math.floor(edge * scale));
    const dab: Dab = { x: 0, y: 0, column: 0, row: 0, depth: 0, shape, under: Colour.Ink };
    for (let row = Math.max(top, 0); row <= Math.min(bottom, height - 1); row++) {
      for (let column = Math.max(left, 0); column <= Math.min(right, width - 1); column++) {
        dab.x = (column + 0.5) / scale;
        dab.y = (row + 0.5) / scale;
        dab.depth = -shape.distance(dab.x, dab.y);
        if (dab.depth < 0) continue;
        dab.column = column;
        dab.row = row;
        dab.under = dots[row * width + column];
        dots[row * width + column] = typeof ink === 'number' ? ink : ink(dab);
      }
    }
  }

  /** With a line of one pixel round it. */
  edged(shape: Shape, ink: Ink, edge: Colour): void {
    this.fill(grown(shape, 0.95 / this.scale), edge);
    this.fill(shape, ink);
  }

  /** A lit thing, edged in a dark tone of its own hue. */
  solid(shape: Shape, colours: Hue, level: number, bevel?: number): void {
    this.edged(shape, lit(colours, level, bevel, colours.length < 8 ? 1.9 : 2.6), toneOf(colours, level - 4));
  }

  /** Only where there is paint already. */
  over(shape: Shape, ink: Ink): void {
    this.fill(shape, (dab) => (dab.under === CLEAR ? CLEAR : typeof ink === 'number' ? ink : ink(dab)));
  }

  /** A shadow or a glow on what is there, which is dithered away over `softness` at its edge. */
  shade(shape: Shape, table: Recolouring, softness = 0): void {
    this.over(shape, (dab) => (dab.depth >= softness * (0.5 + ditherAt(dab)) ? table[dab.under] : dab.under));
  }

  erase(shape: Shape): void {
    this.fill(shape, CLEAR);
  }

  /** One pixel, at a point of the design. */
  dot(x: number, y: number, colour: Colour): void {
    const [column, row] = [Math.floor(x * this.scale), Math.floor(y * this.scale)];
    if (column >= 0 && column < this.width && row >= 0 && row < this.height)
      this.dots[row * this.width + column] = colour;
  }

  /** Centred on a point of the design, pixel for pixel. Its tinted dots take `tint`. */
  stamp({ width, height, dots }: Sprite, x: number, y: number, tint: Hue = TINT): void {
    const [left, top] = [Math.round(x * this.scale - width / 2), Math.round(y * this.scale - height / 2)];
    dots.forEach((dot, at) => {
      const [column, row] = [left + (at % width) + 0.5, top + Math.floor(at / width) + 0.5];
      if (dot !== CLEAR)
        this.dot(column / this.scale, row / this.scale, dot < MOST_COLOURS ? dot : tint[dot - MOST_COLOURS]);
    });
  }

  /** Round all that is painted: in one colour, or in a dark tone of whatever it touches. */
  outline(colour?: Colour): void {
    const { width, dots } = this;
    const before = dots.slice();
    before.forEach((dot, at) => {
      if (dot !== CLEAR) return;
      const beside = [at + width, at - width, at % width > 0 ? at - 1 : at, at % width < width - 1 ? at + 1 : at];
      const touched = beside.map((other) => before[other] ?? CLEAR).find((other) => other !== CLEAR);
      if (touched !== undefined) dots[at] = colour ?? (touched < MOST_COLOURS ? EDGES[touched] : TINT[0]);
    });
  }
}

export function paint(across: number, down: number, work: (painting: Painting) => void, scale = 1): Sprite {
  const painting = new Painting(across, down, scale);
  work(painting);
  return { width: painting.width, height: painting.height, dots: painting.dots };
}

export function mirrored({ width, height, dots }: Sprite): Sprite {
  return { width, height, dots: dots.map((_, at) => dots[at + width - 1 - (at % width) * 2]) };
}

/** A sprite that lies at a place in a larger picture. */
export interface Layer {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
}

/** Without its clear margins. */
export function trimmed({ width, dots }: Sprite): Layer {
  const painted = [...dots.keys()].filter((at) => dots[at] !== CLEAR);
  if (painted.length === 0) return { sprite: { width: 0, height: 0, dots: new Uint8Array(1) }, x: 0, y: 0 };
  const [x, right] = [Math.min, Math.max].map((pick) => pick(...painted.map((at) => at % width)));
  const [y, bottom] = [painted[0], painted[painted.length - 1]].map((at) => Math.floor(at / width));
  const kept = dots.filter(
    (_, at) => at % width >= x && at % width <= right && at >= y * width && at < (bottom + 1) * width,
  );
  return { sprite: { width: right + 1 - x, height: bottom + 1 - y, dots: kept }, x, y };
}
