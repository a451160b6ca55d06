// What the coach can say of Horror Vacui: a name for each move, and what can be counted after one.
import { type Measure, ONCE, type Teaching, TOLL } from '../../../kit/teaching.ts';
import { add, words } from '../../../machine/line.ts';
import { countBits, NONE } from '../../../machine/numbers.ts';
import type { Seat } from '../../../rules/rules.ts';
import { Act, CELL, cellOf, countCards, countNormal, merit, type Position, rivalOf, type State } from '../rules.ts';
import { HABITS } from './habits.ts';
import { SEAT_NAMES } from './picture.ts';
import { countSheltered, mostAtRisk, normalsOf } from './shelter.ts';

function leadOf(state: Position, seat: Seat): number {
  return merit(state, seat) - merit(state, rivalOf(seat));
}

const MEASURES: readonly Measure<State>[] = [
  {
    says: 'it spoils # of your own Normal cards',
    weight: TOLL,
    subjects: ONCE,
    of: (state, seat, _, root) => countBits(normalsOf(root, seat) & ~state.normal),
  },
  {
    says: 'you have # Normal card(s), not $',
    weight: 10,
    isHeadline: true,
    subjects: ONCE,
    of: (state, seat) => countNormal(state, seat),
  },
  {
    says: '@ has # Normal card(s), not $',
    weight: -10,
    subjects: SEAT_NAMES,
    of: (state, seat, rival) => (rival === seat ? NONE : countNormal(state, rival)),
  },
  {
    says: 'you have # sheltered Normal card(s), not $',
    weight: 4,
    subjects: ONCE,
    of: (state, seat) => countSheltered(state, seat),
  },
  {
    says: '@ has # sheltered Normal card(s), not $',
    weight: -3,
    subjects: SEAT_NAMES,
    of: (state, seat, rival) => (rival === seat ? NONE : countSheltered(state, rival)),
  },
  {
    says: 'one card can spoil # of yours, not $',
    weight: -5,
    subjects: ONCE,
    of: (state, seat) => mostAtRisk(state, seat),
  },
  {
    says: "one card can spoil # of @'s, not $",
    weight: 2,
    subjects: SEAT_NAMES,
    of: (state, seat, rival) => (rival === seat ? NONE : mostAtRisk(state, rival)),
  },
  {
    says: 'you lead with # gap(s) left, not $',
    weight: -3,
    subjects: ONCE,
    of: (state, seat) => (leadOf(state, seat) > 0 ? countBits(state.empty) : NONE),
  },
  {
    says: 'you trail with # gap(s) to come back in, not $',
    weight: 3,
    subjects: ONCE,
    of: (state, seat) => (leadOf(state, seat) < 0 ? countBits(state.empty) : NONE),
  },
  { says: 'you have # card(s) in all, not $', weight: 2, subjects: ONCE, of: (state, seat) => countCards(state, seat) },
  {
    says: '@ has # card(s) in all, not $',
    weight: -2,
    subjects: SEAT_NAMES,
    of: (state, seat, rival) => (rival === seat ? NONE : countCards(state, rival)),
  },
];

export const TEACHING: Teaching<State> = {
  sayMove(text, _state, action) {
    add(text, words`${Act.place.is(action) ? '' : 'a sacrifice on '}${CELL.words[cellOf(action)]}`);
  },
  measures: MEASURES,
  habits: HABITS,
};
