// A game gets these checks by being in the list.
import { describe, expect, test } from 'vitest';
import { MOST_WIDTH, WIDTH } from '../../src/core/index.ts';
import { tour } from '../../tools/tour.ts';
import { TESTED } from '../support/games.ts';
import { checkView } from '../support/view-checks.ts';

test.each([MOST_WIDTH, WIDTH])(
  'at a width of %i every screen and tutorial can be played through, and all its text can be read',
  async (width) => {
    const names = [];
    expect(await tour((name) => names.push(name), process.env.ONLY_GAME, width)).toEqual([]);
    for (const { referee } of TESTED)
      expect(names).toEqual(expect.arrayContaining([`${referee.id}-play`, `${referee.id}-results`]));
  },
);

describe.each(TESTED)('$title', checkView);
