// Horror Vacui on screen. A spot is a cell.
import type { Scene } from '../../../kit/scene.ts';
import { addSpot, type Spots } from '../../../kit/spots.ts';
import type { View } from '../../../kit/view.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { countBits, NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import {
  Act,
  Card,
  cardAt,
  CELL,
  cellOf,
  CELLS,
  filled,
  isEvent,
  merit,
  ownerAt,
  type Position,
  RULES,
  sacrificeTargets,
  type State,
} from '../rules.ts';
import { CARD_NAMES } from './cards.ts';
import { conclude, present, reacted } from './moments.ts';
import { draw, isOnBoard, SEAT_NAMES } from './picture.ts';
import { cardHeight, cardWidth, cellX, cellY } from './places.ts';

function layout(spots: Spots, state: Position, scene: Scene): void {
  const [width, height] = [cardWidth(state, scene), cardHeight(state)];
  for (let cell = 0; cell < CELLS; cell++)
    if (isOnBoard(state, cell))
      addSpot(spots, cell, cellX(state, scene, cell) - (width >> 1), cellY(state, cell) - (height >> 1), width, height);
}

function spotOf(_state: Position, action: Action, step: number): number {
  return step === 0 ? cellOf(action) : NONE;
}

function whyNot(state: Position, cell: number): string {
  return RULES.refusal(state, Act.sacrifice.of(cell));
}

function prompt(text: Line, state: Position, scene: Scene): void {
  const name = CARD_NAMES[state.hand];
  add(text, words`${SEAT_NAMES[state.turn]}: `);
  if (scene.preview !== NONE && Act.sacrifice.is(scene.preview))
    add(text, words`*sacrifice* your ${name} card to turn this one Normal.`);
  else if (sacrificeTargets(state) === 0) add(text, words`place your *${name}* card on an empty cell.`);
  else
    add(text, words`place your *${name}* card, or sacrifice it on a ${state.hand === Card.Hot ? 'Cold' : 'Hot'} one.`);
}

function describe(text: Line, before: Position, state: Position, action: Action): void {
  const name = SEAT_NAMES[before.turn];
  const cell = CELL.words[cellOf(action)];
  if (isEvent(action)) add(text, words`${name} draws *${CARD_NAMES[Act.draw.card(action)]}* and loses the turn.`);
  else if (Act.sacrifice.is(action))
    add(text, words`${name} sacrifices ${CARD_NAMES[before.hand]} to turn ${cell} Normal.`);
  else if (Act.place.is(action)) {
    const removed = countBits(filled(before) & state.empty);
    const changed = countBits(reacted(before, state)) - removed;
    add(text, words`${name} plays ${CARD_NAMES[before.hand]} on ${cell}`);
    if (changed > 0) add(text, words`, changing ${changed}`);
    if (removed > 0) add(text, words`, removing ${removed}`);
    add(text, words`.`);
  }
}

function saySpot(text: Line, state: Position, cell: number): void {
  const card = cardAt(state, cell);
  if (card === NONE) add(text, words`${CELL.words[cell]}, empty`);
  else add(text, words`${CELL.words[cell]}, ${SEAT_NAMES[ownerAt(state, cell)]}'s ${CARD_NAMES[card]} card`);
}

export const VIEW: View<State> = {
  fillsScreen: true,
  standing: merit,
  saySpot,
  layout,
  spotOf,
  whyNot,
  prompt,
  present,
  conclude,
  describe,
  draw,
};
