// What a run of games shows beyond who won, found by playing each of them again.
import type { Game } from '../../src/core/kit/game.ts';
import { countBits, hasBit, lowestBit, NONE, wrap } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { actionText } from '../../src/core/rules/reading.ts';
import { bestSeats, type Seat } from '../../src/core/rules/rules.ts';
import { legalIn } from '../../training/habits.ts';

/** What only the game can say. All of it is about the position that its referee holds. */
export interface Signs {
  /** What a seat leads by, if that is not its score. */
  readonly standing?: (seat: Seat) => number;
  /** A seat's turn lasts while this stays the same. Without it, each decision is a turn. */
  readonly round?: () => number;
  /** For a game that counts no rounds: whether one starts here. Within a round, whoever has just moved seems to lead. */
  readonly startsRound?: () => boolean;
  /** Still in the game, with no means to win it. */
  readonly isStuck?: (seat: Seat) => boolean;
  /** Where a seat's pieces are and what it has won, so that a turn that leads back can be seen. */
  readonly footprint?: (seat: Seat) => string;
  /** How the winner of a finished game chiefly came by its win. */
  readonly way?: (seat: Seat) => string;
  /** For each question that keeps coming up, the answer that an action gives to it, if any. */
  readonly questions: Readonly<Record<string, (action: number) => string | undefined>>;
}

interface Turn {
  readonly seat: Seat;
  readonly before: string | undefined;
  after: string | undefined;
  hasChoice: boolean;
}

export class Study {
  /** The games with a sole leader at the end of the round that is nearest to half their actions, and that leader's wins. */
  led = 0;
  held = 0;
  /** For each drawing of lots, or else for the seats, the wins of each place in the order. */
  readonly placeWins: number[][] = [];
  deadEnds = 0;
  turns = 0;
  idleTurns = 0;
  undoneTurns = 0;
  readonly answers = new Map<string, Map<string, number>>();

  constructor(
    private readonly game: Game,
    private readonly signs: Signs,
    private readonly choices: Int32Array,
  ) {}

  /** The referee must hold the finished game, and does again afterwards. */
  add(actions: readonly number[]): void {
    const { referee } = this.game;
    const { standing = referee.score, round, startsRound, isStuck, footprint } = this.signs;
    const [seats, winners] = [range(referee.seats()), referee.winners()];
    const shareOf = (seat: Seat): number => Number(hasBit(winners, seat)) / countBits(winners);
    const turns = new Map<string, Turn>();
    const stuckSince = seats.map(() => NONE);
    const half = actions.length >> 1;
    let [longest, lastRound, ledAt, leaders] = [0, 0, 0, 0];
    referee.start(this.choices);
    for (const [i, action] of actions.entries()) {
      const now = round?.() ?? i;
      if ((startsRound?.() ?? now !== lastRound) && Math.abs(i - half) < Math.abs(ledAt - half))
        [ledAt, leaders] = [i, bestSeats(seats.length, standing)];
      lastRound = now;
      for (const seat of seats) {
        if (!isStuck?.(seat)) stuckSince[seat] = i;
        longest = Math.max(longest, i - stuckSince[seat]);
      }
      const [seat, isDecision] = [referee.turn(), referee.toAct() >= 0];
      const key = `${seat} ${now}`;
      if (!turns.has(key) && (isDecision || round))
        turns.set(key, { seat, before: footprint?.(seat), after: undefined, hasChoice: false });
      const turn = turns.get(key);
      if (turn && isDecision) turn.hasChoice = this.noteDecision(action) || turn.hasChoice;
      referee.apply(action);
      if (turn) turn.after = footprint?.(seat);
    }
    if (countBits(leaders) === 1) [this.led, this.held] = [this.led + 1, this.held + shareOf(lowestBit(leaders))];
    this.note('how it was won', this.signs.way?.(lowestBit(winners)));
    this.deadEnds += Number(longest * 4 >= actions.length);
    for (const seat of seats) this.noteTurns([...turns.values()].filter((turn) => turn.seat === seat));
    const lots = actions.flatMap((action) => /^lots (\d)/.exec(actionText(referee, action))?.[1] ?? []);
    for (const [draw, first] of (lots.length > 0 ? lots.map(Number) : [0]).entries()) {
      this.placeWins[draw] ??= seats.map(() => 0);
      for (const seat of seats) this.placeWins[draw][wrap(seat - first, seats.length)] += shareOf(seat);
    }
  }

  private note(question: string, answer: string | undefined): void {
    const counts = this.answers.get(question) ?? new Map<string, number>();
    if (answer !== undefined) this.answers.set(question, counts.set(answer, (counts.get(answer) ?? 0) + 1));
  }

  /** Says whether there was anything else to do. A question with one answer on offer is not asked. */
  private noteDecision(action: number): boolean {
    const legal = legalIn(this.game);
    for (const [question, answerOf] of Object.entries(this.signs.questions)) {
      const answer = answerOf(action);
      if (answer === undefined || legal.every((other) => (answerOf(other) ?? answer) === answer)) continue;
      this.note(question, answer);
    }
    return legal.length > 1;
  }

  private noteTurns(turns: readonly Turn[]): void {
    for (const [i, { before, after, hasChoice }] of turns.entries()) {
      this.turns++;
      this.idleTurns += Number(!hasChoice);
      this.undoneTurns += Number(i > 0 && after !== before && after === turns[i - 1].before);
    }
  }
}
