// Sword and Planet on screen: the world beside the hand, across the screen when a space is to be chosen, and close up in a fight.
import { drawCounts, drawSpotButton } from '../../../kit/buttons.ts';
import { drawBurst } from '../../../kit/effects.ts';
import { isAnimating, isOpen, isPerson, scene } from '../../../kit/scene.ts';
import type { View } from '../../../kit/view.ts';
import { say, sayCount } from '../../../machine/line.ts';
import { between, bitsOf, hasBit, NONE, wave } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { clear, clip, clipTo } from '../../../machine/screen.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { printWithin } from '../../../machine/text.ts';
import { verbOf, type Verb } from '../../../rules/actions.ts';
import { isHostile } from '../rules/actions.ts';
import { FACES, Sort } from '../rules/cards.ts';
import { CAST } from '../rules/cast.ts';
import { commanderAt, isCity, isFlood, isSeat, Phase, type Position, type State } from '../rules/state.ts';
import { Act, cardOf } from '../rules/verbs.ts';
import { Kind, MAP, REGION_NAMES } from '../rules/world.ts';
import { drawBanner, drawCloseUp, drawFigure, SIDE_NAMES } from './art.ts';
import { BESIDE_HAND, centreOn, CHART_TOP, closeUp, spaceX, spaceY, WHOLE, type Chart } from './chart.ts';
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
  else if (state.phase === Phase.Take && state.revised)
    say`resource cards bring gold: ${isFlood(state) ? '*double* in this flood' : 'double in the next turn'}. Action cards fill the rest of your hand of 7.`;
  else if (state.phase === Phase.Take)
    say`resource cards bring gold, and action cards fill the rest of your hand of 7.`;
  else if (state.phase === Phase.Contest) say`win the check to name the stance. Lose it, and every hit on you kills.`;
  else if (scene.depth > 0 && scene.picks[0] === VERB + Act.pass.verb) say`keep one action card for the next turn.`;
  else if (scene.cursor === VERB + Act.tap.verb)
    say`spend a resource card to *draw on a city*: it pays ${isFlood(state) ? 'twice ' : ''}its track in gold, and drops a space.`;
  else if (scene.cursor === VERB + Act.raise.verb) say`spend a resource card to *raise a city* one space up its track.`;
  else if (scene.cursor === VERB + Act.activate.verb)
    say`spend any action card to *activate a leader*, who marches 4 points and may attack.`;
  else if (scene.cursor === VERB + Act.seize.verb)
    say`spend any action card to *take a villain*, who leads like a general. A rival can take it back.`;
  else if (scene.cursor === VERB + Act.recruit.verb) say`*recruit* troops in a city, for 2● each.`;
  else if (scene.cursor === VERB + Act.wall.verb) say`build a city's *wall* one level higher, for 3●.`;
  else if (isCard(scene.cursor)) say`choose the card to spend. Its face will have no effect.`;
  else if (page(state) === Page.Counting) say`choose a number.`;
  else say`${state.phase === Phase.Resources ? 'use a resource card, buy, or pass.' : 'use an action card, or pass.'}`;
}

function prompt(state: Position): void {
  const spot = scene.cursor;
  if (spot >= 0 && spot < CARD) promptSpace(state, spot);
  else if (spot >= CARD && spot < CHARACTER && scene.depth === 0)
    say`*Play* ${FACES[spot - CARD].name}: ${FACES[spot - CARD].text}${FACES[spot - CARD].sort === Sort.Value && isFlood(state) ? ' The *flood* doubles it.' : ''}`;
  else if (spot >= STANCE && spot < COUNT)
    say`${STANCE_HELP[spot - STANCE]}${state.phase === Phase.Declare ? ' Or go back, and halt.' : ''}`;
  else if (spot >= CHARACTER && spot < VERB) {
    const who = spot - CHARACTER;
    sayCharacter(who);
    if (state.posts[who] !== NONE && isSeat(state.masters[who]))
      say` With ${state.troops[state.posts[who]]} in ${MAP[state.posts[who]].name}.`;
  } else promptPhase(state);
}

/** The space of the fight that is on screen, or NONE. */
function battlefield(before: Position, state: Position): number {
  if (isAnimating())
    return isFighting(before) && scene.frame < ownFrames(before) ? before.targets[before.leader] : NONE;
  if (isFighting(state)) return state.targets[state.leader];
  return scene.choosing && page(state) === Page.Stances ? latestPick() : NONE;
}

/** The whole map is for choosing a space, and for a person's own march. */
function chartOf(before: Position, state: Position): Chart {
  if (battlefield(before, state) !== NONE) return closeUp;
  if (scene.choosing) return page(state) === Page.Map || page(state) === Page.Counting ? WHOLE : BESIDE_HAND;
  const { leader, turn } = isAnimating() ? before : state;
  return leader !== NONE && isPerson(turn) && (!isAnimating() || scene.frame < ownFrames(before)) ? WHOLE : BESIDE_HAND;
}

