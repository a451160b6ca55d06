// Reads a reason as a person would, and checks what it claims against the positions.
import { advice } from '../../src/core/kit/advice.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { hideSecrets } from '../../src/core/kit/sight.ts';
import { newLine, takeLine, unaliased } from '../../src/core/machine/line.ts';
import { actionText } from '../../src/core/rules/reading.ts';
import { CHANCE, MAX_SEATS, NOBODY } from '../../src/core/rules/rules.ts';
import { follow } from '../../src/core/search/lines.ts';
import { verdict } from '../../src/core/search/verdict.ts';
import { advise } from '../../src/platform/node/advice.ts';
import { after, FACTS, legalIn } from './facts.ts';

const OPENINGS =
  'Better than|About as good as|Chosen over|Wins at once, unlike|Wins by force, unlike|Wins by force, as does|Loses to the best play, as does';
const REASON = new RegExp(
  `^(?<opening>${OPENINGS}) (?<name>[^:.,]+)(: (?<gain>[^.]+)|(?<puzzling>, for no simple cause))?\\.` +
    `( (?<answer>Next may come|\\w+ may answer with) (?<next>[^.]+)\\.)?( But (?<loss>[^.]+)\\.| Either way (?<same>[^.]+)\\.)?$`,
);

function patternOf(says) {
  const parts = { '#': '\\*(?<count>\\d+)\\*', $: '(?<against>\\d+)', '@': "(?<subject>[\\w' -]+?)" };
  return new RegExp(`^${says.replace(/\((\w+)\)/g, '(?<plural>$1)?').replace(/[#$@]/g, (mark) => parts[mark])}$`);
}

/** What a clause says, as a check of one position or of a pair. */
function claimOf(game, said, root, isSame = false) {
  const clause = isSame ? `${said}, not ${/\d+/.exec(said)[0]}` : said;
  const { rules, facts } = FACTS[game.referee.id];
  const says = Object.keys(facts)
    .filter((key) => patternOf(key).test(clause))
    .sort((a, b) => b.length - a.length)[0];
  if (says === undefined) throw new Error(`nothing checks "${clause}"`);
  const { count, against, subject, plural } = patternOf(says).exec(clause).groups;
  const seat = game.sideNames.indexOf(subject);
  const countIn = (state) => facts[says](state, rules.toAct(root), seat < 0 ? subject : seat, root);
  return {
    says,
    fits: (state) => countIn(state) === Number(count),
    isTrue: (state, other) =>
      countIn(state) === Number(count) &&
      (against === undefined || (countIn(other) === Number(against) && (against === count) === isSame)) &&
      (!says.includes('(') || (plural === undefined) === (count === '1')),
  };
}

function claimsOf(game, parts, root) {
  const { gain, loss, same } = parts;
  return [gain, loss, same].flatMap((clause, i) => (clause ? claimOf(game, clause, root, i === 2) : []));
}

/** Whether the seat wins, whatever its rival does. With `orTies`, whether it does not lose. */
function isForced(rules, state, seat, orTies, known = new Map()) {
  if (rules.toAct(state) === NOBODY)
    return orTies ? ((rules.winners(state) >> seat) & 1) === 1 : rules.winners(state) === 1 << seat;
  const key = JSON.stringify(state);
  const holds = (action) => isForced(rules, after(rules, state, action), seat, orTies, known);
  if (!known.has(key)) known.set(key, legalIn(rules, state)[rules.toAct(state) === seat ? 'some' : 'every'](holds));
  return known.get(key);
}

function nameOf({ reviewer, witness }, line, at) {
  const name = newLine(80);
  follow(reviewer, line, at);
  witness.sayMove(name, line.actions[at]);
  return unaliased(takeLine(name));
}

