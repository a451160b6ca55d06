// Each method of search against brute force, on positions small enough for that.
import { describe, expect, test } from 'vitest';
import { CPU as VACUUM_CPU } from '../../src/core/games/horror-vacui/cpu/index.ts';
import { RULES as VACUUM } from '../../src/core/games/horror-vacui/rules.ts';
import { CPU as STOUT_CPU } from '../../src/core/games/six-sided-stout/cpu/index.ts';
import { RULES as STOUT } from '../../src/core/games/six-sided-stout/rules/index.ts';
import { MAX_MOVES } from '../../src/core/games/storm-clouds/cpu/duel/moves.ts';
import { CPU as STORM_CPU } from '../../src/core/games/storm-clouds/cpu/index.ts';
import { RULES as STORM } from '../../src/core/games/storm-clouds/rules/index.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { defineVerbs } from '../../src/core/rules/actions.ts';
import { DIE } from '../../src/core/rules/notation.ts';
import { CHANCE, MAX_ACTIONS, NOBODY, randomAction, type Rules, weightOf } from '../../src/core/rules/rules.ts';
import { indexIn, newAnalysis, valueIn } from '../../src/core/search/analysis.ts';
import { lookahead } from '../../src/core/search/lookahead.ts';
import { rating } from '../../src/core/search/rating.ts';
import { rollouts } from '../../src/core/search/rollouts.ts';
import { newSearch } from '../../src/core/search/search.ts';
import { type Cpu, Level } from '../../src/core/search/task.ts';

const analysis = newAnalysis();
const buffer = new Int32Array(MAX_ACTIONS);
const legal = (rules, state) => Array.from(buffer.subarray(0, rules.list(state, buffer, 0)));

function after(rules, state, action) {
  const next = structuredClone(state);
  rules.apply(next, action);
  return next;
}

/** A seat's turn to choose, after about `count` random actions. */
function positionAfter(rules, choices, count, seed) {
  const [state, random] = [rules.create(), { counter: seed }];
  rules.start(state, Int32Array.of(...choices, 0, 0, 0));
  for (let i = 0; rules.toAct(state) !== NOBODY && (i < count || rules.toAct(state) === CHANCE); i++)
    rules.apply(state, randomAction(rules, state, random));
  return rules.toAct(state) === NOBODY ? positionAfter(rules, choices, count - 2, seed) : state;
}

function searchOf(rules, cpu, plan, slice = 97) {
  const search = newSearch(rules, { ...cpu, slice, plans: Array(3).fill({ work: 1e9, noise: 0, ...plan }) });
  const choose = (state, seed = 1, out = null) => {
    search.begin(state, Level.Hard, seed, 0, out);
    while (search.step() === NONE);
    return search.step();
  };
  return Object.assign(choose, search);
}

/** The value of an action for `seat`, against everyone else, with no pruning. */
function bruteForce(rules, cpu, state, action, seat, depth) {
  const next = after(rules, state, action);
  const actor = rules.toAct(next);
  const left = rules.toAct(state) === CHANCE && actor !== CHANCE ? depth : depth - 1;
  if (actor === NOBODY || left === 0) return cpu.evaluate(next, seat);
  const actions = legal(rules, next);
  const values = actions.map((reply) => bruteForce(rules, cpu, next, reply, seat, left));
  if (actor !== CHANCE) return (actor === seat ? Math.max : Math.min)(...values);
  const weights = actions.map((reply) => weightOf(rules, next, reply));
  return (
    Math.trunc(values.reduce((sum, value, i) => sum + value * weights[i], 0) / weights.reduce((a, b) => a + b)) + 0
  );
}

