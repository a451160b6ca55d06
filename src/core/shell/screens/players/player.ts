// One named player: the rating, and the way to their records.
import { GAMES } from '../../../games/list.ts';
import { stockLook } from '../../../kit/faces/looks.ts';
import { drawFace, FACE_SIZE } from '../../../kit/faces/portrait.ts';
import { LEVEL_GAP } from '../../../kit/head-start-worths.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { say, sayCount } from '../../../machine/line.ts';
import { between } from '../../../machine/numbers.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { CENTRE, fillRect } from '../../../machine/screen.ts';
import { print, printCentred, printLarge } from '../../../machine/text.ts';
import { Level } from '../../../search/task.ts';
import { dropLastGame } from '../../archive/last-games.ts';
import { dropMistakes } from '../../archive/mistakes.ts';
import { household, members, noteChange } from '../../household/household.ts';
import { GUEST, levelRating } from '../../household/members.ts';
import { removeMember } from '../../household/membership.ts';
import { LEVEL_NAMES, lookOf, sayMember } from '../../household/people.ts';
import { drawBackdrop } from '../../ui/backdrop.ts';
import { ask } from '../../ui/dialog.ts';
import {
  addCommand,
  addMenuPrompts,
  beginColumn,
  beginMenu,
  drawMenu,
  drawMenuHelp,
  updateMenu,
} from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';
import { askForFace } from './face-maker.ts';
import { askForName } from './naming.ts';
import { openLastGames, openRecords, openRivals } from './player-records.ts';

export enum Item {
  Records,
  Rivals,
  Games,
  Face,
  Rename,
  Remove,
}

const SCALE_LEFT = 40;
const SCALE_RIGHT = 280;
const SCALE_Y = 96;

let shown = GUEST;

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 124, 140, 120);
  addCommand(sheet, Item.Records, 'Records', 'Games played and won, and best scores, in each game and edition.');
  addCommand(sheet, Item.Rivals, 'Head to head', 'How often you have finished ahead of each of the others.');
  addCommand(sheet, Item.Games, 'Last games', 'Watch your last game of each title, or go over it with the coach.');
  beginColumn(sheet, CENTRE + 4, 140);
  addCommand(sheet, Item.Face, 'Change the face', '');
  addCommand(sheet, Item.Rename, 'Rename', 'The records stay.');
  addCommand(sheet, Item.Remove, 'Remove', 'Forget this player and their records. It asks first.');
  addMenuPrompts(sheet, 'Back');
}

function remove(): void {
  for (const { referee } of GAMES) {
    dropLastGame(shown, referee);
    dropMistakes(referee, members[shown].id);
  }
  removeMember(household, shown);
  noteChange();
  popScreen();
}

function update(): void {
  const chosen = updateMenu(PLAYER) !== 0;
  if (closeOnBack() || !chosen) return;
  if (PLAYER.cursor === Item.Records) openRecords(shown);
  else if (PLAYER.cursor === Item.Rivals) openRivals(shown);
  else if (PLAYER.cursor === Item.Games) openLastGames(shown);
  else if (PLAYER.cursor === Item.Face) askForFace(shown);
  else if (PLAYER.cursor === Item.Rename) askForName(shown);
  else {
    say`Remove `;
    sayMember(members, shown);
    ask(say`, with all their records and challenges? This cannot be undone.`, 'Remove', remove);
  }
}

function scaleX(rating: number): number {
  const least = levelRating(Level.Easy) - (LEVEL_GAP >> 1);
  return between(SCALE_LEFT, SCALE_RIGHT, rating - least, LEVEL_GAP * 4);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  const { rating, rated } = members[shown];
  drawBackdrop(canvas);
  printLarge(canvas, sayMember(members, shown), CENTRE, 14, 2, GOLDS);
  say`Rating *${rating}*, from `;
  printCentred(canvas, sayCount(rated, 'game'), CENTRE, 38, Colour.White);
  drawFace(canvas, lookOf(members, shown), scaleX(rating) - FACE_SIZE, SCALE_Y - 38, 2);
  print(canvas, say`▼`, scaleX(rating) - 2, SCALE_Y - 12, Colour.Yellow);
  fillRect(canvas, SCALE_LEFT, SCALE_Y - 2, SCALE_RIGHT - SCALE_LEFT, 3, Colour.Slate);
  fillRect(canvas, SCALE_LEFT, SCALE_Y - 2, scaleX(rating) - SCALE_LEFT, 3, Colour.Gold);
  for (let level = Level.Easy; level <= Level.Master; level++) {
    const x = scaleX(levelRating(level));
    fillRect(canvas, x, SCALE_Y - 4, 1, 7, Colour.Mist);
    drawFace(canvas, stockLook(level, 0), x - (FACE_SIZE >> 1), SCALE_Y + 5);
    printCentred(canvas, say`${LEVEL_NAMES[level]}`, x, SCALE_Y + 19, Colour.Mist);
    printCentred(canvas, say`${levelRating(level)}`, x, SCALE_Y + 29, Colour.Grey);
  }
  drawMenu(canvas, sheet, PLAYER);
  drawMenuHelp(canvas, sheet, PLAYER);
}

const PLAYER: Screen = { name: 'player', overlay: false, layout, update, draw, cursor: Item.Records };

export function openPlayer(place: number): void {
  shown = place;
  pushScreen(PLAYER, Item.Records);
}
