import './list-template-alone.ts';

export { boot, draw, update } from '../../src/core/index.ts';
