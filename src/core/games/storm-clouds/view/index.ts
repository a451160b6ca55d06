// Storm Clouds on screen. A spot is a hex, or while they are being chosen, an edge.
import musicText from '../../../../../assets/storm-clouds/music.txt';
import { blink, isAnimating, isCue, isOpen, isPicked, type Scene } from '../../../kit/scene.ts';
import { addPlace, Shape, type Spots } from '../../../kit/spots.ts';
import { foresight, TABLE_BOTTOM, type View } from '../../../kit/view.ts';
import { drawPanel } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { between, countBits, eased, hasBit, NONE, wave } from '../../../machine/numbers.ts';
import { Colour, GREYS, SEAT_RAMPS } from '../../../machine/palette.ts';
import { fillBands, fillDisc, fillRect } from '../../../machine/screen.ts';
import { PLACE } from '../../../machine/sounds.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { playEffect } from '../../../machine/synth.ts';
import { print, printCentred, printRight } from '../../../machine/text.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import { wholeValues } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { HEX_NAMES, HEXES, WAYS } from '../rules/board.ts';
import { countBreaths } from '../rules/groups.ts';
import { sizeOf } from '../rules/hex-sets.ts';
import { makeMove, RULES } from '../rules/index.ts';
import { placeOf } from '../rules/setting-out.ts';
import {
  boardOf,
  claimantOf,
  clearSky,
  create,
  EMPTY,
  isSpent,
  ownerOf,
  type Position,
  type State,
  termsOf,
  turnsUntilSettled,
} from '../rules/state.ts';
import { Act, destinationOf, isTurn } from '../rules/verbs.ts';
import {
  BRIEF_NAMES,
  drawDrizzle,
  drawLightning,
  drawSpent,
  drawTile,
  FRONTS,
  half,
  hexX,
  hexY,
  SEAT_NAMES,
  sprite,
} from './art.ts';
import { roomOf } from './room.ts';
import {
  addEdges,
  describeSettingOut,
  drawGap,
  drawUnclaimed,
  FIRST_EDGE,
  GAP_FRAMES,
  ORDINALS,
  promptEdge,
  sayEdge,
} from './setting-out.ts';

export const tune = tuneBook(musicText);
const THUNDER = tune('thunder');
const GUST = tune('gust');
const DANGER = sprite('danger');
const BOLT = sprite('bolt');
const SKY: readonly Colour[] = [Colour.Ink, Colour.Night, Colour.Night, Colour.Navy];
const FLASH: readonly Colour[] = [Colour.Dusk, Colour.Dusk, Colour.Navy, Colour.Navy];

const PANEL_X = 214;
const PANEL_WIDTH = 90;
const TRAVEL_FRAMES = 14;
const STRIKE_FRAMES = 44;
/** Near the end, the hexes that would break a tie are marked. */
const LATE_TURNS = 10;

const foresee = foresight(RULES);

function layout(spots: Spots, state: Position): void {
  if (state.choosers !== 0) addEdges(spots, state);
  else
    for (const hex of boardOf(state).hexes)
      addPlace(spots, hex, Shape.Round, hexX(state, hex), hexY(state, hex), half(state) - 2);
}

function spotOf(_state: Position, action: Action, step: number): number {
  if (Act.edge.is(action)) return step === 0 ? FIRST_EDGE + Act.edge.edge(action) : NONE;
  if (Act.place.is(action)) return step === 0 ? Act.place.hex(action) : NONE;
  return step === 0 ? Act.move.from(action) : step === 1 ? Act.move.to(action) : NONE;
}

function isOwnStone(state: Position, hex: number): boolean {
  return hex < HEXES && ownerOf(state, hex) === state.turn;
}

function whyNot(state: Position, hex: number, scene: Scene): string {
  if (hex >= FIRST_EDGE) return RULES.refusal(state, Act.edge.of(hex - FIRST_EDGE));
  if (scene.depth > 0) return RULES.refusal(state, Act.move.of(scene.picks[0], hex));
  if (ownerOf(state, hex) === EMPTY) return RULES.refusal(state, Act.place.of(hex));
  return isOwnStone(state, hex) ? 'That stone has nowhere to step or jump.' : 'You can only move a stone of your own.';
}

/** Whether a stone that stays where it is goes with this action. */
function goesWith(before: Position, after: Position, action: Action, hex: number): boolean {
  if (action === NONE || !isTurn(action) || (Act.move.is(action) && hex === Act.move.from(action))) return false;
  return (ownerOf(before, hex) !== EMPTY || hex === destinationOf(action)) && ownerOf(after, hex) === EMPTY;
}

