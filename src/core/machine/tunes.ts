// Reads music and effects from text. docs/assets.md describes the format. Build time only.
import instrumentsText from '../../../assets/instruments.txt';
import { bitsOf } from './numbers.ts';
import { linesOf, lookUp, range, type Section, sectionsOf } from './sections.ts';

export const WAVE_STEPS = 32;

/** How a note sounds. docs/assets.md gives the units. */
export interface Tone {
  /** One period, with no offset. */
  readonly wave: Int8Array;
  readonly volume: number;
  readonly attack: number;
  readonly fade: number;
  readonly sustain: number;
  readonly release: number;
  readonly vibrato: number;
  readonly slide: number;
  /** Eighths: how much of the wave is heard, and of noise. */
  readonly body: number;
  readonly hiss: number;
  /** The noise's pitch, or 0 if it follows the note's. */
  readonly rattle: number;
}

export interface Note {
  /** A MIDI note number, REST or HOLD. */
  readonly pitch: number;
  readonly tone: Tone;
}

export interface Tune {
  readonly framesPerStep: number;
  readonly steps: number;
  readonly loops: boolean;
  /** Each playing is a little sharp or flat. */
  readonly varies: boolean;
  /** One for each voice. An empty one leaves the voice alone, and a short one repeats while the tune loops. */
  readonly tracks: readonly (readonly Note[])[];
  /** A song has no tracks of its own, and goes round these. */
  readonly parts: readonly Part[];
}

/** One playing of a tune in a song. */
export interface Part {
  readonly tune: Tune;
  readonly framesPerStep: number;
  readonly semitones: number;
  /** Those that sound, as bits. */
  readonly voices: number;
}

export const REST = 0;
export const HOLD = 1;

const VOICES = ['pulse1', 'pulse2', 'triangle', 'noise'];
const SEMITONES = 'c.d.ef.g.a.b';
const DEGREE = /^(I|III|V)([1-7])$/;

type Settings = Record<string, string>;

const SETTING = /^(wave|duty|volume|attack|fade|sustain|release|vibrato|slide|body|hiss|rattle|pitch)=(-?[\d,]+)$/;
const PLAIN: Settings = {
  volume: '8',
  attack: '0',
  fade: '0',
  sustain: '0',
  release: '0',
  vibrato: '0',
  slide: '0',
  rattle: '0',
};
const VOICE_SETTINGS: Settings[] = [
  { duty: '4' },
  { duty: '4' },
  { wave: '9,0,-1' },
  { duty: '4', body: '0', hiss: '8' },
];

function withSetting(settings: Settings, token: string): Settings {
  const [, key, value] = SETTING.exec(token) ?? [];
  if (!key) throw new Error(`"${token}" is not a setting`);
  return { ...settings, ...(key === 'duty' && { wave: '' }), [key]: value };
}

const instrument = lookUp(
  'instrument',
  linesOf(instrumentsText).map((line): [string, Settings] => {
    const [name, ...tokens] = line.split(/\s+/);
    return [name, tokens.reduce(withSetting, {})];
  }),
);

/** Equal things are one object, and so one record in C. */
const made = new Map<string, unknown>();

function shared<Thing>(key: string, make: () => Thing): Thing {
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Thing;
}

/** A pulse, or a sum of harmonics in the coarse steps of a chip. */
function waveOf(harmonics: string, duty: number): Int8Array {
  if (!harmonics) return Int8Array.from(range(WAVE_STEPS), (step) => (step < duty * 4 ? 8 - duty : -duty) * 8);
  const strengths = harmonics.split(',').map(Number);
  const heights = range(WAVE_STEPS).map((step) =>
    strengths.reduce(
      (sum, strength, i) => sum + strength * Math.sin(((i + 1) * (step + 0.5) * 2 * Math.PI) / WAVE_STEPS),
      0,
    ),
  );
  return Int8Array.from(
    heights,
    (height) => Math.sign(height) * Math.round((Math.abs(height) * 14) / Math.max(...heights)) * 4,
  );
}

function noteOf(pitch: number, settings: Settings): Note {
  const key = JSON.stringify(settings);
  const number = (name: string): number => Number(settings[name]);
  const tone = shared<Tone>(key, () => ({
    wave: shared(`wave ${settings.wave || `duty ${settings.duty}`}`, () => waveOf(settings.wave, number('duty'))),
    volume: number('volume'),
    attack: number('attack'),
    fade: number('fade'),
    sustain: number('sustain'),
    release: number('release'),
    vibrato: number('vibrato'),
    slide: number('slide'),
    body: Number(settings.body ?? 8),
    hiss: Number(settings.hiss ?? 0),
    rattle: number('rattle'),
  }));
  return shared<Note>(`${pitch} ${key}`, () => ({ pitch, tone }));
}

