// Beginning a match. If another has its slot, the players are asked what is to become of that.
import { fetchMatch, ownerOf, spareMatch } from '../archive/matches.ts';
import { copySetup, newSetup, type Setup } from '../household/setup.ts';
import { clearTable } from '../session/flow.ts';
import { beginMatch } from '../session/match.ts';
import { table } from '../session/table.ts';
import { goTo } from '../ui/navigation.ts';
import { close, current, leaveTable, putInOrder, takeUp } from './current.ts';
import type { Occasion } from './occasion.ts';

interface Proposal {
  occasion: Occasion;
  readonly setup: Setup;
  seed: number;
  number: number;
  begun: (() => void) | null;
}

const proposal: Proposal = { occasion: current.occasion, setup: newSetup(), seed: 0, number: 0, begun: null };

interface Departure {
  /** Its match is in `spareMatch`. */
  occasion: Occasion;
  /** It is the match on the table. */
  isOnTable: boolean;
  /** Names what follows, for a button. */
  label: string;
  follow: () => void;
}

/** A match that is about to be left for good. The screen 'leaving' asks, and then calls `depart`. */
export const departure: Departure = { occasion: current.occasion, isOnTable: false, label: '', follow: begin };

function begin(): void {
  const { occasion, setup, seed, number } = proposal;
  leaveTable();
  beginMatch(table.match, setup, seed);
  occasion.begin(table.match, number);
  takeUp(occasion);
  proposal.begun?.();
}

/** Calls `follow` once the chosen game has no match of this occasion and owner. */
export function makeWay(occasion: Occasion, owner: number, label: string, follow: () => void): void {
  const { slot } = occasion;
  putInOrder();
  if (slot === null || !fetchMatch(table.game.referee, slot, owner, spareMatch)) {
    follow();
    return;
  }
  const isLive = table.isLaid && table.match.inProgress && current.occasion === occasion;
  [departure.occasion, departure.label, departure.follow] = [occasion, label, follow];
  departure.isOnTable = isLive && (!slot.isOwned || ownerOf(table.match.setup) === owner);
  goTo('leaving');
}

/** `losers` are the seats, as bits, for which leaving is a loss. */
export function depart(losers: number): void {
  if (departure.isOnTable) clearTable();
  spareMatch.resigned |= losers;
  close(departure.occasion, spareMatch, false);
  departure.follow();
}

/** For the chosen game. A set-up's first person owns the match. `begun` is called if it goes ahead. */
export function propose(
  occasion: Occasion,
  setup: Setup,
  seed: number,
  number = 0,
  begun: (() => void) | null = null,
): void {
  [proposal.occasion, proposal.seed, proposal.number, proposal.begun] = [occasion, seed, number, begun];
  copySetup(proposal.setup, setup);
  makeWay(occasion, ownerOf(setup), 'Start afresh', begin);
}
