// What the occasions that count have in common.
import { GAMES } from '../../games/list.ts';
import { say } from '../../machine/line.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import { keepLastGame } from '../archive/last-games.ts';
import { FINISHED, keepMatch } from '../archive/matches.ts';
import { LONGEST_LAST } from '../archive/room.ts';
import { household, members } from '../household/household.ts';
import { GUEST } from '../household/members.ts';
import type { Outcome } from '../household/outcome.ts';
import { rateMembers } from '../household/ratings.ts';
import { countBests, countResult } from '../household/results.ts';
import { type Match, MAX_HISTORY } from '../session/match.ts';
import { showToast } from '../ui/toast.ts';
import { current } from './current.ts';

function keepForWatching({ game, seats, places }: Frozen<Outcome>, match: Match): void {
  const { referee } = GAMES[game];
  if (match.count < MAX_HISTORY && !keepMatch(referee, FINISHED, match))
    showToast(say`The save is too full to keep this game, so Last result stays as it was.`);
  for (let seat = 0; seat < seats; seat++) {
    if (places[seat] === GUEST || keepLastGame(places[seat], referee, match)) continue;
    say`${match.count > LONGEST_LAST ? 'This game is too long' : 'The save is too full'} for the players' last games. `;
    showToast(say`Their earlier ones stay.`);
  }
}

/** For a game whose dice somebody may have known: it is played and won, and no more. */
export function countKnownDeal(result: Frozen<Outcome>, match: Match): void {
  countResult(household, result);
  keepForWatching(result, match);
}

export function countFully(result: Frozen<Outcome>, match: Match): void {
  countKnownDeal(result, match);
  current.isNewBest = countBests(household, result);
  rateMembers(members, result);
}
