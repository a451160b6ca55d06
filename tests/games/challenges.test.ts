// The puzzles, the scenarios and the head starts.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { gradeOf, GRADES, isMet } from '../../src/core/kit/challenges.ts';
import { decide } from '../../src/core/kit/game.ts';
import { SAFE_WIDTH } from '../../src/core/machine/screen.ts';
import { range, sectionsOf } from '../../src/core/machine/sections.ts';
import { widthOfString } from '../../src/core/machine/text.ts';
import { actionText, readChoices, recordOf, wordsOf } from '../../src/core/rules/reading.ts';
import { CHANCE, MAX_OPTIONS } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { suggestedStep } from '../../src/core/shell/household/head-starts.ts';
import { members } from '../../src/core/shell/household/household.ts';
import { newSetup, seatsOf } from '../../src/core/shell/household/setup.ts';
import { isScenario } from '../../src/core/shell/occasions/challenge.ts';
import { replayBytes } from '../../src/platform/node/records.ts';
import { choicesOfGame, cpuPlayer, playOut, seated } from '../../src/platform/node/simulation.ts';
import { failsOf } from '../../tools/challenges/grading.ts';
import { SWORD_PLIGHTS, WAR_PLIGHTS } from '../../tools/challenges/plights.ts';
import { variantsOf } from '../../training/matches.ts';
import { FIRST_SIX } from '../support/games.ts';

/** The challenge as it goes when `hero` takes the seat. */
function attempt(game, { choices, seat, seed, rivals, solution, start }, hero) {
  const player = (_, count) =>
    count < start ? solution[count] : game.referee.toAct() === seat ? hero(count) : decide(game, rivals, seed, count);
  return playOut(game.referee, choices, Array(6).fill(player), seed);
}

function expectTrueScenario({ referee }, { name, story, seat }) {
  const plight = [...WAR_PLIGHTS, ...SWORD_PLIGHTS].find((other) => other.name === name);
  expect([story, referee.toAct(), plight.holds(seat)], name).toEqual([plight.story, seat, true]);
}

/** A puzzle tells of all the chance that any of its winning lines meets, and of how many moves or turns are left. */
function expectTruePuzzle(game, { name, story, seat, ahead, wins }) {
  game.referee.keep(0);
  for (const win of wins) {
    const chances = [];
    let moves = 0;
    game.referee.recall(0);
    for (const action of win) {
      if (game.referee.toAct() === CHANCE) chances.push(wordsOf(actionText(game.referee, action)).slice(1).join('-'));
      moves += Number(game.referee.toAct() === seat);
      game.referee.apply(action);
    }
    const told = ahead.map((word) => word.toLowerCase().replace(' ', '-'));
    const within = /within (\d+)/.exec(story);
    expect(told.slice(0, chances.length), name).toEqual(chances);
    if (within) expect([moves <= Number(within[1]), game.referee.winners()], name).toEqual([true, 1 << seat]);
    else expect([told.length, /last turn/.test(story)], name).toEqual([chances.length, chances.length === 0]);
  }
  expect(widthOfString(`To come: ${ahead.join(', ')}`), name).toBeLessThanOrEqual(SAFE_WIDTH);
}

