import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { diceOdds } from '../../src/core/games/sword-and-planet/cpu/odds.ts';
import { SWORD_AND_PLANET as GAME } from '../../src/core/games/sword-and-planet/index.ts';
import { attackDice, battleDice, defenceDice } from '../../src/core/games/sword-and-planet/rules/battle.ts';
import { CARDS, FACES, FIRST_ACTION } from '../../src/core/games/sword-and-planet/rules/cards.ts';
import { CAST, Role } from '../../src/core/games/sword-and-planet/rules/cast.ts';
import { disguise } from '../../src/core/games/sword-and-planet/rules/decks.ts';
import { renownOf } from '../../src/core/games/sword-and-planet/rules/glory.ts';
import { RULES } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { Phase } from '../../src/core/games/sword-and-planet/rules/state.ts';
import {
  CAPITALS,
  CITIES,
  FORTRESSES,
  MAP,
  parseWorld,
  ROUTES,
} from '../../src/core/games/sword-and-planet/rules/world.ts';
import { decide, heldPosition } from '../../src/core/kit/game.ts';
import { sayLine, takeLine } from '../../src/core/machine/line.ts';
import { range } from '../../src/core/machine/sections.ts';
import { slug } from '../../src/core/rules/notation.ts';
import { Level } from '../../src/core/search/task.ts';
import { flow, Stage } from '../../src/core/shell/session/flow.ts';
import { logCount, logLine } from '../../src/core/shell/session/log.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { legalActions, position, proceed, weights } from '../support/records.ts';

const state = heldPosition(RULES);
const named = (things) => (name) => things.findIndex((thing) => slug(thing.name) === name);
const [space, card, who] = [MAP, FACES, CAST].map(named);
const play = (...actions) => proceed(GAME, ...actions);
const at = (name) => play().spaces[name];
const begin = (options = '') =>
  position(`sword-and-planet ${options};capital ondara;general sergeant-dow;capital korvath;general prince-ammon`);
const draws = (names) =>
  names
    .split(' ')
    .map((name) => `draw ${name}`)
    .join(';');
const ACTIONS = 'levy rally truce sappers bribery ambush earthworks';
const actions = (count) => draws(ACTIONS.split(' ').slice(0, count).join(' '));

/** Starts a phase, with seat 0 to act and these hands. */
function during(phase, ...hands) {
  state.phase = phase;
  hands.forEach((hand, seat) =>
    hand
      .split(' ')
      .filter(Boolean)
      .forEach((name) => state.hands[seat * CARDS + card(name)]++),
  );
}

function station(name, holder, troops, leader?) {
  state.holders[space(name)] = holder;
  state.troops[space(name)] = troops;
  if (!leader) return;
  state.masters[who(leader)] = holder;
  state.posts[who(leader)] = space(name);
}

const endTurn = () => (during(Phase.Actions, 'levy'), play('pass'));

beforeEach(() => begin());

