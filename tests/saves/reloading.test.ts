// A save that cannot be read at the start, and what is kept when the save is large.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { GAMES } from '../../src/core/games/list.ts';
import { hasEnded, setBrowser } from '../../src/core/index.ts';
import { fetchLastGame } from '../../src/core/shell/archive/last-games.ts';
import { LONGEST_LAST } from '../../src/core/shell/archive/room.ts';
import { addTrophy, MOST_TROPHIES, newTrophy } from '../../src/core/shell/household/cabinet.ts';
import { cabinet, household, members } from '../../src/core/shell/household/household.ts';
import { PERSON } from '../../src/core/shell/household/setup.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { Item as Shelf } from '../../src/core/shell/screens/shelf/shelf.ts';
import { newMatch } from '../../src/core/shell/session/match.ts';
import { table } from '../../src/core/shell/session/table.ts';
import { goTo } from '../../src/core/shell/ui/navigation.ts';
import { topScreen } from '../../src/core/shell/ui/stack.ts';
import { toastText } from '../../src/core/shell/ui/toast.ts';
import { addPlayer } from '../../tools/family-robot.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { FIRST_SIX } from '../support/games.ts';
import { amidMoves, CONQUEST, longGame } from '../support/long-match.ts';
import {
  dropGoing,
  goingAt,
  load,
  PEOPLE,
  profileBytes,
  saveWithEveryGame,
  seal,
  sections,
  shelve,
} from '../support/saves.ts';
import { text, wordsOn } from '../support/sitting.ts';
import { storedProfile } from '../support/stored.ts';

const HOUSEHOLD = readFileSync('tests/fixtures/saves/v2/household.bin');
const [GAME] = GAMES;
const older = saveWithEveryGame(6, 7);
const latest = saveWithEveryGame(9, 8);
let rig: NodeRig;
let robot: Robot;

const counts = () => FIRST_SIX.map((_, game) => goingAt(game).count);

async function restart() {
  await rig.wait(700);
  rig.boot();
  expect(topScreen().name).toBe('title');
}

function bootWithout(unread: RegExp, ...saves) {
  saves.forEach((bytes, slot) => rig.files.set(`save-${'ab'[slot]}.bin`, bytes));
  rig.card.reads = (name) => !unread.test(name);
  rig.boot();
}

beforeEach(() => {
  rig = Object.assign(new NodeRig(), { drawEvery: 37 });
  robot = new Robot(rig);
  toastText.length = 0;
  return () => expect(rig.textFault).toBeUndefined();
});

describe('a save that could not be read at the start', () => {
  test.each([/-a/, /-b/, /save/])('is there within a second of the card working, if %s failed', async (unread) => {
    bootWithout(unread, older, latest);
    expect(topScreen().name).toBe('dialog');
    rig.card.reads = () => true;
    await rig.wait(60);
    expect([topScreen().name, counts()[5]]).toEqual(['title', 9]);
    await robot.newGame(GAME);
    await robot.play(GAME);
    await restart();
    expect([household.shelves[0].played[2], counts()[5], rig.files.size]).toEqual([1, 9, 2]);
  });

  test('is set aside, if play has gone on from the older one', async () => {
    bootWithout(/-b/, older, latest);
    await robot.confirm();
    await robot.newGame(GAME);
    await robot.play(GAME, ({ count }) => count > 20);
    expect([...rig.files.values()]).toEqual([older, latest]);
    rig.card.reads = () => true;
    const { count } = table.match;
    await restart();
    expect([counts()[0], rig.files.get('unread-save-b.bin')]).toEqual([count, latest]);
  });

  test.each(['at the shelf', 'on quitting'])('is joined to an evening that began without it, %s', async (when) => {
    load(HOUSEHOLD);
    const before = storedProfile();
    bootWithout(/save/, HOUSEHOLD);
    await robot.confirm();
    await robot.confirm();
    await addPlayer(robot, 'Ben', 3);
    await addPlayer(robot, 'Émile', 4);
    await robot.newGame(GAME, [], [1, 4]);
    await robot.play(GAME);
    goTo('shelf');
    await robot.newGame(GAME);
    await robot.play(GAME, ({ count }) => count > 20);
    const { count } = table.match;
    rig.card.reads = () => true;
    await rig.wait(700);
    expect([topScreen().name, rig.files.size]).toEqual(['play', 1]);
    if (when === 'at the shelf') goTo('shelf');
    else for (rig.quit(); !hasEnded();) rig.frame();
    if (when === 'at the shelf') await rig.wait(70);
    rig.boot();

    const after = storedProfile();
    expect(after.players.map(({ name }) => name)).toEqual([...before.players.map(({ name }) => name), 'Ben']);
    const played = ({ players }, place) => Number(players[place].records.split(' ')[0]);
    expect([played(after, 2), played(after, 4), household.shelves[0].played[PERSON]]).toEqual([
      played(before, 2) + 1,
      1,
      1,
    ]);
    expect([counts()[0], ...goingAt(0).setup.tags.subarray(0, 2)]).toEqual([count, members[4].id, members[2].id]);
    expect([after.cup, after.trophies, after.games.apocalypse]).toEqual([
      before.cup,
      before.trophies,
      before.games.apocalypse,
    ]);
    // The stored game of that title waits for the shelf to be free.
    dropGoing(0);
    load(profileBytes());
    expect(storedProfile().games['horror-vacui'].match).toBe(before.games['horror-vacui'].match);
  });
});

