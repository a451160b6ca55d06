// Six Sided Stout on screen. A malt that is picked stays picked, so each further one takes a single press.
import musicText from '../../../../../assets/six-sided-stout/music.txt';
import { drawSpotButton } from '../../../kit/buttons.ts';
import { tumbling } from '../../../kit/effects.ts';
import { isAnimating, isCue, isOpen, type Scene } from '../../../kit/scene.ts';
import { drawOwner, drawScoreTabs, isOpenHere, sayWhose, shownSeat } from '../../../kit/side-by-side.ts';
import { TABLE_BOTTOM, type View } from '../../../kit/view.ts';
import { drawDie, drawWindow } from '../../../kit/widgets.ts';
import { type Canvas, WIDTH } from '../../../machine/canvas.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { eased, hasBit, lowestBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS, GREYS } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { clear, fillDisc, fillRect, shadeRect } from '../../../machine/screen.ts';
import { CARD, COIN, DICE, FANFARE, PLACE } from '../../../machine/sounds.ts';
import { drawCentred, type Sprite } from '../../../machine/sprites.ts';
import { playEffect } from '../../../machine/synth.ts';
import { print, printCentred, printLarge, printRight } from '../../../machine/text.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import { CELL, CELLS, type Contest, gainOf, isMalt, MALTS, PONDS, SIDE, Stuff } from '../rules/beer.ts';
import { idleDie, pipsFor, RULES, waiting } from '../rules/index.ts';
import {
  ALL_GOODS,
  beerScore,
  type Brewer,
  Errand,
  Help,
  isRoast,
  isTasting,
  OUTCOMES,
  Phase,
  type Position,
  type State,
  termsOf,
  TURNS,
  WILD,
} from '../rules/state.ts';
import { Act, errandOf, GOOD_NAMES, helpOf, STUFF_NAMES, TIMES } from '../rules/verbs.ts';
import {
  cellX,
  cellY,
  drawBubbles,
  drawIngredient,
  drawPool,
  drawWater,
  fillDiamond,
  HALF,
  ICONS,
  sprite,
} from './art.ts';
import {
  END,
  FIRST_ERRAND,
  FIRST_HELP,
  FIRST_MALT,
  inHand,
  isStore,
  isTumbling,
  layout,
  likeliest,
  PANEL_WIDTH,
  PANEL_X,
  prompt,
  ROWS_Y,
  saySpot,
  shown,
  spotOf,
  TUMBLE_FRAMES,
  warning,
  whyNot,
} from './controls.ts';

export const tune = tuneBook(musicText);

const ERRAND_LABELS: readonly string[] = ['Buy malt', 'Buy hops', 'Buy yeast', 'Roast pale', 'Roast caramel'];
const HELP_LABELS: readonly string[] = ['Go alone', 'Call its expert', 'Call the wild expert'];
const EXPERTS: readonly Sprite[] = ['maltster', 'grower', 'chemist', 'wild'].map(sprite);
const COLUMN_NAMES = [...'abcdef'];
const ROLL_FRAMES = 56;
const PUT_FRAMES = 8;
const TASTING_FRAMES = 70;

function isTasted(before: Position, action: Action): boolean {
  return Act.end.is(action) && isTasting(before);
}

function review(before: Position, _state: Position, action: Action): number {
  if (isTasted(before, action) || (Act.deal.is(action) && before.players > 1 && termsOf(before).dealsEach))
    return TASTING_FRAMES;
  return Act.roll.is(action) ? ROLL_FRAMES : PUT_FRAMES;
}

function sayGain(text: Line, brewer: Frozen<Brewer>): void {
  add(
    text,
    words`*${brewer.gained} ${isRoast(brewer.errand) ? STUFF_NAMES[OUTCOMES[brewer.errand].gives] : GOOD_NAMES[brewer.errand]}*`,
  );
}

/** Hops and yeast that have no cell are lost. `due` is how many the brewer should have had left. */
function sayLoss(text: Line, brewer: Frozen<Brewer>, stuff: Stuff, due: number): void {
  if (!isMalt(stuff) && brewer.stock[stuff] < due)
    add(text, words` (no cell for it: *${due} ${STUFF_NAMES[stuff]} lost*)`);
}

