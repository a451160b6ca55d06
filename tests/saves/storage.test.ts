// What is written to the card, when it is slow, failing or swapped.
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import * as core from '../../src/core/index.ts';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { GAMES } from '../../src/core/games/list.ts';
import { below } from '../../src/core/machine/random.ts';
import { readAction, recordOf } from '../../src/core/rules/reading.ts';
import { changes, household } from '../../src/core/shell/household/household.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { canSave, requestRecord } from '../../src/core/shell/saves/storage.ts';
import { Item as Results } from '../../src/core/shell/screens/play/results.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { Stage } from '../../src/core/shell/session/flow.ts';
import { logCount } from '../../src/core/shell/session/log.ts';
import { MAX_HISTORY, newMatch } from '../../src/core/shell/session/match.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { dialogText } from '../../src/core/shell/ui/dialog.ts';
import { toastText } from '../../src/core/shell/ui/toast.ts';
import { positionOf } from '../../src/platform/node/position.ts';
import { Card } from '../../tools/card.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { amidMoves, CONQUEST, longGame, longSave } from '../support/long-match.ts';
import { position } from '../support/records.ts';
import { goingAt, load, profileBytes, saveWithEveryGame, seal, shelve } from '../support/saves.ts';
import { text } from '../support/sitting.ts';

const { Key } = core;
const [GAME] = GAMES;
const older = saveWithEveryGame(6, 7);
const latest = saveWithEveryGame(9, 8);
const damaged = latest.subarray(0, 40);
const screen = async () => (await rig.look()).screen;
const recordOnTable = () =>
  recordOf(table.game.referee, table.match.setup.choices, table.match.actions.subarray(0, table.match.count));
let rig;
let robot;

function boot(first?, second?) {
  if (first) rig.files.set('save-a.bin', first);
  if (second) rig.files.set('save-b.bin', second);
  rig.boot();
  return new Map(rig.files);
}

beforeEach(() => {
  rig = new NodeRig();
  rig.drawEvery = 50;
  robot = new Robot(rig);
  toastText.length = 0;
});

test('saves alternate between the slots as play goes', async () => {
  boot();
  await robot.newGame(GAME);
  await robot.play(GAME, ({ count }) => count > 20);
  const sequences = ['save-a.bin', 'save-b.bin'].map((name) => Buffer.from(rig.files.get(name)).readInt32BE(8));
  expect(Math.abs(sequences[0] - sequences[1])).toBe(1);
  expect(sequences[0]).toBeGreaterThan(4);
});

test('a platform that only writes what it is given still saves', () => {
  core.boot(1, true, -1, -1);
  household.records = 77;
  changes.areUnsaved = true;
  core.update(60);
  const bytes = core.fileBytes().slice(0, core.fileLength());
  core.fileWritten(true);
  expect([canSave(), load(bytes), household.records]).toEqual([true, '', 77]);
});

test('with no card there is a message, and play goes on', async () => {
  rig.boot(1, false);
  expect(text(toastText)).toMatch(/nothing will be saved/);
  await robot.newGame(GAME);
  await robot.play(GAME);
  expect([await screen(), rig.files.size]).toEqual(['results', 0]);
});

test('a full or locked card gives a message, is tried again, and does not hold up quitting', async () => {
  boot();
  rig.card.writes = () => false;
  await robot.newGame(GAME);
  expect(text(toastText)).toMatch(/full, locked or missing/);
  await robot.play(GAME, ({ count }) => count > 8);
  rig.card.writes = () => true;
  await rig.wait(601);
  expect([...rig.files.keys()]).toEqual(['save-a.bin']);
  rig.card.writes = () => false;
  await robot.confirm();
  rig.quit();
  await rig.wait(1);
  expect(core.hasEnded()).toBe(true);
});

