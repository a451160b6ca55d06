// The CPU's rules of thumb in Sword and Planet. It reads no hand but its own. A point of glory is worth about 4.
import { NONE } from '../../../machine/numbers.ts';
import { type Action, verbOf } from '../../../rules/actions.ts';
import { beam } from '../../../search/beam.ts';
import { learnedJudge } from '../../../search/judge.ts';
import { CERTAIN } from '../../../search/judge.ts';
import { rating } from '../../../search/rating.ts';
import { mostOf, shortlisting } from '../../../search/shortlist.ts';
import { type Cpu, Level, MAX_VALUE, type Rater } from '../../../search/task.ts';
import { attackerAt, isTargetOf } from '../rules/actions.ts';
import { Aim, Card, FACES, Sort } from '../rules/cards.ts';
import { CAST, CHARACTERS, Role } from '../rules/cast.ts';
import { resourcesInDeck } from '../rules/decks.ts';
import { FEWEST_CITIES } from '../rules/glory.ts';
import { RULES } from '../rules/index.ts';
import { restlessCity, richestRegion } from '../rules/resources.ts';
import {
  commanderAt,
  countStanding,
  gloryOf,
  isCity,
  isFlood,
  isSeat,
  mostGlorious,
  Phase,
  type Position,
  richness,
  STANCES,
  type State,
  termsOf,
} from '../rules/state.ts';
import { tacticalEdge } from '../rules/turn.ts';
import { Act, cardOf, characterOf, spaceOf } from '../rules/verbs.ts';
import { CITIES, MAP, SPACES } from '../rules/world.ts';
import {
  activationWorth,
  assailants,
  attackWorth,
  CITY,
  marchWorth,
  reliefWorth,
  sharingCost,
  surveyMap,
} from './campaign.ts';
import { doctrineOf } from './doctrine.ts';
import { attackOdds, checkOdds, declaredOdds } from './odds.ts';
import { SENSES } from './senses.ts';

const GOLD = 6;
/** Cards come before purchases, so that all the gold is in hand when it is spent. */
const CARD_FIRST = 400;
const UNKNOWN = -1;
const LONG_ODDS = 15;

let level = Level.Hard;
let leaders = 0;
let ahead = false;
/** What a plain activation of each leader is worth, once it has been worked out. */
const plainWorths = new Int16Array(CHARACTERS);

function survey(state: Position, wanted: Level): void {
  level = wanted;
  leaders = 0;
  for (let who = 0; who < CHARACTERS; who++)
    if (state.masters[who] === state.turn && state.posts[who] !== NONE) leaders++;
  ahead = mostGlorious(state) === state.turn;
  plainWorths.fill(UNKNOWN);
  surveyMap(state, level);
}

function usualDraw(state: Position): number {
  const { draws } = doctrineOf(state, level);
  if (termsOf(state).hasEscorts) return draws[Math.min(state.round, draws.length - 1)];
  return !termsOf(state).hasFloods ? 3 : isFlood(state) ? 4 : 1;
}

/** A leader hurries the end, by emptying the deck. */
function rateTaking(state: Position, count: number): number {
  const usual = usualDraw(state);
  const wanted = level === Level.Easy ? 2 : ahead && resourcesInDeck(state) <= state.players * 3 ? 5 : usual;
  return -Math.abs(count - wanted) * 50;
}

/** What it is worth to this seat that a city drops a space. A leader is glad to see the world near its end. */
function declineWorth(state: Position, city: number): number {
  const holder = state.holders[city];
  if (state.tracks[city] === 2 && holder === state.turn) return -doctrineOf(state, level).thrift;
  if (state.tracks[city] > 1) return holder === state.turn ? -3 : isSeat(holder) ? 3 : 0;
  const nearer = ahead && countStanding(state) <= FEWEST_CITIES + 5 ? 40 : 0;
  return nearer + (holder === state.turn ? -CITY : isSeat(holder) ? CITY >> 1 : 4);
}

function eventWorth(state: Position, card: Card): number {
  let worth = 0;
  if (card === Card.Revolt) return restlessCity(state) === NONE ? 0 : ahead ? -CITY : CITY >> 1;
  if (card === Card.Muster || card === Card.Warlord) return 14;
  for (let space = 0; space < SPACES; space++) {
    const sign = state.holders[space] === state.turn ? -1 : isSeat(state.holders[space]) ? 1 : 0;
    if (card === Card.Plague && state.troops[space] >= FACES[card].amount) worth += sign * state.troops[space] * 2;
    if (card === Card.Quake && isCity(state, space) && state.walls[space] > 1) worth += sign < 0 ? -6 : 5;
  }
  const region = richestRegion(state);
  for (const city of CITIES)
    if (card === Card.Drought && isCity(state, city) && MAP[city].region === region)
      worth += declineWorth(state, city) + 2;
  return worth;
}

