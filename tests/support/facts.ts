// Each fact that a reason can state, counted again in another way. A key is the clause, as the games write it.
import { attackOdds, battleOdds, closingOdds, duelOdds } from '../../src/core/games/apocalypse/cpu/odds.ts';
import { duelEdge, preyOfTroops, supportOf } from '../../src/core/games/apocalypse/rules/combat.ts';
import { broodOf } from '../../src/core/games/apocalypse/rules/economy.ts';
import { RULES as WAR } from '../../src/core/games/apocalypse/rules/index.ts';
import { isShrine, Phase as WarPhase } from '../../src/core/games/apocalypse/rules/state.ts';
import * as earth from '../../src/core/games/apocalypse/rules/world.ts';
import * as vacuum from '../../src/core/games/horror-vacui/rules.ts';
import { RULES as PARK } from '../../src/core/games/shake-park/rules/index.ts';
import { chitAt, Site } from '../../src/core/games/shake-park/rules/state.ts';
import { Act as Park, RESOURCE_NAMES } from '../../src/core/games/shake-park/rules/verbs.ts';
import * as beer from '../../src/core/games/six-sided-stout/rules/beer.ts';
import { RULES as STOUT } from '../../src/core/games/six-sided-stout/rules/index.ts';
import { OUTCOMES, Phase as StoutPhase } from '../../src/core/games/six-sided-stout/rules/state.ts';
import { Act as Stout, STUFF_NAMES } from '../../src/core/games/six-sided-stout/rules/verbs.ts';
import { makeMove, RULES as STORM } from '../../src/core/games/storm-clouds/rules/index.ts';
import { boardOf, EMPTY, isSpent, ownerOf } from '../../src/core/games/storm-clouds/rules/state.ts';
import { isTurn } from '../../src/core/games/storm-clouds/rules/verbs.ts';
import { checkOdds, declaredOdds } from '../../src/core/games/sword-and-planet/cpu/odds.ts';
import { CARDS, FACES, FIRST_ACTION } from '../../src/core/games/sword-and-planet/rules/cards.ts';
import { CAST } from '../../src/core/games/sword-and-planet/rules/cast.ts';
import { renownOf } from '../../src/core/games/sword-and-planet/rules/glory.ts';
import { RULES as SWORD } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { Phase as SwordPhase } from '../../src/core/games/sword-and-planet/rules/state.ts';
import { tacticalEdge } from '../../src/core/games/sword-and-planet/rules/turn.ts';
import { MAP } from '../../src/core/games/sword-and-planet/rules/world.ts';
import { range } from '../../src/core/machine/sections.ts';
import { MAX_ACTIONS } from '../../src/core/rules/rules.ts';

const sum = (values) => [...values].reduce((a, b) => a + b, 0);
const count = (items, test) => [...items].filter(test).length;
const most = (values) => Math.max(0, ...values);
/** A fight is never shown as certain. */
const shown = (odds) => Math.min(Math.max(odds, 1), 99);

const offered = new Int32Array(MAX_ACTIONS);
export const legalIn = (rules, state) => [...offered.subarray(0, rules.list(state, offered, 0))];

export function after(rules, state, ...actions) {
  const next = structuredClone(state);
  for (const action of actions) rules.apply(next, action);
  return next;
}

