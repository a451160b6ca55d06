// What stands on the map: cities and their names, armies and leaders, attacks, and what a choice would lead to.
import { drawBadge } from '../../../kit/badges.ts';
import { blink, idle, isOpen, isPicked, type Scene } from '../../../kit/scene.ts';
import { drawArrow } from '../../../kit/war/arrows.ts';
import { BLAZES, PERIL, SWORDS } from '../../../kit/war/signs.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { bathed, Colour, FADED, GLOW, SHADOW } from '../../../machine/palette.ts';
import { fillOval, fillRect, outline, shadeRect } from '../../../machine/screen.ts';
import { drawCentred, drawThrough, drawTinted } from '../../../machine/sprites.ts';
import { print, printSmall } from '../../../machine/text.ts';
import { SAND, SEA, WOOD } from '../../../paint/hues.ts';
import { CAST } from '../rules/cast.ts';
import { FREE, isCity, isSeat, type Position } from '../rules/state.ts';
import { Act, spaceOf } from '../rules/verbs.ts';
import { CITIES, Kind, MAP, ROUTES, SPACES } from '../rules/world.ts';
import { CHARACTER, firstPick, isLeading, LOOK, VERB } from './controls.ts';
import { drawRoute } from './land.ts';
import { isBuilt, NAME_DOWN, nameWidth, nameX, SIDE_RAMPS, spaceX, spaceY } from './places.ts';
import { leavesBare } from './prompts.ts';
import { FIGURES, LANDMARKS, RUIN } from './things.ts';

const PALE = bathed(SAND, 4, 5);

/** Its walls run along its foot, and under those are the drops of its track. */
function drawBuilding(canvas: Canvas, position: Position, space: number, x: number, y: number): void {
  const { kind, track } = MAP[space];
  if (track > 0 && position.tracks[space] === 0) drawThrough(canvas, RUIN, x - 12, y - 7, FADED);
  else
    drawTinted(
      canvas,
      LANDMARKS[kind - Kind.Rough],
      x - 12,
      y - 7,
      SIDE_RAMPS[position.holders[space] === NONE ? FREE : position.holders[space]],
    );
  if (!isCity(position, space)) return;
  if (position.tracks[space] === 1) shadeRect(canvas, x - 11, y - 1, 12, 3, FADED);
  fillRect(canvas, x - 12, y + 2, track * 3 + 1, 4, Colour.Ink);
  for (let step = 0; step < track; step++)
    fillRect(canvas, x - 11 + step * 3, y + 3, 2, 2, step < position.tracks[space] ? SEA[7] : Colour.Dusk);
  for (let level = 0; level < position.walls[space]; level++) {
    fillRect(canvas, x - 12 + level * 4, y - 1, 5, 4, Colour.Ink);
    fillRect(canvas, x - 11 + level * 4, y, 3, 2, Colour.White);
  }
}

/** A gold edge is for the victorious, and a pink one for the vanquished. A garrison that is left in peace is a bare number. */
function drawArmy(canvas: Canvas, position: Position, scene: Scene, space: number, x: number, y: number): void {
  const [holder, mark] = [position.holders[space], position.marks[space]];
  if (holder === NONE || (position.troops[space] <= 0 && !isCity(position, space))) return;
  if (holder === FREE && mark === 0 && !isOpen(scene, space) && !position.targets.includes(space)) {
    printSmall(canvas, position.troops[space], x + 5, y - 3, WOOD[0]);
    return;
  }
  const ground = holder === FREE ? SAND[5] : SIDE_RAMPS[holder].mid;
  drawBadge(
    canvas,
    holder,
    Math.max(position.troops[space], 0),
    x + (isBuilt(space) ? 6 : 3),
    y - 1,
    ground,
    mark > 0 ? Colour.Yellow : mark < 0 ? Colour.Pink : holder === FREE ? SAND[1] : Colour.Ink,
  );
}

function drawLeaders(canvas: Canvas, position: Position, scene: Scene): void {
  for (const [who, post] of position.posts.entries()) {
    if (post === NONE || position.masters[who] === NONE) continue;
    const others = Math.min(
      position.posts.reduce((earlier, other, i) => earlier + Number(other === post && i < who), 0),
      2,
    );
    const isReady =
      who === position.leader ||
      (position.masters[who] === position.turn && position.targets[who] === NONE && isOpen(scene, post));
    const x = spaceX(scene, post) - (isBuilt(post) ? 2 + others * 3 : 4 + others);
    drawCentred(
      canvas,
      FIGURES[CAST[who].role],
      x,
      spaceY(post) - 1 - (Number(isReady) & (idle(scene) >> 4)),
      SIDE_RAMPS[position.masters[who]],
    );
  }
}

function drawWay(canvas: Canvas, scene: Scene, from: number, to: number, weight: number, colour: Colour): void {
  drawArrow(canvas, spaceX(scene, from), spaceY(from), spaceX(scene, to), spaceY(to), 6, weight, colour);
}

