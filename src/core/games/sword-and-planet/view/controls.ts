// The spots by which a person makes each action of Sword and Planet.
import { addCounts } from '../../../kit/buttons.ts';
import { isAnimating, isOpen, type Scene } from '../../../kit/scene.ts';
import { addPlace, addSpot, Shape, type Spot, type Spots } from '../../../kit/spots.ts';
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import { type Action, type Verb, verbOf } from '../../../rules/actions.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { isHostile, leaderRefusal } from '../rules/actions.ts';
import { MANNERS } from '../rules/battle.ts';
import { Aim, CARDS, FACES, FIRST_ACTION } from '../rules/cards.ts';
import { CAST, CHARACTERS, Role } from '../rules/cast.ts';
import { actionCardsOf, inHand, resourceCardsOf, resourcesInDeck, roomInHand } from '../rules/decks.ts';
import { RULES } from '../rules/index.ts';
import { mostToLead } from '../rules/movement.ts';
import { TROOP_PRICE } from '../rules/resources.ts';
import { countCities, headquartersOf, LARGEST_ARMY, Phase, type Position, Stance, STANCES } from '../rules/state.ts';
import { Act, cardOf, characterOf, LARGEST_RECRUITMENT, spaceOf, usesCard } from '../rules/verbs.ts';
import { CAPITALS, SPACES } from '../rules/world.ts';
import { spaceX, spaceY, WHOLE } from './chart.ts';

/** The first spots are the spaces. Each of these is followed by one for every card, character, verb, stance or count. */
export const CARD = SPACES;
export const CHARACTER = CARD + CARDS;
export const VERB = CHARACTER + CHARACTERS;
export const STANCE = VERB + RULES.forms.length;
export const COUNT = STANCE + MANNERS.length;
export const KEEP_NONE = COUNT + LARGEST_ARMY + 1;
export const LOOK = KEEP_NONE + 1;
export const STANDINGS = LOOK + 1;

/** What the screen is showing a person. */
export enum Page {
  Hand,
  Leaders,
  Hiring,
  Standings,
  Taking,
  Map,
  Counting,
  Stances,
  Contest,
}

export const COLUMN_X = 204;
export const COLUMN_WIDTH = 100;

export function latestPick(scene: Scene): number {
  return scene.depth > 0 ? scene.picks[scene.depth - 1] : NONE;
}

export function isCard(spot: number): boolean {
  return spot >= CARD && spot < CHARACTER;
}

export function pickedCard(scene: Scene): number {
  const step = scene.picks.findIndex((spot, at) => at < scene.depth && isCard(spot));
  return step === NONE ? NONE : scene.picks[step] - CARD;
}

/** A card that is chosen first is played for its face. Anything else starts with a button. */
export function pickedVerb(scene: Scene): Verb {
  if (scene.depth === 0 || scene.picks[0] < CARD) return NONE;
  return isCard(scene.picks[0]) ? Act.play.verb : scene.picks[0] - VERB;
}

const WANTS_A_CARD = bitsOf(Act.tap.verb, Act.raise.verb, Act.activate.verb, Act.seize.verb, Act.pass.verb);

export function page(state: Position, scene: Scene): Page {
  const pick = latestPick(scene);
  if (state.phase === Phase.Contest) return Page.Contest;
  if (state.phase === Phase.Counter) return Page.Stances;
  if (state.phase === Phase.March || state.phase === Phase.Declare)
    return pick === NONE ? Page.Map : isHostile(state, pick) ? Page.Stances : Page.Counting;
  if (pick === STANDINGS) return Page.Standings;
  if (pick === NONE) return state.phase === Phase.Take && scene.choosing ? Page.Taking : Page.Hand;
  if (pick === LOOK) return Page.Map;
  if (pick < CARD) return Page.Counting;
  const verb = pickedVerb(scene);
  if (scene.depth === 1 && hasBit(WANTS_A_CARD, verb)) return Page.Hand;
  if (verb === Act.hire.verb) return Page.Hiring;
  const leading = verb === Act.play.verb && FACES[pickedCard(scene)].aim === Aim.Leader;
  return leading || verb === Act.activate.verb || verb === Act.seize.verb ? Page.Leaders : Page.Map;
}

export function leastCount(state: Position): number {
  return state.phase === Phase.Resources ? 1 : 0;
}

export function mostCount(state: Position, scene: Scene): number {
  if (state.phase === Phase.Take) return Math.min(roomInHand(state), resourcesInDeck(state));
  if (state.phase === Phase.March) return mostToLead(state, state.leader, state.boon, latestPick(scene));
  return Math.min(
    Math.min((state.gold[state.turn] / TROOP_PRICE) | 0, LARGEST_RECRUITMENT),
    LARGEST_ARMY - state.troops[latestPick(scene)],
  );
}

function addRow(spots: Spots, id: number, row: number): Spot {
  return addSpot(spots, id, COLUMN_X, 38 + row * 14, COLUMN_WIDTH, 13);
}

