// Reads a record's header and actions from words. This is outside the subset: the command line and the build use it.
import { takeLine } from '../machine/line.ts';
import { range } from '../machine/sections.ts';
import { type Action, actionOf, type Form } from './actions.ts';
import { HEAD_START } from './head-starts.ts';
import { sayAction, sayHeader } from './notation.ts';
import { CHOICES, editionIndex, MAX_OPTIONS, type Option, REVISED, REVISION, type Rulebook } from './rules.ts';

export class NotationError extends Error {}

/** Text from a file, made safe and short enough to show. */
export function quoted(text: string): string {
  const shown = text
    .slice(0, 40)
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (unit) => `\\u{${unit.codePointAt(0)?.toString(16)}}`);
  return `"${shown}${text.length > 40 ? '…' : ''}"`;
}

export function wordsOf(line: string): string[] {
  const comment = line.indexOf('#');
  const text = (comment < 0 ? line : line.slice(0, comment)).trim();
  return text === '' ? [] : text.toLowerCase().split(/\s+/);
}

function readHeadStarts({ headStarts }: Rulebook, text: string): number[] {
  const steps = text.split(',').map((step) => (/^\d$/.test(step) ? Number(step) : Infinity));
  if (steps.every((step) => step <= headStarts.length)) return steps;
  throw new NotationError(
    `${HEAD_START} is a step from 0 to ${headStarts.length} for each seat, such as 0,1, not ${quoted(text)}.`,
  );
}

/** What a header may give for an option. A later revision is named by a word of its own. */
function valuesOf({ choices }: Option): string[] {
  return choices.map(({ value }) => value).filter((value) => !value.includes(REVISION));
}

function revisionsOf({ options }: Rulebook): string[] {
  const count = (options[editionIndex(options)]?.choices.length ?? 0) - REVISED;
  return range(Math.max(count, 1)).map((i) => `${i + 1}`);
}

/** As in "size=4|5". */
export function optionsText(rules: Rulebook): string[] {
  const words = rules.options.map((option) => `${option.key}=${valuesOf(option).join('|')}`);
  const revisions = revisionsOf(rules);
  return revisions.length > 1 ? [...words, `${REVISION}=${revisions.join('|')}`] : words;
}

function applyRevision(rules: Rulebook, choices: Int32Array, text: string): void {
  const revisions = revisionsOf(rules);
  const later = revisions.indexOf(text);
  if (later < 0) throw new NotationError(`${REVISION} is one of ${revisions.join(', ')}, not ${quoted(text)}.`);
  if (later === 0) return;
  const edition = editionIndex(rules.options);
  if (choices[edition] !== REVISED) throw new NotationError(`${REVISION}=${text} goes with edition=revised.`);
  choices[edition] += later;
}

/** From `key=value` words to the number of the choice made for each option. */
export function readChoices(rules: Rulebook, words: readonly string[]): Int32Array {
  const choices = new Int32Array(CHOICES);
  const given = new Set<string>();
  let headStarts: number[] = [];
  let revision = '1';
  for (const word of words
    .join(' ')
    .replace(/ ?([=,]) ?/g, '$1')
    .split(' ')
    .filter(Boolean)) {
    const [key, value, extra] = word.split('=');
    if (given.has(key)) throw new NotationError(`The option ${key} is given twice.`);
    given.add(key);
    const isPair = value !== undefined && extra === undefined;
    if (isPair && key === HEAD_START) headStarts = readHeadStarts(rules, value);
    else if (isPair && key === REVISION) revision = value;
    else {
      const index = rules.options.findIndex((option) => option.key === key);
      if (index < 0 || !isPair)
        throw new NotationError(
          `${quoted(word)} is not an option of ${rules.id}, which has ${optionsText(rules).join(', ')}.`,
        );
      const values = valuesOf(rules.options[index]);
      choices[index] = values.indexOf(value);
      if (choices[index] < 0) throw new NotationError(`${key} is one of ${values.join(', ')}, not ${quoted(value)}.`);
    }
  }
  applyRevision(rules, choices, revision);
  const players = rules.options.findIndex(({ key }) => key === 'players');
  const seats = players < 0 ? 2 : Number(rules.options[players].choices[choices[players]].value);
  if (headStarts.length > seats)
    throw new NotationError(`${HEAD_START} names ${headStarts.length} seats, but the game has ${seats}.`);
  choices.set(headStarts, MAX_OPTIONS);
  return choices;
}

function readArguments({ verb, slots }: Form, words: readonly string[]): number[] {
  let at = 0;
  const values = slots.map(({ meaning, words: entries }, slot) => {
    // The last argument may be left out only if nothing stands in its place.
    const least = slot === slots.length - 1 && at < words.length ? 1 : 0;
    for (let length = Math.min(3, words.length - at); length >= least; length--) {
      const value = entries.indexOf(words.slice(at, at + length).join(' '));
      if (value < 0) continue;
      at += length;
      return value;
    }
    const found = at < words.length ? `, not ${quoted(words.slice(at, at + 3).join(' '))}` : '';
    throw new NotationError(`"${verb}" needs ${meaning}${found}.`);
  });
  if (at < words.length)
    throw new NotationError(`${quoted(words[at])} is left over after "${verb}". Write one action a line.`);
  return values;
}

/** The action is well formed, but may not be legal. */
export function readAction(rules: Rulebook, [word, ...rest]: readonly string[]): Action {
  const verb = rules.forms.findIndex((form) => form.verb === word);
  if (verb < 0) {
    const known = rules.forms.map((form) => form.verb).join(', ');
    throw new NotationError(`${quoted(word)} is not an action of ${rules.id}, which has ${known}.`);
  }
  const [first = 0, second = 0, third = 0] = readArguments(rules.forms[verb], rest);
  return actionOf(verb, first, second, third);
}

export function actionText(rules: Rulebook, action: Action): string {
  sayAction(rules.forms, action);
  return takeLine();
}

export function recordOf(rules: Rulebook, choices: Int32Array, actions: Iterable<number>): string {
  sayHeader(rules.id, rules.options, choices);
  return [takeLine(), ...Array.from(actions, (action) => actionText(rules, action)), ''].join('\n');
}
