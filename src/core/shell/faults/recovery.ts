// After a fault: puts right what it may have left half done, has a record of it written, and tells the player.
import { say, sayLine } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { unclip } from '../../machine/screen.ts';
import { silence } from '../../machine/synth.ts';
import { takeInSaves } from '../reloading.ts';
import { loading } from '../saves/loading.ts';
import { blameTrial, trial } from '../saves/matches.ts';
import { profile } from '../saves/profile.ts';
import { faultRecord, fillRecord } from '../saves/record.ts';
import { canWriteRecords, recoverStorage } from '../saves/storage.ts';
import { putLine } from '../saves/stream.ts';
import { Aftermath, openFault } from '../screens/fault.ts';
import { leave } from '../screens/home.ts';
import { topScreen } from '../stack.ts';
import { clearTable, flow, Stage } from '../table/flow.ts';
import { beginMatch, type Match, PLAYER_KEYS, scratchMatch } from '../table/match.ts';
import { challengeInHand, Mode, table } from '../table/table.ts';
import { place } from './place.ts';
import { retreat } from './retreat.ts';
import { putTrail } from './trail.ts';

/** With so many faults in a row, the program saves and ends; with twice as many, it only ends. */
const MOST_IN_A_ROW = 4;
/** Faults this many frames apart are not in a row. */
const CALM_FRAMES = 30;
/** By Mode. */
const MODE_KEYS: readonly string[] = ['play', 'tutorial', 'demo', 'review'];

export const faults = { inARow: 0, calmFor: 0, aftermath: Aftermath.None };

export function noteCalmFrame(): void {
  faults.calmFor = Math.min(faults.calmFor + 1, CALM_FRAMES);
  if (faults.calmFor === CALM_FRAMES) faults.inARow = 0;
}

export function hasGivenUp(): boolean {
  return faults.inARow >= MOST_IN_A_ROW * 2;
}

function noteMatch({ seed, challenge, setup }: Match, mode: string): void {
  say`# table mode=${mode} seed=${seed} challenge=${challenge} players=`;
  for (const [seat, player] of setup.players.entries()) say`${seat > 0 ? ',' : ''}${PLAYER_KEYS[player]}`;
  say` tags=`;
  for (const [seat, tag] of setup.tags.entries()) say`${seat > 0 ? ',' : ''}${tag}`;
  putLine(faultRecord.notes, say`\n`);
}

function writeRecord(): void {
  if (faultRecord.referee !== null || !canWriteRecords()) return;
  const screen = topScreen();
  if (trial.referee !== null) fillRecord(faultRecord, trial.referee, trial.match);
  else if (table.isLaid) fillRecord(faultRecord, table.game.referee, table.match);
  else {
    beginMatch(scratchMatch, table.shelf.setup, 0);
    fillRecord(faultRecord, table.game.referee, scratchMatch);
  }
  say`# The program faulted here`;
  if (place.length > 0) {
    say`, at `;
    sayLine(place);
  }
  putLine(faultRecord.notes, say`. To see it again: make reproduce RECORD=FILE\n`);
  if (trial.referee !== null) return;
  if (table.isLaid) noteMatch(table.match, MODE_KEYS[table.mode]);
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
  const { match, mode, isLaid, progress } = table;
  const count = flow.stage === Stage.SettingOut ? Math.min(progress.count + 1, match.count) : match.count;
  clearTable();
  if (!isLaid || mode !== Mode.Play || !match.inProgress || match === scratchMatch) return;
  profile.changed = true;
  retreat(table.game.referee, match, challengeInHand()?.start ?? 0, count);
  faults.aftermath = match.inProgress ? Aftermath.WentBack : Aftermath.Cleared;
}

/** Returns false if there is nothing new to tell. */
export function putRight(): boolean {
  unclip();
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
