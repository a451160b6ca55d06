// Who plays in a new cup, and for how long.
import { spots } from '../../kit/spots.ts';
import { say } from '../../machine/line.ts';
import { wrap } from '../../machine/numbers.ts';
import { CENTRE } from '../../machine/screen.ts';
import { MAX_SEATS } from '../../rules/rules.ts';
import { cabinet, MOST_TROPHIES } from '../family/cabinet.ts';
import { beginCup, cup, EVENINGS } from '../family/cup.ts';
import { drawFace, lookIn, stepSeat, unseatDoubles } from '../family/people.ts';
import {
  addChoice,
  addCommand,
  addMenuPrompts,
  beginMenu,
  disableRow,
  drawHeading,
  drawHelp,
  drawMenu,
  drawMenuHelp,
  placeCommand,
  relabel,
  revalue,
  updateMenu,
} from '../menu.ts';
import { goTo } from '../navigation.ts';
import { profile } from '../saves/profile.ts';
import { closeOnBack, pushScreen, type Screen } from '../stack.ts';
import { freshSeed } from '../table/flow.ts';
import { NUMBERED } from '../table/match.ts';
import { openCabinet } from './podium.ts';
import { addSeatRow } from './seat-row.ts';

export enum Item {
  Evening,
  Size,
  HeadStarts,
  FirstEntrant,
  Start = 100,
  Cabinet,
}

const FEW_PLACES = 10;
const EVENING_NAMES: readonly string[] = ['Short', 'Medium', 'Long'];
const EVENING_HELP: readonly string[] = [
  'Three of the four small games: about half an hour.',
  'Any four games: an hour or two.',
  'All six games. It is saved as it goes, so it can last more than one evening.',
];

function layout(): void {
  beginMenu(CENTRE - 90, 38, 180);
  addChoice(Item.Evening, 'Evening', EVENING_NAMES[cup.evening], EVENING_HELP[cup.evening]);
  addChoice(Item.Size, 'Players', '', 'People and CPUs together. Where a game seats fewer, there are heats.');
  revalue(say`${cup.size}`);
  addChoice(
    Item.HeadStarts,
    'Head starts',
    cup.hasHeadStarts ? 'Suggested' : 'None',
    'In each game, everyone can have the head start that their rating suggests.',
  );
  unseatDoubles(cup.field, cup.size);
  for (let entrant = 0; entrant < cup.size; entrant++) {
    addSeatRow(Item.FirstEntrant + entrant, '', cup.field, entrant);
    relabel(say`Player ${entrant + 1}`);
  }
  addCommand(
    Item.Cabinet,
    'Cabinet',
    cabinet.count > 0 ? 'The podiums of past cups.' : 'No cup has been finished yet.',
  );
  placeCommand(0, 58);
  if (cabinet.count === 0) disableRow();
  addCommand(Item.Start, 'Start', 'Whoever trails picks the next game.');
  placeCommand(61, 58);
  addMenuPrompts('Back');
}

function update(): void {
  const step = updateMenu(CUP_SETUP);
  const row = CUP_SETUP.cursor;
  if (closeOnBack() || step === 0) return;
  profile.changed = true;
  if (row === Item.Evening) cup.evening = wrap(cup.evening + step, EVENINGS.length);
  else if (row === Item.Size) cup.size = 2 + wrap(cup.size - 2 + step, MAX_SEATS - 1);
  else if (row === Item.HeadStarts) cup.hasHeadStarts = !cup.hasHeadStarts;
  else if (row < Item.Start) stepSeat(cup.field, cup.size, row - Item.FirstEntrant, step);
  else if (row === Item.Cabinet) openCabinet();
  else {
    beginCup(freshSeed());
    goTo('cup');
  }
}

function draw(): void {
  drawHeading('The cup');
  drawMenu(CUP_SETUP);
  for (let entrant = 0; entrant < cup.size; entrant++) {
    const { x, y, width } = spots[Item.FirstEntrant + entrant];
    drawFace(lookIn(cup.field, entrant), x + width + 2, y + 1);
  }
  const left = MOST_TROPHIES - cabinet.count;
  if (CUP_SETUP.cursor !== Item.Start || left > FEW_PLACES) drawMenuHelp(CUP_SETUP);
  else if (left > 0) drawHelp(say`The cabinet has room for ${left} more. After that, new podiums will not be kept.`);
  else drawHelp(say`The cabinet is full, so this cup's podium will not be kept.`);
}

const CUP_SETUP: Screen = { name: 'cup-setup', overlay: false, layout, update, draw, cursor: Item.Start };

export function openCupSetup(): void {
  for (const [entrant, tag] of cup.field.tags.entries()) if (tag >= NUMBERED) cup.field.tags[entrant] = 0;
  pushScreen(CUP_SETUP, Item.Start);
}
