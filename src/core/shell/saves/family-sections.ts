// The named players, the cup and the cabinet as sections. docs/saves.md lists the keys.
import { GAMES } from '../../games/list.ts';
import { say } from '../../machine/line.ts';
import { clamp, NONE } from '../../machine/numbers.ts';
import { MAX_SEATS } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { cabinet, MOST_TROPHIES } from '../family/cabinet.ts';
import { cup, EVENINGS, FULL_POINTS, heatsOf, heatStart, MOST_ROUNDS, PODIUM } from '../family/cup.ts';
import { GUEST, household, isNamed, LARGEST_COUNT, members, recordAt, Score } from '../family/members.ts';
import { FACE_COUNT } from '../family/people.ts';
import { NUMBERED, PERSON, PLAYER_KEYS } from '../table/match.ts';
import { findKept, found } from './kept.ts';
import { playerIn, putMatch } from './match-sections.ts';
import { IN_THE_CUP, takeCupMatch } from './matches.ts';
import { LARGEST_NUMBER, reads } from './stream.ts';
import { accept, file, readName, readNumbers, writeName, writeNumbers, writeText } from './values.ts';

const EDITION_KEYS: readonly string[] = ['classic', 'revised'];
const row = new Int32Array(16);

function writeMember(place: number): void {
  const member = members[place];
  if (place !== GUEST) {
    [row[0], row[1], row[2], row[3]] = [member.id, member.face, member.rating, member.rated];
    writeNumbers(say`player/${place}`, row, 0, 4);
    writeName(say`player/${place}/name`, member.name);
  }
  writeNumbers(say`player/${place}/beaten`, member.beaten, 0, member.beaten.length);
  for (const [game, { referee }] of GAMES.entries()) {
    for (const [edition, key] of EDITION_KEYS.entries())
      writeNumbers(say`player/${place}/${referee.id}/${key}`, member.records, recordAt(game, edition), Score.Count);
    writeNumbers(say`player/${place}/${referee.id}/solved`, member.solved, game, 1);
    writeNumbers(say`player/${place}/${referee.id}/daily`, member.dailies, game * 2, 2);
  }
}

function readMember(place: number): void {
  const member = members[place];
  if (place !== GUEST) {
    if (!readNumbers(say`player/${place}`, row, 0, 4, NUMBERED - 1) || row[0] === 0) return;
    [member.id, member.face, member.rating, member.rated] = [
      row[0],
      row[1] % FACE_COUNT,
      Math.min(row[2], 9999),
      Math.min(row[3], LARGEST_COUNT),
    ];
    household.lastId = Math.max(household.lastId, member.id);
    readName(say`player/${place}/name`, member.name);
  }
  readNumbers(say`player/${place}/beaten`, member.beaten, 0, member.beaten.length, LARGEST_COUNT);
  for (const [game, { referee }] of GAMES.entries()) {
    for (const [edition, key] of EDITION_KEYS.entries())
      readNumbers(
        say`player/${place}/${referee.id}/${key}`,
        member.records,
        recordAt(game, edition),
        Score.Count,
        LARGEST_COUNT,
      );
    readNumbers(say`player/${place}/${referee.id}/solved`, member.solved, game, 1, LARGEST_NUMBER);
    readNumbers(say`player/${place}/${referee.id}/daily`, member.dailies, game * 2, 2, LARGEST_NUMBER);
  }
}

function writeCup(): void {
  [row[0], row[1], row[2]] = [cup.size - 2, cup.evening, Number(cup.hasHeadStarts)];
  writeNumbers(say`cup/terms`, row, 0, 3);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const isUsual = cup.field.players[seat] === (seat < 2 ? PERSON : Level.Normal);
    if (!isUsual) writeText(say`cup/seat/${seat}`, PLAYER_KEYS[cup.field.players[seat]], false);
  }
  writeNumbers(say`cup/who`, cup.field.tags, 0, MAX_SEATS);
  if (!cup.inProgress) return;
  [row[0], row[1], row[2]] = [cup.round + 1, cup.heat, cup.seed];
  writeNumbers(say`cup/round`, row, 0, 3);
  for (const [round, game] of cup.games.entries())
    if (game !== NONE) writeText(say`cup/game/${round}`, GAMES[game].referee.id, false);
  for (let entrant = 0; entrant < cup.size; entrant++) {
    [row[0], row[1], row[2], row[3]] = [
      cup.order.indexOf(entrant) + 1,
      cup.points[entrant],
      cup.wins[entrant],
      cup.gains[entrant] + 1,
    ];
    writeNumbers(say`cup/entrant/${entrant}`, row, 0, 4);
  }
  if (!cup.match.inProgress) return;
  const { referee } = GAMES[cup.games[cup.round]];
  putMatch(file, say`${referee.id}/${IN_THE_CUP.key}`, referee, cup.match);
}

