// The console's clock, which menus and boards alike are animated by.
import { isLit, type LiveScene } from '../../kit/scene.ts';

/** As in a scene. */
export const time = { clock: 0, calm: false };

export function keepTime(scene: LiveScene): void {
  [scene.clock, scene.calm] = [time.clock, time.calm];
}

export function isBlinkOn(): boolean {
  return isLit(time.clock, time.calm);
}

/** As `idle` is for a scene. */
export function idleTime(): number {
  return time.calm ? 0 : time.clock;
}
