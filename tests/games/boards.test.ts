// A view has only what it is given: a position, a scene and a canvas. A game gets these checks by being in the list.
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { draw } from '../../src/core/index.ts';
import type { Board } from '../../src/core/kit/game.ts';
import { newScene } from '../../src/core/kit/scene.ts';
import { TABLE_BOTTOM } from '../../src/core/kit/view.ts';
import { type Canvas, newCanvas, pixelAt, pixels, placeCanvas, WIDTH } from '../../src/core/machine/canvas.ts';
import { Key } from '../../src/core/machine/input.ts';
import { say, takeLine, words } from '../../src/core/machine/line.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { CENTRE } from '../../src/core/machine/screen.ts';
import { CHANCE } from '../../src/core/rules/rules.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { front } from '../../src/core/shell/ui/sheet.ts';
import { topScreen } from '../../src/core/shell/ui/stack.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { TESTED } from '../support/games.ts';
import { randomGame } from '../support/saves.ts';

const UNTOUCHED = 255;
/** Where in a game the two boards are, in per cent. */
const MOMENTS = [
  [15, 60],
  [40, 85],
  [100, 25],
];

/** A board of its own, part of the way through a game: with an action being shown, or with one about to be chosen. */
function sitting({ referee, view }: Board, actions: number[], percent: number, isChoosing: boolean) {
  const scene = newScene();
  const count = Math.ceil((actions.length * percent) / 100);
  referee.start(new Int32Array(4));
  for (let i = 0; i < count || (isChoosing && referee.toAct() === CHANCE); i++) {
    [scene.actor, scene.last, scene.count] = [referee.toAct(), actions[i], i + 1];
    view.remember();
    referee.apply(actions[i]);
  }
  [scene.clock, scene.people, scene.viewer] = [percent, 1, Math.max(referee.toAct(), 0)];
  view.look(scene.viewer);
  if (isChoosing && referee.toAct() >= 0) {
    const next = actions[scene.count];
    [scene.choosing, scene.cursor] = [true, view.spotOf(next, 0)];
    scene.open[scene.cursor] = 1;
    if (view.spotOf(next, 1) === NONE) scene.preview = next;
  } else {
    view.present(scene.last, scene);
    scene.frame = scene.frames >> 1;
  }
  return { referee, view, scene };
}

/** A canvas whose origin is at `x`, `y` of the frame buffer, and whose clip is the top left or the bottom right of that. */
function half(side: number, x: number, y: number): Canvas {
  const [window, canvas] = [newCanvas(), newCanvas()];
  placeCanvas(window, newCanvas(), side * CENTRE + 4, side === 0 ? 10 : 60, CENTRE - 8, 140);
  placeCanvas(canvas, window, x - window.x, y - window.y, WIDTH, TABLE_BOTTOM);
  return canvas;
}

/** Copies what `canvas` shows of a picture that was drawn at 0, 0. */
function paste(picture: Uint8Array, canvas: Canvas, onto: Uint8Array) {
  for (let y = canvas.top; y < canvas.bottom; y++)
    onto.set(picture.subarray(y * WIDTH + canvas.left, y * WIDTH + canvas.right), pixelAt(canvas, canvas.left, y));
}

describe.each(TESTED)('$title', (game) => {
  const actions = randomGame(game, new Int32Array(4), 3);
  const boards = [game.newBoard(), game.newBoard()];
  const pairAt = (percents: number[]) => boards.map((board, i) => sitting(board, actions, percents[i], i === 0));

  test.each(MOMENTS)(
    'boards at %i and %i per cent, drawn at once at other origins, look as each does alone',
    (...percents) => {
      const canvases = [half(0, -37, 21), half(1, 53, -6)];
      const expected = new Uint8Array(pixels.length).fill(UNTOUCHED);
      for (const [i, percent] of percents.entries()) {
        const { view, scene } = sitting(boards[0], actions, percent, i === 0);
        const alone = newCanvas();
        placeCanvas(alone, newCanvas(), 0, 0, WIDTH, TABLE_BOTTOM);
        pixels.fill(UNTOUCHED);
        view.layout(scene);
        view.draw(alone, scene);
        paste(pixels, canvases[i], expected);
      }
      const pair = pairAt(percents);
      pixels.fill(UNTOUCHED);
      say`Half a sentence`;
      for (const { view, scene } of pair) view.layout(scene);
      for (const [i, { view, scene }] of pair.entries()) view.draw(canvases[i], scene);
      expect(takeLine()).toBe('Half a sentence');
      expect(
        pixels.findIndex((colour, at) => colour !== expected[at]),
        'the first pixel that differs',
      ).toBe(NONE);
    },
  );

  test.each(MOMENTS)(
    'drawing at %i and %i per cent changes no spot, scene or position, and leaves no text behind',
    (...percents) => {
      for (const { referee, view, scene } of pairAt(percents)) {
        const canvas = newCanvas();
        const state = () => JSON.stringify([referee.hash(), scene, { ...canvas, text: canvas.text.length }]);
        view.layout(scene);
        const before = state();
        view.draw(canvas, scene);
        expect(state()).toBe(before);
        expect(takeLine(words``)).toBe('');
      }
    },
  );
});

test('drawing a window over the table lays nothing out', async () => {
  const rig = new NodeRig().boot();
  const robot = new Robot(rig);
  await robot.newGame(GAMES[0]);
  await robot.reachChoice();
  await rig.press(Key.Plus);
  // Marks that laying out again would wipe.
  front.spots.all[0].x++;
  scene.spots.all[0].x++;
  const state = () => JSON.stringify([table.game.referee.hash(), scene, front]);
  const before = state();
  draw();
  expect([topScreen().name, state()]).toEqual(['pause', before]);
});