describe('the world', () => {
  const text = readFileSync('assets/sword-and-planet/world.txt', 'utf8');

  test('has 30 cities in six regions, four fortresses, three routes and a cast', () => {
    expect(range(6).map((region) => CITIES.filter((city) => MAP[city].region === region).length)).toEqual([
      5, 5, 5, 5, 5, 5,
    ]);
    expect(Array.from(CAPITALS, (capital) => MAP[capital].region)).toEqual(range(6));
    expect([FORTRESSES.length, ROUTES.length]).toEqual([4, 3]);
    expect(FORTRESSES.every((fortress) => ROUTES.some((route) => route.includes(fortress)))).toBe(true);
    expect(
      [Role.General, Role.Villain, Role.Courtier].map((role) => CAST.filter((one) => one.role === role).length),
    ).toEqual([12, 4, 4]);
  });

  test.each([
    ['Helm: Ash Dunes', 'Helm: Ash Dunez', /no space called "Ash Dunez"/],
    ['[Violet]', 'clear 9,9 Nowhere:\n[Violet]', /cut off/],
    ['Westgate, Ash Dunes, Helm', 'Westgate, Helm', /Western route has no road .* Helm/],
    ['3 1 Helm', 'Helm', /have a track/],
  ])('fails to build if "%s" becomes "%s"', (from, to, message) => {
    expect(() => parseWorld(text.replace(from, to))).toThrow(message);
  });

  test('rough and broken ground slow an army, and enemies bar its way', () => {
    during(Phase.Actions, 'levy');
    play('activate levy sergeant-dow');
    const reach = new Set(
      legalActions(GAME)
        .filter((action) => action.startsWith('march'))
        .map((action) => action.split(' ')[1]),
    );
    expect(['ash-hills', 'umber-flats', 'ash-road'].every((name) => reach.has(name))).toBe(true);
    expect(['ash-dunes', 'kesh', 'korvath'].some((name) => reach.has(name))).toBe(false);
  });

  test('drawing on a city pays its track and drops it, and below the last it is gone for good', () => {
    during(Phase.Resources, 'tribute tribute tribute tribute umber-rains tribute');
    expect([play('tap tribute ondara').gold[0], at('ondara').track]).toEqual([4, 3]);
    play('tap tribute ondara;tap tribute ondara;tap tribute ondara;play umber-rains');
    expect(play()).toMatchObject({ gold: [10, 0], citiesStanding: 29, spaces: { ondara: { track: 0, walls: 0 } } });
  });

  test('a player with no city rebuilds from a free capital', () => {
    during(Phase.Resources, 'tribute');
    expect(() => play('return sarnak')).toThrow(/no city/);
    station('ondara', 1, 1);
    state.posts[who('sergeant-dow')] = state.masters[who('sergeant-dow')] = -1;
    expect(() => play('return kesh')).toThrow(/free capital/);
    expect(play('return sarnak').spaces.sarnak).toMatchObject({ holder: 0, troops: 4, leaders: ['tor-the-oar'] });
  });
});

describe('the barbarians', () => {
  const stir = () => (during(Phase.Resources, 'tribute', 'levy'), play('pass'));

  test('gather over time, and invade only with a leader', () => {
    expect(endTurn().barbarians.gathered).toBe(4);
    state.gathered = 9;
    expect(stir().phase).toBe('actions');
    begin();
    Object.assign(state, { gathered: 8, led: true });
    expect([stir().phase, legalActions(GAME)]).toEqual(['route', ['invade western', 'invade river', 'invade eastern']]);
  });

  test.each([
    [3, 1],
    [4, 0],
  ])('pass an empty fortress, which a roll of %i leaves at %i, and cross rough ground at one point', (roll, track) => {
    Object.assign(state, { gathered: 8, led: true });
    stir();
    const { spaces, attacks } = play(`invade western;roll ${roll}`);
    expect([spaces.westgate.track, spaces['ash-dunes'].troops, attacks[0].target]).toEqual([track, 8, 'helm']);
    expect([state.hordePoints, play('pass;hits 5;hits 1').spaces.helm]).toEqual([
      2,
      expect.objectContaining({ holder: 'barbarians', track: 1 }),
    ]);
  });

  test('must fight a garrisoned fortress, and go home when beaten', () => {
    Object.assign(state, { gathered: 8, led: true });
    station('westgate', 0, 2);
    stir();
    expect(play('invade western').attacks[0].target).toBe('westgate');
    expect([play('pass;hits 2;hits 4').barbarians, state.route, state.hordebreaker]).toEqual([
      { gathered: 4, led: false },
      -1,
      0,
    ]);
  });
});

describe('1 and 2: draw and initiative', () => {
  test('each takes resource cards at will, and action cards fill the hand to seven', () => {
    during(Phase.Take, 'caravan');
    expect(() => play('take 7')).toThrow(/no room/);
    expect(() => play('take 1;draw levy')).toThrow(/resource cards, then action/);
    expect(weights(GAME)['draw caravan']).toBe(12);
    expect(play('draw tribute', actions(5))).toMatchObject({ toMove: 1, phase: 'take' });
  });

  test.each([
    ['', [1, 0]],
    ['initiative=action', [0, 1]],
  ])('with "%s" the order is %j', (options, order) => {
    begin(options);
    expect(play('take 0', actions(7), 'take 1;draw tribute', actions(6)).initiative).toEqual(order);
  });

  test('ties go to glory, then cities, then three dice', () => {
    const level = () => play('take 0', actions(7), 'take 0', actions(7));
    state.glory[1] = 1;
    station('kesh', 0, 1);
    expect(level().initiative).toEqual([1, 0]);
    begin();
    station('kesh', 1, 1);
    expect(level().initiative).toEqual([1, 0]);
    begin();
    level();
    expect([weights(GAME)['roll 10'], play('roll 9;roll 9').phase, play('roll 9;roll 10').initiative]).toEqual([
      27,
      'initiative',
      [1, 0],
    ]);
  });
});

