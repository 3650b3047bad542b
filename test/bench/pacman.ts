import { formatEstimate } from '../../src/arena/report.ts';
import { meanOf, sum } from '../../src/arena/statistics.ts';
import { createControllers, Match } from '../../src/engine/match.ts';
import { chasers } from '../../src/games/pacman/ghosts/chasers.ts';
import { SITUATIONS, Team, team } from '../../src/games/pacman/ghosts/team/team.ts';
import { pacman as game } from '../../src/games/pacman/index.ts';
import { standIns } from '../../src/games/players.ts';
import { table } from '../../src/gfx/text.ts';
import { matchOf } from '../support/games.ts';
import { json } from '../support/pty.ts';
import { atLeast, atMost, figure, quantile } from './figures.ts';
import { tickRate } from './headless.ts';

const indented = (rows) =>
  console.log(
    table(rows)
      .map((line) => `  ${line}`)
      .join('\n'),
  );

export async function pacman() {
  // The champions have parts of their own.
  const isPlain = (name) => name !== 'ai-master' && name !== 'hunters';
  const [players, ghosts] = game.controllers.map(({ strategies }) =>
    strategies.map(({ name }) => name).filter(isPlain),
  );
  const runs = {};
  for (const player of players) {
    for (const ghost of ghosts) {
      const games = player === 'ai-hard' ? 20 : 200;
      runs[`${player} ${ghost}`] = await json(
        `sim pacman --p1 ${player} --ghosts ${ghost} --games ${games} --max-ticks 108000`,
      );
    }
  }
  const grid = (title, of) => [
    [title, ...ghosts],
    ...players.map((player) => [
      player,
      ...ghosts.map((ghost) => formatEstimate(meanOf(runs[`${player} ${ghost}`].matches.map(of)))),
    ]),
  ];
  indented([...grid('score', ({ score }) => score), [], ...grid('seconds alive', ({ ticks }) => ticks / 60), []]);
  const score = (pair) => runs[pair].summary.score.mean;
  figure(
    "team takes off ai-normal's classic score (aim: 50)",
    100 - (100 * score('ai-normal team')) / score('ai-normal classic'),
    '%',
    atLeast(25),
  );
  figure('random allows, over classic', score('ai-normal random') / score('ai-normal classic'), 'times', atLeast(1));
  figure(
    'different games against team',
    new Set(runs['ai-normal team'].matches.map(({ score, ticks }) => `${score} ${ticks}`)).size,
    'of 200',
    atLeast(195),
  );
  figure('ai-hard against classic', score('ai-hard classic'), 'points', atLeast(100_000));

  for (const ghost of ['classic', 'team']) {
    const match = matchOf(game, ['ai-hard', ghost]);
    const [hard] = match.controllers;
    const thinking = [];
    match.controllers[0] = {
      decide: (state) => {
        const start = performance.now();
        const command = hard.decide(state);
        thinking.push(performance.now() - start);
        return command;
      },
    };
    match.run(30_000);
    figure(`ai-hard's thinking against ${ghost}, mean`, sum(thinking) / thinking.length, 'ms', atMost(0.5));
    figure(`ai-hard's thinking against ${ghost}, 99th percentile`, quantile(thinking, 0.99), 'ms', atMost(4));
  }
  await tickRate('ai-greedy against classic', 'pacman --p1 ai-greedy --games 1500', 500_000);
  await tickRate('ai-greedy against team', 'pacman --p1 ai-greedy --ghosts team --games 1000', 100_000);
}

/** What each part of the team is worth, as the points that ai-normal gains without it on the same 1,000 seeds. */
export async function teamwork() {
  const scores = (ghosts) =>
    Array.from({ length: 1000 }, (_, index) => {
      const match = new Match(
        game.rules,
        index + 1,
        { level: 1, lives: 3 },
        createControllers([standIns(game)[0], ghosts], index + 1),
      );
      match.run(108_000);
      return match.state.score;
    });
  const whole = scores(team);
  const lacking = SITUATIONS.map((situation) => ({
    name: `team without ${situation.name}`,
    create: () => new Team(SITUATIONS.filter((other) => other !== situation)),
  }));
  const gains = [chasers, ...lacking].map((ghosts) => [
    ghosts.name,
    meanOf(scores(ghosts).map((score, seed) => score - whole[seed])),
  ]);
  indented([
    ['team', formatEstimate(meanOf(whole))],
    ...gains.map(([name, gain]) => [name, `${formatEstimate(gain)} more`]),
  ]);
  figure('four chasers allow more than the team, at the least', gains[0][1].low, 'points', atLeast(0));
}
