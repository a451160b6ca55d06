// The Combat phase: the order of attacks, their dice, and what follows a battle.
import { clamp, NONE } from '../../../machine/numbers.ts';
import { MOST_COINS } from '../../../rules/dice.ts';
import { MAX_SEATS } from '../../../rules/rules.ts';
import { Card, FACES } from './cards.ts';
import { CAST, CHARACTERS, Role, SLAVE, WARLORD } from './cast.ts';
import { disperse, sack } from './horde.ts';
import { march, wayBack, wayOut, withdraw } from './movement.ts';
import {
  BARBARIANS,
  commanderAt,
  FREE,
  isCity,
  isSeat,
  release,
  tacticsOf,
  type Position,
  type Stance,
  type State,
} from './state.ts';
import { GUARDIAN } from './world.ts';

export const MOST_DICE = MOST_COINS;

interface Manner {
  readonly name: string;
  /** The most troops a side that fight. */
  readonly front: number;
  /** Dice for each point of tactics, and for each level of the defender's walls. */
  readonly tactics: number;
  readonly walls: number;
  /** Every so many hits kill a troop. The rest are disorder, which only decides who wins. */
  readonly hitsToKill: number;
}

/** By Stance, fastest first. */
export const MANNERS: readonly Manner[] = [
  { name: 'Raid', front: 3, tactics: 1, walls: 2, hitsToKill: 5 },
  { name: 'Skirmish', front: 5, tactics: 2, walls: 3, hitsToKill: 4 },
  { name: 'Pitched', front: 12, tactics: 1, walls: 3, hitsToKill: 2 },
  { name: 'Siege', front: 12, tactics: 0, walls: 1, hitsToKill: 3 },
];

function diceFor(troops: number, leader: number, stance: Stance, more: number): number {
  return clamp(
    Math.min(troops, MANNERS[stance].front) + tacticsOf(leader) * MANNERS[stance].tactics + more,
    1,
    MOST_DICE,
  );
}

export function attackDice(state: Position, who: number, troops: number, stance: Stance, boon: number): number {
  return diceFor(
    troops,
    who,
    stance,
    state.marks[state.posts[who]] + (boon === Card.RadiumRifles ? FACES[boon].amount : 0),
  );
}

/** `more` counts troops that are not there yet. A city with none is defended by one of its own. */
export function defenceDice(state: Position, space: number, more: number, stance: Stance, boon: number): number {
  const walls = boon === Card.SiegeEngines && space !== GUARDIAN ? 0 : state.walls[space] * MANNERS[stance].walls;
  return diceFor(
    Math.max(state.troops[space] + more, isCity(state, space) ? 1 : 0),
    commanderAt(state, space),
    stance,
    state.marks[space] + walls,
  );
}

/** For the next roll of the battle in hand. The attacker rolls first. */
export function battleDice(state: Position): number {
  const who = state.leader;
  if (state.firstRoll === NONE)
    return attackDice(state, who, state.troops[state.posts[who]], state.stances[who], state.boons[who]);
  return defenceDice(state, state.targets[who], 0, state.stances[who], state.boons[who]);
}

function precedence(position: Position, who: number): number {
  const side = position.masters[who];
  return (
    (position.stances[who] * (MAX_SEATS + 1) + (side === BARBARIANS ? MAX_SEATS : position.places[side])) * CHARACTERS +
    who
  );
}

/** How many declared attacks come before this one: fast stances first, then by initiative. */
export function attacksBefore(position: Position, who: number): number {
  let count = 0;
  for (let other = 0; other < CHARACTERS; other++)
    if (position.targets[other] !== NONE && precedence(position, other) < precedence(position, who)) count++;
  return count;
}

function occupy(state: State, who: number, target: number): void {
  march(state, who, target, state.troops[state.posts[who]]);
  if (who === WARLORD) sack(state, target);
  for (let other = 0; other < CHARACTERS; other++) if (state.targets[other] === target) state.surprises[other] = 0;
}

