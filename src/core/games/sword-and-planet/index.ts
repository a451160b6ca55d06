import pagesText from '../../../../assets/sword-and-planet/pages.txt';
import tutorialText from '../../../../assets/sword-and-planet/tutorial.txt';
import { say } from '../../machine/line.ts';
import { NONE, wave } from '../../machine/numbers.ts';
import { Colour, GOLDS, GREYS, SEAT_RAMPS } from '../../machine/palette.ts';
import { fillDisc, fillRect } from '../../machine/screen.ts';
import { range } from '../../machine/sections.ts';
import { drawCentred, drawEnlarged } from '../../machine/sprites.ts';
import { slug } from '../../search/notation.ts';
import { COVER_HEIGHT, COVER_WIDTH, type Game } from '../game.ts';
import { parsePages, parseTutorial } from '../lessons.ts';
import { scene } from '../scene.ts';
import { MANNERS } from './battle.ts';
import { CARDS, FACES } from './cards.ts';
import { CAST, CHARACTERS } from './cast.ts';
import { CPU } from './cpu.ts';
import { inHand, resourcesInDeck } from './decks.ts';
import { countTroops, FEWEST_CITIES, WINNING_LEAD } from './glory.ts';
import { SEAT_NAMES, SIDE_NAMES, sprite } from './map.ts';
import { RULES } from './rules.ts';
import { BARBARIANS, countCities, countStanding, Ending, FREE, Phase, state } from './state.ts';
import { tune } from './story.ts';
import { VIEW } from './view.ts';
import { MAP, SPACES } from './world.ts';

const SHIP = sprite('ship');
const CAPITAL = sprite('capital');
const GENERAL = sprite('general');

function verdict(): void {
  if (state.ending === Ending.Guardian) say`Whoever holds the Guardian wins, whatever the glory.`;
  else if (state.ending === Ending.Lead) say`A lead of ${WINNING_LEAD} glory wins.`;
  else if (state.ending === Ending.Ruin) say`No more than ${FEWEST_CITIES} cities still stand, so most glory wins.`;
  else say`The resource deck is empty, so most glory wins.`;
}

function drawCover(x: number, y: number): void {
  fillRect(x, y, COVER_WIDTH, COVER_HEIGHT, Colour.Rose);
  fillRect(x, y, COVER_WIDTH, 22, Colour.Plum);
  fillDisc(x + 72, y + 12, 7, Colour.Sand);
  fillDisc(x + 57, y + 6, 2, Colour.Ice);
  fillRect(x, y + 46, COVER_WIDTH, 10, Colour.Brown);
  drawEnlarged(CAPITAL, x + 64, y + 37, 2, GOLDS);
  drawCentred(SHIP, x + 26 + wave(scene.clock >> 1, 3), y + 16 + wave(scene.clock, 1), GREYS);
  drawEnlarged(GENERAL, x + 18, y + 43, 2, SEAT_RAMPS[0]);
}

const seats = (): number[] => range(state.players);
const side = (holder: number): number | string | null =>
  holder === NONE ? null : holder === FREE ? 'free' : holder === BARBARIANS ? 'barbarians' : holder;
const hand = (seat: number): string[] =>
  range(CARDS).flatMap((card) => Array<string>(inHand(seat, card)).fill(slug(FACES[card].name)));
const leadersAt = (space: number): string[] =>
  range(CHARACTERS)
    .filter((who) => state.posts[who] === space)
    .map((who) => slug(CAST[who].name));
const attackers = (): number[] => range(CHARACTERS).filter((who) => state.targets[who] !== NONE);

function fields(): Record<string, unknown> {
  const notable = range(SPACES).filter((space) => state.holders[space] !== NONE || MAP[space].track > 0);
  return {
    turn: state.round + 1,
    phase: Phase[state.phase].toLowerCase(),
    ending: state.ending === Ending.None ? null : Ending[state.ending].toLowerCase(),
    initiative: seats().sort((a, b) => state.places[a] - state.places[b]),
    gold: seats().map((seat) => state.gold[seat]),
    hands: seats().map(hand),
    resourceDeck: resourcesInDeck(),
    citiesStanding: countStanding(),
    barbarians: { gathered: state.gathered, led: state.led },
    spaces: Object.fromEntries(
      notable.map((space) => [
        slug(MAP[space].name),
        {
          holder: side(state.holders[space]),
          troops: state.troops[space],
          track: state.tracks[space],
          walls: state.walls[space],
          mark: state.marks[space],
          leaders: leadersAt(space),
        },
      ]),
    ),
    attacks: attackers().map((who) => ({
      leader: slug(CAST[who].name),
      target: slug(MAP[state.targets[who]].name),
      stance: slug(MANNERS[state.stances[who]].name),
      surprised: state.surprises[who] !== 0,
    })),
  };
}

function diagram(): string[] {
  const holdings = (holder: number): string[] =>
    range(SPACES)
      .filter((space) => state.holders[space] === holder)
      .map(
        (space) => `  ${[`${slug(MAP[space].name)}: ${state.troops[space]} troops`, ...leadersAt(space)].join(', ')}`,
      );
  return [
    `Turn ${state.round + 1}, ${Phase[state.phase].toLowerCase()}. ${countStanding()} cities stand, and ${resourcesInDeck()} resource cards are left.`,
    ...seats().flatMap((seat) => [
      `${SEAT_NAMES[seat]}: ${state.gold[seat]} gold, holding ${hand(seat).join(', ') || 'no cards'}`,
      ...holdings(seat),
    ]),
    `${SIDE_NAMES[BARBARIANS]}: ${state.gathered} in the north`,
    ...holdings(BARBARIANS),
    ...attackers().map(
      (who) => `${CAST[who].name} attacks ${MAP[state.targets[who]].name}: ${MANNERS[state.stances[who]].name}`,
    ),
  ];
}

export const SWORD_AND_PLANET: Game = {
  title: 'Sword and Planet',
  designer: 'a diarist of There Will Be Games',
  blurb: 'Lead generals and sky-ships to glory on Ishmar, a dying world, before its cities run dry.',
  players: '2-6',
  minutes: '60',
  seatNames: SEAT_NAMES,
  seatRamps: SEAT_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('two-moons'),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: [
    { label: 'Glory', value: RULES.score },
    { label: 'Cities', value: countCities },
    { label: 'Troops', value: countTroops },
  ],
  verdict,
  drawCover,
  fields,
  diagram,
};
