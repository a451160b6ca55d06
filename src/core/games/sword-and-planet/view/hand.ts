// What lies below the map: the fanned hand, and the things to choose from.
import { drawCounts, drawSpotButton, drawTile, drawTool } from '../../../kit/buttons.ts';
import { since } from '../../../kit/cues/playing.ts';
import { shownOdds } from '../../../kit/effects.ts';
import { Mood } from '../../../kit/faces/portrait.ts';
import { isActing, isFocused, isOpen, isPicked, type Scene } from '../../../kit/scene.ts';
import { findSpot, middleX } from '../../../kit/spots.ts';
import { LENS, STAR, TICK_MARK } from '../../../kit/war/signs.ts';
import { TROOPERS } from '../../../kit/war/soldiers.ts';
import { drawSlab, drawWindow } from '../../../kit/widgets.ts';
import { type Canvas, HEIGHT } from '../../../machine/canvas.ts';
import { type Line, words } from '../../../machine/line.ts';
import { eased, NONE } from '../../../machine/numbers.ts';
import { Colour, FADED, GOLDS, type Ramp, rampOf, SHADOW, WHITES } from '../../../machine/palette.ts';
import { CENTRE, fillRect, fillRounded, outline, SAFE_LEFT, SAFE_WIDTH, shadeRect } from '../../../machine/screen.ts';
import { drawCentred, drawSprite, type Sprite } from '../../../machine/sprites.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { printCentred, printFloating, printLarge, printWithin, printWrapped } from '../../../machine/text.ts';
import { GOLD, RED, SAND, SEA, VIOLET, WOOD } from '../../../paint/hues.ts';
import type { Verb } from '../../../rules/actions.ts';
import { declaredOdds } from '../cpu/odds.ts';
import { isHostile } from '../rules/actions.ts';
import { MANNERS } from '../rules/battle.ts';
import { CARDS, FACES, FIRST_ACTION, Sort } from '../rules/cards.ts';
import { CAST, CHARACTERS, Role } from '../rules/cast.ts';
import { inHand, roomInHand } from '../rules/decks.ts';
import { isSeat, LARGEST_ARMY, Phase, type Position, richness, STANCES } from '../rules/state.ts';
import { Act, cardOf, usesCard } from '../rules/verbs.ts';
import { NEIGHBOURS } from '../rules/world.ts';
import { PICTURES } from './card-art.ts';
import {
  CARD,
  CHARACTER,
  COUNT,
  firstPick,
  hasPicked,
  isCount,
  isLeading,
  isStance,
  KEEP_NONE,
  LOOK,
  STANCE,
  STANDINGS,
  troopsLed,
  VERB,
} from './controls.ts';
import { CARD_WIDTH, GALLERY_Y, isInGallery } from './layout.ts';
import { isHeldUp, Mark } from './moments.ts';
import { BAR_Y, BRIEF_NAMES, SIDE_RAMPS } from './places.ts';
import { drawPortrait } from './portraits.ts';
import { sayFace } from './prompts.ts';
import { appealOf, oddsIn, usualCount, usualStance } from './prospects.ts';
import { COIN, CROWN, FLAG, MASK, WALL, WATER } from './things.ts';

/** By Sort. */
const FRAMES: readonly Ramp[] = [rampOf(GOLD, 5), rampOf(SEA, 5), rampOf(RED, 4), rampOf(VIOLET, 5)];
const RACK_Y = 195;
const PARCHMENT = rampOf(SAND, 6);

function drawBack(canvas: Canvas, sort: Sort, x: number, y: number, width: number, height: number): void {
  drawSlab(canvas, x, y, width, height, FRAMES[sort], Colour.Ink);
  fillRect(canvas, x + 3, y + 3, width - 6, height - 6, FRAMES[sort].dark);
  drawCentred(canvas, sort === Sort.Value ? COIN : FLAG, x + 8, y + 10, FRAMES[Sort.Event]);
}

function isRaised(scene: Scene, card: number): boolean {
  return (
    isFocused(scene, CARD + card) ||
    isPicked(scene, CARD + card) ||
    (scene.preview !== NONE && usesCard(scene.preview) && cardOf(scene.preview) === card)
  );
}

function drawCard(canvas: Canvas, state: Position, scene: Scene, card: number, x: number, y: number): void {
  const { sort, amount } = FACES[card];
  const copies = inHand(state, scene.viewer, card);
  if (copies > 1) drawSlab(canvas, x + 2, y - 2, CARD_WIDTH, 38, FRAMES[sort], Colour.Ink);
  drawSlab(canvas, x, y, CARD_WIDTH, 38, FRAMES[sort], isRaised(scene, card) ? Colour.White : Colour.Ink);
  drawSprite(canvas, PICTURES[card][0], x + 2, y + 2);
  if (sort === Sort.Value) printFloating(canvas, words`${amount * richness(state)}`, x + 7, y + 4, 1, GOLDS);
  if (copies > 1) printFloating(canvas, words`×${copies}`, x + 9, y + 14, 1, WHITES);
  if (scene.choosing && state.phase !== Phase.Take && card >= FIRST_ACTION === (state.phase === Phase.Resources))
    shadeRect(canvas, x, y, CARD_WIDTH, 38, SHADOW);
}

