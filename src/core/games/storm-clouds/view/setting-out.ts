// Storm Clouds before its first turn: the hexes that chance spends, and the choice of edges.
import type { Scene } from '../../../kit/scene.ts';
import { addPlace, Shape, type Spots } from '../../../kit/spots.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { HEX_NAMES, HEXES, WAYS } from '../rules/board.ts';
import { holderOf, placeOf } from '../rules/setting-out.ts';
import { boardOf, type Position, termsOf } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { half, hexX, hexY, SEAT_NAMES } from './places.ts';

export const FIRST_EDGE = HEXES;
export const ORDINALS: readonly string[] = ['1st', '2nd', '3rd', '4th', '5th', '6th'];
export const EDGE_NAMES: readonly string[] = [
  'top',
  'upper right',
  'lower right',
  'bottom',
  'lower left',
  'upper left',
];

export function addEdges(spots: Spots, state: Position, scene: Scene): void {
  for (let edge = 0; edge < WAYS; edge++) {
    const seat = holderOf(state, edge);
    if (seat === NONE) continue;
    const hexes = boardOf(state).edges[edge];
    const [from, to] = [hexes[0], hexes[state.stones[seat] - 1]];
    const [x, y] = [
      (hexX(state, scene, from) + hexX(state, scene, to)) >> 1,
      (hexY(state, from) + hexY(state, to)) >> 1,
    ];
    addPlace(spots, FIRST_EDGE + edge, Shape.Round, x, y, half(state) + 6);
  }
}

export function sayEdge(text: Line, edge: number): void {
  add(text, words`The ${EDGE_NAMES[edge]} edge`);
}

export function promptEdge(text: Line, state: Position): void {
  add(text, words`you move ${ORDINALS[placeOf(state, state.turn)]}. *Choose your edge*, and look for room to grow.`);
}

export function describeSettingOut(text: Line, before: Position, state: Position, action: Action): void {
  const starter = SEAT_NAMES[state.first];
  if (Act.lots.is(action))
    add(text, words`Lots are drawn${termsOf(state).choosesEdges ? '' : ' for places'}, and *${starter}* starts.`);
  else if (Act.spend.is(action)) add(text, words`Lightning spends ${HEX_NAMES[Act.spend.hex(action)]}.`);
  else {
    add(text, words`${SEAT_NAMES[before.turn]} takes the ${EDGE_NAMES[Act.edge.edge(action)]} edge.`);
    if (state.choosers === 0)
      add(text, words` ${starter} has the ${EDGE_NAMES[state.edges[state.first]]}, and starts.`);
  }
}
