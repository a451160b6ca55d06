// A Dolphin user folder with scripted controllers and an SD card.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SECTOR = 512;
const CARD_SECTORS = 262144;

export interface Console {
  /** What is plugged into each remote that is switched on. */
  readonly remotes: readonly ('None' | 'Nunchuk' | 'Classic')[];
  readonly gameCubePad: boolean;
  readonly card: boolean;
  readonly wide: boolean;
  readonly video: '480i' | '480p' | '576i' | '576p' | '480i-pal';
  /** The processor's speed, against a real Wii's. */
  readonly clock: number;
  /** Without this, Debian's Dolphin cannot run the sound mixer of libogc 2.6 or later. */
  readonly lowLevelSound: boolean;
  /** The path that a loader gives the program. Dolphin itself gives none. */
  readonly startedFrom?: string;
}

export const USUAL_CONSOLE: Console = {
  remotes: ['None'],
  gameCubePad: false,
  card: true,
  wide: false,
  video: '480i',
  clock: 1,
  lowLevelSound: true,
};

/** A pipe's buttons are named after a GameCube pad's. */
export const PIPE_BUTTONS = {
  Up: 'D_UP',
  Down: 'D_DOWN',
  Left: 'D_LEFT',
  Right: 'D_RIGHT',
  A: 'A',
  B: 'B',
  One: 'Y',
  Two: 'X',
  Plus: 'START',
  Minus: 'L',
  Home: 'Z',
  Shake: 'R',
};
type Name = keyof typeof PIPE_BUTTONS;

function bind(settings: Record<string, Name>, prefix = ''): string[] {
  return Object.entries(settings).map(([setting, name]) => `${prefix}${setting} = \`Button ${PIPE_BUTTONS[name]}\``);
}

function axes(group: string, axis: string): string[] {
  return Object.entries({ Up: 'Y +', Down: 'Y -', Left: 'X -', Right: 'X +' }).map(
    ([way, half]) => `${group}/${way} = \`Axis ${axis} ${half}\``,
  );
}

const D_PAD: Record<string, Name> = {
  'D-Pad/Up': 'Up',
  'D-Pad/Down': 'Down',
  'D-Pad/Left': 'Left',
  'D-Pad/Right': 'Right',
};
const SHARED: Record<string, Name> = {
  'Buttons/B': 'B',
  'Buttons/+': 'Plus',
  'Buttons/-': 'Minus',
  'Buttons/Home': 'Home',
};

function remoteSettings(extension: string, port: number): string[] {
  const own = bind({
    ...D_PAD,
    ...SHARED,
    'Buttons/A': 'A',
    'Buttons/1': 'One',
    'Buttons/2': 'Two',
    'Shake/X': 'Shake',
    'Shake/Y': 'Shake',
  });
  const stick = Object.fromEntries(
    Object.entries(D_PAD).map(([setting, name]) => [setting.replace('D-Pad', 'Stick'), name]),
  );
  const controls = {
    // The pointer is off the screen unless the C stick is pushed right.
    None: [...own, ...axes('IR', 'MAIN'), 'IR/Hide = !`Axis C X +`'],
    Nunchuk: [
      ...bind({ ...stick, 'Buttons/C': 'Two', 'Buttons/Z': 'B' }, 'Nunchuk/'),
      ...bind({ 'Buttons/Home': 'Home' }),
      'IR/Hide = 1',
    ],
    Classic: [...bind({ ...D_PAD, ...SHARED, 'Buttons/A': 'Two' }, 'Classic/'), 'IR/Hide = 1'],
  }[extension];
  return [
    `[Wiimote${port + 1}]`,
    'Source = 1',
    `Device = Pipe/0/port${port}`,
    `Extension = ${extension}`,
    ...(controls ?? []),
  ];
}

