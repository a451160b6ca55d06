// What makes a game, and what the shell sees of one. docs/adding-a-game.md walks through it.
import type { Canvas } from '../machine/canvas.ts';
import { type Line, unaliased } from '../machine/line.ts';
import { NONE } from '../machine/numbers.ts';
import { type Ramp, SEAT_RAMPS } from '../machine/palette.ts';
import { range } from '../machine/sections.ts';
import type { Tune } from '../machine/tunes.ts';
import { frozen, type Frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { newReferee, type Referee } from '../rules/referee.ts';
import { NOBODY, type Rules, type Seat } from '../rules/rules.ts';
import type { Analysis } from '../search/analysis.ts';
import { newReviewer, type Reviewer } from '../search/reviewer.ts';
import { newSearch } from '../search/search.ts';
import { type Cpu, Level } from '../search/task.ts';
import type { Challenge } from './challenges.ts';
import { type Examples, newExamples } from './examples.ts';
import type { Page, Tutorial } from './lessons.ts';
import { briefNames } from './names.ts';
import { hideSecrets } from './sight.ts';
import { type Lesson, parseLessons } from './strategy.ts';
import { newTableView, type TableView } from './table-view.ts';
import { newWitness, type Teaching, type Witness } from './teaching.ts';
import type { View } from './view.ts';

export const COVER_WIDTH = 88;
export const COVER_HEIGHT = 56;

/** What is printed on a game's box, and what comes in it. */
interface Box {
  readonly title: string;
  readonly designer: string;
  readonly blurb: string;
  readonly players: string;
  readonly minutes: string;
  /** What chance decides, to follow "the same"; a game with none leaves it out. */
  readonly luck?: string;
  /** Made by `seatNames`, so that they are said as the players' own. */
  readonly seatNames: readonly string[];
  readonly music: Tune;
  readonly pages: readonly Page[];
  readonly tutorial: Tutorial;
  readonly drawCover: (canvas: Canvas, x: number, y: number, clock: number) => void;
}

interface Trimmings {
  readonly seatRamps: readonly Ramp[];
  /** The music for once there is war, and for when the end is near. */
  readonly strife: Tune;
  readonly finale: Tune;
  readonly challenges: readonly Challenge[];
  /** Those of a revision that is no longer offered, for a match that was saved under way. */
  readonly retiredChallenges: readonly Challenge[];
  /** By the choice of `gaugeOf`, and then by step. */
  readonly headStartWorths: readonly Int16Array[];
}

/** What a verdict needs that takes too long to work out in one frame. */
export interface Hindsight<State> {
  readonly begin: (finished: Frozen<State>) => void;
  /** Does one slice for each new value of `clock`. */
  readonly resume: (finished: Frozen<State>, clock: number) => void;
}

interface Extras<State> extends Trimmings {
  /** The rows of the results table, by their labels. One that gives NONE is left out. */
  readonly tallies: Readonly<Record<string, (state: Frozen<State>, seat: Seat) => number>>;
  readonly isAtWar: (state: Frozen<State>) => boolean;
  /** Whether it is time for the finale. */
  readonly nearsEnd: (state: Frozen<State>) => boolean;
  readonly hindsight: Hindsight<State>;
  /**
   * Where the seats play side by side from the same luck, so that people can play at once: makes it that seat's go, whoever's it was,
   * in the round of `dealt`, which the last seat's go has left.
   */
  readonly focus: ((state: State, seat: Seat, dealt: Frozen<State>) => void) | null;
  /** The file that `make lessons` writes for the habits of `teaching`. */
  readonly lessonsText: string;
  /** The rest is for the command line, and outside the subset. The game's own JSON fields, as a seat sees them or NOBODY. */
  readonly fields: (state: Frozen<State>, viewer: Seat) => Record<string, unknown>;
  /** The name of the way in which a finished game ended. */
  readonly ending: (state: Frozen<State>) => string;
  readonly diagram: (state: Frozen<State>) => string[];
}

export interface Design<State> extends Box, Partial<Extras<State>> {
  readonly rules: Rules<State>;
  readonly cpu: Cpu<State>;
  readonly view: View<State>;
  /** Says why a finished game came out as it did. */
  readonly verdict: (text: Line, state: Frozen<State>) => void;
  readonly teaching: Teaching<State>;
}

/** What a game has of each extra that it leaves out. */
function usualExtras<State>(rules: Rules<State>, music: Tune): Extras<State> {
  return {
    seatRamps: SEAT_RAMPS,
    strife: music,
    finale: music,
    challenges: [],
    retiredChallenges: [],
    headStartWorths: [],
    tallies: { Score: rules.score },
    isAtWar: () => false,
    nearsEnd: () => false,
    lessonsText: '',
    focus: null,
    hindsight: { begin() {}, resume() {} },
    fields: () => ({}),
    ending: () => 'end',
    diagram: () => [],
  };
}

export interface Tally {
  readonly label: string;
  readonly value: (seat: Seat) => number;
}

export interface Board {
  readonly referee: Referee;
  readonly view: TableView;
}

/** A board on which one seat has its go while the others have theirs. */
export interface Lane {
  readonly referee: Referee;
  readonly view: TableView;
  /** Takes the table's position, as that seat's go. */
  readonly deal: () => void;
  /** Once the go is over, keeps the board on that seat. */
  readonly refocus: () => void;
  /** Has the reviewer hold this board's position. */
  readonly consult: () => void;
}

export const MOST_LANES = 4;

/** All of this is about the one position that the referee holds. */
export interface Game extends Box, Trimmings, Board {
  /** Another board, with a position of its own. Build time only. */
  readonly newBoard: () => Board;
  /** By seat. A game that is not played side by side has none. */
  readonly lanes: readonly Lane[];
  /** Whether no seat's go can change another's. */
  readonly isApart: () => boolean;
  readonly beginThinking: (level: Level, seed: number, stream: number, analysis: Analysis | null) => void;
  /** One slice. Returns the chosen action, or NONE while there is more to do. */
  readonly think: () => Action;
  /** Below master, its CPU needs no more than a part of one frame. */
  readonly thinksAtOnce: boolean;
  readonly reviewer: Reviewer;
  readonly witness: Witness;
  /** Has the reviewer hold this position. With `hides`, as the seat to act may know it. */
  readonly consult: (hides: boolean) => void;
  readonly lessons: readonly Lesson[];
  /** What the seats are called when nobody has given a name. */
  readonly sideNames: readonly string[];
  readonly briefNames: readonly string[];
  readonly examples: Examples;
  readonly tallies: readonly Tally[];
  readonly verdict: (text: Line) => void;
  /** These two do nothing until the game is over. */
  readonly beginHindsight: () => void;
  readonly resumeHindsight: (clock: number) => void;
  /** The music that suits the position. */
  readonly tune: () => Tune;
  /** With no viewer, nothing is hidden. */
  readonly fields: (viewer?: Seat) => Record<string, unknown>;
  readonly ending: () => string;
  readonly diagram: () => string[];
}

const held = new WeakMap<object, object>();

/** Makes a game's positions and its search, and hides their type. Build time only. */
export function defineGame<State extends object>(design: Design<State>): Game {
  const whole = { ...usualExtras(design.rules, design.music), ...design };
  const {
    rules,
    cpu,
    view,
    tallies,
    verdict,
    isAtWar,
    nearsEnd,
    teaching,
    lessonsText,
    focus,
    hindsight,
    fields,
    ending,
    diagram,
    ...box
  } = whole;
  const position = rules.create();
  const state = frozen(position);
  const search = newSearch(rules, cpu);
  const { copy } = wholeValues(rules.create());
  const reviewed = rules.create();
  const boardOf = (own: State): Board => ({
    referee: newReferee(rules, own),
    view: newTableView(rules, view, frozen(own)),
  });
  const laneOf = (seat: Seat): Lane => {
    const [own, dealt] = [rules.create(), rules.create()];
    const refocus = (): void => whole.focus?.(own, seat, frozen(dealt));
    const deal = (): void => {
      copy(own, state);
      copy(dealt, state);
      refocus();
    };
    return { ...boardOf(own), deal, refocus, consult: () => copy(reviewed, frozen(own)) };
  };
  held.set(rules, position);
  return {
    ...box,
    ...boardOf(position),
    newBoard: () => boardOf(rules.create()),
    lanes: range(focus === null ? 0 : MOST_LANES).map(laneOf),
    isApart: () => cpu.judge.isApart(state),
    beginThinking: (level, seed, stream, analysis) => search.begin(state, level, seed, stream, analysis),
    think: () => search.step(),
    thinksAtOnce: cpu.slice === 0,
    reviewer: newReviewer(rules, cpu, search, reviewed),
    witness: newWitness(rules, teaching, frozen(reviewed)),
    consult(hides) {
      copy(reviewed, state);
      if (hides) hideSecrets(rules, reviewed, rules.toAct(state));
    },
    lessons: parseLessons(lessonsText, rules, teaching.habits ?? []),
    sideNames: box.seatNames.map(unaliased),
    briefNames: briefNames(box.seatNames),
    examples: newExamples(rules, view, box.pages, box.tutorial),
    tallies: Object.entries(tallies).map(([label, value]): Tally => ({ label, value: (seat) => value(state, seat) })),
    verdict: (text) => verdict(text, state),
    beginHindsight() {
      if (rules.toAct(state) === NOBODY) hindsight.begin(state);
    },
    resumeHindsight(clock) {
      if (rules.toAct(state) === NOBODY) hindsight.resume(state, clock);
    },
    tune: () => (nearsEnd(state) ? box.finale : isAtWar(state) ? box.strife : box.music),
    fields: (viewer = NOBODY) => fields(state, viewer),
    ending: () => ending(state),
    diagram: () => diagram(state).map(unaliased),
  };
}

/** The whole decision at once, where there is no picture to keep moving. */
export function decide(
  game: Game,
  level: Level,
  seed: number,
  stream: number,
  analysis: Analysis | null = null,
): Action {
  game.beginThinking(level, seed, stream, analysis);
  while (game.think() === NONE);
  return game.think();
}

/** The position that the referee of the game with these rules holds, for tests and tools. */
export function heldPosition<State extends object>(rules: Rules<State>): State {
  const position = held.get(rules);
  if (!position) throw new Error(`no game has been defined with the rules of ${rules.id}`);
  return position as State;
}
