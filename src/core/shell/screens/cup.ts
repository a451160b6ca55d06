// The cup's standings, and the picking of its next game.
import { GAMES } from '../../games/list.ts';
import { scene } from '../../kit/scene.ts';
import { drawPanel } from '../../kit/widgets.ts';
import { type Line, say } from '../../machine/line.ts';
import { between, NONE } from '../../machine/numbers.ts';
import { Colour, GOLDS } from '../../machine/palette.ts';
import { CENTRE, fillRect, SAFE_LEFT } from '../../machine/screen.ts';
import { print, printCentred, printLarge, printRight } from '../../machine/text.ts';
import {
  cup,
  entrantInRow,
  EVENINGS,
  FULL_POINTS,
  heatsOf,
  heatStart,
  likeliestGame,
  rankOf,
  setUpHeat,
  whyNotPicked,
} from '../family/cup.ts';
import { drawFace, lookIn, sayWho, sayWhoFully } from '../family/people.ts';
import {
  addCommand,
  addMenuPrompts,
  beginMenu,
  disableRow,
  drawBackdrop,
  drawHeading,
  drawHelp,
  drawMenu,
  drawMenuHelp,
  placeCommand,
  relabel,
  updateMenu,
} from '../menu.ts';
import { goTo } from '../navigation.ts';
import { profile } from '../saves/profile.ts';
import { seatControllers } from '../seating.ts';
import { closeOnBack, popScreen, pushScreen, type Screen, topScreen } from '../stack.ts';
import { sitDown, startMatch } from '../table/flow.ts';
import { clearMatch, newSetup } from '../table/match.ts';
import { Mode, selectGame } from '../table/table.ts';
import { drawCover } from './cover.ts';
import { openCupSetup } from './cup-setup.ts';
import { ask } from './dialog.ts';
import { openPodium } from './podium.ts';

export enum Item {
  Play,
  Abandon,
}

const setup = newSetup();

function nextGame(): number {
  return cup.games[cup.round];
}

function layout(): void {
  beginMenu(CENTRE - 110, 175, 220);
  addCommand(Item.Play, nextGame() === NONE ? 'Pick the next game' : cup.match.inProgress ? 'Continue' : 'Play', '');
  if (nextGame() !== NONE) relabel(say`${cup.match.inProgress ? 'Continue' : 'Play'} ${GAMES[nextGame()].title}`);
  placeCommand(0, 150);
  addCommand(Item.Abandon, 'Abandon', 'End this cup with no winner. It asks first.');
  placeCommand(154, 66);
  addMenuPrompts('Game shelf');
}

function playHeat(): void {
  selectGame(nextGame());
  if (cup.match.inProgress) sitDown(cup.match, Mode.Play, cup.match.count);
  else {
    setUpHeat(setup);
    startMatch(cup.match, setup, Mode.Play);
    seatControllers(scene.people, true);
  }
  goTo('play');
}

function abandon(): void {
  cup.inProgress = false;
  clearMatch(cup.match);
  profile.changed = true;
  goTo('shelf');
}

function update(): void {
  const chosen = updateMenu(STANDINGS) !== 0;
  if (closeOnBack() || !chosen) return;
  if (STANDINGS.cursor === Item.Abandon) ask(say`Abandon this cup? Its standings will be lost.`, 'Abandon it', abandon);
  else if (nextGame() === NONE) pushScreen(PICK, likeliestGame());
  else playHeat();
}

function drawRow(row: number): void {
  const entrant = entrantInRow(row);
  const pitch = cup.size > 4 ? 19 : 28;
  const y = 49 + row * pitch;
  const middle = y + ((pitch - 9) >> 1);
  const isLeader = rankOf(entrant) === 0 && cup.points[entrant] > 0;
  drawPanel(30, y, 260, pitch - 2, isLeader ? Colour.Gold : Colour.Dusk);
  print(say`${rankOf(entrant) + 1}`, 37, middle, Colour.Grey);
  drawFace(lookIn(cup.field, entrant), 48, y + (pitch > 20 ? 2 : 3), pitch > 20 ? 2 : 1);
  print(sayWhoFully(cup.field, entrant), 76, middle, Colour.White);
  fillRect(
    152,
    middle,
    between(0, 84, cup.points[entrant], FULL_POINTS * EVENINGS[cup.evening]),
    7,
    isLeader ? Colour.Gold : Colour.Blue,
  );
  if (cup.gains[entrant] !== NONE) printRight(say`+${cup.gains[entrant]}`, 260, middle, Colour.Lime);
  printRight(say`${cup.points[entrant]}`, 283, middle, Colour.Yellow);
}