describe('3: resources', () => {
  test('one card at a time; a face goes to the waste heap, and a card spent on a city to the hold', () => {
    during(Phase.Resources, 'caravan tribute tribute', 'caravan caravan');
    expect(play('play caravan')).toMatchObject({ toMove: 1, gold: [3, 0] });
    expect(() => play('raise caravan korvath')).toThrow(/top of its track/);
    play('tap caravan korvath;tap tribute ondara;raise caravan korvath');
    expect([
      at('korvath').track,
      state.spent[card('caravan')],
      state.hold[card('caravan')],
      state.hold[card('tribute')],
    ]).toEqual([4, 1, 2, 1]);
  });

  test.each([
    ['quake', 1],
    ['caravan', 0],
  ])('after %s is played, %i card returns from the hold', (name, returned) => {
    const before = play().resourceDeck;
    during(Phase.Resources, `tribute ${name}`);
    expect(play(`tap tribute ondara;play ${name};pass`).resourceDeck - before).toBe(returned);
  });

  test.each([
    ['tribute tribute', false],
    ['plague', false],
    ['umber-rains', true],
  ])('holding %s, whether one may pass is %s', (hand, may) => {
    during(Phase.Resources, hand);
    expect(legalActions(GAME).includes('pass')).toBe(may);
  });

  test('a pass is for the whole phase, and keeps the card', () => {
    during(Phase.Resources, 'tribute', 'caravan caravan');
    expect(play('pass;play caravan')).toMatchObject({ toMove: 1, hands: [['tribute'], ['caravan']] });
  });

  test('gold buys troops, walls and characters, without ending the go', () => {
    during(Phase.Resources, 'tribute', 'tribute');
    state.gold[0] = 30;
    expect(play('recruit ondara 3;wall ondara;hire old-harrek;hire the-astronomer')).toMatchObject({
      toMove: 0,
      gold: [2, 0],
    });
    expect(at('ondara')).toMatchObject({ troops: 7, walls: 2, leaders: ['sergeant-dow', 'old-harrek'] });
  });

  test.each([
    ['tribute', () => state.gold[0], 2],
    ['radium-lode', () => state.gold[0], 4],
    ['tomb-hoard', () => state.gold[0], 6],
    ['muster', () => state.gathered, 6],
    ['warlord', () => [state.gathered, state.led], [4, true]],
    ['plague', () => [at('sarnak').troops, at('helm').troops, at('the-guardian').troops], [4, 4, 12]],
    ['revolt', () => [at('kesh').holder, at('korvath').holder], ['free', 1]],
    ['drought', () => [at('korvath').track, at('vessa').track, at('zhaleen').track], [3, 1, 4]],
    ['quake', () => [at('korvath').walls, at('helm').walls], [1, 1]],
  ])('the face of %s', (name, look, seen) => {
    station('kesh', 1, 1);
    state.glory[1] = 9;
    during(Phase.Resources, name, 'tribute');
    play(`play ${name}`);
    expect(look()).toEqual(seen);
  });

  test.each(['ash', 'violet', 'umber', 'rust', 'moss', 'ochre'].map((name, i) => [name, i]))(
    '%s-rains restores its region alone',
    (name, region) => {
      for (const city of CITIES) state.tracks[city] = 1;
      during(Phase.Resources, `${name}-rains`, 'tribute');
      play(`play ${name}-rains`);
      expect(CITIES.every((city) => state.tracks[city] === (MAP[city].region === region ? MAP[city].track : 1))).toBe(
        true,
      );
    },
  );
});

