// A walk through every screen.
import { GAMES } from '../src/core/games/list.ts';
import { Key, MOST_WIDTH, recover, screenWidth, WIDTH } from '../src/core/index.ts';
import type { Game } from '../src/core/kit/game.ts';
import { isAnimating } from '../src/core/kit/scene.ts';
import { Level } from '../src/core/search/task.ts';
import { PERSON } from '../src/core/shell/household/setup.ts';
import { Item as Pause } from '../src/core/shell/screens/play/pause.ts';
import { Item as Results } from '../src/core/shell/screens/play/results.ts';
import { Item as Box } from '../src/core/shell/screens/shelf/box.ts';
import { Item as Shelf } from '../src/core/shell/screens/shelf/shelf.ts';
import { flow, Stage } from '../src/core/shell/session/flow.ts';
import { goes } from '../src/core/shell/session/lanes.ts';
import { scene } from '../src/core/shell/session/table.ts';
import type { Shoot } from './family-robot.ts';
import { tourCoach, tourFamily } from './family-tour.ts';
import { NodeRig } from './node-rig.ts';
import { Robot } from './robot.ts';
import { Sofa } from './sofa.ts';

/** For each game, about how many actions make a lively position. */
const MIDGAME: Record<string, number> = {
  'horror-vacui': 24,
  'storm-clouds': 16,
  'shake-park': 27,
  'six-sided-stout': 40,
  apocalypse: 110,
  'sword-and-planet': 180,
};

const USUAL_MIDGAME = 4;
const AT_ONCE_MIDGAME = 70;
const REMATCHES = 10;

function shootWide(rig: NodeRig, shoot: Shoot, name: string): void {
  const width = screenWidth();
  rig.setWidth(MOST_WIDTH);
  shoot(name);
  rig.setWidth(width);
}

async function tourGame(game: Game, rig: NodeRig, shoot: Shoot): Promise<void> {
  const { id } = game.referee;
  const robot = new Robot(rig.boot(5));
  robot.level = Level.Normal;
  await robot.takeDown(game);
  await rig.wait(30);
  shoot(`${id}-box`);
  await robot.choose(Box.Rules);
  for (let page = 1; page <= game.pages.length; page++) {
    shoot(`${id}-rules-${page}`);
    await robot.confirm();
  }
  await robot.choose(Box.Learn);
  await robot.reachChoice();
  shoot(`${id}-tutorial`);
  await robot.play(game);
  shoot(`${id}-setup`);
  await robot.confirm();
  const toMidgame = (): Promise<void> => robot.play(game, ({ count }) => count >= (MIDGAME[id] ?? USUAL_MIDGAME));
  await toMidgame();
  // A game may end sooner than that.
  for (let tries = 0; tries < REMATCHES && !(await robot.reachChoice()); tries++) {
    await rig.wait(40);
    await robot.choose(Results.Rematch);
    await toMidgame();
  }
  if (await robot.reachChoice()) {
    const action = await robot.intention(game);
    await robot.make(game, action, [1, 2, 3].filter((step) => game.view.spotOf(action, step) >= 0).length);
    await rig.wait(40);
    shoot(`${id}-play`);
    shootWide(rig, shoot, `${id}-wide`);
    while ((await rig.look()).picks.length > 0) await rig.press(Key.B);
    const lookouts = (await rig.look()).spots.filter((spot) => game.view.browses(spot.id));
    for (const [i, spot] of lookouts.entries()) {
      await robot.choose(spot.id);
      shoot(`${id}-look-${i + 1}`);
      await rig.press(Key.B);
    }
    await robot.play(game);
  }
  await robot.until(() => !isAnimating(scene));
  await rig.wait(60);
  shoot(`${id}-results`);
  await robot.choose(Results.Scores);
  shoot(`${id}-scores`);
  await tourCoach(robot, id, shoot);
  if (!game.referee.hasSecrets) return;
  await robot.choose(Results.Shelf);
  await robot.newGame(game, [], [0, 3]);
  await robot.until(({ stage }) => stage === Stage.Curtain);
  shoot(`${id}-curtain`);
}

