import medalsText from '../../../../assets/six-sided-stout/medals.txt';
import pagesText from '../../../../assets/six-sided-stout/pages.txt';
import tutorialText from '../../../../assets/six-sided-stout/tutorial.txt';
import { say } from '../../machine/line.ts';
import { hasBit } from '../../machine/numbers.ts';
import { Colour, GREYS, SEAT_RAMPS } from '../../machine/palette.ts';
import { fillRect } from '../../machine/screen.ts';
import { range } from '../../machine/sections.ts';
import { drawCentred } from '../../machine/sprites.ts';
import { drawDie } from '../../machine/widgets.ts';
import { COVER_HEIGHT, COVER_WIDTH, type Game } from '../game.ts';
import { parsePages, parseTutorial } from '../lessons.ts';
import { medalFields, parseYardsticks, sayMedals, type Yardstick } from '../medals.ts';
import { scene } from '../scene.ts';
import { SEAT_NAMES } from '../side-by-side.ts';
import { judge, sheet, SIDE, Stuff } from './beer.ts';
import { CPU } from './cpu.ts';
import { drawBubbles, drawIngredient, sprite } from './glass.ts';
import { ALL_GOODS, brewers, GOOD_NAMES, Phase, RULES, state, type Brewer } from './rules.ts';
import { tune, VIEW } from './view.ts';

const YARDSTICK: Yardstick = parseYardsticks(medalsText)[0];
const PINT = sprite('pint');

function points(seat: number, stuff: Stuff): number {
  judge(brewers[seat].grid);
  return sheet[stuff];
}

function pale(seat: number): number {
  return points(seat, Stuff.Pale);
}

function caramel(seat: number): number {
  return points(seat, Stuff.Caramel);
}

function chocolate(seat: number): number {
  return points(seat, Stuff.Chocolate);
}

function hops(seat: number): number {
  return points(seat, Stuff.Hops);
}

function yeast(seat: number): number {
  return points(seat, Stuff.Yeast);
}

function verdict(): void {
  let flat = false;
  for (let seat = 0; seat < state.players; seat++) if (brewers[seat].brewed !== ALL_GOODS) flat = true;
  if (flat) say`A beer that lacks malt, hops or yeast scores 0.\n`;
  sayMedals(YARDSTICK, RULES, SEAT_NAMES);
}

function drawCover(x: number, y: number): void {
  fillRect(x, y, COVER_WIDTH, COVER_HEIGHT, Colour.Deep);
  fillRect(x, y + 48, COVER_WIDTH, 8, Colour.Brown);
  drawCentred(PINT, x + 44, y + 29, GREYS);
  drawBubbles(x + 36, y + 20, 16, 24, 7, scene.clock);
  drawIngredient(Stuff.Hops, x + 15, y + 16, 13);
  drawIngredient(Stuff.Pale, x + 73, y + 16, 13);
  drawDie(6, x + 7, y + 34, 3, Colour.White, Colour.Ink);
  drawDie(5, x + 64, y + 34, 3, Colour.White, Colour.Ink);
}

const rows = ({ grid }: Brewer): string[] =>
  range(SIDE).map((row) =>
    Array.from(grid.subarray(row * SIDE, row * SIDE + SIDE), (stuff) => 'HYPCK~.'[stuff]).join(''),
  );

function fields(): Record<string, unknown> {
  const playing = brewers.slice(0, state.players);
  return {
    turn: state.round + 1,
    storage: playing.map(({ stock: [, , pale, caramel, chocolate] }) => ({ pale, caramel, chocolate })),
    grids: playing.map(rows),
    experts: playing.map(({ experts }) => [...GOOD_NAMES, 'wild'].filter((_, expert) => hasBit(experts, expert))),
    ...(state.phase === Phase.Over && medalFields(YARDSTICK, range(state.players).map(RULES.score))),
  };
}

function diagram(): string[] {
  return [
    ...brewers
      .slice(0, state.players)
      .flatMap((brewer, seat) => [
        `${SEAT_NAMES[seat]}, turn ${state.round + 1}: ${brewer.stock[Stuff.Pale]} pale, ${brewer.stock[Stuff.Caramel]} caramel, ${brewer.stock[Stuff.Chocolate]} chocolate`,
        '   a b c d e f',
        ...rows(brewer).map((row, i) => `${i + 1}  ${[...row].join(' ')}`),
      ]),
    'H hops, Y yeast, P pale, C caramel, K chocolate, ~ water',
  ];
}

export const SIX_SIDED_STOUT: Game = {
  title: 'Six Sided Stout',
  designer: 'Patrick Brophy',
  blurb: 'Roll for malt, hops and yeast, and lay them round the water to brew a prize stout.',
  players: '1-4',
  minutes: '10',
  seatNames: SEAT_NAMES,
  seatRamps: SEAT_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('taproom'),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: [
    { label: 'Pale', value: pale },
    { label: 'Caramel', value: caramel },
    { label: 'Chocolate', value: chocolate },
    { label: 'Hops', value: hops },
    { label: 'Yeast', value: yeast },
    { label: 'Score', value: RULES.score },
  ],
  verdict,
  drawCover,
  fields,
  diagram,
};
