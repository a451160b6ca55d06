// Sword and Planet on screen: an overview beside the hand, and a scrolling close-up whenever a space is in question.
import { drawCounts, drawSpotButton } from '../../../kit/buttons.ts';
import { drawBurst } from '../../../kit/effects.ts';
import { isAnimating, isOpen, scene } from '../../../kit/scene.ts';
import { TABLE_BOTTOM, type View } from '../../../kit/view.ts';
import { say, sayCount } from '../../../machine/line.ts';
import { between, bitsOf, hasBit, NONE, wave } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { clear, clipTo, WIDTH } from '../../../machine/screen.ts';
import { printWithin } from '../../../machine/text.ts';
import { verbOf, type Verb } from '../../../rules/actions.ts';
import { isHostile } from '../rules/actions.ts';
import { CAST } from '../rules/cast.ts';
import { commanderAt, isCity, isSeat, Phase, type Position, type State } from '../rules/state.ts';
import { Act, cardOf } from '../rules/verbs.ts';
import { Kind, MAP, REGION_NAMES } from '../rules/world.ts';
import { drawBanner, drawCloseUp, drawFigure, drawInset, drawOverview, SIDE_NAMES } from './art.ts';
import {
  centreOn,
  CHART_TOP,
  closeUp,
  driftTo,
  isInSight,
  OVERVIEW,
  scrollByPointer,
  spaceX,
  spaceY,
} from './chart.ts';
import {
  browses,
  CARD,
  CHARACTER,
  COLUMN_WIDTH,
  COLUMN_X,
  COUNT,
  layout,
  leastCount,
  LOOK,
  mostCount,
  page,
  Page,
  pickedCard,
  spotOf,
  STANCE,
  VERB,
  warning,
  whyNot,
  WINDOW_Y,
} from './controls.ts';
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
  hasTurnEnded,
  isFighting,
  MARCH_FRAMES,
  ownFrames,
  playSounds,
  review,
  scenePlace,
  TUMBLE_FRAMES,
} from './story.ts';

const GROUNDS: readonly string[] = ['clear, 1 point', 'rough, 2 points', 'broken, 3 points'];
const STANCE_HELP: readonly string[] = [
  'A *raid* is first, and sheds little blood. Only 3 a side fight.',
  'In a *skirmish* 5 a side fight, and tactics count double.',
  'In a *pitched* battle 12 a side fight, and every second hit kills.',
  'A *siege* is last. 12 a side fight, walls count least, and tactics not at all.',
];

const SPARKLING = bitsOf(
  ...[
    Act.capital,
    Act.general,
    Act.roll,
    Act.play,
    Act.tap,
    Act.raise,
    Act.recruit,
    Act.wall,
    Act.hire,
    Act.return,
  ].map(({ verb }) => verb),
);

/** The step of the choice for which the camera was last placed. */
let framed = NONE;

function promptSpace(state: Position, space: number): void {
  const place = MAP[space];
  say`*${place.name}*`;
  if (isCity(state, space)) say` (${REGION_NAMES[place.region]}): track ${state.tracks[space]} of ${place.track}`;
  else
    say`: ${place.kind <= Kind.Broken ? GROUNDS[place.kind] : place.track > state.tracks[space] ? 'in ruins' : place.kind === Kind.Wastes ? 'barbarian land' : 'a fortress'}`;
  if (state.walls[space] > 0) say`, walls ${state.walls[space]}`;
  if (state.troops[space] > 0) {
    say`, `;
    sayCount(state.troops[space], 'troop');
  }
  if (commanderAt(state, space) !== NONE) say`, ${CAST[commanderAt(state, space)].name}`;
  say`.`;
  if (state.leader === NONE || !isOpen(space)) return;
  say` *${space === state.posts[state.leader] ? 'Halt' : isHostile(state, space) ? 'Attack' : 'March'}* here.`;
}

function promptPhase(state: Position): void {
  say`${SIDE_NAMES[state.phase === Phase.Contest ? state.holders[state.targets[state.leader]] : state.turn]}: `;
  if (scene.cursor >= LOOK) say`look round, and go back when you are ready.`;
  else if (state.phase === Phase.Take)
    say`resource cards bring gold, and action cards fill the rest of your hand of 7.`;
  else if (state.phase === Phase.Contest) say`win the check to name the stance. Lose it, and every hit on you kills.`;
  else if (scene.depth > 0 && scene.picks[0] === VERB + Act.pass.verb) say`keep one action card for the next turn.`;
  else if (scene.cursor === VERB + Act.tap.verb) say`gain gold for the city's track, which then drops.`;
  else if (scene.cursor === VERB + Act.raise.verb) say`move a city one space up its track.`;
  else if (scene.cursor === VERB + Act.activate.verb) say`a leader marches 4 points, and may attack.`;
  else if (scene.cursor === VERB + Act.seize.verb) say`a villain leads like a general, but a rival can take it back.`;
  else if (page(state) === Page.Counting) say`choose a number.`;
  else say`${state.phase === Phase.Resources ? 'use a resource card, buy, or pass.' : 'use an action card, or pass.'}`;
}

function prompt(state: Position): void {
  const spot = scene.cursor;
  if (spot >= 0 && spot < CARD) promptSpace(state, spot);
  else if (spot >= STANCE && spot < COUNT) say`${STANCE_HELP[spot - STANCE]}`;
  else if (spot >= CHARACTER && spot < VERB) {
    const who = spot - CHARACTER;
    sayCharacter(who);
    if (state.posts[who] !== NONE && isSeat(state.masters[who]))
      say` With ${state.troops[state.posts[who]]} in ${MAP[state.posts[who]].name}.`;
  } else promptPhase(state);
}

