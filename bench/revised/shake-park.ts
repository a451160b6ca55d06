// Shake Park under examination.
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { RULES } from '../../src/core/games/shake-park/rules/index.ts';
import { Resource, Site, TURNS } from '../../src/core/games/shake-park/rules/state.ts';
import { Act, RESOURCE_NAMES, SIZE_NAMES } from '../../src/core/games/shake-park/rules/verbs.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { Level } from '../../src/core/search/task.ts';
import type { Player } from '../../src/platform/node/simulation.ts';
import { nativePlayer } from '../../training/players.ts';
import { examine } from './examination.ts';
import { copycat, legalIn, withHabit } from './habits.ts';

const park = heldPosition(RULES);
const round = (): number => park.round;
const ifLegal = (action: number): number | undefined => (legalIn(SHAKE_PARK).includes(action) ? action : undefined);

function onlySize(size: Site, level: Level): Player {
  return withHabit(
    SHAKE_PARK,
    (usual) => {
      if (!Act.build.is(usual) || Act.build.size(usual) === size || park.round === TURNS - 1) return undefined;
      return ifLegal(Act.build.of(size, Act.build.site(usual))) ?? Act.end.of();
    },
    level,
  );
}

const waiting = (turns: number): Player =>
  withHabit(SHAKE_PARK, () => (park.round < TURNS - turns ? ifLegal(Act.end.of()) : undefined));
const nudging = (resource: Resource): Player => withHabit(SHAKE_PARK, () => ifLegal(Act.nudge.of(resource)));

export const examineShakePark = (): void =>
  examine({
    game: SHAKE_PARK,
    rules: RULES,
    gifts: {
      customers: [
        [2, 1],
        [7, 3],
      ],
    },
    round,
    questions: {
      'which button': (action) => (Act.nudge.is(action) ? RESOURCE_NAMES[Act.nudge.resource(action)] : undefined),
      'which size': (action) => (Act.build.is(action) ? SIZE_NAMES[Act.build.size(action)] : undefined),
    },
    plans: {
      copycat: copycat(SHAKE_PARK, round),
      'wait for the last turn': waiting(1),
      'wait for the last four': waiting(4),
      'only stalls': onlySize(Site.Minor, Level.Hard),
      'only wheels': onlySize(Site.Major, Level.Hard),
      ...Object.fromEntries(RESOURCE_NAMES.map((name, resource) => [`always nudge ${name}`, nudging(resource)])),
    },
    rivals: {
      'copycat, as master': copycat(SHAKE_PARK, round, Level.Master),
      'only stalls, as master': onlySize(Site.Minor, Level.Master),
      'the planner': nativePlayer(SHAKE_PARK, Level.Hard),
    },
  });
