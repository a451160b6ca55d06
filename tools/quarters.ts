// Draws four seats' boards at once, each in a quarter of the screen.
import type { Game } from '../src/core/kit/game.ts';
import { newScene } from '../src/core/kit/scene.ts';
import { QUARTER_HEIGHT, QUARTER_WIDTH } from '../src/core/kit/view.ts';
import { coverScreen, newCanvas, placeCanvas } from '../src/core/machine/canvas.ts';
import { Colour } from '../src/core/machine/palette.ts';
import { clear, SAFE_LEFT, SAFE_TOP } from '../src/core/machine/screen.ts';
import { readChoices } from '../src/core/rules/reading.ts';
import { Level } from '../src/core/search/task.ts';
import { cpuPlayer, playOut } from '../src/platform/node/simulation.ts';

const SEATS = 4;

/** Each is shown in the second half of a game, with its seat to act. */
export function drawQuarters(game: Game): void {
  const choices = readChoices(game.referee, [`players=${SEATS}`, 'edition=revised', 'revision=2']);
  const actions = playOut(game.referee, choices, Array(SEATS).fill(cpuPlayer(game, Level.Normal)), 2);
  const { referee, view } = game.newBoard();
  const [screen, quarter] = [newCanvas(), newCanvas()];
  const scene = Object.assign(newScene(), { isQuarter: true });
  coverScreen(screen);
  clear(screen, Colour.Ink);
  referee.start(choices);
  for (let seat = 0, count = 0; seat < SEATS; seat++) {
    while (count < (actions.length * (seat + 5)) / 10 || referee.toAct() !== seat) referee.apply(actions[count++]);
    placeCanvas(
      quarter,
      screen,
      SAFE_LEFT + (seat & 1) * QUARTER_WIDTH,
      SAFE_TOP + (seat >> 1) * QUARTER_HEIGHT,
      QUARTER_WIDTH,
      QUARTER_HEIGHT,
    );
    view.layout(scene);
    view.draw(quarter, scene);
  }
}
