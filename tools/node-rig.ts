// Runs the core under Node, with a storage card in memory. It notes every call, so that C can be given the same.
import * as core from '../src/core/index.ts';
import { display } from '../src/core/machine/canvas.ts';
import { CONFIRM, isSideways, pads } from '../src/core/machine/input.ts';
import { textAudit } from '../src/core/machine/text-audit.ts';
import { choosing } from '../src/core/shell/session/choosing.ts';
import { flow } from '../src/core/shell/session/flow.ts';
import { scene } from '../src/core/shell/session/table.ts';
import { isGuarding } from '../src/core/shell/ui/guard.ts';
import { front } from '../src/core/shell/ui/sheet.ts';
import { layOut, layOutScreens, type Screen, topScreen } from '../src/core/shell/ui/stack.ts';
import { Card } from './card.ts';
import type { Rig, Sight } from './rig.ts';

const { Device, Key } = core;

/** tests/support/lockstep.c has the same list. */
enum Call {
  Boot,
  Slot,
  Buttons,
  Pointer,
  Motion,
  Frame,
  Written,
  Head,
  MayWrite,
  Quit,
  Date,
  Type,
  BeginReload,
  FinishReload,
  SaveNow,
  Shape,
}

const PIXEL_WORDS = new Int32Array(core.frameBuffer().buffer);

function fold(hash: number, values: ArrayLike<number>, count = values.length): number {
  for (let i = 0; i < count; i++) hash = Math.imul((hash << 5) ^ (hash >>> 27) ^ values[i], 0x01000193);
  return hash;
}

/** What a sideways remote reports for a direction. */
export function sideways(keys: number): number {
  const turned = new Map([
    [Key.Up, Key.Right],
    [Key.Down, Key.Left],
    [Key.Left, Key.Up],
    [Key.Right, Key.Down],
  ]);
  return turned.get(keys) ?? keys;
}

function nameOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
}

export class NodeRig implements Rig {
  card = new Card();
  readonly script: number[] = [];
  /** One for each frame: of its samples, any file written, and its pixels if it was drawn. */
  readonly hashes: number[] = [];
  /** The first screen on which text could not be read. */
  textFault: string | undefined;
  rate = 60;
  private date: [number, number, number] = [2006, 11, 19];
  drawEvery = 1;
  /** Each frame also calls all the exports that tell a platform something. */
  asksAll = false;
  /** The faults that it has recovered from. Unless a list is put here, a fault is thrown. */
  faults: unknown[] | undefined;
  port = 0;
  device = Device.Remote;
  /** Frames until the write in hand is done. */
  private busyFor: number | undefined;

  get files(): Map<string, Uint8Array> {
    return this.card.files;
  }

  /** Has the card's slots read into the core, by `call`. */
  private readSlots(call: Call, bytesOf: (slot: number) => Uint8Array): [number, number] {
    const read = (slot: number): number => {
      const length = this.card.read(nameOf(core.slotName(slot)), bytesOf(slot));
      const bytes = bytesOf(slot).subarray(0, Math.max(length, 0));
      this.script.push(call, slot, bytes.length);
      for (const byte of bytes) this.script.push(byte);
      return length;
    };
    return [read(0), read(1)];
  }

  boot(seed = 1, writable = true): this {
    for (let port = 0; port < core.PORTS; port++) {
      // By way of a remote, since a GameCube pad is slow to go.
      for (const device of [Device.Remote, Device.None]) this.setButtons(port, device, 0);
      this.setPointer(port, -1, -1);
    }
    this.setDate(...this.date);
    const lengths = this.readSlots(Call.Slot, core.slotBytes);
    this.busyFor = undefined;
    this.script.push(Call.Boot, seed, +writable, ...lengths);
    this.survive(() => core.boot(seed, writable, lengths[0], lengths[1]));
    this.frame();
    return this;
  }

  setButtons(port: number, device: core.Device, keys: number, stickX = 0, stickY = 0): void {
    this.script.push(Call.Buttons, port, device, keys, stickX, stickY);
    core.setButtons(port, device, keys, stickX, stickY);
  }

  setPointer(port: number, x: number, y: number): void {
    this.script.push(Call.Pointer, port, x, y);
    core.setPointer(port, x, y);
  }

  setWidth(width: number): this {
    this.script.push(Call.Shape, width, core.HEIGHT);
    core.setScreenShape(width, core.HEIGHT);
    return this;
  }

  setDate(year: number, month: number, day: number): void {
    this.date = [year, month, day];
    this.script.push(Call.Date, year, month, day);
    core.setDate(year, month, day);
  }

  /** As a real keyboard would. */
  type(text: string): void {
    for (const letter of text) {
      for (const unit of letter.split('')) this.typeUnit(unit.charCodeAt(0));
      this.frame();
    }
  }

