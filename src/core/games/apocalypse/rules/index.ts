// The order of play in Apocalypse. docs/games/apocalypse.md has the rules in full.
import { countBits, hasBit, NONE } from '../../../machine/numbers.ts';
import { type Action, formsOf } from '../../../rules/actions.ts';
import { WAYS } from '../../../rules/dice.ts';
import { bestSeats, editionOption, playersOption, type Rules, type Seat } from '../../../rules/rules.ts';
import { diceToRoll, hasChoice, list, refusal, toAct } from './choices.ts';
import { closingRoll, destroy, preyOfTroops, settleDuel, settleExchange } from './combat.ts';
import { desecrate, dismissSummoned, harvest, purchase, spawn, takeFromTheRicher, vengeanceOf } from './economy.ts';
import { Event } from './events.ts';
import { formRanks, march, travel, troopsMeant } from './movement.ts';
import {
  countOwned,
  create,
  enemyIn,
  inForce,
  isEnemy,
  isSettingUp,
  Phase,
  type Position,
  seatAfter,
  type State,
  termsOf,
  troopsOf,
} from './state.ts';
import { Act, zoneOf } from './verbs.ts';
import { ZONES } from './world.ts';

export const WINNING_POINTS = 10;
export const ROUND_LIMIT = 60;
const EVENT_ROUNDS = 3;
const FIRST_HARVESTERS = 3;
const FIRST_SOULS = 8;
/** Two players start richer, so that one early raid does not end the game; and the second is paid for the wait. */
const SOULS_FOR_TWO = Int16Array.of(14, 17);

export function isGoalReached(state: Position): boolean {
  return (
    !state.conquest && state.points.some((points, seat) => points >= WINNING_POINTS && hasBit(state.standing, seat))
  );
}

function isWon(state: Position): boolean {
  return countBits(state.standing) === 1 || (isGoalReached(state) && !termsOf(state).finishesRound);
}

function endTurn(state: State): void {
  dismissSummoned(state);
  state.travelled = false;
  state.duelled = false;
  state.attempted = false;
  state.beaten = NONE;
  if (state.event !== NONE && --state.eventTurns === 0) state.event = NONE;
  state.turn = seatAfter(state, state.turn, inForce(state, Event.Reversed) ? -1 : 1);
  if (++state.turnsThisRound >= countBits(state.standing)) {
    if (isGoalReached(state)) {
      state.phase = Phase.Over;
      return;
    }
    state.turnsThisRound = 0;
    state.round++;
  }
  state.phase = state.round === ROUND_LIMIT ? Phase.Over : Phase.Resource;
}

function afterDestruction(state: State): void {
  state.phase = isWon(state) ? Phase.Over : Phase.Event;
}

/** Battles come first, then the buildings that troops are alone with, then the avatar. */
function continueCombat(state: State): void {
  for (let zone = 0; zone < ZONES; zone++) {
    if (troopsOf(state, state.turn, zone) === 0 || enemyIn(state, zone, state.turn) === NONE) continue;
    state.phase = Phase.Battle;
    state.zone = zone;
    state.foe = enemyIn(state, zone, state.turn);
    return;
  }
  for (let zone = 0; zone < ZONES; zone++) {
    if (troopsOf(state, state.turn, zone) === 0 || !isEnemy(state, preyOfTroops(state)[zone])) continue;
    destroy(state, zone, true);
    afterDestruction(state);
    return;
  }
  state.phase = Phase.Strike;
  if (!hasBit(state.standing, state.turn) || !hasChoice(state)) endTurn(state);
}

function endPhase(state: State): void {
  if (state.phase === Phase.Build) {
    state.phase = Phase.Move;
    formRanks(state);
  } else if (state.phase === Phase.Move) continueCombat(state);
  else endTurn(state);
}

function passIdlePhases(state: State): void {
  while ((state.phase === Phase.Build || state.phase === Phase.Move) && !hasChoice(state)) endPhase(state);
}

function needsTwoRolls(state: Position): boolean {
  return state.phase === Phase.Resource ? inForce(state, Event.TwoDice) : state.phase !== Phase.Closing;
}

function roll(state: State, total: number): void {
  const first = state.firstRoll;
  state.firstRoll = first === 0 && needsTwoRolls(state) ? total : 0;
  if (state.firstRoll !== 0) return;
  if (state.phase === Phase.Resource) {
    harvest(state, first);
    harvest(state, total);
    if (inForce(state, Event.PoorestTakes)) takeFromTheRicher(state);
    state.souls[state.turn] += vengeanceOf(state, state.turn);
    desecrate(state, first);
    desecrate(state, total);
    spawn(state);
    state.phase = Phase.Build;
  } else if (state.phase === Phase.Battle) {
    settleExchange(state, first, total);
    continueCombat(state);
  } else if (state.phase === Phase.Duel) {
    if (!settleDuel(state, first, total)) return;
    if (isWon(state)) state.phase = Phase.Over;
    else continueCombat(state);
  } else if (total >= closingRoll(state)) {
    destroy(state, state.avatars[state.turn], false);
    afterDestruction(state);
  } else continueCombat(state);
}

