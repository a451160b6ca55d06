// What the last action of Sword and Planet did: whom it touched, and what the log says.
import type { Scene } from '../../../kit/scene.ts';
import { traceComing, type Traces } from '../../../kit/traces.ts';
import { EVERYONE } from '../../../kit/view.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { attackDice, defenceDice, isCornered, MANNERS, survivors } from '../rules/battle.ts';
import { FACES } from '../rules/cards.ts';
import { CAST, WARLORD } from '../rules/cast.ts';
import { trailerOfTwo } from '../rules/glory.ts';
import { escortsFor, yieldOf } from '../rules/resources.ts';
import { commanderAt, FREE, headquartersOf, isCity, isSeat, Phase, type Position, tacticsOf } from '../rules/state.ts';
import { Act, cardOf, characterOf, spaceOf } from '../rules/verbs.ts';
import { MAP, ROUTE_NAMES, SPACES } from '../rules/world.ts';
import { SIDE_NAMES } from './places.ts';

const BEFORE_THE_HORDE = bitsOf(Phase.Resources, Phase.Route, Phase.Raze);
const FIGHTING = bitsOf(Phase.Contest, Phase.Check, Phase.Counter, Phase.Combat);

/** Whether the position is about the attack that its leader has declared. */
export function isFighting(state: Position): boolean {
  return hasBit(FIGHTING, state.phase);
}

export function hasTurnEnded(before: Position, state: Position): boolean {
  return state.round > before.round || state.phase === Phase.Over;
}

/** It has moved or declared an attack, outside the Combat phase. */
export function hasHordeStirred(before: Position, state: Position): boolean {
  const moved = state.posts[WARLORD] !== before.posts[WARLORD] || state.targets[WARLORD] !== before.targets[WARLORD];
  return moved && state.posts[WARLORD] !== NONE && hasBit(BEFORE_THE_HORDE, before.phase);
}

/** The dice that a side rolls in the battle in hand, or the tactics that it adds in the check. */
export function diceOf(state: Position, isAttacker: boolean): number {
  const who = state.leader;
  const target = state.targets[who];
  if (state.phase === Phase.Check) return tacticsOf(isAttacker ? who : commanderAt(state, target));
  if (isAttacker) return attackDice(state, who, state.troops[state.posts[who]], state.stances[who], state.boons[who]);
  return defenceDice(state, target, 0, state.stances[who], state.boons[who]);
}

/** All that a side lost in the battle just settled, with any who could not retreat. */
export function sayLosses(text: Line, before: Position, scene: Scene, isAttacker: boolean): void {
  const [hits, answer] = [before.firstRoll, Act.hits.count(scene.last)];
  const troops = before.troops[isAttacker ? before.posts[before.leader] : before.targets[before.leader]];
  const left = survivors(before, isAttacker, hits, answer);
  if (!isAttacker && hits > answer && left > 0 && isCornered(before)) add(text, words`all ${troops} lost`);
  else add(text, words`${troops - left} lost`);
}

/** Those who are in a fight or are threatened with one, and those who lose troops, gold, a place or a leader. */
export function touches(before: Position, state: Position, action: Action): number {
  if (hasTurnEnded(before, state) || hasHordeStirred(before, state)) return EVERYONE;
  const fight = isFighting(before) ? before : state;
  let seats = isFighting(fight)
    ? (1 << fight.masters[fight.leader]) | (1 << fight.holders[fight.targets[fight.leader]])
    : 0;
  for (const [space, holder] of before.holders.entries()) {
    const isHurt =
      state.holders[space] !== holder ||
      state.troops[space] < before.troops[space] ||
      state.tracks[space] < before.tracks[space];
    if (isSeat(holder) && (isHurt || state.walls[space] < before.walls[space] || space === spaceOf(action)))
      seats |= 1 << holder;
  }
  for (const [who, master] of before.masters.entries())
    if (isSeat(master) && state.masters[who] !== master) seats |= 1 << master;
  return seats & EVERYONE;
}

/** Those who lose a place or a leader. */
export function harms(before: Position, state: Position): number {
  let seats = 0;
  for (const [space, holder] of before.holders.entries())
    if (isSeat(holder) && state.holders[space] !== holder) seats |= 1 << holder;
  for (const [who, master] of before.masters.entries())
    if (isSeat(master) && state.masters[who] !== master) seats |= 1 << master;
  return seats;
}

export function trace(before: Position, state: Position, action: Action, traces: Traces): void {
  for (const [space, holder] of before.holders.entries()) {
    const isLoss =
      state.tracks[space] < before.tracks[space] ||
      state.walls[space] < before.walls[space] ||
      (Act.play.is(action) && state.troops[space] < before.troops[space]);
    const isTaken =
      state.holders[space] !== holder &&
      !Act.march.is(action) &&
      (state.holders[space] !== NONE || isCity(before, space));
    if (isSeat(holder) && (isTaken || (isLoss && holder !== before.turn))) traces.hurt[space] |= 1 << holder;
    if (Act.hits.is(action) && state.holders[space] !== holder && space === before.targets[before.leader])
      traceComing(traces, state.holders[space], before.posts[before.leader], space);
  }
  if (Act.march.is(action)) traceComing(traces, before.turn, before.posts[before.leader], Act.march.to(action));
}

