// The pictures on rule pages: a game's own view of a real position, with the last action shown over and over.
import type { Canvas } from '../machine/canvas.ts';
import { NONE } from '../machine/numbers.ts';
import { frozen, type Frozen } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { actionText, readAction, readChoices, wordsOf } from '../rules/reading.ts';
import { LEGAL, type Rulebook, type Rules } from '../rules/rules.ts';
import { drawCues } from './cues/playing.ts';
import { clearTimeline } from './timeline.ts';
import type { Page, Tutorial } from './lessons.ts';
import type { LiveScene, Scene } from './scene.ts';
import { hideSecrets } from './sight.ts';
import type { View } from './view.ts';

/** A picture rests, shows the position before its action for a moment, and plays the action at half speed. */
const REST_FRAMES = 150;
const LEAD_FRAMES = 40;

/** A record starts with `[options]`, or else with an action of the tutorial, and stands for that as far as this action. */
function recordOfPicture(
  rules: Rulebook,
  tutorial: Tutorial,
  text: string,
): { choices: Int32Array; actions: Action[] } {
  const [, options, rest] = /^(?:\[(.*)\])?(.*)$/.exec(text) as string[];
  const [first, ...others] = rest.split(';').map((words) => readAction(rules, wordsOf(words)));
  if (options !== undefined) return { choices: readChoices(rules, wordsOf(options)), actions: [first, ...others] };
  const taught = tutorial.steps.map(({ action }) => action).filter((action) => action !== NONE);
  if (!taught.includes(first))
    throw new Error(`a picture starts from "${actionText(rules, first)}", which is not in the tutorial`);
  return { choices: tutorial.choices, actions: [...taught.slice(0, taught.indexOf(first) + 1), ...others] };
}

/** The seat that a picture is seen from, and the only one that a person plays in it. */
const READER = 0;

export interface Examples {
  /** Sets a scene for a page's picture, `frame` frames into that. */
  readonly layout: (scene: LiveScene, page: number, frame: number) => void;
  readonly draw: (canvas: Canvas, page: number, scene: LiveScene) => void;
}

/** Build time only. */
export function newExamples<State extends object>(
  rules: Rules<State>,
  view: View<State>,
  pages: readonly Page[],
  tutorial: Tutorial,
): Examples {
  const examples = pages.map(({ title, picture }) => {
    const { choices, actions } = recordOfPicture(rules, tutorial, picture.record);
    const [before, after] = [actions.slice(0, -1), actions].map((played) => {
      const position = rules.create();
      rules.start(position, choices);
      for (const action of played) {
        const refusal = rules.refusal(frozen(position), action);
        if (refusal !== LEGAL)
          throw new Error(`the picture of "${title}" has "${actionText(rules, action)}". ${refusal}`);
        rules.apply(position, action);
      }
      hideSecrets(rules, position, READER);
      return frozen(position);
    });
    return { before, after, hold: picture.hold, action: actions[actions.length - 1] };
  });
  const shown = (page: number, scene: Scene): Frozen<State> =>
    scene.last === NONE ? examples[page].before : examples[page].after;
  return {
    layout(scene, page, frame) {
      const { before, after, hold, action } = examples[page];
      [scene.viewer, scene.people] = [READER, 1 << READER];
      [scene.last, scene.actor] = [action, rules.toAct(before)];
      clearTimeline(scene.timeline);
      scene.frame = scene.frames = 0;
      const frames = view.present(before, after, action, scene, scene.timeline);
      const last = hold === NONE ? frames : hold;
      const since = (frame % (REST_FRAMES + LEAD_FRAMES + last * 2)) - REST_FRAMES;
      const at = since < 0 ? last : (since - LEAD_FRAMES) >> 1;
      scene.frame = Math.max(at, 0);
      scene.frames = at < 0 ? 0 : frames;
      if (at < 0) scene.last = NONE;
      scene.spots.count = 0;
      view.layout(scene.spots, shown(page, scene), scene);
    },
    draw(canvas, page, scene) {
      view.draw(canvas, examples[page].before, shown(page, scene), scene);
      drawCues(canvas, scene);
    },
  };
}
