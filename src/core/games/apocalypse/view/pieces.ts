// What stands on each zone, and the marks that go with it: where rivals came from, what was lost, and what is in danger.
import { drawBadge } from '../../../kit/badges.ts';
import { since } from '../../../kit/cues/playing.ts';
import { idle, isAnimating, isOpen, type Scene } from '../../../kit/scene.ts';
import { drawArrow } from '../../../kit/war/arrows.ts';
import { BLAZES, PERIL } from '../../../kit/war/signs.ts';
import { TROOPERS } from '../../../kit/war/soldiers.ts';
import { drawPips, drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { clamp, NONE, wave } from '../../../machine/numbers.ts';
import { Colour, GLOW } from '../../../machine/palette.ts';
import { fillDisc, fillRounded, SAFE_LEFT, SAFE_RIGHT } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { printCentred } from '../../../machine/text.ts';
import { DECK } from '../rules/events.ts';
import { troopsMeant } from '../rules/movement.ts';
import { enemyIn, isSettingUp, isShrine, Phase, type Position, troopsOf } from '../rules/state.ts';
import { Act, isPurchase, zoneOf } from '../rules/verbs.ts';
import { CONTINENT, distance, NEIGHBOURS, NUMBER, ZONE_Y, ZONES } from '../rules/world.ts';
import { countInHand, isLooking, isMarching } from './controls.ts';
import { farX, holderOf } from './land.ts';
import { SIDE_RAMPS, zoneX } from './places.ts';
import { oddsOfAttack } from './prompts.ts';
import { isInPeril } from './prospects.ts';
import { AVATARS, BARRED, HARVESTERS, PORTALS, SHRINE_SIZES, SOUL } from './things.ts';

/** A number is shown where it pays, and everywhere while it might be wanted. */
function showsNumber(position: Position, scene: Scene, zone: number): boolean {
  const pays = position.harvesters[zone] !== NONE || isShrine(position, zone) || position.avatars.includes(zone);
  return (
    pays ||
    isSettingUp(position) ||
    isLooking(scene) ||
    scene.namesCells ||
    (position.phase === Phase.Build && isOpen(scene, zone))
  );
}

function drawWorks(canvas: Canvas, position: Position, scene: Scene, zone: number): void {
  const [hasHarvester, hasPortal, hasNumber] = [
    position.harvesters[zone] !== NONE,
    position.portals[zone] !== NONE,
    showsNumber(position, scene, zone),
  ];
  const y = ZONE_Y[zone] - 5;
  let x =
    zoneX(scene, zone) -
    Number(hasHarvester) * 5 -
    Number(isShrine(position, zone)) * 6 -
    Number(hasPortal) * 4 -
    Number(hasNumber) * 4;
  if (hasPortal && position.portals[zone] !== holderOf(position, zone))
    fillDisc(canvas, x + 4, y, 7, SIDE_RAMPS[position.portals[zone]].mid);
  if (hasPortal) drawCentred(canvas, PORTALS[0], x + 4, y);
  x += Number(hasPortal) * 8;
  if (hasHarvester) drawCentred(canvas, HARVESTERS[0], x + 5, y);
  else if (isShrine(position, zone)) drawCentred(canvas, SHRINE_SIZES[0], x + 6, y - 1);
  x += hasHarvester ? 10 : isShrine(position, zone) ? 12 : 0;
  if (!hasNumber) return;
  const isRolled = since(scene, zone) >= 0 && since(scene, zone) < 36;
  fillRounded(canvas, x - 1, y - 3, 9, 9, isRolled ? Colour.Red : Colour.Ink);
  drawPips(canvas, NUMBER[zone], x, y - 2, isRolled ? Colour.Yellow : Colour.White);
}

function drawForces(canvas: Canvas, position: Position, scene: Scene, zone: number): void {
  let pieces = 0;
  for (let seat = 0; seat < position.players; seat++)
    pieces += Number(troopsOf(position, seat, zone) > 0) + Number(position.avatars[seat] === zone);
  const pitch = pieces > 3 ? 8 : 12;
  const y = ZONE_Y[zone] + 5;
  let x = zoneX(scene, zone) - (((pieces - 1) * pitch) >> 1);
  if (position.event !== NONE && DECK[position.event].continent === CONTINENT[zone])
    drawCentred(canvas, BARRED, pieces === 0 ? zoneX(scene, zone) : x - 11, y);
  for (let seat = 0; seat < position.players; seat++) {
    if (position.avatars[seat] !== zone) continue;
    drawCentred(canvas, AVATARS[seat][0], x, y + 1 + wave(idle(scene) + seat * 13, 1));
    x += pitch;
  }
  for (let seat = 0; seat < position.players; seat++) {
    const troops = troopsOf(position, seat, zone);
    if (troops <= 0) continue;
    const isReady = isOpen(scene, zone) && scene.depth === 0 && seat === position.turn && position.phase === Phase.Move;
    drawBadge(
      canvas,
      seat,
      troops,
      x,
      y + 1 - (Number(isReady) & (idle(scene) >> 4)),
      SIDE_RAMPS[seat].mid,
      isReady ? Colour.Yellow : Colour.White,
    );
    if (seat === position.turn && position.summoned[zone] > 0) drawCentred(canvas, SOUL, x + 8, y + 3);
    x += pitch;
  }
}

function drawWay(canvas: Canvas, scene: Scene, from: number, to: number, weight: number, colour: Colour): void {
  const isWrapped = distance(from, to) === 1 && farX(scene, from, to) !== zoneX(scene, to);
  drawArrow(
    canvas,
    isWrapped ? farX(scene, to, from) : zoneX(scene, from),
    ZONE_Y[from] + 2,
    zoneX(scene, to),
    ZONE_Y[to] + 2,
    7,
    weight,
    colour,
  );
}

function drawTrails(canvas: Canvas, state: Position, scene: Scene): void {
  for (let zone = 0; zone < ZONES; zone++) {
    const [comer, origin] = [scene.traces.comers[zone], scene.traces.origins[zone]];
    if (comer === NONE || comer === state.turn) continue;
    if (origin !== zone) drawWay(canvas, scene, origin, zone, 2, GLOW[SIDE_RAMPS[comer].light]);
    else fillDisc(canvas, zoneX(scene, zone), ZONE_Y[zone] - 5, 8, SIDE_RAMPS[comer].light);
  }
}

/** The way that the army in hand would go, and its odds wherever it would meet troops. */
function drawPlan(canvas: Canvas, state: Position, scene: Scene): void {
  const from = scene.picks[0];
  const count = troopsMeant(state, from, countInHand(state, scene));
  if (scene.preview !== NONE) drawWay(canvas, scene, from, scene.cursor, 3, Colour.Yellow);
  for (const to of NEIGHBOURS[from]) {
    if (!isOpen(scene, to) || enemyIn(state, to, state.turn) === NONE) continue;
    const x = clamp(zoneX(scene, to), SAFE_LEFT - scene.room + 11, SAFE_RIGHT + scene.room - 11);
    const odds = oddsOfAttack(state, to, count);
    const y = ZONE_Y[to] + (ZONE_Y[to] > 156 ? -21 : 12);
    drawWindow(canvas, x - 11, y, 23, 11, odds >= 50 ? Colour.Lime : Colour.Pink);
    printCentred(canvas, words`${odds}%`, x, y + 2, Colour.White);
  }
}

/** What the button under the cursor would put down, hovering over its zone. */
export function drawOffer(canvas: Canvas, state: Position, scene: Scene): void {
  if (scene.preview === NONE || state.phase !== Phase.Build || !isPurchase(scene.preview)) return;
  const zone = zoneOf(scene.preview);
  const [x, y] = [zoneX(scene, zone), ZONE_Y[zone] - 20 + wave(idle(scene) * 2, 1)];
  fillDisc(canvas, x, y, 10, Colour.Ink);
  drawArrow(canvas, x, y + 4, x, y + 15, 0, 3, Colour.Yellow);
  fillDisc(canvas, x, y, 9, Colour.Yellow);
  if (!Act.summon.is(scene.preview))
    drawCentred(canvas, Act.portal.is(scene.preview) ? PORTALS[0] : HARVESTERS[0], x, y);
  else for (let imp = -3; imp <= 4; imp += 7) drawCentred(canvas, TROOPERS[0][0], x + imp, y, SIDE_RAMPS[state.turn]);
}

export function drawPieces(canvas: Canvas, position: Position, state: Position, scene: Scene): void {
  if (scene.depth === 0 && !isAnimating(scene) && state.phase !== Phase.Over) drawTrails(canvas, state, scene);
  for (let zone = 0; zone < ZONES; zone++) drawWorks(canvas, position, scene, zone);
  for (let zone = 0; zone < ZONES; zone++) drawForces(canvas, position, scene, zone);
  if (!scene.choosing || isSettingUp(state)) return;
  for (let zone = 0; zone < ZONES; zone++) {
    const [x, y] = [zoneX(scene, zone), ZONE_Y[zone]];
    if ((scene.traces.hurt[zone] & scene.people) !== 0)
      drawCentred(canvas, BLAZES[(idle(scene) >> 3) & 1], x - 11, y - 3);
    else if (isInPeril(state, zone, scene.preview)) drawCentred(canvas, PERIL, x + 13, y + 3);
  }
  if (isMarching(state, scene)) drawPlan(canvas, state, scene);
  else if (scene.preview !== NONE && Act.travel.is(scene.preview))
    drawArrow(
      canvas,
      zoneX(scene, state.avatars[state.turn]),
      ZONE_Y[state.avatars[state.turn]],
      zoneX(scene, scene.cursor),
      ZONE_Y[scene.cursor],
      7,
      3,
      Colour.Yellow,
    );
}
