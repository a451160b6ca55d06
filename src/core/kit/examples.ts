// The pictures on rule pages: a game's own view of a real position, with the last action shown over and over.
import { NONE } from '../machine/numbers.ts';
import { frozen } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { actionText, readAction, readChoices, wordsOf } from '../rules/reading.ts';
import { LEGAL, NOBODY, type Rulebook, type Rules } from '../rules/rules.ts';
import type { Page, Tutorial } from './lessons.ts';
import { scene } from './scene.ts';
import { clearSpots } from './spots.ts';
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

/** The part of `scene` that tells of the game on the table. */
const kept = {
  choosing: false,
  depth: 0,
  preview: NONE,
  looked: NOBODY,
  viewer: NOBODY,
  last: NONE,
  lastChoice: NONE,
  actor: NOBODY,
  frame: 0,
  frames: 0,
};

/** Exchanges that part with `kept`. */
function swapScene(): void {
  [scene.choosing, kept.choosing] = [kept.choosing, scene.choosing];
  [scene.depth, kept.depth] = [kept.depth, scene.depth];
  [scene.preview, kept.preview] = [kept.preview, scene.preview];
  [scene.looked, kept.looked] = [kept.looked, scene.looked];
  [scene.viewer, kept.viewer] = [kept.viewer, scene.viewer];
  [scene.last, kept.last] = [kept.last, scene.last];
  [scene.lastChoice, kept.lastChoice] = [kept.lastChoice, scene.lastChoice];
  [scene.actor, kept.actor] = [kept.actor, scene.actor];
  [scene.frame, kept.frame] = [kept.frame, scene.frame];
  [scene.frames, kept.frames] = [kept.frames, scene.frames];
}

/** Build time only. */
export function newExamples<State extends object>(
  rules: Rules<State>,
  view: View<State>,
  pages: readonly Page[],
  tutorial: Tutorial,
): (page: number, frame: number) => void {
  const examples = pages.map(({ title, picture }) => {
    const { choices, actions } = recordOfPicture(rules, tutorial, picture.record);
    const [before, state] = [actions.slice(0, -1), actions].map((played) => {
      const position = rules.create();
      rules.start(position, choices);
      for (const action of played) {
        const refusal = rules.refusal(frozen(position), action);
        if (refusal !== LEGAL)
          throw new Error(`the picture of "${title}" has "${actionText(rules, action)}". ${refusal}`);
        rules.apply(position, action);
      }
      return frozen(position);
    });
    return { before, state, hold: picture.hold, action: actions[actions.length - 1] };
  });
  return (page, frame) => {
    const { before, state, hold, action } = examples[page];
    // A fault in an earlier picture may have left the two exchanged.
    [kept.choosing, kept.depth, kept.preview, kept.looked] = [false, 0, NONE, NOBODY];
    swapScene();
    scene.viewer = 0;
    scene.last = action;
    scene.actor = rules.toAct(before);
    const frames = view.review(before, state, action);
    const last = hold === NONE ? frames : hold;
    const since = (frame % (REST_FRAMES + LEAD_FRAMES + last * 2)) - REST_FRAMES;
    const at = since < 0 ? last : (since - LEAD_FRAMES) >> 1;
    scene.frame = Math.max(at, 0);
    scene.frames = at < 0 ? 0 : frames;
    if (at < 0) scene.last = NONE;
    clearSpots();
    view.layout(at < 0 ? before : state);
    view.draw(before, at < 0 ? before : state);
    clearSpots();
    swapScene();
  };
}
