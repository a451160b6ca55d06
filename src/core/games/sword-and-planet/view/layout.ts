// Where the spots of Sword and Planet are, and which of them the cursor starts on.
import { addCounts } from '../../../kit/buttons.ts';
import { isOpen, type Scene } from '../../../kit/scene.ts';
import { addSpot, bestOpen, Shape, type Spots } from '../../../kit/spots.ts';
import { NONE } from '../../../machine/numbers.ts';
import { CENTRE, SAFE_LEFT, SAFE_RIGHT, SAFE_WIDTH } from '../../../machine/screen.ts';
import type { Verb } from '../../../rules/actions.ts';
import { checkOdds, declaredOdds } from '../cpu/odds.ts';
import { attackerAt, isHostile } from '../rules/actions.ts';
import { Aim, CARDS, FACES, Sort } from '../rules/cards.ts';
import { CAST, CHARACTERS, Role } from '../rules/cast.ts';
import { inHand, resourcesInDeck, roomInHand } from '../rules/decks.ts';
import { countCities, headquartersOf, Phase, type Position, STANCES } from '../rules/state.ts';
import { tacticalEdge } from '../rules/turn.ts';
import { Act } from '../rules/verbs.ts';
import { NEIGHBOURS, SPACES } from '../rules/world.ts';
import {
  CARD,
  CHARACTER,
  COUNT,
  firstPick,
  hasPicked,
  isLeading,
  KEEP_NONE,
  LOOK,
  pickedCard,
  pickedCity,
  STANCE,
  STANDINGS,
  troopsLed,
  VERB,
} from './controls.ts';
import { BAR_Y, GAUGES_Y, isBuilt, LOWER_Y, spaceX, spaceY } from './places.ts';
import {
  appealOf,
  bestDefence,
  faceWorth,
  mostLed,
  mostRecruits,
  spareCard,
  usualCity,
  weightOf,
} from './prospects.ts';

export const CARD_WIDTH = 28;
export const GALLERY_Y = 62;
const TOOLS_WIDTH = 160;
const TALL = 25;
/** Early on a kingdom wants gold and troops, and later marches. */
const FIRST_TAKE = 5;

const RESOURCE_TOOLS = Int8Array.of(
  Act.tap.verb,
  Act.raise.verb,
  Act.recruit.verb,
  Act.wall.verb,
  Act.hire.verb,
  Act.pass.verb,
);
const CITY_TOOLS = RESOURCE_TOOLS.slice(0, 4);
const ACTION_TOOLS = Int8Array.of(Act.activate.verb, Act.seize.verb, Act.pass.verb);
const ANSWERS = Int8Array.of(Act.accept.verb, Act.contest.verb);
const ONLY_PASS = Int8Array.of(Act.pass.verb);
/** By Stance. */
const STANCE_WIDTHS = Int8Array.of(45, 64, 59, 51);

function mostToTake(state: Position): number {
  return Math.min(roomInHand(state), resourcesInDeck(state));
}

function rightOf(scene: Scene): number {
  return SAFE_RIGHT + scene.room;
}

function addHand(spots: Spots, state: Position, scene: Scene): void {
  let kinds = 0;
  for (let card = 0; card < CARDS; card++) kinds += Number(inHand(state, scene.viewer, card) > 0);
  const pitch = Math.min(
    CARD_WIDTH + 1,
    Math.floor((SAFE_WIDTH + scene.room - TOOLS_WIDTH - CARD_WIDTH - 2) / Math.max(kinds - 1, 1)),
  );
  let x = SAFE_LEFT - scene.room;
  for (let card = 0; card < CARDS; card++) {
    if (inHand(state, scene.viewer, card) === 0) continue;
    addSpot(spots, CARD + card, x, BAR_Y, --kinds > 0 ? pitch : CARD_WIDTH, TALL).steered =
      isOpen(scene, CARD + card) || firstPick(scene) === LOOK;
    x += pitch;
  }
}

function addTools(spots: Spots, scene: Scene, verbs: Int8Array, y: number, height: number): void {
  const pitch = Math.min(Math.floor((TOOLS_WIDTH + scene.room) / verbs.length), 54);
  for (const [i, verb] of verbs.entries())
    addSpot(spots, VERB + verb, rightOf(scene) - (verbs.length - i) * pitch, y, pitch, height).steered = isOpen(
      scene,
      VERB + verb,
    );
}

