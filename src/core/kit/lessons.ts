// Reads a game's rule pages and tutorial from text. docs/assets.md describes both. Build time only.
import { NONE } from '../machine/numbers.ts';
import { sectionsOf } from '../machine/sections.ts';
import type { Sprite } from '../machine/sprites.ts';
import type { Action } from '../rules/actions.ts';
import { readAction, readChoices, wordsOf } from '../rules/reading.ts';
import type { Rulebook } from '../rules/rules.ts';

export interface Figure {
  readonly sprite: Sprite;
  readonly caption: string;
}

export interface Page {
  readonly title: string;
  readonly figures: readonly Figure[];
  readonly paragraphs: readonly string[];
}

/** Text alone is read, an action alone is played for the learner, and both together are for the learner to do. */
export interface Step {
  readonly text: string;
  readonly action: Action;
}

export interface Tutorial {
  readonly choices: Int32Array;
  readonly steps: readonly Step[];
}

export function parsePages(text: string, sprite: (name: string) => Sprite): Page[] {
  return sectionsOf(text).map(({ header, lines }) => ({
    title: header,
    figures: lines
      .filter((line) => line.startsWith('! '))
      .map((line) => line.split(' '))
      .map(([, name, ...caption]) => ({ sprite: sprite(name), caption: caption.join(' ') })),
    paragraphs: lines.filter((line) => !line.startsWith('! ')),
  }));
}

export function parseTutorial(text: string, rules: Rulebook): Tutorial {
  const [{ header, lines }] = sectionsOf(text);
  const steps = lines.map((line): Step => {
    if (line.startsWith('> ')) return { text: line.slice(2), action: NONE };
    const [action, instruction = ''] = line.split(' > ');
    return { text: instruction, action: readAction(rules, wordsOf(action)) };
  });
  return { choices: readChoices(rules, wordsOf(header)), steps };
}
