// What a save file holds, as JSON and as text.
import { GAMES } from '../../core/games/list.ts';
import { takeLine } from '../../core/machine/line.ts';
import { countBits } from '../../core/machine/numbers.ts';
import { quoted, recordOf } from '../../core/rules/reading.ts';
import type { Referee } from '../../core/rules/referee.ts';
import { keptKeys } from '../../core/shell/archive/kept.ts';
import { fetchMatch, FINISHED, ownerOf, type Slot, spareMatch } from '../../core/shell/archive/matches.ts';
import { EVENINGS } from '../../core/shell/household/cup.ts';
import { cabinet, cup, household, members } from '../../core/shell/household/household.ts';
import { type Career, Score } from '../../core/shell/household/members.ts';
import { SETTINGS } from '../../core/shell/household/settings.ts';
import { nthInProgress, SLOTS } from '../../core/shell/occasions/list.ts';
import { readContents } from '../../core/shell/saves/contents.ts';
import { Condition, versionOf } from '../../core/shell/saves/envelope.ts';
import { conditionOf, slotBytes } from '../../core/shell/saves/loading.ts';
import { InputError, readBytes } from './files.ts';

interface SavedGame {
  readonly played: number;
  readonly won: number;
  /** Records. `match` is the first of `matches`, which are all that Continue offers. */
  readonly match: string | null;
  readonly matches: { occasion: string; about: string; record: string }[];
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

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value);
const totalOf = (careers: readonly Career[], score: Score): number =>
  sum(careers.flatMap(({ records }) => [...records].filter((_, i) => i % Score.Count === score)));

function recordIn(referee: Referee, slot: Slot, owner: number): string | null {
  if (!fetchMatch(referee, slot, owner, spareMatch)) return null;
  return recordOf(referee, spareMatch.setup.choices, spareMatch.actions.subarray(0, spareMatch.count));
}

function matchesOf(game: number): SavedGame['matches'] {
  const matches: SavedGame['matches'] = [];
  for (let occasion; (occasion = nthInProgress(game, matches.length));) {
    occasion.describe(game, spareMatch);
    const about = takeLine();
    const record = recordIn(GAMES[game].referee, occasion.slot as Slot, ownerOf(spareMatch.setup)) as string;
    matches.push({ occasion: occasion.key, about, record });
  }
  return matches;
}

/** Leaves the save loaded. `name` is for messages. */
export function readSave(bytes: Uint8Array, name: string): Save {
  slotBytes(0).set(bytes.subarray(0, slotBytes(0).length));
  let condition = conditionOf(0, bytes.length);
  if (condition === Condition.Good) condition = readContents(slotBytes(0), bytes.length);
  if (condition !== Condition.Good) throw new InputError(`${name}: ${FAULTS[condition]}`);
  const keys = keptKeys();
  const isOf = (id: string, words: string[]) => (key: string) =>
    new RegExp(`^${id}/(\\d+/)?(${words.join('|')})$`).test(key);
  const [words, asides] = [SLOTS.map(({ word }) => word), SLOTS.map(({ aside }) => aside)];
  const anyId = `(${GAMES.map(({ referee }) => referee.id).join('|')})`;
  const isKnown = (key: string): boolean =>
    isOf(anyId, [...words, ...asides])(key) || isOf(`player/\\d+/${anyId}`, ['last'])(key);
  const games = GAMES.map(({ referee }, i): [string, SavedGame] => {
    const { played, won } = household.shelves[i];
    const matches = matchesOf(i);
    return [
      referee.id,
      {
        played: sum(played),
        won: sum(won),
        match: matches[0]?.record ?? null,
        matches,
        finished: recordIn(referee, FINISHED, 0),
        setAside: keys.filter(isOf(referee.id, asides)).length,
      },
    ];
  });
  return {
    version: versionOf(bytes),
    settings: Object.fromEntries(SETTINGS.map(({ key, values }, i) => [key, values[household.settings[i]]])),
    games: Object.fromEntries(games),
    players: members
      .filter(({ id }) => id > 0)
      .map(({ name, rating, careers }) => ({
        name: String.fromCharCode(...name.units.subarray(0, name.length)),
        rating,
        played: totalOf(careers, Score.Played),
        won: totalOf(careers, Score.Won),
        solved: sum(careers.map(({ solved }) => countBits(solved))),
      })),
    cup: cup.inProgress ? { played: cup.round, games: EVENINGS[cup.evening] } : null,
    pastCups: cabinet.count,
    unknown: keys.filter((key) => !isKnown(key)),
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
    const { played, won, matches, finished, setAside } = games[referee.id];
    return [
      `${title}: played ${played}, won ${won}`,
      ...matches.map(({ about, record }) => `  in progress: ${outline(record)} (${about})`),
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
