// The order of play in Apocalypse. docs/games/apocalypse.md has the rules in full.
import { pack, unpack } from '../../machine/intrinsics.ts';
import { countBits, hasBit, NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { firstOf, form, numbersTo, secondOf, slug, verbOf, vocabulary } from '../../search/notation.ts';
import { bestSeats, playersOption, type Rules } from '../../search/rules.ts';
import { WAYS } from '../dice.ts';
import { countOf, diceToRoll, hasChoice, list, refusal, toAct } from './choices.ts';
import { closingRoll, destroy, preyOfTroops, settleDuel, settleExchange } from './combat.ts';
import { dismissSummoned, harvest, purchase, spawn, takeFromTheRicher } from './economy.ts';
import { DECK, Event } from './events.ts';
import { ALL, formRanks, march, travel, troopsMeant } from './movement.ts';
import {
  countOwned,
  enemyIn,
  inForce,
  isEnemy,
  MOST_PLAYERS,
  newState,
  Phase,
  seatAfter,
  state,
  troopsOf,
  Verb,
} from './state.ts';
import { ZONE_NAMES, ZONES } from './world.ts';

export const WINNING_POINTS = 10;
export const ROUND_LIMIT = 60;
const EVENT_ROUNDS = 3;
const FIRST_HARVESTERS = 3;
const FIRST_SOULS = 8;
/** Two players start richer, so that one early raid does not end the game; and the second is paid for the wait. */
const SOULS_FOR_TWO = Int16Array.of(14, 17);

const BLANK = new Int32Array(1024);
pack(newState(), BLANK, 0);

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

function turn(): number {
  return state.turn;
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
  revision: 1,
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