function tourAtOnce(game: Game, rig: NodeRig, shoot: Shoot): void {
  rig.files.clear();
  const sofa = new Sofa(rig.boot(5), game, 4, (_, port) => 8 + port * 8).start([PERSON, PERSON, PERSON, PERSON], 5);
  sofa.play(() => scene.count > AT_ONCE_MIDGAME && flow.stage === Stage.Together && goes[0].isDone && !goes[3].isDone);
  for (let frame = 0; frame < 180; frame++) sofa.press([]);
  shoot(`${game.referee.id}-at-once`);
}

async function tourShell(rig: NodeRig, shoot: Shoot): Promise<void> {
  rig.files.clear();
  const robot = new Robot(rig.boot(5));
  await rig.wait(128);
  shoot('title');
  shootWide(rig, shoot, 'title-wide');
  await rig.wait(1700);
  shoot('demo');
  await rig.press(Key.B);
  await robot.confirm();
  shoot('shelf');
  shootWide(rig, shoot, 'shelf-wide');
  for (const item of [Shelf.Statistics, Shelf.Settings, Shelf.Credits]) {
    await robot.choose(item);
    shoot(Shelf[item].toLowerCase());
    await rig.press(Key.B);
  }
  await robot.newGame(GAMES[0]);
  await robot.play(GAMES[0], ({ count }) => count >= 16);
  await rig.press(Key.Plus);
  shoot('pause');
  await robot.choose(Pause.Log);
  shoot('log');
  await rig.press(Key.B);
  await robot.choose(Pause.Hint);
  await robot.until(({ stage }) => stage === Stage.Choosing);
  shoot('hint');
  await rig.press(Key.Minus);
  shoot('question');
  await rig.press(Key.B);
  await rig.press(Key.Home);
  shoot('home');
  await rig.press(Key.B);
  await robot.play(GAMES[0]);
  await rig.wait(40);
  await robot.choose(Results.Rematch);
  await rig.wait(70);
  const [save] = rig.files.values();
  rig.files.set('save-a.bin', save.subarray(1));
  rig.boot(5);
  shoot('damaged-save');
  await robot.confirm();
  await robot.newGame(GAMES[0]);
  await rig.press(Key.Plus);
  await robot.choose(Pause.Leave);
  await robot.takeDown(GAMES[0]);
  await robot.goTo(Box.Last);
  shoot('last-result');
  await robot.choose(Box.Continue);
  await robot.play(GAMES[0], ({ count }) => count >= 8);
  await robot.confirm();
  rig.jab(Key.Plus);
  await robot.choose(Pause.Settings);
  await rig.wait(12);
  rig.jab(Key.Two);
  shoot('too-soon');
  recover(123, Buffer.from('src/core/games/sword-and-planet/rules/resources.ts'));
  await rig.wait(5);
  shoot('fault');
  await robot.confirm();
  await robot.choose(Shelf.Players);
  await robot.confirm();
  rig.type('Grandmother Rosie');
  shoot('long-name');
}

/** Calls `shoot` with each screen in the frame buffer. Returns the places where text could not be read. */
export async function tour(shoot: Shoot, only?: string, width = WIDTH): Promise<string[]> {
  const rig = new NodeRig().setWidth(width);
  const faults: string[] = [];
  const drawAndShoot: Shoot = (name) => {
    rig.draw();
    if (rig.textFault) faults.push(`${rig.textFault}, at or before ${name}`);
    rig.textFault = undefined;
    shoot(name);
  };
  rig.drawEvery = 5;
  for (const game of GAMES) if (!only || only === game.referee.id) await tourGame(game, rig, drawAndShoot);
  if (!only) await tourShell(rig, drawAndShoot);
  if (!only) await tourFamily(rig, drawAndShoot);
  for (const game of GAMES)
    if (game.lanes.length > 0 && (!only || only === game.referee.id)) tourAtOnce(game, rig, drawAndShoot);
  return faults;
}
