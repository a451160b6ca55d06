// The podium of the cup just won, and those in the cabinet.
import { drawConfetti } from '../../../kit/cues/confetti.ts';
import { drawFace, Mood } from '../../../kit/faces/portrait.ts';
import { drawSlab } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, say, sayCount, sayLine } from '../../../machine/line.ts';
import { eased, falling, wave } from '../../../machine/numbers.ts';
import { BROWNS, Colour, GOLDS, GREYS, type Ramp, WHITES } from '../../../machine/palette.ts';
import { CENTRE, fillRect } from '../../../machine/screen.ts';
import { sound } from '../../../machine/sounds.ts';
import { drawStanding } from '../../../machine/sprites.ts';
import { playMusic } from '../../../machine/synth.ts';
import { printCentred, printLarge } from '../../../machine/text.ts';
import { engrave, type Finisher, newTrophy, type Trophy } from '../../household/cabinet.ts';
import { entrantInRow, PODIUM, rankOf } from '../../household/cup.ts';
import { sayDay } from '../../household/dailies.ts';
import { cabinet, cup, members, noteChange } from '../../household/household.ts';
import { sayWho } from '../../household/people.ts';
import { wasPressed } from '../../ui/controls.ts';
import { drawFooter, footerY } from '../../ui/footer.ts';
import { showSign } from '../../ui/guard.ts';
import { drawHeading } from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { pushScreen, type Screen, translateClick } from '../../ui/stack.ts';
import { idleTime, time } from '../../ui/time.ts';
import { addPagerPrompts, drawPageNumber, turnPages } from '../common/pager.ts';
import { CUP, drawStage, FLOOR } from './stage.ts';

const PODIUM_MUSIC = sound('podium');
/** By row of the standings. */
const COLUMNS = Int16Array.of(CENTRE, CENTRE - 76, CENTRE + 76);
/** By rank. */
const HEIGHTS = Int8Array.of(62, 44, 32);
const METALS: readonly Ramp[] = [GOLDS, GREYS, BROWNS];
const RISE_FRAMES = 40;

const latestTrophy = newTrophy();
let age = 0;

function drawFinisher(canvas: Canvas, { name, look, rank, points }: Finisher, x: number, frames: number): void {
  const top = FLOOR - eased(HEIGHTS[PODIUM - 1], HEIGHTS[rank], frames, RISE_FRAMES);
  const hop = rank === 0 ? Math.max(wave(idleTime() * 2, 3), 0) : 0;
  const isUp = frames >= RISE_FRAMES;
  drawSlab(canvas, x - 37, top, 74, FLOOR + 3 - top, METALS[rank], Colour.Ink);
  fillRect(canvas, x - 36, top + 1, 72, 3, METALS[rank].light);
  fillRect(canvas, x + 31, top + 4, 5, FLOOR - 2 - top, METALS[rank].dark);
  printLarge(canvas, say`${rank + 1}`, x, top + 6, 2, WHITES);
  printCentred(canvas, sayCount(points, 'point'), x, top + 24, Colour.Ink);
  drawFace(
    canvas,
    look,
    x - (rank === 0 ? 22 : 18),
    top - 36 - hop,
    3,
    !isUp ? Mood.Thinking : rank < 2 ? Mood.Glad : Mood.Calm,
  );
  if (rank === 0) drawStanding(canvas, CUP, x + 25, falling(0, top + 1, frames, RISE_FRAMES));
  printCentred(canvas, sayLine(name), x, top - 50, Colour.White);
}

function drawTrophy(canvas: Canvas, { day, games, entrants, finishers }: Trophy, frames: number): void {
  drawStage(canvas, idleTime());
  if (!time.calm) drawConfetti(canvas, (time.clock & 0xffff) + 400, 1000);
  if (finishers[1].rank === 0) say`The cup is shared!`;
  else {
    sayLine(finishers[0].name);
    say` wins the cup!`;
  }
  printLarge(canvas, line, CENTRE, 20, 2, GOLDS);
  say`${games} games, ${entrants} players  `;
  printCentred(canvas, sayDay(day), CENTRE, 42, Colour.Ice);
  for (let row = 0; row < Math.min(entrants, PODIUM); row++) drawFinisher(canvas, finishers[row], COLUMNS[row], frames);
}

function layout(sheet: Sheet): void {
  addPrompt(sheet, Key.Two, 'Game shelf');
}

function update(): void {
  age = Math.min(age + 1, RISE_FRAMES * 2);
  translateClick(true);
  if (!wasPressed(CONFIRM | Key.B)) return;
  if (age < RISE_FRAMES * 2) showSign();
  else {
    cup.awaitsPodium = false;
    noteChange();
    goTo('shelf');
  }
}

function draw(canvas: Canvas): void {
  drawTrophy(canvas, latestTrophy, age);
  if (cup.size > PODIUM) drawFooter(canvas, FLOOR + 9, false);
  for (let row = PODIUM; row < cup.size; row++) {
    const x = CENTRE + (row * 2 - PODIUM - cup.size + 1) * 47;
    say`${rankOf(cup, entrantInRow(cup, row)) + 1}. `;
    sayWho(members, cup.field, entrantInRow(cup, row));
    printCentred(canvas, say`: ${cup.points[entrantInRow(cup, row)]}`, x, FLOOR + 12, Colour.Sand);
  }
}

const PODIUM_SCREEN: Screen = { name: 'podium', overlay: false, layout, update, draw, cursor: 0 };

export function openPodium(): void {
  age = 0;
  engrave(latestTrophy, cup, members);
  playMusic(PODIUM_MUSIC);
  pushScreen(PODIUM_SCREEN, 0);
}

function updateCabinet(): void {
  turnPages(CABINET, Math.max(cabinet.count, 1));
}

function drawCabinet(canvas: Canvas): void {
  if (cabinet.count === 0) {
    drawHeading(canvas, 'The cabinet');
    printCentred(canvas, say`It is waiting for the podium of your first cup.`, CENTRE, 104, Colour.Mist);
    return;
  }
  drawTrophy(canvas, cabinet.trophies[CABINET.cursor], RISE_FRAMES);
  drawFooter(canvas, footerY(1) - 5, false);
  drawPageNumber(canvas, CABINET, cabinet.count);
}

const CABINET: Screen = {
  name: 'cabinet',
  overlay: false,
  layout: addPagerPrompts,
  update: updateCabinet,
  draw: drawCabinet,
  cursor: 0,
};

export function openCabinet(): void {
  pushScreen(CABINET, 0);
}
