// What `edition=revised revision=2` changes, and how a revision is named and offered.
import { describe, expect, test } from 'vitest';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { RULES as WAR } from '../../src/core/games/apocalypse/rules/index.ts';
import {
  CONTINENT,
  distance,
  NUMBER,
  SHRINES,
  ZONE_NAMES,
  ZONES,
} from '../../src/core/games/apocalypse/rules/world.ts';
import { HORROR_VACUI } from '../../src/core/games/horror-vacui/index.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { RULES as PARK } from '../../src/core/games/shake-park/rules/index.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { aidFor } from '../../src/core/games/sword-and-planet/rules/glory.ts';
import { RULES as SWORD } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { CITIES } from '../../src/core/games/sword-and-planet/rules/world.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { readChoices, recordOf, wordsOf } from '../../src/core/rules/reading.ts';
import { CHANCE } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { household } from '../../src/core/shell/household/household.ts';
import { rematch } from '../../src/core/shell/occasions/free.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { table } from '../../src/core/shell/session/table.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { expectRefusal, legalActions, position, proceed, weights } from '../support/records.ts';

const SECOND = 'edition=revised revision=2';

describe('a revision', () => {
  const { referee } = STORM_CLOUDS;
  const editionOf = (header) => readChoices(referee, wordsOf(header))[3];

  test.each([
    ['edition=revised', 1],
    ['edition=revised revision=1', 1],
    ['revision=1', 0],
    ['Revision = 2  EDITION=Revised', 2],
  ])('"%s" is row %i', (header, row) => expect(editionOf(header)).toBe(row));

  test.each([
    ['revision=2', /goes with edition=revised/],
    ['edition=revised revision=3', /revision is one of 1, 2, not "3"/],
    [`${SECOND} revision=2`, /given twice/],
    ['edition=second', /edition is one of classic, revised, not/],
  ])('"%s" is refused', (header, reason) => expect(() => editionOf(header)).toThrow(reason));

  test('a record names the second, and an option that was added only where it is used', () => {
    const header = ({ referee }, words) => recordOf(referee, readChoices(referee, wordsOf(words)), []).trim();
    expect(header(SIX_SIDED_STOUT, SECOND)).toBe(`six-sided-stout players=1 ${SECOND}`);
    expect([header(HORROR_VACUI, ''), header(HORROR_VACUI, 'deck=counted')]).toEqual([
      'horror-vacui size=4',
      'horror-vacui size=4 deck=counted',
    ]);
  });

  test('the menu passes over the first, and so does a rematch', async () => {
    const robot = new Robot(new NodeRig().boot());
    await robot.takeDown(STORM_CLOUDS);
    await robot.choose(Box.New);
    const { choices } = household.shelves[table.index].setup;
    const seen = [];
    for (let press = 0; press < 3; press++) seen.push((await robot.choose(3), choices[3]));
    expect(seen).toEqual([0, 2, 0]);
    table.match.setup.choices[3] = 1;
    rematch();
    expect(table.match.setup.choices[3]).toBe(2);
  });
});

describe('Storm Clouds', () => {
  const START = `storm-clouds ${SECOND}`;
  const SKY = 'spend b2;spend c5;spend e5';

  test('chance spends hexes inside the rim that keep apart', () => {
    expect(position(START, SKY).board).toEqual(['0000', '.x...', '....x.', '...x...', '....x.', '.....', '1111']);
    expectRefusal(/never touch/, START, 'spend b2', 'spend c3');
    expectRefusal(/inside the rim/, START, 'spend b1');
    expectRefusal(/inside the rim/, START, 'spend d4');
    expectRefusal(/Chance spends a hex next/, START, 'spend b2', 'edge 0');
    expectRefusal(/only at the start/, 'storm-clouds edition=revised', 'spend b2');
  });

  test('the second of two chooses an edge, and the first then moves from the other', () => {
    expect(position(START, SKY).toMove).toBe(1);
    expectRefusal(/chooses an edge first/, START, SKY, 'place f2');
    expectRefusal(/not free/, START, SKY, 'edge 1');
    expect(position(START, SKY, 'edge 0')).toMatchObject({ toMove: 0, board: { 0: '1111', 6: '0000' } });
  });

  test('four choose from the last to move, and the first has what is left', () => {
    const setOut = [`${START} players=4`, 'lots 2', SKY, 'spend e2;spend f3'];
    const picks = ['edge 0', 'edge 4', 'edge 3'];
    expect(range(4).map((count) => position(...setOut, ...picks.slice(0, count)).toMove)).toEqual([1, 0, 3, 2]);
    expect(position(...setOut, ...picks).board).toMatchObject({ 0: '1112', 6: '0333' });
    expectRefusal(/not free/, ...setOut, 'edge 0', 'edge 0');
  });
});

