// The spots by which a person makes each action of Sword and Planet, and the path through them.
import type { Scene } from '../../../kit/scene.ts';
import { path } from '../../../kit/spots.ts';
import { NONE } from '../../../machine/numbers.ts';
import { type Action, type Verb, verbOf } from '../../../rules/actions.ts';
import { MANNERS } from '../rules/battle.ts';
import { CARDS } from '../rules/cards.ts';
import { CHARACTERS } from '../rules/cast.ts';
import { actionCardsOf } from '../rules/decks.ts';
import { RULES } from '../rules/index.ts';
import { LARGEST_ARMY, Phase, type Position } from '../rules/state.ts';
import { Act, cardOf, characterOf, spaceOf } from '../rules/verbs.ts';
import { SPACES } from '../rules/world.ts';
import { maySpare, mostRecruits, spareCard, usualCity, usualCount, usualLeader, usualStance } from './prospects.ts';

/** The first spots are the spaces. Each of these is followed by one for every card, character, verb, stance or count. */
export const CARD = SPACES;
export const CHARACTER = CARD + CARDS;
export const VERB = CHARACTER + CHARACTERS;
export const STANCE = VERB + RULES.forms.length;
export const COUNT = STANCE + MANNERS.length;
export const KEEP_NONE = COUNT + LARGEST_ARMY + 1;
export const LOOK = KEEP_NONE + 1;
export const STANDINGS = LOOK + 1;

export function isCard(spot: number): boolean {
  return spot >= CARD && spot < CHARACTER;
}

export function isCount(spot: number): boolean {
  return spot >= COUNT && spot < KEEP_NONE;
}

export function isStance(spot: number): boolean {
  return spot >= STANCE && spot < COUNT;
}

export function firstPick(scene: Scene): number {
  return scene.depth > 0 ? scene.picks[0] : NONE;
}

export function pickedCard(scene: Scene): number {
  const step = scene.picks.findIndex((spot, at) => at < scene.depth && isCard(spot));
  return step === NONE ? NONE : scene.picks[step] - CARD;
}

export function hasPicked(scene: Scene, verb: Verb): boolean {
  return firstPick(scene) === VERB + verb;
}

/** The space that was chosen first, or NONE. */
export function pickedCity(scene: Scene): number {
  return firstPick(scene) < CARD ? firstPick(scene) : NONE;
}

/** A leader has been activated, and has yet to finish. */
export function isLeading(state: Position): boolean {
  return state.phase === Phase.March || state.phase === Phase.Declare;
}

export function troopsLed(state: Position): number {
  return state.troops[state.posts[state.leader]];
}

export function spotOf(state: Position, action: Action, step: number): number {
  const [button, card, space, who] = [
    VERB + verbOf(action),
    CARD + cardOf(action),
    spaceOf(action),
    characterOf(action),
  ];
  switch (verbOf(action)) {
    case Act.take.verb:
      return path(step, COUNT + Act.take.count(action));
    case Act.play.verb:
      return who === NONE ? path(step, card, space) : path(step, card, CHARACTER + who, state.posts[who]);
    case Act.tap.verb:
    case Act.raise.verb:
      return path(step, space, card, button);
    case Act.recruit.verb:
      return path(step, space, COUNT + Act.recruit.troops(action), button);
    case Act.wall.verb:
      return path(step, space, button);
    case Act.hire.verb:
      return path(step, button, CHARACTER + who);
    case Act.return.verb:
      return path(step, space);
    case Act.pass.verb:
      if (state.phase === Phase.Resources) return path(step, button);
      return path(step, button, Act.pass.kept(action) === NONE ? KEEP_NONE : CARD + Act.pass.kept(action));
    case Act.activate.verb:
      return path(step, button, card, CHARACTER + who, state.posts[who]);
    case Act.seize.verb:
      return path(step, button, card, CHARACTER + who);
    case Act.march.verb:
      return path(step, COUNT + Act.march.troops(action), space);
    case Act.attack.verb:
      return path(step, STANCE + Act.attack.stance(action), space);
    case Act.stance.verb:
      return path(step, STANCE + Act.stance.stance(action));
    default:
      return path(step, button);
  }
}

function isUsualLeader(state: Position, who: number): boolean {
  return who !== NONE && usualLeader(state, state.posts[who]) === who;
}

export function isUsual(state: Position, action: Action, step: number): boolean {
  const [verb, space] = [verbOf(action), spaceOf(action)];
  switch (verb) {
    case Act.play.verb:
      return step === 1 && isUsualLeader(state, characterOf(action));
    case Act.tap.verb:
    case Act.raise.verb:
      return step === 0 ? space === usualCity(state, verb) : step === 1 && cardOf(action) === spareCard(state);
    case Act.recruit.verb:
      return step === 0
        ? space === usualCity(state, verb)
        : step === 1 && Act.recruit.troops(action) === mostRecruits(state, space);
    case Act.wall.verb:
      return step === 0 && space === usualCity(state, verb);
    case Act.activate.verb:
      return (
        step === 0 ||
        (step === 1
          ? cardOf(action) === spareCard(state) && maySpare(state)
          : step === 2 && isUsualLeader(state, characterOf(action)))
      );
    case Act.seize.verb:
      return step === 1 && cardOf(action) === spareCard(state) && maySpare(state);
    case Act.march.verb:
      return step === 0 && Act.march.troops(action) === usualCount(state, space);
    case Act.attack.verb:
      return step === 0 && Act.attack.stance(action) === usualStance(state, troopsLed(state), space);
    default:
      return false;
  }
}

export function browses(spot: number): boolean {
  return spot >= LOOK;
}

/** Another number, stance or card takes the place of the one that was chosen. */
export function amends(spot: number, scene: Scene): boolean {
  const latest = scene.picks[scene.depth - 1];
  return isCard(spot) ? isCard(latest) : (isCount(spot) || isStance(spot)) && (isCount(latest) || isStance(latest));
}

export function startsAfresh(state: Position, spot: number): boolean {
  return (
    spot === VERB + Act.halt.verb ||
    (state.phase === Phase.Resources && spot < CARD && state.holders[spot] === state.turn)
  );
}

/** One's own only army, and what a number or a leader is for. */
export function goesWithoutSaying(state: Position, spot: number): boolean {
  return (
    spot === VERB + Act.recruit.verb ||
    (spot < CARD && state.phase === Phase.Actions && state.holders[spot] === state.turn)
  );
}

export function warning(state: Position, action: Action): string {
  if (Act.tap.is(action) && state.tracks[Act.tap.city(action)] === 1)
    return 'This city is on the last space of its track. Drawing on it will ruin it for good.';
  const wasteful = Act.pass.is(action) && state.phase === Phase.Actions && actionCardsOf(state, state.turn) > 2;
  return wasteful ? 'Passing ends your whole Actions phase, and discards your other action cards.' : '';
}
