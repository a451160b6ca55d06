// A program has three fates: it gives Node's answers, it is refused with its line, or it stops with its line.
import { STOP } from './native.ts';
import type { Program } from './programs.ts';

export const FATES = ['agreed', 'refused', 'stopped', 'failed'] as const;

export interface Verdict {
  readonly program: Program;
  readonly fate: (typeof FATES)[number];
  readonly reason: string;
}

export const failure = (program: Program, reason: string): Verdict => ({ program, fate: 'failed', reason });

export function judgeRefusal(program: Program, reason: string): Verdict {
  const isFair = program.isRisky && !reason.includes('The step failed on this code');
  return { program, fate: isFair ? 'refused' : 'failed', reason };
}

/** The answers that come before a stop must still be Node's. */
export function judgeAnswers(program: Program, underNode: readonly string[], inC: readonly string[]): Verdict {
  const at = underNode.findIndex((answer, i) => answer !== inC[i]);
  if (at < 0) return { program, fate: 'agreed', reason: '' };
  const reason = `call ${at + 1}: Node ${underNode[at]}, C ${inC[at]}`;
  return { program, fate: program.isRisky && inC[at]?.startsWith(STOP) ? 'stopped' : 'failed', reason };
}
