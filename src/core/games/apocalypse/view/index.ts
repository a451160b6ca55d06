// Apocalypse on screen. The whole world fits, so nothing scrolls.
import { drawCounts, drawSpotButton } from '../../../kit/buttons.ts';
import { drawBurst } from '../../../kit/effects.ts';
import { isAnimating, isOpen, type Scene } from '../../../kit/scene.ts';
import type { View } from '../../../kit/view.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import { type Canvas, WIDTH } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { between, clamp, hasBit, NONE, wave } from '../../../machine/numbers.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { CENTRE, fillDisc, SAFE_LEFT, SAFE_RIGHT } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { printCentred, printLarge } from '../../../machine/text.ts';
import { type Verb, verbOf } from '../../../rules/actions.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { harvesterPrice, isDesecration, shrinePoints } from '../rules/economy.ts';
import { readyIn } from '../rules/movement.ts';
import { enemyIn, Phase, type Position, type State } from '../rules/state.ts';
import { Act, ALL, namesZone, zoneOf } from '../rules/verbs.ts';
import { NEIGHBOURS, NUMBER, SHRINES, ZONE_X, ZONE_Y, ZONES } from '../rules/world.ts';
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
  harms,
  isScoringRoll,
  MARCH_FRAMES,
  review,
  ruin,
  RUIN_FRAMES,
  SHRINE_FRAMES,
  SPAWN_FRAME,
  touches,
  troopsMoved,
  TUMBLE_FRAMES,
  update,
} from './story.ts';
import { drawDice, drawEventCard, drawHeader } from './windows.ts';

function isShowing(scene: Scene, verb: Verb): boolean {
  return isAnimating(scene) && verbOf(scene.last) === verb;
}

function isHarvesting(before: Position, state: Position, scene: Scene): boolean {
  return isShowing(scene, Act.roll.verb) && before.phase === Phase.Resource && state.firstRoll === 0;
}

/** The outcome of a roll or a march is held back until it has been seen. */
function shown(before: Position, state: Position, scene: Scene): Position {
  if (isHarvesting(before, state, scene)) return scene.frame < SPAWN_FRAME ? before : state;
  if (isAnimating(scene) && ruin(before, state) !== NONE)
    return scene.frame < scene.frames - RUIN_FRAMES ? before : state;
  return isShowing(scene, Act.roll.verb) || isShowing(scene, Act.move.verb) || isShowing(scene, Act.travel.verb)
    ? before
    : state;
}

/** The short way round, which across the Pacific is off one side and on at the other. */
function journeyX(scene: Scene, from: number, to: number): number {
  const span = ZONE_X[to] - ZONE_X[from];
  const lap = isShowing(scene, Act.move.verb) && Math.abs(span) > CENTRE ? Math.sign(span) * WIDTH : 0;
  return (between(ZONE_X[from], ZONE_X[to] - lap, scene.frame, MARCH_FRAMES - 4) + WIDTH) % WIDTH;
}

function drawJourney(canvas: Canvas, before: Position, scene: Scene): void {
  const marching = isShowing(scene, Act.move.verb);
  const from = marching ? Act.move.from(scene.last) : before.avatars[before.turn];
  const to = marching ? Act.move.to(scene.last) : zoneOf(scene.last);
  const y =
    between(ZONE_Y[from], ZONE_Y[to], scene.frame, MARCH_FRAMES - 4) -
    wave(between(0, 32, scene.frame, MARCH_FRAMES - 4), marching ? 4 : 16);
  if (marching) drawTroops(canvas, before.turn, troopsMoved(before, scene), journeyX(scene, from, to), y + 1);
  else drawCentred(canvas, AVATARS[before.turn], journeyX(scene, from, to), y + 5, SIDE_RAMPS[before.turn]);
}

/** Souls rise from the zones that paid, and then the portals flash. */
function drawHarvest(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  for (let zone = 0; zone < ZONES; zone++) {
    for (let seat = 0; seat < state.players; seat++) {
      const works = before.harvesters[zone] === seat || before.avatars[seat] === zone;
      if (
        works &&
        isRolled(before, state, scene, zone) &&
        state.souls[seat] > before.souls[seat] &&
        scene.frame < SPAWN_FRAME
      )
        fillDisc(
          canvas,
          ZONE_X[zone] + wave(scene.frame * 4, 2),
          ZONE_Y[zone] + TUMBLE_FRAMES - scene.frame,
          2,
          Colour.Aqua,
        );
      if (scene.frame >= SPAWN_FRAME && state.troops[seat * ZONES + zone] > before.troops[seat * ZONES + zone])
        drawBurst(canvas, ZONE_X[zone], ZONE_Y[zone], scene.frame - SPAWN_FRAME, 10, Colour.Lilac);
    }
  }
}

function drawDesecrations(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const frame = scene.frame - SPAWN_FRAME;
  for (const zone of SHRINES) {
    if (frame < 0 || !isRolled(before, state, scene, zone) || !isDesecration(before, NUMBER[zone])) continue;
    drawBurst(canvas, ZONE_X[zone], ZONE_Y[zone], frame, SHRINE_FRAMES, Colour.Yellow);
    printLarge(canvas, words`+${shrinePoints(before)}★`, ZONE_X[zone], ZONE_Y[zone] - 18 - (frame >> 2), 1, GOLDS);
  }
}

