// The podium of the cup just won, and those in the cabinet.
import { type Canvas, HEIGHT, WIDTH } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, say, sayCount, sayLine } from '../../../machine/line.ts';
import { eased, wave } from '../../../machine/numbers.ts';
import { BROWNS, Colour, GOLDS, GREYS, type Ramp } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { CENTRE, fillRect } from '../../../machine/screen.ts';
import { sound } from '../../../machine/sounds.ts';
import { playMusic } from '../../../machine/synth.ts';
import { printCentred, printLarge } from '../../../machine/text.ts';
import { engrave, type Finisher, newTrophy, type Trophy } from '../../household/cabinet.ts';
import { entrantInRow, PODIUM, rankOf } from '../../household/cup.ts';
import { sayDay } from '../../household/dailies.ts';
import { cabinet, cup, members, noteChange } from '../../household/household.ts';
import { sayWho } from '../../household/people.ts';
import { wasPressed } from '../../ui/controls.ts';
import { drawFace } from '../../ui/faces.ts';
import { showSign } from '../../ui/guard.ts';
import { drawBackdrop, drawHeading } from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { pushScreen, type Screen, translateClick } from '../../ui/stack.ts';
import { time } from '../../ui/time.ts';
import { addPagerPrompts, drawPageNumber, turnPages } from '../common/pager.ts';

const PODIUM_MUSIC = sound('podium');
const FLOOR = 186;
/** By row of the standings. */
const COLUMNS = Int16Array.of(CENTRE, CENTRE - 76, CENTRE + 76);
/** By rank. */
const HEIGHTS = Int8Array.of(62, 44, 32);
const METALS: readonly Ramp[] = [GOLDS, GREYS, BROWNS];
const NUMERALS: Ramp = { dark: Colour.White, mid: Colour.White, light: Colour.White };
const CONFETTI: readonly Colour[] = [Colour.Yellow, Colour.Pink, Colour.Sky, Colour.Lime];
const RISE_FRAMES = 40;

const latestTrophy = newTrophy();
let age = 0;

function drawFinisher(canvas: Canvas, { name, look, rank, points }: Finisher, x: number, frames: number): void {
  const top = FLOOR - eased(HEIGHTS[PODIUM - 1], HEIGHTS[rank], frames, RISE_FRAMES);
  const hop = rank === 0 && !time.calm ? Math.max(wave(time.clock * 2, 4), 0) : 0;
  fillRect(canvas, x - 36, top, 72, FLOOR - top, METALS[rank].mid);
  fillRect(canvas, x - 36, top, 72, 3, METALS[rank].light);
  printLarge(canvas, say`${rank + 1}`, x, top + 5, 2, NUMERALS);
  printCentred(canvas, sayCount(points, 'point'), x, top + 22, Colour.Ink);
  drawFace(canvas, look, x - 16, top - 34 - hop, 3);
  printCentred(canvas, sayLine(name), x, top - 49, Colour.White);
}

function drawTrophy(canvas: Canvas, { day, games, entrants, finishers }: Trophy, frames: number): void {
  drawBackdrop(canvas);
  for (let bit = 0; bit < 60 && !time.calm; bit++)
    fillRect(
      canvas,
      scatter(bit, 0, WIDTH) + wave(time.clock + bit * 9, 3),
      (scatter(bit, 1, FLOOR) + ((time.clock * (2 + (bit & 1))) >> 2)) % FLOOR,
      2,
      2,
      CONFETTI[bit & 3],
    );
  if (finishers[1].rank === 0) say`The cup is shared!`;
  else {
    sayLine(finishers[0].name);
    say` wins the cup!`;
  }
  printLarge(canvas, line, CENTRE, 20, 2, GOLDS);
  say`${games} games, ${entrants} players  `;
  printCentred(canvas, sayDay(day), CENTRE, 42, Colour.Sky);
  fillRect(canvas, 0, FLOOR, WIDTH, HEIGHT - FLOOR, Colour.Umber);
  fillRect(canvas, 0, FLOOR, WIDTH, 2, Colour.Tan);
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
