import { formatEstimate } from '../../src/arena/report.ts';
import { createControllers, Match } from '../../src/engine/match.ts';
import { chasers } from '../../src/games/pacman/ghosts/chasers.ts';
import { SITUATIONS, Team, team } from '../../src/games/pacman/ghosts/team/team.ts';
import { pacman as game } from '../../src/games/pacman/index.ts';
import { standIns } from '../../src/games/players.ts';
import { table } from '../../src/gfx/text.ts';
import { meanOf } from '../support/numbers.ts';
import { atLeast, figure, size, written } from './figures.ts';
import { sim } from './sim.ts';

const indented = (rows) =>
  console.log(
    table(rows)
      .map((line) => `  ${line}`)
      .join('\n'),
  );

const GHOSTS = ['classic', 'team', 'random'];

/** Prints these players' scores and lives against the plain ghosts. Returns the runs, by `player ghosts`. */
async function tables(players, gamesAgainst, maxTicks = 108_000) {
  const runs = {};
  for (const player of players)
    for (const ghosts of GHOSTS)
      runs[`${player} ${ghosts}`] = await sim(
        `pacman --p1 ${player} --ghosts ${ghosts} --games ${gamesAgainst(ghosts)} --max-ticks ${maxTicks}`,
      );
  const grid = (title, of) => [
    [title, ...GHOSTS.map((ghosts) => `${ghosts}, ${gamesAgainst(ghosts)} games`)],
    ...players.map((player) => [
      player,
      ...GHOSTS.map((ghosts) => formatEstimate(meanOf(runs[`${player} ${ghosts}`].matches.map(of)))),
    ]),
  ];
  indented([...grid('score', ({ score }) => score), [], ...grid('seconds alive', ({ ticks }) => ticks / 60), []]);
  return runs;
}

const scoreOf = ({ summary }) => summary.score.mean;
const takenOff = (classic, team) => 100 - (100 * scoreOf(team)) / scoreOf(classic);

export async function scores() {
  // Those that search have parts of their own.
  const players = game.controllers[0].strategies.filter(({ thinksHard }) => !thinksHard).map(({ name }) => name);
  const games = size(200, 10);
  const runs = await tables(players, () => games);
  const [classic, team, random] = GHOSTS.map((ghosts) => runs[`ai-normal ${ghosts}`]);
  figure("team takes off ai-normal's classic score (aim: 50)", takenOff(classic, team), '%', atLeast(25));
  const untuned = (ghosts) => sim(`pacman --p1 ai-normal --ghosts ${ghosts} --seed 5001 --games ${5 * games}`);
  const off = takenOff(await untuned('classic'), await untuned('team'));
  figure(`the same on ${written(5 * games)} seeds from 5001`, off, '%', atLeast(25));
  figure('random allows, over classic', scoreOf(random) / scoreOf(classic), 'times', atLeast(1));
  const different = new Set(team.matches.map(({ score, ticks }) => `${score} ${ticks}`)).size;
  figure('different games against team', different, `of ${games}`, atLeast(195));
}

export async function hardScores() {
  // He outlives the limit against random ghosts, so those games are long and much alike.
  const runs = await tables(['ai-hard'], (ghosts) => size(ghosts === 'random' ? 10 : 20, 2), size(108_000, 2000));
  figure('ai-hard against classic', scoreOf(runs['ai-hard classic']), 'points', atLeast(100_000));
}

/** What each part of the team is worth, as the points that ai-normal gains without it on the same seeds. */
export async function teamwork() {
  const against = (ghosts) =>
    Array.from({ length: size(1000, 20) }, (_, index) => {
      const match = new Match(
        game.rules,
        index + 1,
        { level: 1, lives: 3 },
        createControllers([standIns(game)[0], ghosts], index + 1),
      );
      match.run(108_000);
      return match.state.score;
    });
  const whole = against(team);
  const lacking = SITUATIONS.map((situation) => ({
    name: `team without ${situation.name}`,
    create: () => new Team(SITUATIONS.filter((other) => other !== situation)),
  }));
  const gains = [chasers, ...lacking].map((ghosts) => [
    ghosts.name,
    meanOf(against(ghosts).map((score, seed) => score - whole[seed])),
  ]);
  indented([
    ['team', formatEstimate(meanOf(whole))],
    ...gains.map(([name, gain]) => [name, `${formatEstimate(gain)} more`]),
  ]);
  figure('four chasers allow more than the team, at the least', gains[0][1].low, 'points', atLeast(0));
}
