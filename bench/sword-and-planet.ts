// The strength of the CPU in Sword and Planet, and the balance of its map, cards and endings.
import { SWORD_AND_PLANET } from '../src/core/games/sword-and-planet/index.ts';
import { MANNERS } from '../src/core/games/sword-and-planet/rules/battle.ts';
import { CARDS } from '../src/core/games/sword-and-planet/rules/cards.ts';
import { RULES } from '../src/core/games/sword-and-planet/rules/index.ts';
import { Ending } from '../src/core/games/sword-and-planet/rules/state.ts';
import { Act } from '../src/core/games/sword-and-planet/rules/verbs.ts';
import { MAP, REGIONS } from '../src/core/games/sword-and-planet/rules/world.ts';
import { heldPosition } from '../src/core/kit/game.ts';
import { GAMES_A_MATCH, match } from '../training/matches.ts';
import { ladder, Tally } from './matches.ts';
import { atLeast, atMost, heading, median, row, within } from './table.ts';

export function swordAndPlanet(): void {
  const state = heldPosition(RULES);
  const endings = new Tally(Ending.Deck + 1);
  const stances = new Tally(MANNERS.length);
  const cards = new Tally(CARDS);
  heading('Sword and Planet, 400 games');
  ladder(SWORD_AND_PLANET, 60);
  for (const players of [2, 4, 6]) {
    const [dealt, won] = [new Tally(REGIONS), new Tally(REGIONS)];
    const turns: number[] = [];
    let invaded = 0;
    const after = (actions: number[]): void => {
      actions.filter(Act.capital.is).forEach((action, seat) => {
        dealt.add(MAP[Act.capital.city(action)].region);
        if (SWORD_AND_PLANET.referee.winners() === 1 << seat) won.add(MAP[Act.capital.city(action)].region);
      });
      for (const action of actions.filter(Act.attack.is)) stances.add(Act.attack.stance(action));
      for (const action of actions.filter(Act.play.is)) cards.add(Act.play.card(action));
      if (actions.some(Act.invade.is)) invaded++;
      endings.add(state.ending);
      turns.push(state.round + 1);
    };
    match(SWORD_AND_PLANET, Array(players).fill('hard'), { after });
    row(`${players} hard: median turns`, median(turns), within(6, 12));
    row(
      `${players} hard: best capital's wins ÷ fair share`,
      Math.max(...won.counts.map((wins, i) => (wins * players) / dealt.counts[i])),
      atMost(1.5),
    );
    row(`${players} hard: games with an invasion, %`, (100 * invaded) / GAMES_A_MATCH, atLeast(51));
  }
  for (let ending = Ending.Guardian; ending <= Ending.Deck; ending++)
    row(`ended by: ${Ending[ending]}, %`, endings.percent(ending), within(0.1, 70));
  MANNERS.forEach(({ name }, stance) => row(`attacks declared as: ${name}, %`, stances.percent(stance), atLeast(0.1)));
  row('times that the rarest card was played for its face', cards.rarest(), atLeast(1));
}
