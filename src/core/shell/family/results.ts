// What a finished match adds to the named players' records.
import { GAMES } from '../../games/list.ts';
import { say } from '../../machine/line.ts';
import { clamp, NONE } from '../../machine/numbers.ts';
import { hasHeadStart } from '../../rules/head-starts.ts';
import { editionIndex, type Seat } from '../../rules/rules.ts';
import { keepLastGame } from '../saves/matches.ts';
import { LONGEST_LAST } from '../saves/room.ts';
import { type Match, PERSON } from '../table/match.ts';
import { showToast } from '../toast.ts';
import { GUEST, LARGEST_COUNT, members, placeIn, recordAt, Score } from './members.ts';
import { compareSeats, rateMatch } from './ratings.ts';

/** A hint, an undo or a head start rules out a best score. */
export function isUnaided({ helped, setup }: Match): boolean {
  return !helped && !hasHeadStart(setup.choices);
}

function countUp(counts: Int32Array, at: number): void {
  counts[at] = Math.min(counts[at] + 1, LARGEST_COUNT);
}

function recordSeat(index: number, match: Match, seat: Seat): void {
  const { referee } = GAMES[index];
  const { setup } = match;
  const place = placeIn(setup, seat);
  const { records, beaten } = members[place];
  const edition = editionIndex(referee.options);
  const at = recordAt(index, edition === NONE ? 0 : setup.choices[edition]);
  const hasWon = referee.seats() > 1 && referee.winners() === 1 << seat;
  let isAmongPeople = true;
  for (let other = 0; other < referee.seats(); other++) {
    isAmongPeople &&= setup.players[other] === PERSON;
    if (placeIn(setup, other) !== GUEST && compareSeats(referee, seat, other) > 0)
      countUp(beaten, placeIn(setup, other));
  }
  countUp(records, at + Score.Played);
  if (hasWon) countUp(records, at + Score.Won);
  if (hasWon && isAmongPeople) countUp(records, at + Score.WonAmongPeople);
  if (isUnaided(match)) records[at + Score.Best] = clamp(referee.score(seat), records[at + Score.Best], LARGEST_COUNT);
  if (keepLastGame(place, referee, match)) return;
  say`${match.count > LONGEST_LAST ? 'This game is too long' : 'The save is too full'} for the players' last games. `;
  showToast(say`Their earlier ones stay.`);
}

/** The game's referee holds the match's last position. */
export function recordMatch(index: number, match: Match): void {
  const { referee } = GAMES[index];
  for (let seat = 0; seat < referee.seats(); seat++)
    if (placeIn(match.setup, seat) !== GUEST) recordSeat(index, match, seat);
  if (!match.helped) rateMatch(GAMES[index], match.setup);
  const { dailies } = members[placeIn(match.setup, 0)];
  // Only the first try at a day's deal counts.
  if (match.day === 0 || match.helped || dailies[index * 2] === match.day) return;
  dailies[index * 2] = match.day;
  dailies[index * 2 + 1] = referee.score(0);
}
