// Says beforehand that a match is growing too long to keep.
import { isPerson, scene } from '../../kit/scene.ts';
import { say } from '../../machine/line.ts';
import { MAX_SEATS } from '../../rules/rules.ts';
import { GUEST, placeIn } from '../family/members.ts';
import { LONGEST_LAST } from '../saves/room.ts';
import { MAX_HISTORY } from '../table/match.ts';
import { table } from '../table/table.ts';
import { showToast } from '../toast.ts';
import { tell } from './dialog.ts';

/** In actions: how far ahead notice comes of the limit on a match, and of that on a player's last game. */
const NOTICE = 2000;
const LAST_NOTICE = 500;

/** The number of actions at which the first of those was last given. */
let noticedAt = 0;
let isLengthTold = false;

export function resetNotices(): void {
  noticedAt = 0;
  isLengthTold = false;
}

function isNamedAtTable(): boolean {
  for (let seat = 0; seat < MAX_SEATS; seat++)
    if (isPerson(seat) && placeIn(table.match.setup, seat) !== GUEST) return true;
  return false;
}

export function giveNotice(): void {
  if (!isLengthTold && scene.count > LONGEST_LAST - LAST_NOTICE && scene.count <= LONGEST_LAST && isNamedAtTable()) {
    isLengthTold = true;
    showToast(
      say`Past ${LONGEST_LAST} moves and rolls, this game will be kept under Last result, but not as a player's last game.`,
    );
  }
  const left = MAX_HISTORY - scene.count;
  if (left > NOTICE || (noticedAt > 0 && (left > 0 || noticedAt >= MAX_HISTORY))) return;
  noticedAt = scene.count;
  if (left > 0) tell(say`This game is nearly too long to save. Only its next ${left} moves and rolls will be kept.`);
  else tell(say`This game is too long to save any more of. You can play on, but Continue would come back to here.`);
}
