// The master's network, judgement and search, and the review of a game.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CPU as VACUUM_CPU } from '../../src/core/games/horror-vacui/cpu/index.ts';
import { SENSES as VACUUM_SENSES } from '../../src/core/games/horror-vacui/cpu/senses.ts';
import { HORROR_VACUI } from '../../src/core/games/horror-vacui/index.ts';
import { RULES as VACUUM } from '../../src/core/games/horror-vacui/rules.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { RULES as PARK } from '../../src/core/games/shake-park/rules/index.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { CPU as STORM_CPU } from '../../src/core/games/storm-clouds/cpu/index.ts';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { RULES as STORM } from '../../src/core/games/storm-clouds/rules/index.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { RULES as SWORD } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { decide, heldPosition } from '../../src/core/kit/game.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { below } from '../../src/core/machine/random.ts';
import { range } from '../../src/core/machine/sections.ts';
import { actionText, readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { CHANCE, CHOICES, MAX_ACTIONS, MAX_SEATS, NOBODY, weightOf } from '../../src/core/rules/rules.ts';
import { beam } from '../../src/core/search/beam.ts';
import { see, seeNothing } from '../../src/core/search/inputs.ts';
import { CERTAIN, forecast, shareOut } from '../../src/core/search/judge.ts';
import { KEEN, ONE, readNetworks, readTempers, STAGES } from '../../src/core/search/network.ts';
import { runningSums } from '../../src/core/search/running-sums.ts';
import { newSearch } from '../../src/core/search/search.ts';
import { Level } from '../../src/core/search/task.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { COURSES } from '../../training/courses.ts';
import { likeliestTemper } from '../../training/fitting.ts';
import { FIRST_SIX } from '../support/games.ts';

const choicesOf = (game, options) => readChoices(game.referee, wordsOf(options));
const gameBy = (game, options, level, seed) =>
  playOut(game.referee, choicesOf(game, options), Array(6).fill(cpuPlayer(game, level)), seed);

describe('a network', () => {
  const random = { counter: 4 };
  const row = (width) => range(width).map(() => below(random, 2001) - 1000);
  const rows = range(5).map(() => row(32));
  const outputs = row(32);
  const text = ['[only]', ...[row(STAGES), outputs, ...rows].map((numbers) => numbers.join(' '))].join('\n');

  test('gives what the same sums give in floating point', () => {
    const run = runningSums(readNetworks(text, ['only'], 5, 32));
    for (const amounts of range(50).map(() => range(5).map(() => below(random, 9) - 3))) {
      seeNothing();
      amounts.forEach((amount, input) => see(input, amount));
      const sums = range(32).map((unit) => amounts.reduce((sum, amount, input) => sum + amount * rows[input][unit], 0));
      const exact =
        sums.reduce((total, sum, unit) => total + (unit === 0 ? sum : Math.max(sum, 0)) * outputs[unit], 0) / ONE;
      expect(Math.abs(run(0, 0) - exact)).toBeLessThan(1.1);
    }
  });

  test('that does not fit its inputs fails the build, and says what to do', () => {
    expect(() => readNetworks(text, ['only'], 6, 32)).toThrow(/make train/);
  });

  test.each(FIRST_SIX.map(({ referee }) => referee.id))('has been trained for %s, by its own course', (id) => {
    expect(readFileSync(`assets/${id}/network.txt`, 'utf8').split('\n')[0]).toContain(
      `from ${COURSES[id].games} games`,
    );
  });
});

test('worths become chances as e to their power does', () => {
  const chances = new Int32Array(3);
  shareOut(Int32Array.of(700, -300, 2000), 3, KEEN * 2, chances);
  const odds = [700, -300, 2000].map((worth) => Math.exp((2 * worth) / ONE));
  for (const seat of range(3))
    expect(chances[seat] / CERTAIN).toBeCloseTo(odds[seat] / (odds[0] + odds[1] + odds[2]), 3);
});

/** Every seat's chance after `depth` decisions, where each takes what is best for itself. */
function bruteForce(rules, cpu, state, depth) {
  const actor = rules.toAct(state);
  const chances = new Int32Array(MAX_SEATS);
  if (actor === NOBODY || depth === 0) return (forecast(rules, cpu.judge, state, chances), [...chances]);
  const actions = new Int32Array(MAX_ACTIONS);
  const lines = [...actions.subarray(0, rules.list(state, actions, 0))].map((action) => {
    const next = structuredClone(state);
    rules.apply(next, action);
    const deeper = actor !== CHANCE || rules.toAct(next) === CHANCE ? depth - 1 : depth;
    return {
      weight: actor === CHANCE ? weightOf(rules, state, action) : 0,
      values: bruteForce(rules, cpu, next, deeper),
    };
  });
  if (actor !== CHANCE)
    return lines.reduce((best, line) => (line.values[actor] > best.values[actor] ? line : best)).values;
  const total = lines.reduce((sum, { weight }) => sum + weight, 0);
  return range(MAX_SEATS).map((seat) =>
    lines.reduce((sum, { weight, values }) => sum + (weight * values[seat]) / total, 0),
  );
}

test.each(
  Object([
    ['Horror Vacui', HORROR_VACUI, VACUUM, VACUUM_CPU, 'size=4', 6, 2],
    ['Storm Clouds for two', STORM_CLOUDS, STORM, STORM_CPU, 'edition=revised', 5, 3],
    ['Storm Clouds for three', STORM_CLOUDS, STORM, STORM_CPU, 'players=3 edition=revised', 5, 3],
  ]),
)('a wide search of %s finds a move as good as brute force does', (...terms) => {
  const [, game, rules, cpu, options, back, depth] = terms;
  const method = beam({ widths: [12], margin: CERTAIN * 2, guide: null });
  const search = newSearch(rules, { ...cpu, plans: Array(4).fill({ method, depth, work: 1e8, noise: 0 }) });
  let tried = 0;
  for (const seed of range(12)) {
    const state = rules.create();
    const actions = gameBy(game, options, Level.Easy, seed);
    rules.start(state, choicesOf(game, options));
    for (const action of actions.slice(0, -back - (game === HORROR_VACUI ? 1 : 0))) rules.apply(state, action);
    const seat = rules.toAct(state);
    if (seat < 0 || rules.list(state, new Int32Array(MAX_ACTIONS), 0) > 12) continue;
    search.begin(state, Level.Master, 1, 0, null);
    while (search.step() === NONE);
    const next = structuredClone(state);
    rules.apply(next, search.step());
    // The search adds a little for a lead.
    expect(bruteForce(rules, cpu, next, depth - 1)[seat]).toBeGreaterThan(
      bruteForce(rules, cpu, state, depth)[seat] - CERTAIN / 40,
    );
    tried++;
  }
  expect(tried).toBeGreaterThan(3);
});

test('against a rival that wavers between all its moves, the search takes what is best on average', () => {
  const method = beam({ widths: [12], margin: CERTAIN * 2, wavering: () => CERTAIN * 4, guide: null });
  const search = newSearch(STORM, { ...STORM_CPU, plans: Array(4).fill({ method, depth: 2, work: 1e8, noise: 0 }) });
  const after = (state, action) => {
    const next = structuredClone(state);
    STORM.apply(next, action);
    return next;
  };
  const children = (state) => {
    const actions = new Int32Array(MAX_ACTIONS);
    return Array.from(actions.subarray(0, STORM.list(state, actions, 0)), (action) => after(state, action));
  };
  const options = 'players=3 edition=revised';
  let tried = 0;
  for (const seed of range(60)) {
    const state = STORM.create();
    STORM.start(state, choicesOf(STORM_CLOUDS, options));
    for (const action of gameBy(STORM_CLOUDS, options, Level.Easy, seed).slice(0, -6)) STORM.apply(state, action);
    const seat = STORM.toAct(state);
    const isPlain = (next) => ![seat, NOBODY].includes(STORM.toAct(next)) && children(next).length <= 12;
    if (children(state).length > 12 || !children(state).every(isPlain)) continue;
    const mean = (next) =>
      children(next).reduce((sum, last, _, all) => sum + bruteForce(STORM, STORM_CPU, last, 0)[seat] / all.length, 0);
    search.begin(state, Level.Master, 1, 0, null);
    while (search.step() === NONE);
    expect(mean(after(state, search.step()))).toBeGreaterThan(Math.max(...children(state).map(mean)) - CERTAIN / 40);
    tried++;
  }
  expect(tried).toBeGreaterThan(10);
});

test('the master’s move does not depend on the hands that it cannot see', () => {
  const { referee } = SWORD_AND_PLANET;
  const state = heldPosition(SWORD);
  const actions = gameBy(SWORD_AND_PLANET, 'players=3', Level.Normal, 2);
  let changed = 0;
  referee.start(choicesOf(SWORD_AND_PLANET, 'players=3'));
  for (const [count, action] of actions.slice(0, 300).entries()) {
    if (referee.toAct() >= 0 && count % 5 === 0) {
      const [chosen, hash] = [decide(SWORD_AND_PLANET, Level.Master, 1, count), referee.hash()];
      referee.keep(0);
      SWORD.disguise(state, referee.toAct(), { counter: count });
      changed += Number(referee.hash() !== hash);
      expect(decide(SWORD_AND_PLANET, Level.Master, 1, count)).toBe(chosen);
      referee.recall(0);
    }
    referee.apply(action);
  }
  expect(changed).toBeGreaterThan(10);
});

test.each([
  { game: STORM_CLOUDS, options: 'edition=revised', seat: 0, least: 3 },
  { game: SIX_SIDED_STOUT, options: 'players=2', seat: 1, least: 2 },
])('in $game.title the master opens in more than one way', ({ game, options, seat, least }) => {
  const { referee } = game;
  referee.start(choicesOf(game, options));
  if (seat === 1) referee.apply(decide(game, Level.Master, 0, 0));
  const openings = range(24).map((seed) => decide(game, Level.Master, seed, 0));
  expect(new Set(openings).size).toBeGreaterThanOrEqual(least);
});

describe('a temper', () => {
  const forecasts = (chance, wins, games) =>
    range(games).map((game) => ({ rated: [chance, 1 - chance], won: game < wins ? [1, 0] : [0, 1] }));

  test('is what turns the odds that were given into the odds that came', () => {
    expect(likeliestTemper(forecasts(0.75, 9, 10))).toBeCloseTo(2, 2);
    expect(likeliestTemper(forecasts(0.9, 3, 4))).toBeCloseTo(0.5, 2);
    expect(likeliestTemper(forecasts(0.5, 3, 4))).toBe(1);
  });

  test('that is left out changes nothing, and a bad one fails the build', () => {
    expect([...readTempers('[classic]\n300 200\n[revised]\n100')]).toEqual([300, 200, 100, ...Array(5).fill(KEEN)]);
    expect([...readTempers('')]).toEqual(Array(8).fill(KEEN));
    expect(() => readTempers('[classic]\n1.5')).toThrow(/make train/);
  });

  test('multiplies the coach’s log odds, and leaves the master’s move alone', () => {
    const { referee, reviewer } = HORROR_VACUI;
    const actions = gameBy(HORROR_VACUI, 'size=5', Level.Easy, 3).slice(0, 13);
    const chances = new Int32Array(MAX_SEATS);
    const [, , kept] = VACUUM_SENSES.tempers;
    const [plain, doubled] = [KEEN, KEEN * 2].map((temper) => {
      VACUUM_SENSES.tempers[2] = temper;
      for (const table of [referee, reviewer]) {
        table.start(choicesOf(HORROR_VACUI, 'size=5'));
        actions.forEach(table.apply);
      }
      reviewer.forecast(NONE, chances);
      return { lead: Math.log(chances[0] / chances[1]), move: decide(HORROR_VACUI, Level.Master, 1, 0) };
    });
    VACUUM_SENSES.tempers[2] = kept;
    expect(doubled.lead / plain.lead).toBeCloseTo(2, 1);
    expect(doubled.move).toBe(plain.move);
  });
});

describe('easy', () => {
  test('never gives the rival more Normal cards than itself, if it has any other move', () => {
    const state = heldPosition(VACUUM);
    const offered = new Int32Array(MAX_ACTIONS);
    const gainOf = (action) => {
      const next = structuredClone(state);
      const lead = (position) => VACUUM.score(position, state.turn) - VACUUM.score(position, 1 - state.turn);
      VACUUM.apply(next, action);
      return lead(next) - lead(state);
    };
    for (const seed of range(40)) {
      playOut(
        HORROR_VACUI.referee,
        new Int32Array(CHOICES),
        Array(2).fill(cpuPlayer(HORROR_VACUI, Level.Easy)),
        seed,
        (action) => {
          if (VACUUM.toAct(state) === CHANCE || gainOf(action) >= 0) return;
          expect(Math.max(...offered.subarray(0, VACUUM.list(state, offered, 0)).map(gainOf))).toBeLessThan(0);
        },
      );
    }
  });

  test('lays no road on the last turn of the revised Shake Park', () => {
    const state = heldPosition(PARK);
    const late = [];
    for (const seed of range(60))
      playOut(
        SHAKE_PARK.referee,
        choicesOf(SHAKE_PARK, 'edition=revised'),
        [cpuPlayer(SHAKE_PARK, Level.Easy)],
        seed,
        (action) => {
          if (state.round === 11) late.push(actionText(PARK, action).split(' ')[0]);
        },
      );
    expect(late).toContain('end');
    expect(late).not.toContain('road');
  });
});
