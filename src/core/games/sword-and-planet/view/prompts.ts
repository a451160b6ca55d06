// What is said about each spot of Sword and Planet: what it is, and what choosing it would do.
import { shownOdds } from '../../../kit/effects.ts';
import { isOpen, type Scene } from '../../../kit/scene.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { type Action, type Verb, verbOf } from '../../../rules/actions.ts';
import { checkOdds, declaredOdds, diceOdds, tollOf } from '../cpu/odds.ts';
import { attackerAt } from '../rules/actions.ts';
import { attackDice, attacksBefore, defenceDice, MANNERS } from '../rules/battle.ts';
import { FACES, Sort } from '../rules/cards.ts';
import { CAST, CLASS_NAMES, Role } from '../rules/cast.ts';
import { escortsFor, TROOP_PRICE, yieldOf } from '../rules/resources.ts';
import { commanderAt, headquartersOf, isCity, isFlood, Phase, type Position, termsOf } from '../rules/state.ts';
import { tacticalEdge } from '../rules/turn.ts';
import { Act, cardOf, characterOf, spaceOf } from '../rules/verbs.ts';
import { GUARDIAN, Kind, MAP, REGION_NAMES } from '../rules/world.ts';
import {
  CARD,
  CHARACTER,
  COUNT,
  hasPicked,
  isCard,
  isCount,
  isLeading,
  isStance,
  KEEP_NONE,
  LOOK,
  pickedCard,
  STANCE,
  STANDINGS,
  troopsLed,
  VERB,
} from './controls.ts';
import { BRIEF_NAMES, SIDE_NAMES } from './places.ts';
import { bestDefence, bestOdds, easiestFrom } from './prospects.ts';

const GROUNDS: readonly string[] = ['clear ground, 1 move', 'rough ground, 2 moves', 'broken ground, 3 moves'];
const STANCE_HELP: readonly string[] = [
  'A *raid* is first, and sheds little blood. 3 a side fight.',
  'In a *skirmish* 5 a side fight, and tactics count double.',
  'In a *pitched* battle 12 a side fight, and every second hit kills.',
  'A *siege* is last. 12 a side fight, walls count least, and tactics not at all.',
];

export function sayFace(text: Line, state: Position, card: number): Line {
  return add(
    text,
    words`${FACES[card].text}${FACES[card].sort === Sort.Value && isFlood(state) ? ' The flood doubles it.' : ''}`,
  );
}

export function saySpot(text: Line, state: Position, spot: number): void {
  if (spot < CARD) {
    add(text, words`${MAP[spot].name}`);
    if (state.holders[spot] !== NONE)
      add(text, words`, held by ${SIDE_NAMES[state.holders[spot]]} with ${state.troops[spot]}`);
  } else if (spot < VERB) add(text, words`${isCard(spot) ? FACES[spot - CARD].name : CAST[spot - CHARACTER].name}`);
  else if (isCount(spot)) add(text, words`${spot - COUNT}`);
  else if (spot >= LOOK) add(text, words`${spot === LOOK ? 'Look' : 'Scores'}`);
}

function promptSpace(text: Line, state: Position, space: number): void {
  const place = MAP[space];
  add(text, words`*${place.name}*`);
  if (isCity(state, space))
    add(text, words` (${REGION_NAMES[place.region]}): track ${state.tracks[space]} of ${place.track}`);
  else if (place.kind <= Kind.Broken) add(text, words`: ${GROUNDS[place.kind]}`);
  else
    add(
      text,
      words`: ${place.track > state.tracks[space] ? 'in ruins' : place.kind === Kind.Wastes ? 'barbarian land' : 'a fortress'}`,
    );
  if (state.walls[space] > 0) add(text, words`, walls ${state.walls[space]}`);
  if (state.troops[space] > 0) add(add(text, words`, `), counted(state.troops[space], 'troop'));
  if (commanderAt(state, space) !== NONE) add(text, words`, ${CAST[commanderAt(state, space)].name}`);
  add(text, words`.`);
  if (state.marks[space] !== 0) add(text, words` ${state.marks[space] > 0 ? 'Victorious: +1' : 'Vanquished: -1'} die.`);
  if (space === GUARDIAN) add(text, words` Whoever takes it *wins*.`);
  const who = state.targets.indexOf(space);
  if (who !== NONE)
    add(
      text,
      words` Battle ${attacksBefore(state, who) + 1}: ${MANNERS[state.stances[who]].name} by ${BRIEF_NAMES[state.masters[who]]}.`,
    );
}