/** The fan is highest in the middle, and the card in question is drawn out of it. */
export function drawHand(canvas: Canvas, state: Position, scene: Scene): void {
  for (let pass = 0; pass < 2; pass++) {
    for (let card = 0; card < CARDS; card++) {
      const spot = findSpot(scene.spots, CARD + card);
      if (spot === null || Number(isRaised(scene, card)) !== pass) continue;
      const aside = spot.x + scene.room - SAFE_LEFT - 48;
      drawCard(
        canvas,
        state,
        scene,
        card,
        spot.x,
        pass > 0 ? BAR_Y - 2 : BAR_Y + 1 + Math.min((aside * aside) >> 10, 3),
      );
    }
  }
}

/** The cards that would be dealt, face down. */
function drawTaking(canvas: Canvas, state: Position, scene: Scene): void {
  const taken = isCount(scene.cursor) ? scene.cursor - COUNT : 0;
  for (let card = 0; card < roomInHand(state); card++)
    drawBack(
      canvas,
      card < taken ? Sort.Value : Sort.Action,
      SAFE_LEFT - scene.room + 118 - (roomInHand(state) - card) * 13,
      BAR_Y + 1 + Number(card >= taken) * 4,
      22,
      32,
    );
}

/** What an attack would be made on: the space under the cursor, or else the likeliest. NONE if there is nothing. */
function targetInView(state: Position, scene: Scene): number {
  let best = NONE;
  for (const space of NEIGHBOURS[state.posts[state.leader]]) {
    if (!isHostile(state, space)) continue;
    if (space === scene.cursor) return space;
    if (best === NONE || appealOf(state, space) > appealOf(state, best)) best = space;
  }
  return best;
}

/** The chances are those of whoever chooses: the attacker, or a defender who has won the check. */
function drawStances(canvas: Canvas, state: Position, scene: Scene): void {
  if (findSpot(scene.spots, STANCE) === null) return;
  const isDefending = state.phase === Phase.Counter;
  const target = isDefending ? NONE : targetInView(state, scene);
  const chosen = isStance(firstPick(scene))
    ? firstPick(scene) - STANCE
    : isDefending
      ? NONE
      : usualStance(state, troopsLed(state), target);
  for (const stance of STANCES) {
    const spot = drawTile(canvas, scene, STANCE + stance, true);
    if (spot === null) continue;
    if (stance === chosen) fillRect(canvas, spot.x + 1, spot.y + 1, spot.width - 2, spot.height - 2, GOLD[5]);
    const odds = isDefending
      ? 100 - declaredOdds(state, state.leader, stance, 0)
      : oddsIn(state, troopsLed(state), target, stance);
    printWithin(
      canvas,
      words`${MANNERS[stance].name} ${shownOdds(odds)}%`,
      spot.x + 1,
      spot.y + 3,
      spot.width - 2,
      Colour.Ink,
    );
  }
}

function drawCharacters(canvas: Canvas, state: Position, scene: Scene): void {
  if (isInGallery(scene)) {
    beginTextLayer();
    drawWindow(canvas, SAFE_LEFT, GALLERY_Y - 16, SAFE_WIDTH, 116, Colour.Gold);
    printLarge(
      canvas,
      words`${hasPicked(scene, Act.hire.verb) ? 'Generals and courtiers' : 'Villains'}`,
      CENTRE,
      GALLERY_Y - 11,
      1,
      GOLDS,
    );
  }
  for (let who = 0; who < CHARACTERS; who++) {
    const spot = findSpot(scene.spots, CHARACTER + who);
    if (spot === null) continue;
    const [{ role, glory, tactics, price }, master, size] = [CAST[who], state.masters[who], spot.width < 26 ? 1 : 2];
    drawSlab(
      canvas,
      spot.x,
      spot.y,
      spot.width,
      spot.height,
      isSeat(master) ? SIDE_RAMPS[master] : PARCHMENT,
      Colour.Ink,
    );
    drawPortrait(
      canvas,
      who,
      middleX(spot) - size * 6,
      spot.y + 25 - size * 12,
      size,
      isFocused(scene, CHARACTER + who) ? Mood.Glad : Mood.Calm,
    );
    if (!isInGallery(scene)) continue;
    fillRect(canvas, spot.x + 1, spot.y + 25, spot.width - 2, 21, Colour.Night);
    for (let sign = 0; sign < Math.max(tactics, glory); sign++)
      drawCentred(
        canvas,
        role === Role.Courtier ? STAR : FLAG,
        middleX(spot) + sign * 8 - Math.max(tactics, glory) * 4 + 4,
        spot.y + 31,
        FRAMES[Sort.Event],
      );
    if (!isSeat(master))
      printCentred(
        canvas,
        role === Role.Villain ? words`${glory}★` : words`${price}●`,
        middleX(spot),
        spot.y + 38,
        Colour.White,
      );
    if (!isOpen(scene, CHARACTER + who) && !isSeat(master)) shadeRect(canvas, spot.x, spot.y, spot.width, 25, FADED);
  }
}

