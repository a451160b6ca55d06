// Who will play, as faces round the table.
import { drawBadge } from '../../../kit/badges.ts';
import { drawFace, Mood } from '../../../kit/faces/portrait.ts';
import { shortened } from '../../../kit/names.ts';
import { addSpot, middleX, type Spot, type Spots } from '../../../kit/spots.ts';
import { drawBrackets, drawSlab } from '../../../kit/widgets.ts';
import { type Canvas, display } from '../../../machine/canvas.ts';
import { line, say } from '../../../machine/line.ts';
import { hasBit, NONE, wave } from '../../../machine/numbers.ts';
import { Colour, GLOW, GREENS, rampOf } from '../../../machine/palette.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import { CENTRE, fillRounded, SAFE_WIDTH } from '../../../machine/screen.ts';
import { drawCentred, drawStanding } from '../../../machine/sprites.ts';
import { print, printCentred, printLarge } from '../../../machine/text.ts';
import { SAND, WOOD } from '../../../paint/hues.ts';
import { headStartOf } from '../../../rules/head-starts.ts';
import type { Seat } from '../../../rules/rules.ts';
import { members } from '../../household/household.ts';
import { LEVEL_NAMES, lookIn, sayWho } from '../../household/people.ts';
import { peopleIn, PERSON, type Setup } from '../../household/setup.ts';
import { table } from '../../session/table.ts';
import { currentPad, sayController } from '../../ui/controls.ts';
import { portToDeal } from '../../ui/seating.ts';
import { idleTime, isBlinkOn } from '../../ui/time.ts';
import { CLOCK, LAMP, paintRoundTable, paintWall, PLANT, WINDOW } from '../common/room.ts';

const CHAIR = rampOf(WOOD, 4);
const TOP = 35;
const HEIGHT = 63;
/** The part of a seat, from its left, that steps back when it is clicked. */
const BACK_WIDTH = 9;

/** They follow the far edge of the table. */
export function addSeats(spots: Spots, first: number, seats: number): void {
  const pitch = Math.min(Math.floor((SAFE_WIDTH + display.room * 2) / seats), 74 + display.room);
  const width = Math.min(pitch - 1, 70);
  for (let seat = 0; seat < seats; seat++) {
    const aside = ((seat * 2 + 1 - seats) * pitch) >> 1;
    addSpot(
      spots,
      first + seat,
      CENTRE + aside - (width >> 1),
      TOP + Math.floor((aside * aside) / (1100 + display.room * 18)),
      width,
      HEIGHT,
    );
  }
}

export function stepsBackAt(spot: Spot, x: number): boolean {
  return x < Math.max(spot.x + BACK_WIDTH, middleX(spot) - 19);
}

function paintRoom(canvas: Canvas): void {
  paintWall(canvas, 112);
  drawCentred(canvas, WINDOW, 16 - Math.floor((display.wing * 2) / 3), 48);
  drawStanding(canvas, LAMP, 310 + Math.floor((display.wing * 2) / 3), 136);
  drawCentred(canvas, CLOCK, 276 + (display.wing >> 1), 20);
  drawStanding(canvas, PLANT, -34, 150);
  paintRoundTable(canvas, 71, 190 + display.wing, 78);
}

export function drawRoom(canvas: Canvas): void {
  drawScenery(canvas, 'setup', 0, () => paintRoom(canvas));
}

/** A chair in the side's colour, whoever sits in it, and a card with their name. */
export function drawSeat(canvas: Canvas, spot: Spot, setup: Setup, seat: Seat, isFocused: boolean): void {
  const [x, ramp, people] = [middleX(spot), table.game.seatRamps[seat], peopleIn(table.index, setup)];
  const hop = isFocused ? Math.max(wave(idleTime() * 3, 2), 0) : 0;
  drawSlab(canvas, x - 20, spot.y + 5, 40, 36, CHAIR, Colour.Ink);
  fillRounded(canvas, x - 17, spot.y + 8, 34, 32, GLOW[ramp.light]);
  drawFace(
    canvas,
    lookIn(members, setup, seat),
    x - 18,
    spot.y + 4 - hop,
    3,
    isFocused ? Mood.Glad : Mood.Calm,
    ramp.mid,
  );
  fillRounded(canvas, spot.x, spot.y + 39, spot.width, 24, Colour.Ink);
  fillRounded(canvas, spot.x + 1, spot.y + 40, spot.width - 2, 22, ramp.dark);
  fillRounded(canvas, spot.x + 1, spot.y + 40, spot.width - 2, 12, isFocused ? Colour.White : SAND[6]);
  printCentred(canvas, shortened(sayWho(members, setup, seat), spot.width - 4), x, spot.y + 42, Colour.Ink);
  say`${setup.players[seat] === PERSON ? table.game.sideNames[seat] : LEVEL_NAMES[setup.players[seat]]}`;
  if (hasBit(people, seat) && portToDeal(seat, people) !== NONE) {
    line.length = 0;
    sayController(portToDeal(seat, people));
  }
  printCentred(canvas, shortened(line, spot.width - 2), x, spot.y + 53, Colour.White);
  drawBadge(canvas, seat, NONE, x + 17, spot.y + 8, ramp.mid);
  if (headStartOf(setup.choices, seat) > 0)
    printLarge(canvas, say`+${headStartOf(setup.choices, seat)}`, x - 11, spot.y + 2, 1, GREENS);
  if (!isFocused) return;
  drawBrackets(canvas, spot, isBlinkOn() ? 2 : 1, Colour.Yellow);
  if (!currentPad().pointing) return;
  print(canvas, say`◀`, Math.max(x - 27, spot.x), spot.y + 20, Colour.Yellow);
  print(canvas, say`▶`, Math.min(x + 23, spot.x + spot.width - 4), spot.y + 20, Colour.Yellow);
}
