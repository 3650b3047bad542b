// GIFs, pages and reports, by the built command.
import { copyFileSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/paths.ts';
import { BIN, headless, json, run, scratch } from '../support/pty.ts';
import { atMost, figure, size } from './figures.ts';
import { timed } from './usage.ts';

const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export async function media() {
  const cwd = scratch();
  const kB = (name) => statSync(join(cwd, name)).size / 1000;
  const hour = 'sim pacman --p1 ai-normal --ghosts random --lives 99 --games 1 --replays out';
  const [{ replay }] = (await json(hour, { cwd })).matches;
  const gif = async (name, ticks) => {
    const args = ['--import', PEAK, BIN, 'replay', replay, '--record', name, '--at=600', `--until=${600 + ticks}`];
    const [seconds, { stderr }] = await timed(() => run(process.execPath, args, { cwd }));
    return { seconds, peak: Number(stderr) };
  };
  const [short, long] = [await gif('short.gif', 600), await gif('long.gif', size(6000, 600))];
  figure('a GIF of ten seconds of Pac-Man', kB('short.gif'), 'kB', atMost(500));
  figure('it is made in', short.seconds, 's', atMost(3));
  figure('ten times the length takes', long.seconds / short.seconds, 'times as long', atMost(10));
  figure('and at its peak', long.peak / short.peak, 'times the memory', atMost(1.3));
  await headless(['replay', replay, '--record', 'hour.html'], { cwd });
  figure('a page of an hour of Pac-Man', kB('hour.html'), 'kB', atMost(400));
  const entrants = size(100, 2);
  mkdirSync(join(cwd, 'class'));
  for (let at = 0; at < entrants; at++)
    copyFileSync(packageFile('docs/examples/follow.py'), join(cwd, `class/s${at}.py`));
  await json('tournament pong --entrants class --against ai-normal --games 1 --no-sandbox --html class.html', { cwd });
  figure(`a report of ${entrants} entrants`, kB('class.html'), 'kB', atMost(3000));
}
