// `node --import ./build/register.js` runs the TypeScript source as it is, assets included.
import { register } from 'node:module';
import { register as registerTypeScript } from 'tsx/esm/api';

registerTypeScript();
register('./text-loader.js', import.meta.url);
