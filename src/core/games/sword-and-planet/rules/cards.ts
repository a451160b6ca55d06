// Both decks, read from assets/sword-and-planet/cards.txt.
import cardsText from '../../../../../assets/sword-and-planet/cards.txt';
import { lookUp, sectionsOf } from '../../../machine/sections.ts';

/** In the order of the file. Each card with a name here has an effect of its own in the rules. */
export enum Card {
  Muster = 10,
  Warlord,
  Plague,
  Revolt,
  Drought,
  Quake,
  ForcedMarch,
  Skyship,
  Pathfinders,
  Ambush,
  SiegeEngines,
  RadiumRifles,
  Levy,
  Earthworks,
  Rally,
  Truce,
  Sappers,
  Bribery,
  Intrigue,
  SkyPirates,
  PoisonedWells,
  ArenaGames,
  EnvoyNorth,
}

export enum Sort {
  Value,
  Refresh,
  Event,
  Action,
}

export enum Aim {
  Nothing,
  Leader,
  OwnCity,
  OwnArmy,
  Attacker,
  OtherCity,
  OtherArmy,
}

export interface Face {
  readonly name: string;
  readonly sort: Sort;
  readonly perPlayer: number;
  readonly extra: number;
  readonly aim: Aim;
  readonly amount: number;
  readonly text: string;
}

const numbered = (kind: string, names: string): ((name: string) => number) =>
  lookUp(
    kind,
    names.split(' ').map((name, i) => [name, i]),
  );
const sortNamed = numbered('deck', 'value refresh event action');
const aimNamed = numbered('aim', 'nothing leader own-city own-army attacker other-city other-army');

export const FACES: readonly Face[] = sectionsOf(cardsText).map(({ header, lines: [facts, text] }, card) => {
  const match = /^(\S+) (\d+)p\+(\d+) (\S+) (\d+)$/.exec(facts);
  if (!match) throw new Error(`${header}: "${facts}" should read DECK COUNT AIM NUMBER`);
  const sort = sortNamed(match[1]);
  if ((sort === Sort.Event || sort === Sort.Action) && Card[card] !== header.replace(/\W/g, ''))
    throw new Error(`the card ${header} stands where the rules expect ${Card[card]}`);
  const [perPlayer, extra, amount] = [match[2], match[3], match[5]].map(Number);
  return { name: header, sort, perPlayer, extra, aim: aimNamed(match[4]), amount, text: text.replace('#', match[5]) };
});

export const CARDS = FACES.length;
/** Resource cards come before this, and action cards from it on. */
export const FIRST_ACTION = FACES.findIndex(({ sort }) => sort === Sort.Action);
