// Where the cursor starts in Sword and Planet. It goes by what is in plain sight, and is no advice.
import { isOpen, type Scene } from '../../../kit/scene.ts';
import { NONE } from '../../../machine/numbers.ts';
import { attackOdds, declaredOdds } from '../cpu/odds.ts';
import { isHostile } from '../rules/actions.ts';
import { CARDS } from '../rules/cards.ts';
import { CHARACTERS } from '../rules/cast.ts';
import { commanderAt, headquartersOf, isCity, LARGEST_ARMY, Phase, type Position, STANCES } from '../rules/state.ts';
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

function bestOpen(scene: Scene, first: number, count: number, merit: (item: number) => number): number {
  let best = NONE;
  for (let item = 0; item < count; item++)
    if (isOpen(scene, first + item) && (best === NONE || merit(item) > merit(best))) best = item;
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

function likeliestSpace(state: Position, scene: Scene): number {
  if (latestPick(scene) === LOOK) return Math.max(headquartersOf(state, state.turn), 0);
  if (state.leader !== NONE) return bestOpen(scene, 0, SPACES, (space) => appealOf(state, space));
  if (pickedVerb(scene) === Act.tap.verb) return bestOpen(scene, 0, SPACES, (city) => state.tracks[city]);
  return bestOpen(
    scene,
    0,
    SPACES,
    (space) => state.troops[space] + (commanderAt(state, space) === NONE ? 0 : LARGEST_ARMY),
  );
}

function likeliestStance(state: Position, scene: Scene): number {
  const who = state.leader;
  if (state.phase === Phase.Counter)
    return bestOpen(scene, STANCE, STANCES.length, (stance) => -declaredOdds(state, who, stance, 0));
  return bestOpen(scene, STANCE, STANCES.length, (stance) =>
    attackOdds(state, who, troopsWith(state, who), latestPick(scene), stance, state.boon),
  );
}

function hasIdleArmy(state: Position): boolean {
  return state.masters.some(
    (master, who) => master === state.turn && state.targets[who] === NONE && troopsWith(state, who) > 2,
  );
}

export function likeliest(state: Position, scene: Scene): number {
  switch (page(state, scene)) {
    case Page.Taking:
      return COUNT + Math.min(USUAL_TAKE, mostCount(state, scene));
    case Page.Counting:
      return COUNT + mostCount(state, scene);
    case Page.Map:
      return likeliestSpace(state, scene);
    case Page.Stances:
      return likeliestStance(state, scene);
    case Page.Leaders:
      return bestOpen(scene, CHARACTER, CHARACTERS, (who) => troopsWith(state, who));
    case Page.Hand:
      if (scene.depth === 0 && isOpen(scene, VERB + Act.activate.verb) && hasIdleArmy(state))
        return VERB + Act.activate.verb;
      if (scene.open.some((open, spot) => open !== 0 && spot >= CARD && spot < CHARACTER))
        return bestOpen(scene, CARD, CARDS, () => 0);
      return VERB + (isOpen(scene, VERB + Act.recruit.verb) ? Act.recruit.verb : Act.pass.verb);
    default:
      return NONE;
  }
}

/** One's only city, leader or card to spend. */
export function goesWithoutSaying(state: Position, spot: number, scene: Scene): boolean {
  if (isCard(spot)) return pickedVerb(scene) !== Act.pass.verb;
  if (spot < CARD) return state.holders[spot] === state.turn;
  return spot >= CHARACTER && spot < VERB && state.masters[spot - CHARACTER] === state.turn;
}
