// What every game's view must do.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import type { Game } from '../../src/core/kit/game.ts';
import { NAME_WIDTH } from '../../src/core/kit/names.ts';
import { BOARD_TAB } from '../../src/core/kit/scene.ts';
import { middleX, middleY, spotAt } from '../../src/core/kit/spots.ts';
import { keepLine, line, say, sayLine, takeLine } from '../../src/core/machine/line.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { SAFE_BOTTOM, SAFE_LEFT, SAFE_RIGHT, SAFE_TOP, SAFE_WIDTH } from '../../src/core/machine/screen.ts';
import { range } from '../../src/core/machine/sections.ts';
import { rowsOf, widthOf } from '../../src/core/machine/text.ts';
import { actionText } from '../../src/core/rules/reading.ts';
import { MAX_SEATS } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { members } from '../../src/core/shell/household/household.ts';
import { newSetup, PERSON } from '../../src/core/shell/household/setup.ts';
import { takeUp } from '../../src/core/shell/occasions/current.ts';
import { FREE } from '../../src/core/shell/occasions/free.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { clearRefusal, showRefusal } from '../../src/core/shell/screens/play/play-drawing.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { actionAt, pick } from '../../src/core/shell/session/choosing.ts';
import { flow, play, proceed, skipAnimation, Stage } from '../../src/core/shell/session/flow.ts';
import { logCount, logLine } from '../../src/core/shell/session/log.ts';
import { beginMatch } from '../../src/core/shell/session/match.ts';
import { scene, selectGame, table } from '../../src/core/shell/session/table.ts';
import { MOST_ROWS } from '../../src/core/shell/ui/footer.ts';
import { front } from '../../src/core/shell/ui/sheet.ts';
import { advise } from '../../src/platform/node/advice.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { ClumsyRobot } from '../../tools/clumsy-robot.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot, route } from '../../tools/robot.ts';
import { setsOfOptions } from './options.ts';
import { profileBytes, shelve } from './saves.ts';

const rig = new NodeRig();
/** How many of a game's actions are looked at closely. */
const SAMPLES = 24;

function expectReadable(where) {
  const position = table.game.referee.hash();
  rig.draw();
  if (table.game.referee.hash() !== position) expect.fail(`drawing changed the position ${where}`);
  if (rig.textFault) expect.fail(`text cannot be read ${where}: ${rig.textFault}`);
}

/** Rests the cursor on each spot, as far as the next pick of `action`. */
async function inspectChoice(game, action) {
  const name = actionText(game.referee, action);
  for (let step = 0; game.view.spotOf(action, step) !== NONE; step++) {
    const target = game.view.spotOf(action, step);
    const { spots } = await rig.look();
    const open = Array.from(scene.open.keys()).filter((id) => scene.open[id]);
    expect(
      spots.filter(({ steered }) => steered).map(({ id }) => id),
      name,
    ).toEqual(expect.arrayContaining(open));
    for (const spot of spots.filter((_, i) => (i + scene.count) % 5 === 0 || spots[i].id === target)) {
      const [x, y] = [middleX(spot), middleY(spot)];
      await rig.look();
      expect(
        x >= SAFE_LEFT && x <= SAFE_RIGHT && y >= SAFE_TOP && y <= SAFE_BOTTOM && spotAt(front.spots, x, y),
        name,
      ).toBe(spot.id);
      scene.cursor = spot.id;
      scene.preview = actionAt(spot.id);
      if (!scene.open[spot.id] && spot.id < BOARD_TAB) {
        expect(game.view.whyNot(spot.id, scene), `spot ${spot.id} before ${name}`).toMatch(/^[A-Z].*[.!]$/);
        showRefusal(say`${game.view.whyNot(spot.id, scene)}`);
      }
      expectReadable(`on spot ${spot.id} before ${name}`);
      clearRefusal();
      expect(route(spots, spot.id, NONE, target, true), `from spot ${spot.id} before ${name}`).toBeDefined();
      if (spot.steered)
        expect(route(spots, target, NONE, spot.id, true), `to spot ${spot.id} before ${name}`).toBeDefined();
    }
    if (actionAt(target) === NONE) pick(target);
  }
}

/** Two people and, where there is room, a CPU, from one deal. A long game is cut short. */
async function recordBy(game: Game, makeRobot: (rig: NodeRig) => Robot) {
  const choices = new Int32Array(4);
  const counts = game.referee.options.findIndex(({ key }) => key === 'players');
  if (counts >= 0) choices[counts] = game.referee.options[counts].choices.findIndex(({ value }) => value === '3');
  clearContents();
  shelve(game, choices, [], 77, [PERSON, PERSON, Level.Easy]);
  const own = new NodeRig();
  own.drawEvery = 1e9;
  own.files.set('save-a.bin', profileBytes());
  const robot = makeRobot(own.boot());
  await robot.takeDown(game);
  await robot.choose(Box.Continue);
  await robot.play(game, ({ count }) => count > 260);
  return Array.from(table.match.actions.subarray(0, table.match.count), (action) => actionText(game.referee, action));
}

function seatWidestNames(setup) {
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const member = members[seat + 1];
    say`MMMMMMMMMMii`;
    keepLine(member.name);
    member.id = setup.tags[seat] = seat + 1;
    expect(widthOf(member.name)).toBeGreaterThanOrEqual(NAME_WIDTH - 1);
  }
  setup.players.fill(PERSON);
}

export function checkView(game: Game) {
  test.each(['D-pad', 'pointer', 'touch'] as const)(
    'a clumsy robot with a %s makes the same record as a careful one',
    async (habit) => {
      const careful = await recordBy(game, (own) => new Robot(own));
      expect(careful.length).toBeGreaterThan(2);
      expect(await recordBy(game, (own) => new ClumsyRobot(own, habit))).toEqual(careful);
    },
  );

  test.each(setsOfOptions(game.referee))(
    '$name: spots are within reach, refusals say why, and text fits',
    async ({ choices, name }) => {
      const players = [Level.Easy, Level.Random, Level.Easy].map((level) => cpuPlayer(game, level));
      const actions = playOut(game.referee, choices, [...players, ...players], name.length + choices[0]);
      const every = Math.ceil(actions.length / SAMPLES) | 1;
      const setup = newSetup();
      setup.choices.set(choices);
      rig.boot().textFault = undefined;
      seatWidestNames(setup);
      selectGame(GAMES.indexOf(game));
      beginMatch(table.match, setup, 1);
      takeUp(FREE);
      for (const [i, action] of actions.entries()) {
        skipAnimation();
        if (flow.stage === Stage.Curtain) proceed();
        if (flow.stage === Stage.Choosing && i % every === 0) await inspectChoice(game, action);
        if (game.referee.toAct() >= 0 && i % every === 0) {
          const reason = advise(game, Level.Easy);
          const rows = rowsOf(say`${reason}`, SAFE_WIDTH);
          line.length = 0;
          expect([reason, Math.max(rows, MOST_ROWS)]).toEqual([expect.stringMatching(/^[A-Z].{10,}\.$/), MOST_ROWS]);
        }
        play(action);
        const step = i % every === 0 ? 7 : scene.frames;
        for (scene.frame = i % 7; scene.frame < scene.frames; scene.frame += step)
          expectReadable(`in ${actionText(game.referee, action)}`);
      }
      await rig.wait(3);
      expect((await rig.look()).screen).toBe('results');
      expectReadable('in the results');
      expect(
        range(logCount())
          .map(logLine)
          .filter((kept) => rowsOf(kept, SAFE_WIDTH) > 2)
          .map((kept) => (sayLine(kept), takeLine())),
      ).toEqual([]);
    },
  );
}
