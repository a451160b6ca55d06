import './list-template.ts';

export { boot, draw, update } from '../../src/core/index.ts';