/** Each is given the position, the mover, the seat or other thing that the clause names, and the position before. */
function vacuumFacts() {
  const cells = range(vacuum.CELLS);
  const cards = (s, seat) => cells.filter((cell) => vacuum.cardAt(s, cell) >= 0 && vacuum.ownerAt(s, cell) === seat);
  const normals = (s, seat) => cards(s, seat).filter((cell) => vacuum.cardAt(s, cell) === vacuum.Card.Normal);
  const gaps = (s) => cells.filter((cell) => (s.empty >> cell) & 1);
  const touch = (a, b) => Math.abs((a % 5) - (b % 5)) + Math.abs(Math.floor(a / 5) - Math.floor(b / 5)) === 1;
  const sheltered = (s, seat) => count(normals(s, seat), (cell) => !gaps(s).some((gap) => touch(gap, cell)));
  const spoilt = (was, s, seat) => count(normals(was, seat), (cell) => !normals(s, seat).includes(cell));
  const risk = (s, seat) =>
    most(
      gaps(s).map((gap) =>
        spoilt(s, after(vacuum.RULES, { ...s, hand: vacuum.Card.Hot }, vacuum.Act.place.of(gap)), seat),
      ),
    );
  const leads = (s, seat) => vacuum.RULES.winners(s) === 1 << seat;
  return {
    'it spoils # of your own Normal cards': (s, seat, _, root) => spoilt(root, s, seat),
    'you have # Normal card(s), not $': (s, seat) => normals(s, seat).length,
    '@ has # Normal card(s), not $': (s, _, rival) => normals(s, rival).length,
    'you have # sheltered Normal card(s), not $': sheltered,
    '@ has # sheltered Normal card(s), not $': (s, _, rival) => sheltered(s, rival),
    'one card can spoil # of yours, not $': risk,
    "one card can spoil # of @'s, not $": (s, _, rival) => risk(s, rival),
    'you lead with # gap(s) left, not $': (s, seat) => leads(s, seat) && gaps(s).length,
    'you trail with # gap(s) to come back in, not $': (s, seat) => leads(s, 1 - seat) && gaps(s).length,
    'you have # card(s) in all, not $': (s, seat) => cards(s, seat).length,
    '@ has # card(s) in all, not $': (s, _, rival) => cards(s, rival).length,
  };
}

function stormFacts() {
  const clouds = (s, seat) => [...boardOf(s).hexes].filter((hex) => ownerOf(s, hex) === seat);
  const open = (s) => [...boardOf(s).hexes].filter((hex) => ownerOf(s, hex) === EMPTY && !isSpent(s, hex));
  const beside = (s, hexes, among) =>
    among.filter((hex) => range(6).some((way) => hexes.includes(boardOf(s).beyond[hex * 6 + way])));
  const others = (s, seat) => range(s.players).flatMap((other) => (other === seat ? [] : clouds(s, other)));
  const air = (s, seat) => beside(s, clouds(s, seat), open(s));
  const steps = (s, from) => {
    const found = new Map();
    for (let [edge, left, step] = [from, open(s), 1]; edge.length > 0; step++) {
      edge = beside(s, edge, left);
      for (const hex of edge) found.set(hex, step);
      left = left.filter((hex) => !found.has(hex));
    }
    return found;
  };
  const room = (s, seat) => {
    const rivals = steps(s, others(s, seat));
    return count(steps(s, clouds(s, seat)), ([hex, step]) => step < (rivals.get(hex) ?? Infinity));
  };
  const all = (s, seat) => clouds(s, seat).length + s.pools[seat];
  const taken = (s, seat, reply) => clouds(s, seat).length - clouds(after({ apply: makeMove }, s, reply), seat).length;
  return {
    'it loses # of your clouds': (s, seat, _, root) => all(root, seat) - all(s, seat),
    'you keep # cloud(s) in all, not $': all,
    '@ keeps # cloud(s) up, not $': (s, _, rival) => clouds(s, rival).length,
    'the next move can take # of yours, not $': (s, seat) =>
      s.turn === seat
        ? 0
        : most(
            legalIn(STORM, s)
              .filter(isTurn)
              .map((reply) => taken(s, seat, reply)),
          ),
    'you reach # hex(es) first, not $': room,
    '@ reaches # hex(es) first, not $': (s, _, rival) => room(s, rival),
    'you touch # open hex(es), not $': (s, seat) => air(s, seat).length,
    '@ touches # open hex(es), not $': (s, _, rival) => air(s, rival).length,
    'you alone touch # hex(es), not $': (s, seat) =>
      air(s, seat).length - beside(s, others(s, seat), air(s, seat)).length,
    'you have # cloud(s) up, not $': (s, seat) => clouds(s, seat).length,
    'your pool keeps # cloud(s), not $': (s, seat) => s.pools[seat],
  };
}