test("a browser whose site's data is cleared saves again, and blames no other tab", async () => {
  setBrowser(true);
  try {
    bootWithout(/none/, older, latest);
    await robot.newGame(GAME);
    rig.files.clear();
    await robot.play(GAME, ({ count }) => count > 8);
    expect(text(toastText)).toBe('');
    await restart();
    expect(counts()[5]).toBe(9);
  } finally {
    setBrowser(false);
  }
});

describe('a large save', () => {
  const last = newMatch();
  async function finishAGame(ballast) {
    const save = seal(Buffer.concat([HOUSEHOLD, sections([['ballast', Buffer.alloc(ballast * 1024)]])]));
    bootWithout(/none/, save);
    fetchLastGame(1, GAME.referee, last);
    const earlier = last.seed;
    const toasts = new Set();
    household.shelves[0].setup.players.set([PERSON, 1]);
    household.shelves[0].setup.tags[0] = members[1].id;
    await robot.newGame(GAME);
    await robot.play(GAME, () => !toasts.add(text(toastText)));
    toasts.add(text(toastText));
    await restart();
    expect(fetchLastGame(1, GAME.referee, last)).toBe(true);
    return { isNew: last.seed !== earlier, said: [...toasts].join('') };
  }

  test("keeps players' last games past 256 KiB", async () => {
    expect(await finishAGame(300)).toEqual({ isNew: true, said: '' });
  });

  test('says that it is filling up while there is still room', async () => {
    expect(await finishAGame(800)).toEqual({ isNew: true, said: expect.stringMatching(/6\d% full. From 80%/) });
  });

  test('keeps the earlier game when it is full, and says so', async () => {
    expect(await finishAGame(1100)).toEqual({ isNew: false, said: expect.stringMatching(/earlier ones stay/) });
  });

  test('a game says beforehand that it is growing too long to be a last game', async () => {
    clearContents();
    members[1].id = 1;
    shelve(APOCALYPSE, CONQUEST, longGame().slice(0, amidMoves(LONGEST_LAST - 400, 1)), 1, PEOPLE, [1]);
    bootWithout(/none/, profileBytes());
    await robot.takeDown(APOCALYPSE);
    await robot.choose(Box.Continue);
    await robot.reachChoice();
    expect(text(toastText)).toMatch(/^Past 4000 moves/);
  });

  test('a full cabinet says so before a cup, and keeps its oldest podium', async () => {
    bootWithout(/none/);
    cabinet.count = MOST_TROPHIES;
    for (const trophy of cabinet.trophies) trophy.games = 3;
    cabinet.trophies[MOST_TROPHIES - 1].day = 20010101;
    await robot.confirm();
    await robot.choose(Shelf.Cup);
    expect(wordsOn(rig)).toMatch(/cabinet is full/);
    addTrophy(cabinet, newTrophy());
    load(profileBytes());
    expect(cabinet.trophies[MOST_TROPHIES - 1].day).toBe(20010101);
  });
});
