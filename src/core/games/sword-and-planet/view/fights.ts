// A battle or a tactical check, close up.
import { since } from '../../../kit/cues/playing.ts';
import { faceOf, tumbling } from '../../../kit/effects.ts';
import { Mood } from '../../../kit/faces/portrait.ts';
import { isActing, type Scene } from '../../../kit/scene.ts';
import {
  type Dice,
  drawCheer,
  drawDice,
  drawField,
  drawNiche,
  drawRanks,
  drawTotal,
  flankX,
  GROUND,
  LEADER_ASIDE,
  RANKS_ASIDE,
  WORKS_ASIDE,
} from '../../../kit/war/field.ts';
import { STAR } from '../../../kit/war/signs.ts';
import { TROOPERS } from '../../../kit/war/soldiers.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { arc, NONE } from '../../../machine/numbers.ts';
import { Colour, rampOf } from '../../../machine/palette.ts';
import { drawStanding } from '../../../machine/sprites.ts';
import { printCentred } from '../../../machine/text.ts';
import { COPPER, DUSK, NIGHT } from '../../../paint/hues.ts';
import { MANNERS, spoilsOf, survivors } from '../rules/battle.ts';
import { Card } from '../rules/cards.ts';
import { BARBARIANS, commanderAt, isCity, isSeat, Phase, type Position, tacticsOf } from '../rules/state.ts';
import { Act, resultOf } from '../rules/verbs.ts';
import { GUARDIAN, MAP } from '../rules/world.ts';
import { isStaged, Mark, TUMBLE_FRAMES } from './moments.ts';
import { SIDE_RAMPS, spaceY } from './places.ts';
import { drawPortrait } from './portraits.ts';
import { diceOf } from './story.ts';
import { FLAG, MACHINES, SAVAGES, TOWERS, WALL, WARRIORS } from './things.ts';

const SKY = [NIGHT[5], DUSK[2], DUSK[3], DUSK[4], DUSK[5]];
const EARTH = rampOf(COPPER, 3);
/** For the troops, the leader's tactics, the walls, and a victory or a card. */
const BATTLE_DICE: Dice = {
  causes: [
    { icon: TROOPERS[0][0], aside: RANKS_ASIDE },
    { icon: FLAG, aside: LEADER_ASIDE },
    { icon: WALL, aside: WORKS_ASIDE },
    { icon: STAR, aside: RANKS_ASIDE },
  ],
  isSmall: true,
  leastHit: 4,
};
const CHECK_DICE: Dice = { causes: [{ icon: FLAG, aside: LEADER_ASIDE }], isSmall: false, leastHit: NONE };
const LONG = 99;

/** Room to work in: a side's dice by cause. */
const counts = new Int8Array(4);

/** The troops' are first, and are what a defeat or the limit on dice takes from. */
function countDice(state: Position, flank: number, leader: number): void {
  const [who, target] = [state.leader, state.targets[state.leader]];
  const manner = MANNERS[state.stances[who]];
  const hasWalls = flank === 1 && (state.boons[who] !== Card.SiegeEngines || target === GUARDIAN);
  let left = diceOf(state, flank === 0);
  counts[1] = Math.min(tacticsOf(leader) * manner.tactics, left);
  counts[2] = Math.min(hasWalls ? state.walls[target] * manner.walls : 0, (left -= counts[1]));
  counts[0] = Math.min(
    Math.max(state.troops[flank === 0 ? state.posts[who] : target], 1),
    manner.front,
    (left -= counts[2]),
  );
  counts[3] = left - counts[0];
}

/** The hits are spread evenly among the dice. */
function battleFace(die: number, dice: number, hits: number): number {
  const isHit = Math.floor(((die + 1) * hits) / dice) > Math.floor((die * hits) / dice);
  return (isHit ? 4 : 1) + ((die + hits) % 3);
}

