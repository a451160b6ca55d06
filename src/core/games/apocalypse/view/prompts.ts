// What is said about each spot of Apocalypse: what it is, and what choosing it would do.
import { shownOdds } from '../../../kit/effects.ts';
import { isOpen, type Scene } from '../../../kit/scene.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action, Verb } from '../../../rules/actions.ts';
import { LEGAL, type Seat } from '../../../rules/rules.ts';
import { attackOdds, attackToll, closingOdds, duelOdds } from '../cpu/odds.ts';
import { areAvatarsMortal, buildingPoints, duelEdge, preyOfTroops } from '../rules/combat.ts';
import { shrinePoints } from '../rules/economy.ts';
import { DECK, Event } from '../rules/events.ts';
import { RULES } from '../rules/index.ts';
import { fareTo, troopsMeant } from '../rules/movement.ts';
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
import { Act, zoneOf } from '../rules/verbs.ts';
import { CONTINENT, CONTINENT_NAMES, NUMBER, ZONE_NAMES, ZONES } from '../rules/world.ts';
import { BUTTON, COUNT, DUEL, isLooking, LOOK, OMEN } from './controls.ts';
import { SEAT_NAMES } from './places.ts';
import { guardOf, isInPeril } from './prospects.ts';

/** By verb. */
const TOOL_NAMES: readonly string[] = ['Harvester', 'Portal', '', 'Summon', '', 'Move avatar', 'Attack'];

export function saySpot(text: Line, state: Position, spot: number): void {
  if (spot > COUNT) add(text, words`${spot - COUNT}`);
  else if (spot === LOOK) add(text, words`Look`);
  else if (spot >= DUEL && spot < OMEN) add(text, words`Duel ${SEAT_NAMES[spot - DUEL]}`);
  else if (spot >= BUTTON && spot - BUTTON < TOOL_NAMES.length) add(text, words`${TOOL_NAMES[spot - BUTTON]}`);
  if (spot >= ZONES) return;
  add(text, words`${ZONE_NAMES[spot]}${isShrine(state, spot) ? ', a shrine' : ''}`);
  for (let seat = 0; seat < state.players; seat++) {
    if (troopsOf(state, seat, spot) > 0)
      add(text, words`, ${troopsOf(state, seat, spot)} of ${SEAT_NAMES[seat]}'s troops`);
    if (state.harvesters[spot] === seat) add(text, words`, ${SEAT_NAMES[seat]}'s harvester`);
    if (state.portals[spot] === seat) add(text, words`, ${SEAT_NAMES[seat]}'s portal`);
    if (state.avatars[seat] === spot) add(text, words`, ${SEAT_NAMES[seat]}'s avatar`);
  }
  if (isInPeril(state, spot, NONE)) add(text, words`, in danger`);
}

/** As a percentage to show, if that many more troops go. */
export function oddsOfAttack(state: Position, to: number, count: number): number {
  return shownOdds(attackOdds(state, to, count));
}

function promptMarch(text: Line, state: Position, move: Action): void {
  const [from, to] = [Act.move.from(move), Act.move.to(move)];
  const count = troopsMeant(state, from, Act.move.troops(move));
  const enemy = enemyIn(state, to, state.turn);
  if (enemy !== NONE) {
    add(
      text,
      words`${troopsOf(state, state.turn, to) + count} against ${troopsOf(state, enemy, to)}: *${oddsOfAttack(state, to, count)}%* to win`,
    );
    add(text, attackToll(state, to, count) > 0 ? words`, losing about ${attackToll(state, to, count)}.` : words`.`);
  } else {
    add(text, words`Send ${count} to *${ZONE_NAMES[to]}*`);
    if (isEnemy(state, preyOfTroops(state)[to])) add(text, words`, and destroy it: +${buildingPoints(state)}★`);
    else if (isShrine(state, to)) add(text, words`: +${shrinePoints(state)}★ if you roll ${NUMBER[to]}`);
    add(text, words`.`);
    if (state.summoned[from] > 0) add(text, words` ${Math.min(count, state.summoned[from])} will fade.`);
  }
  if (guardOf(state, from, move) > 0 && isInPeril(state, from, move))
    add(text, words` It leaves ${ZONE_NAMES[from]} *in danger*.`);
  else if (guardOf(state, from, move) === 0 && (isShrine(state, from) || preyOfTroops(state)[from] === state.turn))
    add(text, words` It leaves ${ZONE_NAMES[from]} *unguarded*.`);
}

