// Why a spot of Sword and Planet leads nowhere.
import type { Scene } from '../../../kit/scene.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action, Verb } from '../../../rules/actions.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { isHostile, leaderRefusal } from '../rules/actions.ts';
import { Aim, FACES, FIRST_ACTION } from '../rules/cards.ts';
import { CHARACTERS } from '../rules/cast.ts';
import { RULES } from '../rules/index.ts';
import { ownCityRefusal } from '../rules/resources.ts';
import { commanderAt, countCities, headquartersOf, Phase, type Position, Stance } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import {
  CARD,
  CHARACTER,
  COUNT,
  firstPick,
  isCard,
  isCount,
  isLeading,
  isStance,
  LOOK,
  pickedCard,
  pickedCity,
  STANCE,
  VERB,
} from './controls.ts';
import { spareCard } from './prospects.ts';

const UNFINISHED = 'Finish this move first, or go back.';

function atCity(state: Position, verb: Verb, city: number): Action {
  if (verb === Act.recruit.verb) return Act.recruit.of(city, 1);
  if (verb === Act.wall.verb) return Act.wall.of(city);
  return (verb === Act.tap.verb ? Act.tap.of : Act.raise.of)(spareCard(state), city);
}

function whyNotSpace(state: Position, scene: Scene, space: number): string {
  const [pick, card] = [firstPick(scene), pickedCard(scene)];
  if (isLeading(state) && isHostile(state, space))
    return RULES.refusal(state, Act.attack.of(space, isStance(pick) ? pick - STANCE : Stance.Siege));
  if (isLeading(state)) return RULES.refusal(state, Act.march.of(space, isCount(pick) ? pick - COUNT : 0));
  if (state.phase === Phase.Resources)
    return countCities(state, state.turn) === 0
      ? RULES.refusal(state, Act.return.of(space))
      : ownCityRefusal(state, space) === LEGAL
        ? 'You have no card and too little gold to spend there.'
        : ownCityRefusal(state, space);
  if (state.phase !== Phase.Actions) return 'Choose below the map first.';
  if (isCard(pick) && FACES[card].aim !== Aim.Leader) return RULES.refusal(state, Act.play.of(card, space));
  const who = commanderAt(state, space);
  if (who !== NONE && leaderRefusal(state, who) === LEGAL && card === NONE)
    return 'Choose a card for them first. March spends any card.';
  return who === NONE ? 'An army moves only with a leader of yours.' : leaderRefusal(state, who);
}

function whyNotUse(state: Position, verb: Verb, card: number): string {
  if (verb === Act.seize.verb)
    return countCities(state, state.turn) === 0
      ? 'A villain needs a city of yours to come to.'
      : 'Every villain is yours, or committed to an attack.';
  if (verb === Act.activate.verb || (verb === Act.play.verb && FACES[card].aim === Aim.Leader)) {
    for (let who = 0; who < CHARACTERS; who++)
      if (state.masters[who] === state.turn && state.posts[who] !== NONE) return leaderRefusal(state, who);
    return 'You have no leader. Hire a general, or take a villain.';
  }
  return 'There is nothing that this card could be played on now.';
}

function whyNotVerb(state: Position, scene: Scene, verb: Verb): string {
  if (verb === Act.activate.verb || verb === Act.seize.verb) return whyNotUse(state, verb, NONE);
  if (verb === Act.pass.verb) return RULES.refusal(state, Act.pass.of(NONE));
  if (verb === Act.hire.verb) return 'Nobody who is free will serve for the gold that you have.';
  if (verb === Act.halt.verb) return UNFINISHED;
  if ((verb === Act.tap.verb || verb === Act.raise.verb) && spareCard(state) === NONE)
    return 'That takes a resource card, and you have none.';
  return RULES.refusal(
    state,
    atCity(state, verb, pickedCity(scene) === NONE ? headquartersOf(state, state.turn) : pickedCity(scene)),
  );
}

function reasonFor(state: Position, spot: number, scene: Scene): string {
  if (spot >= LOOK || firstPick(scene) >= LOOK) return 'You are only looking. Go back to play on.';
  if (spot < CARD) return whyNotSpace(state, scene, spot);
  if (spot >= COUNT) return isLeading(state) ? 'There is nowhere that so many could go.' : UNFINISHED;
  if (spot >= STANCE) return 'No attack can be made from here in that stance.';
  if (spot >= VERB) return whyNotVerb(state, scene, spot - VERB);
  if (spot >= CHARACTER && state.phase === Phase.Actions && pickedCard(scene) === NONE)
    return 'Choose the card to spend first.';
  if (spot >= CHARACTER)
    return RULES.refusal(
      state,
      state.phase === Phase.Resources
        ? Act.hire.of(spot - CHARACTER)
        : Act.seize.of(spareCard(state), spot - CHARACTER),
    );
  if (state.phase === Phase.Take) return 'First choose how many resource cards to take.';
  if (spot - CARD >= FIRST_ACTION === (state.phase === Phase.Actions))
    return scene.depth > 0 ? UNFINISHED : whyNotUse(state, Act.play.verb, spot - CARD);
  return spot - CARD < FIRST_ACTION
    ? 'Resource cards wait for the Resources phase.'
    : 'Action cards wait for the Actions phase.';
}

export function whyNot(state: Position, spot: number, scene: Scene): string {
  const reason = reasonFor(state, spot, scene);
  return reason === LEGAL ? UNFINISHED : reason;
}
