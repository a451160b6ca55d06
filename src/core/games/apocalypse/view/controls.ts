// The spots by which a person makes each action of Apocalypse.
import { addCounts } from '../../../kit/buttons.ts';
import { isOpen, type Scene } from '../../../kit/scene.ts';
import { addPlace, addSpot, bestOpen, path, Shape, type Spots } from '../../../kit/spots.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import { SAFE_RIGHT } from '../../../machine/screen.ts';
import { wholeValues } from '../../../machine/whole-values.ts';
import { type Action, type Verb, verbOf } from '../../../rules/actions.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { setUpVerb } from '../rules/choices.ts';
import { BUILDING_PRICE, harvesterPrice } from '../rules/economy.ts';
import { DECK } from '../rules/events.ts';
import { RULES } from '../rules/index.ts';
import { marchRefusal, readyIn } from '../rules/movement.ts';
import { decider, isSettingUp, MOST_PLAYERS, Phase, type Position } from '../rules/state.ts';
import { Act, ALL, inZone, isPurchase, zoneOf } from '../rules/verbs.ts';
import { CONTINENT, NEIGHBOURS, ZONE_Y, ZONES } from '../rules/world.ts';
import { BAR_Y, OMEN_Y, omenX, zoneX } from './places.ts';
import { appealOf, facesEnemy, nearnessOf, usualCount, usualZone } from './prospects.ts';

/** The first spots are the zones. A verb's button is `BUTTON + verb`, and a count's is `COUNT + count`. */
export const BUTTON = ZONES;
export const DUEL = BUTTON + RULES.forms.length;
export const OMEN = DUEL + MOST_PLAYERS;
export const LOOK = OMEN + 1;
export const COUNT = LOOK + 1;
export const DONE = BUTTON + Act.end.verb;

/** The zone that was chosen first, or NONE. */
export function pickedZone(scene: Scene): number {
  return scene.depth > 0 && scene.picks[0] < ZONES ? scene.picks[0] : NONE;
}

export function isMarching(state: Position, scene: Scene): boolean {
  return state.phase === Phase.Move && pickedZone(scene) !== NONE;
}

/** Of the army that has been picked. */
export function countInHand(state: Position, scene: Scene): number {
  if (scene.cursor > COUNT) return scene.cursor - COUNT;
  return scene.depth > 1 ? scene.picks[1] - COUNT : usualCount(state, scene.picks[0]);
}

export function isLooking(scene: Scene): boolean {
  return scene.depth > 0 && scene.picks[0] === LOOK;
}

function addButtons(spots: Spots, state: Position, scene: Scene): void {
  let x = SAFE_RIGHT + scene.room;
  const addButton = (id: number, width: number): void => {
    x -= width;
    addSpot(spots, id, x, BAR_Y, width, 13);
  };
  addButton(LOOK, 15);
  addButton(DONE, 38);
  if (state.phase === Phase.Move) addButton(BUTTON + Act.travel.verb, 66);
  else if (state.phase === Phase.Strike) {
    addButton(BUTTON + Act.close.verb, 60);
    for (let foe = 0; foe < state.players; foe++)
      if (foe !== state.turn && state.avatars[foe] === state.avatars[state.turn]) addButton(DUEL + foe, 38);
  } else {
    addButton(BUTTON + Act.summon.verb, 62);
    addButton(BUTTON + Act.portal.verb, 54);
    addButton(BUTTON + Act.harvester.verb, 74);
  }
}

export function layout(spots: Spots, state: Position, scene: Scene): void {
  if (isMarching(state, scene))
    addCounts(
      spots,
      COUNT,
      1,
      Math.min(readyIn(state, scene.picks[0]), ALL),
      SAFE_RIGHT + scene.room,
      BAR_Y,
      240 + scene.room,
    );
  else if (!isSettingUp(state) && RULES.toAct(state) >= 0) addButtons(spots, state, scene);
  for (let zone = 0; zone < ZONES; zone++)
    addPlace(spots, zone, Shape.Round, zoneX(scene, zone), ZONE_Y[zone], 10, isOpen(scene, zone) || isLooking(scene));
  if (state.event !== NONE) addSpot(spots, OMEN, omenX(scene), OMEN_Y, 38, 36).steered = isLooking(scene);
}

function bestAppealFrom(state: Position, from: number): number {
  return NEIGHBOURS[from].reduce((most, to) => Math.max(most, appealOf(state, from, to)), 0);
}

function likeliestPurchase(state: Position, scene: Scene): number {
  const zone = pickedZone(scene) === NONE ? usualZone(state, Act.summon.verb) : pickedZone(scene);
  const wantsTroops = zone !== NONE && facesEnemy(state, zone) && state.summoned[zone] === 0;
  if (wantsTroops && isOpen(scene, BUTTON + Act.summon.verb)) return BUTTON + Act.summon.verb;
  if (isOpen(scene, BUTTON + Act.portal.verb)) return BUTTON + Act.portal.verb;
  return scene.depth > 0 ? bestOpen(scene.open, BUTTON, RULES.forms.length, () => 0) : DONE;
}

