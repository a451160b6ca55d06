// How a game is shown and played. A view can read positions, and cannot change them.
import { NONE } from '../machine/numbers.ts';
import { frozen, wholeValues, type Frozen } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { MAX_SEATS, type Rules, type Seat } from '../rules/rules.ts';
import { scene } from './scene.ts';

/** A game draws above this row. Below it are the shell's messages and buttons. */
export const TABLE_BOTTOM = 193;
/** As bits. */
export const EVERYONE = (1 << MAX_SEATS) - 1;

/**
 * A person makes an action by choosing one spot after another: a stone, then where it goes. From `spotOf` the shell
 * works out which spots are open, what Back undoes, and where a hint or the tutorial points. All of these read `scene`.
 * `before` is the position that the last action was made in.
 */
export interface View<State> {
  /** Adds the spots, given those already picked. */
  readonly layout: (state: Frozen<State>) => void;
  /** The spot to choose at each step from 0, then NONE. No legal action's spots may be the start of another's. */
  readonly spotOf: (state: Frozen<State>, action: Action, step: number) => number;
  /** Whether choosing this spot in the middle of an action starts another, as choosing a different stone does. */
  readonly startsAfresh?: (state: Frozen<State>, spot: number) => boolean;
  /** Whether this spot can be picked just to look at something, though it leads to no action. Back leaves it. */
  readonly browses?: (spot: number) => boolean;
  /** Whether this first pick stays picked for the seat's next action, as a brush does. */
  readonly keepsPick?: (spot: number) => boolean;
  /** Whether a spot that is the only way on from the picks so far may be taken without asking. */
  readonly goesWithoutSaying?: (state: Frozen<State>, spot: number) => boolean;
  /** Whether an action that is a person's only one is made for them. */
  readonly isFormality?: (action: Action) => boolean;
  /** Where the cursor should start, given the picks so far, or NONE for the nearest spot that is open. */
  readonly likeliest?: (state: Frozen<State>) => number;
  /** A first pick to make for the player, which Back takes away; or NONE. It must not complete an action. */
  readonly presumed?: (state: Frozen<State>) => number;
  /** The spot that ends a turn or a phase, which Back jumps to. */
  readonly finish?: (state: Frozen<State>) => number;
  /** The spot at a point of a map whose places have shapes of their own, or NONE. */
  readonly placeAt?: (x: number, y: number) => number;
  /** Says what is at a spot that has no label, for a screen reader. */
  readonly saySpot?: (state: Frozen<State>, spot: number) => void;
  /** Each seat has a board of its own, and `scene.looked` picks one. */
  readonly hasBoards?: boolean;
  /** Why a spot leads to no legal action. */
  readonly whyNot: (state: Frozen<State>, spot: number) => string;
  /** Says, in two rows at most, what to do or what the spot under the cursor would do. */
  readonly prompt: (state: Frozen<State>) => void;
  /** A question to ask before a legal action that is probably a mistake, or ''. */
  readonly warning?: (state: Frozen<State>, action: Action) => string;
  /** If people set chance off themselves here, by a shake or a button, the words that invite them to. Otherwise ''. */
  readonly invitation?: (state: Frozen<State>) => string;
  /** Takes in an action that has just been applied, and returns how many frames to show it for. */
  readonly review: (before: Frozen<State>, state: Frozen<State>, action: Action) => number;
  /** Says what the action just reviewed did, for the log. Saying nothing leaves it out. */
  readonly describe: (before: Frozen<State>, state: Frozen<State>, action: Action) => void;
  /** The seats that an action did something to, as bits. What touches no person is shown quickly, and left out of a summary. */
  readonly touches?: (before: Frozen<State>, state: Frozen<State>, action: Action) => number;
  /** The seats that an action took something from, as bits. A summary that cannot hold all tells of those first. */
  readonly harms?: (before: Frozen<State>, state: Frozen<State>) => number;
  /** Whether a seat has no more part in the game. */
  readonly isOut?: (state: Frozen<State>, seat: Seat) => boolean;
  /** In a game with secrets: whether the last action, or what comes next, is for everyone to watch, with all hands hidden. */
  readonly isSpectacle?: (before: Frozen<State>, state: Frozen<State>) => boolean;
  /** Called for every frame of an animation, and once a frame otherwise: sounds and cameras. */
  readonly update?: (before: Frozen<State>, state: Frozen<State>) => void;
  readonly draw: (before: Frozen<State>, state: Frozen<State>) => void;
}

