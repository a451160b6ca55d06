// A game gets these checks by being in the list.
import { describe } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { checkRules } from '../support/conformance.ts';

describe.each(GAMES)('$title', checkRules);
