// The script of a page (../media/html.ts): a player for one replay (player.ts), or a run's report (report.ts) with a
// player for each match in it. It is the arcade's own engine, so it plays the very match that the file holds.

import type { Font } from '../media/font.ts';
import type { PageData } from '../media/page-data.ts';
import { Replay } from '../replay/replay.ts';
import { inflated } from './deflate.ts';
import { ReplayPlayer } from './player.ts';
import { reportOf } from './report.ts';

const data: PageData = JSON.parse(document.getElementById('data')?.textContent as string);
const font: Font = (character) => data.font[character];

function playerOf(at: number): ReplayPlayer {
  const replay = new Replay(new TextDecoder().decode(inflated(data.replays[at])));
  return new ReplayPlayer(replay, font, data.from, data.until);
}

const main = document.querySelector('main') as HTMLElement;
if (data.report) {
  document.title = data.report.title;
  main.append(...reportOf(data.report, playerOf));
} else {
  const player = playerOf(0);
  document.title = player.title;
  main.append(player.root);
  player.start();
}
