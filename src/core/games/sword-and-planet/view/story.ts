// What the last action of Sword and Planet did: where and how long to show it, how it sounds, and what the log says.
import musicText from '../../../../../assets/sword-and-planet/music.txt';
import { isAnimating, isCue, type Scene } from '../../../kit/scene.ts';
import { EVERYONE } from '../../../kit/view.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import { CARD, COIN, DICE, FANFARE } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import { type Action, verbOf } from '../../../rules/actions.ts';
import { attackDice, defenceDice, isCornered, MANNERS, survivors } from '../rules/battle.ts';
import { FACES } from '../rules/cards.ts';
import { CAST, WARLORD } from '../rules/cast.ts';
import { trailerOfTwo } from '../rules/glory.ts';
import { escortsFor, yieldOf } from '../rules/resources.ts';
import { commanderAt, FREE, headquartersOf, isSeat, Phase, type Position, tacticsOf } from '../rules/state.ts';
import { Act, cardOf, characterOf, isPurchase, spaceOf } from '../rules/verbs.ts';
import { MAP, ROUTE_NAMES, SPACES } from '../rules/world.ts';
import { SIDE_NAMES } from './art.ts';

export const tune = tuneBook(musicText);
const HORN = tune('horn');
const CLASH = tune('clash');
const TRAMP = tune('tramp');

export const MARCH_FRAMES = 18;
export const TUMBLE_FRAMES = 10;
const TALLY_FRAMES = 90;
const HORDE_FRAMES = 40;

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
function hasHordeStirred(before: Position, state: Position): boolean {
  const moved = state.posts[WARLORD] !== before.posts[WARLORD] || state.targets[WARLORD] !== before.targets[WARLORD];
  return moved && state.posts[WARLORD] !== NONE && hasBit(BEFORE_THE_HORDE, before.phase);
}

/** How long the action itself is shown, before anything that it set off. */
export function ownFrames(before: Position, scene: Scene): number {
  switch (verbOf(scene.last)) {
    case Act.draw.verb:
      return 0;
    case Act.halt.verb:
    case Act.accept.verb:
    case Act.contest.verb:
    case Act.take.verb:
    case Act.pass.verb:
      return 4;
    case Act.hits.verb:
      return before.firstRoll === NONE ? 12 : 120;
    case Act.roll.verb:
      return before.phase === Phase.Initiative ? 6 : before.firstRoll === NONE ? 16 : 44;
    case Act.play.verb:
      return 24;
    case Act.activate.verb:
      return 6;
    default:
      return MARCH_FRAMES;
  }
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

export function review(before: Position, state: Position, _action: Action, scene: Scene): number {
  return (
    ownFrames(before, scene) +
    (hasTurnEnded(before, state) ? TALLY_FRAMES : hasHordeStirred(before, state) ? HORDE_FRAMES : 0)
  );
}

/** Where the last action took place, or NONE. */
export function scenePlace(before: Position, state: Position, scene: Scene): number {
  if (scene.frame >= ownFrames(before, scene)) return hasTurnEnded(before, state) ? NONE : state.posts[WARLORD];
  if (spaceOf(scene.last) !== NONE) return spaceOf(scene.last);
  if (characterOf(scene.last) !== NONE) return state.posts[characterOf(scene.last)];
  if (Act.invade.is(scene.last) || before.phase === Phase.Raze) return state.posts[WARLORD];
  if (Act.halt.is(scene.last)) return before.posts[before.leader];
  return isFighting(before) ? before.targets[before.leader] : NONE;
}

function describeChance(text: Line, before: Position, state: Position, scene: Scene, action: Action): void {
  const name = SIDE_NAMES[before.turn];
  if (Act.capital.is(action)) add(text, words`${name} rules from ${MAP[Act.capital.city(action)].name}.`);
  else if (Act.general.is(action)) add(text, words`${CAST[Act.general.who(action)].name} serves ${name}.`);
  else if (Act.invade.is(action))
    add(text, words`*The barbarians invade* by the ${ROUTE_NAMES[Act.invade.route(action)]} route.`);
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

export function playSounds(before: Position, state: Position, scene: Scene): void {
  if (!isAnimating(scene)) return;
  if (isCue(scene, ownFrames(before, scene))) playEffect(hasTurnEnded(before, state) ? FANFARE : HORN);
  if (Act.hits.is(scene.last) && isCue(scene, TUMBLE_FRAMES)) playEffect(CLASH);
  if (!isCue(scene, 0)) return;
  if (Act.roll.is(scene.last) || Act.hits.is(scene.last)) playEffect(DICE);
  else if (Act.march.is(scene.last)) playEffect(TRAMP);
  else if (Act.attack.is(scene.last) || Act.invade.is(scene.last)) playEffect(HORN);
  else playEffect(Act.tap.is(scene.last) || Act.raise.is(scene.last) || isPurchase(scene.last) ? COIN : CARD);
}
