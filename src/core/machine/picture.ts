// Where the frame buffer goes on a television, so that its pixels are square in every video mode.
import { display, HEIGHT, MOST_WIDTH, WIDTH } from './canvas.ts';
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
  // The widest picture is within a hundredth of 16:9, and is taken for that.
  const whole = wide ? (display.width === MOST_WIDTH ? MOST_WIDTH * 3 : WIDTH * 4) : display.width * 3;
  picture.width = Math.floor((width * size * display.width * 3 + whole * 1000) / (whole * 2000)) * 2;
  picture.height = Math.min(height, (((height * size * allLines + lines * 1000) / (lines * 2000)) | 0) * 2);
  picture.left = (width - picture.width) >> 1;
  picture.top = (height - picture.height) >> 1;
}

/** The frame buffer's column at a point of the console's picture, or NONE beside it. */
export function columnAt(x: number): number {
  return x < picture.left || x >= picture.left + picture.width
    ? NONE
    : (((x - picture.left) * display.width) / picture.width) | 0;
}

export function rowAt(y: number): number {
  return (((y - picture.top) * HEIGHT) / picture.height) | 0;
}