export function likeliest(state: Position, scene: Scene): number {
  if (isSettingUp(state)) return NONE;
  if (isLooking(scene)) return state.avatars[state.turn];
  if (state.phase === Phase.Build) return likeliestPurchase(state, scene);
  if (state.phase === Phase.Strike) return isOpen(scene, BUTTON + Act.close.verb) ? BUTTON + Act.close.verb : DONE;
  if (isMarching(state, scene)) return bestOpen(scene.open, 0, ZONES, (to) => appealOf(state, scene.picks[0], to));
  if (scene.depth > 0) return bestOpen(scene.open, 0, ZONES, (zone) => nearnessOf(state, zone));
  const army = bestOpen(scene.open, 0, ZONES, (from) => bestAppealFrom(state, from));
  return army !== NONE && bestAppealFrom(state, army) > 0 ? army : DONE;
}

export function spotOf(state: Position, action: Action, step: number): number {
  const button = BUTTON + verbOf(action);
  if (isSettingUp(state)) return path(step, zoneOf(action));
  if (Act.move.is(action))
    return path(step, Act.move.from(action), COUNT + Act.move.troops(action), Act.move.to(action));
  if (isPurchase(action)) return path(step, zoneOf(action), button);
  if (Act.travel.is(action)) return path(step, button, zoneOf(action));
  return path(step, Act.duel.is(action) ? DUEL + Act.duel.foe(action) : button);
}

export function isUsual(state: Position, action: Action, step: number): boolean {
  if (Act.move.is(action)) return step === 1 && Act.move.troops(action) === usualCount(state, Act.move.from(action));
  return (
    step === 0 &&
    state.phase === Phase.Build &&
    isPurchase(action) &&
    zoneOf(action) === usualZone(state, verbOf(action))
  );
}

export function amends(spot: number, scene: Scene): boolean {
  return spot > COUNT && scene.depth === 2;
}

export function startsAfresh(state: Position, spot: number): boolean {
  if (spot < ZONES) return state.phase === Phase.Build;
  return spot === DONE || spot === LOOK || spot === BUTTON + Act.travel.verb;
}

/** Why a button that takes a zone is no use, or LEGAL. The reason is that of the likeliest zone. */
export function buttonRefusal(state: Position, verb: Verb): string {
  let usual = state.avatars[state.turn];
  for (let zone = 0; zone < ZONES; zone++) {
    if (RULES.refusal(state, inZone(verb, zone)) === LEGAL) return LEGAL;
    if (verb === Act.travel.verb && zone !== state.avatars[state.turn] && CONTINENT[zone] === CONTINENT[usual])
      usual = zone;
  }
  const isAffordable = state.souls[state.turn] >= (verb === Act.portal.verb ? BUILDING_PRICE : harvesterPrice(state));
  if ((verb === Act.portal.verb || verb === Act.harvester.verb) && isAffordable)
    return 'There is no room for one. You build where your troops or avatar are, but never on a shrine or among rivals.';
  return RULES.refusal(state, inZone(verb, usual));
}

function whyNotZone(state: Position, zone: number, scene: Scene): string {
  if (isSettingUp(state)) return RULES.refusal(state, inZone(setUpVerb(state), zone));
  if (state.phase === Phase.Build)
    return scene.depth > 0 ? 'Choose what to buy, below the map.' : RULES.refusal(state, Act.portal.of(zone));
  if (state.phase !== Phase.Move) return 'Choose one of the buttons below the map.';
  if (isMarching(state, scene)) return marchRefusal(state, scene.picks[0], zone, 1);
  if (scene.depth > 0) return RULES.refusal(state, Act.travel.of(zone));
  return readyIn(state, zone) > 0 ? 'The event leaves those troops nowhere to go.' : marchRefusal(state, zone, zone, 1);
}

export function whyNot(state: Position, spot: number, scene: Scene): string {
  if (spot === OMEN) return DECK[state.event].text;
  if (isLooking(scene) || spot === LOOK) return 'You are only looking. Go back to play on.';
  if (spot < ZONES) return whyNotZone(state, spot, scene);
  if (spot > COUNT) return 'Choose where they go.';
  if (spot >= DUEL) return RULES.refusal(state, Act.duel.of(spot - DUEL));
  if (spot === BUTTON + Act.close.verb) return RULES.refusal(state, Act.close.of());
  const reason =
    pickedZone(scene) === NONE
      ? buttonRefusal(state, spot - BUTTON)
      : RULES.refusal(state, inZone(spot - BUTTON, pickedZone(scene)));
  return reason === LEGAL ? 'Finish this move first.' : reason;
}

const { copy } = wholeValues(RULES.create());
const worst = RULES.create();

/** Whether the worst dice in a duel would put the side in turn out. */
function mayBeFatal(state: Position, duel: Action): boolean {
  copy(worst, state);
  RULES.apply(worst, duel);
  RULES.apply(worst, Act.roll.of(1));
  RULES.apply(worst, Act.roll.of(6));
  return !hasBit(worst.standing, state.turn);
}

export function warning(state: Position, action: Action): string {
  const isRisky = Act.duel.is(action) && decider(state) === state.turn && mayBeFatal(state, action);
  return isRisky ? 'Your avatar has no home. If it loses this duel and cannot pay, you are out of the game.' : '';
}
