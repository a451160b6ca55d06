// Apocalypse on screen. The whole world fits, so nothing scrolls.
import { drawCounts, drawSpotButton } from '../../../kit/buttons.ts';
import { drawBurst } from '../../../kit/effects.ts';
import { isAnimating, isOpen, scene } from '../../../kit/scene.ts';
import type { View } from '../../../kit/view.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import { say } from '../../../machine/line.ts';
import { between, clamp, hasBit, NONE, wave } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, fillDisc, SAFE_LEFT, SAFE_RIGHT, WIDTH } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { printCentred } from '../../../machine/text.ts';
import { type Verb, verbOf } from '../../../rules/actions.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { readyIn } from '../rules/movement.ts';
import { enemyIn, Phase, type Position, type State } from '../rules/state.ts';
import { Act, ALL, namesZone, zoneOf } from '../rules/verbs.ts';
import { NEIGHBOURS, NUMBER, ZONE_X, ZONE_Y, ZONES } from '../rules/world.ts';
import { AVATARS, BRIEF_NAMES, drawLand, drawTroops, drawZone, SIDE_RAMPS } from './art.ts';
import { zoneUnder } from './atlas.ts';
import {
  BUTTON,
  buttonRefusal,
  COUNT,
  DUEL,
  isCounting,
  layout,
  likeliest,
  LOOK,
  mostToSend,
  oddsOfAttack,
  prompt,
  saySpot,
  spotOf,
  startsAfresh,
  warning,
  whyNot,
  windowY,
} from './controls.ts';
import {
  describe,
  MARCH_FRAMES,
  review,
  ruin,
  RUIN_FRAMES,
  SPAWN_FRAME,
  harms,
  touches,
  troopsMoved,
  TUMBLE_FRAMES,
  update,
} from './story.ts';
import { drawDice, drawEventCard, drawHeader } from './windows.ts';

function isShowing(verb: Verb): boolean {
  return isAnimating() && verbOf(scene.last) === verb;
}

function isHarvesting(before: Position, state: Position): boolean {
  return isShowing(Act.roll.verb) && before.phase === Phase.Resource && state.firstRoll === 0;
}

/** The outcome of a roll or a march is held back until it has been seen. */
function shown(before: Position, state: Position): Position {
  if (isHarvesting(before, state)) return scene.frame < SPAWN_FRAME ? before : state;
  if (isAnimating() && ruin(before, state) !== NONE) return scene.frame < scene.frames - RUIN_FRAMES ? before : state;
  return isShowing(Act.roll.verb) || isShowing(Act.move.verb) || isShowing(Act.travel.verb) ? before : state;
}

/** The short way round, which across the Pacific is off one side and on at the other. */
function journeyX(from: number, to: number): number {
  const span = ZONE_X[to] - ZONE_X[from];
  const lap = isShowing(Act.move.verb) && Math.abs(span) > CENTRE ? Math.sign(span) * WIDTH : 0;
  return (between(ZONE_X[from], ZONE_X[to] - lap, scene.frame, MARCH_FRAMES - 4) + WIDTH) % WIDTH;
}

function drawJourney(before: Position): void {
  const marching = isShowing(Act.move.verb);
  const from = marching ? Act.move.from(scene.last) : before.avatars[before.turn];
  const to = marching ? Act.move.to(scene.last) : zoneOf(scene.last);
  const y =
    between(ZONE_Y[from], ZONE_Y[to], scene.frame, MARCH_FRAMES - 4) -
    wave(between(0, 32, scene.frame, MARCH_FRAMES - 4), marching ? 4 : 16);
  if (marching) drawTroops(before.turn, troopsMoved(before), journeyX(from, to), y + 1);
  else drawCentred(AVATARS[before.turn], journeyX(from, to), y + 5, SIDE_RAMPS[before.turn]);
}

/** Souls rise from the zones that paid, and then the portals flash. */
function drawHarvest(before: Position, state: Position): void {
  for (let zone = 0; zone < ZONES; zone++) {
    for (let seat = 0; seat < state.players; seat++) {
      const works = before.harvesters[zone] === seat || before.avatars[seat] === zone;
      if (works && isRolled(before, state, zone) && state.souls[seat] > before.souls[seat] && scene.frame < SPAWN_FRAME)
        fillDisc(ZONE_X[zone] + wave(scene.frame * 4, 2), ZONE_Y[zone] + TUMBLE_FRAMES - scene.frame, 2, Colour.Aqua);
      if (scene.frame >= SPAWN_FRAME && state.troops[seat * ZONES + zone] > before.troops[seat * ZONES + zone])
        drawBurst(ZONE_X[zone], ZONE_Y[zone], scene.frame - SPAWN_FRAME, 10, Colour.Lilac);
    }
  }
}

