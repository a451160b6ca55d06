// Where the cursor starts in Sword and Planet. It goes by what is in plain sight, and is no advice.
import { isOpen, scene } from '../../../kit/scene.ts';
import { NONE } from '../../../machine/numbers.ts';
import { attackOdds, declaredOdds } from '../cpu/odds.ts';
import { isHostile } from '../rules/actions.ts';
import { CARDS } from '../rules/cards.ts';
import { CHARACTERS } from '../rules/cast.ts';
import { commanderAt, headquartersOf, isCity, LARGEST_ARMY, Phase, STANCES, type Position } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { NEIGHBOURS, SPACES } from '../rules/world.ts';
import {
  CARD,
  CHARACTER,
  COUNT,
  isCard,
  latestPick,
  LOOK,
  mostCount,
  page,
  Page,
  pickedVerb,
  STANCE,
  VERB,
} from './controls.ts';

const USUAL_TAKE = 3;

function bestOpen(first: number, count: number, merit: (item: number) => number): number {
  let best = NONE;
  for (let item = 0; item < count; item++)
    if (isOpen(first + item) && (best === NONE || merit(item) > merit(best))) best = item;
  return best === NONE ? NONE : first + best;
}

function troopsWith(state: Position, who: number): number {
  return state.posts[who] === NONE ? 0 : state.troops[state.posts[who]];
}

/** An attack on the weakest city in reach; or else a march that comes next to the weakest. */
function appealOf(state: Position, space: number): number {
  const ease = (target: number): number =>
    isHostile(state, target) && isCity(state, target) && !state.targets.includes(target)
      ? 100 - state.troops[target] - state.walls[target] * 2
      : 0;
  if (isHostile(state, space)) return 100 + ease(space);
  return space === state.posts[state.leader]
    ? 0
    : NEIGHBOURS[space].reduce((most, next) => Math.max(most, ease(next)), 0);
}

function likeliestSpace(state: Position): number {
  if (latestPick() === LOOK) return Math.max(headquartersOf(state, state.turn), 0);
  if (state.leader !== NONE) return bestOpen(0, SPACES, (space) => appealOf(state, space));
  if (pickedVerb() === Act.tap.verb) return bestOpen(0, SPACES, (city) => state.tracks[city]);
  return bestOpen(0, SPACES, (space) => state.troops[space] + (commanderAt(state, space) === NONE ? 0 : LARGEST_ARMY));
}

function likeliestStance(state: Position): number {
  const who = state.leader;
  if (state.phase === Phase.Counter)
    return bestOpen(STANCE, STANCES.length, (stance) => -declaredOdds(state, who, stance, 0));
  return bestOpen(STANCE, STANCES.length, (stance) =>
    attackOdds(state, who, troopsWith(state, who), latestPick(), stance, state.boon),
  );
}

function hasIdleArmy(state: Position): boolean {
  return state.masters.some(
    (master, who) => master === state.turn && state.targets[who] === NONE && troopsWith(state, who) > 2,
  );
}

export function likeliest(state: Position): number {
  switch (page(state)) {
    case Page.Taking:
      return COUNT + Math.min(USUAL_TAKE, mostCount(state));
    case Page.Counting:
      return COUNT + mostCount(state);
    case Page.Map:
      return likeliestSpace(state);
    case Page.Stances:
      return likeliestStance(state);
    case Page.Leaders:
      return bestOpen(CHARACTER, CHARACTERS, (who) => troopsWith(state, who));
    case Page.Hand:
      if (scene.depth === 0 && isOpen(VERB + Act.activate.verb) && hasIdleArmy(state)) return VERB + Act.activate.verb;
      if (scene.open.some((open, spot) => open !== 0 && spot >= CARD && spot < CHARACTER))
        return bestOpen(CARD, CARDS, () => 0);
      return VERB + (isOpen(VERB + Act.recruit.verb) ? Act.recruit.verb : Act.pass.verb);
    default:
      return NONE;
  }
}

/** One's only city, leader or card to spend. */
export function goesWithoutSaying(state: Position, spot: number): boolean {
  if (isCard(spot)) return pickedVerb() !== Act.pass.verb;
  if (spot < CARD) return state.holders[spot] === state.turn;
  return spot >= CHARACTER && spot < VERB && state.masters[spot - CHARACTER] === state.turn;
}