/** The space that the close-up is on, or NONE for the overview. */
function focus(before: Position, state: Position): number {
  if (isAnimating()) return scenePlace(before, state);
  if (isFighting(state)) return state.targets[state.leader];
  if (scene.choosing && page(state) > Page.Map) return scene.picks[scene.depth - 1];
  if (scene.choosing && page(state) === Page.Map && scene.cursor >= 0 && scene.cursor < CARD) return scene.cursor;
  return state.leader === NONE ? NONE : state.posts[state.leader];
}

function update(before: Position, state: Position): void {
  const space = focus(before, state);
  const step = scene.count * 8 + (scene.choosing ? 1 + scene.depth : 0);
  const roaming = scene.choosing && page(state) === Page.Map;
  playSounds(before, state);
  if (space === NONE) return;
  if (roaming ? framed !== step : !isInSight(space)) centreOn(space);
  else if (roaming && scene.pointing) scrollByPointer();
  else driftTo(space, roaming ? 0 : 26);
  framed = step;
}

function isShowing(before: Position, verb: Verb): boolean {
  return isAnimating() && verbOf(scene.last) === verb && scene.frame < ownFrames(before);
}

/** The outcome of a march or a battle is held back until it has been seen. */
function shown(before: Position, state: Position): Position {
  return (isShowing(before, Act.march.verb) && scene.frame < MARCH_FRAMES) ||
    (isShowing(before, Act.hits.verb) && scene.frame < TUMBLE_FRAMES + 40)
    ? before
    : state;
}

function drawMarch(before: Position): void {
  const from = before.posts[before.leader];
  const x = between(spaceX(closeUp, from), spaceX(closeUp, Act.march.to(scene.last)), scene.frame, MARCH_FRAMES);
  const y =
    between(spaceY(closeUp, from), spaceY(closeUp, Act.march.to(scene.last)), scene.frame, MARCH_FRAMES) +
    wave(scene.frame * 8, 1);
  drawFigure(before.leader, before.turn, x - 4, y - 3);
  drawBanner(before.turn, Act.march.troops(scene.last), 0, x + 3, y - 10);
}

function drawAction(before: Position, state: Position, space: number): void {
  if (scene.frame >= ownFrames(before)) {
    if (hasTurnEnded(before, state)) drawStandings(state, 'Glory');
    return;
  }
  if (space !== NONE && hasBit(SPARKLING, verbOf(scene.last)) && scene.frame < 24)
    drawBurst(spaceX(closeUp, space), spaceY(closeUp, space), scene.frame, 24, Colour.Yellow);
  if (isShowing(before, Act.play.verb)) drawCardNote(cardOf(scene.last), false);
  else if (isShowing(before, Act.march.verb) && shown(before, state) === before) drawMarch(before);
  else if (isShowing(before, Act.hits.verb)) {
    if (shown(before, state) === before)
      drawBurst(spaceX(closeUp, space), spaceY(closeUp, space), scene.clock & 15, 30, Colour.White);
    drawBattle(before, state);
  } else if (before.phase === Phase.Check) drawCheck(before);
}

function drawPage(state: Position): void {
  const card = scene.cursor >= CARD && scene.cursor < CHARACTER ? scene.cursor - CARD : pickedCard();
  switch (page(state)) {
    case Page.Map:
      drawInset(state, scene.pointing ? scene.pointerX : 319);
      break;
    case Page.Counting:
      drawCounts(
        state.phase === Phase.March ? 'How many go?' : 'How many?',
        COUNT,
        leastCount(state),
        mostCount(state),
        false,
        WINDOW_Y,
      );
      break;
    case Page.Stances:
      drawStances(state);
      break;
    case Page.Contest:
      drawContest(state);
      break;
    case Page.Standings:
      drawStandings(state, 'Scores');
      break;
    case Page.Taking:
      if (card !== NONE) drawCardNote(card, true);
      printWithin(say`Resource cards:`, COLUMN_X, 131, COLUMN_WIDTH, Colour.White);
      for (let count = 0; count <= mostCount(state); count++) drawSpotButton(say`${count}`, COUNT + count, true);
      break;
    default:
      drawCharacters(state, page(state) === Page.Hiring);
      if (card !== NONE) drawCardNote(card, true);
  }
}

function draw(before: Position, state: Position): void {
  const space = focus(before, state);
  const showing = scene.choosing ? page(state) : Page.Hand;
  clear(Colour.Ink);
  clipTo(0, CHART_TOP, WIDTH, TABLE_BOTTOM - CHART_TOP);
  if (space !== NONE || showing >= Page.Map)
    drawCloseUp(
      shown(before, state),
      isShowing(before, Act.march.verb) && shown(before, state) === before ? before.leader : NONE,
    );
  else if (showing !== Page.Hiring) {
    drawOverview(OVERVIEW, state);
    drawEndings(state);
    drawColumn(state);
  }
  clipTo(0, 0, WIDTH, TABLE_BOTTOM);
  drawHeader(isAnimating() && scene.frame < ownFrames(before) && before.phase !== state.phase ? before : state);
  if (isAnimating()) drawAction(before, state, space);
  else if (scene.choosing) drawPage(state);
}

export const VIEW: View<State> = {
  layout,
  spotOf,
  browses,
  whyNot,
  prompt,
  warning,
  review,
  describe,
  update,
  draw,
};
