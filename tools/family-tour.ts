// A walk through the screens of the coach, the players, the challenges and the cup.
import { GAMES } from '../src/core/games/list.ts';
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { SWORD_AND_PLANET } from '../src/core/games/sword-and-planet/index.ts';
import type { Challenge } from '../src/core/kit/challenges.ts';
import type { Game } from '../src/core/kit/game.ts';
import { Key } from '../src/core/machine/input.ts';
import { Pass, review } from '../src/core/search/review.ts';
import { Level } from '../src/core/search/task.ts';
import { cup } from '../src/core/shell/household/household.ts';
import { study } from '../src/core/shell/screens/coach/study.ts';
import { Item as CupSetup } from '../src/core/shell/screens/cup/cup-setup.ts';
import { Item as Pause } from '../src/core/shell/screens/play/pause.ts';
import { Item as Results } from '../src/core/shell/screens/play/results.ts';
import { Item as Player } from '../src/core/shell/screens/players/player.ts';
import { SUGGEST } from '../src/core/shell/screens/setup/head-starts.ts';
import { CODE, FIRST_SEAT, HEAD_STARTS, START } from '../src/core/shell/screens/setup/setup.ts';
import { Item as Box } from '../src/core/shell/screens/shelf/box.ts';
import { Item as Daily } from '../src/core/shell/screens/shelf/daily.ts';
import { Item as Shelf } from '../src/core/shell/screens/shelf/shelf.ts';
import { table } from '../src/core/shell/session/table.ts';
import { addPlayer, beginHeat, finishHeat, type Shoot, startCup } from './family-robot.ts';
import { NodeRig } from './node-rig.ts';
import { Robot } from './robot.ts';

/** From a game's results, and back to them. */
export async function tourCoach(robot: Robot, id: string, shoot: Shoot): Promise<void> {
  await robot.choose(Results.Coach);
  await robot.until(() => review.pass === Pass.Done);
  shoot(`${id}-coach`);
  if (review.blunderCount > 0) {
    await robot.choose(0);
    await robot.until(() => study.isReady);
    await robot.rig.press(Key.Plus);
    await robot.confirm();
    shoot(`${id}-coach-board`);
    await robot.rig.press(Key.B);
  }
  await robot.rig.press(Key.B);
  await robot.until(({ screen }) => screen === 'results');
  await robot.rig.wait(40);
}

/** Makes the moves of the challenge's own solution. */
export async function solve(robot: Robot, game: Game, { solution }: Challenge): Promise<void> {
  while (await robot.reachChoice()) {
    const { count } = await robot.rig.look();
    await robot.make(game, solution[count]);
    await robot.until((sight) => sight.count !== count || sight.screen !== 'play', 60);
  }
  await robot.rig.wait(40);
}

async function tourCup(robot: Robot, shoot: Shoot): Promise<void> {
  await startCup(robot, [1, 1, 3, 3, 4], shoot);
  while ((await robot.rig.look()).screen === 'standings') {
    if (cup.round === 1 && cup.heat === 0) shoot('cup-standings');
    await beginHeat(robot, shoot);
    await finishHeat(robot, table.game);
  }
  await robot.rig.wait(90);
  shoot('cup-podium');
  await robot.confirm();
  await robot.choose(Shelf.Cup);
  await robot.choose(CupSetup.Cabinet);
  shoot('cup-cabinet');
  await robot.rig.press(Key.B);
  await robot.rig.press(Key.B);
}

async function tourChallenges(robot: Robot, shoot: Shoot): Promise<void> {
  const [game] = GAMES;
  await robot.takeDown(game);
  await robot.choose(Box.Challenges);
  await robot.choose(6);
  await robot.reachChoice();
  await robot.rig.press(Key.Plus);
  await robot.choose(Pause.Goal);
  shoot('puzzle-goal');
  await robot.confirm();
  await robot.rig.press(Key.B);
  await solve(robot, game, game.challenges[6]);
  shoot('puzzle-solved');
  await robot.choose(Results.Rematch);
  await robot.goTo(7);
  shoot('puzzles');
  await robot.rig.press(Key.B);
  await robot.takeDown(SWORD_AND_PLANET);
  await robot.choose(Box.Challenges);
  shoot('scenarios');
  for (let i = 0; i < 2; i++) await robot.rig.press(Key.B);
}

