// The browser's loop.
import { draw, hasEnded, quit, recover, setDate, update } from '../../core/index.ts';
import { setBrowser } from '../../core/machine/host.ts';
import { startAudio } from './audio.ts';
import { startChoices } from './choices.ts';
import { bootFromStorage, saveAtOnce, writeFiles } from './files.ts';
import { startInput } from './input.ts';
import { startReader } from './reader.ts';
import { startVideo } from './video.ts';

const RATE = 60;
const FRAME = 1000 / RATE;
/** After a stall, the game goes on from where it was rather than racing to catch up. */
const MOST_OWED = FRAME * 4;

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const ended = document.querySelector('#ended') as HTMLButtonElement;
const { resize, showFrame } = startVideo(canvas);
const feedAudio = startAudio();
const { readInput, tapAt } = startInput(canvas);
const showChoices = startChoices(tapAt);
const readAloud = startReader();
let running = true;
let then = performance.now();
let owed = 0;

/** The core may fault in any call. It then tells the player, and goes on. */
function survive(work: () => void): void {
  try {
    work();
  } catch (error) {
    console.error(error);
    survive(recover);
  }
}

function step(): void {
  const today = new Date();
  setDate(today.getFullYear(), today.getMonth() + 1, today.getDate());
  resize();
  readInput();
  update(RATE);
  writeFiles();
}

function present(): void {
  draw();
  showFrame();
  readAloud();
  showChoices();
  feedAudio();
}

function frame(now: number): void {
  if (!running) return;
  owed = Math.min(owed + now - then, MOST_OWED);
  then = now;
  // Half a frame of slack keeps a 60 Hz display at exactly one step a picture.
  for (; owed > FRAME / 2; owed -= FRAME) survive(step);
  survive(present);
  if (hasEnded()) end();
  else requestAnimationFrame(frame);
}

function end(): void {
  if (!running) return;
  running = false;
  survive(quit);
  while (!hasEnded()) survive(step);
  ended.hidden = false;
  ended.focus();
}

ended.addEventListener('click', () => location.reload());
addEventListener('pagehide', end);
// A hidden page gets no more frames, and may be closed without another event.
document.addEventListener('visibilitychange', () => {
  if (running && document.hidden) survive(saveAtOnce);
});
// Two tabs would write over each other's saves, so this one gives way to whichever saved last.
addEventListener('storage', ({ key, newValue }) => {
  if (!running || newValue === null || !key?.startsWith('horror-vacui/')) return;
  running = false;
  ended.textContent = 'The game is being played in another tab. Play here instead';
  ended.hidden = false;
  ended.focus();
});
setBrowser(true);
survive(bootFromStorage);
requestAnimationFrame(frame);
