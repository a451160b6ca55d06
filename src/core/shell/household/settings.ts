// What can be set under Settings.

export enum Setting {
  Music,
  Effects,
  Speed,
  Screen,
  Rumble,
  Controllers,
  Flashes,
  Names,
  SandGlass,
}

interface SettingKind {
  /** As a save has it, with the number of the value. New values go at the end. */
  readonly key: string;
  readonly label: string;
  readonly values: readonly string[];
  readonly usual: number;
  readonly help: string;
}

const LOUDNESS = ['Off', '1', '2', '3', '4', '5'];
export const SCREEN_PERCENTS = Int32Array.of(100, 96, 92, 88, 84);

export const SAND_SECONDS = Int32Array.of(0, 15, 30, 60);

export const SETTINGS: readonly SettingKind[] = [
  { key: 'music', label: 'Music', values: LOUDNESS, usual: 3, help: 'How loud the music is.' },
  { key: 'effects', label: 'Effects', values: LOUDNESS, usual: 4, help: 'How loud the sound effects are.' },
  {
    key: 'animation',
    label: 'Animation',
    values: ['Slow', 'Normal', 'Fast', 'Very fast'],
    usual: 1,
    help: 'How fast moves are shown.',
  },
  {
    key: 'screen',
    label: 'Screen size',
    values: Array.from(SCREEN_PERCENTS, (n) => `${n}%`),
    usual: 0,
    help: 'Make it smaller until you can see all four corner marks.',
  },
  { key: 'rumble', label: 'Rumble', values: ['Off', 'On'], usual: 1, help: 'A light buzz on your move.' },
  {
    key: 'controllers',
    label: 'Controllers',
    values: ['One each', 'Shared'],
    usual: 0,
    help: 'One each: controllers in use are dealt to the people in turn. Shared: any of them plays for anyone.',
  },
  {
    key: 'flashes',
    label: 'Flashes, shakes',
    values: ['Off', 'On'],
    usual: 1,
    help: 'Off stills all that blinks, flashes or shakes, and the scenery too.',
  },
  {
    key: 'names',
    label: 'Cell names',
    values: ['In hints', 'Always'],
    usual: 0,
    help: 'Names such as b3 are shown with a hint and by the coach, or always.',
  },
  {
    key: 'sand-glass',
    label: 'Sand-glass',
    values: Array.from(SAND_SECONDS, (seconds) => (seconds === 0 ? 'Off' : `${seconds} seconds`)),
    usual: 0,
    help: 'Where all play at once, the last one has this long. Then their turn is ended for them.',
  },
];
