// Sword and Planet on screen: the world beside the hand, across the screen when a space is to be chosen, and close up in a fight.
import { drawCounts, drawSpotButton } from '../../../kit/buttons.ts';
import { drawBurst } from '../../../kit/effects.ts';
import { isAnimating, isOpen, isPerson, type Scene } from '../../../kit/scene.ts';
import { TABLE_BOTTOM, type View } from '../../../kit/view.ts';
import { type Canvas, clipped, WIDTH } from '../../../machine/canvas.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { between, bitsOf, hasBit, NONE, wave } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { clear } from '../../../machine/screen.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { printWithin } from '../../../machine/text.ts';
import { type Verb, verbOf } from '../../../rules/actions.ts';
import { isHostile } from '../rules/actions.ts';
import { FACES, Sort } from '../rules/cards.ts';
import { CAST } from '../rules/cast.ts';
import { escortsFor } from '../rules/resources.ts';
import {
  commanderAt,
  headquartersOf,
  isCity,
  isFlood,
  isSeat,
  Phase,
  type Position,
  type State,
  termsOf,
} from '../rules/state.ts';
import { Act, cardOf } from '../rules/verbs.ts';
import { Kind, MAP, REGION_NAMES } from '../rules/world.ts';
import { drawBanner, drawCloseUp, drawFigure, SIDE_NAMES } from './art.ts';
import { BESIDE_HAND, type Chart, CHART_TOP, CLOSE_UPS, isCloseUp, spaceX, spaceY, WHOLE } from './chart.ts';
import {
  browses,
  CARD,
  CHARACTER,
  COLUMN_WIDTH,
  COLUMN_X,
  COUNT,
  isCard,
  latestPick,
  layout,
  leastCount,
  LOOK,
  mostCount,
  page,
  Page,
  spotOf,
  STANCE,
  VERB,
  warning,
  whyNot,
  windowY,
} from './controls.ts';
import { goesWithoutSaying, likeliest } from './cursor.ts';
import { drawOverview } from './overview.ts';
import {
  drawCardNote,
  drawCharacters,
  drawColumn,
  drawEndings,
  drawHeader,
  drawStandings,
  sayCharacter,
} from './panels.ts';
import { drawBattle, drawCheck, drawContest, drawStances } from './reports.ts';
import {
  describe,
  harms,
  hasTurnEnded,
  isFighting,
  MARCH_FRAMES,
  ownFrames,
  playSounds,
  review,
  scenePlace,
  touches,
  TUMBLE_FRAMES,
} from './story.ts';

const SPECTACLES = bitsOf(Phase.Initiative, Phase.Route, Phase.Raze, Phase.Check, Phase.Combat);
const GROUNDS: readonly string[] = ['clear, 1 point', 'rough, 2 points', 'broken, 3 points'];
const STANCE_HELP: readonly string[] = [
  'A *raid* is first, and sheds little blood. Only 3 a side fight.',
  'In a *skirmish* 5 a side fight, and tactics count double.',
  'In a *pitched* battle 12 a side fight, and every second hit kills.',
  'A *siege* is last. 12 a side fight, walls count least, and tactics not at all.',
];

function promptSpace(text: Line, state: Position, scene: Scene, space: number): void {
  const place = MAP[space];
  add(text, words`*${place.name}*`);
  if (isCity(state, space))
    add(text, words` (${REGION_NAMES[place.region]}): track ${state.tracks[space]} of ${place.track}`);
  else
    add(
      text,
      words`: ${place.kind <= Kind.Broken ? GROUNDS[place.kind] : place.track > state.tracks[space] ? 'in ruins' : place.kind === Kind.Wastes ? 'barbarian land' : 'a fortress'}`,
    );
  if (state.walls[space] > 0) add(text, words`, walls ${state.walls[space]}`);
  if (state.troops[space] > 0) {
    add(text, words`, `);
    add(text, counted(state.troops[space], 'troop'));
  }
  if (commanderAt(state, space) !== NONE) add(text, words`, ${CAST[commanderAt(state, space)].name}`);
  add(text, words`.`);
  if (state.leader === NONE || !isOpen(scene, space)) return;
  add(
    text,
    words` *${space === state.posts[state.leader] ? 'Halt' : isHostile(state, space) ? 'Attack' : 'March'}* here.`,
  );
}

