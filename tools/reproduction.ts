// Plays the record of a fault: its match, and then the steps that its comments give. docs/testing.md has the format.
import { GAMES } from '../src/core/games/list.ts';
import { WIDTH } from '../src/core/index.ts';
import { newSetup, PLAYER_KEYS } from '../src/core/shell/household/setup.ts';
import { takeUp } from '../src/core/shell/occasions/current.ts';
import { FREE } from '../src/core/shell/occasions/free.ts';
import { HEAT } from '../src/core/shell/occasions/heat.ts';
import { OCCASIONS } from '../src/core/shell/occasions/list.ts';
import { flow, play, proceed, skipAnimation, Stage } from '../src/core/shell/session/flow.ts';
import { beginMatch } from '../src/core/shell/session/match.ts';
import { selectGame, table } from '../src/core/shell/session/table.ts';
import { goTo } from '../src/core/shell/ui/navigation.ts';
import { topScreen } from '../src/core/shell/ui/stack.ts';
import { replayBytes } from '../src/platform/node/records.ts';
import { NodeRig } from './node-rig.ts';

/** Frames that are played after the last step. */
const LINGER = 600;

type Note = Record<string, string>;

function notesOf(text: string, kind: string): Note[] {
  return Array.from(text.matchAll(new RegExp(`^# ${kind} (.*)$`, 'gm')), ([, fields]) =>
    Object.fromEntries(fields.split(' ').map((field) => field.split('='))),
  );
}

/** All but the last action are shown at once. */
function layTable(
  { occasion, seed, challenge, resigned, players, tags }: Note,
  choices: Int32Array,
  actions: number[],
): void {
  const setup = newSetup();
  setup.choices.set(choices);
  setup.players.set(players.split(',').map((player) => PLAYER_KEYS.indexOf(player)));
  setup.tags.set(tags.split(',').map(Number));
  beginMatch(table.match, setup, Number(seed));
  [table.match.challenge, table.match.resigned] = [Number(challenge), Number(resigned)];
  // A heat is played as any game, since the saves beside its record may have no cup.
  takeUp(OCCASIONS.find((one) => one.key === occasion && one !== HEAT) ?? FREE);
  for (const action of actions) {
    skipAnimation();
    while (flow.stage === Stage.Reading || flow.stage === Stage.Curtain) proceed();
    play(action);
  }
}

/** Play shows the last action, where Continue did not; and a skip or a held button may have hurried it. */
async function catchUp(rig: NodeRig, screen: string, stage: Stage): Promise<void> {
  for (let left = LINGER; left > 0 && table.isLaid && (screen !== topScreen()?.name || stage !== flow.stage); left--) {
    if (flow.stage === Stage.Curtain && stage !== Stage.Curtain) proceed();
    await rig.wait(1);
  }
}

async function takeStep(
  rig: NodeRig,
  { wait, screen, stage, cursor, keys, device, x, y, width = `${WIDTH}` }: Note,
): Promise<void> {
  rig.setWidth(Number(width));
  if (!table.isLaid && (screen === 'shelf' || screen === 'title') && topScreen()?.name !== screen) goTo(screen);
  await rig.wait(Number(wait));
  await catchUp(rig, screen, Number(stage));
  const top = topScreen();
  if (top?.name === screen) top.cursor = Number(cursor);
  rig.device = Number(device);
  rig.setPointer(rig.port, Number(x), Number(y));
  rig.setButtons(rig.port, rig.device, 0);
  if (keys !== '0') await rig.press(Number(keys));
}

/** Throws the fault, if it is still there. The rig's card may hold the saves that lay beside the record. */
export async function reproduce(rig: NodeRig, bytes: Uint8Array, name: string): Promise<void> {
  const actions: number[] = [];
  const { game, choices } = replayBytes(bytes, name, actions);
  const text = new TextDecoder().decode(bytes);
  rig.asksAll = true;
  rig.boot();
  selectGame(GAMES.indexOf(game));
  for (const note of notesOf(text, 'table')) layTable(note, choices, actions);
  for (const step of notesOf(text, 'step')) await takeStep(rig, step);
  await rig.wait(LINGER);
}
