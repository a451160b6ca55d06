// Where the frame buffer goes on a television, so that its pixels are square in every video mode.
import { HEIGHT, WIDTH } from './canvas.ts';
import { NONE } from './numbers.ts';

interface Picture {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const picture: Picture = { left: 0, top: 0, width: WIDTH, height: HEIGHT };

/**
 * The console draws `width` by `height` pixels, which span the television's whole width and `lines` of its
 * `allLines`. `percent` shrinks the picture for sets that crop it.
 */
export function fitPicture(
  width: number,
  height: number,
  lines: number,
  allLines: number,
  wide: boolean,
  percent: number,
): void {
  // In thousandths of the television's height. A mode that leaves lines unused cannot fill it.
  const size = Math.min(percent * 10, ((lines * 1000) / allLines) | 0);
  picture.width = (((width * size * (wide ? 3 : 4) + 4000) / 8000) | 0) * 2;
  picture.height = Math.min(height, (((height * size * allLines + lines * 1000) / (lines * 2000)) | 0) * 2);
  picture.left = (width - picture.width) >> 1;
  picture.top = (height - picture.height) >> 1;
}

/** The frame buffer's column at a point of the console's picture, or NONE beside it. */
export function columnAt(x: number): number {
  return x < picture.left || x >= picture.left + picture.width
    ? NONE
    : (((x - picture.left) * WIDTH) / picture.width) | 0;
}

export function rowAt(y: number): number {
  return (((y - picture.top) * HEIGHT) / picture.height) | 0;
}
