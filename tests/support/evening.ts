// Plays matches straight through the session, with no frames between the moves.
import { decide } from '../../src/core/kit/game.ts';
import { setDate } from '../../src/core/machine/host.ts';
import { Level } from '../../src/core/search/task.ts';
import { spareMatch } from '../../src/core/shell/archive/matches.ts';
import { boot } from '../../src/core/shell/console.ts';
import { household, members } from '../../src/core/shell/household/household.ts';
import { conclude, stow } from '../../src/core/shell/occasions/current.ts';
import { nthInProgress } from '../../src/core/shell/occasions/list.ts';
import type { Occasion } from '../../src/core/shell/occasions/occasion.ts';
import { departure, propose } from '../../src/core/shell/occasions/proposals.ts';
import { NoFile } from '../../src/core/shell/saves/envelope.ts';
import { slotBytes } from '../../src/core/shell/saves/loading.ts';
import { flow, play, proceed, skipAnimation, Stage, updateFlow } from '../../src/core/shell/session/flow.ts';
import { selectGame, table } from '../../src/core/shell/session/table.ts';
import { goTo } from '../../src/core/shell/ui/navigation.ts';
import { topScreen } from '../../src/core/shell/ui/stack.ts';
import { toastText } from '../../src/core/shell/ui/toast.ts';
import { said, setupOf, withMembers } from './household.ts';
import { profileBytes } from './saves.ts';

export function switchOn(...names: string[]) {
  setDate(2027, 3, 10);
  boot(1, true, NoFile.Missing, NoFile.Missing);
  withMembers(household, ...names);
  toastText.length = 0;
  departure.label = '';
}

/** Saves, and starts again from that save. */
export function switchOffAndOn() {
  const bytes = profileBytes();
  slotBytes(0).set(bytes);
  boot(2, true, bytes.length, NoFile.Missing);
}

export function startAt(
  game: number,
  occasion: Occasion,
  seats: (number | string)[],
  choices: number[] = [],
  seed = 3,
) {
  goTo('shelf');
  selectGame(game);
  propose(occasion, setupOf(seats, choices), seed);
}

/** Goes on to the next choice of a person's. False at the end. */
export function reachChoice(): boolean {
  for (;;) {
    flow.mayThink = true;
    if (flow.stage === Stage.Choosing || flow.stage === Stage.Over) return flow.stage === Stage.Choosing;
    if (flow.stage === Stage.Showing) skipAnimation();
    else if (flow.stage === Stage.Pausing) play(flow.next);
    else if (flow.stage === Stage.Thinking) play(decide(table.game, Level.Random, 1, table.match.count));
    else if (flow.stage === Stage.SettingOut || flow.stage === Stage.Hinting) updateFlow(false);
    else proceed();
  }
}

/** People play at random, or as `choose` says. A game that ends is concluded. */
export function playOn(moves = Infinity, choose = () => decide(table.game, Level.Random, 5, table.match.count)) {
  for (; reachChoice() && moves > 0; moves--) play(choose());
  if (flow.stage === Stage.Over) conclude();
}

/** What a game's Continue offers. */
export function goingIn(game: number) {
  const all: string[] = [];
  stow();
  for (let occasion; (occasion = nthInProgress(game, all.length));)
    all.push(`${occasion.key}: ${said(() => occasion.describe(game, spareMatch))}`);
  return all;
}

export const actionsOnTable = () => [...table.match.actions.subarray(0, table.match.count)];
export const ratings = () =>
  members
    .slice(1)
    .filter(({ id }) => id > 0)
    .map(({ rating }) => rating);
export const screenName = () => topScreen().name;
