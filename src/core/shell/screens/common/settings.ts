import { Shape, type Spot } from '../../../kit/spots.ts';
import { drawBrackets } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { wrap } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, SAFE_BOTTOM, SAFE_LEFT, SAFE_TOP, SAFE_WIDTH } from '../../../machine/screen.ts';
import { household, noteChange } from '../../household/household.ts';
import { Setting, SETTINGS } from '../../household/settings.ts';
import { command, rumble } from '../../ui/controls.ts';
import {
  addChoice,
  addCommand,
  addMenuPrompts,
  beginMenu,
  drawHeading,
  drawMenu,
  drawMenuHelp,
  updateMenu,
} from '../../ui/menu.ts';
import { applySettings } from '../../ui/preferences.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen, topScreen } from '../../ui/stack.ts';

const DONE = SETTINGS.length;
const SAFE_AREA: Spot = {
  id: 0,
  x: SAFE_LEFT,
  y: SAFE_TOP,
  width: SAFE_WIDTH,
  height: SAFE_BOTTOM - SAFE_TOP,
  shape: Shape.Box,
  steered: false,
};

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 100, 40, 200);
  for (let i = 0; i < SETTINGS.length; i++)
    addChoice(sheet, i, SETTINGS[i].label, SETTINGS[i].values[household.settings[i]], SETTINGS[i].help);
  addCommand(sheet, DONE, 'Done', '');
  addMenuPrompts(sheet, 'Done');
}

function update(): void {
  const step = updateMenu(SCREEN);
  const setting = SCREEN.cursor;
  if (closeOnBack() || step === 0) return;
  if (setting === DONE) {
    popScreen();
    return;
  }
  household.settings[setting] = wrap(household.settings[setting] + step, SETTINGS[setting].values.length);
  noteChange();
  applySettings();
  if (setting === Setting.Rumble) rumble(command.port, 10);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, 'Settings');
  drawMenu(canvas, sheet, SCREEN);
  drawMenuHelp(canvas, sheet, SCREEN);
}

/** Drawn last, over the prompts, while the screen size is being set. */
export function drawCornerMarks(canvas: Canvas): void {
  if (topScreen() === SCREEN && SCREEN.cursor === Setting.Screen) drawBrackets(canvas, SAFE_AREA, 3, Colour.Yellow);
}

const SCREEN: Screen = { name: 'settings', overlay: false, layout, update, draw, cursor: 0 };

export function openSettings(): void {
  pushScreen(SCREEN, 0);
}
