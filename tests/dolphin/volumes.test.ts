// Finding the folder, whatever a loader calls its device and however the card is divided. Dolphin has no USB drive.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { cardOf, listCard, partitionCard, writeToCard } from '../../tools/dolphin/user-folder.ts';
import { Robot } from '../../tools/robot.ts';
import { needs } from '../support/c.ts';
import { expectCleanExit, folderWith, switchOn } from './support.ts';

const USUAL = 'horror-vacui';
const PROGRAM = ['boot.dol'];
const SAVE = ['save-a.bin'];
const BOTH = [...PROGRAM, ...SAVE];
const STARTS = [2048, 40960, 81920];
const partitions = (type) => STARTS.map((start) => `${start},32768,${type}`);
const TABLES = {
  primary: partitions('6'),
  logical: ['2048,32768,6', '38912,,5', ...partitions('6').slice(1)],
  gpt: ['label: gpt', ...partitions('EBD0A0A2-B9E5-4433-87C0-68B6B72699C7')],
};

interface Case {
  readonly name: string;
  readonly from?: string;
  readonly table?: keyof typeof TABLES;
  /** The first sector's last byte is changed, so that a Wii U does not offer to format the drive. */
  readonly hidden?: boolean;
  /** Each is a volume, a folder in `apps`, and its files. The first is where the next save should go. */
  readonly folders: [number, string, string[]][];
}

// prettier-ignore
const CASES: Case[] = [
  { name: 'no path: a second partition', folders: [[1, USUAL, BOTH]] },
  { name: 'no path: a second logical partition', table: 'logical', folders: [[2, USUAL, BOTH]] },
  { name: 'no path: the saves before the program', folders: [[2, USUAL, SAVE], [0, USUAL, PROGRAM]] },
  { name: 'no path: of two sets of saves, the first volume’s', folders: [[0, USUAL, SAVE], [1, USUAL, BOTH]] },
  { name: 'no path: a new folder on the first volume', folders: [[0, USUAL, []]] },
  { name: 'sd: the program before an empty folder', from: 'sd:/apps/games', table: 'logical', folders: [[1, 'games', PROGRAM], [0, 'games', []]] },
  { name: 'sd1: a hidden drive with a GUID table', from: 'sd1:/apps/games', table: 'gpt', hidden: true, folders: [[2, 'games', BOTH]] },
  { name: 'sd2: of two sets of saves, the second volume’s', from: 'sd2:/apps/games', folders: [[1, 'games', BOTH], [0, 'games', BOTH]] },
  { name: 'sd1: saves that the first release put in the usual folder', from: 'sd1:/apps/games', folders: [[0, USUAL, SAVE], [0, 'games', PROGRAM]] },
  { name: 'sd3: the usual folder, when no volume has the program’s', from: 'sd3:/apps/games', folders: [[0, USUAL, SAVE]] },
  { name: 'fat: a name of no known kind', from: 'fat:/apps/games', folders: [[1, 'games', BOTH]] },
  { name: 'usb1: the other kind of device, if it has the program', from: 'usb1:/apps/games', folders: [[0, 'games', BOTH]] },
];

test.for(CASES)('$name', async ({ from, table = 'primary', hidden, folders }, context) => {
  needs(context, 'sfdisk');
  const folder = folderWith(context);
  partitionCard(folder, TABLES[table].join('\n'), STARTS);
  const save = readFileSync('tests/fixtures/saves/v1/save-2.bin');
  const [volume, app, names] = folders[0];
  for (const [index, name, files] of names.length > 0 ? folders : [])
    writeToCard(folder, new Map(files.map((file) => [file, save])), name, STARTS[index]);
  if (hidden) writeFileSync(cardOf(folder), readFileSync(cardOf(folder)).fill(0xab, 511, 512));
  const listing = () => STARTS.flatMap((start, index) => listCard(folder, start).map((path) => `${index}/${path}`));
  const before = listing();

  const rig = await switchOn(context, { startedFrom: from && `${from}/boot.dol` }, folder);
  expect((await rig.look()).screen).toBe('title');
  const robot = new Robot(rig);
  await robot.takeDown(GAMES[0]);
  await robot.choose(Box.New);
  await robot.choose(0);
  await expectCleanExit(rig);
  const added = listing().filter((path) => !before.includes(path));
  expect(added).toContain(`${volume}/apps/${app}/save-${names.includes('save-a.bin') ? 'b' : 'a'}.bin`);
  expect(added.filter((path) => !path.startsWith(`${volume}/apps/${app}/`))).toEqual([]);
});
