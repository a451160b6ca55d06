// The podiums of past cups, latest first. Each keeps its own copy of the names.
import { keepLine, type Line, newLine } from '../../machine/line.ts';
import { range } from '../../machine/sections.ts';
import { wholeValues } from '../../machine/whole-values.ts';
import { type Cup, entrantInRow, PODIUM, rankOf } from './cup.ts';
import { type Members, NAME_LENGTH } from './members.ts';
import { lookIn, sayWho } from './people.ts';

export const MOST_TROPHIES = 250;

export interface Finisher {
  readonly name: Line;
  look: number;
  rank: number;
  points: number;
}

export interface Trophy {
  day: number;
  games: number;
  entrants: number;
  readonly finishers: readonly Finisher[];
}

export interface Cabinet {
  count: number;
  readonly trophies: readonly Trophy[];
}

export function newTrophy(): Trophy {
  const finishers = range(PODIUM).map(() => ({ name: newLine(NAME_LENGTH), look: 0, rank: 0, points: 0 }));
  return { day: 0, games: 0, entrants: 0, finishers };
}

export function newCabinet(): Cabinet {
  return { count: 0, trophies: range(MOST_TROPHIES).map(newTrophy) };
}

const { copy } = wholeValues(newTrophy());

export function copyCabinet(to: Cabinet, from: Cabinet): void {
  for (to.count = 0; to.count < from.count; to.count++) copy(to.trophies[to.count], from.trophies[to.count]);
}

/** A full cabinet stays as it is. */
export function addTrophy(cabinet: Cabinet, trophy: Trophy): void {
  if (cabinet.count === MOST_TROPHIES) return;
  for (let i = cabinet.count++; i > 0; i--) copy(cabinet.trophies[i], cabinet.trophies[i - 1]);
  copy(cabinet.trophies[0], trophy);
}

/** For a cup that is over. */
export function engrave(trophy: Trophy, cup: Cup, members: Members): void {
  [trophy.day, trophy.games, trophy.entrants] = [cup.day, cup.round, cup.size];
  for (let row = 0; row < Math.min(PODIUM, cup.size); row++) {
    const [finisher, entrant] = [trophy.finishers[row], entrantInRow(cup, row)];
    sayWho(members, cup.field, entrant);
    keepLine(finisher.name);
    finisher.look = lookIn(members, cup.field, entrant);
    finisher.rank = rankOf(cup, entrant);
    finisher.points = cup.points[entrant];
  }
}