describe('4: actions', () => {
  const STRIKE = 'activate levy sergeant-dow;march ash-hills 4;attack korvath pitched';

  test('a pass is for the whole phase, and keeps one card at most', () => {
    during(Phase.Actions, 'levy rally rally', 'arena-games arena-games');
    expect(play('pass rally;play arena-games')).toMatchObject({ toMove: 1, hands: [['rally'], ['arena-games']] });
  });

  test('used cards return only when the deck has run through', () => {
    state.deck.fill(0, FIRST_ACTION)[card('rally')] = 1;
    state.spent[card('levy')] = 20;
    expect([play('take 0') && legalActions(GAME), play('draw rally') && legalActions(GAME)]).toEqual([
      ['draw rally'],
      ['draw levy'],
    ]);
  });

  test('villains change hands, and are activated like generals', () => {
    during(Phase.Actions, 'levy levy', 'levy levy');
    expect(() => play('activate levy red-corsair')).toThrow(/of your own/);
    play('seize levy red-corsair;seize levy red-corsair;pass;activate levy red-corsair');
    expect(at('korvath').leaders).toEqual(['prince-ammon', 'red-corsair']);
  });

  test('a defender who wins the check names the stance', () => {
    during(Phase.Actions, 'levy', 'levy');
    expect(play(STRIKE).toMove).toBe(1);
    expect(play('contest;roll 7;roll 7').phase).toBe('check');
    expect(play('roll 7;roll 8;stance raid').attacks).toMatchObject([{ stance: 'raid', surprised: false }]);
  });

  test.each([
    ['accept', 3],
    ['contest;roll 8;roll 7', 1],
  ])('after %s, three hits leave %i defenders', (answer, left) => {
    during(Phase.Actions, 'levy');
    expect(play(STRIKE, answer, 'hits 3;hits 3').spaces.korvath.troops).toBe(left);
  });

  test('a leader who has declared is committed, and the Guardian can only be besieged', () => {
    station('ruvo', 0, 9, 'count-varro');
    during(Phase.Actions, 'levy levy levy');
    expect(() => play(STRIKE, 'accept;activate levy sergeant-dow')).toThrow(/committed/);
    expect(() => play('activate levy count-varro;attack the-guardian pitched')).toThrow(/besieged/);
  });

  test.each([
    ['forced-march sergeant-dow;march ash-dunes 4', () => at('ash-dunes').troops, 4],
    ['pathfinders sergeant-dow;march westgate 4', () => at('westgate').troops, 4],
    ['sky-ship sergeant-dow;march low-ford 4', () => at('low-ford').troops, 4],
    ['levy ondara', () => at('ondara').troops, 6],
    ['earthworks ondara', () => at('ondara').walls, 2],
    ['rally ondara', () => at('ondara').mark, 1],
    ['truce umber-canal', () => [play().attacks, state.glory[1]], [[], 2]],
    ['sappers korvath', () => at('korvath').walls, 1],
    ['bribery korvath', () => at('korvath').troops, 2],
    ['intrigue kesh', () => at('kesh').holder, 0],
    ['sky-pirates korvath', () => play().gold, [2, 1]],
    ['poisoned-wells kesh', () => at('kesh').track, 1],
    ['arena-games', () => state.glory[0], 2],
    ['envoy-north', () => [state.gathered, state.gold[0]], [5, 1]],
  ])('play %s', (text, look, seen) => {
    station('umber-canal', 1, 3, 'princess-oriel');
    state.targets[who('princess-oriel')] = space('ondara');
    state.gold[1] = 3;
    during(Phase.Actions, text.split(/[ ;]/)[0], 'levy');
    play(`play ${text}`);
    expect(look()).toEqual(seen);
  });

  test.each([
    ['rally', [5, 11, 0]],
    ['radium-rifles', [8, 11, 0]],
    ['siege-engines', [5, 5, 0]],
    ['ambush', [5, 11, 1]],
  ])('an attack led by %s has these dice and surprise: %j', (name, seen) => {
    during(Phase.Actions, name);
    play(
      `${name === 'rally' ? 'activate' : 'play'} ${name} sergeant-dow;march ash-hills 4;attack korvath pitched`,
      name === 'ambush' ? '' : 'accept',
    );
    expect([battleDice(state), play('hits 0') && battleDice(state), state.surprises[who('sergeant-dow')]]).toEqual(
      seen,
    );
  });
});

