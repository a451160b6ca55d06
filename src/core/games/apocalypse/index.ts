import challengesText from '../../../../assets/apocalypse/challenges.txt';
import lessonsText from '../../../../assets/apocalypse/lessons.txt';
import retiredText from '../../../../assets/apocalypse/retired-challenges.txt';
import headStartsText from '../../../../assets/apocalypse/head-starts.txt';
import pagesText from '../../../../assets/apocalypse/pages.txt';
import tutorialText from '../../../../assets/apocalypse/tutorial.txt';
import { parseChallenges } from '../../kit/challenges.ts';
import { defineGame, type Game } from '../../kit/game.ts';
import { parseWorths } from '../../kit/head-start-worths.ts';
import { parsePages, parseTutorial } from '../../kit/lessons.ts';
import { add, type Line, words } from '../../machine/line.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { slug } from '../../rules/notation.ts';
import type { Seat } from '../../rules/rules.ts';
import { CPU } from './cpu/index.ts';
import { areAvatarsMortal } from './rules/combat.ts';
import { DECK } from './rules/events.ts';
import { buildingsOf, ROUND_LIMIT, RULES, WINNING_POINTS } from './rules/index.ts';
import { isSettingUp, Phase, type Position, termsOf, troopsOf } from './rules/state.ts';
import { NUMBER, SHRINES, ZONE_NAMES, ZONES } from './rules/world.ts';
import { drawCover } from './view/cover.ts';
import { VIEW } from './view/index.ts';
import { tune } from './view/moments.ts';
import { SEAT_NAMES, SIDE_RAMPS } from './view/places.ts';
import { TEACHING } from './view/reasons.ts';
import { sprite } from './view/things.ts';

function sayCount(text: Line, state: Position, winner: Seat): void {
  const isLevel = state.points.some(
    (points, seat) => seat !== winner && hasBit(state.standing, seat) && points === state.points[winner],
  );
  if (state.round === ROUND_LIMIT) add(text, words`Round ${ROUND_LIMIT} was the last`);
  else add(text, words`${WINNING_POINTS} points made round ${state.round + 1} the last`);
  if (!isLevel) add(text, words`, and of those still in, ${SEAT_NAMES[winner]} has most points.`);
  else if (countBits(RULES.winners(state)) > 1) add(text, words`. Points are level, and so are buildings.`);
  else add(text, words`. Points are level, and ${SEAT_NAMES[winner]} has more buildings.`);
}

function verdict(text: Line, state: Position): void {
  const winner = lowestBit(RULES.winners(state));
  if (countBits(state.standing) === 1) {
    add(text, words`Every rival of ${SEAT_NAMES[winner]} has lost its harvesters and its avatar.`);
    return;
  }
  if (state.round === ROUND_LIMIT || termsOf(state).finishesRound) sayCount(text, state, winner);
  else
    add(
      text,
      words`${SEAT_NAMES[winner]} was first to ${WINNING_POINTS} points: 1 for a building, and 2 for a player.`,
    );
  for (let seat = 0; seat < state.players; seat++)
    if (!hasBit(state.standing, seat)) add(text, words` ${SEAT_NAMES[seat]} was put out in a duel.`);
}

const seats = (state: Position): number[] => range(state.players);
const orNull = (value: number): number | null => (value === NONE ? null : value);
const zoneName = (zone: number): string | null => (zone === NONE ? null : slug(ZONE_NAMES[zone]));

/** Only those with a building or troops. */
function zones(
  state: Position,
): [string, { number: number; harvester: number | null; portal: number | null; troops: number[] }][] {
  return range(ZONES)
    .filter(
      (zone) =>
        state.harvesters[zone] !== NONE ||
        state.portals[zone] !== NONE ||
        seats(state).some((seat) => troopsOf(state, seat, zone) > 0),
    )
    .map((zone) => [
      slug(ZONE_NAMES[zone]),
      {
        number: NUMBER[zone],
        harvester: orNull(state.harvesters[zone]),
        portal: orNull(state.portals[zone]),
        troops: seats(state).map((seat) => troopsOf(state, seat, zone)),
      },
    ]);
}

