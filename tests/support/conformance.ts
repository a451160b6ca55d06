// What every game's rules and CPU must do.
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { decide, type Game } from '../../src/core/kit/game.ts';
import { hasBit, NONE } from '../../src/core/machine/numbers.ts';
import { below } from '../../src/core/machine/random.ts';
import { actionOf } from '../../src/core/rules/actions.ts';
import { isWellFormed } from '../../src/core/rules/notation.ts';
import { actionText, readAction, wordsOf } from '../../src/core/rules/reading.ts';
import { CHANCE, LEGAL, MAX_ACTIONS, NOBODY } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { askedRecord, beginRecord, continueRecord, fillRecord, recordText } from '../../src/core/shell/saves/record.ts';
import { MAX_HISTORY } from '../../src/core/shell/session/match.ts';
import { scene } from '../../src/core/shell/session/table.ts';
import { positionOf, positionText } from '../../src/platform/node/position.ts';
import { replayBytes } from '../../src/platform/node/records.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { setsOfOptions } from './options.ts';
import { goingAt, load, profileBytes, randomGame, shelve } from './saves.ts';

const random = { counter: 1 };
const buffer = new Int32Array(MAX_ACTIONS);

export function checkRules(game: Game) {
  const { referee } = game;
  const legal = () => Array.from(buffer.subarray(0, referee.list(buffer, 0)));
  const snapshot = () => [referee.hash(), game.fields()];

  /** Any well-formed action, or one that differs from a legal one in a single argument. */
  function wellFormed(near) {
    const verb = near === undefined ? below(random, referee.forms.length) : near & 63;
    const { slots } = referee.forms[verb];
    const changed = below(random, Math.max(slots.length, 1));
    const values = slots.map(({ words }, i) =>
      near === undefined || i === changed ? below(random, words.length) : (near >> (6 + i * 8)) & 255,
    );
    return actionOf(verb, values[0] ?? 0, values[1] ?? 0, values[2] ?? 0);
  }

  function faultIn(actions) {
    const listed = new Set(actions);
    if (listed.size === 0 || listed.size !== actions.length) return 'the list is empty or repeats itself';
    if (!(referee.turn() >= 0 && referee.turn() < referee.seats())) return "it is nobody's turn";
    const some = () => actions[below(random, actions.length)];
    const tried = [
      ...actions.slice(0, 200),
      ...Array.from({ length: 24 }, (_, i) => wellFormed(i % 2 ? some() : undefined)),
    ];
    const wrong = tried.find((action) => (referee.refusal(action) === LEGAL) !== listed.has(action));
    if (wrong !== undefined)
      return `${actionText(referee, wrong)} is ${listed.has(wrong) ? 'listed but refused' : 'allowed but not listed'}`;
    if (referee.toAct() === CHANCE && !actions.every((action) => referee.weight(action) > 0))
      return 'a chance has no weight';
    const action = some();
    if (readAction(referee, wordsOf(actionText(referee, action))) !== action)
      return `${actionText(referee, action)} reads back differently`;
    return undefined;
  }

  describe.each(setsOfOptions(referee))('$name', ({ choices }) => {
    test('listed actions apply, others are refused, and the game ends', () => {
      for (let seed = 0, seen = 0; seen < 1500; seed++) {
        const players = Array(6).fill(cpuPlayer(game, Level.Random));
        const actions = playOut(referee, choices, players, seed, (action) => {
          const fault = faultIn(legal());
          if (fault) expect.fail(`${fault}, in\n${game.diagram().join('\n')}`);
          if (seen++ % 16 !== 0) return;
          const before = snapshot();
          referee.keep(0);
          referee.apply(action);
          expect(referee.hash()).not.toBe(before[0]);
          referee.recall(0);
          expect(snapshot()).toEqual(before);
        });
        expect(actions.length).toBeLessThan(MAX_HISTORY);
        expect(legal()).toEqual([]);
        expect(referee.winners()).toBeGreaterThan(0);
        expect(hasBit(referee.winners(), referee.seats())).toBe(false);
        expect(referee.refusal(actions[0])).toBe('The game is over.');
      }
    });

    test('a record and a save give the same position back', () => {
      const actions = randomGame(game, choices, 9);
      const final = snapshot();
      const text = positionText(game, positionOf(game));
      clearContents();
      const match = shelve(game, choices, actions);
      fillRecord(askedRecord, referee, match);
      for (beginRecord(askedRecord, referee); !continueRecord(askedRecord, referee, 50););
      referee.start(new Int32Array(4));
      replayBytes(recordText.bytes.subarray(0, recordText.at), 'record');
      expect(snapshot()).toEqual(final);
      expect(positionText(game, positionOf(game))).toBe(text);

      const save = profileBytes();
      clearContents();
      expect(load(save)).toBe('');
      const loaded = goingAt(GAMES.indexOf(game));
      expect(Array.from(loaded.actions.subarray(0, loaded.count))).toEqual(actions);
    });

    test('each legal action has spots of its own', () => {
      playOut(referee, choices, Array(6).fill(cpuPlayer(game, Level.Random)), 4, () => {
        if (referee.toAct() === CHANCE) return;
        game.view.look(referee.toAct());
        const paths = legal().map((action) => {
          let path = '';
          for (let step = 0; game.view.spotOf(action, step) !== NONE; step++) {
            if (!(game.view.spotOf(action, step) in scene.open) || !(step in scene.picks))
              expect.fail('a spot or a step is out of range');
            path += `${game.view.spotOf(action, step)} `;
          }
          return path;
        });
        const clash = paths.sort().find((path, i) => paths[i + 1]?.startsWith(path));
        if (clash !== undefined) expect.fail(`two actions start with the spots ${clash}`);
      });
    });
  });

  test('every level chooses a legal action, the same each time, and leaves the position alone', () => {
    const actions = randomGame(game, new Int32Array(4), 2);
    referee.start(new Int32Array(4));
    for (const action of actions.slice(0, Math.min(60, actions.length >> 1))) referee.apply(action);
    while (referee.toAct() === CHANCE) referee.apply(legal()[0]);
    const before = snapshot();
    expect(referee.toAct()).not.toBe(NOBODY);
    for (const level of [Level.Easy, Level.Normal, Level.Hard, Level.Master]) {
      const action = decide(game, level, 5, 6);
      expect(legal()).toContain(action);
      expect(decide(game, level, 5, 6)).toBe(action);
      expect(snapshot()).toEqual(before);
    }
  });

  test('any number at all is judged without harm', () => {
    referee.start(new Int32Array(4));
    for (const action of [-1, 63, 0x3fffffff, 1 << 29]) {
      expect(isWellFormed(referee.forms, action)).toBe(false);
      expect(referee.refusal(action)).toBe('There is no such action.');
    }
  });

  test('the tutorial follows the rules', () => {
    referee.start(game.tutorial.choices);
    for (const { action } of game.tutorial.steps.filter((step) => step.action !== NONE)) {
      expect(referee.refusal(action), actionText(referee, action)).toBe(LEGAL);
      referee.apply(action);
    }
  });

  // A rule that changes shows here as a diff, and would break the saves and records that people have.
  test('the recorded playthrough is unchanged', async () => {
    const choices = new Int32Array(4);
    const actions = playOut(referee, choices, Array(6).fill(cpuPlayer(game, Level.Random)), 11).slice(0, 400);
    referee.start(choices);
    actions.forEach((action) => referee.apply(action));
    const ending = positionText(game, positionOf(game)).replace(/^/gm, '# ').replace(/ +$/gm, '');
    const record = [referee.id, ...actions.map((action) => actionText(referee, action)), ending, ''].join('\n');
    await expect(record).toMatchFileSnapshot(`../fixtures/${referee.id}.txt`);
  });
}