function addStances(spots: Spots, scene: Scene, right: number): void {
  let x = right;
  for (let stance = STANCES.length - 1; stance >= 0; stance--) {
    x -= STANCE_WIDTHS[stance];
    addSpot(spots, STANCE + stance, x, LOWER_Y, STANCE_WIDTHS[stance], 12).steered = isOpen(scene, STANCE + stance);
  }
}

function addOrders(spots: Spots, state: Position, scene: Scene): void {
  const post = state.posts[state.leader];
  addSpot(spots, VERB + Act.halt.verb, rightOf(scene) - 40, LOWER_Y, 40, 12);
  if (
    troopsLed(state) > 0 &&
    NEIGHBOURS[post].some((space) => isHostile(state, space)) &&
    attackerAt(state, post) === NONE
  )
    addStances(spots, scene, rightOf(scene) - 42);
  if (state.phase === Phase.March)
    addCounts(spots, COUNT, 0, mostLed(state), rightOf(scene), BAR_Y, SAFE_WIDTH - 28 + scene.room * 2);
}

function addLeaders(spots: Spots, scene: Scene): void {
  let count = 0;
  for (let who = 0; who < CHARACTERS; who++) count += Number(isOpen(scene, CHARACTER + who));
  const pitch = Math.min(26, Math.floor((TOOLS_WIDTH + scene.room) / Math.max(count, 1)));
  for (let who = 0; who < CHARACTERS; who++)
    if (isOpen(scene, CHARACTER + who))
      addSpot(spots, CHARACTER + who, rightOf(scene) - count-- * pitch, BAR_Y - 1, pitch, 26);
}

export function isInGallery(scene: Scene): boolean {
  return hasPicked(scene, Act.hire.verb) || hasPicked(scene, Act.seize.verb);
}

/** Those for hire, or the villains, in rows of eight. */
function addGallery(spots: Spots, scene: Scene): void {
  const isHiring = hasPicked(scene, Act.hire.verb);
  let place = 0;
  for (const [who, { role }] of CAST.entries()) {
    if (isHiring ? role !== Role.General && role !== Role.Courtier : role !== Role.Villain) continue;
    addSpot(
      spots,
      CHARACTER + who,
      CENTRE - (isHiring ? 140 : 70) + (place & 7) * 35,
      GALLERY_Y + (place >> 3) * 48 + (isHiring ? 0 : 24),
      34,
      47,
    );
    place++;
  }
}

function addResourceTools(spots: Spots, state: Position, scene: Scene): void {
  const city = pickedCity(scene);
  if (city === NONE) {
    if (!isInGallery(scene))
      addTools(spots, scene, countCities(state, state.turn) === 0 ? ONLY_PASS : RESOURCE_TOOLS, BAR_Y, TALL);
    return;
  }
  addTools(spots, scene, CITY_TOOLS, LOWER_Y, 12);
  if (scene.depth === 1 && mostRecruits(state, city) > 0)
    addCounts(spots, COUNT, 1, mostRecruits(state, city), rightOf(scene), BAR_Y, TOOLS_WIDTH);
}

function addChoices(spots: Spots, state: Position, scene: Scene): void {
  if (isLeading(state)) addOrders(spots, state, scene);
  else if (state.phase === Phase.Take)
    addCounts(spots, COUNT, 0, mostToTake(state), rightOf(scene), LOWER_Y - 6, TOOLS_WIDTH);
  else if (state.phase === Phase.Contest) addTools(spots, scene, ANSWERS, BAR_Y, TALL);
  else if (state.phase === Phase.Counter) addStances(spots, scene, rightOf(scene));
  else if (state.phase === Phase.Resources) addResourceTools(spots, state, scene);
  else if (scene.depth === 0) addTools(spots, scene, ACTION_TOOLS, BAR_Y, TALL);
  else if (hasPicked(scene, Act.pass.verb)) addSpot(spots, KEEP_NONE, rightOf(scene) - 76, LOWER_Y - 6, 76, 14);
  else if (!isInGallery(scene)) addLeaders(spots, scene);
}