function promptPhase(text: Line, state: Position, scene: Scene): void {
  add(
    text,
    words`${SIDE_NAMES[state.phase === Phase.Contest ? state.holders[state.targets[state.leader]] : state.turn]}: `,
  );
  if (scene.cursor >= LOOK) add(text, words`look round, and go back when you are ready.`);
  else if (state.phase === Phase.Take && termsOf(state).hasFloods)
    add(
      text,
      words`resource cards bring gold: ${isFlood(state) ? '*double* in this flood' : 'double in the next turn'}. Action cards fill the rest of your hand of 7.`,
    );
  else if (state.phase === Phase.Take && escortsFor(state, 1) > 0)
    add(
      text,
      words`each resource card brings gold, and a *troop* to ${MAP[headquartersOf(state, state.turn)].name}. Action cards fill your hand to 7.`,
    );
  else if (state.phase === Phase.Take)
    add(text, words`resource cards bring gold, and action cards fill the rest of your hand of 7.`);
  else if (state.phase === Phase.Contest)
    add(text, words`win the check to name the stance. Lose it, and every hit on you kills.`);
  else if (scene.depth > 0 && scene.picks[0] === VERB + Act.pass.verb)
    add(text, words`keep one action card for the next turn.`);
  else if (scene.cursor === VERB + Act.tap.verb)
    add(
      text,
      words`spend a resource card to *draw on a city*: it pays ${isFlood(state) ? 'twice ' : ''}its track in gold, and drops a space.`,
    );
  else if (scene.cursor === VERB + Act.raise.verb)
    add(text, words`spend a resource card to *raise a city* one space up its track.`);
  else if (scene.cursor === VERB + Act.activate.verb)
    add(text, words`spend any action card to *activate a leader*, who marches 4 points and may attack.`);
  else if (scene.cursor === VERB + Act.seize.verb)
    add(text, words`spend any action card to *take a villain*, who leads like a general. A rival can take it back.`);
  else if (scene.cursor === VERB + Act.recruit.verb) add(text, words`*recruit* troops in a city, for 2● each.`);
  else if (scene.cursor === VERB + Act.wall.verb) add(text, words`build a city's *wall* one level higher, for 3●.`);
  else if (isCard(scene.cursor)) add(text, words`choose the card to spend. Its face will have no effect.`);
  else if (page(state, scene) === Page.Counting) add(text, words`choose a number.`);
  else
    add(
      text,
      words`${state.phase === Phase.Resources ? 'use a resource card, buy, or pass.' : 'use an action card, or pass.'}`,
    );
}

function prompt(text: Line, state: Position, scene: Scene): void {
  const spot = scene.cursor;
  if (spot >= 0 && spot < CARD) promptSpace(text, state, scene, spot);
  else if (spot >= CARD && spot < CHARACTER && scene.depth === 0)
    add(
      text,
      words`*Play* ${FACES[spot - CARD].name}: ${FACES[spot - CARD].text}${FACES[spot - CARD].sort === Sort.Value && isFlood(state) ? ' The *flood* doubles it.' : ''}`,
    );
  else if (spot >= STANCE && spot < COUNT)
    add(text, words`${STANCE_HELP[spot - STANCE]}${state.phase === Phase.Declare ? ' Or go back, and halt.' : ''}`);
  else if (spot >= CHARACTER && spot < VERB) {
    const who = spot - CHARACTER;
    sayCharacter(text, who);
    if (state.posts[who] !== NONE && isSeat(state.masters[who]))
      add(text, words` With ${state.troops[state.posts[who]]} in ${MAP[state.posts[who]].name}.`);
  } else promptPhase(text, state, scene);
}

/** The space of the fight that is on screen, or NONE. */
function battlefield(before: Position, state: Position, scene: Scene): number {
  if (isAnimating(scene))
    return isFighting(before) && scene.frame < ownFrames(before, scene) ? before.targets[before.leader] : NONE;
  if (isFighting(state)) return state.targets[state.leader];
  return scene.choosing && page(state, scene) === Page.Stances ? latestPick(scene) : NONE;
}

/** The whole map is for choosing a space, and for a person's own march. */
function chartOf(before: Position, state: Position, scene: Scene): Chart {
  const space = battlefield(before, state, scene);
  if (space !== NONE) return CLOSE_UPS[space];
  if (scene.choosing)
    return page(state, scene) === Page.Map || page(state, scene) === Page.Counting ? WHOLE : BESIDE_HAND;
  const { leader, turn } = isAnimating(scene) ? before : state;
  return leader !== NONE && isPerson(scene, turn) && (!isAnimating(scene) || scene.frame < ownFrames(before, scene))
    ? WHOLE
    : BESIDE_HAND;
}

function isShowing(before: Position, scene: Scene, verb: Verb): boolean {
  return isAnimating(scene) && verbOf(scene.last) === verb && scene.frame < ownFrames(before, scene);
}

/** The outcome of a march or a battle is held back until it has been seen. */
function shown(before: Position, state: Position, scene: Scene): Position {
  return (isShowing(before, scene, Act.march.verb) && scene.frame < MARCH_FRAMES) ||
    (isShowing(before, scene, Act.hits.verb) && scene.frame < TUMBLE_FRAMES + 20)
    ? before
    : state;
}

