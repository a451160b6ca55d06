// What an action looks and sounds like: cues, each due at a frame. What they show follows from the frame alone, so
// hurrying or skipping lands on the same picture.
import type { Canvas } from '../machine/canvas.ts';
import { NONE } from '../machine/numbers.ts';
import { GREYS, type Ramp } from '../machine/palette.ts';
import { range } from '../machine/sections.ts';
import { TICK } from '../machine/sounds.ts';
import type { Sprite } from '../machine/sprites.ts';
import type { Tune } from '../machine/tunes.ts';

/** Draws a cue that is `age` frames old. */
export type Effect = (canvas: Canvas, cue: Cue, age: number, isCalm: boolean) => void;

/** Something that is drawn over the board for a while. Its effect says what the rest mean. */
export interface Cue {
  effect: Effect;
  start: number;
  frames: number;
  x: number;
  y: number;
  toX: number;
  toY: number;
  amount: number;
  ramp: Ramp;
  sprite: Sprite | null;
}

interface Sound {
  start: number;
  tune: Tune;
  semitones: number;
}

/** A step of a number on the board. */
interface Count {
  start: number;
  counter: number;
  amount: number;
}

/** A move of the whole picture. */
interface Motion {
  start: number;
  frames: number;
  size: number;
}

/** A view numbers its marks and its counters as it likes, from 0. The first counters are the seats' scores. */
const MARKS = 128;
export const LONG_AGO = -9999;

export interface Timeline {
  readonly cues: readonly Cue[];
  cueCount: number;
  readonly sounds: readonly Sound[];
  soundCount: number;
  readonly counts: readonly Count[];
  countCount: number;
  /** For each mark, the frame at which it begins. A view moves its own pieces by these. */
  readonly marks: Int16Array;
  readonly shake: Motion;
  readonly camera: Motion;
  /** The frame from which the next action may begin, while these cues play on; or NONE if it must wait for them. */
  lead: number;
}

const MOST_CUES = 128;
const MOST_SOUNDS = 32;
const MOST_COUNTS = 192;

/** Build time only. */
export function newTimeline(): Timeline {
  const blank = { start: 0, frames: 0, x: 0, y: 0, toX: 0, toY: 0, amount: 0, ramp: GREYS, sprite: null };
  return {
    // The last takes whatever there is no room for, and is never drawn.
    cues: range(MOST_CUES + 1).map((): Cue => ({ effect() {}, ...blank })),
    cueCount: 0,
    sounds: range(MOST_SOUNDS).map((): Sound => ({ start: 0, tune: TICK, semitones: 0 })),
    soundCount: 0,
    counts: range(MOST_COUNTS).map((): Count => ({ start: 0, counter: 0, amount: 0 })),
    countCount: 0,
    marks: new Int16Array(MARKS),
    shake: { start: 0, frames: 0, size: 0 },
    camera: { start: 0, frames: 0, size: 0 },
    lead: NONE,
  };
}

export function clearTimeline(timeline: Timeline): void {
  timeline.cueCount = timeline.soundCount = timeline.countCount = timeline.shake.size = timeline.camera.size = 0;
  timeline.marks.fill(LONG_AGO);
  timeline.lead = NONE;
}

/** Makes `frame` the new frame 0, and keeps all that has not ended by then. @apart */
export function carryOver(timeline: Timeline, frame: number): void {
  const { cues, cueCount: cueTotal, sounds, soundCount, counts, countCount, marks } = timeline;
  timeline.cueCount = timeline.soundCount = timeline.countCount = 0;
  for (let i = 0; i < cueTotal; i++) {
    const { effect, start, frames, x, y, toX, toY, amount, ramp, sprite } = cues[i];
    if (start + frames <= frame) continue;
    const cue = addCue(timeline, effect, start - frame, frames, x, y);
    [cue.toX, cue.toY, cue.amount, cue.ramp, cue.sprite] = [toX, toY, amount, ramp, sprite];
  }
  for (let i = 0; i < soundCount; i++)
    if (sounds[i].start >= frame) cueSound(timeline, sounds[i].tune, sounds[i].start - frame, sounds[i].semitones);
  for (let i = 0; i < countCount; i++)
    if (counts[i].start > frame) cueCount(timeline, counts[i].counter, counts[i].start - frame, counts[i].amount);
  for (let mark = 0; mark < MARKS; mark++) marks[mark] = Math.max(marks[mark] - frame, LONG_AGO);
  timeline.shake.start -= frame;
  timeline.camera.start -= frame;
  timeline.lead = NONE;
}

/** @apart */
export function addCue(timeline: Timeline, effect: Effect, start: number, frames: number, x: number, y: number): Cue {
  const cue = timeline.cues[timeline.cueCount];
  timeline.cueCount = Math.min(timeline.cueCount + 1, MOST_CUES);
  [cue.effect, cue.start, cue.frames, cue.x, cue.y] = [effect, start, frames, x, y];
  [cue.toX, cue.toY, cue.amount] = [x, y, 0];
  return cue;
}

/** @apart */
export function cueSound(timeline: Timeline, tune: Tune, start: number, semitones = 0): void {
  if (timeline.soundCount === MOST_SOUNDS) return;
  const sound = timeline.sounds[timeline.soundCount++];
  [sound.tune, sound.start, sound.semitones] = [tune, start, semitones];
}

const SCALE = Int8Array.of(0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24);

/** The semitones by which each link of a chain is higher than the first. */
export function rising(link: number): number {
  return SCALE[Math.min(link, SCALE.length - 1)];
}

/** Until that frame, the counter is shown without `amount`. @apart */
export function cueCount(timeline: Timeline, counter: number, start: number, amount: number): void {
  if (timeline.countCount === MOST_COUNTS || amount === 0) return;
  const count = timeline.counts[timeline.countCount++];
  [count.counter, count.start, count.amount] = [counter, start, amount];
}

/** The same in up to `steps` parts, a frame apart, for an amount that is too large to jump by. */
export function cueCounting(timeline: Timeline, counter: number, start: number, amount: number, steps: number): void {
  for (let step = 0; step < steps; step++)
    cueCount(
      timeline,
      counter,
      start + step,
      Math.trunc((amount * (step + 1)) / steps) - Math.trunc((amount * step) / steps),
    );
}

export function cueShake(timeline: Timeline, start: number, frames: number, size: number): void {
  [timeline.shake.start, timeline.shake.frames, timeline.shake.size] = [start, frames, size];
}

/** The camera comes to rest from `distance` away. A view draws what it moves over that much aside. */
export function cueCamera(timeline: Timeline, start: number, frames: number, distance: number): void {
  [timeline.camera.start, timeline.camera.frames, timeline.camera.size] = [start, frames, distance];
}

/** The frame by which all that is drawn over the board has gone. */
export function cuesEnd({ cues, cueCount: total }: Timeline): number {
  let end = 0;
  for (let i = 0; i < total; i++) end = Math.max(end, cues[i].start + cues[i].frames);
  return end;
}