function describeTasting(text: Line, before: Position): void {
  const brewer = before.brewers[before.turn];
  sayWhose(text, before.players, before.turn);
  if (brewer.brewed === ALL_GOODS) add(text, words`The judges taste the beer, and give *${beerScore(brewer)}*.`);
  else add(text, words`The beer has no ${GOOD_NAMES[lowestBit(~brewer.brewed)]}, so the tasting gives *0*.`);
}

function describe(text: Line, before: Position, state: Position, action: Action, scene: Scene): void {
  if (isTasted(before, action)) describeTasting(text, before);
  if (Act.end.is(action)) return;
  if (Act.deal.is(action)) {
    if (termsOf(state).dealsEach) sayWhose(text, state.players, before.turn);
    add(
      text,
      words`The water is the ${PONDS[Act.deal.pond(action)].name}, and the judges score *${GOOD_NAMES[Act.deal.favourite(action)]} ${TIMES[state.brewers[before.turn].contest.favour]}*.`,
    );
    return;
  }
  if (Act.roll.is(action)) {
    add(text, words`The dice bring`);
    for (let seat = 0; seat < state.players; seat++) {
      add(text, words`${seat > 0 ? ',' : ''} `);
      sayWhose(text, state.players, seat);
      sayGain(text, state.brewers[seat]);
    }
    add(text, words`.`);
    // A sentence each, so that the log can break between them.
    for (let seat = 0; seat < state.players; seat++) {
      const { errand, gained, stock } = state.brewers[seat];
      if (stock[OUTCOMES[errand].gives] >= gained) continue;
      add(text, words` `);
      sayWhose(text, state.players, seat);
      add(text, words`No cell, *${gained} ${GOOD_NAMES[errand]} lost*.`);
    }
    return;
  }
  sayWhose(text, state.players, scene.actor);
  if (Act.put.is(action)) {
    const stuff = Act.put.stuff(action);
    add(text, words`Put ${STUFF_NAMES[stuff]} on ${CELL.words[Act.put.cell(action)]}`);
    sayLoss(text, state.brewers[before.turn], stuff, before.brewers[before.turn].stock[stuff] - 1);
    add(text, words`.`);
  } else add(text, words`${ERRAND_LABELS[errandOf(action)]}${helpOf(action) === Help.None ? '' : ', with an expert'}.`);
}

function update(before: Position, _state: Position, scene: Scene): void {
  if (!isAnimating(scene)) return;
  if (isCue(scene, 0)) playEffect(Act.roll.is(scene.last) ? DICE : Act.put.is(scene.last) ? PLACE : CARD);
  if (isCue(scene, TUMBLE_FRAMES) && !Act.deal.is(scene.last))
    playEffect(isTasted(before, scene.last) && beerScore(before.brewers[before.turn]) > 0 ? FANFARE : COIN);
}

function drawCell(canvas: Canvas, state: Position, scene: Scene, cell: number): void {
  const { grid, contest } = shown(state, scene);
  const x = cellX(cell);
  const y = cellY(cell);
  if (grid[cell] === Stuff.Water) {
    if (contest.pond > 0) drawPool(canvas, x, y, scene.clock + cell * 9);
    return;
  }
  if (grid[cell] !== Stuff.Nothing) {
    const arriving = isAnimating(scene) && Act.put.is(scene.last) && Act.put.cell(scene.last) === cell;
    drawIngredient(canvas, grid[cell], x, y, arriving ? eased(4, HALF - 1, scene.frame, PUT_FRAMES) : HALF - 1);
    return;
  }
  fillDiamond(canvas, x, y, HALF - 1, isOpenHere(scene, cell) ? Colour.Slate : Colour.Night);
  if (!isOpenHere(scene, cell)) return;
  const gain = gainOf(contest, grid, inHand(state, scene), cell);
  printCentred(canvas, words`${gain}`, x, y - 3, gain > 0 ? Colour.White : Colour.Grey);
}

