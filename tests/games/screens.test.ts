// A game gets these checks by being in the list.
import { describe, expect, test } from 'vitest';
import { tour } from '../../tools/tour.ts';
import { TESTED } from '../support/games.ts';
import { checkView } from '../support/view-checks.ts';

test('every screen and tutorial can be played through, and all its text can be read', async () => {
  const names = [];
  expect(await tour((name) => names.push(name), process.env.ONLY_GAME)).toEqual([]);
  for (const { referee } of TESTED)
    expect(names).toEqual(expect.arrayContaining([`${referee.id}-play`, `${referee.id}-results`]));
});

describe.each(TESTED)('$title', checkView);
