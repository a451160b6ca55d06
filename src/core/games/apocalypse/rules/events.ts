// The deck of events, read from assets/apocalypse/events.txt.
import eventsText from '../../../../../assets/apocalypse/events.txt';
import { NONE } from '../../../machine/numbers.ts';
import { sectionsOf } from '../../../machine/sections.ts';
import { slug } from '../../../rules/notation.ts';
import { CONTINENT_NAMES } from './world.ts';

export enum Event {
  DoubleSpawn = 1,
  DoubleHarvest,
  SwappedTargets,
  FreeTravel,
  NoSouls,
  NoMarching,
  NoSpawning,
  DoubleMarch,
  AvatarsChained,
  OthersHarvest,
  RollerHarvests,
  AllSpawn,
  NoEntry,
  MarkOfTheBeast,
  Possession,
  PoorestTakes,
  Reversed,
  TwoDice,
  EvensPay,
  OddsPay,
}

export interface EventCard {
  readonly event: Event;
  /** NONE for one that holds everywhere. */
  readonly continent: number;
  readonly name: string;
  readonly brief: string;
  readonly text: string;
  /** As a record has it. */
  readonly words: string;
}

export const DECK: readonly EventCard[] = sectionsOf(eventsText).flatMap(({ header, lines: [brief, text] }, i) =>
  (text.includes('@') ? CONTINENT_NAMES : ['']).map((place) => ({
    event: i + 1,
    continent: place === '' ? NONE : CONTINENT_NAMES.indexOf(place),
    name: header,
    brief: brief.replace('@', place),
    text: text.replace('@', place),
    words: `${i + 1} ${slug(place)}`.trim(),
  })),
);