describe('5: combat', () => {
  /** Seat 0 attacks an army of seat 1 in the open. The result is the glory from the battle alone. */
  function battle(attacker, defender, hits) {
    station('umber-flats', 0, 6, attacker);
    station('ash-road', 1, 6, defender);
    during(Phase.Actions, 'levy');
    const { scores } = play(`activate levy ${attacker};attack ash-road raid;accept`, hits);
    return scores.map((glory, seat) => glory - renownOf(state, seat));
  }

  test.each([
    ['old-harrek', 'una-farshot', 'hits 2;hits 1', [5, 1]],
    ['old-harrek', 'una-farshot', 'hits 2;hits 2', [1, 4]],
    ['old-harrek', 'count-varro', 'hits 2;hits 1', [6, 1]],
    ['count-varro', 'old-harrek', 'hits 2;hits 1', [5, 1]],
    ['kael-pitborn', 'count-varro', 'hits 2;hits 1', [8, 1]],
    ['count-varro', 'kael-pitborn', 'hits 0;hits 1', [1, 7]],
  ])('%s against %s, %s: glory %j', (attacker, defender, hits, glory) => {
    expect(battle(attacker, defender, hits)).toEqual(glory);
  });

  test('the winner takes the space, and the defender retreats three points away', () => {
    battle('old-harrek', 'una-farshot', 'hits 2;hits 1');
    expect(at('ash-road')).toMatchObject({ holder: 0, troops: 6, mark: 1, leaders: ['old-harrek'] });
    expect(at('ash-dunes')).toMatchObject({ holder: 1, troops: 6, mark: -1, leaders: ['una-farshot'] });
  });

  test('a beaten attacker goes back the way it came, and its mark costs a die', () => {
    during(Phase.Actions, 'levy');
    play('activate levy sergeant-dow;march umber-flats 4;attack kesh raid;hits 1;hits 1');
    expect([at('ondara'), at('kesh').mark]).toMatchObject([{ troops: 4, mark: -1, leaders: ['sergeant-dow'] }, 1]);
    expect(attackDice(state, who('sergeant-dow'), 4, 0, -1)).toBe(3);
  });

  test.each([
    ['siege', 'raid', 'prince-ammon'],
    ['raid', 'raid', 'sergeant-dow'],
  ])('of a %s and a %s, %s fights first', (first, second, leader) => {
    during(Phase.Actions, 'levy', 'levy');
    play(
      `activate levy sergeant-dow;march ash-hills 4;attack pell ${first};activate levy prince-ammon;attack ash-hills ${second};accept`,
    );
    expect(state.leader).toBe(who(leader));
  });

  test('an army that is intercepted and beaten makes no attack', () => {
    during(Phase.Actions, 'levy', 'levy');
    play(
      'activate levy sergeant-dow;march ash-hills 4;attack pell siege;activate levy prince-ammon;attack ash-hills raid;accept',
    );
    expect(play('hits 3;hits 0')).toMatchObject({ turn: 2, attacks: [] });
  });

  test('troops that come before the Combat phase join the defence', () => {
    station('ash-road', 1, 3, 'old-harrek');
    during(Phase.Actions, 'levy', 'levy');
    play(
      'activate levy sergeant-dow;march ash-hills 4;attack korvath siege;accept;activate levy old-harrek;march korvath 3;halt;hits 0',
    );
    expect(battleDice(state)).toBe(4 + 3 + 2);
  });

  test.each([
    ['raid', 'tor-the-oar', 3, 'kesh', 10],
    ['skirmish', 'old-harrek', 5, 'kesh', 4],
    ['pitched', 'tor-the-oar', 10, 'kesh', 4],
    ['siege', 'tor-the-oar', 10, 'zhaleen', 6],
  ])('%s is the best stance for %s with %i against %s with %i', (name, leader, troops, target, garrison) => {
    station('ondara', 0, troops, leader);
    state.troops[space(target)] = garrison;
    const odds = range(4).map((stance) =>
      diceOdds(attackDice(state, who(leader), troops, stance, -1), defenceDice(state, space(target), 0, stance, -1)),
    );
    expect(['raid', 'skirmish', 'pitched', 'siege'].filter((_, stance) => odds[stance] === Math.max(...odds))).toEqual([
      name,
    ]);
  });
});

