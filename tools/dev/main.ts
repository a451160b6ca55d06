// Usage: main.ts [PORT]  Serves the page on loopback, with source maps, and rebuilds it on every change.
import { copyFileSync, mkdirSync } from 'node:fs';
import { context } from 'esbuild';

const FOLDER = 'dist/dev';
const [wanted] = process.argv.slice(2);

mkdirSync(FOLDER, { recursive: true });
copyFileSync('src/platform/web/index.html', `${FOLDER}/index.html`);
const bundler = await context({
  entryPoints: ['tools/dev/page.ts'],
  outfile: `${FOLDER}/game.js`,
  bundle: true,
  sourcemap: true,
  target: 'es2022',
  logLevel: 'warning',
});
await bundler.watch();
try {
  const { port } = await bundler.serve({
    servedir: FOLDER,
    host: '127.0.0.1',
    ...(wanted && { port: Number(wanted) }),
  });
  console.log(`Open http://127.0.0.1:${port}/ and edit away. Ctrl+C stops the server.`);
} catch (error) {
  console.error(`Cannot serve the page (${(error as Error).message}). Choose another port with PORT=.`);
  process.exit(1);
}