/** Says all that the move under the cursor would take off the board, or nothing. */
function sayForecast(text: Line, state: Position, scene: Scene): void {
  const foreseen = foresee(state, scene);
  const captured = countCaptured(state, scene.preview);
  const lost = countLost(state, scene.preview);
  const blocked = countBits(foreseen.blocked & ~state.blocked);
  if (captured > 0) {
    add(text, words`this *captures* `);
    add(text, counted(captured, 'stone'));
  }
  if (blocked > 0) {
    add(text, words`${captured > 0 ? ' and' : 'this'} *blocks in* `);
    add(text, counted(blocked, 'rival'));
  }
  if (lost > 0) {
    add(text, words`${captured + blocked > 0 ? ', but' : 'this'} *loses* ${lost} of your own`);
    add(text, words`${hasBit(foreseen.standing, state.turn) ? '' : ', and puts you *out*'}.`);
  } else if (captured + blocked > 0) add(text, words`!`);
}

function prompt(text: Line, state: Position, scene: Scene): void {
  const { length } = add(text, words`${SEAT_NAMES[state.turn]}: `);
  if (state.choosers !== 0) promptEdge(text, state);
  else if (scene.preview !== NONE) sayForecast(text, state, scene);
  if (text.length > length) return;
  if (scene.depth > 0) add(text, words`step or jump to a marked hex.`);
  else if (state.pools[state.turn] === 0) add(text, words`choose a stone to move.`);
  else add(text, words`*place* on a marked hex, or choose a stone to *move*.`);
}

function countTaken(before: Position, state: Position, action: Action): number {
  return boardOf(state).hexes.reduce((taken, hex) => taken + Number(goesWith(before, state, action, hex)), 0);
}

const { copy } = wholeValues(create());
const struck = create();

/** The others that went were blocked in. */
function countCaptured(before: Position, action: Action): number {
  copy(struck, before);
  makeMove(struck, action);
  return before.stones.reduce(
    (sum, stones, seat) => sum + (seat === before.turn ? 0 : stones - struck.stones[seat]),
    0,
  );
}

function countLost(before: Position, action: Action): number {
  copy(struck, before);
  makeMove(struck, action);
  return before.stones[before.turn] + Number(Act.place.is(action)) - struck.stones[before.turn];
}

function review(before: Position, state: Position, action: Action): number {
  if (Act.spend.is(action)) return GAP_FRAMES;
  return TRAVEL_FRAMES + (countTaken(before, state, action) > 0 ? STRIKE_FRAMES : 4);
}

function isJump(state: Position, action: Action): boolean {
  for (let way = 0; way < WAYS; way++)
    if (boardOf(state).beyond[Act.move.from(action) * WAYS + way] === Act.move.to(action)) return false;
  return true;
}

function describe(text: Line, before: Position, state: Position, action: Action): void {
  if (!isTurn(action)) {
    describeSettingOut(text, before, state, action);
    return;
  }
  add(text, words`${SEAT_NAMES[before.turn]} `);
  if (Act.place.is(action)) add(text, words`places on ${HEX_NAMES[Act.place.hex(action)]}`);
  else
    add(
      text,
      words`${isJump(state, action) ? 'jumps' : 'steps'} from ${HEX_NAMES[Act.move.from(action)]} to ${HEX_NAMES[Act.move.to(action)]}`,
    );
  if (countCaptured(before, action) > 0) add(text, words`, and *captures ${countCaptured(before, action)}*`);
  if (countLost(before, action) > 0) add(text, words`, and *loses ${countLost(before, action)}*`);
  add(text, words`.`);
  for (let seat = 0; seat < state.players; seat++)
    if (hasBit(before.standing & ~state.standing, seat))
      add(text, words` ${SEAT_NAMES[seat]} is ${hasBit(state.blocked, seat) ? '*blocked in*, and ' : ''}out.`);
}

function update(before: Position, state: Position, scene: Scene): void {
  if (isCue(scene, 0) && (Act.move.is(scene.last) || Act.spend.is(scene.last))) playEffect(GUST);
  if (isCue(scene, TRAVEL_FRAMES)) playEffect(countTaken(before, state, scene.last) > 0 ? THUNDER : PLACE);
}

