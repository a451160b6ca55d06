// The questions that come before a game in progress is thrown away.
import { say } from '../../machine/line.ts';
import { goTo } from '../navigation.ts';
import { startMatch, startTutorial } from '../table/flow.ts';
import { Mode, table } from '../table/table.ts';
import { ask } from './dialog.ts';

export function askToReplace(replace: () => void): void {
  ask(say`A game of ${table.game.title} is in progress. Throw it away?`, 'Start a new game', replace);
}

function restart(): void {
  if (table.mode === Mode.Tutorial) startTutorial();
  else startMatch(table.shelf.match, table.match.setup, Mode.Play);
  goTo('play');
}

export function askToRestart(): void {
  if (table.match.inProgress) ask(say`Throw this game away, and start again?`, 'Start again', restart);
  else if (table.shelf.match.inProgress) askToReplace(restart);
  else restart();
}
