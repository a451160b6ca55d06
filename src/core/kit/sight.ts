// A position as one viewer may know it. This is all that a view, a narration or a hint's reason is given.
import { type Random, reseed } from '../machine/random.ts';
import { frozen, type Frozen, wholeValues } from '../machine/whole-values.ts';
import { NOBODY, type Rules, type Seat } from '../rules/rules.ts';

/** The guess at what is hidden is always the same one, so that it tells nothing. */
const GUESS_SEED = 0;
const guess: Random = { counter: 0 };

/** Changes `position` into what `viewer` may know of it. A finished game shows all. */
export function hideSecrets<State>(rules: Rules<State>, position: State, viewer: Seat): void {
  if (rules.disguise === null || rules.toAct(frozen(position)) === NOBODY) return;
  reseed(guess, GUESS_SEED, 0);
  rules.disguise(position, viewer, guess);
}

export interface Sight<State> {
  readonly before: Frozen<State>;
  readonly seen: Frozen<State>;
  /** The position as it stands becomes `before`. */
  readonly remember: () => void;
  /** Brings both up to date. */
  readonly look: (viewer: Seat) => void;
}

/** Build time only. */
export function newSight<State extends object>(rules: Rules<State>, position: Frozen<State>): Sight<State> {
  const { copy, equal } = wholeValues(rules.create());
  const remembered = rules.create();
  if (rules.disguise === null)
    return { before: frozen(remembered), seen: position, remember: () => copy(remembered, position), look() {} };
  const [before, seen] = [rules.create(), rules.create()];
  // What `seen` was made from, and for whom. A replay looks at many positions in a frame, so none is disguised twice.
  const source = rules.create();
  const made = { viewer: NOBODY };
  const disguise = (shown: State, truth: Frozen<State>): void => {
    copy(shown, truth);
    hideSecrets(rules, shown, made.viewer);
  };
  const look = (viewer: Seat): void => {
    const isNewViewer = viewer !== made.viewer;
    made.viewer = viewer;
    if (isNewViewer) disguise(before, frozen(remembered));
    if (!isNewViewer && equal(frozen(source), position)) return;
    copy(source, position);
    disguise(seen, position);
  };
  return {
    before: frozen(before),
    seen: frozen(seen),
    remember() {
      look(made.viewer);
      copy(remembered, position);
      copy(before, frozen(seen));
    },
    look,
  };
}
