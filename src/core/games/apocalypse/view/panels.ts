// What lies round the map: the players' plates, the event, the round, and the things to choose from.
import { drawBadge } from '../../../kit/badges.ts';
import { drawCounts, drawTool } from '../../../kit/buttons.ts';
import { hopOf, since } from '../../../kit/cues/playing.ts';
import { shortened } from '../../../kit/names.ts';
import { drawPlate, drawSitter, leaderOf } from '../../../kit/plates.ts';
import { isActing, isOpen, type Scene } from '../../../kit/scene.ts';
import { LENS, SWORDS, TICK_MARK } from '../../../kit/war/signs.ts';
import { TROOPERS } from '../../../kit/war/soldiers.ts';
import { plateWidth, plateX, stretched } from '../../../kit/war/widths.ts';
import { drawSlab, drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { eased, hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS, GREYS, rampOf } from '../../../machine/palette.ts';
import { CENTRE, fillRect } from '../../../machine/screen.ts';
import { drawCentred, drawSprite, type Sprite } from '../../../machine/sprites.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { largeWidthOf, print, printCentred, printLarge, printRight, printWrapped } from '../../../machine/text.ts';
import { SAND } from '../../../paint/hues.ts';
import type { Seat } from '../../../rules/rules.ts';
import { harvesterPrice } from '../rules/economy.ts';
import { DECK } from '../rules/events.ts';
import { isGoalReached, ROUND_LIMIT, WINNING_POINTS } from '../rules/index.ts';
import { isSettingUp, Phase, type Position } from '../rules/state.ts';
import { Act, ALL } from '../rules/verbs.ts';
import { BUTTON, COUNT, countInHand, DONE, DUEL, isMarching, LOOK } from './controls.ts';
import { Mark } from './moments.ts';
import { OMENS } from './omens.ts';
import { BRIEF_NAMES, OMEN_Y, omenX, PLATE_Y, SIDE_RAMPS } from './places.ts';
import { AVATARS, HARVESTERS, PORTALS } from './things.ts';

const PARCHMENT = rampOf(SAND, 6);

function drawSeat(
  canvas: Canvas,
  position: Position,
  scene: Scene,
  seat: Seat,
  isActive: boolean,
  leads: boolean,
): void {
  const [x, width, isIn] = [
    plateX(scene, position.players, seat),
    plateWidth(scene, position.players),
    hasBit(position.standing, seat),
  ];
  const ramp = isIn ? SIDE_RAMPS[seat] : GREYS;
  const hasFace = width >= 66;
  const [left, right] = [x + (hasFace ? 26 : 2), x + width - (width >= 90 ? 25 : 2)];
  drawPlate(canvas, x, PLATE_Y, width, 24, ramp, isActive);
  drawSitter(canvas, scene, seat, x, PLATE_Y, hasFace ? 2 : 1, ramp, leads);
  if (width < 90) drawBadge(canvas, seat, NONE, x + width - 6, PLATE_Y + 6, ramp.mid);
  else drawCentred(canvas, AVATARS[seat][1], x + width - 12, PLATE_Y + 12);
  print(
    canvas,
    shortened(words`${BRIEF_NAMES[seat]}`, right - (hasFace ? left : x + 14) - (width < 90 ? 9 : 0)),
    hasFace ? left : x + 14,
    PLATE_Y + 2,
    Colour.White,
  );
  add(canvas.text, words`${position.points[seat]}`);
  const across = largeWidthOf(canvas.text, 1);
  printLarge(canvas, canvas.text, left + 1 + (across >> 1), PLATE_Y + 12 - hopOf(scene, seat), 1, GOLDS);
  printRight(
    canvas,
    isIn ? words`♦${Math.min(position.souls[seat], 99)}` : words`Out`,
    right,
    PLATE_Y + 12,
    Colour.White,
  );
  const pitch = Math.floor((right - left + 1) / WINNING_POINTS);
  for (let point = 0; point < WINNING_POINTS && !position.conquest; point++)
    fillRect(
      canvas,
      left + point * pitch,
      PLATE_Y + 21,
      pitch - 1,
      2,
      point < position.points[seat] ? Colour.Yellow : ramp.mid,
    );
}

function drawOmen(canvas: Canvas, position: Position, scene: Scene): void {
  const card = DECK[position.event];
  drawSlab(canvas, omenX(scene), OMEN_Y, 38, 36, PARCHMENT, Colour.Ink);
  drawSprite(canvas, OMENS[card.event - 1][0], omenX(scene) + 2, OMEN_Y + 2);
  for (let round = 0; round * position.players < position.eventTurns && round < 3; round++)
    fillRect(canvas, omenX(scene) + 7 + round * 9, OMEN_Y + 30, 6, 3, Colour.Maroon);
  printWrapped(canvas, words`${card.brief}`, omenX(scene), OMEN_Y + 38, 44, 4, Colour.Sand);
}

/** `active` is the seat whose turn is on show. */
export function drawPanels(canvas: Canvas, position: Position, scene: Scene, active: Seat): void {
  const leader = leaderOf(position.players, (seat) => (hasBit(position.standing, seat) ? position.points[seat] : NONE));
  for (let seat = 0; seat < position.players; seat++)
    drawSeat(canvas, position, scene, seat, seat === active, seat === leader);
  if (position.event !== NONE) drawOmen(canvas, position, scene);
  if (isSettingUp(position) || position.phase === Phase.Lots) return;
  const isLast = isGoalReached(position) || position.round + 1 >= ROUND_LIMIT;
  printCentred(canvas, words`${isLast ? '*Last*' : 'Round'}`, stretched(scene, 122), 159, Colour.Mist);
  printCentred(
    canvas,
    isLast ? words`*round*` : words`${position.round + 1}/${ROUND_LIMIT}`,
    stretched(scene, 122),
    169,
    Colour.Mist,
  );
}

export function drawTools(canvas: Canvas, state: Position, scene: Scene): void {
  const draw = (icon: Sprite, label: Line, id: number): void =>
    drawTool(
      canvas,
      scene,
      icon,
      SIDE_RAMPS[state.turn],
      label,
      id,
      isOpen(scene, id) || id === DONE || id === LOOK || (scene.picks[0] === id && scene.depth > 0),
    );
  if (isMarching(state, scene)) drawCounts(canvas, scene, COUNT, ALL, countInHand(state, scene));
  draw(HARVESTERS[0], words`Harvester ${harvesterPrice(state)}♦`, BUTTON + Act.harvester.verb);
  draw(PORTALS[0], words`Portal 4♦`, BUTTON + Act.portal.verb);
  draw(TROOPERS[0][0], words`Summon 1♦`, BUTTON + Act.summon.verb);
  draw(AVATARS[state.turn][0], words`Fly avatar`, BUTTON + Act.travel.verb);
  draw(SWORDS, words`Attack 1♦`, BUTTON + Act.close.verb);
  for (let foe = 0; foe < state.players; foe++) draw(AVATARS[foe][0], words`Duel`, DUEL + foe);
  draw(TICK_MARK, words`Done`, DONE);
  draw(LENS, words``, LOOK);
}

const CARD_WIDTH = 204;

/** A new event, turned up over the map. */
export function drawNewOmen(canvas: Canvas, scene: Scene): void {
  if (!isActing(scene) || !Act.event.is(scene.last) || since(scene, Mark.Settled) >= 0) return;
  const card = DECK[Act.event.card(scene.last)];
  const width = eased(6, CARD_WIDTH, scene.frame, 8);
  const left = CENTRE - (width >> 1);
  drawWindow(canvas, left - 2, 64, width + 4, 80, Colour.Gold);
  drawSlab(canvas, left, 66, width, 76, PARCHMENT, Colour.Ink);
  if (width < CARD_WIDTH) return;
  beginTextLayer();
  fillRect(canvas, left + 3, 69, width - 6, 13, Colour.Maroon);
  printLarge(canvas, words`${card.name}`, CENTRE, 72, 1, GOLDS);
  drawSprite(canvas, OMENS[card.event - 1][1], left + 8, 91);
  printWrapped(canvas, words`${card.text}`, left + 70, 87, width - 74, 5, Colour.Ink);
}
