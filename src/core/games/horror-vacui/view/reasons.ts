// Why a move in Horror Vacui is good, in words.
import { clause, endClauses, sayNumber, type Sentence } from '../../../kit/clauses.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { countBits, hasBit } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { Act, around, Card, cellOf, ownedBy, type Position, rivalOf, RULES, STRIDE } from '../rules.ts';
import { SEAT_NAMES } from './picture.ts';

function sayCards(text: Line, verb: string, cards: number, owner: string): void {
  add(text, words`${verb} `);
  sayNumber(text, countBits(cards));
  add(text, words` of ${owner}`);
}

function isCorner(state: Position, cell: number): boolean {
  return (cell % STRIDE) % (state.size - 1) === 0 && Math.trunc(cell / STRIDE) % (state.size - 1) === 0;
}

export function explain(text: Sentence, state: Position, after: Position, action: Action): void {
  const cell = cellOf(action);
  const rival = SEAT_NAMES[rivalOf(state.turn)];
  const [own, theirs] = [ownedBy(state, state.turn), ownedBy(state, rivalOf(state.turn))];
  const spoilt = theirs & state.normal & ~after.normal;
  const mended = own & ~state.normal & after.normal;
  const removed = theirs & after.empty;
  const safe = after.normal & ~around(after.empty);
  const sheltered = own & safe & state.normal & around(state.empty);
  const isPlaced = Act.place.is(action);
  if (clause(text, after.empty === 0 && RULES.winners(after) === 1 << state.turn))
    add(text, words`fills the Vacuum for a win`);
  if (clause(text, spoilt !== 0)) {
    sayCards(text, state.hand === Card.Hot ? 'scorches' : 'freezes', spoilt, rival);
    add(text, words`'s cards`);
  }
  if (clause(text, mended !== 0)) sayCards(text, state.hand === Card.Hot ? 'thaws' : 'cools', mended, 'yours');
  if (clause(text, removed !== 0)) {
    sayCards(text, 'removes', removed, rival);
    add(text, words`'s cards`);
  }
  if (clause(text, isPlaced && hasBit(safe, cell) && after.empty !== 0))
    add(text, words`your card is safe ${isCorner(state, cell) ? 'in the corner' : 'with no gap beside it'}`);
  if (clause(text, sheltered !== 0 && after.empty !== 0)) sayCards(text, 'shelters', sheltered, 'your Normal cards');
  const gaps = countBits(around(1 << cell) & after.empty);
  if (clause(text, isPlaced && hasBit(after.normal, cell) && gaps > 0)) {
    add(text, words`adds a Normal card with `);
    sayNumber(text, gaps);
    add(text, words` open side${gaps > 1 ? 's' : ''}`);
  }
  endClauses(
    text,
    !isPlaced
      ? 'fills no cell, which keeps the game going'
      : hasBit(after.normal, cell)
        ? 'adds a Normal card'
        : 'spends the card where it harms none of yours',
  );
}
