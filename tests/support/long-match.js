// A conquest between five people who build, shuffle their troops about one at a time, and never fight.
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { below } from '../../src/core/machine/random.ts';
import { actionText } from '../../src/core/search/reading.ts';
import { MAX_ACTIONS } from '../../src/core/search/rules.ts';
import { profile, resetProfile, Setting } from '../../src/core/shell/saves/profile.ts';
import { PERSON } from '../../src/core/shell/table/match.ts';
import { playOut } from '../../src/platform/node/simulation.ts';
import { enemyIn, isEnemy, state, Verb } from '../../src/core/games/apocalypse/state.ts';
import { secondOf, thirdOf, verbOf } from '../../src/core/search/notation.ts';
import { profileBytes, shelve } from './saves.js';

export const CONQUEST = Int32Array.of(3, 1, 0, 0);
const SEED = 8;
const { rules } = APOCALYPSE;
const buffer = new Int32Array(MAX_ACTIONS);
const random = { counter: 1 };

const isPeaceful = (zone) =>
  enemyIn(zone, state.turn) < 0 && !isEnemy(state.harvesters[zone]) && !isEnemy(state.portals[zone]);

function dawdle() {
  const legal = buffer.subarray(0, rules.list(buffer, 0));
  const wanted = legal.filter((action) =>
    verbOf(action) === Verb.Move ? thirdOf(action) === 0 && isPeaceful(secondOf(action)) : verbOf(action) < Verb.Summon,
  );
  return wanted.length > 0 ? wanted[below(random, wanted.length)] : legal[0];
}

let actions;
export const longGame = () => (actions ??= playOut(rules, CONQUEST, Array(5).fill(dawdle), SEED));

/** The first count from `least` on at which the last `run` actions and the next are all moves, and so can be undone. */
export function amidMoves(least, run) {
  const isMove = (action) => actionText(rules, action).startsWith('move');
  let count = least;
  while (
    !longGame()
      .slice(count - run, count + 1)
      .every(isMove)
  )
    count++;
  return count;
}

export function longSave(count) {
  const played = longGame().slice(0, count);
  resetProfile();
  profile.settings[Setting.Speed] = 3;
  shelve(APOCALYPSE, CONQUEST, played, SEED).setup.players.fill(PERSON);
  return profileBytes();
}
