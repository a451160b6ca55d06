// The strength of the CPU in Apocalypse, and the fairness and length of its games.
import { DECK } from '../src/core/games/apocalypse/events.ts';
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { ROUND_LIMIT } from '../src/core/games/apocalypse/rules.ts';
import { state, Verb } from '../src/core/games/apocalypse/state.ts';
import { scene } from '../src/core/games/scene.ts';
import { countBits, lowestBit } from '../src/core/machine/numbers.ts';
import { firstOf, verbOf } from '../src/core/search/notation.ts';
import { CHANCE } from '../src/core/search/rules.ts';
import { GAMES_A_MATCH, ladder, match, Tally } from './matches.ts';
import { atLeast, atMost, heading, median, row, within } from './table.ts';

/** An assumption: many choices are only Done, and a few take thought. */
const SECONDS_A_CHOICE = 6;

/** With a person in every seat, and every animation watched at normal speed. */
function minutesFor(actions: readonly number[], players: number): number {
  const { rules, view } = APOCALYPSE;
  let seconds = 0;
  rules.start(Int32Array.of(players - 2, 0));
  for (const action of actions) {
    if (rules.toAct() !== CHANCE) seconds += SECONDS_A_CHOICE;
    rules.save(scene.before, 0);
    rules.apply(action);
    seconds += view.review(action) / 60;
  }
  return seconds / 60;
}

export function apocalypse(): void {
  const verbs = new Tally(APOCALYPSE.rules.forms.length);
  const events = new Tally(DECK.length);
  heading('Apocalypse, 400 games');
  ladder(APOCALYPSE, 60);
  for (const players of [2, 3, 4, 5]) {
    const seats = new Tally(players);
    const minutes: number[] = [];
    let finished = 0;
    const after = (actions: number[]): void => {
      if (countBits(APOCALYPSE.rules.winners()) === 1) seats.add(lowestBit(APOCALYPSE.rules.winners()));
      if (state.round < ROUND_LIMIT) finished++;
      for (const action of actions) verbs.add(verbOf(action));
      for (const action of actions) if (verbOf(action) === Verb.Event) events.add(firstOf(action));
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
