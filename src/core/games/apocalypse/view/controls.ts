// How a person makes each action of Apocalypse: its spots, and what is said about them.
import { addCounts } from '../../../kit/buttons.ts';
import { shownOdds } from '../../../kit/effects.ts';
import { isAnimating, isOpen, type Scene } from '../../../kit/scene.ts';
import { addPlace, addSpot, Shape, type Spots } from '../../../kit/spots.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import { wholeValues } from '../../../machine/whole-values.ts';
import { type Action, type Verb, verbOf } from '../../../rules/actions.ts';
import { LEGAL, type Seat } from '../../../rules/rules.ts';
import { attackOdds, closingOdds, duelOdds } from '../cpu/odds.ts';
import { setUpVerb } from '../rules/choices.ts';
import { areAvatarsMortal, duelEdge } from '../rules/combat.ts';
import { DECK, Event } from '../rules/events.ts';
import { RULES } from '../rules/index.ts';
import { fareTo, marchRefusal, readyIn, troopsMeant } from '../rules/movement.ts';
import {
  decider,
  enemyIn,
  inForce,
  isEnemy,
  isSettingUp,
  isShrine,
  Phase,
  type Position,
  troopsOf,
} from '../rules/state.ts';
import { Act, ALL, inZone, namesZone, zoneOf } from '../rules/verbs.ts';
import { CONTINENT, CONTINENT_NAMES, distance, NUMBER, ZONE_NAMES, ZONE_X, ZONE_Y, ZONES } from '../rules/world.ts';
import { SEAT_NAMES } from './art.ts';

/** The first spots are the zones. A verb's button is `BUTTON + verb`, and a count's is `COUNT + count`. */
export const BUTTON = ZONES;
export const DUEL = BUTTON + RULES.forms.length;
export const OMEN = DUEL + 5;
export const LOOK = OMEN + 1;
export const COUNT = LOOK + 1;

const BAR_Y = 180;

export function isCounting(state: Position, scene: Scene): boolean {
  return state.phase === Phase.Move && scene.depth === 2;
}

export function mostToSend(state: Position, scene: Scene): number {
  return Math.min(readyIn(state, scene.picks[0]), ALL);
}

/** Windows go in the half of the map that is further from a zone. */
export function windowY(zone: number): number {
  return ZONE_Y[zone] > 108 ? 40 : 118;
}

function addStrikes(spots: Spots, state: Position): void {
  const width = state.players > 3 ? 38 : 64;
  let x = 172;
  addSpot(spots, BUTTON + Act.close.verb, x, BAR_Y, 44, 12);
  for (let foe = 0; foe < state.players; foe++) {
    if (foe === state.turn || state.avatars[foe] !== state.avatars[state.turn]) continue;
    x -= width + 1;
    addSpot(spots, DUEL + foe, x, BAR_Y, width, 12);
  }
}

function addButtons(spots: Spots, state: Position): void {
  addSpot(spots, BUTTON + Act.end.verb, 218, BAR_Y, 54, 12);
  addSpot(spots, LOOK, 274, BAR_Y, 30, 12);
  if (state.phase === Phase.Move) addSpot(spots, BUTTON + Act.travel.verb, 146, BAR_Y, 70, 12);
  else if (state.phase === Phase.Strike) addStrikes(spots, state);
  else {
    addSpot(spots, BUTTON + Act.harvester.verb, 16, BAR_Y, 74, 12);
    addSpot(spots, BUTTON + Act.portal.verb, 92, BAR_Y, 58, 12);
    addSpot(spots, BUTTON + Act.summon.verb, 152, BAR_Y, 64, 12);
  }
}

export function layout(spots: Spots, state: Position, scene: Scene): void {
  if (isCounting(state, scene)) {
    addCounts(spots, COUNT, 1, mostToSend(state, scene), windowY(scene.picks[1]));
    return;
  }
  if (!isSettingUp(state) && RULES.toAct(state) >= 0 && !isAnimating(scene)) addButtons(spots, state);
  for (let zone = 0; zone < ZONES; zone++)
    addPlace(spots, zone, Shape.Round, ZONE_X[zone], ZONE_Y[zone], 9, isOpen(scene, zone) || isLooking(scene));
  if (state.event !== NONE) addSpot(spots, OMEN, 182, 24, 122, 11).steered = isLooking(scene);
}

function isLooking(scene: Scene): boolean {
  return scene.depth > 0 && scene.picks[0] === LOOK;
}

