// What a view that fills the screen must do with its cues, with a wide screen and with a quarter of one.
import { createHash } from 'node:crypto';
import { afterEach, describe, expect, test } from 'vitest';
import { frameBuffer, MOST_WIDTH, setScreenShape } from '../../src/core/index.ts';
import { soFar } from '../../src/core/kit/cues/playing.ts';
import type { Game } from '../../src/core/kit/game.ts';
import { newScene } from '../../src/core/kit/scene.ts';
import { middleX, middleY, spotAt } from '../../src/core/kit/spots.ts';
import { QUARTER_HEIGHT, QUARTER_WIDTH, STAGE_BOTTOM } from '../../src/core/kit/view.ts';
import { coverScreen, display, newCanvas, pixels, placeCanvas } from '../../src/core/machine/canvas.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { PALETTE } from '../../src/core/machine/palette.ts';
import { drawScenery } from '../../src/core/machine/scenery.ts';
import { SAFE_LEFT, SAFE_RIGHT, SAFE_TOP } from '../../src/core/machine/screen.ts';
import { beginTextLayer, textAudit } from '../../src/core/machine/text-audit.ts';
import { actionText, readChoices } from '../../src/core/rules/reading.ts';
import { Level } from '../../src/core/search/task.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { route } from '../../tools/robot.ts';
import { TESTED } from '../support/games.ts';

const UNTOUCHED = 255;
const canvas = newCanvas();
const picture = () => createHash('md5').update(frameBuffer()).digest('hex');

afterEach(() => {
  setScreenShape(4, 3);
  textAudit.enabled = false;
});

/** Plays a game of three, or else of two, with the rules on offer. It stops before each action and after it. */
function* walk(game: Game, scene) {
  const { referee, view } = game;
  const keys = referee.options.map(({ key }) => key);
  const options = keys.includes('edition') ? ['players=3', 'edition=revised', 'revision=2'] : [];
  const choices = readChoices(referee, options);
  const actions = playOut(referee, choices, Array(3).fill(cpuPlayer(game, Level.Easy)), 4);
  referee.start(choices);
  [scene.room, scene.people] = [display.room, 1];
  coverScreen(canvas);
  for (const action of actions) {
    yield { action, isApplied: false };
    [scene.actor, scene.last] = [referee.toAct(), action];
    view.remember();
    referee.apply(action);
    view.look(scene.viewer);
    view.present(action, scene);
    view.layout(scene);
    yield { action, isApplied: true };
    scene.frame = scene.frames;
  }
}