export const SILENCE = noteOf(REST, { ...PLAIN, ...VOICE_SETTINGS[0] });
const HELD: Note = { pitch: HOLD, tone: SILENCE.tone };

function pitchOf(token: string): number {
  const match = /^([a-g])(#?)([1-8])$/.exec(token);
  if (!match) throw new Error(`"${token}" is not a note`);
  return 12 * (Number(match[3]) + 1) + SEMITONES.indexOf(match[1]) + match[2].length;
}

/** `I3`, `III3` and `V3` are the notes of a chord whose root is in that octave. */
function overChords(tokens: string[], chords: readonly string[]): string[] {
  if (!tokens.some((token) => DEGREE.test(token))) return tokens;
  return chords.flatMap((chord) =>
    tokens.map((token) => {
      const [, degree, octave] = DEGREE.exec(token) ?? [];
      if (!degree) return token;
      const pitch =
        pitchOf(chord.replace(/m$/, '').toLowerCase() + octave) +
        (degree === 'V' ? 7 : degree === 'I' ? 0 : chord.endsWith('m') ? 3 : 4);
      const name = SEMITONES[pitch % 12] === '.' ? `${SEMITONES[(pitch % 12) - 1]}#` : SEMITONES[pitch % 12];
      return name + (Math.floor(pitch / 12) - 1);
    }),
  );
}

function parseTrack(tokens: string[], voice: number): Note[] {
  let settings = { ...PLAIN, ...VOICE_SETTINGS[voice] };
  return tokens.flatMap((token) => {
    if (token === '.' || token === '-') return token === '.' ? SILENCE : HELD;
    if (/^[A-Z]$/.test(token)) return noteOf(Number(instrument(token).pitch), { ...settings, ...instrument(token) });
    if (token.startsWith('@')) settings = { ...settings, ...instrument(token.slice(1)) };
    else if (token.includes('=')) settings = withSetting(settings, token);
    else if (token !== '|') return noteOf(pitchOf(token), settings);
    return [];
  });
}

function parseTune({ header, lines }: Section): [string, Tune] {
  const match = /^(\S+) step=(\d+)( loop| vary)?$/.exec(header);
  if (!match) throw new Error(`[${header}] should read [NAME step=FRAMES], with "loop" or "vary" after it or not`);
  const rows = lines.map((line) => line.split(/\s+/));
  const stray = rows.find(([voice]) => !VOICES.includes(voice) && voice !== 'chords');
  if (stray) throw new Error(`"${stray[0]}" is not a voice`);
  const tokensOf = (voice: string): string[] => rows.flatMap(([name, ...tokens]) => (name === voice ? tokens : []));
  const tracks = VOICES.map((voice, i) => parseTrack(overChords(tokensOf(voice), tokensOf('chords')), i));
  const steps = Math.max(...tracks.map((track) => track.length));
  const loops = match[3] === ' loop';
  const uneven = tracks.findIndex((track) => loops && track.length > 0 && steps % track.length !== 0);
  if (uneven >= 0)
    throw new Error(`${match[1]}: ${VOICES[uneven]} has ${tracks[uneven].length} steps, which do not divide ${steps}`);
  return [match[1], { framesPerStep: Number(match[2]), steps, loops, varies: match[3] === ' vary', tracks, parts: [] }];
}

function parseSong({ header, lines }: Section, named: (name: string) => Tune): [string, Tune] {
  const parts = lines
    .flatMap((line) => line.split(/\s+/))
    .map((token): Part => {
      const match = /^([a-z-]*[a-z])([+-]\d+)?(?:@(\d+))?(?::([12tn]+))?$/.exec(token);
      if (!match) throw new Error(`"${token}" should read TUNE, with +SEMITONES, @FRAMES and :VOICES after it or not`);
      const tune = named(match[1]);
      const voices = bitsOf(...Array.from(match[4] ?? '12tn', (voice) => '12tn'.indexOf(voice)));
      return { tune, framesPerStep: Number(match[3] ?? tune.framesPerStep), semitones: Number(match[2] ?? 0), voices };
    });
  return [header.split(' ')[0], { framesPerStep: 0, steps: 0, loops: true, varies: false, tracks: [], parts }];
}

export function tuneBook(text: string): (name: string) => Tune {
  const isSong = ({ header }: Section): boolean => header.endsWith(' song');
  const sections = sectionsOf(text);
  const tunes = sections.filter((section) => !isSong(section)).map(parseTune);
  return lookUp('tune', [...tunes, ...sections.filter(isSong).map((song) => parseSong(song, lookUp('tune', tunes)))]);
}
