import challengesText from '../../../../assets/shake-park/challenges.txt';
import headStartsText from '../../../../assets/shake-park/head-starts.txt';
import medalsText from '../../../../assets/shake-park/medals.txt';
import pagesText from '../../../../assets/shake-park/pages.txt';
import revisedMedalsText from '../../../../assets/shake-park/revised-medals.txt';
import tutorialText from '../../../../assets/shake-park/tutorial.txt';
import { parseChallenges } from '../../kit/challenges.ts';
import { COVER_HEIGHT, COVER_WIDTH, defineGame, type Game } from '../../kit/game.ts';
import { parseWorths } from '../../kit/head-start-worths.ts';
import { parsePages, parseTutorial } from '../../kit/lessons.ts';
import { medalFields, parseYardsticks, sayMedal, sayMedals, type Yardstick } from '../../kit/medals.ts';
import { scene } from '../../kit/scene.ts';
import { SEAT_NAMES } from '../../kit/side-by-side.ts';
import { say } from '../../machine/line.ts';
import { hasBit, NONE } from '../../machine/numbers.ts';
import { Colour, SEAT_RAMPS } from '../../machine/palette.ts';
import { fillDisc, fillRect } from '../../machine/screen.ts';
import { range } from '../../machine/sections.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import type { Seat } from '../../rules/rules.ts';
import { CPU } from './cpu/index.ts';
import { attracted, RULES } from './rules/index.ts';
import { chitIn, leftovers, type Park, Phase, type Position, season, Site, SITES, TURNS } from './rules/state.ts';
import { SIZE_NAMES } from './rules/verbs.ts';
import { drawAttraction, drawWheel, sprite } from './view/art.ts';
import { bestPossible, findBestPossible, hasHindsight, shareOfBest } from './view/hindsight.ts';
import { tune, VIEW } from './view/index.ts';
import { explain } from './view/reasons.ts';

const YARDSTICKS: readonly Yardstick[] = [medalsText, revisedMedalsText].flatMap(parseYardsticks);

/** The revised game's are in per cent of the best that the deal allowed. */
function yardstick(state: Position): Yardstick {
  return YARDSTICKS[Number(state.revised) * 2 + Number(state.tight)];
}

function advertised(state: Position, seat: Seat): number {
  return state.parks[seat].advertised;
}

function revisedVerdict(state: Position): void {
  const { medals } = yardstick(state);
  if (!hasHindsight(state)) say`Most customers wins. If that is level, the biggest crowd at an opening decides.`;
  else if (bestPossible() === NONE) say`Working out what this deal allowed…\n\n`;
  else {
    sayMedal(yardstick(state), shareOfBest());
    say`A planner that knew every shake drew *${bestPossible()}*. You made *${shareOfBest()}%*.\n`;
    say`Gold takes ${medals[0]}%, silver ${medals[1]}% and bronze ${medals[2]}%.`;
  }
}

function verdict(state: Position): void {
  if (state.revised) {
    revisedVerdict(state);
    return;
  }
  sayMedals(yardstick(state), RULES, state, SEAT_NAMES);
  if (bestPossible() === NONE) say`\nWorking out the best score that was possible…`;
  else say`\nThe best possible with these chits and shakes was *${bestPossible()}*.`;
}

function finalFields(state: Position): Record<string, unknown> {
  if (!hasHindsight(state)) return {};
  const best = findBestPossible(state);
  const scores = state.revised ? [shareOfBest()] : range(state.players).map((seat) => RULES.score(state, seat));
  return { ...medalFields(yardstick(state), scores), bestPossible: best };
}

function drawCover(x: number, y: number): void {
  fillRect(x, y, COVER_WIDTH, COVER_HEIGHT, Colour.Sky);
  fillDisc(x + 78, y + 8, 6, Colour.Yellow);
  fillRect(x, y + 46, COVER_WIDTH, 10, Colour.Green);
  drawWheel(x + 24, y + 50, scene.clock);
  drawAttraction(Site.Medium, 0, x + 65, y + 52, scene.clock);
}

function siteText(park: Frozen<Park>, site: number): string {
  if (park.sites[site] !== Site.Open) return SIZE_NAMES[park.sites[site]];
  if (hasBit(park.roadworks, site)) return 'roadworks';
  return hasBit(park.network, site) ? 'reached' : 'open';
}

function fields(state: Position): Record<string, unknown> {
  const playing = state.parks.slice(0, state.players);
  return {
    turn: state.round + 1,
    stock: playing.map(({ stock: [wood, metal, money] }) => ({ wood, metal, money })),
    chits: state.phase === Phase.Deal ? [] : range(SITES).map((site) => chitIn(state, season(state), site)),
    sites: playing.map((park) => range(SITES).map((site) => siteText(park, site))),
    ...(state.phase === Phase.Over && finalFields(state)),
  };
}

function diagram(state: Position): string[] {
  const cell = (park: Frozen<Park>, site: number): string =>
    `${state.phase === Phase.Deal ? '?' : chitIn(state, season(state), site)} ${siteText(park, site)}`
      .padEnd(10)
      .concat(' ');
  return state.parks.slice(0, state.players).flatMap((park, seat) => [
    `${SEAT_NAMES[seat]}, turn ${state.round + 1}: ${park.stock[0]} wood, ${park.stock[1]} metal, ${park.stock[2]} money`,
    '   a          b          c',
    ...range(3).map((row) =>
      `${row + 1}  ${range(3)
        .map((column) => cell(park, row * 3 + column))
        .join('')}`.trimEnd(),
    ),
  ]);
}

export const SHAKE_PARK: Game = defineGame({
  title: 'Shake Park',
  designer: 'the Game a Week blog',
  blurb: 'Shake the box for wood, metal and money, and build the funfair that draws the biggest crowd.',
  players: '1-4',
  minutes: '5',
  seatNames: SEAT_NAMES,
  seatRamps: SEAT_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('fairground'),
  finale: tune('finale'),
  nearsEnd: (state) => state.round >= TURNS - 3,
  challenges: parseChallenges(challengesText, RULES),
  headStartWorths: parseWorths(headStartsText),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: {
    Attractions: attracted,
    'Busy turns': (state, seat) => (state.revised ? state.parks[seat].regulars : NONE),
    Publicity: advertised,
    Leftovers: leftovers,
    Customers: RULES.score,
  },
  verdict,
  explain,
  drawCover,
  fields,
  ending: () => 'last-turn',
  diagram,
});
