// The questions that come before a game in progress is thrown away.
import { say } from '../../machine/line.ts';
import { cup } from '../family/cup.ts';
import { placeIn } from '../family/members.ts';
import { goTo } from '../navigation.ts';
import { startChallenge, startMatch, startTutorial } from '../table/flow.ts';
import { type Match, scratchMatch } from '../table/match.ts';
import { challengeInHand, Mode, table } from '../table/table.ts';
import { ask, tell } from './dialog.ts';

/** `label` says what takes its place. */
export function askToReplace(label: string, replace: () => void): void {
  ask(say`A game of ${table.game.title} is in progress. Throw it away?`, label, replace);
}

function restart(): void {
  const challenge = challengeInHand();
  if (table.mode === Mode.Tutorial) startTutorial();
  else if (challenge !== undefined)
    startChallenge(table.match.challenge - 1, placeIn(table.match.setup, challenge.seat));
  else startMatch(table.shelf.match, table.match.setup, Mode.Play);
  goTo('play');
}

export function askToRestart(): void {
  if (table.match === cup.match) tell(say`A game in the cup is played once, and to its end.`);
  else if (table.match === scratchMatch && table.match.challenge > 0) restart();
  else if (table.match.inProgress && table.match.day > 0)
    ask(say`Leave the day's deal, and start a game with another deal?`, 'Start again', restart);
  else if (table.match.inProgress) ask(say`Throw this game away, and start again?`, 'Start again', restart);
  else if (table.shelf.match.inProgress)
    askToReplace(challengeInHand() === undefined ? 'Start a new game' : 'Try again', restart);
  else restart();
}

export function continuingHelp({ hasFaulted }: Match): string {
  return hasFaulted ? 'Go on from the move before the program went wrong.' : 'Go on from exactly where you left off.';
}
