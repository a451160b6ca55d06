// A park's last turn, as an ending to solve.
import type { Endgame } from '../../../search/solver.ts';
import { RULES } from '../rules/index.ts';
import { isRace, leftovers, Phase, type Position, type State, TURNS } from '../rules/state.ts';

function write(state: Position, key: Int32Array): number {
  const { stock, sites, network, roadworks, nudges } = state.parks[state.turn];
  key[0] = stock.reduce((word, count) => (word << 8) | count, 0);
  key[1] = sites.reduce((word, site) => (word << 3) | site, 0);
  key[2] = (network << 12) | (roadworks << 3) | nudges;
  key[3] = RULES.score(state, state.turn);
  return 4;
}

export const LAST_TURN: Endgame<State> = {
  isNear: (state) => state.round === TURNS - 1 && !isRace(state),
  write,
  isForScore: true,
  worthOf: (state, seat) => RULES.score(state, seat) + (state.phase === Phase.Over ? 0 : leftovers(state, seat)),
  work: 12000,
  slice: 1000,
};