describe('Six Sided Stout', () => {
  const START = `six-sided-stout ${SECOND}`;
  const THREE_TURNS = `deal bend malt;market yeast;roll 3 3 1;put yeast d3;put yeast e3;end
    market malt;roll 1 1 1;put pale e4;end;roast pale;roll 1 1 1;put caramel d2;end`;
  const idle = (goods) => goods.map((good) => `market ${good};roll 1 1 1;end`).join(';');

  test('each brewer has a water of its own, and malt and hops are shared out', () => {
    const table = [`${START} players=4`, 'deal well malt'];
    expectRefusal(/same water/, ...table, 'deal well hops');
    expectRefusal(/shared out evenly/, `${START} players=2`, 'deal well malt', 'deal bend malt');
    expectRefusal(/shared out evenly/, ...table, 'deal bend malt', 'deal weir malt');
    expectRefusal(/malt or hops/, ...table, 'deal bend yeast');
    expectRefusal(/never the favourite/, START, 'deal falls yeast');
    expect(position(...table, 'deal fork hops;deal bend malt;deal weir hops')).toMatchObject({
      favourites: ['malt', 'hops', 'malt', 'hops'],
      grids: [{ 2: '..~~..' }, { 2: '.~~~..' }, { 2: '..~...' }, { 2: '.~~...' }],
    });
  });

  test('the beer is scored after turns 4, 7 and 10', () => {
    const fourth = [START, THREE_TURNS, 'market hops;roll 1 1 1;put hops f4'];
    const beer = (1 + 3) * 3 + 3 + 2 * 3;
    expect(position(...fourth).scores).toEqual([beer]);
    expect(position(...fourth, 'end')).toMatchObject({ scores: [beer * 2], tasted: [beer] });
    const sixth = [...fourth, 'end', idle(['malt']), 'roast pale;roll 1 1 1;end'];
    expect([position(...sixth).tasted, position(...sixth, idle(['malt'])).scores]).toEqual([[beer], [beer * 3]]);
  });

  test('a beer that lacks an ingredient has nothing from a tasting', () => {
    expect(position(START, THREE_TURNS, idle(['malt']), 'market hops;roll 1 1 1;put hops f4').tasted).toEqual([0]);
  });
});

describe('Shake Park', () => {
  const START = `shake-park ${SECOND}`;
  const CHITS = 'chits 1 2 3 2 4 1 3 1 2';
  const SHUFFLED = 'chits 4 1 2 2 3 1 1 3 2';

  test('a nudge comes first, and makes a button that paid 1 pay 2', () => {
    expectRefusal(/Nudge a button first/, START, CHITS, 'shake 2 1 1', 'end');
    expectRefusal(/in the middle already/, START, CHITS, 'shake 2 1 1', 'nudge wood');
    expectRefusal(/one button a turn/, START, CHITS, 'shake 2 1 1;nudge metal', 'nudge money');
    expect(position(START, CHITS, 'shake 2 1 1;nudge metal').stock).toEqual([{ wood: 2, metal: 2, money: 1 }]);
    expect(position(START, CHITS, 'shake 2 2 2;end').turn).toBe(2);
  });

  test('a nudge makes the attractions in its row draw their chits again', () => {
    const stall = [START, CHITS, 'shake 2 1 1;nudge metal;build minor b2;end;shake 1 1 1'];
    expect(['wood', 'metal'].map((button) => position(...stall, `nudge ${button}`).scores[0])).toEqual([4, 8]);
  });

  test('each park has its own chits, and no opening shrinks another’s', () => {
    const pair = [`${START} players=2`, CHITS, SHUFFLED, 'shake 2 2 2'];
    expect(position(...pair, 'build minor b2;end;build minor b2;end').scores).toEqual([4, 3]);
  });

  test('every park has the same three rows', () => {
    expectRefusal(/same three rows/, `${START} players=2`, CHITS, 'chits 4 2 3 2 3 1 1 1 2');
    expectRefusal(/same three rows/, `${START} players=3`, CHITS, SHUFFLED, 'chits 1 2 3 3 1 1 2 4 2');
    expectRefusal(/different rows/, `${START} players=3`, CHITS, SHUFFLED, CHITS);
    expect(position(`${START} players=4`, CHITS, SHUFFLED, 'chits 1 2 3 3 1 2 2 4 1', CHITS).chance).toBe(true);
    position(`${START} players=2`, CHITS);
    // Two rows are alike, so there are 2 other orders of the rows, and 6 of each.
    expect(legalActions(SHAKE_PARK)).toHaveLength(2 * 6 ** 3);
  });

  test('a tie goes to whoever has most left over', () => {
    position(`${START} players=2`, CHITS, SHUFFLED, ...Array(11).fill('shake 2 2 2;end;end'), 'shake 2 2 2');
    heldPosition(PARK).parks[1].stock[0]++;
    const { scores, winners } = proceed(SHAKE_PARK, 'end;end');
    expect([scores, winners]).toEqual([[28, 28], [1]]);
  });
});

