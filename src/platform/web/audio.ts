// Keeps a short queue of the core's samples playing.
import { nextSamples, SAMPLE_RATE, SAMPLES_PER_FRAME } from '../../core/index.ts';

const FRAMES_A_BUFFER = 2;
/** Seconds of sound to keep queued. */
const LEAD = 0.09;

export function startAudio(): () => void {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  // A browser holds sound back until the player has touched the page.
  for (const event of ['keydown', 'pointerup', 'gamepadconnected'])
    addEventListener(event, () => void context.resume());
  let queuedUntil = 0;

  return () => {
    if (context.state !== 'running') return;
    if (queuedUntil < context.currentTime * SAMPLE_RATE)
      queuedUntil = Math.ceil((context.currentTime + 0.02) * SAMPLE_RATE);
    while (queuedUntil < (context.currentTime + LEAD) * SAMPLE_RATE) {
      const buffer = context.createBuffer(1, SAMPLES_PER_FRAME * FRAMES_A_BUFFER, SAMPLE_RATE);
      for (let frame = 0; frame < FRAMES_A_BUFFER; frame++) {
        buffer.copyToChannel(
          Float32Array.from(nextSamples(), (sample) => sample / 32768),
          0,
          frame * SAMPLES_PER_FRAME,
        );
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(queuedUntil / SAMPLE_RATE);
      queuedUntil += buffer.length;
    }
  };
}
