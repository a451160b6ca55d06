// How the CPU judges a position in Storm Clouds.
import { hasBit } from '../../../machine/numbers.ts';
import { wholeValues } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { beam } from '../../../search/beam.ts';
import { CERTAIN, learnedJudge } from '../../../search/judge.ts';
import { lookahead } from '../../../search/lookahead.ts';
import type { Cpu } from '../../../search/task.ts';
import { add, empty, hexSet, remove, sizeOf, spread } from '../rules/hex-sets.ts';
import { makeMove, RULES } from '../rules/index.ts';
import { contested, Ending, type Position, skyBeside, type State, surveySky } from '../rules/state.ts';
import { SENSES } from './senses.ts';

const WIN = 5000;
const ON_BOARD = 100;
const IN_POOL = 88;
/** For an empty hex that touches nobody else, which breaks ties; and for one that is shared. */
const OWN_HEX = 8;
const SHARED_HEX = 3;
/** In the revised game room counts for more than stones. */
const NEAR_ROOM = 30;
const FAR_ROOM = 24;
const SPARE_STONE = 20;

const reach = hexSet();

/** After `surveySky`. */
function worthOf(state: Position, seat: Seat): number {
  const beside = sizeOf(skyBeside[seat]);
  remove(skyBeside[seat], contested);
  const material = state.stones[seat] * ON_BOARD + state.pools[seat] * IN_POOL;
  return material + beside * SHARED_HEX + sizeOf(skyBeside[seat]) * (OWN_HEX - SHARED_HEX);
}

/** With two players a shared hex counts for both, so only the number that each touches matters. */
function duelWorth(state: Position, seat: Seat): number {
  spread(reach, state.fronts[seat], state.sky);
  return state.stones[seat] * ON_BOARD + state.pools[seat] * IN_POOL + sizeOf(reach) * OWN_HEX;
}

const own = hexSet();
const others = hexSet();
const unclaimed = hexSet();

/** The sky that a seat touches and that lies one hex further, against its rivals'. Every turn spends some. */
function roomOf(state: Position, seat: Seat): number {
  const rivals = state.players - 1;
  let worth = 0;
  empty(others);
  for (let other = 0; other < state.players; other++) {
    if (other !== seat) add(others, state.fronts[other]);
    worth += (state.stones[other] + state.pools[other]) * SPARE_STONE * (other === seat ? rivals : -1);
  }
  spread(own, state.fronts[seat], state.sky);
  spread(others, others, state.sky);
  worth += (sizeOf(own) * rivals - sizeOf(others)) * NEAR_ROOM;
  empty(unclaimed);
  add(unclaimed, state.sky);
  remove(unclaimed, own);
  remove(unclaimed, others);
  spread(own, own, unclaimed);
  spread(others, others, unclaimed);
  return Math.trunc((worth + (sizeOf(own) * rivals - sizeOf(others)) * FAR_ROOM) / rivals);
}

function evaluate(state: Position, seat: Seat): number {
  if (state.ending !== Ending.None) {
    const winners = RULES.winners(state);
    return hasBit(winners, seat) ? (winners === 1 << seat ? WIN : 0) : -WIN;
  }
  if (state.revised) return hasBit(state.standing, seat) ? roomOf(state, seat) : -WIN;
  if (state.players === 2) return duelWorth(state, seat) - duelWorth(state, 1 - seat);
  if (!hasBit(state.standing, seat)) return -WIN;
  surveySky(state);
  let rivals = 0;
  let strongest = 0;
  for (let other = 0; other < state.players; other++) {
    if (other === seat || !hasBit(state.standing, other)) continue;
    const worth = worthOf(state, other);
    rivals += worth;
    strongest = Math.max(strongest, worth);
  }
  return worthOf(state, seat) - ((strongest + ((rivals / (state.players - 1)) | 0)) >> 1);
}

/** There are no dice, so without this one line of play that beat the master once would always beat it. */
function whim(state: Position): number {
  return state.pools[state.turn] > 3 && state.quiet < state.players * 3 ? CERTAIN >> (state.players > 2 ? 6 : 4) : 0;
}

/** The last few moves each of a revised game in a crowd. Before them, a longer look gains nothing. */
function isScramble(state: Position): boolean {
  return state.revised && state.players > 2 && sizeOf(state.sky) < 16;
}

const LOOKAHEAD = lookahead<State>();
const BEAM = beam<State>({
  widths: [12, 8, 6, 4],
  crowdWidths: [10, 3, 2],
  habit: 300,
  wavering: (state) => (isScramble(state) ? 12000 : 0),
  whim,
  margin: 30000,
  guide: null,
});

const { copy } = wholeValues(RULES.create());
const trial = RULES.create();

/** A move that smothers the mover's own stones. */
function isFolly(state: Position, action: Action): boolean {
  copy(trial, state);
  makeMove(trial, action);
  return trial.stones[state.turn] < state.stones[state.turn];
}

export const CPU: Cpu<State> = {
  evaluate,
  slice: 520,
  plans: [
    { method: LOOKAHEAD, depth: 1, work: 200, noise: 50 },
    { method: LOOKAHEAD, depth: 2, work: 3000, noise: 14 },
    { method: LOOKAHEAD, depth: 6, work: 20000, noise: 0 },
    { method: BEAM, depth: 20, work: 8000, noise: 0, overtime: (state) => (isScramble(state) ? 22000 : 0) },
  ],
  isFolly,
  judge: learnedJudge(RULES, SENSES, 420),
};
