import { expect, test } from 'vitest';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { Stuff } from '../../src/core/games/six-sided-stout/rules/beer.ts';
import { RULES } from '../../src/core/games/six-sided-stout/rules/index.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { readAction } from '../../src/core/rules/reading.ts';
import { scene } from '../../src/core/shell/session/table.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { expectRefusal, position, proceed } from '../support/records.ts';

const state = heldPosition(RULES);
const { brewers } = state;
const GAME = 'six-sided-stout';
const MALT = 'market malt;roll 6 4 1';
const NO_YEAST = 'market yeast;roll 1 1 1;end';
const idle = (turns) => Array.from({ length: turns }, (_, i) => (i % 2 ? NO_YEAST : `${MALT};end`)).join(';');
const warning = (text) => SIX_SIDED_STOUT.view.warning(readAction(RULES, text.split(' ')));

/** The judges' sheet for a grid: pale, caramel, chocolate, hops, yeast and the score. */
function sheetOf(rows) {
  position(GAME);
  brewers[0].grid.set(
    [...rows.replaceAll(' ', '').padEnd(36, '.')].map((key, cell) =>
      brewers[0].grid[cell] === Stuff.Water ? Stuff.Water : 'HYPCK~.'.indexOf(key),
    ),
  );
  brewers[0].brewed = 7;
  return SIX_SIDED_STOUT.tallies.map(({ value }) => value(0)).filter((points) => points >= 0);
}

test('1: the grid starts empty round its water, and the game lasts ten turns', () => {
  expect(position(GAME).grids[0]).toEqual(['......', '......', '..~~..', '..~~..', '......', '......']);
  expectRefusal(/Nothing goes in the water/, GAME, MALT, 'put pale c3');
  expect([position(GAME, idle(9)).over, position(GAME, idle(10)).over]).toEqual([false, true]);
});

test('2: malt goes into storage', () => {
  expect(position(GAME, MALT).storage).toEqual([{ pale: 10, caramel: 0, chocolate: 0 }]);
});

test('2: half as many hops go on the grid at once', () => {
  const two = 'market hops;roll 2 3 6;put hops a1';
  expectRefusal(/must go on the grid first/, GAME, two, 'end');
  expectRefusal(/none of that/, GAME, two, 'put hops b1', 'put hops c1');
});

test('2: a third as many yeast go by the water or other yeast', () => {
  expectRefusal(/water or another yeast/, GAME, 'market yeast;roll 4 4 1', 'put yeast b2');
  expect(position(GAME, 'market yeast;roll 4 4 1;put yeast c2;put yeast c1;end').toMove).toBe(0);
});

test('2: a roast darkens as many as were rolled or are stored', () => {
  expect(position(GAME, MALT, 'end;roast pale;roll 2 1 6').storage[0]).toEqual({ pale: 7, caramel: 3, chocolate: 0 });
  expect(position(GAME, MALT, 'end;roast pale;roll 2 1 6;end;roast caramel;roll 6 6 6').storage[0]).toEqual({
    pale: 7,
    caramel: 0,
    chocolate: 3,
  });
  expectRefusal(/some of that malt/, GAME, MALT, 'end', 'roast caramel');
});

test('3: stored malt may go down after any roll, once hops and yeast have', () => {
  expectRefusal(/first/, GAME, MALT, 'end;market hops;roll 1 1 1', 'put pale a1');
  expect(position(GAME, MALT, 'end;market hops;roll 1 1 1;put hops a1;put pale b1').grids[0][0]).toBe('HP....');
  expect(position(GAME, MALT, 'end;roast pale;roll 1 1 1;put caramel a1;put pale b1').grids[0][0]).toBe('CP....');
});

test('4: no ingredient twice running, and no three roasts', () => {
  expectRefusal(/two turns running/, GAME, MALT, 'end', 'market malt expert');
  expectRefusal(
    /three turns running/,
    GAME,
    MALT,
    'end;roast pale;roll 1 1 1;end;roast caramel;roll 1 1 1;end',
    'roast pale',
  );
  expect(position(GAME, MALT, 'end;roast pale;roll 1 1 1;end', MALT).storage[0].pale).toBe(18);
});

test('5: everything is connected, along sides and not through water', () => {
  for (const cell of ['d1', 'c5']) expectRefusal(/touch an earlier/, GAME, MALT, 'put pale c2', `put pale ${cell}`);
});

test('house: yeast with no legal cell is lost', () => {
  expect(position(GAME, MALT, 'put pale a1;end;market yeast;roll 6 6 6;put pale b1;end').grids[0].join('')).not.toMatch(
    /Y/,
  );
});

test('6: an expert keeps the best two of three dice, once', () => {
  expect(position(GAME, 'market malt expert;roll 1 4 6').storage[0].pale).toBe(10);
  expectRefusal(/only once/, GAME, 'market malt expert;roll 1 4 6;end', NO_YEAST, 'market malt expert');
  expectRefusal(/only once/, GAME, 'market malt wild;roll 1 4 6;end', 'market hops wild');
  expect(position(GAME, 'market malt wild').experts).toEqual([['malt', 'hops', 'yeast']]);
});

test('7: malt scores by its shade, and a hop by the paleness of its neighbours', () => {
  expect(['P.....', 'C.....', 'K.....'].map((grid) => sheetOf(grid)[0])).toEqual([1, 3, 5]);
  expect(sheetOf('PHC... .K....')).toEqual([9, 6, 0, 15]);
});

test('7: a yeast scores its malts times its group’s sides on the water', () => {
  expect(sheetOf('..PP.. .PYYY. .Y~~Y. ..~~C.')).toEqual([6, 0, 4 * 3 + 1, 19]);
});

test('8: without malt, hops and yeast the score is 0', () => {
  const two = `${MALT};put pale c1;end;market hops;roll 1 1 1;put hops b1;end`;
  expect(position(GAME, two).scores).toEqual([0]);
  expect(position(GAME, two, 'market yeast;roll 1 2 1;put yeast c2').scores).toEqual([5]);
});

test('house: all choose, and then share the dice', () => {
  const { storage, toMove } = position(`${GAME} players=2`, 'market malt;market malt expert;roll 1 2 6;end');
  expect([storage.map(({ pale }) => pale), toMove]).toEqual([[3, 8], 1]);
});

test('there is a warning before a last turn that would score zero', () => {
  position(GAME, 'market yeast;roll 1 2 1;put yeast c2;end', idle(8));
  expect(['market malt', 'roast pale', 'market hops'].map(warning)).toEqual([
    expect.stringMatching(/zero/),
    expect.stringMatching(/zero/),
    '',
  ]);
  proceed(SIX_SIDED_STOUT, 'market hops;roll 1 1 1;put hops c1');
  expect(warning('end')).toMatch(/zero/);
});

test('each malt after the first takes one press', async () => {
  const robot = new Robot(new NodeRig().boot(2));
  await robot.newGame(SIX_SIDED_STOUT, [0, 1]);
  await robot.reachChoice();
  await robot.make(SIX_SIDED_STOUT, readAction(RULES, ['market', 'malt', 'expert']));
  await robot.reachChoice();
  const malts = brewers[0].stock[Stuff.Pale];
  await robot.make(SIX_SIDED_STOUT, readAction(RULES, ['put', 'pale', 'a1']));
  for (let presses = 1; presses < malts; presses++) await robot.confirm();
  expect([malts > 3, brewers[0].stock[Stuff.Pale], scene.count]).toEqual([true, 0, 2 + malts]);
});
