// Plays the program as a person would, by D-pad or by pointer, through a Rig.
import { GAMES } from '../src/core/games/list.ts';
import { decide, type Game } from '../src/core/kit/game.ts';
import { middleX, middleY, type Spot, spotRoundTo, spotToward } from '../src/core/kit/spots.ts';
import { Key } from '../src/core/machine/input.ts';
import { NONE } from '../src/core/machine/numbers.ts';
import { Level } from '../src/core/search/task.ts';
import { FIRST_SEAT, START } from '../src/core/shell/screens/setup/setup.ts';
import { Item as Box } from '../src/core/shell/screens/shelf/box.ts';
import { Item as Shelf } from '../src/core/shell/screens/shelf/shelf.ts';
import { Stage } from '../src/core/shell/session/flow.ts';
import type { Rig, Sight } from './rig.ts';

const DIRECTIONS = [Key.Up, Key.Down, Key.Left, Key.Right];
const PATIENCE = 400;
const ROW_WIDTH = 160;

/** The shortest run of D-pad presses from one spot to another, or undefined if there is none. */
export function route(
  spots: readonly Spot[],
  from: number,
  previous: number,
  to: number,
  wraps = false,
): Key[] | undefined {
  const laid = { all: spots, count: spots.length };
  const queue = [{ at: from, previous, keys: [] as Key[] }];
  const seen = new Set<string>();
  for (const { at, previous: before, keys } of queue) {
    if (at === to) return keys;
    // In a menu, Left and Right step a wide row's value.
    const isRow = !wraps && spots.some(({ id, width }) => id === at && width >= ROW_WIDTH);
    for (const key of isRow ? [Key.Up, Key.Down] : DIRECTIONS) {
      const next = (wraps ? spotRoundTo : spotToward)(laid, at, before, key);
      if (next === at || seen.has(`${at} ${next}`)) continue;
      seen.add(`${at} ${next}`);
      queue.push({ at: next, previous: at, keys: [...keys, key] });
    }
  }
  return undefined;
}

export class Robot {
  private previous = NONE;
  private game: Game | undefined;
  /** How well it plays a person's seat. */
  level = Level.Easy;

  constructor(
    readonly rig: Rig,
    readonly pointing = false,
  ) {}

  async until(test: (sight: Sight) => boolean, frames = 20_000): Promise<Sight> {
    for (let waited = 0; ; waited += 2) {
      const sight = await this.rig.look();
      if (test(sight)) return sight;
      if (waited > frames) throw new Error(`stuck on the ${sight.screen} screen, at stage ${Stage[sight.stage]}`);
      await this.rig.wait(2);
    }
  }

  /** It goes by what the screen shows. */
  async goTo(id: number): Promise<void> {
    for (let tries = 0; tries < PATIENCE; tries++) {
      const { spots, cursor, screen, picks } = await this.rig.look();
      const spot = spots.find((candidate) => candidate.id === id);
      if (!spot) throw new Error(`the ${screen} screen has no spot ${id}`);
      if (this.pointing) {
        await this.rig.point(middleX(spot) + (tries % 2) * 3, middleY(spot));
        if ((await this.rig.look()).cursor === id) return;
        // A pointer that has rested must move before it takes the cursor.
        await this.rig.point(middleX(spot) - 8, middleY(spot) - 2);
      } else {
        if (cursor === id) return;
        const keys = route(spots, cursor, this.previous, id, screen === 'play');
        const isFinish = screen === 'play' && picks.length === 0 && id === this.game?.view.finish();
        if (isFinish && keys?.length !== 1) return this.rig.press(Key.B);
        if (!keys) throw new Error(`the D-pad cannot reach spot ${id} from ${cursor} on the ${screen} screen`);
        this.previous = cursor;
        await this.rig.press(keys[0]);
      }
    }
    throw new Error(`the cursor never came to spot ${id}`);
  }

  async confirm(): Promise<void> {
    await this.rig.press(this.pointing ? Key.A : Key.Two);
  }

  async choose(id: number): Promise<void> {
    await this.goTo(id);
    await this.confirm();
  }

