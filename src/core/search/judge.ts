// The master's judgement: what a position is worth to each seat, and from that each seat's chance of winning.
import { countBits, hasBit, NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';
import type { Frozen } from '../machine/whole-values.ts';
import { MAX_SEATS, NOBODY, type Rules, type Seat } from '../rules/rules.ts';
import { bend, readCurves } from './curves.ts';
import { seen, seeNothing } from './inputs.ts';
import { KEEN, type Networks, ONE, STAGES } from './network.ts';
import { runningSums } from './running-sums.ts';

/** A chance of one. */
export const CERTAIN = 1 << 16;
/** The worth of a seat that cannot win. */
export const HOPELESS = -12 * ONE;
/** Where the worth is a score, this much of it is one point. */
export const POINT = 64;
/** Someone alone has a score to expect in place of a chance, with this much for a point. */
export const SOLO_POINT = 1024;
export const SOLO_SCALE = SOLO_POINT / POINT;

/** What a search may take of one frame, in cycles of the Wii's processor: 6.9 ms. */
export const FRAME_CYCLES = 5_000_000;

/** Any more could overflow `shareOut`. */
const MOST_KEEN = 32767;

/** For a game in which different moves often lead to one position. */
export interface Naming<State> {
  /** Writes all that the judgement of an unfinished position depends on, beyond the options. Returns the number of words, which only the options change. */
  readonly write: (state: Frozen<State>, key: Int32Array) => number;
  /** The cycles that it takes to make a position and recall it. */
  readonly cycles: (state: Frozen<State>) => number;
}

export interface Judge<State> {
  /** Writes each seat's worth. Given a seat in `only`, it may leave the others as they are. Returns the work done. */
  readonly assess: (state: Frozen<State>, worths: Int32Array, only: Seat) => number;
  /** A lead of ONE in worth multiplies the odds by e, at a keenness of KEEN. */
  readonly keenness: (state: Frozen<State>) => number;
  /** The keenness that foretells a game between masters who think their full time. The coach goes by this. */
  readonly sureness: (state: Frozen<State>) => number;
  /** Corrects the chances of a crowd, for the coach's graph. */
  readonly calibrate: (state: Frozen<State>, chances: Int32Array) => void;
  /** The work that is sure to fit in one frame on a Wii. A unit is one seat judged once. The coach shares out its time by this. */
  readonly slice: (state: Frozen<State>) => number;
  /** The cycles that it took to make and assess the unfinished position last assessed. Null where a search goes by `slice`. */
  readonly cycles: ((state: Frozen<State>) => number) | null;
  readonly naming: Naming<State> | null;
  /** A worth is the score to expect. */
  readonly isTally: boolean;
  /** Whether no seat's play can change another's worth. */
  readonly isApart: (state: Frozen<State>) => boolean;
}

/** What a game shows its networks. */
export interface Senses<State> {
  readonly networks: Networks;
  /** The first seat's also gives the keenness. */
  readonly networkOf: (state: Frozen<State>, seat: Seat) => number;
  /** From `readTempers`, and the variant to look up there: the edition, or the board. */
  readonly tempers: Int32Array;
  /** From `readCurves`, for a game that three can play. */
  readonly curves?: Int32Array;
  readonly variantOf: (state: Frozen<State>) => number;
  /** Takes in a position, once, before its seats are described. */
  readonly survey?: (state: Frozen<State>) => void;
  /** Calls `see`, and returns what is to be added to the network's answer. With two seats it shows both, unless the worth is a score. */
  readonly describe: (state: Frozen<State>, seat: Seat) => number;
  /** A quicker way to the same worth as `describe` and the network give. */
  readonly worthOf?: (state: Frozen<State>, seat: Seat) => number;
  readonly cycles?: (state: Frozen<State>) => number;
  readonly naming?: Naming<State>;
  /** The worth of a finished game. */
  readonly outcome: (state: Frozen<State>, seat: Seat) => number;
  /** Below STAGES. */
  readonly stageOf: (state: Frozen<State>) => number;
  readonly isTally: boolean;
  readonly isApart?: (state: Frozen<State>) => boolean;
}

/** The one seat that needs describing, since its gain is the other's loss; or NONE. */
export function spokesman<State>(rules: Rules<State>, senses: Senses<State>, state: Frozen<State>): Seat {
  return !senses.isTally && rules.seats(state) === 2 ? rules.turn(state) : NONE;
}

/** Build time only. */
function describing<State>(senses: Senses<State>): (state: Frozen<State>, seat: Seat) => number {
  const run = runningSums(senses.networks);
  return (state, seat) => {
    seeNothing();
    const sure = senses.describe(state, seat);
    return seen.count + seen.rowCount === 0 ? sure : sure + run(senses.networkOf(state, seat), seat);
  };
}

/** The second variant has a slice of its own where its positions take longer to judge. */
export function learnedJudge<State>(
  rules: Rules<State>,
  senses: Senses<State>,
  slice: number,
  secondSlice = slice,
): Judge<State> {
  const { networks } = senses;
  const curves = senses.curves ?? readCurves('');
  const worthOf = senses.worthOf ?? describing(senses);

  function keenness(state: Frozen<State>): number {
    return networks.keenness[senses.networkOf(state, 0) * STAGES + senses.stageOf(state)];
  }

  function sureness(state: Frozen<State>): number {
    const temper = senses.tempers[senses.variantOf(state) * 2 + Number(rules.seats(state) > 2)];
    return Math.min(Math.trunc((keenness(state) * temper) / KEEN), MOST_KEEN);
  }

  return {
    assess(state, worths, only) {
      const seats = rules.seats(state);
      if (rules.toAct(state) === NOBODY) {
        for (let seat = 0; seat < seats; seat++) worths[seat] = senses.outcome(state, seat);
        return 1;
      }
      senses.survey?.(state);
      const speaker = spokesman(rules, senses, state);
      if (speaker !== NONE) worths[1 - speaker] = 0;
      const one = speaker === NONE ? only : speaker;
      if (one !== NONE) worths[one] = worthOf(state, one);
      else for (let seat = 0; seat < seats; seat++) worths[seat] = worthOf(state, seat);
      return one === NONE ? seats : 1;
    },
    keenness,
    sureness,
    calibrate: (state, chances) => bend(curves, senses.variantOf(state), rules.seats(state), chances),
    slice: (state) => (senses.variantOf(state) === 0 ? slice : secondSlice),
    cycles: senses.cycles ?? null,
    naming: senses.naming ?? null,
    isTally: senses.isTally,
    isApart: (state) => senses.isApart?.(state) ?? false,
  };
}

/** For a game that has no network. A lead of `lead` by `evaluate` is taken to win three games in four. */
export function thumbJudge<State>(
  rules: Rules<State>,
  evaluate: (state: Frozen<State>, seat: Seat) => number,
  lead: number,
  slice: number,
): Judge<State> {
  return {
    assess(state, worths) {
      for (let seat = 0; seat < rules.seats(state); seat++)
        worths[seat] = Math.trunc((evaluate(state, seat) * ONE) / (lead * 2));
      return rules.seats(state);
    },
    keenness: () => KEEN,
    sureness: () => KEEN,
    calibrate() {},
    slice: () => slice,
    cycles: null,
    naming: null,
    isTally: false,
    isApart: () => false,
  };
}

/** The outcome of a game where only winning counts. */
export function winOrLose<State>(rules: Rules<State>): Senses<State>['outcome'] {
  return (state, seat) => (hasBit(rules.winners(state), seat) ? 0 : HOPELESS);
}

const ODDS_BITS = 14;
const FINE = 64;
const falling = (step: number, count: number): Int32Array =>
  Int32Array.from(range(count), (i) => Math.round(Math.exp((-i * step) / ONE) * 2 ** ODDS_BITS));
const COARSE_ODDS = falling(FINE, -HOPELESS / FINE + 1);
const FINE_ODDS = falling(1, FINE);

/** Turns worths into chances that add up to CERTAIN, or just under. */
export function shareOut(worths: Int32Array, seats: number, keenness: number, chances: Int32Array): void {
  let most = worths[0];
  let total = 0;
  for (let seat = 1; seat < seats; seat++) most = Math.max(most, worths[seat]);
  for (let seat = 0; seat < seats; seat++) {
    const behind = Math.min(Math.imul(Math.min(most - worths[seat], CERTAIN), keenness) >> 8, -HOPELESS);
    chances[seat] = Math.imul(COARSE_ODDS[behind >> 6], FINE_ODDS[behind & (FINE - 1)]) >> ODDS_BITS;
    total += chances[seat];
  }
  for (let seat = 0; seat < seats; seat++) chances[seat] = Math.trunc((chances[seat] << 16) / total);
}

const worths = new Int32Array(MAX_SEATS);

/** Each seat's chance, with a tie shared; or for someone alone, the score to expect. Returns the work done. */
export function forecast<State>(
  rules: Rules<State>,
  judge: Judge<State>,
  state: Frozen<State>,
  chances: Int32Array,
): number {
  const seats = rules.seats(state);
  const work = judge.assess(state, worths, NONE);
  if (seats === 1) chances[0] = worths[0] * SOLO_SCALE;
  else if (rules.toAct(state) !== NOBODY) {
    shareOut(worths, seats, judge.sureness(state), chances);
    if (seats > 2) judge.calibrate(state, chances);
  } else {
    const winners = rules.winners(state);
    for (let seat = 0; seat < seats; seat++)
      chances[seat] = hasBit(winners, seat) ? Math.trunc(CERTAIN / countBits(winners)) : 0;
  }
  return work;
}
