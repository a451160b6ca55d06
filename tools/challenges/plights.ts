// The stories of the war games' scenarios, and what a position must be for each to be true.
import { RULES as WAR_RULES } from '../../src/core/games/apocalypse/rules/index.ts';
import { countOwned, Phase as WarPhase } from '../../src/core/games/apocalypse/rules/state.ts';
import { WARLORD } from '../../src/core/games/sword-and-planet/rules/cast.ts';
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
    name: 'The shut gate',
    story:
      'Your last portal has been closed, and nothing more will crawl out for you. Your rival has two at least. Open a new gate before their brood arrives.',
    options: 'players=2 edition=revised',
    rivals: 'normal',
    holds: inWar((seat, [rival]) => countOwned(war.portals, seat) === 0 && countOwned(war.portals, rival) >= 2),
  },
  {
    name: 'The last harvester',
    story:
      'They have burnt all your harvesters but one, and hold three or more. While it stands you have a home, and vengeance pays you in souls. Come back from one.',
    options: 'players=2 edition=revised',
    rivals: 'normal',
    holds: inWar((seat, [rival]) => countOwned(war.harvesters, seat) === 1 && countOwned(war.harvesters, rival) >= 3),
  },
  {
    name: 'Between two fires',
    story:
      'Two riders have been feasting while you starved, and each is three points or more ahead. They hate each other too. Let them, and take what they leave bare.',
    options: 'players=3 edition=revised',
    rivals: 'normal',
    holds: inWar((seat, rivals) => rivals.every((rival) => war.points[rival] >= war.points[seat] + 3)),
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
      'The horde is down from the wastes, eight strong or more, and it has chosen your walls. Your rival will be glad to watch. Meet it, and still have a kingdom after.',
    options: 'players=2 edition=revised',
    rivals: 'normal',
    holds: (seat) =>
      ishmar.phase === SwordPhase.Actions &&
      ishmar.holders[ishmar.targets[WARLORD]] === seat &&
      ishmar.walls[ishmar.targets[WARLORD]] > 0 &&
      ishmar.troops[ishmar.posts[WARLORD]] >= 8,
  },
  {
    name: 'One city left',
    story:
      'You rule one city, and the minstrels have stopped coming. A neighbour rules four or more. The exiles bring you gold: spend it on one good army.',
    options: 'players=3 edition=revised',
    rivals: 'normal',
    holds: (seat) =>
      isTaking() &&
      countCities(ishmar, seat) === 1 &&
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
      'The canals are failing, and a few more ruins will end it all. You are not the one who would be remembered. Keep Ishmar alive for long enough to change that.',
    options: 'players=3 edition=revised',
    rivals: 'hard',
    holds: (seat) => isTaking() && countStanding(ishmar) <= 22 && behind(seat) >= 12,
  },
  {
    name: 'Last of six',
    story:
      'Six kingdoms, and after three turns yours is the least of them. Five hard rivals look only at each other. That is your one advantage.',
    options: 'players=6 edition=revised',
    rivals: 'hard',
    holds: (seat) =>
      isTaking() && ishmar.round === 3 && rivalsOf(seat, 6).every((rival) => ishmar.glory[rival] > ishmar.glory[seat]),
  },
];
