import challengesText from '../../../../assets/shake-park/challenges.txt';
import lessonsText from '../../../../assets/shake-park/lessons.txt';
import retiredText from '../../../../assets/shake-park/retired-challenges.txt';
import headStartsText from '../../../../assets/shake-park/head-starts.txt';
import medalsText from '../../../../assets/shake-park/medals.txt';
import pagesText from '../../../../assets/shake-park/pages.txt';
import revisedMedalsText from '../../../../assets/shake-park/revised-medals.txt';
import tutorialText from '../../../../assets/shake-park/tutorial.txt';
import { parseChallenges } from '../../kit/challenges.ts';
import { defineGame, type Game } from '../../kit/game.ts';
import { parseWorths } from '../../kit/head-start-worths.ts';
import { parsePages, parseTutorial } from '../../kit/lessons.ts';
import { medalFields, parseYardsticks, sayMedal, sayMedals, type Yardstick } from '../../kit/medals.ts';
import { SEAT_NAMES } from '../../kit/side-by-side.ts';
import { add, type Line, words } from '../../machine/line.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { SEAT_RAMPS } from '../../machine/palette.ts';
import { range } from '../../machine/sections.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import type { Seat } from '../../rules/rules.ts';
import { CPU } from './cpu/index.ts';
import {
  beginHindsight,
  continueHindsight,
  findBestPossible,
  hasHindsight,
  planned,
  shareOfBest,
} from './hindsight.ts';
import { attracted, RULES, tiebreakOf } from './rules/index.ts';
import {
  chitAt,
  hasBusyTurns,
  isRace,
  leftovers,
  type Park,
  Phase,
  type Position,
  Site,
  SITES,
  termsOf,
  TURNS,
} from './rules/state.ts';
import { Tiebreak } from './rules/terms.ts';
import { SIZE_NAMES } from './rules/verbs.ts';
import { drawCover } from './view/cover.ts';
import { VIEW } from './view/index.ts';
import { tune } from './view/moments.ts';
import { TEACHING } from './view/reasons.ts';
import { sprite } from './view/things.ts';

const YARDSTICKS: readonly Yardstick[] = [medalsText, revisedMedalsText].flatMap(parseYardsticks);

function yardstick(state: Position): Yardstick {
  return YARDSTICKS[state.edition * 2 + Number(state.tight)];
}

function advertised(state: Position, seat: Seat): number {
  return state.parks[seat].advertised;
}

function hasHeadStart(state: Position): boolean {
  return state.parks.some(({ goodwill }) => goodwill > 0);
}

/** Whether another park drew as many customers as a winner's. */
function isLevel(state: Position): boolean {
  const winner = lowestBit(RULES.winners(state));
  for (let seat = 0; seat < state.players; seat++)
    if (seat !== winner && RULES.score(state, seat) === RULES.score(state, winner)) return true;
  return false;
}

function sayOutcome(text: Line, state: Position): void {
  const winners = RULES.winners(state);
  const isByCrowd = termsOf(state).tiebreak === Tiebreak.BiggestCrowd;
  const margin = tiebreakOf(state, lowestBit(winners));
  if (!isLevel(state)) add(text, words`After ${TURNS} turns, most customers wins.`);
  else if (countBits(winners) > 1)
    add(text, words`Customers are level, and so are the ${isByCrowd ? 'biggest crowds at an opening' : 'leftovers'}.`);
  else if (isByCrowd)
    add(text, words`Customers are level, so the biggest crowd at an opening wins. It was *${margin}*.`);
  else add(text, words`Customers are level, so most things left over wins. That was *${margin}*.`);
}

function soloVerdict(text: Line, state: Position): void {
  const { medals } = yardstick(state);
  if (planned() === NONE) {
    add(text, words`Working out what this deal allowed…\n\n`);
    return;
  }
  sayMedal(text, yardstick(state), shareOfBest());
  add(text, words`A planner that knew every shake drew *${planned()}*. `);
  if (RULES.score(state, 0) > planned()) add(text, words`You *beat it*.\n`);
  else add(text, words`You made *${shareOfBest()}%*.\n`);
  add(text, words`Gold takes ${medals[0]}%, silver ${medals[1]}% and bronze ${medals[2]}%.`);
}

