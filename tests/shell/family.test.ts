// Named players, the coach, challenges, deals and the cup, through the controllers.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { CHOICE_NAMES, choiceOf, Part, withChoice } from '../../src/core/kit/faces/looks.ts';
import { LEVEL_GAP, stepFor } from '../../src/core/kit/head-start-worths.ts';
import { NAME_WIDTH } from '../../src/core/kit/names.ts';
import { host } from '../../src/core/machine/host.ts';
import { Device, Key } from '../../src/core/machine/input.ts';
import { keepLine, line, say, takeLine } from '../../src/core/machine/line.ts';
import { lowestBit } from '../../src/core/machine/numbers.ts';
import { SAFE_LEFT } from '../../src/core/machine/screen.ts';
import { range } from '../../src/core/machine/sections.ts';
import { widthOf } from '../../src/core/machine/text.ts';
import { transcript } from '../../src/core/machine/transcript.ts';
import { verbOf } from '../../src/core/rules/actions.ts';
import { headStartOf } from '../../src/core/rules/head-starts.ts';
import { actionText } from '../../src/core/rules/reading.ts';
import { NOBODY } from '../../src/core/rules/rules.ts';
import { Pass, review } from '../../src/core/search/review.ts';
import { Level } from '../../src/core/search/task.ts';
import { hasLastGame } from '../../src/core/shell/archive/last-games.ts';
import { sayCode } from '../../src/core/shell/household/codes.ts';
import { beginCup, heatsOf, settleHeat, setUpHeat } from '../../src/core/shell/household/cup.ts';
import { scoreOn, scoreTry } from '../../src/core/shell/household/dailies.ts';
import { SETTLING_GAMES } from '../../src/core/shell/household/head-starts.ts';
import { cabinet, changes, cup, household, members } from '../../src/core/shell/household/household.ts';
import { FIRST_RATING, GUEST, levelRating, placeIn } from '../../src/core/shell/household/members.ts';
import { newOutcome } from '../../src/core/shell/household/outcome.ts';
import { newSetup, NUMBERED, PERSON, SEATS } from '../../src/core/shell/household/setup.ts';
import { current } from '../../src/core/shell/occasions/current.ts';
import { isHeatUnderWay } from '../../src/core/shell/occasions/heat.ts';
import { Wish } from '../../src/core/shell/occasions/occasion.ts';
import { RETRY } from '../../src/core/shell/occasions/retry.ts';
import { whyNot } from '../../src/core/shell/occasions/wishes.ts';
import { Item as Coach } from '../../src/core/shell/screens/coach/coach.ts';
import { Item as Keyboard } from '../../src/core/shell/screens/common/keyboard.ts';
import { openPodium } from '../../src/core/shell/screens/cup/podium.ts';
import { Item as Results } from '../../src/core/shell/screens/play/results.ts';
import { freshFace } from '../../src/core/shell/screens/players/face-maker.ts';
import { Item as Player } from '../../src/core/shell/screens/players/player.ts';
import { ADD } from '../../src/core/shell/screens/players/players.ts';
import { DONE, SUGGEST } from '../../src/core/shell/screens/setup/head-starts.ts';
import { CODE, FIRST_SEAT, HEAD_STARTS, START } from '../../src/core/shell/screens/setup/setup.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { Item as Daily } from '../../src/core/shell/screens/shelf/daily.ts';
import { Item as Shelf } from '../../src/core/shell/screens/shelf/shelf.ts';
import { readOutcome } from '../../src/core/shell/session/ending.ts';
import { logLine } from '../../src/core/shell/session/log.ts';
import { beginMatch, newMatch } from '../../src/core/shell/session/match.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { goTo } from '../../src/core/shell/ui/navigation.ts';
import { readSave } from '../../src/platform/node/saves.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { ClumsyRobot, type Habit } from '../../tools/clumsy-robot.ts';
import { addPlayer, beginHeat, finishHeat, spell, startCup } from '../../tools/family-robot.ts';
import { solve } from '../../tools/family-tour.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { FIRST_SIX } from '../support/games.ts';
import { fastCard, goingAt } from '../support/saves.ts';
import { text, wordsOn } from '../support/sitting.ts';

