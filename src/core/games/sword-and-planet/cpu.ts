// The CPU's rules of thumb in Sword and Planet. It reads no hand but its own. A point of glory is worth about 4.
import { NONE } from '../../machine/numbers.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { RATING } from '../../search/rating.ts';
import { Level, task, type Cpu, type Rater } from '../../search/task.ts';
import { attackerAt, FIRST_CHARACTER, FIRST_SPACE } from './actions.ts';
import { activationWorth, assailants, attackWorth, CITY, marchWorth, reliefWorth, surveyMap } from './campaign.ts';
import { Aim, Card, FACES, Sort } from './cards.ts';
import { CAST, CHARACTERS, Role } from './cast.ts';
import { resourcesInDeck } from './decks.ts';
import { FEWEST_CITIES } from './glory.ts';
import { checkOdds, declaredOdds } from './odds.ts';
import { restlessCity, richestRegion } from './resources.ts';
import {
  commanderAt,
  countStanding,
  gloryOf,
  isCity,
  isSeat,
  Phase,
  soleLeader,
  Stance,
  state,
  Verb,
} from './state.ts';
import { tacticalEdge } from './turn.ts';
import { CITIES, MAP, SPACES } from './world.ts';

const GOLD = 6;
/** Cards come before purchases, so that all the gold is in hand when it is spent. */
const CARD_FIRST = 400;
const UNKNOWN = -1;

let leaders = 0;
let ahead = false;
/** What a plain activation of each leader is worth, once it has been worked out. */
const plainWorths = new Int16Array(CHARACTERS);

function survey(): void {
  leaders = 0;
  for (let who = 0; who < CHARACTERS; who++)
    if (state.masters[who] === state.turn && state.posts[who] !== NONE) leaders++;
  ahead = soleLeader(gloryOf) === state.turn;
  plainWorths.fill(UNKNOWN);
  surveyMap();
}

/** A leader hurries the end, by emptying the deck. */
function rateTaking(count: number): number {
  const wanted = task.level === Level.Easy ? 2 : ahead && resourcesInDeck() <= state.players * 3 ? 5 : 3;
  return -Math.abs(count - wanted) * 50;
}

/** What it is worth to this seat that a city drops a space. A leader is glad to see the world near its end. */
function declineWorth(city: number): number {
  const holder = state.holders[city];
  if (state.tracks[city] > 1)
    return holder === state.turn ? (state.tracks[city] === 2 ? -9 : -3) : isSeat(holder) ? 3 : 0;
  const nearer = ahead && countStanding() <= FEWEST_CITIES + 5 ? 40 : 0;
  return nearer + (holder === state.turn ? -CITY : isSeat(holder) ? CITY >> 1 : 4);
}

function eventWorth(card: Card): number {
  let worth = 0;
  if (card === Card.Revolt) return restlessCity() === NONE ? 0 : ahead ? -CITY : CITY >> 1;
  if (card === Card.Muster || card === Card.Warlord) return 14;
  for (let space = 0; space < SPACES; space++) {
    const sign = state.holders[space] === state.turn ? -1 : isSeat(state.holders[space]) ? 1 : 0;
    if (card === Card.Plague && state.troops[space] >= FACES[card].amount) worth += sign * state.troops[space] * 2;
    if (card === Card.Quake && isCity(space) && state.walls[space] > 1) worth += sign < 0 ? -6 : 5;
  }
  const region = richestRegion();
  for (const city of CITIES)
    if (card === Card.Drought && isCity(city) && MAP[city].region === region) worth += declineWorth(city) + 2;
  return worth;
}

function resourceFaceWorth(card: number): number {
  const face = FACES[card];
  let worth = 0;
  if (face.sort !== Sort.Refresh) return face.sort === Sort.Value ? face.amount * GOLD : eventWorth(card);
  for (const city of CITIES) {
    if (MAP[city].region === face.amount && isCity(city) && state.holders[city] === state.turn)
      worth += (MAP[city].track - state.tracks[city]) * 7;
  }
  return worth;
}

function rateHiring(who: number): number {
  const character = CAST[who];
  if (character.role === Role.Courtier)
    return task.level === Level.Easy || state.round > 4 ? -10 : 30 + character.glory;
  return leaders < task.level ? 80 + character.tactics * 4 - character.rank : -10;
}

