// The spots by which a person makes each action of Sword and Planet.
import { NONE } from '../../machine/numbers.ts';
import { addSpot } from '../../machine/spots.ts';
import { actionOf, firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { LEGAL } from '../../search/rules.ts';
import { addCounts } from '../buttons.ts';
import { isAnimating, scene } from '../scene.ts';
import { FIRST_CHARACTER, FIRST_SPACE, isHostile, leaderRefusal } from './actions.ts';
import { MANNERS } from './battle.ts';
import { Aim, CARDS, FACES, FIRST_ACTION } from './cards.ts';
import { CAST, CHARACTERS, Role } from './cast.ts';
import { closeUp, isInSight, spaceX, spaceY } from './chart.ts';
import { actionCardsOf, inHand, resourcesInDeck, roomInHand } from './decks.ts';
import { mostToLead } from './movement.ts';
import { LARGEST_RECRUITMENT, TROOP_PRICE } from './resources.ts';
import { RULES } from './rules.ts';
import { countCities, headquartersOf, LARGEST_ARMY, Phase, Stance, state, Verb } from './state.ts';
import { CAPITALS, SPACES } from './world.ts';

/** The first spots are the spaces. Each of these is followed by one for every card, character, verb, stance or count. */
export const CARD = SPACES;
export const CHARACTER = CARD + CARDS;
export const VERB = CHARACTER + CHARACTERS;
export const STANCE = VERB + Verb.Hits + 1;
export const COUNT = STANCE + MANNERS.length;
export const KEEP_NONE = COUNT + LARGEST_ARMY + 1;
export const LOOK = KEEP_NONE + 1;
export const STANDINGS = LOOK + 1;

/** What the screen is showing a person. */
export enum Page {
  Hand,
  Uses,
  Leaders,
  Hiring,
  Standings,
  Taking,
  /** From here on, over the close-up. */
  Map,
  Counting,
  Stances,
  Contest,
}

export const COLUMN_X = 204;
export const COLUMN_WIDTH = 100;
export const WINDOW_Y = 128;
const USUAL_TAKE = 3;

function latestPick(): number {
  return scene.depth > 0 ? scene.picks[scene.depth - 1] : NONE;
}

export function pickedCard(): number {
  return scene.depth > 0 && scene.picks[0] >= CARD && scene.picks[0] < CHARACTER ? scene.picks[0] - CARD : NONE;
}

export function page(): Page {
  const pick = latestPick();
  if (state.phase === Phase.Contest) return Page.Contest;
  if (state.phase === Phase.Counter) return Page.Stances;
  if (state.phase === Phase.March || state.phase === Phase.Declare)
    return pick === NONE ? Page.Map : isHostile(pick) ? Page.Stances : Page.Counting;
  if (pick === STANDINGS) return Page.Standings;
  if (pick === NONE) return state.phase === Phase.Take && scene.choosing ? Page.Taking : Page.Hand;
  if (pick === VERB + Verb.Pass) return Page.Hand;
  if (pick < CARD) return Page.Counting;
  if (pick < CHARACTER) return Page.Uses;
  if (pick === VERB + Verb.Hire) return Page.Hiring;
  const leading = pick === VERB + Verb.Play && FACES[pickedCard()].aim === Aim.Leader;
  return leading || pick === VERB + Verb.Activate || pick === VERB + Verb.Seize ? Page.Leaders : Page.Map;
}

export function leastCount(): number {
  return state.phase === Phase.Resources ? 1 : 0;
}

export function mostCount(): number {
  if (state.phase === Phase.Take) return Math.min(roomInHand(), resourcesInDeck());
  if (state.phase === Phase.March) return mostToLead(state.leader, state.boon, latestPick());
  return Math.min(
    Math.min((state.gold[state.turn] / TROOP_PRICE) | 0, LARGEST_RECRUITMENT),
    LARGEST_ARMY - state.troops[latestPick()],
  );
}

function addRow(id: number, row: number): void {
  addSpot(id, COLUMN_X, 38 + row * 14, COLUMN_WIDTH, 13);
}

function addPair(left: number, right: number, row: number): void {
  addSpot(left, COLUMN_X, 38 + row * 14, 49, 13);
  addSpot(right, COLUMN_X + 51, 38 + row * 14, 49, 13);
}

function addHand(): void {
  let row = 0;
  for (let card = 0; card < CARDS && scene.viewer >= 0; card++)
    if (inHand(scene.viewer, card) > 0) addRow(CARD + card, row++);
  if (!scene.choosing) return;
  if (scene.depth > 0) {
    addRow(KEEP_NONE, 10);
    return;
  }
  if (state.phase === Phase.Resources && countCities(state.turn) === 0) addRow(VERB + Verb.Return, 8);
  else if (state.phase === Phase.Resources) {
    addRow(VERB + Verb.Recruit, 7);
    addPair(VERB + Verb.Hire, VERB + Verb.Wall, 8);
  }
  if (state.phase !== Phase.Take) addRow(VERB + Verb.Pass, 9);
  addPair(LOOK, STANDINGS, 10);
}

/** The cursor starts on the first spot, so that is the usual number. */
function addTakes(): void {
  const most = mostCount();
  for (let i = 0; i <= most; i++) {
    const count = (Math.min(USUAL_TAKE, most) + i) % (most + 1);
    addSpot(COUNT + count, COLUMN_X + (count & 3) * 25, 142 + (count >> 2) * 15, 24, 14);
  }
}

function isForHire(who: number): boolean {
  return CAST[who].role === Role.General || CAST[who].role === Role.Courtier;
}

function addCharacters(hiring: boolean): void {
  let row = 0;
  for (let who = 0; who < CHARACTERS; who++) {
    if (hiring ? !isForHire(who) : scene.open[CHARACTER + who] === 0) continue;
    if (hiring) addSpot(CHARACTER + who, 16 + (row >> 3) * 145, 38 + (row & 7) * 14, 143, 13);
    else addSpot(CHARACTER + who, row < 11 ? COLUMN_X : 100, 38 + (row % 11) * 14, COLUMN_WIDTH, 13);
    row++;
  }
}

function addSpace(space: number): void {
  addSpot(space, spaceX(closeUp, space) - 13, spaceY(closeUp, space) - 10, 27, 20).visible = isInSight(space);
}

/** The D-pad goes straight from one space that can be chosen to the next. The pointer may rest anywhere. */
function addSpaces(): void {
  const home =
    latestPick() === LOOK ? headquartersOf(state.turn) : state.leader === NONE ? NONE : state.posts[state.leader];
  if (home !== NONE) addSpace(home);
  for (let space = 0; space < SPACES; space++)
    if (space !== home && (scene.open[space] !== 0 || scene.pointing || latestPick() === LOOK)) addSpace(space);
}

export function layout(): void {
  const shown = scene.choosing && !isAnimating() ? page() : Page.Hand;
  if (shown === Page.Counting) addCounts(COUNT, leastCount(), mostCount(), WINDOW_Y);
  if (shown === Page.Taking) addTakes();
  if (shown === Page.Hand || shown === Page.Taking) addHand();
  else if (shown === Page.Uses) {
    addRow(VERB + Verb.Play, 1);
    addRow(VERB + (state.phase === Phase.Resources ? Verb.Tap : Verb.Activate), 2);
    addRow(VERB + (state.phase === Phase.Resources ? Verb.Raise : Verb.Seize), 3);
  } else if (shown === Page.Leaders || shown === Page.Hiring) addCharacters(shown === Page.Hiring);
  else if (shown === Page.Map) addSpaces();
  else if (shown === Page.Standings) addSpot(STANDINGS, 16, 38, 288, 152);
  else if (shown === Page.Stances)
    for (let stance = 0; stance <= Stance.Siege; stance++) addSpot(STANCE + stance, 21 + stance * 70, 173, 68, 14);
  else if (shown === Page.Contest) {
    addSpot(VERB + Verb.Accept, 58, 173, 100, 14);
    addSpot(VERB + Verb.Contest, 162, 173, 100, 14);
  }
}

function path(step: number, first: number, second: number, third: number): number {
  return step === 0 ? first : step === 1 ? second : step === 2 ? third : NONE;
}

function targetSpot(target: number): number {
  if (target === 0) return NONE;
  return target < FIRST_CHARACTER ? target - FIRST_SPACE : CHARACTER + target - FIRST_CHARACTER;
}

export function spotOf(action: number, step: number): number {
  const verb = verbOf(action);
  const first = firstOf(action);
  const second = secondOf(action);
  switch (verb) {
    case Verb.Take:
      return path(step, COUNT + first, NONE, NONE);
    case Verb.Play:
      return path(step, CARD + first, VERB + verb, targetSpot(second));
    case Verb.Tap:
    case Verb.Raise:
      return path(step, CARD + first, VERB + verb, second);
    case Verb.Activate:
    case Verb.Seize:
      return path(step, CARD + first, VERB + verb, CHARACTER + second);
    case Verb.Recruit:
      return path(step, VERB + verb, first, COUNT + second);
    case Verb.Wall:
    case Verb.Return:
      return path(step, VERB + verb, first, NONE);
    case Verb.Hire:
      return path(step, VERB + verb, CHARACTER + first, NONE);
    case Verb.Pass:
      return path(
        step,
        VERB + verb,
        state.phase === Phase.Resources ? NONE : first === 0 ? KEEP_NONE : CARD + first - 1,
        NONE,
      );
    case Verb.March:
      return path(step, first, mostToLead(state.leader, state.boon, first) > 0 ? COUNT + second : NONE, NONE);
    case Verb.Attack:
      return path(step, first, STANCE + second, NONE);
    case Verb.Halt:
      return path(step, state.posts[state.leader], NONE, NONE);
    default:
      return path(step, verb === Verb.Stance ? STANCE + first : VERB + verb, NONE, NONE);
  }
}

export function browses(spot: number): boolean {
  return spot >= LOOK;
}

function whyNotSpace(space: number): string {
  const pick = latestPick();
  if (pick === LOOK) return 'You are only looking. Go back to play on.';
  if (pick === NONE)
    return RULES.refusal(
      actionOf(isHostile(space) ? Verb.Attack : Verb.March, space, isHostile(space) ? Stance.Siege : 0, 0),
    );
  if (pickedCard() === NONE)
    return RULES.refusal(actionOf(pick - VERB, space, pick === VERB + Verb.Recruit ? 1 : 0, 0));
  return RULES.refusal(actionOf(pick - VERB, pickedCard(), pick === VERB + Verb.Play ? FIRST_SPACE + space : space, 0));
}

function whyNotUse(verb: Verb): string {
  const card = pickedCard();
  if (verb === Verb.Seize)
    return countCities(state.turn) === 0
      ? 'A villain needs a city of yours to come to.'
      : 'Every villain is yours, or committed to an attack.';
  if (verb === Verb.Activate || (verb === Verb.Play && FACES[card].aim === Aim.Leader)) {
    for (let who = 0; who < CHARACTERS; who++)
      if (state.masters[who] === state.turn && state.posts[who] !== NONE) return leaderRefusal(who);
    return 'You have no leader. Hire a general, or take a villain.';
  }
  if (verb === Verb.Play) return 'There is nothing that this card could be played on now.';
  return countCities(state.turn) === 0 ? 'You have no city.' : 'All your cities are at the top of their tracks.';
}

function whyNotVerb(verb: Verb): string {
  if (pickedCard() !== NONE) return whyNotUse(verb);
  if (verb === Verb.Pass) return RULES.refusal(Verb.Pass);
  if (verb === Verb.Hire) return 'Nobody who is free will serve for the gold that you have.';
  const reason = RULES.refusal(
    actionOf(verb, verb === Verb.Return ? CAPITALS[0] : headquartersOf(state.turn), verb === Verb.Recruit ? 1 : 0, 0),
  );
  return reason === LEGAL ? 'Finish this move first.' : reason;
}

export function whyNot(spot: number): string {
  if (spot < CARD) return whyNotSpace(spot);
  if (spot >= LOOK) return 'You are only looking. Go back to play on.';
  if (spot >= STANCE) return 'The Guardian can only be besieged.';
  if (spot >= VERB) return whyNotVerb(spot - VERB);
  if (spot >= CHARACTER) return RULES.refusal(actionOf(Verb.Hire, spot - CHARACTER, 0, 0));
  if (state.phase === Phase.Take) return 'First choose how many resource cards to take.';
  return spot - CARD < FIRST_ACTION
    ? 'Resource cards wait for the Resources phase.'
    : 'Action cards wait for the Actions phase.';
}

export function warning(action: number): string {
  if (verbOf(action) === Verb.Tap && state.tracks[secondOf(action)] === 1)
    return 'This city is on the last space of its track. Drawing on it will ruin it for good.';
  const wasteful = verbOf(action) === Verb.Pass && state.phase === Phase.Actions && actionCardsOf(state.turn) > 2;
  return wasteful ? 'Passing ends your whole Actions phase, and discards your other action cards.' : '';
}