/** Every cell, place, card and number in a move's name is in its notation too. */
function isNameOf(game, name, action) {
  const written = actionText(game.referee, action);
  const marks = name.toLowerCase().match(/\b[a-i]\d\b|\b\d+\b/g) ?? [];
  const proper = (name.match(/\b[A-Z][\w']+/g) ?? []).filter((word) => !game.sideNames.includes(word));
  return [...marks, ...proper].every(
    (word) => / all$/.test(written) || written.includes(word.toLowerCase().replace("'", '')),
  );
}

function isOpeningTrue(rules, opening, root, firsts) {
  const [mine, theirs] = firsts;
  const seat = rules.toAct(root);
  const wins = (state) => rules.toAct(state) === NOBODY && rules.winners(state) === 1 << seat;
  if (opening === 'Wins at once, unlike') return wins(mine) && !wins(theirs);
  if (opening.startsWith('Wins by force'))
    return isForced(rules, mine, seat, false) && isForced(rules, theirs, seat, false) === opening.endsWith('does');
  if (opening.startsWith('Loses')) return !isForced(rules, mine, seat, true) && !isForced(rules, theirs, seat, true);
  return (opening === 'Better than') === verdict.cost > 0 && (opening === 'About as good as') === verdict.isClose;
}

function countedOn(rules, root, { line, counted }) {
  return line.actions.subarray(0, counted).reduce((state, action) => {
    if (rules.refusal(state, action) !== '') throw new Error('a line has an illegal action');
    return after(rules, state, action);
  }, root);
}

function rootOf(game) {
  const { rules } = FACTS[game.referee.id];
  const root = structuredClone(heldPosition(rules));
  hideSecrets(rules, root, rules.toAct(root));
  return root;
}

/** For the advice that has just been worked out. Returns what is false in it, and the clauses that it used. */
export function checkReason(game, reason) {
  const { rules } = FACTS[game.referee.id];
  const root = rootOf(game);
  if (reason === 'It is the only move.') return { faults: legalIn(rules, root).length === 1 ? [] : [reason], used: [] };
  const parts = REASON.exec(reason)?.groups;
  if (!parts) return { faults: [`cannot read "${reason}"`], used: [] };
  const { better, other } = advice;
  const [mine, theirs] = [better, other].map((side) => countedOn(rules, root, side));
  const claims = claimsOf(game, parts, root);
  const next = better.line.actions.findIndex(
    (_, at) =>
      at > 0 &&
      at < better.line.count &&
      rules.toAct(after(rules, root, ...better.line.actions.subarray(0, at))) !== CHANCE,
  );
  const firsts = [better, other].map(({ line }) => after(rules, root, line.actions[0]));
  const checks = {
    opening: isOpeningTrue(rules, parts.opening, root, firsts),
    name: parts.name === nameOf(game, other.line, 0) && isNameOf(game, parts.name, verdict.other),
    next:
      !parts.next ||
      (parts.next === nameOf(game, better.line, next) && isNameOf(game, parts.next, better.line.actions[next])),
    numbers: claims.every((claim) => claim.isTrue(mine, theirs)),
  };
  const faults = Object.keys(checks).filter((key) => !checks[key]);
  return {
    faults: faults.map((key) => `${key}: "${reason}" for ${actionText(game.referee, verdict.better)}`),
    used: claims.map(({ says }) => says),
  };
}

const chances = new Int32Array(MAX_SEATS);

/**
 * Whether a hint's reason could as well be said of the move that looks worst, or undefined if that is the hint.
 * "Better than" counts for nothing here: only facts, a line, a forced result, or a closeness that the worst move lacks.
 */
export function fitsWorst(game, level, reason) {
  const { rules } = FACTS[game.referee.id];
  const [root, hint] = [rootOf(game), verdict.better];
  game.consult(true);
  const worths = legalIn(rules, root).map((action) => [
    action,
    (game.reviewer.forecast(action, chances), chances[verdict.seat]),
  ]);
  const [[worst]] = worths.sort((a, b) => a[1] - b[1]);
  if (worst === hint) return undefined;
  const parts = REASON.exec(reason).groups;
  const { opening, next } = parts;
  advise(game, level, worst);
  const state = countedOn(rules, root, advice.other);
  if (!claimsOf(game, parts, root).every((claim) => claim.fits(state))) return false;
  if (/^(Wins|Loses)/.test(opening))
    return verdict.exactBetter === verdict.exactOther && advice.better.winsAtOnce === advice.other.winsAtOnce;
  return opening === 'About as good as' ? verdict.isClose : !next;
}
