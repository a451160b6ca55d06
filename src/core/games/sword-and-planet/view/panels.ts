// The panels that are always at hand in Sword and Planet: scores, endings, the hand, and what a card can do.
import { drawBadge } from '../../../kit/badges.ts';
import { drawSpotButton, drawSpotRow } from '../../../kit/buttons.ts';
import { isOpen, type Scene } from '../../../kit/scene.ts';
import { findSpot } from '../../../kit/spots.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import { type Canvas, WIDTH } from '../../../machine/canvas.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { fillRect, fillRounded, outline, SAFE_LEFT, SAFE_RIGHT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { print, printCentred, printLarge, printRight, printWithin, printWrapped } from '../../../machine/text.ts';
import type { Verb } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { CARDS, FACES, Sort } from '../rules/cards.ts';
import { CAST, CHARACTERS, CLASS_NAMES, Role, TITLES, WARLORD } from '../rules/cast.ts';
import { actionCardsOf, inHand, resourceCardsOf, resourcesInDeck } from '../rules/decks.ts';
import { claimTo, countTroops, FEWEST_CITIES, lead, renownOf, WINNING_LEAD } from '../rules/glory.ts';
import { INVASION_SIZE } from '../rules/horde.ts';
import { countCities, countStanding, isFlood, Phase, type Position, termsOf } from '../rules/state.ts';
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

export function drawHeader(canvas: Canvas, position: Position): void {
  const pitch = ((SAFE_WIDTH + 1) / position.players) | 0;
  fillRect(canvas, 0, 0, WIDTH, 36, Colour.Ink);
  for (let seat = 0; seat < position.players; seat++) {
    const x = SAFE_LEFT + position.places[seat] * pitch;
    const left = position.phase === Phase.Initiative ? SAFE_LEFT + seat * pitch : x;
    fillRounded(canvas, left, 10, pitch - 1, 13, SIDE_RAMPS[seat].dark);
    if (seat === position.turn) outline(canvas, left, 10, pitch - 1, 13, Colour.White);
    drawBadge(canvas, seat, NONE, left + 7, 16, SIDE_RAMPS[seat].mid);
    if (position.players <= 3) add(canvas.text, words`${BRIEF_NAMES[seat]} `);
    printWithin(
      canvas,
      add(canvas.text, words`*★*${position.glory[seat]}`),
      left + 12,
      13,
      pitch - 13,
      hasBit(position.passed, seat) ? Colour.Grey : Colour.White,
    );
  }
  add(canvas.text, words`Turn ${position.round + 1}`);
  if (termsOf(position).hasFloods) add(canvas.text, words`, ${isFlood(position) ? 'flood' : 'dry'}`);
  else add(canvas.text, words` of ${position.lastTurn}`);
  print(canvas, add(canvas.text, words`: *${PHASE_NAMES[position.phase]}*`), SAFE_LEFT, 26, Colour.White);
  if (position.route !== NONE) add(canvas.text, words`Horde of ${position.troops[position.posts[WARLORD]]} invading`);
  else if (position.gathered < INVASION_SIZE)
    add(canvas.text, words`Horde ${position.gathered}, needs ${INVASION_SIZE}`);
  else add(canvas.text, words`Horde ${position.gathered}, ${position.led ? 'led' : 'no leader'}`);
  printRight(
    canvas,
    canvas.text,
    SAFE_RIGHT - 1,
    26,
    position.route !== NONE || position.led ? Colour.Orange : Colour.Tan,
  );
  printCentred(canvas, words`${position.gold[position.turn]}●`, 178, 26, SIDE_RAMPS[position.turn].light);
}

export function drawEndings(canvas: Canvas, state: Position): void {
  const mark = (isNear: boolean): string => (isNear ? '*' : '');
  const [ahead, few, thin] = [
    mark(lead(state) >= WINNING_LEAD - 15),
    mark(countStanding(state) <= FEWEST_CITIES + 3),
    mark(resourcesInDeck(state) <= state.players * 4),
  ];
  fillRect(canvas, 0, GAUGES_Y - 2, COLUMN_X, 22, Colour.Ink);
  print(canvas, words`${ahead}Lead ${lead(state)}, wins at ${WINNING_LEAD}${ahead}`, SAFE_LEFT, GAUGES_Y, Colour.Grey);
  printRight(canvas, words`Guardian ${state.troops[GUARDIAN]}`, SAFE_LEFT + NOTE_WIDTH, GAUGES_Y, Colour.Grey);
  print(
    canvas,
    words`${few}Cities ${countStanding(state)}, ends at ${FEWEST_CITIES}${few}`,
    SAFE_LEFT,
    GAUGES_Y + 10,
    Colour.Grey,
  );
  printRight(
    canvas,
    words`${thin}Deck ${resourcesInDeck(state)} to go${thin}`,
    SAFE_LEFT + NOTE_WIDTH,
    GAUGES_Y + 10,
    Colour.Grey,
  );
}

export function drawCardNote(canvas: Canvas, state: Position, card: number): void {
  const face = FACES[card];
  drawWindow(canvas, COLUMN_X, 100, COLUMN_WIDTH, 91, SORT_COLOURS[face.sort]);
  print(canvas, words`*${face.name}*`, COLUMN_X + 4, 104, Colour.White);
  printWrapped(
    canvas,
    words`${face.text}${face.sort === Sort.Value && isFlood(state) ? ' The *flood* doubles it.' : ''}`,
    COLUMN_X + 4,
    116,
    COLUMN_WIDTH - 8,
    7,
    Colour.White,
  );
}

function drawVerb(canvas: Canvas, scene: Scene, verb: Verb, label: string): void {
  drawSpotButton(canvas, scene, words`${label}`, VERB + verb, isOpen(scene, VERB + verb));
}

export function drawColumn(canvas: Canvas, state: Position, scene: Scene): void {
  for (let card = 0; card < CARDS && scene.viewer >= 0; card++) {
    const spot = findSpot(scene.spots, CARD + card);
    if (spot === null) continue;
    drawSpotRow(canvas, scene, words` ${FACES[card].name}`, CARD + card, isOpen(scene, CARD + card));
    fillRect(canvas, spot.x + 2, spot.y + 2, 3, spot.height - 4, SORT_COLOURS[FACES[card].sort]);
    if (inHand(state, scene.viewer, card) > 1)
      printRight(
        canvas,
        words`×${inHand(state, scene.viewer, card)}`,
        spot.x + spot.width - 3,
        spot.y + 3,
        Colour.Yellow,
      );
  }
  for (let seat = 0; seat < state.players && scene.viewer < 0; seat++) {
    print(canvas, words`${BRIEF_NAMES[seat]}`, COLUMN_X + 4, 42 + seat * 14, SIDE_RAMPS[seat].light);
    printRight(
      canvas,
      counted(resourceCardsOf(state, seat) + actionCardsOf(state, seat), 'card'),
      SAFE_RIGHT - 4,
      42 + seat * 14,
      Colour.Mist,
    );
  }
  drawVerb(canvas, scene, Act.tap.verb, 'Draw on');
  drawVerb(canvas, scene, Act.raise.verb, 'Raise');
  drawVerb(canvas, scene, Act.activate.verb, 'Activate');
  drawVerb(canvas, scene, Act.seize.verb, 'Villain');
  drawVerb(canvas, scene, Act.recruit.verb, 'Recruit');
  drawVerb(canvas, scene, Act.hire.verb, 'Hire');
  drawVerb(canvas, scene, Act.wall.verb, 'Wall');
  drawVerb(canvas, scene, Act.return.verb, 'Rebuild a kingdom');
  drawVerb(canvas, scene, Act.pass.verb, 'Pass');
  drawSpotButton(canvas, scene, words`Keep no card`, KEEP_NONE, true);
  drawSpotButton(canvas, scene, words`Map`, LOOK, true);
  if (page(state, scene) !== Page.Standings) drawSpotButton(canvas, scene, words`Scores`, STANDINGS, true);
}

export function drawCharacters(canvas: Canvas, state: Position, scene: Scene, hiring: boolean): void {
  for (let who = 0; who < CHARACTERS; who++) {
    const spot = findSpot(scene.spots, CHARACTER + who);
    if (spot === null) continue;
    drawSpotRow(canvas, scene, words`${CAST[who].name}`, CHARACTER + who, isOpen(scene, CHARACTER + who));
    if (!hiring) continue;
    if (state.masters[who] !== NONE) add(canvas.text, words`${BRIEF_NAMES[state.masters[who]]}`);
    else if (CAST[who].role === Role.Courtier) add(canvas.text, words`*★*${CAST[who].glory}  ${CAST[who].price}●`);
    else add(canvas.text, words`♙${CAST[who].tactics}  ${CAST[who].price}●`);
    printRight(
      canvas,
      canvas.text,
      spot.x + spot.width - 4,
      spot.y + 3,
      isOpen(scene, CHARACTER + who) ? Colour.White : Colour.Grey,
    );
  }
  if (hiring)
    printWrapped(
      canvas,
      words`♙ is a general's tactics, which add dice. *★* is the glory that a courtier brings each turn. A new general reports to your largest garrison.`,
      SAFE_LEFT,
      156,
      SAFE_WIDTH,
      3,
      Colour.Mist,
    );
}

export function sayCharacter(text: Line, who: number): void {
  const character = CAST[who];
  if (character.role === Role.Courtier)
    add(text, words`*${character.name}* brings ${character.glory} glory every turn.`);
  else add(text, words`*${character.name}*: ${CLASS_NAMES[character.rank]}, tactics ${character.tactics}.`);
  if (character.role === Role.Villain) add(text, words` Costs ${-character.glory} glory a turn.`);
}

const COLUMNS: readonly string[] = ['Cities', 'Troops', 'Gold', 'A turn', 'Glory'];

function figureOf(state: Position, column: number, seat: Seat): number {
  if (column < 2) return column === 0 ? countCities(state, seat) : countTroops(state, seat);
  return column === 2 ? state.gold[seat] : column === 3 ? renownOf(state, seat) : state.glory[seat];
}

export function drawStandings(canvas: Canvas, state: Position, title: string): void {
  drawWindow(canvas, SAFE_LEFT, 38, SAFE_WIDTH, 152, Colour.Gold);
  printLarge(canvas, words`${title}`, 52, 44, 1, GOLDS);
  for (let column = 0; column < COLUMNS.length; column++) {
    printRight(canvas, words`${COLUMNS[column]}`, 130 + column * 41, 44, Colour.Grey);
    for (let seat = 0; seat < state.players; seat++)
      printRight(
        canvas,
        words`${column === 3 ? '+' : ''}${figureOf(state, column, seat)}`,
        130 + column * 41,
        56 + seat * 10,
        column === 4 ? Colour.Yellow : Colour.White,
      );
  }
  for (let seat = 0; seat < state.players; seat++)
    print(canvas, words`${BRIEF_NAMES[seat]}`, 24, 56 + seat * 10, SIDE_RAMPS[seat].light);
  for (let title = 0; title < TITLES.length; title++) {
    let holders = 0;
    add(canvas.text, words`${TITLES[title].name} +${TITLES[title].glory}:`);
    for (let seat = 0; seat < state.players; seat++)
      if (claimTo(state, title, seat) > 0) add(canvas.text, words`${holders++ > 0 ? ',' : ''} ${BRIEF_NAMES[seat]}`);
    print(
      canvas,
      add(canvas.text, words`${holders === 0 ? ' nobody' : ''}`),
      24,
      120 + title * 10,
      holders === 0 ? Colour.Slate : Colour.Mist,
    );
  }
  add(
    canvas.text,
    words`Lead ${lead(state)}, wins at ${WINNING_LEAD}. Cities ${countStanding(state)}, ends at ${FEWEST_CITIES}.\n`,
  );
  add(canvas.text, words`Deck ${resourcesInDeck(state)}, ends at 0. `);
  if (state.lastTurn === NONE) add(canvas.text, words`It loses ${termsOf(state).withering} a turn.`);
  else add(canvas.text, words`Turn ${state.lastTurn} is the last.`);
  printWrapped(
    canvas,
    add(canvas.text, words` Guardian ${state.troops[GUARDIAN]}.`),
    24,
    166,
    SAFE_WIDTH - 16,
    2,
    Colour.Sky,
  );
}
