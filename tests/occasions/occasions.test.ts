// Each way to play: what it allows, where it is kept, and how it counts.
import { beforeEach, describe, expect, test } from 'vitest';
import { decide } from '../../src/core/kit/game.ts';
import { setDate } from '../../src/core/machine/host.ts';
import { hasBit, NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { MAX_ACTIONS, MAX_OPTIONS, NOBODY } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { hasLastGame } from '../../src/core/shell/archive/last-games.ts';
import { spareMatch } from '../../src/core/shell/archive/matches.ts';
import { pickGame } from '../../src/core/shell/household/cup.ts';
import { dailySeed, hasTried, scoreOn } from '../../src/core/shell/household/dailies.ts';
import { cabinet, changes, cup, household, members } from '../../src/core/shell/household/household.ts';
import { removeMember } from '../../src/core/shell/household/membership.ts';
import { soleWinner } from '../../src/core/shell/household/outcome.ts';
import { copySetup } from '../../src/core/shell/household/setup.ts';
import { CHALLENGE, challengeUnderWay, startChallenge } from '../../src/core/shell/occasions/challenge.ts';
import { CODED } from '../../src/core/shell/occasions/coded.ts';
import {
  conclude,
  current,
  hasUnsavedChanges,
  isAtStake,
  outcome,
  resume,
} from '../../src/core/shell/occasions/current.ts';
import { DAILY, dailyUnderWay, PRACTICE, startDaily } from '../../src/core/shell/occasions/daily.ts';
import { startDemo } from '../../src/core/shell/occasions/demo.ts';
import { FREE } from '../../src/core/shell/occasions/free.ts';
import { abandonCup, HEAT, isHeatUnderWay, playHeat, startCup } from '../../src/core/shell/occasions/heat.ts';
import { OCCASIONS, SLOTS } from '../../src/core/shell/occasions/list.ts';
import { Wish } from '../../src/core/shell/occasions/occasion.ts';
import { showLastGame, showLastResult } from '../../src/core/shell/occasions/past.ts';
import { depart, departure } from '../../src/core/shell/occasions/proposals.ts';
import { retryFrom } from '../../src/core/shell/occasions/retry.ts';
import { startTutorial } from '../../src/core/shell/occasions/tutorial.ts';
import { undoMove, whyNot } from '../../src/core/shell/occasions/wishes.ts';
import { choosing } from '../../src/core/shell/session/choosing.ts';
import { canUndo, play, requestHint, resign } from '../../src/core/shell/session/flow.ts';
import { noteHelp, selectGame, table } from '../../src/core/shell/session/table.ts';
import { goTo } from '../../src/core/shell/ui/navigation.ts';
import { popScreen } from '../../src/core/shell/ui/stack.ts';
import { toastText } from '../../src/core/shell/ui/toast.ts';
import { bestOf, legalIn } from '../../training/habits.ts';
import {
  actionsOnTable,
  goingIn,
  playOn,
  ratings,
  reachChoice,
  screenName,
  startAt,
  switchOffAndOn,
  switchOn,
} from '../support/evening.ts';
import { APOCALYPSE_AT, PARK, said, setupOf, STORM, STOUT, SWORD, VACUI, withMembers } from '../support/household.ts';
import { text } from '../support/sitting.ts';

beforeEach(() => switchOn('Ann', 'Bob', 'Cy'));

const TODAY = 20270310;
const wishes = () =>
  Object.keys(Wish)
    .filter((name) => isNaN(+name) && whyNot(Wish[name]) === '')
    .join(' ');
const verdict = () => said(current.occasion.sayVerdict);
const played = (game) => household.shelves[game].played.reduce((sum, count) => sum + count);
const best = (game) => Math.max(...household.shelves[game].best);
const triesOf = (place) => members[place].careers[PARK].tries;
const hint = () => (requestHint(), reachChoice());
const undoOnce = () => (undoMove(), reachChoice());
const otherThan = (action) => {
  const legal = new Int32Array(MAX_ACTIONS);
  table.game.referee.list(legal, 0);
  return legal[0] === action ? legal[1] : legal[0];
};

function daily(place, day = TODAY) {
  goTo('shelf');
  selectGame(PARK);
  startDaily(place, day);
}

function challenge(game, number, owner) {
  goTo('shelf');
  selectGame(game);
  startChallenge(number, owner);
}

describe('a free game', () => {
  test('is rated and counted once, and is kept for watching', () => {
    startAt(VACUI, FREE, [1, 2]);
    playOn();
    conclude();
    const winner = soleWinner(outcome);
    expect([ratings()[winner], ratings()[1 - winner], played(VACUI), current.isNewBest, goingIn(VACUI)]).toEqual([
      910,
      790,
      1,
      true,
      [],
    ]);
    expect([0, 1, 2, 3].map((place) => hasLastGame(place, table.game.referee))).toEqual([false, true, true, false]);
    expect([verdict(), text(toastText), hasUnsavedChanges()]).toEqual([said(table.game.verdict), '', true]);
    const actions = actionsOnTable();
    for (const show of [showLastResult, () => expect(showLastGame(2)).toBe(true)]) {
      switchOffAndOn();
      show();
      playOn();
      expect([actionsOnTable(), played(VACUI), current.isNewBest, soleWinner(outcome), hasUnsavedChanges()]).toEqual([
        actions,
        1,
        false,
        winner,
        false,
      ]);
    }
    expect(showLastGame(3)).toBe(false);
  });

  test('has a rematch with a new deal', () => {
    startAt(VACUI, FREE, [1, 2], [1]);
    playOn();
    expect(current.occasion.nextLabel()).toBe('Rematch');
    current.occasion.next();
    expect([table.match.seed === 3, table.match.setup.choices[0], goingIn(VACUI)]).toEqual([
      false,
      1,
      ['free: Ann and Bob'],
    ]);
  });

  test('has ended with its last move, though it is left before that has been shown', () => {
    startAt(VACUI, FREE, [1, 2]);
    while (table.game.referee.toAct() !== NOBODY && reachChoice())
      play(decide(table.game, Level.Random, 5, table.match.count));
    goTo('shelf');
    expect([played(VACUI), goingIn(VACUI)]).toEqual([1, []]);
  });

  test.each([
    ['rated', VACUI, [1, 2], [], 'Hint Undo Restart Resign CallOff', 'Ann and Bob'],
    ['unrated', VACUI, [1, 0], [], 'Hint Undo Restart Resign CallOff Code', 'Ann and Guest'],
    ['played alone', STOUT, [1], [], 'Hint Restart CallOff Code', 'Ann alone'],
    ['with secrets', SWORD, ['easy', 0, 0], [1], 'Hint Restart Resign CallOff', 'Guest and 2 others'],
  ])('that is %s', (_, game, seats, choices, allowed, about) => {
    startAt(game, FREE, seats, choices);
    playOn(game === VACUI ? 3 : 0);
    expect([wishes(), goingIn(game)]).toEqual([allowed, [`free: ${about}`]]);
  });

  test('between CPUs can only be restarted, and a finished one shows its code', () => {
    startAt(VACUI, FREE, ['easy', 'easy']);
    expect(wishes()).toBe('Restart CallOff Code');
    startAt(STORM, FREE, [1, 2]);
    playOn();
    expect(wishes()).toMatch(/^Restart.*Code$/);
  });
});

describe('help', () => {
  beforeEach(() => {
    startAt(VACUI, FREE, [1, 2]);
    playOn(5);
  });

  test('from a hint is the asker’s alone, and is saved', () => {
    const seat = table.game.referee.toAct();
    hint();
    switchOffAndOn();
    resume(FREE, 0);
    expect(table.match.helped).toBe(1 << seat);
  });

  test.each([
    ['the same move is made again', (taken) => taken, false],
    ['another is made', otherThan, true],
    ['the same is made after a restart', (taken) => (switchOffAndOn(), resume(FREE, 0), reachChoice(), taken), true],
  ])("from taking back another's move, when %s", (_, choose, isHelped) => {
    const before = actionsOnTable();
    undoOnce();
    const seat = table.game.referee.toAct();
    play(choose(before[table.match.count]));
    playOn(4);
    expect(table.match.helped).toBe(isHelped ? 1 << seat : 0);
  });

  test('from taking back your own move is help at once', () => {
    startAt(STORM, FREE, ['easy', 1]);
    playOn(2);
    undoOnce();
    expect(table.match.helped).toBe(0b10);
  });
});

describe('leaving a game', () => {
  test.each([
    ['before everyone has moved', [1, 2], 1, false],
    ['under way', [1, 2], 2, true],
    ['against a guest', [1, 0], 4, false],
    ['against a CPU', [1, 'easy'], 1, true],
  ])('%s', (_, seats, moves, isPriced) => {
    startAt(STORM, FREE, seats);
    playOn(moves);
    const position = table.game.referee.hash();
    current.occasion.again();
    expect([isAtStake(FREE, spareMatch), isAtStake(CODED, spareMatch), departure.isOnTable]).toEqual([
      isPriced,
      false,
      true,
    ]);
    expect([screenName() === 'play', table.game.referee.hash(), table.match.inProgress]).toEqual([
      false,
      position,
      true,
    ]);
  });

  test.each([
    ['a loss for the leaver', 0b10, [910, 790, 850], 1],
    ['nothing, if it is called off', 0, [850, 850, 850], 0],
  ])('for a new one is %s', (_, losers, after, count) => {
    startAt(VACUI, FREE, [1, 2]);
    playOn(4);
    switchOffAndOn();
    startAt(VACUI, FREE, [3, 'hard'], [], 9);
    expect([departure.isOnTable, departure.label, goingIn(VACUI)]).toEqual([
      false,
      'Start afresh',
      ['free: Ann and Bob'],
    ]);
    depart(losers);
    expect([ratings(), played(VACUI), best(VACUI), screenName(), goingIn(VACUI)]).toEqual([
      after,
      count,
      0,
      'play',
      ['free: Cy and Flint'],
    ]);
  });

  test('by resigning ends a duel, which is kept as it stood', () => {
    startAt(VACUI, FREE, [1, 2]);
    playOn(4);
    resign(0);
    playOn();
    switchOffAndOn();
    showLastResult();
    playOn();
    expect([ratings(), outcome.winners, outcome.isCutShort, verdict()]).toEqual([
      [790, 910, 850],
      0b10,
      true,
      'Ann resigned. ',
    ]);
  });

  test('by resigning from a crowd leaves a CPU to play on, for last place', () => {
    const endings = range(8).map((seed) => {
      switchOn('Ann', 'Bob', 'Cy');
      startAt(STORM, FREE, [1, 2, 3], [1], seed);
      playOn(4);
      resign(seed % 3);
      switchOffAndOn();
      selectGame(STORM);
      resume(FREE, 0);
      playOn(
        Infinity,
        () => (
          expect(table.game.referee.toAct()).not.toBe(seed % 3),
          decide(table.game, Level.Random, seed, table.match.count)
        ),
      );
      expect([outcome.isCutShort, outcome.ranks[seed % 3], ratings()[seed % 3]]).toEqual([false, 2, 790]);
      expect(verdict()).toMatch(/^\w+ resigned\. ./);
      return (
        /cannot win/.test(verdict()) === hasBit(table.game.referee.winners(), seed % 3) && /cannot win/.test(verdict())
      );
    });
    expect(new Set(endings).size).toBe(2);
  });

  test('after a resignation does not take that back', () => {
    startAt(STORM, FREE, [1, 2, 3], [1]);
    playOn(4);
    resign(2);
    current.occasion.again();
    depart(0);
    expect(ratings()).toEqual([880, 880, 790]);
  });
});

test('every occasion has a place of its own, and each player their own deal and challenge', () => {
  startAt(PARK, FREE, [1, 2], [1]);
  playOn();
  retryFrom(10);
  playOn(1);
  startAt(PARK, FREE, [1, 2], [1]);
  startAt(PARK, CODED, [3]);
  for (const place of [1, 2, 1, 0]) daily(place);
  for (const owner of [1, 2]) {
    challenge(PARK, 12 + owner, owner);
    playOn(1);
  }
  challenge(PARK, 3, 3);
  for (const start of [startTutorial, startDemo]) start();
  switchOffAndOn();
  expect(goingIn(PARK)).toEqual([
    'free: Ann and Bob',
    'coded: From a code: Cy alone',
    "daily: Ann's first try of 10 Mar 2027",
    "daily: Bob's first try of 10 Mar 2027",
    "daily: Guest's first try of 10 Mar 2027",
    "practice: Ann's practice at 10 Mar 2027",
    "challenge: Ann's puzzle 14",
    "challenge: Bob's puzzle 15",
    'retry: Trying again: Ann and Bob',
  ]);
  selectGame(PARK);
  expect([1, 2, 3].map(challengeUnderWay)).toEqual([13, 14, NONE]);
  expect([goingIn(STOUT), new Set(OCCASIONS.map(({ key }) => key)).size]).toEqual([[], OCCASIONS.length]);
});

test('a game from a code keeps its deal, and is played but not rated', () => {
  startAt(VACUI, CODED, [1, 2], [0, 0, 0, 0, 1], 77);
  playOn(3);
  expect(wishes()).toMatch(/Code/);
  current.occasion.again();
  expect(screenName()).toBe('dialog');
  depart(0);
  playOn();
  expect([table.match.seed, ratings(), played(VACUI), best(VACUI), current.occasion.nextLabel()]).toEqual([
    77,
    [850, 850, 850],
    1,
    0,
    'Same deal',
  ]);
  current.occasion.next();
  expect([table.match.seed, table.match.setup.choices[MAX_OPTIONS], current.occasion]).toEqual([77, 1, CODED]);
});

test('a game that is tried again goes on from that move, and counts for nothing', () => {
  startAt(VACUI, FREE, [1, 2]);
  playOn();
  const [before, opening] = [ratings(), actionsOnTable().slice(0, 9)];
  retryFrom(9);
  reachChoice();
  expect([actionsOnTable(), canUndo()]).toEqual([opening, false]);
  playOn();
  expect([ratings(), played(VACUI), current.occasion.nextLabel()]).toEqual([before, 1, 'Try again']);
  current.occasion.next();
  expect(actionsOnTable()).toEqual(opening);
});

describe("today's deal", () => {
  test('counts the first try, for the day on which it was begun', () => {
    daily(2);
    playOn(3);
    expect([wishes(), dailyUnderWay(2, TODAY + 1)]).toEqual([expect.not.stringMatching(/Code/), null]);
    switchOffAndOn();
    setDate(2027, 3, 11);
    selectGame(PARK);
    resume(dailyUnderWay(2, TODAY), 2);
    playOn();
    const score = table.game.referee.score(0);
    expect([
      scoreOn(triesOf(2), TODAY),
      hasTried(triesOf(2), TODAY + 1),
      hasTried(triesOf(1), TODAY),
      best(PARK),
    ]).toEqual([score, false, false, score]);
    expect([verdict(), wishes(), table.match.seed]).toEqual([
      `${said(table.game.verdict)}\nBob's first try of 10 Mar 2027 is in the table.`,
      expect.stringMatching(/Code/),
      dailySeed(PARK, TODAY),
    ]);
  });

  test.each([
    ['given up', () => (playOn(3), current.occasion.again(), expect(departure.label).toMatch(/Practise/), depart(0))],
    [
      'helped',
      () => (reachChoice(), noteHelp(0), playOn(), expect(verdict()).toMatch(/had help/), current.occasion.next()),
    ],
  ])('is used up by a try that is %s', (_, spoil) => {
    daily(1);
    spoil();
    expect([goingIn(PARK), dailyUnderWay(1, TODAY), dailyUnderWay(1, 5)]).toEqual([
      ["practice: Ann's practice at 10 Mar 2027"],
      PRACTICE,
      null,
    ]);
    const count = played(PARK);
    playOn();
    expect([scoreOn(triesOf(1), TODAY), best(PARK), played(PARK), table.match.seed]).toEqual([
      NONE,
      0,
      count + 1,
      dailySeed(PARK, TODAY),
    ]);
    expect([DAILY, PRACTICE].map(({ nextLabel }) => nextLabel())).toEqual(['Practise', 'Practise']);
  });

  test("asks before it replaces the player's own earlier one, which is not the one on the table", () => {
    daily(1);
    daily(2);
    startDaily(1, TODAY + 1);
    expect([screenName(), departure.isOnTable, hasTried(triesOf(1), TODAY + 1)]).toEqual(['dialog', false, false]);
  });

  test("of a player who is removed is nobody's", () => {
    daily(1);
    goTo('shelf');
    removeMember(household, 1);
    withMembers(household, 'Di');
    expect(goingIn(PARK)).toEqual(["daily: A former player's first try of 10 Mar 2027"]);
    resume(DAILY, 1);
    playOn();
    expect([members.some((_, place) => hasTried(triesOf(place), TODAY)), verdict()]).toEqual([
      false,
      expect.stringMatching(/goes in no table\.$/),
    ]);
  });
});

describe('a challenge', () => {
  const solve = (number) => {
    for (const action of table.game.challenges[number].solution.subarray(table.match.count)) play(action);
    playOn();
  };
  const stars = () => members.slice(0, 3).map(({ careers }) => careers[table.index].solved);

  test.each([
    [VACUI, /^3\. .*: \*Win the game\.\*$/],
    [STOUT, /^3\. .*: \*Score \d+, the most there is\.\*$/],
  ])('that is solved gives its player a star, and nothing else', (game, words) => {
    challenge(game, 2, 2);
    reachChoice();
    expect([wishes(), said(current.occasion.sayGoal)]).toEqual([
      'Restart CallOff',
      expect.stringContaining(`${table.game.challenges[2].story} *`),
    ]);
    solve(2);
    expect([stars(), played(game), current.occasion.isMet(), current.occasion.nextLabel(), verdict()]).toEqual([
      [0, 0, 4],
      0,
      true,
      'Next',
      expect.stringMatching(words),
    ]);
    current.occasion.next();
    expect(screenName()).toBe('challenges');
  });

  test.each([
    [VACUI, /\n(\w+ wins|It is a tie, and that is no win)\. ./],
    [STOUT, /\nYou scored \d+, which is [1-9]\d* short\. The best line has /],
  ])('that is failed says why, and is tried again', (game, words) => {
    challenge(game, 19, 0);
    const chances = new Int32Array(6);
    const harmOf = (action) => (
      table.game.consult(true),
      table.game.reviewer.forecast(action, chances),
      -chances[table.game.referee.toAct()]
    );
    // The rivals here move at random, so it takes the worst moves to lose.
    playOn(Infinity, () => bestOf(legalIn(table.game), harmOf, 1, 1));
    expect([stars(), current.occasion.nextLabel(), verdict()]).toEqual([
      [0, 0, 0],
      'Try again',
      expect.stringMatching(words),
    ]);
    current.occasion.next();
    expect([table.match.count, table.match.challenge]).toEqual([table.game.challenges[19].start, 20]);
  });

  test('that was saved under the first revision keeps its story and its target, and gives its star', () => {
    challenge(STOUT, 2, 2);
    const { choices, seed, start, solution, story, target } = table.game.retiredChallenges[2];
    expect(target).not.toBe(table.game.challenges[2].target);
    table.match.setup.choices.set(choices);
    table.match.actions.set(solution);
    Object.assign(table.match, { seed, start, count: start + 1, isChanged: true });
    switchOffAndOn();
    selectGame(STOUT);
    resume(CHALLENGE, members[2].id);
    reachChoice();
    expect(said(current.occasion.sayGoal)).toBe(`${story} *Score ${target} or more.*`);
    for (const action of solution.subarray(table.match.count)) play(action);
    playOn();
    expect([verdict(), stars()]).toEqual([expect.stringMatching(/or more\.\*$/), [0, 0, 4]]);
  });

  test('of a player who is removed gives no star to the guest', () => {
    challenge(VACUI, 2, 9);
    solve(2);
    expect(stars()).toEqual([0, 0, 0]);
  });

  test.each([
    [VACUI, 'puzzle', 'play'],
    [APOCALYPSE_AT, 'scenario', 'dialog'],
  ])('starts again at once if it is short, and asks if it is long', (game, kind, screen) => {
    challenge(game, game === VACUI ? 19 : 0, 1);
    playOn(1);
    expect(goingIn(game)[0]).toMatch(`Ann's ${kind} `);
    current.occasion.again();
    expect([screenName(), goingIn(game).length]).toEqual([screen, Number(screen === 'dialog')]);
  });
});

test('the slots and keys are as saves and records have them', () => {
  expect(SLOTS.map(({ word, aside, isOwned }) => `${isOwned ? 'OWNER/' : ''}${word} ${aside}`).join(', ')).toBe(
    `ended stale, ${[1, 2, 3, 4, 5].map((place) => `OWNER/mistake-${place} MISTAKE-${place}, `).join('')}` +
      'match aside, coded CODED, OWNER/daily DAILY, OWNER/practice PRACTICE, OWNER/challenge CHALLENGE, retry RETRY, heat cold',
  );
  expect(OCCASIONS.map(({ key }) => key).join(' ')).toBe(
    'free coded daily practice challenge retry heat tutorial demo past study',
  );
});

test('the tutorial is noted when it is finished, and leads to the set-up', () => {
  selectGame(STORM);
  startTutorial();
  reachChoice();
  expect([wishes(), whyNot(Wish.Hint), whyNot(Wish.Undo)]).toEqual([
    'Restart',
    expect.stringMatching(/arrow/),
    expect.stringMatching(/undone/),
  ]);
  expect([household.shelves[STORM].tutored, hasUnsavedChanges()]).toEqual([false, false]);
  playOn(Infinity, () => choosing.guide);
  expect([household.shelves[STORM].tutored, hasUnsavedChanges(), played(STORM), current.occasion.hasResults]).toEqual([
    true,
    true,
    0,
    false,
  ]);
  current.occasion.next();
  expect([screenName(), (popScreen(), screenName())]).toEqual(['setup', 'shelf']);
});

test('a demo is played by CPUs, leaves nothing to save, and goes back to the title', () => {
  startDemo();
  playOn();
  expect([table.match.count > 20, hasUnsavedChanges(), current.occasion.isShow, current.occasion.hasResults]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  current.occasion.next();
  expect(screenName()).toBe('title');
});

describe('a game of the cup', () => {
  function heatOf(game) {
    goTo('shelf');
    pickGame(cup, game);
    playHeat();
  }

  beforeEach(() => {
    copySetup(cup.field, setupOf([1, 2]));
    startCup();
  });

  test('has no hints, restart or code, and is kept apart', () => {
    expect([isHeatUnderWay(), hasUnsavedChanges()]).toEqual([false, true]);
    heatOf(VACUI);
    playOn(4);
    const before = actionsOnTable();
    expect([wishes(), whyNot(Wish.Undo), whyNot(Wish.Hint), goingIn(VACUI)]).toEqual([
      'Resign',
      expect.stringMatching(/anything new/),
      expect.stringMatching(/no hints/),
      [],
    ]);
    expect(said(() => HEAT.describe(VACUI, table.match))).toMatch(/^The cup: \w+ and/);
    switchOffAndOn();
    playHeat();
    expect(actionsOnTable()).toEqual(before);
    playOn();
    expect([wishes(), cup.round, played(VACUI), ratings()[0] + ratings()[1], current.occasion.nextLabel()]).toEqual([
      'Resign Code',
      1,
      1,
      1700,
      'Standings',
    ]);
    current.occasion.next();
    expect([screenName(), cabinet.count]).toEqual(['standings', 0]);
  });

  test('lets a slip be taken back, but no move that has been answered', () => {
    heatOf(STORM);
    playOn(3);
    const { count } = table.match;
    expect(whyNot(Wish.Undo)).toBe('');
    undoOnce();
    expect([table.match.count, whyNot(Wish.Undo)]).toEqual([count - 1, expect.stringMatching(/anything new/)]);
  });

  test('that is the last leads to the podium, even after a restart, until that has been seen', () => {
    for (const game of [VACUI, STORM, PARK]) {
      heatOf(game);
      playOn(2);
      resign(table.match.setup.tags.indexOf(2));
      playOn();
    }
    expect([current.occasion.nextLabel(), cup.points[0], cabinet.count, cabinet.trophies[0].day]).toEqual([
      'Podium',
      30,
      1,
      TODAY,
    ]);
    current.occasion.next();
    expect(screenName()).toBe('podium');
    switchOffAndOn();
    goTo('shelf');
    expect([screenName(), cup.points[0], cup.day, cup.inProgress, cabinet.count]).toEqual([
      'podium',
      30,
      TODAY,
      false,
      1,
    ]);
  });

  test('that is under way is lost by whoever abandons the cup', () => {
    heatOf(STORM);
    playOn(4);
    const loser = table.match.setup.tags[0];
    goTo('cup');
    selectGame(VACUI);
    abandonCup();
    expect([screenName(), cup.inProgress, departure.label]).toEqual(['leaving', true, 'Abandon the cup']);
    depart(0b01);
    expect([members[loser].rating, cup.inProgress, cup.round, cabinet.count, screenName()]).toEqual([
      790,
      false,
      0,
      0,
      'shelf',
    ]);
  });

  test('is not left over for the next cup', () => {
    heatOf(STORM);
    goTo('shelf');
    startCup();
    pickGame(cup, STORM);
    expect(isHeatUnderWay()).toBe(false);
    changes.areUnsaved = false;
    abandonCup();
    expect([cup.inProgress, hasUnsavedChanges()]).toEqual([false, true]);
  });
});