function isRolled(before: Position, state: Position, zone: number): boolean {
  return (
    isHarvesting(before, state) &&
    scene.frame >= TUMBLE_FRAMES &&
    (NUMBER[zone] === Act.roll.total(scene.last) || NUMBER[zone] === before.firstRoll)
  );
}

function drawAction(before: Position, state: Position): void {
  const fallen = ruin(before, state);
  const ruined = scene.frame - scene.frames + RUIN_FRAMES;
  if (fallen !== NONE && ruined >= 0) {
    drawBurst(ZONE_X[fallen], ZONE_Y[fallen], ruined, RUIN_FRAMES, Colour.Yellow);
    drawBurst(ZONE_X[fallen] + 1, ZONE_Y[fallen] - 3, ruined >> 1, RUIN_FRAMES, Colour.Orange);
  } else if (Act.event.is(scene.last)) drawEventCard();
  else if (Act.move.is(scene.last) || Act.travel.is(scene.last)) drawJourney(before);
  else if (Act.roll.is(scene.last)) {
    if (isHarvesting(before, state)) drawHarvest(before, state);
    if (before.phase === Phase.Battle)
      drawBurst(ZONE_X[before.zone], ZONE_Y[before.zone], scene.clock & 15, 40, Colour.White);
    drawDice(before, state);
  } else if (namesZone(scene.last))
    drawBurst(ZONE_X[zoneOf(scene.last)], ZONE_Y[zoneOf(scene.last)], scene.frame, 12, SIDE_RAMPS[before.turn].light);
}

function drawZoneButton(state: Position, verb: Verb, label: string): void {
  drawSpotButton(say`${label}`, BUTTON + verb, scene.choosing && buttonRefusal(state, verb) === LEGAL);
}

function drawButtons(state: Position): void {
  if (state.phase === Phase.Build) {
    drawZoneButton(state, Act.harvester.verb, 'Harvester 4♦');
    drawZoneButton(state, Act.portal.verb, 'Portal 4♦');
    drawZoneButton(state, Act.summon.verb, 'Summon 1♦');
  } else if (state.phase === Phase.Move) drawZoneButton(state, Act.travel.verb, 'Move avatar');
  drawSpotButton(say`Attack`, BUTTON + Act.close.verb, isOpen(BUTTON + Act.close.verb));
  for (let foe = 0; foe < state.players; foe++)
    drawSpotButton(say`${state.players > 3 ? '' : 'Duel '}${BRIEF_NAMES[foe]}`, DUEL + foe, isOpen(DUEL + foe));
  drawSpotButton(say`Done ▶`, BUTTON + Act.end.verb, true);
  drawSpotButton(say`Look`, LOOK, true);
}

/** Over each defended zone that the troops could attack, their chance if all of them go. */
function drawOdds(state: Position, from: number): void {
  for (const to of NEIGHBOURS[from]) {
    if (!isOpen(to) || enemyIn(state, to, state.turn) === NONE) continue;
    const x = clamp(ZONE_X[to], SAFE_LEFT + 11, SAFE_RIGHT - 11);
    drawWindow(x - 11, ZONE_Y[to] - 19, 23, 11, Colour.Yellow);
    printCentred(say`${oddsOfAttack(state, to, readyIn(state, from))}%`, x, ZONE_Y[to] - 17, Colour.White);
  }
}

function draw(before: Position, state: Position): void {
  const position = shown(before, state);
  drawLand(position);
  for (let zone = 0; zone < ZONES; zone++)
    drawZone(position, zone, isRolled(before, state, zone), isShowing(Act.travel.verb) ? before.turn : NONE);
  drawHeader(state, position, isHarvesting(before, state) && scene.frame >= SPAWN_FRAME);
  if (scene.choosing && scene.depth === 1 && scene.picks[0] < ZONES) drawOdds(state, scene.picks[0]);
  if (isAnimating()) drawAction(before, state);
  else if (isCounting(state))
    drawCounts('How many go?', COUNT, 1, mostToSend(state), mostToSend(state) === ALL, windowY(scene.picks[1]));
  else if (scene.choosing) drawButtons(state);
}

export const VIEW: View<State> = {
  saySpot,
  likeliest,
  harms,
  touches,
  placeAt: zoneUnder,
  browses: (spot) => spot === LOOK,
  finish: () => BUTTON + Act.end.verb,
  isOut: (state, seat) => !hasBit(state.standing, seat),
  layout,
  spotOf,
  startsAfresh,
  whyNot,
  prompt,
  warning,
  review,
  describe,
  update,
  draw,
};
