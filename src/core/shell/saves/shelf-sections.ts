// A game's set-up and statistics as sections.
import type { Line } from '../../machine/line.ts';
import { HEAD_START } from '../../rules/head-starts.ts';
import type { Referee } from '../../rules/referee.ts';
import { choiceOf, countVariants, MAX_OPTIONS, MAX_SEATS, renewChoices } from '../../rules/rules.ts';
import { dropFound, findKept, found } from '../archive/kept.ts';
import { choiceIn, playerIn } from '../archive/match-sections.ts';
import { asKey, beginSection, endSection, isUsedUp, putNumber, takeNumber } from '../archive/stream.ts';
import { OPPONENTS, type Shelf } from '../household/household.ts';
import { LARGEST_COUNT } from '../household/members.ts';
import { newSetup, NUMBERED, PLAYER_KEYS } from '../household/setup.ts';
import { accept, file, givesWay, readNumber, readNumbers, writeNumber, writeNumbers, writeText } from './values.ts';

const USUAL = newSetup();

/** It names only the options that differ from their defaults, so a new option leaves the keys as they were. */
function bestKey({ id, options }: Referee, index: number): Line {
  const best = asKey`${id}/best/${PLAYER_KEYS[index % OPPONENTS]}`;
  for (const [i, { key, choices }] of options.entries()) {
    const choice = choiceOf(options, Math.floor(index / OPPONENTS), i);
    if (choice > 0) asKey`/${key}=${choices[choice].value}`;
  }
  return best;
}

export function writeShelf(shelf: Shelf, referee: Referee): void {
  for (let i = 0; i < referee.options.length; i++) {
    const option = referee.options[i];
    const choice = shelf.setup.choices[i];
    writeText(
      asKey`${referee.id}/option/${option.key}`,
      option.choices[choice].value,
      choice === (option.offered ?? 0),
    );
  }
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const player = shelf.setup.players[seat];
    writeText(asKey`${referee.id}/seat/${seat}`, PLAYER_KEYS[player], player === USUAL.players[seat]);
  }
  writeNumbers(asKey`${referee.id}/who`, shelf.setup.tags, 0, MAX_SEATS);
  writeNumbers(asKey`${referee.id}/${HEAD_START}`, shelf.setup.choices, MAX_OPTIONS, MAX_SEATS);
  writeNumber(asKey`${referee.id}/tutored`, shelf.tutored ? 1 : 0, 0);
  for (let i = 0; i < OPPONENTS; i++) {
    if (shelf.played[i] + shelf.best[i] === 0) continue;
    const key = asKey`${referee.id}/results/${PLAYER_KEYS[i]}`;
    if (givesWay(key, false)) continue;
    const value = beginSection(file, key);
    putNumber(file, shelf.played[i]);
    putNumber(file, shelf.won[i]);
    putNumber(file, shelf.best[i]);
    endSection(file, value);
  }
  for (const [i, best] of shelf.bests.entries()) if (best > 0) writeNumber(bestKey(referee, i), best, 0);
  writeNumber(asKey`${referee.id}/former-wins`, shelf.formerWins, 0);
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

export function readShelf(shelf: Shelf, referee: Referee): void {
  for (let i = 0; i < referee.options.length; i++) {
    if (findKept(asKey`${referee.id}/option/${referee.options[i].key}`))
      shelf.setup.choices[i] = accept(choiceIn(found.value, referee.options[i]), shelf.setup.choices[i]);
  }
  renewChoices(referee.options, shelf.setup.choices);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (findKept(asKey`${referee.id}/seat/${seat}`))
      shelf.setup.players[seat] = accept(playerIn(found.value), USUAL.players[seat]);
  }
  readNumbers(asKey`${referee.id}/who`, shelf.setup.tags, 0, MAX_SEATS, NUMBERED - 1);
  readNumbers(
    asKey`${referee.id}/${HEAD_START}`,
    shelf.setup.choices,
    MAX_OPTIONS,
    MAX_SEATS,
    referee.headStarts.length,
  );
  shelf.tutored = readNumber(asKey`${referee.id}/tutored`, 1, 0) === 1;
  for (let i = 0; i < OPPONENTS; i++)
    if (findKept(asKey`${referee.id}/results/${PLAYER_KEYS[i]}`)) readResults(shelf, i);
  shelf.formerWins = readNumber(asKey`${referee.id}/former-wins`, LARGEST_COUNT, 0);
  for (let i = 0; i < countVariants(referee.options) * OPPONENTS; i++)
    if (shelf.best[i % OPPONENTS] > 0) shelf.bests[i] = readNumber(bestKey(referee, i), LARGEST_COUNT, 0);
}
