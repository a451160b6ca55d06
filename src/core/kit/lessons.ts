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

/** A part of the table, as it is when `record` has been played. See docs/assets.md. */
export interface Picture {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The frame of the last action that it rests on, or NONE for the position after that. */
  readonly hold: number;
  readonly record: string;
}

export interface Page {
  readonly title: string;
  readonly picture: Picture;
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

function parsePicture(title: string, lines: readonly string[]): Picture {
  const match = lines.map((line) => /^@ (\d+),(\d+) (\d+)x(\d+)(?:\+(\d+))? (.+)$/.exec(line)).find(Boolean);
  if (!match) throw new Error(`the page "${title}" needs a picture: @ X,Y WIDTHxHEIGHT ACTIONS`);
  const [x, y, width, height] = match.slice(1, 5).map(Number);
  return { x, y, width, height, hold: Number(match[5] ?? NONE), record: match[6] };
}

export function parsePages(text: string, sprite: (name: string) => Sprite): Page[] {
  return sectionsOf(text).map(({ header, lines }) => ({
    title: header,
    picture: parsePicture(header, lines),
    figures: lines
      .filter((line) => line.startsWith('! '))
      .map((line) => line.split(' '))
      .map(([, name, ...caption]) => ({ sprite: sprite(name), caption: caption.join(' ') })),
    paragraphs: lines.filter((line) => !/^[!@] /.test(line)),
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
