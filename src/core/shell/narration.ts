// What is on screen, in words, for a screen reader.
import { GAMES } from '../games/list.ts';
import { BOARD_TAB, isAnimating, isOpen } from '../kit/scene.ts';
import { findSpot, isButton, isTile, middleX, middleY, Shape, type Spot, spotAt } from '../kit/spots.ts';
import { TABLE_BOTTOM } from '../kit/view.ts';
import { display } from '../machine/canvas.ts';
import { keepLine, line, newLine, say, sayLine } from '../machine/line.ts';
import { NONE } from '../machine/numbers.ts';
import { sayTranscript, transcript } from '../machine/transcript.ts';
import { current } from './occasions/current.ts';
import { CURTAIN_TEXT, sayMessage, sayReminder } from './screens/play/play-drawing.ts';
import { PLAY } from './screens/play/play.ts';
import { flow, isWatching, Stage } from './session/flow.ts';
import { logCount, logLine, logTotal } from './session/log.ts';
import { scene, table } from './session/table.ts';
import { guard, SIGN_TEXT } from './ui/guard.ts';
import { front } from './ui/sheet.ts';
import { type Screen, topScreen } from './ui/stack.ts';
import { toastText } from './ui/toast.ts';

export enum Narration {
  /** What the screen says or asks. */
  Prompt,
  /** What is under the cursor. */
  Spot,
  /** The lines of the log that have not been told yet. */
  Log,
}

const words = newLine(1024);
let told = 0;

function sayPrompt(screen: Screen): void {
  if (guard.signFor > 0) say`${SIGN_TEXT}. `;
  if (screen !== PLAY) sayTranscript((x, y) => y < TABLE_BOTTOM && spotAt(front.spots, x, y) === NONE);
  else if (flow.stage === Stage.Curtain) say`${table.game.seatNames[table.game.referee.toAct()]}: ${CURTAIN_TEXT}`;
  else if (!isWatching()) {
    const { length } = line;
    if (sayReminder().length > length) say` `;
    sayMessage();
  }
  if (screen === PLAY && toastText.length > 0) sayLine(toastText);
}

function saySpot(screen: Screen): void {
  const spot = findSpot(front.spots, screen.cursor);
  if (screen === PLAY && flow.stage !== Stage.Choosing) return;
  if (screen === PLAY && spot !== null && spot.id < BOARD_TAB) table.game.view.saySpot(line, screen.cursor, scene);
  const isBox = screen.name === 'shelf' && screen.cursor < GAMES.length;
  if (isBox)
    say`${GAMES[screen.cursor].title}: ${GAMES[screen.cursor].players} players, ${GAMES[screen.cursor].minutes} minutes. `;
  if (line.length === 0 && spot?.shape === Shape.Box) sayTranscript((x, y) => spotAt(front.spots, x, y) === spot.id);
  if (screen === PLAY) return;
  sayTranscript((x, y) => y >= TABLE_BOTTOM && spotAt(front.spots, x, y) === NONE);
}

function sayLog(screen: Screen): void {
  if (screen !== PLAY || current.occasion.isShow || (isAnimating(scene) && scene.frame * 2 < scene.frames)) return;
  for (let age = Math.min(logTotal() - Math.min(told, logTotal()), logCount(), 6) - 1; age >= 0; age--) {
    sayLine(logLine(age));
    say` `;
  }
  told = logTotal();
}

/** Call it after `draw`. It puts the words in `narrationUnits`, as UTF-16, and returns how many units they take. */
export function narrate(part: Narration): number {
  const screen = topScreen();
  transcript.wanted = true;
  if (screen === null) return 0;
  if (part === Narration.Prompt) sayPrompt(screen);
  else if (part === Narration.Spot) saySpot(screen);
  else sayLog(screen);
  keepLine(words);
  return words.length;
}

export function narrationUnits(): Uint16Array {
  return words.units;
}

/** The buttons that can be pressed now are too low for a finger on a small screen, where a platform may repeat them. */
function isOffered(spot: Spot): boolean {
  const isSmall = isButton(spot) || (isTile(spot) && table.game.view.fillsScreen);
  if (!isSmall || topScreen() !== PLAY) return isButton(spot);
  return (
    flow.stage === Stage.Choosing && spot.id < BOARD_TAB && (isOpen(scene, spot.id) || table.game.view.browses(spot.id))
  );
}

function button(number: number): Spot {
  let at = 0;
  while (!isOffered(front.spots.all[at]) || number-- > 0) at++;
  return front.spots.all[at];
}

/** Call these after `draw`. */
export function buttonCount(): number {
  let count = 0;
  for (let i = 0; i < front.spots.count; i++) count += Number(isOffered(front.spots.all[i]));
  return count;
}

/** As `narrate`, for a button's label. */
export function narrateButton(number: number): number {
  const { id } = button(number);
  if (topScreen() === PLAY && id < BOARD_TAB) table.game.view.saySpot(line, id, scene);
  if (line.length === 0) sayTranscript((x, y) => spotAt(front.spots, x, y) === id);
  keepLine(words);
  return words.length;
}

/** Where to point, to press it. On a row of values that is the side that steps up. */
export function buttonX(number: number): number {
  const spot = button(number);
  return Math.max(middleX(spot), spot.x + spot.width - 12) + display.wing;
}

export function buttonY(number: number): number {
  return middleY(button(number));
}
