// Today's deal. The first try that a player begins counts, for the day on which it was begun. Any other is practice.
import { line, say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { newSlot, ownerOf, spareMatch } from '../archive/matches.ts';
import { beginTry, dailySeed, hasTried, sayDay, scoreTry, type Tries } from '../household/dailies.ts';
import { members } from '../household/household.ts';
import { placeOf } from '../household/members.ts';
import { newSetup, offerSetup } from '../household/setup.ts';
import { table } from '../session/table.ts';
import { countFully, countKnownDeal } from './counting.ts';
import { current, peek } from './current.ts';
import { defineOccasion, type Occasion, Wish } from './occasion.ts';
import { makeWay, propose } from './proposals.ts';
import { sayOwners } from './words.ts';

const setup = newSetup();

/** Null for a player who has been removed. */
function triesOf(game: number, owner: number): Tries | null {
  const place = placeOf(members, owner);
  return place === NONE ? null : members[place].careers[game].tries;
}

function whyNot(wish: Wish): string {
  return wish === Wish.Code && table.match.inProgress ? 'The code comes at the end.' : '';
}

/** Leaving a first try for practice gives it up. */
function again(): void {
  const { setup: own, inProgress } = table.match;
  if (inProgress && current.occasion === DAILY) makeWay(DAILY, ownerOf(own), 'Practise instead', practise);
  else practise();
}

function practise(): void {
  const { setup: own, seed, day } = table.match;
  propose(PRACTICE, own, seed, day);
}

export const DAILY: Occasion = defineOccasion({
  key: 'daily',
  slot: newSlot('daily', true),
  begin(match, day) {
    const tries = triesOf(table.index, ownerOf(match.setup));
    match.day = day;
    if (tries !== null) beginTry(tries, day);
  },
  describe(_, match) {
    sayOwners(match);
    say` first try of `;
    sayDay(match.day);
  },
  whyNot,
  settle(result, match) {
    const tries = triesOf(result.game, ownerOf(match.setup));
    countFully(result, match);
    if (tries !== null && result.helped === 0) scoreTry(tries, match.day, result.scores[0]);
  },
  sayVerdict() {
    const { match, index, game } = table;
    game.verdict(line);
    say`\n`;
    DAILY.describe(index, match);
    if (match.helped !== 0) say` had help, so it stays out of the table.`;
    else say`${triesOf(index, ownerOf(match.setup)) === null ? ' goes in no table' : ' is in the table'}.`;
  },
  again,
  nextLabel: () => 'Practise',
});

export const PRACTICE: Occasion = defineOccasion({
  key: 'practice',
  slot: newSlot('practice', true),
  begin(match, day) {
    match.day = day;
  },
  describe(_, match) {
    sayOwners(match);
    say` practice at `;
    sayDay(match.day);
  },
  settle: countKnownDeal,
  again,
  nextLabel: () => 'Practise',
});

/** The occasion of a player's match at this day's deal that is under way, or null. */
export function dailyUnderWay(owner: number, day: number): Occasion | null {
  if (peek(DAILY, owner) && spareMatch.day === day) return DAILY;
  return peek(PRACTICE, owner) && spareMatch.day === day ? PRACTICE : null;
}

export function startDaily(place: number, day: number): void {
  const { id, careers } = members[place];
  offerSetup(setup, table.game.referee.options);
  setup.tags[0] = id;
  propose(hasTried(careers[table.index].tries, day) ? PRACTICE : DAILY, setup, dailySeed(table.index, day), day);
}
