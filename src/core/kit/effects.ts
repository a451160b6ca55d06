// How dice and chances are shown.
import { clamp } from '../machine/numbers.ts';
import { scatter } from '../machine/random.ts';
import { isAnimating, type Scene } from './scene.ts';

/** A die shows any face for the first `frames` of an animation, and then the one rolled. */
export function tumbling(scene: Scene, face: number, die: number, frames: number): number {
  return isAnimating(scene) && scene.frame < frames ? (scene.calm ? 0 : 1 + scatter(scene.frame >> 2, die, 6)) : face;
}

/** Faces to show for a total. The same `variety` gives the same ones. */
export function faceOf(die: number, dice: number, total: number, variety: number): number {
  let left = total;
  let face = 0;
  for (let i = 0; i <= die; i++) {
    const others = dice - 1 - i;
    const usual = ((left / (others + 1)) | 0) + scatter(variety & 0xffff, i, 4) - 1;
    face = clamp(usual, Math.max(1, left - others * 6), Math.min(6, left - others));
    left -= face;
  }
  return face;
}

/** A chance of a fight, which is never quite certain, as a percentage to show. */
export function shownOdds(percent: number): number {
  return clamp(percent, 1, 99);
}