function resourceFaceWorth(state: Position, card: number): number {
  const face = FACES[card];
  let worth = 0;
  if (face.sort !== Sort.Refresh)
    return face.sort === Sort.Value
      ? face.amount * GOLD * richness(state)
      : (eventWorth(state, card) * doctrineOf(state, level).events) >> 3;
  for (const city of CITIES) {
    if (MAP[city].region === face.amount && isCity(state, city) && state.holders[city] === state.turn)
      worth += (MAP[city].track - state.tracks[city]) * 7;
  }
  return worth;
}

function rateHiring(state: Position, who: number): number {
  const character = CAST[who];
  const doctrine = doctrineOf(state, level);
  if (character.role === Role.Courtier) return state.round < doctrine.courtingTurns ? 30 + character.glory : -10;
  return leaders < doctrine.leaders ? 80 + character.tactics * doctrine.tactics - character.rank : -10;
}

function rateResource(state: Position, action: Action): number {
  const city = spaceOf(action);
  switch (verbOf(action)) {
    case Act.play.verb:
      return CARD_FIRST + resourceFaceWorth(state, cardOf(action));
    case Act.tap.verb:
      return (
        CARD_FIRST +
        state.tracks[city] * GOLD * richness(state) +
        declineWorth(state, city) -
        (Math.max(resourceFaceWorth(state, cardOf(action)), 0) >> 2)
      );
    case Act.raise.verb:
      return (
        CARD_FIRST + (state.tracks[city] === 1 ? 13 : 5) - (Math.max(resourceFaceWorth(state, cardOf(action)), 0) >> 2)
      );
    case Act.recruit.verb:
      return (
        20 +
        Math.min(Act.recruit.troops(action), 4) * 3 +
        (commanderAt(state, city) === NONE ? 0 : 20) -
        Math.max(state.troops[city] + Act.recruit.troops(action) - doctrineOf(state, level).army, 0) * 2
      );
    case Act.wall.verb:
      return state.troops[city] > 14 ? 10 : -5;
    case Act.hire.verb:
      return rateHiring(state, Act.hire.who(action));
    default:
      return Act.return.is(action) ? CARD_FIRST * 2 : 0;
  }
}

function spaceCardWorth(state: Position, card: Card, space: number): number {
  const engaged = assailants[space] !== NONE || attackerAt(state, space) !== NONE;
  switch (card) {
    case Card.Levy:
      return 22 + reliefWorth(state, space, 2) + (commanderAt(state, space) === NONE ? 0 : 60);
    case Card.Earthworks:
      return assailants[space] === NONE ? 6 + state.tracks[space] : 30;
    case Card.Rally:
      return engaged ? 16 : 4;
    case Card.Truce:
      return declaredOdds(state, attackerAt(state, space), state.stances[attackerAt(state, space)], 0) - 10;
    case Card.Intrigue:
      return CITY + 60;
    case Card.SkyPirates:
      return Math.min(state.gold[state.holders[space]], 2) * 8;
    case Card.PoisonedWells:
      return declineWorth(state, space) + 5;
    case Card.Sappers:
      return isTargetOf(state, state.turn, space) ? 25 : 2;
    default:
      return (isTargetOf(state, state.turn, space) ? 30 : isSeat(state.holders[space]) ? 12 : 4) + (engaged ? 10 : 0);
  }
}

/** Roughly what is given up by using a card for anything but its face. */
function faceValue(card: Card): number {
  if (card === Card.Intrigue || card === Card.Levy) return 20;
  return FACES[card].aim === Aim.Leader || card === Card.Truce ? 8 : 4;
}

function plainWorth(state: Position, who: number): number {
  if (plainWorths[who] === UNKNOWN) plainWorths[who] = activationWorth(state, who, NONE);
  return plainWorths[who];
}

