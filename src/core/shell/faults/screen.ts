// Says calmly that the program went wrong, and what has become of the game.
import type { Canvas } from '../../machine/canvas.ts';
import { Key } from '../../machine/input.ts';
import { line, say, sayLine } from '../../machine/line.ts';
import { Colour } from '../../machine/palette.ts';
import { CENTRE } from '../../machine/screen.ts';
import { printCentred, printWrapped } from '../../machine/text.ts';
import { tellLoadingNews } from '../reloading.ts';
import { faultRecord } from '../saves/record.ts';
import { canWriteRecords } from '../saves/storage.ts';
import { table } from '../session/table.ts';
import { wasPressed } from '../ui/controls.ts';
import { interrupt } from '../ui/guard.ts';
import { addCommand, beginMenu, drawHeading, drawMenu, updateMenu } from '../ui/menu.ts';
import { goTo } from '../ui/navigation.ts';
import { addPrompt } from '../ui/prompts.ts';
import type { Sheet } from '../ui/sheet.ts';
import { type Screen, showOnly, topScreen } from '../ui/stack.ts';
import { place } from './place.ts';

export enum Aftermath {
  None,
  WentBack,
  Cleared,
  Loading,
}

const TEXT_WIDTH = 232;

let aftermath = Aftermath.None;

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 60, 178, 120);
  addCommand(sheet, 0, 'Game shelf', '');
  addPrompt(sheet, Key.Two, 'Game shelf');
}

function update(): void {
  if (updateMenu(FAULT) === 0 && !wasPressed(Key.B)) return;
  goTo('shelf');
  if (aftermath === Aftermath.Loading) tellLoadingNews();
}

function paragraph(canvas: Canvas, y: number, colour: Colour): number {
  return y + printWrapped(canvas, line, CENTRE - (TEXT_WIDTH >> 1), y, TEXT_WIDTH, 4, colour) + 8;
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, 'Sorry about that');
  say`The program went wrong${aftermath === Aftermath.Loading ? ' in opening the save' : ''}. It was nothing that you did.`;
  let y = paragraph(canvas, 52, Colour.White);
  if (aftermath === Aftermath.WentBack)
    say`Your game of ${table.game.title} is kept. *Continue* goes on from the move before this. `;
  if (aftermath === Aftermath.Cleared) say`Nobody had made a move yet, so this game is put away. `;
  if (aftermath === Aftermath.Loading) say`What could not be opened is set aside, and kept.`;
  else say`Your players, scores and other games are as they were.`;
  y = paragraph(canvas, y, Colour.White);
  drawMenu(canvas, sheet, FAULT);
  printCentred(canvas, sayLine(place), CENTRE, 203, Colour.Grey);
  if (!canWriteRecords()) return;
  say`A record of it can help us to mend it. `;
  if (faultRecord.referee !== null) say`It is being written…`;
  else sayLine(faultRecord.outcome);
  paragraph(canvas, y, Colour.Grey);
}

const FAULT: Screen = { name: 'fault', overlay: false, layout, update, draw, cursor: 0 };

export function openFault(what: Aftermath): void {
  // A second fault on this screen changes nothing that it says.
  if (what !== Aftermath.None || topScreen() !== FAULT) aftermath = what;
  interrupt();
  showOnly(FAULT, 0);
}