function drawHex(canvas: Canvas, state: Position, scene: Scene, hex: number): void {
  const seat = ownerOf(state, hex);
  if (isSpent(state, hex)) {
    drawSpent(canvas, hexX(state, hex), hexY(state, hex), half(state));
    return;
  }
  const latest = scene.last !== NONE && isTurn(scene.last) && destinationOf(scene.last) === hex;
  const claimant = turnsUntilSettled(state) <= LATE_TURNS ? claimantOf(state, hex) : NONE;
  let border = latest ? Colour.Mist : Colour.Slate;
  if (isPicked(scene, hex)) border = Colour.Yellow;
  drawTile(
    canvas,
    hexX(state, hex),
    hexY(state, hex),
    half(state),
    border,
    claimant === NONE ? Colour.Dusk : SEAT_RAMPS[claimant].dark,
  );
  if (seat !== EMPTY || !isOpen(scene, hex)) return;
  fillDisc(canvas, hexX(state, hex), hexY(state, hex), 3, SEAT_RAMPS[state.turn].light);
  fillDisc(canvas, hexX(state, hex), hexY(state, hex), 1, scene.depth > 0 ? Colour.White : Colour.Dusk);
}

function drawName(canvas: Canvas, state: Position, scene: Scene, hex: number): void {
  if (ownerOf(state, hex) === EMPTY && !isOpen(scene, hex) && !isSpent(state, hex))
    printCentred(canvas, words`${HEX_NAMES[hex]}`, hexX(state, hex), hexY(state, hex) - 3, Colour.Slate);
}

function saySpot(text: Line, state: Position, hex: number): void {
  if (hex >= FIRST_EDGE) sayEdge(text, hex - FIRST_EDGE);
  else
    add(
      text,
      words`${HEX_NAMES[hex]}, ${isSpent(state, hex) ? 'spent' : ownerOf(state, hex) === EMPTY ? 'empty' : SEAT_NAMES[ownerOf(state, hex)]}`,
    );
}

function drawStone(canvas: Canvas, seat: Seat, x: number, y: number): void {
  drawCentred(canvas, FRONTS[seat], x, y, SEAT_RAMPS[seat]);
}

function drawResting(canvas: Canvas, state: Position, foreseen: Position, scene: Scene, hex: number): void {
  const x = hexX(state, hex);
  const y = hexY(state, hex);
  const seat = ownerOf(state, hex);
  if (seat !== EMPTY && hasBit(state.choosers, seat)) {
    drawUnclaimed(canvas, state, scene, hex);
    return;
  }
  if (seat === EMPTY) {
    if (goesWith(state, foreseen, scene.preview, hex)) drawCentred(canvas, BOLT, x, y, GREYS);
    else if (ownerOf(foreseen, hex) !== EMPTY && blink(scene)) drawStone(canvas, state.turn, x, y);
    return;
  }
  if (isAnimating(scene) && scene.frame < TRAVEL_FRAMES && isTurn(scene.last) && hex === destinationOf(scene.last))
    return;
  drawStone(
    canvas,
    seat,
    x,
    isPicked(scene, hex) ? y - 3 : y + (seat === state.turn ? wave(scene.clock + hex * 7, 1) : 0),
  );
  if (goesWith(state, foreseen, scene.preview, hex)) drawCentred(canvas, BOLT, x, y, GREYS);
  else if (countBreaths(state, seat, hex) < 2)
    drawCentred(canvas, DANGER, x + 6, y - 5 - (blink(scene) ? 1 : 0), GREYS);
}

function drawAction(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const to = destinationOf(scene.last);
  const from = Act.move.from(scene.last);
  const frame = scene.frame - TRAVEL_FRAMES;
  let bolts = 0;
  for (let hex = 0; hex < HEXES; hex++) {
    if (!goesWith(before, state, scene.last, hex) || (hex === to && frame < 0)) continue;
    const owner = hex === to ? before.turn : ownerOf(before, hex);
    if (frame < STRIKE_FRAMES - 14 || scene.calm || (frame & 2) === 0)
      drawCentred(canvas, FRONTS[owner], hexX(state, hex), hexY(state, hex), frame < 0 ? SEAT_RAMPS[owner] : GREYS);
    if (frame >= 0 && frame < 26 && bolts++ < 4)
      drawLightning(canvas, hexX(state, hex), 0, hexY(state, hex), hex + (scene.calm ? 0 : frame >> 3));
  }
  if (frame >= 0) return;
  if (Act.place.is(scene.last)) {
    drawStone(
      canvas,
      before.turn,
      hexX(state, to),
      eased(hexY(state, to) - 24, hexY(state, to), scene.frame, TRAVEL_FRAMES),
    );
    return;
  }
  const lift = wave(between(0, 32, scene.frame, TRAVEL_FRAMES), isJump(state, scene.last) ? 14 : 2);
  const x = between(hexX(state, from), hexX(state, to), scene.frame, TRAVEL_FRAMES);
  drawStone(canvas, before.turn, x, between(hexY(state, from), hexY(state, to), scene.frame, TRAVEL_FRAMES) - lift);
}

