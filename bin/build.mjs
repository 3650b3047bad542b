// Builds dist/. In a fresh clone it first installs the tools, so `npx arcade` and `npm test` need no set-up.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// The flags undo what an enclosing npx or `npm install --global` has put in the environment.
const npm = (words) => execSync(`npm ${words} --global=false --prefix .`, { stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/esbuild')) npm('ci --include=dev --ignore-scripts');

// Most of blessed is never used, and cannot be bundled: src/screens/widgets/offscreen.ts replaces its Program.
const USED_OF_BLESSED = /\b(colors|events|helpers|unicode|node|screen|element|box|scrollablebox|list)\.js$/;
const leanBlessed = {
  name: 'lean-blessed',
  setup: (bundler) =>
    bundler.onLoad({ filter: /node_modules.blessed./ }, ({ path }) =>
      USED_OF_BLESSED.test(path) ? undefined : { contents: '' },
    ),
};

// Commander needs this only for subcommands that are programs of their own, and loading it delays the first frame.
const leanCommander = {
  name: 'lean-commander',
  setup: (bundler) => {
    bundler.onResolve({ filter: /child_process/ }, ({ importer, path }) =>
      importer.includes('commander') ? { path, namespace: 'nothing' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'nothing' }, () => ({ contents: '' }));
  },
};

// esbuild parts code by who imports it. If all that loads later imports the entry too, the start stays in one file.
const oneStartFile = (entry) => ({
  name: 'one-start-file',
  setup: (bundler) => {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { path: relative('.', join(resolveDir, path)), namespace: 'later' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'later' }, ({ path }) => ({
      contents: `import './${entry}'; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: '.',
    }));
  },
});

/** The licence of each package that is in these builds, and of the font. */
function noticesOf(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const noticeOf = (folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    return `${name} ${version}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
  };
  return [...new Set([...folders, 'node_modules/dejavu-fonts-ttf'].map(noticeOf))].sort().join('\n----\n\n');
}

// A game with an entry file has a bundle of its own, without the other games and commands: those would add a sixth to its start.
const games = readdirSync('src/games').filter((id) => existsSync(`src/games/${id}/main.ts`));

// Programs and scripts start these again and again. Alone and in one file, each starts sooner and runs faster.
const SCRIPTED = ['pipe', 'replay', 'sim', 'tournament'];
const entryOf = (word) => {
  const add = `add${word[0].toUpperCase()}${word.slice(1)}Command`;
  const contents = `import { ${add} } from './${word}.ts'; import { start } from './start.ts'; start(${add});`;
  return { stdin: { contents, resolveDir: 'src/cli' }, outdir: undefined, outfile: `dist/only-${word}.cjs` };
};

const { build, transformSync } = await import('esbuild');
const bundled = {
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  format: 'esm',
  platform: 'node',
  // What start-up needs is bundled, since few files load faster than many. These load when they are used.
  external: ['ml-matrix', 'node-wav-player', 'piscina', 'ssh2'],
  plugins: [leanBlessed, leanCommander],
  logLevel: 'error',
  write: false,
  metafile: true,
};
const helpers = {
  worker: 'src/arena/worker.ts',
  'par-worker': 'src/play/par-worker.ts',
  'sound-helper': 'src/audio/helper.ts',
  media: 'src/media/index.ts',
  blessed: 'src/screens/widgets/blessed.ts',
};
const builds = await Promise.all([
  build({ ...bundled, entryPoints: helpers }),
  // esbuild splits only ES modules, hence two passes.
  build({ ...bundled, entryPoints: { main: 'src/cli/main.ts' }, splitting: true }),
  // Each file more costs time to start, and the home screen needs nearly all of its code at once.
  build({ ...bundled, entryPoints: { home: 'src/cli/home-main.ts' } }),
  ...SCRIPTED.map((word) => build({ ...bundled, ...entryOf(word) })),
  ...games.map((id) => {
    const entry = `src/games/${id}/main.ts`;
    return build({
      ...bundled,
      entryPoints: { [`only-${id}`]: entry },
      splitting: true,
      plugins: [...bundled.plugins, oneStartFile(entry)],
    });
  }),
]);
const outputFiles = builds.flatMap((one) => one.outputFiles);
const library = await build({
  ...bundled,
  entryPoints: { library: 'src/library/index.ts', 'library.hook': 'src/library/hook.ts' },
  outExtension: {},
  target: 'node20',
});
const page = await build({
  entryPoints: [
    { in: 'src/web/main.ts', out: 'page' },
    { in: 'src/web/style.css', out: 'page' },
  ],
  outdir: 'dist',
  bundle: true,
  minify: true,
  target: 'es2022',
  logLevel: 'error',
  write: false,
  metafile: true,
});
const asCommonJs = {
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: '"use strict";const bundleUrl = require("node:url").pathToFileURL(__filename);',
  // esbuild exports through getters, which would slow every call from one file to another.
  footer: 'module.exports = Object.freeze({ ...module.exports });',
  minify: true,
  lineLimit: 200,
};
mkdirSync('dist', { recursive: true });
for (const { path, text } of [...library.outputFiles, ...page.outputFiles]) writeFileSync(path, text);
copyFileSync('node_modules/dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf', 'dist/font.ttf');
// A page travels alone, so it carries the notices of what it holds.
writeFileSync('dist/page.txt', noticesOf([page]));
writeFileSync('dist/notices.txt', noticesOf([...builds, library, page]));
copyFileSync('src/library/api.d.ts', 'dist/library.d.ts');
// The command takes main.cjs for proof of a whole build, so it comes last.
for (const { path, text } of outputFiles.toSorted((a, b) => a.path.endsWith('main.cjs') - b.path.endsWith('main.cjs')))
  writeFileSync(path, transformSync(text, asCommonJs).code);
for (const name of readdirSync('dist'))
  if (!/^(library|page|notices)\.|^font\.ttf/.test(name) && !outputFiles.some(({ path }) => path.endsWith(name)))
    rmSync(`dist/${name}`, { force: true });
