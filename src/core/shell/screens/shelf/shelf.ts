// All the games, six to a page.
import { GAMES } from '../../../games/list.ts';
import { drawFace, FACE_SIZE } from '../../../kit/faces/portrait.ts';
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import { addSpot, type Spot } from '../../../kit/spots.ts';
import { drawBrackets, drawButton, drawSlab } from '../../../kit/widgets.ts';
import { type Canvas, display } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { countBits } from '../../../machine/numbers.ts';
import { Colour, rampOf, SHADOW } from '../../../machine/palette.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import { CENTRE, fillRect, fillRounded, SAFE_LEFT, shadeRect } from '../../../machine/screen.ts';
import { BACK, SELECT, TITLE_MUSIC } from '../../../machine/sounds.ts';
import { drawCentred, drawStanding } from '../../../machine/sprites.ts';
import { playEffect, playMusic } from '../../../machine/synth.ts';
import { print, printWithin, widthOf } from '../../../machine/text.ts';
import { SAND, WOOD } from '../../../paint/hues.ts';
import { cup, household, members } from '../../household/household.ts';
import { GUEST, nextPlace } from '../../household/members.ts';
import { lookOf, sayMember } from '../../household/people.ts';
import { leaveTable } from '../../occasions/current.ts';
import { nthInProgress } from '../../occasions/list.ts';
import { selectGame, table } from '../../session/table.ts';
import { wasPressed } from '../../ui/controls.ts';
import { addMenuPrompts, drawHelp } from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { moveCursor, type Screen, showOnly } from '../../ui/stack.ts';
import { idleTime, isBlinkOn } from '../../ui/time.ts';
import { drawBox } from '../common/cover.ts';
import { CLOCK, drawCat, LAMP, paintWall, WINDOW } from '../common/room.ts';
import { openSettings } from '../common/settings.ts';
import { openPlayers } from '../players/players.ts';
import { openCredits } from './credits.ts';
import { openStatistics } from './statistics.ts';
import { stepWhose } from './whose.ts';

/** A game's spot is its place in the list. */
export enum Item {
  Statistics = 100,
  Settings,
  Credits,
  Cup,
  Players,
  More,
}

const LABELS: readonly string[] = ['Statistics', 'Settings', 'Credits', 'The cup', 'Players', 'More'];
const A_PAGE = 6;
const BUTTONS: readonly Item[] = [
  Item.Cup,
  Item.Players,
  Item.Statistics,
  Item.Settings,
  Item.Credits,
  Item.More,
].slice(0, GAMES.length > A_PAGE ? 6 : 5);
const WIDTHS = Int8Array.from(LABELS, (label) => (BUTTONS.length > 5 ? label.length * 3 + 23 : 55));
const CASE = rampOf(WOOD, 4);
const PLANK = rampOf(WOOD, 3);
const ROW_PITCH = 81;
const TOP = 13;
const DRAWERS_Y = 177;

let first = 0;

function pitch(): number {
  return 98 + (display.room >> 3);
}

function layout(sheet: Sheet): void {
  for (let i = 0; i < Math.min(A_PAGE, GAMES.length - first); i++) {
    const x = CENTRE - (COVER_WIDTH >> 1) + ((i % 3) - 1) * pitch();
    addSpot(sheet.spots, first + i, x, TOP + Math.floor(i / 3) * ROW_PITCH, COVER_WIDTH, COVER_HEIGHT);
  }
  const spread = Math.floor(((pitch() - 98) * 3) / BUTTONS.length);
  let x = SAFE_LEFT + 1 - ((spread * BUTTONS.length) >> 1);
  for (const item of BUTTONS)
    x += addSpot(sheet.spots, item, x, DRAWERS_Y, WIDTHS[item - Item.Statistics] + spread, 15).width + 3;
  addMenuPrompts(sheet, 'Title');
  if (nextPlace(members, GUEST, 1) !== GUEST) addPrompt(sheet, Key.Minus, 'Whose ★');
  addPrompt(sheet, Key.Home, 'Home');
}

function update(): void {
  moveCursor(SHELF, false);
  if (wasPressed(Key.B)) {
    playEffect(BACK);
    goTo('title');
    return;
  }
  if (wasPressed(Key.Minus)) stepWhose(1);
  if (!wasPressed(CONFIRM)) return;
  playEffect(SELECT);
  if (SHELF.cursor === Item.Statistics) openStatistics();
  else if (SHELF.cursor === Item.Settings) openSettings();
  else if (SHELF.cursor === Item.Credits) openCredits();
  else if (SHELF.cursor === Item.Cup) goTo('cup');
  else if (SHELF.cursor === Item.Players) openPlayers();
  else if (SHELF.cursor === Item.More) first = first + A_PAGE < GAMES.length ? first + A_PAGE : 0;
  else {
    selectGame(SHELF.cursor);
    goTo('box');
  }
}

