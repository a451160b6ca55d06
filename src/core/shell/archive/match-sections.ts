// A match as sections.
import { EVERYONE } from '../../kit/view.ts';
import type { Line } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { HEAD_START, headStartOf } from '../../rules/head-starts.ts';
import type { Referee } from '../../rules/referee.ts';
import { LEGAL, MAX_OPTIONS, MAX_SEATS, type Option } from '../../rules/rules.ts';
import { PERSON, PLAYER_KEYS, resetSetup } from '../household/setup.ts';
import { clearMatch, type Match, MAX_HISTORY, playerAt } from '../session/match.ts';
import {
  asKey,
  beginSection,
  endSection,
  isUsedUp,
  LARGEST_NUMBER,
  newSection,
  newStream,
  openStream,
  putBytes,
  putNumbers,
  putNumberSection,
  putTextSection,
  reads,
  type Stream,
  takeNumber,
  takeSection,
} from './stream.ts';

const field = newSection();
const extras = newStream();

export function putMatch(stream: Stream, key: Line, referee: Referee, match: Match): void {
  const value = beginSection(stream, key);
  putNumberSection(stream, asKey`revision`, referee.revision);
  for (let i = 0; i < referee.options.length; i++)
    putTextSection(
      stream,
      asKey`option/${referee.options[i].key}`,
      referee.options[i].choices[match.setup.choices[i]].value,
    );
  for (let seat = 0; seat < MAX_SEATS; seat++)
    putTextSection(stream, asKey`seat/${seat}`, PLAYER_KEYS[match.setup.players[seat]]);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (match.setup.tags[seat] > 0) putNumberSection(stream, asKey`who/${seat}`, match.setup.tags[seat]);
    const step = headStartOf(match.setup.choices, seat);
    if (step > 0) putNumberSection(stream, asKey`option/${HEAD_START}/${seat}`, step);
  }
  if (match.start > 0) putNumberSection(stream, asKey`start`, match.start);
  if (match.resigned !== 0) putNumberSection(stream, asKey`resigned`, match.resigned);
  if (match.setup.tutored !== 0) putNumberSection(stream, asKey`tutored`, match.setup.tutored);
  if (match.undoneTo > match.count) putNumberSection(stream, asKey`undone`, 1);
  if (match.hasFaulted) putNumberSection(stream, asKey`faulted`, 1);
  if (match.day > 0) putNumberSection(stream, asKey`day`, match.day);
  if (match.challenge > 0) putNumberSection(stream, asKey`challenge`, match.challenge);
  putNumberSection(stream, asKey`seed`, match.seed);
  putNumberSection(stream, asKey`helped`, Number(match.helped !== 0));
  if (match.helped !== 0) putNumberSection(stream, asKey`helped-seats`, match.helped);
  for (const [seat, go] of match.pending.entries()) {
    if (go.count === 0 || playerAt(match, seat) !== PERSON) continue;
    const section = beginSection(stream, asKey`pending/${seat}`);
    putNumbers(stream, go.actions, go.count);
    endSection(stream, section);
  }
  putBytes(stream, match.extras, 0, match.extrasLength);
  const actions = beginSection(stream, asKey`actions`);
  putNumbers(stream, match.actions, match.count);
  endSection(stream, actions);
  endSection(stream, value);
}

/** The choice that a section's value names, or NONE. */
export function choiceIn(value: Stream, option: Option): number {
  for (let i = 0; i < option.choices.length; i++) if (reads(value, asKey`${option.choices[i].value}`)) return i;
  return NONE;
}

/** The person or CPU level that a section's value names, or NONE. */
export function playerIn(value: Stream): number {
  for (let i = 0; i < PLAYER_KEYS.length; i++) if (reads(value, asKey`${PLAYER_KEYS[i]}`)) return i;
  return NONE;
}

