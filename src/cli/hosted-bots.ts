// `serve --bots`: a folder of entrants, as opponents that visitors can name.

import { Failure } from '../base/errors.ts';
import { GAMES } from '../games/index.ts';
import { HUMAN, playerName } from '../games/players.ts';
import { plainText } from '../gfx/text.ts';
import { BotPlaces, HOSTED_LIMITS, hostedStrategy } from '../seats/bots/hosted.ts';
import { entrantOf } from '../seats/entrants.ts';
import type { ServerSetup } from '../server/context.ts';
import { readyBots, submissionsFrom } from './bots.ts';

export interface HostedFlags {
  bots: string;
  maxBots: number;
  sandbox: boolean;
}

const MAX_BOT_NAME = 24;

/** An entrant that cannot be offered is left out, and the log says why. */
export async function hostedBots(
  flags: HostedFlags,
  secrets: readonly string[],
  log: (line: string) => void,
): Promise<NonNullable<ServerSetup['bots']>> {
  const { startMs, turnMs } = HOSTED_LIMITS;
  const botFlags = { entrants: flags.bots, sandbox: flags.sandbox, botTimeout: turnMs, botStartup: startMs };
  const { entrants, limits } = await readyBots((await submissionsFrom(botFlags)).map(entrantOf), botFlags, { secrets });
  const taken = new Set([
    HUMAN,
    ...GAMES.flatMap(({ controllers }) => controllers.flatMap(({ strategies }) => strategies.map(playerName))),
  ]);
  const offered = entrants.flatMap(({ name: given, program, fault }) => {
    const name = plainText(given, MAX_BOT_NAME);
    const obstacle = fault ?? (taken.has(name.toLowerCase()) ? 'its name is taken' : undefined);
    if (obstacle) log(`bot ${name} is left out: ${obstacle}`);
    taken.add(name.toLowerCase());
    return program && !obstacle ? { name, program } : [];
  });
  if (offered.length === 0) throw new Failure(`None of the bots in ${flags.bots} can play. The lines above say why.`);
  const places = new BotPlaces(flags.maxBots);
  const byGame = new Map(
    GAMES.map((game) => {
      const setup = { game, limits: { ...limits, isNice: true } };
      return [
        game,
        game.controllers.map((_, seat) =>
          offered.map(({ name, program }) => hostedStrategy(name, program, seat, setup, places, log)),
        ),
      ];
    }),
  );
  return (game, seat) => byGame.get(game)?.[seat] ?? [];
}
