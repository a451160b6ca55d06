// What play takes of a person: presses by the shortest D-pad route, time spent watching at normal speed, and a game's minutes.
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { HORROR_VACUI } from '../src/core/games/horror-vacui/index.ts';
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import { STORM_CLOUDS } from '../src/core/games/storm-clouds/index.ts';
import { SWORD_AND_PLANET } from '../src/core/games/sword-and-planet/index.ts';
import type { Game } from '../src/core/kit/game.ts';
import { Level } from '../src/core/search/task.ts';
import { copySetup, newSetup } from '../src/core/shell/household/setup.ts';
import { takeUp } from '../src/core/shell/occasions/current.ts';
import { FREE } from '../src/core/shell/occasions/free.ts';
import { flow, Stage } from '../src/core/shell/session/flow.ts';
import { beginMatch } from '../src/core/shell/session/match.ts';
import { table } from '../src/core/shell/session/table.ts';
import { NodeRig } from '../tools/node-rig.ts';
import { Robot } from '../tools/robot.ts';
import { atMost, heading, row, within } from './table.ts';

const GAMES_EACH = Number(process.env.GAMES ?? 8);
/** An assumption, with its presses: many choices are only Done, and a few take thought. */
export const SECONDS_A_CHOICE = 6;

class CountingRig extends NodeRig {
  presses = 0;
  watched = 0;

  override async press(keys: number): Promise<void> {
    this.presses++;
    await super.press(keys);
  }

  override frame(): void {
    if ([Stage.Showing, Stage.Pausing, Stage.Thinking].includes(flow.stage)) this.watched++;
    super.frame();
  }
}

/** The person plays as the normal CPU would, against normal CPUs, until the game ends or they are out. Times are in frames. */
async function paceOf(
  game: Game,
  players: number,
): Promise<Record<'presses' | 'watched' | 'turns' | 'choices' | 'longest', number>> {
  const total = { presses: 0, watched: 0, turns: 0, choices: 0, longest: 0 };
  for (let seed = 1; seed <= GAMES_EACH; seed++) {
    const rig = new CountingRig();
    rig.drawEvery = 1e9;
    const robot = new Robot(rig.boot(seed));
    robot.level = Level.Normal;
    const steps = game.referee.options.map(({ key, choices }) =>
      key === 'players' ? choices.findIndex(({ value }) => value === `${players}`) : 0,
    );
    await robot.newGame(game, steps);
    // The same deals, however long the menus took.
    const setup = newSetup();
    copySetup(setup, table.match.setup);
    beginMatch(table.match, setup, seed);
    takeUp(FREE);
    [rig.presses, rig.watched] = [0, 0];
    let last = { presses: 0, watched: 0, turns: 0, choices: 0 };
    await robot.play(game, () => {
      const choices = last.choices + 1;
      const { turn, round = choices } = game.fields();
      total.longest = Math.max(total.longest, rig.watched - last.watched);
      last = { presses: rig.presses, watched: rig.watched, turns: Number(turn ?? round), choices };
      return false;
    });
    if (!game.view.isOut(0)) {
      total.longest = Math.max(total.longest, rig.watched - last.watched);
      [last.presses, last.watched] = [rig.presses, rig.watched];
    }
    for (const key of ['presses', 'watched', 'turns', 'choices'] as const) total[key] += last[key];
  }
  return total;
}

export async function pace(): Promise<void> {
  heading("One of a person's turns, with the options on offer");
  for (const [game, players] of [
    [HORROR_VACUI, 2],
    [STORM_CLOUDS, 2],
    [STORM_CLOUDS, 4],
    [SHAKE_PARK, 1],
    [SHAKE_PARK, 2],
    [SHAKE_PARK, 4],
    [SIX_SIDED_STOUT, 1],
    [SIX_SIDED_STOUT, 2],
    [SIX_SIDED_STOUT, 4],
    [APOCALYPSE, 2],
    [APOCALYPSE, 4],
    [SWORD_AND_PLANET, 2],
    [SWORD_AND_PLANET, 4],
  ] as const) {
    const { presses, watched, turns, choices, longest } = await paceOf(game, players);
    const name = `${game.title}, ${players}:`;
    const box = Number(game.minutes);
    const isSword = game === SWORD_AND_PLANET;
    const isWar = isSword || game === APOCALYPSE;
    row(`${name} presses`, presses / turns, isWar ? atMost(isSword ? 25 : 14) : undefined);
    row(`${name} watching, s`, watched / 60 / turns, isSword ? atMost(players === 2 ? 9 : 14) : undefined);
    row(`${name} longest wait, s`, longest / 60, isWar ? atMost(10) : undefined);
    const minutes = (choices * players * SECONDS_A_CHOICE + watched / 60) / 60 / GAMES_EACH;
    row(`${name} minutes for people`, minutes, players === 2 ? within(box / 2, box * 1.25) : undefined);
  }
}
