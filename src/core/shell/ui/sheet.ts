// All that a screen lays out: its spots, the rows of its menu and its prompts. `layout` fills a sheet, and `draw` reads it.
import { newSpots, type Spots } from '../../kit/spots.ts';
import { Key } from '../../machine/input.ts';
import { type Line, newLine } from '../../machine/line.ts';
import { range } from '../../machine/sections.ts';

interface Row {
  readonly label: Line;
  /** Empty for a command. */
  readonly value: Line;
  help: string;
  enabled: boolean;
}

interface Menu {
  /** Each has the spot with the same index. */
  readonly rows: readonly Row[];
  count: number;
  /** Where the next row goes. */
  x: number;
  y: number;
  width: number;
  pitch: number;
}

export interface Prompt {
  key: Key;
  label: string;
  x: number;
  width: number;
}

export interface Sheet {
  readonly spots: Spots;
  readonly menu: Menu;
  readonly prompts: readonly Prompt[];
  promptCount: number;
}

/** Build time only. */
export function newSheet(): Sheet {
  const rows = range(16).map((): Row => ({ label: newLine(56), value: newLine(32), help: '', enabled: true }));
  return {
    spots: newSpots(),
    menu: { rows, count: 0, x: 0, y: 0, width: 0, pitch: 0 },
    prompts: range(6).map((): Prompt => ({ key: Key.Two, label: '', x: 0, width: 0 })),
    promptCount: 0,
  };
}

export function clearSheet(sheet: Sheet): void {
  sheet.spots.count = sheet.menu.count = sheet.promptCount = 0;
}

/** The top screen's, which is the one that input goes to. */
export const front = newSheet();
