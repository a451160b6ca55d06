// How a card is known by its two saves, and what is said when it is not the one that was left.
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { host } from '../../src/core/machine/host.ts';
import { LARGEST_SAVE } from '../../src/core/shell/archive/space.ts';
import { changes, household } from '../../src/core/shell/household/household.ts';
import { headBytes, Look, lookAtCard, lookAtUnread, noteAttempt, noteSlot } from '../../src/core/shell/saves/card.ts';
import { Condition, inspect, isLater, isSuperseded, NoFile } from '../../src/core/shell/saves/envelope.ts';
import { loading } from '../../src/core/shell/saves/loading.ts';
import { canSave, requestRecord } from '../../src/core/shell/saves/storage.ts';
import { sayTrouble, Trouble } from '../../src/core/shell/saves/troubles.ts';
import { newMatch } from '../../src/core/shell/session/match.ts';
import { dialogText } from '../../src/core/shell/ui/dialog.ts';
import { toastText } from '../../src/core/shell/ui/toast.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { said } from '../support/household.ts';
import { saveOf, seal } from '../support/saves.ts';
import { text } from '../support/sitting.ts';

const numbered = (sequence, version = 2) => seal(Buffer.from(saveOf([['records', '1']])), sequence, version);
const [FIRST, SECOND, THIRD, STRANGER] = [1, 2, 3, 40].map((sequence) => numbered(sequence));
const flipped = (bytes, at) => Uint8Array.from(bytes, (byte: number, i) => byte ^ Number(i === at));

/** Each is a file, or a NoFile. */
function look(...files) {
  const [first, second] = files.map((file, slot) =>
    typeof file === 'number' ? file : (headBytes(slot).set(file.subarray(0, 24)), file.length),
  );
  return Look[lookAtCard(first, second)];
}

beforeEach(() => () => {
  host.isBrowser = false;
});

describe('a look at the card', () => {
  beforeEach(() => {
    Object.assign(loading, { unread: 0, damaged: 0, slot: 1 });
    [FIRST, SECOND].forEach((file, slot) => noteSlot(slot, file, file.length));
  });

  test.each([
    ['both as they were', [FIRST, SECOND], 'AsLeft'],
    ['another save of the same length', [STRANGER, SECOND], 'OtherCard'],
    ['one cut short', [FIRST, SECOND.subarray(0, 30)], 'OtherCard'],
    ['one gone', [NoFile.Missing, SECOND], 'OtherCard'],
    ['one unreadable', [FIRST, NoFile.Unreadable], 'Unreadable'],
  ])('finds %s', (_, files, found) => expect(look(...files)).toBe(found));

  test('in a browser a save may go, and may not change', () => {
    host.isBrowser = true;
    expect([look(NoFile.Missing, SECOND), look(STRANGER, SECOND)]).toEqual(['AsLeft', 'OtherCard']);
  });

  test('after a failed write, that slot may hold the old file, the new one or rubbish, but no other save', () => {
    noteAttempt(0, THIRD);
    const files = [FIRST, THIRD, THIRD.subarray(0, 10), flipped(THIRD, 3), STRANGER];
    expect(files.map((file) => look(file, SECOND))).toEqual([...Array(4).fill('AsLeft'), 'OtherCard']);
    expect(look(FIRST, flipped(SECOND, 3))).toBe('OtherCard');
    noteSlot(1, SECOND, SECOND.length);
    expect(look(THIRD, SECOND)).toBe('AsLeft');
    noteSlot(0, THIRD, THIRD.length);
    expect(look(flipped(THIRD, 3), SECOND)).toBe('OtherCard');
  });

  test('what one failed write left is expected after the next', () => {
    noteAttempt(0, THIRD);
    look(THIRD, SECOND);
    noteAttempt(0, numbered(4));
    expect([look(THIRD, SECOND), look(FIRST, SECOND)]).toEqual(['AsLeft', 'OtherCard']);
  });

  test('with nothing read yet, the card is there if either slot answers', () => {
    loading.unread = 3;
    const { Missing, Unreadable } = NoFile;
    const looks = [look(Unreadable, Unreadable), look(Missing, Unreadable), look(Unreadable, Missing)];
    expect(looks).toEqual(['Unreadable', 'AsLeft', 'AsLeft']);
  });

  test.each([
    ['is gone', NoFile.Missing, {}, 'AsLeft', 0],
    ['is older', FIRST, {}, 'AsLeft', 0],
    ['is later', THIRD, {}, 'Readable', 1],
    ['is older, but of a later version', numbered(1, 3), {}, 'Readable', 1],
    ['is older, beside a damaged save', FIRST, { damaged: 2 }, 'Readable', 1],
    ['is all that there is', FIRST, { slot: -1 }, 'Readable', 1],
    ['is still unreadable', NoFile.Unreadable, {}, 'Unreadable', 1],
    ['is too large', LARGEST_SAVE, {}, 'Unreadable', 1],
  ])('an unread slot that %s', (_, file, loaded, found, unread) => {
    Object.assign(loading, { unread: 1, ...loaded });
    look(file, SECOND);
    expect([Look[lookAtUnread(2)], loading.unread]).toEqual([found, unread]);
  });
});

