// A sentence of a few clauses, each said only if it is true: "Does this, and that."
import { line, say } from '../machine/line.ts';

const MOST_CLAUSES = 2;
const CAPITAL_SHIFT = 'a'.charCodeAt(0) - 'A'.charCodeAt(0);
const NUMBERS: readonly string[] = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

let start = 0;
let clauses = 0;

export function beginClauses(): void {
  start = line.length;
  clauses = 0;
}

/** Whether to say the next clause. The first must start with a small letter. */
export function clause(isTrue: boolean): boolean {
  if (!isTrue || clauses === MOST_CLAUSES) return false;
  if (clauses++ > 0) say`, and `;
  return true;
}

/** `otherwise` is a whole clause, for when none was true. */
export function endClauses(otherwise: string): void {
  if (clauses === 0) say`${otherwise}`;
  line.units[start] -= CAPITAL_SHIFT;
  say`.`;
}

/** In words, up to nine. */
export function sayNumber(count: number): void {
  if (count < NUMBERS.length) say`${NUMBERS[count]}`;
  else say`${count}`;
}
