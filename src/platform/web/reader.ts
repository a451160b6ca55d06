// Gives a screen reader the prompt, the spot under the cursor and the log.
import { narrate, Narration, narrationUnits } from '../../core/shell/narration.ts';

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
const LOG_LINES = 40;

function wordsFor(part: Narration): string {
  const text = String.fromCharCode(...narrationUnits().subarray(0, narrate(part)));
  return [...text]
    .map((unit) => ICONS[unit] ?? unit)
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}

export function startReader(): () => void {
  const [prompt, spot, log] = ['#prompt', '#spot', '#log'].map((id) => document.querySelector(id) as HTMLElement);
  const tell = (element: HTMLElement, text: string): void => {
    if (text !== '' && element.textContent !== text) element.textContent = text;
  };
  return () => {
    const news = wordsFor(Narration.Log);
    if (news !== '') log.append(Object.assign(document.createElement('p'), { textContent: news }));
    if (log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
    tell(prompt, wordsFor(Narration.Prompt));
    tell(spot, wordsFor(Narration.Spot));
  };
}
