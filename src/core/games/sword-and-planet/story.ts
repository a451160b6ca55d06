// What the last action of Sword and Planet did: where and how long to show it, how it sounds, and what the log says.
import musicText from '../../../../assets/sword-and-planet/music.txt';
import { pack, unpack } from '../../machine/intrinsics.ts';
import { line, say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { CARD, COIN, DICE, FANFARE } from '../../machine/sounds.ts';
import { playEffect } from '../../machine/synth.ts';
import { tuneBook } from '../../machine/tunes.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { MAX_STATE_WORDS } from '../../search/rules.ts';
import { isAnimating, isCue, scene } from '../scene.ts';
import { FIRST_CHARACTER, FIRST_SPACE } from './actions.ts';
import { attackDice, defenceDice, MANNERS } from './battle.ts';
import { FACES } from './cards.ts';
import { CAST, WARLORD } from './cast.ts';
import { SIDE_NAMES } from './map.ts';
import { commanderAt, newState, Phase, state, tacticsOf, Verb } from './state.ts';
import { MAP, ROUTE_NAMES, SPACES } from './world.ts';

export const tune = tuneBook(musicText);
const HORN = tune('horn');
const CLASH = tune('clash');
const TRAMP = tune('tramp');

export const MARCH_FRAMES = 30;
export const TUMBLE_FRAMES = 14;
const TALLY_FRAMES = 150;
const HORDE_FRAMES = 60;

export const before = newState();
/** For attacker and defender: the dice in the last battle, or the tactics in the last check. */
export const dice = new Int8Array(2);
const actual = new Int32Array(MAX_STATE_WORDS);

export function hasTurnEnded(): boolean {
  return state.round > before.round || state.phase === Phase.Over;
}

/** It has moved or declared an attack, outside the Combat phase. */
function hasHordeStirred(): boolean {
  const moved = state.posts[WARLORD] !== before.posts[WARLORD] || state.targets[WARLORD] !== before.targets[WARLORD];
  return moved && state.posts[WARLORD] !== NONE && before.phase >= Phase.Resources && before.phase <= Phase.Raze;
}

/** How long the action itself is shown, before anything that it set off. */
export function ownFrames(): number {
  switch (verbOf(scene.last)) {
    case Verb.Draw:
      return 2;
    case Verb.Halt:
    case Verb.Accept:
    case Verb.Contest:
    case Verb.Take:
    case Verb.Pass:
      return 8;
    case Verb.Hits:
      return before.firstRoll === NONE ? 40 : 110;
    case Verb.Roll:
      return before.phase === Phase.Initiative ? 12 : 44;
    case Verb.Play:
      return 56;
    case Verb.Activate:
      return 16;
    default:
      return MARCH_FRAMES + 8;
  }
}

/** The rules only answer about the position that they hold, so it goes back for a moment. */
function noteDice(): void {
  const who = before.leader;
  const target = before.targets[who];
  pack(state, actual, 0);
  unpack(state, scene.before, 0);
  const checking = state.phase === Phase.Check;
  dice[0] = checking
    ? tacticsOf(who)
    : attackDice(who, state.troops[state.posts[who]], state.stances[who], state.boons[who]);
  dice[1] = checking ? tacticsOf(commanderAt(target)) : defenceDice(target, 0, state.stances[who], state.boons[who]);
  unpack(state, actual, 0);
}

export function review(_action: number): number {
  unpack(before, scene.before, 0);
  if (before.phase === Phase.Check || before.phase === Phase.Combat) noteDice();
  return ownFrames() + (hasTurnEnded() ? TALLY_FRAMES : hasHordeStirred() ? HORDE_FRAMES : 0);
}

/** The space to show close up, or NONE for the overview. */
export function scenePlace(): number {
  const verb = verbOf(scene.last);
  const second = secondOf(scene.last);
  if (scene.frame >= ownFrames()) return hasTurnEnded() ? NONE : state.posts[WARLORD];
  if (verb === Verb.Tap || verb === Verb.Raise) return second;
  if (verb === Verb.Play && second >= FIRST_CHARACTER) return state.posts[second - FIRST_CHARACTER];
  if (verb === Verb.Play) return second - FIRST_SPACE;
  if (verb === Verb.Activate || verb === Verb.Seize) return state.posts[second];
  if (verb === Verb.General || verb === Verb.Hire) return state.posts[firstOf(scene.last)];
  if (verb === Verb.Capital || verb === Verb.Recruit || verb === Verb.Wall || verb === Verb.Return)
    return firstOf(scene.last);
  if (verb === Verb.March || verb === Verb.Attack) return firstOf(scene.last);
  if (verb === Verb.Invade || before.phase === Phase.Raze) return state.posts[WARLORD];
  if (verb === Verb.Halt) return before.posts[before.leader];
  return before.phase >= Phase.Contest ? before.targets[before.leader] : NONE;
}

function describeChance(verb: Verb, value: number): void {
  const name = SIDE_NAMES[before.turn];
  if (verb === Verb.Capital) say`${name} rules from ${MAP[value].name}.`;
  else if (verb === Verb.General) say`${CAST[value].name} serves ${name}.`;
  else if (verb === Verb.Invade) say`*The barbarians invade* by the ${ROUTE_NAMES[value]} route.`;
  else if (verb === Verb.Draw || before.phase <= Phase.Raze || before.firstRoll === NONE) return;
  else if (verb === Verb.Hits) {
    const target = before.targets[before.leader];
    if (before.firstRoll > value) say`${SIDE_NAMES[before.masters[before.leader]]} *takes* ${MAP[target].name}.`;
    else say`${SIDE_NAMES[before.holders[target]]} *holds* ${MAP[target].name}.`;
  } else if (state.phase !== Phase.Check)
    say`The defender ${state.phase === Phase.Counter ? 'wins the check' : 'is *surprised*'}.`;
}

function describeChoice(verb: Verb, first: number, second: number): void {
  say`${SIDE_NAMES[scene.actor]} `;
  if (verb === Verb.Take) say`takes resource cards: ${first}`;
  else if (verb === Verb.Play) say`plays *${FACES[first].name}*`;
  else if (verb === Verb.Tap) say`draws ${before.tracks[second]}● from ${MAP[second].name}`;
  else if (verb === Verb.Raise) say`raises ${MAP[second].name}`;
  else if (verb === Verb.Recruit) say`recruits ${second} in ${MAP[first].name}`;
  else if (verb === Verb.Wall) say`walls ${MAP[first].name}`;
  else if (verb === Verb.Hire) say`hires ${CAST[first].name}`;
  else if (verb === Verb.Return) say`returns in ${MAP[first].name}`;
  else if (verb === Verb.Activate || verb === Verb.Seize)
    say`${verb === Verb.Seize ? 'takes over' : 'activates'} ${CAST[second].name}`;
  else if (verb === Verb.March) say`marches ${second} to ${MAP[first].name}`;
  else if (verb === Verb.Attack) say`declares an attack on ${MAP[first].name}: ${MANNERS[second].name}`;
  else if (verb === Verb.Stance) say`names the stance: ${MANNERS[first].name}`;
  else
    say`${verb === Verb.Pass ? 'passes' : verb === Verb.Halt ? 'halts' : verb === Verb.Accept ? 'accepts the stance' : 'contests the stance'}`;
  if (verb === Verb.Play && second >= FIRST_SPACE && second < FIRST_CHARACTER)
    say` on ${MAP[second - FIRST_SPACE].name}`;
  say`.`;
}

export function describe(action: number): void {
  let ruins = 0;
  if (scene.actor < 0) describeChance(verbOf(action), firstOf(action));
  else describeChoice(verbOf(action), firstOf(action), secondOf(action));
  for (let space = 0; space < SPACES; space++) {
    if (before.tracks[space] > 0 && state.tracks[space] === 0 && ruins++ === 0)
      say`${line.length > 0 ? ' ' : ''}*${MAP[space].name} is ruined*`;
  }
  if (ruins > 1) say`, and ${ruins - 1} more`;
  if (ruins > 0) say`.`;
}

export function playSounds(): void {
  if (!isAnimating()) return;
  const verb = verbOf(scene.last);
  if (isCue(ownFrames())) playEffect(hasTurnEnded() ? FANFARE : HORN);
  if (verb === Verb.Hits && isCue(TUMBLE_FRAMES)) playEffect(CLASH);
  if (!isCue(0)) return;
  if (verb === Verb.Roll || verb === Verb.Hits) playEffect(DICE);
  else if (verb === Verb.March) playEffect(TRAMP);
  else if (verb === Verb.Attack || verb === Verb.Invade) playEffect(HORN);
  else playEffect(verb >= Verb.Tap && verb <= Verb.Hire ? COIN : CARD);
}
