// What the core has narrated, as text for the page.
import { narrationUnits } from '../../core/index.ts';

const ICONS: Record<string, string> = {
  '▤': ' wood',
  '▥': ' metal',
  '●': ' coins',
  '♟': ' customers',
  '♦': ' souls ',
  '★': ' points ',
  '♙': ' ',
  '☺': 'players ',
  '◀': '',
  '▶': '',
  '①': '',
  '②': '',
  '③': '',
  '*': '',
};

export function narrated(length: number): string {
  return [...String.fromCharCode(...narrationUnits().subarray(0, length))]
    .map((unit) => ICONS[unit] ?? unit)
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}
