// Who is to act in Sword and Planet, and what is legal.
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { CHANCE, LEGAL, NOBODY, type Seat } from '../../../rules/rules.ts';
import { actionRefusal, attackRefusal, marchRefusal } from './actions.ts';
import { battleDice } from './battle.ts';
import { Aim, CARDS, FACES, FIRST_ACTION } from './cards.ts';
import { CAST, CHARACTERS, Role } from './cast.ts';
import { HAND_SIZE, inHand, resourcesInDeck, roomInHand } from './decks.ts';
import { findReach, isInReach, mostToLead } from './movement.ts';
import { ownCityRefusal, resourceRefusal } from './resources.ts';
import { FREE, Phase, STANCES, type Position } from './state.ts';
import { Act, FIRST_CHARACTER, LARGEST_RECRUITMENT } from './verbs.ts';
import { CITIES, Kind, MAP, NEIGHBOURS, ROUTES, SPACES } from './world.ts';

export function toAct(state: Position): Seat {
  switch (state.phase) {
    case Phase.Over:
      return NOBODY;
    case Phase.Contest:
    case Phase.Counter:
      return state.holders[state.targets[state.leader]];
    case Phase.Take:
    case Phase.Resources:
    case Phase.Actions:
    case Phase.March:
    case Phase.Declare:
      return state.turn;
    default:
      return CHANCE;
  }
}

export function diceToRoll(state: Position): number {
  return state.phase === Phase.Initiative ? 3 : state.phase === Phase.Check ? 2 : 1;
}

function chanceRefusal(state: Position, action: Action): string {
  switch (state.phase) {
    case Phase.Capitals: {
      const city = Act.capital.city(action);
      const free = Act.capital.is(action) && MAP[city].kind === Kind.Capital && state.holders[city] === FREE;
      return free ? LEGAL : 'The next player is dealt a free capital.';
    }
    case Phase.Generals: {
      const who = Act.general.who(action);
      const free = Act.general.is(action) && CAST[who].role === Role.General && state.masters[who] === NONE;
      return free && CAST[who].tactics === 1 ? LEGAL : 'The player is dealt a free general of tactics 1.';
    }
    case Phase.Deal:
      if (!Act.draw.is(action) || Act.draw.card(action) < FIRST_ACTION !== state.owed > 0)
        return 'The hand is dealt next: resource cards, then action cards.';
      return state.deck[Act.draw.card(action)] > 0 ? LEGAL : 'That card is not in the deck.';
    case Phase.Route:
      return Act.invade.is(action) ? LEGAL : 'The barbarians choose their route next.';
    case Phase.Combat:
      return Act.hits.is(action) && Act.hits.count(action) <= battleDice(state)
        ? LEGAL
        : 'A battle is rolled next, and each die hits once at most.';
    default:
      return Act.roll.is(action) &&
        Act.roll.total(action) >= diceToRoll(state) &&
        Act.roll.total(action) <= diceToRoll(state) * 6
        ? LEGAL
        : 'Dice are rolled next, for a total that they can make.';
  }
}

export function refusal(state: Position, action: Action): string {
  switch (state.phase) {
    case Phase.Take:
      if (!Act.take.is(action)) return 'A turn starts with each player saying how many resource cards to take.';
      return Act.take.count(action) <= Math.min(roomInHand(state), resourcesInDeck(state))
        ? LEGAL
        : 'There is no room in the hand for that many, or the deck has too few.';
    case Phase.Resources:
      return resourceRefusal(state, action);
    case Phase.Actions:
      return actionRefusal(state, action);
    case Phase.March:
    case Phase.Declare:
      if (Act.march.is(action)) return marchRefusal(state, Act.march.to(action), Act.march.troops(action));
      if (Act.attack.is(action)) return attackRefusal(state, Act.attack.target(action), Act.attack.stance(action));
      return Act.halt.is(action) ? LEGAL : 'The activated leader marches, attacks or halts.';
    case Phase.Contest:
      return Act.contest.is(action) || Act.accept.is(action)
        ? LEGAL
        : 'The defender contests the stance, or accepts it.';
    case Phase.Counter:
      return Act.stance.is(action) ? LEGAL : 'The defender won the check, and names the stance.';
    default:
      return chanceRefusal(state, action);
  }
}

