// Everything that is saved: settings, and for each game its set-up, statistics and match in progress.
import { GAMES } from '../../games/list.ts';
import { scene } from '../../kit/scene.ts';
import { setLoudness } from '../../machine/synth.ts';
import type { Referee } from '../../rules/referee.ts';
import { countVariants, variantOf } from '../../rules/rules.ts';
import { cabinet } from '../family/cabinet.ts';
import { resetCup } from '../family/cup.ts';
import { resetHousehold } from '../family/members.ts';
import { clearMatch, type Match, newMatch, newSetup, offerSetup, PLAYER_KEYS, type Setup } from '../table/match.ts';
import { clearKept } from './kept.ts';

export enum Setting {
  Music,
  Effects,
  Speed,
  Screen,
  Rumble,
  Controllers,
  Flashes,
}

interface SettingKind {
  /** As a save has it, with the number of the value. New values go at the end. */
  readonly key: string;
  readonly label: string;
  readonly values: readonly string[];
  readonly usual: number;
  readonly help: string;
}

const LOUDNESS = ['Off', '1', '2', '3', '4', '5'];
export const SCREEN_PERCENTS = Int32Array.of(100, 96, 92, 88, 84);

export const SETTINGS: readonly SettingKind[] = [
  { key: 'music', label: 'Music', values: LOUDNESS, usual: 3, help: 'How loud the music is.' },
  { key: 'effects', label: 'Effects', values: LOUDNESS, usual: 4, help: 'How loud the sound effects are.' },
  {
    key: 'animation',
    label: 'Animation',
    values: ['Slow', 'Normal', 'Fast', 'Very fast'],
    usual: 1,
    help: 'How fast moves are shown.',
  },
  {
    key: 'screen',
    label: 'Screen size',
    values: Array.from(SCREEN_PERCENTS, (n) => `${n}%`),
    usual: 0,
    help: 'Make it smaller until you can see all four corner marks.',
  },
  { key: 'rumble', label: 'Rumble', values: ['Off', 'On'], usual: 1, help: 'A light buzz on your move.' },
  {
    key: 'controllers',
    label: 'Controllers',
    values: ['One each', 'Shared'],
    usual: 0,
    help: 'One each: controllers in use are dealt to the people in turn. Shared: any of them plays for anyone.',
  },
  {
    key: 'flashes',
    label: 'Flashes, shakes',
    values: ['Off', 'On'],
    usual: 1,
    help: 'Off stills all that blinks, flashes or shakes.',
  },
];

/** Results are kept by the strongest CPU at the table; PERSON stands for none. */
export const OPPONENTS = PLAYER_KEYS.length;

export interface Shelf {
  readonly setup: Setup;
  tutored: boolean;
  readonly played: Int32Array;
  readonly won: Int32Array;
  /** With any options; and with each set of them, by `bestIndex`. */
  readonly best: Int32Array;
  readonly bests: Int32Array;
  readonly match: Match;
  /** How many of its matches the last load had to set aside. */
  setAside: number;
  /** Its match is to outlast a load. */
  isHeld: boolean;
}

interface Profile {
  readonly settings: Int32Array;
  /** How many records have been written, which numbers the next one's file. */
  records: number;
  readonly shelves: readonly Shelf[];
  /** It differs from what is saved. */
  changed: boolean;
}

export const profile: Profile = {
  settings: new Int32Array(SETTINGS.length),
  records: 0,
  shelves: GAMES.map(({ referee }) => ({
    setup: newSetup(),
    tutored: false,
    played: new Int32Array(OPPONENTS),
    won: new Int32Array(OPPONENTS),
    best: new Int32Array(OPPONENTS),
    bests: new Int32Array(countVariants(referee.options) * OPPONENTS),
    match: newMatch(),
    setAside: 0,
    isHeld: false,
  })),
  changed: false,
};

export function bestIndex(referee: Referee, choices: Int32Array, opponent: number): number {
  return variantOf(referee.options, choices) * OPPONENTS + opponent;
}

export function applySettings(): void {
  scene.calm = profile.settings[Setting.Flashes] === 0;
  setLoudness(profile.settings[Setting.Music], profile.settings[Setting.Effects]);
}

export function resetProfile(): void {
  for (let i = 0; i < SETTINGS.length; i++) profile.settings[i] = SETTINGS[i].usual;
  profile.records = 0;
  profile.changed = false;
  for (const [game, shelf] of profile.shelves.entries()) {
    offerSetup(shelf.setup, GAMES[game].referee.options);
    shelf.tutored = false;
    shelf.played.fill(0);
    shelf.won.fill(0);
    shelf.best.fill(0);
    shelf.bests.fill(0);
    shelf.setAside = 0;
    if (!shelf.isHeld) clearMatch(shelf.match);
  }
  resetHousehold();
  resetCup();
  cabinet.count = 0;
  clearKept();
}