  typeUnit(unit: number): void {
    this.script.push(Call.Type, unit);
    core.typeUnit(unit);
  }

  saveNow(): void {
    this.script.push(Call.SaveNow);
    core.saveNow();
  }

  setMotion(port: number, change: number): void {
    this.script.push(Call.Motion, port, change);
    core.setMotion(port, change);
  }

  /** Draws things as they stand, though no frame has passed since they changed. */
  draw(): void {
    layOutScreens();
    this.paint();
  }

  private paint(): void {
    textAudit.enabled = true;
    textAudit.faults = 0;
    core.draw();
    if (textAudit.faults > 0)
      this.textFault ??= `${topScreen()?.name} at ${textAudit.x}, ${textAudit.y}, frame ${this.hashes.length}`;
  }

  quit(): void {
    this.script.push(Call.Quit);
    core.quit();
  }

  private writeFile(): void {
    const name = nameOf(core.fileName());
    const lengths = this.readSlots(Call.Head, core.headBytes);
    this.script.push(Call.MayWrite, ...lengths, +this.files.has(name));
    const written =
      core.mayWrite(...lengths, this.files.has(name)) &&
      this.card.write(name, core.fileBytes().slice(0, core.fileLength()));
    this.script.push(Call.Written, +written);
    core.fileWritten(written);
    this.busyFor = undefined;
    this.reload();
  }

  private reload(): void {
    if (!core.beginReload()) return;
    this.script.push(Call.BeginReload);
    const lengths = this.readSlots(Call.Slot, core.slotBytes);
    this.script.push(Call.FinishReload, ...lengths);
    core.finishReload(...lengths);
  }

  /** What a platform may ask in any frame. */
  private ask(): number[] {
    const answers = [core.wantsText(), core.hasEnded(), core.isLeaving(), core.hasSearched(), core.screenPercent()];
    for (let port = 0; port < core.PORTS; port++) answers.push(core.isRumbling(port));
    for (const part of [core.Narration.Log, core.Narration.Prompt, core.Narration.Spot])
      answers.push(fold(1, core.narrationUnits(), core.narrate(part)));
    for (let button = 0; button < core.buttonCount(); button++)
      answers.push(
        fold(1, core.narrationUnits(), core.narrateButton(button)),
        core.buttonX(button),
        core.buttonY(button),
      );
    return answers.map(Number);
  }

  private playFrame(): void {
    const drawn = this.hashes.length % this.drawEvery === 0;
    this.script.push(Call.Frame, this.rate, +drawn, +this.asksAll);
    core.update(this.rate);
    let hash = fold(1, core.nextSamples());
    if (drawn) this.paint();
    if (drawn) hash = fold(hash, PIXEL_WORDS, core.frameBuffer().length / 4);
    if (this.asksAll) hash = fold(hash, this.ask());
    if (core.fileJob() === core.Job.None) this.reload();
    else {
      hash = fold(hash, core.fileBytes(), core.fileLength());
      this.busyFor ??= this.card.delay();
      if (this.busyFor-- === 0) this.writeFile();
    }
    this.hashes.push(hash);
  }

  /** As a platform would, if `faults` is kept. */
  private survive(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!this.faults) throw error;
      this.faults.push(error);
      this.survive(core.recover);
    }
  }

  frame(): void {
    this.survive(() => this.playFrame());
  }

  async look(): Promise<Sight> {
    const screen = topScreen() as Screen;
    layOut(screen);
    return {
      screen: screen.name,
      cursor: screen.cursor,
      spots: front.spots.all.slice(0, front.spots.count).map((spot) => ({ ...spot })),
      stage: flow.stage,
      count: scene.count,
      picks: Array.from(scene.picks.subarray(0, scene.depth)),
      guide: choosing.guide,
    };
  }

  async press(keys: number): Promise<void> {
    while ((keys & CONFIRM) !== 0 && isGuarding()) this.frame();
    this.jab(keys);
  }

  /** Presses at once, whether or not the screen has had time to be seen. */
  jab(keys: number): void {
    const turned = this.device === Device.Remote && isSideways({ ...pads[this.port], device: Device.Remote });
    this.setButtons(this.port, this.device, turned ? sideways(keys) : keys);
    this.frame();
    this.setButtons(this.port, this.device, 0);
    this.frame();
  }

  async point(x: number, y: number): Promise<void> {
    this.setButtons(this.port, this.device, 0);
    this.setPointer(this.port, x + display.wing, y);
    this.frame();
  }

  async wait(frames: number): Promise<void> {
    for (let frame = 0; frame < frames; frame++) this.frame();
  }

  /** The rules here are the ones on the table. */
  async mirror(): Promise<void> {}
}
