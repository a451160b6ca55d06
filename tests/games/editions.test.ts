// What the first revision of each game changes, and that a game is classic unless it says otherwise.
import { describe, expect, test } from 'vitest';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { RULES as WAR } from '../../src/core/games/apocalypse/rules/index.ts';
import { Phase } from '../../src/core/games/apocalypse/rules/state.ts';
import { GAMES } from '../../src/core/games/list.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { RULES as PARK } from '../../src/core/games/shake-park/rules/index.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { defianceOf } from '../../src/core/games/sword-and-planet/rules/glory.ts';
import { RULES as SWORD } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { readChoices, recordOf } from '../../src/core/rules/reading.ts';
import { editionIndex } from '../../src/core/rules/rules.ts';
import { household } from '../../src/core/shell/household/household.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { table } from '../../src/core/shell/session/table.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { FIRST_SIX } from '../support/games.ts';
import { expectRefusal, legalActions, position, proceed } from '../support/records.ts';
import { load, profileBytes } from '../support/saves.ts';

test.each(FIRST_SIX.slice(1).map((game, i) => ({ id: game.referee.id, referee: game.referee, shelf: i + 1 })))(
  '$id is classic in a record, revised on the menu, and a save keeps the choice',
  ({ referee, shelf }) => {
    const option = editionIndex(referee.options);
    expect(recordOf(referee, readChoices(referee, []), [])).not.toMatch(/edition/);
    expect(recordOf(referee, readChoices(referee, ['edition=revised']), [])).toMatch(/ edition=revised\n/);
    clearContents();
    const { choices } = household.shelves[shelf].setup;
    expect(choices[option]).toBe(2);
    choices[option] = 0;
    expect([load(profileBytes()), choices[option]]).toEqual(['', 0]);
  },
);

describe('Storm Clouds', () => {
  const START = 'storm-clouds edition=revised';

  test('the middle is spent, and so is a hex that a stone leaves', () => {
    expect(position(START, 'move a2 b3').board.slice(0, 4)).toEqual(['0x00', '..0..', '......', '...x...']);
    expectRefusal(/spent/, START, 'move a2 b3;place f3', 'move b3 a2');
  });

  test('a captured hex is empty again', () => {
    const hunt = 'place b3;move g2 f3;move a2 c4;move f3 e3;move b3 c3;move e3 d3;place c2;place f5;place d2;place e6';
    expect(position(START, hunt).board[3]).toBe('.01x...');
    expect(position(START, hunt, 'place e2')).toMatchObject({ scores: [8, 5], board: { 3: '.0.x...' } });
  });

  test('a turn that surrounds your own group loses it', () => {
    const shutIn = 'move a2 b2;place f1;move b2 c3;place f2;place b1;place f3;move b1 c1';
    expect(position(START, shutIn)).toMatchObject({ scores: [4, 7], board: { 0: '.x00' } });
  });

  test('three or more draw lots, and four start with the empty rim spent', () => {
    expectRefusal(/Lots are drawn next/, `${START} players=4`, 'place b2');
    expectRefusal(/not in the game/, `${START} players=4`, 'lots 4');
    expectRefusal(/only at the start/, 'storm-clouds players=4', 'lots 0');
    expect(position(`${START} players=4`, 'lots 2')).toMatchObject({ toMove: 2, board: { 0: '2223', 3: 'x..x..x' } });
  });
});

describe('Shake Park', () => {
  const CHITS = 'chits 1 2 3 2 4 1 3 1 2';
  const STALL = `shake-park edition=revised;${CHITS};shake 2 1 1;build minor b2;end`;
  const PAIR = `shake-park players=2 edition=revised;${CHITS};lots 1;shake 2 1 1`;

  test('an attraction draws 2 more when its own button pays 2', () => {
    expect(position(STALL, 'shake 2 1 1').scores).toEqual([6]);
    expect(position(STALL, 'shake 1 2 2').scores).toEqual([4]);
  });

  test('a road is finished next turn', () => {
    const laid = 'shake 2 2 2;end;shake 2 2 2;road b2 a2';
    expectRefusal(/finished next turn/, STALL, laid, 'build minor a2');
    expect(position(STALL, laid, 'end;shake 1 1 1;build minor a2').sites[0][3]).toBe('minor');
  });

  test('the first to open on a site shrinks its chit, and who buys first passes on', () => {
    expect(position(PAIR, 'build minor b2;end;build minor b2;end;shake 1 1 1')).toMatchObject({
      scores: [3, 4],
      toMove: 0,
    });
    expect(position(PAIR, 'build minor a1;end;build minor a1').scores).toEqual([1, 1]);
  });

  test('in the tight game an opening leaves a chit at 1, and only a deadline takes it to 0', () => {
    const tight = `${PAIR.replace('players=2', 'players=2 variant=tight')};end;end`;
    const summer = [tight, ...Array(3).fill('shake 2 2 1;end;end'), 'shake 2 2 1;build minor b1;end'];
    expect(position(...summer, 'build major b1').scores).toEqual([3, 1]);
    expect(position(...summer, 'end', ...Array(3).fill('shake 1 1 1;end;end')).chits[1]).toBe(0);
  });

  test('a tie goes to the biggest crowd', () => {
    position(PAIR, 'build minor b2;end;build minor a2');
    heldPosition(PARK).parks[0].advertised = 2;
    const { scores, winners } = proceed(SHAKE_PARK, 'end', ...Array(11).fill('shake 1 1 1;end;end'));
    expect([scores[0] === scores[1], winners]).toEqual([true, [1]]);
  });

  test('building nothing earns no medal', () => {
    const idle = position(`shake-park edition=revised;${CHITS}`, ...Array(12).fill('shake 2 2 2;end'));
    expect([idle.medals, idle.bestPossible > idle.scores[0] * 2]).toEqual([[null], true]);
  });
});

