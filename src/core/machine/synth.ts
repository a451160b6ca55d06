// The sound chip: two pulses, a triangle and noise. An effect borrows the voices that it needs from the music.
// Tunes are clocked by the samples made, so their pace and pitch do not depend on the picture's rate.
import { hasBit } from './numbers.ts';
import { range } from './sections.ts';
import { HOLD, type Note, type Part, REST, type Tune } from './tunes.ts';

export const SAMPLE_RATE = 48000;
export const SAMPLES_PER_FRAME = SAMPLE_RATE / 60;
const LOUDEST = 5;
/** Whole bars, of six steps or of eight. */
const PHRASE_STEPS = 24;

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
  /** What is to take over at the end of a phrase. */
  next: Tune | null;
  /** The place in a song, and the frame in that part. */
  part: number;
  frame: number;
  loudness: number;
  readonly voices: readonly Voice[];
}

function newPlayer(): Player {
  const voices = range(VOICE_COUNT).map(() => ({ phase: 0, stride: 0, level: 0, duty: 4, fade: 0, slide: 0 }));
  return { tune: null, next: null, part: 0, frame: 0, loudness: LOUDEST, voices };
}

const music = newPlayer();
const effect = newPlayer();
let noiseBits = 1;

function start(player: Player, tune: Tune | null): void {
  player.tune = tune;
  player.next = null;
  player.part = 0;
  player.frame = 0;
  for (let i = 0; i < VOICE_COUNT; i++) player.voices[i].level = 0;
}

/** Carries on if that tune is playing already. */
export function playMusic(tune: Tune | null): void {
  music.next = null;
  if (music.tune !== tune) start(music, tune);
}

/** Changes the music without breaking a phrase. */
export function leadInto(tune: Tune): void {
  if (music.tune !== tune) music.next = tune;
}

export function playEffect(tune: Tune): void {
  if (effect.loudness > 0) start(effect, tune);
}

/** Each from 0 to LOUDEST. */
export function setLoudness(ofMusic: number, ofEffects: number): void {
  music.loudness = ofMusic;
  effect.loudness = ofEffects;
}

function strike(voice: Voice, note: Note, semitones: number): void {
  if (note.pitch === HOLD) return;
  voice.level = note.pitch === REST ? 0 : note.volume * 16;
  voice.stride = STRIDES[note.pitch === REST ? REST : note.pitch + semitones];
  voice.duty = note.duty;
  voice.fade = note.fade;
  voice.slide = note.slide;
}

function partOf({ tune, part }: Player): Part | null {
  return tune !== null && tune.parts.length > 0 ? tune.parts[part] : null;
}

/** Moves on to the next part or tune, if that is due. */
function turnPage(player: Player): void {
  if (player.tune === null) return;
  const part = partOf(player);
  const framesPerStep = part?.framesPerStep ?? player.tune.framesPerStep;
  if (player.next !== null && player.frame % (framesPerStep * PHRASE_STEPS) === 0) start(player, player.next);
  else if (player.frame < (part?.tune ?? player.tune).steps * framesPerStep) return;
  else if (!player.tune.loops) start(player, null);
  else if (part !== null) player.part = (player.part + 1) % player.tune.parts.length;
  player.frame = 0;
}

function advance(player: Player): void {
  turnPage(player);
  const part = partOf(player);
  const tune = part === null ? player.tune : part.tune;
  if (tune === null) return;
  const framesPerStep = part?.framesPerStep ?? tune.framesPerStep;
  const step = (player.frame / framesPerStep) | 0;
  for (let i = 0; i < VOICE_COUNT; i++) {
    const voice = player.voices[i];
    const track = tune.tracks[i];
    voice.level = Math.max(voice.level - voice.fade, 0);
    voice.stride = Math.min(voice.stride + ((voice.stride * voice.slide) >> 8), PHASE_MASK >> 2);
    const sounding = (tune.loops ? track.length > 0 : step < track.length) && (part === null || hasBit(part.voices, i));
    if (!sounding) voice.level = 0;
    else if (player.frame % framesPerStep === 0)
      strike(voice, track[step % track.length], i === NOISE ? 0 : (part?.semitones ?? 0));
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

/** Stops all sound, and leaves no trace of it in what comes next. */
export function silence(): void {
  start(music, null);
  start(effect, null);
  noiseBits = 1;
  for (let i = 0; i < VOICE_COUNT; i++) music.voices[i].phase = effect.voices[i].phase = 0;
}
