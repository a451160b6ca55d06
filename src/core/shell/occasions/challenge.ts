// A puzzle or a scenario: a set position, with a goal.
import { GAMES } from '../../games/list.ts';
import { type Challenge, isMet } from '../../kit/challenges.ts';
import { type Line, say } from '../../machine/line.ts';
import { clamp, NONE } from '../../machine/numbers.ts';
import { hasRetired } from '../../rules/rules.ts';
import { newSlot, ownerOf, spareMatch } from '../archive/matches.ts';
import { members } from '../household/household.ts';
import { placeOf } from '../household/members.ts';
import { newSetup, PERSON } from '../household/setup.ts';
import type { Match } from '../session/match.ts';
import { table } from '../session/table.ts';
import { goTo } from '../ui/navigation.ts';
import { close, peek } from './current.ts';
import { defineOccasion, type Occasion, Wish } from './occasion.ts';
import { propose } from './proposals.ts';
import { sayShortfall } from './shortfall.ts';
import { sayOwners } from './words.ts';

const PUZZLE_ACTIONS = 60;

const setup = newSetup();

export function isScenario({ solution, start }: Challenge): boolean {
  return solution.length - start > PUZZLE_ACTIONS;
}

export function sayTarget({ target, isProvedBest }: Challenge): Line {
  return target === NONE
    ? say`*Win the game.*`
    : say`*Score ${target}${isProvedBest ? ', the most there is' : ' or more'}.*`;
}

/** A later release may have saved one that this has not. */
function numberOf(game: number, { challenge }: Match): number {
  return clamp(challenge, 1, GAMES[game].challenges.length) - 1;
}

function inHand(): Challenge {
  const { game, index, match } = table;
  const isRetired = hasRetired(game.referee.options, match.setup.choices);
  return (isRetired ? game.retiredChallenges : game.challenges)[numberOf(index, match)];
}

function isSolved(): boolean {
  return isMet(inHand(), table.game.referee);
}

/** What the player is told of chance, once so many of its actions in the challenge have `passed`. */
export function sayAhead({ ahead }: Challenge, passed: number): void {
  for (let i = passed; i < ahead.length; i++) say`${i === passed ? 'To come: ' : ', '}*${ahead[i]}*`;
}

/** A puzzle is too short for a question first. */
function again(): void {
  const { match, index } = table;
  if (match.inProgress && !isScenario(inHand())) close(CHALLENGE, match, false);
  startChallenge(numberOf(index, match), ownerOf(match.setup));
}

export const CHALLENGE: Occasion = defineOccasion({
  key: 'challenge',
  slot: newSlot('challenge', true),
  begin(match, number) {
    const { start, solution } = table.game.challenges[number];
    for (; match.count < start; match.count++) match.actions[match.count] = solution[match.count];
    [match.start, match.challenge] = [start, number + 1];
  },
  describe(game, match) {
    sayOwners(match);
    say` ${isScenario(GAMES[game].challenges[0]) ? 'scenario' : 'puzzle'} ${numberOf(game, match) + 1}`;
  },
  whyNot(wish) {
    if (wish === Wish.Hint) return 'A challenge has no hints, but you can undo, or start it again.';
    return wish === Wish.Resign || wish === Wish.Code ? 'A challenge can only be given up.' : '';
  },
  sayGoal() {
    say`${inHand().story} `;
    sayTarget(inHand());
    if (inHand().ahead.length > 0) say`\n`;
    CHALLENGE.sayAhead();
  },
  sayAhead() {
    if (inHand().seed === table.match.seed) sayAhead(inHand(), table.progress.chances - inHand().chancesBefore);
  },
  settle({ game }, match) {
    const place = placeOf(members, ownerOf(match.setup));
    if (place !== NONE && isSolved()) members[place].careers[game].solved |= 1 << numberOf(game, match);
  },
  isMet: isSolved,
  sayVerdict() {
    say`${numberOf(table.index, table.match) + 1}. ${inHand().name}: `;
    sayTarget(inHand());
    if (!isSolved()) sayShortfall(inHand());
  },
  again,
  nextLabel: () => (isSolved() ? 'Next' : 'Try again'),
  next() {
    if (!isSolved()) again();
    else {
      goTo('shelf');
      goTo('challenges');
    }
  },
});

/** The number of the chosen game's challenge that a player has under way, or NONE. */
export function challengeUnderWay(owner: number): number {
  return peek(CHALLENGE, owner) ? numberOf(table.index, spareMatch) : NONE;
}

export function startChallenge(number: number, owner: number): void {
  const { choices, rivals, seat, seed } = table.game.challenges[number];
  setup.choices.set(choices);
  setup.players.fill(rivals);
  setup.tags.fill(0);
  [setup.players[seat], setup.tags[seat]] = [PERSON, owner];
  propose(CHALLENGE, setup, seed, number);
}
