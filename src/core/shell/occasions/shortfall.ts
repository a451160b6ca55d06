// Says what went wrong in a try at a challenge.
import type { Challenge } from '../../kit/challenges.ts';
import { line, say } from '../../machine/line.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { SPARE_SLOT } from '../../rules/referee.ts';
import { CHANCE } from '../../rules/rules.ts';
import { table } from '../session/table.ts';

const MOST_TALLIES = 16;
const scored = new Int32Array(MOST_TALLIES);

/** The number of the match's actions that follow one of the winning lines, from the very start. */
function keptTo({ start, wins }: Challenge): number {
  const { actions, count } = table.match;
  return wins.reduce((most, win) => {
    const parting = win.findIndex((action, i) => start + i >= count || action !== actions[start + i]);
    return Math.max(most, start + (parting === NONE ? win.length : parting));
  }, start);
}

/** Has the reviewer hold the match after so many actions, and returns how many moves the player had made in the challenge. */
function goTo({ start, seat }: Challenge, count: number): number {
  const { reviewer } = table.game;
  let moves = 0;
  reviewer.start(table.match.setup.choices);
  for (let i = 0; i < count; i++) {
    moves += Number(i >= start && reviewer.toAct() === seat);
    reviewer.apply(table.match.actions[i]);
  }
  return moves;
}

function sayMoveAt(at: number): void {
  say`*`;
  table.game.witness.sayMove(line, table.match.actions[at]);
  say`*`;
}

function sayAnswer({ seat }: Challenge, from: number): void {
  const { reviewer, seatNames } = table.game;
  let at = from;
  do reviewer.apply(table.match.actions[at++]);
  while (at < table.match.count && reviewer.toAct() === CHANCE);
  if (at === table.match.count || reviewer.toAct() === seat) return;
  say` ${seatNames[reviewer.toAct()]} answered `;
  sayMoveAt(at);
  say`.`;
}

/** The row of the score sheet in which the solution leads by most. The last row is the total. */
function sayWeakestRow({ choices, solution, seat }: Challenge): void {
  const { referee, tallies } = table.game;
  let weakest = 0;
  for (const [row, { value }] of tallies.entries()) scored[row] = value(seat);
  referee.keep(SPARE_SLOT);
  referee.start(choices);
  for (const action of solution) referee.apply(action);
  for (let row = 1; row < tallies.length - 1; row++)
    if (tallies[row].value(seat) - scored[row] > tallies[weakest].value(seat) - scored[weakest]) weakest = row;
  say` The best line has *${tallies[weakest].value(seat)}* for ${tallies[weakest].label}, not ${scored[weakest]}.`;
  referee.recall(SPARE_SLOT);
}

function sayParting(challenge: Challenge): void {
  const at = keptTo(challenge);
  if (at >= table.match.count) return;
  const move = goTo(challenge, at) + 1;
  say`${challenge.target === NONE ? ' The quick, sure win went' : ' It parts from yours'} at your move ${move}, `;
  sayMoveAt(at);
  say`.`;
  if (challenge.target === NONE) sayAnswer(challenge, at);
}

function sayResult({ seat, target }: Challenge): void {
  const { referee, seatNames } = table.game;
  if (target !== NONE) say`\nYou scored ${referee.score(seat)}, which is ${target - referee.score(seat)} short.`;
  else if (hasBit(referee.winners(), seat)) say`\nIt is a tie, and that is no win.`;
  else if (countBits(referee.winners()) > 1) say`\nYour rivals share the win.`;
  else say`\n${seatNames[lowestBit(referee.winners())]} wins.`;
}

/** For the finished match on the table. Only a graded puzzle comes with its lines. */
export function sayShortfall(challenge: Challenge): void {
  const hasLines = challenge.fails !== NONE && challenge.seed === table.match.seed;
  sayResult(challenge);
  if (challenge.target === NONE) {
    say` `;
    table.game.verdict(line);
  } else if (hasLines) sayWeakestRow(challenge);
  if (hasLines) sayParting(challenge);
}
