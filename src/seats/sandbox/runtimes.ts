// Where the grader's own Python, Node, Java and other tools really are. What is on the path is often only a version
// manager's script, which would not work in the sandbox.
import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { BOUNDS } from './bounds.ts';

export interface Runtimes {
  /** By a tool's usual name, the words that start it. */
  commands: Record<string, string[]>;
  /** The files and folders that they need. */
  paths: string[];
  /** Where `pip install --user` has put packages. */
  pythonPackages?: string;
}

const PROBE_MS = 20_000;
const PYTHON_PROBE =
  'import json, site, sys; user = site.getusersitepackages(); ' +
  'print(json.dumps([sys.executable, sys.prefix, sys.base_prefix, user if user in sys.path else None]))';
/** Left alone, Java sizes its heap and its threads by the whole machine, which would pass the bounds. */
const JAVA_FLAGS = ['-Xms16m', `-Xmx${BOUNDS.memoryBytes / 2e6}m`, '-XX:ActiveProcessorCount=2'];
const PLAIN_TOOLS = ['lua', 'make', 'cc', 'c++', 'gcc', 'g++'];

/** Nothing if the program is missing or fails. */
function outputOf(file: string, words: readonly string[]): Promise<{ stdout: string; stderr: string } | undefined> {
  return promisify(execFile)(file, words, { timeout: PROBE_MS }).catch(() => undefined);
}

export async function onPath(tool: string): Promise<string | undefined> {
  return (await outputOf('/bin/sh', ['-c', 'command -v "$0"', tool]))?.stdout.trim();
}

/** Not the whole prefix, which may be a project or a home folder. */
const librariesIn = (prefix: string): string[] => ['lib', 'lib64', 'libexec'].map((name) => join(prefix, name));

function installedAt(tool: string, file: string | undefined): Runtimes | undefined {
  if (!file) return undefined;
  return { commands: { [tool]: [file] }, paths: [file, ...librariesIn(join(realpathSync(file), '../..'))] };
}

async function python(): Promise<Runtimes | undefined> {
  const output = await outputOf('python3', ['-c', PYTHON_PROBE]);
  if (!output) return undefined;
  const [file, prefix, basePrefix, user] = JSON.parse(output.stdout.trim().split('\n').at(-1) as string);
  const installed = [prefix, basePrefix].flatMap((one) => [
    ...librariesIn(one),
    join(one, 'bin'),
    join(one, 'pyvenv.cfg'),
  ]);
  return {
    commands: { python3: [file], python: [file] },
    paths: [file, ...installed, ...(user ? [user] : [])],
    pythonPackages: user ?? undefined,
  };
}

async function java(): Promise<Runtimes | undefined> {
  const output = await outputOf('java', ['-XshowSettings:properties', '-version']);
  const home = /java\.home = (.*)/.exec(output?.stderr ?? '')?.[1];
  if (!home) return undefined;
  return {
    commands: {
      java: [join(home, 'bin/java'), ...JAVA_FLAGS],
      javac: [join(home, 'bin/javac'), ...JAVA_FLAGS.map((flag) => `-J${flag}`)],
    },
    // conda keeps Java in lib/jvm, and the libraries that it needs beside that.
    paths: [home, ...(home.endsWith('/lib/jvm') ? [dirname(home)] : [])],
  };
}

export async function findRuntimes(): Promise<Runtimes> {
  const asked = async (tool: string, script: string): Promise<Runtimes | undefined> =>
    installedAt(tool, (await outputOf(tool, ['-e', script]))?.stdout);
  const found = await Promise.all([
    python(),
    java(),
    installedAt('node', process.execPath),
    asked('ruby', 'print RbConfig.ruby'),
    asked('perl', 'print $^X'),
    ...PLAIN_TOOLS.map(async (tool) => installedAt(tool, await onPath(tool))),
  ]);
  return {
    commands: Object.assign({}, ...found.map((one) => one?.commands)),
    paths: found.flatMap((one) => one?.paths ?? []),
    pythonPackages: found[0]?.pythonPackages,
  };
}
