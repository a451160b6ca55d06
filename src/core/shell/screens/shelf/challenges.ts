// A game's puzzles or scenarios, and which of them a player has solved.
import { gradeOf, GRADES } from '../../../kit/challenges.ts';
import { addSpot } from '../../../kit/spots.ts';
import { drawButton, drawPanel } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM } from '../../../machine/input.ts';
import { line, say } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, SAFE_LEFT, SAFE_RIGHT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { SELECT } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { print, printRight, printWrapped } from '../../../machine/text.ts';
import { household, members } from '../../household/household.ts';
import {
  CHALLENGE,
  challengeUnderWay,
  isScenario,
  sayAhead,
  sayTarget,
  startChallenge,
} from '../../occasions/challenge.ts';
import { resume } from '../../occasions/current.ts';
import { table } from '../../session/table.ts';
import { wasPressed } from '../../ui/controls.ts';
import { addMenuPrompts, beginMenu, drawHeading, drawHelp, drawMenu, drawMenuHelp, updateMenu } from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen } from '../../ui/stack.ts';
import { addWhoseRow, drawWhoseFace, stepWhose } from './whose.ts';

/** A challenge's spot is its number. */
export const WHOSE = 100;

const COLUMNS = 10;
const PITCH = 28;

function isSolved(number: number): boolean {
  return hasBit(members[household.current].careers[table.index].solved, number);
}

function layout(sheet: Sheet): void {
  const count = table.game.challenges.length;
  beginMenu(sheet, CENTRE - 80, 36, 160);
  addWhoseRow(sheet, WHOSE);
  for (let i = 0; i < count; i++)
    addSpot(
      sheet.spots,
      i,
      CENTRE - ((Math.min(count, COLUMNS) * PITCH) >> 1) + (i % COLUMNS) * PITCH + 1,
      (count > COLUMNS ? 56 : 66) + Math.trunc(i / COLUMNS) * 20,
      PITCH - 2,
      16,
    );
  addMenuPrompts(sheet, 'Back');
}

function play(number: number): void {
  const { id } = members[household.current];
  if (challengeUnderWay(id) === number) resume(CHALLENGE, id);
  else startChallenge(number, id);
}

function update(): void {
  const step = updateMenu(CHALLENGES);
  if (closeOnBack()) return;
  if (step !== 0) stepWhose(step);
  if (CHALLENGES.cursor === WHOSE || !wasPressed(CONFIRM)) return;
  playEffect(SELECT);
  play(CHALLENGES.cursor);
}

function drawBriefing(canvas: Canvas, number: number): void {
  const { challenges } = table.game;
  const challenge = challenges[number];
  print(canvas, say`${number + 1}. ${challenge.name}`, SAFE_LEFT + 8, 106, Colour.Yellow);
  if (challengeUnderWay(members[household.current].id) === number) say`*Under way*  `;
  else if (isSolved(number)) say`★ Solved  `;
  if (!isScenario(challenge)) say`${GRADES[gradeOf(challenge.fails)]}`;
  printRight(canvas, line, SAFE_RIGHT - 8, 106, Colour.Sky);
  say`${challenge.story} `;
  sayTarget(challenge);
  say`\n`;
  sayAhead(challenge, 0);
  printWrapped(canvas, line, SAFE_LEFT + 8, 120, SAFE_WIDTH - 16, 6, Colour.White);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, table.game.title);
  drawMenu(canvas, sheet, CHALLENGES);
  drawWhoseFace(canvas, sheet.spots.all[0]);
  for (let i = 0; i < table.game.challenges.length; i++)
    drawButton(
      canvas,
      isSolved(i) ? say`*★*${i + 1}` : say`${i + 1}`,
      sheet.spots.all[i + 1],
      true,
      CHALLENGES.cursor === i,
    );
  drawPanel(canvas, SAFE_LEFT, 100, SAFE_WIDTH, 86, Colour.Slate);
  if (CHALLENGES.cursor === WHOSE) drawMenuHelp(canvas, sheet, CHALLENGES);
  else {
    drawBriefing(canvas, CHALLENGES.cursor);
    const { fails } = table.game.challenges[CHALLENGES.cursor];
    if (fails !== NONE) say`Easy and normal CPUs fail ${fails}% of their tries. `;
    drawHelp(canvas, say`Nothing changes from one try to the next. The menu has the goal again.`);
  }
}

const CHALLENGES: Screen = { name: 'challenges', overlay: false, layout, update, draw, cursor: 0 };

/** The cursor is on the one that is under way, or else the first that is not solved. */
export function openChallenges(): void {
  const going = challengeUnderWay(members[household.current].id);
  const unsolved = table.game.challenges.findIndex((_, number) => !isSolved(number));
  pushScreen(CHALLENGES, going === NONE ? Math.max(unsolved, 0) : going);
}
