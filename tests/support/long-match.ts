// A conquest between five people who build, shuffle their troops about one at a time, and never fight.
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { RULES } from '../../src/core/games/apocalypse/rules/index.ts';
import { enemyIn, isEnemy } from '../../src/core/games/apocalypse/rules/state.ts';
import { Act } from '../../src/core/games/apocalypse/rules/verbs.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { below } from '../../src/core/machine/random.ts';
import { actionText } from '../../src/core/rules/reading.ts';
import { MAX_ACTIONS } from '../../src/core/rules/rules.ts';
import { household } from '../../src/core/shell/household/household.ts';
import { Setting } from '../../src/core/shell/household/settings.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { playOut } from '../../src/platform/node/simulation.ts';
import { PEOPLE, profileBytes, shelve } from './saves.ts';

const state = heldPosition(RULES);
export const CONQUEST = Int32Array.of(3, 1, 0, 0);
const SEED = 8;
const { referee } = APOCALYPSE;
const buffer = new Int32Array(MAX_ACTIONS);
const random = { counter: 1 };

const isPeaceful = (zone) =>
  enemyIn(state, zone, state.turn) < 0 &&
  !isEnemy(state, state.harvesters[zone]) &&
  !isEnemy(state, state.portals[zone]);

function dawdle() {
  const legal = buffer.subarray(0, referee.list(buffer, 0));
  const wanted = legal.filter((action) =>
    Act.move.is(action)
      ? Act.move.troops(action) === 1 && isPeaceful(Act.move.to(action))
      : Act.harvester.is(action) || Act.portal.is(action) || Act.home.is(action),
  );
  return wanted.length > 0 ? wanted[below(random, wanted.length)] : legal[0];
}

let actions;
export const longGame = () => (actions ??= playOut(referee, CONQUEST, Array(5).fill(dawdle), SEED));

/** The first count from `least` on at which the last `run` actions and the next are all moves, and so can be undone. */
export function amidMoves(least, run) {
  const isMove = (action) => actionText(referee, action).startsWith('move');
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
  clearContents();
  household.settings[Setting.Speed] = 3;
  shelve(APOCALYPSE, CONQUEST, played, SEED, PEOPLE);
  return profileBytes();
}
