// Reads a record's header and actions from words. This is outside the subset: the command line and the build use it.
import { takeLine } from '../machine/line.ts';
import { type Action, actionOf, type Form } from './actions.ts';
import { hasHeadStart, HEAD_START, sayHeadStarts } from './head-starts.ts';
import { sayAction } from './notation.ts';
import { CHOICES, MAX_OPTIONS, type Rulebook } from './rules.ts';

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

/** From `key=value` words to the number of the choice made for each option. */
export function readChoices(rules: Rulebook, words: readonly string[]): Int32Array {
  const choices = new Int32Array(CHOICES);
  const given = new Set<string>();
  let headStarts: number[] = [];
  for (const word of words
    .join(' ')
    .replace(/ ?([=,]) ?/g, '$1')
    .split(' ')
    .filter(Boolean)) {
    const [key, value, extra] = word.split('=');
    if (given.has(key)) throw new NotationError(`The option ${key} is given twice.`);
    if (key === HEAD_START && value !== undefined && extra === undefined) {
      given.add(key);
      headStarts = readHeadStarts(rules, value);
      continue;
    }
    const index = rules.options.findIndex((option) => option.key === key);
    if (index < 0 || value === undefined || extra !== undefined) {
      const known = rules.options.map(
        (option) => `${option.key}=${option.choices.map((choice) => choice.value).join('|')}`,
      );
      throw new NotationError(`${quoted(word)} is not an option of ${rules.id}, which has ${known.join(', ')}.`);
    }
    given.add(key);
    const values = rules.options[index].choices.map((choice) => choice.value);
    choices[index] = values.indexOf(value);
    if (choices[index] < 0) throw new NotationError(`${key} is one of ${values.join(', ')}, not ${quoted(value)}.`);
  }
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

/** A classic game names no edition, so that any release can read it. */
export function recordOf(rules: Rulebook, choices: Int32Array, actions: Iterable<number>): string {
  const options = rules.options
    .map((option, i) => `${option.key}=${option.choices[choices[i]].value}`)
    .filter((word) => word !== 'edition=classic');
  if (hasHeadStart(choices)) {
    sayHeadStarts(choices);
    options.push(`${HEAD_START}=${takeLine()}`);
  }
  return [[rules.id, ...options].join(' '), ...Array.from(actions, (action) => actionText(rules, action)), ''].join(
    '\n',
  );
}
