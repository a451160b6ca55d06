// Every occasion, and the matches that they have in progress.
import { GAMES } from '../../games/list.ts';
import { NONE } from '../../machine/numbers.ts';
import { found, kept } from '../archive/kept.ts';
import { takeMatch } from '../archive/match-sections.ts';
import { findNth, FINISHED, type Slot, spareMatch } from '../archive/matches.ts';
import { MISTAKES } from '../archive/mistakes.ts';
import { CHALLENGE } from './challenge.ts';
import { CODED } from './coded.ts';
import { DAILY, PRACTICE } from './daily.ts';
import { DEMO } from './demo.ts';
import { FREE } from './free.ts';
import { HEAT } from './heat.ts';
import type { Occasion } from './occasion.ts';
import { PAST } from './past.ts';
import { RETRY } from './retry.ts';
import { STUDY } from './study.ts';
import { TUTORIAL } from './tutorial.ts';

export const OCCASIONS: readonly Occasion[] = [
  FREE,
  CODED,
  DAILY,
  PRACTICE,
  CHALLENGE,
  RETRY,
  HEAT,
  TUTORIAL,
  DEMO,
  PAST,
  STUDY,
];

export const SLOTS: readonly Slot[] = [FINISHED, ...MISTAKES, ...OCCASIONS.flatMap(({ slot }) => slot ?? [])];

/** The nth of the matches that a game's Continue offers, or null. All but its actions are then in `spareMatch`. */
export function nthInProgress(game: number, nth: number): Occasion | null {
  const { referee } = GAMES[game];
  for (const occasion of OCCASIONS) {
    const { slot, isShelved } = occasion;
    for (let i = 0; isShelved && slot !== null && findNth(kept, referee, slot, slot.word, i) !== NONE; i++)
      if (nth-- === 0) return takeMatch(found.value, referee, spareMatch, false) ? occasion : null;
  }
  return null;
}