export function prepareUserFolder(folder: string, console: Console): void {
  for (const part of ['Config', 'Pipes', 'Load', 'Logs']) mkdirSync(join(folder, part), { recursive: true });
  const write = (name: string, lines: string[]): void =>
    writeFileSync(join(folder, 'Config', name), `${lines.join('\n')}\n`);
  write('Dolphin.ini', [
    ...['[Analytics]', 'Enabled = False', 'PermissionAsked = True', '[AutoUpdate]', 'UpdateTrack = '],
    ...['[Interface]', 'UsePanicHandlers = False', 'OnScreenDisplayMessages = False', 'ConfirmStop = False'],
    ...[
      '[Input]',
      'BackgroundInput = True',
      '[DSP]',
      'Backend = No Audio Output',
      'DumpAudio = True',
      'DumpAudioSilent = True',
    ],
    ...['[Display]', 'RenderWindowYPos = 0', 'RenderWindowWidth = 640', 'RenderWindowHeight = 480'],
    ...[
      '[Core]',
      'CPUThread = False',
      `DSPHLE = ${console.lowLevelSound ? 'False' : 'True'}`,
      'OverclockEnable = True',
      `Overclock = ${console.clock}`,
      `WiiSDCard = ${console.card ? 'True' : 'False'}`,
      `SIDevice0 = ${console.gameCubePad ? 6 : 0}`,
    ],
    `FallbackRegion = ${/576|pal/.test(console.video) ? 2 : 1}`,
  ]);
  write('Logger.ini', [
    '[Options]',
    'Verbosity = 4',
    'WriteToFile = True',
    '[Logs]',
    'CONSOLE = True',
    'IOS_STM = True',
  ]);
  write(
    'WiimoteNew.ini',
    [0, 1, 2, 3].flatMap((port) =>
      console.remotes[port] ? remoteSettings(console.remotes[port], port) : [`[Wiimote${port + 1}]`, 'Source = 0'],
    ),
  );
  write('GCPadNew.ini', [
    '[GCPad1]',
    'Device = Pipe/0/port4',
    ...bind({ ...D_PAD, 'Buttons/A': 'Two', 'Buttons/B': 'B', 'Buttons/Start': 'Plus', 'Buttons/Z': 'Home' }),
  ]);
  for (let port = 0; port <= 4; port++) {
    const pipe = join(folder, 'Pipes', `port${port}`);
    if (!existsSync(pipe)) execFileSync('mkfifo', [pipe]);
  }
  if (!existsSync(cardOf(folder)))
    execFileSync('mformat', ['-C', '-i', cardOf(folder), '-F', '-T', `${CARD_SECTORS}`, '::']);
}

export function systemSettings({ wide, video }: Console): string[] {
  const settings = { AR: wide, PGS: video.endsWith('p'), E60: video === '480i-pal' };
  return Object.entries(settings).flatMap(([key, on]) => ['-C', `SYSCONF.IPL.${key}=${on ? 'True' : 'False'}`]);
}

export function cardOf(folder: string): string {
  return join(folder, 'Load', 'WiiSD.raw');
}

/** For mtools: the volume that starts at a sector. */
function volumeOf(folder: string, start: number): string {
  return `${cardOf(folder)}@@${start * SECTOR}`;
}

/** Makes a new card from a script for `sfdisk`, and formats the partitions at `starts`, which are of 16 MB. */
export function partitionCard(folder: string, script: string, starts: number[]): void {
  truncateSync(cardOf(folder), 0);
  truncateSync(cardOf(folder), CARD_SECTORS * SECTOR);
  execFileSync('sfdisk', ['--quiet', cardOf(folder)], { input: script });
  for (const start of starts) execFileSync('mformat', ['-i', volumeOf(folder, start), '-T', '32768', '::']);
}

/** Leaves no room on the card. */
export function fillCard(folder: string): void {
  const listing = execFileSync('mdir', ['-i', cardOf(folder), '::'], { encoding: 'utf8' });
  const filler = join(folder, 'filler');
  writeFileSync(filler, '');
  truncateSync(filler, Number(/([\d ]+) bytes free/.exec(listing)?.[1].replaceAll(' ', '')));
  execFileSync('mcopy', ['-i', cardOf(folder), filler, '::']);
}

/** Every file on a volume of the card, by its path. */
export function listCard(folder: string, start = 0): string[] {
  const { stdout } = spawnSync('mdir', ['-b', '-/', '-i', volumeOf(folder, start), '::'], { encoding: 'utf8' });
  return stdout
    .split('\n')
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => path.slice(3))
    .sort();
}

export function readFromCard(folder: string, name: string, app = 'horror-vacui'): Buffer {
  const copy = join(folder, 'copy');
  execFileSync('mcopy', ['-n', '-i', cardOf(folder), `::apps/${app}/${name}`, copy]);
  return readFileSync(copy);
}

/** Puts files beside the program, as if it had saved them. */
export function writeToCard(folder: string, files: Map<string, Uint8Array>, app = 'horror-vacui', start = 0): void {
  prepareUserFolder(folder, USUAL_CONSOLE);
  rmSync(join(folder, 'apps'), { recursive: true, force: true });
  mkdirSync(join(folder, 'apps', app), { recursive: true });
  for (const [name, bytes] of files) writeFileSync(join(folder, 'apps', app, name), bytes);
  execFileSync('mcopy', ['-s', '-o', '-i', volumeOf(folder, start), join(folder, 'apps'), '::']);
}
