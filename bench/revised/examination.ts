// What a good game shows, measured between masters for each number of players. docs/performance.md gives the targets.
import { type Game, heldPosition } from '../../src/core/kit/game.ts';
import { range } from '../../src/core/machine/sections.ts';
import { newReferee } from '../../src/core/rules/referee.ts';
import type { Rules } from '../../src/core/rules/rules.ts';
import { choicesFor, type Player } from '../../src/platform/node/simulation.ts';
import { withGifts } from '../../training/gifts.ts';
import { GAMES_A_MATCH, match, offeredOf, share, sharedWins } from '../../training/matches.ts';
import { above, atLeast, atMost, below, heading, percent, row, within } from '../table.ts';
import { beginner } from '../../training/habits.ts';
import { type Signs, Study } from './study.ts';

export type Gallery = Record<string, Player>;

export interface Examination<State> extends Signs {
  readonly game: Game;
  readonly rules: Rules<State>;
  /** For each thing that can be given, a small gift and a large one: its size, and the step of head start that gives it. */
  readonly gifts: Readonly<Record<string, readonly (readonly [number, number])[]>>;
  /** Simple plans, to meet hard; and cheap ways to beat the master. */
  readonly plans: Gallery;
  readonly rivals: Gallery;
}

const { RULES, GAMES, PLAYERS, CHECKS, LEVEL = 'master' } = process.env;
const games = Number(GAMES ?? GAMES_A_MATCH);
const isAsked = (check: string): boolean => CHECKS?.split(' ').includes(check) ?? true;

function selfPlay(game: Game, signs: Signs, options: string[], players: number): void {
  const name = `${players}:`;
  const choices = choicesFor(game.referee, options, players);
  const study = new Study(game, signs, choices);
  const after = (actions: number[]): void => {
    study.add(actions);
  };
  const { ties, endings, meanActions } = match(game, Array(players).fill(LEVEL), { options, games, after });
  if (players === 2) row(`${name} the leader at halfway wins, %`, percent(study.held, study.led), within(55, 80));
  else row(`${name} the leader at halfway wins, times a share`, (study.held * players) / study.led, within(1.2, 2.5));
  row(`${name} tied, %`, percent(ties, games), below(10));
  for (const wins of study.placeWins) {
    const shares = wins.map((won) => (won * players) / games);
    const places = shares.map((part) => part.toFixed(2)).join(' ');
    const worst = shares.reduce((one, other) => (Math.abs(other - 1) > Math.abs(one - 1) ? other : one));
    row(`${name} the places win ${places} of a share; the furthest from 1`, worst, within(0.75, 1.25));
  }
  row(`${name} a side is stuck for a quarter of the game, %`, percent(study.deadEnds, games), below(5));
  row(`${name} turns with nothing to do, %`, percent(study.idleTurns, study.turns), below(10));
  row(`${name} turns that only undo the last, %`, percent(study.undoneTurns, study.turns), below(3));
  for (const [question, answers] of study.answers) {
    const [[answer, most]] = [...answers].sort(([, one], [, other]) => other - one);
    const asked = [...answers.values()].reduce((sum, count) => sum + count);
    row(`${name} ${question}: the commonest answer (${answer}), %`, percent(most, asked), atMost(80));
  }
  const ended = Object.entries(endings).map(([ending, count]) => `${ending} ${Math.round(percent(count, games))}%`);
  row(`${name} ended by ${ended.join(', ')}; actions`, meanActions);
}

function gifts<State extends object>(
  { game, rules, gifts }: Examination<State>,
  options: string[],
  players: number,
): void {
  const gifted = { ...game, referee: newReferee(withGifts(rules), heldPosition(rules)) };
  for (const [what, steps] of Object.entries(gifts)) {
    let [least, target] = [100 / players, atLeast];
    for (const [size, step] of steps) {
      const won = sharedWins(gifted, Array(players).fill(LEVEL), { options, games, step });
      row(`${players}: with a gift of ${size} ${what}, wins %`, won, target(Math.round(least * 10) / 10));
      [least, target] = [won, above];
    }
  }
}

/** From each of two seats. */
function planAgainstHard(game: Game, name: string, plan: Player, options: string[]): void {
  const won = [0, 0];
  let played = 0;
  const after = (): void => {
    const [seat, winners] = [played++ % 2, game.referee.winners()];
    won[seat] += winners === 3 ? 0.5 : Number(winners === 1 << seat);
  };
  match(game, [plan, 'hard'], { options, games: games * 2, after });
  const [first, second] = won.map((wins) => percent(wins, games));
  row(
    `“${name}” against hard, ${Math.round(first)} and ${Math.round(second)}% by seat; the more`,
    Math.max(first, second),
    below(40),
  );
}

function levels(game: Game, options: string[]): void {
  const names = ['master', 'hard', 'normal', 'easy'];
  for (const pair of range(3).map((i) => names.slice(i, i + 2)))
    row(`${pair.join(' against ')}, %`, share(match(game, pair, { options, games })), atLeast(60));
  row('a beginner against easy, %', share(match(game, [beginner(game), 'easy'], { options, games })), atLeast(33));
}

export function examine<State extends object>(examination: Examination<State>): void {
  const { game, plans, rivals } = examination;
  const options = [RULES ?? offeredOf(game)];
  const [{ choices }] = game.referee.options;
  const counts = PLAYERS?.split(' ') ?? choices.map(({ value }) => value).filter((count) => count !== '1');
  heading(`${game.title}, ${options[0]}, over ${games} games`);
  for (const players of counts.map(Number)) {
    if (isAsked('equals')) selfPlay(game, examination, options, players);
    if (isAsked('gifts')) gifts(examination, options, players);
  }
  for (const [name, plan] of isAsked('plans') ? Object.entries(plans) : []) planAgainstHard(game, name, plan, options);
  for (const [name, rival] of isAsked('rivals') ? Object.entries(rivals) : [])
    row(`“${name}” against master, %`, sharedWins(game, [rival, 'master'], { options, games }), below(60));
  if (isAsked('levels')) levels(game, options);
}
