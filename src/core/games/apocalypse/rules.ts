// The order of play in Apocalypse. docs/games/apocalypse.md has the rules in full.
import { pack, unpack } from '../../machine/intrinsics.ts';
import { countBits, hasBit, NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import {
  actionOf,
  firstOf,
  form,
  numbersTo,
  secondOf,
  slug,
  thirdOf,
  verbOf,
  vocabulary,
} from '../../search/notation.ts';
import { bestSeats, CHANCE, LEGAL, MAX_ACTIONS, NOBODY, playersOption, type Rules } from '../../search/rules.ts';
import { WAYS } from '../dice.ts';
import {
  battleDice,
  closingRoll,
  closingRefusal,
  destroy,
  duelRefusal,
  preyOfTroops,
  settleDuel,
  settleExchange,
} from './combat.ts';
import { dismissSummoned, harvest, purchase, purchaseRefusal, spawn, takeFromTheRicher } from './economy.ts';
import { DECK, Event } from './events.ts';
import {
  borderRefusal,
  formRanks,
  ALL,
  march,
  marchRefusal,
  readyIn,
  travel,
  travelRefusal,
  troopsMeant,
} from './movement.ts';
import {
  countOwned,
  decider,
  enemyIn,
  inForce,
  isEnemy,
  MOST_PLAYERS,
  newState,
  Phase,
  seatAfter,
  state,
} from './state.ts';
import { troopsOf, Verb } from './state.ts';
import { NEIGHBOURS, ZONE_NAMES, ZONES } from './world.ts';

export const WINNING_POINTS = 10;
export const ROUND_LIMIT = 60;
const EVENT_ROUNDS = 3;
const FIRST_HARVESTERS = 3;
const FIRST_SOULS = 8;
/** Two players start richer, so that one early raid does not end the game; and the second is paid for the wait. */
const SOULS_FOR_TWO = Int16Array.of(14, 17);

const BLANK = new Int32Array(1024);
pack(newState(), BLANK, 0);
const offered = new Int32Array(MAX_ACTIONS);

export function moveAction(from: number, to: number, count: number): number {
  return actionOf(Verb.Move, from, to, count - 1);
}

export function countOf(move: number): number {
  return thirdOf(move) + 1;
}

/** End is always on offer. */
function hasChoice(): boolean {
  return list(offered, 0) > 1;
}

function isWon(): boolean {
  for (let seat = 0; seat < state.players && !state.conquest; seat++)
    if (state.points[seat] >= WINNING_POINTS) return true;
  return countBits(state.standing) === 1;
}

function endTurn(): void {
  dismissSummoned();
  state.travelled = false;
  state.duelled = false;
  state.attempted = false;
  state.beaten = NONE;
  if (state.event !== NONE && --state.eventTurns === 0) state.event = NONE;
  state.turn = seatAfter(state.turn, inForce(Event.Reversed) ? -1 : 1);
  if (++state.turnsThisRound >= countBits(state.standing)) {
    state.turnsThisRound = 0;
    state.round++;
  }
  state.phase = state.round === ROUND_LIMIT ? Phase.Over : Phase.Resource;
}

function afterDestruction(): void {
  state.phase = isWon() ? Phase.Over : Phase.Event;
}

/** Battles come first, then the buildings that troops are alone with, then the avatar. */
function continueCombat(): void {
  for (let zone = 0; zone < ZONES; zone++) {
    if (troopsOf(state.turn, zone) === 0 || enemyIn(zone, state.turn) === NONE) continue;
    state.phase = Phase.Battle;
    state.zone = zone;
    state.foe = enemyIn(zone, state.turn);
    return;
  }
  for (let zone = 0; zone < ZONES; zone++) {
    if (troopsOf(state.turn, zone) === 0 || !isEnemy(preyOfTroops()[zone])) continue;
    destroy(zone, true);
    afterDestruction();
    return;
  }
  state.phase = Phase.Strike;
  if (!hasBit(state.standing, state.turn) || !hasChoice()) endTurn();
}

function endPhase(): void {
  if (state.phase === Phase.Build) {
    state.phase = Phase.Move;
    formRanks();
  } else if (state.phase === Phase.Move) continueCombat();
  else endTurn();
}

function passIdlePhases(): void {
  while ((state.phase === Phase.Build || state.phase === Phase.Move) && !hasChoice()) endPhase();
}

function needsTwoRolls(): boolean {
  return state.phase === Phase.Resource ? inForce(Event.TwoDice) : state.phase !== Phase.Closing;
}

function roll(total: number): void {
  const first = state.firstRoll;
  state.firstRoll = first === 0 && needsTwoRolls() ? total : 0;
  if (state.firstRoll !== 0) return;
  if (state.phase === Phase.Resource) {
    harvest(first);
    harvest(total);
    if (inForce(Event.PoorestTakes)) takeFromTheRicher();
    spawn();
    state.phase = Phase.Build;
  } else if (state.phase === Phase.Battle) {
    settleExchange(first, total);
    continueCombat();
  } else if (state.phase === Phase.Duel) {
    if (!settleDuel(first, total)) return;
    if (isWon()) state.phase = Phase.Over;
    else continueCombat();
  } else if (total >= closingRoll()) {
    destroy(state.avatars[state.turn], false);
    afterDestruction();
  } else continueCombat();
}

function turnUp(card: number): void {
  state.event = card;
  state.eventTurns = EVENT_ROUNDS * countBits(state.standing) + 1;
  state.discards[card] = 1;
  let left = 0;
  for (let i = 0; i < DECK.length; i++) if (state.discards[i] === 0) left++;
  if (left === 0) state.discards.fill(0);
  continueCombat();
}

function setUp(zone: number): void {
  const seat = state.turn;
  if (state.phase === Phase.FirstPortal) {
    state.portals[zone] = seat;
    state.phase = Phase.Home;
    return;
  }
  state.turn = seatAfter(seat, 1);
  if (state.phase === Phase.FirstHarvesters) {
    state.harvesters[zone] = seat;
    if (countOwned(state.harvesters, state.turn) === FIRST_HARVESTERS) state.phase = Phase.FirstPortal;
    return;
  }
  state.homes[seat] = zone;
  state.avatars[seat] = zone;
  state.phase = state.turn === 0 ? Phase.Resource : Phase.FirstPortal;
}

function apply(action: number): void {
  const verb = verbOf(action);
  const first = firstOf(action);
  if (state.phase < Phase.Resource) setUp(first);
  else if (verb === Verb.Roll) roll(first);
  else if (verb === Verb.Event) turnUp(first);
  else if (verb === Verb.End) endPhase();
  else if (verb === Verb.Move) march(first, secondOf(action), troopsMeant(first, countOf(action)));
  else if (verb === Verb.Travel) travel(first);
  else if (verb === Verb.Close) {
    state.souls[state.turn]--;
    state.attempted = true;
    state.phase = Phase.Closing;
  } else if (verb === Verb.Duel) {
    state.foe = first;
    state.duelled = true;
    state.phase = Phase.Duel;
  } else purchase(verb, first);
  passIdlePhases();
}

function start(choices: Int32Array): void {
  unpack(state, BLANK, 0);
  state.players = 2 + choices[0];
  state.conquest = choices[1] === 1;
  state.standing = (1 << state.players) - 1;
  state.souls.fill(FIRST_SOULS, 0, state.players);
  if (state.players === 2) state.souls.set(SOULS_FOR_TWO);
}

function seats(): number {
  return state.players;
}

function toAct(): number {
  if (state.phase === Phase.Over) return NOBODY;
  const chosen = state.phase === Phase.Strike || (state.phase <= Phase.Move && state.phase !== Phase.Resource);
  return chosen ? decider() : CHANCE;
}

function turn(): number {
  return state.turn;
}

/** For the next roll. The side in turn rolls first. */
export function diceToRoll(): number {
  if (state.phase !== Phase.Battle) return state.phase === Phase.Closing ? 2 : 1;
  return state.firstRoll === 0 ? battleDice(state.turn, state.foe) : battleDice(state.foe, state.turn);
}

function setUpRefusal(verb: Verb, zone: number): string {
  if (state.phase === Phase.FirstHarvesters) {
    if (verb !== Verb.Harvester) return 'Everyone places three harvesters first.';
    return state.harvesters[zone] === NONE ? LEGAL : 'A zone holds one harvester at most.';
  }
  if (verb !== (state.phase === Phase.Home ? Verb.Home : Verb.Portal))
    return 'Each player now places a portal, and then picks a home.';
  return state.harvesters[zone] === state.turn ? LEGAL : 'Choose a zone with a harvester of your own.';
}

function refusal(action: number): string {
  const verb = verbOf(action);
  const first = firstOf(action);
  if (state.phase < Phase.Resource) return setUpRefusal(verb, first);
  if (state.phase === Phase.Event) {
    if (verb !== Verb.Event) return 'A destroyed building turns up an event first.';
    return state.discards[first] === 0 ? LEGAL : 'That card has been drawn since the deck was shuffled.';
  }
  if (toAct() === CHANCE) {
    if (verb !== Verb.Roll) return 'Dice are rolled next.';
    return first >= diceToRoll() && first <= diceToRoll() * 6 ? LEGAL : 'The dice in this roll cannot make that total.';
  }
  if (verb === Verb.End) return LEGAL;
  if (state.phase === Phase.Build)
    return verb <= Verb.Summon && verb !== Verb.Home
      ? purchaseRefusal(verb, first)
      : 'This is the Build phase: build, summon or end it.';
  if (state.phase === Phase.Move) {
    if (verb === Verb.Move) return marchRefusal(first, secondOf(action), countOf(action));
    return verb === Verb.Travel ? travelRefusal(first) : 'This is the Move phase: move, travel or end it.';
  }
  if (verb === Verb.Close) return closingRefusal();
  return verb === Verb.Duel ? duelRefusal(first) : 'This is the Combat phase: close a portal, duel or end it.';
}

/** The legal ones among a verb's first `count` arguments. */
function listVerb(actions: Int32Array, at: number, verb: Verb, count: number): number {
  for (let i = 0; i < count; i++)
    if (refusal(actionOf(verb, i, 0, 0)) === LEGAL) actions[at++] = actionOf(verb, i, 0, 0);
  return at;
}

function listMarches(actions: Int32Array, at: number): number {
  for (let from = 0; from < ZONES; from++) {
    const ready = Math.min(readyIn(from), ALL);
    for (let i = 0; i < NEIGHBOURS[from].length && ready > 0; i++) {
      if (borderRefusal(from, NEIGHBOURS[from][i]) !== LEGAL) continue;
      for (let count = 1; count <= ready; count++) actions[at++] = moveAction(from, NEIGHBOURS[from][i], count);
    }
  }
  return at;
}

function list(actions: Int32Array, at: number): number {
  if (state.phase === Phase.Over) return at;
  if (state.phase < Phase.Resource) return listVerb(actions, at, Verb.Harvester + state.phase, ZONES);
  if (state.phase === Phase.Event) return listVerb(actions, at, Verb.Event, DECK.length);
  if (toAct() === CHANCE) return listVerb(actions, at, Verb.Roll, diceToRoll() * 6 + 1);
  actions[at++] = Verb.End;
  if (state.phase === Phase.Move) return listVerb(actions, listMarches(actions, at), Verb.Travel, ZONES);
  if (state.phase === Phase.Strike)
    return listVerb(actions, listVerb(actions, at, Verb.Close, 1), Verb.Duel, state.players);
  const buildings = listVerb(actions, listVerb(actions, at, Verb.Harvester, ZONES), Verb.Portal, ZONES);
  return listVerb(actions, buildings, Verb.Summon, ZONES);
}

function weight(action: number): number {
  return verbOf(action) === Verb.Roll ? WAYS[diceToRoll()][firstOf(action)] : 1;
}

function score(seat: number): number {
  return state.points[seat];
}

export function buildingsOf(seat: number): number {
  return countOwned(state.harvesters, seat) + countOwned(state.portals, seat);
}

function merit(seat: number): number {
  return hasBit(state.standing, seat) ? state.points[seat] * ZONES + buildingsOf(seat) : NONE;
}

function winners(): number {
  return bestSeats(state.players, merit);
}

function save(words: Int32Array, at: number): number {
  return pack(state, words, at);
}

function load(words: Int32Array, at: number): number {
  return unpack(state, words, at);
}

function reveals(action: number): boolean {
  return verbOf(action) >= Verb.Roll;
}

const ZONE = vocabulary('a zone, such as northern-europe', ZONE_NAMES.map(slug));
const TROOPS = vocabulary('a number of troops from 1 to 30, or all', [...range(ALL - 1).map((n) => `${n + 1}`), 'all']);

export const RULES: Rules = {
  id: 'apocalypse',
  options: [
    playersOption([2, 3, 4, 5]),
    {
      key: 'goal',
      label: 'Goal',
      choices: [
        { value: 'points', label: '10 points', help: '1 point for a building destroyed, and 2 for a player.' },
        { value: 'conquest', label: 'Conquest', help: 'Be the last one in. This can be a long game.' },
      ],
    },
  ],
  forms: [
    form('harvester', ZONE),
    form('portal', ZONE),
    form('home', ZONE),
    form('summon', ZONE),
    form('move', ZONE, ZONE, TROOPS),
    form('travel', ZONE),
    form('close'),
    form('duel', numbersTo('a seat from 0 to 4', MOST_PLAYERS - 1)),
    form('end'),
    form('roll', numbersTo('the total of the dice', 30)),
    form(
      'event',
      vocabulary(
        'a number from 1 to 20, with a continent after 5, 6, 7 and 13',
        DECK.map(({ words }) => words),
      ),
    ),
  ],
  start,
  seats,
  toAct,
  turn,
  list,
  weight,
  refusal,
  apply,
  score,
  winners,
  save,
  load,
  reveals,
  disguise: null,
};