describe.each([
  { name: 'Horror Vacui', rules: VACUUM, cpu: VACUUM_CPU, choices: [0], count: 26, depth: 3 },
  { name: 'Storm Clouds', rules: STORM, cpu: STORM_CPU, choices: [0], count: 30, depth: 3 },
  { name: 'Storm Clouds for six', rules: STORM, cpu: STORM_CPU, choices: [4], count: 14, depth: 4 },
])('lookahead in $name', ({ rules, cpu, choices, count, depth }) => {
  const positions = range(5).map((seed) => positionAfter(rules, choices, count, seed));
  const truths = positions.map(
    (state) =>
      new Map(
        legal(rules, state).map((action) => [action, bruteForce(rules, cpu, state, action, state.turn, depth) + 0]),
      ),
  );
  const plan = { method: lookahead(), depth };

  test('chooses an action of the best value, however its work is sliced', () => {
    const [whole, sliced] = [searchOf(rules, cpu, plan, 1e9), searchOf(rules, cpu, plan, 1)];
    for (const [i, state] of positions.entries()) {
      expect(truths[i].get(whole(state))).toBe(Math.max(...truths[i].values()));
      expect([sliced(state), sliced.work()]).toEqual([whole(state), whole.work()]);
    }
  });

  test('finds the exact value of every action', () => {
    const choose = searchOf(rules, cpu, plan);
    for (const [i, state] of positions.entries()) {
      choose(state, 1, analysis);
      const valuesFor = (seat) =>
        new Map(range(analysis.count).map((at) => [analysis.actions[at], valueIn(analysis, at, seat)]));
      expect(valuesFor(state.turn)).toEqual(truths[i]);
      if (rules.seats(state) === 2)
        expect(valuesFor(1 - state.turn)).toEqual(
          new Map([...truths[i]].map(([action, value]) => [action, 0 - value])),
        );
    }
  });

  test('with noise, errs by less than the noise', () => {
    const choose = searchOf(rules, cpu, { ...plan, noise: 40 });
    const losses = positions.flatMap((state, i) =>
      range(4).map((seed) => Math.max(...truths[i].values()) - truths[i].get(choose(state, seed))),
    );
    expect(Math.max(...losses)).toBeLessThan(40);
    expect(Math.max(...losses)).toBeGreaterThan(0);
  });

  test('keeps to its work, and an analysis that is cut short is of one depth throughout', () => {
    const choose = searchOf(rules, cpu, { ...plan, depth: 9, work: 900 });
    const [state] = positions;
    const chosen = choose(state, 1, analysis);
    const values = range(analysis.count).map((at) => valueIn(analysis, at, state.turn));
    expect(choose.work()).toBe(900);
    expect(values).toEqual(
      values.map((_, at) => bruteForce(rules, cpu, state, analysis.actions[at], state.turn, analysis.depth) + 0),
    );
    expect(values[indexIn(analysis, chosen)]).toBe(Math.max(...values));
  });
});

describe.each([
  { name: 'Horror Vacui', rules: VACUUM, cpu: VACUUM_CPU, choices: [0], most: 6240 },
  { name: 'Horror Vacui, 5×5', rules: VACUUM, cpu: VACUUM_CPU, choices: [1], most: 6240 },
  { name: 'Storm Clouds', rules: STORM, cpu: STORM_CPU, choices: [0, 0, 0, 0], most: MAX_MOVES },
  { name: 'Storm Clouds, open', rules: STORM, cpu: STORM_CPU, choices: [0, 1, 0, 0], most: MAX_MOVES },
  { name: 'Storm Clouds, revised', rules: STORM, cpu: STORM_CPU, choices: [0, 0, 0, 1], most: MAX_MOVES },
  { name: 'Storm Clouds, revised and open', rules: STORM, cpu: STORM_CPU, choices: [0, 1, 0, 1], most: MAX_MOVES },
])('the shortcut in $name', ({ choices, most, ...game }) => {
  const { rules, cpu } = game as { rules: Rules<object>; cpu: Cpu<object> };
  const hard = cpu.plans[Level.Hard - Level.Easy];
  /** Every decision of random games, without a head start and with each. */
  const positions = range(10).flatMap((seed) => {
    const [state, random, seen] = [rules.create(), { counter: seed }, []];
    rules.start(state, Int32Array.of(...choices, 0, 0, 0));
    if (seed % 5 > 0) rules.giveHeadStart(state, seed % 2, seed % 5);
    for (; rules.toAct(state) !== NOBODY; rules.apply(state, randomAction(rules, state, random)))
      if (rules.toAct(state) !== CHANCE) seen.push(structuredClone(state));
    return seen;
  });

  test.each([
    { depth: 2, work: 1e9, noise: 20 },
    { depth: 3, work: 6000, noise: 0 },
    { depth: 6, work: 2500, noise: 0 },
  ])('makes the choices of the general walk for the same work, at depth $depth', (effort) => {
    const [quick, general] = [hard.method, lookahead()].map((method) => {
      const choose = searchOf(rules, cpu, { ...effort, method });
      return positions.map((state, seed) => [choose(state, seed), choose.work()]);
    });
    expect(quick).toEqual(general);
  });

  test('runs only so far past a slice, and can be dropped for another decision', () => {
    const search = searchOf(rules, cpu, { ...hard, work: 30000 });
    const outcome = (state) => [search(state), search.work()];
    const expected = outcome(positions[8]);
    search.begin(positions[1], Level.Hard, 1, 0, null);
    for (let done = 0; done < 20000 && search.step() === NONE; done = search.work())
      expect(search.work() - done).toBeLessThanOrEqual(97 + most);
    expect(outcome(positions[8])).toEqual(expected);
  });
});

