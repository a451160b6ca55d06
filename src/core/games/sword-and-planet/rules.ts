// What is legal in Sword and Planet, and how it is written. docs/games/sword-and-planet.md has the rules in full.
import { pack, unpack } from '../../machine/intrinsics.ts';
import { NONE } from '../../machine/numbers.ts';
import { actionOf, firstOf, form, numbersTo, secondOf, slug, verbOf, vocabulary } from '../../search/notation.ts';
import { bestSeats, CHANCE, LEGAL, MAX_STATE_WORDS, NOBODY, playersOption, type Rules } from '../../search/rules.ts';
import { COIN_WAYS, WAYS } from '../dice.ts';
import { actionRefusal, attackRefusal, FIRST_CHARACTER, FIRST_SPACE, marchRefusal } from './actions.ts';
import { battleDice, MANNERS, MOST_DICE } from './battle.ts';
import { Aim, CARDS, FACES, FIRST_ACTION } from './cards.ts';
import { CAST, CHARACTERS, Role } from './cast.ts';
import { disguise, HAND_SIZE, inHand, resourcesInDeck, roomInHand } from './decks.ts';
import { findReach, isInReach, mostToLead } from './movement.ts';
import { LARGEST_RECRUITMENT, ownCityRefusal, resourceRefusal } from './resources.ts';
import { Ending, FREE, gloryOf, LARGEST_ARMY, newState, Phase, Stance, state, Verb } from './state.ts';
import { apply, MECHANICAL_MEN } from './turn.ts';
import { CITIES, GUARDIAN, Kind, MAP, NEIGHBOURS, ROUTE_NAMES, ROUTES, SPACES } from './world.ts';

const CITY_GARRISON = 4;
const CAPITAL_GARRISON = 6;
const FIRST_BARBARIANS = 3;

const BLANK = new Int32Array(MAX_STATE_WORDS);
pack(newState(), BLANK, 0);

function start(choices: Int32Array): void {
  unpack(state, BLANK, 0);
  state.players = 2 + choices[0];
  state.byActions = choices[1] === 1;
  state.gathered = FIRST_BARBARIANS;
  for (let card = 0; card < CARDS; card++) state.deck[card] = FACES[card].perPlayer * state.players + FACES[card].extra;
  for (const city of CITIES) {
    state.holders[city] = FREE;
    state.troops[city] = MAP[city].kind === Kind.Capital ? CAPITAL_GARRISON : CITY_GARRISON;
  }
  state.holders[GUARDIAN] = FREE;
  state.troops[GUARDIAN] = MECHANICAL_MEN;
}

function seats(): number {
  return state.players;
}

