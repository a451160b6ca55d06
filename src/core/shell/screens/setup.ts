// A game's options, and who plays each seat.
import { scene } from '../../kit/scene.ts';
import { findSpot } from '../../kit/spots.ts';
import { say } from '../../machine/line.ts';
import { NONE, wrap } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { CENTRE, fillRounded } from '../../machine/screen.ts';
import { printRight } from '../../machine/text.ts';
import { MAX_OPTIONS, MAX_SEATS } from '../../rules/rules.ts';
import { sayController } from '../controls.ts';
import {
  addChoice,
  addCommand,
  addMenuPrompts,
  beginMenu,
  drawHeading,
  drawMenu,
  drawMenuHelp,
  ROW_PITCH,
  updateMenu,
} from '../menu.ts';
import { goTo } from '../navigation.ts';
import { profile } from '../saves/profile.ts';
import { portToDeal, seatControllers } from '../seating.ts';
import { closeOnBack, pushScreen, type Screen } from '../stack.ts';
import { startMatch } from '../table/flow.ts';
import { PERSON, PLAYER_NAMES } from '../table/match.ts';
import { Mode, table } from '../table/table.ts';
import { askToReplace } from './restarting.ts';

export const FIRST_SEAT = MAX_OPTIONS;
export const START = FIRST_SEAT + MAX_SEATS;

/** More rows than this must close up. */
const ROOMY_ROWS = 10;

const PLAYER_HELP: readonly string[] = [
  'Someone in the room. To use a controller of your own, press a button on it.',
  'Makes plenty of mistakes. Good for a first game.',
  'Plays soundly.',
  'Plays hard, and looks well ahead.',
  'Has taught itself, and is the best here. It is also the coach.',
];

function layout(): void {
  const referee = table.game.referee;
  const setup = table.shelf.setup;
  referee.start(setup.choices);
  const pitch = referee.options.length + referee.seats() < ROOMY_ROWS ? ROW_PITCH : ROW_PITCH - 1;
  beginMenu(CENTRE - 90, referee.options.length > 2 ? 38 : 48, 180, pitch);
  for (let i = 0; i < referee.options.length; i++) {
    const choice = referee.options[i].choices[setup.choices[i]];
    addChoice(i, referee.options[i].label, choice.label, choice.help);
  }
  for (let seat = 0; seat < referee.seats(); seat++) {
    addChoice(
      FIRST_SEAT + seat,
      table.game.seatNames[seat],
      PLAYER_NAMES[setup.players[seat]],
      PLAYER_HELP[setup.players[seat]],
    );
  }
  addCommand(START, 'Start', 'Change any row above, or begin.');
  addMenuPrompts('Back');
}

function start(): void {
  startMatch(table.shelf.match, table.shelf.setup, Mode.Play);
  seatControllers(scene.people, true);
  goTo('play');
}

function update(): void {
  const step = updateMenu(SETUP);
  const row = SETUP.cursor;
  const setup = table.shelf.setup;
  if (closeOnBack() || step === 0) return;
  profile.changed = true;
  if (row < FIRST_SEAT)
    setup.choices[row] = wrap(setup.choices[row] + step, table.game.referee.options[row].choices.length);
  else if (row < START)
    setup.players[row - FIRST_SEAT] = wrap(setup.players[row - FIRST_SEAT] + step, PLAYER_NAMES.length);
  else if (table.shelf.match.inProgress) askToReplace(start);
  else start();
}

function draw(): void {
  drawHeading(table.game.title);
  drawMenu(SETUP);
  drawMenuHelp(SETUP);
  const players = table.shelf.setup.players;
  let people = 0;
  for (let seat = 0; seat < table.game.referee.seats(); seat++) if (players[seat] === PERSON) people |= 1 << seat;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const spot = findSpot(FIRST_SEAT + seat);
    if (spot === null) continue;
    fillRounded(spot.x - 12, spot.y + 2, 9, 9, table.game.seatRamps[seat].mid);
    if (players[seat] !== PERSON || portToDeal(seat, people) === NONE) continue;
    sayController(portToDeal(seat, people));
    printRight(say``, 304, spot.y + 3, Colour.Sky);
  }
}

const SETUP: Screen = { name: 'setup', overlay: false, layout, update, draw, cursor: START };

export function openSetup(): void {
  pushScreen(SETUP, START);
}
