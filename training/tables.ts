// The files in assets/ that have a section for each edition or board.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Game } from '../src/core/kit/game.ts';
import { sectionsOf } from '../src/core/machine/sections.ts';
import { variantsOf } from './matches.ts';
import { ONLY_NEWEST } from './newest.ts';

export function writeTable(
  game: Game,
  name: string,
  heading: string,
  measure: (variant: string) => string,
  variants = variantsOf(game),
): void {
  const file = `assets/${game.referee.id}/${name}`;
  const old = sectionsOf(readFileSync(file, 'utf8'));
  const [newest] = variantsOf(game).slice(-1);
  const sections = variants.map((variant) => {
    const kept = ONLY_NEWEST && !variant.endsWith(newest) ? old.find(({ header }) => header === variant) : undefined;
    return `[${variant}]\n${kept?.lines.join('\n') ?? measure(variant)}\n`;
  });
  writeFileSync(file, `// ${heading}\n${sections.join('')}`);
  console.log(`Wrote ${file}`);
}
