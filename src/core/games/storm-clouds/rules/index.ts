// The rules of Storm Clouds. The numbers in comments are those of docs/games/storm-clouds.md.
import { countBits, hasBit, lowestBit, NONE } from '../../../machine/numbers.ts';
import { type Action, formsOf } from '../../../rules/actions.ts';
import {
  bestSeats,
  CHANCE,
  editionOption,
  LEGAL,
  NOBODY,
  playersOption,
  type Rules,
  type Seat,
} from '../../../rules/rules.ts';
import { HEXES, WAYS } from './board.ts';
import { captureAround, loseSurrounded, mayCapture, takeOff, wouldSmother } from './groups.ts';
import { add, forEachBit, hexSet, overlaps, remove, spread, waysTo } from './hex-sets.ts';
import { applySettingOut, isSettingOut, listSettingOut, setOut, settingOutRefusal } from './setting-out.ts';
import {
  boardOf,
  clearSky,
  create,
  Ending,
  isSpent,
  liftStones,
  ownerOf,
  type Position,
  putStone,
  type State,
  termsOf,
  TURN_BITS,
  turnsUntilSettled,
} from './state.ts';
import { Act, destinationOf, isTurn } from './verbs.ts';

const reach = hexSet();

/** Where a jump over a hex comes down, or NONE. */
function jump(state: Position, over: number, way: number): number {
  const to = boardOf(state).beyond[over * WAYS + way];
  return to !== NONE && overlaps(state.sky, boardOf(state).only[to]) ? to : NONE;
}

/** Where a stone of the seat in turn goes in a direction, by a step or a jump, or NONE. */
function landing(state: Position, from: number, way: number): number {
  const { beyond, only } = boardOf(state);
  const next = beyond[from * WAYS + way];
  if (next === NONE || overlaps(state.sky, only[next])) return next;
  return overlaps(state.fronts[state.turn], only[next]) ? jump(state, next, way) : NONE;
}

/** Wherever a stone could be placed or could jump, another could step. */
function canAct(state: Position, seat: Seat): boolean {
  spread(reach, state.fronts[seat], state.sky);
  return overlaps(reach, reach);
}

function anyoneCanAct(state: Position): boolean {
  for (let seat = 0; seat < state.players; seat++) if (canAct(state, seat)) return true;
  return false;
}

/** Rules 5 and 6. */
function passTurn(state: State): void {
  while (state.standing !== 1 << lowestBit(state.standing)) {
    state.turn = state.turn + 1 < state.players ? state.turn + 1 : 0;
    if (!hasBit(state.standing, state.turn)) continue;
    if (canAct(state, state.turn)) return;
    if (!anyoneCanAct(state)) {
      state.ending = Ending.Stalemate;
      return;
    }
    state.blocked |= 1 << state.turn;
    takeOff(state, state.turn, state.fronts[state.turn]);
  }
  state.ending = Ending.LastStanding;
}

/** The move and its captures, without what may follow as the turn passes. */
export function makeMove(state: State, action: Action): void {
  const to = destinationOf(action);
  if (Act.place.is(action)) {
    state.pools[state.turn]--;
    state.stones[state.turn]++;
    state.quiet = 0;
  } else if (termsOf(state).spendsHexes) remove(state.fronts[state.turn], boardOf(state).only[Act.move.from(action)]);
  else {
    liftStones(state, state.turn, boardOf(state).only[Act.move.from(action)]);
    state.quiet++;
  }
  putStone(state, state.turn, to);
  if (mayCapture(state, to)) captureAround(state, to);
  if (termsOf(state).spendsHexes) loseSurrounded(state);
}

/** Spends one of the mover's free turns, if it has one and can use it. */
function goAgain(state: State): boolean {
  const left = (state.extraTurns >> (state.turn * TURN_BITS)) & ((1 << TURN_BITS) - 1);
  if (left === 0 || countBits(state.standing) === 1 || !canAct(state, state.turn)) return false;
  state.extraTurns -= 1 << (state.turn * TURN_BITS);
  return true;
}

function apply(state: State, action: Action): void {
  if (!isTurn(action)) {
    applySettingOut(state, action);
    return;
  }
  const { standing } = state;
  makeMove(state, action);
  if (turnsUntilSettled(state) === 0) state.ending = Ending.Settled;
  else if (state.extraTurns === 0 || !goAgain(state)) passTurn(state);
  if (state.standing === standing) return;
  for (let left = state.standing; left !== 0; left &= left - 1)
    state.outlasted[lowestBit(left)] = state.players - countBits(state.standing);
}