function addPair(spots: Spots, left: number, right: number, row: number): void {
  addSpot(spots, left, COLUMN_X, 38 + row * 14, 49, 13);
  addSpot(spots, right, COLUMN_X + 51, 38 + row * 14, 49, 13);
}

function addHand(spots: Spots, state: Position, scene: Scene): void {
  let row = 0;
  for (let card = 0; card < CARDS && scene.viewer >= 0; card++)
    if (inHand(state, scene.viewer, card) > 0)
      addRow(spots, CARD + card, row++).steered =
        isOpen(scene, CARD + card) || !scene.choosing || state.phase === Phase.Take;
  if (!scene.choosing) return;
  if (pickedVerb(scene) === Act.pass.verb) addRow(spots, KEEP_NONE, 10);
  if (scene.depth > 0) return;
  if (state.phase === Phase.Actions) {
    addPair(spots, VERB + Act.activate.verb, VERB + Act.seize.verb, row);
    addRow(spots, VERB + Act.pass.verb, 9);
  } else if (state.phase === Phase.Resources && countCities(state, state.turn) === 0) {
    addRow(spots, VERB + Act.return.verb, 8);
    addRow(spots, VERB + Act.pass.verb, 9);
  } else if (state.phase === Phase.Resources) {
    addPair(spots, VERB + Act.tap.verb, VERB + Act.raise.verb, row);
    addPair(spots, VERB + Act.recruit.verb, VERB + Act.wall.verb, 8);
    addPair(spots, VERB + Act.pass.verb, VERB + Act.hire.verb, 9);
  }
  addPair(spots, LOOK, STANDINGS, 10);
}

function addTakes(spots: Spots, state: Position, scene: Scene): void {
  for (let count = 0; count <= mostCount(state, scene); count++)
    addSpot(spots, COUNT + count, COLUMN_X + (count & 3) * 25, 142 + (count >> 2) * 15, 24, 14);
}

function isForHire(who: number): boolean {
  return CAST[who].role === Role.General || CAST[who].role === Role.Courtier;
}

function addCharacters(spots: Spots, scene: Scene, hiring: boolean): void {
  let row = 0;
  for (let who = 0; who < CHARACTERS; who++) {
    if (hiring ? !isForHire(who) : scene.open[CHARACTER + who] === 0) continue;
    if (hiring) addSpot(spots, CHARACTER + who, 16 + (row >> 3) * 145, 38 + (row & 7) * 14, 143, 13);
    else addSpot(spots, CHARACTER + who, row < 11 ? COLUMN_X : 100, 38 + (row % 11) * 14, COLUMN_WIDTH, 13);
    row++;
  }
}

/** The D-pad goes straight from one space that can be chosen to the next. The pointer may rest anywhere. */
function addSpaces(spots: Spots, scene: Scene): void {
  for (let space = 0; space < SPACES; space++)
    addPlace(
      spots,
      space,
      Shape.Round,
      spaceX(WHOLE, space),
      spaceY(WHOLE, space),
      7,
      scene.open[space] !== 0 || latestPick(scene) === LOOK,
    );
}

/** In the half of the map that is further from the space in question. */
export function windowY(scene: Scene): number {
  return spaceY(WHOLE, latestPick(scene)) > 112 ? 40 : 128;
}

export function layout(spots: Spots, state: Position, scene: Scene): void {
  const shown = scene.choosing && !isAnimating(scene) ? page(state, scene) : Page.Hand;
  if (shown === Page.Counting) addCounts(spots, COUNT, leastCount(state), mostCount(state, scene), windowY(scene));
  if (shown === Page.Taking) addTakes(spots, state, scene);
  if (shown === Page.Hand || shown === Page.Taking) addHand(spots, state, scene);
  else if (shown === Page.Leaders || shown === Page.Hiring) addCharacters(spots, scene, shown === Page.Hiring);
  else if (shown === Page.Map) addSpaces(spots, scene);
  else if (shown === Page.Standings) addSpot(spots, STANDINGS, 16, 38, 288, 152);
  else if (shown === Page.Stances)
    for (const stance of STANCES) addSpot(spots, STANCE + stance, 21 + stance * 70, 173, 68, 14);
  else if (shown === Page.Contest) {
    addSpot(spots, VERB + Act.accept.verb, 58, 173, 100, 14);
    addSpot(spots, VERB + Act.contest.verb, 162, 173, 100, 14);
  }
}

function path(step: number, first: number, second = NONE, third = NONE): number {
  return step === 0 ? first : step === 1 ? second : step === 2 ? third : NONE;
}

/** The spot of the space or the character that an action names, or NONE. */
function targetSpot(action: Action): number {
  return characterOf(action) === NONE ? spaceOf(action) : CHARACTER + characterOf(action);
}

