// Reads music and effects from text. docs/assets.md describes the format. Build time only.
import { bitsOf } from './numbers.ts';
import { lookUp, type Section, sectionsOf } from './sections.ts';

export interface Note {
  /** A MIDI note number, REST or HOLD. */
  readonly pitch: number;
  readonly volume: number;
  /** Eighths of a pulse's period that it spends high. */
  readonly duty: number;
  /** Sixteenths of a volume step lost each frame. */
  readonly fade: number;
  /** 256ths of the frequency gained each frame. */
  readonly slide: number;
}

export interface Tune {
  readonly framesPerStep: number;
  readonly steps: number;
  readonly loops: boolean;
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
const DRUMS: Record<string, Partial<Note>> = {
  K: { pitch: 50, fade: 28, slide: -30 },
  S: { pitch: 86, fade: 20, slide: 0 },
  H: { pitch: 110, fade: 60, slide: 0 },
};

/** Equal notes are one object, and so one record in C. */
const notes = new Map<string, Note>();

function shared(note: Note): Note {
  const key = JSON.stringify(note);
  if (!notes.has(key)) notes.set(key, note);
  return notes.get(key) as Note;
}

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

function parseTrack(tokens: string[]): Note[] {
  const plain = { pitch: REST, volume: 8, duty: 4, fade: 0, slide: 0 };
  const voice = { ...plain };
  return tokens.flatMap((token) => {
    const setting = /^(volume|duty|fade|slide)=(-?\d+)$/.exec(token);
    if (setting) voice[setting[1] as keyof Note] = Number(setting[2]);
    if (setting || token === '|') return [];
    if (token === '.' || token === '-') return shared({ ...plain, pitch: token === '.' ? REST : HOLD });
    return shared({ ...voice, ...(DRUMS[token] ?? { pitch: pitchOf(token) }) });
  });
}

function parseTune({ header, lines }: Section): [string, Tune] {
  const match = /^(\S+) step=(\d+)( loop)?$/.exec(header);
  if (!match) throw new Error(`[${header}] should read [NAME step=FRAMES], with "loop" after it or not`);
  const rows = lines.map((line) => line.split(/\s+/));
  const stray = rows.find(([voice]) => !VOICES.includes(voice) && voice !== 'chords');
  if (stray) throw new Error(`"${stray[0]}" is not a voice`);
  const tokensOf = (voice: string): string[] => rows.flatMap(([name, ...tokens]) => (name === voice ? tokens : []));
  const tracks = VOICES.map((voice) => parseTrack(overChords(tokensOf(voice), tokensOf('chords'))));
  const steps = Math.max(...tracks.map((track) => track.length));
  const loops = match[3] !== undefined;
  const uneven = tracks.findIndex((track) => loops && track.length > 0 && steps % track.length !== 0);
  if (uneven >= 0)
    throw new Error(`${match[1]}: ${VOICES[uneven]} has ${tracks[uneven].length} steps, which do not divide ${steps}`);
  return [match[1], { framesPerStep: Number(match[2]), steps, loops, tracks, parts: [] }];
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
  return [header.split(' ')[0], { framesPerStep: 0, steps: 0, loops: true, tracks: [], parts }];
}

export function tuneBook(text: string): (name: string) => Tune {
  const isSong = ({ header }: Section): boolean => header.endsWith(' song');
  const sections = sectionsOf(text);
  const tunes = sections.filter((section) => !isSong(section)).map(parseTune);
  return lookUp('tune', [...tunes, ...sections.filter(isSong).map((song) => parseSong(song, lookUp('tune', tunes)))]);
}
