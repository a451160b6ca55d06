// The Actions phase: the faces of action cards, activating leaders, and declaring attacks.
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { LEGAL, type Seat } from '../../../rules/rules.ts';
import { Aim, Card, CARDS, FACES, FIRST_ACTION } from './cards.ts';
import { CAST, Role } from './cast.ts';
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
  type Position,
  type State,
} from './state.ts';
import { Act, cardOf, characterOf, spaceOf } from './verbs.ts';
import { areJoined, CITIES, GUARDIAN, Kind, MAP } from './world.ts';

/** The leader who has declared an attack from a space, or NONE. */
export function attackerAt(state: Position, space: number): number {
  return state.posts.findIndex((post, who) => post === space && state.targets[who] !== NONE);
}

/** Whether the seat has declared an attack on a space. */
export function isTargetOf(state: Position, seat: Seat, space: number): boolean {
  return state.targets.some((target, who) => target === space && state.masters[who] === seat);
}

export function leaderRefusal(state: Position, who: number): string {
  if (state.masters[who] !== state.turn || state.posts[who] === NONE)
    return 'That takes a general or a villain of your own.';
  return state.targets[who] === NONE ? LEGAL : 'A leader who has declared an attack is committed until the battle.';
}

function holdsInRegion(state: Position, region: number): boolean {
  return CITIES.some((city) => MAP[city].region === region && ownCityRefusal(state, city) === LEGAL);
}

function otherCityRefusal(state: Position, card: Card, city: number): string {
  if (!isCity(state, city) || state.holders[city] === state.turn)
    return 'That takes a standing city that is not yours.';
  if (card === Card.Sappers) return state.walls[city] > 0 ? LEGAL : 'Sappers need a city with walls.';
  if (card === Card.SkyPirates) return isSeat(state.holders[city]) ? LEGAL : "Pirates need a rival's city.";
  if (card === Card.PoisonedWells)
    return MAP[city].kind === Kind.City ? LEGAL : "A capital's wells are too well guarded.";
  const swayed =
    state.holders[city] === FREE && state.troops[city] <= FACES[card].amount && holdsInRegion(state, MAP[city].region);
  return swayed ? LEGAL : 'Intrigue needs a free city with 4 troops or fewer, in a region where you hold one.';
}

function spaceRefusal(state: Position, card: Card, space: number): string {
  const aim = FACES[card].aim;
  if (aim === Aim.OtherCity) return otherCityRefusal(state, card, space);
  if (aim === Aim.OwnArmy) {
    const able = state.holders[space] === state.turn && state.troops[space] > 0 && state.marks[space] <= 0;
    return able ? LEGAL : 'That takes an army of yours that is not victorious already.';
  }
  if (aim === Aim.OtherArmy) {
    const able = state.holders[space] !== state.turn && state.troops[space] > 0 && space !== GUARDIAN;
    return able ? LEGAL : 'That takes troops that are neither yours nor mechanical.';
  }
  if (aim === Aim.Attacker) {
    const who = attackerAt(state, space);
    const able = who !== NONE && isSeat(state.masters[who]) && state.holders[state.targets[who]] === state.turn;
    return able && state.masters[who] !== state.turn
      ? LEGAL
      : "A truce takes a rival's army that has declared an attack on you.";
  }
  if (ownCityRefusal(state, space) !== LEGAL) return ownCityRefusal(state, space);
  if (card === Card.Levy) return state.troops[space] < LARGEST_ARMY ? LEGAL : 'A space holds 30 troops at most.';
  return state.walls[space] < HIGHEST_WALL ? LEGAL : 'Walls go no higher than 3.';
}

function faceRefusal(state: Position, play: Action): string {
  const aim = FACES[cardOf(play)].aim;
  if (aim === Aim.Nothing) return Act.play.target(play) === NONE ? LEGAL : 'That card is not aimed at anything.';
  if (aim === Aim.Leader)
    return characterOf(play) === NONE ? 'That card is played on a leader.' : leaderRefusal(state, characterOf(play));
  return spaceOf(play) === NONE ? 'That card is played on a space.' : spaceRefusal(state, cardOf(play), spaceOf(play));
}

function seizureRefusal(state: Position, who: number): string {
  if (CAST[who].role !== Role.Villain) return 'Only a villain can be taken over.';
  if (state.masters[who] === state.turn) return 'That villain serves you already.';
  if (state.targets[who] !== NONE) return 'That villain is committed to an attack.';
  return headquartersOf(state, state.turn) === NONE ? 'A villain needs a city of yours to come to.' : LEGAL;
}

