import { beforeEach, describe, expect, test } from 'vitest';
import { battleOdds, duelOdds } from '../../src/core/games/apocalypse/cpu/odds.ts';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { diceToRoll } from '../../src/core/games/apocalypse/rules/choices.ts';
import { DECK } from '../../src/core/games/apocalypse/rules/events.ts';
import { RULES } from '../../src/core/games/apocalypse/rules/index.ts';
import { BORDERS, CONTINENT, NUMBER, ZONE_NAMES, ZONES } from '../../src/core/games/apocalypse/rules/world.ts';
import { faceOf } from '../../src/core/kit/effects.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { range } from '../../src/core/machine/sections.ts';
import { slug } from '../../src/core/rules/notation.ts';
import { expectRefusal, legalActions, position, proceed, weights } from '../support/records.ts';

const state = heldPosition(RULES);
/** Seat 0 has Brazil (3), Peru (5) and Argentina (1); 1 has North Africa (6), Egypt (2) and Congo (3); 2 has Ural (6), Siberia (2) and Yakutsk (5). */
const HARVESTERS = 'brazil north-africa ural peru egypt siberia argentina congo yakutsk'
  .split(' ')
  .map((name) => `harvester ${name}`)
  .join(';');
const HOMES = 'portal brazil;home peru;portal north-africa;home egypt;portal ural;home ural';
const zone = (name) => ZONE_NAMES.map(slug).indexOf(name);
const play = (...actions) => proceed(APOCALYPSE, ...actions);
const station = (seat, name, count) => (state.troops[seat * ZONES + zone(name)] = count);
const troops = (name) => play().zones[name]?.troops ?? [0, 0, 0];
const gains = (...actions) => {
  const before = play().souls;
  return play(...actions).souls.map((souls, seat) => souls - before[seat]);
};
/** Nothing that is used here pays on a 4. */
const TO_BUILD = 'roll 4';
const TO_MOVE = 'roll 4;end';
const passTurn = () => {
  const { side } = play('roll 4');
  while (play().side === side && !play().over) play('end');
};

beforeEach(() => position('apocalypse players=3', HARVESTERS, HOMES));

test('1: 42 zones in six continents, with each number on seven and spread evenly', () => {
  expect([ZONES, BORDERS.length]).toEqual([42, 83]);
  expect(range(6).map((continent) => CONTINENT.filter((other) => other === continent).length)).toEqual([
    9, 4, 7, 6, 12, 4,
  ]);
  for (const number of [1, 2, 3, 4, 5, 6]) {
    const counts = range(6).map(
      (continent) => range(ZONES).filter((z) => NUMBER[z] === number && CONTINENT[z] === continent).length,
    );
    expect([counts.reduce((a, b) => a + b), Math.max(...counts) <= 2]).toEqual([7, true]);
  }
});

test('3: set-up is three harvesters in turn, then a portal and a home on them', () => {
  expect(play()).toMatchObject({ phase: 'resource', avatars: ['peru', 'egypt', 'ural'], souls: [8, 8, 8] });
  expectRefusal(/one harvester at most/, 'apocalypse', 'harvester peru', 'harvester peru');
  expectRefusal(/harvester of your own/, 'apocalypse players=3', HARVESTERS, 'portal egypt');
  expect(position('apocalypse').souls).toEqual([14, 17]);
});

test('3: a player has ten of each building', () => {
  state.harvesters.fill(0, 0, 7);
  state.avatars[0] = zone('japan');
  expect(() => play(TO_BUILD, 'harvester japan')).toThrow(/All ten/);
});

