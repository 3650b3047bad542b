// One HTML file that holds its script, its style, its replays and its font, and may load nothing.

import { readFileSync } from 'node:fs';
import { packageFile } from '../paths.ts';
import { deflated } from '../replay/deflate.ts';
import { fileFont } from './font-file.ts';
import { type PageData, SIGNATURE } from './page-data.ts';

/** What the views write, besides ASCII. */
const OWN_CHARACTERS = '─│━╎·•●♥…–◄►▄█░←↑→↓';
/** A replay with more different characters than this shows the rest as question marks in its picture. */
const MAX_CHARACTERS = 600;
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** `replays` are their texts. Whatever users wrote goes in as JSON alone, and the script sets it as text. */
export function pageOf(replays: readonly string[], rest: Omit<PageData, 'replays' | 'font'>): string {
  const characters = new Set([
    ...Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at)),
    ...OWN_CHARACTERS,
  ]);
  for (const text of replays)
    for (const [character] of text.normalize('NFC').matchAll(/[^\n -~]/gu))
      if (characters.size < MAX_CHARACTERS) characters.add(character);
  const data: PageData = {
    ...rest,
    replays: replays.map((text) => deflated(Buffer.from(text), { level: 9 })),
    font: Object.fromEntries([...characters].map((character) => [character, fileFont(character)])),
  };
  const [style, script, notices] = ['css', 'js', 'txt'].map((ending) =>
    readFileSync(packageFile(`dist/page.${ending}`), 'utf8'),
  );
  return `<!doctype html>
<!-- ${SIGNATURE} -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>arcade</title>
<style>${style}</style>
<main><noscript>This page needs JavaScript to play its matches.</noscript></main>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
<!--
${notices.replaceAll('--', '- ')}-->
</html>
`;
}