/** Rule 8's three needs, in the corner of the table. */
function drawNeeds(canvas: Canvas, state: Position, scene: Scene): void {
  for (let good = 0; good <= Errand.Yeast; good++) {
    const had = hasBit(shown(state, scene).brewed, good);
    print(canvas, words`${had ? '✓' : 'No'} ${GOOD_NAMES[good]}`, 16, 14 + good * 10, had ? Colour.Lime : Colour.Pink);
  }
  printRight(canvas, words`Turn *${state.round + 1}* of ${TURNS}`, 194, 14, Colour.White);
}

/** Columns run down to the right, and rows down to the left. */
function drawBearings(canvas: Canvas): void {
  for (let i = 0; i < SIDE; i++) {
    printCentred(canvas, words`${COLUMN_NAMES[i]}`, cellX(i) + 12, cellY(i) - 15 + (i === 0 ? 1 : 0), Colour.Tan);
    printCentred(canvas, words`${i + 1}`, cellX(i * SIDE) - 11, cellY(i * SIDE) - 15 + (i === 0 ? 1 : 0), Colour.Tan);
  }
}

function drawExperts(canvas: Canvas, state: Position, scene: Scene): void {
  print(canvas, words`Experts`, 16, 163, Colour.Sand);
  for (let expert = 0; expert <= WILD; expert++) {
    const x = 22 + expert * 15;
    drawCentred(canvas, EXPERTS[expert], x, 181, GREYS);
    for (let shades = 0; shades < 2 && !hasBit(shown(state, scene).experts, expert); shades++)
      shadeRect(canvas, x - 7, 173, 14, 17);
  }
}

function drawFavourite(canvas: Canvas, { favourite, favour }: Frozen<Contest>): void {
  printRight(canvas, words`Judges like`, 194, 170, Colour.Sand);
  printRight(canvas, words`*${GOOD_NAMES[favourite]} ×${favour}*`, 194, 181, Colour.White);
}

function drawDice(canvas: Canvas, state: Position, scene: Scene): void {
  const brewer = shown(state, scene);
  const rolled = state.phase === Phase.Place;
  for (let die = 0; die < 3; die++) {
    const face = isTumbling(scene) ? tumbling(scene, 0, die, TUMBLE_FRAMES) : rolled ? state.dice[die] : 0;
    const counts = isTumbling(scene) || (rolled && die !== idleDie(state, brewer));
    const hop = isTumbling(scene) && !scene.calm ? scatter(scene.frame >> 1, die + 3, 5) - 2 : 0;
    drawDie(canvas, face, PANEL_X + 14 + die * 26, 29 + hop, 4, counts ? Colour.White : Colour.Slate, Colour.Ink);
  }
  if (!rolled || isTumbling(scene)) return;
  if (brewer.errand === Errand.Hops || brewer.errand === Errand.Yeast)
    add(canvas.text, words`${pipsFor(state, brewer)} ÷ ${OUTCOMES[brewer.errand].pipsEach} → `);
  sayGain(canvas.text, brewer);
  printCentred(canvas, canvas.text, PANEL_X + (PANEL_WIDTH >> 1), 56, Colour.Mist);
}

function drawStorage(canvas: Canvas, state: Position, scene: Scene): void {
  for (const [i, malt] of MALTS.entries()) {
    const x = PANEL_X + 17 + i * 34;
    fillDisc(canvas, x, 78, 10, Colour.Tan);
    drawCentred(canvas, ICONS[malt], x, 78, GREYS);
    if (!isTumbling(scene))
      printCentred(
        canvas,
        words`${shown(state, scene).stock[malt]}`,
        x,
        92,
        shown(state, scene).stock[malt] > 0 ? Colour.White : Colour.Grey,
      );
  }
}

