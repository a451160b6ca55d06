// A game's view of the position that a referee holds, with that position's type hidden.
import type { Canvas } from '../machine/canvas.ts';
import type { Line } from '../machine/line.ts';
import { NONE } from '../machine/numbers.ts';
import type { Frozen } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { NOBODY, type Rules, type Seat } from '../rules/rules.ts';
import { drawCues, playCues } from './cues/playing.ts';
import { carryOver, clearTimeline } from './timeline.ts';
import type { LiveScene, Scene } from './scene.ts';
import { newSight } from './sight.ts';
import { EVERYONE, type View } from './view.ts';

/** The members are those of `View`. They answer for the position as it was last seen, by `look` or `layout`. */
export interface TableView {
  /** Call it before applying an action that is to be shown. */
  readonly remember: () => void;
  readonly look: (viewer: Seat) => void;
  /** Looks as the scene's viewer, and fills its spots. */
  readonly layout: (scene: LiveScene) => void;
  readonly spotOf: (action: Action, step: number) => number;
  /** The spot to choose after so many picks, on the shortest way to an action. */
  readonly spotAfter: (action: Action, picks: number) => number;
  readonly amends: (spot: number, scene: Scene) => boolean;
  readonly trace: (action: Action, scene: LiveScene) => void;
  readonly startsAfresh: (spot: number) => boolean;
  readonly browses: (spot: number) => boolean;
  readonly keepsPick: (spot: number) => boolean;
  readonly goesWithoutSaying: (spot: number, scene: Scene) => boolean;
  readonly isFormality: (action: Action) => boolean;
  readonly isHidden: (action: Action) => boolean;
  readonly likeliest: (scene: Scene) => number;
  readonly finish: () => number;
  readonly placeAt: (x: number, y: number, scene: Scene) => number;
  readonly saySpot: (text: Line, spot: number, scene: Scene) => void;
  readonly hasBoards: boolean;
  readonly fillsScreen: boolean;
  readonly buttonsLeft: number;
  readonly standing: (seat: Seat) => number;
  readonly touches: (action: Action, scene: Scene) => number;
  readonly harms: () => number;
  readonly isOut: (seat: Seat) => boolean;
  readonly isSpectacle: (scene: Scene) => boolean;
  readonly whyNot: (spot: number, scene: Scene) => string;
  readonly prompt: (text: Line, scene: Scene) => void;
  readonly warning: (action: Action) => string;
  readonly invitation: (scene: Scene) => string;
  /** These two start the scene's animation. */
  readonly present: (action: Action, scene: LiveScene) => void;
  readonly conclude: (scene: LiveScene) => void;
  readonly describe: (text: Line, action: Action, scene: Scene) => void;
  readonly update: (scene: LiveScene) => void;
  readonly draw: (canvas: Canvas, scene: LiveScene) => void;
}

/** Build time only. */
export function newTableView<State extends object>(
  rules: Rules<State>,
  view: View<State>,
  position: Frozen<State>,
): TableView {
  const { before, seen, remember, look } = newSight(rules, position);
  return {
    remember,
    look,
    layout(scene) {
      look(scene.viewer);
      scene.spots.count = 0;
      view.layout(scene.spots, seen, scene);
    },
    spotOf: (action, step) => view.spotOf(seen, action, step),
    spotAfter(action, picks) {
      let step = picks;
      while (view.isUsual?.(seen, action, step) ?? false) step++;
      return view.spotOf(seen, action, view.spotOf(seen, action, step + 1) === NONE ? step : picks);
    },
    amends: (spot, scene) => view.amends?.(spot, scene) ?? false,
    trace(action, scene) {
      view.trace?.(before, seen, action, scene.traces);
    },
    startsAfresh: (spot) => view.startsAfresh?.(seen, spot) ?? false,
    browses: (spot) => view.browses?.(spot) ?? false,
    keepsPick: (spot) => view.keepsPick?.(spot) ?? false,
    goesWithoutSaying: (spot, scene) => view.goesWithoutSaying?.(seen, spot, scene) ?? false,
    isFormality: (action) => view.isFormality?.(action) ?? false,
    isHidden: (action) => view.isHidden?.(action) ?? false,
    likeliest: (scene) => view.likeliest?.(seen, scene) ?? NONE,
    finish: () => view.finish?.(seen) ?? NONE,
    placeAt: (x, y, scene) => view.placeAt?.(x, y, scene) ?? NONE,
    saySpot(text, spot, scene) {
      view.saySpot?.(text, seen, spot, scene);
    },
    hasBoards: view.hasBoards ?? false,
    fillsScreen: view.fillsScreen ?? false,
    buttonsLeft: view.buttonsLeft ?? 0,
    standing: (seat) => view.standing?.(seen, seat) ?? rules.score(seen, seat),
    touches: (action, scene) => view.touches?.(before, seen, action, scene) ?? EVERYONE,
    harms: () => view.harms?.(before, seen) ?? 0,
    isOut: (seat) => view.isOut?.(seen, seat) ?? false,
    isSpectacle: (scene) => view.isSpectacle?.(before, seen, scene) ?? false,
    whyNot: (spot, scene) => view.whyNot(seen, spot, scene),
    prompt: (text, scene) => view.prompt(text, seen, scene),
    warning: (action) => view.warning?.(seen, action) ?? '',
    invitation: (scene) => view.invitation?.(seen, scene) ?? '',
    present(action, scene) {
      const left = scene.timeline.lead === NONE ? 0 : Math.max(scene.frames - scene.frame, 0);
      if (left > 0) carryOver(scene.timeline, scene.frame);
      else clearTimeline(scene.timeline);
      scene.frame = scene.frames = 0;
      scene.frames = Math.max(view.present(before, seen, action, scene, scene.timeline), left);
    },
    conclude(scene) {
      clearTimeline(scene.timeline);
      scene.frame = scene.frames = 0;
      scene.frames = view.conclude?.(seen, scene, scene.timeline) ?? 0;
      if (scene.frames > 0) [scene.last, scene.actor] = [NONE, NOBODY];
    },
    describe: (text, action, scene) => view.describe(text, before, seen, action, scene),
    update(scene) {
      playCues(scene);
      view.update?.(before, seen, scene);
    },
    draw(canvas, scene) {
      view.draw(canvas, before, seen, scene);
      drawCues(canvas, scene);
    },
  };
}
