// The title. Left alone, it shows a demo of each game in turn.
import { GAMES } from '../../../games/list.ts';
import { COVER_WIDTH } from '../../../kit/game.ts';
import { drawStars } from '../../../kit/widgets.ts';
import { type Canvas, HEIGHT, WIDTH } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { eased, NONE, wave } from '../../../machine/numbers.ts';
import { Colour, type Ramp } from '../../../machine/palette.ts';
import { CENTRE, fillBands, fillRect } from '../../../machine/screen.ts';
import { SELECT, sound, TITLE_MUSIC } from '../../../machine/sounds.ts';
import { playEffect, playMusic, silence } from '../../../machine/synth.ts';
import { printCentred, printLarge } from '../../../machine/text.ts';
import { leaveTable } from '../../occasions/current.ts';
import { startDemo } from '../../occasions/demo.ts';
import { selectGame, table } from '../../session/table.ts';
import { command, wasPressed } from '../../ui/controls.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt, keyName } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { type Screen, showOnly, topScreen, translateClick } from '../../ui/stack.ts';
import { time } from '../../ui/time.ts';
import { drawCover } from '../common/cover.ts';

const CHIME = sound('chime');
const CHIME_FRAMES = 80;
const IDLE_FRAMES = 1200;
const SKY: readonly Colour[] = [Colour.Ink, Colour.Ink, Colour.Night, Colour.Night, Colour.Plum, Colour.Rose];
const HOT: Ramp = { dark: Colour.Red, mid: Colour.Orange, light: Colour.Yellow };
const COLD: Ramp = { dark: Colour.Blue, mid: Colour.Sky, light: Colour.Ice };
const COVER_PITCH = COVER_WIDTH + 12;

let age = 0;
let idle = 0;
let demos = 0;
/** The game that was chosen before a demo took the table, or NONE. */
let chosen = NONE;

function layout(sheet: Sheet): void {
  addPrompt(sheet, Key.Two, 'Start');
  addPrompt(sheet, Key.Home, 'Home');
}

function update(): void {
  translateClick(true);
  age = Math.min(age + 1, CHIME_FRAMES);
  if (age === CHIME_FRAMES) playMusic(TITLE_MUSIC);
  idle = command.pressed === 0 ? idle + 1 : 0;
  if (wasPressed(CONFIRM | Key.Plus)) {
    playEffect(SELECT);
    goTo('shelf');
  } else if (idle === IDLE_FRAMES) {
    chosen = table.index;
    selectGame(demos);
    demos = (demos + 1) % GAMES.length;
    startDemo();
  }
}

function draw(canvas: Canvas): void {
  fillBands(canvas, 0, 186, SKY);
  drawStars(canvas, 90, 130, time.clock);
  fillRect(canvas, 0, 186, WIDTH, HEIGHT - 186, Colour.Umber);
  fillRect(canvas, 0, 186, WIDTH, 2, Colour.Tan);
  fillRect(canvas, 0, 188, WIDTH, 3, Colour.Brown);
  const slide = time.clock >> 1;
  for (let i = 0; i < 5; i++) {
    const place = ((slide / COVER_PITCH) | 0) + i;
    drawCover(canvas, GAMES[place % GAMES.length], i * COVER_PITCH - (slide % COVER_PITCH), 129, Colour.Ink);
  }
  // Under a message the title does not age.
  const arrival = topScreen() === TITLE ? age : CHIME_FRAMES;
  printLarge(canvas, say`HORROR`, eased(CENTRE - 46, CENTRE, arrival, 30), 20 + wave(time.clock, 1), 5, HOT);
  printLarge(canvas, say`VACUI`, eased(CENTRE + 46, CENTRE, arrival, 30), 62 + wave(time.clock + 16, 1), 5, COLD);
  printCentred(canvas, say`and five more tabletop games`, CENTRE, 108, Colour.Lilac);
  if (time.calm || (time.clock & 63) < 44)
    printCentred(canvas, say`Press *${keyName(Key.Two)}* to start`, CENTRE, 200, Colour.White);
}

const TITLE: Screen = { name: 'title', overlay: false, layout, update, draw, cursor: 0 };

export function openTitle(): void {
  leaveTable();
  if (chosen !== NONE) selectGame(chosen);
  chosen = NONE;
  idle = 0;
  showOnly(TITLE, 0);
}

/** The title as it first appears, with the chime. */
export function startUp(): void {
  age = 0;
  chosen = 0;
  openTitle();
  silence();
  playEffect(CHIME);
}
