// Generals, villains, courtiers and titles, read from assets/sword-and-planet/cast.txt.
import castText from '../../../../../assets/sword-and-planet/cast.txt';
import { lookUp, sectionsOf } from '../../../machine/sections.ts';

export enum Role {
  General,
  Villain,
  Courtier,
  Warlord,
}

export const SLAVE = 0;
export const CLASS_NAMES: readonly string[] = ['slave', 'soldier', 'noble', 'royal'];

export interface Character {
  readonly name: string;
  readonly role: Role;
  /** A place in CLASS_NAMES. */
  readonly rank: number;
  readonly tactics: number;
  /** For its master, every turn. */
  readonly glory: number;
  readonly price: number;
}

export enum Title {
  Crown,
  Warden,
  Warmaster,
  Hordebreaker,
}

interface Honour {
  readonly name: string;
  readonly glory: number;
  readonly text: string;
}

const [GENERALS, VILLAINS, COURTIERS, HONOURS] = sectionsOf(castText).map(({ lines }) =>
  lines.map((line) => line.split(' ')),
);
const rankNamed = lookUp(
  'class',
  CLASS_NAMES.map((name, rank) => [name, rank]),
);

function leader(role: Role, [rank, tactics, ...name]: string[]): Character {
  const glory = role === Role.Villain ? -2 : 0;
  return {
    name: name.join(' '),
    role,
    rank: rankNamed(rank),
    tactics: Number(tactics),
    glory,
    price: 5 + 2 * Number(tactics),
  };
}

export const CAST: readonly Character[] = [
  ...GENERALS.map((words) => leader(Role.General, words)),
  ...VILLAINS.map((words) => leader(Role.Villain, words)),
  ...COURTIERS.map(([glory, ...name]) => ({
    name: name.join(' '),
    role: Role.Courtier,
    rank: 0,
    tactics: 0,
    glory: Number(glory),
    price: 4 * Number(glory),
  })),
  leader(Role.Warlord, ['soldier', '2', 'The Warlord']),
];
export const CHARACTERS = CAST.length;
export const WARLORD = CHARACTERS - 1;

export const TITLES: readonly Honour[] = HONOURS.map(([glory, name, ...text], title) => {
  if (`${Title[title]}:` !== name) throw new Error(`the title ${name} stands where the rules expect ${Title[title]}`);
  return { name: Title[title], glory: Number(glory), text: text.join(' ') };
});
