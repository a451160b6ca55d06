// One frame of the whole program.
import { coverScreen, newCanvas } from '../machine/canvas.ts';
import { isExact, Key, pads, PORTS, readPads } from '../machine/input.ts';
import { say } from '../machine/line.ts';
import { NONE } from '../machine/numbers.ts';
import { Colour, type Ramp, SEAT_RAMPS } from '../machine/palette.ts';
import { scramble } from '../machine/random.ts';
import { CENTRE, clear } from '../machine/screen.ts';
import { drawTinted } from '../machine/sprites.ts';
import { beginTextLayer } from '../machine/text-audit.ts';
import { printCentred } from '../machine/text.ts';
import { transcript } from '../machine/transcript.ts';
import { clearSuspects } from './archive/trials.ts';
import { notePlace } from './faults/place.ts';
import { faults, hasGivenUp, noteCalmFrame, putRight } from './faults/recovery.ts';
import { followTrail } from './faults/trail.ts';
import { household } from './household/household.ts';
import { SCREEN_PERCENTS, Setting } from './household/settings.ts';
import { awaitsReload, takeInSaves, tellLoadingNews, updateReloading } from './reloading.ts';
import { loading } from './saves/loading.ts';
import { askedRecord, faultRecord } from './saves/record.ts';
import { isSettled, storage, updateStorage } from './saves/storage.ts';
import { openCoach } from './screens/coach/coach.ts';
import { home, leave, openHome } from './screens/common/home.ts';
import { drawCornerMarks } from './screens/common/settings.ts';
import { openCup } from './screens/cup/cup.ts';
import { openPodium } from './screens/cup/podium.ts';
import { openLeaving } from './screens/play/leaving.ts';
import { openPause } from './screens/play/pause.ts';
import { openTable, PLAY, portInCharge, watchControllers } from './screens/play/play.ts';
import { openResults } from './screens/play/results.ts';
import { forgetCodes, openSetup } from './screens/setup/setup.ts';
import { openBox } from './screens/shelf/box.ts';
import { openChallenges } from './screens/shelf/challenges.ts';
import { openLessons } from './screens/shelf/lessons.ts';
import { openShelf } from './screens/shelf/shelf.ts';
import { openTitle, startUp } from './screens/shelf/title.ts';
import { flow, holdsPicture } from './session/flow.ts';
import { scene, table } from './session/table.ts';
import { POINTER } from './ui/arrows.ts';
import { gatherCommand, wasPressed } from './ui/controls.ts';
import { drawSign, endGuard, filterCommand, hideSign } from './ui/guard.ts';
import { defineRoutes } from './ui/navigation.ts';
import { drawPrompts } from './ui/prompts.ts';
import { dropClaims, forgetControllers, keepCupClaims, seatOfPort } from './ui/seating.ts';
import { front } from './ui/sheet.ts';
import { baseScreen, drawScreens, layOut, layOutScreens, topScreen } from './ui/stack.ts';
import { keepTime, time } from './ui/time.ts';
import { drawToast, updateToast } from './ui/toast.ts';

const TICKS_A_SECOND = 60;
/** The clock starts again after three days, well before its multiples could overflow. */
const CLOCK_MASK = 0xffffff;

let ticksDue = 0;

/** It is placed afresh for each picture, since a fault may have left its clip narrowed. */
const canvas = newCanvas();

defineRoutes({
  title: openTitle,
  shelf: openShelf,
  box: openBox,
  setup: openSetup,
  play: openTable,
  pause: openPause,
  results: openResults,
  leaving: openLeaving,
  podium: openPodium,
  cup: openCup,
  challenges: openChallenges,
  coach: openCoach,
  lessons: openLessons,
});

/** The lengths are those of the two saves, or a NoFile for one that was not read. */
export function boot(seed: number, canWrite: boolean, firstLength: number, secondLength: number): void {
  flow.entropy = scramble(seed);
  time.clock = faults.inARow = loading.faulty = 0;
  home.leaving = table.isLaid = false;
  askedRecord.referee = faultRecord.referee = null;
  storage.present = canWrite;
  clearSuspects();
  endGuard();
  hideSign();
  dropClaims();
  keepCupClaims();
  forgetControllers();
  forgetCodes();
  startUp();
  takeInSaves(firstLength, secondLength);
  tellLoadingNews();
  layOutScreens();
}

/**
 * Call this when any other call has faulted, `boot` included, and then go on as before. If it faults too, call it again.
 * In C, `line` is what `core_fault` was given, and `file` the characters of `core_fault_file()`.
 */
export function recover(line = 0, file?: Uint8Array): void {
  notePlace(line, file);
  if (!putRight()) tellLoadingNews();
  layOutScreens();
}

function tick(): void {
  const screen = topScreen();
  time.clock = (time.clock + 1) & CLOCK_MASK;
  keepTime(scene);
  readPads();
  gatherCommand(portInCharge());
  if (screen === null || home.leaving) return;
  layOut(screen);
  filterCommand();
  followTrail(screen);
  screen.update();
  watchControllers();
  if (wasPressed(Key.Home) && screen.name !== 'home') openHome();
  updateToast();
}

/** Plays on for one picture of a display that shows `rate` a second: 50 or 60. */
export function update(rate: number): void {
  flow.mayThink = true;
  for (ticksDue += TICKS_A_SECOND; ticksDue >= rate; ticksDue -= rate) tick();
  updateStorage(flow.mayThink);
  updateReloading();
  keepTime(scene);
  layOutScreens();
  noteCalmFrame();
}

/** At the table, a person's own colour. */
function pointerRamp(port: number): Ramp {
  return baseScreen() === PLAY && seatOfPort(port) !== NONE
    ? table.game.seatRamps[seatOfPort(port)]
    : SEAT_RAMPS[port & 3];
}

/** Paints `pixels`. It changes nothing else, so a platform that is behind may skip it. */
export function draw(): void {
  if (holdsPicture() && topScreen() === PLAY) return;
  coverScreen(canvas);
  beginTextLayer();
  drawScreens(canvas);
  transcript.listening = false;
  drawPrompts(canvas, front);
  drawCornerMarks(canvas);
  drawSign(canvas, front, topScreen()?.cursor ?? NONE);
  transcript.listening = transcript.wanted;
  drawToast(canvas);
  for (let port = 0; port < PORTS; port++) {
    const pad = pads[port];
    if (pad.pointing && !isExact(pad)) drawTinted(canvas, POINTER, pad.pointerX - 3, pad.pointerY, pointerRamp(port));
  }
}

/** Before `boot`, for a platform that has to wait for its storage: paints a notice of that. */
export function drawWaiting(): void {
  coverScreen(canvas);
  clear(canvas, Colour.Ink);
  printCentred(canvas, say`Waiting for the drive…`, CENTRE, 112, Colour.Mist);
}

/** For Reset, the power buttons and a closing page. Keep calling `update` and writing files until `hasEnded`. */
export function quit(): void {
  leave();
}

export function hasEnded(): boolean {
  return (home.leaving && isSettled() && !awaitsReload()) || hasGivenUp();
}

/** The player has chosen Quit, or `quit` was called. A platform may give up on a card that hangs from then on. */
export function isLeaving(): boolean {
  return home.leaving;
}

/** Whether a CPU player thought, or a match was replayed, in the latest `update`, for a platform that measures its frames. */
export function hasSearched(): boolean {
  return !flow.mayThink;
}

export function isRumbling(port: number): boolean {
  return pads[port].rumbleFor > 0 && !home.leaving;
}

export function screenPercent(): number {
  return SCREEN_PERCENTS[household.settings[Setting.Screen]];
}
