// The title. Left alone, it shows a demo of each game in turn.
import { GAMES } from '../../../games/list.ts';
import { stockLook } from '../../../kit/faces/looks.ts';
import { drawFace, Mood } from '../../../kit/faces/portrait.ts';
import { COVER_WIDTH } from '../../../kit/game.ts';
import { type Canvas, display } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, say } from '../../../machine/line.ts';
import { eased, NONE, wave } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { SELECT, sound, TITLE_MUSIC } from '../../../machine/sounds.ts';
import { drawCentred, drawStanding } from '../../../machine/sprites.ts';
import { playEffect, playMusic, silence } from '../../../machine/synth.ts';
import { printCentred } from '../../../machine/text.ts';
import { transcribe } from '../../../machine/transcript.ts';
import { leaveTable } from '../../occasions/current.ts';
import { startDemo } from '../../occasions/demo.ts';
import { selectGame, table } from '../../session/table.ts';
import { command, wasPressed } from '../../ui/controls.ts';
import { drawFooter, footerY } from '../../ui/footer.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt, keyName } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { type Screen, showOnly, topScreen, translateClick } from '../../ui/stack.ts';
import { idleTime, time } from '../../ui/time.ts';
import { drawBox } from '../common/cover.ts';
import { drawCat, LAMP, paintRoundTable, paintWall, PLANT, WINDOW } from '../common/room.ts';
import { HORROR, VACUI } from './logo.ts';

const CHIME = sound('chime');
const CHIME_FRAMES = 80;
const IDLE_FRAMES = 1200;
const HOSTS = 4;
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

function paintRoom(canvas: Canvas): void {
  paintWall(canvas, 150);
  drawCentred(canvas, WINDOW, 30 - Math.floor((display.wing * 2) / 3), 70);
  drawStanding(canvas, LAMP, 292 + (display.wing >> 1), 160);
  drawStanding(canvas, PLANT, 354, 164);
}

/** The four kinds of CPU wait at the table. Now and then one is glad, or muses. */
function drawHosts(canvas: Canvas, clock: number): void {
  for (let host = 0; host < HOSTS; host++) {
    const x = CENTRE + (host * 2 - 3) * (29 + (display.room >> 2));
    const turn = ((clock >> 6) + host * 3) & 7;
    const hop = turn === 0 ? Math.max(wave(clock * 4, 3), 0) : 0;
    drawFace(
      canvas,
      stockLook(host + 1, 0),
      x - 18,
      103 + (host % 3 === 0 ? 3 : 0) - hop,
      3,
      turn === 0 ? Mood.Glad : turn === 4 ? Mood.Thinking : Mood.Calm,
    );
  }
}

function draw(canvas: Canvas): void {
  const clock = idleTime();
  const slide = (clock >> 1) + COVER_PITCH - 16;
  drawScenery(canvas, 'title', 0, () => paintRoom(canvas));
  drawHosts(canvas, clock);
  drawCat(canvas, 30 - Math.floor((display.wing * 2) / 3), 106, clock);
  paintRoundTable(canvas, 138, 290, 60);
  for (let i = -1; i < 5; i++) {
    const place = Math.floor(slide / COVER_PITCH) + i + GAMES.length - 1;
    drawBox(canvas, GAMES[place % GAMES.length], i * COVER_PITCH - (slide % COVER_PITCH), 147, Colour.Ink);
  }
  // Under a message the title does not age.
  const arrival = topScreen() === TITLE && !time.calm ? age : CHIME_FRAMES;
  drawCentred(canvas, HORROR, CENTRE, eased(-30, 32, arrival, 20) + wave(clock, 1));
  drawCentred(canvas, VACUI, CENTRE, eased(-30, 67, arrival, 30) + wave(clock + 16, 1));
  transcribe(say`Horror Vacui`, 0, line.length, CENTRE, 20);
  line.length = 0;
  printCentred(canvas, say`and five more tabletop games`, CENTRE, 92, Colour.Yellow);
  drawFooter(canvas, footerY(1) - 2, false);
  if (time.calm || (time.clock & 63) < 44)
    printCentred(canvas, say`Press *${keyName(Key.Two)}* to start`, CENTRE, footerY(1), Colour.White);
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
