// A game gets these checks by being in the list.
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { tour } from '../../tools/tour.ts';
import { checkView } from '../support/view-checks.ts';

test('every screen and tutorial can be played through, and all its text can be read', async () => {
  const names = [];
  expect(await tour((name) => names.push(name))).toEqual([]);
  for (const { referee } of GAMES)
    expect(names).toEqual(expect.arrayContaining([`${referee.id}-play`, `${referee.id}-results`]));
});

describe.each(GAMES)('$title', checkView);