describe('6 and 7: glory and the endings', () => {
  test('five for a city, with titles, courtiers and villains; and gold for those who trail', () => {
    for (const name of ['kesh', 'pell', 'westgate']) station(name, 0, 1);
    state.masters[who('the-astronomer')] = 0;
    station('korvath', 1, 4, 'red-corsair');
    expect(endTurn()).toMatchObject({ scores: [15 + 3 + 3 + 2 + 2, 5 - 2], gold: [0, 5] });
  });

  const CAUSES = {
    guardian: () => station('the-guardian', 1, 1),
    lead: () => (state.glory[0] = 60),
    ruin: () => CITIES.slice(-12).forEach((city) => (state.tracks[city] = 0)),
    deck: () => state.deck.fill(0, 0, FIRST_ACTION),
  };

  test.each(Object.keys(CAUSES).map((name, i) => [name, i]))(
    '%s ends the game, before the later endings',
    (ending, i) => {
      state.glory[0] = 10;
      for (const cause of Object.values(CAUSES).slice(i)) cause();
      expect(endTurn()).toMatchObject({ over: true, ending, winners: [ending === 'guardian' ? 1 : 0] });
    },
  );

  test.each([
    [49, false],
    [50, true],
  ])('with a lead of %i, over is %s', (lead, over) => {
    state.glory[0] = lead;
    CITIES.slice(-11).forEach((city) => (state.tracks[city] = 0));
    expect(endTurn().over).toBe(over);
  });

  test('house: the resource deck is gone after turn 16', () => {
    for (let turn = 1; turn < 16; turn++) expect(endTurn().over).toBe(false);
    expect(endTurn().ending).toBe('deck');
  });
});

describe('secrets', () => {
  test('the CPU’s choice does not change when only cards that it cannot see do', () => {
    let changed = 0;
    playOut(GAME.referee, Int32Array.of(2, 0, 0, 0), Array(4).fill(cpuPlayer(GAME, Level.Normal)), 5, () => {
      const seat = GAME.referee.toAct();
      if (seat < 0) return;
      const choices = () => [Level.Easy, Level.Hard].map((level) => decide(GAME, level, 1, 2));
      const [before, hands] = [choices(), state.hands.join()];
      GAME.referee.keep(0);
      disguise(state, seat, { counter: changed });
      if (state.hands.join() !== hands) changed++;
      expect(choices()).toEqual(before);
      GAME.referee.recall(0);
    });
    expect(changed).toBeGreaterThan(200);
  });

  test('a curtain hides each person’s hand until they ask, and the log names no drawn card', async () => {
    const rig = new NodeRig().boot(4);
    const robot = new Robot(rig);
    await robot.newGame(GAME, [], [0, 3]);
    for (const seat of [0, 1]) {
      await robot.until(({ stage }) => stage === Stage.Curtain);
      expect([scene.viewer, GAME.referee.toAct()]).toEqual([-1, seat]);
      await robot.confirm();
      expect([scene.viewer, flow.stage]).toEqual([seat, Stage.Choosing]);
      await robot.confirm();
    }
    const log = range(logCount()).map((age) => (sayLine(logLine(age)), takeLine()));
    expect(FACES.filter(({ name }) => log.join().includes(name))).toEqual([]);
  });

  test('undo works only within a go', async () => {
    const robot = new Robot(new NodeRig().boot(4));
    const undoable = [];
    await robot.newGame(GAME);
    await robot.play(GAME, ({ count }) => {
      undoable.push([scene.actor === 0, table.progress.undoPoint >= 0]);
      return count > 70;
    });
    expect(new Set(undoable.map(String))).toEqual(new Set(['false,false', 'true,true']));
  });
});

test('the manual has every card’s text, and every character', () => {
  const manual = readFileSync('docs/games/sword-and-planet.md', 'utf8');
  const wanted = [
    ...FACES.map(({ text }) => text.replaceAll('●', ' gold')),
    ...CAST.slice(0, -1).map(({ name }) => name),
  ];
  expect(wanted.filter((text) => !manual.includes(text))).toEqual([]);
});
