// The panels that are always at hand in Sword and Planet: scores, endings, the hand, and what a card can do.
import { drawBadge } from '../../../kit/badges.ts';
import { drawSpotButton, drawSpotRow } from '../../../kit/buttons.ts';
import { isOpen, scene } from '../../../kit/scene.ts';
import { findSpot } from '../../../kit/spots.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import { say, sayCount } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { fillRect, fillRounded, outline, SAFE_LEFT, SAFE_RIGHT, SAFE_WIDTH, WIDTH } from '../../../machine/screen.ts';
import { print, printCentred, printLarge, printRight, printWithin, printWrapped } from '../../../machine/text.ts';
import type { Verb } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { CARDS, FACES, Sort } from '../rules/cards.ts';
import { CAST, CHARACTERS, CLASS_NAMES, Role, TITLES, WARLORD } from '../rules/cast.ts';
import { actionCardsOf, inHand, resourceCardsOf, resourcesInDeck } from '../rules/decks.ts';
import { claimTo, countTroops, FEWEST_CITIES, lead, renownOf, WINNING_LEAD } from '../rules/glory.ts';
import { INVASION_SIZE } from '../rules/horde.ts';
import { countCities, countStanding, isFlood, Phase, type Position } from '../rules/state.ts';
import { LAST_TURN } from '../rules/turn.ts';
import { Act } from '../rules/verbs.ts';
import { GUARDIAN } from '../rules/world.ts';
import { BRIEF_NAMES, SIDE_RAMPS } from './art.ts';
import { CARD, CHARACTER, COLUMN_WIDTH, COLUMN_X, KEEP_NONE, LOOK, page, Page, STANDINGS, VERB } from './controls.ts';

const SORT_COLOURS: readonly Colour[] = [Colour.Gold, Colour.Aqua, Colour.Red, Colour.Lilac];
const GAUGES_Y = 173;
const NOTE_WIDTH = 184;

/** By Phase, in the seven phases that the rule book has. */
const PHASE_NAMES: readonly string[] =
  'Set-up Set-up Draw Draw Initiative Resources Actions Actions Actions Actions Actions Actions Actions Actions Combat Combat'.split(
    ' ',
  );

export function drawHeader(position: Position): void {
  const pitch = ((SAFE_WIDTH + 1) / position.players) | 0;
  fillRect(0, 0, WIDTH, 36, Colour.Ink);
  for (let seat = 0; seat < position.players; seat++) {
    const x = SAFE_LEFT + position.places[seat] * pitch;
    const left = position.phase === Phase.Initiative ? SAFE_LEFT + seat * pitch : x;
    fillRounded(left, 10, pitch - 1, 13, SIDE_RAMPS[seat].dark);
    if (seat === position.turn) outline(left, 10, pitch - 1, 13, Colour.White);
    drawBadge(seat, NONE, left + 7, 16, SIDE_RAMPS[seat].mid);
    if (position.players <= 3) say`${BRIEF_NAMES[seat]} `;
    printWithin(
      say`*★*${position.glory[seat]}`,
      left + 12,
      13,
      pitch - 13,
      hasBit(position.passed, seat) ? Colour.Grey : Colour.White,
    );
  }
  say`Turn ${position.round + 1}`;
  if (position.revised) say`, ${isFlood(position) ? 'flood' : 'dry'}`;
  else say` of ${LAST_TURN}`;
  print(say`: *${PHASE_NAMES[position.phase]}*`, SAFE_LEFT, 26, Colour.White);
  if (position.route !== NONE) say`Horde of ${position.troops[position.posts[WARLORD]]} invading`;
  else if (position.gathered < INVASION_SIZE) say`Horde ${position.gathered}, needs ${INVASION_SIZE}`;
  else say`Horde ${position.gathered}, ${position.led ? 'led' : 'no leader'}`;
  printRight(say``, SAFE_RIGHT - 1, 26, position.route !== NONE || position.led ? Colour.Orange : Colour.Tan);
  printCentred(say`${position.gold[position.turn]}●`, 178, 26, SIDE_RAMPS[position.turn].light);
}

