// What a release stored opens whole. These fixtures were written by that release, and are never written again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { madeLook, savedLook } from '../../src/core/kit/faces/looks.ts';
import { position } from '../support/records.ts';
import { load, profileBytes } from '../support/saves.ts';
import { dealOf, storedProfile } from '../support/stored.ts';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`);
const json = (name) => JSON.parse(String(fixture(name)));

test("a household's save of version 2 opens whole, and again once it is saved", () => {
  let bytes: Uint8Array = fixture('saves/v2/household.bin');
  const held = json('saves/v2/household.json');
  // A set-up for the next game moves on to what is on offer. Matches and scores keep their rules.
  for (const [id, game] of Object.entries<{ setup: string }>(held.games)) {
    const length = id === 'sword-and-planet' ? ' length=short' : '';
    game.setup = game.setup.replace('edition=revised', `edition=revised revision=2${length}`);
  }
  // Faces are made of parts now. The guest's own is never shown.
  for (const player of held.players) player.face = player.place === 0 ? madeLook(0) : savedLook(player.face);
  for (const trophy of held.trophies)
    trophy.finishers = trophy.finishers.map((one) =>
      one.replace(/\d+(?= \d+ \d+$)/, (look) => savedLook(Number(look))),
    );
  for (let round = 0; round < 2; round++) {
    expect(load(bytes)).toBe('');
    expect(storedProfile()).toMatchObject(held);
    bytes = profileBytes();
  }
});

test.each(Object.entries<object>(json('records/positions.json')))('%s ends as it did', (name, reached) => {
  expect(position(fixture(`records/${name}`))).toMatchObject({ ...reached, over: true });
});

test.each(Object.entries(json('codes.json')))('the code %s deals as it did', (code, dealt) => {
  expect(dealOf(code)).toBe(dealt);
});