describe('4: a turn', () => {
  test('everyone’s harvesters pay, and an avatar where no harvester of its own does', () => {
    expect(gains('roll 3')).toEqual([1, 1, 0]);
    position('apocalypse players=3', HARVESTERS, HOMES);
    state.avatars[2] = zone('peru');
    expect(gains('roll 5')).toEqual([1, 0, 2]);
  });

  test('the player’s own portals spawn, unless enemy troops are on them', () => {
    station(2, 'north-africa', 1);
    passTurn();
    play(TO_BUILD);
    expect([troops('brazil'), troops('north-africa'), troops('ural')]).toEqual([
      [1, 0, 0],
      [0, 0, 1],
      [0, 0, 0],
    ]);
  });

  test('buildings cost 4, and need a presence and no enemy', () => {
    station(0, 'venezuela', 1);
    state.avatars[0] = zone('congo');
    play(TO_BUILD);
    expect(() => play('harvester japan')).toThrow(/troops or your avatar/);
    expect(() => play('portal congo')).toThrow(/enemy/);
    expect(() => play('portal brazil')).toThrow(/at most/);
    expect(gains('harvester venezuela;portal venezuela')[0]).toBe(-8);
  });

  test('a soul summons two troops, which vanish when the turn ends', () => {
    play(TO_BUILD);
    expect(() => play('summon peru')).toThrow(/where you have troops/);
    expect([gains('summon brazil')[0], troops('brazil')[0]]).toEqual([-1, 3]);
    play('end;move brazil peru 2;end');
    expect([troops('brazil')[0], troops('peru')[0]]).toEqual([1, 0]);
  });

  test('any number of troops move to an adjacent zone, once', () => {
    station(0, 'brazil', 4);
    play(TO_MOVE, 'move brazil peru 2');
    expect(() => play('move brazil congo 1')).toThrow(/borders/);
    expect(() => play('move peru argentina 1')).toThrow(/made their move/);
    expect(() => play('move brazil peru 4')).toThrow(/that many/);
  });

  test('an army of more than 30 goes all at once', () => {
    station(0, 'peru', 40);
    expect(() => play(TO_MOVE, 'move brazil peru all')).toThrow(/by their number/);
    expect(play('move peru argentina all').zones.argentina.troops).toEqual([40, 0, 0]);
  });

  test.each([
    ['venezuela', -1],
    ['japan', -2],
  ])('the avatar travels to %s for %i', (name, cost) => {
    play(TO_MOVE);
    expect(gains(`travel ${name}`)[0]).toBe(cost);
    expect(() => play('travel peru')).toThrow(/once a turn/);
  });

  test('a phase with nothing to decide passes by itself', () => {
    state.souls[0] = 0;
    expect(play('roll 4').phase).toBe('move');
    expect(play('move brazil peru 1')).toMatchObject({ side: 1, phase: 'resource' });
  });
});

test('5: dice for the larger force, the harvester and the avatar are counted for each roll', () => {
  station(1, 'north-africa', 2);
  state.avatars[1] = zone('north-africa');
  play(TO_BUILD, 'summon brazil;end;move brazil north-africa 3;end');
  expect([diceToRoll(state), play('roll 9') && diceToRoll(state)]).toEqual([3, 4]);
  expect([play('roll 9') && troops('north-africa'), play('roll 8;roll 9') && troops('north-africa')]).toEqual([
    [3, 2, 0],
    [2, 2, 0],
  ]);
  expect(weights(APOCALYPSE)).toMatchObject({ 'roll 2': 1, 'roll 7': 6, 'roll 12': 1 });
  play('roll 4;roll 5;roll 12;roll 5;roll 12;roll 5;event 1');
  expect(troops('north-africa'), 'the summoned died first').toEqual([1, 0, 0]);
});

test('6: troops destroy a harvester, for a soul and a point, and leave a portal and an avatar alone', () => {
  state.avatars[1] = zone('north-africa');
  play(TO_MOVE, 'move brazil north-africa 1');
  expect(gains('end')[0]).toBe(1);
  expect(play()).toMatchObject({
    scores: [1, 0, 0],
    phase: 'event',
    avatars: ['peru', 'north-africa', 'ural'],
    zones: { 'north-africa': { harvester: null, portal: 1 } },
  });
});

test.each([
  [7, 1],
  [8, null],
])('6: an avatar’s attempt on a portal costs a soul, and rolls %i', (roll, portal) => {
  play(TO_MOVE, 'travel north-africa;end');
  expect(gains('close', `roll ${roll}`)[0]).toBe(-1);
  expect(play().zones['north-africa'].portal).toBe(portal);
  expect(legalActions(APOCALYPSE)).not.toContain('close');
});

describe('7: a duel', () => {
  test('is die and harvesters, and the loser pays the difference', () => {
    state.harvesters[zone('japan')] = 0;
    play(TO_MOVE, 'travel ural;end');
    expect(() => play('close')).toThrow(/beaten first/);
    expect(play('duel 2;roll 3;roll 4').phase).toBe('duel');
    expect(gains('roll 5;roll 3')).toEqual([0, 0, -3]);
    expect(legalActions(APOCALYPSE)).toEqual(['end', 'close']);
  });

  test('sends home a loser who cannot pay', () => {
    state.souls[0] = 3;
    expect(play(TO_MOVE, 'travel ural;end;duel 2;roll 1;roll 6')).toMatchObject({
      avatars: ['peru', 'egypt', 'ural'],
      souls: [1, 8, 8],
    });
  });

  test('a lost home moves to the nearest harvester', () => {
    station(0, 'ural', 1);
    expect(play(TO_MOVE, 'end').homes[2]).toBe('siberia');
  });
});

