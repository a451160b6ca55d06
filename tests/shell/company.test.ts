// The faces at the table, and what the CPUs say.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import {
  CHOICE_NAMES,
  choiceOf,
  isMade,
  levelOfLook,
  lookNamed,
  Part,
  savedFace,
  savedLook,
  stockLook,
  withChoice,
} from '../../src/core/kit/faces/looks.ts';
import { drawFace, Mood } from '../../src/core/kit/faces/portrait.ts';
import { newCanvas, pixels, WIDTH } from '../../src/core/machine/canvas.ts';
import { SAFE_WIDTH } from '../../src/core/machine/screen.ts';
import { range } from '../../src/core/machine/sections.ts';
import { widthOfString } from '../../src/core/machine/text.ts';
import { NUMBERED } from '../../src/core/shell/household/setup.ts';
import { Cause, hasRemark, LINES, remark } from '../../src/core/shell/session/company.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';

const PLAIN = lookNamed('Round 3 Crop Black Bright None Blue');

function drawn(look, mood = Mood.Calm) {
  pixels.fill(0);
  drawFace(newCanvas(), look, 0, 0, 3, mood);
  return pixels.subarray(0, 36 * WIDTH).join();
}

test('every choice of every part, every CPU and every mood has a picture of its own', () => {
  for (const [part, names] of CHOICE_NAMES.entries())
    expect(new Set(names.map((_, choice) => drawn(withChoice(PLAIN, part, choice)))).size, Part[part]).toBe(
      names.length,
    );
  expect(new Set(range(30).map((i) => drawn(stockLook(i % 5, Math.floor(i / 5))))).size).toBe(30);
  expect(new Set(range(5).map((mood) => drawn(PLAIN, mood))).size).toBe(5);
});

test('a part changes alone, and the last face fits a save', () => {
  const last = CHOICE_NAMES.reduce((look, names, part) => withChoice(look, part, names.length - 1), PLAIN);
  expect(CHOICE_NAMES.map((_, part) => choiceOf(last, part))).toEqual(CHOICE_NAMES.map(({ length }) => length - 1));
  expect([last < NUMBERED, savedFace(last)]).toEqual([true, last]);
});

test('the faces of save format 2 stay apart, and keep their kind and their tint', () => {
  expect(new Set(range(48).map(savedFace)).size).toBe(48);
  expect(range(48).map(savedFace).every(isMade)).toBe(true);
  expect([savedFace(5), savedFace(8), savedFace(27)]).toEqual(
    [
      'Oval 5 Plaits Blond Lashes None Yellow',
      'Round 2 Curls Brown Bright None Green',
      'Cat 4 None Blue Bright None Blue',
    ].map(lookNamed),
  );
  expect(range(5).map((level) => levelOfLook(savedLook(48 + level)))).toEqual(range(5));
});

test('every level has lines for every cause, and each fits a row beside a name', () => {
  expect(LINES.map((causes) => causes.every((lines) => lines.length >= 3))).toEqual([true, true, true, true]);
  expect(Math.max(...LINES.flat(2).map(widthOfString))).toBeLessThan(SAFE_WIDTH - 60);
});

test.each(GAMES.slice(0, 4))('in $title a remark on show is true of the board, and none comes twice', async (game) => {
  const causes = new Set();
  for (let seed = 1; seed <= 4; seed++) {
    const rig = Object.assign(new NodeRig(), { drawEvery: 1e9 });
    const said = [];
    const frame = rig.frame.bind(rig);
    rig.frame = () => {
      frame();
      if (!table.isLaid || !hasRemark()) return;
      const lead = game.view.standing(remark.seat) - game.view.standing(1 - remark.seat);
      if (remark.cause === Cause.Ahead || remark.cause === Cause.Behind)
        expect(Math.sign(lead)).toBe(remark.cause === Cause.Ahead ? 1 : -1);
      if (remark.age === 1) said.push(remark.text);
      causes.add(remark.cause);
    };
    const robot = new Robot(rig.boot(seed));
    await robot.newGame(game, game.referee.options[0].choices[0].value === '1' ? [1] : []);
    // A person takes a while to think.
    await robot.play(game, () => (range(150).forEach(() => rig.frame()), false));
    await rig.wait(300);
    expect(new Set(said).size).toBe(said.length);
    expect([0, 1].map((seat) => scene.moods[seat] === Mood.Glad)).toEqual(
      [0, 1].map((seat) => ((game.referee.winners() >> seat) & 1) === 1),
    );
  }
  expect(causes.has(Cause.Hello) && (causes.has(Cause.Ahead) || causes.has(Cause.Behind))).toBe(true);
});
