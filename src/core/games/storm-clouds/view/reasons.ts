// What the coach can say of Storm Clouds: a name for each move, and what can be counted after one.
import { type Measure, ONCE, type Teaching, TOLL } from '../../../kit/teaching.ts';
import { add, words } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import type { Seat } from '../../../rules/rules.ts';
import { HEX_NAMES } from '../rules/board.ts';
import { sizeOf } from '../rules/hex-sets.ts';
import { clearSky, type Position, skyBeside, type State, surveySky, termsOf } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { HABITS } from './habits.ts';
import { SEAT_NAMES } from './places.ts';
import { roomOf } from './room.ts';
import { EDGE_NAMES } from './setting-out.ts';
import { threatTo } from './threats.ts';

/** On the board and in the pool. */
function cloudsOf(state: Position, seat: Seat): number {
  return state.stones[seat] + state.pools[seat];
}

function isRival(root: Position, seat: Seat, other: Seat): boolean {
  return other !== seat && hasBit(root.standing, other);
}

function airOf(state: Position, seat: Seat): number {
  surveySky(state);
  return sizeOf(skyBeside[seat]);
}

const MEASURES: readonly Measure<State>[] = [
  {
    says: 'it loses # of your clouds',
    weight: TOLL,
    subjects: ONCE,
    of: (state, seat, _, root) => cloudsOf(root, seat) - cloudsOf(state, seat),
  },
  { says: 'you keep # cloud(s) in all, not $', weight: 10, subjects: ONCE, of: (state, seat) => cloudsOf(state, seat) },
  {
    says: '@ keeps # cloud(s) up, not $',
    weight: -10,
    subjects: SEAT_NAMES,
    of: (state, seat, rival, root) => (isRival(root, seat, rival) ? state.stones[rival] : NONE),
  },
  {
    says: 'the next move can take # of yours, not $',
    weight: -8,
    subjects: ONCE,
    of: (state, seat) => threatTo(state, seat),
  },
  {
    says: 'you reach # hex(es) first, not $',
    weight: 6,
    isHeadline: true,
    subjects: ONCE,
    of: (state, seat) => roomOf(state, seat),
  },
  {
    says: '@ reaches # hex(es) first, not $',
    weight: -5,
    subjects: SEAT_NAMES,
    of: (state, seat, rival, root) => (isRival(root, seat, rival) ? roomOf(state, rival) : NONE),
  },
  { says: 'you touch # open hex(es), not $', weight: 2, subjects: ONCE, of: (state, seat) => airOf(state, seat) },
  {
    says: '@ touches # open hex(es), not $',
    weight: -2,
    subjects: SEAT_NAMES,
    of: (state, seat, rival, root) => (isRival(root, seat, rival) ? airOf(state, rival) : NONE),
  },
  {
    says: 'you alone touch # hex(es), not $',
    weight: 1,
    subjects: ONCE,
    of: (state, seat) => clearSky(state, seat),
  },
  {
    says: 'you have # cloud(s) up, not $',
    weight: 4,
    subjects: ONCE,
    of: (state, seat) => (termsOf(state).spendsHexes ? NONE : state.stones[seat]),
  },
  {
    says: 'your pool keeps # cloud(s), not $',
    weight: 1,
    subjects: ONCE,
    of: (state, seat) => (termsOf(state).spendsHexes ? state.pools[seat] : NONE),
  },
];

export const TEACHING: Teaching<State> = {
  sayMove(text, _state, action) {
    if (Act.edge.is(action)) add(text, words`the ${EDGE_NAMES[Act.edge.edge(action)]} edge`);
    else if (Act.place.is(action)) add(text, words`a cloud on ${HEX_NAMES[Act.place.hex(action)]}`);
    else add(text, words`${HEX_NAMES[Act.move.from(action)]} to ${HEX_NAMES[Act.move.to(action)]}`);
  },
  measures: MEASURES,
  habits: HABITS,
};
