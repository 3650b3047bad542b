// The files of src, parsed, for the tests of its design.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { parseSync, Visitor } from 'oxc-parser';
import { packageFile } from '../../src/paths.ts';

/** `file` is a path from src. `imports` has types and `import()` too, and a name that is computed is undefined. */
export function parseSource(file, text) {
  const { program, errors } = parseSync(file, text);
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const imports = [];
  const note = ({ source, importKind }) =>
    source && imports.push({ name: source.value, isType: importKind === 'type' });
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    TSImportType: note,
    ExportNamedDeclaration: note,
    ExportAllDeclaration: note,
  }).visit(program);
  const importedFiles = imports
    .filter(({ name }) => name?.startsWith('.'))
    .map(({ name, isType }) => ({ to: posix.join(posix.dirname(file), name), isType }));
  return { file, program, imports, importedFiles };
}

export const SOURCES = readdirSync(packageFile('src'), { recursive: true })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => /\.[cm]?[jt]s$/.test(file))
  .map((file) => parseSource(file, readFileSync(packageFile(`src/${file}`), 'utf8')));
