// Plays as people do: it presses twice, presses late to hurry, leaves the pointer lying, or taps a touch screen.
import { TABLE_BOTTOM } from '../src/core/kit/view.ts';
import { WIDTH } from '../src/core/machine/canvas.ts';
import { Device, Key } from '../src/core/machine/input.ts';
import { below } from '../src/core/machine/random.ts';
import { awaitsSecondTap } from '../src/core/shell/screens/play/play-choosing.ts';
import { isWatching, Stage } from '../src/core/shell/session/flow.ts';
import { NodeRig } from './node-rig.ts';
import type { Sight } from './rig.ts';
import { Robot } from './robot.ts';

export type Habit = 'D-pad' | 'pointer' | 'touch';

export class ClumsyRobot extends Robot {
  private readonly random = { counter: 12 };
  /** Curtains that it lifted on purpose. */
  curtains = 0;

  constructor(
    override readonly rig: NodeRig,
    private readonly habit: Habit,
  ) {
    super(rig, habit !== 'D-pad');
    rig.device = habit === 'touch' ? Device.Touch : Device.Keyboard;
  }

  private get key(): Key {
    return this.pointing ? Key.A : Key.Two;
  }

  /** The second press of a pair comes up to a quarter of a second after the first. */
  override async confirm(): Promise<void> {
    const before = await this.rig.look();
    if (before.screen === 'play' && before.stage === Stage.Curtain) this.curtains++;
    await super.confirm();
    if (awaitsSecondTap() && (await this.rig.look()).count === before.count) await super.confirm();
    await this.rig.wait(below(this.random, 13));
    this.rig.jab(this.key);
  }

  override async choose(id: number): Promise<void> {
    if (this.habit === 'D-pad' && below(this.random, 6) === 0)
      await this.rig.point(below(this.random, WIDTH), below(this.random, TABLE_BOTTOM));
    await super.choose(id);
  }

  /** It hammers while it waits, and its last press comes up to a quarter of a second after the wait is over. */
  override async until(test: (sight: Sight) => boolean, frames?: number): Promise<Sight> {
    let waited = 0;
    const sight = await super.until((now) => {
      if (test(now)) return true;
      if (waited++ % 6 === 0 && isWatching()) this.rig.jab(this.key);
      return false;
    }, frames);
    if (waited === 0) return sight;
    await this.rig.wait(below(this.random, 13));
    this.rig.jab(this.key);
    return sight;
  }
}