function isRolled(before: Position, state: Position, scene: Scene, zone: number): boolean {
  return (
    isHarvesting(before, state, scene) &&
    scene.frame >= TUMBLE_FRAMES &&
    (NUMBER[zone] === Act.roll.total(scene.last) || NUMBER[zone] === before.firstRoll)
  );
}

function drawAction(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const fallen = ruin(before, state);
  const ruined = scene.frame - scene.frames + RUIN_FRAMES;
  if (fallen !== NONE && ruined >= 0) {
    drawBurst(canvas, ZONE_X[fallen], ZONE_Y[fallen], ruined, RUIN_FRAMES, Colour.Yellow);
    drawBurst(canvas, ZONE_X[fallen] + 1, ZONE_Y[fallen] - 3, ruined >> 1, RUIN_FRAMES, Colour.Orange);
  } else if (Act.event.is(scene.last)) drawEventCard(canvas, scene);
  else if (Act.move.is(scene.last) || Act.travel.is(scene.last)) drawJourney(canvas, before, scene);
  else if (Act.roll.is(scene.last)) {
    if (isHarvesting(before, state, scene)) drawHarvest(canvas, before, state, scene);
    if (isScoringRoll(before, state)) drawDesecrations(canvas, before, state, scene);
    if (before.phase === Phase.Battle)
      drawBurst(canvas, ZONE_X[before.zone], ZONE_Y[before.zone], scene.clock & 15, 40, Colour.White);
    drawDice(canvas, before, state, scene);
  } else if (namesZone(scene.last))
    drawBurst(
      canvas,
      ZONE_X[zoneOf(scene.last)],
      ZONE_Y[zoneOf(scene.last)],
      scene.frame,
      12,
      SIDE_RAMPS[before.turn].light,
    );
}

function drawZoneButton(canvas: Canvas, state: Position, scene: Scene, verb: Verb, label: string): void {
  drawSpotButton(canvas, scene, words`${label}`, BUTTON + verb, scene.choosing && buttonRefusal(state, verb) === LEGAL);
}

function drawButtons(canvas: Canvas, state: Position, scene: Scene): void {
  if (state.phase === Phase.Build) {
    drawZoneButton(
      canvas,
      state,
      scene,
      Act.harvester.verb,
      harvesterPrice(state) > 0 ? 'Harvester 4♦' : 'Harvester 0♦',
    );
    drawZoneButton(canvas, state, scene, Act.portal.verb, 'Portal 4♦');
    drawZoneButton(canvas, state, scene, Act.summon.verb, 'Summon 1♦');
  } else if (state.phase === Phase.Move) drawZoneButton(canvas, state, scene, Act.travel.verb, 'Move avatar');
  drawSpotButton(canvas, scene, words`Attack`, BUTTON + Act.close.verb, isOpen(scene, BUTTON + Act.close.verb));
  for (let foe = 0; foe < state.players; foe++)
    drawSpotButton(
      canvas,
      scene,
      words`${state.players > 3 ? '' : 'Duel '}${BRIEF_NAMES[foe]}`,
      DUEL + foe,
      isOpen(scene, DUEL + foe),
    );
  drawSpotButton(canvas, scene, words`Done ▶`, BUTTON + Act.end.verb, true);
  drawSpotButton(canvas, scene, words`Look`, LOOK, true);
}

/** Over each defended zone that the troops could attack, their chance if all of them go. */
function drawOdds(canvas: Canvas, state: Position, scene: Scene, from: number): void {
  for (const to of NEIGHBOURS[from]) {
    if (!isOpen(scene, to) || enemyIn(state, to, state.turn) === NONE) continue;
    const x = clamp(ZONE_X[to], SAFE_LEFT + 11, SAFE_RIGHT - 11);
    drawWindow(canvas, x - 11, ZONE_Y[to] - 19, 23, 11, Colour.Yellow);
    printCentred(canvas, words`${oddsOfAttack(state, to, readyIn(state, from))}%`, x, ZONE_Y[to] - 17, Colour.White);
  }
}

function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const position = shown(before, state, scene);
  drawLand(canvas, position, scene);
  for (let zone = 0; zone < ZONES; zone++)
    drawZone(
      canvas,
      position,
      scene,
      zone,
      isRolled(before, state, scene, zone),
      isShowing(scene, Act.travel.verb) ? before.turn : NONE,
    );
  drawHeader(canvas, state, position, isHarvesting(before, state, scene) && scene.frame >= SPAWN_FRAME);
  if (scene.choosing && scene.depth === 1 && scene.picks[0] < ZONES) drawOdds(canvas, state, scene, scene.picks[0]);
  if (isAnimating(scene)) drawAction(canvas, before, state, scene);
  else if (isCounting(state, scene))
    drawCounts(
      canvas,
      scene,
      'How many go?',
      COUNT,
      1,
      mostToSend(state, scene),
      mostToSend(state, scene) === ALL,
      windowY(scene.picks[1]),
    );
  else if (scene.choosing) drawButtons(canvas, state, scene);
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
  present: review,
  describe,
  update,
  draw,
};
