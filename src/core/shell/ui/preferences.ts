// Has the settings take effect.
import { setLoudness } from '../../machine/synth.ts';
import { household } from '../household/household.ts';
import { Setting } from '../household/settings.ts';
import { time } from './time.ts';

export function applySettings(): void {
  time.calm = household.settings[Setting.Flashes] === 0;
  setLoudness(household.settings[Setting.Music], household.settings[Setting.Effects]);
}
