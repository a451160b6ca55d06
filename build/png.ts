import { PNG } from 'pngjs';
import { display, pixels } from '../src/core/machine/canvas.ts';
import { PALETTE } from '../src/core/machine/palette.ts';

/** `colourAt` gives a palette index for each pixel, which is enlarged `scale` times. */
export function indexedPng(
  width: number,
  height: number,
  scale: number,
  colourAt: (x: number, y: number) => number,
): Buffer {
  const png = new PNG({ width: width * scale, height: height * scale });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const colour = colourAt(Math.floor(x / scale), Math.floor(y / scale));
      png.data.writeInt32BE((PALETTE[colour] << 8) | 255, (y * png.width + x) * 4);
    }
  }
  return PNG.sync.write(png, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}

/** The top left of the frame buffer. */
export function framePng(width: number, height: number, scale: number): Buffer {
  return indexedPng(width, height, scale, (x, y) => pixels[y * display.width + x]);
}