function parkFacts() {
  const free = (s, seat) =>
    range(9).filter((site) => s.parks[seat].sites[site] === Site.Open && (s.parks[seat].network >> site) & 1);
  const finished = (s) => (PARK.toAct(s) >= 0 ? finished(after(PARK, s, Park.end.of())) : s);
  return {
    'the turn ends on # customer(s), not $': (s, seat, _, root) =>
      PARK.score(root.round === 11 ? finished(s) : s, seat),
    'your rides draw # when busy, not $': (s, seat) =>
      after(PARK, s, Park.shake.of(2, 2, 2)).parks[seat].regulars - s.parks[seat].regulars,
    'your best ready site is a #, not a $': (s, seat) => most(free(s, seat).map((site) => chitAt(s, seat, site))),
    'your roads reach # free site(s), not $': (s, seat) => free(s, seat).length,
    'you end with # @, not $': (s, seat, resource) => s.parks[seat].stock[RESOURCE_NAMES.indexOf(resource)],
    'you end with # money, not $': (s, seat) => s.parks[seat].stock[2],
    'roads have spoilt # site(s), not $': (s, seat) => count(s.parks[seat].sites, (size) => size === Site.Defunct),
  };
}

function stoutFacts() {
  const worth = (s, seat) => beer.judge(s.brewers[seat].contest, s.brewers[seat].grid);
  const holding = (s, seat, stuff) => {
    const next = Object.assign(structuredClone(s), { turn: seat, phase: StoutPhase.Place });
    next.brewers[seat].stock.fill(0)[stuff] = 1;
    return next;
  };
  const gains = (s, seat, stuff) => {
    const next = holding(s, seat, stuff);
    return legalIn(STOUT, next)
      .filter(Stout.put.is)
      .map((put) => worth(after(STOUT, next, put), seat) - worth(s, seat));
  };
  const rolled = (s, seat) => {
    const next = { ...structuredClone(s), players: seat + 1 };
    for (const brewer of next.brewers) brewer.errand = s.brewers[seat].errand;
    STOUT.apply(next, Stout.roll.of(2, 5, 4));
    return next.brewers[seat].gained;
  };
  return {
    'each can score up to #, not $': (s, seat) => most(gains(s, seat, OUTCOMES[s.brewers[seat].errand].gives)),
    'a middling roll gives #, not $': rolled,
    'you keep # expert(s), not $': (s, seat) => count(s.brewers[seat].experts.toString(2), (bit) => bit === '1'),
    'your grid is worth #, not $': worth,
    'your next @ can score #, not $': (s, seat, stuff) => most(gains(s, seat, STUFF_NAMES.indexOf(stuff))),
    'you keep # @ to roast, not $': (s, seat, malt) => s.brewers[seat].stock[STUFF_NAMES.indexOf(malt)],
    'hops and yeast have # free side(s), not $': ({ brewers }, seat) => {
      const { grid } = brewers[seat];
      const sides = (cell) => count(beer.NEIGHBOURS[cell], (other) => grid[other] <= beer.Stuff.Yeast);
      return sum(
        range(beer.CELLS)
          .filter((cell) => grid[cell] === beer.Stuff.Nothing)
          .map(sides),
      );
    },
    'you can reach # cell(s), not $': (s, seat) => gains(s, seat, beer.Stuff.Pale).length,
  };
}

