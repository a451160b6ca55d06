// Reads a scene's timeline at the frame that is on show. Once an action has been shown, it has no effect at all.
import type { Canvas } from '../../machine/canvas.ts';
import { eased, wave } from '../../machine/numbers.ts';
import { playEffect } from '../../machine/synth.ts';
import { isAnimating, isCue, type LiveScene, type Scene } from '../scene.ts';
import { LONG_AGO } from '../timeline.ts';

export function drawCues(canvas: Canvas, scene: LiveScene): void {
  for (let i = 0; i < scene.timeline.cueCount && isAnimating(scene); i++) {
    const cue = scene.timeline.cues[i];
    const age = scene.frame - cue.start;
    if (age >= 0 && age < cue.frames) cue.effect(canvas, cue, age, scene.calm);
  }
}

export function playCues(scene: LiveScene): void {
  for (let i = 0; i < scene.timeline.soundCount; i++) {
    const { start, tune, semitones } = scene.timeline.sounds[i];
    if (isCue(scene, start)) playEffect(tune, semitones);
  }
}

/** The frames since a mark began. It is negative before that, and large if there is no such mark. */
export function since(scene: Scene, mark: number): number {
  return isAnimating(scene) ? scene.frame - scene.timeline.marks[mark] : -LONG_AGO;
}

/** A number as far as it has been counted, on its way to `value`. */
export function soFar(scene: Scene, counter: number, value: number): number {
  for (let i = 0; i < scene.timeline.countCount && isAnimating(scene); i++) {
    const count = scene.timeline.counts[i];
    if (count.counter === counter && count.start > scene.frame) value -= count.amount;
  }
  return value;
}

const HOP_FRAMES = 5;

/** How far a number has hopped, for having just been counted. */
export function hopOf(scene: Scene, counter: number): number {
  for (let i = 0; i < scene.timeline.countCount && isAnimating(scene) && !scene.calm; i++) {
    const age = scene.frame - scene.timeline.counts[i].start;
    if (scene.timeline.counts[i].counter === counter && age >= 0 && age < HOP_FRAMES) return 1;
  }
  return 0;
}

export function shakeOf(scene: Scene): number {
  const { start, frames, size } = scene.timeline.shake;
  const age = scene.frame - start;
  if (!isAnimating(scene) || scene.calm || size === 0 || age < 0) return 0;
  return wave(age * 13 + 16, eased(size, 0, age, frames));
}

export function cameraOf(scene: Scene): number {
  const { start, frames, size } = scene.timeline.camera;
  return !isAnimating(scene) || scene.calm || size === 0 ? 0 : eased(size, 0, scene.frame - start, frames);
}

/** Calls `undo` for each step of a count that is still to come. */
export function forEachPending(scene: Scene, undo: (counter: number, amount: number) => void): void {
  for (let i = 0; i < scene.timeline.countCount && isAnimating(scene); i++) {
    const { start, counter, amount } = scene.timeline.counts[i];
    if (start > scene.frame) undo(counter, amount);
  }
}
