// The effects that the shell and every game share.
import soundsText from '../../../assets/sounds.txt';
import { tuneBook } from './tunes.ts';

export const sound = tuneBook(soundsText);

export const TICK = sound('tick');
export const SELECT = sound('select');
export const BACK = sound('back');
export const REFUSE = sound('refuse');
export const PLACE = sound('place');
export const CARD = sound('card');
export const DICE = sound('dice');
export const COIN = sound('coin');
export const FANFARE = sound('fanfare');
export const TITLE_MUSIC = sound('title');
