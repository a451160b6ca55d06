// What the shell needs of a game. docs/adding-a-game.md walks through it.
import type { Ramp } from '../machine/palette.ts';
import type { Tune } from '../machine/tunes.ts';
import type { Rules } from '../search/rules.ts';
import type { Cpu } from '../search/task.ts';
import type { Page, Tutorial } from './lessons.ts';

/** A game draws above this row. Below it are the shell's messages and buttons. */
export const TABLE_BOTTOM = 193;
export const COVER_WIDTH = 88;
export const COVER_HEIGHT = 56;

/**
 * A person makes an action by choosing one spot after another: a stone, then where it goes. From `spotOf` the shell
 * works out which spots are open, what Back undoes, and where a hint or the tutorial points. All of these read `scene`.
 */
export interface View {
  /** Adds the spots, given those already picked. */
  readonly layout: () => void;
  /** The spot to choose at each step from 0, then NONE. No legal action's spots may be the start of another's. */
  readonly spotOf: (action: number, step: number) => number;
  /** Whether choosing this spot in the middle of an action starts another, as choosing a different stone does. */
  readonly startsAfresh: (spot: number) => boolean;
  /** Whether this spot can be picked just to look at something, though it leads to no action. Back leaves it. */
  readonly browses: (spot: number) => boolean;
  /** The first pick stays picked for the seat's next action, as a brush does. */
  readonly keepsPick: boolean;
  /** Why a spot leads to no legal action. */
  readonly whyNot: (spot: number) => string;
  /** Says, in two rows at most, what to do or what the spot under the cursor would do. */
  readonly prompt: () => void;
  /** A question to ask before a legal action that is probably a mistake, or ''. */
  readonly warning: (action: number) => string;
  /** If people set chance off themselves here, by a shake or a button, the words that invite them to. Otherwise ''. */
  readonly invitation: () => string;
  /** Takes in an action that has just been applied, and returns how many frames to show it for. */
  readonly review: (action: number) => number;
  /** Says what the action just reviewed did, for the log. Saying nothing leaves it out. */
  readonly describe: (action: number) => void;
  /** Called for every frame of an animation, and once a frame otherwise: sounds and cameras. */
  readonly update: () => void;
  readonly draw: () => void;
}

/** A row of the results table. */
export interface Tally {
  readonly label: string;
  readonly value: (seat: number) => number;
}

export interface Game {
  readonly title: string;
  readonly designer: string;
  readonly blurb: string;
  readonly players: string;
  readonly minutes: string;
  readonly seatNames: readonly string[];
  readonly seatRamps: readonly Ramp[];
  readonly rules: Rules;
  readonly cpu: Cpu;
  readonly view: View;
  readonly music: Tune;
  readonly pages: readonly Page[];
  readonly tutorial: Tutorial;
  readonly tallies: readonly Tally[];
  /** Says why a finished game came out as it did. */
  readonly verdict: () => void;
  readonly drawCover: (x: number, y: number) => void;
  /** The game's own JSON fields, and its position as text, for the command line. These are outside the subset. */
  readonly fields: () => Record<string, unknown>;
  readonly diagram: () => string[];
}

export function noSpot(_spot: number): boolean {
  return false;
}

export function noWarning(_action: number): string {
  return '';
}

export function noInvitation(): string {
  return '';
}
