// A person's choice of an action, one spot at a time. It is the table's, unless a picker of another board is given.
import { GAMES } from '../../games/list.ts';
import { type LiveScene, MAX_PICKS } from '../../kit/scene.ts';
import { distanceTo, findSpot, middleX, middleY } from '../../kit/spots.ts';
import type { TableView } from '../../kit/table-view.ts';
import { type Line, newLine } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import type { Action } from '../../rules/actions.ts';
import type { Referee } from '../../rules/referee.ts';
import { MAX_ACTIONS } from '../../rules/rules.ts';
import { scene as tableScene, table } from './table.ts';

export interface Picker {
  readonly scene: LiveScene;
  view: TableView;
  readonly legal: Int32Array;
  count: number;
  /** For each open spot, the action that it completes, or NONE if more is to be picked. */
  readonly completes: Int32Array;
  /** The action that a hint or the tutorial points to, or NONE. */
  guide: number;
  /** Why a hint points there. */
  readonly reason: Line;
  /** The action that has been chosen, while it is being judged; or NONE. */
  vetted: number;
  /** The hint for this choice is being found meanwhile. */
  isPondered: boolean;
}

/** Build time only. */
export function newPicker(scene: LiveScene, mostActions: number): Picker {
  const [legal, completes] = [new Int32Array(mostActions), new Int32Array(scene.open.length)];
  const { view } = GAMES[0];
  return {
    scene,
    view,
    legal,
    count: 0,
    completes,
    guide: NONE,
    reason: newLine(240),
    vetted: NONE,
    isPondered: false,
  };
}

export const choosing = newPicker(tableScene, MAX_ACTIONS);

function followsPicks({ scene, view }: Picker, action: number): boolean {
  for (let step = 0; step < scene.depth; step++) if (view.spotOf(action, step) !== scene.picks[step]) return false;
  return true;
}

function findOpenSpots(picker: Picker): void {
  const { scene, view, legal, count, completes } = picker;
  scene.open.fill(0);
  for (let i = 0; i < count; i++) {
    if (!followsPicks(picker, legal[i])) continue;
    const spot = view.spotOf(legal[i], scene.depth);
    scene.open[spot] = 1;
    completes[spot] =
      scene.depth + 1 === MAX_PICKS || view.spotOf(legal[i], scene.depth + 1) === NONE ? legal[i] : NONE;
    const shortcut = completes[spot] === NONE ? view.spotAfter(legal[i], scene.depth) : spot;
    if (shortcut !== spot) [scene.open[shortcut], completes[shortcut]] = [1, legal[i]];
  }
}

export function beginPicking(picker: Picker, referee: Referee, view: TableView, guide: number): void {
  [picker.count, picker.view, picker.guide] = [referee.list(picker.legal, 0), view, guide];
  picker.scene.choosing = true;
  unpick(0, picker);
}

export function beginChoosing(guide: number): void {
  beginPicking(choosing, table.game.referee, table.game.view, guide);
}

export function endChoosing(picker = choosing): void {
  [picker.scene.choosing, picker.scene.depth, picker.scene.preview] = [false, 0, NONE];
  picker.guide = picker.vetted = NONE;
  picker.isPondered = false;
}

/** The action that choosing `spot` would complete, or NONE. */
export function actionAt(spot: number, picker = choosing): number {
  return spot !== NONE && picker.scene.open[spot] !== 0 ? picker.completes[spot] : NONE;
}

export function pick(spot: number, picker = choosing): void {
  picker.scene.picks[picker.scene.depth++] = spot;
  findOpenSpots(picker);
}

/** Picks `spot` again at the start of an action, if it leads on, and where any guide goes. */
export function keepPick(spot: number, picker = choosing): void {
  const leadsOn = spot !== NONE && picker.scene.open[spot] !== 0 && picker.completes[spot] === NONE;
  if (leadsOn && (picker.guide === NONE || guideSpot(picker) === spot)) pick(spot, picker);
}

/** Keeps the first `depth` picks. */
export function unpick(depth: number, picker = choosing): void {
  picker.scene.depth = depth;
  findOpenSpots(picker);
}

/** The spot that the guide leads to next, or NONE. */
export function guideSpot(picker = choosing): number {
  const { guide, view, scene } = picker;
  return guide !== NONE && followsPicks(picker, guide) ? view.spotAfter(guide, scene.depth) : NONE;
}

/** `spot` if it is open; otherwise the open spot nearest to it, or the first if it has gone. */
export function nearestOpen(spot: number, picker = choosing): number {
  const { spots, open } = picker.scene;
  const from = findSpot(spots, spot);
  let best = NONE;
  let least = 0;
  for (let i = 0; i < spots.count; i++) {
    if (open[spots.all[i].id] === 0) continue;
    const distance = from === null ? i : distanceTo(spots.all[i], middleX(from), middleY(from));
    if (best !== NONE && distance >= least) continue;
    best = spots.all[i].id;
    least = distance;
  }
  return best;
}

/** The person's only legal action, if it is one that is made for them. Otherwise NONE. */
export function formality(picker = choosing): Action {
  return picker.count === 1 && picker.view.isFormality(picker.legal[0]) ? picker.legal[0] : NONE;
}

/** The one spot that is open, or NONE if there are more. */
export function onlyOpenSpot(): number {
  const first = tableScene.open.indexOf(1);
  return tableScene.open.findLastIndex((open) => open !== 0) === first ? first : NONE;
}
