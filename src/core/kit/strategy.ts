// Reads a game's lessons in strategy. docs/assets.md describes the file.
import { sectionsOf } from '../machine/sections.ts';
import { readAction, readChoices, wordsOf } from '../rules/reading.ts';
import type { Rulebook } from '../rules/rules.ts';

export interface Lesson {
  readonly name: string;
  readonly advice: string;
  /** The per cent of games that a novice with the habit won, against one without. */
  readonly wins: number;
  readonly choices: Int32Array;
  /** Each is a game up to a decision, and then a tempting move that breaks the habit. */
  readonly drills: readonly Int32Array[];
}

/** A habit that the file lacks has no drills. Build time only. */
export function parseLessons(
  text: string,
  rules: Rulebook,
  habits: readonly Pick<Lesson, 'name' | 'advice'>[],
): Lesson[] {
  const sections = sectionsOf(text);
  return habits.map(({ name, advice }) => {
    const [wins = '0', options = '', ...drills] = sections.find(({ header }) => header === name)?.lines ?? [];
    return {
      name,
      advice,
      wins: Number(wins),
      choices: readChoices(rules, wordsOf(options)),
      drills: drills.map((drill) => Int32Array.from(drill.split(';'), (action) => readAction(rules, wordsOf(action)))),
    };
  });
}
