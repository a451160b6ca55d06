import challengesText from '../../../../assets/six-sided-stout/challenges.txt';
import lessonsText from '../../../../assets/six-sided-stout/lessons.txt';
import retiredText from '../../../../assets/six-sided-stout/retired-challenges.txt';
import headStartsText from '../../../../assets/six-sided-stout/head-starts.txt';
import medalsText from '../../../../assets/six-sided-stout/medals.txt';
import pagesText from '../../../../assets/six-sided-stout/pages.txt';
import revisedMedalsText from '../../../../assets/six-sided-stout/revised-medals.txt';
import tutorialText from '../../../../assets/six-sided-stout/tutorial.txt';
import { parseChallenges } from '../../kit/challenges.ts';
import { defineGame, type Game } from '../../kit/game.ts';
import { parseWorths } from '../../kit/head-start-worths.ts';
import { parsePages, parseTutorial } from '../../kit/lessons.ts';
import { medalFields, parseYardsticks, sayMedals, type Yardstick } from '../../kit/medals.ts';
import { SEAT_NAMES } from '../../kit/side-by-side.ts';
import { add, type Line, words } from '../../machine/line.ts';
import { hasBit, NONE } from '../../machine/numbers.ts';
import { SEAT_RAMPS } from '../../machine/palette.ts';
import { range } from '../../machine/sections.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import type { Seat } from '../../rules/rules.ts';
import { CPU } from './cpu/index.ts';
import { bonusOf, judge, sheet, SIDE, Stuff } from './rules/beer.ts';
import { RULES } from './rules/index.ts';
import { ALL_GOODS, type Brewer, Phase, type Position, termsOf, TURNS } from './rules/state.ts';
import { GOOD_NAMES, TIMES } from './rules/verbs.ts';
import { drawCover } from './view/cover.ts';
import { VIEW } from './view/index.ts';
import { tune } from './view/moments.ts';
import { TEACHING } from './view/reasons.ts';
import { sprite } from './view/things.ts';

const YARDSTICKS: readonly Yardstick[] = [medalsText, revisedMedalsText].flatMap(parseYardsticks);

const pointsFor =
  (...stuffs: Stuff[]) =>
  (state: Position, seat: Seat): number => {
    judge(state.brewers[seat].contest, state.brewers[seat].grid);
    return stuffs.reduce((points, stuff) => points + sheet[stuff], 0);
  };

function bonus(state: Position, seat: Seat): number {
  const { contest, grid } = state.brewers[seat];
  judge(contest, grid);
  return termsOf(state).hasDeal ? bonusOf(contest) : NONE;
}

function verdict(text: Line, state: Position): void {
  let flat = false;
  for (let seat = 0; seat < state.players; seat++) if (state.brewers[seat].brewed !== ALL_GOODS) flat = true;
  if (flat) add(text, words`A beer that lacks malt, hops or yeast scores 0.\n`);
  sayMedals(text, YARDSTICKS[state.edition], RULES, state, SEAT_NAMES);
}

const rows = ({ grid }: Frozen<Brewer>): string[] =>
  range(SIDE).map((row) => Array.from(grid.slice(row * SIDE, row * SIDE + SIDE), (stuff) => 'HYPCK~.'[stuff]).join(''));

function fields(state: Position): Record<string, unknown> {
  const playing = state.brewers.slice(0, state.players);
  const { hasDeal, dealsEach, tastings } = termsOf(state);
  const favourites = playing.map(({ contest }) => GOOD_NAMES[contest.favourite] ?? null);
  return {
    turn: state.round + 1,
    storage: playing.map(({ stock: [, , pale, caramel, chocolate] }) => ({ pale, caramel, chocolate })),
    grids: playing.map(rows),
    ...(hasDeal && !dealsEach && { favourite: favourites[0] }),
    ...(dealsEach && { favourites }),
    ...(tastings !== 0 && { tasted: playing.map(({ tasted }) => tasted) }),
    experts: playing.map(({ experts }) => [...GOOD_NAMES, 'wild'].filter((_, expert) => hasBit(experts, expert))),
    ...(state.phase === Phase.Over &&
      medalFields(
        YARDSTICKS[state.edition],
        range(state.players).map((seat) => RULES.score(state, seat)),
      )),
  };
}

function judgesLine(state: Position, { contest, tasted }: Frozen<Brewer>): string[] {
  const tastings = termsOf(state).tastings === 0 ? '' : ` Tastings have given ${tasted}.`;
  return contest.favourite === NONE
    ? []
    : [`The judges score ${GOOD_NAMES[contest.favourite]} ${TIMES[contest.favour]}.${tastings}`];
}

function diagram(state: Position): string[] {
  return [
    ...state.brewers
      .slice(0, state.players)
      .flatMap((brewer, seat) => [
        `${SEAT_NAMES[seat]}, turn ${state.round + 1}: ${brewer.stock[Stuff.Pale]} pale, ${brewer.stock[Stuff.Caramel]} caramel, ${brewer.stock[Stuff.Chocolate]} chocolate`,
        '   a b c d e f',
        ...rows(brewer).map((row, i) => `${i + 1}  ${[...row].join(' ')}`),
        ...(termsOf(state).dealsEach || seat === state.players - 1 ? judgesLine(state, brewer) : []),
      ]),
    'H hops, Y yeast, P pale, C caramel, K chocolate, ~ water',
  ];
}

export const SIX_SIDED_STOUT: Game = defineGame({
  title: 'Six Sided Stout',
  designer: 'Patrick Brophy',
  blurb: 'Roll for malt, hops and yeast, and lay them round the water to brew a prize stout.',
  players: '1-4',
  minutes: '10',
  luck: 'dice',
  seatNames: SEAT_NAMES,
  seatRamps: SEAT_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('taproom'),
  finale: tune('finale'),
  nearsEnd: (state) => state.round >= TURNS - 2,
  challenges: parseChallenges(challengesText, RULES),
  retiredChallenges: parseChallenges(retiredText, RULES),
  headStartWorths: parseWorths(headStartsText),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: {
    Malt: pointsFor(Stuff.Pale, Stuff.Caramel, Stuff.Chocolate),
    Hops: pointsFor(Stuff.Hops),
    Yeast: pointsFor(Stuff.Yeast),
    Favourite: bonus,
    Tastings: (state, seat) => (termsOf(state).tastings === 0 ? NONE : state.brewers[seat].tasted),
    'Head start': (state, seat) =>
      state.brewers.some(({ goodwill }) => goodwill > 0) ? state.brewers[seat].goodwill : NONE,
    Score: RULES.score,
  },
  verdict,
  teaching: TEACHING,
  lessonsText,
  focus(state, seat, dealt) {
    [state.turn, state.round] = [seat, dealt.round];
  },
  drawCover,
  fields,
  ending: () => 'last-turn',
  diagram,
});
