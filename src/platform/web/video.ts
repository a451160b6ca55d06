// Shows the frame buffer on the canvas.
import { frameBuffer, HEIGHT, palette, screenPercent, screenWidth, setScreenShape } from '../../core/index.ts';

/** `resize` belongs before a frame's updates, which lay the screen out for its shape. */
export function startVideo(canvas: HTMLCanvasElement): { resize: () => void; showFrame: () => void } {
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  let image = context.createImageData(canvas.width, HEIGHT);
  let output = new Uint32Array(image.data.buffer);
  const bytes = Array.from(palette()).flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb, 255]);
  const colours = new Uint32Array(Uint8Array.from(bytes).buffer);
  const room = canvas.parentElement as HTMLElement;

  /** A whole number of the display's own pixels to each of ours, unless that would waste much of the screen. */
  function resize(): void {
    setScreenShape(room.clientWidth, room.clientHeight);
    if (canvas.width !== screenWidth()) {
      canvas.width = screenWidth();
      image = context.createImageData(canvas.width, HEIGHT);
      output = new Uint32Array(image.data.buffer);
    }
    const fit = Math.min(room.clientWidth / canvas.width, room.clientHeight / HEIGHT) * devicePixelRatio;
    const fills = matchMedia('(pointer: coarse)').matches || document.fullscreenElement || Math.floor(fit) < fit * 0.85;
    const width = `${((fills ? fit : Math.floor(fit)) * canvas.width * screenPercent()) / 100 / devicePixelRatio}px`;
    if (canvas.style.width !== width) canvas.style.width = width;
  }

  const fullScreen = document.querySelector('#full-screen') as HTMLButtonElement;
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener('click', () => {
    fullScreen.blur();
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => {},
    );
  });

  function showFrame(): void {
    const pixels = frameBuffer();
    for (let i = 0; i < pixels.length; i++) output[i] = colours[pixels[i]];
    context.putImageData(image, 0, 0);
  }

  return { resize, showFrame };
}
