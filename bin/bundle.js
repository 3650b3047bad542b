// Runs dist/main.cjs from bytecode that the build saved, which spares start-up the compiling.
const { existsSync, readdirSync, readFileSync, statSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const root = join(__dirname, '..');
const filename = join(root, 'dist/main.cjs');
// Bytecode fits only the Node that made it. Any other compiles the source as usual.
const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

function compile(cachedData) {
  return new Script(`(function (require, __filename) {${readFileSync(filename, 'utf8')}\n})`, { filename, cachedData });
}

/** Only a checkout can be built. Comparing its sources' times takes some milliseconds, so that is asked for. */
exports.needsBuild = (compareTimes) => {
  if (!existsSync(join(root, 'bin/build.mjs'))) return false;
  if (!existsSync(filename)) return true;
  if (!compareTimes) return false;
  const changed = (...path) => statSync(join(root, ...path)).mtimeMs;
  const built = changed('dist/main.cjs');
  return readdirSync(join(root, 'src'), { recursive: true }).some((name) => changed('src', name) > built);
};

exports.start = () =>
  compile(existsSync(bytecode) ? readFileSync(bytecode) : undefined).runInThisContext()(require, filename);

exports.saveBytecode = () => {
  const { setFlagsFromString } = require('node:v8');
  // V8 would otherwise compile, and so save, only the outermost function.
  setFlagsFromString('--no-lazy');
  const script = compile();
  setFlagsFromString('--lazy');
  writeFileSync(bytecode, script.createCachedData());
};
