// All that a loaded save or a deal code stands for, in plain words that do not depend on how the shell holds it.
import { crc32 } from 'node:zlib';
import { GAMES } from '../../src/core/games/list.ts';
import { say, sayLine, takeLine } from '../../src/core/machine/line.ts';
import { actionText, recordOf } from '../../src/core/rules/reading.ts';
import { CHANCE, choiceOf, MAX_ACTIONS, NOBODY } from '../../src/core/rules/rules.ts';
import { fetchLastGame } from '../../src/core/shell/archive/last-games.ts';
import { fetchMatch, FINISHED } from '../../src/core/shell/archive/matches.ts';
import { newDeal, readCode, Reading } from '../../src/core/shell/household/codes.ts';
import { cabinet, cup, household, members, OPPONENTS } from '../../src/core/shell/household/household.ts';
import { SETTINGS } from '../../src/core/shell/household/settings.ts';
import { newSetup } from '../../src/core/shell/household/setup.ts';
import { takeUp } from '../../src/core/shell/occasions/current.ts';
import { DEMO } from '../../src/core/shell/occasions/demo.ts';
import { HEAT, isHeatUnderWay } from '../../src/core/shell/occasions/heat.ts';
import { RETRY } from '../../src/core/shell/occasions/retry.ts';
import { beginMatch, newMatch } from '../../src/core/shell/session/match.ts';
import { nextChance, perform, selectGame, table } from '../../src/core/shell/session/table.ts';
import { FIRST_SIX } from './games.ts';
import { goingAt } from './saves.ts';

const text = (kept) => (sayLine(kept), takeLine());
const list = (values) => values.join(' ');
const setupOf = (referee, { choices, players, tags }) =>
  `${recordOf(referee, choices, []).trim()}; players ${list(players)}; tags ${list(tags)}`;

function matchOf(referee, { setup, seed, helped, day, challenge, count, actions }, retried = false) {
  const record = crc32(recordOf(referee, setup.choices, actions.subarray(0, count)));
  return `${setupOf(referee, setup)}; ${JSON.stringify({ seed, helped: helped !== 0, retried, day, challenge, count, record }).replaceAll('"', '')}`;
}

const other = newMatch();
const matchIn = (referee, slot) => (fetchMatch(referee, slot, 0, other) ? matchOf(referee, other) : null);

function latestScore({ days, scores }) {
  const at = scores.findIndex((score) => score >= 0);
  return at < 0 ? [0, 0] : [days[at], scores[at]];
}

/** Those of a later revision are given only if there are any. */
const recordsOf = (records) => [...(records.subarray(8).some(Boolean) ? records : records.subarray(0, 8))];

/** A best score's place, counted among the options that the fixtures' release had. NaN for one that it could not hold. */
function releasedPlace(options, at) {
  const variant = options.reduce((sum, { key, choices }, i) => {
    const count = { edition: 2, deck: 1, length: 1 }[key] ?? choices.length;
    const choice = choiceOf(options, Math.floor(at / OPPONENTS), i);
    return choice < count ? sum * count + choice : NaN;
  }, 0);
  return variant * OPPONENTS + (at % OPPONENTS);
}

export function storedProfile() {
  const perGame = (describe) =>
    Object.fromEntries(FIRST_SIX.map(({ referee }, i) => [referee.id, describe(referee, i)]));
  return {
    settings: Object.fromEntries(SETTINGS.map(({ key, values }, i) => [key, values[household.settings[i]]])),
    records: household.records,
    games: perGame((referee, i) => {
      const { setup, tutored, played, won, best, bests } = household.shelves[i];
      const match = goingAt(i);
      return {
        setup: setupOf(referee, setup),
        tutored,
        results: [played, won, best].map(list).join('; '),
        bests: list(
          [...bests].flatMap((score, at) => (score > 0 ? `${releasedPlace(referee.options, at)},${score}` : [])),
        ),
        match: match.inProgress ? matchOf(referee, match, match.occasion === RETRY) : null,
        finished: matchIn(referee, FINISHED),
      };
    }),
    household: { lastId: household.lastId, current: household.current },
    players: members.flatMap(({ id, name, face, rating, rated, beaten, careers }, place) =>
      id === 0 && place > 0
        ? []
        : {
            ...{ place, id, name: text(name), face, rating, rated },
            records: list(careers.slice(0, FIRST_SIX.length).flatMap(({ records }) => recordsOf(records))),
            beaten: list(beaten),
            solved: list(careers.slice(0, FIRST_SIX.length).map(({ solved }) => solved)),
            dailies: list(careers.slice(0, FIRST_SIX.length).flatMap(({ tries }) => latestScore(tries))),
            last: perGame((referee) => (fetchLastGame(place, referee, other) ? matchOf(referee, other) : null)),
          },
    ),
    cup: {
      terms: list([cup.size, cup.evening, cup.hasHeadStarts, cup.seed]),
      field: [cup.field.players, cup.field.tags].map(list).join('; '),
      at: cup.inProgress ? list([cup.round, cup.heat]) : null,
      games: list(cup.games),
      standings: [cup.order, cup.points, cup.wins, cup.gains].map((all) => list(all.subarray(0, cup.size))).join('; '),
      match: cup.inProgress && isHeatUnderWay() ? matchIn(GAMES[cup.games[cup.round]].referee, HEAT.slot) : null,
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
  const deal = newDeal();
  const isCode = readCode(typed, deal) === Reading.Good;
  typed.length = 0;
  if (!isCode) return null;
  const { referee } = GAMES[deal.game];
  const { choices } = deal;
  const [legal, chances] = [new Int32Array(MAX_ACTIONS), []];
  selectGame(deal.game);
  beginMatch(table.match, { ...newSetup(), choices }, deal.seed);
  takeUp(DEMO);
  for (let count = 0; count < 200 && chances.length < 8 && referee.toAct() !== NOBODY; count++) {
    const action = referee.toAct() === CHANCE ? nextChance() : (referee.list(legal, 0), legal[0]);
    if (referee.toAct() === CHANCE) chances.push(actionText(referee, action));
    perform(action);
  }
  return [recordOf(referee, choices, []).trim(), ...chances].join('; ');
}
