// Sitting down to a game that is under way, as Continue does.
import type { Game } from '../../src/core/kit/game.ts';
import { sayLine, takeLine } from '../../src/core/machine/line.ts';
import { readAction, readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { Level } from '../../src/core/search/task.ts';
import { PERSON } from '../../src/core/shell/household/setup.ts';
import { narrate, Narration, narrationUnits } from '../../src/core/shell/narration.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { flow, isWatching, Stage } from '../../src/core/shell/session/flow.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { PEOPLE, profileBytes, shelve } from './saves.ts';

export const text = (kept) => (sayLine(kept), takeLine());
export const narration = (part = Narration.Prompt) =>
  String.fromCharCode(...narrationUnits().subarray(0, narrate(part)));

/** All that the top screen says. */
export const wordsOn = (rig: NodeRig) => (narration(), rig.draw(), `${narration()}${narration(Narration.Spot)}`);

/** From a record, with people in the first `people` seats. */
export async function sitDownTo(rig: NodeRig, game: Game, options: string, record: string | number[], people = 6) {
  const actions =
    typeof record === 'string'
      ? record
          .split(';')
          .filter(Boolean)
          .map((words) => readAction(game.referee, wordsOf(words)))
      : record;
  clearContents();
  const players = PEOPLE.map((_, seat) => (seat < people ? PERSON : Level.Normal));
  shelve(game, readChoices(game.referee, wordsOf(options)), actions, 5, players);
  rig.files.clear();
  rig.files.set('save-a.bin', profileBytes());
  const robot = new Robot(rig.boot());
  await robot.takeDown(game);
  await robot.choose(Box.Continue);
  await robot.until(() => flow.stage !== Stage.SettingOut && !isWatching());
  return robot;
}