test.each([
  ['of a later version', /newer version/, () => boot(older, seal(latest, 8, 3))],
  [
    'that cannot be read',
    /save-b.bin could not be read/,
    () => ((rig.card.reads = (name) => name !== 'save-b.bin'), boot(older, latest)),
  ],
  [
    'too large to read',
    /save-a.bin could not be read/,
    () => boot(new Uint8Array(core.slotBytes(0).length + 1), latest),
  ],
])('a save %s is left untouched, with a message', async (_, message, start) => {
  const before = start();
  expect(text(dialogText)).toMatch(message);
  await robot.confirm();
  await robot.newGame(GAME);
  await robot.play(GAME);
  expect([...rig.files].map(([name, bytes]) => before.get(name) === bytes)).toEqual([true, true]);
});

describe('a damaged save', () => {
  test('is set aside, and not reported twice', async () => {
    boot(older, damaged);
    await rig.wait(3);
    expect([await screen(), rig.files.get('damaged-save-b.bin'), rig.files.get('save-a.bin')]).toEqual([
      'dialog',
      damaged,
      older,
    ]);
    boot();
    expect([await screen(), goingAt(0).count]).toEqual(['title', 6]);
  });

  test('stays, with the other, until its copy has been written', async () => {
    rig.card.writes = (name, bytes) => !name.startsWith('damaged') || bytes.slice(0, 0);
    boot(Uint8Array.of(1), Uint8Array.of(2));
    await robot.confirm();
    await robot.newGame(GAME);
    expect(text(toastText)).toMatch(/Could not set the damaged save aside/);
    await rig.wait(1300);
    expect(['a', 'b'].map((slot) => rig.files.get(`save-${slot}.bin`)[0])).toEqual([1, 2]);
    rig.card.writes = () => true;
    await rig.wait(700);
    expect(['a', 'b'].map((slot) => rig.files.get(`damaged-save-${slot}.bin`)[0])).toEqual([1, 2]);
    boot();
    expect([await screen(), rig.files.size]).toEqual(['title', 4]);
  });

  test('does not replace one that was set aside before', async () => {
    rig.files.set('damaged-save-b.bin', Uint8Array.of(7));
    boot(older, damaged);
    await rig.wait(3);
    expect([rig.files.get('damaged-save-b.bin')[0], rig.files.get('damaged-2-save-b.bin')]).toEqual([7, damaged]);
  });
});

test.each([
  [
    'with saves',
    [
      ['save-a.bin', saveWithEveryGame(4, 7)],
      ['save-b.bin', saveWithEveryGame(5, 8)],
    ],
  ],
  ['that is blank', []],
])('another card %s is left alone, and the first is used when it is back', async (_, files) => {
  boot(older, latest);
  const first = rig.card;
  rig.card = new Card();
  for (const [name, bytes] of files) rig.files.set(name, bytes);
  await robot.newGame(GAME);
  expect(text(toastText)).toMatch(/another card/);
  await robot.play(GAME);
  await rig.wait(30);
  await robot.choose(Results.Scores);
  await robot.choose(Results.Record);
  expect([...rig.files]).toEqual(files);
  rig.card = first;
  await rig.wait(601);
  boot();
  expect(household.shelves[0].played[2]).toBe(1);
});

