// On a touch screen, repeats the picture's buttons at a size for a finger.
import { buttonCount, buttonX, buttonY, narrateButton } from '../../core/index.ts';
import { narrated } from './words.ts';

/** A second tap that is as near and as soon as this is the echo of the first, in CSS pixels and milliseconds. */
const NEAR = 24;
const SOON = 650;
const LONGEST_NARROW = 2;

export function startChoices(tapAt: (x: number, y: number) => void): () => void {
  const list = document.querySelector('#choices') as HTMLElement;
  const isTouch = matchMedia('(pointer: coarse)');
  let shown = '';
  let last = { clientX: 0, clientY: 0, timeStamp: -SOON, x: 0, y: 0 };

  /** The list has changed under an echo, which must come to the core at the same point for it to be known as one. */
  function tap({ clientX, clientY, timeStamp }: MouseEvent, x: number, y: number): void {
    const isEcho =
      timeStamp - last.timeStamp < SOON && Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR;
    if (!isEcho) last = { clientX, clientY, timeStamp, x, y };
    tapAt(last.x, last.y);
  }

  return () => {
    if (!isTouch.matches) return;
    const buttons = Array.from({ length: buttonCount() }, (_, i) => ({
      label: narrated(narrateButton(i)),
      x: buttonX(i),
      y: buttonY(i),
    })).filter(({ label }) => label !== '');
    if (shown === JSON.stringify(buttons)) return;
    shown = JSON.stringify(buttons);
    list.replaceChildren(
      ...buttons.map(({ label, x, y }) =>
        Object.assign(document.createElement('button'), {
          textContent: label,
          className: label.length > LONGEST_NARROW ? 'wide' : '',
          onclick: (event: MouseEvent) => tap(event, x, y),
        }),
      ),
    );
  };
}
