// The coach's chances, set against how the games came out.
import { range } from '../src/core/machine/sections.ts';
import type { Forecast } from '../training/forecasts.ts';
import { percent } from './table.ts';

/** For each tenth, the chances that were given and the wins that came, over all seats of all positions. */
export class Calibration {
  private readonly tenths = range(10).map(() => ({ count: 0, rated: 0, won: 0 }));

  add(forecasts: readonly Forecast[]): void {
    for (const { rated, won } of forecasts) {
      for (const [seat, chance] of rated.entries()) {
        const tenth = this.tenths[Math.min(Math.floor(chance * 10), 9)];
        tenth.count++;
        tenth.rated += chance;
        tenth.won += won[seat];
      }
    }
  }

  /** In per cent, with NaN for an empty tenth. */
  won(): number[] {
    return this.tenths.map(({ won, count }) => percent(won, count));
  }

  widestGap(): number {
    return Math.max(...this.tenths.map(({ rated, won, count }) => percent(Math.abs(won - rated), count) || 0));
  }
}
