// Finds a war game's scenario: a plight that comes up between CPUs, which a strong player wins and a middling one loses.
import type { Game } from '../../src/core/kit/game.ts';
import { hasBit, NONE } from '../../src/core/machine/numbers.ts';
import { readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { MAX_SEATS } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { LEVELS, type Player, playOut } from '../../src/platform/node/simulation.ts';
import { nativePlayer } from '../../training/players.ts';
import type { Found } from './found.ts';

export interface Plight {
  readonly name: string;
  readonly story: string;
  readonly options: string;
  readonly rivals: 'normal' | 'hard';
  /** About the game's held position, where this seat is to choose. */
  readonly holds: (seat: number) => boolean;
  /** How the win must come, if that is part of the story. */
  readonly ending?: string;
}

const SHORTEST = 100;

export function findScenario(game: Game, { story, options, rivals, holds, ending }: Plight): Found {
  const { referee } = game;
  const choices = readChoices(referee, wordsOf(options));
  const rival = nativePlayer(game, LEVELS[rivals]);
  for (let seed = 1; ; seed++) {
    let [seat, start] = [NONE, 0];
    const playAs = (level: Level): number[] => {
      const hero = nativePlayer(game, level);
      const player: Player = (_, count, past) => {
        if (seat === NONE && holds(referee.toAct())) [seat, start] = [referee.toAct(), count];
        return (referee.toAct() === seat && count >= start ? hero : rival)(seed, count, past);
      };
      return playOut(referee, choices, Array<Player>(MAX_SEATS).fill(player), seed);
    };
    playAs(Level.Normal);
    if (seat === NONE || hasBit(referee.winners(), seat)) continue;
    for (const level of [Level.Master, Level.Hard]) {
      const actions = playAs(level);
      if (
        referee.winners() !== 1 << seat ||
        game.ending() !== (ending ?? game.ending()) ||
        actions.length - start < SHORTEST
      )
        continue;
      return {
        story,
        options,
        seat,
        target: 'win',
        seed,
        rivals,
        opening: actions.slice(0, start),
        solution: actions.slice(start),
      };
    }
  }
}