export function actionRefusal(state: Position, action: Action): string {
  if (!Act.play.is(action) && !Act.pass.is(action) && !Act.activate.is(action) && !Act.seize.is(action))
    return 'This is the Actions phase: use an action card, or pass.';
  const card = Act.pass.is(action) ? Act.pass.kept(action) : cardOf(action);
  if (card === NONE) return LEGAL;
  if (card < FIRST_ACTION) return 'Resource cards wait for the Resources phase.';
  if (inHand(state, state.turn, card) === 0) return 'You do not hold that card.';
  if (Act.play.is(action)) return faceRefusal(state, action);
  if (Act.pass.is(action)) return LEGAL;
  return Act.activate.is(action)
    ? leaderRefusal(state, characterOf(action))
    : seizureRefusal(state, characterOf(action));
}

function activate(state: State, who: number, boon: number): void {
  state.phase = Phase.March;
  state.leader = who;
  state.boon = boon;
  state.origins[who] = state.posts[who];
}

function playOnSpace(state: State, card: Card, space: number, amount: number): void {
  const holder = state.holders[space];
  if (card === Card.Levy) addTroops(state, space, amount);
  else if (card === Card.Earthworks) state.walls[space] += amount;
  else if (card === Card.Sappers) state.walls[space] -= amount;
  else if (card === Card.Rally) state.marks[space] = amount;
  else if (card === Card.PoisonedWells) dropTrack(state, space);
  else if (card === Card.Intrigue) state.holders[space] = state.turn;
  else if (card === Card.Truce) {
    state.targets[attackerAt(state, space)] = NONE;
    state.glory[holder] += amount;
  } else if (card === Card.SkyPirates) {
    state.gold[state.turn] += Math.min(state.gold[holder], amount);
    state.gold[holder] = Math.max(state.gold[holder] - amount, 0);
  } else {
    state.troops[space] = Math.max(state.troops[space] - amount, 0);
    release(state, space);
  }
}

function seize(state: State, who: number): void {
  const post = state.posts[who];
  appoint(state, who, state.turn);
  if (post !== NONE) release(state, post);
}

/** For Play, Activate and Seize. */
export function useActionCard(state: State, action: Action): void {
  const card = cardOf(action);
  const face = FACES[card];
  giveUp(state, card, state.spent);
  if (Act.activate.is(action)) activate(state, characterOf(action), NONE);
  else if (Act.seize.is(action)) seize(state, characterOf(action));
  else if (face.aim === Aim.Leader) activate(state, characterOf(action), card);
  else if (face.aim !== Aim.Nothing) playOnSpace(state, card, spaceOf(action), face.amount);
  else if (card === Card.ArenaGames) state.glory[state.turn] += face.amount;
  else {
    gather(state, face.amount);
    state.gold[state.turn]++;
  }
}

/** `kept` is a card or NONE. */
export function discardAllBut(state: State, kept: number): void {
  for (let card = FIRST_ACTION; card < CARDS; card++)
    while (inHand(state, state.turn, card) > (card === kept ? 1 : 0)) giveUp(state, card, state.spent);
}

export function isHostile(state: Position, space: number): boolean {
  return state.holders[space] !== NONE && state.holders[space] !== state.turn && MAP[space].kind !== Kind.Wastes;
}

export function attackRefusal(state: Position, target: number, stance: Stance): string {
  const from = state.posts[state.leader];
  if (!isHostile(state, target) || !areJoined(from, target))
    return "An attack goes along one road, to a space that is someone else's.";
  if (state.troops[from] === 0) return 'An attack needs troops.';
  if (attackerAt(state, from) !== NONE) return 'The army there has declared an attack already.';
  return target === GUARDIAN && stance !== Stance.Siege ? 'The Guardian can only be besieged.' : LEGAL;
}

function whyOutOfReach(state: Position, to: number): string {
  if (MAP[to].kind === Kind.Wastes) return 'No army goes into the wastes.';
  if (isHostile(state, to)) return "That space is someone else's, so it must be attacked.";
  if (state.boon === Card.Skyship) return 'That is out of reach, even by sky-ship.';
  return state.boon === Card.Pathfinders
    ? 'That is out of reach. It is too many spaces away, or enemies bar the way.'
    : 'That is out of reach. Rough ground costs 2, broken ground 3, and enemies bar the way.';
}

export function marchRefusal(state: Position, to: number, count: number): string {
  if (state.phase !== Phase.March) return 'A leader marches once for each card.';
  findReach(state, state.leader, state.boon);
  if (to === state.posts[state.leader]) return 'The leader is there already.';
  if (!isInReach(to)) return whyOutOfReach(state, to);
  return count <= mostToLead(state, state.leader, state.boon, to)
    ? LEGAL
    : 'The leader cannot take that many troops there.';
}

/** True if the defender may contest it. */
export function declare(state: State, target: number, stance: Stance): boolean {
  const who = state.leader;
  state.targets[who] = target;
  state.stances[who] = stance;
  state.boons[who] = state.boon;
  state.surprises[who] = state.boon === Card.Ambush && target !== GUARDIAN ? 1 : 0;
  return isSeat(state.holders[target]) && state.boon !== Card.Ambush;
}
