// The podiums of past cups, latest first. Each keeps its own copy of the names.
import { host } from '../../machine/host.ts';
import { keepLine, type Line, newLine } from '../../machine/line.ts';
import { range } from '../../machine/sections.ts';
import { wholeValues } from '../../machine/whole-values.ts';
import { cup, entrantInRow, PODIUM, rankOf } from './cup.ts';
import { NAME_LENGTH } from './members.ts';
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

export function newTrophy(): Trophy {
  const finishers = range(PODIUM).map(() => ({ name: newLine(NAME_LENGTH), look: 0, rank: 0, points: 0 }));
  return { day: 0, games: 0, entrants: 0, finishers };
}

const { copy } = wholeValues(newTrophy());

export const cabinet = { count: 0, trophies: range(MOST_TROPHIES).map(newTrophy) };

/** The podium of the cup that has just ended, which a full cabinet has no place for. */
export const latestTrophy = newTrophy();

export function addTrophy(trophy: Trophy): void {
  if (cabinet.count === MOST_TROPHIES) return;
  for (let i = cabinet.count++; i > 0; i--) copy(cabinet.trophies[i], cabinet.trophies[i - 1]);
  copy(cabinet.trophies[0], trophy);
}

export function shelveCup(): void {
  const trophy = latestTrophy;
  trophy.day = host.day;
  trophy.games = cup.round;
  trophy.entrants = cup.size;
  for (let row = 0; row < Math.min(PODIUM, cup.size); row++) {
    const [finisher, entrant] = [trophy.finishers[row], entrantInRow(row)];
    sayWho(cup.field, entrant);
    keepLine(finisher.name);
    finisher.look = lookIn(cup.field, entrant);
    finisher.rank = rankOf(entrant);
    finisher.points = cup.points[entrant];
  }
  addTrophy(trophy);
}
