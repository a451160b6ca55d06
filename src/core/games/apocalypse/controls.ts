// How a person makes each action of Apocalypse: its spots, and what is said about them.
import { say, sayCount } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { addSpot } from '../../machine/spots.ts';
import { actionOf, firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { CHANCE, LEGAL } from '../../search/rules.ts';
import { addCounts } from '../buttons.ts';
import { isAnimating, scene } from '../scene.ts';
import { countOf } from './choices.ts';
import { duelEdge, supportOf } from './combat.ts';
import { DECK } from './events.ts';
import { SEAT_NAMES } from './map.ts';
import { ALL, fareTo, marchRefusal, readyIn, troopsMeant } from './movement.ts';
import { battleOdds, closingOdds, duelOdds } from './odds.ts';
import { RULES } from './rules.ts';
import { decider, enemyIn, Phase, state, troopsOf, Verb } from './state.ts';
import { CONTINENT, CONTINENT_NAMES, NUMBER, ZONE_NAMES, ZONE_X, ZONE_Y, ZONES } from './world.ts';

/** The first spots are the zones. A verb's button is `BUTTON + verb`, and a count's is `COUNT + count`. */
export const BUTTON = ZONES;
export const DUEL = BUTTON + Verb.Event + 1;
export const OMEN = DUEL + 5;
export const COUNT = OMEN + 1;

const BAR_Y = 180;

export function isCounting(): boolean {
  return state.phase === Phase.Move && scene.depth === 2;
}

export function mostToSend(): number {
  return Math.min(readyIn(scene.picks[0]), ALL);
}

/** Windows go in the half of the map that is further from a zone. */
export function windowY(zone: number): number {
  return ZONE_Y[zone] > 108 ? 40 : 118;
}

function addStrikes(): void {
  const width = state.players > 3 ? 44 : 64;
  let x = 198;
  addSpot(BUTTON + Verb.Close, x, BAR_Y, 44, 12);
  for (let foe = 0; foe < state.players; foe++) {
    if (foe === state.turn || state.avatars[foe] !== state.avatars[state.turn]) continue;
    x -= width + 1;
    addSpot(DUEL + foe, x, BAR_Y, width, 12);
  }
}

function addButtons(): void {
  addSpot(BUTTON + Verb.End, 244, BAR_Y, 60, 12);
  if (state.phase === Phase.Move) addSpot(BUTTON + Verb.Travel, 162, BAR_Y, 80, 12);
  else if (state.phase === Phase.Strike) addStrikes();
  else {
    addSpot(BUTTON + Verb.Harvester, 16, BAR_Y, 80, 12);
    addSpot(BUTTON + Verb.Portal, 98, BAR_Y, 70, 12);
    addSpot(BUTTON + Verb.Summon, 170, BAR_Y, 72, 12);
  }
}

export function layout(): void {
  if (isCounting()) {
    addCounts(COUNT, 1, mostToSend(), windowY(scene.picks[1]));
    return;
  }
  if (state.phase > Phase.Resource && state.phase !== Phase.Over && RULES.toAct() !== CHANCE && !isAnimating())
    addButtons();
  for (let zone = 0; zone < ZONES; zone++) addSpot(zone, ZONE_X[zone] - 11, ZONE_Y[zone] - 9, 23, 19);
  if (state.event !== NONE) addSpot(OMEN, 182, 24, 122, 11);
}

export function spotOf(action: number, step: number): number {
  const verb = verbOf(action);
  if (state.phase < Phase.Resource) return step === 0 ? firstOf(action) : NONE;
  if (verb === Verb.Move) {
    if (step < 2) return step === 0 ? firstOf(action) : secondOf(action);
    return step === 2 && readyIn(firstOf(action)) > 1 ? COUNT + countOf(action) : NONE;
  }
  if (step === 0) return verb === Verb.Duel ? DUEL + firstOf(action) : BUTTON + verb;
  return step === 1 && verb <= Verb.Travel ? firstOf(action) : NONE;
}

export function startsAfresh(spot: number): boolean {
  return spot >= BUTTON && spot < OMEN;
}

/** Why a button that takes a zone is no use, or LEGAL. The reason is that of the likeliest zone. */
export function buttonRefusal(verb: Verb): string {
  let likeliest = state.avatars[state.turn];
  for (let zone = 0; zone < ZONES; zone++) {
    if (RULES.refusal(actionOf(verb, zone, 0, 0)) === LEGAL) return LEGAL;
    if (verb === Verb.Travel && zone !== state.avatars[state.turn] && CONTINENT[zone] === CONTINENT[likeliest])
      likeliest = zone;
  }
  return RULES.refusal(actionOf(verb, likeliest, 0, 0));
}

export function whyNot(spot: number): string {
  if (spot === OMEN) return DECK[state.event].text;
  if (spot >= DUEL) return RULES.refusal(actionOf(Verb.Duel, spot - DUEL, 0, 0));
  if (spot === BUTTON + Verb.Close) return RULES.refusal(Verb.Close);
  if (spot >= BUTTON)
    return buttonRefusal(spot - BUTTON) === LEGAL ? 'Finish this move first.' : buttonRefusal(spot - BUTTON);
  if (state.phase < Phase.Resource) return RULES.refusal(actionOf(Verb.Harvester + state.phase, spot, 0, 0));
  if (scene.depth > 0 && scene.picks[0] >= BUTTON) return RULES.refusal(actionOf(scene.picks[0] - BUTTON, spot, 0, 0));
  if (state.phase !== Phase.Move) return 'Choose one of the buttons below the map first.';
  if (scene.depth > 0) return marchRefusal(scene.picks[0], spot, 1);
  return readyIn(spot) > 0 ? 'The event leaves those troops nowhere to go.' : marchRefusal(spot, spot, 1);
}

function sayOdds(to: number, count: number): void {
  const enemy = enemyIn(to, state.turn);
  const attackers = troopsOf(state.turn, to) + count;
  const odds = battleOdds(attackers, supportOf(state.turn, to), troopsOf(enemy, to), supportOf(enemy, to));
  say`${attackers} against ${troopsOf(enemy, to)}: *${odds}%* to win.`;
}

function promptZone(zone: number): void {
  say`*${ZONE_NAMES[zone]}* (${CONTINENT_NAMES[CONTINENT[zone]]}), harvests on ${NUMBER[zone]}. `;
  if (state.phase === Phase.FirstHarvesters) say`Place a harvester.`;
  else if (state.phase === Phase.FirstPortal) say`Put your portal with one of your harvesters.`;
  else if (state.phase === Phase.Home) say`Pick a harvester as your avatar's home.`;
  else if (scene.depth === 0) say`${scene.open[zone] !== 0 ? 'Move troops from here.' : ''}`;
  else if (scene.open[zone] === 0) return;
  else if (scene.picks[0] === BUTTON + Verb.Travel) say`The fare is ${fareTo(zone)}♦.`;
  else if (scene.picks[0] < BUTTON && enemyIn(zone, state.turn) !== NONE) sayOdds(zone, readyIn(scene.picks[0]));
}

function promptButton(verb: Verb): void {
  if (verb === Verb.Harvester) say`A harvester gains a soul whenever its zone's number is rolled.`;
  else if (verb === Verb.Portal) say`A portal spawns a troop on each of your turns.`;
  else if (verb === Verb.Summon) say`Two more troops, until this turn ends.`;
  else if (verb === Verb.Travel) say`Your avatar goes anywhere on its continent for 1♦, or abroad for 2♦.`;
  else if (verb === Verb.Close) say`Pay 1♦ to attack the building here: *${closingOdds()}%* to destroy it.`;
  else if (state.phase === Phase.Build) say`Build or summon, or go on to move.`;
  else say`${state.phase === Phase.Move ? 'Move troops that blink, or go on to fight.' : 'End your turn.'}`;
}

export function prompt(): void {
  const spot = scene.cursor;
  if (decider() !== state.turn) say`${SEAT_NAMES[decider()]}, for ${SEAT_NAMES[state.turn]}: `;
  if (spot > COUNT && isCounting()) {
    if (enemyIn(scene.picks[1], state.turn) !== NONE)
      sayOdds(scene.picks[1], troopsMeant(scene.picks[0], spot - COUNT));
    else {
      say`Send `;
      sayCount(troopsMeant(scene.picks[0], spot - COUNT), 'troop');
      say` to ${ZONE_NAMES[scene.picks[1]]}.`;
    }
  } else if (spot === OMEN && state.event !== NONE) say`${DECK[state.event].text}`;
  else if (spot >= DUEL && spot < OMEN)
    say`Duel ${SEAT_NAMES[spot - DUEL]}: *${duelOdds(duelEdge(spot - DUEL), 0)}%* to win. The loser pays, or goes home.`;
  else if (spot >= BUTTON) promptButton(spot - BUTTON);
  else if (spot !== NONE) promptZone(spot);
}

export function warning(action: number): string {
  const homeless = verbOf(action) === Verb.Duel && state.homes[state.turn] === NONE && decider() === state.turn;
  return homeless ? 'Your avatar has no home. If it loses this duel and cannot pay, you are out of the game.' : '';
}