/** The challenges that the player on show has solved. */
function drawProgress(canvas: Canvas, { id, x, y }: Spot): void {
  const solved = countBits(members[household.current].careers[id].solved);
  if (GAMES[id].challenges.length === 0 || (solved === 0 && household.current === GUEST)) return;
  const width = widthOf(say`*★*${solved}/${GAMES[id].challenges.length}`) + FACE_SIZE + 6;
  fillRect(canvas, x + COVER_WIDTH - width, y, width, 13, Colour.Ink);
  print(canvas, line, x + COVER_WIDTH - width + FACE_SIZE + 4, y + 3, Colour.White);
  drawFace(canvas, lookOf(members, household.current), x + COVER_WIDTH - width + 1, y + 1);
}

function sayHelp(): Line {
  if (SHELF.cursor < GAMES.length) return say`${GAMES[SHELF.cursor].blurb}`;
  if (SHELF.cursor === Item.Cup)
    return say`${cup.inProgress ? '*A cup is in progress.* Go on with it.' : 'An evening of games for two to six, with a podium at the end.'}`;
  if (SHELF.cursor !== Item.Players) return line;
  say`Names, faces, ratings and records. The stars on show are those of `;
  sayMember(members, household.current);
  return say`.`;
}

function paintBookcase(canvas: Canvas): void {
  const half = ((pitch() * 3) >> 1) + 7;
  paintWall(canvas, 186);
  drawCentred(canvas, WINDOW, CENTRE - half - 30, 70);
  drawStanding(canvas, LAMP, CENTRE + half + 26, 192);
  drawCentred(canvas, CLOCK, CENTRE + half + 26, 32);
  fillRect(canvas, CENTRE - half - 1, 1, half * 2 + 2, 196, WOOD[0]);
  drawSlab(canvas, CENTRE - half, 1, half * 2, 195, CASE, WOOD[2]);
  for (let row = 0; row < 2; row++) {
    const y = TOP - 7 + row * ROW_PITCH;
    fillRect(canvas, CENTRE - half + 5, y, half * 2 - 10, 63, WOOD[2]);
    for (let x = CENTRE - half + 19; x < CENTRE + half - 5; x += 22) fillRect(canvas, x, y, 1, 63, WOOD[1]);
    shadeRect(canvas, CENTRE - half + 5, y, half * 2 - 10, 6, SHADOW);
    drawSlab(canvas, CENTRE - half - 2, y + 62, half * 2 + 4, 19, PLANK, WOOD[1]);
  }
}

function drawTag(canvas: Canvas, text: Line, x: number, y: number, endsThere: boolean): void {
  const width = widthOf(text) + 4;
  const left = endsThere ? x - width : x;
  fillRounded(canvas, left, y, width, 10, Colour.Ink);
  print(canvas, text, left + 2, y + 1, Colour.White);
}

/** The box under the cursor is lifted a little. */
function drawGame(canvas: Canvas, spot: Spot): void {
  const game = GAMES[spot.id];
  const focused = spot.id === SHELF.cursor;
  const foot = spot.y + COVER_HEIGHT;
  drawBox(canvas, game, spot.x, spot.y - (focused ? 3 : 1), focused ? Colour.White : Colour.Ink);
  fillRounded(canvas, spot.x - 2, foot + 3, COVER_WIDTH + 4, 12, focused ? Colour.Yellow : SAND[5]);
  printWithin(canvas, say`${game.title}`, spot.x, foot + 5, COVER_WIDTH, Colour.Ink);
  drawTag(canvas, say`☺ ${game.players}`, spot.x, foot - 12, false);
  drawTag(canvas, say`${game.minutes} min`, spot.x + COVER_WIDTH, foot - 12, true);
  if (nthInProgress(spot.id, 0) !== null) {
    fillRect(canvas, spot.x, foot - 23, COVER_WIDTH, 10, Colour.Forest);
    printWithin(canvas, say`In progress`, spot.x, foot - 22, COVER_WIDTH, Colour.White);
  }
  drawProgress(canvas, spot);
  if (focused) drawBrackets(canvas, spot, isBlinkOn() ? 4 : 3, Colour.Yellow);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawScenery(canvas, 'shelf', 0, () => paintBookcase(canvas));
  drawCat(canvas, CENTRE - ((pitch() * 3) >> 1) - 30, 192, idleTime());
  for (let i = 0; i < sheet.spots.count; i++) {
    const spot = sheet.spots.all[i];
    if (spot.id < Item.Statistics) drawGame(canvas, spot);
    else if (spot.id === Item.Cup && cup.inProgress)
      drawButton(canvas, say`*${LABELS[spot.id - Item.Statistics]}*`, spot, true, spot.id === SHELF.cursor);
    else drawButton(canvas, say`${LABELS[spot.id - Item.Statistics]}`, spot, true, spot.id === SHELF.cursor);
  }
  drawHelp(canvas, sayHelp());
}

const SHELF: Screen = { name: 'shelf', overlay: false, layout, update, draw, cursor: 0 };

export function openShelf(): void {
  leaveTable();
  first = table.index - (table.index % A_PAGE);
  playMusic(TITLE_MUSIC);
  showOnly(SHELF, table.index);
  if (cup.awaitsPodium) goTo('podium');
}
