// What a save file holds, as JSON and as text.
import { GAMES } from '../../core/games/list.ts';
import { countBits } from '../../core/machine/numbers.ts';
import { quoted, recordOf } from '../../core/rules/reading.ts';
import type { Referee } from '../../core/rules/referee.ts';
import { cabinet } from '../../core/shell/family/cabinet.ts';
import { cup, EVENINGS } from '../../core/shell/family/cup.ts';
import { members, Score } from '../../core/shell/family/members.ts';
import { readContents } from '../../core/shell/saves/contents.ts';
import { Condition, versionOf } from '../../core/shell/saves/envelope.ts';
import { keptKeys } from '../../core/shell/saves/kept.ts';
import { conditionOf, slotBytes } from '../../core/shell/saves/loading.ts';
import { fetchFinished, FINISHED, IN_PROGRESS, IN_THE_CUP } from '../../core/shell/saves/matches.ts';
import { profile, SETTINGS } from '../../core/shell/saves/profile.ts';
import { type Match, scratchMatch } from '../../core/shell/table/match.ts';
import { InputError, readBytes } from './files.ts';

interface SavedGame {
  readonly played: number;
  readonly won: number;
  /** Records. */
  readonly match: string | null;
  readonly finished: string | null;
  /** Matches that are kept, though this release cannot play them. */
  readonly setAside: number;
}

export interface Save {
  readonly version: number;
  readonly settings: Record<string, string>;
  readonly games: Record<string, SavedGame>;
  readonly players: { name: string; rating: number; played: number; won: number; solved: number }[];
  /** The games played of a cup in progress, and how many it has. */
  readonly cup: { played: number; games: number } | null;
  readonly pastCups: number;
  /** The keys of the sections that this release does not understand. */
  readonly unknown: string[];
}

const FAULTS: Partial<Record<Condition, string>> = {
  [Condition.Damaged]: 'this is a damaged save, or no save at all.',
  [Condition.Newer]: 'this save is from a newer version of the game.',
  [Condition.Unreadable]: 'this is too large to be a save.',
};

const sum = (values: Int32Array): number => values.reduce((total, value) => total + value);

function recordOfMatch(referee: Referee, { setup, actions, count }: Match): string {
  return recordOf(referee, setup.choices, actions.subarray(0, count));
}

/** Leaves the save loaded. `name` is for messages. */
export function readSave(bytes: Uint8Array, name: string): Save {
  slotBytes(0).set(bytes.subarray(0, slotBytes(0).length));
  let condition = conditionOf(0, bytes.length);
  if (condition === Condition.Good) condition = readContents(slotBytes(0), bytes.length);
  if (condition !== Condition.Good) throw new InputError(`${name}: ${FAULTS[condition]}`);
  let keys = keptKeys().filter(
    (key) => !GAMES.some(({ referee }) => new RegExp(`^player/\\d+/${referee.id}/last$`).test(key)),
  );
  const games = GAMES.map(({ referee }, i): [string, SavedGame] => {
    const { played, won, match } = profile.shelves[i];
    keys = keys.filter((key) => key !== `${referee.id}/${FINISHED.key}`);
    const others = keys.filter(
      (key) => ![IN_PROGRESS, FINISHED, IN_THE_CUP].some(({ aside }) => key === `${referee.id}/${aside}`),
    );
    const setAside = keys.length - others.length;
    keys = others;
    return [
      referee.id,
      {
        played: sum(played),
        won: sum(won),
        match: match.inProgress ? recordOfMatch(referee, match) : null,
        finished: fetchFinished(referee, scratchMatch) ? recordOfMatch(referee, scratchMatch) : null,
        setAside,
      },
    ];
  });
  return {
    version: versionOf(bytes),
    settings: Object.fromEntries(SETTINGS.map(({ key, values }, i) => [key, values[profile.settings[i]]])),
    games: Object.fromEntries(games),
    players: members
      .filter(({ id }) => id > 0)
      .map(({ name, rating, records, solved }) => ({
        name: String.fromCharCode(...name.units.subarray(0, name.length)),
        rating,
        played: sum(records.filter((_, i) => i % Score.Count === Score.Played)),
        won: sum(records.filter((_, i) => i % Score.Count === Score.Won)),
        solved: sum(solved.map(countBits)),
      })),
    cup: cup.inProgress ? { played: cup.round, games: EVENINGS[cup.evening] } : null,
    pastCups: cabinet.count,
    unknown: keys,
  };
}

export function readSaveFile(path: string): Save {
  return readSave(readBytes(path, 'save'), path);
}

function outline(record: string): string {
  const [header, ...actions] = record.trimEnd().split('\n');
  return `${header}, ${actions.length} action${actions.length === 1 ? '' : 's'}`;
}

export function saveText({ version, settings, games, players, cup: going, pastCups, unknown }: Save): string {
  const shelves = GAMES.flatMap(({ title, referee }) => {
    const { played, won, match, finished, setAside } = games[referee.id];
    return [
      `${title}: played ${played}, won ${won}`,
      ...(match ? [`  in progress: ${outline(match)}`] : []),
      ...(finished ? [`  last finished: ${outline(finished)}`] : []),
      ...(setAside > 0 ? [`  set aside for a version that can play them: ${setAside}`] : []),
    ];
  });
  return [
    `A save in format version ${version}`,
    `Settings: ${Object.entries(settings)
      .map(([key, value]) => `${key} ${value}`)
      .join(', ')}`,
    ...shelves,
    ...players.map(
      ({ name, rating, played, won, solved }) =>
        `Player ${quoted(name)}: rating ${rating}, played ${played}, won ${won}, challenges solved ${solved}`,
    ),
    ...(going ? [`A cup in progress: ${going.played} of ${going.games} games played`] : []),
    ...(pastCups > 0 ? [`Cups in the cabinet: ${pastCups}`] : []),
    ...(unknown.length > 0 ? [`Kept for a later version: ${unknown.map(quoted).join(', ')}`] : []),
  ].join('\n');
}
