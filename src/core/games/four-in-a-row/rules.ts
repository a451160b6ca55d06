// The rules of Four in a Row: the template for a new game. docs/adding-a-game.md walks through it.
import { NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import { type Action, defineVerbs, formsOf } from '../../rules/actions.ts';
import { vocabulary } from '../../rules/notation.ts';
import { bestSeats, LEGAL, NOBODY, type Rules, type Seat } from '../../rules/rules.ts';

export const COLUMNS = 7;
export const ROWS = 6;

/** Cells are numbered row by row from the top left, and hold a seat or NONE. */
export interface State {
  turn: Seat;
  winner: Seat;
  readonly cells: Int8Array;
}

export type Position = Frozen<State>;

export const COLUMN = vocabulary('a column from a to g', [...'abcdefg']);
export const Act = defineVerbs({ drop: { column: COLUMN } });

/** Every four cells in a row: across, down, and along both diagonals. Top-level code may use all of TypeScript. */
export const LINES = range(COLUMNS * ROWS).flatMap((cell) =>
  [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ]
    .map(([across, down]) =>
      range(4).map((i) => [(cell % COLUMNS) + across * i, Math.floor(cell / COLUMNS) + down * i]),
    )
    .filter((line) => line.every(([x, y]) => x >= 0 && x < COLUMNS && y < ROWS))
    .map((line) => line.map(([x, y]) => y * COLUMNS + x)),
);
const LINES_THROUGH = range(COLUMNS * ROWS).map((cell) => LINES.filter((line) => line.includes(cell)));

/** The cell that a disc would fall to, or NONE if the column is full. */
export function landing({ cells }: Position, column: number): number {
  return cells.findLastIndex((owner, cell) => owner === NONE && cell % COLUMNS === column);
}

function toAct(state: Position): Seat {
  return state.winner === NONE && state.cells.includes(NONE) ? state.turn : NOBODY;
}

function refusal(state: Position, action: Action): string {
  return state.cells[Act.drop.column(action)] === NONE ? LEGAL : 'That column is full.';
}

export const RULES: Rules<State> = {
  id: 'four-in-a-row',
  revision: 1,
  options: [],
  headStarts: [],
  forms: formsOf(Act),
  create: () => ({ turn: 0, winner: NONE, cells: new Int8Array(COLUMNS * ROWS).fill(NONE) }),
  start() {},
  seats: () => 2,
  toAct,
  turn: (state) => state.turn,
  list(state, actions, at) {
    if (toAct(state) === NOBODY) return at;
    for (let column = 0; column < COLUMNS; column++)
      if (refusal(state, Act.drop.of(column)) === LEGAL) actions[at++] = Act.drop.of(column);
    return at;
  },
  weight: null,
  refusal,
  apply(state, action) {
    const cell = landing(state, Act.drop.column(action));
    state.cells[cell] = state.turn;
    if (LINES_THROUGH[cell].some((line) => line.every((other) => state.cells[other] === state.turn)))
      state.winner = state.turn;
    state.turn = 1 - state.turn;
  },
  score: (state, seat) => Number(state.winner === seat),
  winners: (state) => bestSeats(2, (seat) => RULES.score(state, seat)),
  reveals: null,
  disguise: null,
};
