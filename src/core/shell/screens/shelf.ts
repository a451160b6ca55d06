// All the games, six to a page.
import { GAMES } from '../../games/list.ts';
import { COVER_HEIGHT, COVER_WIDTH } from '../../kit/game.ts';
import { blink } from '../../kit/scene.ts';
import { addSpot, spotCount, spots, type Spot } from '../../kit/spots.ts';
import { drawBrackets, drawButton } from '../../kit/widgets.ts';
import { CONFIRM, Key } from '../../machine/input.ts';
import { say } from '../../machine/line.ts';
import { Colour } from '../../machine/palette.ts';
import { fillRect, SAFE_LEFT, SAFE_WIDTH } from '../../machine/screen.ts';
import { BACK, SELECT, TITLE_MUSIC } from '../../machine/sounds.ts';
import { playEffect, playMusic } from '../../machine/synth.ts';
import { print, printRight, printWithin, printWrapped } from '../../machine/text.ts';
import { wasPressed } from '../controls.ts';
import { addMenuPrompts, drawBackdrop } from '../menu.ts';
import { goTo } from '../navigation.ts';
import { addPrompt } from '../prompts.ts';
import { profile } from '../saves/profile.ts';
import { moveCursor, showOnly, type Screen } from '../stack.ts';
import { selectGame, table } from '../table/table.ts';
import { drawCover } from './cover.ts';
import { openCredits } from './credits.ts';
import { openSettings } from './settings.ts';
import { openStatistics } from './statistics.ts';

/** A game's spot is its place in the list. */
export enum Item {
  Statistics = 100,
  Settings,
  Credits,
  More,
}

const LABELS: readonly string[] = ['Statistics', 'Settings', 'Credits', 'More games'];
const A_PAGE = 6;
const BUTTONS = GAMES.length > A_PAGE ? 4 : 3;
const PITCH = 98;

let first = 0;

function layout(): void {
  for (let i = 0; i < Math.min(A_PAGE, GAMES.length - first); i++) {
    addSpot(first + i, SAFE_LEFT + 2 + (i % 3) * PITCH, 13 + ((i / 3) | 0) * 82, COVER_WIDTH, COVER_HEIGHT);
  }
  const pitch = ((PITCH * 3) / BUTTONS) | 0;
  for (let i = 0; i < BUTTONS; i++) addSpot(Item.Statistics + i, SAFE_LEFT + 2 + i * pitch, 200, pitch - 10, 13);
  addMenuPrompts('Title');
  addPrompt(Key.Home, 'Home');
}

function update(): void {
  moveCursor(SHELF, false);
  if (wasPressed(Key.B)) {
    playEffect(BACK);
    goTo('title');
    return;
  }
  if (!wasPressed(CONFIRM)) return;
  playEffect(SELECT);
  if (SHELF.cursor === Item.Statistics) openStatistics();
  else if (SHELF.cursor === Item.Settings) openSettings();
  else if (SHELF.cursor === Item.Credits) openCredits();
  else if (SHELF.cursor === Item.More) first = first + A_PAGE < GAMES.length ? first + A_PAGE : 0;
  else {
    selectGame(SHELF.cursor);
    goTo('box');
  }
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
  if (profile.shelves[spot.id].match.inProgress) {
    fillRect(spot.x, foot - 10, COVER_WIDTH, 10, Colour.Forest);
    printWithin(say`In progress`, spot.x, foot - 9, COVER_WIDTH, Colour.White);
  }
  if (!focused) return;
  drawBrackets(spot, blink() ? 3 : 2, Colour.Yellow);
  printWrapped(say`${game.blurb}`, SAFE_LEFT + 2, 177, SAFE_WIDTH - 4, 2, Colour.White);
}

function draw(): void {
  drawBackdrop();
  for (let i = 0; i < spotCount(); i++) {
    const spot = spots[i];
    if (spot.id < Item.Statistics) drawGame(spot);
    else drawButton(say`${LABELS[spot.id - Item.Statistics]}`, spot, true, spot.id === SHELF.cursor);
  }
}

const SHELF: Screen = { name: 'shelf', overlay: false, layout, update, draw, cursor: 0 };

export function openShelf(): void {
  first = table.index - (table.index % A_PAGE);
  playMusic(TITLE_MUSIC);
  showOnly(SHELF, table.index);
}