/** Reads `field` into the match. False if the match cannot be played with it. */
function takeField(referee: Referee, match: Match, withActions: boolean): boolean {
  const value = field.value;
  for (let i = 0; i < referee.options.length; i++) {
    if (!reads(field.key, asKey`option/${referee.options[i].key}`)) continue;
    match.setup.choices[i] = Math.max(choiceIn(value, referee.options[i]), 0);
    return choiceIn(value, referee.options[i]) !== NONE;
  }
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (!reads(field.key, asKey`seat/${seat}`)) continue;
    match.setup.players[seat] = Math.max(playerIn(value), 0);
    return playerIn(value) !== NONE;
  }
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (reads(field.key, asKey`who/${seat}`)) match.setup.tags[seat] = takeNumber(value, LARGEST_NUMBER);
    else if (reads(field.key, asKey`option/${HEAD_START}/${seat}`))
      match.setup.choices[MAX_OPTIONS + seat] = takeNumber(value, referee.headStarts.length);
    else continue;
    return isUsedUp(value);
  }
  for (const [seat, go] of match.pending.entries()) {
    if (!reads(field.key, asKey`pending/${seat}`)) continue;
    while (value.at < value.end && go.count < go.actions.length)
      go.actions[go.count++] = takeNumber(value, LARGEST_NUMBER);
    return isUsedUp(value);
  }
  if (reads(field.key, asKey`revision`))
    return takeNumber(value, LARGEST_NUMBER) === referee.revision && isUsedUp(value);
  if (reads(field.key, asKey`seed`)) match.seed = takeNumber(value, LARGEST_NUMBER);
  else if (reads(field.key, asKey`start`)) match.start = takeNumber(value, MAX_HISTORY);
  else if (reads(field.key, asKey`resigned`)) match.resigned = takeNumber(value, EVERYONE);
  else if (reads(field.key, asKey`tutored`)) match.setup.tutored = takeNumber(value, EVERYONE);
  else if (reads(field.key, asKey`undone`)) match.undoneTo = takeNumber(value, 1);
  else if (reads(field.key, asKey`faulted`)) match.hasFaulted = takeNumber(value, 1) === 1;
  else if (reads(field.key, asKey`day`)) match.day = takeNumber(value, LARGEST_NUMBER);
  else if (reads(field.key, asKey`challenge`)) match.challenge = takeNumber(value, LARGEST_NUMBER);
  else if (reads(field.key, asKey`helped-seats`)) match.helped = takeNumber(value, EVERYONE);
  else if (reads(field.key, asKey`helped`)) {
    if (takeNumber(value, 1) === 1 && match.helped === 0) match.helped = EVERYONE;
  } else if (reads(field.key, asKey`actions`)) {
    if (!withActions) return true;
    while (value.at < value.end && match.count < MAX_HISTORY)
      match.actions[match.count++] = takeNumber(value, LARGEST_NUMBER);
  } else {
    // An option that we lack changes the rules. Anything else is a later release's business, and is carried along.
    field.key.end = Math.min(field.key.end, field.key.at + 'option/'.length);
    putBytes(extras, value.bytes, field.start, value.end);
    return !reads(field.key, asKey`option/`) && !extras.failed;
  }
  return isUsedUp(value);
}

/** False if this release cannot play it. The actions are not checked. */
export function takeMatch(stream: Stream, referee: Referee, match: Match, withActions = true): boolean {
  clearMatch(match);
  resetSetup(match.setup);
  openStream(extras, match.extras, 0, match.extras.length);
  while (takeSection(stream, field)) if (!takeField(referee, match, withActions)) return false;
  match.extrasLength = extras.at;
  // What was taken back is not saved, so the next move counts as another.
  if (match.undoneTo > 0 && match.count < MAX_HISTORY)
    [match.undoneTo, match.actions[match.count]] = [match.count + 1, NONE];
  return !stream.failed;
}

/** Plays the match through, so that only a position that the rules can reach is ever loaded. */
export function replays(referee: Referee, match: Match): boolean {
  referee.start(match.setup.choices);
  for (let i = 0; i < match.count; i++) {
    if (referee.refusal(match.actions[i]) !== LEGAL) return false;
    referee.apply(match.actions[i]);
  }
  return true;
}
