// Shake Park on screen. A purchase starts in the shop; an attraction then needs a site, and a road a gap between two.
import type { Scene } from '../../../kit/scene.ts';
import { sayWhose, SEAT_NAMES } from '../../../kit/side-by-side.ts';
import type { View } from '../../../kit/view.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { type Position, Resource, RESOURCES, type State } from '../rules/state.ts';
import { Act, paidBy, SITE } from '../rules/verbs.ts';
import {
  invitation,
  isShop,
  layout,
  nudgeCrowd,
  prompt,
  RESOURCE_ICONS,
  RIDE_NAMES,
  saySpot,
  spotOf,
  warning,
  whyNot,
} from './controls.ts';
import { conclude, present, update } from './moments.ts';
import { draw } from './picture.ts';
import { BUTTONS_LEFT, Shop } from './places.ts';

function describe(text: Line, before: Position, state: Position, action: Action, scene: Scene): void {
  if (Act.chits.is(action) || Act.end.is(action)) return;
  if (Act.lots.is(action)) {
    add(text, words`*${SEAT_NAMES[state.first]}* buys first. That passes on with each turn.`);
    return;
  }
  if (Act.shake.is(action)) {
    add(text, words`Turn ${state.round + 1}: the box pays`);
    for (let resource = 0; resource < RESOURCES; resource++)
      add(text, words` ${paidBy(action, resource)}${RESOURCE_ICONS[resource]}`);
    for (let seat = 0; seat < state.players; seat++) {
      const regulars = state.parks[seat].regulars - before.parks[seat].regulars;
      if (regulars > 0) add(text, words`, ${state.players > 1 ? SEAT_NAMES[seat] : 'busy:'} *+${regulars}*`);
    }
    return;
  }
  sayWhose(text, state.players, scene.actor);
  if (Act.build.is(action)) {
    add(text, words`A ${RIDE_NAMES[Act.build.size(action)]} on ${SITE.words[Act.build.site(action)]} draws `);
    add(text, words`*${state.parks[scene.actor].crowds[Act.build.site(action)]}*.`);
    if (state.poached[Act.build.site(action)] > before.poached[Act.build.site(action)])
      add(text, words` That chit shrinks.`);
  } else if (Act.nudge.is(action)) {
    const crowd = nudgeCrowd(before, Act.nudge.resource(action));
    add(text, words`A nudge brings a ${RESOURCE_ICONS[Act.nudge.resource(action)]}`);
    add(text, crowd > 0 ? words`, and *+${crowd}*♟.` : words`.`);
  } else if (Act.road.is(action))
    add(text, words`A road runs from ${SITE.words[Act.road.from(action)]} to ${SITE.words[Act.road.to(action)]}.`);
  else if (Act.buy.is(action))
    add(text, words`2 money buys a ${Act.buy.resource(action) === Resource.Wood ? 'wood' : 'metal'}.`);
  else add(text, words`Publicity draws *2*.`);
}

export const VIEW: View<State> = {
  fillsScreen: true,
  buttonsLeft: BUTTONS_LEFT,
  saySpot,
  hasBoards: true,
  finish: (state) => (state.parks[state.turn].nudges === 0 ? Shop.End : NONE),
  isFormality: Act.nudge.is,
  layout,
  spotOf,
  startsAfresh: isShop,
  whyNot,
  prompt,
  warning,
  invitation,
  present,
  conclude,
  describe,
  update,
  draw,
};
