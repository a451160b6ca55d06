// The coach's view of a record, as JSON and as text.

import type { Game } from '../../core/kit/game.ts';
import { EVERYONE } from '../../core/kit/view.ts';
import { range } from '../../core/machine/sections.ts';
import { actionText } from '../../core/rules/reading.ts';
import { CERTAIN, SOLO_POINT } from '../../core/search/judge.ts';
import { beginReview, chanceAt, continueReview, Pass, review, skillOf } from '../../core/search/review.ts';
import { reasonFor } from './position.ts';
import type { ShowProgress } from './progress.ts';

interface Mistake {
  /** Which action of the record it was, from 1. */
  readonly action: number;
  readonly seat: number;
  readonly played: string;
  readonly better: string;
  readonly cost: number;
  readonly reason: string;
}

export interface Report {
  /** Chances are from 0 to 1. Someone alone has points in their place. */
  readonly unit: 'chance' | 'points';
  /** `chances` has a row for the start, and for every `stride` actions after. */
  readonly stride: number;
  readonly chances: number[][];
  readonly mistakes: Mistake[];
  readonly luck: number[];
  readonly play: number[];
}

/** Leaves the game's rules at the end of the actions. */
export function reportOf(game: Game, choices: Int32Array, actions: readonly number[], show?: ShowProgress): Report {
  const { referee, reviewer } = game;
  beginReview(reviewer, choices, Int32Array.from(actions), actions.length, EVERYONE);
  while (review.pass !== Pass.Done) {
    show?.(`Analysing, pass ${review.pass + 1} of ${Pass.Done}: ${review.done} of ${review.count} actions`);
    continueReview(reviewer);
  }
  const scaled = (value: number): number => Number((value / (review.seats === 1 ? SOLO_POINT : CERTAIN)).toFixed(3));
  const bySeat = (value: (seat: number) => number): number[] => range(review.seats).map((seat) => scaled(value(seat)));
  const goTo = (count: number): void => {
    referee.start(choices);
    actions.slice(0, count).forEach(referee.apply);
  };
  const mistakes = review.blunders.slice(0, review.blunderCount).map(({ at, seat, better, cost }): Mistake => {
    goTo(at);
    const [played, instead] = [actions[at], better].map((action) => actionText(referee, action));
    return { action: at + 1, seat, played, better: instead, cost: scaled(cost), reason: reasonFor(game, better) };
  });
  goTo(actions.length);
  return {
    unit: review.seats === 1 ? 'points' : 'chance',
    stride: review.stride,
    chances: range(Math.floor(actions.length / review.stride) + 1).map((row) =>
      bySeat((seat) => chanceAt(row * review.stride, seat)),
    ),
    mistakes,
    luck: bySeat((seat) => review.luck[seat]),
    play: bySeat(skillOf),
  };
}

const BARS = '▁▂▃▄▅▆▇█';
const COLUMNS = 60;

export function reportText({ sideNames }: Game, { unit, chances, mistakes, luck, play }: Report): string {
  const amount = (value: number): string => (unit === 'chance' ? `${Math.round(value * 100)}%` : value.toFixed(1));
  const signed = (value: number): string => (amount(value).startsWith('-') ? '' : '+') + amount(value);
  const scores = chances.map(([score]) => score);
  const [least, most] = unit === 'chance' ? [0, 1] : [Math.min(...scores), Math.max(...scores) + 0.001];
  const columns = Math.min(COLUMNS, chances.length);
  const rows = luck.map((_, seat) => {
    const values = range(columns).map(
      (i) => chances[Math.round((i * (chances.length - 1)) / Math.max(columns - 1, 1))][seat],
    );
    const graph = values
      .map((value) => BARS[Math.round(((value - least) / (most - least)) * (BARS.length - 1))])
      .join('');
    return `${sideNames[seat].padEnd(7)}${graph} ${amount(values[0])} to ${amount(values[columns - 1])}: luck ${signed(luck[seat])}, play ${signed(play[seat])}`;
  });
  return [
    unit === 'chance' ? 'Chances of winning:' : 'The score to expect:',
    ...rows,
    mistakes.length > 0 ? 'The costliest decisions:' : 'No decision cost anything to speak of.',
    ...mistakes.map(
      ({ action, seat, played, better, cost, reason }) =>
        `Action ${action}, ${sideNames[seat]}: "${played}" cost ${amount(cost)}. Better is "${better}". ${reason}`,
    ),
  ].join('\n');
}
