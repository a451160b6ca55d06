// The actions of Apocalypse.
import { bitsOf, hasBit } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import { actionOf, defineVerbs, verbOf, type Action, type Verb } from '../../../rules/actions.ts';
import { LOT } from '../../../rules/lots.ts';
import { numbers, slug, vocabulary } from '../../../rules/notation.ts';
import { DECK } from './events.ts';
import { MOST_PLAYERS } from './state.ts';
import { ZONE_NAMES } from './world.ts';

/** A move names up to 30 troops, and from a larger army this count, which means all that can go. */
export const ALL = 31;

const ZONE = vocabulary('a zone, such as northern-europe', ZONE_NAMES.map(slug));
const TROOPS = vocabulary(
  'a number of troops from 1 to 30, or all',
  [...range(ALL - 1).map((n) => `${n + 1}`), 'all'],
  1,
);
const CARD = vocabulary(
  'a number from 1 to 20, with a continent after 5, 6, 7 and 13',
  DECK.map(({ words }) => words),
);

export const Act = defineVerbs({
  harvester: { zone: ZONE },
  portal: { zone: ZONE },
  home: { zone: ZONE },
  summon: { zone: ZONE },
  move: { from: ZONE, to: ZONE, troops: TROOPS },
  travel: { zone: ZONE },
  close: {},
  duel: { foe: numbers('a seat from 0 to 4', 0, MOST_PLAYERS - 1) },
  end: {},
  roll: { total: numbers('the total of the dice', 0, 30) },
  event: { card: CARD },
  lots: { seat: LOT },
});

const IN_A_ZONE = bitsOf(Act.harvester.verb, Act.portal.verb, Act.home.verb, Act.summon.verb, Act.travel.verb);

/** Whether its only argument is a zone. `zoneOf` and `inZone` are for those. */
export function namesZone(action: Action): boolean {
  return hasBit(IN_A_ZONE, verbOf(action));
}

export const zoneOf = Act.harvester.zone;

export function inZone(verb: Verb, zone: number): Action {
  return actionOf(verb, zone, 0, 0);
}

export function isPurchase(action: Action): boolean {
  return Act.harvester.is(action) || Act.portal.is(action) || Act.summon.is(action);
}
