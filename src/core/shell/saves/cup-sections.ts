// The cup and the cabinet as sections.
import { GAMES } from '../../games/list.ts';
import { savedLook } from '../../kit/faces/looks.ts';
import { clamp, NONE } from '../../machine/numbers.ts';
import { MAX_SEATS } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { findKept, found } from '../archive/kept.ts';
import { playerIn } from '../archive/match-sections.ts';
import { asKey, LARGEST_NUMBER, reads } from '../archive/stream.ts';
import { MOST_TROPHIES } from '../household/cabinet.ts';
import { EVENINGS, FULL_POINTS, heatsOf, MOST_ROUNDS, PODIUM } from '../household/cup.ts';
import { cabinet, cup } from '../household/household.ts';
import { PERSON, PLAYER_KEYS } from '../household/setup.ts';
import {
  accept,
  readName,
  readNumber,
  readNumbers,
  writeName,
  writeNumber,
  writeNumbers,
  writeText,
} from './values.ts';

const row = new Int32Array(3 + PODIUM * 3);

export function writeCup(): void {
  [row[0], row[1], row[2]] = [cup.size - 2, cup.evening, Number(cup.hasHeadStarts)];
  writeNumbers(asKey`cup/terms`, row, 0, 3);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const isUsual = cup.field.players[seat] === (seat < 2 ? PERSON : Level.Normal);
    if (!isUsual) writeText(asKey`cup/seat/${seat}`, PLAYER_KEYS[cup.field.players[seat]], false);
  }
  writeNumbers(asKey`cup/who`, cup.field.tags, 0, MAX_SEATS);
  [row[0], row[1]] = [cup.spare + 1, cup.lastSpare + 1];
  writeNumbers(asKey`cup/spare`, row, 0, 2);
  if (cup.awaitsPodium) writeNumber(asKey`cup/podium`, cup.day, NONE);
  else if (!cup.inProgress) return;
  [row[0], row[1], row[2]] = [cup.round + 1, cup.heat, cup.seed];
  writeNumbers(asKey`cup/round`, row, 0, 3);
  for (const [round, game] of cup.games.entries())
    if (game !== NONE) writeText(asKey`cup/game/${round}`, GAMES[game].referee.id, false);
  for (let entrant = 0; entrant < cup.size; entrant++) {
    [row[0], row[1], row[2], row[3]] = [
      cup.order.indexOf(entrant) + 1,
      cup.points[entrant],
      cup.wins[entrant],
      cup.gains[entrant] + 1,
    ];
    writeNumbers(asKey`cup/entrant/${entrant}`, row, 0, 4);
  }
}

/** False unless the sections make a cup that can go on. */
function readStandings(): boolean {
  if (!readNumbers(asKey`cup/round`, row, 0, 3, 0xffffff)) return false;
  [cup.round, cup.heat, cup.seed] = [row[0] - 1, row[1], row[2]];
  let isSound = cup.awaitsPodium
    ? cup.round === EVENINGS[cup.evening]
    : cup.round >= 0 && cup.round < EVENINGS[cup.evening];
  for (const round of cup.games.keys()) {
    const isThere = findKept(asKey`cup/game/${round}`);
    cup.games[round] = isThere
      ? accept(
          GAMES.findIndex(({ referee }) => reads(found.value, asKey`${referee.id}`)),
          NONE,
        )
      : NONE;
    isSound &&= round === cup.round || (cup.games[round] !== NONE) === round < cup.round;
  }
  cup.order.fill(NONE);
  for (let entrant = 0; entrant < cup.size; entrant++) {
    readNumbers(asKey`cup/entrant/${entrant}`, row, 0, 4, FULL_POINTS * MOST_ROUNDS);
    isSound &&= row[0] > 0 && row[0] <= cup.size && cup.order[row[0] - 1] === NONE;
    if (isSound) cup.order[row[0] - 1] = entrant;
    [cup.points[entrant], cup.wins[entrant], cup.gains[entrant]] = [row[1], row[2], row[3] - 1];
  }
  if (!isSound || cup.awaitsPodium) return isSound;
  return cup.heat < (cup.games[cup.round] === NONE ? 1 : heatsOf(cup, cup.games[cup.round]));
}

export function readCup(): void {
  readNumbers(asKey`cup/terms`, row, 0, 3, MAX_SEATS - 2);
  [cup.size, cup.evening, cup.hasHeadStarts] = [row[0] + 2, row[1] % EVENINGS.length, row[2] > 0];
  for (let seat = 0; seat < MAX_SEATS; seat++)
    if (findKept(asKey`cup/seat/${seat}`))
      cup.field.players[seat] = accept(playerIn(found.value), cup.field.players[seat]);
  readNumbers(asKey`cup/who`, cup.field.tags, 0, MAX_SEATS, LARGEST_NUMBER);
  readNumbers(asKey`cup/spare`, row, 0, 2, MAX_SEATS);
  [cup.spare, cup.lastSpare] = [row[0] <= cup.size ? row[0] - 1 : NONE, row[1] - 1];
  const day = readNumber(asKey`cup/podium`, LARGEST_NUMBER, NONE);
  [cup.awaitsPodium, cup.day] = [day !== NONE, Math.max(day, 0)];
  const isSound = readStandings();
  cup.inProgress = isSound && !cup.awaitsPodium;
  cup.awaitsPodium &&= isSound;
}

function writeTrophy(index: number): void {
  const { day, games, entrants, finishers } = cabinet.trophies[index];
  [row[0], row[1], row[2]] = [day, games, entrants];
  for (const [i, { name, look, rank, points }] of finishers.entries()) {
    [row[3 + i * 3], row[4 + i * 3], row[5 + i * 3]] = [look, rank, points];
    if (i < entrants) writeName(asKey`trophy/${index}/${i}`, name);
  }
  writeNumbers(asKey`trophy/${index}`, row, 0, 3 + PODIUM * 3);
}

function readTrophy(index: number): boolean {
  if (!readNumbers(asKey`trophy/${index}`, row, 0, 3 + PODIUM * 3, 99999999)) return false;
  const trophy = cabinet.trophies[index];
  [trophy.day, trophy.games, trophy.entrants] = [row[0], Math.min(row[1], MOST_ROUNDS), clamp(row[2], 2, MAX_SEATS)];
  for (const [i, finisher] of trophy.finishers.entries()) {
    [finisher.look, finisher.rank, finisher.points] = [
      savedLook(row[3 + i * 3]),
      Math.min(row[4 + i * 3], i),
      Math.min(row[5 + i * 3], 99),
    ];
    readName(asKey`trophy/${index}/${i}`, finisher.name);
  }
  return true;
}

export function writeCabinet(): void {
  for (let index = 0; index < cabinet.count; index++) writeTrophy(index);
}

export function readCabinet(): void {
  while (cabinet.count < MOST_TROPHIES && readTrophy(cabinet.count)) cabinet.count++;
}
