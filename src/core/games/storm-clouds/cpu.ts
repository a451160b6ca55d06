// How the CPU judges a position in Storm Clouds.
import { countBits, hasBit } from '../../machine/numbers.ts';
import { LOOKAHEAD } from '../../search/lookahead.ts';
import { MAX_SEATS } from '../../search/rules.ts';
import type { Cpu } from '../../search/task.ts';
import { board, EMPTY, Ending, RULES, seatsBeside, state } from './rules.ts';

const WIN = 5000;
const ON_BOARD = 100;
const IN_POOL = 88;
/** For an empty hex that touches nobody else, which breaks ties; and for one that is shared. */
const OWN_HEX = 8;
const SHARED_HEX = 3;

const worth = new Int32Array(MAX_SEATS);

function evaluate(seat: number): number {
  if (state.ending !== Ending.None) {
    const winners = RULES.winners();
    return hasBit(winners, seat) ? (winners === 1 << seat ? WIN : 0) : -WIN;
  }
  if (!hasBit(state.standing, seat)) return -WIN;
  for (let other = 0; other < state.players; other++)
    worth[other] = state.stones[other] * ON_BOARD + state.pools[other] * IN_POOL;
  const hexes = board().hexes;
  for (let i = 0; i < hexes.length; i++) {
    const beside = state.sky[hexes[i]] === EMPTY ? seatsBeside(hexes[i]) : 0;
    const value = countBits(beside) === 1 ? OWN_HEX : SHARED_HEX;
    for (let other = 0; beside >> other !== 0; other++) if (hasBit(beside, other)) worth[other] += value;
  }
  let rivals = 0;
  let strongest = 0;
  for (let other = 0; other < state.players; other++) {
    if (other === seat || !hasBit(state.standing, other)) continue;
    rivals += worth[other];
    strongest = Math.max(strongest, worth[other]);
  }
  return worth[seat] - ((strongest + ((rivals / (state.players - 1)) | 0)) >> 1);
}

export const CPU: Cpu = {
  evaluate,
  rater: null,
  slice: 520,
  plans: [
    { method: LOOKAHEAD, depth: 1, work: 200, noise: 50 },
    { method: LOOKAHEAD, depth: 2, work: 3000, noise: 14 },
    { method: LOOKAHEAD, depth: 6, work: 20000, noise: 0 },
  ],
};
