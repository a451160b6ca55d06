// All that a platform may call. In C each name has `core_` in front. docs/architecture.md shows a platform's loop.
import { PALETTE } from './machine/palette.ts';
import { picture } from './machine/picture.ts';
import { mix, samples } from './machine/synth.ts';

export { frameBuffer, HEIGHT, MOST_WIDTH, screenWidth, setScreenShape, WIDTH } from './machine/canvas.ts';
export { setBrowser, setDate } from './machine/host.ts';
export { Device, Key, PORTS, setButtons, setMotion, setPointer } from './machine/input.ts';
export { columnAt, fitPicture, rowAt } from './machine/picture.ts';
export { SAMPLE_RATE, SAMPLES_PER_FRAME } from './machine/synth.ts';
export {
  boot,
  draw,
  drawWaiting,
  hasEnded,
  hasSearched,
  isLeaving,
  isRumbling,
  quit,
  recover,
  screenPercent,
  update,
} from './shell/console.ts';
export { buttonCount, buttonX, buttonY, narrate, narrateButton, Narration, narrationUnits } from './shell/narration.ts';
export { beginReload, finishReload } from './shell/reloading.ts';
export { headBytes } from './shell/saves/card.ts';
export { NoFile } from './shell/saves/envelope.ts';
export { slotBytes, slotName } from './shell/saves/loading.ts';
export {
  fileBytes,
  fileJob,
  fileLength,
  fileName,
  fileWritten,
  Job,
  mayWrite,
  saveNow,
} from './shell/saves/storage.ts';
export { typeUnit, wantsText } from './shell/screens/common/keyboard.ts';

/** 0xRRGGBB for each index. It never changes. */
export function palette(): Int32Array {
  return PALETTE;
}

/** The next sixtieth of a second of sound, signed and mono. */
export function nextSamples(): Int16Array {
  mix();
  return samples;
}

/** The size that `fitPicture` found. The picture is centred. */
export function pictureWidth(): number {
  return picture.width;
}

export function pictureHeight(): number {
  return picture.height;
}