function turnUp(state: State, card: number): void {
  state.event = card;
  state.eventTurns = EVENT_ROUNDS * countBits(state.standing) + 1;
  state.discards[card] = 1;
  if (!state.discards.includes(0)) state.discards.fill(0);
  continueCombat(state);
}

function setUp(state: State, zone: number): void {
  const seat = state.turn;
  if (state.phase === Phase.FirstPortal) {
    state.portals[zone] = seat;
    state.phase = Phase.Home;
    return;
  }
  state.turn = seatAfter(state, seat, 1);
  if (state.phase === Phase.FirstHarvesters) {
    state.harvesters[zone] = seat;
    state.troops[seat * ZONES + zone] = termsOf(state).guards;
    if (countOwned(state.harvesters, state.turn) === FIRST_HARVESTERS) state.phase = Phase.FirstPortal;
    return;
  }
  state.homes[seat] = zone;
  state.avatars[seat] = zone;
  state.phase =
    state.homes[state.turn] === NONE ? Phase.FirstPortal : termsOf(state).drawsLots ? Phase.Lots : Phase.Resource;
}

function apply(state: State, action: Action): void {
  if (isSettingUp(state)) setUp(state, zoneOf(action));
  else if (Act.roll.is(action)) roll(state, Act.roll.total(action));
  else if (Act.event.is(action)) turnUp(state, Act.event.card(action));
  else if (Act.lots.is(action)) {
    state.turn = Act.lots.seat(action);
    state.phase = state.homes[state.turn] === NONE ? Phase.FirstHarvesters : Phase.Resource;
  } else if (Act.end.is(action)) endPhase(state);
  else if (Act.move.is(action))
    march(
      state,
      Act.move.from(action),
      Act.move.to(action),
      troopsMeant(state, Act.move.from(action), Act.move.troops(action)),
    );
  else if (Act.travel.is(action)) travel(state, zoneOf(action));
  else if (Act.close.is(action)) {
    state.souls[state.turn]--;
    state.attempted = true;
    state.phase = Phase.Closing;
  } else if (Act.duel.is(action)) {
    state.foe = Act.duel.foe(action);
    state.duelled = true;
    state.phase = Phase.Duel;
  } else purchase(state, action);
  passIdlePhases(state);
}

function start(state: State, [players, goal, edition]: Int32Array): void {
  state.edition = edition;
  if (termsOf(state).drawsLots) state.phase = Phase.Lots;
  state.players = 2 + players;
  state.conquest = goal === 1;
  state.standing = (1 << state.players) - 1;
  state.souls.fill(FIRST_SOULS, 0, state.players);
  if (state.players === 2) state.souls.set(SOULS_FOR_TWO);
  if (state.players === 2 && termsOf(state).drawsLots) state.souls[1] = state.souls[0];
}

function weight(state: Position, action: Action): number {
  return Act.roll.is(action) ? WAYS[diceToRoll(state)][Act.roll.total(action)] : 1;
}

function score(state: Position, seat: Seat): number {
  return state.points[seat];
}

export function buildingsOf(state: Position, seat: Seat): number {
  return countOwned(state.harvesters, seat) + countOwned(state.portals, seat);
}

function merit(state: Position, seat: Seat): number {
  return hasBit(state.standing, seat) ? state.points[seat] * ZONES + buildingsOf(state, seat) : NONE;
}

function winners(state: Position): number {
  return bestSeats(state.players, (seat) => merit(state, seat));
}

function reveals(action: Action): boolean {
  return Act.roll.is(action) || Act.event.is(action);
}

const HEAD_START_SOULS = Int8Array.of(4, 8, 14, 22, 32);

function giveHeadStart(state: State, seat: Seat, step: number): void {
  state.souls[seat] += HEAD_START_SOULS[step - 1];
}

export const RULES: Rules<State> = {
  id: 'apocalypse',
  revision: 1,
  options: [
    playersOption([2, 3, 4, 5]),
    {
      key: 'goal',
      label: 'Goal',
      choices: [
        {
          value: 'points',
          label: '10 points',
          help: 'Ten points end the game, and most points wins.',
        },
        { value: 'conquest', label: 'Conquest', help: 'Be the last one in. This can be a long game.' },
      ],
    },
    editionOption(
      'Harvesters start bare, and the first blow often decides the war.',
      'Harvesters start guarded, those behind gain souls, and nobody is out early.',
      'Harvesters start guarded, troops on six shrines score too, and a lost building gives souls back.',
    ),
  ],
  headStarts: Array.from(HEAD_START_SOULS, (souls) => `${souls} souls`),
  forms: formsOf(Act),
  create,
  start,
  giveHeadStart,
  seats: (state) => state.players,
  toAct,
  turn: (state) => state.turn,
  list,
  weight,
  refusal,
  apply,
  score,
  winners,
  reveals,
  disguise: null,
};
