// How the world looks: its land in the owners' colours, and a badge on each zone.
import spritesText from '../../../../../assets/apocalypse/sprites.txt';
import { drawBadge } from '../../../kit/badges.ts';
import { briefNames, seatNames } from '../../../kit/names.ts';
import { isOpen, isPicked, type Scene } from '../../../kit/scene.ts';
import { drawPips } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { unaliased } from '../../../machine/line.ts';
import { NONE, wave } from '../../../machine/numbers.ts';
import { Colour, GREYS, type Ramp, SEAT_RAMPS, SHADOW } from '../../../machine/palette.ts';
import { clear, drawLine, fillRounded, fillRow } from '../../../machine/screen.ts';
import { drawCentred, type Sprite, spriteSheet } from '../../../machine/sprites.ts';
import type { Seat } from '../../../rules/rules.ts';
import { DECK } from '../rules/events.ts';
import { isShrine, type Position } from '../rules/state.ts';
import { CONTINENT, NUMBER, ZONE_X, ZONE_Y, ZONES } from '../rules/world.ts';
import { FRONTIER, LANES, RUN_LENGTHS, RUN_PAINTS, RUN_XS, RUN_YS, SHALLOWS } from './atlas.ts';

export const sprite = spriteSheet(spritesText);
export const SEAT_NAMES: readonly string[] = seatNames(['War', 'Flood', 'Plague', 'Famine', 'Death']);
/** Red, blue, and then as everywhere. */
export const SIDE_RAMPS: readonly Ramp[] = [1, 0, 2, 3, 4].map((seat) => SEAT_RAMPS[seat]);
export const AVATARS: readonly Sprite[] = SEAT_NAMES.map((name) => sprite(unaliased(name).toLowerCase()));
export const SKULL = sprite('skull');
const HARVESTER = sprite('harvester');
const PORTAL = sprite('portal');
const SHRINE = sprite('shrine');
const BARRED = sprite('barred');

/** No two continents that meet have the same. */
const WILDS: readonly Colour[] = [Colour.Slate, Colour.Olive, Colour.Grey, Colour.Brown, Colour.Slate, Colour.Olive];
/** Room to work in while the land is drawn: the colour of each paint. */
const paints = new Uint8Array(FRONTIER + 1);

/** Whose buildings are there, or else whose troops. */
function holderOf(position: Position, zone: number): number {
  if (position.harvesters[zone] !== NONE) return position.harvesters[zone];
  if (position.portals[zone] !== NONE) return position.portals[zone];
  for (let seat = 0; seat < position.players; seat++) if (position.troops[seat * ZONES + zone] > 0) return seat;
  return NONE;
}

export function drawLand(canvas: Canvas, position: Position, scene: Scene): void {
  clear(canvas, Colour.Night);
  for (let i = 0; i < LANES.length; i += 4)
    drawLine(canvas, LANES[i], LANES[i + 1], LANES[i + 2], LANES[i + 3], 0, Colour.Aqua);
  for (let zone = 0; zone < ZONES; zone++) {
    const holder = holderOf(position, zone);
    const ground = holder === NONE ? WILDS[CONTINENT[zone]] : SIDE_RAMPS[holder].mid;
    const lit = isPicked(scene, zone) || (isOpen(scene, zone) && (scene.calm || (scene.clock & 31) < 20));
    paints[zone] = lit
      ? holder === NONE || SIDE_RAMPS[holder].light === ground
        ? Colour.Sand
        : SIDE_RAMPS[holder].light
      : ground;
    paints[ZONES + zone] = SHADOW[ground];
  }
  paints[SHALLOWS] = Colour.Deep;
  paints[FRONTIER] = Colour.Ink;
  for (let run = 0; run < RUN_XS.length; run++)
    fillRow(canvas, RUN_XS[run], RUN_YS[run], RUN_LENGTHS[run], paints[RUN_PAINTS[run]]);
}

export function drawTroops(canvas: Canvas, seat: Seat, count: number, x: number, y: number): void {
  drawBadge(canvas, seat, count, x, y + 4, SIDE_RAMPS[seat].mid);
}

function drawDeeds(canvas: Canvas, position: Position, zone: number, rolled: boolean): void {
  const harvester = position.harvesters[zone] !== NONE;
  const portal = position.portals[zone] !== NONE;
  const y = ZONE_Y[zone] - 4;
  const shrine = isShrine(position, zone);
  let x = ZONE_X[zone] - (harvester || shrine ? 3 : 0) - (portal ? 3 : 0);
  if (shrine) fillRounded(canvas, x - 5, y - 5, 20, 11, Colour.Yellow);
  fillRounded(
    canvas,
    x - 4,
    y - 4,
    harvester && portal ? 23 : harvester || portal ? 16 : shrine ? 18 : 9,
    9,
    Colour.Ink,
  );
  if (shrine) drawCentred(canvas, SHRINE, x + 9, y, GREYS);
  drawPips(canvas, NUMBER[zone], x - 3, y - 3, rolled ? Colour.Yellow : Colour.White);
  if (harvester) {
    x += 8;
    drawCentred(canvas, HARVESTER, x, y, GREYS);
  }
  if (portal) drawCentred(canvas, PORTAL, x + (harvester ? 7 : 8), y, GREYS);
}

/** `rolled` lights the zone's number. The avatar of `absent` is on its way. */
export function drawZone(
  canvas: Canvas,
  position: Position,
  scene: Scene,
  zone: number,
  rolled: boolean,
  absent: number,
): void {
  let pieces = 0;
  for (let seat = 0; seat < position.players; seat++)
    pieces +=
      (position.troops[seat * ZONES + zone] > 0 ? 1 : 0) + (position.avatars[seat] === zone && seat !== absent ? 1 : 0);
  drawDeeds(canvas, position, zone, rolled);
  const pitch = pieces > 3 ? 8 : 11;
  let x = ZONE_X[zone] - (((pieces - 1) * pitch) >> 1);
  if (pieces === 0 && holderOf(position, zone) !== NONE)
    drawTroops(canvas, holderOf(position, zone), 0, x - 5, ZONE_Y[zone] + 1);
  else if (pieces === 0 && position.event !== NONE && DECK[position.event].continent === CONTINENT[zone])
    drawCentred(canvas, BARRED, ZONE_X[zone], ZONE_Y[zone] + 4, GREYS);
  for (let seat = 0; seat < position.players; seat++) {
    if (position.troops[seat * ZONES + zone] === 0) continue;
    drawTroops(canvas, seat, position.troops[seat * ZONES + zone], x, ZONE_Y[zone] + 1);
    x += pitch;
  }
  for (let seat = 0; seat < position.players; seat++) {
    if (position.avatars[seat] !== zone || seat === absent) continue;
    drawCentred(canvas, AVATARS[seat], x, ZONE_Y[zone] + 5 + wave(scene.clock + seat * 13, 1), SIDE_RAMPS[seat]);
    x += pitch;
  }
}

export const BRIEF_NAMES: readonly string[] = briefNames(SEAT_NAMES);