function isShowing(before: Position, verb: Verb): boolean {
  return isAnimating() && verbOf(scene.last) === verb && scene.frame < ownFrames(before);
}

/** The outcome of a march or a battle is held back until it has been seen. */
function shown(before: Position, state: Position): Position {
  return (isShowing(before, Act.march.verb) && scene.frame < MARCH_FRAMES) ||
    (isShowing(before, Act.hits.verb) && scene.frame < TUMBLE_FRAMES + 20)
    ? before
    : state;
}

function drawMarch(chart: Chart, before: Position): void {
  const [from, to] = [before.posts[before.leader], Act.march.to(scene.last)];
  const x = between(spaceX(chart, from), spaceX(chart, to), scene.frame, MARCH_FRAMES);
  const y = between(spaceY(chart, from), spaceY(chart, to), scene.frame, MARCH_FRAMES) + wave(scene.frame * 8, 1);
  drawBanner(before.turn, Act.march.troops(scene.last), 0, x, y);
  drawFigure(before.leader, before.turn, x - 10, y - 1);
}

function drawAction(chart: Chart, before: Position, state: Position): void {
  const space = scenePlace(before, state);
  if (scene.frame >= ownFrames(before) && hasTurnEnded(before, state)) {
    drawStandings(state, 'Glory');
    return;
  }
  if (space !== NONE && chart !== closeUp)
    drawBurst(spaceX(chart, space), spaceY(chart, space), scene.frame % 20, 20, Colour.Yellow);
  if (isShowing(before, Act.play.verb)) drawCardNote(state, cardOf(scene.last));
  else if (isShowing(before, Act.march.verb) && shown(before, state) === before) drawMarch(chart, before);
  else if (isShowing(before, Act.hits.verb)) {
    if (shown(before, state) === before)
      drawBurst(spaceX(chart, space), spaceY(chart, space), scene.clock & 15, 30, Colour.White);
    drawBattle(before);
  } else if (before.phase === Phase.Check) drawCheck(before);
}

function drawPage(state: Position): void {
  switch (page(state)) {
    case Page.Counting:
      drawCounts(
        state.phase === Phase.March ? 'How many go?' : 'How many?',
        COUNT,
        leastCount(state),
        mostCount(state),
        false,
        windowY(),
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
      printWithin(say`Resource cards:`, COLUMN_X, 128, COLUMN_WIDTH, Colour.White);
      for (let count = 0; count <= mostCount(state); count++) drawSpotButton(say`${count}`, COUNT + count, true);
      break;
    default:
      drawCharacters(state, page(state) === Page.Hiring);
  }
}

function draw(before: Position, state: Position): void {
  const chart = chartOf(before, state);
  const position = shown(before, state);
  const { left, top, right, bottom } = clip;
  clear(Colour.Ink);
  clipTo(left, Math.max(top, CHART_TOP), right - left, bottom - Math.max(top, CHART_TOP));
  if (chart === closeUp) {
    centreOn(battlefield(before, state));
    drawCloseUp(position);
  } else if (!scene.choosing || page(state) !== Page.Hiring) {
    drawOverview(chart, position, isShowing(before, Act.march.verb) && position === before ? before.leader : NONE);
    if (chart === BESIDE_HAND) drawEndings(state);
    if (chart === BESIDE_HAND) drawColumn(state);
  }
  clipTo(left, top, right - left, bottom - top);
  drawHeader(isAnimating() && scene.frame < ownFrames(before) && before.phase !== state.phase ? before : state);
  beginTextLayer();
  if (isAnimating()) drawAction(chart, before, state);
  else if (scene.choosing) drawPage(state);
}

export const VIEW: View<State> = {
  likeliest,
  presumed: (state) => (state.phase === Phase.Declare && isHostile(state, likeliest(state)) ? likeliest(state) : NONE),
  goesWithoutSaying,
  touches,
  harms,
  isFormality: (action) => Act.halt.is(action) || Act.pass.is(action),
  finish: (state) => (state.leader === NONE ? VERB + Act.pass.verb : state.posts[state.leader]),
  // What an action sets off is the Glory table or the horde.
  isSpectacle: (before, state) => hasBit(SPECTACLES, state.phase) || review(before, state) > ownFrames(before),
  saySpot(state, spot) {
    if (spot >= CARD) return;
    say`${MAP[spot].name}`;
    if (state.holders[spot] !== NONE) say`, held by ${SIDE_NAMES[state.holders[spot]]}`;
  },
  layout,
  spotOf,
  browses,
  whyNot,
  prompt,
  warning,
  review,
  describe,
  update: playSounds,
  draw,
};