describe.each(FIRST_SIX)('$title', (game) => {
  const isWar = Number(game.minutes) > 10;

  test(isWar ? 'has five scenarios' : 'has twenty puzzles', () => {
    expect(new Set(game.challenges.map(({ name }) => name)).size).toBe(isWar ? 5 : 20);
    expect(new Set(game.challenges.map(isScenario))).toEqual(new Set([isWar]));
  });

  test('each solution meets its goal, with the dice and the rivals that a player gets', () => {
    for (const challenge of [...game.challenges, ...game.retiredChallenges]) {
      expect(
        attempt(game, challenge, (count) => challenge.solution[count]),
        challenge.name,
      ).toEqual([...challenge.solution]);
      expect(isMet(challenge, game.referee), challenge.name).toBe(true);
    }
  });

  test('each story is true of its position', () => {
    for (const challenge of game.challenges) {
      game.referee.start(challenge.choices);
      challenge.solution.subarray(0, challenge.start).forEach((action) => game.referee.apply(action));
      (isWar ? expectTrueScenario : expectTruePuzzle)(game, challenge);
    }
  });

  test(
    isWar ? 'the normal CPU would lose each' : 'they rise through every grade, by how often weaker CPUs fail',
    () => {
      for (const challenge of isWar ? game.challenges : []) {
        attempt(game, challenge, (count) => decide(game, Level.Normal, challenge.seed, count));
        expect(isMet(challenge, game.referee), challenge.name).toBe(false);
      }
      if (isWar) return;
      const grades = game.challenges.map(({ fails }) => gradeOf(fails));
      expect([grades, new Set(grades).size]).toEqual([grades.toSorted(), GRADES.length]);
      const { choices, solution, start, target, fails, ...terms } = game.challenges[6];
      const [, ...options] = recordOf(game.referee, choices, []).split('\n')[0].split(' ');
      const found = {
        ...terms,
        options: options.join(' '),
        opening: [...solution.subarray(0, start)],
        solution: [...solution],
      };
      expect(
        failsOf(game, {
          ...found,
          rivals: terms.rivals === Level.Hard ? 'hard' : 'normal',
          target: target < 0 ? 'win' : target,
        }),
      ).toBe(fails);
    },
  );

  test('every head start can be played by every seat, and a record carries it', () => {
    const { referee } = game;
    const players = referee.options.find(({ key }) => key === 'players')?.choices.at(-1).value ?? '2';
    const steps = range(Number(players)).map((seat) => referee.headStarts.length - (seat % 2));
    const words = [...(game === GAMES[0] ? [] : [`players=${players}`, 'edition=revised']), `head-start=${steps}`];
    const choices = readChoices(referee, words);
    const actions = playOut(referee, choices, Array(6).fill(cpuPlayer(game, Level.Easy)), 2);
    const final = referee.hash();
    referee.start(readChoices(referee, words.slice(0, -1)));
    const plain = referee.hash();
    referee.start(choices);
    expect(referee.hash()).not.toBe(plain);
    replayBytes(Buffer.from(recordOf(referee, choices, actions)), 'record');
    expect(referee.hash()).toBe(final);
  });

  test('the step that is suggested for normal against hard was measured at 40% to 60%', () => {
    const sections = sectionsOf(readFileSync(`assets/${game.referee.id}/head-starts.txt`, 'utf8'));
    const setup = newSetup();
    setup.players.set([Level.Normal, Level.Hard]);
    expect(sections.map(({ header }) => header)).toEqual(variantsOf(game));
    for (const { header, lines } of sections) {
      setup.choices.set(readChoices(game.referee, [header]));
      if (seatsOf(GAMES.indexOf(game), setup) === 1) setup.choices[0] = 1;
      const share = Number(lines[0].split(' ')[suggestedStep(members, GAMES.indexOf(game), setup, 0)]);
      expect(Math.abs(share - 50), header).toBeLessThanOrEqual(10);
      expect(suggestedStep(members, GAMES.indexOf(game), setup, 1)).toBe(0);
    }
  });

  test('its music runs for two minutes before it repeats, and has another for the end', () => {
    const seconds = ({ parts }) =>
      parts.reduce((sum, { tune, framesPerStep }) => sum + (tune.steps * framesPerStep) / 60, 0);
    const playings = game.music.parts.map(({ tune, ...manner }) => JSON.stringify([tune.tracks[0], manner]));
    expect(seconds(game.music)).toBeGreaterThanOrEqual(120);
    expect(new Set(playings).size).toBe(playings.length);
    expect(game.music.parts.map(({ tune }) => tune)).not.toContain(game.finale.parts[0].tune);
  });
});

test.each([
  ['head-start=9', /a step from 0 to 4/],
  ['head-start=1,,2', /a step from 0 to 4/],
  ['head-start=0,0,1', /names 3 seats, but the game has 2/],
  ['head-start=1 head-start=2', /given twice/],
])('%s is refused', (options, message) => {
  expect(() => readChoices(GAMES[0].referee, wordsOf(options))).toThrow(message);
});

test('spaces round the commas of a head start make no difference', () => {
  expect([...readChoices(GAMES[0].referee, wordsOf('head-start = 0, 2')).subarray(MAX_OPTIONS)]).toEqual([
    0, 2, 0, 0, 0, 0,
  ]);
});

test('in a run of games a head start goes round the seats with its player', () => {
  const choices = readChoices(GAMES[1].referee, ['players=3', 'head-start=2']);
  for (const index of range(3))
    expect(choicesOfGame(choices, 3, index)[MAX_OPTIONS + seated(['ahead', 'b', 'c'], index).indexOf('ahead')]).toBe(2);
});
