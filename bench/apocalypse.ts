// The strength of the CPU in Apocalypse, and the fairness and length of its games.
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { DECK } from '../src/core/games/apocalypse/rules/events.ts';
import { ROUND_LIMIT, RULES } from '../src/core/games/apocalypse/rules/index.ts';
import { Act } from '../src/core/games/apocalypse/rules/verbs.ts';
import { heldPosition } from '../src/core/kit/game.ts';
import { newScene } from '../src/core/kit/scene.ts';
import { countBits, lowestBit } from '../src/core/machine/numbers.ts';
import { verbOf } from '../src/core/rules/actions.ts';
import { CHANCE } from '../src/core/rules/rules.ts';
import { GAMES_A_MATCH, match } from '../training/matches.ts';
import { ladder, Tally } from './matches.ts';
import { SECONDS_A_CHOICE } from './pace.ts';
import { atLeast, atMost, heading, median, row, within } from './table.ts';

const state = heldPosition(RULES);

/** With a person in every seat, and every animation watched at normal speed. */
function minutesFor(actions: readonly number[], players: number): number {
  const { referee, view } = APOCALYPSE;
  const scene = newScene();
  let seconds = 0;
  referee.start(Int32Array.of(players - 2, 0, 0));
  for (const action of actions) {
    if (referee.toAct() !== CHANCE) seconds += SECONDS_A_CHOICE;
    view.remember();
    referee.apply(action);
    view.present(action, scene);
    seconds += scene.frames / 60;
  }
  return seconds / 60;
}

export function apocalypse(): void {
  const verbs = new Tally(APOCALYPSE.referee.forms.length);
  const events = new Tally(DECK.length);
  heading('Apocalypse, 400 games');
  ladder(APOCALYPSE, 60);
  for (const players of [2, 3, 4, 5]) {
    const seats = new Tally(players);
    const minutes: number[] = [];
    let finished = 0;
    const after = (actions: number[]): void => {
      if (countBits(APOCALYPSE.referee.winners()) === 1) seats.add(lowestBit(APOCALYPSE.referee.winners()));
      if (state.round < ROUND_LIMIT) finished++;
      for (const action of actions) verbs.add(verbOf(action));
      for (const action of actions) if (Act.event.is(action)) events.add(Act.event.card(action));
      minutes.push(minutesFor(actions, players));
    };
    match(APOCALYPSE, Array(players).fill('hard'), { after });
    row(
      `${players} hard: best seat's wins ÷ fair share`,
      (Math.max(...seats.counts) * players) / GAMES_A_MATCH,
      atMost(1.3),
    );
    row(`${players} hard: ended before the round limit, %`, (100 * finished) / GAMES_A_MATCH, atLeast(90));
    row(`${players} hard: median minutes for people`, median(minutes), within(20, 45));
  }
  row('times that the rarest action occurred', verbs.rarest(), atLeast(1));
  row('times that the rarest event card occurred', events.rarest(), atLeast(1));
}
