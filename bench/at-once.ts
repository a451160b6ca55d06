// How long four people take at once, against in turns. Both have the same deals, moves, presses and pauses for thought.
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import type { Game } from '../src/core/kit/game.ts';
import { Key } from '../src/core/machine/input.ts';
import { NONE } from '../src/core/machine/numbers.ts';
import { below } from '../src/core/machine/random.ts';
import { range } from '../src/core/machine/sections.ts';
import { PERSON } from '../src/core/shell/household/setup.ts';
import { PLAY } from '../src/core/shell/screens/play/play.ts';
import { flow, Stage } from '../src/core/shell/session/flow.ts';
import { scene, table } from '../src/core/shell/session/table.ts';
import { isGuarding } from '../src/core/shell/ui/guard.ts';
import { laneSight, nextKey } from '../tools/lane-robots.ts';
import { NodeRig } from '../tools/node-rig.ts';
import { Sofa } from '../tools/sofa.ts';
import { atMost, heading, percent, row } from './table.ts';

const GAMES_EACH = Number(process.env.GAMES ?? 6);
/** In frames, and assumed: a press, and the thought before an action, which is from half a second to six. */
const PRESS = 20;
const [LEAST_THOUGHT, MOST_THOUGHT] = [30, 360];

class Family extends Sofa {
  private readonly random = { counter: 1 };
  /** By port: the choice that has been thought about, and the frames of that thought still to come. */
  private readonly thoughts = range(4).map(() => ({ choice: '', left: 0 }));
  private previous = NONE;

  private keyInTurns(): number {
    const [picks, spots] = [[...scene.picks.subarray(0, scene.depth)], scene.spots.all.slice(0, scene.spots.count)];
    const sight = {
      isDone: false,
      isChoosing: true,
      isGuarded: isGuarding(),
      cursor: PLAY.cursor,
      picks,
      spots,
      pending: [],
    };
    return nextKey(this.game, table.game.referee.toAct(), { ...sight, previous: this.previous });
  }

  override keyOf(port: number): number {
    const isChoosing = flow.stage === Stage.Choosing || (flow.stage === Stage.Together && laneSight(port).isChoosing);
    const [thought, choice] = [this.thoughts[port], `${scene.count} ${laneSight(port).pending.length}`];
    if (isChoosing && thought.choice !== choice)
      Object.assign(thought, { choice, left: LEAST_THOUGHT + below(this.random, MOST_THOUGHT - LEAST_THOUGHT) });
    if (isChoosing && thought.left-- > 0) return 0;
    if (flow.stage !== Stage.Choosing) return super.keyOf(port);
    const key = this.keyInTurns();
    this.previous = key > 0 && key < Key.A ? PLAY.cursor : this.previous;
    return key;
  }
}

function minutesOf(game: Game, remotes: number): number {
  const frames = range(GAMES_EACH).map((seed) => {
    const rig = new NodeRig();
    rig.drawEvery = 1e9;
    return new Family(rig.boot(), game, remotes, () => PRESS).start(Array(4).fill(PERSON), seed + 1).play();
  });
  return frames.reduce((sum, count) => sum + count) / 3600 / GAMES_EACH;
}

export function atOnce(): void {
  heading(`Four people, over ${GAMES_EACH} games`);
  for (const game of [SHAKE_PARK, SIX_SIDED_STOUT]) {
    const [inTurns, together] = [minutesOf(game, 1), minutesOf(game, 4)];
    row(`${game.title}: minutes in turns`, inTurns);
    row(`${game.title}: at once, % of that`, percent(together, inTurns), atMost(40));
  }
}
