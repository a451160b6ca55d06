import { PNG } from 'pngjs';
import { PALETTE } from '../src/core/machine/palette.ts';
import { pixels, WIDTH } from '../src/core/machine/screen.ts';

/** The top left of the frame buffer, enlarged `scale` times. */
export function framePng(width: number, height: number, scale: number): Buffer {
  const png = new PNG({ width: width * scale, height: height * scale });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const colour = pixels[Math.floor(y / scale) * WIDTH + Math.floor(x / scale)];
      png.data.writeInt32BE((PALETTE[colour] << 8) | 255, (y * png.width + x) * 4);
    }
  }
  return PNG.sync.write(png, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}
