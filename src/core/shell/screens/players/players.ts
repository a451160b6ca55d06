// The named players, and adding one.
import { drawFace } from '../../../kit/faces/portrait.ts';
import { addSpot, middleX } from '../../../kit/spots.ts';
import { drawButtonFace } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { Colour } from '../../../machine/palette.ts';
import { SAFE_LEFT } from '../../../machine/screen.ts';
import { SELECT } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { print, printCentred } from '../../../machine/text.ts';
import { members } from '../../household/household.ts';
import { freePlace, GUEST, isNamed, MOST_MEMBERS, nextPlace } from '../../household/members.ts';
import { lookOf, sayMember } from '../../household/people.ts';
import { wasPressed } from '../../ui/controls.ts';
import { addMenuPrompts, drawHeading, drawHelp } from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, moveCursor, pushScreen, type Screen } from '../../ui/stack.ts';
import { askForName } from './naming.ts';
import { openPlayer } from './player.ts';

/** A player's spot is their place. */
export const ADD = 100;

function layout(sheet: Sheet): void {
  let shown = 0;
  for (let place = 1; place <= MOST_MEMBERS; place++) if (isNamed(members, place)) addTile(sheet, place, shown++);
  if (shown < MOST_MEMBERS) addTile(sheet, ADD, shown);
  addMenuPrompts(sheet, 'Back');
}

function addTile(sheet: Sheet, id: number, index: number): void {
  addSpot(sheet.spots, id, SAFE_LEFT + 1 + (index % 3) * 96, 40 + Math.trunc(index / 3) * 37, 94, 33);
}

function update(): void {
  moveCursor(PLAYERS, true);
  if (closeOnBack() || !wasPressed(CONFIRM)) return;
  playEffect(SELECT);
  if (PLAYERS.cursor !== ADD) openPlayer(PLAYERS.cursor);
  else {
    PLAYERS.cursor = freePlace(members);
    askForName(freePlace(members));
  }
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, 'Players');
  for (let i = 0; i < sheet.spots.count; i++) {
    const spot = sheet.spots.all[i];
    drawButtonFace(canvas, spot, true, spot.id === PLAYERS.cursor);
    if (spot.id === ADD) {
      printCentred(canvas, say`✚ New player`, middleX(spot), spot.y + 13, Colour.White);
      continue;
    }
    drawFace(canvas, lookOf(members, spot.id), spot.x + 3, spot.y + 5, 2);
    print(canvas, sayMember(members, spot.id), spot.x + 27, spot.y + 7, Colour.White);
    print(canvas, say`${members[spot.id].rating}`, spot.x + 27, spot.y + 19, Colour.Yellow);
  }
  if (PLAYERS.cursor === ADD)
    drawHelp(
      canvas,
      say`A player with a name has records, a rating and challenges of their own. Choose them for a seat when a game is set up.`,
    );
  else drawHelp(canvas, say`Records, rivals and last games; or change the name or the face.`);
}

const PLAYERS: Screen = { name: 'players', overlay: false, layout, update, draw, cursor: ADD };

export function openPlayers(): void {
  pushScreen(PLAYERS, nextPlace(members, GUEST, 1) === GUEST ? ADD : nextPlace(members, GUEST, 1));
}