function finishOff(seat, name) {
  state.harvesters.set(state.harvesters.map((owner) => (owner === seat ? -1 : owner)));
  state.homes[seat] = -1;
  play(TO_MOVE, `travel ${name};end`);
  state.souls[seat] = 0;
  return play(`duel ${seat};roll 6;roll 1`);
}

test('8: a player without harvesters or avatar is out, with all their pieces, and the last one in wins', () => {
  station(2, 'japan', 5);
  const { out, scores, zones } = finishOff(2, 'ural');
  expect([out, scores, zones.japan, zones.ural]).toEqual([[2], [2, 0, 0], undefined, undefined]);
  passTurn();
  expect(finishOff(1, 'egypt')).toMatchObject({ over: true, winners: [0] });
});

test.each([
  [false, true],
  [true, false],
])('house: with conquest %s, whether ten points wins is %s', (conquest, over) => {
  Object.assign(state, { conquest }).points[0] = 9;
  expect(play(TO_MOVE, 'move brazil north-africa 1;end').over).toBe(over);
});

test('house: after 60 rounds most points wins, and then most buildings', () => {
  state.points.set([0, 1, 1]);
  state.portals[zone('egypt')] = 1;
  for (let turn = 0; turn < 179; turn++) passTurn();
  expect(play().over).toBe(false);
  passTurn();
  expect(play()).toMatchObject({ over: true, winners: [1] });
});