describe.each([SHAKE_PARK, SIX_SIDED_STOUT])('$title, side by side', (game) => {
  const { referee } = game;

  /** The deals and each phase's turns are runs of one for each seat. Gives those in another order of the seats. */
  function reseated(choices, actions, order) {
    const stretches = [];
    referee.start(choices);
    for (const [i, action] of actions.entries()) {
      const seat = i < order.length ? i : referee.toAct();
      const last = stretches.at(-1);
      if (seat === CHANCE) stretches.push([[action]], []);
      else if (!last || last.length > seat + 1) stretches.push([[action]]);
      else (last[seat] ??= []).push(action);
      referee.apply(action);
    }
    return stretches.flatMap((turns) => (turns.length > 1 ? order.flatMap((seat) => turns[seat]) : turns.flat()));
  }

  test.each([
    [2, 1, 0],
    [1, 2, 0],
    [1, 0, 2],
  ])('the turns of seats %i, %i and %i, in that order, are legal and score the same', (...order) => {
    const choices = readChoices(referee, wordsOf(`players=3 ${SECOND}`));
    for (let seed = 0; seed < 10; seed++) {
      const actions = playOut(referee, choices, Array(3).fill(cpuPlayer(game, Level.Random)), seed);
      const scores = order.map(referee.score);
      const record = recordOf(referee, choices, reseated(choices, actions, order));
      expect(position(record)).toMatchObject({ over: true, scores });
    }
  });
});