function sayPicker(): Line {
  say`*`;
  sayWho(cup.field, cup.order[0]);
  return say`* ${cup.round === 0 ? 'has drawn the lot' : rankOf(cup.order[0]) === 0 ? 'is level, has drawn the lot' : 'trails'}, and `;
}

function sayNext(): Line {
  const game = nextGame();
  if (game === NONE) {
    sayPicker();
    return say`picks the next game.`;
  }
  if (heatsOf(game) === 1) {
    sayPicker();
    return say`has picked ${GAMES[game].title}.`;
  }
  if (cup.heat === 0) {
    say`*`;
    sayWho(cup.field, cup.order[0]);
    say`* has picked ${GAMES[game].title}.\n`;
  }
  const [first, end] = [heatStart(game, cup.heat), heatStart(game, cup.heat + 1)];
  say`Heat ${cup.heat + 1} of ${heatsOf(game)}:`;
  for (let i = first; i < end; i++) {
    say`${i > first ? ',' : ''} `;
    sayWho(cup.field, cup.order[i]);
  }
  return say`${end - first === 1 ? ', against a normal CPU' : ''}.`;
}

function draw(): void {
  drawHeading('Standings');
  printCentred(
    say`Game ${cup.round + 1} of ${EVENINGS[cup.evening]}. A win is worth ${FULL_POINTS}.`,
    CENTRE,
    35,
    Colour.Sky,
  );
  for (let row = 0; row < cup.size; row++) drawRow(row);
  drawMenu(STANDINGS);
  if (STANDINGS.cursor === Item.Play) drawHelp(sayNext());
  else drawMenuHelp(STANDINGS);
}

const STANDINGS: Screen = { name: 'standings', overlay: false, layout, update, draw, cursor: Item.Play };

function layOutPick(): void {
  beginMenu(SAFE_LEFT + 8, 60, 150);
  for (const [game, { title, blurb }] of GAMES.entries()) {
    addCommand(game, title, whyNotPicked(game) === '' ? blurb : whyNotPicked(game));
    if (whyNotPicked(game) !== '') disableRow();
  }
  addMenuPrompts('Back');
}

function updatePick(): void {
  const chosen = updateMenu(PICK) !== 0;
  if (closeOnBack() || !chosen) return;
  cup.games[cup.round] = PICK.cursor;
  profile.changed = true;
  popScreen();
}

function drawPick(): void {
  const game = GAMES[PICK.cursor];
  const heats = heatsOf(PICK.cursor);
  drawBackdrop();
  sayWho(cup.field, cup.order[0]);
  printLarge(say` picks`, CENTRE, 22, 2, GOLDS);
  drawMenu(PICK);
  drawCover(game, 198, 61, Colour.Slate);
  printCentred(heats === 1 ? say`All at one table` : say`${heats} heats`, 242, 124, Colour.White);
  printCentred(say`${game.minutes} min${heats === 1 ? '' : ' each'}`, 242, 136, Colour.Sand);
  drawMenuHelp(PICK);
}

const PICK: Screen = {
  name: 'pick',
  overlay: false,
  layout: layOutPick,
  update: updatePick,
  draw: drawPick,
  cursor: 0,
};

/** The standings; the podium, from the last game's results; or else a new cup. */
export function openCup(): void {
  const isCrowning = !cup.inProgress && topScreen()?.name === 'results';
  goTo('shelf');
  if (cup.inProgress) pushScreen(STANDINGS, Item.Play);
  else if (isCrowning) openPodium();
  else openCupSetup();
}
