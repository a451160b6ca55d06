// A small search that shares nothing with the CPU: Monte Carlo tree search with random playouts, for a game whose dice are all rolled.
import type { Game } from '../../src/core/kit/game.ts';
import { countBits, hasBit } from '../../src/core/machine/numbers.ts';
import { NOBODY } from '../../src/core/rules/rules.ts';
import type { Player } from '../../src/platform/node/simulation.ts';
import { legalIn } from '../../training/habits.ts';

interface Node {
  readonly action: number;
  readonly seat: number;
  children: Node[];
  visits: number;
  wins: number;
}

const newNode = (action: number, seat: number): Node => ({ action, seat, children: [], visits: 0, wins: 0 });
const most = (nodes: Node[], worth: (node: Node) => number): Node =>
  nodes.reduce((best, node) => (worth(node) > worth(best) ? node : best));

export function treeSearch(game: Game, playouts: number): Player {
  const { referee } = game;
  return (seed, count) => {
    const [root, random] = [newNode(0, 0), { counter: (seed + count) | 0 }];
    referee.keep(0);
    for (let playout = 0; playout < playouts; playout++) {
      const path = [];
      for (let node = root; referee.toAct() !== NOBODY && (node === root || node.visits > 1); path.push(node)) {
        if (node.children.length === 0) node.children = legalIn(game).map((action) => newNode(action, referee.toAct()));
        const curiosity = Math.log(playout + 2) / 4;
        node = most(node.children, ({ wins, visits }) => (visits ? wins / visits + Math.sqrt(curiosity / visits) : 9));
        referee.apply(node.action);
      }
      while (referee.toAct() !== NOBODY) referee.apply(referee.randomAction(random));
      for (const node of path) {
        node.visits++;
        node.wins += Number(hasBit(referee.winners(), node.seat)) / countBits(referee.winners());
      }
      referee.recall(0);
    }
    return most(root.children, ({ wins }) => wins).action;
  };
}
