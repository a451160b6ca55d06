// The stories of the war games' scenarios, and what a position must be for each to be true.
// Whatever a story says of the board is a term of its `holds`.
import { SHRINES } from '../../src/core/games/apocalypse/rules/world.ts';
import { RULES as WAR_RULES } from '../../src/core/games/apocalypse/rules/index.ts';
import { countOwned, Phase as WarPhase, troopsOf } from '../../src/core/games/apocalypse/rules/state.ts';
import { WARLORD } from '../../src/core/games/sword-and-planet/rules/cast.ts';
import { aidFor, FEWEST_CITIES } from '../../src/core/games/sword-and-planet/rules/glory.ts';
import { RULES as SWORD_RULES } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { countCities, countStanding, Phase as SwordPhase } from '../../src/core/games/sword-and-planet/rules/state.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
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
    name: 'Holy ground',
    story:
      'Your rival stands on four shrines or more, and leads. Most of their rolls now break a seal. Drive them off, or burn what they have left unguarded.',
    options: 'players=2 edition=revised revision=2',
    rivals: 'normal',
    holds: inWar(
      (seat, [rival]) =>
        SHRINES.filter((zone) => troopsOf(war, rival, zone) > 0).length >= 4 && war.points[rival] > war.points[seat],
    ),
  },
  {
    name: 'The last harvester',
    story:
      'They have burnt all your harvesters but one, and hold three or more. While it stands you have a home. You trail, but the shrines ask for no souls. Come back from one.',
    options: 'players=2 edition=revised revision=2',
    rivals: 'normal',
    holds: inWar(
      (seat, [rival]) =>
        countOwned(war.harvesters, seat) === 1 &&
        countOwned(war.harvesters, rival) >= 3 &&
        war.points[rival] > war.points[seat],
    ),
  },
  {
    name: 'Between two fires',
    story:
      'Two riders are each three points or more ahead of you, and you hold no shrine. Let them burn each other, and come through between them.',
    options: 'players=3 edition=revised revision=2',
    rivals: 'normal',
    holds: inWar(
      (seat, rivals) =>
        SHRINES.every((zone) => troopsOf(war, seat, zone) === 0) &&
        rivals.every((rival) => war.points[rival] >= war.points[seat] + 3),
    ),
  },
  {
    name: 'The seventh seal',
    story:
      'Seven seals are broken, and three more bring the last round. You are well behind. Every building that you lose now may be the one that matters.',
    options: 'players=2 edition=revised revision=2',
    rivals: 'hard',
    holds: inWar((seat, [rival]) => war.points[rival] === 7 && war.points[seat] <= 4),
  },
  {
    name: 'The fifth rider',
    story:
      'The tales count only four riders, and so far they are right: you have not a point, and one of them is half way home. Make them count again.',
    options: 'players=5 edition=revised revision=2',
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
    options: 'players=2 edition=revised revision=2',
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
    options: 'players=3 edition=revised revision=2',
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
    options: 'players=4 edition=revised revision=2',
    rivals: 'normal',
    holds: (seat) => isTaking() && behind(seat) >= 30,
    ending: 'guardian',
  },
  {
    name: 'The dying world',
    story:
      'The canals are failing. Three turns are left, and cities are falling to ruin. You are twelve glory behind or more, and have little time to be the one who is remembered.',
    options: 'players=3 edition=revised revision=2',
    rivals: 'hard',
    holds: (seat) =>
      isTaking() &&
      countStanding(ishmar) <= FEWEST_CITIES + 8 &&
      ishmar.round === ishmar.lastTurn - 3 &&
      behind(seat) >= 12,
  },
  {
    name: 'Last of six',
    story:
      'Six kingdoms, and after three turns yours has the least glory. Your five rivals are hard, but they have each other to fight as well.',
    options: 'players=6 edition=revised revision=2',
    rivals: 'hard',
    holds: (seat) =>
      isTaking() && ishmar.round === 3 && rivalsOf(seat, 6).every((rival) => ishmar.glory[rival] > ishmar.glory[seat]),
  },
];
