// What a game says as it is played, for checking against the position.
import { expect } from 'vitest';
import { decide, type Game, heldPosition } from '../../src/core/kit/game.ts';
import { newCanvas } from '../../src/core/machine/canvas.ts';
import { line, takeLine } from '../../src/core/machine/line.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { reseed } from '../../src/core/machine/random.ts';
import { beginTranscript, sayTranscript, transcript } from '../../src/core/machine/transcript.ts';
import { wholeValues } from '../../src/core/machine/whole-values.ts';
import { actionText, readAction, readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { CHANCE, NOBODY } from '../../src/core/rules/rules.ts';
import { scene } from '../../src/core/shell/session/table.ts';

/** What `speak` says, without the marks for colour. */
export function said(speak): string {
  line.length = 0;
  speak(line);
  return takeLine().replaceAll('*', '');
}

/** The text that `draw` prints. */
export function printed(draw): string {
  transcript.wanted = true;
  beginTranscript();
  draw(newCanvas());
  const text = said(() => sayTranscript(() => true));
  transcript.wanted = transcript.listening = false;
  return text;
}

/** The prompt with the cursor on the last spot of a legal action, which is given as a record has it. */
export function promptFor({ referee, view }: Game, text: string): string {
  const action = readAction(referee, wordsOf(text));
  view.look(referee.toAct());
  for (scene.depth = 0; view.spotOf(action, scene.depth + 1) !== NONE; scene.depth++)
    scene.picks[scene.depth] = view.spotOf(action, scene.depth);
  [scene.cursor, scene.preview] = [view.spotOf(action, scene.depth), action];
  const prompt = said((told) => view.prompt(told, scene));
  [scene.depth, scene.preview] = [0, NONE];
  return prompt;
}

export function warningFor({ referee, view }: Game, text: string): string {
  view.look(referee.toAct());
  return view.warning(readAction(referee, wordsOf(text)));
}

/** The number that a pattern's first group finds, or 0. */
export function figureIn(text: string, pattern: RegExp): number {
  return Number(pattern.exec(text)?.[1] ?? 0);
}

/** Compares sentences with what is so, and counts each kind, so that a test can show that it met them all. */
export class Checks {
  readonly counts = new Map<string, number>();

  same(kind: string, text: string, told, truth): void {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
    if (JSON.stringify(told) !== JSON.stringify(truth)) expect(told, `${kind}: "${text}"`).toEqual(truth);
  }

  has(kind: string, text: string, part: string): void {
    this.same(kind, text, text.includes(part) ? part : text, part);
  }

  expectMet(...kinds: string[]): void {
    expect(kinds.filter((kind) => !this.counts.has(kind))).toEqual([]);
  }
}

/** Plays a seeded game. `choosing` sees each position where a seat is to act, and `played` each action with its log line. */
export function playAloud(game: Game, rules, options: string, level, seed: number, { choosing = () => {}, played }) {
  const { referee, view } = game;
  const before = rules.create();
  const { copy } = wholeValues(before);
  const dice = { counter: 0 };
  referee.start(readChoices(referee, wordsOf(options)));
  for (let count = 0; referee.toAct() !== NOBODY; count++) {
    scene.actor = referee.toAct();
    if (scene.actor === CHANCE) reseed(dice, seed, count);
    else choosing();
    const action = scene.actor === CHANCE ? referee.randomAction(dice) : decide(game, level, seed, count);
    scene.last = action;
    copy(before, heldPosition(rules));
    view.remember();
    referee.apply(action);
    view.look(NOBODY);
    const log = said((text) => view.describe(text, action, scene));
    played({ before, words: wordsOf(actionText(referee, action)), log, touched: view.touches(action, scene) });
  }
}
