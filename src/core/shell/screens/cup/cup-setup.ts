// Who plays in a new cup, and for how long.
import { drawFace } from '../../../kit/faces/portrait.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { Key } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { wrap } from '../../../machine/numbers.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { MAX_SEATS } from '../../../rules/rules.ts';
import { MOST_TROPHIES } from '../../household/cabinet.ts';
import { EVENINGS } from '../../household/cup.ts';
import { cabinet, cup, members, noteChange } from '../../household/household.ts';
import { lookIn, stepSeat, unseatDoubles } from '../../household/people.ts';
import { NUMBERED } from '../../household/setup.ts';
import { startCup } from '../../occasions/heat.ts';
import {
  addChoice,
  addCommand,
  addMenuPrompts,
  beginMenu,
  drawHeading,
  drawHelp,
  drawMenu,
  drawMenuHelp,
  placeCommand,
  relabel,
  revalue,
  updateMenu,
} from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import { keepCupClaims } from '../../ui/seating.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen } from '../../ui/stack.ts';
import { openToJoiners, updateJoining } from '../common/joining.ts';
import { addSeatRow } from '../common/seat-row.ts';
import { openCabinet } from './podium.ts';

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

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 90, 38, 180);
  addChoice(sheet, Item.Evening, 'Evening', EVENING_NAMES[cup.evening], EVENING_HELP[cup.evening]);
  addChoice(sheet, Item.Size, 'Players', '', 'People and CPUs together. Where a game seats fewer, there are heats.');
  revalue(sheet, say`${cup.size}`);
  addChoice(
    sheet,
    Item.HeadStarts,
    'Head starts',
    cup.hasHeadStarts ? 'Suggested' : 'None',
    'In each game, everyone can have the head start that their rating suggests.',
  );
  for (let entrant = 0; entrant < cup.size; entrant++) {
    addSeatRow(sheet, Item.FirstEntrant + entrant, '', cup.field, entrant);
    relabel(sheet, say`Player ${entrant + 1}`);
  }
  addCommand(sheet, Item.Cabinet, 'Cabinet', 'The podiums of past cups.');
  placeCommand(sheet, 0, 58);
  addCommand(sheet, Item.Start, 'Start', 'Whoever trails picks the next game.');
  placeCommand(sheet, 61, 58);
  addMenuPrompts(sheet, 'Back');
  addPrompt(sheet, Key.Plus, 'Join, next face');
}

function update(): void {
  if (updateJoining(cup.field, cup.size, cup.size < MAX_SEATS) === cup.size) cup.size++;
  const step = updateMenu(CUP_SETUP);
  const row = CUP_SETUP.cursor;
  if (closeOnBack() || step === 0) return;
  noteChange();
  if (row === Item.Evening) cup.evening = wrap(cup.evening + step, EVENINGS.length);
  else if (row === Item.Size) cup.size = 2 + wrap(cup.size - 2 + step, MAX_SEATS - 1);
  else if (row === Item.HeadStarts) cup.hasHeadStarts = !cup.hasHeadStarts;
  else if (row < Item.Start) stepSeat(members, cup.field, cup.size, row - Item.FirstEntrant, step);
  else if (row === Item.Cabinet) openCabinet();
  else {
    keepCupClaims();
    startCup();
    goTo('cup');
  }
  unseatDoubles(members, cup.field, cup.size);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, 'The cup');
  drawMenu(canvas, sheet, CUP_SETUP);
  for (let entrant = 0; entrant < cup.size; entrant++) {
    const { x, y, width } = sheet.spots.all[Item.FirstEntrant + entrant];
    drawFace(canvas, lookIn(members, cup.field, entrant), x + width + 2, y + 1);
  }
  const left = MOST_TROPHIES - cabinet.count;
  if (CUP_SETUP.cursor !== Item.Start || left > FEW_PLACES) drawMenuHelp(canvas, sheet, CUP_SETUP);
  else if (left > 0)
    drawHelp(canvas, say`The cabinet has room for ${left} more. After that, new podiums will not be kept.`);
  else drawHelp(canvas, say`The cabinet is full, so this cup's podium will not be kept.`);
}

const CUP_SETUP: Screen = { name: 'cup-setup', overlay: false, layout, update, draw, cursor: Item.Start };

export function openCupSetup(): void {
  for (const [entrant, tag] of cup.field.tags.entries()) if (tag >= NUMBERED) cup.field.tags[entrant] = 0;
  openToJoiners();
  pushScreen(CUP_SETUP, Item.Start);
}
