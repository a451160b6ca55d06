// What is written down when a match ends.
import { isMet } from '../../kit/challenges.ts';
import { scene } from '../../kit/scene.ts';
import { say } from '../../machine/line.ts';
import { hasBit } from '../../machine/numbers.ts';
import { shelveCup } from '../family/cabinet.ts';
import { cup, settleHeat } from '../family/cup.ts';
import { LARGEST_COUNT, members, placeIn } from '../family/members.ts';
import { isUnaided, recordMatch } from '../family/results.ts';
import { keepFinished } from '../saves/matches.ts';
import { bestIndex } from '../saves/profile.ts';
import { showToast } from '../toast.ts';
import { PERSON } from './match.ts';
import { challengeInHand, hasOverflowed, noteChange, table } from './table.ts';

/** Adds a finished match to the statistics, and keeps it as the title's last. */
function addToStatistics(): void {
  const referee = table.game.referee;
  const shelf = table.shelf;
  let opponent = PERSON;
  let score = 0;
  for (let seat = 0; seat < referee.seats(); seat++) {
    opponent = Math.max(opponent, table.match.setup.players[seat]);
    if (hasBit(scene.people, seat)) score = Math.max(score, referee.score(seat));
  }
  if (!hasOverflowed() && !keepFinished(referee, table.match))
    showToast(say`The save is too full to keep this game, so Last result stays as it was.`);
  const counts = (referee.winners() & scene.people) !== 0 && isUnaided(table.match);
  const at = bestIndex(referee, table.match.setup.choices, opponent);
  table.newBest = counts && score > shelf.bests[at];
  if (table.newBest) shelf.bests[at] = Math.min(score, LARGEST_COUNT);
  if (table.newBest) shelf.best[opponent] = Math.max(shelf.best[opponent], shelf.bests[at]);
  if (scene.people === 0 || shelf.played[opponent] === LARGEST_COUNT) return;
  shelf.played[opponent]++;
  if ((referee.winners() & ~scene.people) === 0) shelf.won[opponent]++;
}

export function settleMatch(): void {
  const { match, index } = table;
  const challenge = challengeInHand();
  match.inProgress = false;
  noteChange();
  if (challenge !== undefined) {
    if (isMet(challenge, table.game.referee))
      members[placeIn(match.setup, challenge.seat)].solved[index] |= 1 << (match.challenge - 1);
    return;
  }
  if (match.retried) return;
  addToStatistics();
  recordMatch(index, match);
  if (match !== cup.match) return;
  settleHeat();
  if (!cup.inProgress) shelveCup();
}
