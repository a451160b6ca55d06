// The template for a new game passes all that a listed game must.
import '../support/list-template.ts';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { compile } from '../../build/c/compile.ts';
import { FOUR_IN_A_ROW } from '../../src/core/games/four-in-a-row/index.ts';
import { tour } from '../../tools/tour.ts';
import { checkRules } from '../support/conformance.ts';
import { expectRefusal, position } from '../support/records.ts';
import { checkView } from '../support/view-checks.ts';

const drops = (columns) => [...columns].map((column) => `drop ${column}`).join(';');

test.each([
  ['across', 'aabbccd'],
  ['down', 'abababa'],
  ['rising', 'abbcdccdgdd'],
  ['falling', 'gffedeedadd'],
])('four %s wins', (_, columns) => {
  expect(position('four-in-a-row', drops(columns.slice(0, -1))).over).toBe(false);
  expect(position('four-in-a-row', drops(columns)).winners).toEqual([0]);
});

test('a column holds six', () => expectRefusal(/column is full/, 'four-in-a-row', drops('aaaaaa'), 'drop a'));

checkRules(FOUR_IN_A_ROW);
checkView(FOUR_IN_A_ROW);

test("the robot finds it on the shelf's second page, and walks through its screens", async () => {
  const names = [];
  expect(await tour((name) => names.push(name), 'four-in-a-row')).toEqual([]);
  expect(names).toContain('four-in-a-row-results');
});

test('it is in the subset', () => {
  expect(compile(resolve('tests/support/template-entry.ts')).get('core.c')).toContain('landing');
});
