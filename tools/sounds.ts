// Usage: sounds.ts FOLDER  Writes a minute of each game's demo as a WAV file, at full volume, with its peak and loudness.
import { mkdirSync, writeFileSync } from 'node:fs';
import wavefile from 'wavefile';
import { GAMES } from '../src/core/games/list.ts';
import { boot, nextSamples, SAMPLE_RATE, SAMPLES_PER_FRAME, update } from '../src/core/index.ts';
import { setLoudness } from '../src/core/machine/synth.ts';
import { NoFile } from '../src/core/shell/saves/envelope.ts';
import { startDemo } from '../src/core/shell/occasions/demo.ts';
import { selectGame } from '../src/core/shell/session/table.ts';

const FRAMES = 3500;
const folder = process.argv[2];
const decibels = (level: number): string => (20 * Math.log10(level / 32768)).toFixed(1);

mkdirSync(folder, { recursive: true });
for (const [index, { referee }] of GAMES.entries()) {
  const sound = new Int16Array(FRAMES * SAMPLES_PER_FRAME);
  boot(index, false, NoFile.Missing, NoFile.Missing);
  setLoudness(5, 5);
  selectGame(index);
  startDemo();
  for (let frame = 0; frame < FRAMES; frame++) {
    update(60);
    sound.set(nextSamples(), frame * SAMPLES_PER_FRAME);
  }
  const wave = new wavefile.WaveFile();
  wave.fromScratch(1, SAMPLE_RATE, '16', sound);
  writeFileSync(`${folder}/${referee.id}.wav`, wave.toBuffer());
  const peak = sound.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const mean = Math.sqrt(sound.reduce((sum, sample) => sum + sample * sample, 0) / sound.length);
  console.log(`${referee.id}: peak ${decibels(peak)} dB, RMS ${decibels(mean)} dB`);
}