test('lookahead prunes', () => {
  const state = positionAfter(STORM, [0], 30, 1);
  const choose = searchOf(STORM, STORM_CPU, { method: lookahead(), depth: 3 });
  choose(state);
  expect(choose.work()).toBeLessThan(legal(STORM, state).length ** 3 / 5);
});

test('two searches of one game can be under way at once, and neither touches its position', () => {
  const states = [1, 2].map((seed) => positionAfter(VACUUM, [0], 10, seed));
  const copies = structuredClone(states);
  const searches = states.map(() => searchOf(VACUUM, VACUUM_CPU, { method: lookahead(), depth: 3 }));
  const alone = states.map((state, i) => searches[i](state));
  searches.forEach((search, i) => search.begin(states[i], Level.Hard, 1, 0, null));
  while (searches.map((search) => search.step()).includes(NONE));
  expect([searches.map((search) => search.step()), states]).toEqual([alone, copies]);
});

describe('in a game of one bet and one die', () => {
  // A bet of n pays 10n if the die shows n or more. The rule of thumb likes the largest bet, and 3 or 4 is best.
  const Act = defineVerbs({ bet: { stake: DIE }, roll: { face: DIE } });
  const rules = {
    create: () => ({ stake: 0, face: 0 }),
    seats: () => 2,
    toAct: ({ stake, face }) => (face ? NOBODY : stake ? CHANCE : 0),
    list: ({ stake }, actions, at) => (
      actions.set(
        range(6).map((i) => (stake ? Act.roll : Act.bet).of(i + 1)),
        at,
      ),
      at + 6
    ),
    apply: (state, action) =>
      Act.bet.is(action) ? (state.stake = Act.bet.stake(action)) : (state.face = Act.roll.face(action)),
    weight: null,
    disguise: null,
  };
  const cpu = { evaluate: ({ stake, face }, seat) => (face >= stake ? 10 * stake : 0) * (seat === 0 ? 1 : -1) };
  const rater = { survey() {}, rate: (_, action) => Act.bet.stake(action), overhead: 1 };
  const plan = { method: rollouts(rater), depth: 9, work: 30000, noise: 9 };

  test('rating takes the best rated, and noise tempts it only so far', () => {
    const stakes = (noise) =>
      new Set(
        range(40).map((seed) =>
          Act.bet.stake(searchOf(rules, cpu, { method: rating(rater), noise })(rules.create(), seed)),
        ),
      );
    expect([stakes(0), stakes(3)]).toEqual([new Set([6]), new Set([4, 5, 6])]);
  });

  test('rollouts find the best bet, and about what each is worth to each seat', () => {
    for (const seed of range(5)) {
      expect([3, 4]).toContain(Act.bet.stake(searchOf(rules, cpu, plan)(rules.create(), seed, analysis)));
      for (const stake of [1, 2, 3, 4, 5, 6]) {
        const at = indexIn(analysis, Act.bet.of(stake));
        expect(Math.abs(valueIn(analysis, at, 0) - (10 * stake * (7 - stake)) / 6)).toBeLessThan(4);
        expect(valueIn(analysis, at, 1)).toBe(-valueIn(analysis, at, 0));
      }
    }
  });

  test('rollouts try only what is rated within their margin', () => {
    expect(Act.bet.stake(searchOf(rules, cpu, { ...plan, noise: 1 })(rules.create()))).toBe(5);
  });
});

test("the stout's hard CPU does better than its own rules of thumb", () => {
  const scoreBy = (plan) =>
    range(4).reduce((total, seed) => {
      const [state, choose] = [STOUT.create(), searchOf(STOUT, STOUT_CPU, plan)];
      for (let rolls = 0; STOUT.toAct(state) !== NOBODY;)
        STOUT.apply(
          state,
          STOUT.toAct(state) === CHANCE
            ? randomAction(STOUT, state, { counter: seed * 99 + rolls++ })
            : choose(state, seed),
        );
      return total + STOUT.score(state, 0);
    }, 0);
  expect(scoreBy({ ...STOUT_CPU.plans[2], work: 40000 })).toBeGreaterThan(scoreBy({ ...STOUT_CPU.plans[1], noise: 0 }));
});
