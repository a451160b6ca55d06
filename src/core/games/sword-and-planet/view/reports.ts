// The windows of a fight in Sword and Planet: choosing a stance, contesting it, and the battle report.
import { drawSpotButton } from '../../../kit/buttons.ts';
import { faceOf, shownOdds, tumbling } from '../../../kit/effects.ts';
import { isOpen, type Scene } from '../../../kit/scene.ts';
import { drawDie, drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { add, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { CENTRE, fillRounded, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { print, printCentred, printRight } from '../../../machine/text.ts';
import { checkOdds, declaredOdds, diceOdds } from '../cpu/odds.ts';
import { attackDice, defenceDice, MANNERS, spoilsOf } from '../rules/battle.ts';
import { isSeat, Phase, type Position, STANCES } from '../rules/state.ts';
import { tacticalEdge } from '../rules/turn.ts';
import { Act, resultOf } from '../rules/verbs.ts';
import { MAP } from '../rules/world.ts';
import { BRIEF_NAMES, SIDE_NAMES, SIDE_RAMPS } from './art.ts';
import { STANCE, VERB } from './controls.ts';
import { diceOf, sayLosses, TUMBLE_FRAMES } from './story.ts';

const TOP = 138;

function drawFrame(canvas: Canvas, colour: Colour): void {
  drawWindow(canvas, SAFE_LEFT, TOP, SAFE_WIDTH, 53, colour);
}

/** The chances are those of whoever chooses: the attacker, or a defender who has won the check. */
export function drawStances(canvas: Canvas, state: Position, scene: Scene): void {
  const who = state.leader;
  const defending = state.phase === Phase.Counter;
  const target = defending ? state.targets[who] : scene.picks[0];
  drawFrame(canvas, Colour.Yellow);
  printCentred(
    canvas,
    words`Your dice and chances at ${MAP[target].name}, as things stand`,
    CENTRE,
    TOP + 4,
    Colour.Mist,
  );
  for (const stance of STANCES) {
    const attack = attackDice(state, who, state.troops[state.posts[who]], stance, state.boon);
    const defence = defenceDice(state, target, 0, stance, state.boon);
    const odds = diceOdds(attack, defence);
    drawSpotButton(canvas, scene, words`${MANNERS[stance].name}`, STANCE + stance, isOpen(scene, STANCE + stance));
    if (!isOpen(scene, STANCE + stance)) continue;
    printCentred(
      canvas,
      words`${defending ? defence : attack} to ${defending ? attack : defence}`,
      55 + stance * 70,
      TOP + 15,
      Colour.White,
    );
    printCentred(
      canvas,
      words`*${shownOdds(defending ? 100 - odds : odds)}%*`,
      55 + stance * 70,
      TOP + 25,
      Colour.White,
    );
  }
}

export function drawContest(canvas: Canvas, state: Position, scene: Scene): void {
  const who = state.leader;
  let best = 0;
  for (const stance of STANCES) best = Math.max(best, 100 - declaredOdds(state, who, stance, 0));
  drawFrame(canvas, Colour.Red);
  printCentred(
    canvas,
    words`${SIDE_NAMES[state.turn]} attacks ${MAP[state.targets[who]].name}: *${MANNERS[state.stances[who]].name}*`,
    CENTRE,
    TOP + 4,
    Colour.White,
  );
  printCentred(
    canvas,
    words`You hold ${shownOdds(100 - declaredOdds(state, who, state.stances[who], 0))}% of the time, or ${shownOdds(best)}% in your best stance.`,
    CENTRE,
    TOP + 14,
    Colour.Mist,
  );
  printCentred(
    canvas,
    words`You would win the tactical check ${checkOdds(-tacticalEdge(state))}% of the time.`,
    CENTRE,
    TOP + 24,
    Colour.Mist,
  );
  drawSpotButton(canvas, scene, words`Accept`, VERB + Act.accept.verb, true);
  drawSpotButton(canvas, scene, words`Contest`, VERB + Act.contest.verb, true);
}

function sideOf(before: Position, row: number): number {
  return row === 0 ? before.masters[before.leader] : before.holders[before.targets[before.leader]];
}

/** Row 0 is the attacker's. NONE is still to be rolled. */
function rollOf(before: Position, scene: Scene, row: number): number {
  if (before.firstRoll === NONE) return row === 0 ? resultOf(scene.last) : NONE;
  return row === 0 ? before.firstRoll : resultOf(scene.last);
}

function isTumbling(before: Position, scene: Scene, row: number): boolean {
  return scene.frame < TUMBLE_FRAMES && (before.firstRoll === NONE) === (row === 0);
}

export function drawCheck(canvas: Canvas, before: Position, scene: Scene): void {
  drawFrame(canvas, Colour.Red);
  printCentred(canvas, words`Tactical check`, CENTRE, TOP + 3, Colour.Mist);
  for (let row = 0; row < 2; row++) {
    const y = TOP + 13 + row * 19;
    const ramp = SIDE_RAMPS[sideOf(before, row)];
    print(canvas, words`${BRIEF_NAMES[sideOf(before, row)]}`, 70, y + 5, ramp.light);
    for (let die = 0; die < 2; die++) {
      const face = rollOf(before, scene, row) === NONE ? 0 : faceOf(die, 2, rollOf(before, scene, row), row);
      drawDie(
        canvas,
        isTumbling(before, scene, row) ? tumbling(scene, face, die, TUMBLE_FRAMES) : face,
        112 + die * 19,
        y,
        3,
        ramp.light,
        Colour.Ink,
      );
    }
    if (rollOf(before, scene, row) !== NONE && !isTumbling(before, scene, row))
      print(
        canvas,
        words`+ ${diceOf(before, row === 0)} tactics = *${rollOf(before, scene, row) + diceOf(before, row === 0)}*`,
        156,
        y + 5,
        Colour.White,
      );
  }
}

function drawVolley(canvas: Canvas, before: Position, scene: Scene, row: number, settled: boolean): void {
  const y = TOP + 16 + row * 12;
  const ramp = SIDE_RAMPS[sideOf(before, row)];
  print(canvas, words`${BRIEF_NAMES[sideOf(before, row)]}`, 21, y, ramp.light);
  for (let die = 0; die < diceOf(before, row === 0); die++) {
    const hit = isTumbling(before, scene, row)
      ? !scene.calm && scatter(scene.frame >> 1, die, 2) === 0
      : die < rollOf(before, scene, row);
    fillRounded(canvas, 84 + die * 6, y, 5, 7, hit ? Colour.Yellow : ramp.dark);
  }
  if (rollOf(before, scene, row) === NONE || isTumbling(before, scene, row)) return;
  add(canvas.text, words`*${rollOf(before, scene, row)}* hit`);
  if (settled) add(canvas.text, words`, `);
  if (settled) sayLosses(canvas.text, before, scene, row === 0);
  printRight(canvas, canvas.text, 299, y, Colour.White);
}

export function drawBattle(canvas: Canvas, before: Position, scene: Scene): void {
  const who = before.leader;
  const settled = before.firstRoll !== NONE && scene.frame >= TUMBLE_FRAMES;
  drawFrame(canvas, Colour.Red);
  add(canvas.text, words`${MANNERS[before.stances[who]].name} at ${MAP[before.targets[who]].name}`);
  printCentred(
    canvas,
    add(canvas.text, words`${before.surprises[who] !== 0 ? ', by surprise' : ''}`),
    CENTRE,
    TOP + 4,
    Colour.Mist,
  );
  drawVolley(canvas, before, scene, 0, settled);
  drawVolley(canvas, before, scene, 1, settled);
  if (!settled) return;
  const won = rollOf(before, scene, 0) > rollOf(before, scene, 1);
  const winner = sideOf(before, won ? 0 : 1);
  add(
    canvas.text,
    words`${SIDE_NAMES[winner]} is victorious${rollOf(before, scene, 0) === rollOf(before, scene, 1) ? ', as the defender in a tie' : ''}`,
  );
  if (isSeat(winner)) add(canvas.text, words`: *★*${spoilsOf(before, won)}`);
  printCentred(canvas, canvas.text, CENTRE, TOP + 41, SIDE_RAMPS[winner].light);
}
