import { existsSync } from 'node:fs';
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

describe.each(PAGES)('$path', ({ path, prose, blocks }) => {
  it('links only to files and headings that are there', () => {
    const links = [...prose.matchAll(/\]\((?!https?:)([^)]+)\)|src="([^"]+)"/g)].map(
      ([, link, image]) => link ?? image,
    );
    const broken = links.filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? posix.join(posix.dirname(path), file) : path;
      if (!existsSync(packageFile(target))) return true;
      return anchor && !anchorsOf(PAGES.find((page) => page.path === target)).includes(anchor);
    });
    expect(broken).toEqual([]);
  });

  it('opens with an example, and says what each block is', () => {
    expect(blocks[0].language).toMatch(/^(sh|python|js)$/);
    expect(blocks.filter(({ language }) => !/^(sh|python|js|json|text)$/.test(language))).toEqual([]);
  });

  it('has a link in the README', () => {
    expect(`${PAGES[0].prose}(README.md)`).toContain(`(${path})`);
  });
});
