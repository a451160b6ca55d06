// Still scenery is drawn once, and copied from then on. The picture is the same either way.
import { type Canvas, display, PAGE, pages, pixelAt, SPARE_PAGES } from './canvas.ts';
import { range } from './sections.ts';

/** What a spare page holds, and where that was drawn. */
const kept = range(SPARE_PAGES).map(() => ({ name: '', variant: 0, origin: 0, first: 0, last: 0, width: 0 }));
let latest = 0;

function copyClip(canvas: Canvas, from: number, to: number): void {
  const across = canvas.right - canvas.left;
  const rows = across === display.width ? canvas.bottom - canvas.top : 1;
  for (let y = canvas.top; y < canvas.bottom; y += rows) {
    const at = pixelAt(canvas, canvas.left, y);
    pages.copyWithin(to + at, from + at, from + at + across * rows);
  }
}

/** `paint` must cover the whole clip, print nothing, and depend on nothing but the name and the variant. */
export function drawScenery(canvas: Canvas, name: string, variant: number, paint: () => void): void {
  if (canvas.left >= canvas.right || canvas.top >= canvas.bottom) return;
  const origin = pixelAt(canvas, 0, 0);
  const [first, last] = [pixelAt(canvas, canvas.left, canvas.top), pixelAt(canvas, canvas.right, canvas.bottom)];
  const named = kept.findIndex((page) => page.name === name);
  latest = named >= 0 ? named : (latest + 1) % SPARE_PAGES;
  const page = kept[latest];
  const isPlaced = page.origin === origin && page.first === first && page.last === last && page.width === display.width;
  if (named >= 0 && page.variant === variant && isPlaced) {
    copyClip(canvas, PAGE * (1 + latest), 0);
    return;
  }
  paint();
  copyClip(canvas, 0, PAGE * (1 + latest));
  [page.name, page.variant, page.origin] = [name, variant, origin];
  [page.first, page.last, page.width] = [first, last, display.width];
}
