// A sentence of a few clauses, each said only if it is true: "Does this, and that."
import { add, type Line, newLine, words } from '../machine/line.ts';

const MOST_CLAUSES = 2;
const CAPITAL_SHIFT = 'a'.charCodeAt(0) - 'A'.charCodeAt(0);
const NUMBERS: readonly string[] = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export interface Sentence extends Line {
  clauses: number;
}

/** Build time only. */
export function newSentence(): Sentence {
  return { ...newLine(256), clauses: 0 };
}

/** Whether to add the next clause. The first must start with a small letter. */
export function clause(text: Sentence, isTrue: boolean): boolean {
  if (!isTrue || text.clauses === MOST_CLAUSES) return false;
  if (text.clauses++ > 0) add(text, words`, and `);
  return true;
}

/** `otherwise` is a whole clause, for when none was true. */
export function endClauses(text: Sentence, otherwise: string): void {
  if (text.clauses === 0) add(text, words`${otherwise}`);
  text.units[0] -= CAPITAL_SHIFT;
  add(text, words`.`);
}

/** In words, up to nine. */
export function sayNumber(text: Line, count: number): void {
  add(text, count < NUMBERS.length ? words`${NUMBERS[count]}` : words`${count}`);
}