  /** From the title or the shelf to a game's box. */
  async takeDown(game: Game): Promise<void> {
    if ((await this.rig.look()).screen === 'title') await this.confirm();
    const id = GAMES.indexOf(game);
    for (let page = 0; page < GAMES.length && !(await this.rig.look()).spots.some((spot) => spot.id === id); page++)
      await this.choose(Shelf.More);
    await this.choose(id);
  }

  /** Steps each option and each seat on by that many values from where they stand, and starts. */
  async newGame(game: Game, options: readonly number[] = [], seats: readonly number[] = []): Promise<void> {
    await this.takeDown(game);
    await this.choose(Box.New);
    const rows = [...options.map((steps, i) => [i, steps]), ...seats.map((steps, i) => [FIRST_SEAT + i, steps])];
    for (const [row, steps] of rows) for (let step = 0; step < steps; step++) await this.stepUp(row);
    await this.choose(START);
    await this.agree();
  }

  /** A click on a row's left arrow would step it down. */
  async stepUp(row: number): Promise<void> {
    await this.goTo(row);
    const spot = (await this.rig.look()).spots.find(({ id }) => id === row) as Spot;
    if (this.pointing) await this.rig.point(spot.x + spot.width - 8, middleY(spot));
    await this.confirm();
  }

  /** Says yes, if there is a question. */
  async agree(): Promise<void> {
    if ((await this.rig.look()).screen === 'dialog') await this.choose(0);
  }

  /** Picks the action's spots, but for those that are taken for granted. It stops at the spot after the first `steps`. */
  async make(game: Game, action: number, steps = Infinity): Promise<void> {
    const path: number[] = [];
    game.view.look(game.referee.toAct());
    for (let step = 0; game.view.spotOf(action, step) !== NONE; step++) path.push(game.view.spotOf(action, step));
    const nexts = path.map((_, picks) => game.view.spotAfter(action, picks));
    const { count } = await this.rig.look();
    this.game = game;
    // Some steps are taken for it, so it looks before each.
    for (
      let sight = await this.rig.look();
      sight.count === count && sight.screen === 'play';
      sight = await this.rig.look()
    ) {
      const { picks } = sight;
      const next = nexts[picks.length];
      if (picks.some((spot, step) => spot !== path[step])) await this.rig.press(Key.B);
      else if (picks.length >= steps || (steps < path.length && next === path.at(-1))) return this.goTo(next);
      else {
        await this.choose(next);
        const after = await this.rig.look();
        if (after.count === count && after.screen === 'play' && after.picks.length === picks.length)
          throw new Error(`spot ${next} was refused`);
      }
    }
    await this.agree();
  }

  /** Chooses an action that the tutor or a drill will judge, and so may not be made. */
  async offer(game: Game, action: number): Promise<void> {
    await this.make(game, action, [1, 2, 3].filter((step) => game.view.spotOf(action, step) !== NONE).length);
    if ((await this.rig.look()).screen === 'play') await this.confirm();
  }

  /** Goes on until a person has a choice to make. Returns false if the game or the tutorial ended instead. */
  async reachChoice(): Promise<boolean> {
    const waiting = [Stage.Choosing, Stage.Inviting, Stage.Curtain, Stage.Reading];
    for (;;) {
      const { screen, stage } = await this.until((sight) => sight.screen !== 'play' || waiting.includes(sight.stage));
      if (screen !== 'play' || stage === Stage.Choosing) return screen === 'play';
      await this.confirm();
    }
  }

  /** The action that the arrow points to, or else its own choice. */
  async intention(game: Game): Promise<number> {
    const { guide, count } = await this.rig.look();
    await this.rig.mirror();
    return guide === NONE ? decide(game, this.level, 7, count) : guide;
  }

  /** Plays to the end, or until `stop` says so at a person's choice. */
  async play(game: Game, stop?: (sight: Sight) => boolean): Promise<void> {
    while (await this.reachChoice()) {
      const sight = await this.rig.look();
      if (stop?.(sight)) return;
      await this.make(game, await this.intention(game));
      await this.until(({ count, screen }) => count !== sight.count || screen !== 'play', 60);
    }
  }
}
