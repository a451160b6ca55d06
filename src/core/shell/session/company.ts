// How those at the table take the game: everyone's mood, and the CPUs' remarks.
import remarksText from '../../../../assets/remarks.txt';
import { Mood } from '../../kit/faces/portrait.ts';
import { leaderOf } from '../../kit/plates.ts';
import { isAnimating, isPerson } from '../../kit/scene.ts';
import { hasBit, NONE } from '../../machine/numbers.ts';
import { scatter } from '../../machine/random.ts';
import { sectionsOf } from '../../machine/sections.ts';
import { MAX_SEATS, NOBODY, type Seat } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { PERSON } from '../household/setup.ts';
import { isFreePlay, scene, table } from './table.ts';

export enum Cause {
  Hello,
  Ahead,
  Behind,
  Hurt,
  Won,
  Lost,
}

const KEYS = ['hello', 'ahead', 'behind', 'hurt', 'won', 'lost'];
/** By level from easy, and then by Cause. */
export const LINES: readonly (readonly (readonly string[])[])[] = sectionsOf(remarksText).map(({ lines }) =>
  KEYS.map((key) => lines.filter((line) => line.startsWith(`${key} `)).map((line) => line.slice(key.length + 1))),
);

/** In frames: how long a mood and a remark last, and the least time from one remark to the next. */
const MOOD_FRAMES = 90;
const REMARK_FRAMES = 170;
const QUIET_FRAMES = 1200;

export const remark = { seat: NOBODY, text: '', cause: Cause.Hello, age: QUIET_FRAMES };
/** By level and Cause, how many lines have been used in this match. None is said twice. */
const said = new Int8Array(LINES.length * KEYS.length);
/** By seat, as things stood when they were last taken in; and for how long a mood is still to last. */
const scores = new Int32Array(MAX_SEATS);
const moodsLeft = new Int16Array(MAX_SEATS);
let leader = NOBODY;
let takenIn = NONE;
let hasGreeted = false;

function currentLeader(): Seat {
  return leaderOf(table.game.referee.seats(), (seat) => table.game.view.standing(seat));
}

function isBehind(seat: Seat): boolean {
  const { referee, view } = table.game;
  for (let other = 0; other < referee.seats(); other++) if (view.standing(other) > view.standing(seat)) return true;
  return false;
}

/** The next of a CPU's lines for a cause. It is '' for a person, and when all have been used. */
export function lineOf(seat: Seat, cause: Cause): string {
  const level = table.match.setup.players[seat];
  if (level === PERSON) return '';
  const lines = LINES[level - Level.Easy][cause];
  const used = said[(level - Level.Easy) * KEYS.length + cause];
  return used < lines.length
    ? lines[(scatter(table.match.seed & 0xffff, cause, lines.length) + used) % lines.length]
    : '';
}

function speak(seat: Seat, cause: Cause): void {
  if (remark.age < QUIET_FRAMES || !isFreePlay() || lineOf(seat, cause) === '') return;
  [remark.seat, remark.text, remark.cause, remark.age] = [seat, lineOf(seat, cause), cause, 0];
  said[(table.match.setup.players[seat] - Level.Easy) * KEYS.length + cause]++;
}

function feel(seat: Seat, mood: Mood): void {
  [scene.moods[seat], moodsLeft[seat]] = [mood, MOOD_FRAMES];
}

/** A person's cheer or groan. Says whether it was heard: it must let the last remark be read. */
export function exclaim(seat: Seat, isGlad: boolean): boolean {
  if (remark.seat !== NOBODY && remark.age < MOOD_FRAMES >> 1) return false;
  [remark.seat, remark.text, remark.cause] = [seat, isGlad ? 'Hooray!' : 'Oh no!', Cause.Hello];
  remark.age = 0;
  feel(seat, isGlad ? Mood.Glad : Mood.Sad);
  return true;
}

function takeIn(): void {
  const { referee } = table.game;
  const [earlier, actor] = [leader, scene.actor];
  [takenIn, leader] = [scene.count, currentLeader()];
  if (remark.seat !== NOBODY && remark.cause === Cause.Ahead && leader !== remark.seat) remark.seat = NOBODY;
  if (remark.seat !== NOBODY && remark.cause === Cause.Behind && !isBehind(remark.seat)) remark.seat = NOBODY;
  for (let seat = 0; seat < referee.seats(); seat++) {
    const gain = referee.score(seat) - scores[seat];
    scores[seat] += gain;
    if (gain > 1 || (gain < 0 && actor >= 0 && actor !== seat)) feel(gain > 0 ? seat : actor, Mood.Glad);
    if (gain === 1 && scene.moods[seat] === Mood.Startled) moodsLeft[seat] = 0;
    if (gain < 0 && (seat !== actor || seat !== leader)) feel(seat, Mood.Startled);
    if (gain < 0 && actor !== seat) speak(seat, Cause.Hurt);
  }
  if (!hasGreeted && actor >= 0 && !isPerson(scene, actor)) {
    hasGreeted = true;
    speak(actor, Cause.Hello);
  }
  if (leader === earlier) return;
  if (leader !== NOBODY) speak(leader, Cause.Ahead);
  if (earlier !== NOBODY && isBehind(earlier)) speak(earlier, Cause.Behind);
}

/** For a position that has been set out. */
export function seatCompany(): void {
  const { referee } = table.game;
  [takenIn, leader, hasGreeted] = [scene.count, currentLeader(), scene.count > 0];
  [remark.seat, remark.age] = [NOBODY, QUIET_FRAMES];
  if (scene.count === 0) said.fill(0);
  moodsLeft.fill(0);
  scene.moods.fill(Mood.Calm);
  for (let seat = 0; seat < referee.seats(); seat++) scores[seat] = referee.score(seat);
}

/** Once a frame. An action is taken in when half of it has been shown, so that no face gives it away. */
export function updateCompany(): void {
  const { referee, view } = table.game;
  if (takenIn !== scene.count && scene.frame * 2 >= scene.frames) takeIn();
  remark.age = Math.min(remark.age + 1, QUIET_FRAMES);
  if (remark.age > REMARK_FRAMES) remark.seat = NOBODY;
  for (let seat = 0; seat < referee.seats(); seat++) {
    moodsLeft[seat] = Math.max(moodsLeft[seat] - 1, 0);
    if (referee.toAct() === NOBODY && !isAnimating(scene))
      scene.moods[seat] = hasBit(referee.winners(), seat) ? Mood.Glad : Mood.Sad;
    else if (moodsLeft[seat] > 0) continue;
    else if (view.isOut(seat)) scene.moods[seat] = Mood.Sad;
    else scene.moods[seat] = referee.toAct() === seat && !isPerson(scene, seat) ? Mood.Thinking : Mood.Calm;
  }
}

/** A remark about the lead is put away while an action that may have changed it is still to be taken in. */
export function hasRemark(): boolean {
  if (remark.seat === NOBODY || takenIn === scene.count) return remark.seat !== NOBODY;
  if (remark.cause === Cause.Ahead) return currentLeader() === remark.seat;
  return remark.cause !== Cause.Behind || isBehind(remark.seat);
}
