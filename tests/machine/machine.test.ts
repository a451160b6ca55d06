import { describe, expect, test } from 'vitest';
import { frameBuffer, newCanvas, pixels, screenWidth, setScreenShape } from '../../src/core/machine/canvas.ts';
import { say, takeLine } from '../../src/core/machine/line.ts';
import { Colour } from '../../src/core/machine/palette.ts';
import { columnAt, fitPicture, picture, rowAt } from '../../src/core/machine/picture.ts';
import { clear, fillRect } from '../../src/core/machine/screen.ts';
import { range } from '../../src/core/machine/sections.ts';
import { drawSprite, spriteSheet } from '../../src/core/machine/sprites.ts';
import {
  leadInto,
  mix,
  playEffect,
  playMusic,
  SAMPLE_RATE,
  samples,
  setLoudness,
  silence,
} from '../../src/core/machine/synth.ts';
import { beginTextLayer, textAudit } from '../../src/core/machine/text-audit.ts';
import { print, printWrapped } from '../../src/core/machine/text.ts';
import { tuneBook } from '../../src/core/machine/tunes.ts';

const canvas = newCanvas();

const painted = () => Array.from(frameBuffer().keys()).filter((at) => pixels[at] !== Colour.Ink);

test('shapes and sprites are cut at the edges, and do not wrap', () => {
  clear(canvas, Colour.Ink);
  fillRect(canvas, 319, -5, 40, 6, Colour.Red);
  drawSprite(canvas, spriteSheet('[dot]\nww\nw.')('dot'), -1, 239);
  expect(painted()).toEqual([319, 239 * 320]);
});

test('faulty assets fail with the cause', () => {
  expect(() => spriteSheet('[a]\nww\nw')).toThrow(/row 2 of the sprite "a"/);
  expect(() => spriteSheet('[a]\n?')).toThrow(/no colour called "\?"/);
  expect(() => spriteSheet('[a]\nw')('b')).toThrow(/no sprite called "b"/);
  expect(() => tuneBook('[t step=1]\npulse1 h4')).toThrow(/"h4" is not a note/);
  expect(() => tuneBook('[t step=1 loop]\npulse1 a4 a4 a4\nnoise K K')).toThrow(/do not divide/);
});

test('say joins words and numbers', () => {
  say`${'a'} ${-120} ${0}`;
  expect(takeLine()).toBe('a -120 0');
});

test.each([
  ['inside the safe area', 0, () => print(canvas, say`Fine`, 16, 12, Colour.White)],
  ['outside the safe area', 1, () => print(canvas, say`Edge`, 15, 12, Colour.White)],
  ['over other text', 1, () => [20, 24].forEach((y) => print(canvas, say`Over`, 20, y, Colour.White))],
  ['with too many rows', 1, () => printWrapped(canvas, say`one two three`, 20, 20, 30, 1, Colour.White)],
])('the audit judges text %s', (_, faults, draw) => {
  Object.assign(textAudit, { enabled: true, faults: 0 });
  beginTextLayer();
  draw();
  expect(textAudit.faults).toBe(faults);
});

