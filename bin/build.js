// Builds dist/. In a fresh clone it first installs the tools, so `npx arcade` and `npm test` need no set-up.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// The flags undo what an enclosing npx or `npm install --global` has put in the environment.
const npm = (words) => execSync(`npm ${words} --global=false --prefix .`, { stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/esbuild')) npm('ci --include=dev --ignore-scripts');

// Only the tests and the benchmark need node-pty, and with it a compiler.
if (process.argv.includes('--with-pty')) {
  const loads = spawnSync(process.execPath, ['--input-type=commonjs', '-e', 'require("node-pty")']).status === 0;
  if (!loads) npm('rebuild node-pty');
}

const { build } = await import('esbuild');
rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { main: 'src/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  logLevel: 'warning',
});
