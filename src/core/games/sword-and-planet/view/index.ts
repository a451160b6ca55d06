// Sword and Planet on screen: the whole world, with the hand below it.
import { since } from '../../../kit/cues/playing.ts';
import { isActing, type Scene } from '../../../kit/scene.ts';
import type { View } from '../../../kit/view.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { between, bitsOf, countBits, hasBit, lowestBit, NONE } from '../../../machine/numbers.ts';
import { RULES } from '../rules/index.ts';
import { Phase, type Position, type State } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import {
  amends,
  browses,
  firstPick,
  goesWithoutSaying,
  isLeading,
  isUsual,
  spotOf,
  STANDINGS,
  startsAfresh,
  VERB,
  warning,
} from './controls.ts';
import { shownOf } from './counters.ts';
import { drawFight } from './fights.ts';
import { drawChoices, drawHand, drawPlayed, drawRack } from './hand.ts';
import { drawLand } from './land.ts';
import { layout, likeliest } from './layout.ts';
import { conclude, Mark, present, REALM_FRAMES } from './moments.ts';
import { drawPanels, drawStandings } from './panels.ts';
import { drawPieces } from './pieces.ts';
import { prompt, saySpot } from './prompts.ts';
import { whyNot } from './refusals.ts';
import { describe, harms, hasHordeStirred, hasTurnEnded, touches, trace } from './story.ts';

const SPECTACLES = bitsOf(Phase.Initiative, Phase.Route, Phase.Raze, Phase.Check, Phase.Combat);

function activeSeat(before: Position, state: Position, scene: Scene): number {
  if (scene.choosing) return RULES.toAct(state);
  return isActing(scene) ? before.turn : state.phase === Phase.Over ? NONE : state.turn;
}

function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const position = shownOf(state, scene);
  const isWon = state.phase === Phase.Over && !isActing(scene) && countBits(RULES.winners(state)) === 1;
  drawLand(
    canvas,
    position,
    scene,
    isWon ? lowestBit(RULES.winners(state)) : NONE,
    between(0, 4, since(scene, Mark.Realm), REALM_FRAMES),
  );
  drawPieces(canvas, position, state, scene);
  drawPanels(canvas, position, scene, activeSeat(before, state, scene));
  drawHand(canvas, state, scene);
  if (firstPick(scene) === STANDINGS) drawStandings(canvas, state);
  else if (scene.choosing) drawChoices(canvas, state, scene);
  drawRack(canvas);
  if (scene.choosing) return;
  drawPlayed(canvas, before, scene);
  drawFight(canvas, before, scene);
}

export const VIEW: View<State> = {
  fillsScreen: true,
  likeliest,
  goesWithoutSaying,
  touches,
  harms,
  trace,
  isFormality: (action) => Act.halt.is(action) || Act.pass.is(action),
  finish: (state) => VERB + (isLeading(state) ? Act.halt.verb : Act.pass.verb),
  isSpectacle: (before, state) =>
    hasBit(SPECTACLES, state.phase) || hasTurnEnded(before, state) || hasHordeStirred(before, state),
  saySpot,
  layout,
  spotOf,
  isUsual,
  amends,
  startsAfresh,
  browses,
  whyNot,
  prompt,
  warning,
  present,
  conclude,
  describe,
  draw,
};
