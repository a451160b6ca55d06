// A robot's ways through the players' and the cup's screens.
import { Part } from '../src/core/kit/faces/looks.ts';
import { Item as FaceMaker } from '../src/core/shell/screens/players/face-maker.ts';
import type { Game } from '../src/core/kit/game.ts';
import { ACCENTED } from '../src/core/machine/font.ts';
import { Key } from '../src/core/machine/input.ts';
import { PLAIN_LETTERS } from '../src/core/shell/household/spelling.ts';
import { Item as Keyboard } from '../src/core/shell/screens/common/keyboard.ts';
import { Item as CupSetup } from '../src/core/shell/screens/cup/cup-setup.ts';
import { Item as Standings } from '../src/core/shell/screens/cup/cup.ts';
import { Item as Results } from '../src/core/shell/screens/play/results.ts';
import { ADD } from '../src/core/shell/screens/players/players.ts';
import { Item as Shelf } from '../src/core/shell/screens/shelf/shelf.ts';
import { Robot } from './robot.ts';

export type Shoot = (name: string) => void;

/** On the keyboard that is showing, in small letters: it makes the first a capital. */
export async function spell(robot: Robot, name: string): Promise<void> {
  for (const letter of name.toLowerCase()) {
    const isAccented = ACCENTED.includes(letter);
    if (isAccented) await robot.choose(Keyboard.Accents);
    await robot.choose((isAccented ? ACCENTED : PLAIN_LETTERS).indexOf(letter));
    if (isAccented) await robot.choose(Keyboard.Accents);
  }
}

/** From the shelf, and back to it. `face` varies the hair. */
export async function addPlayer(robot: Robot, name: string, face: number, shoot?: Shoot): Promise<void> {
  await robot.choose(Shelf.Players);
  await robot.choose(ADD);
  await spell(robot, name);
  shoot?.('keyboard');
  await robot.choose(Keyboard.Done);
  for (let step = 0; step < face % 4; step++) await robot.stepUp(Part.Hair);
  shoot?.('faces');
  await robot.choose(FaceMaker.Done);
  shoot?.('players');
  await robot.rig.press(Key.B);
}

/** From the shelf to the first standings. Each entrant's row is stepped on that many times. */
export async function startCup(robot: Robot, entrants: readonly number[], shoot?: Shoot): Promise<void> {
  await robot.choose(Shelf.Cup);
  for (let size = 2; size < entrants.length; size++) await robot.stepUp(CupSetup.Size);
  for (const [entrant, steps] of entrants.entries())
    for (let step = 0; step < steps; step++) await robot.stepUp(CupSetup.FirstEntrant + entrant);
  shoot?.('cup-setup');
  await robot.choose(CupSetup.Start);
}

/** From the standings to the table. A person who is to pick takes the game on offer. */
export async function beginHeat(robot: Robot, shoot?: Shoot): Promise<void> {
  await robot.choose(Standings.Play);
  if ((await robot.rig.look()).screen !== 'pick') return;
  shoot?.('cup-pick');
  await robot.choose((await robot.rig.look()).cursor);
  await robot.choose(Standings.Play);
}

/** From the table to the standings, or the podium. */
export async function finishHeat(robot: Robot, game: Game): Promise<void> {
  await robot.play(game);
  await robot.rig.wait(40);
  await robot.choose(Results.Rematch);
}
