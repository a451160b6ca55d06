// The cup's standings, and the picking of its next game.
import { GAMES } from '../../../games/list.ts';
import { drawFace } from '../../../kit/faces/portrait.ts';
import { drawPanel } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { type Line, say } from '../../../machine/line.ts';
import { between, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { CENTRE, fillRect, SAFE_LEFT } from '../../../machine/screen.ts';
import { print, printCentred, printLarge, printRight } from '../../../machine/text.ts';
import {
  entrantAt,
  entrantInRow,
  EVENINGS,
  FULL_POINTS,
  heatSize,
  heatsOf,
  likeliestGame,
  pickGame,
  rankOf,
  whyNotPicked,
} from '../../household/cup.ts';
import { cup, members, noteChange } from '../../household/household.ts';
import { lookIn, sayWho, sayWhoFully } from '../../household/people.ts';
import { abandonCup, isHeatUnderWay, playHeat } from '../../occasions/heat.ts';
import { drawBackdrop } from '../../ui/backdrop.ts';
import { ask } from '../../ui/dialog.ts';
import {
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
  updateMenu,
} from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';
import { drawCover } from '../common/cover.ts';
import { openCupSetup } from './cup-setup.ts';
import { openCabinet } from './podium.ts';

export enum Item {
  Play,
  Abandon,
  Cabinet,
}

function nextGame(): number {
  return cup.games[cup.round];
}

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 130, 175, 260);
  addCommand(sheet, Item.Play, 'Pick the next game', '');
  if (nextGame() !== NONE) relabel(sheet, say`${isHeatUnderWay() ? 'Continue' : 'Play'} ${GAMES[nextGame()].title}`);
  placeCommand(sheet, 0, 146);
  addCommand(sheet, Item.Cabinet, 'Cabinet', 'The podiums of past cups.');
  placeCommand(sheet, 149, 54);
  addCommand(sheet, Item.Abandon, 'Abandon', 'End this cup with no winner. It asks first.');
  placeCommand(sheet, 206, 54);
  addMenuPrompts(sheet, 'Game shelf');
}

function update(): void {
  const chosen = updateMenu(STANDINGS) !== 0;
  if (closeOnBack() || !chosen) return;
  if (STANDINGS.cursor === Item.Abandon)
    ask(say`Abandon this cup? Its standings will be lost.`, 'Abandon it', abandonCup);
  else if (STANDINGS.cursor === Item.Cabinet) openCabinet();
  else if (nextGame() === NONE) pushScreen(PICK, likeliestGame(cup));
  else playHeat();
}

function drawRow(canvas: Canvas, row: number): void {
  const entrant = entrantInRow(cup, row);
  const pitch = cup.size > 4 ? 19 : 28;
  const y = 49 + row * pitch;
  const middle = y + ((pitch - 9) >> 1);
  const isLeader = rankOf(cup, entrant) === 0 && cup.points[entrant] > 0;
  drawPanel(canvas, 30, y, 260, pitch - 2, isLeader ? Colour.Gold : Colour.Dusk);
  print(canvas, say`${rankOf(cup, entrant) + 1}`, 37, middle, Colour.Grey);
  drawFace(canvas, lookIn(members, cup.field, entrant), 48, y + (pitch > 20 ? 2 : 3), pitch > 20 ? 2 : 1);
  print(canvas, sayWhoFully(members, cup.field, entrant), 76, middle, Colour.White);
  fillRect(
    canvas,
    152,
    middle,
    between(0, 84, cup.points[entrant], FULL_POINTS * EVENINGS[cup.evening]),
    7,
    isLeader ? Colour.Gold : Colour.Blue,
  );
  if (cup.gains[entrant] !== NONE) printRight(canvas, say`+${cup.gains[entrant]}`, 260, middle, Colour.Lime);
  printRight(canvas, say`${cup.points[entrant]}`, 283, middle, Colour.Yellow);
}

function sayPicker(): Line {
  say`*`;
  sayWho(members, cup.field, cup.order[0]);
  return say`* ${cup.round === 0 ? 'has drawn the lot' : rankOf(cup, cup.order[0]) === 0 ? 'is level, has drawn the lot' : 'trails'}, and `;
}

function sayNext(): Line {
  const game = nextGame();
  if (game === NONE) {
    sayPicker();
    return say`picks the next game.`;
  }
  if (heatsOf(cup, game) === 1) {
    sayPicker();
    return say`has picked ${GAMES[game].title}.`;
  }
  if (cup.heat === 0) {
    say`*`;
    sayWho(members, cup.field, cup.order[0]);
    say`* has picked ${GAMES[game].title}.\n`;
  }
  say`Heat ${cup.heat + 1} of ${heatsOf(cup, game)}:`;
  for (let seat = 0; seat < heatSize(cup); seat++) {
    say`${seat > 0 ? ',' : ''} `;
    sayWho(members, cup.field, entrantAt(cup, seat));
  }
  return say`${heatSize(cup) === 1 ? ', against a normal CPU' : ''}.`;
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, 'Standings');
  printCentred(
    canvas,
    say`Game ${cup.round + 1} of ${EVENINGS[cup.evening]}. A win is worth ${FULL_POINTS}.`,
    CENTRE,
    35,
    Colour.Sky,
  );
  for (let row = 0; row < cup.size; row++) drawRow(canvas, row);
  drawMenu(canvas, sheet, STANDINGS);
  if (STANDINGS.cursor === Item.Play) drawHelp(canvas, sayNext());
  else drawMenuHelp(canvas, sheet, STANDINGS);
}

const STANDINGS: Screen = { name: 'standings', overlay: false, layout, update, draw, cursor: Item.Play };

function layOutPick(sheet: Sheet): void {
  beginMenu(sheet, SAFE_LEFT + 8, 60, 150);
  for (const [game, { title, blurb }] of GAMES.entries()) {
    addCommand(sheet, game, title, whyNotPicked(cup, game) === '' ? blurb : whyNotPicked(cup, game));
    if (whyNotPicked(cup, game) !== '') disableRow(sheet);
  }
  addMenuPrompts(sheet, 'Back');
}

function updatePick(): void {
  const chosen = updateMenu(PICK) !== 0;
  if (closeOnBack() || !chosen) return;
  pickGame(cup, PICK.cursor);
  noteChange();
  popScreen();
}

function drawPick(canvas: Canvas, sheet: Sheet): void {
  const game = GAMES[PICK.cursor];
  const heats = heatsOf(cup, PICK.cursor);
  drawBackdrop(canvas);
  sayWho(members, cup.field, cup.order[0]);
  printLarge(canvas, say` picks`, CENTRE, 22, 2, GOLDS);
  drawMenu(canvas, sheet, PICK);
  drawCover(canvas, game, 198, 61, Colour.Slate);
  printCentred(canvas, heats === 1 ? say`All at one table` : say`${heats} heats`, 242, 124, Colour.White);
  printCentred(canvas, say`${game.minutes} min${heats === 1 ? '' : ' each'}`, 242, 136, Colour.Sand);
  drawMenuHelp(canvas, sheet, PICK);
}

const PICK: Screen = {
  name: 'pick',
  overlay: false,
  layout: layOutPick,
  update: updatePick,
  draw: drawPick,
  cursor: 0,
};

/** The standings, or else a new cup. A podium that has not been seen comes first. */
export function openCup(): void {
  goTo('shelf');
  if (cup.inProgress) pushScreen(STANDINGS, Item.Play);
  else if (!cup.awaitsPodium) openCupSetup();
}
