// Runs the real boot.dol in Dolphin under Xvfb. Input goes through Dolphin's emulated controllers.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../../src/core/games/list.ts';
import { HEIGHT, Key } from '../../src/core/index.ts';
import type { Spot } from '../../src/core/kit/spots.ts';
import { MOST_WING } from '../../src/core/machine/canvas.ts';
import { CONFIRM } from '../../src/core/machine/input.ts';
import { range } from '../../src/core/machine/sections.ts';
import { CHOICES } from '../../src/core/rules/rules.ts';
import type { LaneSight } from '../lane-robots.ts';
import { sideways } from '../node-rig.ts';
import type { Rig, Sight } from '../rig.ts';
import { withPath } from './loader.ts';
import { Memory } from './memory.ts';
import { type Console, PIPE_BUTTONS, prepareUserFolder, systemSettings } from './user-folder.ts';

const PATIENCE_MS = 60_000;
const TIMING = [
  'frames',
  'dropped',
  'soundGaps',
  'worstFrame',
  'worstWithoutSearch',
  'worstDrawing',
  'upload',
  'waiting',
] as const;
export type Timing = Record<(typeof TIMING)[number], number>;

export class DolphinRig implements Rig {
  memory!: Memory;
  port = 0;
  private exited?: Promise<number | null>;
  private dolphin?: ChildProcess;
  private server?: ChildProcess;
  private display = '';
  private pipes: number[] = [];
  private aim = [0.5, 0.5];

  constructor(readonly folder: string) {}

  /** `meanwhile` is called again and again until the first frame. */
  async start(console: Console, meanwhile?: () => void): Promise<this> {
    prepareUserFolder(this.folder, console);
    rmSync(this.logPath(), { force: true });
    const dol = readFileSync('dist/apps/horror-vacui/boot.dol');
    writeFileSync(join(this.folder, 'boot.dol'), console.startedFrom ? withPath(dol, console.startedFrom) : dol);
    this.server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '640x480x24', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.display = `:${String((await once(this.server.stdout as Readable, 'data'))[0]).trim()}`;
    this.pipes = range(5).map((port) => openSync(join(this.folder, 'Pipes', `port${port}`), 'r+'));
    const options = [
      '-p',
      'x11',
      '-v',
      'OGL',
      '-u',
      this.folder,
      ...systemSettings(console),
      '-e',
      join(this.folder, 'boot.dol'),
    ];
    const env = { ...process.env, DISPLAY: this.display, PATH: `${process.env.PATH}:/usr/games` };
    this.dolphin = spawn('dolphin-emu-nogui', options, { env, stdio: 'ignore' });
    this.exited = once(this.dolphin, 'exit').then(([status]) => status as number | null);
    await this.poll('the program to start', () => {
      try {
        this.memory ??= new Memory(this.dolphin?.pid ?? 0);
      } catch {
        return false;
      }
      meanwhile?.();
      return this.timing().frames > 0;
    });
    const ports = [...console.remotes.keys(), ...(console.gameCubePad ? [4] : [])];
    await this.poll('the controllers to connect', () => ports.every((port) => this.pad('device', port) !== 0));
    await this.wait(90);
    return this;
  }

  async stop(): Promise<void> {
    this.dolphin?.kill('SIGKILL');
    await this.exited;
    this.server?.kill();
    if (this.pipes.length > 0) this.memory?.close();
    for (const pipe of this.pipes.splice(0)) closeSync(pipe);
  }

  private logPath(): string {
    return join(this.folder, 'Logs', 'dolphin.log');
  }

  /**
   * Waits until the program has gone back to the loader or switched the console off, and says which. Dolphin starts to
   * shut down at either. Now and then it hangs in doing so, which is no fault of the program's, so it is then killed.
   */
  async ending(): Promise<'loader' | 'power off' | 'reset'> {
    const log = (): string => readFileSync(this.logPath(), 'utf8');
    await this.poll('the program to end', () => log().includes('Shutting down ----'));
    await Promise.race([this.exited, sleep(5000, undefined, { ref: false })]);
    await this.stop();
    return /STM_(SHUTDOWN|IDLE)/.test(log()) ? 'power off' : /HOTRESET/.test(log()) ? 'reset' : 'loader';
  }

  /** Dolphin answers an interrupt signal by pressing the console's power button. */
  pressPower(): void {
    this.dolphin?.kill('SIGINT');
  }

  private async poll(what: string, test: () => boolean): Promise<void> {
    for (const deadline = Date.now() + PATIENCE_MS; !test(); await sleep(3)) {
      if (Date.now() > deadline || this.dolphin?.exitCode !== null) throw new Error(`gave up waiting for ${what}`);
    }
  }

  timing(): Timing {
    const values = this.memory.words(this.memory.addressOf('timing'), TIMING.length);
    return Object.fromEntries(TIMING.map((name, i) => [name, values[i]])) as Timing;
  }

  pad(field: string, port = this.port): number {
    return this.memory.read(`input_pads_${port}.${field}`);
  }

  /** The program runs on while we read, so a reading counts only if it falls between two frames. */
  private async atRest<Value>(read: () => Value): Promise<Value> {
    for (;;) {
      await this.poll('a rest between frames', () => this.timing().waiting !== 0);
      const { frames } = this.timing();
      const value = read();
      const after = this.timing();
      if (after.waiting !== 0 && after.frames === frames) return value;
    }
  }

