// What the two games with maps promise: shortcuts, moves that overlap, marks that stay, and consequences that are true.
import { describe, expect, test } from 'vitest';
import { attackToll } from '../../src/core/games/apocalypse/cpu/odds.ts';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { RULES as WAR } from '../../src/core/games/apocalypse/rules/index.ts';
import { ZONE_NAMES, ZONES } from '../../src/core/games/apocalypse/rules/world.ts';
import { tollOf } from '../../src/core/games/sword-and-planet/cpu/odds.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { RULES as SWORD } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { Stance } from '../../src/core/games/sword-and-planet/rules/state.ts';
import { CITIES, MAP } from '../../src/core/games/sword-and-planet/rules/world.ts';
import { isBuilt, NAME_DOWN, nameWidth, nameX, spaceX } from '../../src/core/games/sword-and-planet/view/places.ts';
import { usualCount } from '../../src/core/games/sword-and-planet/view/prospects.ts';
import { soFar } from '../../src/core/kit/cues/playing.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { isAnimating, newScene } from '../../src/core/kit/scene.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { below } from '../../src/core/machine/random.ts';
import { range } from '../../src/core/machine/sections.ts';
import { actionText, readAction, readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { MAX_ACTIONS, NOBODY } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { actionAt, beginChoosing, pick } from '../../src/core/shell/session/choosing.ts';
import { flow, Stage } from '../../src/core/shell/session/flow.ts';
import { scene } from '../../src/core/shell/session/table.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { sitDownTo } from '../support/sitting.ts';
import { promptFor } from '../support/words.ts';

const TWO = 'players=2 edition=revised revision=2';
const newRig = () => Object.assign(new NodeRig(), { drawEvery: 1e9 });
const lesson = (game) => game.tutorial.steps.map(({ action }) => action).filter((action) => action !== NONE);

/** The tutorial's game, as far as the action that a record would write so. */
async function sitBefore(game, options, text, people = 1) {
  const actions = lesson(game);
  const action = readAction(game.referee, wordsOf(text));
  const robot = await sitDownTo(newRig(), game, options, actions.slice(0, actions.indexOf(action)), people);
  await robot.reachChoice();
  return { robot, action };
}

describe.each([APOCALYPSE, SWORD_AND_PLANET])('$title', (game) => {
  const { referee, view } = game;

  test('the tutorial ends in a win', () => {
    referee.start(game.tutorial.choices);
    for (const action of lesson(game)) referee.apply(action);
    expect([referee.toAct(), referee.winners()]).toEqual([NOBODY, 1]);
  });

  test('the shortest way to each legal action makes that action, and no other', async () => {
    const choices = readChoices(referee, wordsOf(TWO));
    const actions = playOut(referee, choices, Array(2).fill(cpuPlayer(game, Level.Normal)), 3).slice(0, 220);
    const legal = new Int32Array(MAX_ACTIONS);
    let shortened = 0;
    await sitDownTo(newRig(), game, TWO, []);
    referee.start(choices);
    for (const [i, played] of actions.entries()) {
      view.look(referee.toAct());
      const sample =
        referee.toAct() < 0 ? [] : legal.slice(0, referee.list(legal, 0)).filter((_, n) => (n + i) % 11 === 0);
      for (const action of referee.toAct() < 0 ? [] : [played, ...sample]) {
        beginChoosing(NONE);
        while (actionAt(view.spotAfter(action, scene.depth)) === NONE) pick(view.spotAfter(action, scene.depth));
        const last = view.spotAfter(action, scene.depth);
        expect(actionText(referee, actionAt(last))).toBe(actionText(referee, action));
        shortened += Number(last !== view.spotOf(action, scene.depth));
      }
      referee.apply(played);
    }
    expect(shortened).toBeGreaterThan(40);
  });

  test('moves play together, and meanwhile no score goes back or runs ahead', async () => {
    const rig = Object.assign(new NodeRig(), { drawEvery: 9 });
    const robot = Object.assign(new Robot(rig.boot(2)), { level: Level.Normal });
    await robot.newGame(game, [2]);
    const frame = rig.frame.bind(rig);
    let [overlaps, shown] = [0, [0, 0, 0, 0]];
    rig.frame = () => {
      frame();
      overlaps += Number(flow.stage === Stage.Thinking && isAnimating(scene));
      const now = range(4).map((seat) => soFar(scene, seat, referee.score(seat)));
      // A villain's cost comes off last.
      if (now.some((score, seat) => score < shown[seat] - 8 || score < 0)) expect.fail(`${shown} became ${now}`);
      shown = now;
    };
    await robot.play(game, ({ count }) => count > 200);
    await rig.wait(120);
    expect([overlaps > 20, shown, rig.textFault]).toEqual([true, range(4).map(referee.score), undefined]);
  });
});

test("a lost harvester and the rival's march stay marked, also in a game that is taken up again, until you act", async () => {
  const [coast, egypt, brazil] = ['North Africa', 'Egypt', 'Brazil'].map((name) => ZONE_NAMES.indexOf(name));
  const actions = lesson(APOCALYPSE);
  const at = actions.indexOf(readAction(APOCALYPSE.referee, wordsOf('event 4'))) + 2;
  const robot = await sitDownTo(newRig(), APOCALYPSE, TWO, actions.slice(0, at), 2);
  const marks = () => [scene.traces.hurt[coast], scene.traces.hurt[egypt], scene.traces.comers[coast]];
  await robot.reachChoice();
  expect([...marks(), scene.traces.origins[coast]]).toEqual([1 << 1, 0, 0, brazil]);
  await robot.make(APOCALYPSE, actions[at]);
  expect(marks()).toEqual([0, 0, NONE]);
});

describe('before a move is made', () => {
  test.each([
    ['move brazil north-africa 5', '5 against 3: 59% to win, losing about 3. It leaves Brazil in danger.'],
    ['move brazil peru 6', 'Send 6 to Peru. 2 will fade. It leaves Brazil unguarded.'],
  ])('Apocalypse says what %s leads to', async (move, told) => {
    await sitBefore(APOCALYPSE, TWO, 'move brazil north-africa 5');
    expect(promptFor(APOCALYPSE, move)).toBe(told);
  });

  test.each([
    ['march umber-canal 7', /^March 7 to Umber Canal, beside \w+: about \d+%. It leaves Ondara unguarded.$/],
    ['attack kesh skirmish', /^Attack Kesh: 9 dice to 4, 87% to win.$/],
  ])('Sword and Planet says what %s leads to', async (move, told) => {
    await sitBefore(SWORD_AND_PLANET, `${TWO} length=short`, move);
    expect(promptFor(SWORD_AND_PLANET, move)).toMatch(told);
  });

  test('troops that have declared an attack are not marched off unasked, nor without a word', async () => {
    const record = lesson(SWORD_AND_PLANET)
      .slice(0, 30)
      .map((action) => actionText(SWORD_AND_PLANET.referee, action));
    const opening = record.slice(0, record.indexOf('activate sappers kael-pitborn') + 1).join(';');
    const options = `${TWO} length=short`;
    const besieging = 'march moss-dunes 7;attack kesh skirmish;pass;activate truce tor-the-oar';
    await sitDownTo(newRig(), SWORD_AND_PLANET, options, `${opening};${besieging}`, 1);
    expect(promptFor(SWORD_AND_PLANET, 'march moss-dunes 7')).toBe(
      'March 7 to Moss Dunes. They join the attack on Kesh.',
    );
    const state = heldPosition(SWORD);
    state.posts[state.leader] = MAP.findIndex(({ name }) => name === 'Moss Dunes');
    expect(usualCount(state, 0)).toBe(0);
    expect(promptFor(SWORD_AND_PLANET, 'march ondara 3')).toMatch(/ It weakens your attack on Kesh\.$/);
  });

  test.each([
    [5, 3],
    [2, 6],
    [12, 9],
  ])('the losses foretold for %i against %i are those of battles that are rolled', (attackers, defenders) => {
    const [state, random] = [WAR.create(), { counter: 1 }];
    [state.troops[0], state.troops[ZONES]] = [attackers, defenders];
    const roll = (dice) => range(dice).reduce((sum) => sum + 1 + below(random, 6), 0);
    let lost = 0;
    for (let battle = 0; battle < 2000; battle++) {
      for (let [own, theirs] = [attackers, defenders]; own > 0 && theirs > 0;) {
        const margin = roll(2 + Number(own > theirs)) - roll(2 + Number(theirs > own));
        [own, theirs, lost] = [own - Number(margin < 0), theirs - Number(margin > 0), lost + Number(margin < 0)];
      }
    }
    expect(Math.abs(attackToll(state, 0, 0) - lost / 2000)).toBeLessThan(0.65);
  });

  test('twelve dice kill about three in a pitched battle, and one in a raid', () => {
    expect([Stance.Pitched, Stance.Raid].map((stance) => tollOf(12, stance))).toEqual([3, 1]);
  });
});

test.each([0, 14, 46])(
  "with %i of room, no city's name is under another, or under what may stand at any space",
  (room) => {
    const wide = Object.assign(newScene(), { room });
    const nameOf = (city) => [
      nameX(wide, city),
      MAP[city].y + NAME_DOWN,
      nameX(wide, city) + nameWidth(city),
      MAP[city].y + NAME_DOWN + 8,
    ];
    const pieceOf = (space) => {
      const [x, { y }] = [spaceX(wide, space), MAP[space]];
      return isBuilt(space) ? [x - 12, y - 7, x + 12, y + 5] : [x - 8, y - 6, x + 9, y + 5];
    };
    const meet = (one, other) => one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
    const covered = [...CITIES].filter((city) =>
      MAP.some(
        (_, space) =>
          meet(nameOf(city), pieceOf(space)) ||
          (space !== city && CITIES.includes(space) && meet(nameOf(city), nameOf(space))),
      ),
    );
    expect(covered.map((city) => MAP[city].name)).toEqual([]);
  },
);