const [GAME] = GAMES;
const CHALLENGING = GAMES.filter(({ challenges }) => challenges.length > 0);
const IN_THE_CUP = [...GAMES.keys()].filter((game) => Math.max(...SEATS[game]) > 1);
let rig;
let robot;

const screen = async () => (await rig.look()).screen;
const history = () => Array.from(table.match.actions.subarray(0, table.match.count));
const names = () => members.filter(({ id }) => id > 0).map(({ name }) => text(name));

async function restart() {
  await rig.wait(130);
  rig.boot(77);
  await robot.confirm();
}

async function finish(game = table.game) {
  await robot.play(game);
  await rig.wait(40);
}

beforeEach(async () => {
  rig = new NodeRig();
  rig.drawEvery = 31;
  fastCard(rig.files);
  robot = new Robot(rig.boot(3));
  await robot.confirm();
  return () => expect(rig.textFault).toBeUndefined();
});

describe('players', () => {
  test.each(['D-pad', 'pointer', 'touch'])(
    'a name with accents is typed by %s, and survives a restart',
    async (way) => {
      robot = new Robot(rig, way !== 'D-pad');
      if (way === 'touch') rig.device = Device.Touch;
      await addPlayer(robot, 'Éloïse', 7);
      await restart();
      const hair = (choiceOf(freshFace(1), Part.Hair) + 3) % CHOICE_NAMES[Part.Hair].length;
      expect([names(), members[1].face]).toEqual([['Éloïse'], withChoice(freshFace(1), Part.Hair, hair)]);
    },
  );

  test.each([
    ['Grandma Rosie'],
    ['İpek'],
    ['Bartholomew'],
    ['de Souza'],
    ['Işıl'],
    ['  O’Neil ', "O'Neil"],
    ['Zoe\u0308', 'Zoë'],
    ['Łuka😀\bsz', 'Łukasz'],
  ])('"%s" is kept as it is typed', async (typed, kept = typed) => {
    await robot.choose(Shelf.Players);
    await robot.choose(ADD);
    rig.type(`${typed}\n`);
    await restart();
    expect(names()).toEqual([kept]);
  });

  test.each([
    [' ', /needs a letter/],
    ['ANA', /has that name already/],
    ['Grandmamma Rosi', /too long .* by 3 letters/],
    ['W'.repeat(50), /too long/],
    ['Ἰώ', /cannot have the character/],
    ['*ł<u\ue001k', /cannot have the character/],
    ['guest', /people with no name/],
    ['Guest 2', /people with no name/],
    ['Nova', /CPU player has that name/],
  ])('"%s" is refused, with the reason', async (typed, reason) => {
    await addPlayer(robot, 'Ana', 0);
    await robot.choose(Shelf.Players);
    await robot.choose(ADD);
    rig.type(`${typed}\n`);
    expect([await screen(), names(), wordsOn(rig)]).toEqual(['keyboard', ['Ana'], expect.stringMatching(reason)]);
  });

  test('the widest names fit on every screen of the family', async () => {
    rig.drawEvery = 3;
    for (const [place, member] of members.entries()) {
      if (place === 0) continue;
      say`MMMMMMMMiiiiiiii`;
      keepLine(member.name);
      Object.assign(member, { id: place, rated: 9, rating: 400 + place * 100 });
      scoreTry(member.careers[3].tries, host.day, 999);
      member.beaten.fill(99);
    }
    expect(widthOf(members[1].name)).toBeGreaterThanOrEqual(NAME_WIDTH - 1);
    const visit = async (...path) => {
      goTo('shelf');
      for (const id of path) await robot.choose(id).then(() => rig.wait(3));
    };
    for (const item of [Player.Records, Player.Rivals, Player.Games]) await visit(Shelf.Players, 1, item);
    await visit(Shelf.Statistics);
    await visit(3, Box.Daily);
    household.shelves[1].setup.choices[0] = 4;
    for (const { players, tags } of [household.shelves[1].setup, cup.field]) {
      players.fill(PERSON);
      tags.set([1, 2, 3, 4, 5, 6]);
    }
    await visit(1, Box.New, HEAD_STARTS);
    cup.size = 6;
    await visit();
    await startCup(robot, []);
    rig.drawEvery = 31;
    while ((await screen()) === 'standings') {
      rig.draw();
      await beginHeat(robot, () => rig.draw());
      await finishHeat(robot, table.game);
    }
    rig.draw();
    expect(await screen()).toBe('podium');
  });

  test('a game between two of them goes in the log, their records and their ratings', async () => {
    await addPlayer(robot, 'Ana', 0);
    await addPlayer(robot, 'Ben', 1);
    await robot.newGame(GAME, [1], [1, 4]);
    await finish();
    const winner = 1 + lowestBit(GAME.referee.winners());
    expect(text(logLine(0))).toMatch(/^(Ana|Ben) /);
    await restart();
    expect([...members[winner].careers[0].records.subarray(0, 2), members[winner].beaten[3 - winner]]).toEqual([
      1, 1, 1,
    ]);
    expect([...members[3 - winner].careers[0].records.subarray(0, 2), members[3 - winner].beaten[winner]]).toEqual([
      1, 0, 0,
    ]);
    expect([members[winner].rating, members[3 - winner].rating]).toEqual([FIRST_RATING + 60, FIRST_RATING - 60]);
  });

  test('their last game can be watched; renaming and removing ask first, and a newcomer inherits nothing', async () => {
    await addPlayer(robot, 'Ana', 0);
    await robot.newGame(GAME, [], [1]);
    await finish();
    const played = history();
    await restart();
    const visit = async (item) => {
      for (const spot of [Shelf.Players, 1, item]) await robot.choose(spot);
    };
    await visit(Player.Games);
    await robot.confirm();
    await robot.until(({ screen }) => screen === 'results');
    expect(history()).toEqual(played);
    await restart();
    await visit(Player.Rename);
    await spell(robot, 'is');
    await robot.choose(Keyboard.Done);
    expect([await screen(), names()]).toEqual(['dialog', ['Ana']]);
    await robot.agree();
    expect([names(), members[1].rated]).toEqual([['Anais'], 1]);
    await robot.choose(Player.Remove);
    await robot.confirm();
    expect(names()).toEqual(['Anais']);
    await robot.choose(Player.Remove);
    await robot.agree();
    await rig.press(Key.B);
    await restart();
    await addPlayer(robot, 'Cy', 0);
    expect([members[1].rated, hasLastGame(1, GAME.referee), placeIn(members, household.shelves[0].setup, 0)]).toEqual([
      0,
      false,
      GUEST,
    ]);
  });

  test('Left and Right step a row’s value, and do not stray to the buttons', async () => {
    await robot.takeDown(GAME);
    await robot.choose(Box.New);
    await robot.goTo(0);
    for (const key of [Key.Right, Key.Right, Key.Left]) await rig.press(key);
    expect([(await rig.look()).cursor, household.shelves[table.index].setup.choices[0]]).toEqual([0, 1]);
  });

  test('a seat steps on by a press, and back by Minus or a click at its left', async () => {
    const level = () => household.shelves[table.index].setup.players[1];
    await robot.takeDown(GAME);
    await robot.choose(Box.New);
    await robot.goTo(FIRST_SEAT + 1);
    for (const key of [Key.Two, Key.Two, Key.Minus]) await rig.press(key);
    expect(level()).toBe(Level.Hard);
    const { x, y } = (await rig.look()).spots.find(({ id }) => id === FIRST_SEAT + 1);
    await rig.point(x + 4, y + 20);
    await rig.press(Key.A);
    expect(level()).toBe(Level.Normal);
  });

  test('a guest starts a game with presses of one button, whoever has a name', async () => {
    await addPlayer(robot, 'Ana', 0);
    household.shelves[0].tutored = changes.areUnsaved = true;
    await restart();
    for (let presses = 0; presses < 3; presses++) await robot.confirm();
    expect([await screen(), placeIn(members, table.match.setup, 0)]).toEqual(['play', GUEST]);
  });

  test('set-up suggests a head start to one who keeps losing, and the saved game and its record carry it', async () => {
    await addPlayer(robot, 'Ana', 0);
    Object.assign(members[1], { rating: levelRating(Level.Easy), rated: SETTLING_GAMES });
    await robot.takeDown(GAME);
    await robot.choose(Box.New);
    await robot.stepUp(FIRST_SEAT);
    for (const spot of [HEAD_STARTS, SUGGEST, DONE, START]) await robot.choose(spot);
    const step = stepFor(GAME.headStartWorths[0], LEVEL_GAP);
    expect(step).toBeGreaterThan(0);
    await rig.wait(130);
    const [newest] = [...rig.files.values()].sort((a, b) => b[11] - a[11]);
    expect(readSave(newest, 'save').games[GAME.referee.id].match).toContain(`size=4 head-start=${step}\n`);
  });
});

