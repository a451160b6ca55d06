// The coach's numbers in words: a chance in per cent, or for someone alone a score in points.
import { say, sayCount } from '../../../machine/line.ts';
import { CERTAIN, SOLO_POINT } from '../../../search/judge.ts';
import { table } from '../../session/table.ts';

function isAlone(): boolean {
  return table.game.referee.seats() === 1;
}

/** Rounded to what is said of it. */
export function shownAmount(value: number): number {
  const [scale, unit] = [isAlone() ? 1 : 100, isAlone() ? SOLO_POINT : CERTAIN];
  return Math.trunc((value * scale + Math.sign(value) * (unit >> 1)) / unit);
}

export function sayAmount(value: number): void {
  say`${shownAmount(value)}${isAlone() ? '' : '%'}`;
}

export function sayCost(cost: number): void {
  say`*`;
  if (isAlone()) sayCount(shownAmount(cost), 'point');
  else sayAmount(cost);
  say`*`;
}