describe('9: events', () => {
  const decree = (words) =>
    Object.assign(state, { event: DECK.findIndex((card) => card.words === words), eventTurns: 9 });
  const CONTINENTS = {
    'north-america': 'alaska alberta',
    'south-america': 'peru venezuela',
    europe: 'iceland scandinavia',
    africa: 'south-africa madagascar',
    asia: 'japan mongolia',
    australia: 'indonesia new-guinea',
  };
  const GATES = {
    'north-america': 'kamchatka alaska',
    'south-america': 'central-america venezuela',
    europe: 'greenland iceland',
    africa: 'middle-east east-africa',
    asia: 'indonesia siam',
    australia: 'siam indonesia',
  };

  test('each building turns up one of 40 cards, which replaces the last and lapses after three rounds', () => {
    station(0, 'congo', 1);
    play(TO_MOVE, 'move brazil north-africa 1;end');
    expect(legalActions(APOCALYPSE).length).toBe(40);
    play('event 1');
    expect(legalActions(APOCALYPSE)).not.toContain('event 1');
    play('event 4');
    for (let turn = 0; turn < 8; turn++) passTurn();
    expect([play().event, passTurn(), play().event]).toEqual(['4', undefined, null]);
  });

  test('the deck is shuffled when it is empty', () => {
    state.discards.fill(1, 1);
    station(0, 'congo', 1);
    play(TO_MOVE, 'move brazil north-africa 1;end;event 1');
    expect(legalActions(APOCALYPSE).length).toBe(40);
  });

  test.each([
    ['2', 'roll 3', [2, 2, 0]],
    ['10', 'roll 3', [0, 1, 0]],
    ['11', 'roll 3', [1, 0, 0]],
    ['14', 'roll 6', [0, 3, 3]],
    ['14', 'roll 3', [1, 1, 0]],
    ['18', 'roll 3;roll 5', [2, 1, 1]],
    ['18', 'roll 3;roll 3', [2, 2, 0]],
    ['19', 'roll 3', [0, 0, 0]],
    ['19', 'roll 2', [0, 1, 1]],
    ['20', 'roll 3', [1, 1, 0]],
    ['20', 'roll 2', [0, 0, 0]],
  ])('%s: %s pays %j', (event, rolls, paid) => {
    decree(event);
    expect(gains(rolls)).toEqual(paid);
  });

  test.each([
    ['1', [2, 0]],
    ['12', [1, 1]],
  ])('%s: portals spawn %j', (event, spawned) => {
    decree(event);
    play(TO_BUILD);
    expect([troops('brazil')[0], troops('north-africa')[1]]).toEqual(spawned);
  });

  test('3: troops destroy portals, and avatars attack harvesters', () => {
    decree('3');
    expect(play(TO_MOVE, 'move brazil north-africa 1;travel congo').zones['north-africa']).toMatchObject({
      harvester: 1,
      portal: null,
    });
    position('apocalypse players=3', HARVESTERS, HOMES);
    decree('3');
    expect(play(TO_MOVE, 'travel congo;end;close;roll 12').zones.congo).toBeUndefined();
  });

  test('4: avatars travel free', () => {
    decree('4');
    play(TO_MOVE);
    expect(gains('travel japan')[0]).toBe(0);
  });

  describe.each(Object.keys(CONTINENTS))('in %s', (continent) => {
    const [here, there] = CONTINENTS[continent].split(' ');
    const [outside, inside] = GATES[continent].split(' ');

    test('5: no souls', () => {
      state.harvesters.fill(0);
      decree(`5 ${continent}`);
      const elsewhere = range(ZONES).filter(
        (z) => NUMBER[z] === NUMBER[zone(here)] && CONTINENT[z] !== CONTINENT[zone(here)],
      );
      expect(gains(`roll ${NUMBER[zone(here)]}`)[0]).toBe(elsewhere.length);
    });

    test('6: no moves within it', () => {
      decree(`6 ${continent}`);
      [here, outside].forEach((name) => station(0, name, 1));
      expect(() => play(TO_MOVE, `move ${here} ${there} 1`)).toThrow(/within that continent/);
      expect(legalActions(APOCALYPSE)).toContain(`move ${outside} ${inside} 1`);
    });

    test('7: no spawning', () => {
      decree(`7 ${continent}`);
      [here, outside].forEach((name) => (state.portals[zone(name)] = 0));
      play(TO_BUILD);
      expect([troops(here)[0], troops(outside)[0]]).toEqual([0, 1]);
    });

    test('13: no entry', () => {
      decree(`13 ${continent}`);
      [here, outside].forEach((name) => station(0, name, 1));
      expect(() => play(TO_MOVE, `move ${outside} ${inside} 1`)).toThrow(/out of that continent/);
      expect(legalActions(APOCALYPSE)).toContain(`move ${here} ${there} 1`);
    });
  });

  test('8: troops move twice', () => {
    decree('8');
    play(TO_MOVE, 'move brazil venezuela 1;move venezuela central-america 1');
    expect(() => play('move central-america eastern-us 1')).toThrow(/made their move/);
  });

  test('9: avatars stay on their continent', () => {
    decree('9');
    expect(() => play(TO_MOVE, 'travel japan')).toThrow(/on their continent/);
    expect(play('travel venezuela').avatars[0]).toBe('venezuela');
  });

  test('15: the seat before decides, and the side still owns and pays', () => {
    decree('15');
    expect(play(TO_BUILD)).toMatchObject({ toMove: 2, side: 0 });
    expect([gains('summon brazil'), troops('brazil')]).toEqual([
      [-1, 0, 0],
      [3, 0, 0],
    ]);
  });

  test('16: whoever alone has fewest harvesters takes a soul from each', () => {
    decree('16');
    expect(gains('roll 3')).toEqual([1, 1, 0]);
    position('apocalypse players=3', HARVESTERS, HOMES);
    decree('16').harvesters[zone('argentina')] = -1;
    expect(gains('roll 3')).toEqual([3, 0, -1]);
  });

  test('17: the turn order is reversed', () => {
    decree('17');
    passTurn();
    expect(play().side).toBe(2);
  });
});

test('the odds that are shown are the true ones', () => {
  expect([battleOdds(1, 0, 1, 0), battleOdds(2, 0, 1, 0), battleOdds(1, 0, 1, 1), battleOdds(0, 0, 1, 0)]).toEqual([
    50, 92, 16, 0,
  ]);
  expect([duelOdds(0, 0), duelOdds(1, 0), duelOdds(6, 0)]).toEqual([50, 68, 100]);
});

test('the faces that are shown add up to the total', () => {
  for (let dice = 1; dice <= 5; dice++) {
    for (let total = dice; total <= dice * 6; total++) {
      const faces = range(dice).map((die) => faceOf(die, dice, total, total * 7));
      expect([faces.reduce((a, b) => a + b), faces.every((face) => face >= 1 && face <= 6)]).toEqual([total, true]);
    }
  }
});
