// A named player's records, head-to-head scores and last games.
import { GAMES } from '../../../games/list.ts';
import { drawPanel } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { Key } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { print, printCentred, printRight } from '../../../machine/text.ts';
import { editionIndex, REVISED } from '../../../rules/rules.ts';
import { hasLastGame } from '../../archive/last-games.ts';
import { members } from '../../household/household.ts';
import { EDITIONS, GUEST, isNamed, MOST_MEMBERS, Score } from '../../household/members.ts';
import { lookOf, sayMember } from '../../household/people.ts';
import { showLastGame } from '../../occasions/past.ts';
import { selectGame } from '../../session/table.ts';
import { tell } from '../../ui/dialog.ts';
import { drawFace } from '../../ui/faces.ts';
import {
  addCommand,
  addMenuPrompts,
  beginMenu,
  disableRow,
  drawHeading,
  drawMenu,
  drawMenuHelp,
  updateMenu,
} from '../../ui/menu.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen } from '../../ui/stack.ts';
import { addPagerPrompts, drawPageNumber, turnPages } from '../common/pager.ts';

const GAMES_A_PAGE = 6;
const PAGES = Math.ceil(GAMES.length / GAMES_A_PAGE);

let shown = GUEST;

function closeOnPress(): void {
  turnPages(RECORDS, 1);
}

function addClosePrompt(sheet: Sheet): void {
  addPrompt(sheet, Key.B, 'Close');
}

function drawTitle(canvas: Canvas, what: string): void {
  drawHeading(canvas, what);
  printCentred(canvas, sayMember(members, shown), CENTRE, 33, Colour.Sky);
}

function drawRecords(canvas: Canvas): void {
  drawTitle(canvas, 'Records');
  drawPanel(canvas, SAFE_LEFT, 44, SAFE_WIDTH, 166, Colour.Slate);
  for (const [column, label] of COLUMN_LABELS.entries())
    printRight(canvas, say`${label}`, 208 + column * 44, 50, Colour.Sky);
  let y = 63;
  for (const [game, { title, referee }] of GAMES.entries()) {
    if (Math.floor(game / GAMES_A_PAGE) !== RECORDS.cursor) continue;
    const editions = editionIndex(referee.options) === NONE ? 1 : EDITIONS;
    print(canvas, say`${title}`, SAFE_LEFT + 6, y, Colour.White);
    for (let edition = 0; edition < editions; edition++, y += 10) {
      const { records } = members[shown].careers[game];
      const at = edition * Score.Count;
      const colour = records[at + Score.Played] > 0 ? Colour.White : Colour.Slate;
      if (editions > 1) print(canvas, say`${edition === REVISED ? 'revised' : 'classic'}`, 122, y, Colour.Grey);
      for (const column of COLUMN_LABELS.keys())
        printRight(canvas, say`${records[at + column]}`, 208 + column * 44, y, colour);
    }
    y += 4;
  }
  if (PAGES > 1) drawPageNumber(canvas, RECORDS, PAGES);
}

/** By Score. */
const COLUMN_LABELS: readonly string[] = ['Played', 'Won', 'Best'];
const RECORDS: Screen = {
  name: 'records',
  overlay: false,
  layout: PAGES > 1 ? addPagerPrompts : addClosePrompt,
  update: () => turnPages(RECORDS, PAGES),
  draw: drawRecords,
  cursor: 0,
};

export function openRecords(place: number): void {
  shown = place;
  pushScreen(RECORDS, 0);
}

function drawRivals(canvas: Canvas): void {
  let y = 49;
  drawTitle(canvas, 'Head to head');
  for (let place = 1; place <= MOST_MEMBERS; place++) {
    if (place === shown || !isNamed(members, place)) continue;
    const [ahead, behind] = [members[shown].beaten[place], members[place].beaten[shown]];
    drawFace(canvas, lookOf(members, place), 54, y - 2);
    print(canvas, sayMember(members, place), 70, y, Colour.White);
    if (ahead + behind === 0) print(canvas, say`no result yet`, 140, y, Colour.Grey);
    else
      print(
        canvas,
        say`${ahead > behind ? 'you lead' : ahead < behind ? 'you trail' : 'level at'} *${ahead}* to *${behind}*`,
        140,
        y,
        ahead > behind ? Colour.Lime : Colour.White,
      );
    y += 14;
  }
  if (y === 49) printCentred(canvas, say`Nobody else has a name yet.`, CENTRE, 100, Colour.Mist);
}

const RIVALS: Screen = {
  name: 'rivals',
  overlay: false,
  layout: addClosePrompt,
  update: closeOnPress,
  draw: drawRivals,
  cursor: 0,
};

export function openRivals(place: number): void {
  shown = place;
  pushScreen(RIVALS, 0);
}

function layOutGames(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 70, 56, 140);
  for (const [game, { title, referee }] of GAMES.entries()) {
    const isKept = hasLastGame(shown, referee);
    addCommand(
      sheet,
      game,
      title,
      isKept
        ? 'See the result. From there you can watch it, or go over it with the coach.'
        : 'No game of this has been kept yet.',
    );
    if (!isKept) disableRow(sheet);
  }
  addMenuPrompts(sheet, 'Back');
}

function updateGames(): void {
  const chosen = updateMenu(LAST_GAMES) !== 0;
  if (closeOnBack() || !chosen) return;
  selectGame(LAST_GAMES.cursor);
  if (!showLastGame(shown)) tell(say`That game was saved by another version, and this one cannot replay it.`);
}

function drawGames(canvas: Canvas, sheet: Sheet): void {
  drawTitle(canvas, 'Last games');
  drawMenu(canvas, sheet, LAST_GAMES);
  drawMenuHelp(canvas, sheet, LAST_GAMES);
}

const LAST_GAMES: Screen = {
  name: 'last-games',
  overlay: false,
  layout: layOutGames,
  update: updateGames,
  draw: drawGames,
  cursor: 0,
};

export function openLastGames(place: number): void {
  shown = place;
  pushScreen(
    LAST_GAMES,
    Math.max(
      GAMES.findIndex(({ referee }) => hasLastGame(place, referee)),
      0,
    ),
  );
}
