// Says beforehand that a match is growing too long to keep.
import { isPerson } from '../../../kit/scene.ts';
import { say } from '../../../machine/line.ts';
import { MAX_SEATS } from '../../../rules/rules.ts';
import { LONGEST_LAST } from '../../archive/room.ts';
import { members } from '../../household/household.ts';
import { GUEST, placeIn } from '../../household/members.ts';
import { MAX_HISTORY } from '../../session/match.ts';
import { scene, table } from '../../session/table.ts';
import { tell } from '../../ui/dialog.ts';
import { showToast } from '../../ui/toast.ts';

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
    if (isPerson(scene, seat) && placeIn(members, table.match.setup, seat) !== GUEST) return true;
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
