// A game of the cup.
import { GAMES } from '../../games/list.ts';
import { host } from '../../machine/host.ts';
import { say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { dropMatch, hasMatch, newSlot } from '../archive/matches.ts';
import { addTrophy, engrave, newTrophy } from '../household/cabinet.ts';
import { beginCup, entrantAt, heatSize, settleHeat, setUpHeat } from '../household/cup.ts';
import { cabinet, cup, members, noteChange } from '../household/household.ts';
import { newSetup, peopleAmong } from '../household/setup.ts';
import { freshSeed } from '../session/flow.ts';
import { selectGame, table } from '../session/table.ts';
import { goTo } from '../ui/navigation.ts';
import { claimForHeat } from '../ui/seating.ts';
import { countFully } from './counting.ts';
import { resume } from './current.ts';
import { defineOccasion, Wish } from './occasion.ts';
import { makeWay, propose } from './proposals.ts';
import { sayPlayers } from './words.ts';

const SLOT = newSlot('heat', false, 'cold');
const setup = newSetup();
const trophy = newTrophy();

export const HEAT = defineOccasion({
  key: 'heat',
  slot: SLOT,
  isShelved: false,
  isRated: true,
  isStrict: true,
  describe(game, match) {
    say`The cup: `;
    sayPlayers(game, match);
  },
  whyNot(wish) {
    if (wish === Wish.Hint) return 'A game in the cup has no hints. The coach can go over it afterwards.';
    if (wish === Wish.Code) return table.match.inProgress ? 'The code comes at the end.' : '';
    return wish === Wish.Restart || wish === Wish.CallOff ? 'A game in the cup is played once.' : '';
  },
  settle(result, match) {
    countFully(result, match);
    // One that is left goes with its cup.
    if (match !== table.match) return;
    settleHeat(cup, result, host.day);
    if (cup.inProgress) return;
    engrave(trophy, cup, members);
    addTrophy(cabinet, trophy);
  },
  nextLabel: () => (cup.awaitsPodium ? 'Podium' : 'Standings'),
  next: () => goTo(cup.awaitsPodium ? 'shelf' : 'cup'),
});

export function isHeatUnderWay(): boolean {
  const game = cup.games[cup.round];
  return game !== NONE && hasMatch(GAMES[game].referee, SLOT, 0);
}

export function startCup(): void {
  for (const { referee } of GAMES) dropMatch(referee, SLOT, 0);
  beginCup(cup, members, freshSeed());
  noteChange();
}

export function playHeat(): void {
  selectGame(cup.games[cup.round]);
  claimForHeat(peopleAmong(cup.field, cup.size), heatSize(cup), (seat) => entrantAt(cup, seat));
  if (isHeatUnderWay()) resume(HEAT, 0);
  else {
    setUpHeat(cup, members, setup);
    propose(HEAT, setup, freshSeed());
  }
}

function endCup(): void {
  cup.inProgress = cup.awaitsPodium = false;
  noteChange();
  goTo('shelf');
}

/** A rated game of it that is under way is left as any other is. */
export function abandonCup(): void {
  if (isHeatUnderWay()) selectGame(cup.games[cup.round]);
  makeWay(HEAT, 0, 'Abandon the cup', endCup);
}
