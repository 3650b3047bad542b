// Runs dist/main.cjs from bytecode that the build saved, which spares start-up the compiling.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, '../dist/main.cjs');
// Bytecode fits only the Node that made it. Any other compiles the source as usual.
const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

function compile(cachedData) {
  return new Script(`(function (require, __filename) {${readFileSync(filename, 'utf8')}\n})`, { filename, cachedData });
}

exports.bytecode = bytecode;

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
