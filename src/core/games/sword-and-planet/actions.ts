// The Actions phase: the faces of action cards, activating leaders, and declaring attacks.
import { NONE } from '../../machine/numbers.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { LEGAL } from '../../search/rules.ts';
import { Aim, Card, CARDS, FACES, FIRST_ACTION } from './cards.ts';
import { CAST, CHARACTERS, Role } from './cast.ts';
import { giveUp, inHand } from './decks.ts';
import { gather } from './horde.ts';
import { findReach, isInReach, mostToLead } from './movement.ts';
import { appoint, ownCityRefusal } from './resources.ts';
import {
  addTroops,
  dropTrack,
  FREE,
  headquartersOf,
  HIGHEST_WALL,
  isCity,
  isSeat,
  LARGEST_ARMY,
  Phase,
  release,
  Stance,
  state,
  Verb,
} from './state.ts';
import { areJoined, CITIES, GUARDIAN, Kind, MAP, SPACES } from './world.ts';

/** A card's target is 0 for none, then a space, then a character. */
export const FIRST_SPACE = 1;
export const FIRST_CHARACTER = FIRST_SPACE + SPACES;

/** The leader who has declared an attack from a space, or NONE. */
export function attackerAt(space: number): number {
  for (let who = 0; who < CHARACTERS; who++) if (state.posts[who] === space && state.targets[who] !== NONE) return who;
  return NONE;
}

export function leaderRefusal(who: number): string {
  if (state.masters[who] !== state.turn || state.posts[who] === NONE)
    return 'That takes a general or a villain of your own.';
  return state.targets[who] === NONE ? LEGAL : 'A leader who has declared an attack is committed until the battle.';
}

function holdsInRegion(region: number): boolean {
  for (const city of CITIES) if (MAP[city].region === region && ownCityRefusal(city) === LEGAL) return true;
  return false;
}

function otherCityRefusal(card: Card, city: number): string {
  if (!isCity(city) || state.holders[city] === state.turn) return 'That takes a standing city that is not yours.';
  if (card === Card.Sappers) return state.walls[city] > 0 ? LEGAL : 'Sappers need a city with walls.';
  if (card === Card.SkyPirates) return isSeat(state.holders[city]) ? LEGAL : "Pirates need a rival's city.";
  if (card === Card.PoisonedWells)
    return MAP[city].kind === Kind.City ? LEGAL : "A capital's wells are too well guarded.";
  const swayed =
    state.holders[city] === FREE && state.troops[city] <= FACES[card].amount && holdsInRegion(MAP[city].region);
  return swayed ? LEGAL : 'Intrigue needs a free city with 4 troops or fewer, in a region where you hold one.';
}

function spaceRefusal(card: Card, space: number): string {
  const aim = FACES[card].aim;
  if (aim === Aim.OtherCity) return otherCityRefusal(card, space);
  if (aim === Aim.OwnArmy) {
    const able = state.holders[space] === state.turn && state.troops[space] > 0 && state.marks[space] <= 0;
    return able ? LEGAL : 'That takes an army of yours that is not victorious already.';
  }
  if (aim === Aim.OtherArmy) {
    const able = state.holders[space] !== state.turn && state.troops[space] > 0 && space !== GUARDIAN;
    return able ? LEGAL : 'That takes troops that are neither yours nor mechanical.';
  }
  if (aim === Aim.Attacker) {
    const who = attackerAt(space);
    const able = who !== NONE && isSeat(state.masters[who]) && state.holders[state.targets[who]] === state.turn;
    return able && state.masters[who] !== state.turn
      ? LEGAL
      : "A truce takes a rival's army that has declared an attack on you.";
  }
  if (ownCityRefusal(space) !== LEGAL) return ownCityRefusal(space);
  if (card === Card.Levy) return state.troops[space] < LARGEST_ARMY ? LEGAL : 'A space holds 30 troops at most.';
  return state.walls[space] < HIGHEST_WALL ? LEGAL : 'Walls go no higher than 3.';
}

function faceRefusal(card: Card, target: number): string {
  const aim = FACES[card].aim;
  if (aim === Aim.Nothing) return target === 0 ? LEGAL : 'That card is not aimed at anything.';
  if (aim === Aim.Leader)
    return target >= FIRST_CHARACTER ? leaderRefusal(target - FIRST_CHARACTER) : 'That card is played on a leader.';
  return target >= FIRST_SPACE && target < FIRST_CHARACTER
    ? spaceRefusal(card, target - FIRST_SPACE)
    : 'That card is played on a space.';
}

function seizureRefusal(who: number): string {
  if (CAST[who].role !== Role.Villain) return 'Only a villain can be taken over.';
  if (state.masters[who] === state.turn) return 'That villain serves you already.';
  if (state.targets[who] !== NONE) return 'That villain is committed to an attack.';
  return headquartersOf(state.turn) === NONE ? 'A villain needs a city of yours to come to.' : LEGAL;
}