describe('Six Sided Stout', () => {
  const brew = (favourite) =>
    position(
      `six-sided-stout edition=revised;deal bend ${favourite}`,
      'market yeast;roll 3 3 1;put yeast d3;put yeast e3;end',
      'market malt;roll 1 1 1;put pale e4;end;roast pale;roll 1 1 1;put caramel d2;end',
      'market hops;roll 1 1 1;put hops f4',
    );

  test('yeast scores by its own contact, and the favourite scores treble', () => {
    // The yeast on d3 has two sides on the water and a caramel beside it. The one on e3 has none.
    const [malt, hops, yeast] = [1 + 3, 3, 2 * 3];
    expect(['malt', 'hops', 'yeast'].map((good) => brew(good).scores[0])).toEqual(
      [malt, hops, yeast].map((points) => malt + hops + yeast + points * 2),
    );
    expect(brew('hops')).toMatchObject({ favourite: 'hops', grids: [{ 1: '..~C..', 2: '..~YY.', 3: '..~~PH' }] });
  });

  test('only the revised game has a deal', () => {
    expectRefusal(/starts with a deal/, 'six-sided-stout edition=revised', 'market malt');
    expectRefusal(/Only the revised/, 'six-sided-stout', 'deal well malt');
  });
});

describe('Apocalypse', () => {
  const SET_UP = `apocalypse edition=revised;lots 0;harvester brazil;harvester north-africa;harvester peru;harvester egypt
    harvester venezuela;harvester congo;portal brazil;home peru;portal north-africa;home egypt;lots 0`;
  const war = heldPosition(WAR);

  test('the first harvesters are guarded', () => {
    expect(position(SET_UP).zones.congo.troops).toEqual([0, 3]);
  });

  test('lots decide who starts, once everyone has set up', () => {
    expect(position(SET_UP.replace(/0$/, '1'))).toMatchObject({ side: 1, souls: [14, 14] });
  });

  test('a player gains a soul for each point behind', () => {
    const [level] = position(SET_UP, 'roll 1').souls;
    position(SET_UP);
    war.points[1] = 4;
    expect(proceed(APOCALYPSE, 'roll 1').souls[0]).toBe(level + 4);
  });

  test.each([
    [7, []],
    [8, [1]],
  ])('with %i rounds played, a beaten avatar with no home leaves %j out', (round, out) => {
    position(SET_UP);
    Object.assign(war, { round, phase: Phase.Strike });
    [war.avatars[1], war.homes[1], war.souls[1]] = [war.avatars[0], NONE, 0];
    expect(proceed(APOCALYPSE, 'duel 1;roll 6;roll 1').out).toEqual(out);
  });
});

describe('Sword and Planet', () => {
  const ishmar = heldPosition(SWORD);
  const start = (edition) =>
    position(
      `sword-and-planet edition=${edition};capital ondara;general sergeant-dow;capital korvath;general prince-ammon`,
    );
  /** Takes the first legal action that matches, or else any, until `isDone`. */
  function playUntil(wanted: RegExp, isDone: () => boolean) {
    for (let step = 0; !isDone(); step++) {
      expect(step).toBeLessThan(3000);
      const legal = legalActions(SWORD_AND_PLANET);
      proceed(SWORD_AND_PLANET, legal.find((action) => wanted.test(action)) ?? legal[step % legal.length]);
    }
    return proceed(SWORD_AND_PLANET);
  }

  test.each([
    ['revised', 0, 6],
    ['revised', 1, 3],
    ['classic', 0, 3],
  ])('in the %s game, after %i turns a Caravan pays %i', (edition, round, gold) => {
    start(edition);
    ishmar.round = round;
    proceed(SWORD_AND_PLANET, 'take 1;draw caravan');
    expect(playUntil(/^(take 0|play caravan)$/, () => ishmar.gold[0] > 0).gold[0]).toBe(gold);
  });

  test('the deck withers, so that even idle players reach an end', () => {
    const { resourceDeck } = start('revised');
    const end = playUntil(/^(take 0|pass)$/, () => SWORD_AND_PLANET.referee.toAct() === NONE);
    expect([end.turn, SWORD_AND_PLANET.ending()]).toEqual([Math.ceil(resourceDeck / 2), 'deck']);
  });

  test('with two, whoever trails gains a fifth of the gap', () => {
    start('revised');
    ishmar.glory[0] = 34;
    expect(defianceOf({ ...ishmar, players: 3 })).toBe(0);
    expect(playUntil(/^(take 0|pass)$/, () => ishmar.round === 1).scores).toEqual([39, 11]);
  });
});

test.each(GAMES.map((game) => ({ id: game.referee.id, game })))(
  'every row of the fullest set-up of $id can be read',
  async ({ game }) => {
    const rig = new NodeRig();
    rig.drawEvery = 9;
    const robot = new Robot(rig.boot());
    await robot.takeDown(game);
    household.shelves[table.index].setup.choices.set(game.referee.options.map(({ choices }) => choices.length - 1));
    await robot.choose(Box.New);
    for (const { id } of (await rig.look()).spots) await robot.goTo(id).then(() => rig.draw());
    expect([(await rig.look()).screen, rig.textFault]).toEqual(['setup', undefined]);
  },
);
