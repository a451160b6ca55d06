// All that comes before the first turn: lots, the stones on their edges, the hexes that chance spends, and the choice of edges.
import { countBits, hasBit, NONE, wrap } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { listLots, lotsRefusal } from '../../../rules/lots.ts';
import { CHANCE, LEGAL, type Seat } from '../../../rules/rules.ts';
import { add, empty, hexSet, overlaps, remove } from './hex-sets.ts';
import { boardOf, type Position, putStone, type State, termsOf } from './state.ts';
import { Act } from './verbs.ts';

const STONES = 10;

/** The edges in play, by the number of players from two. */
const SEAT_EDGES: readonly (readonly number[])[] = [
  [0, 3],
  [0, 2, 4],
  [0, 1, 3, 4],
  [0, 1, 2, 3, 4],
  [0, 1, 2, 3, 4, 5],
];

const held = hexSet();

export function isSettingOut(state: Position): boolean {
  return state.turn === CHANCE || state.choosers !== 0;
}

function areLotsDue(state: Position): boolean {
  return state.edges[0] === NONE;
}

function passOn(state: State): void {
  if (countBits(state.choosers) === 1) state.choosers = 0;
  if (state.gapsToCome > 0) state.turn = CHANCE;
  else state.turn = (state.first + Math.max(countBits(state.choosers) - 1, 0)) % state.players;
}

/** Rule 2. The seat that goes first has the first edge. */
export function setOut(state: State, first: Seat): void {
  const { size, edges, hexes, only, rim } = boardOf(state);
  const { spendsHexes, choosesEdges } = termsOf(state);
  const onEdge = size - (state.players >= 4 ? 1 : 0);
  const gaps = termsOf(state).gaps[state.players - 2];
  for (const [place, edge] of SEAT_EDGES[state.players - 2].entries()) {
    const seat = (first + place) % state.players;
    for (let i = 0; i < onEdge; i++) putStone(state, seat, edges[edge][i]);
    state.edges[seat] = edge;
    state.stones[seat] = onEdge;
    state.pools[seat] += STONES - onEdge;
  }
  // Whoever reached the middle first, or sat beside an empty edge, would win far more than their share.
  if (spendsHexes) remove(state.sky, only[hexes[hexes.length >> 1]]);
  if (spendsHexes && state.players >= 4) remove(state.sky, rim);
  state.first = first;
  state.gapsToCome = gaps > 0 ? gaps + state.board * 2 : 0;
  state.choosers = choosesEdges ? state.standing : 0;
  passOn(state);
}

/** The seat that holds an edge which can still be chosen, or NONE. */
export function holderOf(state: Position, edge: number): Seat {
  const seat = state.edges.indexOf(edge);
  return seat !== NONE && hasBit(state.choosers, seat) ? seat : NONE;
}

function takeEdge(state: State, edge: number): void {
  const [seat, holder] = [state.turn, holderOf(state, edge)];
  empty(held);
  add(held, state.fronts[holder]);
  empty(state.fronts[holder]);
  add(state.fronts[holder], state.fronts[seat]);
  empty(state.fronts[seat]);
  add(state.fronts[seat], held);
  state.edges[holder] = state.edges[seat];
  state.edges[seat] = edge;
  state.choosers &= ~(1 << seat);
}

export function applySettingOut(state: State, action: Action): void {
  if (Act.lots.is(action)) {
    setOut(state, Act.lots.seat(action));
    return;
  }
  if (Act.edge.is(action)) takeEdge(state, Act.edge.edge(action));
  else {
    remove(state.sky, boardOf(state).only[Act.spend.hex(action)]);
    add(state.gaps, boardOf(state).only[Act.spend.hex(action)]);
    state.gapsToCome--;
    if (!boardOf(state).hexes.some((hex) => gapRefusal(state, hex) === LEGAL)) state.gapsToCome = 0;
  }
  passOn(state);
}

/** Gaps that keep apart can wall nobody in. */
function gapRefusal(state: Position, hex: number): string {
  const { only, around, rim } = boardOf(state);
  if (!overlaps(state.sky, only[hex]) || overlaps(rim, only[hex])) return 'Chance spends an empty hex inside the rim.';
  return overlaps(state.gaps, around[hex]) ? 'The hexes that chance spends never touch one another.' : LEGAL;
}

export function listSettingOut(state: Position, actions: Int32Array, at: number): number {
  if (areLotsDue(state)) return listLots(state.players, actions, at, (seat) => Act.lots.of(seat));
  if (state.gapsToCome > 0) {
    for (const hex of boardOf(state).hexes) if (gapRefusal(state, hex) === LEGAL) actions[at++] = Act.spend.of(hex);
  } else
    for (const edge of SEAT_EDGES[state.players - 2])
      if (holderOf(state, edge) !== NONE) actions[at++] = Act.edge.of(edge);
  return at;
}

/** For any action while the game is being set out, and for one of setting out at any time. */
export function settingOutRefusal(state: Position, action: Action): string {
  if (areLotsDue(state) || Act.lots.is(action))
    return lotsRefusal(areLotsDue(state), Act.lots.is(action) ? Act.lots.seat(action) : NONE, state.players);
  if (!isSettingOut(state)) return 'Hexes are spent by chance, and edges chosen, only at the start of revision 2.';
  if (state.gapsToCome > 0)
    return Act.spend.is(action) ? gapRefusal(state, Act.spend.hex(action)) : 'Chance spends a hex next.';
  if (!Act.edge.is(action)) return 'Each player chooses an edge first, from the last to move.';
  return holderOf(state, Act.edge.edge(action)) === NONE ? 'That edge is not free to choose.' : LEGAL;
}

/** In the order of play, from 0. */
export function placeOf(state: Position, seat: Seat): number {
  return wrap(seat - state.first, state.players);
}