/** Of the open zones, the one nearest to a rival's building, or to a shrine that the side does not hold. */
function mostForward(state: Position, scene: Scene): number {
  let best = NONE;
  let least = ZONES;
  for (let zone = 0; zone < ZONES; zone++) {
    for (let other = 0; other < ZONES && isOpen(scene, zone); other++) {
      const isPrize = isEnemy(state, state.harvesters[other]) || isEnemy(state, state.portals[other]);
      const isWanted = isPrize || (isShrine(state, other) && troopsOf(state, state.turn, other) === 0);
      if (isWanted && distance(zone, other) < least) [best, least] = [zone, distance(zone, other)];
    }
  }
  return best;
}

export function likeliest(state: Position, scene: Scene): number {
  if (isSettingUp(state)) return NONE;
  if (isCounting(state, scene)) return COUNT + mostToSend(state, scene);
  if (isLooking(scene)) return state.avatars[state.turn];
  if (scene.depth === 0 && state.phase === Phase.Strike && isOpen(scene, BUTTON + Act.close.verb))
    return BUTTON + Act.close.verb;
  return mostForward(state, scene) === NONE ? BUTTON + Act.end.verb : mostForward(state, scene);
}

export function saySpot(text: Line, state: Position, zone: number): void {
  if (zone >= ZONES) return;
  add(text, words`${ZONE_NAMES[zone]}${isShrine(state, zone) ? ', a shrine' : ''}`);
  for (let seat = 0; seat < state.players; seat++) {
    if (troopsOf(state, seat, zone) > 0)
      add(text, words`, ${troopsOf(state, seat, zone)} of ${SEAT_NAMES[seat]}'s troops`);
    if (state.harvesters[zone] === seat) add(text, words`, ${SEAT_NAMES[seat]}'s harvester`);
    if (state.portals[zone] === seat) add(text, words`, ${SEAT_NAMES[seat]}'s portal`);
    if (state.avatars[seat] === zone) add(text, words`, ${SEAT_NAMES[seat]}'s avatar`);
  }
}

export function spotOf(state: Position, action: Action, step: number): number {
  const verb = verbOf(action);
  if (isSettingUp(state)) return step === 0 ? zoneOf(action) : NONE;
  if (Act.move.is(action)) {
    if (step < 2) return step === 0 ? Act.move.from(action) : Act.move.to(action);
    return step === 2 && readyIn(state, Act.move.from(action)) > 1 ? COUNT + Act.move.troops(action) : NONE;
  }
  if (step === 0) return Act.duel.is(action) ? DUEL + Act.duel.foe(action) : BUTTON + verb;
  return step === 1 && namesZone(action) ? zoneOf(action) : NONE;
}

export function startsAfresh(_state: Position, spot: number): boolean {
  return spot >= BUTTON && spot <= LOOK && spot !== OMEN;
}

/** Why a button that takes a zone is no use, or LEGAL. The reason is that of the likeliest zone. */
export function buttonRefusal(state: Position, verb: Verb): string {
  let usual = state.avatars[state.turn];
  for (let zone = 0; zone < ZONES; zone++) {
    if (RULES.refusal(state, inZone(verb, zone)) === LEGAL) return LEGAL;
    if (verb === Act.travel.verb && zone !== state.avatars[state.turn] && CONTINENT[zone] === CONTINENT[usual])
      usual = zone;
  }
  return RULES.refusal(state, inZone(verb, usual));
}

export function whyNot(state: Position, spot: number, scene: Scene): string {
  if (spot === OMEN) return DECK[state.event].text;
  if (isLooking(scene) || spot === LOOK) return 'You are only looking. Go back to play on.';
  if (spot >= DUEL) return RULES.refusal(state, Act.duel.of(spot - DUEL));
  if (spot === BUTTON + Act.close.verb) return RULES.refusal(state, Act.close.of());
  if (spot >= BUTTON)
    return buttonRefusal(state, spot - BUTTON) === LEGAL
      ? 'Finish this move first.'
      : buttonRefusal(state, spot - BUTTON);
  if (isSettingUp(state)) return RULES.refusal(state, inZone(setUpVerb(state), spot));
  if (scene.depth > 0 && scene.picks[0] >= BUTTON) return RULES.refusal(state, inZone(scene.picks[0] - BUTTON, spot));
  if (state.phase !== Phase.Move) return 'Choose one of the buttons below the map first.';
  if (scene.depth > 0) return marchRefusal(state, scene.picks[0], spot, 1);
  return readyIn(state, spot) > 0 ? 'The event leaves those troops nowhere to go.' : marchRefusal(state, spot, spot, 1);
}

/** As a percentage to show, if that many more troops go. */
export function oddsOfAttack(state: Position, to: number, count: number): number {
  return shownOdds(attackOdds(state, to, count));
}

