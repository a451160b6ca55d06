// Apocalypse on screen. The whole world fits, so nothing scrolls.
import { since } from '../../../kit/cues/playing.ts';
import { isActing, type Scene } from '../../../kit/scene.ts';
import type { View } from '../../../kit/view.ts';
import { type Canvas, WIDTH } from '../../../machine/canvas.ts';
import { between, countBits, hasBit, lowestBit, NONE } from '../../../machine/numbers.ts';
import { RULES } from '../rules/index.ts';
import { Phase, type Position, type State } from '../rules/state.ts';
import { zoneUnder } from './atlas.ts';
import { amends, DONE, isUsual, layout, likeliest, LOOK, spotOf, startsAfresh, warning, whyNot } from './controls.ts';
import { shownOf } from './counters.ts';
import { drawFights } from './fights.ts';
import { drawLand } from './land.ts';
import { conclude, Mark, present, SWEEP_FRAMES } from './moments.ts';
import { drawNewOmen, drawPanels, drawTools } from './panels.ts';
import { drawOffer, drawPieces } from './pieces.ts';
import { prompt, saySpot } from './prompts.ts';
import { describe, harms, touches, trace } from './story.ts';

function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const position = shownOf(state, scene);
  const isOver = state.phase === Phase.Over && !isActing(scene);
  const victor = isOver && countBits(RULES.winners(state)) === 1 ? lowestBit(RULES.winners(state)) : NONE;
  drawLand(canvas, position, scene, victor, between(0, WIDTH, since(scene, Mark.Sweep), SWEEP_FRAMES));
  drawPieces(canvas, position, state, scene);
  drawPanels(canvas, position, scene, isOver ? NONE : isActing(scene) && !scene.choosing ? before.turn : state.turn);
  if (scene.choosing) drawTools(canvas, state, scene);
  drawOffer(canvas, state, scene);
  drawNewOmen(canvas, scene);
  drawFights(canvas, before, state, scene);
}

export const VIEW: View<State> = {
  fillsScreen: true,
  saySpot,
  likeliest,
  harms,
  touches,
  trace,
  placeAt: zoneUnder,
  browses: (spot) => spot === LOOK,
  finish: () => DONE,
  isOut: (state, seat) => !hasBit(state.standing, seat),
  layout,
  spotOf,
  isUsual,
  amends,
  startsAfresh,
  whyNot,
  prompt,
  warning,
  present,
  conclude,
  describe,
  draw,
};