test('with nothing to suggest, a head start that was set by hand is left alone', async () => {
  await robot.takeDown(GAME);
  for (const spot of [Box.New, HEAD_STARTS]) await robot.choose(spot);
  await robot.confirm();
  await robot.choose(SUGGEST);
  expect(headStartOf(household.shelves[table.index].setup.choices, 0)).toBe(1);
});

describe('the coach', () => {
  test('moves the board along the graph, and tries again with the same cards', async () => {
    await robot.newGame(GAME);
    await finish();
    const played = history();
    await robot.choose(Results.Coach);
    await robot.until(() => review.pass === Pass.Done, 6000);
    expect(review.blunders.slice(0, review.blunderCount).map(({ seat }) => seat)).toEqual([0, 0, 0]);
    await robot.choose(Coach.Graph);
    const counts = [];
    for (const key of [Key.Right, Key.Right, Key.Right, Key.Left]) {
      await rig.press(key);
      await rig.wait(8);
      expect(GAME.referee.toAct()).toBeGreaterThanOrEqual(0);
      counts.push(scene.count);
    }
    expect([counts[0] < counts[1], counts[1] < counts[2], counts[3]]).toEqual([true, true, counts[1]]);
    await robot.confirm();
    await robot.agree();
    expect([history().slice(0, counts[3]), current.occasion]).toEqual([played.slice(0, counts[3]), RETRY]);
    robot.level = Level.Random;
    await finish();
    const draws = (actions) => actions.filter((action) => verbOf(action) === 0).slice(0, 16);
    expect(history()).not.toEqual(played);
    expect(draws(history())).toEqual(draws(played));
    expect(household.shelves[0].played[Level.Normal]).toBe(1);
  });

  test('a pointer drags along the graph, and Back comes to the same results without counting the game twice', async () => {
    robot = new Robot(rig, true);
    await robot.newGame(GAME);
    await finish();
    await robot.choose(Results.Coach);
    await robot.choose(Coach.Graph);
    await rig.point(SAFE_LEFT + 216, 200);
    await robot.confirm();
    await rig.wait(8);
    expect(scene.count / table.match.count).toBeCloseTo(0.75, 1);
    await rig.press(Key.B);
    await rig.press(Key.B);
    await robot.until(({ screen }) => screen === 'results', 60);
    expect([GAME.referee.toAct(), household.shelves[0].played[Level.Normal]]).toEqual([NOBODY, 1]);
  });
});

