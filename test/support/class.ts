import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { packageFile } from '../../src/paths.ts';
import { scratch } from './pty.ts';

const example = (name) => readFileSync(packageFile(`docs/examples/${name}`), 'utf8');
const FOLLOW = example('follow.py');
export const IDLE = 'while read -r line; do echo none; done\n';

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])), {
    level: 1,
  });

/** Writes files by their paths into a folder, by default a new one. */
export function folderOf(files, folder = scratch()) {
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(path, text);
    if (name.endsWith('/run') && !text.includes('\r')) chmodSync(path, 0o755);
  }
  return folder;
}

/** Twenty Pong bots as a class hands them in, with what archives leave among them. */
export const CLASS = {
  'ada/bot.py': FOLLOW,
  'ada/notes.txt': 'It follows the ball.',
  'Zoë Müller/bot.mjs': example('predict.mjs'),
  'lone.py': FOLLOW,
  'nested/hand-in/main.py': FOLLOW,
  'nested/test.py': '',
  'nested/docs/': '',
  'script/run': `#!/bin/sh\n${IDLE}`,
  'windows/run': `#!/usr/bin/env python3\n${FOLLOW}`.replaceAll('\n', '\r\n'),
  'helper/bot.py': 'import brain',
  'helper/brain.py': FOLLOW,
  'dice/bot.py': `import json, random, sys
for line in sys.stdin:
    message = json.loads(line)
    if "seed" in message: random.seed(message["seed"])
    print(random.choice(["up", "down"]), flush=True)`,
  'slow/bot.py': `import time\n${FOLLOW.replace('    print(', '    time.sleep(0.02)\n    print(')}`,
  'crash/bot.py': FOLLOW.replace('gap = ', 'gap = 1 / (40 - message["tick"]) + '),
  'typo/bot.py': 'print("up"',
  'chatty/bot.py': FOLLOW.replace('    print(', '    print("=thinking")\n    print('),
  'banner/bot.py': `print("SuperBot 2", flush=True)\n${FOLLOW}`,
  'noisy/bot.py': FOLLOW.replace('    print(', '    print("ball", message, file=sys.stderr)\n    print('),
  'looping/bot.py': FOLLOW.replace('        gap = ', '        while message["tick"] > 30: pass\n        gap = '),
  'empty/': '',
  'essay.pdf': '%PDF',
  'two/a.py': FOLLOW,
  'two/b.py': `# Better\n${FOLLOW}`,
  '=1+1/bot.sh': IDLE,
  '-it\'s $(odd), "very"/my bot.sh': IDLE,
  '__MACOSX/ada/._bot.py': '',
  '.DS_Store': '',
};