const phaseName = (state: Position): string => slug(Phase[state.phase].replace(/\B[A-Z]/g, ' $&'));

function fields(state: Position): Record<string, unknown> {
  return {
    round: Math.min(state.round + 1, ROUND_LIMIT),
    phase: phaseName(state),
    side: state.turn,
    event: state.event === NONE ? null : DECK[state.event].words,
    out: seats(state).filter((seat) => !hasBit(state.standing, seat)),
    souls: seats(state).map((seat) => state.souls[seat]),
    avatars: seats(state).map((seat) => zoneName(state.avatars[seat])),
    homes: seats(state).map((seat) => zoneName(state.homes[seat])),
    zones: Object.fromEntries(zones(state)),
    ...(termsOf(state).hasShrines && {
      shrines: Array.from(SHRINES, zoneName),
      desecrations: seats(state).map((seat) => state.desecrations[seat]),
    }),
  };
}

function diagram(state: Position): string[] {
  const owned = (owner: number | null, building: string): string[] =>
    owner === null ? [] : [`${SEAT_NAMES[owner]}'s ${building}`];
  return [
    `Round ${Math.min(state.round + 1, ROUND_LIMIT)}, ${phaseName(state)}. ${state.event === NONE ? 'No event.' : DECK[state.event].text}`,
    ...seats(state).map(
      (seat) =>
        `${SEAT_NAMES[seat]}: ${state.souls[seat]} souls, avatar in ${zoneName(state.avatars[seat]) ?? 'no zone'}`,
    ),
    ...(termsOf(state).hasShrines ? [`Shrines, from 1 to 6: ${Array.from(SHRINES, zoneName).join(', ')}`] : []),
    ...zones(state).map(([name, { number, harvester, portal, troops }]) => {
      const armies = troops.flatMap((count, seat) => (count > 0 ? [`${count} of ${SEAT_NAMES[seat]}'s troops`] : []));
      return `${name} (${number}): ${[...owned(harvester, 'harvester'), ...owned(portal, 'portal'), ...armies].join(', ')}`;
    }),
  ];
}

/** Someone is near to winning, or in a duel to being put out. */
function nearsEnd(state: Position): boolean {
  if (isSettingUp(state) || state.phase === Phase.Lots) return false;
  if (
    countBits(state.standing) === 2 &&
    areAvatarsMortal(state) &&
    state.homes.some((home, seat) => home === NONE && hasBit(state.standing, seat))
  )
    return true;
  return (
    state.round >= ROUND_LIMIT - 5 || (!state.conquest && state.points.some((points) => points >= WINNING_POINTS - 2))
  );
}

export const APOCALYPSE: Game = defineGame({
  title: 'Apocalypse',
  designer: 'Jeff, Clint and John',
  blurb:
    'Harvest souls, open portals and march across the world, to seize its shrines or tear down what your rivals build.',
  players: '2-5',
  minutes: '30',
  luck: 'dice',
  seatNames: SEAT_NAMES,
  seatRamps: SIDE_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('gathering'),
  strife: tune('riders'),
  isAtWar: (state) =>
    state.points.some((points, seat) => points > state.desecrations[seat] || points >= WINNING_POINTS >> 1),
  finale: tune('finale'),
  nearsEnd,
  challenges: parseChallenges(challengesText, RULES),
  retiredChallenges: parseChallenges(retiredText, RULES),
  headStartWorths: parseWorths(headStartsText),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: {
    Ruin: (state, seat) => (termsOf(state).hasShrines ? state.points[seat] - state.desecrations[seat] : NONE),
    Shrines: (state, seat) => (termsOf(state).hasShrines ? state.desecrations[seat] : NONE),
    Points: RULES.score,
    'Buildings left': buildingsOf,
  },
  verdict,
  teaching: TEACHING,
  lessonsText,
  drawCover,
  fields,
  ending: (state) => (countBits(state.standing) === 1 ? 'conquest' : state.round === ROUND_LIMIT ? 'limit' : 'points'),
  diagram,
});
