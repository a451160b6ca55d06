// Six Sided Stout on screen. A malt that is picked stays picked, so each further one takes a single press.
import type { Scene } from '../../../kit/scene.ts';
import { sayWhose } from '../../../kit/side-by-side.ts';
import type { View } from '../../../kit/view.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { lowestBit } from '../../../machine/numbers.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import { CELL, isMalt, PONDS, type Stuff } from '../rules/beer.ts';
import {
  ALL_GOODS,
  beerScore,
  type Brewer,
  Help,
  isRoast,
  OUTCOMES,
  type Position,
  type State,
  termsOf,
} from '../rules/state.ts';
import { Act, errandOf, GOOD_NAMES, helpOf, isErrand, STUFF_NAMES, TIMES } from '../rules/verbs.ts';
import { ERRAND_LABELS, isStore, layout, likeliest, prompt, saySpot, spotOf, warning, whyNot } from './controls.ts';
import { conclude, isTasted, present } from './moments.ts';
import { draw } from './picture.ts';
import { BUTTONS_LEFT, END, FIRST_MALT } from './places.ts';

function sayGain(text: Line, brewer: Frozen<Brewer>): void {
  add(
    text,
    words`*${brewer.gained} ${isRoast(brewer.errand) ? STUFF_NAMES[OUTCOMES[brewer.errand].gives] : GOOD_NAMES[brewer.errand]}*`,
  );
}

/** Hops and yeast that have no cell are lost. `due` is how many the brewer should have had left. */
function sayLoss(text: Line, brewer: Frozen<Brewer>, stuff: Stuff, due: number): void {
  if (!isMalt(stuff) && brewer.stock[stuff] < due)
    add(text, words` (no cell for it: *${due} ${STUFF_NAMES[stuff]} lost*)`);
}

function describeTasting(text: Line, before: Position): void {
  const brewer = before.brewers[before.turn];
  sayWhose(text, before.players, before.turn);
  if (brewer.brewed === ALL_GOODS) add(text, words`The judges taste the beer, and give *${beerScore(brewer)}*.`);
  else add(text, words`The beer has no ${GOOD_NAMES[lowestBit(~brewer.brewed)]}, so the tasting gives *0*.`);
}

function describe(text: Line, before: Position, state: Position, action: Action, scene: Scene): void {
  if (isTasted(before, action)) describeTasting(text, before);
  if (Act.end.is(action)) return;
  if (Act.deal.is(action)) {
    if (termsOf(state).dealsEach) sayWhose(text, state.players, before.turn);
    add(
      text,
      words`The water is the ${PONDS[Act.deal.pond(action)].name}, and the judges score *${GOOD_NAMES[Act.deal.favourite(action)]} ${TIMES[state.brewers[before.turn].contest.favour]}*.`,
    );
    return;
  }
  if (Act.roll.is(action)) {
    add(text, words`The dice bring`);
    for (let seat = 0; seat < state.players; seat++) {
      add(text, words`${seat > 0 ? ',' : ''} `);
      sayWhose(text, state.players, seat);
      sayGain(text, state.brewers[seat]);
    }
    add(text, words`.`);
    // A sentence each, so that the log can break between them.
    for (let seat = 0; seat < state.players; seat++) {
      const { errand, gained, stock } = state.brewers[seat];
      if (stock[OUTCOMES[errand].gives] >= gained) continue;
      add(text, words` `);
      sayWhose(text, state.players, seat);
      add(text, words`No cell, *${gained} ${GOOD_NAMES[errand]} lost*.`);
    }
    return;
  }
  sayWhose(text, state.players, scene.actor);
  if (Act.put.is(action)) {
    const stuff = Act.put.stuff(action);
    add(text, words`Put ${STUFF_NAMES[stuff]} on ${CELL.words[Act.put.cell(action)]}`);
    sayLoss(text, state.brewers[before.turn], stuff, before.brewers[before.turn].stock[stuff] - 1);
    add(text, words`.`);
  } else add(text, words`${ERRAND_LABELS[errandOf(action)]}${helpOf(action) === Help.None ? '' : ', with an expert'}.`);
}

export const VIEW: View<State> = {
  fillsScreen: true,
  buttonsLeft: BUTTONS_LEFT,
  saySpot,
  likeliest,
  hasBoards: true,
  keepsPick: (spot) => spot >= FIRST_MALT,
  isHidden: isErrand,
  isFormality: Act.end.is,
  finish: () => END,
  layout,
  spotOf,
  startsAfresh: isStore,
  whyNot,
  prompt,
  warning,
  present,
  conclude,
  describe,
  draw,
};