describe('a finished game', () => {
  let record;
  beforeEach(async () => {
    boot();
    await robot.newGame(GAME);
    await robot.play(GAME);
    await rig.wait(30);
    record = recordOnTable();
  });
  const written = (name) => Buffer.from(rig.files.get(name)).toString();

  test.each([
    ['a rematch', () => robot.choose(Results.Rematch)],
    ['quitting', () => rig.quit()],
  ])('is the record that a slow card gets, after %s', async (_, next) => {
    rig.card.delay = () => 200;
    changes.areUnsaved = true;
    await rig.wait(61);
    await robot.choose(Results.Scores);
    await robot.choose(Results.Record);
    await next();
    for (let frame = 0; frame < 700 && !core.hasEnded(); frame++) rig.frame();
    expect(written('horror-vacui-1.txt')).toBe(record);
  });

  test('does not replace a record that is on the card', async () => {
    rig.files.set('horror-vacui-1.txt', Buffer.from('mine'));
    await robot.choose(Results.Scores);
    await robot.choose(Results.Record);
    await rig.wait(2);
    expect([written('horror-vacui-1.txt'), written('horror-vacui-2.txt')]).toEqual(['mine', record]);
  });

  test('is still there after a restart, beside a game in progress', async () => {
    const final = positionOf(GAME);
    await robot.choose(Results.Rematch);
    await robot.play(GAME, ({ count }) => count > 4);
    await rig.wait(61);
    boot();
    await robot.takeDown(GAME);
    await robot.choose(Box.Last);
    await robot.until((sight) => sight.screen === 'results', 20);
    expect([positionOf(GAME), household.shelves[table.index].played[2]]).toEqual([final, 1]);
    await rig.wait(30);
    await robot.choose(Results.Scores);
    await robot.choose(Results.Record);
    expect(written('horror-vacui-1.txt')).toBe(record);
    await robot.choose(Results.Rematch);
    expect([text(dialogText), goingAt(0).count > 4]).toEqual([expect.stringMatching(/in progress/), true]);
  });
});

describe('a very long match', () => {
  const positionAt = (count) => position(recordOf(APOCALYPSE.referee, CONQUEST, longGame().slice(0, count)));
  async function resume(count) {
    boot(longSave(count));
    await robot.takeDown(APOCALYPSE);
    await robot.choose(Box.Continue);
  }

  test('resumes within a second, and undoes exactly, with only a slice replayed in any frame', async () => {
    const UNDOS = 170;
    const count = amidMoves(40_000, UNDOS);
    const expected = [count, count - 1, count - UNDOS].map(positionAt);
    const { referee } = APOCALYPSE;
    const [apply, frame] = [referee.apply, rig.frame];
    await resume(count);
    await robot.until(({ stage }) => stage === Stage.Choosing, 60);
    let [applied, most] = [0, 0];
    Object.assign(referee, { apply: (action) => (applied++, apply(action)) });
    rig.frame = () => ((applied = 0), frame.call(rig), (most = Math.max(most, applied)));
    const seen = [];
    const stages = new Set();
    try {
      for (let undos = 0; undos <= UNDOS; undos++) {
        if (undos > 0) await rig.press(Key.Y);
        stages.add(`${undos < 50 ? 'near' : 'far'} ${Stage[(await rig.look()).stage]}`);
        await robot.until(({ stage }) => stage === Stage.Choosing);
        if (undos < 2 || undos === UNDOS) seen.push(positionOf(APOCALYPSE));
      }
    } finally {
      Object.assign(referee, { apply });
    }
    expect(seen).toEqual(expected);
    expect([...stages].sort()).toEqual(['far Choosing', 'far SettingOut', 'near Choosing']);
    expect([most, logCount() > 40]).toEqual([1024, true]);
  });

  test('says beforehand that it is growing too long, and again when it is', async () => {
    // An Inferno on an empty board only passes the turn.
    clearContents();
    shelve(GAME, [1], Array(MAX_HISTORY - 12).fill(readAction(GAME.referee, ['draw', 'inferno'])));
    boot(profileBytes());
    await robot.takeDown(GAME);
    await robot.choose(Box.Continue);
    await robot.play(GAME);
    expect(text(dialogText)).toMatch(`Only its next ${MAX_HISTORY - scene.count} moves`);
    await robot.confirm();
    await robot.play(GAME);
    expect([text(dialogText), scene.count - MAX_HISTORY < 8]).toEqual([
      expect.stringMatching(/too long to save any more/),
      true,
    ]);
    await robot.confirm();
    await robot.play(GAME, ({ count }) => count > MAX_HISTORY + 12);
    await rig.wait(80);
    boot();
    expect([await screen(), goingAt(0).count]).toEqual(['title', MAX_HISTORY]);
  });
});

