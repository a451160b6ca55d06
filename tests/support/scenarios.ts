// Usage: scenarios.js NAME FILE  Plays a scenario on a fresh core, writes its calls to FILE, and prints what it saw.
import { readFileSync, writeFileSync } from 'node:fs';
import { GAMES } from '../../src/core/games/list.ts';
import { Device, hasEnded, Key, MOST_WIDTH, WIDTH } from '../../src/core/index.ts';
import { below } from '../../src/core/machine/random.ts';
import { Level } from '../../src/core/search/task.ts';
import { household } from '../../src/core/shell/household/household.ts';
import { Setting, SETTINGS } from '../../src/core/shell/household/settings.ts';
import { PERSON } from '../../src/core/shell/household/setup.ts';
import { nthInProgress } from '../../src/core/shell/occasions/list.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { HEADER_SIZE } from '../../src/core/shell/saves/envelope.ts';
import { START } from '../../src/core/shell/screens/setup/setup.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { flow, Stage } from '../../src/core/shell/session/flow.ts';
import { lanes } from '../../src/core/shell/session/lanes.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { topScreen } from '../../src/core/shell/ui/stack.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { tourCoach, tourFamily } from '../../tools/family-tour.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { Sofa } from '../../tools/sofa.ts';
import { fastCard, PEOPLE, profileBytes, saveWithEveryGame, seal, shelve } from './saves.ts';

const rig = new NodeRig();
const random = { counter: 2006 };
const any = (items) => items[below(random, items.length)];
const oneIn = (odds) => below(random, odds) === 0;

/** A whole game of each title, half of them by pointer and half wide, with every frame drawn. */
async function games() {
  const ended = [];
  for (const [i, game] of GAMES.entries()) {
    fastCard(rig.files);
    const robot = new Robot(rig.setWidth(i % 4 < 2 ? MOST_WIDTH : WIDTH).boot(40 + i), i % 2 === 1);
    robot.level = Level.Normal;
    await robot.newGame(game);
    await robot.play(game);
    await rig.wait(240);
    ended.push(topScreen().name);
  }
  return { ended };
}

let cardWorks = true;
rig.card.writes = (_, bytes) => cardWorks || bytes.slice(0, below(random, bytes.length));

function mash() {
  const port = oneIn(6) ? below(random, 8) : 0;
  const directions = [Key.Up, Key.Down, Key.Left, Key.Right];
  const rare = [
    Key.B,
    Key.B,
    Key.B,
    Key.Plus,
    Key.Plus,
    oneIn(8) ? Key.X : 0,
    Key.Y,
    Key.Y,
    Key.One,
    oneIn(8) ? below(random, 8192) : 0,
  ];
  if (oneIn(12)) rare.push(Key.Minus, Key.Home);
  const keys = oneIn(2) ? 0 : any([...directions, Key.Two, Key.Two, Key.A, any(rare)]);
  const device = oneIn(400) ? Device.None : port === 0 && !oneIn(50) ? Device.Remote : 1 + below(random, 6);
  rig.setButtons(port, device, keys, oneIn(30) ? below(random, 256) - 128 : 0, 0);
  if (oneIn(40)) rig.setPointer(port, oneIn(2) ? -1 : below(random, 440), below(random, 280) - 20);
  if (oneIn(20)) rig.setMotion(port, oneIn(4) ? 200 : 0);
  if (oneIn(30)) rig.typeUnit(any([8, 10, 32, 65, 233, 0x301, below(random, 65536)]));
  if (oneIn(2000)) rig.saveNow();
  if (oneIn(5000)) rig.setDate(below(random, 12000), below(random, 14), below(random, 33));
  if (oneIn(3000)) cardWorks = !oneIn(3);
  if (oneIn(20_000)) rig.quit();
  if (oneIn(1500)) rig.setWidth(280 + below(random, 200));
  if (oneIn(3000)) rig.rate = any([50, 60]);
}

/** A game with any options, people and CPUs, stopped anywhere. */
function someSave(game, seed) {
  const choices = Int32Array.from({ length: 4 }, (_, i) => below(random, game.referee.options[i]?.choices.length ?? 1));
  const actions = playOut(game.referee, choices, Array(6).fill(cpuPlayer(game, Level.Easy)), seed);
  clearContents();
  household.settings[Setting.Speed] = below(random, 4);
  const count = below(random, actions.length);
  shelve(
    game,
    choices,
    actions.slice(0, count),
    seed,
    PEOPLE.map(() => any([PERSON, PERSON, Level.Easy, Level.Normal])),
  );
  return profileBytes();
}