describe('challenges', () => {
  test.each(CHALLENGING)('each of $title can be read, and the last solved for a star', async (game) => {
    const last = game.challenges.length - 1;
    await addPlayer(robot, 'Ana', 0);
    await robot.takeDown(game);
    await robot.choose(Box.Challenges);
    for (const number of game.challenges.keys()) {
      await robot.goTo(number);
      rig.draw();
    }
    await robot.confirm();
    await robot.reachChoice();
    expect([whyNot(Wish.Undo) === '', whyNot(Wish.Hint) === '']).toEqual([false, false]);
    await solve(robot, game, game.challenges[last]);
    await restart();
    expect(members.slice(0, 2).map(({ careers }) => careers[GAMES.indexOf(game)].solved)).toEqual([0, 1 << last]);
  });

  test('a puzzle that is failed earns nothing, and leaves the game in progress alone', async () => {
    await robot.newGame(GAME);
    await robot.play(GAME, ({ count }) => count > 6);
    const going = history();
    await restart();
    await robot.takeDown(GAME);
    await robot.choose(Box.Challenges);
    await robot.choose(19);
    await finish();
    await robot.choose(Results.Rematch);
    const match = goingAt(0);
    expect([scene.count, members[GUEST].careers[0].solved]).toEqual([GAME.challenges[19].start, 0]);
    expect([match.inProgress, [...match.actions.subarray(0, going.length)]]).toEqual([true, going]);
  });
});

