// How a game is shown and played. A view can read positions, and cannot change them.
import type { Canvas } from '../machine/canvas.ts';
import type { Line } from '../machine/line.ts';
import { NONE } from '../machine/numbers.ts';
import { frozen, type Frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { MAX_SEATS, type Rules, type Seat } from '../rules/rules.ts';
import type { Timeline } from './timeline.ts';
import type { Scene } from './scene.ts';
import type { Spots } from './spots.ts';
import type { Traces } from './traces.ts';

/** A game draws above this row. Below it are the shell's messages and buttons. */
export const TABLE_BOTTOM = 193;
/** A view that fills the screen keeps its pieces above this row. The messages lie over its scenery. */
export const STAGE_BOTTOM = 204;
/** A quarter of the safe area above that. */
export const QUARTER_WIDTH = 144;
export const QUARTER_HEIGHT = 96;
/** As bits. */
export const EVERYONE = (1 << MAX_SEATS) - 1;

/**
 * A person makes an action by choosing one spot after another: a stone, then where it goes. From `spotOf` the shell
 * works out which spots are open, what Back undoes, and where a hint or the tutorial points.
 *
 * `seen` is the position as the viewer may know it, and `before` the one that the last action was made in. A view keeps
 * nothing from one call to the next, so any number of boards can share it.
 */
export interface View<State> {
  /** Adds the spots, given those already picked. */
  readonly layout: (spots: Spots, seen: Frozen<State>, scene: Scene) => void;
  /** The spot to choose at each step from 0, then NONE. No legal action's spots may be the start of another's. */
  readonly spotOf: (seen: Frozen<State>, action: Action, step: number) => number;
  /** Whether a step of an action is what most would choose. If all steps but the last are, from some point on, they may be left out. */
  readonly isUsual?: (seen: Frozen<State>, action: Action, step: number) => boolean;
  /** Whether choosing this spot takes the place of the latest pick, as choosing another number does. */
  readonly amends?: (spot: number, scene: Scene) => boolean;
  /** Whether choosing this spot in the middle of an action starts another, as choosing a different stone does. */
  readonly startsAfresh?: (seen: Frozen<State>, spot: number) => boolean;
  /** Whether this spot can be picked just to look at something, though it leads to no action. Back leaves it. */
  readonly browses?: (spot: number) => boolean;
  /** Whether this first pick stays picked for the seat's next action, as a brush does. */
  readonly keepsPick?: (spot: number) => boolean;
  /** Whether a spot that is the only way on from the picks so far may be taken without asking. */
  readonly goesWithoutSaying?: (seen: Frozen<State>, spot: number, scene: Scene) => boolean;
  /** Whether an action that is a person's only one is made for them. */
  readonly isFormality?: (action: Action) => boolean;
  /** Where the cursor should start, given the picks so far, or NONE for the nearest spot that is open. */
  readonly likeliest?: (seen: Frozen<State>, scene: Scene) => number;
  /** The spot that ends a turn or a phase, which Back jumps to. */
  readonly finish?: (seen: Frozen<State>) => number;
  /** The spot at a point of a map whose places have shapes of their own, or NONE. */
  readonly placeAt?: (x: number, y: number, scene: Scene) => number;
  /** Says what is at a spot that has no label, for a screen reader. */
  readonly saySpot?: (text: Line, seen: Frozen<State>, spot: number, scene: Scene) => void;
  /** Each seat has a board of its own, and `scene.looked` picks one. */
  readonly hasBoards?: boolean;
  /** It paints the whole screen, wings and all, and uses `scene.room`. Otherwise it has the stage, down to TABLE_BOTTOM. */
  readonly fillsScreen?: boolean;
  /** Where people play at once: how far across its quarter a board's buttons begin. */
  readonly buttonsLeft?: number;
  /** Where people play at once: whether an action would be worth copying, and so stays hidden until all have chosen. */
  readonly isHidden?: (action: Action) => boolean;
  /** Why a spot leads to no legal action. */
  readonly whyNot: (seen: Frozen<State>, spot: number, scene: Scene) => string;
  /** Says, in two rows at most, what to do or what the spot under the cursor would do. */
  readonly prompt: (text: Line, seen: Frozen<State>, scene: Scene) => void;
  /** A question to ask before a legal action that is probably a mistake, or ''. */
  readonly warning?: (seen: Frozen<State>, action: Action) => string;
  /** If people set chance off themselves here, by a shake or a button, the words that invite them to. Otherwise ''. */
  readonly invitation?: (seen: Frozen<State>, scene: Scene) => string;
  /** Queues the cues of an action that has just been applied, and returns for how many frames to show it. See also `Timeline.lead`. */
  readonly present: (
    before: Frozen<State>,
    seen: Frozen<State>,
    action: Action,
    scene: Scene,
    timeline: Timeline,
  ) => number;
  /** The same for the end of the game, when the score is counted on the board. */
  readonly conclude?: (seen: Frozen<State>, scene: Scene, timeline: Timeline) => number;
  /** What says who leads, if the score does not. */
  readonly standing?: (seen: Frozen<State>, seat: Seat) => number;
  /** Says what an action did, for the log. Saying nothing leaves it out. */
  readonly describe: (text: Line, before: Frozen<State>, seen: Frozen<State>, action: Action, scene: Scene) => void;
  /** The seats that an action did something to, as bits. What touches no person is left out of a summary. */
  readonly touches?: (before: Frozen<State>, seen: Frozen<State>, action: Action, scene: Scene) => number;
  /** The seats that an action took something from, as bits. A summary that cannot hold all tells of those first. */
  readonly harms?: (before: Frozen<State>, seen: Frozen<State>) => number;
  /** Notes on the map what an action did, so that it can be seen until a person has acted. */
  readonly trace?: (before: Frozen<State>, seen: Frozen<State>, action: Action, traces: Traces) => void;
  /** Whether a seat has no more part in the game. */
  readonly isOut?: (seen: Frozen<State>, seat: Seat) => boolean;
  /** In a game with secrets: whether the last action, or what comes next, is for everyone to watch, with all hands hidden. */
  readonly isSpectacle?: (before: Frozen<State>, seen: Frozen<State>, scene: Scene) => boolean;
  /** Called for every frame of an animation, and once a frame otherwise: sounds that are not cues. */
  readonly update?: (before: Frozen<State>, seen: Frozen<State>, scene: Scene) => void;
  /** It changes nothing but the pixels, since a platform may skip it. */
  readonly draw: (canvas: Canvas, before: Frozen<State>, seen: Frozen<State>, scene: Scene) => void;
}

/** Makes a function that gives the position after the action under the cursor, or the same one if there is none. */
export function foresight<State extends object>(
  rules: Rules<State>,
): (seen: Frozen<State>, scene: Scene) => Frozen<State> {
  const { copy } = wholeValues(rules.create());
  const foreseen = rules.create();
  return (seen, scene) => {
    copy(foreseen, seen);
    if (scene.preview !== NONE) rules.apply(foreseen, scene.preview);
    return frozen(foreseen);
  };
}
