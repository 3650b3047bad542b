// Biome's rule against cycles overlooks imports of types, and the compiler lets two files export one name.
import { expect, it } from 'vitest';
import { parseSource, SOURCES } from '../support/source.ts';

const TYPE_DECLARATIONS = ['TSTypeAliasDeclaration', 'TSInterfaceDeclaration', 'ClassDeclaration'];

/** A declaration file is imported by the name of the script that it describes. */
const moduleOf = (file) => file.replace(/(\.d)?\.[cm]?[jt]s$/, '');

/** One circle for each import that leads back to a file on the way to it. */
function circlesIn(sources) {
  const importsOf = new Map(
    sources.map(({ file, importedFiles }) => [moduleOf(file), importedFiles.map(({ to }) => moduleOf(to))]),
  );
  const visited = new Set();
  const circles = [];
  const visit = (name, path) => {
    if (path.includes(name)) circles.push([...path.slice(path.indexOf(name)), name].join(' > '));
    if (visited.has(name)) return;
    visited.add(name);
    for (const next of new Set(importsOf.get(name))) visit(next, [...path, name]);
  };
  for (const name of importsOf.keys()) visit(name, []);
  return circles;
}

function typesExportedBy({ program: { body } }) {
  const isType = (node) => TYPE_DECLARATIONS.includes(node?.type) && node.id;
  const declared = body.filter(isType).map(({ id }) => id.name);
  return body.flatMap(({ declaration, specifiers = [], type, source }) => {
    if (isType(declaration)) return declaration.id.name;
    if (type !== 'ExportNamedDeclaration' || source) return [];
    return specifiers.filter(({ local }) => declared.includes(local.name)).map(({ exported }) => exported.name);
  });
}

function clashesIn(sources) {
  const filesOf = new Map();
  for (const source of sources)
    for (const name of new Set(typesExportedBy(source))) filesOf.set(name, [...(filesOf.get(name) ?? []), source.file]);
  return [...filesOf].filter(([, files]) => files.length > 1).map(([name, files]) => `${name}: ${files.join(', ')}`);
}

it('has no circle of imports, types included', () => {
  expect(circlesIn(SOURCES)).toEqual([]);
});

it('exports no type, interface or class name from two files', () => {
  // The published types are the package's own view of ours, and their names are released.
  expect(clashesIn(SOURCES.filter(({ file }) => file !== 'library/api.d.ts'))).toEqual([]);
});

it.each([
  "import type { A } from '../a.ts';",
  "export * from '../a.ts';",
  "type A = import('../a.ts').A;",
  "const load = () => import('../a.ts');",
])('finds a circle through %s', (text) => {
  const sources = [parseSource('a.ts', "import './b/c.js';"), parseSource('b/c.d.ts', text)];
  expect(circlesIn(sources)).toEqual(['a > b/c > a']);
});

it.each([
  ['export type A = 1;', 1],
  ['export abstract class A {}', 1],
  ['export default class A {}', 1],
  ['interface B {}\nexport type { B as A };', 1],
  ['interface A {}', 0],
  ["export type { A } from './a.ts';", 0],
])('counts the clashes of an interface A with %j', (text, count) => {
  expect(clashesIn([parseSource('a.ts', 'export interface A {}'), parseSource('b.ts', text)])).toHaveLength(count);
});
