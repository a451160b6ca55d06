// Sentences that give a number or a cause, against the position. What is so is worked out here, apart from the views.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { DECK, Event } from '../../src/core/games/apocalypse/rules/events.ts';
import { RULES as WAR } from '../../src/core/games/apocalypse/rules/index.ts';
import { Phase as WarPhase } from '../../src/core/games/apocalypse/rules/state.ts';
import { Act as WarAct } from '../../src/core/games/apocalypse/rules/verbs.ts';
import { ZONE_NAMES } from '../../src/core/games/apocalypse/rules/world.ts';
import { BUTTON } from '../../src/core/games/apocalypse/view/controls.ts';
import { HORROR_VACUI } from '../../src/core/games/horror-vacui/index.ts';
import { RULES as VACUUM } from '../../src/core/games/horror-vacui/rules.ts';
import { GAMES } from '../../src/core/games/list.ts';
import { findBestPossible } from '../../src/core/games/shake-park/hindsight.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { RULES as PARK } from '../../src/core/games/shake-park/rules/index.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { CELL, PONDS, Stuff } from '../../src/core/games/six-sided-stout/rules/beer.ts';
import { RULES as STOUT } from '../../src/core/games/six-sided-stout/rules/index.ts';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { HEX_NAMES, WAYS } from '../../src/core/games/storm-clouds/rules/board.ts';
import { RULES as STORM } from '../../src/core/games/storm-clouds/rules/index.ts';
import { boardOf, Ending, isSpent, ownerOf } from '../../src/core/games/storm-clouds/rules/state.ts';
import { NECKS } from '../../src/core/games/storm-clouds/view/fronts.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { Card } from '../../src/core/games/sword-and-planet/rules/cards.ts';
import { renownOf } from '../../src/core/games/sword-and-planet/rules/glory.ts';
import { RULES as SWORD } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { Phase as SwordPhase } from '../../src/core/games/sword-and-planet/rules/state.ts';
import { Act as SwordAct } from '../../src/core/games/sword-and-planet/rules/verbs.ts';
import { Kind, MAP } from '../../src/core/games/sword-and-planet/rules/world.ts';
import { SIDE_NAMES } from '../../src/core/games/sword-and-planet/view/places.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { pixels, WIDTH } from '../../src/core/machine/canvas.ts';
import { unaliased } from '../../src/core/machine/line.ts';
import { hasBit, NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { transcript } from '../../src/core/machine/transcript.ts';
import { Level } from '../../src/core/search/task.ts';
import { openPages } from '../../src/core/shell/screens/common/pages.ts';
import { scene, selectGame } from '../../src/core/shell/session/table.ts';
import { topScreen } from '../../src/core/shell/ui/stack.ts';
import { setsOfOptions } from '../support/options.ts';
import { legalActions, position, proceed } from '../support/records.ts';
import { Checks, figureIn, playAloud, printed, promptFor, said, warningFor } from '../support/words.ts';

const optionsOf = ({ referee }) => setsOfOptions(referee).map(({ name }) => name);
const seatsOf = ({ referee }) => range(referee.seats());
const winnersOf = (game) => seatsOf(game).filter((seat) => hasBit(game.referee.winners(), seat));
const topOf = (seats, merit) => seats.filter((seat) => merit(seat) === Math.max(...seats.map(merit)));
const count = (items, value) => [...items].filter((item) => item === value).length;

describe('Storm Clouds', () => {
  const GAME = STORM_CLOUDS;
  const state = heldPosition(STORM);
  const [EMPTY, SPENT] = [-1, -2];

  /** A turn by the manual, on a plain array: the stones that it captures and loses, and how each seat goes out. */
  function byTheBook(now, board: number[], around: number[][], text: string) {
    const cells = [...board];
    const [to, from] = text
      .split(' ')
      .slice(1)
      .map((name) => HEX_NAMES.indexOf(name))
      .reverse();
    const hexesOf = (seat) => range(cells.length).filter((hex) => cells[hex] === seat);
    const breathes = (hex) => around[hex].some((next) => cells[next] === EMPTY);
    const take = (seats) => {
      const safe = new Set(
        seats.flatMap(hexesOf).filter((hex) => breathes(hex) || (now.openEdges && around[hex].length < WAYS)),
      );
      for (const hex of safe as Set<number>)
        for (const next of around[hex]) if (cells[next] === cells[hex]) safe.add(next);
      const gone = seats.flatMap(hexesOf).filter((hex) => !safe.has(hex));
      for (const hex of gone) cells[hex] = EMPTY;
      return gone.length;
    };
    if (from !== undefined) cells[from] = now.edition > 0 ? SPENT : EMPTY;
    cells[to] = now.turn;
    const rivals = range(now.players - 1)
      .map((i) => (now.turn + 1 + i) % now.players)
      .filter((seat) => board.includes(seat));
    const [captured, lost] = [take(rivals), take([now.turn])];
    const fates = new Map(rivals.filter((seat) => !cells.includes(seat)).map((seat) => [seat, 'captured']));
    if (!cells.includes(now.turn)) fates.set(now.turn, 'surrounded by its own move');
    const settles = now.edition === 0 && from !== undefined && captured === 0 && now.quiet + 1 === 20 * now.players;
    for (const seat of settles ? [] : rivals.filter((rival) => !fates.has(rival))) {
      const others = cells.some((owner, hex) => owner >= 0 && breathes(hex));
      if (hexesOf(seat).some(breathes) || !others) break;
      fates.set(seat, 'blocked in');
      for (const hex of hexesOf(seat)) cells[hex] = EMPTY;
    }
    return { captured, lost, fates };
  }

  test('previews, the log and the verdict tell of every stone and front that goes', () => {
    const checks = new Checks();
    for (const [seed, options] of optionsOf(GAME).entries()) {
      if (options.includes('classic') && seed % 6 !== 0) continue;
      const fates = new Map();
      let board, around;
      let turns = 0;
      playAloud(GAME, STORM, options, options.includes('classic') ? Level.Easy : Level.Random, seed, {
        choosing() {
          const { hexes, beyond } = boardOf(state);
          board = HEX_NAMES.map((_, hex) =>
            !hexes.includes(hex) || isSpent(state, hex) ? SPENT : ownerOf(state, hex),
          );
          around ??= HEX_NAMES.map((_, hex) =>
            [...beyond.subarray(hex * WAYS, hex * WAYS + WAYS)].filter((next) => next !== NONE),
          );
          if (turns++ % (state.edition > 0 ? 3 : 24) !== 0 || state.choosers !== 0) return;
          for (const text of legalActions(GAME)) {
            const prompt = promptFor(GAME, text);
            const turn = byTheBook(state, board, around, text);
            const blocked = count(turn.fates.values(), 'blocked in');
            checks.same(
              turn.captured > 0 && turn.lost > 0 ? 'capture and loss' : blocked > 0 ? 'block' : 'preview',
              prompt,
              [
                ...[/captures (\d+)/, /loses (\d+)/, /blocks in (\d+)/].map((figure) => figureIn(prompt, figure)),
                /you out/.test(prompt),
              ],
              [turn.captured, turn.lost, blocked, turn.fates.has(state.turn)],
            );
          }
        },
        played({ before, words, log }) {
          if (!['place', 'move'].includes(words[0])) return;
          const turn = byTheBook(before, board, around, words.join(' '));
          checks.same(
            'log',
            log,
            [figureIn(log, /captures (\d+)/), figureIn(log, /loses (\d+)/)],
            [turn.captured, turn.lost],
          );
          for (const [seat, fate] of turn.fates) {
            checks.has('out', log, `${GAME.sideNames[seat]} is ${fate === 'blocked in' ? 'blocked in, and ' : ''}out.`);
            fates.set(seat, fate);
          }
        },
      });
      if (GAME.ending() !== 'last-standing') continue;
      for (const [seat, fate] of fates) checks.has(fate, said(GAME.verdict), `${GAME.sideNames[seat]} was ${fate}.`);
    }
    checks.expectMet('block', 'captured', 'blocked in', 'surrounded by its own move');
  });

  test('a move that captures and loses is said to do both', () => {
    position(
      'storm-clouds players=3 edition=revised;lots 0;move a4 b5;place e5;place c1;place b1;move f5 d5;move c1 c2',
      'move b5 c5;move e5 c4;place c3;move b1 b2;move d5 e4;place b3',
    );
    expect(promptFor(GAME, 'move a3 b4')).toBe('Rain: this captures 1 cloud, but loses 3 of your own.');
  });

  test.each([
    ['', 'place b3', /most clouds wins/],
    ['', '', /level, and clear sky too/],
    ['', 'move a2 b3', /so clear sky counts/],
    ['head-start=1', '', /the head start wins/],
    ['head-start=1,1', 'move a2 b3', /so clear sky counts/],
  ])('a sky that settles with "%s" after "%s" says what decided it', (options, moves, verdict) => {
    position(`storm-clouds ${options}`, moves);
    state.ending = Ending.Settled;
    expect(said(GAME.verdict)).toMatch(verdict);
  });

  test('the manual gives each head start', () => {
    const manual = readFileSync('docs/games/storm-clouds.md', 'utf8').replace(/ +/g, ' ');
    for (const step of [1, 2, 3, 4]) {
      const { pools } = position(`storm-clouds head-start=${step}`);
      let turns = 0;
      while (proceed(GAME, legalActions(GAME).at(-1)).toMove === 0) turns++;
      expect(manual).toContain(`| ${step} | ${turns} | ${pools[0] - pools[1]} |`);
    }
  });

  test("the legend draws each front in that front's colour", () => {
    selectGame(GAMES.indexOf(GAME));
    openPages();
    pixels.fill(0);
    printed(topScreen().draw);
    const captions = transcript.runs.slice(0, transcript.count).slice(-7, -1);
    const above = ({ x, y }) =>
      range(16).flatMap((row) => [...pixels.subarray((y - 18 + row) * WIDTH + x).subarray(0, 20)]);
    for (const [seat, caption] of captions.entries()) expect(above(caption)).toContain(NECKS[seat][1]);
  });
});

describe('Apocalypse', () => {
  const GAME = APOCALYPSE;
  const state = heldPosition(WAR);
  const name = (seat) => GAME.sideNames[seat];
  const harvesters = (seat) => count(state.harvesters, seat);
  const buildings = (seat) => harvesters(seat) + count(state.portals, seat);

  function checkDuels(checks) {
    for (const text of state.phase === WarPhase.Strike
      ? legalActions(GAME).filter((legal) => /^duel/.test(legal))
      : []) {
      const [own, foe] = [state.turn, Number(text.slice(5))];
      const isMortal = state.edition !== 1 || state.round >= 8;
      const isBroke = state.souls[own] < 5 + harvesters(foe) - harvesters(own);
      const warning = warningFor(GAME, text);
      const kind =
        harvesters(own) > 0 ? 'duel' : !isMortal ? 'sealed duel' : isBroke ? 'fatal duel' : 'affordable duel';
      checks.same(kind, warning, warning !== '', kind === 'fatal duel' && GAME.referee.toAct() === own);
      const prompt = promptFor(GAME, text);
      checks.same('stakes', prompt, /is out/.test(prompt), isMortal && harvesters(own) * harvesters(foe) === 0);
    }
  }

  function checkLog(checks, { before, words, log, touched }) {
    if (before.phase === WarPhase.Resource && state.firstRoll === 0) {
      const owed = before.edition === 1 ? Math.max(...before.points) - before.points[before.turn] : 0;
      const told = [...log.matchAll(/(\w+) \+?(-?\d+)♦(?: \((\d+) for vengeance)?/g)];
      const truth = seatsOf(GAME).map((seat) => [
        name(seat),
        state.souls[seat] - before.souls[seat],
        seat === before.turn ? owed : 0,
      ]);
      checks.same(
        owed > 0 ? 'vengeance' : 'harvest',
        log,
        told.map(([, who, gain, vengeance = 0]) => [who, Number(gain), Number(vengeance)]),
        truth.filter(([, gain]) => gain !== 0),
      );
      const scored = [...log.matchAll(/\+(\d)★/g)].reduce((sum, [, points]) => sum + Number(points), 0);
      checks.same('shrines', log, scored, state.points[before.turn] - before.points[before.turn]);
    }
    if (before.phase === WarPhase.Duel && state.phase !== WarPhase.Duel) {
      const margin =
        before.firstRoll +
        count(before.harvesters, before.turn) -
        Number(words[1]) -
        count(before.harvesters, before.foe);
      const loser = margin > 0 ? before.foe : before.turn;
      const outcome =
        before.souls[loser] >= Math.abs(margin)
          ? `pays ${Math.abs(margin)}♦`
          : state.avatars[loser] === NONE
            ? 'is out'
            : before.homes[loser] === NONE
              ? 'is spared until round 9'
              : before.homes[loser] === before.avatars[loser]
                ? 'is at home already'
                : 'is sent home';
      checks.has(outcome.replace(/ \d+♦/, ''), log, `${name(loser)} loses the duel, and ${outcome}`);
    }
    for (const building of before.standing === state.standing ? ['harvester', 'portal'] : []) {
      const zone = before[`${building}s`].findIndex(
        (owner, at) => owner !== NONE && state[`${building}s`][at] === NONE,
      );
      if (zone === NONE) continue;
      const [owner, scorer] = [
        before[`${building}s`][zone],
        state.points.findIndex((points, seat) => points > before.points[seat]),
      ];
      const refund = state.edition === 2 ? ', and gives back 3♦' : '';
      checks.has(
        building,
        log,
        `${name(owner)}'s ${building} falls to ${name(scorer)} in ${ZONE_NAMES[zone]}${refund}.`,
      );
      checks.same('touches', log, hasBit(touched, owner), true);
    }
  }

  function checkVerdict(checks) {
    const verdict = said(GAME.verdict);
    const standing = seatsOf(GAME).filter((seat) => state.avatars[seat] !== NONE);
    const leaders = topOf(standing, (seat) => state.points[seat]);
    const builders = topOf(leaders, buildings);
    if (standing.length === 1) return checks.has('conquest', verdict, `Every rival of ${name(standing[0])} has lost`);
    const isReached = !state.conquest && state.points[leaders[0]] >= 10;
    const last = isReached && state.round < 60 ? `10 points made round ${state.round + 1}` : 'Round 60 was';
    if (isReached && state.edition < 2) checks.has('points', verdict, `${name(leaders[0])} was first to 10`);
    else if (leaders.length === 1)
      checks.has(
        isReached ? 'last round' : 'limit',
        verdict,
        `${last} the last, and of those still in, ${name(leaders[0])} has most`,
      );
    else if (builders.length === 1)
      checks.has('buildings', verdict, `level, and ${name(builders[0])} has more buildings`);
    else checks.has('tie', verdict, 'level, and so are buildings');
    for (const seat of seatsOf(GAME))
      checks.same('out', verdict, verdict.includes(`${name(seat)} was put out`), !standing.includes(seat));
  }

  test('warnings, the log and the verdict are true', () => {
    const checks = new Checks();
    for (const [seed, options] of optionsOf(GAME).entries()) {
      playAloud(GAME, WAR, options, seed % 3 === 0 ? Level.Easy : Level.Normal, seed, {
        choosing: () => checkDuels(checks),
        played: (turn) => checkLog(checks, turn),
      });
      checkVerdict(checks);
    }
    checks.expectMet(
      'vengeance',
      'harvester',
      'portal',
      'pays',
      'is out',
      'is sent home',
      'conquest',
      'points',
      'last round',
    );
  });

  /** The tutorial's game under revision 1, with War's avatar beside Flood's in the Combat phase. */
  function meet() {
    GAME.referee.start(GAME.tutorial.choices);
    for (const { action } of GAME.tutorial.steps.filter((step) => step.action !== NONE)) {
      if (WarAct.duel.is(action)) break;
      GAME.referee.apply(action);
    }
    [state.edition, state.harvesters[0], state.homes[1]] = [1, 1, 0];
  }

  test('a duel is warned of only when it can put you out', () => {
    const checks = new Checks();
    for (const round of [7, 8])
      for (const souls of range(9)) {
        meet();
        state.harvesters.forEach((owner, zone) => owner === 0 && (state.harvesters[zone] = NONE));
        [state.homes[0], state.souls[0], state.round] = [NONE, souls, round];
        checkDuels(checks);
      }
    checks.expectMet('sealed duel', 'fatal duel', 'affordable duel');
  });

  test('at the round limit the verdict says what decided it', () => {
    const checks = new Checks();
    for (const [points, portal] of [
      [0, 1],
      [1, 1],
      [1, 0],
    ]) {
      meet();
      state.harvesters.fill(NONE);
      state.portals.fill(NONE)[0] = portal - 1;
      [state.points[0], state.points[1], state.round, state.phase] = [1, points, 60, WarPhase.Over];
      checkVerdict(checks);
    }
    checks.expectMet('limit', 'buildings', 'tie');
  });

  test.each([
    [Event.FreeTravel, /for nothing/],
    [Event.AvatarsChained, /keeps it there/],
    [Event.DoubleSpawn, /abroad for 2♦/],
  ])('under event %i the fare is given as it is', (event, fare) => {
    meet();
    [state.event, state.phase] = [DECK.findIndex((card) => card.event === event), WarPhase.Move];
    scene.cursor = BUTTON + WarAct.travel.verb;
    expect(said((text) => GAME.view.prompt(text, scene))).toMatch(fare);
  });
});

describe('Sword and Planet', () => {
  const GAME = SWORD_AND_PLANET;
  const state = heldPosition(SWORD);
  const name = (side) => unaliased(SIDE_NAMES[side]);

  /** A seat's glory as the action left it, before any Glory phase that followed. */
  function gloryGained(before, seat, log) {
    const hasEnded = state.round > before.round || state.phase === SwordPhase.Over;
    const caughtUp = figureIn(log, new RegExp(`${name(seat)} trails: \\+(\\d+)`));
    return state.glory[seat] - before.glory[seat] - (hasEnded ? renownOf(state, seat) + caughtUp : 0);
  }

  function checkBattle(checks, before, answer, log) {
    const target = before.targets[before.leader];
    const won = before.firstRoll > answer;
    const winner = won ? before.masters[before.leader] : before.holders[target];
    checks.has('battle', log, `${name(winner)} ${won ? 'takes' : 'holds'} ${MAP[target].name}.`);
    if (winner >= state.players) return;
    GAME.view.present(SwordAct.hits.of(answer), Object.assign(scene, { people: 0 }));
    scene.frame = 20;
    const report = printed((canvas) => GAME.view.draw(canvas, scene));
    scene.frames = 0;
    const kind = log.includes(`${name(winner)} trails`) ? 'spoils and catching up' : 'spoils';
    checks.same(kind, report, figureIn(report, /Wins (\d+)★/), gloryGained(before, winner, log));
  }

  function checkLog(checks, { before, words, log }) {
    if (words[0] === 'hits' && before.firstRoll !== NONE) checkBattle(checks, before, Number(words[1]), log);
    if (state.round === before.round && words[0] === 'tap')
      checks.same('gold', log, figureIn(log, /draws (\d+)●/), state.gold[before.turn] - before.gold[before.turn]);
    const troops = ({ troops }) => troops.reduce((sum, number) => sum + number);
    if (words[0] === 'take') checks.same('escorts', log, figureIn(log, /(\d+) troop/), troops(state) - troops(before));
    if (/revolts/.test(log)) checks.same('revolt', log, words, ['play', 'revolt']);
    if (state.round === before.round || state.players > 2 || state.edition !== 1) return;
    const trailer = Number(state.glory[1] < state.glory[0]);
    const caughtUp = figureIn(log, new RegExp(`${name(trailer)} trails: \\+(\\d+)`));
    const gap = state.glory[1 - trailer] - state.glory[trailer] + caughtUp;
    checks.same('catching up', log, caughtUp, Math.floor(gap / 5));
    if (words[0] === 'hits')
      checks.same('exiles', log, state.gold[trailer] - before.gold[trailer], Math.min(gap >> 2, 8));
  }

  function checkVerdict(checks) {
    const { citiesStanding, turn, spaces } = GAME.fields() as ReturnType<typeof position>;
    const [first, second] = seatsOf(GAME)
      .map(GAME.referee.score)
      .sort((a, b) => b - a);
    const winner = name(winnersOf(GAME)[0]);
    const most = first === second ? 'glory is level' : `${winner} has most glory`;
    const [kind, cause] =
      spaces['the-guardian'].holder !== 'free'
        ? ['guardian', `${winner} holds the Guardian`]
        : first - second >= 50
          ? ['lead', `${winner} leads by ${first - second} glory`]
          : citiesStanding <= 18
            ? ['ruin', `Only ${citiesStanding} cities still stand, and ${most}`]
            : turn === state.lastTurn
              ? ['limit', `Turn ${turn} was the last, and ${most}`]
              : ['deck', `The resource deck is empty, and ${most}`];
    checks.has(kind, said(GAME.verdict), cause);
  }

  test("a battle's glory, the log and the verdict are true", () => {
    const checks = new Checks();
    const duels = Array(3).fill('players=2 edition=revised');
    for (const [seed, options] of [...duels, ...optionsOf(GAME).filter((_, i) => i % 3 === 0)].entries()) {
      playAloud(GAME, SWORD, options, seed % 4 === 3 ? Level.Random : Level.Normal, seed, {
        played: (turn) => checkLog(checks, turn),
      });
      checkVerdict(checks);
    }
    checks.expectMet('spoils', 'spoils and catching up', 'gold', 'revolt', 'exiles', 'lead', 'ruin');
  });

  test('each scenario ends with a true verdict', () => {
    const checks = new Checks();
    for (const { choices, solution } of [...GAME.challenges, ...GAME.retiredChallenges]) {
      GAME.referee.start(choices);
      solution.forEach((action) => GAME.referee.apply(action));
      checkVerdict(checks);
    }
    checks.expectMet('guardian', 'limit');
  });

  test('a march that pays nothing for the ground is not refused for the ground', () => {
    GAME.referee.start(GAME.tutorial.choices);
    for (const { action } of GAME.tutorial.steps)
      if (action !== NONE && state.phase !== SwordPhase.March) GAME.referee.apply(action);
    for (const boon of [NONE, Card.Skyship, Card.Pathfinders]) {
      state.boon = boon;
      const refusals = MAP.map((_, space) => GAME.referee.refusal(SwordAct.march.of(space, 0)));
      expect(refusals.some((refusal) => /Rough ground/.test(refusal))).toBe(boon === NONE);
      expect(refusals[MAP.findIndex(({ kind }) => kind === Kind.Wastes)]).toMatch(/wastes/);
    }
  });

  test('a space says what attacks it, how, and in which order', () => {
    GAME.referee.start(GAME.tutorial.choices);
    for (const { action } of GAME.tutorial.steps)
      if (action !== NONE && count(state.targets, NONE) > state.targets.length - 3) GAME.referee.apply(action);
    GAME.view.look(0);
    const told = ['Kesh', 'Korvath', 'Ondara'].map((city) => {
      scene.cursor = MAP.findIndex((place) => place.name === city);
      return said((text) => GAME.view.prompt(text, scene)).replace(/^.*?\.( |$)/, '');
    });
    expect(told).toEqual(['Victorious: +1 die. Battle 1: Skirmish by Ruby.', 'Battle 3: Siege by Azure.', '']);
  });
});

describe('Shake Park', () => {
  const GAME = SHAKE_PARK;
  const state = heldPosition(PARK);
  const tally = (label, seat) => GAME.tallies.find((row) => row.label === label).value(seat);

  test('previews, the log, the tallies and the verdict are true', () => {
    const checks = new Checks();
    for (const [seed, options] of optionsOf(GAME).entries()) {
      const adverts = [0, 0, 0, 0];
      let prompts, chits, scores;
      playAloud(GAME, PARK, `${options} head-start=${seed % 3}`, Level.Easy, seed, {
        choosing() {
          prompts = new Map(legalActions(GAME).map((text) => [text, promptFor(GAME, text)]));
          chits = GAME.fields().chits;
        },
        played({ before, words, log }) {
          const gains = seatsOf(GAME).map((seat) => GAME.referee.score(seat) - (scores?.[seat] ?? 0));
          scores = seatsOf(GAME).map(GAME.referee.score);
          if (words[0] === 'publicity') adverts[before.turn] += 2;
          if (words[0] === 'shake')
            checks.same(
              'busy',
              log,
              [...log.matchAll(/\+(\d+)/g)].map(([, gain]) => Number(gain)),
              gains.filter(Boolean),
            );
          for (const text of words[0] === 'nudge' ? [log, prompts.get(words.join(' '))] : [])
            checks.same('nudge', text, figureIn(text, /\+(\d+)♟/), gains[before.turn]);
          if (words[0] !== 'build') return;
          for (const text of [log, prompts.get(words.join(' '))])
            checks.same('crowd', text, figureIn(text, /draws (\d+)/), gains[before.turn]);
          const shrunk = (GAME.fields().chits as number[]).filter((chit, site) => chit < chits[site]);
          checks.same(
            shrunk.length > 0 ? 'shrinks' : 'stays',
            log,
            [/shrinks/.test(log), shrunk.includes(0)],
            [shrunk.length > 0, false],
          );
        },
      });
      for (const seat of seatsOf(GAME)) checks.same('publicity', options, tally('Publicity', seat), adverts[seat]);
      if (state.edition > 0 && state.players > 1)
        checks.has(
          'verdict',
          said(GAME.verdict),
          topOf(seatsOf(GAME), GAME.referee.score).length > 1 ? 'are level' : 'most customers wins',
        );
    }
    checks.expectMet('busy', 'crowd', 'shrinks', 'nudge', 'verdict');
  });

  const CHITS = 'chits 1 2 3 2 4 1 3 1 2';
  const idle = (turn) => Array(11).fill(`shake 1 1 1;${turn}`);

  test.each([
    ['build minor b2;end;build minor a2', 2, /level, so the biggest crowd at an opening wins. It was 4/],
    ['build minor b1;end;build minor a2', 0, /level, and so are the biggest crowds/],
  ])('level parks, after %s, are told what decided it', (builds, advertised, verdict) => {
    position('shake-park players=2 edition=revised', CHITS, 'lots 0;shake 2 1 1', builds, 'end', ...idle('end;end'));
    state.parks[1].advertised = advertised;
    expect(said(GAME.verdict)).toMatch(verdict);
  });

  test.each(['classic', 'revised'])("in the %s game a higher score is not passed off as the planner's", (edition) => {
    position(`shake-park edition=${edition} head-start=1`, CHITS, 'shake 1 1 1;end', ...idle('end'));
    const best = findBestPossible(state);
    state.parks[0].goodwill = best;
    findBestPossible(state);
    expect(figureIn(said(GAME.verdict), /(?:drew|allowed) (\d+)/)).toBe(best);
  });
});

describe('Six Sided Stout', () => {
  const GAME = SIX_SIDED_STOUT;
  const state = heldPosition(STOUT);
  const isFlat = (rows) => ![/H/, /Y/, /[PCK]/].every((good) => good.test(rows.join('')));

  test('the log, the warnings and the verdict are true', () => {
    const checks = new Checks();
    for (const [seed, options] of Array(2).fill(optionsOf(GAME)).flat().entries()) {
      const doomed = new Set<number>();
      let warnings;
      playAloud(GAME, STOUT, options, Level.Random, seed, {
        choosing() {
          warnings = new Map(
            legalActions(GAME)
              .filter((text) => !/^put/.test(text))
              .map((text) => [text, warningFor(GAME, text)]),
          );
        },
        played({ before, words, log }) {
          if (/zero/.test(warnings?.get(words.join(' ')) ?? '')) doomed.add(before.turn);
          if (words[0] !== 'roll') return;
          const told = [...log.split('.')[0].matchAll(/(\w+: )?(\d+)/g)].map(
            ([, whose = '', gain]) => Number(gain) - figureIn(log, new RegExp(`${whose}No cell, (\\d+)`)),
          );
          const gains = seatsOf(GAME).map((seat) =>
            Math.max(...state.brewers[seat].stock.map((has, stuff) => has - before.brewers[seat].stock[stuff])),
          );
          checks.same('roll', log, told, gains);
        },
      });
      const verdict = said(GAME.verdict);
      const flat = (GAME.fields().grids as string[][]).map(isFlat);
      for (const seat of doomed) checks.same('zero', options, GAME.referee.score(seat), 0);
      checks.same(flat.includes(true) ? 'flat' : 'brewed', verdict, /lacks/.test(verdict), flat.includes(true));
    }
    checks.expectMet('roll', 'flat', 'brewed');
  });

  test('the manual has every water', () => {
    const manual = readFileSync('docs/games/six-sided-stout.md', 'utf8');
    for (const { name, grid } of PONDS) {
      const cells = new RegExp(`\\| ${name} +\\| ([^|]+) \\|`).exec(manual)[1].split(' ');
      expect(cells.sort()).toEqual(CELL.words.filter((_, cell) => grid[cell] === Stuff.Water).sort());
    }
  });
});

test('Horror Vacui: the log counts the cards that change and go, and the verdict says what decided it', () => {
  const GAME = HORROR_VACUI;
  const checks = new Checks();
  const cells = () => (GAME.fields().board as string[][]).flat();
  for (const seed of range(80)) {
    let board;
    playAloud(GAME, VACUUM, `size=${4 + (seed % 2)}`, Level.Random, seed, {
      choosing() {
        board = cells();
      },
      played({ words, log }) {
        if (words[0] !== 'place') return;
        const altered = cells().filter((cell, i) => board[i] !== '.' && cell !== board[i]);
        const removed = count(altered, '.');
        checks.same(
          'log',
          log,
          [figureIn(log, /changing (\d+)/), figureIn(log, /removing (\d+)/)],
          [altered.length - removed, removed],
        );
      },
    });
    const isLevel = (mark) =>
      cells().filter((cell) => cell.startsWith(`W${mark}`)).length ===
      cells().filter((cell) => cell.startsWith(`E${mark}`)).length;
    const cause = !isLevel('N')
      ? 'more Normal cards wins'
      : isLevel('')
        ? 'so are cards in all'
        : 'more cards in all wins';
    checks.has(cause, said(GAME.verdict), cause);
  }
  checks.expectMet('more Normal cards wins', 'more cards in all wins');
});