function drawRows(canvas: Canvas, state: Position, scene: Scene): void {
  const brewer = state.brewers[state.turn];
  for (let errand = 0; errand <= Errand.RoastCaramel; errand++)
    drawSpotButton(
      canvas,
      scene,
      words`${ERRAND_LABELS[errand]}`,
      FIRST_ERRAND + errand,
      isOpen(scene, FIRST_ERRAND + errand),
    );
  for (let help = 0; help <= Help.Wild; help++)
    drawSpotButton(canvas, scene, words`${HELP_LABELS[help]}`, FIRST_HELP + help, isOpen(scene, FIRST_HELP + help));
  for (let i = 0; i < 3; i++)
    drawSpotButton(
      canvas,
      scene,
      words`Put ${STUFF_NAMES[MALTS[i]]}`,
      FIRST_MALT + i,
      scene.choosing && brewer.stock[MALTS[i]] > 0,
    );
  drawSpotButton(canvas, scene, words`End turn`, END, scene.choosing);
  if (state.phase !== Phase.Place || isTumbling(scene) || waiting(brewer) === NONE) return;
  printCentred(canvas, words`To put down`, PANEL_X + (PANEL_WIDTH >> 1), ROWS_Y + 10, Colour.Mist);
  for (let i = 0; i < brewer.stock[waiting(brewer)]; i++)
    drawIngredient(canvas, waiting(brewer), PANEL_X + 21 + (i % 3) * 30, ROWS_Y + 38 + ((i / 3) | 0) * 30, HALF - 1);
}

/** When the next tasting is, in the corner over the favourite. */
function drawTastings(canvas: Canvas, state: Position): void {
  const coming = termsOf(state).tastings >> state.round;
  if (coming === 0) return;
  printRight(canvas, words`Tasting`, 194, 145, Colour.Sand);
  if (isTasting(state)) add(canvas.text, words`*this turn*`);
  else add(canvas.text, words`on turn ${state.round + 1 + lowestBit(coming)}`);
  printRight(canvas, canvas.text, 194, 156, Colour.White);
}

function drawVerdict(canvas: Canvas, brewer: Frozen<Brewer>, scene: Scene): void {
  const x = cellX(0);
  drawWindow(canvas, x - 44, 74, 88, 50, Colour.Gold);
  printCentred(canvas, words`The judges taste`, x, 80, Colour.Sand);
  printLarge(canvas, words`+${eased(0, beerScore(brewer), scene.frame, TUMBLE_FRAMES)}`, x, 95, 3, GOLDS);
}

function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const { contest } = shown(state, scene);
  clear(canvas, Colour.Umber);
  drawBubbles(canvas, 0, 0, PANEL_X - 4, TABLE_BOTTOM, 40, scene.clock);
  fillDiamond(canvas, cellX(0), cellY(0) + HALF * 5, HALF * 6 + 2, Colour.Ink);
  if (contest.pond === 0) drawWater(canvas, scene.clock);
  for (let cell = 0; cell < CELLS; cell++) drawCell(canvas, state, scene, cell);
  drawBearings(canvas);
  drawNeeds(canvas, state, scene);
  if (state.players > 1) drawOwner(canvas, shownSeat(RULES, state, scene), '', 194, 25);
  drawExperts(canvas, state, scene);
  if (contest.favourite !== NONE) drawFavourite(canvas, contest);
  const isOnShow = isAnimating(scene) && isTasted(before, scene.last);
  drawTastings(canvas, isOnShow ? before : state);
  if (isOnShow) drawVerdict(canvas, before.brewers[before.turn], scene);
  fillRect(canvas, PANEL_X - 4, 0, WIDTH, TABLE_BOTTOM, Colour.Night);
  drawScoreTabs(canvas, RULES, state, scene, PANEL_X, PANEL_WIDTH);
  drawDice(canvas, state, scene);
  drawStorage(canvas, state, scene);
  drawRows(canvas, state, scene);
}

export const VIEW: View<State> = {
  saySpot,
  likeliest,
  hasBoards: true,
  keepsPick: (spot) => spot >= FIRST_MALT,
  isFormality: Act.end.is,
  finish: () => END,
  layout,
  spotOf,
  startsAfresh: isStore,
  whyNot,
  prompt,
  warning,
  review,
  describe,
  update,
  draw,
};
