// All that a loaded save or a deal code stands for, in plain words that do not depend on how the shell holds it.
import { crc32 } from 'node:zlib';
import { GAMES } from '../../src/core/games/list.ts';
import { say, sayLine, takeLine } from '../../src/core/machine/line.ts';
import { actionText, recordOf } from '../../src/core/rules/reading.ts';
import { CHANCE, choiceOf, CHOICES, MAX_ACTIONS, NOBODY } from '../../src/core/rules/rules.ts';
import { cabinet } from '../../src/core/shell/family/cabinet.ts';
import { cup } from '../../src/core/shell/family/cup.ts';
import { deal, readCode } from '../../src/core/shell/family/deals.ts';
import { household, members } from '../../src/core/shell/family/members.ts';
import { fetchFinished, fetchLastGame } from '../../src/core/shell/saves/matches.ts';
import { profile, SETTINGS } from '../../src/core/shell/saves/profile.ts';
import { startMatch } from '../../src/core/shell/table/flow.ts';
import { newSetup, scratchMatch } from '../../src/core/shell/table/match.ts';
import { Mode, nextChance, perform, selectGame } from '../../src/core/shell/table/table.ts';

const text = (kept) => (sayLine(kept), takeLine());
const list = (values) => values.join(' ');
const setupOf = (referee, { choices, players, tags }) =>
  `${recordOf(referee, choices, []).trim()}; players ${list(players)}; tags ${list(tags)}`;

function matchOf(referee, { setup, seed, helped, retried, day, challenge, count, actions }) {
  const record = crc32(recordOf(referee, setup.choices, actions.subarray(0, count)));
  return `${setupOf(referee, setup)}; ${JSON.stringify({ seed, helped, retried, day, challenge, count, record }).replaceAll('"', '')}`;
}

export function storedProfile() {
  const perGame = (describe) => Object.fromEntries(GAMES.map(({ referee }, i) => [referee.id, describe(referee, i)]));
  return {
    settings: Object.fromEntries(SETTINGS.map(({ key, values }, i) => [key, values[profile.settings[i]]])),
    records: profile.records,
    games: perGame((referee, i) => {
      const { setup, tutored, played, won, best, bests, match } = profile.shelves[i];
      return {
        setup: setupOf(referee, setup),
        tutored,
        results: [played, won, best].map(list).join('; '),
        bests: list([...bests.entries()].filter(([, score]) => score > 0)),
        match: match.inProgress ? matchOf(referee, match) : null,
        finished: fetchFinished(referee, scratchMatch) ? matchOf(referee, scratchMatch) : null,
      };
    }),
    household: { ...household },
    players: members.flatMap(({ id, name, face, rating, rated, records, beaten, solved, dailies }, place) =>
      id === 0 && place > 0
        ? []
        : {
            ...{ place, id, name: text(name), face, rating, rated },
            ...{ records: list(records), beaten: list(beaten), solved: list(solved), dailies: list(dailies) },
            last: perGame((referee) =>
              fetchLastGame(place, referee, scratchMatch) ? matchOf(referee, scratchMatch) : null,
            ),
          },
    ),
    cup: {
      terms: list([cup.size, cup.evening, cup.hasHeadStarts, cup.seed]),
      field: [cup.field.players, cup.field.tags].map(list).join('; '),
      at: cup.inProgress ? list([cup.round, cup.heat]) : null,
      games: list(cup.games),
      standings: [cup.order, cup.points, cup.wins, cup.gains].map((all) => list(all.subarray(0, cup.size))).join('; '),
      match: cup.match.inProgress ? matchOf(GAMES[cup.games[cup.round]].referee, cup.match) : null,
    },
    trophies: cabinet.trophies.slice(0, cabinet.count).map(({ day, games, entrants, finishers }) => ({
      ...{ day, games, entrants },
      finishers: finishers
        .slice(0, entrants)
        .map(({ name, look, rank, points }) => list([text(name), look, rank, points])),
    })),
  };
}

/** The code's game and options, and what chance does first when every seat takes its first legal action. */
export function dealOf(code) {
  const typed = say`${code.replaceAll('-', '')}`;
  const isCode = readCode(typed);
  typed.length = 0;
  if (!isCode) return null;
  const { referee } = GAMES[deal.game];
  const choices = Int32Array.from({ length: CHOICES }, (_, i) =>
    i < referee.options.length ? choiceOf(referee.options, deal.variant, i) : 0,
  );
  const [legal, chances] = [new Int32Array(MAX_ACTIONS), []];
  selectGame(deal.game);
  startMatch(scratchMatch, { ...newSetup(), choices }, Mode.Demo, deal.seed);
  for (let count = 0; count < 200 && chances.length < 8 && referee.toAct() !== NOBODY; count++) {
    const action = referee.toAct() === CHANCE ? nextChance() : (referee.list(legal, 0), legal[0]);
    if (referee.toAct() === CHANCE) chances.push(actionText(referee, action));
    perform(action);
  }
  return [recordOf(referee, choices, []).trim(), ...chances].join('; ');
}