function start(state: State, [players, edges, board, edition]: Int32Array): void {
  state.players = 2 + players;
  state.openEdges = edges === 1;
  state.board = board;
  state.edition = edition;
  state.standing = (1 << state.players) - 1;
  add(state.sky, boardOf(state).all);
  if (termsOf(state).drawsLots && state.players > 2) state.turn = CHANCE;
  else setOut(state, 0);
}

/** Rule 3. */
function list(state: Position, actions: Int32Array, at: number): number {
  if (state.ending !== Ending.None) return at;
  if (isSettingOut(state)) return listSettingOut(state, actions, at);
  const { hexOfBit, beyond } = boardOf(state);
  const front = state.fronts[state.turn];
  if (state.pools[state.turn] > 0) {
    spread(reach, front, state.sky);
    forEachBit(reach, (bit) => {
      if (!wouldSmother(state, hexOfBit[bit])) actions[at++] = Act.place.of(hexOfBit[bit]);
    });
  }
  forEachBit(front, (bit) => {
    const from = hexOfBit[bit];
    const steps = waysTo(state.sky, bit);
    for (let left = steps | waysTo(front, bit); left !== 0; left &= left - 1) {
      const way = lowestBit(left);
      const to = hasBit(steps, way) ? beyond[from * WAYS + way] : jump(state, beyond[from * WAYS + way], way);
      if (to !== NONE) actions[at++] = Act.move.of(from, to);
    }
  });
  return at;
}

function refusal(state: Position, action: Action): string {
  if (isSettingOut(state) || !isTurn(action)) return settingOutRefusal(state, action);
  const board = boardOf(state);
  const to = destinationOf(action);
  const from = Act.move.is(action) ? Act.move.from(action) : to;
  if (!board.hexes.includes(from) || !board.hexes.includes(to)) return 'That hex is off the board.';
  if (Act.move.is(action) && ownerOf(state, from) !== state.turn) return 'You can only move a cloud of your own.';
  if (isSpent(state, to)) return 'That hex is spent, and nothing can go there again.';
  if (!overlaps(state.sky, board.only[to])) return 'A cloud goes to an empty hex.';
  if (Act.move.is(action)) {
    for (let way = 0; way < WAYS; way++) if (landing(state, from, way) === to) return LEGAL;
    return 'A cloud steps to the next hex, or jumps in a straight line over one of your own.';
  }
  if (state.pools[state.turn] === 0) return 'Your pool is empty, so a cloud on the board must move.';
  if (!overlaps(state.fronts[state.turn], board.around[to])) return 'A new cloud goes beside one of your own.';
  return wouldSmother(state, to) ? 'That would leave your own group surrounded.' : LEGAL;
}

function winners(state: Position): number {
  if (state.ending !== Ending.Settled) return state.standing;
  return bestSeats(
    state.players,
    (seat) => (state.stones[seat] * 2 + Number(hasBit(state.favoured, seat))) * HEXES + clearSky(state, seat),
  );
}

/** The first step is a free turn, and the win if stones are level. Each of the others is a stone more, with a turn to place it. */
function giveHeadStart(state: State, seat: Seat, step: number): void {
  if (step === 1) state.favoured |= 1 << seat;
  state.pools[seat] += step - 1;
  state.extraTurns |= Math.max(step - 1, 1) << (seat * TURN_BITS);
}

export const RULES: Rules<State> = {
  id: 'storm-clouds',
  revision: 1,
  options: [
    playersOption([2, 3, 4, 5, 6]),
    {
      key: 'edges',
      label: 'Rim',
      choices: [
        { value: 'wall', label: 'Wall', help: 'The rim helps to surround a group.' },
        { value: 'open', label: 'Open', help: 'A group on the rim is never captured, so you win by blocking it in.' },
      ],
    },
    {
      key: 'size',
      label: 'Board',
      choices: [
        { value: '4', label: '37 hexes', help: 'The usual board.' },
        { value: '5', label: '61 hexes', help: 'More room, for four to six players.' },
      ],
    },
    editionOption(
      'Clouds move freely, and a long calm settles the game by a count.',
      'A hex that a cloud leaves is spent, so the sky closes in, and never settles.',
      'The sky closes in. Chance spends a few hexes, and whoever moves last chooses an edge first.',
    ),
  ],
  headStarts: ['A free turn', '1 free cloud', '2 free clouds', '3 free clouds'],
  forms: formsOf(Act),
  create,
  start,
  giveHeadStart,
  seats: (state) => state.players,
  toAct: (state) => (state.ending === Ending.None ? state.turn : NOBODY),
  turn: (state) => Math.max(state.turn, 0),
  list,
  weight: null,
  refusal,
  apply,
  score: (state, seat) => state.stones[seat],
  tiebreak: (state, seat) => state.outlasted[seat],
  winners,
  reveals: null,
  disguise: null,
};
