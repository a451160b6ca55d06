// The page for `make dev`. After a rebuild it reloads, and sits down again at the same position.
import '../../src/platform/web/main.ts';
import { GAMES } from '../../src/core/games/list.ts';
import { NotationError, readAction, readChoices, recordOf, wordsOf } from '../../src/core/rules/reading.ts';
import { LEGAL } from '../../src/core/rules/rules.ts';
import { newSetup } from '../../src/core/shell/household/setup.ts';
import { current, takeUp } from '../../src/core/shell/occasions/current.ts';
import { FREE } from '../../src/core/shell/occasions/free.ts';
import { TUTORIAL } from '../../src/core/shell/occasions/tutorial.ts';
import { PLAY } from '../../src/core/shell/screens/play/play.ts';
import { flow } from '../../src/core/shell/session/flow.ts';
import { beginMatch } from '../../src/core/shell/session/match.ts';
import { scene, selectGame, table } from '../../src/core/shell/session/table.ts';
import { isShowing } from '../../src/core/shell/ui/stack.ts';

const KEY = 'horror-vacui-dev';

/** As text, so that it still means the same when verbs or options have moved. */
interface Place {
  readonly record: string;
  readonly players: number[];
  readonly seed: number;
  readonly isGuided: boolean;
  readonly step: number;
}

function remember(): void {
  const { game, match, isGuided } = table;
  if (!isShowing(PLAY) || current.occasion.isShow) return;
  const record = recordOf(game.referee, match.setup.choices, match.actions.subarray(0, scene.count));
  const place: Place = { record, players: [...match.setup.players], seed: match.seed, isGuided, step: flow.step };
  sessionStorage.setItem(KEY, JSON.stringify(place));
}

/** It goes as far as the new rules allow. */
function comeBack({ record, players, seed, isGuided, step }: Place): void {
  const [[id, ...options], ...lines] = record.trim().split('\n').map(wordsOf);
  const index = GAMES.findIndex(({ referee }) => referee.id === id);
  if (index < 0) return;
  selectGame(index);
  const { referee } = table.game;
  const { match } = table;
  const setup = newSetup();
  setup.players.set(players);
  try {
    setup.choices.set(readChoices(referee, options));
    beginMatch(match, setup, seed);
    referee.start(setup.choices);
    for (const words of lines) {
      const action = readAction(referee, words);
      if (referee.refusal(action) !== LEGAL) throw new NotationError(referee.refusal(action));
      referee.apply(action);
      match.actions[match.count++] = action;
    }
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    console.warn(`The game goes back to its action ${match.count}: ${error.message}`);
  }
  takeUp(isGuided ? TUTORIAL : FREE);
  flow.step = Math.min(step, table.game.tutorial.steps.length);
}

const kept = sessionStorage.getItem(KEY);
sessionStorage.removeItem(KEY);
if (kept) comeBack(JSON.parse(kept) as Place);
addEventListener('beforeunload', remember);
new EventSource('/esbuild').addEventListener('change', () => location.reload());
