import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../../src/paths.ts';

const docs = readdirSync(packageFile('docs')).filter((name) => name.endsWith('.md'));

/** Each page of the manual, with its fenced blocks, the text between them, and its links within the package. */
export const PAGES = ['README.md', ...docs.map((name) => `docs/${name}`)].map((path) => {
  const text = readFileSync(packageFile(path), 'utf8');
  const fenced = /^```(\w*)\n(.*?)^```$/gms;
  const blocks = [...text.matchAll(fenced)].map(([, language, code]) => ({ language, code }));
  const prose = text.replace(fenced, '');
  const links = [...prose.matchAll(/\]\((?!https?:)([^)]+)\)|src="([^"]+)"/g)].map(([, link, image]) => link ?? image);
  return { path, blocks, prose, links };
});
