// The profile as sections. docs/saves.md lists the keys.
import { GAMES } from '../../games/list.ts';
import { line, type Line, say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { HEAD_START } from '../../rules/head-starts.ts';
import type { Referee } from '../../rules/referee.ts';
import { choiceOf, MAX_OPTIONS, MAX_SEATS } from '../../rules/rules.ts';
import { LARGEST_COUNT } from '../family/members.ts';
import { newSetup, NUMBERED, PLAYER_KEYS, resetSetup } from '../table/match.ts';
import { Condition, HEADER_SIZE, versionOf } from './envelope.ts';
import { readFamily, writeFamily } from './family-sections.ts';
import { clearKept, dropFound, findKept, found, isWellFramed, kept, putKept } from './kept.ts';
import { choiceIn, playerIn, putMatch } from './match-sections.ts';
import { IN_PROGRESS, takeMatches } from './matches.ts';
import { OPPONENTS, profile, resetProfile, SETTINGS, type Shelf } from './profile.ts';
import { LARGEST_SAVE, outgoing } from './space.ts';
import { beginSection, endSection, isUsedUp, openStream, putBytes, putNumber, takeNumber } from './stream.ts';
import { accept, file, givesWay, readNumber, readNumbers, writeNumber, writeNumbers, writeText } from './values.ts';
import { translateVersion1 } from './version-1.ts';

const USUAL = newSetup();
resetSetup(USUAL);

/** It names only the options that differ from their defaults, so a new option leaves the keys as they were. */
function sayBestKey({ id, options }: Referee, index: number): Line {
  say`${id}/best/${PLAYER_KEYS[index % OPPONENTS]}`;
  for (const [i, { key, choices }] of options.entries()) {
    const choice = choiceOf(options, Math.floor(index / OPPONENTS), i);
    if (choice > 0) say`/${key}=${choices[choice].value}`;
  }
  return line;
}

function writeShelf(shelf: Shelf, referee: Referee): void {
  for (let i = 0; i < referee.options.length; i++) {
    const option = referee.options[i];
    const choice = shelf.setup.choices[i];
    writeText(say`${referee.id}/option/${option.key}`, option.choices[choice].value, choice === (option.offered ?? 0));
  }
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const player = shelf.setup.players[seat];
    writeText(say`${referee.id}/seat/${seat}`, PLAYER_KEYS[player], player === USUAL.players[seat]);
  }
  writeNumbers(say`${referee.id}/who`, shelf.setup.tags, 0, MAX_SEATS);
  writeNumbers(say`${referee.id}/${HEAD_START}`, shelf.setup.choices, MAX_OPTIONS, MAX_SEATS);
  writeNumber(say`${referee.id}/tutored`, shelf.tutored ? 1 : 0, 0);
  for (let i = 0; i < OPPONENTS; i++) {
    if (shelf.played[i] + shelf.best[i] === 0 || givesWay(say`${referee.id}/results/${PLAYER_KEYS[i]}`, false))
      continue;
    const value = beginSection(file, line);
    putNumber(file, shelf.played[i]);
    putNumber(file, shelf.won[i]);
    putNumber(file, shelf.best[i]);
    endSection(file, value);
  }
  for (const [i, best] of shelf.bests.entries()) if (best > 0) writeNumber(sayBestKey(referee, i), best, 0);
  if (shelf.match.inProgress) putMatch(file, say`${referee.id}/${IN_PROGRESS.key}`, referee, shelf.match);
}

/** Writes to `outgoing`, after the header. Returns where the contents end, or NONE if they would not load again. */
export function writeContents(): number {
  openStream(file, outgoing, HEADER_SIZE, outgoing.length);
  for (let i = 0; i < SETTINGS.length; i++)
    writeNumber(say`setting/${SETTINGS[i].key}`, profile.settings[i], SETTINGS[i].usual);
  writeNumber(say`records`, profile.records, 0);
  for (let game = 0; game < GAMES.length; game++) writeShelf(profile.shelves[game], GAMES[game].referee);
  writeFamily();
  putKept(file);
  return file.failed || file.at >= LARGEST_SAVE ? NONE : file.at;
}

function readResults(shelf: Shelf, opponent: number): void {
  const played = takeNumber(found.value, LARGEST_COUNT);
  const won = takeNumber(found.value, played);
  const best = takeNumber(found.value, LARGEST_COUNT);
  if (!isUsedUp(found.value)) return;
  dropFound();
  shelf.played[opponent] = played;
  shelf.won[opponent] = won;
  shelf.best[opponent] = best;
}

function readShelf(shelf: Shelf, referee: Referee): void {
  for (let i = 0; i < referee.options.length; i++) {
    if (findKept(say`${referee.id}/option/${referee.options[i].key}`))
      shelf.setup.choices[i] = accept(choiceIn(found.value, referee.options[i]), shelf.setup.choices[i]);
  }
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (findKept(say`${referee.id}/seat/${seat}`))
      shelf.setup.players[seat] = accept(playerIn(found.value), USUAL.players[seat]);
  }
  readNumbers(say`${referee.id}/who`, shelf.setup.tags, 0, MAX_SEATS, NUMBERED - 1);
  readNumbers(say`${referee.id}/${HEAD_START}`, shelf.setup.choices, MAX_OPTIONS, MAX_SEATS, referee.headStarts.length);
  shelf.tutored = readNumber(say`${referee.id}/tutored`, 1, 0) === 1;
  for (let i = 0; i < OPPONENTS; i++) if (findKept(say`${referee.id}/results/${PLAYER_KEYS[i]}`)) readResults(shelf, i);
  for (const i of shelf.bests.keys())
    if (shelf.best[i % OPPONENTS] > 0) shelf.bests[i] = readNumber(sayBestKey(referee, i), LARGEST_COUNT, 0);
}

/** Loads a save whose envelope is good. Unless the result is Good, the profile is left as new. */
export function readContents(bytes: Uint8Array, end: number): Condition {
  resetProfile();
  let condition = Condition.Good;
  if (versionOf(bytes) === 1) condition = translateVersion1(bytes, end, kept);
  else putBytes(kept, bytes, HEADER_SIZE, end);
  if (condition === Condition.Good && !isWellFramed()) condition = Condition.Damaged;
  if (condition !== Condition.Good) {
    clearKept();
    return condition;
  }
  // Matches go first, since taking a section out moves all that follows it.
  for (let game = 0; game < GAMES.length; game++)
    profile.shelves[game].setAside = takeMatches(GAMES[game].referee, profile.shelves[game].match);
  for (let i = 0; i < SETTINGS.length; i++)
    profile.settings[i] = readNumber(say`setting/${SETTINGS[i].key}`, SETTINGS[i].values.length - 1, SETTINGS[i].usual);
  profile.records = readNumber(say`records`, LARGEST_COUNT, 0);
  for (let game = 0; game < GAMES.length; game++) readShelf(profile.shelves[game], GAMES[game].referee);
  readFamily();
  return Condition.Good;
}