function classicVerdict(text: Line, state: Position): void {
  sayMedals(text, yardstick(state), RULES, state, SEAT_NAMES);
  add(text, words`\n`);
  if (state.players > 1) add(text, words`${isLevel(state) ? 'Customers are level' : 'Most customers wins'}. `);
  if (planned() === NONE) add(text, words`Working out the best possible…`);
  else if (hasHeadStart(state)) add(text, words`The deal alone allowed *${planned()}*.`);
  else
    add(text, words`The best possible ${state.players > 1 ? '' : 'with these chits and shakes '}was *${planned()}*.`);
}

function verdict(text: Line, state: Position): void {
  if (hasHindsight(state) && termsOf(state).isMedalForShare) soloVerdict(text, state);
  else if (hasHindsight(state)) classicVerdict(text, state);
  else if (isRace(state)) sayOutcome(text, state);
  else {
    sayMedals(text, yardstick(state), RULES, state, SEAT_NAMES);
    if (state.players > 1) sayOutcome(add(text, words`\n`), state);
  }
}

function finalFields(state: Position): Record<string, unknown> {
  if (isRace(state)) return {};
  const best = hasHindsight(state) && { bestPossible: findBestPossible(state) };
  const scores = range(state.players).map((seat) => RULES.score(state, seat));
  return { ...medalFields(yardstick(state), termsOf(state).isMedalForShare ? [shareOfBest()] : scores), ...best };
}

function siteText(park: Frozen<Park>, site: number): string {
  if (park.sites[site] !== Site.Open) return SIZE_NAMES[park.sites[site]];
  if (hasBit(park.roadworks, site)) return 'roadworks';
  return hasBit(park.network, site) ? 'reached' : 'open';
}

function fields(state: Position): Record<string, unknown> {
  const playing = state.parks.slice(0, state.players);
  const chitsOf = (seat: Seat): number[] =>
    state.phase === Phase.Deal ? [] : range(SITES).map((site) => chitAt(state, seat, site));
  return {
    turn: state.round + 1,
    stock: playing.map(({ stock: [wood, metal, money] }) => ({ wood, metal, money })),
    ...(termsOf(state).dealsEach ? { parkChits: playing.map((_, seat) => chitsOf(seat)) } : {}),
    chits: chitsOf(state.turn),
    sites: playing.map((park) => range(SITES).map((site) => siteText(park, site))),
    ...(state.phase === Phase.Over && finalFields(state)),
  };
}

function diagram(state: Position): string[] {
  const cell = (seat: Seat, site: number): string =>
    `${state.phase === Phase.Deal ? '?' : chitAt(state, seat, site)} ${siteText(state.parks[seat], site)}`
      .padEnd(10)
      .concat(' ');
  return state.parks.slice(0, state.players).flatMap((park, seat) => [
    `${SEAT_NAMES[seat]}, turn ${state.round + 1}: ${park.stock[0]} wood, ${park.stock[1]} metal, ${park.stock[2]} money`,
    '   a          b          c',
    ...range(3).map((row) =>
      `${row + 1}  ${range(3)
        .map((column) => cell(seat, row * 3 + column))
        .join('')}`.trimEnd(),
    ),
  ]);
}

export const SHAKE_PARK: Game = defineGame({
  title: 'Shake Park',
  designer: 'the Game a Week blog',
  blurb: 'Shake the box for wood, metal and money, and build the funfair that draws the biggest crowd.',
  players: '1-4',
  minutes: '10',
  luck: 'shakes',
  seatNames: SEAT_NAMES,
  seatRamps: SEAT_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('fairground'),
  finale: tune('finale'),
  nearsEnd: (state) => state.round >= TURNS - 3,
  challenges: parseChallenges(challengesText, RULES),
  retiredChallenges: parseChallenges(retiredText, RULES),
  headStartWorths: parseWorths(headStartsText),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: {
    Attractions: attracted,
    'Busy turns': (state, seat) => (hasBusyTurns(state) ? state.parks[seat].regulars : NONE),
    Publicity: advertised,
    Leftovers: leftovers,
    'Head start': (state, seat) => (hasHeadStart(state) ? state.parks[seat].goodwill : NONE),
    Customers: RULES.score,
  },
  verdict,
  teaching: TEACHING,
  lessonsText,
  focus(state, seat, dealt) {
    [state.turn, state.round] = [seat, dealt.round];
  },
  hindsight: { begin: beginHindsight, resume: continueHindsight },
  drawCover,
  fields,
  ending: () => 'last-turn',
  diagram,
});