function drawWorks(canvas: Canvas, state: Position, top: number, target: number): void {
  if (isCity(state, target))
    drawStanding(canvas, TOWERS, flankX(1, WORKS_ASIDE), top + GROUND - 6, SIDE_RAMPS[state.holders[target]]);
  for (let level = 0; level < Math.min(state.walls[target], 3); level++)
    for (let block = 0; block < 4; block++)
      drawStanding(canvas, WALL, flankX(1, WORKS_ASIDE - 14 + block * 9), top + GROUND - 4 - level * 5);
}

export function drawFight(canvas: Canvas, before: Position, scene: Scene): void {
  const isRoll = isActing(scene) && (Act.hits.is(scene.last) || Act.roll.is(scene.last));
  if (!isRoll || !isStaged(before, scene) || since(scene, Mark.Cleared) >= 0) return;
  const [who, target, isCheck] = [before.leader, before.targets[before.leader], before.phase === Phase.Check];
  const top = spaceY(target) > 105 ? 32 : 108;
  const [isRolled, fallen] = [before.firstRoll !== NONE, scene.frame - TUMBLE_FRAMES];
  const isShown = isRolled && fallen >= 0;
  const [attack, defence] = [before.firstRoll, resultOf(scene.last)];
  const margin = attack - defence + (isCheck ? diceOf(before, true) - diceOf(before, false) : 0);
  drawField(
    canvas,
    top,
    SKY,
    EARTH,
    isCheck
      ? words`Who names the stance?`
      : words`${before.surprises[who] !== 0 ? 'Surprise' : MANNERS[before.stances[who]].name} at ${MAP[target].name}`,
  );
  drawWorks(canvas, before, top, target);
  for (let flank = 0; flank < 2; flank++) {
    const space = flank === 0 ? before.posts[who] : target;
    const [side, leader, total] = [
      flank === 0 ? before.masters[who] : before.holders[target],
      flank === 0 ? who : commanderAt(before, target),
      flank === 0 ? attack : defence,
    ];
    const [ramp, dice] = [SIDE_RAMPS[side], diceOf(before, flank === 0)];
    const isBest = flank === 0 ? margin > 0 : isCheck ? margin < 0 : margin <= 0;
    const lost = isRolled && !isCheck ? before.troops[space] - survivors(before, flank === 0, attack, defence) : 0;
    const soldiers = side === BARBARIANS ? SAVAGES : space === GUARDIAN && !isSeat(side) ? MACHINES : WARRIORS;
    drawRanks(
      canvas,
      soldiers,
      top,
      flank,
      side,
      ramp,
      before.troops[space],
      lost,
      isShown ? fallen : NONE,
      isRolled && !isCheck ? arc(8, scene.frame, TUMBLE_FRAMES * 2) : 0,
    );
    if (leader !== NONE) {
      drawNiche(canvas, top, flank, ramp);
      drawPortrait(
        canvas,
        leader,
        flankX(flank, LEADER_ASIDE) - 18,
        top + 15,
        3,
        !isShown ? Mood.Calm : isBest ? Mood.Glad : Mood.Sad,
      );
    }
    if (isCheck) counts[0] = 2;
    else countDice(before, flank, leader);
    drawDice(
      canvas,
      isCheck ? CHECK_DICE : BATTLE_DICE,
      top,
      flank,
      ramp,
      counts,
      isRolled ? LONG : scene.frame,
      (die) =>
        !isRolled
          ? 0
          : !isShown
            ? tumbling(scene, 0, die, LONG)
            : isCheck
              ? faceOf(die, 2, total, flank)
              : battleFace(die, dice, total),
    );
    if (isCheck) printCentred(canvas, words`+${dice} tactics`, flankX(flank, 70), top + 62, Colour.White);
    if (!isShown) continue;
    drawTotal(canvas, top, flank, total + (isCheck ? dice : 0), isBest);
    if (isBest)
      drawCheer(
        canvas,
        top,
        flank,
        isCheck || !isSeat(side)
          ? words`${margin === 0 ? 'Wins a tie' : 'Wins'}`
          : words`Wins ${spoilsOf(before, flank === 0)}★`,
      );
  }
}
