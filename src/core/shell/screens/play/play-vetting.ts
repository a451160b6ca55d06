// What the table does with a move that has been judged: makes it, asks the tutor's question, or answers a drill.
import { sayFault } from '../../../kit/reasons.ts';
import { Key } from '../../../machine/input.ts';
import { line, say } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { BACK, REFUSE, SELECT } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import type { Action } from '../../../rules/actions.ts';
import { verdict } from '../../../search/verdict.ts';
import { choosing } from '../../session/choosing.ts';
import { play, takeSlice } from '../../session/flow.ts';
import { noteHelp, table } from '../../session/table.ts';
import {
  beginVetting,
  continueVetting,
  drill,
  Effort,
  isDrilling,
  isFaulted,
  isTutored,
  ponderChoice,
} from '../../session/vetting.ts';
import { wasPressed } from '../../ui/controls.ts';
import { ask } from '../../ui/dialog.ts';
import { sayCost } from '../common/amounts.ts';
import { showRefusal } from './play-drawing.ts';

let questioned = NONE;

/** Makes a person's move, once any tutor or drill has let it pass. */
export function submit(action: Action): void {
  if (isTutored()) noteHelp(table.game.referee.toAct());
  if (isTutored() || isDrilling()) beginVetting(action);
  else play(action);
}

function playQuestioned(): void {
  play(questioned);
}

function endDrill(effort: Effort): void {
  playEffect(effort === Effort.Left ? BACK : SELECT);
  drill.at = NONE;
  drill.end(effort);
}

function object(action: Action): void {
  say`${isDrilling() ? 'Not that: it' : 'Are you sure? That'} costs about `;
  sayCost(verdict.cost);
  say`${isDrilling() || table.game.referee.seats() === 1 ? '' : ' of your chances'}.`;
  sayFault(line, table.game);
  questioned = action;
  if (!isDrilling()) {
    ask(line, 'Play it', playQuestioned);
    return;
  }
  drill.misses++;
  playEffect(REFUSE);
  showRefusal(line);
}

/** For each frame of a person's choice. Says whether they may go on choosing. */
export function updateVetting(): boolean {
  const action = choosing.vetted;
  if (action === NONE) {
    if ((isTutored() || isDrilling()) && takeSlice()) ponderChoice();
    return true;
  }
  if (!takeSlice() || !continueVetting()) return false;
  choosing.vetted = NONE;
  if (isFaulted()) object(action);
  else if (!isDrilling()) play(action);
  else {
    drill.found = action;
    endDrill(Effort.Found);
  }
  return false;
}

export function updateDrillKeys(): void {
  if (wasPressed(Key.Plus | Key.X)) endDrill(Effort.Shown);
  else if (wasPressed(Key.Minus)) endDrill(Effort.Left);
}