function promptAttack(text: Line, state: Position, action: Action): void {
  const [target, stance] = [Act.attack.target(action), Act.attack.stance(action)];
  const attack = attackDice(state, state.leader, troopsLed(state), stance, state.boon);
  const defence = defenceDice(state, target, 0, stance, state.boon);
  const toll = Math.min(tollOf(defence, stance), troopsLed(state));
  add(
    text,
    words`Attack *${MAP[target].name}*: ${attack} dice to ${defence}, *${shownOdds(diceOdds(attack, defence))}%* to win`,
  );
  add(text, toll > 0 ? words`, losing about ${toll}.` : words`.`);
  const mark = state.marks[state.posts[state.leader]];
  if (state.targets.some((other, who) => other === target && state.masters[who] !== state.turn)) {
    add(text, words` But *a rival attacks it too*, and may be there first.`);
    return;
  }
  if (mark !== 0) add(text, words` Your last ${mark > 0 ? 'victory adds' : 'defeat costs'} a die.`);
  if (state.marks[target] !== 0)
    add(text, words` Their ${state.marks[target] > 0 ? 'victory adds' : 'defeat costs'} a die.`);
}

/** Whether a march would leave a city with no troops. */
export function leavesBare(state: Position, march: Action): boolean {
  return (
    isCity(state, state.posts[state.leader]) && Act.march.troops(march) === troopsLed(state) && troopsLed(state) > 0
  );
}

function promptMarch(text: Line, state: Position, action: Action): void {
  const [to, going] = [Act.march.to(action), Act.march.troops(action)];
  const troops = going + state.troops[to];
  const target = easiestFrom(state, to, troops);
  add(text, words`March ${going} to *${MAP[to].name}*`);
  add(
    text,
    target === NONE
      ? words`.`
      : words`, beside ${MAP[target].name}: about ${shownOdds(bestOdds(state, troops, target))}%.`,
  );
  const attacker = attackerAt(state, state.posts[state.leader]);
  if (attacker !== NONE && going > 0)
    add(text, words` It *weakens your attack* on ${MAP[state.targets[attacker]].name}.`);
  else if (attackerAt(state, to) !== NONE)
    add(text, words` They join the attack on ${MAP[state.targets[attackerAt(state, to)]].name}.`);
  else if (leavesBare(state, action)) add(text, words` It leaves ${MAP[state.posts[state.leader]].name} *unguarded*.`);
}

/** Returns false if the action's last spot says enough by itself. */
function promptAction(text: Line, state: Position, action: Action): boolean {
  const [space, who] = [spaceOf(action), characterOf(action)];
  const place = space === NONE ? '' : MAP[space].name;
  switch (verbOf(action)) {
    case Act.tap.verb:
      add(
        text,
        words`Spend ${FACES[cardOf(action)].name} to *draw ${yieldOf(state, space)}●* from ${place}. Its track drops to ${state.tracks[space] - 1}.`,
      );
      return true;
    case Act.raise.verb:
      add(text, words`Spend ${FACES[cardOf(action)].name} to *raise* ${place}'s track to ${state.tracks[space] + 1}.`);
      return true;
    case Act.recruit.verb:
      add(
        text,
        words`*Recruit ${Act.recruit.troops(action)}* in ${place}, for ${Act.recruit.troops(action) * TROOP_PRICE}●.`,
      );
      return true;
    case Act.wall.verb:
      add(text, words`Build ${place}'s *wall* up to ${state.walls[space] + 1}, for 3●.`);
      return true;
    case Act.return.verb:
      add(text, words`*Rebuild* your kingdom from ${place}.`);
      return true;
    case Act.march.verb:
      promptMarch(text, state, action);
      return true;
    case Act.attack.verb:
      promptAttack(text, state, action);
      return true;
    case Act.activate.verb:
    case Act.play.verb:
      if (who !== NONE)
        add(
          text,
          words`${Act.play.is(action) ? 'Play' : 'Spend'} ${FACES[cardOf(action)].name}: *${CAST[who].name}* acts, with ${state.troops[state.posts[who]]} in ${MAP[state.posts[who]].name}.`,
        );
      else if (space !== NONE) promptSpace(add(text, words`${FACES[cardOf(action)].name} on `), state, space);
      return who !== NONE || space !== NONE;
    default:
      return false;
  }
}

function promptTaking(text: Line, state: Position, count: number): void {
  add(text, words`Take *${count}* resource card${count === 1 ? '' : 's'}, for gold`);
  if (escortsFor(state, count) > 0)
    add(
      add(add(text, words` and `), counted(escortsFor(state, count), 'troop')),
      words` in ${MAP[headquartersOf(state, state.turn)].name}`,
    );
  if (termsOf(state).hasFloods) add(text, words`${isFlood(state) ? ', *doubled* in this flood' : ''}`);
  add(text, words`. Action cards fill your hand to 7.`);
}

