// What is in plain sight: the usual choices, and where the cursor starts. None of it is advice.
import { NONE } from '../../../machine/numbers.ts';
import type { Verb } from '../../../rules/actions.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { attackOdds, declaredOdds } from '../cpu/odds.ts';
import { attackerAt, isHostile, isTargetOf, leaderRefusal } from '../rules/actions.ts';
import { Aim, Card, CARDS, FACES, FIRST_ACTION, Sort } from '../rules/cards.ts';
import { CAST, CHARACTERS } from '../rules/cast.ts';
import { inHand } from '../rules/decks.ts';
import { mostToLead } from '../rules/movement.ts';
import { TROOP_PRICE } from '../rules/resources.ts';
import {
  commanderAt,
  HIGHEST_WALL,
  isCity,
  LARGEST_ARMY,
  Phase,
  type Position,
  Stance,
  STANCES,
} from '../rules/state.ts';
import { Act, LARGEST_RECRUITMENT } from '../rules/verbs.ts';
import { CITIES, distance, GUARDIAN, MAP, NEIGHBOURS } from '../rules/world.ts';

const LEAST_SHARE = 4;

/** By card: how much is given up by spending it for something else. */
const FACE_WORTHS = Int8Array.from(FACES, ({ sort, amount, aim }, card) =>
  sort === Sort.Value
    ? amount
    : sort !== Sort.Action
      ? Number(sort === Sort.Refresh)
      : card === Card.Levy || card === Card.Intrigue
        ? 3
        : aim === Aim.Leader || card === Card.Truce
          ? 2
          : 1,
);

/** The card that is spent unless another is chosen, or NONE. */
export function spareCard(state: Position): number {
  const isAction = state.phase === Phase.Actions;
  let spare = NONE;
  for (let card = isAction ? FIRST_ACTION : 0; card < (isAction ? CARDS : FIRST_ACTION); card++)
    if (inHand(state, state.turn, card) > 0 && (spare === NONE || FACE_WORTHS[card] < FACE_WORTHS[spare])) spare = card;
  return spare;
}

export function faceWorth(card: number): number {
  return FACE_WORTHS[card];
}

export function mostRecruits(state: Position, city: number): number {
  return Math.min(
    Math.floor(state.gold[state.turn] / TROOP_PRICE),
    LARGEST_RECRUITMENT,
    LARGEST_ARMY - state.troops[city],
  );
}

function fitnessOf(state: Position, verb: Verb, city: number): number {
  if (verb === Act.tap.verb) return state.tracks[city];
  if (verb === Act.raise.verb) return state.tracks[city] < MAP[city].track ? 9 - state.tracks[city] : 0;
  if (verb === Act.wall.verb) return state.walls[city] < HIGHEST_WALL ? 1 + state.troops[city] : 0;
  if (state.troops[city] === LARGEST_ARMY) return 0;
  return (state.posts.includes(city) ? LARGEST_ARMY * 2 : LARGEST_ARMY) - state.troops[city];
}

/** Unless a city is chosen: the fullest is drawn on, the driest raised, and troops go to the leader with fewest. Or NONE. */
export function usualCity(state: Position, verb: Verb): number {
  let [best, most] = [NONE, 0];
  for (const city of CITIES) {
    const fitness = state.holders[city] === state.turn && isCity(state, city) ? fitnessOf(state, verb, city) : 0;
    if (fitness > most) [best, most] = [city, fitness];
  }
  return best;
}

/** The best tactician in a space who could be activated, or NONE. */
export function usualLeader(state: Position, space: number): number {
  let best = NONE;
  for (let who = 0; who < CHARACTERS; who++)
    if (
      state.posts[who] === space &&
      leaderRefusal(state, who) === LEGAL &&
      (best === NONE || CAST[who].tactics > CAST[best].tactics)
    )
      best = who;
  return best;
}

/** Of the activated leader, if it had so many troops. */
export function oddsIn(state: Position, troops: number, target: number, stance: Stance): number {
  return attackOdds(state, state.leader, troops, target, stance, state.boon);
}

/** The one with the best odds, and of equals the faster. */
export function usualStance(state: Position, troops: number, target: number): Stance {
  let best = Stance.Siege;
  for (let stance = Stance.Pitched; stance >= 0 && target !== GUARDIAN; stance--)
    if (oddsIn(state, troops, target, stance) >= oddsIn(state, troops, target, best)) best = stance;
  return best;
}

/** The defender's chance in the stance that suits it best. */
export function bestDefence(state: Position): number {
  return STANCES.reduce((most, stance) => Math.max(most, 100 - declaredOdds(state, state.leader, stance, 0)), 0);
}

function isPrize(state: Position, space: number): boolean {
  return isHostile(state, space) && isCity(state, space) && !isTargetOf(state, state.turn, space);
}

/** The city beside a space that so many troops would most easily take, or NONE. */
export function easiestFrom(state: Position, space: number, troops: number): number {
  let [best, most] = [NONE, NONE];
  for (const target of NEIGHBOURS[space]) {
    const odds =
      isPrize(state, target) && troops > 0 && attackerAt(state, space) === NONE
        ? bestOdds(state, troops, target)
        : NONE;
    if (odds > most) [best, most] = [target, odds];
  }
  return best;
}

export function bestOdds(state: Position, troops: number, target: number): number {
  return oddsIn(state, troops, target, usualStance(state, troops, target));
}

/** An attack on the easiest city; or else a march that comes beside the easiest, or nearer to any. */
export function appealOf(state: Position, space: number): number {
  if (isHostile(state, space))
    return bestOdds(state, state.troops[state.posts[state.leader]], space) * (isPrize(state, space) ? 2 : 1) + 1;
  const troops = usualCount(state, space) + state.troops[space];
  const target = easiestFrom(state, space, troops);
  if (target !== NONE) return bestOdds(state, troops, target) * 2;
  return (
    0 - CITIES.reduce((least, city) => (isPrize(state, city) ? Math.min(least, distance(space, city)) : least), 99)
  );
}

/** For a card that is played on a space, and for an army that is to be led. */
export function weightOf(state: Position, space: number): number {
  return (
    state.troops[space] +
    (commanderAt(state, space) === NONE ? 0 : LARGEST_ARMY) +
    (state.targets.includes(space) ? LARGEST_ARMY * 2 : 0)
  );
}

/** The most that a leader could take anywhere. */
export function mostLed(state: Position): number {
  return Math.min(
    state.troops[state.posts[state.leader]],
    state.boon === Card.Skyship ? FACES[state.boon].amount : LARGEST_ARMY,
  );
}

/** All that can go; an even share if other leaders there have yet to set out; none from an army that is attacking. `to` may be its own space. */
export function usualCount(state: Position, to: number): number {
  const post = state.posts[state.leader];
  if (attackerAt(state, post) !== NONE) return 0;
  const leaders = state.posts.reduce((count, other) => count + Number(other === post), 0);
  const share =
    state.troops[post] >= leaders * LEAST_SHARE ? Math.floor(state.troops[post] / leaders) : state.troops[post];
  return Math.min(share, to === post ? mostLed(state) : mostToLead(state, state.leader, state.boon, to));
}

/** Whether the spare card may be spent on a march without asking. One with a face worth keeping is never. */
export function maySpare(state: Position): boolean {
  return FACE_WORTHS[spareCard(state)] <= 1;
}
