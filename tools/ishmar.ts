// The whole map of Sword and Planet, pieced together from close-ups, for its manual page.
import { indexedPng } from '../build/png.ts';
import { SWORD_AND_PLANET } from '../src/core/games/sword-and-planet/index.ts';
import { RULES } from '../src/core/games/sword-and-planet/rules/index.ts';
import { drawCloseUp } from '../src/core/games/sword-and-planet/view/art.ts';
import { CLOSE_UPS, WORLD_HEIGHT, WORLD_WIDTH } from '../src/core/games/sword-and-planet/view/chart.ts';
import { heldPosition } from '../src/core/kit/game.ts';
import { CHOICES } from '../src/core/rules/rules.ts';
import { newScene } from '../src/core/kit/scene.ts';
import { newCanvas, pixels, WIDTH } from '../src/core/machine/canvas.ts';

/** The middle of the screen, where no label is left out. */
const [LEFT, TOP, ACROSS, DOWN] = [70, 60, 180, 100];

export function ishmarPng(): Buffer {
  const pieces = new Map<string, Uint8Array>();
  SWORD_AND_PLANET.referee.start(new Int32Array(CHOICES));
  const [canvas, scene] = [newCanvas(), newScene()];
  return indexedPng(WORLD_WIDTH, WORLD_HEIGHT, 2, (x, y) => {
    const closeUp = { ...CLOSE_UPS[0], left: LEFT - x + (x % ACROSS), top: TOP - y + (y % DOWN) };
    const key = `${closeUp.left} ${closeUp.top}`;
    if (!pieces.has(key)) {
      drawCloseUp(canvas, closeUp, heldPosition(RULES), scene);
      pieces.set(key, pixels.slice());
    }
    return (pieces.get(key) as Uint8Array)[(y + closeUp.top) * WIDTH + x + closeUp.left];
  });
}
