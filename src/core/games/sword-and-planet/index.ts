import challengesText from '../../../../assets/sword-and-planet/challenges.txt';
import lessonsText from '../../../../assets/sword-and-planet/lessons.txt';
import retiredText from '../../../../assets/sword-and-planet/retired-challenges.txt';
import headStartsText from '../../../../assets/sword-and-planet/head-starts.txt';
import pagesText from '../../../../assets/sword-and-planet/pages.txt';
import tutorialText from '../../../../assets/sword-and-planet/tutorial.txt';
import { parseChallenges } from '../../kit/challenges.ts';
import { defineGame, type Game } from '../../kit/game.ts';
import { parseWorths } from '../../kit/head-start-worths.ts';
import { parsePages, parseTutorial } from '../../kit/lessons.ts';
import { add, type Line, words } from '../../machine/line.ts';
import { countBits, lowestBit, NONE } from '../../machine/numbers.ts';
import { SEAT_RAMPS } from '../../machine/palette.ts';
import { range } from '../../machine/sections.ts';
import { slug } from '../../rules/notation.ts';
import { NOBODY, type Seat } from '../../rules/rules.ts';
import { CPU } from './cpu/index.ts';
import { MANNERS } from './rules/battle.ts';
import { CARDS, FACES } from './rules/cards.ts';
import { CAST, CHARACTERS } from './rules/cast.ts';
import { inHand, resourcesInDeck } from './rules/decks.ts';
import { countTroops, FEWEST_CITIES, lead, WINNING_LEAD } from './rules/glory.ts';
import { RULES } from './rules/index.ts';
import {
  BARBARIANS,
  countCities,
  countStanding,
  Ending,
  FREE,
  isSeat,
  Phase,
  type Position,
  termsOf,
} from './rules/state.ts';
import { MAP, SPACES } from './rules/world.ts';
import { drawCover } from './view/cover.ts';
import { VIEW } from './view/index.ts';
import { tune } from './view/moments.ts';
import { SEAT_NAMES, SIDE_NAMES } from './view/places.ts';
import { TEACHING } from './view/reasons.ts';
import { sprite } from './view/things.ts';

function isOutOfTurns(state: Position): boolean {
  return state.ending === Ending.Deck && state.round + 1 === state.lastTurn;
}

function verdict(text: Line, state: Position): void {
  const winners = RULES.winners(state);
  const winner = SEAT_NAMES[lowestBit(winners)];
  if (state.ending === Ending.Guardian)
    add(text, words`${winner} holds the Guardian, and that wins whatever the glory.`);
  else if (state.ending === Ending.Lead)
    add(text, words`${winner} leads by ${lead(state)} glory, and a lead of ${WINNING_LEAD} wins.`);
  else {
    if (state.ending === Ending.Ruin) add(text, words`Only ${countStanding(state)} cities still stand`);
    else if (isOutOfTurns(state)) add(text, words`Turn ${state.lastTurn} was the last`);
    else add(text, words`The resource deck is empty`);
    if (countBits(winners) > 1) add(text, words`, and glory is level.`);
    else add(text, words`, and ${winner} has most glory.`);
  }
}

const seats = (state: Position): number[] => range(state.players);
const side = (holder: number): number | string | null =>
  holder === NONE ? null : holder === FREE ? 'free' : holder === BARBARIANS ? 'barbarians' : holder;
const hand = (state: Position, seat: Seat): string[] =>
  range(CARDS).flatMap((card) => Array<string>(inHand(state, seat, card)).fill(slug(FACES[card].name)));
const leadersAt = (state: Position, space: number): string[] =>
  range(CHARACTERS)
    .filter((who) => state.posts[who] === space)
    .map((who) => slug(CAST[who].name));
const attackers = (state: Position): number[] => range(CHARACTERS).filter((who) => state.targets[who] !== NONE);

function fields(state: Position, viewer: Seat): Record<string, unknown> {
  const notable = range(SPACES).filter((space) => state.holders[space] !== NONE || MAP[space].track > 0);
  return {
    turn: state.round + 1,
    phase: Phase[state.phase].toLowerCase(),
    ending: state.ending === Ending.None ? null : Ending[state.ending].toLowerCase(),
    initiative: seats(state).sort((a, b) => state.places[a] - state.places[b]),
    gold: seats(state).map((seat) => state.gold[seat]),
    hands: seats(state).map((seat) => (viewer === NOBODY || viewer === seat ? hand(state, seat) : null)),
    ...(termsOf(state).hasEscorts && { lastTurn: state.lastTurn }),
    resourceDeck: resourcesInDeck(state),
    citiesStanding: countStanding(state),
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
          leaders: leadersAt(state, space),
        },
      ]),
    ),
    attacks: attackers(state).map((who) => ({
      leader: slug(CAST[who].name),
      target: slug(MAP[state.targets[who]].name),
      stance: slug(MANNERS[state.stances[who]].name),
      surprised: state.surprises[who] !== 0,
    })),
  };
}

function diagram(state: Position): string[] {
  const holdings = (holder: number): string[] =>
    range(SPACES)
      .filter((space) => state.holders[space] === holder)
      .map(
        (space) =>
          `  ${[`${slug(MAP[space].name)}: ${state.troops[space]} troops`, ...leadersAt(state, space)].join(', ')}`,
      );
  return [
    `Turn ${state.round + 1}, ${Phase[state.phase].toLowerCase()}. ${countStanding(state)} cities stand, and ${resourcesInDeck(state)} resource cards are left.`,
    ...seats(state).flatMap((seat) => [
      `${SEAT_NAMES[seat]}: ${state.gold[seat]} gold, holding ${hand(state, seat).join(', ') || 'no cards'}`,
      ...holdings(seat),
    ]),
    `${SIDE_NAMES[BARBARIANS]}: ${state.gathered} in the north`,
    ...holdings(BARBARIANS),
    ...attackers(state).map(
      (who) => `${CAST[who].name} attacks ${MAP[state.targets[who]].name}: ${MANNERS[state.stances[who]].name}`,
    ),
  ];
}

export const SWORD_AND_PLANET: Game = defineGame({
  title: 'Sword and Planet',
  designer: 'a diarist of There Will Be Games',
  blurb: 'Lead generals and sky-ships to glory on Ishmar, a dying world, before its cities run dry.',
  players: '2-6',
  minutes: '20',
  luck: 'cards and dice',
  seatNames: SEAT_NAMES,
  seatRamps: SEAT_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('two-moons'),
  strife: tune('war-drums'),
  isAtWar: (state) =>
    state.route !== NONE || state.targets.some((target) => target !== NONE && isSeat(state.holders[target])),
  finale: tune('finale'),
  nearsEnd: (state) =>
    state.round + 1 === state.lastTurn ||
    lead(state) >= WINNING_LEAD - 15 ||
    countStanding(state) <= FEWEST_CITIES + 2 ||
    resourcesInDeck(state) <= state.players * 4,
  challenges: parseChallenges(challengesText, RULES),
  retiredChallenges: parseChallenges(retiredText, RULES),
  headStartWorths: parseWorths(headStartsText),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: {
    Glory: RULES.score,
    Cities: countCities,
    Troops: countTroops,
  },
  verdict,
  teaching: TEACHING,
  lessonsText,
  drawCover,
  fields,
  ending: (state) => (isOutOfTurns(state) ? 'limit' : Ending[state.ending].toLowerCase()),
  diagram,
});
