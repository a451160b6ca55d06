// All the games, six to a page.
import { GAMES } from '../../../games/list.ts';
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import { addSpot, type Spot } from '../../../kit/spots.ts';
import { drawBrackets, drawButton } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { countBits } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { fillRect, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { BACK, SELECT, TITLE_MUSIC } from '../../../machine/sounds.ts';
import { playEffect, playMusic } from '../../../machine/synth.ts';
import { print, printRight, printWithin, printWrapped, widthOf } from '../../../machine/text.ts';
import { cup, household, members } from '../../household/household.ts';
import { GUEST, nextPlace } from '../../household/members.ts';
import { FACE_SIZE, lookOf, sayMember } from '../../household/people.ts';
import { leaveTable } from '../../occasions/current.ts';
import { nthInProgress } from '../../occasions/list.ts';
import { selectGame, table } from '../../session/table.ts';
import { wasPressed } from '../../ui/controls.ts';
import { drawFace } from '../../ui/faces.ts';
import { addMenuPrompts, drawBackdrop } from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { moveCursor, type Screen, showOnly } from '../../ui/stack.ts';
import { isBlinkOn } from '../../ui/time.ts';
import { drawCover } from '../common/cover.ts';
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
const PITCH = 98;

let first = 0;

function layout(sheet: Sheet): void {
  for (let i = 0; i < Math.min(A_PAGE, GAMES.length - first); i++) {
    addSpot(
      sheet.spots,
      first + i,
      SAFE_LEFT + 2 + (i % 3) * PITCH,
      13 + ((i / 3) | 0) * 82,
      COVER_WIDTH,
      COVER_HEIGHT,
    );
  }
  let x = SAFE_LEFT + 1;
  for (const item of BUTTONS) x += addSpot(sheet.spots, item, x, 200, WIDTHS[item - Item.Statistics], 13).width + 3;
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

function sayButtonHelp(): Line {
  if (SHELF.cursor === Item.Cup)
    return say`${cup.inProgress ? '*A cup is in progress.* Go on with it.' : 'An evening of games for two to six, with a podium at the end.'}`;
  if (SHELF.cursor !== Item.Players) return line;
  say`Names, faces, ratings and records. The stars on show are those of `;
  sayMember(members, household.current);
  return say`.`;
}

function drawGame(canvas: Canvas, spot: Spot): void {
  const game = GAMES[spot.id];
  const focused = spot.id === SHELF.cursor;
  const foot = spot.y + COVER_HEIGHT;
  drawCover(canvas, game, spot.x, spot.y, focused ? Colour.White : Colour.Ink);
  fillRect(canvas, spot.x - 5, foot + 1, PITCH, 21, focused ? Colour.Brown : Colour.Umber);
  fillRect(canvas, spot.x - 5, foot + 1, PITCH, 1, Colour.Tan);
  printWithin(canvas, say`${game.title}`, spot.x, foot + 3, COVER_WIDTH, focused ? Colour.Yellow : Colour.White);
  print(canvas, say`☺ ${game.players}`, spot.x + 2, foot + 13, Colour.Sand);
  printRight(canvas, say`${game.minutes} min`, spot.x + COVER_WIDTH - 2, foot + 13, Colour.Sand);
  if (nthInProgress(spot.id, 0) !== null) {
    fillRect(canvas, spot.x, foot - 10, COVER_WIDTH, 10, Colour.Forest);
    printWithin(canvas, say`In progress`, spot.x, foot - 9, COVER_WIDTH, Colour.White);
  }
  drawProgress(canvas, spot);
  if (!focused) return;
  drawBrackets(canvas, spot, isBlinkOn() ? 3 : 2, Colour.Yellow);
  printWrapped(canvas, say`${game.blurb}`, SAFE_LEFT + 2, 177, SAFE_WIDTH - 4, 2, Colour.White);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawBackdrop(canvas);
  for (let i = 0; i < sheet.spots.count; i++) {
    const spot = sheet.spots.all[i];
    if (spot.id < Item.Statistics) drawGame(canvas, spot);
    else if (spot.id === Item.Cup && cup.inProgress)
      drawButton(canvas, say`*${LABELS[spot.id - Item.Statistics]}*`, spot, true, spot.id === SHELF.cursor);
    else drawButton(canvas, say`${LABELS[spot.id - Item.Statistics]}`, spot, true, spot.id === SHELF.cursor);
  }
  printWrapped(canvas, sayButtonHelp(), SAFE_LEFT + 2, 177, SAFE_WIDTH - 4, 2, Colour.White);
}

const SHELF: Screen = { name: 'shelf', overlay: false, layout, update, draw, cursor: 0 };

export function openShelf(): void {
  leaveTable();
  first = table.index - (table.index % A_PAGE);
  playMusic(TITLE_MUSIC);
  showOnly(SHELF, table.index);
  if (cup.awaitsPodium) goTo('podium');
}
