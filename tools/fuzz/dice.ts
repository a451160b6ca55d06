// The random choices of one program, all drawn from its seed.
import { below, reseed } from '../../src/core/machine/random.ts';
import { range } from '../../src/core/machine/sections.ts';

export class Dice {
  private readonly random = { counter: 0 };

  constructor(seed: number) {
    reseed(this.random, seed, 0);
  }

  below(limit: number): number {
    return below(this.random, limit);
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  any<Item>(...items: Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Only the chosen way is run. */
  either<Item>(...ways: (() => Item)[]): Item {
    return this.any(...ways)();
  }

  /** The text, or as often nothing. */
  perhaps(text: string): string {
    return this.any(text, '');
  }

  small(): number {
    return this.between(1, 40);
  }

  smalls(count: number): string {
    return range(count)
      .map(() => this.small())
      .join(', ');
  }

  /** Statements drawn from the choices, so that writes and reads meet in every order. */
  steps(...choices: string[]): string {
    return range(choices.length + this.between(1, 3))
      .map(() => this.any(...choices))
      .join('\n');
  }
}