export function actionRefusal(action: number): string {
  const verb = verbOf(action);
  if (verb !== Verb.Play && (verb < Verb.Pass || verb > Verb.Seize))
    return 'This is the Actions phase: use an action card, or pass.';
  if (action === Verb.Pass) return LEGAL;
  const card = firstOf(action) - (verb === Verb.Pass ? 1 : 0);
  if (card < FIRST_ACTION) return 'Resource cards wait for the Resources phase.';
  if (inHand(state.turn, card) === 0) return 'You do not hold that card.';
  if (verb === Verb.Play) return faceRefusal(card, secondOf(action));
  if (verb === Verb.Pass) return LEGAL;
  return verb === Verb.Activate ? leaderRefusal(secondOf(action)) : seizureRefusal(secondOf(action));
}

function activate(who: number, boon: number): void {
  state.phase = Phase.March;
  state.leader = who;
  state.boon = boon;
  state.origins[who] = state.posts[who];
}

function playOnSpace(card: Card, space: number, amount: number): void {
  const holder = state.holders[space];
  if (card === Card.Levy) addTroops(space, amount);
  else if (card === Card.Earthworks) state.walls[space] += amount;
  else if (card === Card.Sappers) state.walls[space] -= amount;
  else if (card === Card.Rally) state.marks[space] = amount;
  else if (card === Card.PoisonedWells) dropTrack(space);
  else if (card === Card.Intrigue) state.holders[space] = state.turn;
  else if (card === Card.Truce) {
    state.targets[attackerAt(space)] = NONE;
    state.glory[holder] += amount;
  } else if (card === Card.SkyPirates) {
    state.gold[state.turn] += Math.min(state.gold[holder], amount);
    state.gold[holder] = Math.max(state.gold[holder] - amount, 0);
  } else {
    state.troops[space] = Math.max(state.troops[space] - amount, 0);
    release(space);
  }
}

function seize(who: number): void {
  const post = state.posts[who];
  appoint(who, state.turn);
  if (post !== NONE) release(post);
}

/** For Play, Activate and Seize. */
export function useActionCard(action: number): void {
  const card = firstOf(action);
  const target = secondOf(action);
  const face = FACES[card];
  giveUp(card, state.spent);
  if (verbOf(action) === Verb.Activate) activate(target, NONE);
  else if (verbOf(action) === Verb.Seize) seize(target);
  else if (face.aim === Aim.Leader) activate(target - FIRST_CHARACTER, card);
  else if (face.aim !== Aim.Nothing) playOnSpace(card, target - FIRST_SPACE, face.amount);
  else if (card === Card.ArenaGames) state.glory[state.turn] += face.amount;
  else {
    gather(face.amount);
    state.gold[state.turn]++;
  }
}

/** `kept` is a card or NONE. */
export function discardAllBut(kept: number): void {
  for (let card = FIRST_ACTION; card < CARDS; card++)
    while (inHand(state.turn, card) > (card === kept ? 1 : 0)) giveUp(card, state.spent);
}

export function isHostile(space: number): boolean {
  return state.holders[space] !== NONE && state.holders[space] !== state.turn && MAP[space].kind !== Kind.Wastes;
}

export function attackRefusal(target: number, stance: Stance): string {
  const from = state.posts[state.leader];
  if (!isHostile(target) || !areJoined(from, target))
    return "An attack goes along one road, to a space that is someone else's.";
  if (state.troops[from] === 0) return 'An attack needs troops.';
  if (attackerAt(from) !== NONE) return 'The army there has declared an attack already.';
  return target === GUARDIAN && stance !== Stance.Siege ? 'The Guardian can only be besieged.' : LEGAL;
}

export function marchRefusal(to: number, count: number): string {
  if (state.phase !== Phase.March) return 'A leader marches once for each card.';
  findReach(state.leader, state.boon);
  if (to === state.posts[state.leader]) return 'The leader is there already.';
  if (!isInReach(to)) return 'That is out of reach. Rough ground costs 2, broken ground 3, and enemies bar the way.';
  return count <= mostToLead(state.leader, state.boon, to) ? LEGAL : 'The leader cannot take that many troops there.';
}

/** True if the defender may contest it. */
export function declare(target: number, stance: Stance): boolean {
  const who = state.leader;
  state.targets[who] = target;
  state.stances[who] = stance;
  state.boons[who] = state.boon;
  state.surprises[who] = state.boon === Card.Ambush && target !== GUARDIAN ? 1 : 0;
  return isSeat(state.holders[target]) && state.boon !== Card.Ambush;
}