async function tourDeals(robot: Robot, shoot: Shoot): Promise<void> {
  await robot.takeDown(SHAKE_PARK);
  await robot.choose(Box.Daily);
  await robot.choose(Daily.Play);
  await robot.play(SHAKE_PARK);
  await robot.rig.wait(40);
  await robot.choose(Results.Shelf);
  await robot.takeDown(SHAKE_PARK);
  await robot.choose(Box.Daily);
  shoot('daily');
  await robot.rig.press(Key.B);
  await robot.rig.press(Key.B);
  // One more rated game, so that set-up has a head start to suggest.
  await robot.newGame(GAMES[0], [], [1]);
  await robot.play(GAMES[0]);
  await robot.rig.wait(40);
  await robot.choose(Results.Shelf);
  await robot.takeDown(SHAKE_PARK);
  await robot.choose(Box.New);
  await robot.stepUp(0);
  await robot.stepUp(FIRST_SEAT);
  await robot.stepUp(FIRST_SEAT + 1);
  await robot.goTo(START);
  shoot('setup-suggestion');
  await robot.choose(HEAD_STARTS);
  await robot.choose(SUGGEST);
  await robot.goTo(0);
  shoot('head-starts');
  await robot.rig.press(Key.B);
  await robot.choose(CODE);
  for (const key of [20, 7, 23, 29]) await robot.choose(key);
  shoot('code');
  for (let i = 0; i < 3; i++) await robot.rig.press(Key.B);
}

/** Two named players, with a puzzle under way beside their game. */
async function tourLeaving(robot: Robot, shoot: Shoot): Promise<void> {
  const [{ rig }, [game]] = [robot, GAMES];
  await robot.takeDown(game);
  await robot.choose(Box.Challenges);
  await robot.choose(12);
  await robot.play(game, ({ count }) => count > game.challenges[12].start);
  await rig.press(Key.Plus);
  await robot.choose(Pause.Leave);
  await robot.newGame(game, [], [0, 4]);
  await robot.play(game, ({ count }) => count > 12);
  await rig.press(Key.Minus);
  shoot('leaving');
  await rig.press(Key.B);
  await rig.press(Key.Plus);
  await robot.choose(Pause.Leave);
  await robot.takeDown(game);
  await robot.choose(Box.Continue);
  shoot('in-progress');
  await robot.confirm();
  await robot.reachChoice();
  await rig.press(Key.Plus);
  await robot.choose(Pause.Resign);
  await robot.choose(0);
  await robot.agree();
  await rig.wait(40);
  shoot('resigned');
  await robot.choose(Results.Shelf);
}

export async function tourFamily(rig: NodeRig, shoot: Shoot): Promise<void> {
  rig.files.clear();
  const robot = new Robot(rig.boot(5));
  robot.level = Level.Normal;
  await robot.confirm();
  await addPlayer(robot, 'Zoë', 5);
  await addPlayer(robot, 'Émile', 26, shoot);
  await tourCup(robot, shoot);
  await tourChallenges(robot, shoot);
  await tourDeals(robot, shoot);
  await tourLeaving(robot, shoot);
  await robot.goTo(Shelf.Players);
  shoot('shelf-progress');
  await robot.confirm();
  await robot.choose(1);
  shoot('player');
  for (const item of [Player.Records, Player.Rivals, Player.Games]) {
    await robot.choose(item);
    shoot(`player-${Player[item].toLowerCase()}`);
    await rig.press(Key.B);
  }
}
