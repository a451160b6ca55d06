// Has the settings take effect.
import { scene } from '../../kit/scene.ts';
import { setLoudness } from '../../machine/synth.ts';
import { household } from '../household/household.ts';
import { Setting } from '../household/settings.ts';

export function applySettings(): void {
  scene.calm = household.settings[Setting.Flashes] === 0;
  setLoudness(household.settings[Setting.Music], household.settings[Setting.Effects]);
}
