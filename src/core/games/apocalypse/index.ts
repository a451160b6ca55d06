import pagesText from '../../../../assets/apocalypse/pages.txt';
import tutorialText from '../../../../assets/apocalypse/tutorial.txt';
import { say } from '../../machine/line.ts';
import { countBits, hasBit, NONE, wave } from '../../machine/numbers.ts';
import { Colour, GREYS } from '../../machine/palette.ts';
import { fillDisc, fillRect } from '../../machine/screen.ts';
import { range } from '../../machine/sections.ts';
import { drawCentred, drawEnlarged } from '../../machine/sprites.ts';
import { slug } from '../../search/notation.ts';
import { COVER_HEIGHT, COVER_WIDTH, type Game } from '../game.ts';
import { parsePages, parseTutorial } from '../lessons.ts';
import { scene } from '../scene.ts';
import { CPU } from './cpu.ts';
import { DECK } from './events.ts';
import { AVATARS, SEAT_NAMES, SEAT_RAMPS, SKULL, sprite } from './map.ts';
import { buildingsOf, ROUND_LIMIT, RULES, WINNING_POINTS } from './rules.ts';
import { Phase, state, troopsOf } from './state.ts';
import { tune } from './story.ts';
import { VIEW } from './view.ts';
import { NUMBER, ZONE_NAMES, ZONES } from './world.ts';

function verdict(): void {
  if (countBits(state.standing) === 1) say`Every rival has lost its harvesters and its avatar.`;
  else if (state.round === ROUND_LIMIT) say`After ${ROUND_LIMIT} rounds most points wins, and then most buildings.`;
  else say`The first to ${WINNING_POINTS} points wins: 1 for a building, and 2 for a player.`;
}

function drawCover(x: number, y: number): void {
  fillRect(x, y, COVER_WIDTH, COVER_HEIGHT, Colour.Maroon);
  fillDisc(x + 44, y + 26, 23, Colour.Red);
  fillDisc(x + 44, y + 26, 18, Colour.Orange);
  drawCentred(SKULL, x + 44, y + 21 + wave(scene.clock, 1), GREYS);
  fillRect(x, y + 48, COVER_WIDTH, 8, Colour.Ink);
  for (let seat = 0; seat < AVATARS.length; seat++)
    drawEnlarged(AVATARS[seat], x + 10 + seat * 17, y + 44 + wave(scene.clock + seat * 12, 1), 2, SEAT_RAMPS[seat]);
}

const seats = (): number[] => range(state.players);
const orNull = (value: number): number | null => (value === NONE ? null : value);
const zoneName = (zone: number): string | null => (zone === NONE ? null : slug(ZONE_NAMES[zone]));

/** Only those with a building or troops. */
function zones(): [string, { number: number; harvester: number | null; portal: number | null; troops: number[] }][] {
  return range(ZONES)
    .filter(
      (zone) =>
        state.harvesters[zone] !== NONE ||
        state.portals[zone] !== NONE ||
        seats().some((seat) => troopsOf(seat, zone) > 0),
    )
    .map((zone) => [
      slug(ZONE_NAMES[zone]),
      {
        number: NUMBER[zone],
        harvester: orNull(state.harvesters[zone]),
        portal: orNull(state.portals[zone]),
        troops: seats().map((seat) => troopsOf(seat, zone)),
      },
    ]);
}

const phaseName = (): string => slug(Phase[state.phase].replace(/\B[A-Z]/g, ' $&'));

function fields(): Record<string, unknown> {
  return {
    round: Math.min(state.round + 1, ROUND_LIMIT),
    phase: phaseName(),
    side: state.turn,
    event: state.event === NONE ? null : DECK[state.event].words,
    out: seats().filter((seat) => !hasBit(state.standing, seat)),
    souls: seats().map((seat) => state.souls[seat]),
    avatars: seats().map((seat) => zoneName(state.avatars[seat])),
    homes: seats().map((seat) => zoneName(state.homes[seat])),
    zones: Object.fromEntries(zones()),
  };
}

function diagram(): string[] {
  const owned = (owner: number | null, building: string): string[] =>
    owner === null ? [] : [`${SEAT_NAMES[owner]}'s ${building}`];
  return [
    `Round ${Math.min(state.round + 1, ROUND_LIMIT)}, ${phaseName()}. ${state.event === NONE ? 'No event.' : DECK[state.event].text}`,
    ...seats().map(
      (seat) =>
        `${SEAT_NAMES[seat]}: ${state.souls[seat]} souls, avatar in ${zoneName(state.avatars[seat]) ?? 'no zone'}`,
    ),
    ...zones().map(([name, { number, harvester, portal, troops }]) => {
      const armies = troops.flatMap((count, seat) => (count > 0 ? [`${count} of ${SEAT_NAMES[seat]}'s troops`] : []));
      return `${name} (${number}): ${[...owned(harvester, 'harvester'), ...owned(portal, 'portal'), ...armies].join(', ')}`;
    }),
  ];
}

export const APOCALYPSE: Game = {
  title: 'Apocalypse',
  designer: 'Jeff, Clint and John',
  blurb: 'Harvest souls, open portals and march across the world to tear down whatever your rivals build.',
  players: '2-5',
  minutes: '30',
  seatNames: SEAT_NAMES,
  seatRamps: SEAT_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('riders'),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: [
    { label: 'Points', value: RULES.score },
    { label: 'Buildings', value: buildingsOf },
  ],
  verdict,
  drawCover,
  fields,
  diagram,
};
