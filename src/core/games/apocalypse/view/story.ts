// What the last action of Apocalypse did: whom it touched, and what the log says.
import type { Scene } from '../../../kit/scene.ts';
import { traceComing, type Traces } from '../../../kit/traces.ts';
import { EVERYONE } from '../../../kit/view.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import { type Action, verbOf } from '../../../rules/actions.ts';
import { duelMargin } from '../rules/combat.ts';
import { isDesecration, shrinePoints, vengeanceOf } from '../rules/economy.ts';
import { DECK } from '../rules/events.ts';
import { isGoalReached } from '../rules/index.ts';
import { readyAt } from '../rules/movement.ts';
import { Phase, type Position, termsOf, troopsOf } from '../rules/state.ts';
import { Act, ALL, zoneOf } from '../rules/verbs.ts';
import { SHRINES, ZONE_NAMES, ZONES } from '../rules/world.ts';
import { BRIEF_NAMES, SEAT_NAMES } from './places.ts';

const FULL_STOP = '.'.charCodeAt(0);

/** By verb. */
const DEEDS: readonly string[] = [
  'puts a harvester in',
  'opens a portal in',
  'makes its home in',
  'summons to',
  '',
  'flies to',
];

/** The zone in which the last action destroyed a building, or NONE. */
export function ruin(before: Position, state: Position): number {
  for (let zone = 0; zone < ZONES && before.standing === state.standing; zone++) {
    if (before.harvesters[zone] !== NONE && state.harvesters[zone] === NONE) return zone;
    if (before.portals[zone] !== NONE && state.portals[zone] === NONE) return zone;
  }
  return NONE;
}

/** By the last action, a move. The turn may have ended since, so this goes by the ranks before it. */
export function troopsMoved(before: Position, scene: Scene): number {
  return Act.move.troops(scene.last) === ALL ? readyAt(before, Act.move.from(scene.last)) : Act.move.troops(scene.last);
}

export function isScoringRoll(before: Position, state: Position): boolean {
  return state.desecrations[before.turn] > before.desecrations[before.turn];
}

/** Those who lost a building or anything else, gained souls, are fought, or have a rival come into their zone. */
export function touches(before: Position, state: Position, action: Action): number {
  if (Act.event.is(action) || Act.lots.is(action) || isScoringRoll(before, state)) return EVERYONE;
  const entered = Act.move.is(action) ? Act.move.to(action) : Act.travel.is(action) ? zoneOf(action) : NONE;
  const fallen = before.phase === Phase.Closing ? before.avatars[before.turn] : ruin(before, state);
  const isFight = before.phase === Phase.Battle || before.phase === Phase.Duel;
  let seats = isFight ? (1 << before.turn) | (1 << before.foe) : 0;
  for (let seat = 0; seat < state.players; seat++) {
    const owns = (zone: number): boolean =>
      zone !== NONE &&
      (before.harvesters[zone] === seat || before.portals[zone] === seat || troopsOf(before, seat, zone) > 0);
    if (state.souls[seat] !== before.souls[seat] || owns(entered) || owns(fallen) || seat === before.turn)
      seats |= 1 << seat;
  }
  return seats;
}

/** Those who lose a building, or their place in the game. */
export function harms(before: Position, state: Position): number {
  let seats = before.standing & ~state.standing;
  for (let zone = 0; zone < ZONES; zone++) {
    if (before.harvesters[zone] !== NONE && state.harvesters[zone] === NONE) seats |= 1 << before.harvesters[zone];
    if (before.portals[zone] !== NONE && state.portals[zone] === NONE) seats |= 1 << before.portals[zone];
  }
  return seats;
}

function sayDesecration(text: Line, before: Position, number: number): void {
  if (text.units[text.length - 1] === FULL_STOP) text.length--;
  add(
    text,
    words`. ${BRIEF_NAMES[before.turn]} scores *+${shrinePoints(before)}★* at the shrine of ${ZONE_NAMES[SHRINES[number - 1]]}.`,
  );
}

function describeHarvest(text: Line, before: Position, state: Position, total: number): void {
  add(text, words`${SEAT_NAMES[before.turn]} rolls `);
  if (before.firstRoll !== 0) add(text, words`${before.firstRoll} and `);
  add(text, words`${total}.`);
  for (let seat = 0; seat < state.players; seat++) {
    const gain = state.souls[seat] - before.souls[seat];
    if (gain !== 0) add(text, words` ${BRIEF_NAMES[seat]} ${gain > 0 ? '+' : ''}${gain}♦`);
    if (seat === before.turn && vengeanceOf(before, seat) > 0)
      add(text, words` (${vengeanceOf(before, seat)} for vengeance)`);
  }
  if (isDesecration(before, before.firstRoll)) sayDesecration(text, before, before.firstRoll);
  if (isDesecration(before, total)) sayDesecration(text, before, total);
}

