import type { Game } from '../kit/game.ts';
import { APOCALYPSE } from './apocalypse/index.ts';
import { HORROR_VACUI } from './horror-vacui/index.ts';
import { SHAKE_PARK } from './shake-park/index.ts';
import { SIX_SIDED_STOUT } from './six-sided-stout/index.ts';
import { STORM_CLOUDS } from './storm-clouds/index.ts';
import { SWORD_AND_PLANET } from './sword-and-planet/index.ts';

/** In the order of the shelf. */
export const GAMES: readonly Game[] = [
  HORROR_VACUI,
  STORM_CLOUDS,
  SHAKE_PARK,
  SIX_SIDED_STOUT,
  APOCALYPSE,
  SWORD_AND_PLANET,
];
