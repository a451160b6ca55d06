// Storm Clouds under examination.
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { RULES } from '../../src/core/games/storm-clouds/rules/index.ts';
import { placeOf } from '../../src/core/games/storm-clouds/rules/setting-out.ts';
import { boardOf } from '../../src/core/games/storm-clouds/rules/state.ts';
import { Act, destinationOf, isTurn } from '../../src/core/games/storm-clouds/rules/verbs.ts';
import { roomOf } from '../../src/core/games/storm-clouds/view/room.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { hasBit } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { Level } from '../../src/core/search/task.ts';
import type { Player } from '../../src/platform/node/simulation.ts';
import { examine } from './examination.ts';
import { bestOf, legalIn, withHabit } from '../../training/habits.ts';
import { treeSearch } from './tree-search.ts';

const storm = heldPosition(RULES);
const fromMiddle = (action: number): number =>
  Math.abs(boardOf(storm).across[destinationOf(action)]) + Math.abs(boardOf(storm).down[destinationOf(action)]) * 2;

/** For its first turns it keeps to a habit, and then it plays as hard does. */
function opening(turns: number, rate: (action: number) => number): Player {
  return withHabit(STORM_CLOUDS, (usual, seed, count, { actions }) =>
    isTurn(usual) && actions.filter(isTurn).length < turns * 2
      ? bestOf(legalIn(STORM_CLOUDS), rate, seed, count)
      : undefined,
  );
}

/** Turns its rival's last move about the middle, whenever that is legal, and otherwise plays as a CPU does. */
function mirror(level: Level): Player {
  return withHabit(
    STORM_CLOUDS,
    (_usual, _seed, _count, { actions }) => {
      const { hexes } = boardOf(storm);
      const opposite = (hex: number): number => hexes[hexes.length - 1 - hexes.indexOf(hex)];
      const last = actions.findLast(isTurn);
      if (last === undefined) return undefined;
      const to = opposite(destinationOf(last));
      const image = Act.place.is(last) ? Act.place.of(to) : Act.move.of(opposite(Act.move.from(last)), to);
      return legalIn(STORM_CLOUDS).includes(image) ? image : undefined;
    },
    level,
  );
}

export const examineStormClouds = (): void =>
  examine({
    game: STORM_CLOUDS,
    rules: RULES,
    gifts: {
      stones: [
        [1, 2],
        [3, 4],
      ],
    },
    standing: (seat) => roomOf(storm, seat),
    startsRound: () =>
      range(storm.players).every(
        (seat) => !hasBit(storm.standing, seat) || placeOf(storm, seat) >= placeOf(storm, storm.turn),
      ),
    footprint: (seat) => JSON.stringify(storm.fronts[seat]),
    questions: {
      'place or move': (action) => (isTurn(action) ? (Act.place.is(action) ? 'place' : 'move') : undefined),
    },
    plans: {
      mirror: mirror(Level.Hard),
      'rush the middle': opening(4, (action) => -fromMiddle(action)),
      'turtle on the rim': opening(4, fromMiddle),
      'place everything first': opening(6, (action) => Number(Act.place.is(action)) * 100 - fromMiddle(action)),
      'hoard the pool': opening(6, (action) => Number(Act.move.is(action)) * 100 - fromMiddle(action)),
    },
    rivals: { 'mirror, as master': mirror(Level.Master), 'tree search': treeSearch(STORM_CLOUDS, 2000) },
  });