export function drawEndings(state: Position): void {
  const mark = (isNear: boolean): string => (isNear ? '*' : '');
  const [ahead, few, thin] = [
    mark(lead(state) >= WINNING_LEAD - 15),
    mark(countStanding(state) <= FEWEST_CITIES + 3),
    mark(resourcesInDeck(state) <= state.players * 4),
  ];
  fillRect(0, GAUGES_Y - 2, COLUMN_X, 22, Colour.Ink);
  print(say`${ahead}Lead ${lead(state)}, wins at ${WINNING_LEAD}${ahead}`, SAFE_LEFT, GAUGES_Y, Colour.Grey);
  printRight(say`Guardian ${state.troops[GUARDIAN]}`, SAFE_LEFT + NOTE_WIDTH, GAUGES_Y, Colour.Grey);
  print(
    say`${few}Cities ${countStanding(state)}, ends at ${FEWEST_CITIES}${few}`,
    SAFE_LEFT,
    GAUGES_Y + 10,
    Colour.Grey,
  );
  printRight(
    say`${thin}Deck ${resourcesInDeck(state)} to go${thin}`,
    SAFE_LEFT + NOTE_WIDTH,
    GAUGES_Y + 10,
    Colour.Grey,
  );
}

export function drawCardNote(state: Position, card: number): void {
  const face = FACES[card];
  drawWindow(COLUMN_X, 100, COLUMN_WIDTH, 91, SORT_COLOURS[face.sort]);
  print(say`*${face.name}*`, COLUMN_X + 4, 104, Colour.White);
  printWrapped(
    say`${face.text}${face.sort === Sort.Value && isFlood(state) ? ' The *flood* doubles it.' : ''}`,
    COLUMN_X + 4,
    116,
    COLUMN_WIDTH - 8,
    7,
    Colour.White,
  );
}

function drawVerb(verb: Verb, label: string): void {
  drawSpotButton(say`${label}`, VERB + verb, isOpen(VERB + verb));
}

export function drawColumn(state: Position): void {
  for (let card = 0; card < CARDS && scene.viewer >= 0; card++) {
    const spot = findSpot(CARD + card);
    if (spot === null) continue;
    drawSpotRow(say` ${FACES[card].name}`, CARD + card, isOpen(CARD + card));
    fillRect(spot.x + 2, spot.y + 2, 3, spot.height - 4, SORT_COLOURS[FACES[card].sort]);
    if (inHand(state, scene.viewer, card) > 1)
      printRight(say`×${inHand(state, scene.viewer, card)}`, spot.x + spot.width - 3, spot.y + 3, Colour.Yellow);
  }
  for (let seat = 0; seat < state.players && scene.viewer < 0; seat++) {
    print(say`${BRIEF_NAMES[seat]}`, COLUMN_X + 4, 42 + seat * 14, SIDE_RAMPS[seat].light);
    printRight(
      sayCount(resourceCardsOf(state, seat) + actionCardsOf(state, seat), 'card'),
      SAFE_RIGHT - 4,
      42 + seat * 14,
      Colour.Mist,
    );
  }
  drawVerb(Act.tap.verb, 'Draw on');
  drawVerb(Act.raise.verb, 'Raise');
  drawVerb(Act.activate.verb, 'Activate');
  drawVerb(Act.seize.verb, 'Villain');
  drawVerb(Act.recruit.verb, 'Recruit');
  drawVerb(Act.hire.verb, 'Hire');
  drawVerb(Act.wall.verb, 'Wall');
  drawVerb(Act.return.verb, 'Rebuild a kingdom');
  drawVerb(Act.pass.verb, 'Pass');
  drawSpotButton(say`Keep no card`, KEEP_NONE, true);
  drawSpotButton(say`Map`, LOOK, true);
  if (page(state) !== Page.Standings) drawSpotButton(say`Scores`, STANDINGS, true);
}

