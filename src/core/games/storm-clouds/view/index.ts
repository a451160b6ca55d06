// Storm Clouds on screen. A spot is a hex, or while they are being chosen, an edge.
import type { Scene } from '../../../kit/scene.ts';
import { addPlace, Shape, type Spots } from '../../../kit/spots.ts';
import { foresight, type View } from '../../../kit/view.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { countBits, hasBit, NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { HEX_NAMES, HEXES } from '../rules/board.ts';
import { RULES } from '../rules/index.ts';
import { boardOf, EMPTY, isSpent, ownerOf, type Position, type State } from '../rules/state.ts';
import { Act, isTurn } from '../rules/verbs.ts';
import { countCaptured, countLost, isJump } from './losses.ts';
import { conclude, present } from './moments.ts';
import { draw } from './picture.ts';
import { half, hexX, hexY, SEAT_NAMES } from './places.ts';
import { standingOf } from './room.ts';
import { addEdges, describeSettingOut, FIRST_EDGE, promptEdge, sayEdge } from './setting-out.ts';

const foresee = foresight(RULES);

function layout(spots: Spots, state: Position, scene: Scene): void {
  if (state.choosers !== 0) addEdges(spots, state, scene);
  else
    for (const hex of boardOf(state).hexes)
      addPlace(spots, hex, Shape.Round, hexX(state, scene, hex), hexY(state, hex), half(state) - 2);
}

function spotOf(_state: Position, action: Action, step: number): number {
  if (Act.edge.is(action)) return step === 0 ? FIRST_EDGE + Act.edge.edge(action) : NONE;
  if (Act.place.is(action)) return step === 0 ? Act.place.hex(action) : NONE;
  return step === 0 ? Act.move.from(action) : step === 1 ? Act.move.to(action) : NONE;
}

function isOwnStone(state: Position, hex: number): boolean {
  return hex < HEXES && ownerOf(state, hex) === state.turn;
}

function whyNot(state: Position, hex: number, scene: Scene): string {
  if (hex >= FIRST_EDGE) return RULES.refusal(state, Act.edge.of(hex - FIRST_EDGE));
  if (scene.depth > 0) return RULES.refusal(state, Act.move.of(scene.picks[0], hex));
  if (ownerOf(state, hex) === EMPTY) return RULES.refusal(state, Act.place.of(hex));
  return isOwnStone(state, hex) ? 'That cloud has nowhere to step or jump.' : 'You can only move a cloud of your own.';
}

/** Says all that the move under the cursor would take off the board, or nothing. */
function sayForecast(text: Line, state: Position, scene: Scene): void {
  const foreseen = foresee(state, scene);
  const captured = countCaptured(state, scene.preview);
  const lost = countLost(state, scene.preview);
  const blocked = countBits(foreseen.blocked & ~state.blocked);
  if (captured > 0) {
    add(text, words`this *captures* `);
    add(text, counted(captured, 'cloud'));
  }
  if (blocked > 0) {
    add(text, words`${captured > 0 ? ' and' : 'this'} *blocks in* `);
    add(text, counted(blocked, 'rival'));
  }
  if (lost > 0) {
    add(text, words`${captured + blocked > 0 ? ', but' : 'this'} *loses* ${lost} of your own`);
    add(text, words`${hasBit(foreseen.standing, state.turn) ? '' : ', and puts you *out*'}.`);
  } else if (captured + blocked > 0) add(text, words`!`);
}

function prompt(text: Line, state: Position, scene: Scene): void {
  const { length } = add(text, words`${SEAT_NAMES[state.turn]}: `);
  if (state.choosers !== 0) promptEdge(text, state);
  else if (scene.preview !== NONE) sayForecast(text, state, scene);
  if (text.length > length) return;
  if (scene.depth > 0) add(text, words`step or jump to a marked hex.`);
  else if (state.pools[state.turn] === 0) add(text, words`choose a cloud to move.`);
  else add(text, words`*place* on a marked hex, or choose a cloud to *move*.`);
}

function describe(text: Line, before: Position, state: Position, action: Action): void {
  if (!isTurn(action)) {
    describeSettingOut(text, before, state, action);
    return;
  }
  add(text, words`${SEAT_NAMES[before.turn]} `);
  if (Act.place.is(action)) add(text, words`places on ${HEX_NAMES[Act.place.hex(action)]}`);
  else
    add(
      text,
      words`${isJump(state, action) ? 'jumps' : 'steps'} from ${HEX_NAMES[Act.move.from(action)]} to ${HEX_NAMES[Act.move.to(action)]}`,
    );
  if (countCaptured(before, action) > 0) add(text, words`, and *captures ${countCaptured(before, action)}*`);
  if (countLost(before, action) > 0) add(text, words`, and *loses ${countLost(before, action)}*`);
  add(text, words`.`);
  for (let seat = 0; seat < state.players; seat++)
    if (hasBit(before.standing & ~state.standing, seat))
      add(text, words` ${SEAT_NAMES[seat]} is ${hasBit(state.blocked, seat) ? '*blocked in*, and ' : ''}out.`);
}

function saySpot(text: Line, state: Position, hex: number): void {
  if (hex >= FIRST_EDGE) sayEdge(text, hex - FIRST_EDGE);
  else
    add(
      text,
      words`${HEX_NAMES[hex]}, ${isSpent(state, hex) ? 'spent' : ownerOf(state, hex) === EMPTY ? 'empty' : SEAT_NAMES[ownerOf(state, hex)]}`,
    );
}

export const VIEW: View<State> = {
  fillsScreen: true,
  standing: standingOf,
  saySpot,
  isOut: (state, seat) => !hasBit(state.standing, seat),
  layout,
  spotOf,
  startsAfresh: isOwnStone,
  whyNot,
  prompt,
  present,
  conclude,
  describe,
  draw,
};