describe('deals', () => {
  const chances = () => history().filter((action) => verbOf(action) < 2);

  async function playDaily() {
    await robot.takeDown(SHAKE_PARK);
    await robot.choose(Box.Daily);
    await robot.choose(Daily.Play);
    await finish();
    return chances();
  }

  test('today’s is the same on any machine, another tomorrow, and only the first try is in the table', async () => {
    const first = await playDaily();
    const score = SHAKE_PARK.referee.score(0);
    await restart();
    robot.level = Level.Hard;
    expect(await playDaily()).toEqual(first);
    expect(SHAKE_PARK.referee.score(0)).toBeGreaterThan(score);
    expect(scoreOn(members[GUEST].careers[2].tries, 20061119)).toBe(score);
    rig.setDate(2006, 11, 20);
    await restart();
    expect(await playDaily()).not.toEqual(first);
    expect(actionText(SHAKE_PARK.referee, first[0])).toBe('chits 2 1 4 1 3 3 2 1 2');
  });

  test('today’s goes on where it was left, and is not offered afresh', async () => {
    const open = async () => {
      await robot.takeDown(SHAKE_PARK);
      for (const spot of [Box.Daily, Daily.Play]) await robot.choose(spot);
    };
    await open();
    await robot.play(SHAKE_PARK, ({ count }) => count > 8);
    const before = history();
    await restart();
    await open();
    expect([await screen(), history()]).toEqual(['play', before]);
    await finish();
    expect(scoreOn(members[GUEST].careers[2].tries, 20061119)).toBe(SHAKE_PARK.referee.score(0));
  });

  test('a code brings the same options and dice, and a mistyped one is refused', async () => {
    await robot.newGame(SHAKE_PARK, [1, 1]);
    await finish();
    const [first, options] = [chances(), [...table.match.setup.choices]];
    const code = (sayCode(table.index, table.match.setup.choices, table.match.seed), takeLine());
    fastCard(rig.files);
    rig.boot(99);
    await robot.takeDown(SHAKE_PARK);
    await robot.choose(Box.New);
    await robot.choose(CODE);
    rig.type(`${code[0] === 'A' ? 'B' : 'A'}${code.slice(1)}\n`);
    expect(await screen()).toBe('keyboard');
    rig.type(`${'\b'.repeat(9)}${code.toLowerCase()}\n`);
    await robot.choose(START);
    await finish();
    expect([chances(), [...table.match.setup.choices]]).toEqual([first, options]);
  });
});