describe.each(TESTED.filter(({ view }) => view.fillsScreen))('$title', (game) => {
  const { referee, view } = game;

  test('an action that has been shown leaves the picture that setting it out does, kept scenery or not', () => {
    const scene = newScene();
    let count = 0;
    for (const { action, isApplied } of walk(game, scene)) {
      if (!isApplied || count++ % 3 > 0) continue;
      for (; scene.frame < scene.frames; scene.frame += 9) view.draw(canvas, scene);
      view.layout(scene);
      view.draw(canvas, scene);
      const shown = picture();
      const plain = Object.assign(newScene(), { actor: scene.actor, last: action, people: 1 });
      for (const name of ['one', 'other']) drawScenery(canvas, name, 0, () => pixels.fill(0));
      view.layout(plain);
      view.draw(canvas, plain);
      expect(picture(), actionText(referee, action)).toBe(shown);
    }
  });

  test('a score is counted from what it was, within its action; and at the end, towards what it is', () => {
    const scene = newScene();
    const seats = () => Array.from({ length: referee.seats() }, (_, seat) => seat);
    const valueOf = (seat) =>
      referee.id === 'storm-clouds' ? Math.max(view.standing(seat) - 1, 0) : referee.score(seat);
    let earlier;
    for (const { action, isApplied } of walk(game, scene)) {
      if (!isApplied) earlier = seats().map(valueOf);
      if (!isApplied || /^(lots|spend|edge)/.test(actionText(referee, action))) continue;
      const at = (frame) => ((scene.frame = frame), seats().map((seat) => soFar(scene, seat, valueOf(seat))));
      expect([at(-1), at(scene.frames - 1)], actionText(referee, action)).toEqual([earlier, seats().map(valueOf)]);
    }
    view.conclude(scene);
    scene.frame = scene.frames - 1;
    expect(seats().map((seat) => soFar(scene, seat, valueOf(seat)))).toEqual(seats().map(valueOf));
  });

  test('with flashes off, nothing moves while the game waits', () => {
    const scene = Object.assign(newScene(), { calm: true });
    const stills = new Set();
    let count = 0;
    const look = () => {
      view.layout(scene);
      const pictures = [0, 21, 197].map((clock) => ((scene.clock = clock), view.draw(canvas, scene), picture()));
      stills.add(new Set(pictures).size);
    };
    for (const { isApplied } of walk(game, scene)) if (!isApplied && count++ % 9 === 0) look();
    look();
    expect([...stills]).toEqual([1]);
  });

  test.each([352, MOST_WIDTH])(
    'at a width of %i it paints every pixel, and its spots and text keep to the room',
    (width) => {
      setScreenShape(width, 240);
      const scene = newScene();
      let [count, furthest] = [0, 0];
      Object.assign(textAudit, { enabled: true, faults: 0 });
      for (const { isApplied } of walk(game, scene)) {
        if (count++ % 7 > 0) continue;
        if (isApplied) scene.frame = scene.frames >> 1;
        pixels.fill(UNTOUCHED);
        beginTextLayer();
        view.layout(scene);
        view.draw(canvas, scene);
        expect([frameBuffer().every((colour) => colour < PALETTE.length), textAudit.faults]).toEqual([true, 0]);
        for (const spot of scene.spots.all.slice(0, scene.spots.count)) {
          furthest = Math.max(furthest, Math.abs(middleX(spot) - 160));
          expect(spot.y + spot.height).toBeLessThanOrEqual(STAGE_BOTTOM + 2);
        }
      }
      expect(furthest).toBeLessThan((SAFE_RIGHT - SAFE_LEFT) / 2 + display.room);
    },
  );

  if (game.lanes.length === 0) return;

  test('a whole game can be steered, pointed at and read in a quarter of the screen', () => {
    const scene = Object.assign(newScene(), { isQuarter: true });
    const quarter = newCanvas();
    let steps = 0;
    Object.assign(textAudit, { enabled: true, faults: 0 });
    for (const { action, isApplied } of walk(game, scene)) {
      placeCanvas(quarter, canvas, SAFE_LEFT, SAFE_TOP, QUARTER_WIDTH, QUARTER_HEIGHT);
      for (scene.depth = 0; !isApplied && referee.toAct() >= 0 && view.spotOf(action, scene.depth) !== NONE; steps++) {
        const id = view.spotOf(action, scene.depth);
        view.layout(scene);
        const spots = scene.spots.all.slice(0, scene.spots.count);
        const spot = spots.find((one) => one.id === id);
        const isInside =
          spot.x >= 0 && spot.y >= 0 && spot.x + spot.width <= QUARTER_WIDTH && spot.y + spot.height <= QUARTER_HEIGHT;
        const name = actionText(referee, action);
        expect([isInside, spotAt(scene.spots, middleX(spot), middleY(spot))], name).toEqual([true, id]);
        expect(route(spots, spots[0].id, NONE, id, true), name).toBeDefined();
        [scene.choosing, scene.cursor, scene.open[id]] = [true, id, 1];
        beginTextLayer();
        view.draw(quarter, scene);
        expect(textAudit.faults, name).toBe(0);
        [scene.choosing, scene.open[id], scene.picks[scene.depth++]] = [false, 0, id];
      }
      scene.depth = 0;
    }
    expect(steps).toBeGreaterThan(100);
  });
});
