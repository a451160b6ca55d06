// What lies above the map: the players' plates, and how near each ending is. And the table of scores.
import { drawBadge } from '../../../kit/badges.ts';
import { hopOf } from '../../../kit/cues/playing.ts';
import { shortened } from '../../../kit/names.ts';
import { drawPlate, drawSitter, leaderOf } from '../../../kit/plates.ts';
import type { Scene } from '../../../kit/scene.ts';
import { plateWidth, plateX } from '../../../kit/war/widths.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { fillRect, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { largeWidthOf, print, printLarge, printRight, printWrapped, widthOf } from '../../../machine/text.ts';
import type { Seat } from '../../../rules/rules.ts';
import { TITLES, WARLORD } from '../rules/cast.ts';
import { resourcesInDeck } from '../rules/decks.ts';
import { claimTo, countTroops, FEWEST_CITIES, lead, renownOf, WINNING_LEAD } from '../rules/glory.ts';
import { INVASION_SIZE } from '../rules/horde.ts';
import { countCities, countStanding, isFlood, type Position, termsOf } from '../rules/state.ts';
import { CITIES, GUARDIAN } from '../rules/world.ts';
import { BRIEF_NAMES, GAUGES_Y, PLATE_Y, SIDE_RAMPS } from './places.ts';

function drawSeat(
  canvas: Canvas,
  position: Position,
  scene: Scene,
  seat: Seat,
  isActive: boolean,
  leads: boolean,
): void {
  const [x, width] = [plateX(scene, position.players, seat), plateWidth(scene, position.players)];
  const scale = width >= 90 ? 2 : 1;
  const left = x + (scale === 2 ? 27 : 14);
  drawPlate(canvas, x, PLATE_Y, width, 19, SIDE_RAMPS[seat], isActive);
  drawSitter(canvas, scene, seat, x, PLATE_Y + (scale === 2 ? -5 : 4), scale, SIDE_RAMPS[seat], leads);
  const across = largeWidthOf(add(canvas.text, words`${position.glory[seat]}`), scale);
  printLarge(
    canvas,
    canvas.text,
    x + width - 3 - (across >> 1),
    PLATE_Y + 2 + scale - 1 - hopOf(scene, seat) * (scale - 1),
    scale,
    GOLDS,
  );
  drawBadge(canvas, seat, NONE, x + width - (scale === 2 ? across + 10 : 7), PLATE_Y + 14, SIDE_RAMPS[seat].mid);
  const room = x + width - 6 - across - left;
  if (room >= 20) print(canvas, shortened(words`${BRIEF_NAMES[seat]}`, room), left, PLATE_Y + 2, Colour.White);
  print(
    canvas,
    words`${position.gold[seat]}${width < 50 && position.gold[seat] > 9 ? '' : '●'}`,
    left,
    PLATE_Y + 11,
    Colour.White,
  );
}

function drawGauges(canvas: Canvas, position: Position, scene: Scene): void {
  let x = SAFE_LEFT - scene.room;
  const gauge = (text: Line, isNear: boolean): void => {
    const width = widthOf(text);
    print(canvas, text, x, GAUGES_Y, isNear ? Colour.Yellow : Colour.White);
    fillRect(canvas, x + width + 2 + (scene.room >> 3), GAUGES_Y, 1, 7, Colour.Slate);
    x += width + 6 + (scene.room >> 2);
  };
  if (position.lastTurn === NONE)
    gauge(words`${isFlood(position) ? 'Flood' : 'Turn'} ${position.round + 1}`, isFlood(position));
  else
    gauge(
      words`${isFlood(position) ? 'Flood' : 'Turn'} ${position.round + 1}/${position.lastTurn}`,
      position.round + 1 === position.lastTurn,
    );
  gauge(words`Lead ${lead(position)}/${WINNING_LEAD}`, lead(position) >= WINNING_LEAD - 15);
  gauge(
    words`Ruins ${CITIES.length - countStanding(position)}/${CITIES.length - FEWEST_CITIES}`,
    countStanding(position) <= FEWEST_CITIES + 3,
  );
  gauge(words`Deck ${resourcesInDeck(position)}`, resourcesInDeck(position) <= position.players * 4);
  if (position.posts[WARLORD] !== NONE) gauge(words`Horde!`, true);
  else gauge(words`Horde ${Math.min(position.gathered, INVASION_SIZE)}/${INVASION_SIZE}`, position.led);
}

/** `active` is the seat whose go is on show. */
export function drawPanels(canvas: Canvas, position: Position, scene: Scene, active: Seat): void {
  const leader = leaderOf(position.players, (seat) => position.glory[seat]);
  for (let seat = 0; seat < position.players; seat++)
    drawSeat(canvas, position, scene, seat, seat === active, seat === leader);
  drawGauges(canvas, position, scene);
}

const COLUMNS: readonly string[] = ['Cities', 'Troops', 'Gold', 'A turn', 'Glory'];

function figureOf(state: Position, column: number, seat: Seat): number {
  if (column < 2) return column === 0 ? countCities(state, seat) : countTroops(state, seat);
  return column === 2 ? state.gold[seat] : column === 3 ? renownOf(state, seat) : state.glory[seat];
}

export function drawStandings(canvas: Canvas, state: Position): void {
  beginTextLayer();
  drawWindow(canvas, SAFE_LEFT, 40, SAFE_WIDTH, 152, Colour.Gold);
  printLarge(canvas, words`Scores`, 52, 44, 1, GOLDS);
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
    print(canvas, words`${state.places[seat] + 1}. ${BRIEF_NAMES[seat]}`, 24, 56 + seat * 10, SIDE_RAMPS[seat].light);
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
    words`Lead ${lead(state)}, wins at ${WINNING_LEAD}. Ruins ${CITIES.length - countStanding(state)}, ends at ${CITIES.length - FEWEST_CITIES}.\n`,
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