describe('the cup', () => {
  test.each(['D-pad', 'pointer', 'touch'])(
    'goes by %s to its podium and the cabinet, with double presses and a restart in every game',
    async (way) => {
      robot = new Robot(rig, way !== 'D-pad');
      await addPlayer(robot, 'Ana', 0);
      await robot.newGame(GAME);
      await restart();
      await startCup(robot, [1, 0, 4]);
      robot = new ClumsyRobot(rig, way as Habit);
      const picked = new Set();
      while ((await screen()) === 'standings') {
        expect(cup.points[cup.order[0]] <= Math.min(...cup.points.subarray(0, 3)) || cup.heat > 0).toBe(true);
        await beginHeat(robot);
        picked.add(table.game);
        await rig.wait(20);
        await robot.play(table.game, ({ count }) => count > 6);
        if ((await screen()) === 'play') {
          const before = history();
          await restart();
          await robot.choose(Shelf.Cup);
          await beginHeat(robot);
          expect(history().slice(0, before.length)).toEqual(before);
        }
        await finishHeat(robot, table.game);
      }
      const points = [...cup.points.subarray(0, 3)].sort((a, b) => b - a);
      expect([await screen(), picked.size]).toEqual(['podium', 3]);
      await restart();
      expect(await screen()).toBe('podium');
      expect([cup.inProgress, cabinet.count, cabinet.trophies[0].finishers.map((one) => one.points)]).toEqual([
        false,
        1,
        points,
      ]);
      expect(goingAt(0).inProgress).toBe(true);
    },
  );

  test.each([2, 3, 4, 5, 6])('seats each of %i players once in every game', (size) => {
    const setup = newSetup();
    cup.size = size;
    cup.field.players.fill(Level.Easy);
    beginCup(cup, members, size);
    for (const index of IN_THE_CUP) {
      const game = GAMES[index];
      const seatedTags = [];
      cup.games[0] = index;
      for (cup.heat = 0; cup.heat < heatsOf(cup, index); cup.heat++) {
        setUpHeat(cup, members, setup);
        game.referee.start(setup.choices);
        expect(game.referee.seats()).toBeGreaterThanOrEqual(2);
        seatedTags.push(
          ...range(game.referee.seats()).flatMap((seat) =>
            setup.players[seat] === Level.Easy ? setup.tags[seat] : [],
          ),
        );
      }
      expect(seatedTags.sort()).toEqual(range(size).map((entrant) => NUMBERED + entrant));
    }
  });

  test('has room for the widest names in every heat, and on the podium', async () => {
    for (const letter of 'abcdef') await addPlayer(robot, `${letter}mmmmmmmiiii`, 0);
    await startCup(robot, [1, 1, 1, 1, 1, 1]);
    range(6).forEach((entrant) => {
      [cup.field.players[entrant], cup.field.tags[entrant]] = [PERSON, members[entrant + 1].id];
    });
    cup.round = 1;
    for (const game of IN_THE_CUP) {
      cup.games[1] = game;
      for (cup.heat = 0; cup.heat < heatsOf(cup, game); cup.heat++) {
        rig.draw();
        expect(rig.textFault, GAMES[game].title).toBeUndefined();
      }
    }
    cup.points.set([60, 50, 40, 30, 20, 10]);
    openPodium();
    await rig.wait(90);
    rig.draw();
  });

  test('gives more points in Storm Clouds to whoever stayed in longer', () => {
    const { referee } = STORM_CLOUDS;
    const setup = newSetup();
    cup.size = 4;
    cup.field.players.fill(Level.Easy);
    for (const seed of range(8)) {
      beginCup(cup, members, seed);
      cup.games[0] = GAMES.indexOf(STORM_CLOUDS);
      setUpHeat(cup, members, setup);
      const entrants = [...cup.order.subarray(0, 4)];
      const turnsIn = [0, 0, 0, 0];
      const count = () => range(4).forEach((seat) => (turnsIn[seat] += Math.sign(referee.score(seat))));
      playOut(referee, setup.choices, Array(4).fill(cpuPlayer(STORM_CLOUDS, Level.Easy)), seed, count);
      count();
      const [outcome, match] = [newOutcome(), newMatch()];
      beginMatch(match, setup, seed);
      readOutcome(outcome, cup.games[0], match, false);
      settleHeat(cup, outcome, 0);
      for (const seat of range(4))
        expect(entrants.map((other) => Math.sign(cup.points[entrants[seat]] - cup.points[other]))).toEqual(
          turnsIn.map((turns) => Math.sign(turnsIn[seat] - turns)),
        );
    }
  });

  test('a save with players, a cabinet and a cup in progress opens whole', () => {
    const {
      players,
      cup: going,
      pastCups,
      unknown,
    } = readSave(readFileSync('tests/fixtures/saves/v2/family.bin'), 'save');
    expect({ players, going, pastCups, unknown, isMidGame: isHeatUnderWay() }).toEqual(
      JSON.parse(readFileSync('tests/fixtures/saves/v2/family.json', 'utf8')),
    );
  });
});

test.each(FIRST_SIX)(
  'in $title, a lost challenge gives its cause, and Try again speaks of its own luck',
  async (game) => {
    const { referee, challenges, luck } = game;
    const number = challenges.length - 1;
    const { seat, target } = challenges[number];
    robot.level = Level.Random;
    await robot.takeDown(game);
    await robot.choose(Box.Challenges);
    await robot.choose(number);
    await finish(game);
    game.verdict(line);
    const verdict = takeLine().slice(0, 20);
    const cause =
      target < 0 ? verdict : `You scored ${referee.score(seat)}, which is ${target - referee.score(seat)} short`;
    expect(wordsOn(rig)).toContain('Not this time');
    expect(wordsOn(rig)).toContain(cause);

    await robot.choose(Results.Coach);
    await robot.choose(Coach.Graph);
    await robot.confirm();
    const hasChance = table.match.actions
      .subarray(0, table.match.count)
      .some((action) => /^(roll|draw|shake|spend)/.test(actionText(referee, action)));
    expect([luck !== undefined, /with the same/.test(wordsOn(rig))]).toEqual([hasChance, hasChance]);
    expect(text(transcript.text)).toMatch(/Try again/);
  },
);
