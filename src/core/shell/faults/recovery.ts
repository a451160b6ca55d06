// After a fault: puts right what it may have left half done, has a record of it written, and tells the player.
import { say, sayLine, words } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { silence } from '../../machine/synth.ts';
import { dropMatch, keepMatch, ownerOf, spareMatch } from '../archive/matches.ts';
import { asKey, putLine } from '../archive/stream.ts';
import { blameTrial, trial } from '../archive/trials.ts';
import { household, noteChange } from '../household/household.ts';
import { PLAYER_KEYS } from '../household/setup.ts';
import { current } from '../occasions/current.ts';
import { takeInSaves } from '../reloading.ts';
import { loading } from '../saves/loading.ts';
import { faultRecord, fillRecord } from '../saves/record.ts';
import { canWriteRecords, recoverStorage } from '../saves/storage.ts';
import { leave } from '../screens/common/home.ts';
import { clearTable, flow, Stage } from '../session/flow.ts';
import { beginMatch, type Match } from '../session/match.ts';
import { table } from '../session/table.ts';
import { topScreen } from '../ui/stack.ts';
import { place } from './place.ts';
import { lastChoice } from './retreat.ts';
import { Aftermath, openFault } from './screen.ts';
import { putTrail } from './trail.ts';

/** With so many faults in a row, the program saves and ends; with twice as many, it only ends. */
const MOST_IN_A_ROW = 4;
/** Faults this many frames apart are not in a row. */
const CALM_FRAMES = 30;

export const faults = { inARow: 0, calmFor: 0, aftermath: Aftermath.None };

export function noteCalmFrame(): void {
  faults.calmFor = Math.min(faults.calmFor + 1, CALM_FRAMES);
  if (faults.calmFor === CALM_FRAMES) faults.inARow = 0;
}

export function hasGivenUp(): boolean {
  return faults.inARow >= MOST_IN_A_ROW * 2;
}

function noteMatch({ seed, challenge, resigned, setup }: Match): void {
  say`# table occasion=${current.occasion.key} seed=${seed} challenge=${challenge} resigned=${resigned} players=`;
  for (const [seat, player] of setup.players.entries()) say`${seat > 0 ? ',' : ''}${PLAYER_KEYS[player]}`;
  say` tags=`;
  for (const [seat, tag] of setup.tags.entries()) say`${seat > 0 ? ',' : ''}${tag}`;
  putLine(faultRecord.notes, say`\n`);
}

function writeRecord(): void {
  if (faultRecord.referee !== null || !canWriteRecords()) return;
  const screen = topScreen();
  if (trial.referee !== null) fillRecord(faultRecord, trial.referee, spareMatch);
  else if (table.isLaid) fillRecord(faultRecord, table.game.referee, table.match);
  else {
    beginMatch(spareMatch, household.shelves[table.index].setup, 0);
    fillRecord(faultRecord, table.game.referee, spareMatch);
  }
  say`# The program faulted here`;
  if (place.length > 0) {
    say`, at `;
    sayLine(place);
  }
  putLine(faultRecord.notes, say`. To see it again: make reproduce RECORD=FILE\n`);
  if (trial.referee !== null) return;
  if (table.isLaid) noteMatch(table.match);
  if (screen !== null) putTrail(faultRecord.notes, screen);
}

/** Loads again without the match that faulted, or else without that save. */
function recoverLoading(): void {
  const isKnown = trial.referee !== null && trial.wasAside;
  if (!isKnown) {
    writeRecord();
    faults.aftermath = Aftermath.Loading;
  }
  if (!blameTrial()) loading.faulty |= 1 << loading.inHand;
  loading.inHand = NONE;
  takeInSaves(loading.lengths[0], loading.lengths[1]);
}

function recoverTable(): void {
  const { match, game, isLaid, progress } = table;
  const { slot } = current.occasion;
  const count = flow.stage === Stage.SettingOut ? Math.min(progress.count + 1, match.count) : match.count;
  clearTable();
  if (!isLaid || !match.inProgress || slot === null) return;
  noteChange();
  // If the search faults too, at least the last action has gone.
  [match.count, match.undoneTo, match.hasFaulted] = [Math.max(count - 1, match.start), 0, true];
  keepMatch(game.referee, slot, match);
  match.count = lastChoice(game.referee, match, count);
  // A match in which nobody has chosen yet holds no play.
  faults.aftermath = match.count < match.start ? Aftermath.Cleared : Aftermath.WentBack;
  if (match.count < match.start) dropMatch(game.referee, slot, ownerOf(match.setup));
  else keepMatch(game.referee, slot, match);
}

/** Returns false if there is nothing new to tell. */
export function putRight(): boolean {
  words``.length = asKey``.length = 0;
  silence();
  if (loading.inHand !== NONE) {
    recoverLoading();
    if (faults.aftermath === Aftermath.None) return false;
  } else {
    faults.calmFor = 0;
    faults.inARow++;
    if (hasGivenUp()) return true;
    recoverStorage();
    if (faults.inARow === 1) writeRecord();
    blameTrial();
    recoverTable();
    if (faults.inARow >= MOST_IN_A_ROW) leave();
  }
  openFault(faults.aftermath);
  faults.aftermath = Aftermath.None;
  return true;
}
