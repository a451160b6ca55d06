// What lies over the map in Apocalypse: the scores and phases above it, the dice, and a new event's card.
import { drawBadge } from '../../../kit/badges.ts';
import { faceOf, tumbling } from '../../../kit/effects.ts';
import type { Scene } from '../../../kit/scene.ts';
import { drawDie, drawWindow } from '../../../kit/widgets.ts';
import { type Canvas, WIDTH } from '../../../machine/canvas.ts';
import { add, words } from '../../../machine/line.ts';
import { eased, hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS, GREYS } from '../../../machine/palette.ts';
import { CENTRE, fillRect, fillRounded, outline, SAFE_LEFT, SAFE_RIGHT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { print, printCentred, printLarge, printRight, printWrapped } from '../../../machine/text.ts';
import type { Seat } from '../../../rules/rules.ts';
import { diceToRoll } from '../rules/choices.ts';
import { battleDice, closingRoll } from '../rules/combat.ts';
import { DECK, Event } from '../rules/events.ts';
import { isGoalReached, ROUND_LIMIT } from '../rules/index.ts';
import { countOwned, isSettingUp, Phase, type Position, seatAfter } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { ZONES } from '../rules/world.ts';
import { AVATARS, BRIEF_NAMES, SIDE_RAMPS, SKULL } from './art.ts';
import { oddsOfAttack, windowY } from './controls.ts';
import { TUMBLE_FRAMES } from './story.ts';

const WINDOW_WIDTH = 180;
const WINDOW_LEFT = CENTRE - (WINDOW_WIDTH >> 1);

function phaseName(state: Position): string {
  if (state.phase === Phase.Resource) return 'Resource';
  if (state.phase === Phase.Build) return 'Build';
  return state.phase === Phase.Move ? 'Move' : isSettingUp(state) || state.phase === Phase.Lots ? 'Set-up' : 'Combat';
}

function drawScores(canvas: Canvas, position: Position): void {
  const pitch = ((SAFE_WIDTH + 1) / position.players) | 0;
  for (let seat = 0; seat < position.players; seat++) {
    const x = SAFE_LEFT + seat * pitch;
    const ramp = hasBit(position.standing, seat) ? SIDE_RAMPS[seat] : GREYS;
    fillRounded(canvas, x, 10, pitch - 1, 13, ramp.dark);
    if (seat === position.turn) outline(canvas, x, 10, pitch - 1, 13, Colour.White);
    drawBadge(canvas, seat, NONE, x + 7, 16, ramp.mid);
    if (position.players <= 4) drawCentred(canvas, AVATARS[seat], x + 17, 16, ramp);
    if (position.players <= (position.souls[seat] > 99 || position.points[seat] > 9 ? 2 : 3))
      print(canvas, words`${BRIEF_NAMES[seat]}`, x + 24, 13, ramp.light);
    if (!hasBit(position.standing, seat)) add(canvas.text, words`Out`);
    else if (position.souls[seat] > 99) add(canvas.text, words`♦99+★${position.points[seat]}`);
    else add(canvas.text, words`♦${position.souls[seat]} *★*${position.points[seat]}`);
    printRight(canvas, canvas.text, x + pitch - 3, 13, Colour.White);
  }
}

export function drawHeader(canvas: Canvas, state: Position, position: Position, spawning: boolean): void {
  const possessed =
    position.event !== NONE && DECK[position.event].event === Event.Possession && hasBit(state.standing, position.turn);
  fillRect(canvas, 0, 0, WIDTH, 36, Colour.Ink);
  drawScores(canvas, position);
  if (possessed) add(canvas.text, words`${BRIEF_NAMES[seatAfter(state, position.turn, -1)]} plays `);
  else if (isGoalReached(position) && position.phase !== Phase.Over) add(canvas.text, words`*Last round* · `);
  else if (!isSettingUp(position)) add(canvas.text, words`Round ${Math.min(position.round + 1, ROUND_LIMIT)} · `);
  add(canvas.text, words`${BRIEF_NAMES[position.turn]}: *${spawning ? 'Spawn' : phaseName(position)}*`);
  print(canvas, canvas.text, SAFE_LEFT, 26, Colour.White);
  if (position.event === NONE) printRight(canvas, words`No event`, SAFE_RIGHT - 1, 26, Colour.Slate);
  else printRight(canvas, words`${DECK[position.event].brief}`, SAFE_RIGHT - 1, 26, Colour.Orange);
}

export function drawEventCard(canvas: Canvas, scene: Scene): void {
  const card = DECK[Act.event.card(scene.last)];
  const width = eased(4, WINDOW_WIDTH, scene.frame, 14);
  drawWindow(canvas, CENTRE - (width >> 1), 52, width, 112, Colour.Orange);
  if (width < WINDOW_WIDTH) return;
  drawCentred(canvas, SKULL, CENTRE, 72, GREYS);
  print(canvas, words`${card.event}`, WINDOW_LEFT + 6, 58, Colour.Orange);
  printLarge(canvas, words`${card.name}`, CENTRE, 92, 1, GOLDS);
  printWrapped(canvas, words`${card.text}`, WINDOW_LEFT + 10, 108, WINDOW_WIDTH - 20, 4, Colour.White);
  printCentred(canvas, words`For everyone, for three rounds`, CENTRE, 152, Colour.Grey);
}

function diceOf(before: Position, seat: Seat, foe: Seat): number {
  return before.phase === Phase.Battle ? battleDice(before, seat, foe) : diceToRoll(before);
}

/** A total of 0 is still to be rolled. `fresh` dice tumble first. */
function drawRoll(
  canvas: Canvas,
  before: Position,
  scene: Scene,
  seat: Seat,
  foe: Seat,
  total: number,
  fresh: boolean,
  y: number,
): void {
  const dice = diceOf(before, seat, foe);
  const ramp = SIDE_RAMPS[seat];
  const variety = scene.count - (fresh ? 0 : 1);
  print(canvas, words`${BRIEF_NAMES[seat]}`, WINDOW_LEFT + 6, y + 5, ramp.light);
  if (before.phase === Phase.Battle)
    printRight(canvas, words`♙${before.troops[seat * ZONES + before.zone]}`, WINDOW_LEFT + 62, y + 5, Colour.White);
  for (let die = 0; die < dice; die++) {
    const face = total === 0 ? 0 : faceOf(die, dice, total, variety);
    drawDie(
      canvas,
      fresh ? tumbling(scene, face, die, TUMBLE_FRAMES) : face,
      WINDOW_LEFT + 66 + die * 19,
      y,
      3,
      ramp.light,
      Colour.Ink,
    );
  }
  if (total === 0 || (fresh && scene.frame < TUMBLE_FRAMES)) return;
  const bonus = before.phase === Phase.Duel ? countOwned(before.harvesters, seat) : 0;
  if (before.phase === Phase.Duel)
    print(canvas, words`+ ${bonus} harvester${bonus === 1 ? '' : 's'}`, WINDOW_LEFT + 87, y + 5, Colour.Mist);
  printRight(canvas, words`*${total + bonus}*`, WINDOW_LEFT + WINDOW_WIDTH - 5, y + 5, Colour.White);
}

export function drawDice(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const total = Act.roll.total(scene.last);
  if (before.phase === Phase.Resource) {
    if (before.firstRoll !== 0) drawDie(canvas, before.firstRoll, 22, 124, 4, Colour.White, Colour.Ink);
    drawDie(canvas, tumbling(scene, total, 0, TUMBLE_FRAMES), 22, 150, 4, Colour.White, Colour.Ink);
    return;
  }
  const y = windowY(before.phase === Phase.Battle ? before.zone : before.avatars[before.turn]);
  const first = before.firstRoll === 0;
  drawWindow(canvas, WINDOW_LEFT, y, WINDOW_WIDTH, before.phase === Phase.Battle ? 58 : 48, Colour.Red);
  if (before.phase === Phase.Battle)
    printCentred(
      canvas,
      words`${BRIEF_NAMES[before.turn]}'s odds: *${oddsOfAttack(before, before.zone, 0)}%*`,
      CENTRE,
      y + 47,
      Colour.Mist,
    );
  drawRoll(canvas, before, scene, before.turn, before.foe, first ? total : before.firstRoll, first, y + 5);
  if (before.phase === Phase.Closing)
    printCentred(canvas, words`It needs ${closingRoll(state)} or more.`, CENTRE, y + 32, Colour.Mist);
  else drawRoll(canvas, before, scene, before.foe, before.turn, first ? 0 : total, !first, y + 26);
}
