// Reads music and effects from text. docs/assets.md describes the format. Build time only.
import { lookUp, sectionsOf, type Section } from './sections.ts';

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
}

export const REST = 0;
export const HOLD = 1;

const VOICES = ['pulse1', 'pulse2', 'triangle', 'noise'];
const SEMITONES = 'c.d.ef.g.a.b';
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
  const stray = rows.find(([voice]) => !VOICES.includes(voice));
  if (stray) throw new Error(`"${stray[0]}" is not a voice`);
  const tracks = VOICES.map((voice) => parseTrack(rows.flatMap(([name, ...tokens]) => (name === voice ? tokens : []))));
  const steps = Math.max(...tracks.map((track) => track.length));
  const loops = match[3] !== undefined;
  const uneven = tracks.findIndex((track) => loops && track.length > 0 && steps % track.length !== 0);
  if (uneven >= 0)
    throw new Error(`${match[1]}: ${VOICES[uneven]} has ${tracks[uneven].length} steps, which do not divide ${steps}`);
  return [match[1], { framesPerStep: Number(match[2]), steps, loops, tracks }];
}

export function tuneBook(text: string): (name: string) => Tune {
  return lookUp('tune', sectionsOf(text).map(parseTune));
}
