// Sword and Planet on screen: an overview beside the hand, and a scrolling close-up whenever a space is in question.
import { say, sayCount } from '../../machine/line.ts';
import { between, NONE, wave } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { clear, clipTo, WIDTH } from '../../machine/screen.ts';
import { printWithin } from '../../machine/text.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { drawCounts, drawSpotButton } from '../buttons.ts';
import { drawBurst } from '../effects.ts';
import { noInvitation, noSpot, TABLE_BOTTOM, type View } from '../game.ts';
import { isAnimating, isOpen, scene } from '../scene.ts';
import { isHostile } from './actions.ts';
import { CAST } from './cast.ts';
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
  Page,
  page,
  pickedCard,
  spotOf,
  STANCE,
  VERB,
  warning,
  whyNot,
  WINDOW_Y,
} from './controls.ts';
import { drawBanner, drawCloseUp, drawFigure, drawInset, drawOverview, SIDE_NAMES } from './map.ts';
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
import { commanderAt, isCity, isSeat, Phase, state, Verb, type State } from './state.ts';
import {
  before,
  describe,
  hasTurnEnded,
  MARCH_FRAMES,
  ownFrames,
  playSounds,
  review,
  scenePlace,
  TUMBLE_FRAMES,
} from './story.ts';
import { Kind, MAP, REGION_NAMES } from './world.ts';

const GROUNDS: readonly string[] = ['clear, 1 point', 'rough, 2 points', 'broken, 3 points'];
const STANCE_HELP: readonly string[] = [
  'A *raid* is first, and sheds little blood. Only 3 a side fight.',
  'In a *skirmish* 5 a side fight, and tactics count double.',
  'In a *pitched* battle 12 a side fight, and every second hit kills.',
  'A *siege* is last. 12 a side fight, walls count least, and tactics not at all.',
];

/** The step of the choice for which the camera was last placed. */
let framed = NONE;

function promptSpace(space: number): void {
  const place = MAP[space];
  say`*${place.name}*`;
  if (isCity(space)) say` (${REGION_NAMES[place.region]}): track ${state.tracks[space]} of ${place.track}`;
  else
    say`: ${place.kind <= Kind.Broken ? GROUNDS[place.kind] : place.track > state.tracks[space] ? 'in ruins' : place.kind === Kind.Wastes ? 'barbarian land' : 'a fortress'}`;
  if (state.walls[space] > 0) say`, walls ${state.walls[space]}`;
  if (state.troops[space] > 0) {
    say`, `;
    sayCount(state.troops[space], 'troop');
  }
  if (commanderAt(space) !== NONE) say`, ${CAST[commanderAt(space)].name}`;
  say`.`;
  if (state.leader === NONE || !isOpen(space)) return;
  say` *${space === state.posts[state.leader] ? 'Halt' : isHostile(space) ? 'Attack' : 'March'}* here.`;
}

function promptPhase(): void {
  say`${SIDE_NAMES[state.phase === Phase.Contest ? state.holders[state.targets[state.leader]] : state.turn]}: `;
  if (scene.cursor >= LOOK) say`look round, and go back when you are ready.`;
  else if (state.phase === Phase.Take)
    say`resource cards bring gold, and action cards fill the rest of your hand of 7.`;
  else if (state.phase === Phase.Contest) say`win the check to name the stance. Lose it, and every hit on you kills.`;
  else if (scene.depth > 0 && scene.picks[0] === VERB + Verb.Pass) say`keep one action card for the next turn.`;
  else if (scene.cursor === VERB + Verb.Tap) say`gain gold for the city's track, which then drops.`;
  else if (scene.cursor === VERB + Verb.Raise) say`move a city one space up its track.`;
  else if (scene.cursor === VERB + Verb.Activate) say`a leader marches 4 points, and may attack.`;
  else if (scene.cursor === VERB + Verb.Seize) say`a villain leads like a general, but a rival can take it back.`;
  else if (page() === Page.Counting) say`choose a number.`;
  else say`${state.phase === Phase.Resources ? 'use a resource card, buy, or pass.' : 'use an action card, or pass.'}`;
}

function prompt(): void {
  const spot = scene.cursor;
  if (spot >= 0 && spot < CARD) promptSpace(spot);
  else if (spot >= STANCE && spot < COUNT) say`${STANCE_HELP[spot - STANCE]}`;
  else if (spot >= CHARACTER && spot < VERB) {
    const who = spot - CHARACTER;
    sayCharacter(who);
    if (state.posts[who] !== NONE && isSeat(state.masters[who]))
      say` With ${state.troops[state.posts[who]]} in ${MAP[state.posts[who]].name}.`;
  } else promptPhase();
}

