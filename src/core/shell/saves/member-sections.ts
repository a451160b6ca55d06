// The named players as sections.
import { GAMES } from '../../games/list.ts';
import { savedFace } from '../../kit/faces/looks.ts';
import { NONE } from '../../machine/numbers.ts';
import { HEAD_START } from '../../rules/head-starts.ts';
import type { Referee } from '../../rules/referee.ts';
import { dropFound, findKept, found } from '../archive/kept.ts';
import { asKey, LARGEST_NUMBER, takeNumber } from '../archive/stream.ts';
import { KEPT_DAYS, scoreTry } from '../household/dailies.ts';
import { household, members } from '../household/household.ts';
import { type Career, EDITION_KEYS, GUEST, isNamed, LARGEST_COUNT, Score } from '../household/members.ts';
import { NUMBERED } from '../household/setup.ts';
import { readName, readNumber, readNumbers, writeName, writeNumber, writeNumbers } from './values.ts';

const row = new Int32Array(KEPT_DAYS * 2);

function writeCareer(place: number, id: string, { records, solved, learnt, headStart, tries }: Career): void {
  for (const [edition, key] of EDITION_KEYS.entries())
    writeNumbers(asKey`player/${place}/${id}/${key}`, records, edition * Score.Count, Score.Count);
  if (solved !== 0) writeNumber(asKey`player/${place}/${id}/solved`, solved, 0);
  if (learnt !== 0) writeNumber(asKey`player/${place}/${id}/learnt`, learnt, 0);
  if (headStart !== 0) writeNumber(asKey`player/${place}/${id}/${HEAD_START}`, headStart, 0);
  writeNumbers(asKey`player/${place}/${id}/tries`, tries.days, 0, KEPT_DAYS);
  let count = 0;
  for (const [i, score] of tries.scores.entries())
    if (score !== NONE) [row[count++], row[count++]] = [tries.days[i], score];
  writeNumbers(asKey`player/${place}/${id}/daily`, row, 0, count);
}

function readCareer(place: number, { id, headStarts }: Referee, career: Career): void {
  for (const [edition, key] of EDITION_KEYS.entries())
    readNumbers(asKey`player/${place}/${id}/${key}`, career.records, edition * Score.Count, Score.Count, LARGEST_COUNT);
  career.solved = readNumber(asKey`player/${place}/${id}/solved`, LARGEST_NUMBER, 0);
  career.learnt = readNumber(asKey`player/${place}/${id}/learnt`, LARGEST_NUMBER, 0);
  career.headStart = readNumber(asKey`player/${place}/${id}/${HEAD_START}`, headStarts.length, 0);
  readNumbers(asKey`player/${place}/${id}/tries`, career.tries.days, 0, KEPT_DAYS, LARGEST_NUMBER);
  if (!findKept(asKey`player/${place}/${id}/daily`)) return;
  while (found.value.at < found.value.end && !found.value.failed) {
    const [day, score] = [takeNumber(found.value, LARGEST_NUMBER), takeNumber(found.value, LARGEST_COUNT)];
    if (day > 0 && !found.value.failed) scoreTry(career.tries, day, score);
  }
  dropFound();
}

function writeMember(place: number): void {
  const member = members[place];
  if (place !== GUEST) {
    [row[0], row[1], row[2], row[3]] = [member.id, member.face, member.rating, member.rated];
    writeNumbers(asKey`player/${place}`, row, 0, 4);
    writeName(asKey`player/${place}/name`, member.name);
  }
  writeNumbers(asKey`player/${place}/beaten`, member.beaten, 0, member.beaten.length);
  for (const [game, { referee }] of GAMES.entries()) writeCareer(place, referee.id, member.careers[game]);
}

function readMember(place: number): void {
  const member = members[place];
  if (place !== GUEST) {
    if (!readNumbers(asKey`player/${place}`, row, 0, 4, NUMBERED - 1) || row[0] === 0) return;
    [member.id, member.face] = [row[0], savedFace(row[1])];
    [member.rating, member.rated] = [Math.min(row[2], 9999), Math.min(row[3], LARGEST_COUNT)];
    household.lastId = Math.max(household.lastId, member.id);
    readName(asKey`player/${place}/name`, member.name);
  }
  readNumbers(asKey`player/${place}/beaten`, member.beaten, 0, member.beaten.length, LARGEST_COUNT);
  for (const [game, { referee }] of GAMES.entries()) readCareer(place, referee, member.careers[game]);
}

export function writeMembers(): void {
  [row[0], row[1]] = [household.lastId, household.current];
  writeNumbers(asKey`players`, row, 0, 2);
  for (const place of members.keys()) if (place === GUEST || isNamed(members, place)) writeMember(place);
}

export function readMembers(): void {
  readNumbers(asKey`players`, row, 0, 2, NUMBERED - 2);
  const current = row[1];
  household.lastId = row[0];
  for (const place of members.keys()) readMember(place);
  household.current = current < members.length && isNamed(members, current) ? current : GUEST;
}
