import { fieldsOf, shown, wholeNumber } from '../base/checks.ts';
import { Failure } from '../base/errors.ts';
import { DIRECTION_NAMES } from '../engine/command.ts';
import type { Strategy } from '../engine/controller.ts';
import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { HUMAN, seatFrom } from '../games/players.ts';
import { optionsFrom, seedFrom, strategyFrom, unnamedStrategy } from '../library/setup.ts';
import { makeReplayFolder } from '../replay/folder.ts';
import { DEFAULT_MAX_TICKS } from '../replay/match-record.ts';
import { arrayOf, EnvironmentBatch, sizeOf } from './batch.ts';
import type { EnvironmentConfig, SavedEpisode } from './episodes.ts';
import type { Operations, Request } from './operations.ts';
import { spacesOf } from './spaces.ts';

const ARGUMENTS = [
  'seat',
  'opponent',
  'observation',
  'frame_skip',
  'sticky_actions',
  'max_ticks',
  'max_episode_steps',
  'replays',
];
const MAX_COUNT = 16_384;
/** Each takes about 2 MB. */
const MAX_IMAGES = 64;
const DEFAULT_FRAME_SKIP = 4;
const MAX_FRAME_SKIP = 600;
const MAX_TICKS = 1_000_000_000;

function opponentsFrom(game: Game, seat: number, name: unknown, isSelfPlay: boolean): (Strategy | undefined)[] {
  if (name && isSelfPlay) throw new Failure('In self-play every seat learns, so there is no opponent to name.');
  if ((name || isSelfPlay) && game.controllers.length === 1)
    throw new Failure(`${game.ui.title} has one seat, and so no opponent.`);
  return game.controllers.map(({ default: usual, standIn }, at) => {
    if (at === seat || isSelfPlay) return undefined;
    if (name !== undefined) return strategyFrom(game, at, name);
    return unnamedStrategy(game, at, usual && usual !== HUMAN ? usual : standIn);
  });
}

function chanceFrom(name: string, value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value < 1) return value;
  throw new Failure(`${name} is a chance from 0 up to, but not including, 1, and not ${shown(value)}.`);
}

function configFrom(request: Request): EnvironmentConfig {
  const game = findGame(String(request.game));
  const seat = seatFrom(game, request.seat ?? game.rules.seats[0].id);
  // Python passes on each argument that it does not know as an option, a misspelt one too.
  fieldsOf('option', request.options, [...game.rules.options.map(({ name }) => name), ...ARGUMENTS, 'workers']);
  const isSelfPlay = request.self_play === true;
  const frameSkip = wholeNumber('frame_skip', request.frame_skip ?? DEFAULT_FRAME_SKIP, 1, MAX_FRAME_SKIP);
  const maxSteps = wholeNumber('max_episode_steps', request.max_episode_steps ?? MAX_TICKS, 1, Number.MAX_SAFE_INTEGER);
  return {
    game,
    seats: [seat, ...[...game.rules.seats.keys()].filter((other) => isSelfPlay && other !== seat)],
    options: optionsFrom(game, request.options),
    opponents: opponentsFrom(game, seat, request.opponent ?? undefined, isSelfPlay),
    frameSkip,
    stickyActions: chanceFrom('sticky_actions', request.sticky_actions ?? 0),
    maxTicks: Math.min(
      maxSteps * frameSkip,
      wholeNumber('max_ticks', request.max_ticks ?? DEFAULT_MAX_TICKS, 1, MAX_TICKS),
    ),
    replays: request.replays ? makeReplayFolder(request.replays as string) : undefined,
  };
}

function checkCount({ game, seats }: EnvironmentConfig, options: Options, count: number): void {
  const limit = game.learning?.[seats[0]].batchLimit?.(options);
  if (limit && count > limit.most)
    throw new Failure(`With ${limit.cause}, a batch has at most ${limit.most} environments, and not ${count}.`);
}

/** The batch's options, with those that one reset gives. */
function episodeOptions(
  { config, seats: [{ seat, spaces }] }: EnvironmentBatch,
  given: unknown,
  count: number,
): Options {
  if (!given) return config.options;
  const { game } = config;
  const own = fieldsOf(
    'option',
    given,
    game.rules.options.map(({ name }) => name),
  );
  const options = optionsFrom(game, { ...config.options, ...own });
  checkCount(config, options, count);
  if (String(spacesOf(game, seat, options, spaces.kind).shape) !== String(spaces.shape))
    throw new Failure(`${shown(own)} gives another shape of observation. Give it to make, and not to reset.`);
  return options;
}

