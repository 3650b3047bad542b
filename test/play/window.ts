// One game window of two-windows.test.ts, without its terminal. It answers each step with the replay that it has in play.
import { join } from 'node:path';
import { bricks } from '../../src/games/bricks/index.ts';
import { ScoredPlay } from '../../src/play/scored-play.ts';
import { ReplayStore } from '../../src/replay/store.ts';
import { allSaved } from '../../src/store/json-file.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { STOPPED_CLOCK, setupOf } from '../support/games.ts';
import { restOfProfile } from '../support/profile.ts';

let clockOffset = 0;
const RealDate = Date;
// The lock judges its age by Date.now, which is left alone.
globalThis.Date = class extends RealDate {
  constructor(...given) {
    super(...(given.length > 0 ? given : [RealDate.now() + clockOffset]));
  }
};

let game;

function open({ home, limits }) {
  const replayStore = new ReplayStore(() => join(home, 'replays'), limits);
  const warnings = [];
  const profile = {
    ...restOfProfile(),
    name: 'ada',
    scores: scoreFile(join(home, 'scores.json')),
    replayStore,
    warn: (error) => warnings.push(error.message),
  };
  const play = new ScoredPlay({ ...profile, runtime: { clock: STOPPED_CLOCK } }, setupOf(bricks, ['human']));
  game = { play, live: play.live, scores: profile.scores, replayStore, warnings };
}

const STEPS = {
  open,
  play: (points) => {
    const { live, play } = game;
    if (live.waitsTo) live.proceed();
    live.advance();
    live.match.state.score += points;
    play.recorder.flush();
    live.present();
  },
  restart: (times) => {
    for (let time = 0; time < times; time++) {
      STEPS.play(0);
      game.live.restart();
    }
  },
  mark: (place) => {
    const all = game.replayStore.list();
    try {
      if (all.length > 0) game.replayStore.toggleMark(all[place % all.length].path);
    } catch (error) {
      if (!error.message.includes('Unmark')) throw error;
    }
  },
  clock: (days) => {
    clockOffset = days * 86_400_000;
  },
  close: () => game.play.close(),
  wait: () => allSaved([game.scores]),
};

process.on('message', async ([step, value]) => {
  await STEPS[step](value);
  process.send({ inPlay: game.play.replay, warnings: game.warnings });
});
