// What the coach can say of Sword and Planet: a name for each move, and what can be counted after one. It reads no hand but the mover's.
import { shownOdds } from '../../../kit/effects.ts';
import { type Measure, ONCE, type Teaching } from '../../../kit/teaching.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { type Action, verbOf } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { checkOdds, declaredOdds } from '../cpu/odds.ts';
import { MANNERS } from '../rules/battle.ts';
import { FACES } from '../rules/cards.ts';
import { CAST } from '../rules/cast.ts';
import { actionCardsOf, inHand, roomInHand } from '../rules/decks.ts';
import { countTroops, renownOf } from '../rules/glory.ts';
import { RULES } from '../rules/index.ts';
import { isCity, Phase, type Position, type State } from '../rules/state.ts';
import { tacticalEdge } from '../rules/turn.ts';
import { Act, cardOf, characterOf, spaceOf } from '../rules/verbs.ts';
import { CITIES, MAP } from '../rules/world.ts';
import { isLeading } from './controls.ts';
import { HABITS } from './habits.ts';
import { faceWorth } from './prospects.ts';

const SPACE_NAMES: readonly string[] = MAP.map(({ name }) => name);
const CITY_NAMES: readonly string[] = Array.from(CITIES, (city) => MAP[city].name);

/** The best chance of the attacks that have been declared on a space, by the seat or by its rivals; or 0. */
function oddsOn(state: Position, space: number, seat: Seat, isOwn: boolean): number {
  return state.targets.reduce(
    (most, target, who) =>
      target === space && state.posts[who] !== NONE && (state.masters[who] === seat) === isOwn
        ? Math.max(most, shownOdds(declaredOdds(state, who, state.stances[who], 0)))
        : most,
    0,
  );
}

function holds(state: Position, seat: Seat, city: number): boolean {
  return state.holders[city] === seat && isCity(state, city);
}

/** Nothing more is counted once the turn has been scored, since that changes all. */
function isCounted(state: Position, root: Position): boolean {
  return state.round === root.round && state.phase !== Phase.Over;
}