function promptZone(text: Line, state: Position, scene: Scene, zone: number): void {
  const isInUse = isOpen(scene, zone) && !isSettingUp(state);
  if (isInUse && state.phase === Phase.Build)
    add(text, words`*${ZONE_NAMES[zone]}*: choose it, and then what to buy there.`);
  else if (isInUse && scene.depth === 0)
    add(text, words`*${ZONE_NAMES[zone]}*: choose this army, and then where it goes.`);
  else if (isInUse) add(text, words`Fly to *${ZONE_NAMES[zone]}* for ${fareTo(state, zone)}♦.`);
  else if (isShrine(state, zone))
    add(text, words`*${ZONE_NAMES[zone]}*, a *shrine*: troops here score if you roll ${NUMBER[zone]}. `);
  else if (isLooking(scene)) {
    saySpot(text, state, zone);
    add(text, words`. It is in ${CONTINENT_NAMES[CONTINENT[zone]]}, and its number is ${NUMBER[zone]}. `);
    return;
  } else add(text, words`*${ZONE_NAMES[zone]}* harvests on ${NUMBER[zone]}. `);
  if (isSettingUp(state) && isShrine(state, zone)) add(text, words`Build beside it.`);
  else if (state.phase === Phase.FirstHarvesters) add(text, words`Place a harvester.`);
  else if (state.phase === Phase.FirstPortal) add(text, words`Put your portal with one of your harvesters.`);
  else if (state.phase === Phase.Home) add(text, words`Pick a harvester as your avatar's home.`);
  else if (isInPeril(state, zone, NONE)) add(text, words`${isInUse ? ' ' : ''}It is *in danger*.`);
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

function promptPurchase(text: Line, scene: Scene, verb: Verb): void {
  const zone = scene.preview === NONE ? NONE : zoneOf(scene.preview);
  add(
    text,
    words`*${verb === Act.summon.verb ? 'Summon two troops' : verb === Act.portal.verb ? 'A portal' : 'A harvester'}*`,
  );
  if (zone !== NONE) add(text, words` in ${ZONE_NAMES[zone]}`);
  if (verb === Act.summon.verb) add(text, words`, for this turn.`);
  else if (verb === Act.portal.verb) add(text, words` spawns a troop each turn.`);
  else
    add(
      text,
      zone === NONE
        ? words` gains a soul when its zone's number is rolled.`
        : words` gains a soul when ${NUMBER[zone]} is rolled.`,
    );
}

function promptButton(text: Line, state: Position, scene: Scene, verb: Verb): void {
  if (verb === Act.travel.verb) promptTravel(text, state);
  else if (verb === Act.close.verb) promptAttack(text, state);
  else if (verb !== Act.end.verb) promptPurchase(text, scene, verb);
  else if (state.phase === Phase.Build) add(text, words`Buy nothing more, and go on to *move*.`);
  else add(text, words`${state.phase === Phase.Move ? 'Move no more, and go on to *fight*.' : 'End your turn.'}`);
}

export function prompt(text: Line, state: Position, scene: Scene): void {
  const spot = scene.cursor;
  if (decider(state) !== state.turn) add(text, words`${SEAT_NAMES[decider(state)]}, for ${SEAT_NAMES[state.turn]}: `);
  if (scene.preview !== NONE && Act.move.is(scene.preview)) promptMarch(text, state, scene.preview);
  else if (spot > COUNT) {
    add(text, words`Send `);
    add(text, counted(troopsMeant(state, scene.picks[0], spot - COUNT), 'troop'));
    add(text, words`, and then choose where.`);
  } else if (spot === OMEN && state.event !== NONE) add(text, words`${DECK[state.event].text}`);
  else if (spot === LOOK) add(text, words`Look at any zone, or read the event.`);
  else if (spot >= DUEL && spot < OMEN) promptDuel(text, state, spot - DUEL);
  else if (spot >= BUTTON && spot < DUEL) promptButton(text, state, scene, spot - BUTTON);
  else if (spot !== NONE && spot < ZONES) promptZone(text, state, scene, spot);
}
