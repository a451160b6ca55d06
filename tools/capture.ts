// Usage: capture.ts FILE  Plays the title and a few turns of each game on a wide screen, and writes them as a GIF.
import { writeFileSync } from 'node:fs';
import { GifWriter } from 'omggif';
import { GAMES } from '../src/core/games/list.ts';
import { frameBuffer, HEIGHT, MOST_WIDTH, palette } from '../src/core/index.ts';
import { Level } from '../src/core/search/task.ts';
import { NodeRig } from './node-rig.ts';
import { Robot } from './robot.ts';

/** One frame in so many is kept. It is shown for five hundredths of a second. */
const EVERY = 3;
const UNCHANGED = 255;
/** By game: the steps of its first option, the action to start from, and the frames to keep. */
const CLIPS = [
  [0, 24, 230],
  [0, 16, 220],
  [1, 58, 280],
  [1, 64, 250],
  [1, 130, 300],
  [0, 120, 330],
];

const bytes = Buffer.alloc(1 << 24);
const colours = Array.from({ length: 256 }, (_, colour) => palette()[colour] ?? 0);
const gif = new GifWriter(bytes, MOST_WIDTH, HEIGHT, { loop: 0, palette: colours });
let shown = new Uint8Array(0);

class Camera extends NodeRig {
  left = 0;

  override frame(): void {
    super.frame();
    if (this.left === 0 || --this.left % EVERY > 0) return;
    this.draw();
    const changes = Array.from(frameBuffer(), (colour, at) => (colour === shown[at] ? UNCHANGED : colour));
    gif.addFrame(0, 0, MOST_WIDTH, HEIGHT, changes, { delay: 5, transparent: UNCHANGED, disposal: 1 });
    shown = frameBuffer().slice();
  }

  /** At a person's pace. */
  override async press(keys: number): Promise<void> {
    await super.press(keys);
    await this.wait(this.left > 0 ? 5 : 0);
  }
}

const rig = new Camera().setWidth(MOST_WIDTH);
rig.drawEvery = Infinity;
await rig.boot(5).wait(40);
rig.left = 72;
await rig.wait(rig.left);
for (const [game, [steps, from, frames]] of CLIPS.entries()) {
  rig.files.clear();
  const robot = new Robot(rig.boot(5));
  robot.level = Level.Normal;
  await robot.newGame(GAMES[game], [steps]);
  await robot.play(GAMES[game], ({ count }) => count >= from);
  rig.left = frames;
  await robot.play(GAMES[game], () => rig.left === 0);
  await rig.wait(rig.left);
}
writeFileSync(process.argv[2], bytes.subarray(0, gif.end()));
