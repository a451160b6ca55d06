// Why a move in Horror Vacui is good, in words.
import { beginClauses, clause, endClauses, sayNumber } from '../../../kit/clauses.ts';
import { say } from '../../../machine/line.ts';
import { countBits, hasBit } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { Act, around, Card, cellOf, ownedBy, type Position, rivalOf, RULES, STRIDE } from '../rules.ts';
import { SEAT_NAMES } from './index.ts';

function sayCards(verb: string, cards: number, owner: string): void {
  say`${verb} `;
  sayNumber(countBits(cards));
  say` of ${owner}`;
}

function isCorner(state: Position, cell: number): boolean {
  return (cell % STRIDE) % (state.size - 1) === 0 && Math.trunc(cell / STRIDE) % (state.size - 1) === 0;
}

export function explain(state: Position, after: Position, action: Action): void {
  const cell = cellOf(action);
  const rival = SEAT_NAMES[rivalOf(state.turn)];
  const [own, theirs] = [ownedBy(state, state.turn), ownedBy(state, rivalOf(state.turn))];
  const spoilt = theirs & state.normal & ~after.normal;
  const mended = own & ~state.normal & after.normal;
  const removed = theirs & after.empty;
  const safe = after.normal & ~around(after.empty);
  const sheltered = own & safe & state.normal & around(state.empty);
  const isPlaced = Act.place.is(action);
  beginClauses();
  if (clause(after.empty === 0 && RULES.winners(after) === 1 << state.turn)) say`fills the Vacuum for a win`;
  if (clause(spoilt !== 0)) {
    sayCards(state.hand === Card.Hot ? 'scorches' : 'freezes', spoilt, rival);
    say`'s cards`;
  }
  if (clause(mended !== 0)) sayCards(state.hand === Card.Hot ? 'thaws' : 'cools', mended, 'yours');
  if (clause(removed !== 0)) {
    sayCards('removes', removed, rival);
    say`'s cards`;
  }
  if (clause(isPlaced && hasBit(safe, cell) && after.empty !== 0))
    say`your card is safe ${isCorner(state, cell) ? 'in the corner' : 'with no gap beside it'}`;
  if (clause(sheltered !== 0 && after.empty !== 0)) sayCards('shelters', sheltered, 'your Normal cards');
  const gaps = countBits(around(1 << cell) & after.empty);
  if (clause(isPlaced && hasBit(after.normal, cell) && gaps > 0)) {
    say`adds a Normal card with `;
    sayNumber(gaps);
    say` open side${gaps > 1 ? 's' : ''}`;
  }
  endClauses(
    !isPlaced
      ? 'fills no cell, which keeps the game going'
      : hasBit(after.normal, cell)
        ? 'adds a Normal card'
        : 'spends the card where it harms none of yours',
  );
}
