// Writes the folder that the Homebrew Channel reads, a zip to unpack on an SD card, and one to send to the Channel.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import manifest from '../package.json' with { type: 'json' };
import { Card, WATER } from '../src/core/games/horror-vacui/rules.ts';
import { drawCard, FROST, HEAT } from '../src/core/games/horror-vacui/view/cards.ts';
import { GAMES } from '../src/core/games/list.ts';
import { newCanvas } from '../src/core/machine/canvas.ts';
import { words } from '../src/core/machine/line.ts';
import { fillSky } from '../src/core/machine/screen.ts';
import { printLarge } from '../src/core/machine/text.ts';
import { DUSK } from '../src/core/paint/hues.ts';
import { framePng } from './png.ts';

const NAME = 'horror-vacui';
const APP = `apps/${NAME}`;

function icon(): Buffer {
  const canvas = newCanvas();
  fillSky(canvas, 0, 48, DUSK.slice(0, 5));
  drawCard(canvas, WATER, Card.Normal, 22, 24, 37, 42, 0);
  printLarge(canvas, words`HORROR`, 85, 7, 2, HEAT);
  printLarge(canvas, words`VACUI`, 85, 26, 2, FROST);
  return framePng(128, 48, 1);
}

function meta(): Buffer {
  const time = process.env.SOURCE_DATE_EPOCH ? new Date(Number(process.env.SOURCE_DATE_EPOCH) * 1000) : new Date();
  const text = readFileSync('assets/meta.xml', 'utf8')
    .replace('{version}', manifest.version)
    .replace('{date}', `${time.toISOString().slice(0, 10).replaceAll('-', '')}000000`)
    .replace('{games}', GAMES.map(({ title, designer }) => `${title} (${designer})`).join('\n'));
  return Buffer.from(text);
}

const files = Object.entries({ 'boot.dol': readFileSync('dist/wii/boot.dol'), 'icon.png': icon(), 'meta.xml': meta() });

function zipIn(folder: string): Uint8Array {
  return zipSync(Object.fromEntries(files.map(([name, bytes]) => [`${folder}/${name}`, bytes])));
}

mkdirSync(`dist/${APP}`, { recursive: true });
for (const [name, bytes] of files) writeFileSync(`dist/${APP}/${name}`, bytes);
writeFileSync(`dist/${NAME}-wii.zip`, zipIn(APP));
// The Channel unpacks into `apps` itself, and refuses a zip whose boot.dol is not directly inside its one folder.
writeFileSync(`dist/${NAME}-wiiload.zip`, zipIn(NAME));
console.log(`Wrote dist/${APP}/ and dist/${NAME}-wii.zip. Unpack the zip at the top of an SD card.`);