/** The list being written, and its end. */
let listed: Int32Array = new Int32Array(0);
let end = 0;

function offer(state: Position, action: Action): void {
  if (refusal(state, action) === LEGAL) listed[end++] = action;
}

function offerEach(state: Position, make: (value: number) => Action, count: number): void {
  for (let value = 0; value < count; value++) offer(state, make(value));
}

function offerResources(state: Position): void {
  for (const city of CITIES) {
    if (MAP[city].kind === Kind.Capital) offer(state, Act.return.of(city));
    if (ownCityRefusal(state, city) !== LEGAL) continue;
    offer(state, Act.wall.of(city));
    for (let count = 1; count <= LARGEST_RECRUITMENT; count++) offer(state, Act.recruit.of(city, count));
    for (let card = 0; card < FIRST_ACTION; card++) {
      if (inHand(state, state.turn, card) === 0) continue;
      offer(state, Act.tap.of(card, city));
      offer(state, Act.raise.of(card, city));
    }
  }
  for (let card = 0; card < FIRST_ACTION; card++) offer(state, Act.play.of(card, NONE));
  offerEach(state, Act.hire.of, CHARACTERS);
  offer(state, Act.pass.of(NONE));
}

function offerActionCard(state: Position, card: number): void {
  const aimsAtSpace = FACES[card].aim !== Aim.Nothing && FACES[card].aim !== Aim.Leader;
  offer(state, Act.pass.of(card));
  offer(state, Act.play.of(card, NONE));
  for (let space = 0; space < SPACES && aimsAtSpace; space++)
    if (state.holders[space] !== NONE) offer(state, Act.play.of(card, space));
  for (const [who, { role }] of CAST.entries()) {
    if (role === Role.Villain) offer(state, Act.seize.of(card, who));
    if (state.masters[who] !== state.turn) continue;
    offer(state, Act.activate.of(card, who));
    offer(state, Act.play.of(card, FIRST_CHARACTER + who));
  }
}

function offerOrders(state: Position): void {
  const from = state.posts[state.leader];
  offer(state, Act.halt.of());
  for (const target of NEIGHBOURS[from]) for (const stance of STANCES) offer(state, Act.attack.of(target, stance));
  findReach(state, state.leader, state.boon);
  for (let to = 0; to < SPACES && state.phase === Phase.March; to++) {
    if (to === from || !isInReach(to)) continue;
    for (let count = mostToLead(state, state.leader, state.boon, to); count >= 0; count--)
      listed[end++] = Act.march.of(to, count);
  }
}

export function list(state: Position, actions: Int32Array, at: number): number {
  const phase = state.phase;
  listed = actions;
  end = at;
  if (phase === Phase.Resources) offerResources(state);
  else if (phase === Phase.March || phase === Phase.Declare) offerOrders(state);
  else if (phase === Phase.Actions) {
    offer(state, Act.pass.of(NONE));
    for (let card = FIRST_ACTION; card < CARDS; card++)
      if (inHand(state, state.turn, card) > 0) offerActionCard(state, card);
  } else if (phase === Phase.Contest) {
    offer(state, Act.accept.of());
    offer(state, Act.contest.of());
  } else if (phase === Phase.Capitals) offerEach(state, Act.capital.of, SPACES);
  else if (phase === Phase.Generals) offerEach(state, Act.general.of, CHARACTERS);
  else if (phase === Phase.Take) offerEach(state, Act.take.of, HAND_SIZE + 1);
  else if (phase === Phase.Deal) offerEach(state, Act.draw.of, CARDS);
  else if (phase === Phase.Route) offerEach(state, Act.invade.of, ROUTES.length);
  else if (phase === Phase.Counter) offerEach(state, Act.stance.of, STANCES.length);
  else if (phase === Phase.Combat) offerEach(state, Act.hits.of, battleDice(state) + 1);
  else if (phase !== Phase.Over) offerEach(state, Act.roll.of, diceToRoll(state) * 6 + 1);
  return end;
}
