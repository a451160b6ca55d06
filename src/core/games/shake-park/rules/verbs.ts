// The actions of Shake Park.
import { range } from '../../../machine/sections.ts';
import { defineVerbs, type Action } from '../../../rules/actions.ts';
import { LOT } from '../../../rules/lots.ts';
import { numbers, squareCells, vocabulary } from '../../../rules/notation.ts';
import { Resource, Site } from './state.ts';

export const SITE = squareCells(3);
export const SIZE_NAMES: readonly string[] = ['open', 'minor', 'medium', 'major', 'defunct'];
export const RESOURCE_NAMES: readonly string[] = ['wood', 'metal', 'money'];
const SIZE = vocabulary('minor, medium or major', ['minor', 'medium', 'major'], Site.Minor);
const PAID = numbers('1 or 2 for each of wood, metal and money', 1, 2);
/** A row of chits is one argument, with two bits for each. */
const CHIT_ROW = vocabulary(
  'nine numbers from 1 to 4',
  range(64).map((row) => [0, 2, 4].map((shift) => ((row >> shift) & 3) + 1).join(' ')),
);

export const Act = defineVerbs({
  chits: { top: CHIT_ROW, middle: CHIT_ROW, bottom: CHIT_ROW },
  shake: { wood: PAID, metal: PAID, money: PAID },
  build: { size: SIZE, site: SITE },
  road: { from: SITE, to: SITE },
  buy: { resource: vocabulary('wood or metal', ['wood', 'metal']) },
  publicity: {},
  end: {},
  lots: { seat: LOT },
  nudge: { resource: vocabulary('wood, metal or money', RESOURCE_NAMES) },
});

export function chitOf(deal: Action, site: number): number {
  const row = site < 3 ? Act.chits.top(deal) : site < 6 ? Act.chits.middle(deal) : Act.chits.bottom(deal);
  return ((row >> ((site % 3) * 2)) & 3) + 1;
}

export function paidBy(shake: Action, resource: Resource): number {
  if (resource === Resource.Money) return Act.shake.money(shake);
  return resource === Resource.Wood ? Act.shake.wood(shake) : Act.shake.metal(shake);
}