/** Neighbours stand too close for an arrow between them, so it passes over their heads, or beside their names. */
function drawAttacks(canvas: Canvas, position: Position, scene: Scene): void {
  for (const [who, target] of position.targets.entries()) {
    const post = position.posts[who];
    if (target === NONE || post === NONE) continue;
    const isLevel = Math.abs(spaceY(target) - spaceY(post)) < Math.abs(MAP[target].x - MAP[post].x);
    const [aside, up] = [isLevel ? 0 : 16, isLevel ? 10 : 0];
    const [x, toX] = [spaceX(scene, post) - aside, spaceX(scene, target) - aside];
    const colour = GLOW[SIDE_RAMPS[position.masters[who]].light];
    drawArrow(canvas, x, spaceY(post) - up, toX, spaceY(target) - up, 4, 3, colour);
    drawCentred(canvas, SWORDS, spaceX(scene, target) - 7, spaceY(target) + 1);
  }
}

/** The space that the choice under the cursor is about, or NONE. */
function spaceInQuestion(state: Position, scene: Scene): number {
  if (scene.cursor >= CHARACTER && scene.cursor < VERB) return state.posts[scene.cursor - CHARACTER];
  if (scene.preview !== NONE && spaceOf(scene.preview) !== NONE) return spaceOf(scene.preview);
  return state.leader === NONE || isLeading(state) ? NONE : state.targets[state.leader];
}

function drawLights(canvas: Canvas, state: Position, scene: Scene): void {
  const asked = spaceInQuestion(state, scene);
  for (let space = 0; space < SPACES; space++) {
    const isMarked = space === asked || isPicked(scene, space);
    if (!isMarked && !isOpen(scene, space)) continue;
    const [x, y, isBare] = [spaceX(scene, space), spaceY(space), state.holders[space] === NONE && !isBuilt(space)];
    const across = isBare ? 6 : isBuilt(space) ? 15 : 11;
    const colour = isMarked ? Colour.Yellow : Colour.White;
    if (isBare) {
      fillOval(canvas, x, y, across + 1, 5, Colour.Ink);
      fillOval(canvas, x, y, across, 4, colour);
    } else {
      outline(canvas, x - across, y - 9, across * 2, 16, colour);
      outline(canvas, x - across + 1, y - 8, across * 2 - 2, 14, isMarked || blink(scene) ? colour : Colour.Ink);
    }
    if (isBare && MAP[space].kind !== Kind.Clear)
      drawCentred(canvas, LANDMARKS[MAP[space].kind - Kind.Rough], x, y - 1);
  }
}

function drawMarks(canvas: Canvas, state: Position, scene: Scene): void {
  for (let space = 0; space < SPACES; space++)
    if ((scene.traces.hurt[space] & scene.people) !== 0)
      drawCentred(canvas, BLAZES[(idle(scene) >> 3) & 1], spaceX(scene, space) - 8, spaceY(space) - 2);
  if (!isLeading(state) || scene.preview === NONE || spaceOf(scene.preview) === NONE) return;
  const post = state.posts[state.leader];
  drawWay(canvas, scene, post, spaceOf(scene.preview), 3, Act.march.is(scene.preview) ? Colour.Yellow : Colour.Orange);
  if (Act.march.is(scene.preview) && leavesBare(state, scene.preview))
    drawCentred(canvas, PERIL, spaceX(scene, post) - 8, spaceY(post) - 2);
}

/** They are drawn last, so that nothing covers one. A free city's is shown while it matters. */
function drawNames(canvas: Canvas, position: Position, scene: Scene): void {
  const namesAll = scene.namesCells || firstPick(scene) === LOOK;
  for (const city of CITIES) {
    const holder = position.holders[city];
    if (
      !namesAll &&
      !isSeat(holder) &&
      !isOpen(scene, city) &&
      scene.cursor !== city &&
      !position.targets.includes(city) &&
      scene.room < 40
    )
      continue;
    const [x, y] = [nameX(scene, city), spaceY(city) + NAME_DOWN];
    if (isSeat(holder)) fillRect(canvas, x - 1, y - 1, nameWidth(city) + 2, 9, SHADOW[SIDE_RAMPS[holder].dark]);
    else shadeRect(canvas, x - 1, y - 1, nameWidth(city) + 2, 9, PALE);
    print(canvas, words`${MAP[city].name}`, x, y, isSeat(holder) ? Colour.White : WOOD[1]);
  }
}

export function drawPieces(canvas: Canvas, position: Position, state: Position, scene: Scene): void {
  for (let route = 0; route < ROUTES.length && firstPick(scene) === LOOK; route++)
    drawRoute(canvas, scene, route, 0, Colour.Forest);
  if (scene.choosing) drawLights(canvas, state, scene);
  for (let space = 0; space < SPACES; space++) {
    const [comer, origin] = [scene.traces.comers[space], scene.traces.origins[space]];
    if (comer !== NONE && comer !== scene.viewer && position.holders[space] === comer)
      drawWay(canvas, scene, origin, space, 1, SIDE_RAMPS[comer].light);
  }
  for (let space = 0; space < SPACES; space++) {
    if (isBuilt(space)) drawBuilding(canvas, position, space, spaceX(scene, space), spaceY(space));
    drawArmy(canvas, position, scene, space, spaceX(scene, space), spaceY(space));
  }
  drawLeaders(canvas, position, scene);
  drawAttacks(canvas, position, scene);
  if (scene.choosing) drawMarks(canvas, state, scene);
  drawNames(canvas, position, scene);
}
