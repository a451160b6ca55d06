import { expect, test } from 'vitest';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { STRIDE } from '../../src/core/games/storm-clouds/rules/board.ts';
import { RULES } from '../../src/core/games/storm-clouds/rules/index.ts';
import { liftStones, putStone } from '../../src/core/games/storm-clouds/rules/state.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { expectRefusal, legalActions, position, proceed } from '../support/records.ts';

const state = heldPosition(RULES);
const GAME = 'storm-clouds';
const play = (...actions) => proceed(STORM_CLOUDS, ...actions);

/** Rows from the top, with spaces between them. Those left out are empty. */
function arrange(options, rows) {
  position(`${GAME} ${options}`);
  state.fronts.forEach((front, seat) => liftStones(state, seat, front));
  state.stones.fill(0);
  rows.split(' ').forEach((row, r) =>
    [...row].forEach((seat, i) => {
      if (seat === '.') return;
      putStone(state, Number(seat), r * STRIDE + i);
      state.stones[Number(seat)]++;
    }),
  );
  state.stones.forEach((count, seat) => (state.pools[seat] = Math.min(state.pools[seat], Math.max(10 - count, 0))));
}

test('1: the board has 37 hexes, or 61', () => {
  expect(position(GAME).board.map((row) => row.length)).toEqual([4, 5, 6, 7, 6, 5, 4]);
  expect(position(`${GAME} size=5`).board.join('').length).toBe(61);
  expectRefusal(/off the board/, GAME, 'place a5');
});

test.each([
  ['players=2', '0000 ..... ...... ....... ...... ..... 1111', 6],
  ['players=3', '0000 ..... ...... 2.....1 2....1 2...1 2..1', 6],
  ['players=4', '0001 ....1 .....1 ....... 3..... 3.... 3222', 7],
  ['players=5', '0001 ....1 .....1 ......2 4....2 4...2 4333', 7],
  ['players=6', '0001 5...1 5....1 5.....2 4....2 4...2 4333', 7],
  ['size=5', '00000 ...... ....... ........ ......... ........ ....... ...... 11111', 5],
])('2: the start with %s', (options, board, pool) => {
  const start = position(`${GAME} ${options}`);
  expect([start.board.join(' '), new Set(start.pools), start.toMove]).toEqual([board, new Set([pool]), 0]);
});

test('3: a turn is a placement, a step or a jump', () => {
  expect(position(GAME, 'place b2')).toMatchObject({ pools: [5, 6], scores: [5, 4], toMove: 1 });
  expect(position(GAME, 'move a1 b2').board.slice(0, 2)).toEqual(['.000', '.0...']);
  expect(position(GAME, 'place b2;place f1;move a1 c3').board.slice(0, 3)).toEqual(['.000', '.0...', '..0...']);
  expectRefusal(/beside one of your own/, GAME, 'place c3');
  expectRefusal(/straight line/, GAME, 'move a1 c3');
  expectRefusal(/straight line/, GAME, 'place b2;place f1', 'move a1 c2');
  expectRefusal(/cloud of your own/, GAME, 'move g1 f1');
  arrange('', '01');
  expect(() => play('move a1 a3')).toThrow(/over one of your own/);
});

test('4: nobody has more than ten clouds', () => {
  expectRefusal(
    /pool is empty/,
    GAME,
    ...[1, 2, 3, 4, 5].map((n) => `place b${n};place f${n}`),
    'place c1;place e1',
    'place c2',
  );
});

test('4: a surrounded group is captured for good, by any mix of colours', () => {
  arrange('players=3', '112. 02... ...0.. ...1');
  expect(play('move c4 b3')).toMatchObject({
    board: expect.arrayContaining(['..2.', '020..']),
    scores: [2, 1, 2],
    pools: [6, 6, 6],
  });
});

test('house: all surrounded groups go at once, which can save the mover’s', () => {
  arrange('players=3', '0.10 2210. 0000.. ......1 .....2');
  expect(play('place a2').board.slice(0, 2)).toEqual(['00.0', '...0.']);
});

test('house: a turn may not leave the mover’s group surrounded', () => {
  arrange('', '0.1. 111..');
  expect(() => play('place a2')).toThrow(/own group surrounded/);
  expect(legalActions(STORM_CLOUDS)).toEqual(['move a1 a2']);
});

test('5: a player with no clouds is out, whatever is in the pool, and the last one in wins', () => {
  arrange('', '10.. 0....');
  expect(play('place b2')).toMatchObject({ over: true, winners: [0], scores: [3, 0] });
});

test('5: with an open rim nothing there is captured, but a player who cannot act is out', () => {
  arrange('edges=open', '10.. 0.... ...... ...1');
  expect(play('place b2')).toMatchObject({ scores: [3, 2], toMove: 1 });
  arrange('edges=open players=3', '10.. 0.... ...... ...2');
  expect(play('place b2')).toMatchObject({ over: false, scores: [3, 0, 1], toMove: 2 });
});

test('6: if nobody can act, those still in tie', () => {
  arrange('edges=open players=4', '.000 00000 111111 2221111 222222 33333 3333');
  expect(play('place a1')).toMatchObject({ over: true, winners: [0, 1, 2, 3] });
});

test.each([
  ['most clouds', '0... ..... ...... ...0... ...... ..... 1...', [0]],
  ['most clear sky', '0... ..... ...... ...0... ...... ..... 1..1', [0]],
  ['a tie', '0... ..... ...... ....... ...... ..... 1...', [0, 1]],
])('house: after 20 quiet turns each the sky settles, to %s', (_, rows, winners) => {
  arrange('', rows);
  const shuffle = Array(10).fill(['move a1 a2', 'move g1 g2', 'move a2 a1', 'move g2 g1']).flat();
  expect(play(...shuffle.slice(0, -1))).toMatchObject({ over: false, settlesIn: 1 });
  expect(play(shuffle.at(-1))).toMatchObject({ over: true, winners });
});

test('house: a placement starts the count again', () => {
  expect(position(`${GAME} players=3`, 'move a1 b2').settlesIn).toBe(59);
  expect(position(GAME, 'move a1 b2;place f1').settlesIn).toBe(40);
});