/** The space that the close-up is on, or NONE for the overview. */
function focus(): number {
  if (isAnimating()) return scenePlace();
  if (state.phase >= Phase.Contest && state.phase <= Phase.Combat) return state.targets[state.leader];
  if (scene.choosing && page() > Page.Map) return scene.picks[scene.depth - 1];
  if (scene.choosing && page() === Page.Map && scene.cursor >= 0 && scene.cursor < CARD) return scene.cursor;
  return state.leader === NONE ? NONE : state.posts[state.leader];
}

function update(): void {
  const space = focus();
  const step = scene.count * 8 + (scene.choosing ? 1 + scene.depth : 0);
  const roaming = scene.choosing && page() === Page.Map;
  playSounds();
  if (space === NONE) return;
  if (roaming ? framed !== step : !isInSight(space)) centreOn(space);
  else if (roaming && scene.pointing) scrollByPointer();
  else driftTo(space, roaming ? 0 : 26);
  framed = step;
}

function isShowing(verb: Verb): boolean {
  return isAnimating() && verbOf(scene.last) === verb && scene.frame < ownFrames();
}

/** The outcome of a march or a battle is held back until it has been seen. */
function shown(): State {
  return (isShowing(Verb.March) && scene.frame < MARCH_FRAMES) ||
    (isShowing(Verb.Hits) && scene.frame < TUMBLE_FRAMES + 40)
    ? before
    : state;
}

function drawMarch(): void {
  const from = before.posts[before.leader];
  const x = between(spaceX(closeUp, from), spaceX(closeUp, firstOf(scene.last)), scene.frame, MARCH_FRAMES);
  const y =
    between(spaceY(closeUp, from), spaceY(closeUp, firstOf(scene.last)), scene.frame, MARCH_FRAMES) +
    wave(scene.frame * 8, 1);
  drawFigure(before.leader, before.turn, x - 4, y - 3);
  drawBanner(before.turn, secondOf(scene.last), 0, x + 3, y - 10);
}

function drawAction(space: number): void {
  if (scene.frame >= ownFrames()) {
    if (hasTurnEnded()) drawStandings('Glory');
    return;
  }
  if (space !== NONE && verbOf(scene.last) < Verb.Activate && scene.frame < 24)
    drawBurst(spaceX(closeUp, space), spaceY(closeUp, space), scene.frame, 24, Colour.Yellow);
  if (isShowing(Verb.Play)) drawCardNote(firstOf(scene.last), false);
  else if (isShowing(Verb.March) && shown() === before) drawMarch();
  else if (isShowing(Verb.Hits)) {
    if (shown() === before)
      drawBurst(spaceX(closeUp, space), spaceY(closeUp, space), scene.clock & 15, 30, Colour.White);
    drawBattle();
  } else if (before.phase === Phase.Check) drawCheck();
}

function drawPage(): void {
  const card = scene.cursor >= CARD && scene.cursor < CHARACTER ? scene.cursor - CARD : pickedCard();
  switch (page()) {
    case Page.Map:
      drawInset(state, scene.pointing ? scene.pointerX : 319);
      break;
    case Page.Counting:
      drawCounts(
        state.phase === Phase.March ? 'How many go?' : 'How many?',
        COUNT,
        leastCount(),
        mostCount(),
        false,
        WINDOW_Y,
      );
      break;
    case Page.Stances:
      drawStances();
      break;
    case Page.Contest:
      drawContest();
      break;
    case Page.Standings:
      drawStandings('Scores');
      break;
    case Page.Taking:
      if (card !== NONE) drawCardNote(card, true);
      printWithin(say`Resource cards:`, COLUMN_X, 131, COLUMN_WIDTH, Colour.White);
      for (let count = 0; count <= mostCount(); count++) drawSpotButton(say`${count}`, COUNT + count, true);
      break;
    default:
      drawCharacters(page() === Page.Hiring);
      if (card !== NONE) drawCardNote(card, true);
  }
}

function draw(): void {
  const space = focus();
  const showing = scene.choosing ? page() : Page.Hand;
  clear(Colour.Ink);
  clipTo(0, CHART_TOP, WIDTH, TABLE_BOTTOM - CHART_TOP);
  if (space !== NONE || showing >= Page.Map)
    drawCloseUp(shown(), isShowing(Verb.March) && shown() === before ? before.leader : NONE);
  else if (showing !== Page.Hiring) {
    drawOverview(OVERVIEW, state);
    drawEndings();
    drawColumn();
  }
  clipTo(0, 0, WIDTH, TABLE_BOTTOM);
  drawHeader(isAnimating() && scene.frame < ownFrames() && before.phase !== state.phase ? before : state);
  if (isAnimating()) drawAction(space);
  else if (scene.choosing) drawPage();
}

export const VIEW: View = {
  layout,
  spotOf,
  startsAfresh: noSpot,
  browses,
  keepsPick: false,
  whyNot,
  prompt,
  warning,
  invitation: noInvitation,
  review,
  describe,
  update,
  draw,
};