/** These count on the map as the choice left it, before any battle is fought. */
function warFacts() {
  const zones = range(earth.ZONES);
  const troops = (s, seat, zone) => s.troops[seat * earth.ZONES + zone];
  const rivals = (s, seat) => range(s.players).filter((other) => other !== seat);
  const guarded = (s, seat, zone) => rivals(s, seat).some((rival) => troops(s, rival, zone) > 0);
  const prizes = (s, seat) =>
    zones.filter(
      (zone) =>
        rivals(s, seat).includes(preyOfTroops(s)[zone]) ||
        (isShrine(s, zone) && !s.conquest && troops(s, seat, zone) === 0),
    );
  const away = (s, seat, zone) => Math.min(12, ...prizes(s, seat).map((prize) => earth.distance(zone, prize)));
  const owned = (owners, seat) => zones.filter((zone) => owners[zone] === seat);
  const menace = (s, rival, zone) =>
    sum(
      Array.from(
        earth.NEIGHBOURS[zone],
        (from) => troops(s, rival, from) + (s.portals[from] === rival ? broodOf(s, from) : 0),
      ),
    );
  const facts = {
    'you are #% to take @, not $%': (s, seat, name) => {
      const zone = earth.ZONE_NAMES.indexOf(name);
      return troops(s, seat, zone) === 0 ? 0 : guarded(s, seat, zone) ? shown(attackOdds(s, zone, 0)) : 100;
    },
    'troops next door are #% to take @, not $%': (s, seat, name) => {
      const zone = earth.ZONE_NAMES.indexOf(name);
      const force = most(rivals(s, seat).map((rival) => menace(s, rival, zone)));
      const guard = troops(s, seat, zone) - s.summoned[zone];
      return force === 0 ? 0 : guard === 0 ? 100 : shown(battleOdds(force, 0, guard, supportOf(s, seat, zone)));
    },
    'you stand on # shrine(s), not $': (s, seat) =>
      count(zones, (zone) => isShrine(s, zone) && troops(s, seat, zone) > 0 && !guarded(s, seat, zone)),
    'you have # harvester(s), not $': (s, seat) => owned(s.harvesters, seat).length,
    'you have # portal(s), not $': (s, seat) => owned(s.portals, seat).length,
    'you keep # soul(s), not $': (s, seat) => s.souls[seat],
    'you have # troop(s) in @, not $': (s, seat, name) => troops(s, seat, earth.ZONE_NAMES.indexOf(name)),
    'you have # troop(s) next to a prize, not $': (s, seat) =>
      sum(
        zones
          .filter((zone) => prizes(s, seat).some((to) => earth.distance(zone, to) === 1))
          .map((zone) => troops(s, seat, zone)),
      ),
    'your troops are # move(s) from prizes in all, not $': (s, seat) =>
      sum(zones.map((zone) => troops(s, seat, zone) && troops(s, seat, zone) * away(s, seat, zone))),
    'you stand in # zone(s), not $': (s, seat) => count(zones, (zone) => troops(s, seat, zone) > 0),
    "a portal is # zone(s) from a rival's harvester, not $": (s, seat) =>
      Math.min(
        ...owned(s.portals, seat).flatMap((from) =>
          rivals(s, seat).flatMap((rival) => owned(s.harvesters, rival).map((to) => earth.distance(from, to))),
        ),
      ),
    'your harvesters have # different number(s), not $': (s, seat) =>
      new Set(owned(s.harvesters, seat).map((zone) => earth.NUMBER[zone])).size,
    'your avatar is #% to close a portal, not $%': (s, seat) => {
      const canClose = s.phase === WarPhase.Closing || (s.phase !== WarPhase.Strike && s.souls[seat] > 0);
      return canClose && rivals(s, seat).includes(s.portals[s.avatars[seat]]) ? closingOdds(s) : 0;
    },
    'your avatar backs # troop(s), not $': (s, seat) => troops(s, seat, s.avatars[seat]),
    'you are #% to win a duel, not $%': (s) => (s.phase === WarPhase.Duel ? duelOdds(duelEdge(s, s.foe), 0) : 0),
    '@ keeps # soul(s), not $': (s, _, rival) => s.souls[rival],
  };
  const asLeft = (s, root) => {
    const isGoing =
      root.phase === WarPhase.Strike ? [WarPhase.Duel, WarPhase.Closing].includes(s.phase) : s.phase === root.phase;
    return { ...(isGoing || ![WarPhase.Move, WarPhase.Strike].includes(root.phase) ? s : root), turn: root.turn };
  };
  return Object.fromEntries(
    Object.entries(facts).map(([says, fact]) => [
      says,
      (s, seat, subject, root) => fact(asLeft(s, root), seat, subject),
    ]),
  );
}

