// Apocalypse on screen. The whole world fits, so nothing scrolls.
import { say } from '../../machine/line.ts';
import { between, NONE, wave } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { CENTRE, fillDisc, WIDTH } from '../../machine/screen.ts';
import { drawCentred } from '../../machine/sprites.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { LEGAL } from '../../search/rules.ts';
import { drawCounts, drawSpotButton } from '../buttons.ts';
import { drawBurst } from '../effects.ts';
import { noInvitation, noSpot, type View } from '../game.ts';
import { isAnimating, isOpen, scene } from '../scene.ts';
import {
  BUTTON,
  buttonRefusal,
  COUNT,
  DUEL,
  isCounting,
  layout,
  mostToSend,
  prompt,
  spotOf,
  startsAfresh,
  warning,
  whyNot,
  windowY,
} from './controls.ts';
import { AVATARS, drawBadge, drawLand, drawTroops, SEAT_NAMES, SEAT_RAMPS } from './map.ts';
import { ALL } from './movement.ts';
import { Phase, state, Verb, type State } from './state.ts';
import {
  before,
  describe,
  MARCH_FRAMES,
  review,
  ruin,
  RUIN_FRAMES,
  SPAWN_FRAME,
  troopsMoved,
  TUMBLE_FRAMES,
  update,
} from './story.ts';
import { drawDice, drawEventCard, drawHeader } from './windows.ts';
import { NUMBER, ZONE_X, ZONE_Y, ZONES } from './world.ts';

function isShowing(verb: Verb): boolean {
  return isAnimating() && verbOf(scene.last) === verb;
}

function isHarvesting(): boolean {
  return isShowing(Verb.Roll) && before.phase === Phase.Resource && state.firstRoll === 0;
}

/** The outcome of a roll or a march is held back until it has been seen. */
function shown(): State {
  if (isHarvesting()) return scene.frame < SPAWN_FRAME ? before : state;
  if (isAnimating() && ruin() !== NONE) return scene.frame < scene.frames - RUIN_FRAMES ? before : state;
  return isShowing(Verb.Roll) || isShowing(Verb.Move) || isShowing(Verb.Travel) ? before : state;
}

/** The short way round, which across the Pacific is off one side and on at the other. */
function journeyX(from: number, to: number): number {
  const span = ZONE_X[to] - ZONE_X[from];
  const lap = isShowing(Verb.Move) && Math.abs(span) > CENTRE ? Math.sign(span) * WIDTH : 0;
  return (between(ZONE_X[from], ZONE_X[to] - lap, scene.frame, MARCH_FRAMES - 4) + WIDTH) % WIDTH;
}

function drawJourney(): void {
  const marching = isShowing(Verb.Move);
  const from = marching ? firstOf(scene.last) : before.avatars[before.turn];
  const to = marching ? secondOf(scene.last) : firstOf(scene.last);
  const y =
    between(ZONE_Y[from], ZONE_Y[to], scene.frame, MARCH_FRAMES - 4) -
    wave(between(0, 32, scene.frame, MARCH_FRAMES - 4), marching ? 4 : 16);
  if (marching) drawTroops(before.turn, troopsMoved(), journeyX(from, to), y + 1);
  else drawCentred(AVATARS[before.turn], journeyX(from, to), y + 5, SEAT_RAMPS[before.turn]);
}

/** Souls rise from the zones that paid, and then the portals flash. */
function drawHarvest(): void {
  for (let zone = 0; zone < ZONES; zone++) {
    for (let seat = 0; seat < state.players; seat++) {
      const works = before.harvesters[zone] === seat || before.avatars[seat] === zone;
      if (works && isRolled(zone) && state.souls[seat] > before.souls[seat] && scene.frame < SPAWN_FRAME)
        fillDisc(ZONE_X[zone] + wave(scene.frame * 4, 2), ZONE_Y[zone] + TUMBLE_FRAMES - scene.frame, 2, Colour.Aqua);
      if (scene.frame >= SPAWN_FRAME && state.troops[seat * ZONES + zone] > before.troops[seat * ZONES + zone])
        drawBurst(ZONE_X[zone], ZONE_Y[zone], scene.frame - SPAWN_FRAME, 20, Colour.Lilac);
    }
  }
}

function isRolled(zone: number): boolean {
  return (
    isHarvesting() &&
    scene.frame >= TUMBLE_FRAMES &&
    (NUMBER[zone] === firstOf(scene.last) || NUMBER[zone] === before.firstRoll)
  );
}

function drawAction(): void {
  const verb = verbOf(scene.last);
  const fallen = ruin();
  const ruined = scene.frame - scene.frames + RUIN_FRAMES;
  if (fallen !== NONE && ruined >= 0) {
    drawBurst(ZONE_X[fallen], ZONE_Y[fallen], ruined, RUIN_FRAMES, Colour.Yellow);
    drawBurst(ZONE_X[fallen] + 1, ZONE_Y[fallen] - 3, ruined >> 1, RUIN_FRAMES, Colour.Orange);
  } else if (verb === Verb.Event) drawEventCard();
  else if (verb === Verb.Move || verb === Verb.Travel) drawJourney();
  else if (verb === Verb.Roll) {
    if (isHarvesting()) drawHarvest();
    if (before.phase === Phase.Battle)
      drawBurst(ZONE_X[before.zone], ZONE_Y[before.zone], scene.clock & 15, 40, Colour.White);
    drawDice();
  } else if (verb <= Verb.Summon)
    drawBurst(ZONE_X[firstOf(scene.last)], ZONE_Y[firstOf(scene.last)], scene.frame, 18, SEAT_RAMPS[before.turn].light);
}

function drawZoneButton(verb: Verb, label: string): void {
  drawSpotButton(say`${label}`, BUTTON + verb, scene.choosing && buttonRefusal(verb) === LEGAL);
}

function drawButtons(): void {
  if (state.phase === Phase.Build) {
    drawZoneButton(Verb.Harvester, 'Harvester 4♦');
    drawZoneButton(Verb.Portal, 'Portal 4♦');
    drawZoneButton(Verb.Summon, 'Summon 1♦');
  } else if (state.phase === Phase.Move) drawZoneButton(Verb.Travel, 'Move avatar');
  drawSpotButton(say`Attack`, BUTTON + Verb.Close, isOpen(BUTTON + Verb.Close));
  for (let foe = 0; foe < state.players; foe++)
    drawSpotButton(say`${state.players > 3 ? '' : 'Duel '}${SEAT_NAMES[foe]}`, DUEL + foe, isOpen(DUEL + foe));
  drawSpotButton(say`Done ▶`, BUTTON + Verb.End, true);
}

function draw(): void {
  const position = shown();
  drawLand(position);
  for (let zone = 0; zone < ZONES; zone++)
    drawBadge(position, zone, isRolled(zone), isShowing(Verb.Travel) ? before.turn : NONE);
  drawHeader(position, isHarvesting() && scene.frame >= SPAWN_FRAME);
  if (isAnimating()) drawAction();
  else if (isCounting())
    drawCounts('How many go?', COUNT, 1, mostToSend(), mostToSend() === ALL, windowY(scene.picks[1]));
  else if (scene.choosing) drawButtons();
}

export const VIEW: View = {
  layout,
  spotOf,
  startsAfresh,
  browses: noSpot,
  keepsPick: false,
  whyNot,
  prompt,
  warning,
  invitation: noInvitation,
  review,
  describe,
  update,
  draw,
};