/** A view of the position that a referee holds. */
export interface TableView {
  readonly layout: () => void;
  readonly spotOf: (action: Action, step: number) => number;
  readonly startsAfresh: (spot: number) => boolean;
  readonly browses: (spot: number) => boolean;
  readonly keepsPick: (spot: number) => boolean;
  readonly goesWithoutSaying: (spot: number) => boolean;
  readonly isFormality: (action: Action) => boolean;
  readonly likeliest: () => number;
  readonly presumed: () => number;
  readonly finish: () => number;
  readonly placeAt: (x: number, y: number) => number;
  readonly saySpot: (spot: number) => void;
  readonly hasBoards: boolean;
  readonly touches: (action: Action) => number;
  readonly harms: () => number;
  readonly isOut: (seat: Seat) => boolean;
  readonly isSpectacle: () => boolean;
  readonly whyNot: (spot: number) => string;
  readonly prompt: () => void;
  readonly warning: (action: Action) => string;
  readonly invitation: () => string;
  /** Call it before applying an action that is to be reviewed. */
  readonly remember: () => void;
  readonly review: (action: Action) => number;
  readonly describe: (action: Action) => void;
  readonly update: () => void;
  readonly draw: () => void;
}

export function newTableView<State extends object>(
  rules: Rules<State>,
  view: View<State>,
  state: Frozen<State>,
): TableView {
  const { copy } = wholeValues(rules.create());
  const remembered = rules.create();
  const before = frozen(remembered);
  return {
    layout: () => view.layout(state),
    spotOf: (action, step) => view.spotOf(state, action, step),
    startsAfresh: (spot) => view.startsAfresh?.(state, spot) ?? false,
    browses: (spot) => view.browses?.(spot) ?? false,
    keepsPick: (spot) => view.keepsPick?.(spot) ?? false,
    goesWithoutSaying: (spot) => view.goesWithoutSaying?.(state, spot) ?? false,
    isFormality: (action) => view.isFormality?.(action) ?? false,
    likeliest: () => view.likeliest?.(state) ?? NONE,
    presumed: () => view.presumed?.(state) ?? NONE,
    finish: () => view.finish?.(state) ?? NONE,
    placeAt: (x, y) => view.placeAt?.(x, y) ?? NONE,
    saySpot(spot) {
      view.saySpot?.(state, spot);
    },
    hasBoards: view.hasBoards ?? false,
    touches: (action) => view.touches?.(before, state, action) ?? EVERYONE,
    harms: () => view.harms?.(before, state) ?? 0,
    isOut: (seat) => view.isOut?.(state, seat) ?? false,
    isSpectacle: () => view.isSpectacle?.(before, state) ?? false,
    whyNot: (spot) => view.whyNot(state, spot),
    prompt: () => view.prompt(state),
    warning: (action) => view.warning?.(state, action) ?? '',
    invitation: () => view.invitation?.(state) ?? '',
    remember: () => copy(remembered, state),
    review: (action) => view.review(before, state, action),
    describe: (action) => view.describe(before, state, action),
    update() {
      view.update?.(before, state);
    },
    draw: () => view.draw(before, state),
  };
}

/** Makes a function that gives the position after the action under the cursor, or the same one if there is none. */
export function foresight<State extends object>(rules: Rules<State>): (state: Frozen<State>) => Frozen<State> {
  const { copy } = wholeValues(rules.create());
  const foreseen = rules.create();
  return (state) => {
    copy(foreseen, state);
    if (scene.preview !== NONE) rules.apply(foreseen, scene.preview);
    return frozen(foreseen);
  };
}
