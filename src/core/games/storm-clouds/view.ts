// Storm Clouds on screen. A spot is a hex.
import musicText from '../../../../assets/storm-clouds/music.txt';
import { unpack } from '../../machine/intrinsics.ts';
import { say, sayCount } from '../../machine/line.ts';
import { between, eased, hasBit, NONE, wave } from '../../machine/numbers.ts';
import { Colour, GREYS } from '../../machine/palette.ts';
import { fillBands, fillDisc, fillRect } from '../../machine/screen.ts';
import { PLACE } from '../../machine/sounds.ts';
import { addSpot } from '../../machine/spots.ts';
import { drawCentred } from '../../machine/sprites.ts';
import { playEffect } from '../../machine/synth.ts';
import { print, printRight } from '../../machine/text.ts';
import { tuneBook } from '../../machine/tunes.ts';
import { drawPanel } from '../../machine/widgets.ts';
import { actionOf, firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { MAX_STATE_WORDS } from '../../search/rules.ts';
import { noInvitation, noSpot, noWarning, TABLE_BOTTOM, type View } from '../game.ts';
import { blink, isAnimating, isCue, isOpen, isPicked, scene } from '../scene.ts';
import { HEX_NAMES, HEXES, WAYS } from './board.ts';
import {
  board,
  claimantOf,
  countBreaths,
  destinationOf,
  EMPTY,
  newState,
  RULES,
  state,
  turnsUntilSettled,
  Verb,
} from './rules.ts';
import { drawDrizzle, drawLightning, drawTile, FRONTS, SEAT_NAMES, SEAT_RAMPS, sprite } from './scenery.ts';

export const tune = tuneBook(musicText);
const THUNDER = tune('thunder');
const GUST = tune('gust');
const DANGER = sprite('danger');
const BOLT = sprite('bolt');
const SKY: readonly Colour[] = [Colour.Ink, Colour.Night, Colour.Night, Colour.Navy];
const FLASH: readonly Colour[] = [Colour.Dusk, Colour.Dusk, Colour.Navy, Colour.Navy];

const MIDDLE_X = 113;
const MIDDLE_Y = 101;
const PANEL_X = 214;
const PANEL_WIDTH = 90;
const TRAVEL_FRAMES = 14;
const STRIKE_FRAMES = 44;
/** Near the end, the hexes that would break a tie are marked. */
const LATE_TURNS = 10;

const before = newState();
/** What the move under the cursor would lead to. */
const foreseen = newState();
const actual = new Int32Array(MAX_STATE_WORDS);
const words = new Int32Array(MAX_STATE_WORDS);

function half(): number {
  return board().size === 4 ? 14 : 11;
}

function hexX(hex: number): number {
  return MIDDLE_X + board().across[hex] * half();
}

function hexY(hex: number): number {
  return MIDDLE_Y + board().down[hex] * (board().size === 4 ? 22 : 18);
}

function layout(): void {
  const hexes = board().hexes;
  const reach = half() - 1;
  for (let i = 0; i < hexes.length; i++)
    addSpot(hexes[i], hexX(hexes[i]) - reach, hexY(hexes[i]) - reach, reach * 2, reach * 2);
}

function spotOf(action: number, step: number): number {
  if (step === 0) return firstOf(action);
  return step === 1 && verbOf(action) === Verb.Move ? secondOf(action) : NONE;
}

function isOwnStone(hex: number): boolean {
  return state.sky[hex] === state.turn;
}

function whyNot(hex: number): string {
  if (scene.depth > 0) return RULES.refusal(actionOf(Verb.Move, scene.picks[0], hex, 0));
  if (state.sky[hex] === EMPTY) return RULES.refusal(actionOf(Verb.Place, hex, 0, 0));
  return isOwnStone(hex) ? 'That stone has nowhere to step or jump.' : 'You can only move a stone of your own.';
}

function foresee(): void {
  RULES.save(actual, 0);
  if (scene.preview !== NONE) RULES.apply(scene.preview);
  RULES.save(words, 0);
  unpack(foreseen, words, 0);
  RULES.load(actual, 0);
}

function wouldTake(hex: number): boolean {
  return state.sky[hex] !== EMPTY && !isOwnStone(hex) && foreseen.sky[hex] === EMPTY;
}

function prompt(): void {
  let taken = 0;
  for (let hex = 0; hex < HEXES; hex++) if (wouldTake(hex)) taken++;
  say`${SEAT_NAMES[state.turn]}: `;
  if (taken > 0) {
    say`this *captures* `;
    sayCount(taken, 'stone');
    say`!`;
  } else if (scene.depth > 0) say`step or jump to a marked hex.`;
  else if (state.pools[state.turn] === 0) say`choose a stone to move.`;
  else say`*place* on a marked hex, or choose a stone to *move*.`;
}

/** By the last action. */
function wasTaken(hex: number): boolean {
  return before.sky[hex] !== EMPTY && before.sky[hex] !== before.turn && state.sky[hex] === EMPTY;
}

function countTaken(): number {
  let taken = 0;
  for (let hex = 0; hex < HEXES; hex++) if (wasTaken(hex)) taken++;
  return taken;
}

function review(_action: number): number {
  unpack(before, scene.before, 0);
  return TRAVEL_FRAMES + (countTaken() > 0 ? STRIKE_FRAMES : 4);
}

function isJump(action: number): boolean {
  for (let way = 0; way < WAYS; way++)
    if (board().beyond[firstOf(action) * WAYS + way] === secondOf(action)) return false;
  return true;
}

function describe(action: number): void {
  say`${SEAT_NAMES[before.turn]} `;
  if (verbOf(action) === Verb.Place) say`places on ${HEX_NAMES[firstOf(action)]}`;
  else say`${isJump(action) ? 'jumps' : 'steps'} from ${HEX_NAMES[firstOf(action)]} to ${HEX_NAMES[secondOf(action)]}`;
  if (countTaken() > 0) say`, and *captures ${countTaken()}*`;
  say`.`;
  for (let seat = 0; seat < state.players; seat++)
    if (hasBit(before.standing & ~state.standing, seat)) say` ${SEAT_NAMES[seat]} is out.`;
}

function update(): void {
  if (isCue(0) && verbOf(scene.last) === Verb.Move) playEffect(GUST);
  if (isCue(TRAVEL_FRAMES)) playEffect(countTaken() > 0 ? THUNDER : PLACE);
}

function drawHex(hex: number): void {
  const seat = state.sky[hex];
  const latest = scene.last !== NONE && destinationOf(scene.last) === hex;
  const claimant = turnsUntilSettled() <= LATE_TURNS ? claimantOf(hex) : NONE;
  let border = latest ? Colour.Mist : Colour.Slate;
  if (isPicked(hex)) border = Colour.Yellow;
  drawTile(hexX(hex), hexY(hex), half(), border, claimant === NONE ? Colour.Dusk : SEAT_RAMPS[claimant].dark);
  if (seat !== EMPTY || !isOpen(hex)) return;
  fillDisc(hexX(hex), hexY(hex), 3, SEAT_RAMPS[state.turn].light);
  fillDisc(hexX(hex), hexY(hex), 1, scene.depth > 0 ? Colour.White : Colour.Dusk);
}

function drawStone(seat: number, x: number, y: number): void {
  drawCentred(FRONTS[seat], x, y, SEAT_RAMPS[seat]);
}

function drawResting(hex: number): void {
  const x = hexX(hex);
  const y = hexY(hex);
  const seat = state.sky[hex];
  if (seat === EMPTY) {
    if (foreseen.sky[hex] !== EMPTY && blink()) drawStone(state.turn, x, y);
    return;
  }
  if (isAnimating() && scene.frame < TRAVEL_FRAMES && hex === destinationOf(scene.last)) return;
  drawStone(seat, x, isPicked(hex) ? y - 3 : y + (seat === state.turn ? wave(scene.clock + hex * 7, 1) : 0));
  if (wouldTake(hex)) drawCentred(BOLT, x, y, GREYS);
  else if (countBreaths(hex, 2) < 2) drawCentred(DANGER, x + 6, y - 5 - (blink() ? 1 : 0), GREYS);
}

function drawAction(): void {
  const to = destinationOf(scene.last);
  const from = firstOf(scene.last);
  const frame = scene.frame - TRAVEL_FRAMES;
  let bolts = 0;
  for (let hex = 0; hex < HEXES; hex++) {
    if (!wasTaken(hex)) continue;
    if (frame < STRIKE_FRAMES - 14 || (frame & 2) === 0)
      drawCentred(FRONTS[before.sky[hex]], hexX(hex), hexY(hex), frame < 0 ? SEAT_RAMPS[before.sky[hex]] : GREYS);
    if (frame >= 0 && frame < 26 && bolts++ < 4) drawLightning(hexX(hex), 0, hexY(hex), hex + (frame >> 3));
  }
  if (frame >= 0) return;
  if (verbOf(scene.last) === Verb.Place) {
    drawStone(before.turn, hexX(to), eased(hexY(to) - 24, hexY(to), scene.frame, TRAVEL_FRAMES));
    return;
  }
  const lift = wave(between(0, 32, scene.frame, TRAVEL_FRAMES), isJump(scene.last) ? 14 : 2);
  const x = between(hexX(from), hexX(to), scene.frame, TRAVEL_FRAMES);
  drawStone(before.turn, x, between(hexY(from), hexY(to), scene.frame, TRAVEL_FRAMES) - lift);
}

function drawSeat(seat: number): void {
  const roomy = state.players <= 4;
  const y = 13 + seat * (roomy ? 37 : 25);
  const ramp = hasBit(state.standing, seat) ? SEAT_RAMPS[seat] : GREYS;
  const active = (isAnimating() ? before.turn : state.turn) === seat;
  drawPanel(PANEL_X, y, PANEL_WIDTH, roomy ? 35 : 24, active ? ramp.light : Colour.Dusk);
  drawCentred(FRONTS[seat], PANEL_X + 12, y + 12, ramp);
  print(say`${SEAT_NAMES[seat]}`, PANEL_X + 24, y + 3, ramp.light);
  if (roomy) print(say`${scene.players[seat]}`, PANEL_X + 24, y + 24, Colour.Grey);
  if (!hasBit(state.standing, seat)) {
    print(say`Out`, PANEL_X + 24, y + 14, Colour.Grey);
    return;
  }
  printRight(say`${state.stones[seat]} up`, PANEL_X + PANEL_WIDTH - 4, y + 3, Colour.White);
  print(say`Pool${state.pools[seat] === 0 ? ' empty' : ''}`, PANEL_X + 24, y + 14, Colour.Mist);
  for (let i = 0; i < state.pools[seat]; i++) fillDisc(PANEL_X + 48 + i * 6, y + 17, 2, ramp.mid);
}

function drawSettling(): void {
  const left = turnsUntilSettled();
  const colour = left <= LATE_TURNS ? Colour.Orange : Colour.Sky;
  drawPanel(PANEL_X, 165, PANEL_WIDTH, 24, Colour.Dusk);
  print(say`Settles in`, PANEL_X + 5, 169, Colour.Mist);
  printRight(say`${left}`, PANEL_X + PANEL_WIDTH - 5, 169, colour);
  fillRect(PANEL_X + 5, 180, PANEL_WIDTH - 10, 4, Colour.Dusk);
  fillRect(PANEL_X + 5, 180, between(0, PANEL_WIDTH - 10, left, left + state.quiet), 4, colour);
}

function draw(): void {
  const hexes = board().hexes;
  const striking = isAnimating() && scene.frame >= TRAVEL_FRAMES && scene.frame < TRAVEL_FRAMES + 16;
  foresee();
  fillBands(0, TABLE_BOTTOM, striking && countTaken() > 0 ? FLASH : SKY);
  drawDrizzle(0, 0, 320, TABLE_BOTTOM, 50, scene.clock);
  for (let i = 0; i < hexes.length; i++) drawHex(hexes[i]);
  for (let i = 0; i < hexes.length; i++) drawResting(hexes[i]);
  for (let seat = 0; seat < state.players; seat++) drawSeat(seat);
  drawSettling();
  if (isAnimating()) drawAction();
}

export const VIEW: View = {
  layout,
  spotOf,
  startsAfresh: isOwnStone,
  browses: noSpot,
  keepsPick: false,
  whyNot,
  prompt,
  warning: noWarning,
  invitation: noInvitation,
  review,
  describe,
  update,
  draw,
};
