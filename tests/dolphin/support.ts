// Starting Dolphin for a test, and judging what comes out of it.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { HEIGHT, Key, palette } from '../../src/core/index.ts';
import { DolphinRig } from '../../tools/dolphin/rig.ts';
import { USUAL_CONSOLE, writeToCard } from '../../tools/dolphin/user-folder.ts';
import { needs, scratch } from '../support/c.ts';
import { fastCard } from '../support/saves.ts';

const folders = scratch();

/** Screenshots and timings stay in dist/dolphin, for people and for the benchmark. */
export function keep(name, contents) {
  mkdirSync('dist/dolphin', { recursive: true });
  writeFileSync(join('dist/dolphin', name), contents);
}

/** A user folder whose card holds `files`. */
export function folderWith(context, files = fastCard(), app = undefined) {
  needs(context, 'Xvfb', 'xwd', 'convert', 'mcopy');
  const folder = mkdtempSync(join(folders, 'user-'));
  writeToCard(folder, files, app);
  return folder;
}

/** `folder` may be that of an earlier start, to use its card again. `meanwhile` is called with the rig as it starts. */
export async function switchOn(context, settings = {}, folder = folderWith(context), meanwhile = undefined) {
  const rig = new DolphinRig(folder);
  context.onTestFinished(() => rig.stop());
  return rig.start({ ...USUAL_CONSOLE, ...settings }, () => meanwhile?.(rig));
}

export async function expectCleanExit(rig) {
  await rig.press(Key.Home);
  rig.hold(Key.Home, true);
  expect(await rig.ending()).toBe('loader');
}

/** The text of one of the core's lines, such as `toast_toastText`. */
export function textOf({ memory }, name) {
  return memory
    .bytes(memory.read(`${name}.units`), memory.read(`${name}.length`) * 2)
    .swap16()
    .toString('utf16le');
}

/** Where the picture is in a screenshot. No colour of the palette is black, as the rest of the screen is. */
export function boundsOf({ width, height, data }) {
  const isLit = (x, y) => data[(y * width + x) * 4 + 2] > 10 || data[(y * width + x) * 4] > 10;
  const columns = Array.from({ length: width }, (_, x) => isLit(x, height >> 1));
  const rows = Array.from({ length: height }, (_, y) => isLit(width >> 1, y));
  const [left, top] = [columns.indexOf(true), rows.indexOf(true)];
  return { left, top, width: columns.lastIndexOf(true) + 1 - left, height: rows.lastIndexOf(true) + 1 - top };
}

/** Expects the television to show the frame buffer, centred and in proportion. The screen should be nearly still. */
export async function expectPicture(rig, name, wide = false) {
  await rig.wait(20);
  const pixels = await rig.pixels();
  const file = rig.screenshot();
  keep(`${name}.png`, file);
  const shot = PNG.sync.read(file);
  const { left, top, width, height } = boundsOf(shot);
  expect(Math.abs(width / height / (wide ? 16 / 9 : 4 / 3) - 1), 'proportion').toBeLessThan(0.02);
  expect(Math.abs(left * 2 + width - shot.width), 'centred across').toBeLessThanOrEqual(4);
  expect(Math.abs(top * 2 + height - shot.height), 'centred down').toBeLessThanOrEqual(4);
  // Dolphin's window is 4:3, so a wide television takes three quarters of its height.
  expect(height / shot.height / (wide ? 0.75 : 1), 'height').toBeGreaterThan(0.98);
  const errors = Array.from(colourErrors(shot, pixels)).sort((a, b) => a - b);
  expect(errors[errors.length >> 1], 'the usual error in a colour').toBeLessThanOrEqual(1);
  expect(errors[Math.floor(errors.length * 0.88)], 'the error that 88% of pixels are within').toBeLessThan(40);
}

/** For each of the frame buffer's pixels, how far the screenshot is from its colour. */
export function colourErrors(shot, pixels) {
  const { left, top, width, height } = boundsOf(shot);
  const across = pixels.length / HEIGHT;
  return Uint8Array.from(pixels, (colour, i) => {
    const x = left + Math.floor((((i % across) + 0.5) * width) / across);
    const y = top + Math.floor(((Math.floor(i / across) + 0.5) * height) / HEIGHT);
    const shown = shot.data.subarray((y * shot.width + x) * 4);
    return Math.max(
      ...[16, 8, 0].map((shift, part) => Math.abs(((palette()[Number(colour)] >> shift) & 255) - shown[part])),
    );
  });
}

/** The left channel of what Dolphin's sound processor has put out. */
export function soundOf(rig) {
  const folder = join(rig.folder, 'Dump', 'Audio');
  const dumps = readdirSync(folder).filter((name) => name.includes('dspdump'));
  const [wave] = dumps.map((name) => readFileSync(join(folder, name))).sort((a, b) => b.length - a.length);
  return Int16Array.from({ length: (wave.length - 44) >> 2 }, (_, i) => wave.readInt16LE(44 + i * 4));
}

/** The strongest frequency from 200 to 1,000 Hz in the first tenth of a second of sound. */
export function firstPitch(sound, rate) {
  const start = sound.findIndex((sample) => Math.abs(sample) > 200);
  const opening = sound.subarray(start, start + rate / 10);
  const part = (hertz, wave) =>
    opening.reduce((sum, value, i) => sum + value * wave((2 * Math.PI * hertz * i) / rate), 0);
  const strengths = Array.from({ length: 800 }, (_, i) => Math.hypot(part(200 + i, Math.sin), part(200 + i, Math.cos)));
  return 200 + strengths.indexOf(Math.max(...strengths));
}