function promptAnswer(text: Line, state: Position, verb: Verb): void {
  const [who, target] = [state.leader, state.targets[state.leader]];
  if (verb === Act.accept.verb)
    add(
      text,
      words`${SIDE_NAMES[state.turn]} attacks *${MAP[target].name}*: ${MANNERS[state.stances[who]].name}. You would hold *${shownOdds(100 - declaredOdds(state, who, state.stances[who], 0))}%* of the time.`,
    );
  else
    add(
      text,
      words`A ${checkOdds(0 - tacticalEdge(state))}% chance to choose the stance, and so hold ${MAP[target].name} *${shownOdds(bestDefence(state))}%* of the time. If you fail, every hit on you kills.`,
    );
}

function promptTool(text: Line, state: Position, verb: Verb): void {
  if (verb === Act.accept.verb || verb === Act.contest.verb) promptAnswer(text, state, verb);
  else if (verb === Act.tap.verb) add(text, words`Spend a resource card to *draw on a city* for gold.`);
  else if (verb === Act.raise.verb) add(text, words`Spend a resource card to *raise a city* up its track.`);
  else if (verb === Act.recruit.verb) add(text, words`*Recruit* troops in a city, for 2● each.`);
  else if (verb === Act.wall.verb) add(text, words`Build a city's *wall* one level higher, for 3●.`);
  else if (verb === Act.hire.verb) add(text, words`*Hire* a general to lead, or a courtier for glory.`);
  else if (verb === Act.activate.verb) add(text, words`Choose which card to spend, and which *leader* goes.`);
  else if (verb === Act.seize.verb) add(text, words`Spend a card to *take a villain*, who leads like a general.`);
  else if (verb === Act.halt.verb) add(text, words`*Halt* here, and attack nobody.`);
  else add(text, words`*Pass*, and ${state.phase === Phase.Resources ? 'buy' : 'do'} no more in this turn.`);
}

function promptCharacter(text: Line, state: Position, who: number): void {
  const { name, role, glory, rank, tactics } = CAST[who];
  if (role === Role.Courtier) add(text, words`*${name}* brings ${glory} glory every turn.`);
  else add(text, words`*${name}*: ${CLASS_NAMES[rank]}, tactics ${tactics}.`);
  if (role === Role.Villain) add(text, words` Costs ${0 - glory} glory a turn.`);
  if (state.posts[who] !== NONE)
    add(text, words` With ${state.troops[state.posts[who]]} in ${MAP[state.posts[who]].name}.`);
}

function promptCard(text: Line, state: Position, scene: Scene, card: number): void {
  if (hasPicked(scene, Act.pass.verb)) add(text, words`Pass, and keep *${FACES[card].name}*.`);
  else if (scene.depth > 0 && pickedCard(scene) === NONE && isOpen(scene, CARD + card))
    add(text, words`Spend *${FACES[card].name}*. Its face will have no effect.`);
  else sayFace(add(text, words`*${FACES[card].name}*: `), state, card);
}

export function prompt(text: Line, state: Position, scene: Scene): void {
  const spot = scene.cursor;
  if (spot === NONE || (scene.preview !== NONE && promptAction(text, state, scene.preview))) return;
  if (spot < CARD && state.phase === Phase.Resources && isOpen(scene, spot))
    add(text, words`*${MAP[spot].name}*: choose it, and then what to do there.`);
  else if (spot < CARD) promptSpace(text, state, spot);
  else if (isCard(spot)) promptCard(text, state, scene, spot - CARD);
  else if (spot < VERB) promptCharacter(text, state, spot - CHARACTER);
  else if (spot < STANCE) promptTool(text, state, spot - VERB);
  else if (isStance(spot)) add(text, words`${STANCE_HELP[spot - STANCE]}`);
  else if (spot === KEEP_NONE) add(text, words`Pass, and keep no action card.`);
  else if (spot >= LOOK)
    add(
      text,
      words`${spot === STANDINGS ? 'The scores, the titles and the endings.' : 'Look at any space or card, with every name.'}`,
    );
  else if (state.phase === Phase.Take) promptTaking(text, state, spot - COUNT);
  else if (isLeading(state))
    add(add(add(text, words`Lead `), counted(spot - COUNT, 'troop')), words`, and then choose where.`);
  else
    add(text, words`*Recruit ${spot - COUNT}* in ${MAP[scene.picks[0]].name}, for ${(spot - COUNT) * TROOP_PRICE}●.`);
}
