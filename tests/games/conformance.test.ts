// A game gets these checks by being in the list.
import { describe } from 'vitest';
import { checkRules } from '../support/conformance.ts';
import { TESTED } from '../support/games.ts';

describe.each(TESTED)('$title', checkRules);
