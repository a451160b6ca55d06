// A battle, a duel or an attack on a building, close up.
import { since } from '../../../kit/cues/playing.ts';
import { faceOf, tumbling } from '../../../kit/effects.ts';
import { isActing, type Scene } from '../../../kit/scene.ts';
import { drawArrow } from '../../../kit/war/arrows.ts';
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
import { TROOPERS } from '../../../kit/war/soldiers.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { arc, NONE } from '../../../machine/numbers.ts';
import { Colour, rampOf } from '../../../machine/palette.ts';
import { drawCentred, drawStanding } from '../../../machine/sprites.ts';
import { printCentred } from '../../../machine/text.ts';
import { BRICK, DUSK, RED } from '../../../paint/hues.ts';
import type { Seat } from '../../../rules/rules.ts';
import { closingRoll } from '../rules/combat.ts';
import { countOwned, isShrine, Phase, type Position, troopsOf } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { ZONE_NAMES, ZONE_Y } from '../rules/world.ts';
import { fightZone, foeOf, goesOn, isStaged, Mark } from './moments.ts';
import { BRIEF_NAMES, SIDE_RAMPS, zoneX } from './places.ts';
import { AVATARS, HARVESTERS, IMPS, MORE, PORTALS, SHRINE_SIZES } from './things.ts';

const SKY = [RED[1], DUSK[3], DUSK[4], DUSK[5], DUSK[6]];
const EARTH = rampOf(BRICK, 4);
/** By seat: the dice that all have, and those for the larger force, a harvester and the avatar. */
const DICE: readonly Dice[] = AVATARS.map(([avatar]) => ({
  causes: [
    { icon: TROOPERS[0][0], aside: RANKS_ASIDE },
    { icon: MORE, aside: RANKS_ASIDE },
    { icon: HARVESTERS[0], aside: WORKS_ASIDE },
    { icon: avatar, aside: LEADER_ASIDE },
  ],
  isSmall: false,
  leastHit: NONE,
}));
const SHOWN_FRAME = 3;
const LONG = 99;

/** Room to work in: a side's dice by cause. */
const counts = new Int8Array(4);

function countDice(state: Position, zone: number, seat: Seat, foe: Seat): number {
  const isBattle = state.phase === Phase.Battle;
  counts[0] = isBattle ? 2 : 0;
  counts[1] = Number(isBattle && troopsOf(state, seat, zone) > troopsOf(state, foe, zone));
  counts[2] = Number(isBattle && state.harvesters[zone] === seat);
  counts[3] = state.phase === Phase.Closing ? 2 : Number(state.avatars[seat] === zone);
  return counts[0] + counts[1] + counts[2] + counts[3];
}

/** `totals` are 0 until they have been rolled. */
function drawFight(
  canvas: Canvas,
  state: Position,
  scene: Scene,
  attack: number,
  defence: number,
  age: number,
  isLast: boolean,
): void {
  const zone = fightZone(state);
  const top = ZONE_Y[zone] > 112 ? 37 : 109;
  const isClosing = state.phase === Phase.Closing;
  const foe = foeOf(state);
  const bonusOf = (seat: Seat): number => (state.phase === Phase.Duel ? countOwned(state.harvesters, seat) : 0);
  const isShown = attack > 0 && (defence > 0 || isClosing) && scene.frame >= SHOWN_FRAME;
  const margin = isClosing
    ? attack >= closingRoll(state)
      ? 1
      : -1
    : attack + bonusOf(state.turn) - defence - bonusOf(foe);
  drawArrow(canvas, zoneX(scene, zone), top + 43, zoneX(scene, zone), ZONE_Y[zone], 9, 3, Colour.Gold);
  drawField(canvas, top, SKY, EARTH, words`${state.phase === Phase.Duel ? 'Duel in ' : ''}${ZONE_NAMES[zone]}`);
  if (isShrine(state, zone)) drawStanding(canvas, SHRINE_SIZES[1], flankX(1, WORKS_ASIDE + 6), top + 42);
  if (state.portals[zone] !== NONE)
    drawStanding(canvas, PORTALS[1], flankX(Number(state.portals[zone] !== state.turn), WORKS_ASIDE + 10), top + 38);
  for (let flank = 0; flank < 2; flank++) {
    const [seat, other, total] = [
      flank === 0 ? state.turn : foe,
      flank === 0 ? foe : state.turn,
      flank === 0 ? attack : defence,
    ];
    const [ramp, isBest] = [SIDE_RAMPS[seat], flank === 0 ? margin > 0 : margin < 0];
    const charge = isShown && isBest ? arc(8, scene.frame - SHOWN_FRAME + 1, 8) : 0;
    if (state.harvesters[zone] === seat)
      drawStanding(canvas, HARVESTERS[1], flankX(flank, WORKS_ASIDE + 6), top + GROUND);
    if (state.avatars[seat] === zone) {
      if (state.phase === Phase.Battle) drawNiche(canvas, top, flank, ramp);
      drawCentred(
        canvas,
        AVATARS[seat][2],
        flankX(flank, state.phase === Phase.Battle ? LEADER_ASIDE : 52 - charge),
        top + 33,
      );
    }
    if (state.phase === Phase.Battle)
      drawRanks(
        canvas,
        IMPS,
        top,
        flank,
        seat,
        ramp,
        troopsOf(state, seat, zone),
        Number(margin !== 0 && !isBest),
        isShown ? scene.frame - SHOWN_FRAME : NONE,
        charge,
      );
    if (isShown && isLast && isBest) drawCheer(canvas, top, flank, words`${BRIEF_NAMES[seat]} wins`);
    if (isClosing && flank === 1) continue;
    const dice = countDice(state, zone, seat, other);
    drawDice(canvas, DICE[seat], top, flank, ramp, counts, age, (die) =>
      isShown
        ? faceOf(die, dice, total, scene.count + flank)
        : attack === 0
          ? 0
          : tumbling(scene, 0, die + scene.count, LONG),
    );
    if (isShown) drawTotal(canvas, top, flank, total + bonusOf(seat), isBest);
    if (state.phase === Phase.Duel) {
      drawCentred(canvas, HARVESTERS[0], flankX(flank, 52), top + 66);
      printCentred(canvas, words`+${bonusOf(seat)}`, flankX(flank, 34), top + 62, Colour.White);
    }
  }
  if (isClosing)
    printCentred(canvas, words`It needs ${closingRoll(state)} or more.`, flankX(1, 68), top + 66, Colour.White);
}

export function drawFights(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  if (!isActing(scene)) return;
  if (since(scene, Mark.Muster) >= 0 && isStaged(state, scene))
    drawFight(canvas, state, scene, 0, 0, since(scene, Mark.Muster), false);
  else if (
    Act.roll.is(scene.last) &&
    isStaged(before, scene) &&
    (state.firstRoll !== 0 || since(scene, Mark.Settled) < 0)
  ) {
    const total = Act.roll.total(scene.last);
    drawFight(
      canvas,
      before,
      scene,
      before.firstRoll === 0 ? total : before.firstRoll,
      before.firstRoll === 0 ? 0 : total,
      LONG,
      !goesOn(before, state),
    );
  }
}