function rateAction(state: Position, action: Action): number {
  if (Act.pass.is(action)) return Act.pass.kept(action) === NONE ? -1 : faceValue(Act.pass.kept(action)) >> 2;
  const card = cardOf(action);
  const who = characterOf(action);
  if (Act.activate.is(action)) return plainWorth(state, who) - faceValue(card);
  const doctrine = doctrineOf(state, level);
  if (Act.seize.is(action))
    return (leaders < doctrine.leaders ? doctrine.villain + CAST[who].tactics * 4 : 0) - faceValue(card);
  if (FACES[card].aim === Aim.Leader) {
    const worth = activationWorth(state, who, card);
    return card === Card.Ambush && worth > 40 ? worth : worth - 7;
  }
  if (FACES[card].aim === Aim.Nothing) return card === Card.ArenaGames ? 9 : 6;
  return spaceCardWorth(state, card, spaceOf(action));
}

/** Losing the check costs troops, so it is risked only for a clearly better stance. */
function rateContesting(state: Position): number {
  const who = state.leader;
  let best = 100;
  for (const stance of STANCES) best = Math.min(best, declaredOdds(state, who, stance, 0));
  const chance = checkOdds(-tacticalEdge(state));
  const gain = declaredOdds(state, who, state.stances[who], 0) - best;
  return ((chance * gain - (100 - chance) * Math.min(state.troops[state.targets[who]], 3) * 5) / 100) | 0;
}

function rate(state: Position, action: Action): number {
  const who = state.leader;
  if (state.phase === Phase.Resources) return rateResource(state, action);
  if (state.phase === Phase.Actions) return rateAction(state, action);
  switch (verbOf(action)) {
    case Act.take.verb:
      return rateTaking(state, Act.take.count(action));
    case Act.march.verb:
      return (
        marchWorth(state, who, Act.march.to(action), Act.march.troops(action), state.boon) * 2 +
        Math.min(Act.march.troops(action), 8) -
        9
      );
    case Act.attack.verb: {
      const troops = state.troops[state.posts[who]];
      const worth = attackWorth(state, who, troops, Act.attack.target(action), Act.attack.stance(action), state.boon);
      return (worth - sharingCost(state, who, troops)) * 2;
    }
    case Act.contest.verb:
      return rateContesting(state) - 1;
    case Act.stance.verb:
      return -declaredOdds(state, who, Act.stance.stance(action), 0);
    default:
      return 0;
  }
}

const RATER: Rater<State> = { survey, rate, overhead: 0 };
const RATING = rating(RATER);

/** Whatever the card that is spent, or the number of troops. */
function familyOf(_state: Position, action: Action): number {
  if (Act.march.is(action)) return Act.march.to(action);
  if (Act.activate.is(action) || Act.seize.is(action)) return characterOf(action);
  if (Act.tap.is(action) || Act.raise.is(action) || Act.recruit.is(action)) return spaceOf(action);
  return Act.play.is(action) ? cardOf(action) : action;
}

const BEAM = beam<State>({
  widths: [4, 2, 1],
  margin: 3000,
  whim: (state) => (state.phase <= Phase.Generals ? CERTAIN >> 6 : 0),
  guide: shortlisting(RATER, {
    most: mostOf(RULES.forms, {
      take: 6,
      play: 4,
      tap: 2,
      recruit: 3,
      hire: 4,
      activate: 3,
      seize: 2,
      march: 6,
      attack: 4,
      stance: 2,
    }),
    familyOf,
    trust: 10,
    doubt: 60,
    gap: (state) => (state.phase === Phase.Contest ? 0 : state.phase === Phase.Resources ? CARD_FIRST >> 1 : MAX_VALUE),
  }),
});

/** An attack that is all but sure to fail, a leader who walks off with nobody, or ruining a city of its own. */
function isFolly(state: Position, action: Action): boolean {
  const who = state.leader;
  if (Act.attack.is(action)) {
    const troops = state.troops[state.posts[who]];
    return attackOdds(state, who, troops, Act.attack.target(action), Act.attack.stance(action), state.boon) < LONG_ODDS;
  }
  if (Act.march.is(action)) return Act.march.troops(action) + state.troops[Act.march.to(action)] === 0;
  return Act.tap.is(action) && state.tracks[Act.tap.city(action)] === 1;
}

export const CPU: Cpu<State> = {
  evaluate: gloryOf,
  slice: 0,
  plans: [
    { method: RATING, depth: 0, work: 0, noise: 220 },
    { method: RATING, depth: 0, work: 0, noise: 45 },
    { method: RATING, depth: 0, work: 0, noise: 0 },
    { method: BEAM, depth: 4, work: 500, noise: 0 },
  ],
  isFolly,
  isSteady: true,
  judge: learnedJudge(RULES, SENSES, 70),
};