/** The leader of the next attack that comes to a battle, or NONE. Those that need none are settled on the way. */
export function nextBattle(state: State): number {
  for (;;) {
    let who = NONE;
    for (let other = 0; other < CHARACTERS; other++)
      if (state.targets[other] !== NONE && (who === NONE || precedence(state, other) < precedence(state, who)))
        who = other;
    if (who === NONE) return NONE;
    const target = state.targets[who];
    const able = state.troops[state.posts[who]] > 0 && state.holders[target] !== state.masters[who];
    if (able && state.holders[target] !== NONE) return who;
    state.targets[who] = NONE;
    if (able) occupy(state, who, target);
  }
}

export function casualties(hits: number, stance: Stance, surprised: boolean): number {
  return surprised ? hits : (hits / MANNERS[stance].hitsToKill) | 0;
}

function isGeneral(who: number): boolean {
  return who !== NONE && CAST[who].role === Role.General;
}

/** The glory that a player gains by winning the battle in hand, as its attacker or its defender. */
export function spoilsOf(state: Position, isAttacker: boolean): number {
  const commander = commanderAt(state, state.targets[state.leader]);
  const victor = isAttacker ? state.leader : commander;
  const vanquished = isAttacker ? commander : state.leader;
  const humbled = victor !== NONE && isGeneral(vanquished) && CAST[vanquished].rank > CAST[victor].rank;
  return 4 + (isAttacker ? 1 : 0) + (humbled ? 1 : 0) + (isGeneral(victor) && CAST[victor].rank === SLAVE ? 2 : 0);
}

function awardGlory(state: State, winner: number, loser: number, spoils: number): void {
  if (isSeat(loser)) state.glory[loser]++;
  if (!isSeat(winner)) return;
  state.glory[winner] += spoils;
  if (loser === BARBARIANS) state.hordebreaker = winner;
}

function mark(state: State, space: number, value: number): void {
  if (state.troops[space] > 0) state.marks[space] = value;
}

function retreat(state: State, from: number, to: number): void {
  mark(state, from, -1);
  if (state.holders[from] === BARBARIANS) disperse(state);
  else withdraw(state, from, state.holders[from] === FREE ? NONE : to);
}

/** The troops that a side has left after the dice, before any retreat. The winner's last troop always survives. */
export function survivors(state: Position, isAttacker: boolean, hits: number, answer: number): number {
  const who = state.leader;
  const troops = state.troops[isAttacker ? state.posts[who] : state.targets[who]];
  const lost = casualties(isAttacker ? answer : hits, state.stances[who], !isAttacker && state.surprises[who] !== 0);
  return Math.max(troops - lost, hits > answer === isAttacker ? Math.min(troops, 1) : 0);
}

/** Whether the defenders would all be lost if they were beaten. The horde is dispersed instead. */
export function isCornered(state: Position): boolean {
  const target = state.targets[state.leader];
  return (
    state.holders[target] === FREE ||
    (isSeat(state.holders[target]) && wayOut(state, target, state.posts[state.leader]) === NONE)
  );
}

/** More hits wins, and a tie goes to the defender. */
export function settleBattle(state: State, hits: number, answer: number): void {
  const who = state.leader;
  const from = state.posts[who];
  const target = state.targets[who];
  const defender = state.holders[target];
  const won = hits > answer;
  const spoils = spoilsOf(state, won);
  [state.troops[from], state.troops[target]] = [
    survivors(state, true, hits, answer),
    survivors(state, false, hits, answer),
  ];
  state.targets[who] = NONE;
  if (won) {
    awardGlory(state, state.masters[who], defender, spoils);
    retreat(state, target, wayOut(state, target, from));
    occupy(state, who, target);
  } else {
    awardGlory(state, defender, state.masters[who], spoils);
    retreat(state, from, who === WARLORD ? NONE : wayBack(state, from, state.origins[who]));
    release(state, target);
  }
  mark(state, target, 1);
}
