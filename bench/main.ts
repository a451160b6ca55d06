// Usage: main.ts [PART…]  Prints the benchmarks' tables. docs/performance.md gives the methods.
import { apocalypse } from './apocalypse.ts';
import { atOnce } from './at-once.ts';
import { boardgameIo } from './boardgame-io.ts';
import { build } from './build.ts';
import { COACH_PARTS } from './coach.ts';
import { MASTER_PARTS, thinkingTime } from './master.ts';
import { memory } from './memory.ts';
import { pace } from './pace.ts';
import { records } from './records.ts';
import { REMATCH_PARTS } from './rematch.ts';
import { examineApocalypse } from './revised/apocalypse.ts';
import { examineShakePark } from './revised/shake-park.ts';
import { examineStout } from './revised/six-sided-stout.ts';
import { examineStormClouds } from './revised/storm-clouds.ts';
import { examineSwordAndPlanet } from './revised/sword-and-planet.ts';
import { horrorVacui, shakePark, sixSidedStout, stormClouds } from './small-games.ts';
import { speed } from './speed.ts';
import { swordAndPlanet } from './sword-and-planet.ts';
import { wii } from './wii.ts';

const PARTS: Record<string, () => void | Promise<void>> = {
  speed,
  'boardgame-io': boardgameIo,
  wii,
  pace,
  'at-once': atOnce,
  memory,
  build,
  records,
  'horror-vacui': horrorVacui,
  'storm-clouds': stormClouds,
  'shake-park': shakePark,
  'six-sided-stout': sixSidedStout,
  apocalypse,
  'sword-and-planet': swordAndPlanet,
  'revised-storm-clouds': examineStormClouds,
  'revised-shake-park': examineShakePark,
  'revised-six-sided-stout': examineStout,
  'revised-apocalypse': examineApocalypse,
  'revised-sword-and-planet': examineSwordAndPlanet,
  ...MASTER_PARTS,
  ...COACH_PARTS,
  'thinking-time': thinkingTime,
  ...REMATCH_PARTS,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`"${unknown}" is not a benchmark. They are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}
for (const name of names) await PARTS[name]();