describe('Apocalypse', () => {
  const START = `apocalypse ${SECOND};lots 0`;
  const SET_UP = `${START};harvester venezuela;harvester north-africa;harvester peru;harvester egypt;harvester argentina
    harvester congo;portal venezuela;home peru;portal north-africa;home egypt;lots 0`;
  const ON_THE_SHRINE = `${SET_UP};roll 1;end;move venezuela brazil 4;end`;
  const war = heldPosition(WAR);

  test('there is a shrine for each number and continent, and no zone borders two', () => {
    expect(Array.from(SHRINES, (zone) => NUMBER[zone])).toEqual([1, 2, 3, 4, 5, 6]);
    expect(new Set(Array.from(SHRINES, (zone) => CONTINENT[zone])).size).toBe(6);
    expect(range(ZONES).every((zone) => SHRINES.filter((shrine) => distance(zone, shrine) <= 1).length <= 1)).toBe(
      true,
    );
  });

  test('a first harvester keeps away from a rival’s, while there is other room', () => {
    const opened = `${START};harvester venezuela`;
    expectRefusal(/next to a rival's/, opened, 'harvester peru');
    expect(position(opened, 'harvester argentina').toMove).toBe(0);
    expect(position(opened, 'harvester egypt;harvester peru').toMove).toBe(1);
    expect(position('apocalypse edition=revised;lots 0;harvester venezuela;harvester peru').toMove).toBe(0);
    position(opened);
    war.harvesters.fill(0);
    war.harvesters[ZONE_NAMES.indexOf('Peru')] = NONE;
    expect(legalActions(APOCALYPSE)).toEqual(['harvester peru']);
  });

  test('troops on a shrine score when their own side rolls its number', () => {
    expect(position(ON_THE_SHRINE, 'roll 3').scores).toEqual([0, 0]);
    expect(position(ON_THE_SHRINE, 'roll 1;end;end;roll 2').scores).toEqual([0, 0]);
    expect(position(ON_THE_SHRINE, 'roll 1;end;end;roll 3')).toMatchObject({ scores: [1, 0], desecrations: [1, 0] });
  });

  test('with four a shrine scores 2', () => {
    position(ON_THE_SHRINE, 'roll 1;end;end');
    war.players = 4;
    expect(proceed(APOCALYPSE, 'roll 3').scores[0]).toBe(2);
  });

  test('ten points make the round the last, and most points then wins', () => {
    position(ON_THE_SHRINE, 'roll 1;end;end');
    war.points[0] = 9;
    expect(proceed(APOCALYPSE, 'roll 3;end;end')).toMatchObject({ over: false, scores: [10, 0], side: 1 });
    war.points[1] = 11;
    expect(proceed(APOCALYPSE, 'roll 1;end;end')).toMatchObject({ over: true, winners: [1], round: 2 });
  });

  test('nothing is built on a shrine', () => {
    expectRefusal(/on a shrine/, START, 'harvester brazil');
    expectRefusal(/on a shrine/, ON_THE_SHRINE, 'roll 1;end;end;roll 2', 'portal brazil');
  });

  test('with two a fallen building scores 2, and gives back 3 souls once', () => {
    const [, before] = position(ON_THE_SHRINE, 'roll 1;end;move north-africa egypt 4;end;roll 4;end').souls;
    const fallen = proceed(APOCALYPSE, 'move brazil north-africa 4;end;event 1');
    expect([fallen.scores, fallen.souls[1]]).toEqual([[2, 0], before + 3]);
    expect(proceed(APOCALYPSE, 'roll 4').souls[1]).toBe(before + 3);
  });

  test('a side with no harvester builds one for nothing', () => {
    position(SET_UP);
    war.harvesters.forEach((owner, zone) => owner === 0 && (war.harvesters[zone] = NONE));
    [war.homes[0], war.souls[0]] = [NONE, 0];
    expect(proceed(APOCALYPSE, 'roll 4;harvester peru')).toMatchObject({
      souls: { 0: 0 },
      homes: { 0: 'peru' },
      phase: 'move',
    });
  });
});

describe('Sword and Planet', () => {
  const ishmar = heldPosition(SWORD);
  const start = (options) =>
    position(`sword-and-planet ${options};capital ondara;general sergeant-dow;capital korvath;general prince-ammon`);

  test.each([
    [SECOND, 7],
    ['edition=revised', 4],
  ])('with %s, three resource cards leave %i troops in the capital', (options, troops) => {
    start(options);
    expect(proceed(SWORD_AND_PLANET, 'take 3').spaces.ondara.troops).toBe(troops);
  });

  test('exiles bring 2 gold for each city that a kingdom lacks, whatever its glory', () => {
    start(SECOND);
    ishmar.glory[1] = 40;
    for (const city of CITIES.filter((space) => ishmar.holders[space] > 1).slice(0, 3)) ishmar.holders[city] = 0;
    expect([aidFor(ishmar, 0), aidFor(ishmar, 1)]).toEqual([0, 6]);
  });

  test.each([
    [`${SECOND} length=short`, 5],
    [SECOND, 9],
    ['length=short', 5],
  ])('with %s, idle players end after turn %i', (options, turn) => {
    start(options);
    for (let step = 0; step < 3000 && SWORD_AND_PLANET.referee.toAct() !== NONE; step++) {
      const legal = legalActions(SWORD_AND_PLANET);
      proceed(SWORD_AND_PLANET, legal.find((action) => /^(take 0|pass)$/.test(action)) ?? legal[step % legal.length]);
    }
    expect([proceed(SWORD_AND_PLANET).turn, SWORD_AND_PLANET.ending()]).toEqual([turn, 'limit']);
  });
});

describe('the counted deck of Horror Vacui', () => {
  const START = 'horror-vacui size=5 deck=counted';

  test('a card is as likely as there are copies of it left', () => {
    const { deck } = position(START, 'draw hot;place a1;draw inferno');
    expect(deck).toEqual({ normal: 10, hot: 9, cold: 10, 'ice-age': 1, inferno: 0 });
    expect(weights(HORROR_VACUI)).toEqual({ 'draw normal': 10, 'draw hot': 9, 'draw cold': 10, 'draw ice-age': 1 });
    expectRefusal(/none of those left/, START, 'draw inferno', 'draw inferno');
  });

  test('it is whole again once its last card has been drawn', () => {
    position(START);
    const drawn = range(32).map(() => {
      const [draw] = legalActions(HORROR_VACUI).slice(-1);
      const { hand } = proceed(HORROR_VACUI, draw);
      if (hand !== null) proceed(HORROR_VACUI, legalActions(HORROR_VACUI).at(-1));
      return draw;
    });
    expect(drawn.filter((draw) => draw === 'draw cold')).toHaveLength(10);
    expect(proceed(HORROR_VACUI).deck).toEqual({ normal: 10, hot: 10, cold: 10, 'ice-age': 1, inferno: 1 });
  });
});
