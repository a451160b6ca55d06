// How full the save is. A limit is said before it is reached, and nothing that is stored goes to make room.
import { say } from '../../machine/line.ts';
import { showToast } from '../ui/toast.ts';
import { LARGEST_SAVE } from './space.ts';

/** In percent. From FULL on, the players' last games stay as they are, so that a game in progress has room to grow. */
const NEARLY_FULL = 60;
const FULL = 80;

/** In bytes. A finished game is kept only if that leaves room for the household's figures. */
export const FINISHED_ROOM = LARGEST_SAVE - 96 * 1024;

/** A player's last game is kept only up to this many actions. */
export const LONGEST_LAST = 4000;

let percent = 0;
let isWarned = false;

export function resetRoom(bytes: number): void {
  percent = Math.floor((Math.max(bytes, 0) * 100) / LARGEST_SAVE);
  isWarned = false;
}

export function noteSaveSize(bytes: number): void {
  const wasWarned = isWarned;
  resetRoom(bytes);
  isWarned = percent >= NEARLY_FULL;
  if (isWarned && !wasWarned)
    showToast(
      say`Very long games have made the save ${percent}% full. From ${FULL}%, players' new last games are not kept.`,
    );
}

export function hasRoomForLastGames(): boolean {
  return percent < FULL;
}
