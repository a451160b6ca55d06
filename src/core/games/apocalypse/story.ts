// What the last action of Apocalypse did: for how long to show it, how it sounds, and what the log says.
import musicText from '../../../../assets/apocalypse/music.txt';
import { unpack } from '../../machine/intrinsics.ts';
import { line, say, sayCount } from '../../machine/line.ts';
import { hasBit, NONE } from '../../machine/numbers.ts';
import { BLAST, CARD, COIN, DICE, PLACE } from '../../machine/sounds.ts';
import { playEffect } from '../../machine/synth.ts';
import { tuneBook } from '../../machine/tunes.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { isAnimating, isCue, scene } from '../scene.ts';
import { countOf } from './choices.ts';
import { DECK } from './events.ts';
import { SEAT_NAMES } from './map.ts';
import { ALL, readyAt } from './movement.ts';
import { countOwned, newState, Phase, state, troopsOf, Verb } from './state.ts';
import { ZONE_NAMES, ZONES } from './world.ts';

export const tune = tuneBook(musicText);
const OMEN = tune('omen');
const MARCH = tune('march');
const WAIL = tune('wail');

export const TUMBLE_FRAMES = 12;
export const MARCH_FRAMES = 22;
export const RUIN_FRAMES = 30;
export const SPAWN_FRAME = 44;

const DEEDS: readonly string[] = [
  'puts a harvester in',
  'opens a portal in',
  'makes its home in',
  'summons to',
  '',
  'flies to',
];

export const before = newState();

/** The zone in which the last action destroyed a building, or NONE. */
export function ruin(): number {
  for (let zone = 0; zone < ZONES && before.standing === state.standing; zone++) {
    if (before.harvesters[zone] !== NONE && state.harvesters[zone] === NONE) return zone;
    if (before.portals[zone] !== NONE && state.portals[zone] === NONE) return zone;
  }
  return NONE;
}

/** By the last action, a move. The turn may have ended since, so this goes by the ranks before it. */
export function troopsMoved(): number {
  return countOf(scene.last) === ALL ? readyAt(before, firstOf(scene.last)) : countOf(scene.last);
}

function ownFrames(action: number): number {
  const verb = verbOf(action);
  if (verb === Verb.Event) return 190;
  if (verb === Verb.Move || verb === Verb.Travel) return MARCH_FRAMES;
  if (verb !== Verb.Roll) return verb >= Verb.Close ? 2 : 18;
  if (state.firstRoll !== 0) return TUMBLE_FRAMES + 4;
  return before.phase === Phase.Battle ? 40 : 64;
}

export function review(action: number): number {
  unpack(before, scene.before, 0);
  return ownFrames(action) + (ruin() === NONE ? 0 : RUIN_FRAMES);
}

function describeHarvest(total: number): void {
  say`${SEAT_NAMES[before.turn]} rolls `;
  if (before.firstRoll !== 0) say`${before.firstRoll} and `;
  say`${total}.`;
  for (let seat = 0; seat < state.players; seat++) {
    const gain = state.souls[seat] - before.souls[seat];
    if (gain !== 0) say` ${SEAT_NAMES[seat]} ${gain > 0 ? '+' : ''}${gain}♦`;
  }
}

function describeDuel(): void {
  const edge = countOwned(before.harvesters, before.turn) - countOwned(before.harvesters, before.foe);
  const loser = before.firstRoll + edge > firstOf(scene.last) ? before.foe : before.turn;
  say`${SEAT_NAMES[loser]} loses the duel, and `;
  if (!hasBit(state.standing, loser)) say`is *out of the game*.`;
  else if (state.souls[loser] === before.souls[loser]) say`is sent home.`;
  else say`pays ${before.souls[loser] - state.souls[loser]}♦.`;
}

function describeRoll(total: number): void {
  if (state.firstRoll !== 0) return;
  if (before.phase === Phase.Resource) describeHarvest(total);
  else if (before.phase === Phase.Duel && state.phase !== Phase.Duel) describeDuel();
  else if (before.phase === Phase.Closing && ruin() === NONE)
    say`${SEAT_NAMES[before.turn]}'s avatar rolls ${total}, and fails.`;
  else if (before.phase === Phase.Battle && (state.phase !== Phase.Battle || state.zone !== before.zone)) {
    const victor = troopsOf(before.foe, before.zone) > 0 ? before.foe : before.turn;
    say`${SEAT_NAMES[victor]} wins the battle of ${ZONE_NAMES[before.zone]}.`;
  }
}

function describeChoice(action: number): void {
  const verb = verbOf(action);
  say`${SEAT_NAMES[before.turn]} `;
  if (verb === Verb.Close) say`attacks with its avatar.`;
  else if (verb === Verb.Duel) say`challenges ${SEAT_NAMES[firstOf(action)]}.`;
  else if (verb === Verb.Move) {
    say`sends `;
    sayCount(troopsMoved(), 'troop');
    say` to ${ZONE_NAMES[secondOf(action)]}.`;
  } else say`${DEEDS[verb]} ${ZONE_NAMES[firstOf(action)]}.`;
}

export function describe(action: number): void {
  const verb = verbOf(action);
  const zone = ruin();
  if (verb === Verb.Roll) describeRoll(firstOf(action));
  else if (verb === Verb.Event) say`The event is *${DECK[firstOf(action)].name}*.`;
  else if (verb !== Verb.End) describeChoice(action);
  if (zone !== NONE) {
    const building = before.portals[zone] === state.portals[zone] ? 'harvester' : 'portal';
    say`${line.length > 0 ? ' ' : ''}*A ${building} falls* in ${ZONE_NAMES[zone]}.`;
  } else if (before.event !== NONE && state.event === NONE) say`${line.length > 0 ? ' ' : ''}The event lapses.`;
}

export function update(): void {
  if (!isAnimating()) return;
  const verb = verbOf(scene.last);
  if (isCue(0) && verb !== Verb.End) {
    if (verb === Verb.Roll || verb === Verb.Event) playEffect(verb === Verb.Roll ? DICE : OMEN);
    else playEffect(verb === Verb.Move ? MARCH : verb >= Verb.Summon ? WAIL : PLACE);
  }
  if (verb === Verb.Roll && state.firstRoll === 0 && isCue(TUMBLE_FRAMES + 8))
    playEffect(before.phase === Phase.Resource ? COIN : CARD);
  if (ruin() !== NONE && isCue(scene.frames - RUIN_FRAMES)) playEffect(BLAST);
}
