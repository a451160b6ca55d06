// Gives a screen reader the prompt, the spot under the cursor and the log.
import { narrate, Narration } from '../../core/index.ts';
import { narrated } from './words.ts';

const LOG_LINES = 40;

const wordsFor = (part: Narration): string => narrated(narrate(part));

export function startReader(): () => void {
  const [prompt, spot, log] = ['#prompt', '#spot', '#log'].map((id) => document.querySelector(id) as HTMLElement);
  const tell = (element: HTMLElement, text: string): void => {
    // What is left here can be read again, so a hand that has gone from the screen must go from here too.
    if (element.textContent !== text) element.textContent = text;
  };
  return () => {
    const news = wordsFor(Narration.Log);
    if (news !== '') log.append(Object.assign(document.createElement('p'), { textContent: news }));
    if (log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
    tell(prompt, wordsFor(Narration.Prompt));
    tell(spot, wordsFor(Narration.Spot));
  };
}
