// What one of a person's turns takes: presses by the shortest D-pad route, and time spent watching at normal speed.
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import { SWORD_AND_PLANET } from '../src/core/games/sword-and-planet/index.ts';
import type { Game } from '../src/core/kit/game.ts';
import { Level } from '../src/core/search/task.ts';
import { flow, Stage } from '../src/core/shell/session/flow.ts';
import { NodeRig } from '../tools/node-rig.ts';
import { Robot } from '../tools/robot.ts';
import { atMost, heading, row } from './table.ts';

const GAMES_EACH = 8;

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

/** The person plays as the normal CPU would, against normal CPUs, until the game ends or they are out. */
async function paceOf(game: Game, players: number): Promise<{ presses: number; seconds: number; longest: number }> {
  const total = { presses: 0, watched: 0, turns: 0, longest: 0 };
  for (let seed = 1; seed <= GAMES_EACH; seed++) {
    const rig = new CountingRig();
    rig.drawEvery = 1e9;
    const robot = new Robot(rig.boot(seed));
    robot.level = Level.Normal;
    // One step from the edition on offer is the classic one.
    const steps = game.referee.options.map(({ key, choices }) =>
      key === 'players' ? choices.findIndex(({ value }) => value === `${players}`) : Number(key === 'edition'),
    );
    await robot.newGame(game, steps);
    [rig.presses, rig.watched] = [0, 0];
    let last = { presses: 0, watched: 0, turns: 0 };
    await robot.play(game, () => {
      const { turn, round } = game.fields();
      total.longest = Math.max(total.longest, rig.watched - last.watched);
      last = { presses: rig.presses, watched: rig.watched, turns: Number(turn ?? round) };
      return false;
    });
    for (const key of ['presses', 'watched', 'turns'] as const) total[key] += last[key];
  }
  return {
    presses: total.presses / total.turns,
    seconds: total.watched / 60 / total.turns,
    longest: total.longest / 60,
  };
}

export async function pace(): Promise<void> {
  heading("One of a person's turns");
  for (const [game, players, presses, seconds] of [
    [SWORD_AND_PLANET, 2, 40, 20],
    [SWORD_AND_PLANET, 4, 40, 39],
    [APOCALYPSE, 2, 28, 5.5],
    [APOCALYPSE, 4, 28, 10],
    [SIX_SIDED_STOUT, 1, 11, 0],
  ] as const) {
    const found = await paceOf(game, players);
    row(`${game.title}, ${players}: presses`, found.presses, atMost(presses));
    if (players === 1) continue;
    row(`${game.title}, ${players}: watching, s`, found.seconds, atMost(seconds));
    row(`${game.title}, ${players}: longest wait, s`, found.longest);
  }
}
