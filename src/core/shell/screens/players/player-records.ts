// A named player's records, head-to-head scores and last games.
import { GAMES } from '../../../games/list.ts';
import { drawFace } from '../../../kit/faces/portrait.ts';
import { drawPanel } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { Key } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { print, printCentred, printRight } from '../../../machine/text.ts';
import { editionIndex, REVISED } from '../../../rules/rules.ts';
import { hasLastGame } from '../../archive/last-games.ts';
import { members } from '../../household/household.ts';
import { GUEST, isNamed, LARGEST_COUNT, MOST_MEMBERS, Score } from '../../household/members.ts';
import { lookOf, sayMember } from '../../household/people.ts';
import { showLastGame } from '../../occasions/past.ts';
import { selectGame } from '../../session/table.ts';
import { tell } from '../../ui/dialog.ts';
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

/** Of several revisions together. Their scores do not compare, so the best is that of the last one played. */
function drawRecord(canvas: Canvas, records: Int32Array, first: number, end: number, y: number): void {
  let [played, won, best] = [0, 0, 0];
  for (let at = first * Score.Count; at < end * Score.Count; at += Score.Count) {
    played = Math.min(played + records[at + Score.Played], LARGEST_COUNT);
    won = Math.min(won + records[at + Score.Won], LARGEST_COUNT);
    if (records[at + Score.Best] > 0) best = records[at + Score.Best];
  }
  const colour = played > 0 ? Colour.White : Colour.Slate;
  printRight(canvas, say`${played}`, 208, y, colour);
  printRight(canvas, say`${won}`, 252, y, colour);
  printRight(canvas, say`${best}`, 296, y, colour);
}

function drawRecords(canvas: Canvas): void {
  drawTitle(canvas, 'Records');
  drawPanel(canvas, SAFE_LEFT, 44, SAFE_WIDTH, 166, Colour.Slate);
  for (const [column, label] of COLUMN_LABELS.entries())
    printRight(canvas, say`${label}`, 208 + column * 44, 50, Colour.Sky);
  let y = 63;
  for (const [game, { title, referee }] of GAMES.entries()) {
    if (Math.floor(game / GAMES_A_PAGE) !== RECORDS.cursor) continue;
    const editions = referee.options[editionIndex(referee.options)]?.choices.length ?? 1;
    const { records } = members[shown].careers[game];
    print(canvas, say`${title}`, SAFE_LEFT + 6, y, Colour.White);
    if (editions > 1) print(canvas, say`classic`, 122, y, Colour.Grey);
    drawRecord(canvas, records, 0, 1, y);
    y += 10;
    if (editions > 1) {
      print(canvas, say`revised`, 122, y, Colour.Grey);
      drawRecord(canvas, records, REVISED, editions, y);
      y += 10;
    }
    y += 4;
  }
  if (PAGES > 1) drawPageNumber(canvas, RECORDS, PAGES);
}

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