export function drawCharacters(state: Position, hiring: boolean): void {
  for (let who = 0; who < CHARACTERS; who++) {
    const spot = findSpot(CHARACTER + who);
    if (spot === null) continue;
    drawSpotRow(say`${CAST[who].name}`, CHARACTER + who, isOpen(CHARACTER + who));
    if (!hiring) continue;
    if (state.masters[who] !== NONE) say`${BRIEF_NAMES[state.masters[who]]}`;
    else if (CAST[who].role === Role.Courtier) say`*★*${CAST[who].glory}  ${CAST[who].price}●`;
    else say`♙${CAST[who].tactics}  ${CAST[who].price}●`;
    printRight(say``, spot.x + spot.width - 4, spot.y + 3, isOpen(CHARACTER + who) ? Colour.White : Colour.Grey);
  }
  if (hiring)
    printWrapped(
      say`♙ is a general's tactics, which add dice. *★* is the glory that a courtier brings each turn. A new general reports to your largest garrison.`,
      SAFE_LEFT,
      156,
      SAFE_WIDTH,
      3,
      Colour.Mist,
    );
}

export function sayCharacter(who: number): void {
  const character = CAST[who];
  if (character.role === Role.Courtier) say`*${character.name}* brings ${character.glory} glory every turn.`;
  else say`*${character.name}*: ${CLASS_NAMES[character.rank]}, tactics ${character.tactics}.`;
  if (character.role === Role.Villain) say` Costs ${-character.glory} glory a turn.`;
}

const COLUMNS: readonly string[] = ['Cities', 'Troops', 'Gold', 'A turn', 'Glory'];

function figureOf(state: Position, column: number, seat: Seat): number {
  if (column < 2) return column === 0 ? countCities(state, seat) : countTroops(state, seat);
  return column === 2 ? state.gold[seat] : column === 3 ? renownOf(state, seat) : state.glory[seat];
}

export function drawStandings(state: Position, title: string): void {
  drawWindow(SAFE_LEFT, 38, SAFE_WIDTH, 152, Colour.Gold);
  printLarge(say`${title}`, 52, 44, 1, GOLDS);
  for (let column = 0; column < COLUMNS.length; column++) {
    printRight(say`${COLUMNS[column]}`, 130 + column * 41, 44, Colour.Grey);
    for (let seat = 0; seat < state.players; seat++)
      printRight(
        say`${column === 3 ? '+' : ''}${figureOf(state, column, seat)}`,
        130 + column * 41,
        56 + seat * 10,
        column === 4 ? Colour.Yellow : Colour.White,
      );
  }
  for (let seat = 0; seat < state.players; seat++)
    print(say`${BRIEF_NAMES[seat]}`, 24, 56 + seat * 10, SIDE_RAMPS[seat].light);
  for (let title = 0; title < TITLES.length; title++) {
    let holders = 0;
    say`${TITLES[title].name} +${TITLES[title].glory}:`;
    for (let seat = 0; seat < state.players; seat++)
      if (claimTo(state, title, seat) > 0) say`${holders++ > 0 ? ',' : ''} ${BRIEF_NAMES[seat]}`;
    print(say`${holders === 0 ? ' nobody' : ''}`, 24, 120 + title * 10, holders === 0 ? Colour.Slate : Colour.Mist);
  }
  say`Lead ${lead(state)}, wins at ${WINNING_LEAD}. Cities ${countStanding(state)}, ends at ${FEWEST_CITIES}.\n`;
  say`Deck ${resourcesInDeck(state)}, ends at 0. `;
  if (state.revised) say`It loses 2 a turn.`;
  else say`Turn ${LAST_TURN} is the last.`;
  printWrapped(say` Guardian ${state.troops[GUARDIAN]}.`, 24, 166, SAFE_WIDTH - 16, 2, Colour.Sky);
}