function sayOdds(text: Line, state: Position, to: number, count: number): void {
  const defenders = troopsOf(state, enemyIn(state, to, state.turn), to);
  add(
    text,
    words`${troopsOf(state, state.turn, to) + count} against ${defenders}: *${oddsOfAttack(state, to, count)}%* to win.`,
  );
}

function promptZone(text: Line, state: Position, scene: Scene, zone: number): void {
  if (isShrine(state, zone))
    add(text, words`*${ZONE_NAMES[zone]}*, a *shrine*: troops here score if you roll ${NUMBER[zone]}. `);
  else add(text, words`*${ZONE_NAMES[zone]}* (${CONTINENT_NAMES[CONTINENT[zone]]}), harvests on ${NUMBER[zone]}. `);
  if (isSettingUp(state) && isShrine(state, zone)) add(text, words`Build beside it.`);
  else if (state.phase === Phase.FirstHarvesters) add(text, words`Place a harvester.`);
  else if (state.phase === Phase.FirstPortal) add(text, words`Put your portal with one of your harvesters.`);
  else if (state.phase === Phase.Home) add(text, words`Pick a harvester as your avatar's home.`);
  else if (scene.depth === 0) add(text, words`${scene.open[zone] !== 0 ? 'Move troops from here.' : ''}`);
  else if (scene.open[zone] === 0) return;
  else if (scene.picks[0] === BUTTON + Act.travel.verb) add(text, words`The fare is ${fareTo(state, zone)}♦.`);
  else if (scene.picks[0] < BUTTON && enemyIn(state, zone, state.turn) !== NONE)
    sayOdds(text, state, zone, readyIn(state, scene.picks[0]));
}

function promptTravel(text: Line, state: Position): void {
  if (inForce(state, Event.FreeTravel))
    add(text, words`While this event holds, your avatar goes anywhere for nothing.`);
  else if (inForce(state, Event.AvatarsChained))
    add(text, words`Your avatar goes anywhere on its continent for 1♦. The event keeps it there.`);
  else add(text, words`Your avatar goes anywhere on its continent for 1♦, or abroad for 2♦.`);
}

function promptAttack(text: Line, state: Position): void {
  const refusal = RULES.refusal(state, Act.close.of());
  if (refusal === LEGAL) add(text, words`Pay 1♦ to attack the building here: *${closingOdds(state)}%* to destroy it.`);
  else add(text, words`${refusal}`);
}

function promptDuel(text: Line, state: Position, foe: Seat): void {
  add(text, words`Duel ${SEAT_NAMES[foe]}: *${duelOdds(duelEdge(state, foe), 0)}%* to win. The loser pays, or `);
  if (state.homes[foe] !== NONE && state.homes[state.turn] !== NONE) add(text, words`goes home.`);
  else add(text, words`${areAvatarsMortal(state) ? 'with no home is *out*' : 'goes home if it has one'}.`);
}

function promptButton(text: Line, state: Position, verb: Verb): void {
  if (verb === Act.harvester.verb) add(text, words`A harvester gains a soul whenever its zone's number is rolled.`);
  else if (verb === Act.portal.verb) add(text, words`A portal spawns a troop on each of your turns.`);
  else if (verb === Act.summon.verb) add(text, words`Two more troops, until this turn ends.`);
  else if (verb === Act.travel.verb) promptTravel(text, state);
  else if (verb === Act.close.verb) promptAttack(text, state);
  else if (state.phase === Phase.Build) add(text, words`Build or summon, or go on to move.`);
  else
    add(
      text,
      words`${state.phase === Phase.Move ? 'Move troops from a lit zone, or go on to fight.' : 'End your turn.'}`,
    );
}

export function prompt(text: Line, state: Position, scene: Scene): void {
  const spot = scene.cursor;
  if (decider(state) !== state.turn) add(text, words`${SEAT_NAMES[decider(state)]}, for ${SEAT_NAMES[state.turn]}: `);
  if (spot > COUNT && isCounting(state, scene)) {
    if (enemyIn(state, scene.picks[1], state.turn) !== NONE)
      sayOdds(text, state, scene.picks[1], troopsMeant(state, scene.picks[0], spot - COUNT));
    else {
      add(text, words`Send `);
      add(text, counted(troopsMeant(state, scene.picks[0], spot - COUNT), 'troop'));
      add(text, words` to ${ZONE_NAMES[scene.picks[1]]}.`);
    }
  } else if (spot === OMEN && state.event !== NONE) add(text, words`${DECK[state.event].text}`);
  else if (spot === LOOK) add(text, words`Look at any zone, or read the event.`);
  else if (spot >= DUEL && spot < OMEN) promptDuel(text, state, spot - DUEL);
  else if (spot >= BUTTON) promptButton(text, state, spot - BUTTON);
  else if (spot !== NONE) promptZone(text, state, scene, spot);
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
