// The windows of a fight in Sword and Planet: choosing a stance, contesting it, and the battle report.
import { say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { scatter } from '../../machine/random.ts';
import { CENTRE, fillRounded, SAFE_LEFT, SAFE_WIDTH } from '../../machine/screen.ts';
import { print, printCentred, printRight } from '../../machine/text.ts';
import { drawDie, drawWindow } from '../../machine/widgets.ts';
import { firstOf } from '../../search/notation.ts';
import { drawSpotButton } from '../buttons.ts';
import { faceOf } from '../dice.ts';
import { tumbling } from '../effects.ts';
import { isOpen, scene } from '../scene.ts';
import { attackDice, casualties, defenceDice, MANNERS } from './battle.ts';
import { STANCE, VERB } from './controls.ts';
import { renownOf } from './glory.ts';
import { SIDE_NAMES, SIDE_RAMPS } from './map.ts';
import { checkOdds, declaredOdds, diceOdds } from './odds.ts';
import { isSeat, Phase, Stance, state, Verb } from './state.ts';
import { before, dice, hasTurnEnded, TUMBLE_FRAMES } from './story.ts';
import { tacticalEdge } from './turn.ts';
import { MAP } from './world.ts';

const TOP = 138;

function drawFrame(colour: Colour): void {
  drawWindow(SAFE_LEFT, TOP, SAFE_WIDTH, 53, colour);
}

/** The chances are those of whoever chooses: the attacker, or a defender who has won the check. */
export function drawStances(): void {
  const who = state.leader;
  const defending = state.phase === Phase.Counter;
  const target = defending ? state.targets[who] : scene.picks[0];
  drawFrame(Colour.Yellow);
  printCentred(say`Your dice and chances at ${MAP[target].name}, as things stand`, CENTRE, TOP + 4, Colour.Mist);
  for (let stance = 0; stance <= Stance.Siege; stance++) {
    const attack = attackDice(who, state.troops[state.posts[who]], stance, state.boon);
    const defence = defenceDice(target, 0, stance, state.boon);
    const odds = diceOdds(attack, defence);
    drawSpotButton(say`${MANNERS[stance].name}`, STANCE + stance, isOpen(STANCE + stance));
    if (!isOpen(STANCE + stance)) continue;
    printCentred(
      say`${defending ? defence : attack} to ${defending ? attack : defence}`,
      55 + stance * 70,
      TOP + 15,
      Colour.White,
    );
    printCentred(say`*${defending ? 100 - odds : odds}%*`, 55 + stance * 70, TOP + 25, Colour.White);
  }
}

export function drawContest(): void {
  const who = state.leader;
  let best = 0;
  for (let stance = 0; stance <= Stance.Siege; stance++) best = Math.max(best, 100 - declaredOdds(who, stance, 0));
  drawFrame(Colour.Red);
  printCentred(
    say`${SIDE_NAMES[state.turn]} attacks ${MAP[state.targets[who]].name}: *${MANNERS[state.stances[who]].name}*`,
    CENTRE,
    TOP + 4,
    Colour.White,
  );
  printCentred(
    say`You hold ${100 - declaredOdds(who, state.stances[who], 0)}% of the time, or ${best}% in your best stance.`,
    CENTRE,
    TOP + 14,
    Colour.Mist,
  );
  printCentred(
    say`You would win the tactical check ${checkOdds(-tacticalEdge())}% of the time.`,
    CENTRE,
    TOP + 24,
    Colour.Mist,
  );
  drawSpotButton(say`Accept`, VERB + Verb.Accept, true);
  drawSpotButton(say`Contest`, VERB + Verb.Contest, true);
}

function sideOf(row: number): number {
  return row === 0 ? before.masters[before.leader] : before.holders[before.targets[before.leader]];
}

/** Row 0 is the attacker's. NONE is still to be rolled. */
function rollOf(row: number): number {
  if (before.firstRoll === NONE) return row === 0 ? firstOf(scene.last) : NONE;
  return row === 0 ? before.firstRoll : firstOf(scene.last);
}

function isTumbling(row: number): boolean {
  return scene.frame < TUMBLE_FRAMES && (before.firstRoll === NONE) === (row === 0);
}

export function drawCheck(): void {
  drawFrame(Colour.Red);
  printCentred(say`Tactical check`, CENTRE, TOP + 3, Colour.Mist);
  for (let row = 0; row < 2; row++) {
    const y = TOP + 13 + row * 19;
    const ramp = SIDE_RAMPS[sideOf(row)];
    print(say`${SIDE_NAMES[sideOf(row)]}`, 70, y + 5, ramp.light);
    for (let die = 0; die < 2; die++) {
      const face = rollOf(row) === NONE ? 0 : faceOf(die, 2, rollOf(row), row);
      drawDie(
        isTumbling(row) ? tumbling(face, die, TUMBLE_FRAMES) : face,
        112 + die * 19,
        y,
        3,
        ramp.light,
        Colour.Ink,
      );
    }
    if (rollOf(row) !== NONE && !isTumbling(row))
      print(say`+ ${dice[row]} tactics = *${rollOf(row) + dice[row]}*`, 156, y + 5, Colour.White);
  }
}

function drawVolley(row: number, settled: boolean): void {
  const y = TOP + 16 + row * 12;
  const who = before.leader;
  const ramp = SIDE_RAMPS[sideOf(row)];
  print(say`${SIDE_NAMES[sideOf(row)]}`, 21, y, ramp.light);
  for (let die = 0; die < dice[row]; die++) {
    const hit = isTumbling(row) ? scatter(scene.frame >> 1, die, 2) === 0 : die < rollOf(row);
    fillRounded(84 + die * 6, y, 5, 7, hit ? Colour.Yellow : ramp.dark);
  }
  if (rollOf(row) === NONE || isTumbling(row)) return;
  say`*${rollOf(row)}* hit`;
  const troops = before.troops[row === 0 ? before.posts[who] : before.targets[who]];
  const won = rollOf(0) > rollOf(1) === (row === 0);
  if (settled)
    say`, ${Math.min(casualties(rollOf(1 - row), before.stances[who], row === 1 && before.surprises[who] !== 0), Math.max(troops - (won ? 1 : 0), 0))} lost`;
  printRight(say``, 299, y, Colour.White);
}

export function drawBattle(): void {
  const who = before.leader;
  const settled = before.firstRoll !== NONE && scene.frame >= TUMBLE_FRAMES;
  drawFrame(Colour.Red);
  say`${MANNERS[before.stances[who]].name} at ${MAP[before.targets[who]].name}`;
  printCentred(say`${before.surprises[who] !== 0 ? ', by surprise' : ''}`, CENTRE, TOP + 4, Colour.Mist);
  drawVolley(0, settled);
  drawVolley(1, settled);
  if (!settled) return;
  const winner = sideOf(rollOf(0) > rollOf(1) ? 0 : 1);
  say`${SIDE_NAMES[winner]} is victorious${rollOf(0) === rollOf(1) ? ', as the defender in a tie' : ''}`;
  if (isSeat(winner)) say`: *★*${state.glory[winner] - before.glory[winner] - (hasTurnEnded() ? renownOf(winner) : 0)}`;
  printCentred(say``, CENTRE, TOP + 41, SIDE_RAMPS[winner].light);
}