function countInHand(state: Position, scene: Scene): number {
  if (scene.preview !== NONE && Act.march.is(scene.preview)) return Act.march.troops(scene.preview);
  if (scene.preview !== NONE && Act.recruit.is(scene.preview)) return Act.recruit.troops(scene.preview);
  return isCount(scene.cursor)
    ? scene.cursor - COUNT
    : isCount(firstPick(scene))
      ? firstPick(scene) - COUNT
      : isLeading(state)
        ? usualCount(state, state.posts[state.leader])
        : NONE;
}

export function drawChoices(canvas: Canvas, state: Position, scene: Scene): void {
  const ramp = SIDE_RAMPS[Math.max(scene.viewer, 0)];
  const draw = (icon: Sprite, label: Line, verb: Verb): void =>
    drawTool(canvas, scene, icon, ramp, label, VERB + verb, isOpen(scene, VERB + verb) || verb === Act.halt.verb);
  if (state.phase === Phase.Take && scene.depth === 0) drawTaking(canvas, state, scene);
  if (isLeading(state)) {
    fillRounded(canvas, SAFE_LEFT - scene.room, BAR_Y, 26, 26, Colour.Ink);
    fillRect(canvas, SAFE_LEFT - scene.room + 1, BAR_Y + 1, 24, 24, ramp.mid);
    drawPortrait(canvas, state.leader, SAFE_LEFT - scene.room + 1, BAR_Y + 1, 2, Mood.Calm);
  }
  drawCounts(canvas, scene, COUNT, LARGEST_ARMY, countInHand(state, scene));
  drawStances(canvas, state, scene);
  draw(COIN, words`Draw`, Act.tap.verb);
  draw(WATER, words`Raise`, Act.raise.verb);
  draw(TROOPERS[0][0], words`Army`, Act.recruit.verb);
  draw(WALL, words`Wall`, Act.wall.verb);
  draw(CROWN, words`Hire`, Act.hire.verb);
  draw(FLAG, words`March`, Act.activate.verb);
  draw(MASK, words`Villain`, Act.seize.verb);
  draw(TICK_MARK, words`Pass`, Act.pass.verb);
  draw(TICK_MARK, words`Halt`, Act.halt.verb);
  draw(TICK_MARK, words`Accept`, Act.accept.verb);
  draw(FLAG, words`Contest`, Act.contest.verb);
  drawSpotButton(canvas, scene, words`Keep no card`, KEEP_NONE, true);
  drawTool(canvas, scene, LENS, ramp, words``, LOOK, true);
  if (firstPick(scene) !== STANDINGS) drawTool(canvas, scene, STAR, ramp, words``, STANDINGS, true);
  drawCharacters(canvas, state, scene);
}

const NOTE_WIDTH = 196;

/** A card that has just been played, held up to be read. */
export function drawPlayed(canvas: Canvas, before: Position, scene: Scene): void {
  if (!isActing(scene) || !isHeldUp(before, scene.last, scene) || since(scene, Mark.Cleared) >= 0) return;
  const card = cardOf(scene.last);
  const width = eased(6, NOTE_WIDTH, scene.frame, 6);
  const left = CENTRE - (width >> 1);
  drawSlab(canvas, left - 2, 68, width + 4, 70, FRAMES[FACES[card].sort], Colour.Ink);
  fillRect(canvas, left + 1, 84, width - 2, 51, PARCHMENT.mid);
  if (width < NOTE_WIDTH) return;
  beginTextLayer();
  printLarge(canvas, words`${BRIEF_NAMES[before.turn]}: ${FACES[card].name}`, CENTRE, 73, 1, GOLDS);
  outline(canvas, left + 7, 90, 38, 38, Colour.Ink);
  drawSprite(canvas, PICTURES[card][1], left + 8, 91);
  printWrapped(canvas, sayFace(canvas.text, before, card), left + 53, 89, width - 57, 4, Colour.Ink);
}

/** The cards stand in it. */
export function drawRack(canvas: Canvas): void {
  fillRect(canvas, canvas.left, RACK_Y, canvas.right - canvas.left, HEIGHT - RACK_Y, WOOD[3]);
  fillRect(canvas, canvas.left, RACK_Y, canvas.right - canvas.left, 1, WOOD[6]);
}
