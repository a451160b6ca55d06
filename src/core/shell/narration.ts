// What is on screen, in words, for a screen reader.
import { GAMES } from '../games/list.ts';
import { BOARD_TAB, isAnimating, scene } from '../kit/scene.ts';
import { findSpot, Shape, spotAt } from '../kit/spots.ts';
import { TABLE_BOTTOM } from '../kit/view.ts';
import { keepLine, line, newLine, say, sayLine } from '../machine/line.ts';
import { NONE } from '../machine/numbers.ts';
import { sayTranscript, transcript } from '../machine/transcript.ts';
import { sayMessage } from './screens/play-drawing.ts';
import { PLAY } from './screens/play.ts';
import { topScreen, type Screen } from './stack.ts';
import { flow, isWatching, Stage, tutorialStep } from './table/flow.ts';
import { logCount, logLine, logTotal } from './table/log.ts';
import { Mode, table } from './table/table.ts';
import { toastText } from './toast.ts';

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
  if (screen !== PLAY) sayTranscript((x, y) => y < TABLE_BOTTOM && spotAt(x, y) === NONE);
  else if (flow.stage === Stage.Reading) say`${tutorialStep().text}`;
  else if (flow.stage === Stage.Curtain) sayTranscript((_, y) => y < TABLE_BOTTOM);
  else if (!isWatching()) sayMessage();
  if (screen === PLAY && toastText.length > 0) sayLine(toastText);
}

function saySpot(screen: Screen): void {
  const spot = findSpot(screen.cursor);
  if (screen === PLAY && flow.stage !== Stage.Choosing) return;
  if (screen === PLAY && screen.cursor < BOARD_TAB) table.game.view.saySpot(screen.cursor);
  if (line.length === 0 && spot?.shape === Shape.Box) sayTranscript((x, y) => spotAt(x, y) === spot.id);
  if (screen === PLAY) return;
  if (screen.name === 'shelf' && screen.cursor < GAMES.length) say`${GAMES[screen.cursor].title}`;
  else sayTranscript((x, y) => y >= TABLE_BOTTOM && spotAt(x, y) === NONE);
}

function sayLog(screen: Screen): void {
  if (screen !== PLAY || table.mode === Mode.Demo || (isAnimating() && scene.frame * 2 < scene.frames)) return;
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