/** Random buttons. Now and then the console restarts in the middle of another game, so that all parts get a share. */
async function monkey() {
  const FRAMES = 200_000;
  const rounds = GAMES.length * 16;
  const screens = new Set();
  const played = new Set();
  let longestWait = 0;
  rig.drawEvery = 23;
  rig.asksAll = true;
  for (let round = 0; round < rounds; round++) {
    const game = GAMES[round % GAMES.length];
    for (let port = 0; port < 8; port++) rig.setMotion(port, 0);
    rig.rate = 60;
    cardWorks = true;
    rig.files.set('save-a.bin', someSave(game, round)).delete('save-b.bin');
    const robot = new Robot(rig.boot(round));
    await robot.takeDown(game);
    await robot.choose(Box.Continue);
    let waited = 0;
    while (rig.hashes.length < (FRAMES * (round + 1)) / rounds) {
      const count = scene.count;
      mash();
      rig.frame();
      screens.add(topScreen().name);
      if (scene.count > count) played.add(table.game.referee.id);
      const busy =
        topScreen().name === 'play' &&
        [Stage.Showing, Stage.Pausing, Stage.Thinking, Stage.Hinting, Stage.SettingOut].includes(flow.stage);
      waited = busy && scene.count === count ? waited + 1 : 0;
      longestWait = Math.max(longestWait, waited);
      if (hasEnded()) {
        rig.card.reads = () => oneIn(2);
        rig.boot(round).card.reads = () => true;
      }
    }
  }
  return { screens: [...screens].sort(), played: [...played].sort(), longestWait };
}

/** Saves with right checksums and altered contents. Whatever loads is continued. */
async function fuzz() {
  const good = [saveWithEveryGame(12), readFileSync('tests/fixtures/saves/v1/save-0.bin')];
  const outcomes = { loaded: 0, refused: 0 };
  rig.drawEvery = 4;
  for (let round = 0; round < 1500; round++) {
    const bytes = [...good[round % 2]];
    for (let edits = 1 + below(random, 3); edits > 0; edits--) {
      const at = HEADER_SIZE + below(random, bytes.length - HEADER_SIZE);
      const byte = any([0, 1, 2, 127, 128, 255, below(random, 256), bytes[at] ^ (1 << below(random, 8))]);
      bytes.splice(at, any([1, 1, 1, 1, 0, 2, bytes.length]), ...(oneIn(8) ? [] : [byte]));
    }
    rig.files.clear();
    rig.files.set('save-a.bin', seal(Uint8Array.from(bytes), 1, 2 - (round % 2)));
    const robot = new Robot(rig.boot());
    const refused = topScreen().name === 'dialog';
    outcomes[refused ? 'refused' : 'loaded']++;
    if (household.settings.some((value, i) => !(value in SETTINGS[i].values)))
      throw new Error('a setting is out of range');
    const index = below(random, GAMES.length);
    if (refused) await robot.confirm();
    if (nthInProgress(index, 0) === null) continue;
    await robot.takeDown(GAMES[index]);
    await robot.choose(Box.Continue);
    await rig.wait(4);
  }
  return outcomes;
}

/** The coach, named players, a cup, a puzzle and the day's deal, with the master at the table. */
async function family() {
  const screens = [];
  rig.drawEvery = 5;
  await tourFamily(rig, (name) => screens.push(name));
  const robot = new Robot(rig);
  for (const game of GAMES) {
    fastCard(rig.files);
    rig.boot(9);
    await robot.newGame(game, game.referee.options[0]?.choices[0].value === '1' ? [1] : [], [0, 2]);
    await robot.play(game, ({ count }) => game !== GAMES[0] && count > (Number(game.minutes) > 10 ? 120 : 8));
    if (game !== GAMES[0]) continue;
    await rig.wait(40);
    await tourCoach(robot, 'first', (name) => screens.push(name));
  }
  for (const game of GAMES.filter((one) => one.lanes.length > 0)) {
    fastCard(rig.files);
    const sofa = new Sofa(rig.boot(9), game, 2);
    await robot.takeDown(game);
    await robot.choose(Box.New);
    for (let seats = 1; seats < 3; seats++) await robot.stepUp(0);
    for (const key of [Key.Plus, 0]) sofa.press([0, key]);
    await robot.choose(START);
    sofa.play(() => lanes.isOn && scene.count > 40);
  }
  return { screens };
}

const [name, file] = process.argv.slice(2);
const seen = await { games, monkey, fuzz, family }[name]();
writeFileSync(file, Int32Array.from(rig.script));
console.log(JSON.stringify({ ...seen, textFault: rig.textFault ?? null, hashes: rig.hashes }));
