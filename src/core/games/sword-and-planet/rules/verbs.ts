// The actions of Sword and Planet.
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import { defineVerbs, verbOf, type Action } from '../../../rules/actions.ts';
import { numbers, slug, vocabulary } from '../../../rules/notation.ts';
import { MANNERS, MOST_DICE } from './battle.ts';
import { FACES } from './cards.ts';
import { CAST } from './cast.ts';
import { HAND_SIZE } from './decks.ts';
import { LARGEST_ARMY } from './state.ts';
import { MAP, ROUTE_NAMES, SPACES } from './world.ts';

export const LARGEST_RECRUITMENT = 10;
/** A card's target is NONE, a space, or this plus a character. */
export const FIRST_CHARACTER = SPACES;

const slugs = (things: readonly { name: string }[]): string[] => things.map(({ name }) => slug(name));
const SPACE = vocabulary('a space, such as korvath', slugs(MAP));
const CHARACTER = vocabulary('a character, such as old-harrek', slugs(CAST));
const CARD = vocabulary('a card, such as forced-march', slugs(FACES));
const STANCE = vocabulary('raid, skirmish, pitched or siege', slugs(MANNERS));
const TARGET = vocabulary('a space, a character or nothing', ['', ...SPACE.words, ...CHARACTER.words], NONE);

export const Act = defineVerbs({
  capital: { city: SPACE },
  general: { who: CHARACTER },
  take: { count: numbers('a number of cards from 0 to 7', 0, HAND_SIZE) },
  draw: { card: CARD },
  roll: { total: numbers('the total of the dice', 0, 18) },
  play: { card: CARD, target: TARGET },
  tap: { card: CARD, city: SPACE },
  raise: { card: CARD, city: SPACE },
  recruit: { city: SPACE, troops: numbers('a number of troops from 1 to 10', 0, LARGEST_RECRUITMENT) },
  wall: { city: SPACE },
  hire: { who: CHARACTER },
  return: { city: SPACE },
  pass: { kept: vocabulary('a card to keep, or nothing', ['', ...CARD.words], NONE) },
  activate: { card: CARD, who: CHARACTER },
  seize: { card: CARD, who: CHARACTER },
  march: { to: SPACE, troops: numbers('a number of troops from 0 to 30', 0, LARGEST_ARMY) },
  attack: { target: SPACE, stance: STANCE },
  halt: {},
  contest: {},
  accept: {},
  stance: { stance: STANCE },
  invade: { route: vocabulary('western, river or eastern', ROUTE_NAMES.map(slug)) },
  hits: { count: numbers('a number of hits', 0, MOST_DICE) },
});

const WITH_A_CARD = bitsOf(Act.play.verb, Act.tap.verb, Act.raise.verb, Act.activate.verb, Act.seize.verb);
const PURCHASES = bitsOf(Act.recruit.verb, Act.wall.verb, Act.hire.verb);

/** Whether it spends a card from the hand, which `cardOf` then gives. */
export function usesCard(action: Action): boolean {
  return hasBit(WITH_A_CARD, verbOf(action));
}

export const cardOf = Act.play.card;

export function isPurchase(action: Action): boolean {
  return hasBit(PURCHASES, verbOf(action));
}

/** The space that an action names, or NONE. */
export function spaceOf(action: Action): number {
  if (Act.play.is(action)) return Act.play.target(action) < FIRST_CHARACTER ? Act.play.target(action) : NONE;
  if (Act.tap.is(action) || Act.raise.is(action)) return Act.tap.city(action);
  if (Act.march.is(action)) return Act.march.to(action);
  if (Act.attack.is(action)) return Act.attack.target(action);
  const atCity = Act.capital.is(action) || Act.recruit.is(action) || Act.wall.is(action) || Act.return.is(action);
  return atCity ? Act.capital.city(action) : NONE;
}

/** The character that an action names, or NONE. */
export function characterOf(action: Action): number {
  if (Act.play.is(action)) return Math.max(Act.play.target(action) - FIRST_CHARACTER, NONE);
  if (Act.activate.is(action) || Act.seize.is(action)) return Act.activate.who(action);
  return Act.general.is(action) || Act.hire.is(action) ? Act.hire.who(action) : NONE;
}

/** What the dice showed: a total, or a number of hits. */
export function resultOf(action: Action): number {
  return Act.hits.is(action) ? Act.hits.count(action) : Act.roll.total(action);
}