const MEASURES: readonly Measure<State>[] = [
  {
    says: 'you are #% to take @, not $%',
    weight: 3,
    subjects: SPACE_NAMES,
    of: (state, seat, space, root) =>
      state.holders[space] === seat || !isCounted(state, root) ? NONE : oddsOn(state, space, seat, true),
  },
  {
    says: 'the attack on @ is #% to win, not $%',
    weight: -3,
    subjects: SPACE_NAMES,
    of: (state, seat, space, root) =>
      state.holders[space] === seat && isCounted(state, root) ? oddsOn(state, space, seat, false) : NONE,
  },
  {
    says: 'you are #% to choose the stance, not $%',
    weight: 1,
    subjects: ONCE,
    of: (state, _seat, _, root) =>
      root.phase !== Phase.Contest ? NONE : state.phase === Phase.Check ? checkOdds(0 - tacticalEdge(root)) : 0,
  },
  {
    says: 'you risk a surprise #% of the time, not $%',
    weight: -1,
    subjects: ONCE,
    of: (state, _seat, _, root) =>
      root.phase !== Phase.Contest ? NONE : state.phase === Phase.Check ? 100 - checkOdds(0 - tacticalEdge(root)) : 0,
  },
  {
    says: 'you earn # glory a turn, not $',
    weight: 60,
    subjects: ONCE,
    of: (state, seat, _, root) => (isCounted(state, root) ? renownOf(state, seat) : NONE),
  },
  {
    says: 'you have # glory, not $',
    weight: 25,
    subjects: ONCE,
    of: (state, seat, _, root) => (isCounted(state, root) ? state.glory[seat] : NONE),
  },
  {
    says: 'you have # gold, not $',
    weight: 9,
    subjects: ONCE,
    of: (state, seat, _, root) => (isCounted(state, root) ? state.gold[seat] : NONE),
  },
  { says: 'you have # troop(s), not $', weight: 22, subjects: ONCE, of: (state, seat) => countTroops(state, seat) },
  {
    says: 'you have # leader(s), not $',
    weight: 100,
    subjects: ONCE,
    of: (state, seat) =>
      state.posts.reduce((count, post, who) => count + Number(post !== NONE && state.masters[who] === seat), 0),
  },
  {
    says: 'your leaders have # tactics in all, not $',
    weight: 30,
    subjects: ONCE,
    of: (state, seat) =>
      state.posts.reduce(
        (sum, post, who) => sum + (post !== NONE && state.masters[who] === seat ? CAST[who].tactics : 0),
        0,
      ),
  },
  {
    says: '@ has # troop(s), not $',
    weight: 6,
    subjects: CITY_NAMES,
    of: (state, seat, city) => (holds(state, seat, CITIES[city]) ? state.troops[CITIES[city]] : NONE),
  },
  {
    says: '@ is # step(s) from ruin, not $',
    weight: 14,
    subjects: CITY_NAMES,
    of: (state, seat, city, root) => (holds(root, seat, CITIES[city]) ? state.tracks[CITIES[city]] : NONE),
  },
  {
    says: '@ has # wall(s), not $',
    weight: 15,
    subjects: CITY_NAMES,
    of: (state, seat, city) => (holds(state, seat, CITIES[city]) ? state.walls[CITIES[city]] : NONE),
  },
  {
    says: 'you keep # action card(s), not $',
    weight: 30,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      root.phase === Phase.Actions && isCounted(state, root) ? actionCardsOf(state, seat) : NONE,
  },
  {
    says: 'you keep # @ card(s), not $',
    weight: 8,
    subjects: FACES.map(({ name }) => name),
    of: (state, seat, card, root) => (faceWorth(card) > 1 && isCounted(state, root) ? inHand(state, seat, card) : NONE),
  },
  {
    says: 'you draw # card(s) for gold, not $',
    weight: 20,
    subjects: ONCE,
    of: (state, _seat, _, root) => (root.phase === Phase.Take ? state.owed : NONE),
  },
  {
    says: 'you draw # action card(s), not $',
    weight: 20,
    subjects: ONCE,
    of: (state, _seat, _, root) => (root.phase === Phase.Take ? roomInHand(root) - state.owed : NONE),
  },
];

/** By verb, the words before the name of a city or a character. */
const DEEDS: readonly string[] = RULES.forms.map(
  ({ verb }) =>
    ({
      capital: 'a capital at ',
      general: '',
      tap: 'drawing on ',
      raise: 'raising ',
      wall: 'a wall at ',
      hire: 'hiring ',
      return: 'returning to ',
      activate: 'sending ',
      seize: 'the villain ',
      halt: 'halting',
      contest: 'contesting',
      accept: 'accepting',
      pass: 'passing',
    })[verb] ?? '',
);

function sayMove(text: Line, _state: Position, action: Action): void {
  const [space, who] = [spaceOf(action), characterOf(action)];
  const name = who !== NONE ? CAST[who].name : space !== NONE ? MAP[space].name : '';
  if (Act.take.is(action)) add(text, words`taking ${Act.take.count(action)}`);
  else if (Act.march.is(action)) add(text, words`${Act.march.troops(action)} to ${name}`);
  else if (Act.attack.is(action)) add(text, words`${MANNERS[Act.attack.stance(action)].name} at ${name}`);
  else if (Act.stance.is(action)) add(text, words`${MANNERS[Act.stance.stance(action)].name}`);
  else if (Act.recruit.is(action)) add(text, words`${Act.recruit.troops(action)} more at ${name}`);
  else if (Act.play.is(action))
    add(text, words`${FACES[cardOf(action)].name}${name === '' ? '' : who === NONE ? ' on ' : ' for '}${name}`);
  else add(text, words`${DEEDS[verbOf(action)]}${name}`);
}

export const TEACHING: Teaching<State> = {
  sayMove,
  measures: MEASURES,
  goesOn: (state, _root) => isLeading(state),
  isIdle: (action) => Act.pass.is(action) || Act.halt.is(action),
  habits: HABITS,
};
