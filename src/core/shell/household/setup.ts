// A game's options, and who plays each seat.
import { GAMES } from '../../games/list.ts';
import { range } from '../../machine/sections.ts';
import { choiceOf, CHOICES, countVariants, MAX_SEATS, type Option, variantOf } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';

/** A seat is played by a person, or by the CPU at a Level. */
export const PERSON = 0;
export const PLAYER_NAMES: readonly string[] = ['Person', 'Easy CPU', 'Normal CPU', 'Hard CPU', 'Master CPU'];
/** As a save has them. */
export const PLAYER_KEYS: readonly string[] = ['person', 'easy', 'normal', 'hard', 'master'];

export const NUMBERED = 1 << 20;

export interface Setup {
  readonly choices: Int32Array;
  readonly players: Int32Array;
  /** Who exactly: a named player's id, NUMBERED plus a place among the guests or the CPUs of a level, or 0 for anyone. */
  readonly tags: Int32Array;
  /** The seats that have the tutor, as bits. It is asked for at the table, and stays for a rematch. */
  tutored: number;
}

export function newSetup(): Setup {
  const setup = {
    choices: new Int32Array(CHOICES),
    players: new Int32Array(MAX_SEATS),
    tags: new Int32Array(MAX_SEATS),
    tutored: 0,
  };
  resetSetup(setup);
  return setup;
}

export function resetSetup(setup: Setup): void {
  setup.choices.fill(0);
  setup.players.fill(Level.Normal);
  setup.players[0] = PERSON;
  setup.tags.fill(0);
  setup.tutored = 0;
}

export function offerSetup(setup: Setup, options: readonly Option[]): void {
  resetSetup(setup);
  for (const [i, option] of options.entries()) setup.choices[i] = option.offered ?? 0;
}

export function copySetup(to: Setup, from: Setup): void {
  to.choices.set(from.choices);
  to.players.set(from.players);
  to.tags.set(from.tags);
  to.tutored = from.tutored;
}

/** By game, and then by variant. */
export const SEATS: readonly Int8Array[] = GAMES.map(({ referee: { options, start, seats } }) =>
  Int8Array.from(range(countVariants(options)), (variant) => {
    start(Int32Array.from(options.keys(), (option) => choiceOf(options, variant, option)));
    return seats();
  }),
);

export function seatsOf(game: number, { choices }: Setup): number {
  return SEATS[game][variantOf(GAMES[game].referee.options, choices)];
}

/** Of its first so many seats, as bits. */
export function peopleAmong({ players }: Setup, seats: number): number {
  let people = 0;
  for (let seat = 0; seat < seats; seat++) if (players[seat] === PERSON) people |= 1 << seat;
  return people;
}

/** As bits. */
export function peopleIn(game: number, setup: Setup): number {
  return peopleAmong(setup, seatsOf(game, setup));
}