/** It is low, so that the cursor keeps off a name. The D-pad goes only to those that can be chosen. */
function addSpace(spots: Spots, scene: Scene, space: number): void {
  const half = isBuilt(space) ? 12 : 8;
  const spot = addSpot(spots, space, spaceX(scene, space) - half, spaceY(space) - 5, half * 2 + 1, 9);
  [spot.shape, spot.steered] = [Shape.Round, isOpen(scene, space) || firstPick(scene) === LOOK];
}

export function layout(spots: Spots, state: Position, scene: Scene): void {
  if (firstPick(scene) === STANDINGS) {
    addSpot(spots, STANDINGS, SAFE_LEFT, 42, SAFE_WIDTH, 150);
    return;
  }
  if (scene.viewer >= 0 && !(scene.choosing && (isLeading(state) || state.phase === Phase.Counter)))
    addHand(spots, state, scene);
  if (scene.choosing && firstPick(scene) !== LOOK) addChoices(spots, state, scene);
  if (scene.choosing && scene.depth === 0) {
    addSpot(spots, LOOK, rightOf(scene) - 28, GAUGES_Y - 2, 14, 11);
    addSpot(spots, STANDINGS, rightOf(scene) - 14, GAUGES_Y - 2, 14, 11);
  }
  if (isInGallery(scene)) addGallery(spots, scene);
  else for (let space = 0; space < SPACES; space++) addSpace(spots, scene, space);
}

function tool(scene: Scene, verb: Verb): number {
  return isOpen(scene, VERB + verb) ? VERB + verb : NONE;
}

function likeliestResource(state: Position, scene: Scene): number {
  if (scene.depth > 0) return bestOpen(scene.open, VERB, STANCE - VERB, () => 0);
  const spare = spareCard(state);
  const fullest = usualCity(state, Act.tap.verb);
  const face = bestOpen(scene.open, CARD, CARDS, (card) => (FACES[card].sort === Sort.Value ? faceWorth(card) : 0));
  if (spare !== NONE && fullest !== NONE && state.tracks[fullest] > 1 && faceWorth(face - CARD) < state.tracks[fullest])
    return VERB + Act.tap.verb;
  if (face !== NONE) return face;
  return tool(scene, Act.recruit.verb) === NONE ? tool(scene, Act.pass.verb) : VERB + Act.recruit.verb;
}

function likeliestAction(state: Position, scene: Scene): number {
  const card = pickedCard(scene);
  if (hasPicked(scene, Act.pass.verb)) return bestOpen(scene.open, CARD, CARDS, faceWorth);
  if (card !== NONE && scene.depth === 1 && FACES[card].aim !== Aim.Leader)
    return bestOpen(scene.open, 0, SPACES, (space) => weightOf(state, space));
  if (scene.depth === 1 && card === NONE) return CARD + spareCard(state);
  const army = bestOpen(scene.open, 0, SPACES, (space) => state.troops[space]);
  const face = bestOpen(scene.open, CARD, CARDS, faceWorth);
  const isPlain = face === NONE || faceWorth(face - CARD) <= faceWorth(spareCard(state));
  if (scene.depth > 0 || (isPlain && army !== NONE && state.troops[army] > 1)) return army;
  return face === NONE ? VERB + Act.pass.verb : face;
}

export function likeliest(state: Position, scene: Scene): number {
  if (firstPick(scene) >= LOOK) return Math.max(headquartersOf(state, state.turn), 0);
  const who = isInGallery(scene) ? bestOpen(scene.open, CHARACTER, CHARACTERS, (who) => CAST[who].tactics) : NONE;
  if (who !== NONE) return who;
  if (isLeading(state)) return bestOpen(scene.open, 0, SPACES, (space) => appealOf(state, space));
  if (state.phase === Phase.Take) return COUNT + Math.min(Math.max(FIRST_TAKE - state.round, 1), mostToTake(state));
  if (state.phase === Phase.Counter)
    return bestOpen(scene.open, STANCE, STANCES.length, (stance) => 0 - declaredOdds(state, state.leader, stance, 0));
  if (state.phase !== Phase.Contest)
    return state.phase === Phase.Resources ? likeliestResource(state, scene) : likeliestAction(state, scene);
  const gain = bestDefence(state) - 100 + declaredOdds(state, state.leader, state.stances[state.leader], 0);
  return VERB + (gain * checkOdds(0 - tacticalEdge(state)) > 500 ? Act.contest.verb : Act.accept.verb);
}
