// Patterns of three tones, for `weaveRow`. Build time only.
import { WEAVE } from '../machine/screen.ts';
import { range } from '../machine/sections.ts';
import { chance } from './inks.ts';

export enum Tone {
  Dark,
  Plain,
  Bright,
}

const patternOf = (toneAt: (x: number, y: number) => Tone): Uint8Array =>
  Uint8Array.from(range(WEAVE * WEAVE), (at) => toneAt(at % WEAVE, Math.floor(at / WEAVE)));

/** A motif, in `+` and `-`, in each cell of a staggered grid. */
export function strewn(motif: string, cell: number): Uint8Array {
  const rows = motif.split(' ');
  return patternOf((x, y) => {
    const across = (x + Math.floor(y / cell) * (cell >> 1)) % WEAVE;
    const nudge = Math.floor(chance(Math.floor(across / cell), Math.floor(y / cell)) * (cell - rows.length));
    return '-.+'.indexOf(rows[(y % cell) - nudge]?.[across % cell] ?? '.');
  });
}

/** The borders between scattered points, wrapped round. */
export function cracked(points: number, tone: Tone): Uint8Array {
  const gap = (from: number, to: number): number => Math.min(Math.abs(from - to), WEAVE - Math.abs(from - to));
  const nearest = (x: number, y: number): number => {
    const gaps = range(points).map((i) =>
      Math.hypot(gap(x % WEAVE, chance(i, 1) * WEAVE), gap(y % WEAVE, chance(i, 2) * WEAVE)),
    );
    return gaps.indexOf(Math.min(...gaps));
  };
  return patternOf((x, y) =>
    nearest(x, y) !== nearest(x + 1, y) || nearest(x, y) !== nearest(x, y + 1) ? tone : Tone.Plain,
  );
}
