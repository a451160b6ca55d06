// Each named player's last game of each title.
import type { Line } from '../../machine/line.ts';
import type { Referee } from '../../rules/referee.ts';
import type { Match } from '../session/match.ts';
import { dropFound, findKept, found } from './kept.ts';
import { takeMatch } from './match-sections.ts';
import { keepAs } from './matches.ts';
import { FINISHED_ROOM, hasRoomForLastGames, LONGEST_LAST } from './room.ts';
import { asKey } from './stream.ts';
import { isPlayable } from './trials.ts';

function lastKey(place: number, referee: Referee): Line {
  return asKey`player/${place}/${referee.id}/last`;
}

export function hasLastGame(place: number, referee: Referee): boolean {
  return findKept(lastKey(place, referee));
}

export function dropLastGame(place: number, referee: Referee): void {
  if (hasLastGame(place, referee)) dropFound();
}

/** False if it is too long, or there is no room. The player's earlier one then stays. */
export function keepLastGame(place: number, referee: Referee, match: Match): boolean {
  if (match.count > LONGEST_LAST || !hasRoomForLastGames()) return false;
  return keepAs(lastKey(place, referee), referee, match, FINISHED_ROOM);
}

/** False if there is none, or this release cannot replay it. */
export function fetchLastGame(place: number, referee: Referee, match: Match): boolean {
  const isSound = hasLastGame(place, referee) && isPlayable(referee, true);
  return isSound && hasLastGame(place, referee) && takeMatch(found.value, referee, match);
}
