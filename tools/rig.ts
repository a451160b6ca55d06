// Something that runs the program and can be played: the core under Node, or boot.dol in Dolphin.
import type { Spot } from '../src/core/kit/spots.ts';
import { Stage } from '../src/core/shell/session/flow.ts';

export interface Sight {
  readonly screen: string;
  readonly cursor: number;
  readonly spots: readonly Spot[];
  readonly stage: Stage;
  /** How many actions the game has had, and the spots of the next that are picked. */
  readonly count: number;
  readonly picks: readonly number[];
  /** The action that a hint or the tutorial points to. */
  readonly guide: number;
}

export interface Rig {
  look(): Promise<Sight>;
  /** Presses and releases Key bits. Directions are as the player sees them. */
  press(keys: number): Promise<void>;
  /** Points at a pixel of the stage, as a spot is placed. */
  point(x: number, y: number): Promise<void>;
  wait(frames: number): Promise<void>;
  /** Makes this process's rules hold the position that is on the table. */
  mirror(): Promise<void>;
}