test.each([
  ['nothing', new Uint8Array(0)],
  ['a part of a header', FIRST.subarray(0, 23)],
  ['another magic word', flipped(FIRST, 0)],
  ['a flipped version', flipped(FIRST, 6)],
  ['a flipped sequence', flipped(FIRST, 11)],
  ['version 0', numbered(1, 0)],
  ['flipped contents', flipped(FIRST, 26)],
  ['a byte too many', Uint8Array.of(...FIRST, 0)],
])('a file with %s is damaged', (_, bytes) => expect(inspect(bytes, bytes.length)).toBe(Condition.Damaged));

test('a sequence is not later than itself, and a file without a header is never written over as old', () => {
  expect([isLater(5, 5), isLater(-(2 ** 31), 2 ** 31 - 1)]).toEqual([false, true]);
  expect([FIRST, flipped(FIRST, 0)].map((file) => isSuperseded(file, file.length, 2))).toEqual([true, false]);
});

test.each([
  [Trouble.TooLarge, false, /too much to fit/],
  [Trouble.Fault, false, /went wrong in making/],
  [Trouble.OtherCard, true, /another tab/],
  [Trouble.Failed, true, /storage is full or blocked/],
])('trouble %i is named', (trouble, isBrowser, words) => {
  host.isBrowser = isBrowser;
  expect(said(() => sayTrouble(trouble))).toMatch(words);
});

describe('what is said', () => {
  const [{ referee }] = GAMES;
  let rig;

  beforeEach(() => {
    rig = new NodeRig();
    rig.drawEvery = 1e9;
    toastText.length = 0;
  });

  test('of a record: where it is, that it is still being written, or why it is not', async () => {
    rig.boot();
    requestRecord(referee, newMatch());
    requestRecord(referee, newMatch());
    expect(text(toastText)).toMatch(/still being written/);
    await rig.wait(5);
    expect([text(toastText), household.records]).toEqual(['The record is saved as horror-vacui-1.txt', 1]);
    await rig.wait(70);
    rig.card.writes = () => false;
    requestRecord(referee, newMatch());
    await rig.wait(5);
    expect([text(toastText), household.records]).toEqual([
      expect.stringMatching(/^Could not write the record: the card/),
      1,
    ]);
  });

  test('of a save that fails, and then works', async () => {
    rig.card.writes = () => false;
    rig.boot();
    changes.areUnsaved = true;
    await rig.wait(5);
    expect([text(toastText), canSave()]).toEqual([expect.stringMatching(/^Could not save: /), false]);
    toastText.length = 0;
    await rig.wait(610);
    expect(text(toastText)).toBe('');
    rig.card.writes = () => true;
    await rig.wait(600);
    expect([text(toastText), canSave()]).toEqual(['Saving works again.', true]);
  });

  test.each([
    ['is too large', new Uint8Array(LARGEST_SAVE), true, /too large for a save/, false],
    ['cannot be read', FIRST, false, /tried again and again/, false],
    ['is damaged', FIRST.subarray(0, 30), true, /starting afresh/, true],
  ])('of an only save that %s', (_, file, reads, words, saves) => {
    rig.files.set('save-a.bin', file);
    rig.card.reads = () => reads;
    rig.boot();
    expect([text(dialogText), canSave()]).toEqual([expect.stringMatching(words), saves]);
  });
});
