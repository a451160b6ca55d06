// Usage: screens.ts FOLDER [GAME]  Plays through every screen, and writes each as a PNG. WIDTH=424 makes them all wide.
import { mkdirSync, writeFileSync } from 'node:fs';
import { framePng } from '../build/png.ts';
import { HEIGHT, screenWidth, WIDTH } from '../src/core/index.ts';
import { tour } from './tour.ts';

const [folder, only] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const shoot = (name: string): void => writeFileSync(`${folder}/${name}.png`, framePng(screenWidth(), HEIGHT, 2));
const faults = await tour(shoot, only, Number(process.env.WIDTH ?? WIDTH));
for (const fault of faults) console.error(`Text is clipped, overlapping or outside the safe area: ${fault}`);
process.exitCode = faults.length > 0 ? 1 : 0;
