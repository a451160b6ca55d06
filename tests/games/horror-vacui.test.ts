import { expect, test } from 'vitest';
import { Act, RULES } from '../../src/core/games/horror-vacui/rules.ts';
import { weightOf } from '../../src/core/rules/rules.ts';
import { expectRefusal, position } from '../support/records.ts';

const GAME = 'horror-vacui';
const moves = (text) =>
  text
    .split(', ')
    .map((move) => move.replace(/(\w+) (\w+)/, 'draw $1;place $2'))
    .join(';');
const row = (number, ...parts) => position(GAME, ...parts).board[number - 1].join(' ');
const CELLS = [1, 2, 3, 4].flatMap((number) => [...'abcd'].map((column) => column + number));
const normals = (cells) => moves(cells.map((cell) => `normal ${cell}`).join(', '));

test('1: Water starts, and they alternate until the board is full', () => {
  expect(position(GAME)).toMatchObject({ over: false, toMove: 0, winners: [], scores: [0, 0] });
  expect(position(GAME, moves('normal a1')).toMove).toBe(1);
  expect(position(GAME, normals(CELLS.slice(1))).over).toBe(false);
  expect(position(GAME, normals(CELLS))).toMatchObject({ over: true, toMove: null, winners: [0, 1], scores: [8, 8] });
});

test('2: a turn starts with one draw, by the house weights', () => {
  expectRefusal(/line 2: .*starts with a draw/, GAME, 'place a1');
  expectRefusal(/must be played/, GAME, 'draw hot', 'draw hot');
  expect([0, 1, 2, 3, 4].map((card) => weightOf(RULES, RULES.create(), Act.draw.of(card)))).toEqual([10, 10, 10, 1, 1]);
});

test('3: a Normal card changes nothing, and cannot be sacrificed', () => {
  expect(row(1, moves('hot a1, normal b1'))).toBe('WH EN . .');
  expectRefusal(/Normal card cannot be sacrificed/, GAME, moves('hot a1'), 'draw normal', 'sacrifice a1');
  expectRefusal(/empty cell/, GAME, moves('hot a1'), 'draw normal', 'place a1');
});

test.each([
  ['normal', 'hot', 'WH EN'],
  ['normal', 'cold', 'WC EN'],
  ['cold', 'hot', 'WN EN'],
  ['hot', 'cold', 'WN EN'],
  ['hot', 'hot', '. EN'],
  ['cold', 'cold', '. EN'],
])('4: %s meets %s', (neighbour, incoming, result) => {
  expect(row(1, moves(`${neighbour} a1, ${incoming} b1`))).toBe(`${result} . .`);
});

test('4: all neighbours react at once, and nothing else does', () => {
  const { board } = position(GAME, moves('hot b1, cold a2, normal c2, normal d2, normal c3, hot b2'));
  expect(board.map((cells) => cells.join(' '))).toEqual(['. . . .', 'EN EN WH EN', '. . WN .', '. . . .']);
});

test('4: the ends of two rows are not neighbours', () => {
  expect(position('horror-vacui size=5', moves('normal e1, hot a2')).board.slice(0, 2).join()).toBe(
    '.,.,.,.,WN,EH,.,.,.,.',
  );
});

test('5: a sacrifice turns either player’s opposite extreme Normal, and only that card', () => {
  expect(row(1, moves('hot a1, normal b1'), 'draw cold;sacrifice a1')).toBe('WN EN . .');
  expect(row(1, moves('cold a1'), 'draw hot;sacrifice a1')).toBe('WN . . .');
  expectRefusal(/sacrificed on a Cold card/, GAME, moves('hot a1'), 'draw hot', 'sacrifice a1');
});

test('6: an event acts on every card and costs the turn', () => {
  const cards = moves('hot a1, cold d1, normal b1');
  expect(row(1, cards, 'draw ice-age')).toBe('WN WC . .');
  expect(row(1, cards, 'draw inferno')).toBe('. WH . EN');
  expect(position(GAME, cards, 'draw inferno').toMove).toBe(0);
  expectRefusal(/starts with a draw/, GAME, 'draw inferno', 'place a1');
});

test('7: more Normal cards wins, and then more cards', () => {
  expect(position(GAME, moves('hot a1'), normals(CELLS.slice(1)))).toMatchObject({ scores: [7, 8], winners: [1] });
  const uneven = position(
    GAME,
    moves('hot a1, cold d4, hot d1'),
    'draw cold;sacrifice a1',
    moves('cold a4'),
    normals(CELLS.filter((cell) => !/[ad][14]/.test(cell))),
  );
  expect(uneven).toMatchObject({ over: true, scores: [7, 6], winners: [0] });
  const level = position(
    GAME,
    moves('hot a1, cold d4, hot d1'),
    'draw hot;sacrifice d4',
    moves('normal a4'),
    normals(CELLS.filter((cell) => !/[ad][14]/.test(cell))),
  );
  expect(level).toMatchObject({ over: true, scores: [7, 7], winners: [0] });
});

test('house: fullness is judged after removals, and the 4×4 board has no fifth column', () => {
  expect(position(GAME, moves('hot a1'), normals(CELLS.slice(2)), moves('hot b1')).over).toBe(false);
  expectRefusal(/off the 4×4 board/, GAME, 'draw hot', 'place e1');
});