export function spotOf(state: Position, action: Action, step: number): number {
  const button = VERB + verbOf(action);
  const target = targetSpot(action);
  if (Act.play.is(action)) return path(step, CARD + cardOf(action), target);
  if (usesCard(action)) return path(step, button, CARD + cardOf(action), target);
  switch (verbOf(action)) {
    case Act.take.verb:
      return path(step, COUNT + Act.take.count(action));
    case Act.recruit.verb:
      return path(step, button, target, COUNT + Act.recruit.troops(action));
    case Act.pass.verb:
      if (state.phase === Phase.Resources) return path(step, button);
      return path(step, button, Act.pass.kept(action) === NONE ? KEEP_NONE : CARD + Act.pass.kept(action));
    case Act.march.verb:
      return path(
        step,
        target,
        mostToLead(state, state.leader, state.boon, target) > 0 ? COUNT + Act.march.troops(action) : NONE,
      );
    case Act.attack.verb:
      return path(step, target, STANCE + Act.attack.stance(action));
    case Act.halt.verb:
      return path(step, state.posts[state.leader]);
    case Act.stance.verb:
      return path(step, STANCE + Act.stance.stance(action));
    default:
      return path(step, button, target);
  }
}

export function browses(spot: number): boolean {
  return spot >= LOOK;
}

/** The least that a button can do in a city. */
function atCity(verb: Verb, city: number): Action {
  return verb === Act.recruit.verb
    ? Act.recruit.of(city, 1)
    : verb === Act.wall.verb
      ? Act.wall.of(city)
      : Act.return.of(city);
}

function whyNotSpace(state: Position, scene: Scene, space: number): string {
  const pick = latestPick(scene);
  if (pick === LOOK) return 'You are only looking. Go back to play on.';
  if (pick === NONE)
    return RULES.refusal(state, isHostile(state, space) ? Act.attack.of(space, Stance.Siege) : Act.march.of(space, 0));
  if (pickedCard(scene) === NONE) return RULES.refusal(state, atCity(pick - VERB, space));
  const verb = pickedVerb(scene);
  return RULES.refusal(
    state,
    (verb === Act.play.verb ? Act.play.of : verb === Act.tap.verb ? Act.tap.of : Act.raise.of)(
      pickedCard(scene),
      space,
    ),
  );
}

function whyNotUse(state: Position, verb: Verb, card: number): string {
  if (verb === Act.seize.verb)
    return countCities(state, state.turn) === 0
      ? 'A villain needs a city of yours to come to.'
      : 'Every villain is yours, or committed to an attack.';
  if (verb === Act.activate.verb || (verb === Act.play.verb && FACES[card].aim === Aim.Leader)) {
    for (let who = 0; who < CHARACTERS; who++)
      if (state.masters[who] === state.turn && state.posts[who] !== NONE) return leaderRefusal(state, who);
    return 'You have no leader. Hire a general, or take a villain.';
  }
  if (verb === Act.play.verb) return 'There is nothing that this card could be played on now.';
  return countCities(state, state.turn) === 0 ? 'You have no city.' : 'All your cities are at the top of their tracks.';
}

function whyNotVerb(state: Position, verb: Verb): string {
  const spendsResource = verb === Act.tap.verb || verb === Act.raise.verb;
  if (spendsResource && resourceCardsOf(state, state.turn) === 0)
    return 'That takes a resource card, and you have none.';
  if (verb !== Act.pass.verb && hasBit(WANTS_A_CARD, verb)) return whyNotUse(state, verb, NONE);
  if (verb === Act.pass.verb) return RULES.refusal(state, Act.pass.of(NONE));
  if (verb === Act.hire.verb) return 'Nobody who is free will serve for the gold that you have.';
  const reason = RULES.refusal(
    state,
    atCity(verb, verb === Act.return.verb ? CAPITALS[0] : headquartersOf(state, state.turn)),
  );
  return reason === LEGAL ? 'Finish this move first.' : reason;
}

export function whyNot(state: Position, spot: number, scene: Scene): string {
  if (spot < CARD) return whyNotSpace(state, scene, spot);
  if (spot >= LOOK) return 'You are only looking. Go back to play on.';
  if (spot >= STANCE) return 'The Guardian can only be besieged.';
  if (spot >= VERB) return whyNotVerb(state, spot - VERB);
  if (spot >= CHARACTER) return RULES.refusal(state, Act.hire.of(spot - CHARACTER));
  if (state.phase === Phase.Take) return 'First choose how many resource cards to take.';
  if (spot - CARD >= FIRST_ACTION === (state.phase === Phase.Actions))
    return whyNotUse(state, Act.play.verb, spot - CARD);
  return spot - CARD < FIRST_ACTION
    ? 'Resource cards wait for the Resources phase.'
    : 'Action cards wait for the Actions phase.';
}

export function warning(state: Position, action: Action): string {
  if (Act.tap.is(action) && state.tracks[Act.tap.city(action)] === 1)
    return 'This city is on the last space of its track. Drawing on it will ruin it for good.';
  const wasteful = Act.pass.is(action) && state.phase === Phase.Actions && actionCardsOf(state, state.turn) > 2;
  return wasteful ? 'Passing ends your whole Actions phase, and discards your other action cards.' : '';
}
