// All the games, six to a page.
import { GAMES } from '../../../games/list.ts';
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import { blink } from '../../../kit/scene.ts';
import { addSpot, type Spot, spotCount, spots } from '../../../kit/spots.ts';
import { drawBrackets, drawButton } from '../../../kit/widgets.ts';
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
import { moveCursor, type Screen, showOnly } from '../../ui/stack.ts';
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

function layout(): void {
  for (let i = 0; i < Math.min(A_PAGE, GAMES.length - first); i++) {
    addSpot(first + i, SAFE_LEFT + 2 + (i % 3) * PITCH, 13 + ((i / 3) | 0) * 82, COVER_WIDTH, COVER_HEIGHT);
  }
  let x = SAFE_LEFT + 1;
  for (const item of BUTTONS) x += addSpot(item, x, 200, WIDTHS[item - Item.Statistics], 13).width + 3;
  addMenuPrompts('Title');
  if (nextPlace(members, GUEST, 1) !== GUEST) addPrompt(Key.Minus, 'Whose ★');
  addPrompt(Key.Home, 'Home');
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
function drawProgress({ id, x, y }: Spot): void {
  const solved = countBits(members[household.current].careers[id].solved);
  if (GAMES[id].challenges.length === 0 || (solved === 0 && household.current === GUEST)) return;
  const width = widthOf(say`*★*${solved}/${GAMES[id].challenges.length}`) + FACE_SIZE + 6;
  fillRect(x + COVER_WIDTH - width, y, width, 13, Colour.Ink);
  print(line, x + COVER_WIDTH - width + FACE_SIZE + 4, y + 3, Colour.White);
  drawFace(lookOf(members, household.current), x + COVER_WIDTH - width + 1, y + 1);
}

function sayButtonHelp(): Line {
  if (SHELF.cursor === Item.Cup)
    return say`${cup.inProgress ? '*A cup is in progress.* Go on with it.' : 'An evening of games for two to six, with a podium at the end.'}`;
  if (SHELF.cursor !== Item.Players) return line;
  say`Names, faces, ratings and records. The stars on show are those of `;
  sayMember(members, household.current);
  return say`.`;
}

function drawGame(spot: Spot): void {
  const game = GAMES[spot.id];
  const focused = spot.id === SHELF.cursor;
  const foot = spot.y + COVER_HEIGHT;
  drawCover(game, spot.x, spot.y, focused ? Colour.White : Colour.Ink);
  fillRect(spot.x - 5, foot + 1, PITCH, 21, focused ? Colour.Brown : Colour.Umber);
  fillRect(spot.x - 5, foot + 1, PITCH, 1, Colour.Tan);
  printWithin(say`${game.title}`, spot.x, foot + 3, COVER_WIDTH, focused ? Colour.Yellow : Colour.White);
  print(say`☺ ${game.players}`, spot.x + 2, foot + 13, Colour.Sand);
  printRight(say`${game.minutes} min`, spot.x + COVER_WIDTH - 2, foot + 13, Colour.Sand);
  if (nthInProgress(spot.id, 0) !== null) {
    fillRect(spot.x, foot - 10, COVER_WIDTH, 10, Colour.Forest);
    printWithin(say`In progress`, spot.x, foot - 9, COVER_WIDTH, Colour.White);
  }
  drawProgress(spot);
  if (!focused) return;
  drawBrackets(spot, blink() ? 3 : 2, Colour.Yellow);
  printWrapped(say`${game.blurb}`, SAFE_LEFT + 2, 177, SAFE_WIDTH - 4, 2, Colour.White);
}

function draw(): void {
  drawBackdrop();
  for (let i = 0; i < spotCount(); i++) {
    const spot = spots[i];
    if (spot.id < Item.Statistics) drawGame(spot);
    else if (spot.id === Item.Cup && cup.inProgress)
      drawButton(say`*${LABELS[spot.id - Item.Statistics]}*`, spot, true, spot.id === SHELF.cursor);
    else drawButton(say`${LABELS[spot.id - Item.Statistics]}`, spot, true, spot.id === SHELF.cursor);
  }
  printWrapped(sayButtonHelp(), SAFE_LEFT + 2, 177, SAFE_WIDTH - 4, 2, Colour.White);
}

const SHELF: Screen = { name: 'shelf', overlay: false, layout, update, draw, cursor: 0 };

export function openShelf(): void {
  leaveTable();
  first = table.index - (table.index % A_PAGE);
  playMusic(TITLE_MUSIC);
  showOnly(SHELF, table.index);
  if (cup.awaitsPodium) goTo('podium');
}
