// A person's choice of an action, one spot at a time.
import { MAX_PICKS } from '../../kit/scene.ts';
import { distanceTo, findSpot, middleX, middleY } from '../../kit/spots.ts';
import { type Line, newLine } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import type { Action } from '../../rules/actions.ts';
import { MAX_ACTIONS } from '../../rules/rules.ts';
import { scene, table } from './table.ts';

interface Choosing {
  /** The action that a hint or the tutorial points to, or NONE. */
  guide: number;
  /** Why a hint points there. */
  readonly reason: Line;
  /** The action that has been chosen, while it is being judged; or NONE. */
  vetted: number;
  /** The hint for this choice is being found meanwhile. */
  isPondered: boolean;
}

export const choosing: Choosing = { guide: NONE, reason: newLine(240), vetted: NONE, isPondered: false };

const legal = new Int32Array(MAX_ACTIONS);
let count = 0;
/** For each open spot, the action that it completes, or NONE if more is to be picked. */
const completes = new Int32Array(scene.open.length);

function followsPicks(action: number): boolean {
  for (let step = 0; step < scene.depth; step++)
    if (table.game.view.spotOf(action, step) !== scene.picks[step]) return false;
  return true;
}

function findOpenSpots(): void {
  const view = table.game.view;
  scene.open.fill(0);
  for (let i = 0; i < count; i++) {
    if (!followsPicks(legal[i])) continue;
    const spot = view.spotOf(legal[i], scene.depth);
    scene.open[spot] = 1;
    completes[spot] =
      scene.depth + 1 === MAX_PICKS || view.spotOf(legal[i], scene.depth + 1) === NONE ? legal[i] : NONE;
    const shortcut = completes[spot] === NONE ? view.spotAfter(legal[i], scene.depth) : spot;
    if (shortcut !== spot) [scene.open[shortcut], completes[shortcut]] = [1, legal[i]];
  }
}

export function beginChoosing(guide: number): void {
  count = table.game.referee.list(legal, 0);
  choosing.guide = guide;
  scene.choosing = true;
  scene.depth = 0;
  findOpenSpots();
}

export function endChoosing(): void {
  scene.choosing = false;
  scene.depth = 0;
  scene.preview = NONE;
  choosing.guide = choosing.vetted = NONE;
  choosing.isPondered = false;
}

/** The action that choosing `spot` would complete, or NONE. */
export function actionAt(spot: number): number {
  return spot !== NONE && scene.open[spot] !== 0 ? completes[spot] : NONE;
}

export function pick(spot: number): void {
  scene.picks[scene.depth++] = spot;
  findOpenSpots();
}

/** Picks `spot` again at the start of an action, if it leads on, and where any guide goes. */
export function keepPick(spot: number): void {
  const leadsOn = spot !== NONE && scene.open[spot] !== 0 && completes[spot] === NONE;
  if (leadsOn && (choosing.guide === NONE || guideSpot() === spot)) pick(spot);
}

/** Keeps the first `depth` picks. */
export function unpick(depth: number): void {
  scene.depth = depth;
  findOpenSpots();
}

/** The spot that the guide leads to next, or NONE. */
export function guideSpot(): number {
  return choosing.guide !== NONE && followsPicks(choosing.guide)
    ? table.game.view.spotAfter(choosing.guide, scene.depth)
    : NONE;
}

/** `spot` if it is open; otherwise the open spot nearest to it, or the first if it has gone. */
export function nearestOpen(spot: number): number {
  const from = findSpot(scene.spots, spot);
  let best = NONE;
  let least = 0;
  for (let i = 0; i < scene.spots.count; i++) {
    if (scene.open[scene.spots.all[i].id] === 0) continue;
    const distance = from === null ? i : distanceTo(scene.spots.all[i], middleX(from), middleY(from));
    if (best !== NONE && distance >= least) continue;
    best = scene.spots.all[i].id;
    least = distance;
  }
  return best;
}

/** The person's only legal action, or NONE if there are more. */
export function onlyAction(): Action {
  return count === 1 ? legal[0] : NONE;
}

/** The one spot that is open, or NONE if there are more. */
export function onlyOpenSpot(): number {
  const first = scene.open.indexOf(1);
  return scene.open.findLastIndex((open) => open !== 0) === first ? first : NONE;
}
