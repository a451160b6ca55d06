// The log, with the latest page first.
import type { Canvas } from '../../../machine/canvas.ts';
import { say, sayLine } from '../../../machine/line.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { printCentred, printWrapped } from '../../../machine/text.ts';
import { logCount, logLine } from '../../session/log.ts';
import { drawHeading } from '../../ui/menu.ts';
import { pushScreen, type Screen } from '../../ui/stack.ts';
import { addPagerPrompts, drawPageNumber, turnPages } from '../common/pager.ts';

/** Each may take two rows. */
const LINES_A_PAGE = 7;

function pageCount(): number {
  return Math.max(1, ((logCount() + LINES_A_PAGE - 1) / LINES_A_PAGE) | 0);
}

function update(): void {
  turnPages(HISTORY, pageCount());
}

function draw(canvas: Canvas): void {
  drawHeading(canvas, 'What happened');
  printCentred(canvas, say`${logCount() === 0 ? 'Nothing yet.' : 'The latest comes first.'}`, CENTRE, 33, Colour.Grey);
  const first = HISTORY.cursor * LINES_A_PAGE;
  let y = 47;
  for (let age = first; age < Math.min(first + LINES_A_PAGE, logCount()); age++) {
    y +=
      printWrapped(
        canvas,
        sayLine(logLine(age)),
        SAFE_LEFT,
        y,
        SAFE_WIDTH,
        2,
        age % 2 === 0 ? Colour.White : Colour.Ice,
      ) + 2;
  }
  drawPageNumber(canvas, HISTORY, pageCount());
}

const HISTORY: Screen = { name: 'log', overlay: false, layout: addPagerPrompts, update, draw, cursor: 0 };

export function openHistory(): void {
  pushScreen(HISTORY, 0);
}
