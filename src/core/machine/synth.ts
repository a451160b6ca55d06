// The sound chip: four voices for the music, and four more for each of three effects at once.
// Tunes are clocked by the samples made, so their pace and pitch do not depend on the picture's rate.
import { clamp, hasBit } from './numbers.ts';
import { scatter } from './random.ts';
import { range } from './sections.ts';
import type { Part, Tune } from './tunes.ts';
import { age, hush, letGo, newVoice, SAMPLES_PER_FRAME, sound, strike, type Voice } from './voice.ts';

export { SAMPLE_RATE, SAMPLES_PER_FRAME } from './voice.ts';

const LOUDEST = 5;
/** Whole bars, of six steps or of eight. */
const PHRASE_STEPS = 24;

/** Signed 16-bit mono. */
export const samples = new Int16Array(SAMPLES_PER_FRAME);

const VOICE_COUNT = 4;
const DRUMS = 3;
const EFFECTS_AT_ONCE = 3;
/** In 1024ths of the frequency: half a semitone. */
const MOST_DETUNE = 30;
/** Louder samples than this are squeezed, so that a pile of effects does not crackle. */
const KNEE = 20000;

const sums = new Int32Array(SAMPLES_PER_FRAME);

interface Player {
  tune: Tune | null;
  /** What is to take over at the end of a phrase. */
  next: Tune | null;
  /** The place in a song, and the frame in that part. */
  part: number;
  frame: number;
  semitones: number;
  detune: number;
  readonly voices: readonly Voice[];
}

function newPlayer(): Player {
  return {
    tune: null,
    next: null,
    part: 0,
    frame: 0,
    semitones: 0,
    detune: 0,
    voices: range(VOICE_COUNT).map(newVoice),
  };
}

const music = newPlayer();
const effects = range(EFFECTS_AT_ONCE).map(newPlayer);
const loudness = { music: LOUDEST, effects: LOUDEST };
let played = 0;

function start(player: Player, tune: Tune | null): void {
  player.tune = tune;
  player.next = null;
  player.part = 0;
  player.frame = 0;
  for (const voice of player.voices) letGo(voice);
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

/** Two of the same that start together would only be louder. Otherwise it takes free voices, or the oldest effect's. */
function playerFor(tune: Tune): Player {
  let oldest = effects[0];
  for (const player of effects) if (player.frame > oldest.frame) oldest = player;
  return (
    effects.find((player) => player.tune === tune && player.frame < 3) ??
    effects.find((player) => player.tune === null) ??
    oldest
  );
}

export function playEffect(tune: Tune, semitones = 0): void {
  if (loudness.effects === 0) return;
  const player = playerFor(tune);
  start(player, tune);
  played = (played + 1) & 1023;
  player.semitones = semitones;
  player.detune = tune.varies ? scatter(played, 0, MOST_DETUNE * 2 + 1) - MOST_DETUNE : 0;
}

/** Each from 0 to LOUDEST. */
export function setLoudness(ofMusic: number, ofEffects: number): void {
  [loudness.music, loudness.effects] = [ofMusic, ofEffects];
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
  for (const voice of player.voices) age(voice);
  turnPage(player);
  const part = partOf(player);
  const tune = part === null ? player.tune : part.tune;
  if (tune === null) return;
  const framesPerStep = part?.framesPerStep ?? tune.framesPerStep;
  const step = (player.frame / framesPerStep) | 0;
  for (const [i, voice] of player.voices.entries()) {
    const track = tune.tracks[i];
    const sounding = (tune.loops ? track.length > 0 : step < track.length) && (part === null || hasBit(part.voices, i));
    if (!sounding) letGo(voice);
    else if (player.frame % framesPerStep === 0)
      strike(voice, track[step % track.length], i === DRUMS ? 0 : (part?.semitones ?? player.semitones), player.detune);
  }
  player.frame++;
}

function addPlayer(player: Player, level: number): void {
  advance(player);
  for (const voice of player.voices) sound(voice, level, sums);
}

/** Fills `samples` with the next sixtieth of a second. */
export function mix(): void {
  sums.fill(0);
  addPlayer(music, loudness.music);
  for (const player of effects) addPlayer(player, loudness.effects);
  for (let i = 0; i < SAMPLES_PER_FRAME; i++) {
    const within = clamp(sums[i], -KNEE, KNEE);
    samples[i] = clamp(within + ((sums[i] - within) >> 2), -32767, 32767);
  }
}

function stop(player: Player): void {
  start(player, null);
  for (const voice of player.voices) hush(voice);
}

/** Stops all sound, and leaves no trace of it in what comes next. */
export function silence(): void {
  played = 0;
  stop(music);
  for (const player of effects) stop(player);
}
