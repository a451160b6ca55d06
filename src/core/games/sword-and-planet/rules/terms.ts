// The rule sets of Sword and Planet, by the choice of edition.
import { NONE } from '../../../machine/numbers.ts';

export interface Terms {
  /** On every odd turn the gold from cards and cities is doubled. */
  readonly hasFloods: boolean;
  /** The cards that the resource deck loses after each turn. */
  readonly withering: number;
  /** If nobody drew on it the deck would never run out, so what is left of it goes after this turn of a long game. Or NONE. */
  readonly lastTurn: number;
  /** With two, whoever trails makes up a part of the gap in glory. */
  readonly hasDefiance: boolean;
  /** Each resource card that is taken brings a troop. */
  readonly hasEscorts: boolean;
  /** The exiles' gold goes by the cities that a kingdom lacks, and not by its glory. */
  readonly isAidForCities: boolean;
}

export const TERMS: readonly Terms[] = [
  { hasFloods: false, withering: 0, lastTurn: 16, hasDefiance: false, hasEscorts: false, isAidForCities: false },
  { hasFloods: true, withering: 2, lastTurn: NONE, hasDefiance: true, hasEscorts: false, isAidForCities: false },
  { hasFloods: false, withering: 0, lastTurn: 9, hasDefiance: false, hasEscorts: true, isAidForCities: true },
];

export const SHORT_TURNS = 5;