describe('the synth', () => {
  const listen = (frames) => Array.from({ length: frames }, () => (mix(), [...samples])).flat();
  const hertz = (sound) =>
    (sound.filter((value, i) => value > 0 && sound[i - 1] <= 0).length * SAMPLE_RATE) / sound.length;

  test.each(['pulse1', 'pulse2', 'triangle'])('plays A at 440 Hz on %s', (voice) => {
    playMusic(tuneBook(`[a step=60 loop]\n${voice} a4`)('a'));
    expect(Math.abs(hertz(listen(60)) - 440)).toBeLessThanOrEqual(1);
  });

  const strength = (sound, pitch) =>
    Math.hypot(
      ...[Math.sin, Math.cos].map((wave) =>
        sound.reduce((sum, value, i) => sum + value * wave((2 * Math.PI * pitch * i) / SAMPLE_RATE), 0),
      ),
    ) / sound.length;
  const tune = (text) => tuneBook(`[a ${text}`)('a');

  test('three effects at once take nothing from the tune, nor from each other', () => {
    const music = tune('step=60 loop]\npulse2 @sine fade=0 a4');
    const [alone, together] = [[], ['a5', 'a6', 'a3']].map((notes) => {
      silence();
      playMusic(music);
      for (const note of notes) playEffect(tune(`step=30]\npulse2 @sine fade=0 ${note}`));
      return listen(30);
    });
    for (const pitch of [440, 880, 1760, 220])
      expect(strength(together, pitch) / strength(alone, 440), `${pitch} Hz`).toBeCloseTo(1, 1);
  });

  test('an effect rises by the semitones that it is given, and one that varies is never far off', () => {
    const played = (text, semitones) => (silence(), playEffect(tune(text), semitones), hertz(listen(60)));
    expect(played('step=60]\npulse1 a4', 12)).toBeCloseTo(880, -1);
    const varied = range(6).map(() => (playEffect(tune('step=60 vary]\npulse1 a4')), hertz(listen(61))));
    expect(new Set(varied.map(Math.round)).size).toBeGreaterThan(2);
    for (const pitch of varied) expect(Math.abs(pitch / 433 - 1)).toBeLessThan(0.035);
  });

  test('a note swells, falls to its sustain, and dies away after its end', () => {
    silence();
    playMusic(tune('step=20 loop]\npulse1 attack=3 fade=16 sustain=8 release=4 a4 .'));
    const peaks = range(28).map(() => Math.max(...listen(1).slice(100)));
    expect([0, 1, 3, 5, 19, 22, 27].map((frame) => (peaks[frame] / peaks[3]).toFixed(1))).toEqual(
      '0.3 0.5 1.0 0.8 0.5 0.3 0.0'.split(' '),
    );
  });

  test('vibrato bends a held note both ways', () => {
    silence();
    playMusic(tune('step=120 loop]\npulse1 vibrato=60 a6'));
    const pitches = range(60).map(() => hertz(listen(1)));
    expect([Math.min(...pitches) < 1700, Math.max(...pitches) > 1820]).toEqual([true, true]);
  });

  test('every voice at full volume does not wrap round', () => {
    const loud = 'pulse1 volume=15 duty=1 a1\npulse2 volume=15 duty=1 a1';
    silence();
    playMusic(tune(`step=60 loop]\n${loud}`));
    for (const step of [60, 61, 62]) playEffect(tune(`step=${step}]\n${loud}`));
    const sound = listen(30);
    expect([Math.max(...sound), Math.min(...sound)]).toEqual([31800, -9600]);
    silence();
  });
});

describe.each([
  ['480 lines', 480, 480, 480],
  ['576i, scaled from 480', 480, 576, 576],
  ['576i with 528 lines', 528, 528, 576],
  ['576i with 574 lines', 528, 574, 576],
])('the picture at %s', (_, height, lines, allLines) => {
  test.each([
    [false, 100],
    [true, 100],
    [false, 84],
    [true, 92],
  ])('is centred and 4:3 (wide %s, size %i)', (wide, percent) => {
    fitPicture(640, height, lines, allLines, wide, percent);
    const across = (picture.width / 640) * (wide ? 16 / 9 : 4 / 3);
    const down = ((picture.height / height) * lines) / allLines;
    expect(across / down).toBeCloseTo(4 / 3, 1.8);
    expect(down).toBeCloseTo(Math.min(percent / 100, lines / allLines), 2);
    expect([picture.left * 2 + picture.width, picture.top * 2 + picture.height]).toEqual([640, height]);
    expect([columnAt(320), rowAt(height / 2), columnAt(picture.left - 1)]).toEqual([160, 120, -1]);
  });
});

test.each([
  [4, 3, 320],
  [9, 16, 320],
  [1440, 900, 384],
  [16, 9, 424],
  [21, 9, 424],
  [0, 0, 320],
])('a screen of %i by %i has a picture %i wide, whose pixels are square', (across, down, width) => {
  setScreenShape(across, down);
  expect([screenWidth(), frameBuffer().length]).toEqual([width, width * 240]);
  fitPicture(640, 480, 480, 480, true, 100);
  expect((picture.width / 640) * (16 / 9)).toBeCloseTo(width / 240, 1);
  expect([picture.width === 640, columnAt(picture.left + picture.width - 1)]).toEqual([width === 424, width - 1]);
  setScreenShape(4, 3);
});

test('a song goes from part to part, and leads into another at the end of a phrase', () => {
  const tune = tuneBook(
    '[a step=1 loop]\nchords C Am\npulse1 I4 III4 V4 - - - - - - - - - - - - - - - - - - - - -\n[one song]\na a+12:2\n[two song]\na+7',
  );
  const sounds = (frames) => range(frames).map(() => (mix(), samples.some((sample, i) => i > 32 && sample !== 0)));
  expect([0, 1, 2, 24, 25, 26].map((step) => tune('a').tracks[0][step].pitch)).toEqual([60, 64, 67, 69, 72, 76]);
  setLoudness(5, 0);
  playMusic(tune('one'));
  expect([sounds(48), sounds(10)]).toEqual([Array(48).fill(true), Array(10).fill(false)]);
  leadInto(tune('two'));
  expect(sounds(16).indexOf(true)).toBe(14);
  playMusic(null);
});
