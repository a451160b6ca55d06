// All that is remembered, but for matches: one value, which the rest of this folder works on.
import { GAMES } from '../../games/list.ts';
import type { Game } from '../../kit/game.ts';
import { range } from '../../machine/sections.ts';
import { wholeValues } from '../../machine/whole-values.ts';
import { type Cabinet, copyCabinet, newCabinet } from './cabinet.ts';
import { type Cup, newCup } from './cup.ts';
import { copyMember, GUEST, type Members, MOST_MEMBERS, newMember } from './members.ts';
import { SETTINGS } from './settings.ts';
import { newSetup, offerSetup, PLAYER_KEYS, SEATS, type Setup } from './setup.ts';

/** Results are kept by the strongest CPU at the table; PERSON stands for none. */
export const OPPONENTS = PLAYER_KEYS.length;

/** One game's set-up and statistics. */
export interface Shelf {
  readonly setup: Setup;
  tutored: boolean;
  readonly played: Int32Array;
  readonly won: Int32Array;
  /** With any options; and with each set of them, by `bestIndex`. */
  readonly best: Int32Array;
  readonly bests: Int32Array;
  /** The wins among people of players who have been removed. */
  formerWins: number;
}

export interface Household {
  readonly settings: Int32Array;
  /** How many records have been written, which numbers the next one's file. */
  records: number;
  readonly shelves: readonly Shelf[];
  readonly members: Members;
  lastId: number;
  /** The place of the player whose challenges are on show. */
  current: number;
  readonly cup: Cup;
  readonly cabinet: Cabinet;
}

function newShelf({ referee }: Game): Shelf {
  const setup = newSetup();
  offerSetup(setup, referee.options);
  return {
    setup,
    tutored: false,
    played: new Int32Array(OPPONENTS),
    won: new Int32Array(OPPONENTS),
    best: new Int32Array(OPPONENTS),
    bests: new Int32Array(Math.max(...SEATS.map(({ length }) => length)) * OPPONENTS),
    formerWins: 0,
  };
}

export function newHousehold(): Household {
  return {
    settings: Int32Array.from(SETTINGS, ({ usual }) => usual),
    records: 0,
    shelves: GAMES.map(newShelf),
    members: range(MOST_MEMBERS + 1).map(newMember),
    lastId: 0,
    current: GUEST,
    cup: newCup(),
    cabinet: newCabinet(),
  };
}

export function bestIndex(variant: number, opponent: number): number {
  return variant * OPPONENTS + opponent;
}

const NEW = newHousehold();
const { copy: copyShelf } = wholeValues(NEW.shelves[0]);
const { copy: copyCup } = wholeValues(NEW.cup);

export function copyHousehold(to: Household, from: Household): void {
  to.settings.set(from.settings);
  [to.records, to.lastId, to.current] = [from.records, from.lastId, from.current];
  for (const [game, shelf] of from.shelves.entries()) copyShelf(to.shelves[game], shelf);
  for (const [place, member] of from.members.entries()) copyMember(to.members[place], member);
  copyCup(to.cup, from.cup);
  copyCabinet(to.cabinet, from.cabinet);
}

export const household = newHousehold();
export const { members, cup, cabinet } = household;

export const changes = { areUnsaved: false };

export function noteChange(): void {
  changes.areUnsaved = true;
}

export function resetHousehold(): void {
  copyHousehold(household, NEW);
  changes.areUnsaved = false;
}