function batchFrom(request: Request): EnvironmentBatch {
  fieldsOf('field', request, ['op', 'game', 'options', 'num_envs', 'self_play', 'scores', ...ARGUMENTS]);
  const count = wholeNumber('num_envs', request.num_envs ?? 1, 1, MAX_COUNT);
  const config = configFrom(request);
  checkCount(config, config.options, count);
  const spaces = config.seats.map((seat) =>
    spacesOf(config.game, seat, config.options, request.observation ?? 'vector'),
  );
  return new EnvironmentBatch(config, spaces, count, request.scores === true);
}

/** For the bot that got this hello: a function from a state message to the batch's kind of observation. */
function encoderFor(
  { config, seats: [{ seat, spaces, pieces }] }: EnvironmentBatch,
  hello: unknown,
): (message: unknown) => number[] {
  const { game } = config;
  const given = (hello ?? {}) as Request;
  const trained = `This policy is for ${game.rules.seats[seat].id} of ${game.rules.id}`;
  if (given.game !== game.rules.id || game.rules.seats[seatFrom(game, given.seat)].pieces !== pieces)
    throw new Failure(`${trained}, and cannot play ${shown(given.seat)} of ${shown(given.game)}.`);
  const seen = spacesOf(game, seatFrom(game, given.seat), optionsFrom(game, given.options), spaces.kind);
  if (String(seen.shape) !== String(spaces.shape))
    throw new Failure(`${trained} with ${shown(config.options)}. This match's mode has another observation.`);
  return (message) => {
    const out = new (arrayOf(seen))(sizeOf(seen));
    seen.writeFromMessages(hello, message, out);
    return [...out];
  };
}

/** The height and the width, each in four bytes, and then each environment's rows of red, green and blue. */
function imagesOf(batch: EnvironmentBatch): Buffer {
  if (batch.count > MAX_IMAGES)
    throw new Failure(`Images are for at most ${MAX_IMAGES} environments at once, and this batch has ${batch.count}.`);
  const images = batch.episodes().map((one) => one.image());
  const [{ width, height }] = images;
  const bytes = Buffer.allocUnsafe(8 + 3 * width * height * images.length);
  bytes.writeUInt32LE(height, 0);
  let to = bytes.writeUInt32LE(width, 4);
  for (const { rgba } of images)
    for (let from = 0; from < rgba.length; from += 4)
      for (let channel = 0; channel < 3; channel++) bytes[to++] = rgba[from + channel];
  return bytes;
}

export function environmentService(cores: number): { operations: Operations; step(actions: Uint8Array): Buffer } {
  let batch: EnvironmentBatch | undefined;
  let encode: ((message: unknown) => number[]) | undefined;
  const opened = (): EnvironmentBatch => {
    if (!batch) throw new Failure('Send env.open first.');
    return batch;
  };
  const operations: Operations = {
    'env.open': (request) => {
      [batch, encode] = [batchFrom(request), undefined];
      const { game, frameSkip } = batch.config;
      const [first, ...others] = batch.seats.map(({ seat, pieces, spaces: { actions, shape, type, range = null } }) => {
        const names = actions.map((action) => DIRECTION_NAMES[action]);
        return { seat: game.rules.seats[seat].id, actions: names, pieces, shape, type, range };
      });
      return { ...first, frame_skip: frameSkip, options: game.rules.options.map(({ name }) => name), others, cores };
    },
    // A batch that is shared out among pipes names its whole size, for which the limits hold.
    'env.reset': ({ seeds, options, num_envs: whole }) => {
      const { count } = opened();
      if (!Array.isArray(seeds) || seeds.length !== count)
        throw new Failure(`Give ${count} seeds, one for each environment, and not ${shown(seeds)}.`);
      opened().reset(
        seeds.map((seed) => (typeof seed === 'boolean' ? seed : seedFrom(seed))),
        episodeOptions(opened(), options, wholeNumber('num_envs', whole ?? count, count, MAX_COUNT)),
      );
    },
    'env.save': ({ index }) => opened().episodes()[wholeNumber('index', index, 0, opened().count - 1)].saved(),
    'env.load': ({ saved }) => opened().load(saved as SavedEpisode),
    'env.render': () =>
      opened()
        .episodes()
        .map((one) => one.picture()),
    'env.images': () => imagesOf(opened()),
    'env.seat': ({ hello }) => {
      encode = encoderFor(opened(), hello);
    },
    'env.observe': ({ state }) => {
      if (!encode) throw new Failure('Send env.seat first.');
      return encode(state);
    },
  };
  return { operations, step: (actions) => opened().step(actions) };
}