function drawSeat(canvas: Canvas, before: Position, state: Position, scene: Scene, seat: Seat): void {
  const roomy = state.players <= 4;
  const y = 13 + seat * (roomy ? 37 : 25);
  const ramp = hasBit(state.standing, seat) ? SEAT_RAMPS[seat] : GREYS;
  const active = (isAnimating(scene) ? before.turn : state.turn) === seat;
  drawPanel(canvas, PANEL_X, y, PANEL_WIDTH, roomy ? 35 : 24, active ? ramp.light : Colour.Dusk);
  drawCentred(canvas, FRONTS[seat], PANEL_X + 12, y + 12, ramp);
  print(canvas, words`${BRIEF_NAMES[seat]}`, PANEL_X + 24, y + 3, ramp.light);
  if (roomy) print(canvas, words`${scene.players[seat]}`, PANEL_X + 24, y + 24, Colour.Grey);
  if (!hasBit(state.standing, seat)) {
    print(canvas, words`Out`, PANEL_X + 24, y + 14, Colour.Grey);
    return;
  }
  printRight(canvas, words`${state.stones[seat]} up`, PANEL_X + PANEL_WIDTH - 4, y + 3, Colour.White);
  print(canvas, words`Pool ${state.pools[seat]}`, PANEL_X + 24, y + 14, Colour.Mist);
  if (state.choosers !== 0) add(canvas.text, words`${ORDINALS[placeOf(state, seat)]}`);
  else add(canvas.text, words`Sky ${termsOf(state).spendsHexes ? roomOf(state, seat) : clearSky(state, seat)}`);
  printRight(canvas, canvas.text, PANEL_X + PANEL_WIDTH - 4, y + 14, Colour.Ice);
}

function drawGauge(canvas: Canvas, label: string, left: number, whole: number): void {
  const colour = left <= LATE_TURNS ? Colour.Orange : Colour.Sky;
  drawPanel(canvas, PANEL_X, 165, PANEL_WIDTH, 24, Colour.Dusk);
  print(canvas, words`${label}`, PANEL_X + 5, 169, Colour.Mist);
  printRight(canvas, words`${left}`, PANEL_X + PANEL_WIDTH - 5, 169, colour);
  fillRect(canvas, PANEL_X + 5, 180, PANEL_WIDTH - 10, 4, Colour.Dusk);
  fillRect(canvas, PANEL_X + 5, 180, between(0, PANEL_WIDTH - 10, left, whole), 4, colour);
}

function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const hexes = boardOf(state).hexes;
  const striking =
    !scene.calm && isAnimating(scene) && scene.frame >= TRAVEL_FRAMES && scene.frame < TRAVEL_FRAMES + 16;
  const foreseen = foresee(state, scene);
  fillBands(canvas, 0, TABLE_BOTTOM, striking && countTaken(before, state, scene.last) > 0 ? FLASH : SKY);
  drawDrizzle(canvas, 0, 0, 320, TABLE_BOTTOM, 50, scene.clock);
  for (let i = 0; i < hexes.length; i++) drawHex(canvas, state, scene, hexes[i]);
  for (const hex of hexes) drawName(canvas, state, scene, hex);
  for (let i = 0; i < hexes.length; i++) drawResting(canvas, state, foreseen, scene, hexes[i]);
  for (let seat = 0; seat < state.players; seat++) drawSeat(canvas, before, state, scene, seat);
  if (termsOf(state).spendsHexes) drawGauge(canvas, 'Sky left', sizeOf(state.sky), hexes.length);
  else drawGauge(canvas, 'Settles in', turnsUntilSettled(state), turnsUntilSettled(state) + state.quiet);
  if (isAnimating(scene) && Act.spend.is(scene.last)) drawGap(canvas, state, scene);
  if (isAnimating(scene) && isTurn(scene.last)) drawAction(canvas, before, state, scene);
}

export const VIEW: View<State> = {
  saySpot,
  isOut: (state, seat) => !hasBit(state.standing, seat),
  layout,
  spotOf,
  startsAfresh: isOwnStone,
  whyNot,
  prompt,
  review,
  describe,
  update,
  draw,
};
