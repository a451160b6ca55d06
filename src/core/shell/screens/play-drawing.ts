// What the shell adds to a game's picture: the cursor, the guiding arrow, the curtain and two rows of messages.
import spritesText from '../../../../assets/sprites.txt';
import { blink, scene } from '../../kit/scene.ts';
import { findSpot, middleX, middleY } from '../../kit/spots.ts';
import { TABLE_BOTTOM } from '../../kit/view.ts';
import { drawBrackets, drawWindow } from '../../kit/widgets.ts';
import { keepLine, line, newLine, say, sayLine, type Line } from '../../machine/line.ts';
import { between, clamp, NONE, wave } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import {
  CENTRE,
  clear,
  clipTo,
  fillRect,
  HEIGHT,
  outline,
  SAFE_LEFT,
  SAFE_RIGHT,
  SAFE_TOP,
  SAFE_WIDTH,
  unclip,
  WIDTH,
} from '../../machine/screen.ts';
import { drawSprite, spriteSheet } from '../../machine/sprites.ts';
import { beginTextLayer } from '../../machine/text-audit.ts';
import { LINE_HEIGHT, print, printCentred, printLarge, printWrapped, rowsOf } from '../../machine/text.ts';
import { CHANCE } from '../../rules/rules.ts';
import { choosing, guideSpot } from '../table/choosing.ts';
import { flow, Stage, tutorialStep } from '../table/flow.ts';
import { hasNewLine, logCount, logLine } from '../table/log.ts';
import { Mode, table } from '../table/table.ts';

export const shellSprite = spriteSheet(spritesText);
const ARROW = shellSprite('arrow');
const SIDE_ARROW = shellSprite('side-arrow');
const MESSAGE_Y = TABLE_BOTTOM + 3;
const REFUSAL_FRAMES = 240;

export const refusal = newLine(160);
let refusedAt = 0;

export function showRefusal(_reason: Line): void {
  keepLine(refusal);
  refusedAt = scene.clock;
}

export function clearRefusal(): void {
  refusal.length = 0;
}

function drawCursor(): void {
  const spot = findSpot(scene.cursor);
  if (spot !== null) drawBrackets(spot, blink() ? 2 : 1, scene.open[spot.id] !== 0 ? Colour.Yellow : Colour.Mist);
  const target = findSpot(guideSpot());
  if (target === null) return;
  if (blink()) outline(target.x - 1, target.y - 1, target.width + 2, target.height + 2, Colour.Yellow);
  // From above, it would seem to point at the row over a button in a list.
  if (target.width > target.height * 4) {
    drawSprite(SIDE_ARROW, target.x - 9 + wave(scene.clock * 2, 2), middleY(target) - 4);
    return;
  }
  const x = clamp(middleX(target), SAFE_LEFT, SAFE_RIGHT) - (ARROW.width >> 1);
  drawSprite(ARROW, x, clamp(middleY(target) - 14, 6, TABLE_BOTTOM - 12) + wave(scene.clock * 2, 2));
}

function drawCurtain(): void {
  const seat = table.game.referee.toAct();
  const ramp = table.game.seatRamps[seat];
  for (let x = 0; x < WIDTH; x += 16) {
    fillRect(x, 0, 16, TABLE_BOTTOM, ramp.dark);
    fillRect(x + 5, 0, 7, TABLE_BOTTOM - 3, ramp.mid);
  }
  drawWindow(CENTRE - 100, 66, 200, 56, ramp.light);
  printLarge(say`${table.game.seatNames[seat]}`, CENTRE, 76, 2, ramp);
  printCentred(say`It is your turn. Others, look away!`, CENTRE, 102, Colour.White);
}

/** Says what matters most now, and returns its colour. */
function sayMessage(): Colour {
  if (refusal.length > 0 && scene.clock - refusedAt < REFUSAL_FRAMES) {
    sayLine(refusal);
    return Colour.Pink;
  }
  if (flow.stage === Stage.Choosing && table.mode === Mode.Tutorial) say`${tutorialStep().text}`;
  else if (flow.stage === Stage.Choosing) table.game.view.prompt();
  else if (flow.stage === Stage.Inviting) say`${table.game.view.invitation()}`;
  else if (flow.stage === Stage.Hinting) say`Looking for a good move…`;
  else if (flow.stage === Stage.Thinking && flow.wait === 0)
    say`${table.game.seatNames[table.game.referee.toAct()]} is thinking…`;
  return Colour.White;
}

/** The message takes the rows that it needs, and the latest lines of the log take the rest. */
function drawMessages(): void {
  beginTextLayer();
  fillRect(0, TABLE_BOTTOM, WIDTH, HEIGHT - TABLE_BOTTOM, Colour.Ink);
  fillRect(0, TABLE_BOTTOM, WIDTH, 1, Colour.Dusk);
  const colour = sayMessage();
  const quiet = line.length === 0;
  let free = 2 - Math.min(rowsOf(line, SAFE_WIDTH), 2);
  printWrapped(line, SAFE_LEFT, MESSAGE_Y + free * LINE_HEIGHT, SAFE_WIDTH, 2, colour);
  if (free > 0 && table.mode === Mode.Play && choosing.guide !== NONE) {
    print(say`Hint: the arrow shows what the hard CPU would do.`, SAFE_LEFT, MESSAGE_Y, Colour.Yellow);
    return;
  }
  // The log must not tell what the dice say while they are still rolling.
  const first = scene.actor === CHANCE && scene.frame * 2 < scene.frames && hasNewLine() ? 1 : 0;
  for (let age = first; age < logCount(); age++) {
    free -= rowsOf(logLine(age), SAFE_WIDTH);
    if (free < 0) break;
    printWrapped(
      sayLine(logLine(age)),
      SAFE_LEFT,
      MESSAGE_Y + free * LINE_HEIGHT,
      SAFE_WIDTH,
      2,
      quiet && age === first ? Colour.White : Colour.Grey,
    );
  }
}

function drawLesson(): void {
  const height = Math.max(rowsOf(say`${tutorialStep().text}`, SAFE_WIDTH - 12), 2) * LINE_HEIGHT + 7;
  drawWindow(SAFE_LEFT, 214 - height, SAFE_WIDTH, height, Colour.Yellow);
  printWrapped(line, SAFE_LEFT + 6, 218 - height, SAFE_WIDTH - 12, 4, Colour.White);
}

function drawDemoBadge(): void {
  drawWindow(CENTRE - 24, SAFE_TOP - 2, 48, 11, Colour.Yellow);
  printCentred(say`DEMO`, CENTRE, SAFE_TOP, Colour.Yellow);
}

function drawSettingOut(): void {
  clear(Colour.Ink);
  printCentred(say`Setting out the game…`, CENTRE, 96, Colour.Mist);
  outline(CENTRE - 62, 110, 124, 10, Colour.Slate);
  fillRect(CENTRE - 60, 112, between(0, 120, scene.count, table.goal), 6, Colour.Yellow);
}

export function drawTable(): void {
  if (flow.stage === Stage.SettingOut) {
    drawSettingOut();
    return;
  }
  clipTo(0, 0, WIDTH, TABLE_BOTTOM);
  if (flow.stage === Stage.Curtain) drawCurtain();
  else table.game.view.draw();
  if (flow.stage === Stage.Choosing) drawCursor();
  unclip();
  drawMessages();
  if (flow.stage === Stage.Reading) drawLesson();
  if (table.mode === Mode.Demo && blink()) drawDemoBadge();
}
