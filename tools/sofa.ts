// Several people on a sofa under Node, each with a remote and a pace of their own.
import type { Game } from '../src/core/kit/game.ts';
import { Device, Key } from '../src/core/machine/input.ts';
import { range } from '../src/core/machine/sections.ts';
import { newSetup, PERSON } from '../src/core/shell/household/setup.ts';
import { FREE } from '../src/core/shell/occasions/free.ts';
import { propose } from '../src/core/shell/occasions/proposals.ts';
import { flow, Stage } from '../src/core/shell/session/flow.ts';
import { selectGame } from '../src/core/shell/session/table.ts';
import { isGuarding } from '../src/core/shell/ui/guard.ts';
import { topScreen } from '../src/core/shell/ui/stack.ts';
import { GAMES } from '../src/core/games/list.ts';
import { choicesFor } from '../src/platform/node/simulation.ts';
import { offeredOf } from '../training/matches.ts';
import { goOf } from '../src/core/shell/screens/play/lane-choosing.ts';
import { laneSight, nextKey } from './lane-robots.ts';
import { type NodeRig, sideways } from './node-rig.ts';

export class Sofa {
  /** By port, the frames until it may be pressed again. */
  readonly waits: number[];

  /** `pause` gives the frames that follow a press of that key. */
  constructor(
    readonly rig: NodeRig,
    readonly game: Game,
    remotes: number,
    readonly pause: (key: number, port: number) => number = () => 1,
  ) {
    this.waits = range(remotes).map(() => 0);
  }

  /** Presses a key on each remote, at once. */
  press(keys: readonly number[]): void {
    for (const port of this.waits.keys()) this.rig.setButtons(port, Device.Remote, sideways(keys[port] ?? 0));
    this.rig.frame();
  }

  /** Picks every remote up, and starts a game with these players: PERSON, or a CPU's level. */
  start(players: readonly number[], seed: number): this {
    const setup = newSetup();
    this.press(this.waits.map(() => Key.Down));
    this.press([]);
    selectGame(GAMES.indexOf(this.game));
    setup.choices.set(choicesFor(this.game.referee, [offeredOf(this.game)].filter(Boolean), players.length));
    setup.players.fill(PERSON).set(players);
    propose(FREE, setup, seed);
    return this;
  }

  /** What the person with that remote would press now, or 0. */
  keyOf(port: number): number {
    if (flow.stage === Stage.Inviting) return isGuarding() ? 0 : Key.Two;
    const seat = flow.stage === Stage.Together ? goOf(port) : -1;
    return seat < 0 ? 0 : nextKey(this.game, seat, laneSight(seat));
  }

  /** One frame. `meddle` may change what is pressed. */
  step(meddle: (key: number, port: number) => number = (key) => key): void {
    const keys = this.waits.map((wait, port) => {
      const key = wait > 0 ? 0 : meddle(this.keyOf(port), port);
      this.waits[port] = key === 0 ? Math.max(wait - 1, 0) : this.pause(key, port);
      return key;
    });
    this.press(keys);
  }

  /** Returns the frames that it took. */
  play(until = (): boolean => topScreen()?.name !== 'play', meddle?: (key: number, port: number) => number): number {
    let frames = 0;
    for (; !until(); frames++) {
      if (frames > 200_000) throw new Error(`stuck at stage ${Stage[flow.stage]}`);
      this.step(meddle);
    }
    return frames;
  }
}