function drawMarch(canvas: Canvas, chart: Chart, before: Position, scene: Scene): void {
  const [from, to] = [before.posts[before.leader], Act.march.to(scene.last)];
  const x = between(spaceX(chart, from), spaceX(chart, to), scene.frame, MARCH_FRAMES);
  const y = between(spaceY(chart, from), spaceY(chart, to), scene.frame, MARCH_FRAMES) + wave(scene.frame * 8, 1);
  drawBanner(canvas, before.turn, Act.march.troops(scene.last), 0, x, y);
  drawFigure(canvas, before.leader, before.turn, x - 10, y - 1);
}

function drawAction(canvas: Canvas, chart: Chart, before: Position, state: Position, scene: Scene): void {
  const space = scenePlace(before, state, scene);
  if (scene.frame >= ownFrames(before, scene) && hasTurnEnded(before, state)) {
    drawStandings(canvas, state, 'Glory');
    return;
  }
  if (space !== NONE && !isCloseUp(chart))
    drawBurst(canvas, spaceX(chart, space), spaceY(chart, space), scene.frame % 20, 20, Colour.Yellow);
  if (isShowing(before, scene, Act.play.verb)) drawCardNote(canvas, state, cardOf(scene.last));
  else if (isShowing(before, scene, Act.march.verb) && shown(before, state, scene) === before)
    drawMarch(canvas, chart, before, scene);
  else if (isShowing(before, scene, Act.hits.verb)) {
    if (shown(before, state, scene) === before)
      drawBurst(canvas, spaceX(chart, space), spaceY(chart, space), scene.clock & 15, 30, Colour.White);
    drawBattle(canvas, before, scene);
  } else if (before.phase === Phase.Check) drawCheck(canvas, before, scene);
}

function drawPage(canvas: Canvas, state: Position, scene: Scene): void {
  switch (page(state, scene)) {
    case Page.Counting:
      drawCounts(
        canvas,
        scene,
        state.phase === Phase.March ? 'How many go?' : 'How many?',
        COUNT,
        leastCount(state),
        mostCount(state, scene),
        false,
        windowY(scene),
      );
      break;
    case Page.Stances:
      drawStances(canvas, state, scene);
      break;
    case Page.Contest:
      drawContest(canvas, state, scene);
      break;
    case Page.Standings:
      drawStandings(canvas, state, 'Scores');
      break;
    case Page.Taking:
      printWithin(canvas, words`Resource cards:`, COLUMN_X, 128, COLUMN_WIDTH, Colour.White);
      for (let count = 0; count <= mostCount(state, scene); count++)
        drawSpotButton(canvas, scene, words`${count}`, COUNT + count, true);
      break;
    default:
      drawCharacters(canvas, state, scene, page(state, scene) === Page.Hiring);
  }
}

function drawWorld(canvas: Canvas, chart: Chart, before: Position, state: Position, scene: Scene): void {
  const position = shown(before, state, scene);
  if (isCloseUp(chart)) drawCloseUp(canvas, chart, position, scene);
  else if (!scene.choosing || page(state, scene) !== Page.Hiring) {
    const marcher = isShowing(before, scene, Act.march.verb) && position === before ? before.leader : NONE;
    drawOverview(canvas, chart, position, scene, marcher);
    if (chart === BESIDE_HAND) drawEndings(canvas, state);
    if (chart === BESIDE_HAND) drawColumn(canvas, state, scene);
  }
}

function draw(canvas: Canvas, before: Position, state: Position, scene: Scene): void {
  const chart = chartOf(before, state, scene);
  clear(canvas, Colour.Ink);
  clipped(canvas, 0, CHART_TOP, WIDTH, TABLE_BOTTOM - CHART_TOP, () => drawWorld(canvas, chart, before, state, scene));
  drawHeader(
    canvas,
    isAnimating(scene) && scene.frame < ownFrames(before, scene) && before.phase !== state.phase ? before : state,
  );
  beginTextLayer();
  if (isAnimating(scene)) drawAction(canvas, chart, before, state, scene);
  else if (scene.choosing) drawPage(canvas, state, scene);
}

export const VIEW: View<State> = {
  likeliest,
  presumed: (state, scene) =>
    state.phase === Phase.Declare && isHostile(state, likeliest(state, scene)) ? likeliest(state, scene) : NONE,
  goesWithoutSaying,
  touches,
  harms,
  isFormality: (action) => Act.halt.is(action) || Act.pass.is(action),
  finish: (state) => (state.leader === NONE ? VERB + Act.pass.verb : state.posts[state.leader]),
  // What an action sets off is the Glory table or the horde.
  isSpectacle: (before, state, scene) =>
    hasBit(SPECTACLES, state.phase) || review(before, state, scene.last, scene) > ownFrames(before, scene),
  saySpot(text, state, spot) {
    if (spot >= CARD) return;
    add(text, words`${MAP[spot].name}`);
    if (state.holders[spot] !== NONE) add(text, words`, held by ${SIDE_NAMES[state.holders[spot]]}`);
  },
  layout,
  spotOf,
  browses,
  whyNot,
  prompt,
  warning,
  present: review,
  describe,
  update: playSounds,
  draw,
};
