import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { PAGES } from './pages.ts';

const anchorsOf = ({ prose }) =>
  [...prose.matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(PAGES)('$path', ({ path, prose, blocks, links }) => {
  it('links only to files and headings that are there', () => {
    const broken = links.filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? posix.join(posix.dirname(path), file) : path;
      if (!existsSync(packageFile(target))) return true;
      return anchor && !anchorsOf(PAGES.find((page) => page.path === target)).includes(anchor);
    });
    expect(broken).toEqual([]);
  });

  it('names only source files that are there', () => {
    const paths = [...prose.matchAll(/`((?:\w+\/)+[\w.-]+\.ts)`/g)].map(([, file]) => file);
    const folders = ['', 'src/', 'src/screens/'];
    expect(paths.filter((file) => !folders.some((folder) => existsSync(packageFile(folder + file))))).toEqual([]);
  });

  it('opens with an example, and says what each block is', () => {
    expect(blocks[0].language).toMatch(/^(sh|python|js)$/);
    expect(blocks.filter(({ language }) => !/^(sh|python|js|json|text)$/.test(language))).toEqual([]);
  });

  it('has a link in the README', () => {
    expect(`${PAGES[0].prose}(README.md)`).toContain(`(${path})`);
  });
});

it('has one version, which the changelog names', () => {
  const textOf = (path) => readFileSync(packageFile(path), 'utf8');
  const { version } = JSON.parse(textOf('package.json'));
  expect(/^## (.*)/m.exec(textOf('CHANGELOG.md'))[1]).toBe(version);
  expect(textOf('python/pyproject.toml')).toContain(`version = "${version}"`);
});
