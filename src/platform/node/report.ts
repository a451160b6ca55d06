// The coach's view of a record, as JSON and as text.

import { unforetold } from '../../core/kit/challenges.ts';
import type { Game } from '../../core/kit/game.ts';
import { EVERYONE } from '../../core/kit/view.ts';
import { NONE } from '../../core/machine/numbers.ts';
import { range } from '../../core/machine/sections.ts';
import { actionText } from '../../core/rules/reading.ts';
import { chanceAt, chart, skillOf } from '../../core/search/chart.ts';
import { CERTAIN, SOLO_POINT } from '../../core/search/judge.ts';
import { beginReview, continueReview, type Finding, Pass, review } from '../../core/search/review.ts';
import { comparisonWith } from './advice.ts';
import type { ShowProgress } from './progress.ts';

interface Mistake {
  /** Which action of the record it was, from 1. */
  readonly action: number;
  readonly seat: number;
  readonly played: string;
  readonly better: string;
  readonly cost: number;
  readonly reason: string;
  /** How play might go on after the better action, and after the one played. Each begins with that action. */
  readonly line: string[];
  readonly refutation: string[];
  readonly lesson: string | null;
}

interface Praise {
  readonly action: number;
  readonly seat: number;
  readonly played: string;
  readonly obvious: string;
  readonly gain: number;
  readonly reason: string;
}

export interface Report {
  /** Chances are from 0 to 1. Someone alone has points in their place. */
  readonly unit: 'chance' | 'points';
  /** `chances` has a row for the start, and for every `stride` actions after. */
  readonly stride: number;
  readonly chances: number[][];
  readonly mistakes: Mistake[];
  readonly best: Praise | null;
  readonly luck: number[];
  readonly play: number[];
}

/** Leaves the game's rules at the end of the actions. */
export function reportOf(game: Game, choices: Int32Array, actions: readonly number[], show?: ShowProgress): Report {
  const { referee, reviewer } = game;
  const played = Int32Array.from(actions);
  beginReview(
    reviewer,
    choices,
    played,
    played.length,
    EVERYONE,
    0,
    unforetold(game.challenges, choices, played, played.length),
  );
  while (review.pass !== Pass.Done) {
    show?.(`Analysing, pass ${review.pass + 1} of ${Pass.Done}: ${review.done} of ${review.total}`);
    continueReview(reviewer);
  }
  const scaled = (value: number): number => Number((value / (chart.seats === 1 ? SOLO_POINT : CERTAIN)).toFixed(3));
  const bySeat = (value: (seat: number) => number): number[] => range(chart.seats).map((seat) => scaled(value(seat)));
  const goTo = (count: number): void => {
    referee.start(choices);
    actions.slice(0, count).forEach(referee.apply);
  };
  const mistakeOf = ({ at, seat, better, other, cost }: Finding): Mistake => {
    goTo(at);
    const { reason, line, otherLine, lesson } = comparisonWith(game, other);
    const names = { played: actionText(referee, other), better: actionText(referee, better) };
    return { action: at + 1, seat, ...names, cost: scaled(cost), reason, line, refutation: otherLine, lesson };
  };
  const praiseOf = (finest: Finding): Praise => {
    const { action, seat, played: obvious, better, cost, reason } = mistakeOf(finest);
    return { action, seat, played: better, obvious, gain: cost, reason };
  };
  const mistakes = review.blunders.slice(0, review.blunderCount).map(mistakeOf);
  const best = review.finest.at === NONE ? null : praiseOf(review.finest);
  goTo(actions.length);
  return {
    unit: chart.seats === 1 ? 'points' : 'chance',
    stride: chart.stride,
    chances: range(Math.floor(actions.length / chart.stride) + 1).map((row) =>
      bySeat((seat) => chanceAt(row * chart.stride, seat)),
    ),
    mistakes,
    best,
    luck: bySeat((seat) => chart.luck[seat]),
    play: bySeat(skillOf),
  };
}

const BARS = '▁▂▃▄▅▆▇█';
const COLUMNS = 60;

export function reportText({ sideNames }: Game, { unit, chances, mistakes, best, luck, play }: Report): string {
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
    ...mistakes.flatMap(({ action, seat, played, better, cost, reason, line, refutation, lesson }) => [
      `Action ${action}, ${sideNames[seat]}: "${played}" cost ${amount(cost)}. Better is "${better}". ${reason}`,
      `  As played: ${refutation.join('; ')}`,
      `  Better:    ${line.join('; ')}`,
      ...(lesson === null ? [] : [`  Lesson:    ${lesson}`]),
    ]),
    ...(best === null
      ? []
      : [
          `The best move: action ${best.action}, ${sideNames[best.seat]}: "${best.played}" gained ${amount(best.gain)}. ${best.reason}`,
        ]),
  ].join('\n');
}
