// The console's clock, which menus and boards alike are animated by.
import type { Time } from '../../kit/scene.ts';

export const time: Time = { clock: 0, calm: false };

export function keepTime(scene: Time): void {
  [scene.clock, scene.calm] = [time.clock, time.calm];
}
