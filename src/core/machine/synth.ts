// The sound chip: two pulses, a triangle and noise. An effect borrows the voices that it needs from the music.
// Tunes are clocked by the samples made, so their pace and pitch do not depend on the picture's rate.
import { range } from './sections.ts';
import { HOLD, REST, type Note, type Tune } from './tunes.ts';

export const SAMPLE_RATE = 48000;
export const SAMPLES_PER_FRAME = SAMPLE_RATE / 60;
const LOUDEST = 5;

/** Signed 16-bit mono. */
export const samples = new Int16Array(SAMPLES_PER_FRAME);

const VOICE_COUNT = 4;
const TRIANGLE = 2;
const NOISE = 3;
const PHASE_BITS = 24;
const PHASE_MASK = (1 << PHASE_BITS) - 1;
const STRIDES = Int32Array.from({ length: 128 }, (_, pitch) =>
  Math.round((440 * 2 ** ((pitch - 69) / 12) * 2 ** PHASE_BITS) / SAMPLE_RATE),
);

interface Voice {
  phase: number;
  stride: number;
  /** Sixteenths of a volume step. */
  level: number;
  duty: number;
  fade: number;
  slide: number;
}

interface Player {
  tune: Tune | null;
  frame: number;
  loudness: number;
  readonly voices: readonly Voice[];
}

function newPlayer(): Player {
  const voices = range(VOICE_COUNT).map(() => ({ phase: 0, stride: 0, level: 0, duty: 4, fade: 0, slide: 0 }));
  return { tune: null, frame: 0, loudness: LOUDEST, voices };
}

const music = newPlayer();
const effect = newPlayer();
let noiseBits = 1;

function start(player: Player, tune: Tune | null): void {
  player.tune = tune;
  player.frame = 0;
  for (let i = 0; i < VOICE_COUNT; i++) player.voices[i].level = 0;
}

/** Carries on if that tune is playing already. */
export function playMusic(tune: Tune | null): void {
  if (music.tune !== tune) start(music, tune);
}

export function playEffect(tune: Tune): void {
  if (effect.loudness > 0) start(effect, tune);
}

/** Each from 0 to LOUDEST. */
export function setLoudness(ofMusic: number, ofEffects: number): void {
  music.loudness = ofMusic;
  effect.loudness = ofEffects;
}

function strike(voice: Voice, note: Note): void {
  if (note.pitch === HOLD) return;
  voice.level = note.pitch === REST ? 0 : note.volume * 16;
  voice.stride = STRIDES[note.pitch];
  voice.duty = note.duty;
  voice.fade = note.fade;
  voice.slide = note.slide;
}

function advance(player: Player): void {
  const tune = player.tune;
  if (tune === null) return;
  if (player.frame === tune.steps * tune.framesPerStep) {
    if (!tune.loops) {
      start(player, null);
      return;
    }
    player.frame = 0;
  }
  const step = (player.frame / tune.framesPerStep) | 0;
  for (let i = 0; i < VOICE_COUNT; i++) {
    const voice = player.voices[i];
    const track = tune.tracks[i];
    voice.level = Math.max(voice.level - voice.fade, 0);
    voice.stride = Math.min(voice.stride + ((voice.stride * voice.slide) >> 8), PHASE_MASK >> 2);
    const sounding = tune.loops ? track.length > 0 : step < track.length;
    if (!sounding) voice.level = 0;
    else if (player.frame % tune.framesPerStep === 0) strike(voice, track[step % track.length]);
  }
  player.frame++;
}

/** The high and low parts are weighted so that a narrow pulse has no offset to click on. */
function addPulse(voice: Voice, gain: number): void {
  const edge = voice.duty << (PHASE_BITS - 3);
  const high = gain * (8 - voice.duty);
  const low = 0 - gain * voice.duty;
  let phase = voice.phase;
  for (let i = 0; i < SAMPLES_PER_FRAME; i++) {
    phase = (phase + voice.stride) & PHASE_MASK;
    samples[i] += phase < edge ? high : low;
  }
  voice.phase = phase;
}

function addTriangle(voice: Voice, gain: number): void {
  let phase = voice.phase;
  for (let i = 0; i < SAMPLES_PER_FRAME; i++) {
    phase = (phase + voice.stride) & PHASE_MASK;
    const stair = phase >> (PHASE_BITS - 5);
    samples[i] += (((stair < 16 ? stair : 31 - stair) * 2 - 15) * gain) >> 1;
  }
  voice.phase = phase;
}

function addNoise(voice: Voice, gain: number): void {
  let phase = voice.phase;
  for (let i = 0; i < SAMPLES_PER_FRAME; i++) {
    phase += voice.stride * 8;
    if (phase > PHASE_MASK) noiseBits = (noiseBits >> 1) | (((noiseBits ^ (noiseBits >> 1)) & 1) << 14);
    phase &= PHASE_MASK;
    samples[i] += ((noiseBits & 1) * 6 - 3) * gain;
  }
  voice.phase = phase;
}

/** Fills `samples` with the next sixtieth of a second. At full volume the four voices still fit in 16 bits. */
export function mix(): void {
  advance(music);
  advance(effect);
  samples.fill(0);
  for (let i = 0; i < VOICE_COUNT; i++) {
    const player = effect.tune !== null && effect.tune.tracks[i].length > 0 ? effect : music;
    const voice = player.voices[i];
    const gain = voice.level * player.loudness;
    if (gain === 0) continue;
    if (i === NOISE) addNoise(voice, gain);
    else if (i === TRIANGLE) addTriangle(voice, gain);
    else addPulse(voice, gain);
  }
}