function swordFacts() {
  const space = (name) => MAP.findIndex((place) => place.name === name);
  const leaders = (s, seat) => range(CAST.length).filter((who) => s.masters[who] === seat && s.posts[who] >= 0);
  const odds = (s, name, isAttacker) =>
    most(
      range(CAST.length)
        .filter((who) => s.targets[who] === space(name) && isAttacker(s.masters[who]))
        .map((who) => shown(declaredOdds(s, who, s.stances[who], 0))),
    );
  const hand = (s, seat) => s.hands.subarray(seat * CARDS, (seat + 1) * CARDS);
  const dealt = (s, seat) =>
    s.phase === SwordPhase.Deal && s.turn === seat ? dealt(after(SWORD, s, legalIn(SWORD, s)[0]), seat) : s;
  const drawn = (s, seat, root, from, to) =>
    sum(hand(dealt(s, seat), seat).subarray(from, to)) - sum(hand(root, seat).subarray(from, to));
  const check = (s, root, odds) => (s.phase === SwordPhase.Check ? odds(checkOdds(-tacticalEdge(root))) : 0);
  return {
    'you are #% to take @, not $%': (s, seat, name) => odds(s, name, (master) => master === seat),
    'the attack on @ is #% to win, not $%': (s, seat, name) => odds(s, name, (master) => master !== seat),
    'you are #% to choose the stance, not $%': (s, _, __, root) => check(s, root, (wins) => wins),
    'you risk a surprise #% of the time, not $%': (s, _, __, root) => check(s, root, (wins) => 100 - wins),
    'you earn # glory a turn, not $': (s, seat) => renownOf(s, seat),
    'you have # glory, not $': (s, seat) => SWORD.score(s, seat),
    'you have # gold, not $': (s, seat) => s.gold[seat],
    'you have # troop(s), not $': (s, seat) => sum(s.troops.filter((_, at) => s.holders[at] === seat)),
    'you have # leader(s), not $': (s, seat) => leaders(s, seat).length,
    'your leaders have # tactics in all, not $': (s, seat) => sum(leaders(s, seat).map((who) => CAST[who].tactics)),
    '@ has # troop(s), not $': (s, _, name) => s.troops[space(name)],
    '@ is # step(s) from ruin, not $': (s, _, name) => s.tracks[space(name)],
    '@ has # wall(s), not $': (s, _, name) => s.walls[space(name)],
    'you keep # action card(s), not $': (s, seat) => sum(hand(s, seat).subarray(FIRST_ACTION)),
    'you keep # @ card(s), not $': (s, seat, name) => hand(s, seat)[FACES.findIndex((face) => face.name === name)],
    'you draw # card(s) for gold, not $': (s, seat, _, root) => drawn(s, seat, root, 0, FIRST_ACTION),
    'you draw # action card(s), not $': (s, seat, _, root) => drawn(s, seat, root, FIRST_ACTION, CARDS),
  };
}

export const FACTS = {
  'horror-vacui': { rules: vacuum.RULES, facts: vacuumFacts() },
  'storm-clouds': { rules: STORM, facts: stormFacts() },
  'shake-park': { rules: PARK, facts: parkFacts() },
  'six-sided-stout': { rules: STOUT, facts: stoutFacts() },
  apocalypse: { rules: WAR, facts: warFacts() },
  'sword-and-planet': { rules: SWORD, facts: swordFacts() },
};