function rateResource(action: number): number {
  const first = firstOf(action);
  const second = secondOf(action);
  switch (verbOf(action)) {
    case Verb.Play:
      return CARD_FIRST + resourceFaceWorth(first);
    case Verb.Tap:
      return (
        CARD_FIRST + state.tracks[second] * GOLD + declineWorth(second) - (Math.max(resourceFaceWorth(first), 0) >> 2)
      );
    case Verb.Raise:
      return CARD_FIRST + (state.tracks[second] === 1 ? 13 : 5) - (Math.max(resourceFaceWorth(first), 0) >> 2);
    case Verb.Recruit:
      return (
        20 +
        Math.min(second, 4) * 3 +
        (commanderAt(first) === NONE ? 0 : 20) -
        Math.max(state.troops[first] + second - 8, 0) * 2
      );
    case Verb.Wall:
      return state.troops[first] > 14 ? 10 : -5;
    case Verb.Hire:
      return rateHiring(first);
    default:
      return verbOf(action) === Verb.Return ? CARD_FIRST * 2 : 0;
  }
}

function isOwnTarget(space: number): boolean {
  for (let who = 0; who < CHARACTERS; who++)
    if (state.targets[who] === space && state.masters[who] === state.turn) return true;
  return false;
}

function spaceCardWorth(card: Card, space: number): number {
  const engaged = assailants[space] !== NONE || attackerAt(space) !== NONE;
  switch (card) {
    case Card.Levy:
      return 22 + reliefWorth(space, 2) + (commanderAt(space) === NONE ? 0 : 60);
    case Card.Earthworks:
      return assailants[space] === NONE ? 6 + state.tracks[space] : 30;
    case Card.Rally:
      return engaged ? 16 : 4;
    case Card.Truce:
      return declaredOdds(attackerAt(space), state.stances[attackerAt(space)], 0) - 10;
    case Card.Intrigue:
      return CITY + 60;
    case Card.SkyPirates:
      return Math.min(state.gold[state.holders[space]], 2) * 8;
    case Card.PoisonedWells:
      return declineWorth(space) + 5;
    case Card.Sappers:
      return isOwnTarget(space) ? 25 : 2;
    default:
      return (isOwnTarget(space) ? 30 : isSeat(state.holders[space]) ? 12 : 4) + (engaged ? 10 : 0);
  }
}

/** Roughly what is given up by using a card for anything but its face. */
function faceValue(card: Card): number {
  if (card === Card.Intrigue || card === Card.Levy) return 20;
  return FACES[card].aim === Aim.Leader || card === Card.Truce ? 8 : 4;
}

function plainWorth(who: number): number {
  if (plainWorths[who] === UNKNOWN) plainWorths[who] = activationWorth(who, NONE);
  return plainWorths[who];
}

function rateAction(action: number): number {
  const verb = verbOf(action);
  const card = firstOf(action);
  const target = secondOf(action);
  if (verb === Verb.Pass) return card === 0 ? -1 : faceValue(card - 1) >> 2;
  if (verb === Verb.Activate) return plainWorth(target) - faceValue(card);
  if (verb === Verb.Seize) return (leaders < task.level ? 24 + CAST[target].tactics * 4 : 0) - faceValue(card);
  if (FACES[card].aim === Aim.Leader) {
    const worth = activationWorth(target - FIRST_CHARACTER, card);
    return card === Card.Ambush && worth > 40 ? worth : worth - 7;
  }
  if (FACES[card].aim === Aim.Nothing) return card === Card.ArenaGames ? 9 : 6;
  return spaceCardWorth(card, target - FIRST_SPACE);
}

/** Losing the check costs troops, so it is risked only for a clearly better stance. */
function rateContesting(): number {
  const who = state.leader;
  let best = 100;
  for (let stance = 0; stance <= Stance.Siege; stance++) best = Math.min(best, declaredOdds(who, stance, 0));
  const chance = checkOdds(-tacticalEdge());
  const gain = declaredOdds(who, state.stances[who], 0) - best;
  return ((chance * gain - (100 - chance) * Math.min(state.troops[state.targets[who]], 3) * 5) / 100) | 0;
}

function rate(action: number): number {
  const who = state.leader;
  const first = firstOf(action);
  if (state.phase === Phase.Resources) return rateResource(action);
  if (state.phase === Phase.Actions) return rateAction(action);
  switch (verbOf(action)) {
    case Verb.Take:
      return rateTaking(first);
    case Verb.March:
      return marchWorth(who, first, secondOf(action), state.boon) * 2 + Math.min(secondOf(action), 8) - 9;
    case Verb.Attack:
      return attackWorth(who, state.troops[state.posts[who]], first, secondOf(action), state.boon) * 2;
    case Verb.Contest:
      return rateContesting() - 1;
    case Verb.Stance:
      return -declaredOdds(who, first, 0);
    default:
      return 0;
  }
}

const RATER: Rater = { survey, rate, overhead: 0 };

export const CPU: Cpu = {
  evaluate: gloryOf,
  rater: RATER,
  slice: 0,
  plans: [
    { method: RATING, depth: 0, work: 0, noise: 220 },
    { method: RATING, depth: 0, work: 0, noise: 45 },
    { method: RATING, depth: 0, work: 0, noise: 0 },
  ],
};