function toAct(): number {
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

function turn(): number {
  return state.turn;
}

export function diceToRoll(): number {
  return state.phase === Phase.Initiative ? 3 : state.phase === Phase.Check ? 2 : 1;
}

function chanceRefusal(verb: Verb, value: number): string {
  switch (state.phase) {
    case Phase.Capitals: {
      const free = verb === Verb.Capital && MAP[value].kind === Kind.Capital && state.holders[value] === FREE;
      return free ? LEGAL : 'The next player is dealt a free capital.';
    }
    case Phase.Generals: {
      const free = verb === Verb.General && CAST[value].role === Role.General && state.masters[value] === NONE;
      return free && CAST[value].tactics === 1 ? LEGAL : 'The player is dealt a free general of tactics 1.';
    }
    case Phase.Deal:
      if (verb !== Verb.Draw || value < FIRST_ACTION !== state.owed > 0)
        return 'The hand is dealt next: resource cards, then action cards.';
      return state.deck[value] > 0 ? LEGAL : 'That card is not in the deck.';
    case Phase.Route:
      return verb === Verb.Invade ? LEGAL : 'The barbarians choose their route next.';
    case Phase.Combat:
      return verb === Verb.Hits && value <= battleDice()
        ? LEGAL
        : 'A battle is rolled next, and each die hits once at most.';
    default:
      return verb === Verb.Roll && value >= diceToRoll() && value <= diceToRoll() * 6
        ? LEGAL
        : 'Dice are rolled next, for a total that they can make.';
  }
}

function refusal(action: number): string {
  const verb = verbOf(action);
  switch (state.phase) {
    case Phase.Take:
      if (verb !== Verb.Take) return 'A turn starts with each player saying how many resource cards to take.';
      return firstOf(action) <= Math.min(roomInHand(), resourcesInDeck())
        ? LEGAL
        : 'There is no room in the hand for that many, or the deck has too few.';
    case Phase.Resources:
      return resourceRefusal(action);
    case Phase.Actions:
      return actionRefusal(action);
    case Phase.March:
    case Phase.Declare:
      if (verb === Verb.March) return marchRefusal(firstOf(action), secondOf(action));
      if (verb === Verb.Attack) return attackRefusal(firstOf(action), secondOf(action));
      return verb === Verb.Halt ? LEGAL : 'The activated leader marches, attacks or halts.';
    case Phase.Contest:
      return verb === Verb.Contest || verb === Verb.Accept ? LEGAL : 'The defender contests the stance, or accepts it.';
    case Phase.Counter:
      return verb === Verb.Stance ? LEGAL : 'The defender won the check, and names the stance.';
    default:
      return chanceRefusal(verb, firstOf(action));
  }
}

/** The list being written, and its end. */
let listed: Int32Array = new Int32Array(0);
let end = 0;

function offer(verb: Verb, first: number, second: number): void {
  const action = actionOf(verb, first, second, 0);
  if (refusal(action) === LEGAL) listed[end++] = action;
}

function offerEach(verb: Verb, count: number): void {
  for (let first = 0; first < count; first++) offer(verb, first, 0);
}

function offerResources(): void {
  for (const city of CITIES) {
    if (MAP[city].kind === Kind.Capital) offer(Verb.Return, city, 0);
    if (ownCityRefusal(city) !== LEGAL) continue;
    offer(Verb.Wall, city, 0);
    for (let count = 1; count <= LARGEST_RECRUITMENT; count++) offer(Verb.Recruit, city, count);
    for (let card = 0; card < FIRST_ACTION; card++) {
      if (inHand(state.turn, card) === 0) continue;
      offer(Verb.Tap, card, city);
      offer(Verb.Raise, card, city);
    }
  }
  offerEach(Verb.Play, FIRST_ACTION);
  offerEach(Verb.Hire, CHARACTERS);
  offer(Verb.Pass, 0, 0);
}

function offerActionCard(card: number): void {
  const aim = FACES[card].aim;
  offer(Verb.Pass, card + 1, 0);
  offer(Verb.Play, card, 0);
  for (let space = 0; space < SPACES && aim > Aim.Leader; space++)
    if (state.holders[space] !== NONE) offer(Verb.Play, card, FIRST_SPACE + space);
  for (let who = 0; who < CHARACTERS; who++) {
    if (CAST[who].role === Role.Villain) offer(Verb.Seize, card, who);
    if (state.masters[who] !== state.turn) continue;
    offer(Verb.Activate, card, who);
    offer(Verb.Play, card, FIRST_CHARACTER + who);
  }
}

function offerOrders(): void {
  const from = state.posts[state.leader];
  offer(Verb.Halt, 0, 0);
  for (const target of NEIGHBOURS[from])
    for (let stance = 0; stance <= Stance.Siege; stance++) offer(Verb.Attack, target, stance);
  findReach(state.leader, state.boon);
  for (let to = 0; to < SPACES && state.phase === Phase.March; to++) {
    if (to === from || !isInReach(to)) continue;
    for (let count = mostToLead(state.leader, state.boon, to); count >= 0; count--)
      listed[end++] = actionOf(Verb.March, to, count, 0);
  }
}

function list(actions: Int32Array, at: number): number {
  const phase = state.phase;
  listed = actions;
  end = at;
  if (phase === Phase.Resources) offerResources();
  else if (phase === Phase.March || phase === Phase.Declare) offerOrders();
  else if (phase === Phase.Actions) {
    offer(Verb.Pass, 0, 0);
    for (let card = FIRST_ACTION; card < CARDS; card++) if (inHand(state.turn, card) > 0) offerActionCard(card);
  } else if (phase === Phase.Contest) {
    offer(Verb.Accept, 0, 0);
    offer(Verb.Contest, 0, 0);
  } else if (phase === Phase.Capitals) offerEach(Verb.Capital, SPACES);
  else if (phase === Phase.Generals) offerEach(Verb.General, CHARACTERS);
  else if (phase === Phase.Take) offerEach(Verb.Take, HAND_SIZE + 1);
  else if (phase === Phase.Deal) offerEach(Verb.Draw, CARDS);
  else if (phase === Phase.Route) offerEach(Verb.Invade, ROUTES.length);
  else if (phase === Phase.Counter) offerEach(Verb.Stance, MANNERS.length);
  else if (phase === Phase.Combat) offerEach(Verb.Hits, battleDice() + 1);
  else if (phase !== Phase.Over) offerEach(Verb.Roll, diceToRoll() * 6 + 1);
  return end;
}

/** A battle die hits on 4, 5 or 6. */
function weight(action: number): number {
  const value = firstOf(action);
  if (verbOf(action) === Verb.Hits) return COIN_WAYS[battleDice()][value];
  if (verbOf(action) === Verb.Roll) return WAYS[diceToRoll()][value];
  return verbOf(action) === Verb.Draw ? state.deck[value] : 1;
}

function winners(): number {
  return state.ending === Ending.Guardian ? 1 << state.holders[GUARDIAN] : bestSeats(state.players, gloryOf);
}

function save(words: Int32Array, at: number): number {
  return pack(state, words, at);
}

function load(words: Int32Array, at: number): number {
  return unpack(state, words, at);
}

function reveals(action: number): boolean {
  const verb = verbOf(action);
  return verb === Verb.Draw || verb === Verb.Roll || verb >= Verb.Invade;
}

const slugs = (things: readonly { name: string }[]): string[] => things.map(({ name }) => slug(name));
const SPACE = vocabulary('a space, such as korvath', slugs(MAP));
const CHARACTER = vocabulary('a character, such as old-harrek', slugs(CAST));
const CARD = vocabulary('a card, such as forced-march', slugs(FACES));
const STANCE = vocabulary('raid, skirmish, pitched or siege', slugs(MANNERS));

export const RULES: Rules = {
  id: 'sword-and-planet',
  revision: 1,
  options: [
    playersOption([2, 3, 4, 5, 6]),
    {
      key: 'initiative',
      label: 'Initiative',
      choices: [
        { value: 'resource', label: 'Resources', help: 'Whoever holds most resource cards goes first.' },
        { value: 'action', label: 'Actions', help: 'Whoever holds most action cards goes first.' },
      ],
    },
  ],
  forms: [
    form('capital', SPACE),
    form('general', CHARACTER),
    form('take', numbersTo('a number of cards from 0 to 7', HAND_SIZE)),
    form('draw', CARD),
    form('roll', numbersTo('the total of the dice', 18)),
    form('play', CARD, vocabulary('a space, a character or nothing', ['', ...SPACE.words, ...CHARACTER.words])),
    form('tap', CARD, SPACE),
    form('raise', CARD, SPACE),
    form('recruit', SPACE, numbersTo('a number of troops from 1 to 10', LARGEST_RECRUITMENT)),
    form('wall', SPACE),
    form('hire', CHARACTER),
    form('return', SPACE),
    form('pass', vocabulary('a card to keep, or nothing', ['', ...CARD.words])),
    form('activate', CARD, CHARACTER),
    form('seize', CARD, CHARACTER),
    form('march', SPACE, numbersTo('a number of troops from 0 to 30', LARGEST_ARMY)),
    form('attack', SPACE, STANCE),
    form('halt'),
    form('contest'),
    form('accept'),
    form('stance', STANCE),
    form('invade', vocabulary('western, river or eastern', ROUTE_NAMES.map(slug))),
    form('hits', numbersTo('a number of hits', MOST_DICE)),
  ],
  start,
  seats,
  toAct,
  turn,
  list,
  weight,
  refusal,
  apply,
  score: gloryOf,
  winners,
  save,
  load,
  reveals,
  disguise,
};
