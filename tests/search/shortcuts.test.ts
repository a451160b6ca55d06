// Whatever the master keeps from one position to the next must save time, and change no answer.
import { describe, expect, test } from 'vitest';
import { CPU as WAR_CPU } from '../../src/core/games/apocalypse/cpu/index.ts';
import { empty, put, stepsTo, zoneSet } from '../../src/core/games/apocalypse/cpu/zone-sets.ts';
import { RULES as WAR } from '../../src/core/games/apocalypse/rules/index.ts';
import { distance, ZONES } from '../../src/core/games/apocalypse/rules/world.ts';
import { CPU as VACUUM_CPU } from '../../src/core/games/horror-vacui/cpu/index.ts';
import { SENSES as VACUUM_SENSES } from '../../src/core/games/horror-vacui/cpu/senses.ts';
import { RULES as VACUUM } from '../../src/core/games/horror-vacui/rules.ts';
import { CPU as STORM_CPU } from '../../src/core/games/storm-clouds/cpu/index.ts';
import { shapeOf } from '../../src/core/games/storm-clouds/cpu/shapes.ts';
import { BOARDS } from '../../src/core/games/storm-clouds/rules/board.ts';
import { RULES as STORM } from '../../src/core/games/storm-clouds/rules/index.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { below } from '../../src/core/machine/random.ts';
import { range } from '../../src/core/machine/sections.ts';
import { readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { NOBODY, randomAction, type Rules } from '../../src/core/rules/rules.ts';
import { newComparison } from '../../src/core/search/comparison.ts';
import { beam } from '../../src/core/search/beam.ts';
import { listRows, see, seeNothing, seeRow } from '../../src/core/search/inputs.ts';
import { newMemory } from '../../src/core/search/memory.ts';
import { readNetworks, STAGES } from '../../src/core/search/network.ts';
import { runningSums } from '../../src/core/search/running-sums.ts';
import { newSearch } from '../../src/core/search/search.ts';
import { type Cpu, Level } from '../../src/core/search/task.ts';

/** Of a game played at random. */
function positionsOf(rules, options, seed, most = 400) {
  const [state, random, positions] = [rules.create(), { counter: seed }, []];
  rules.start(state, readChoices(rules, wordsOf(options)));
  while (rules.toAct(state) !== NOBODY && positions.length < most) {
    positions.push(structuredClone(state));
    rules.apply(state, randomAction(rules, state, random));
  }
  return positions;
}

function decisionsOf(rules, options, count) {
  const all = positionsOf(rules, options, 3).filter((state) => rules.toAct(state) >= 0);
  return range(count).map((i) => all[Math.floor(((i + 0.5) * all.length) / count)]);
}

/** With what it is worth beside another action, since a wrong value seldom changes the move. */
function think(search, state, work, between = () => {}) {
  let frames = 1;
  const run = () => {
    search.allow(work);
    for (; search.step() === NONE; frames++) between();
    return [search.step(), search.work(), search.depth()];
  };
  search.begin(state, Level.Master, 1, 0, null);
  const chosen = run();
  search.beginWithout(state, chosen[0]);
  while (search.step() === NONE);
  const comparison = { ...newComparison(), better: chosen[0], other: search.step() };
  search.beginComparing(state, comparison, 0);
  return { frames, found: [...chosen, ...run(), comparison.worth, comparison.lead] };
}

const framesOf = (thoughts) => thoughts.reduce((sum, { frames }) => sum + frames, 0);
const foundIn = (thoughts) => thoughts.map(({ found }) => found);

test('running sums are those of a fresh start, whatever was shown before and however the weights have changed', () => {
  const random = { counter: 9 };
  const row = (width) =>
    range(width)
      .map(() => below(random, 801) - 400)
      .join(' ');
  const text = ['a', 'b'].flatMap((name) => [`[${name}]`, row(STAGES), ...range(31).map(() => row(32))]).join('\n');
  const networks = readNetworks(text, ['a', 'b'], 30, 32);
  const run = runningSums(networks);
  const measures = new Int32Array(10);
  for (const step of range(600)) {
    const [network, seat] = [(step >> 5) & 1, below(random, 2)];
    if (step % 50 === 49) {
      networks.weights.reverse();
      networks.revision++;
    }
    measures[below(random, 10)] += below(random, 5) - 2;
    seeNothing();
    for (const side of range(2)) if (step % 40 > 8 + side * 8) seeRow(20 + side * 5, measures, side, 5);
    for (const place of range(3 + below(random, 4))) see(place * 3 + below(random, 2), below(random, 4) - 1);
    const running = run(network, seat);
    listRows();
    expect(running).toBe(runningSums(networks)(network, 0));
  }
});

test('bundles come to what their inputs do one by one, also after training has changed the weights', () => {
  const { networks, describe: show, worthOf } = VACUUM_SENSES;
  const run = runningSums(networks);
  const agree = (options, games) => {
    const states = range(games).flatMap((seed) => positionsOf(VACUUM, options, seed));
    const plainly = (state) => (seeNothing(), show(state, state.turn), run(state.size - 4, 0));
    expect(states.map((state) => worthOf(state, state.turn))).toEqual(states.map(plainly));
  };
  agree('size=4', 10);
  // These have more bundles than are kept.
  agree('size=5', 80);
  for (let reversals = 0; reversals < 2; reversals++) {
    networks.weights.reverse();
    networks.revision++;
    agree('size=5', 1);
  }
});

describe('the memory of positions', () => {
  test('never takes one for another, when it is full or when hashes meet', () => {
    const { key, forget, recall, remember } = newMemory();
    const values = new Int32Array(1);
    const ask = (n) => ((key[0] = n >> 7), (key[1] = n & 127), recall(values));
    forget(2, 1);
    const fresh = range(30000).filter((n) => ask(n) === 0 && (remember(Int32Array.of(-n), 1 + (n % 6)), true));
    const kept = range(30000).filter((n) => ask(n) > 0);
    expect([fresh.length, kept.length > 10000, kept.length < 30000]).toEqual([30000, true, true]);
    expect(kept.filter((n) => ask(n) !== 1 + (n % 6) || values[0] + n !== 0)).toEqual([]);
  });

  describe.each([
    ['Horror Vacui, 4×4', VACUUM, VACUUM_CPU, 'size=4'],
    ['Horror Vacui, 5×5', VACUUM, VACUUM_CPU, 'size=5'],
    ['Storm Clouds for two', STORM, STORM_CPU, 'edition=classic'],
    ['Storm Clouds for four', STORM, STORM_CPU, 'players=4 edition=revised'],
  ])('in %s', (_, anyRules, anyCpu, options) => {
    const [rules, cpu] = [anyRules as Rules<object>, anyCpu as Cpu<object>];
    const states = decisionsOf(rules, options, 6);
    const search = newSearch(rules, cpu);
    const thinkAll = (each, between?) => states.map((state) => think(each, state, 8000, between));

    test('saves frames, and changes no value', () => {
      const forgetful = thinkAll(newSearch(rules, { ...cpu, judge: { ...cpu.judge, naming: null } }));
      const thoughts = thinkAll(search);
      expect(foundIn(thoughts)).toEqual(foundIn(forgetful));
      expect(framesOf(thoughts)).toBeLessThan(framesOf(forgetful));
    });

    test('leaves the frames the same, whatever was thought about before', () => {
      for (const state of states) expect(think(search, state, 4000)).toEqual(think(search, state, 4000));
    });

    test('can be shared with a search that is under way at the same time', () => {
      const other = newSearch(rules, { ...cpu, judge: { ...cpu.judge, sureness: () => 1 } });
      for (const state of states) {
        const interrupted = think(search, state, 4000, () => think(other, state, 300));
        expect(interrupted.found).toEqual(think(search, state, 4000).found);
      }
    });
  });
});

// With the most work, the tree overflows.
test.each([600, 6000])('with work of %d, a guided search finds in its tree what it would find afresh', (work) => {
  const guide = (_state, _actions, first, end, bonuses) => {
    bonuses.fill(0, first, end);
    return Math.min(end, first + 8);
  };
  const [plain, kept] = [0, undefined].map((branches) => {
    const method = beam({ widths: [4, 3], margin: 30000, guide, branches });
    const search = newSearch(WAR, { ...WAR_CPU, plans: Array(4).fill({ method, depth: 6, work, noise: 0 }) });
    return ['players=2', 'players=3 edition=revised'].flatMap((options) =>
      decisionsOf(WAR, options, 12).map((state) => think(search, state, work)),
    );
  });
  expect(foundIn(kept)).toEqual(foundIn(plain));
  expect(framesOf(kept)).toBeLessThan(framesOf(plain));
});

test('a front that is kept for one board of Storm Clouds is traced again for the other', () => {
  const front = BOARDS[0].rim;
  const onRim = [0, 1, 0].map((board) => shapeOf({ ...STORM.create(), board }, front).onRim);
  expect(onRim).toEqual([18, 7, 18]);
});

test('the steps to a set of zones are the least distance to any of them', () => {
  const [random, set] = [{ counter: 2 }, zoneSet()];
  for (const from of range(ZONES)) {
    const zones = range(from % 4).map(() => below(random, ZONES));
    empty(set);
    for (const zone of zones) put(set, zone);
    expect(stepsTo(set, from, 0, 6)).toBe(Math.min(6, ...zones.map((zone) => distance(from, zone))));
  }
});