/** False unless the sections make a cup that can go on. */
function readStandings(): boolean {
  if (!readNumbers(say`cup/round`, row, 0, 3, 0xffffff)) return false;
  [cup.round, cup.heat, cup.seed] = [row[0] - 1, row[1], row[2]];
  let isSound = cup.round >= 0 && cup.round < EVENINGS[cup.evening];
  for (const round of cup.games.keys()) {
    const isThere = findKept(say`cup/game/${round}`);
    cup.games[round] = isThere
      ? accept(
          GAMES.findIndex(({ referee }) => reads(found.value, say`${referee.id}`)),
          NONE,
        )
      : NONE;
    isSound &&= round === cup.round || (cup.games[round] !== NONE) === round < cup.round;
  }
  cup.order.fill(NONE);
  for (let entrant = 0; entrant < cup.size; entrant++) {
    readNumbers(say`cup/entrant/${entrant}`, row, 0, 4, FULL_POINTS * MOST_ROUNDS);
    isSound &&= row[0] > 0 && row[0] <= cup.size && cup.order[row[0] - 1] === NONE;
    if (isSound) cup.order[row[0] - 1] = entrant;
    [cup.points[entrant], cup.wins[entrant], cup.gains[entrant]] = [row[1], row[2], row[3] - 1];
  }
  return isSound && cup.heat < (cup.games[cup.round] === NONE ? 1 : heatsOf(cup.games[cup.round]));
}

function readCup(): void {
  readNumbers(say`cup/terms`, row, 0, 3, MAX_SEATS - 2);
  [cup.size, cup.evening, cup.hasHeadStarts] = [row[0] + 2, row[1] % EVENINGS.length, row[2] > 0];
  for (let seat = 0; seat < MAX_SEATS; seat++)
    if (findKept(say`cup/seat/${seat}`))
      cup.field.players[seat] = accept(playerIn(found.value), cup.field.players[seat]);
  readNumbers(say`cup/who`, cup.field.tags, 0, MAX_SEATS, LARGEST_NUMBER);
  cup.inProgress = readStandings();
  if (!cup.inProgress || cup.games[cup.round] === NONE) return;
  const game = cup.games[cup.round];
  const { referee } = GAMES[game];
  takeCupMatch(referee, cup.match);
  cup.match.inProgress &&= referee.seats() === Math.max(heatStart(game, cup.heat + 1) - heatStart(game, cup.heat), 2);
}

function writeTrophy(index: number): void {
  const { day, games, entrants, finishers } = cabinet.trophies[index];
  [row[0], row[1], row[2]] = [day, games, entrants];
  for (const [i, { name, look, rank, points }] of finishers.entries()) {
    [row[3 + i * 3], row[4 + i * 3], row[5 + i * 3]] = [look, rank, points];
    if (i < entrants) writeName(say`trophy/${index}/${i}`, name);
  }
  writeNumbers(say`trophy/${index}`, row, 0, 3 + PODIUM * 3);
}

function readTrophy(index: number): boolean {
  if (!readNumbers(say`trophy/${index}`, row, 0, 3 + PODIUM * 3, 99999999)) return false;
  const trophy = cabinet.trophies[index];
  [trophy.day, trophy.games, trophy.entrants] = [row[0], Math.min(row[1], MOST_ROUNDS), clamp(row[2], 2, MAX_SEATS)];
  for (const [i, finisher] of trophy.finishers.entries()) {
    [finisher.look, finisher.rank, finisher.points] = [
      row[3 + i * 3],
      Math.min(row[4 + i * 3], i),
      Math.min(row[5 + i * 3], 99),
    ];
    readName(say`trophy/${index}/${i}`, finisher.name);
  }
  return true;
}

export function writeFamily(): void {
  [row[0], row[1]] = [household.lastId, household.current];
  writeNumbers(say`players`, row, 0, 2);
  for (const place of members.keys()) if (place === GUEST || isNamed(place)) writeMember(place);
  writeCup();
  for (let index = 0; index < cabinet.count; index++) writeTrophy(index);
}

export function readFamily(): void {
  readNumbers(say`players`, row, 0, 2, NUMBERED - 2);
  const current = row[1];
  household.lastId = row[0];
  for (const place of members.keys()) readMember(place);
  household.current = current < members.length && isNamed(current) ? current : GUEST;
  readCup();
  while (cabinet.count < MOST_TROPHIES && readTrophy(cabinet.count)) cabinet.count++;
}