// The model: a counter in the profile rises with each change, so a load shows which save it came from.
test('whatever fails, stalls or is cut, the last save that was reported good still loads', () => {
  const steps = fc.constantFrom(
    'change',
    'change',
    'change',
    'frame',
    'second',
    'retry',
    'record',
    'cut',
    'quit',
    'swap',
    'rot',
  );
  const BLANK = newMatch();
  const outcomes = { good: 0, cut: 0, closed: 0, rotted: 0 };
  const run = (seed, plan) => {
    const random = { counter: seed };
    const oneIn = (odds) => below(random, odds) === 0;
    const counter = () => household.shelves[0].best;
    const torn = (name, bytes) => {
      const [old, cut] = [rig.files.get(name) ?? [], below(random, bytes.length + 1)];
      return Uint8Array.from([...bytes.subarray(0, cut), ...(oneIn(2) ? old.slice(cut) : [])]);
    };
    const ours = new Card();
    const other = new Card();
    const foreign = [...other.files.set('save-a.bin', older).set('save-b.bin', latest)];
    const rotted = [];
    let [made, promised] = [0, 0];
    const counterIn = (bytes) => {
      const at = Buffer.from(bytes).indexOf('horror-vacui/results/person');
      return at < 0 ? 0 : bytes[at + 32];
    };
    ours.delay = () => (oneIn(3) ? below(random, 90) : 0);
    ours.reads = () => !oneIn(12);
    ours.writes = (name, bytes) => {
      if (oneIn(3)) return oneIn(3) ? false : torn(name, bytes);
      if (name.startsWith('save')) promised = counterIn(bytes);
      if (name.startsWith('save')) outcomes.good++;
      return true;
    };
    const restart = () => {
      rig.card = ours;
      rig.boot();
      if (/could not be read/.test(text(dialogText))) outcomes.closed++;
      else expect(counter()[0]).toBeGreaterThanOrEqual(promised);
      dialogText.length = 0;
    };
    rig = Object.assign(new NodeRig(), { drawEvery: 1e9 });
    restart();
    for (const step of [...plan, 'cut']) {
      if (step === 'change') [counter()[0], changes.areUnsaved] = [++made, true];
      else if (step === 'record') requestRecord(GAME.referee, BLANK);
      else if (step === 'swap') rig.card = rig.card === ours ? other : ours;
      else if (step === 'quit') {
        rig.quit();
        for (let frames = 0; !core.hasEnded(); frames++, rig.frame()) expect(frames).toBeLessThan(3000);
      } else if (step === 'cut' || step === 'rot') {
        const name = new TextDecoder().decode(core.fileName()).replace(/\0.*/s, '');
        const lengths = [0, 1].map((slot) => rig.card.read(`save-${'ab'[slot]}.bin`, core.headBytes(slot)));
        if (core.fileJob() !== core.Job.None && core.mayWrite(lengths[0], lengths[1], rig.files.has(name))) {
          rig.files.set(name, torn(name, core.fileBytes().subarray(0, core.fileLength())));
          outcomes.cut++;
        }
        const spare = ['save-a.bin', 'save-b.bin'].find((slot) => !ours.files.has(slot));
        if (step === 'rot' && spare) ours.files.set(spare, (rotted[rotted.length] = Uint8Array.of(200, rotted.length)));
      } else for (let frames = { frame: 1, second: 61, retry: 601 }[step]; frames > 0; frames--) rig.frame();
      if (['quit', 'cut', 'rot'].includes(step)) restart();
    }
    ours.reads = () => true;
    restart();
    expect([...other.files]).toEqual(foreign);
    for (const bytes of rotted) expect([...ours.files.values()]).toContainEqual(bytes);
    outcomes.rotted += rotted.length;
  };
  fc.assert(fc.property(fc.nat(), fc.array(steps, { minLength: 20, maxLength: 60 }), run), {
    seed: 2006,
    numRuns: 150,
  });
  expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(30);
});
