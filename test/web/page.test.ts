import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { thousands } from '../../src/gfx/text.ts';
import { Film } from '../../src/media/film.ts';
import { fileFont } from '../../src/media/font-file.ts';
import { Painter, usualCells } from '../../src/media/painter.ts';
import { openReplay } from '../../src/replay/open.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, headless, json, scratch } from '../support/pty.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const SAID = '</script><b>&amp;</b>';

async function played(cwd, game, ...more) {
  const { matches } = await json(['sim', game, '--games=1', '--max-ticks=4000', '--replays=.', ...more], { cwd });
  return matches[0].replay;
}

describe('in Chromium, with no network', needs('chromium'), () => {
  let browser;
  let troubles = [];
  beforeAll(async () => {
    const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
    browser = await chromium.launch({ executablePath });
  }, 60_000);
  afterAll(() => browser?.close());
  afterEach(async () => {
    const found = troubles;
    troubles = [];
    for (const context of browser.contexts()) await context.close();
    await cleanUp();
    expect(found).toEqual([]);
  });

  async function open(path, width = 900) {
    const page = await browser.newPage({ offline: true, viewport: { width, height: 800 } });
    const url = pathToFileURL(path).href;
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('dialog', (dialog) => troubles.push(dialog.message()));
    page.on('request', (request) => request.url() !== url && troubles.push(request.url()));
    await page.goto(url);
    return page;
  }

  const fits = (page) => page.evaluate('document.documentElement.scrollWidth <= innerWidth');

  it.each(GAMES.map(({ rules }) => [rules.id, rules.kind]))(
    'a page of %s ends on the score of replay --json',
    async (id, kind) => {
      const cwd = scratch();
      const replay = await played(cwd, id, '--p1=ai-easy');
      const [{ returns, ticks, ...result }] = (await json(['replay', replay, '--json'], { cwd })).matches;
      await headless(['replay', replay, '--record=match.html'], { cwd });
      const page = await open(join(cwd, 'match.html'), 360);
      await page.keyboard.press(' ');
      const score = kind === 'duel' ? result.points.join('-') : ` ${thousands(result.score)}`;
      await page.getByLabel('Time line').fill('0');
      expect(await page.textContent('.score')).not.toContain(score);
      await page.getByLabel('Time line').fill(`${ticks}`);
      expect(await page.textContent('.score')).toContain(score);
      for (const key of ['ArrowLeft', ',', ',', '.']) await page.keyboard.press(key);
      expect(await page.textContent('.time')).toContain(`tick ${ticks - 301} `);
      expect(await fits(page)).toBe(true);
    },
  );

  it('a name and a say made of HTML show as typed, in a report and in its match', async () => {
    const cwd = scratch();
    const say = JSON.stringify(JSON.stringify({ move: 'up', say: SAID }));
    writeFileSync(
      join(cwd, `${MARKUP}.mjs`),
      `import { createInterface } from 'node:readline';
      for await (const line of createInterface({ input: process.stdin })) console.log(${say});`,
    );
    writeFileSync(join(cwd, 'broken.mjs'), `console.error('<h1>no');`);
    const { standings } = await json(
      [
        'tournament',
        'pong',
        'ai-easy',
        `./${MARKUP}.mjs`,
        './broken.mjs',
        '--games=1',
        '--points=2',
        '--html=report.html',
      ],
      { cwd },
    );
    const page = await open(join(cwd, 'report.html'), 360);
    expect(await page.locator('li h2').allTextContents()).toEqual(standings.map(({ name }) => name));
    expect(await page.textContent('.seeds')).toContain('holds the seeds');
    expect(await page.textContent('.fault')).toContain('<h1>no');
    expect(await fits(page)).toBe(true);
    await page.locator('li', { hasText: MARKUP }).getByText('Worst match').click();
    await page.getByLabel('Time line').fill('30');
    expect(await page.textContent('dialog h1')).toContain(MARKUP.slice(0, 8));
    expect(await page.textContent('.notes span')).toBe(SAID);
    expect(await page.locator('img, .notes span b, .fault h1').count()).toBe(0);
  });

  it('a GIF decodes to what the painter paints afresh, at its first frame and its last', async () => {
    const cwd = scratch();
    const replay = await played(cwd, 'pacman', '--p1=ai-greedy');
    await headless(['replay', replay, '--record=part.gif', '--at=300', '--until=420'], { cwd });
    writeFileSync(join(cwd, 'empty.html'), '');
    const page = await open(join(cwd, 'empty.html'));
    const { count, frames } = await page.evaluate(
      async (base64) => {
        const decoder = new ImageDecoder({
          type: 'image/gif',
          data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
        });
        await decoder.tracks.ready;
        await decoder.completed;
        const { frameCount } = decoder.tracks.selectedTrack;
        const decoded = [];
        for (const frameIndex of [0, frameCount - 1]) {
          const { image } = await decoder.decode({ frameIndex });
          const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
          context.drawImage(image, 0, 0);
          const { data } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
          decoded.push(btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join('')));
        }
        return { count: frameCount, frames: decoded };
      },
      readFileSync(join(cwd, 'part.gif'), 'base64'),
    );
    const opened = openReplay(join(cwd, replay));
    const film = new Film(opened, 420);
    const wrongBytes = (frame) => {
      const painter = new Painter(usualCells(opened.game.ui.view, opened.last.state), fileFont);
      film.draw(painter.cells);
      painter.paint();
      return Buffer.from(frame, 'base64').filter((byte, at) => Math.abs(byte - painter.rgba[at]) > 60).length;
    };
    film.playback.seek(300);
    expect(wrongBytes(frames[0])).toBeLessThan(20);
    expect(wrongBytes(frames[1])).toBeGreaterThan(1000);
    let advances = 0;
    for (; !film.playback.ended; advances++) film.playback.advance();
    expect(count).toBe(1 + Math.ceil(advances / 3));
    expect(wrongBytes(frames[1])).toBeLessThan(20);
  });
});
