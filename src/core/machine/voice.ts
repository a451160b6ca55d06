// One voice of the sound chip: a stepped wave and noise, under an envelope.
import { wave } from './numbers.ts';
import { HOLD, type Note, REST, SILENCE, type Tone } from './tunes.ts';

export const SAMPLE_RATE = 48000;
export const SAMPLES_PER_FRAME = SAMPLE_RATE / 60;

const PHASE_BITS = 24;
const PHASE_MASK = (1 << PHASE_BITS) - 1;
const STRIDES = Int32Array.from({ length: 128 }, (_, pitch) =>
  Math.round((440 * 2 ** ((pitch - 69) / 12) * 2 ** PHASE_BITS) / SAMPLE_RATE),
);
/** Frames for which a note is steady before its vibrato. */
const VIBRATO_DELAY = 12;
/** A change of loudness is spread over this many samples, so that it does not click. */
const GLIDE_BITS = 5;

export interface Voice {
  tone: Tone;
  phase: number;
  stride: number;
  noisePhase: number;
  noiseBits: number;
  /** Frames since it was struck. */
  age: number;
  /** Sixteenths of a volume step. */
  level: number;
  /** What that loses in each frame once the note is let go, and until then 0. */
  dying: number;
  /** As it was last heard. */
  gain: number;
}

/** Build time only. */
export function newVoice(): Voice {
  return { tone: SILENCE.tone, phase: 0, stride: 0, noisePhase: 0, noiseBits: 1, age: 0, level: 0, dying: 0, gain: 0 };
}

export function hush(voice: Voice): void {
  voice.level = voice.gain = voice.phase = voice.noisePhase = 0;
  voice.noiseBits = voice.dying = 1;
}

export function letGo(voice: Voice): void {
  if (voice.dying === 0) voice.dying = Math.max(Math.ceil(voice.level / (voice.tone.release + 1)), 1);
  if (voice.tone.release === 0) voice.level = 0;
}

/** `detune` is in 1024ths of the frequency. */
export function strike(voice: Voice, { pitch, tone }: Note, semitones: number, detune: number): void {
  if (pitch === REST) letGo(voice);
  if (pitch === REST || pitch === HOLD) return;
  const stride = STRIDES[Math.min(pitch + semitones, STRIDES.length - 1)];
  voice.tone = tone;
  voice.stride = stride + (stride >> 10) * detune;
  voice.level = Math.floor((tone.volume * 16) / (tone.attack + 1));
  voice.age = voice.dying = 0;
}

/** One frame of its envelope and its slide. */
export function age(voice: Voice): void {
  const { volume, attack, fade, sustain, slide } = voice.tone;
  voice.age = Math.min(voice.age + 1, 1 << 20);
  if (voice.dying > 0) voice.level = Math.max(voice.level - voice.dying, 0);
  else if (voice.age <= attack) voice.level = Math.floor((volume * 16 * (voice.age + 1)) / (attack + 1));
  else voice.level = Math.max(voice.level - fade, volume * sustain);
  voice.stride = Math.min(voice.stride + ((voice.stride * slide) >> 8), PHASE_MASK >> 2);
}

function addWave(voice: Voice, from: number, to: number, sums: Int32Array): void {
  const { wave: heights, vibrato } = voice.tone;
  const bend = voice.age > VIBRATO_DELAY ? wave((voice.age - VIBRATO_DELAY) * 6, vibrato) : 0;
  const stride = voice.stride + (voice.stride >> 10) * bend;
  let phase = voice.phase;
  for (let i = 0; i < SAMPLES_PER_FRAME; i++) {
    phase = (phase + stride) & PHASE_MASK;
    const gain = i >> GLIDE_BITS === 0 ? from + (Math.imul(to - from, i) >> GLIDE_BITS) : to;
    sums[i] += Math.imul(heights[phase >> (PHASE_BITS - 5)], gain) >> 6;
  }
  voice.phase = phase;
}

function addNoise(voice: Voice, gain: number, sums: Int32Array): void {
  const stride = (voice.tone.rattle === 0 ? voice.stride : STRIDES[voice.tone.rattle]) * 8;
  const height = (gain * 3) >> 3;
  let [phase, bits] = [voice.noisePhase, voice.noiseBits];
  for (let i = 0; i < SAMPLES_PER_FRAME; i++) {
    phase += stride;
    if (phase > PHASE_MASK) bits = (bits >> 1) | (((bits ^ (bits >> 1)) & 1) << 14);
    phase &= PHASE_MASK;
    sums[i] += (bits & 1) === 0 ? 0 - height : height;
  }
  [voice.noisePhase, voice.noiseBits] = [phase, bits];
}

/** Adds a frame of it to `sums`. */
export function sound(voice: Voice, loudness: number, sums: Int32Array): void {
  const { body, hiss } = voice.tone;
  const gain = voice.level * loudness;
  if (body > 0 && gain + voice.gain > 0) addWave(voice, voice.gain * body, gain * body, sums);
  if (hiss > 0 && gain > 0) addNoise(voice, gain * hiss, sums);
  voice.gain = gain;
}