function describeChance(text: Line, before: Position, state: Position, scene: Scene, action: Action): void {
  const name = SIDE_NAMES[before.turn];
  if (Act.capital.is(action)) add(text, words`${name} rules from ${MAP[Act.capital.city(action)].name}.`);
  else if (Act.general.is(action)) add(text, words`${CAST[Act.general.who(action)].name} serves ${name}.`);
  else if (Act.invade.is(action))
    add(text, words`*The barbarians invade* by the ${ROUTE_NAMES[Act.invade.route(action)]} route.`);
  else if (Act.hits.is(action) && before.firstRoll === NONE)
    add(text, words`${SIDE_NAMES[before.masters[before.leader]]} attacks ${MAP[before.targets[before.leader]].name}.`);
  else if (!isFighting(before) || before.firstRoll === NONE) return;
  else if (Act.hits.is(action)) {
    const target = before.targets[before.leader];
    const won = before.firstRoll > Act.hits.count(action);
    const [attacker, defender] = [SIDE_NAMES[before.masters[before.leader]], SIDE_NAMES[before.holders[target]]];
    add(
      text,
      words`${won ? attacker : defender} *${won ? 'takes' : 'holds'}* ${MAP[target].name}. ${attacker}: ${before.firstRoll} hit, `,
    );
    sayLosses(text, before, scene, true);
    add(text, words`. ${defender}: ${Act.hits.count(action)} hit, `);
    sayLosses(text, before, scene, false);
    add(
      text,
      words`${won && isCornered(before) && survivors(before, false, before.firstRoll, Act.hits.count(action)) > 0 ? ', with no retreat' : ''}.`,
    );
  } else if (state.phase !== Phase.Check)
    add(text, words`The defender ${state.phase === Phase.Counter ? 'wins the check' : 'is *surprised*'}.`);
}

function describeTaking(text: Line, before: Position, cards: number): void {
  add(text, words`takes resource cards: ${cards}`);
  if (escortsFor(before, cards) === 0) return;
  add(text, words`, with `);
  add(text, counted(escortsFor(before, cards), 'troop'));
  add(text, words` for ${MAP[headquartersOf(before, before.turn)].name}`);
}

function describeChoice(text: Line, before: Position, scene: Scene, action: Action): void {
  const place = spaceOf(action) === NONE ? '' : MAP[spaceOf(action)].name;
  add(text, words`${SIDE_NAMES[scene.actor]} `);
  if (Act.take.is(action)) describeTaking(text, before, Act.take.count(action));
  else if (Act.play.is(action)) add(text, words`plays *${FACES[cardOf(action)].name}*`);
  else if (Act.tap.is(action)) add(text, words`draws ${yieldOf(before, Act.tap.city(action))}● from ${place}`);
  else if (Act.raise.is(action)) add(text, words`raises ${place}`);
  else if (Act.recruit.is(action)) add(text, words`recruits ${Act.recruit.troops(action)} in ${place}`);
  else if (Act.wall.is(action)) add(text, words`walls ${place}`);
  else if (Act.hire.is(action)) add(text, words`hires ${CAST[characterOf(action)].name}`);
  else if (Act.return.is(action)) add(text, words`returns in ${place}`);
  else if (Act.activate.is(action) || Act.seize.is(action))
    add(text, words`${Act.seize.is(action) ? 'takes over' : 'activates'} ${CAST[characterOf(action)].name}`);
  else if (Act.march.is(action)) add(text, words`marches ${Act.march.troops(action)} to ${place}`);
  else if (Act.attack.is(action))
    add(text, words`declares an attack on ${place}: ${MANNERS[Act.attack.stance(action)].name}`);
  else if (Act.stance.is(action)) add(text, words`names the stance: ${MANNERS[Act.stance.stance(action)].name}`);
  else
    add(
      text,
      words`${Act.pass.is(action) ? 'passes' : Act.halt.is(action) ? 'halts' : Act.accept.is(action) ? 'accepts the stance' : 'contests the stance'}`,
    );
  if (Act.play.is(action) && place !== '') add(text, words` on ${place}`);
  add(text, words`.`);
}

export function describe(text: Line, before: Position, state: Position, action: Action, scene: Scene): void {
  let ruins = 0;
  if (scene.actor < 0) describeChance(text, before, state, scene, action);
  else describeChoice(text, before, scene, action);
  const freed = before.holders.findIndex((holder, city) => isSeat(holder) && state.holders[city] === FREE);
  if (freed !== NONE) add(text, words` *${MAP[freed].name} revolts* against ${SIDE_NAMES[before.holders[freed]]}.`);
  if (state.targets[WARLORD] !== NONE && before.targets[WARLORD] === NONE)
    add(
      text,
      words`${text.length > 0 ? ' ' : ''}*The horde attacks* ${MAP[state.targets[WARLORD]].name}, ${state.troops[state.posts[WARLORD]]} strong.`,
    );
  for (let space = 0; space < SPACES; space++) {
    if (before.tracks[space] > 0 && state.tracks[space] === 0 && ruins++ === 0)
      add(text, words`${text.length > 0 ? ' ' : ''}*${MAP[space].name} is ruined*`);
  }
  if (ruins > 1) add(text, words`, and ${ruins - 1} more`);
  if (ruins > 0) add(text, words`.`);
  if (hasTurnEnded(before, state) && state.defiance > 0)
    add(text, words` ${SIDE_NAMES[trailerOfTwo(state)]} trails: *+${state.defiance}★*.`);
}
