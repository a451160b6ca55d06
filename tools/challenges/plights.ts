// The stories of the war games' scenarios, and what a position must be for each to be true.
// Whatever a story says of the board is a term of its `holds`.
import { areAvatarsMortal } from '../../src/core/games/apocalypse/rules/combat.ts';
import { vengeanceOf } from '../../src/core/games/apocalypse/rules/economy.ts';
import { ROUND_LIMIT, RULES as WAR_RULES, WINNING_POINTS } from '../../src/core/games/apocalypse/rules/index.ts';
import { countOwned, Phase as WarPhase, troopsOf } from '../../src/core/games/apocalypse/rules/state.ts';
import { WARLORD } from '../../src/core/games/sword-and-planet/rules/cast.ts';
import { resourcesInDeck } from '../../src/core/games/sword-and-planet/rules/decks.ts';
import { aidFor, FEWEST_CITIES } from '../../src/core/games/sword-and-planet/rules/glory.ts';
import { RULES as SWORD_RULES } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { countCities, countStanding, Phase as SwordPhase } from '../../src/core/games/sword-and-planet/rules/state.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import type { Plight } from './scenarios.ts';

const war = heldPosition(WAR_RULES);
const ishmar = heldPosition(SWORD_RULES);

const rivalsOf = (seat: number, players: number): number[] => range(players).filter((other) => other !== seat);

function inWar(holds: (seat: number, rivals: number[]) => boolean): Plight['holds'] {
  return (seat) => war.phase === WarPhase.Build && war.turn === seat && holds(seat, rivalsOf(seat, war.players));
}

export const WAR_PLIGHTS: readonly Plight[] = [
  {
    name: 'The shut gate',
    story:
      'Your last portal is closed, and your troops stand on all of theirs. But you trail by a point, they need just one more, and after round 60 most points wins. Time is on their side.',
    options: 'players=2 edition=revised',
    rivals: 'normal',
    holds: inWar(
      (seat, [rival]) =>
        countOwned(war.portals, seat) === 0 &&
        countOwned(war.portals, rival) >= 2 &&
        war.portals.every((owner, zone) => owner !== rival || troopsOf(war, seat, zone) > 0) &&
        war.points[rival] === WINNING_POINTS - 1 &&
        war.points[seat] === war.points[rival] - 1 &&
        war.round >= ROUND_LIMIT - 20,
    ),
  },
  {
    name: 'The last harvester',
    story:
      'They have burnt all your harvesters but one, and hold three or more. While it stands you have a home. You trail, so vengeance pays you in souls. Come back from one.',
    options: 'players=2 edition=revised',
    rivals: 'normal',
    holds: inWar(
      (seat, [rival]) =>
        countOwned(war.harvesters, seat) === 1 && countOwned(war.harvesters, rival) >= 3 && vengeanceOf(war, seat) > 0,
    ),
  },
  {
    name: 'Between two fires',
    story:
      'Two riders are each three points or more ahead of you. But the war has cost them every harvester, so their avatars have no home to flee to. Yours has.',
    options: 'players=3 edition=revised',
    rivals: 'normal',
    holds: inWar(
      (seat, rivals) =>
        areAvatarsMortal(war) &&
        war.homes[seat] !== NONE &&
        rivals.every(
          (rival) =>
            war.points[rival] >= war.points[seat] + 3 && war.avatars[rival] !== NONE && war.homes[rival] === NONE,
        ),
    ),
  },
  {
    name: 'The seventh seal',
    story:
      "Seven seals are broken, and three more end the world in your rival's favour. You are well behind. Every building that you lose now may be the one that matters.",
    options: 'players=2 edition=revised',
    rivals: 'hard',
    holds: inWar((seat, [rival]) => war.points[rival] === 7 && war.points[seat] <= 4),
  },
  {
    name: 'The fifth rider',
    story:
      'The tales count only four riders, and so far they are right: you have not a point, and one of them is half way home. Make them count again.',
    options: 'players=5 edition=revised',
    rivals: 'hard',
    holds: inWar((seat, rivals) => war.points[seat] === 0 && rivals.some((rival) => war.points[rival] === 5)),
  },
];

const behind = (seat: number): number => Math.max(...ishmar.glory) - ishmar.glory[seat];
const isTaking = (): boolean => ishmar.phase === SwordPhase.Take;

export const SWORD_PLIGHTS: readonly Plight[] = [
  {
    name: 'Hold the north',
    story:
      'The horde is down from the wastes, eight strong or more, and it has chosen your walls. Your rival has declared an attack on you too. Meet both, and still have a kingdom after.',
    options: 'players=2 edition=revised',
    rivals: 'normal',
    holds: (seat) =>
      ishmar.phase === SwordPhase.Actions &&
      ishmar.holders[ishmar.targets[WARLORD]] === seat &&
      ishmar.walls[ishmar.targets[WARLORD]] > 0 &&
      ishmar.troops[ishmar.posts[WARLORD]] >= 8 &&
      ishmar.targets.some((target, who) => ishmar.masters[who] === 1 - seat && ishmar.holders[target] === seat),
  },
  {
    name: 'One city left',
    story:
      'You rule one city, and the minstrels have stopped coming. A rival rules four or more. The exiles bring you gold: spend it on one good army.',
    options: 'players=3 edition=revised',
    rivals: 'normal',
    holds: (seat) =>
      isTaking() &&
      countCities(ishmar, seat) === 1 &&
      aidFor(ishmar, seat) > 0 &&
      rivalsOf(seat, 3).some((rival) => countCities(ishmar, rival) >= 4),
  },
  {
    name: 'Storm the Guardian',
    story:
      'You are thirty glory behind, or more, and the songs are of someone else. But whoever takes the Guardian from its mechanical men needs no songs. Gather a host.',
    options: 'players=4 edition=revised',
    rivals: 'normal',
    holds: (seat) => isTaking() && behind(seat) >= 30,
    ending: 'guardian',
  },
  {
    name: 'The dying world',
    story:
      'The canals are failing. Two more ruins will end it all, and so will the last few resource cards. You are not the one who would be remembered, and have little time to change that.',
    options: 'players=3 edition=revised',
    rivals: 'hard',
    holds: (seat) =>
      isTaking() && countStanding(ishmar) === FEWEST_CITIES + 2 && resourcesInDeck(ishmar) <= 6 && behind(seat) >= 12,
  },
  {
    name: 'Last of six',
    story:
      'Six kingdoms, and after three turns yours has the least glory. Your five rivals are hard, but they have each other to fight as well.',
    options: 'players=6 edition=revised',
    rivals: 'hard',
    holds: (seat) =>
      isTaking() && ishmar.round === 3 && rivalsOf(seat, 6).every((rival) => ishmar.glory[rival] > ishmar.glory[seat]),
  },
];
