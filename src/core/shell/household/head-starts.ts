// The head starts that ratings suggest, and keeping one with its player.
import { GAMES } from '../../games/list.ts';
import { gaugeOf, stepFor } from '../../kit/head-start-worths.ts';
import { NONE } from '../../machine/numbers.ts';
import { headStartOf } from '../../rules/head-starts.ts';
import { MAX_OPTIONS, MAX_SEATS, type Seat } from '../../rules/rules.ts';
import { GUEST, type Members, placeIn } from './members.ts';
import { ratingOf } from './ratings.ts';
import { PERSON, seatsOf, type Setup } from './setup.ts';

/** A rating suggests nothing until it comes from this many games. */
export const SETTLING_GAMES = 3;

/** By step. Undefined where they have not been measured. */
export function worthsOf(game: number, { choices }: Setup): Int16Array | undefined {
  const { headStartWorths, referee } = GAMES[game];
  return headStartWorths[choices[gaugeOf(referee.options)]];
}

/** NONE for a guest, or a player who has played too little. */
export function settledRating(members: Members, setup: Setup, seat: Seat): number {
  const [player, place] = [setup.players[seat], placeIn(members, setup, seat)];
  return player === PERSON && members[place].rated < SETTLING_GAMES ? NONE : ratingOf(members, player, place);
}

/** The step that would bring a seat level with the strongest at the table. */
export function suggestedStep(members: Members, game: number, setup: Setup, seat: Seat): number {
  const worths = worthsOf(game, setup);
  const own = settledRating(members, setup, seat);
  let strongest = own;
  for (let other = 0; other < seatsOf(game, setup); other++)
    strongest = Math.max(strongest, settledRating(members, setup, other));
  return own === NONE || worths === undefined ? 0 : stepFor(worths, strongest - own);
}

export function takeSuggestions(members: Members, game: number, setup: Setup): void {
  for (let seat = 0; seat < seatsOf(game, setup); seat++)
    setup.choices[MAX_OPTIONS + seat] = suggestedStep(members, game, setup, seat);
}

/** Someone alone has no head start. */
function racers(game: number, setup: Setup): number {
  return seatsOf(game, setup) > 1 ? seatsOf(game, setup) : 0;
}

/** Call it before a set-up's seats change, and `recallHeadStarts` after. */
export function rememberHeadStarts(members: Members, game: number, setup: Setup): void {
  for (let seat = 0; seat < racers(game, setup); seat++) {
    const place = placeIn(members, setup, seat);
    if (place !== GUEST) members[place].careers[game].headStart = headStartOf(setup.choices, seat);
  }
}

/** A named player brings theirs. A guest or a CPU has none in the seat that has `changed` hands, which may be NOBODY. */
export function recallHeadStarts(members: Members, game: number, setup: Setup, changed: Seat): void {
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const place = placeIn(members, setup, seat);
    if (seat >= racers(game, setup) || (place === GUEST && seat === changed)) setup.choices[MAX_OPTIONS + seat] = 0;
    else if (place !== GUEST) setup.choices[MAX_OPTIONS + seat] = members[place].careers[game].headStart;
  }
}