  pixels(): Promise<Buffer> {
    return this.atRest(() => this.memory.bytes(this.memory.addressOf('canvas_pixels_data'), this.width() * HEIGHT));
  }

  width(): number {
    return this.memory.read('canvas_display.width');
  }

  /** What Dolphin's window shows, as a PNG. */
  screenshot(): Buffer {
    const dump = execFileSync('xwd', ['-root', '-silent', '-display', this.display], { maxBuffer: 1 << 24 });
    return execFileSync('convert', ['xwd:-', '-strip', 'png24:-'], { input: dump, maxBuffer: 1 << 24 });
  }

  send(line: string): void {
    writeSync(this.pipes[this.port], `${line}\n`);
  }

  private spotsIn(name: string): Spot[] {
    const spot = (i: number, field: string): number => this.memory.read(`${name}_all_${i}.${field}`);
    return range(this.memory.read(`${name}.count`)).map((i) => ({
      id: spot(i, 'id'),
      x: spot(i, 'x'),
      y: spot(i, 'y'),
      width: spot(i, 'width'),
      height: spot(i, 'height'),
      shape: spot(i, 'shape'),
      steered: spot(i, 'steered') !== 0,
    }));
  }

  /** A seat's own board, where people play at once. */
  laneSight(seat: number): Promise<LaneSight> {
    const { memory } = this;
    const [go, hand, pending] = ['lanes_goes', 'lane_choosing_hands', 'table_table_match_pending'].map(
      (name) => `${name}_${seat}`,
    );
    return this.atRest(() => ({
      isDone: memory.read(`${go}.isDone`) !== 0,
      isChoosing: memory.read(`${go}.scene.choosing`) !== 0,
      isGuarded: memory.read(`${hand}.guard`) > 0,
      cursor: memory.read(`${go}.scene.cursor`),
      previous: memory.read(`${hand}.previous`),
      picks: memory.words(memory.read(`${go}.scene.picks`), memory.read(`${go}.scene.depth`)),
      spots: this.spotsIn(`${go}_scene_spots`),
      pending: memory.words(memory.read(`${pending}.actions`), memory.read(`${pending}.count`)),
    }));
  }

  private glance(): Sight {
    const { memory } = this;
    const screen = memory.words(memory.addressOf('stack_stack_data') + 4 * (memory.read('stack_height') - 1), 1)[0];
    return {
      screen: memory.string(memory.field(screen, 'Screen', 'name')),
      cursor: memory.field(screen, 'Screen', 'cursor'),
      spots: this.spotsIn('sheet_front_spots'),
      stage: memory.read('flow_flow.stage'),
      count: memory.read('table_scene.count'),
      picks: memory.words(memory.addressOf('table_scene_picks_data'), memory.read('table_scene.depth')),
      guide: memory.read('choosing_choosing.guide'),
    };
  }

  look(): Promise<Sight> {
    return this.atRest(() => this.glance());
  }

  /** Presses without waiting for the program, which may be about to end. */
  hold(keys: number, down: boolean): void {
    this.send(`${down ? 'PRESS' : 'RELEASE'} ${PIPE_BUTTONS[Key[keys] as keyof typeof PIPE_BUTTONS]}`);
  }

  async press(keys: number): Promise<void> {
    if ((keys & CONFIRM) !== 0) await this.poll('the guard', () => this.memory.read('guard_guard.left') === 0);
    const turned = this.pad('device') === 1 && this.pad('uprightFor') === 0 ? sideways(keys) : keys;
    this.hold(turned, true);
    await this.poll('a press', () => this.pad('held') !== 0);
    this.hold(turned, false);
    await this.poll('a release', () => this.pad('held') === 0);
    await this.wait(1);
  }

  /** Turns the remote until the pointer is there, as a hand would. */
  async point(x: number, y: number): Promise<void> {
    this.send('SET C 1 0.5');
    for (let tries = 0; tries < 60; tries++) {
      this.send(`SET MAIN ${this.aim.map((value) => value.toFixed(4)).join(' ')}`);
      await this.wait(7);
      const [across, down] = [x - this.pad('pointerX'), y - this.pad('pointerY')];
      if (this.pad('pointerX') < -MOST_WING) this.aim = this.aim.map((value) => value + (0.5 - value) * 0.2);
      else if (Math.abs(across) <= 2 && Math.abs(down) <= 2) return;
      else this.aim = [this.aim[0] + across / ((this.width() * 13) / 8), this.aim[1] - down / 480];
    }
    throw new Error(`the pointer cannot reach ${x}, ${y}`);
  }

  async wait(frames: number): Promise<void> {
    const until = this.timing().frames + frames;
    await this.poll('the next frames', () => this.timing().frames >= until);
  }

  async mirror(): Promise<void> {
    const { memory } = this;
    const { referee } = GAMES[memory.read('table_table.index')];
    referee.start(Int32Array.from(memory.words(memory.read('table_table_match_setup_choices'), CHOICES)));
    for (const action of memory.words(memory.read('table_table_match.actions'), memory.read('table_table_match.count')))
      referee.apply(action);
  }
}