function describeDuel(text: Line, before: Position, state: Position, scene: Scene): void {
  const loser = duelMargin(before, before.firstRoll, Act.roll.total(scene.last)) > 0 ? before.foe : before.turn;
  add(text, words`${SEAT_NAMES[loser]} loses the duel, and `);
  if (!hasBit(state.standing, loser)) add(text, words`is *out of the game*.`);
  else if (state.souls[loser] < before.souls[loser])
    add(text, words`pays ${before.souls[loser] - state.souls[loser]}♦.`);
  else if (state.homes[loser] === NONE) add(text, words`is spared until round ${termsOf(state).safeRounds + 1}.`);
  else add(text, words`${state.avatars[loser] === before.avatars[loser] ? 'is at home already' : 'is sent home'}.`);
}

function describeRoll(text: Line, before: Position, state: Position, scene: Scene, total: number): void {
  if (state.firstRoll !== 0) return;
  if (before.phase === Phase.Resource) describeHarvest(text, before, state, total);
  else if (before.phase === Phase.Duel && state.phase !== Phase.Duel) describeDuel(text, before, state, scene);
  else if (before.phase === Phase.Closing && ruin(before, state) === NONE)
    add(text, words`${SEAT_NAMES[before.turn]}'s avatar rolls ${total}, and fails.`);
  else if (before.phase === Phase.Battle && (state.phase !== Phase.Battle || state.zone !== before.zone)) {
    const victor = troopsOf(state, before.foe, before.zone) > 0 ? before.foe : before.turn;
    add(text, words`${SEAT_NAMES[victor]} wins the battle of ${ZONE_NAMES[before.zone]}.`);
  }
}

function describeChoice(text: Line, before: Position, scene: Scene, action: Action): void {
  add(text, words`${SEAT_NAMES[before.turn]} `);
  if (Act.close.is(action)) add(text, words`attacks with its avatar.`);
  else if (Act.duel.is(action)) add(text, words`challenges ${SEAT_NAMES[Act.duel.foe(action)]}.`);
  else if (Act.move.is(action)) {
    add(text, words`sends `);
    add(text, counted(troopsMoved(before, scene), 'troop'));
    add(text, words` to ${ZONE_NAMES[Act.move.to(action)]}.`);
  } else add(text, words`${DEEDS[verbOf(action)]} ${ZONE_NAMES[zoneOf(action)]}.`);
}

export function describe(text: Line, before: Position, state: Position, action: Action, scene: Scene): void {
  const zone = ruin(before, state);
  if (Act.roll.is(action)) describeRoll(text, before, state, scene, Act.roll.total(action));
  else if (Act.event.is(action))
    add(text, words`The event is *${DECK[Act.event.card(action)].name}*. ${DECK[Act.event.card(action)].text}`);
  else if (Act.lots.is(action))
    add(
      text,
      words`Lots are drawn, and *${SEAT_NAMES[state.turn]}* ${state.phase === Phase.Resource ? 'starts' : 'sets up first'}.`,
    );
  else if (!Act.end.is(action)) describeChoice(text, before, scene, action);
  if (zone !== NONE) {
    const isPortal = before.portals[zone] !== state.portals[zone];
    const owner = (isPortal ? before.portals : before.harvesters)[zone];
    add(text, words`${text.length > 0 ? ' ' : ''}*${SEAT_NAMES[owner]}'s ${isPortal ? 'portal' : 'harvester'} falls* `);
    add(text, words`to ${SEAT_NAMES[state.turn]} in ${ZONE_NAMES[zone]}`);
    add(text, termsOf(state).refund > 0 ? words`, and gives back ${termsOf(state).refund}♦.` : words`.`);
  } else if (before.event !== NONE && state.event === NONE)
    add(text, words`${text.length > 0 ? ' ' : ''}The event lapses.`);
  if (state.phase === Phase.Battle && (before.phase !== Phase.Battle || before.zone !== state.zone))
    add(text, words`${text.length > 0 ? ' ' : ''}${SEAT_NAMES[state.turn]} attacks ${ZONE_NAMES[state.zone]}.`);
  if (
    state.turn !== before.turn &&
    before.summoned.some((troops, at) => troops > Number(before.phase === Phase.Battle && at === before.zone))
  )
    add(text, words`${text.length > 0 ? ' ' : ''}The summoned troops fade.`);
  if (isGoalReached(state) && !isGoalReached(before) && state.phase !== Phase.Over)
    add(text, words` *This round is the last.*`);
}

export function trace(before: Position, state: Position, action: Action, traces: Traces): void {
  const fallen = ruin(before, state);
  if (fallen !== NONE) traces.hurt[fallen] |= harms(before, state);
  if (before.phase === Phase.Battle && troopsOf(state, before.foe, before.zone) === 0)
    traces.hurt[before.zone] |= 1 << before.foe;
  if (Act.move.is(action)) traceComing(traces, before.turn, Act.move.from(action), Act.move.to(action));
  else if (Act.travel.is(action)) traceComing(traces, before.turn, before.avatars[before.turn], zoneOf(action));
  else if (Act.harvester.is(action) || Act.portal.is(action))
    traceComing(traces, before.turn, zoneOf(action), zoneOf(action));
}
