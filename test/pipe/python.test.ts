import { readdirSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { needsPython, PYTHON } from '../support/needs.ts';
import { cleanUp, run } from '../support/pty.ts';

afterEach(cleanUp);

for (const file of readdirSync(packageFile('python/tests')).filter((name) => name.startsWith('test_'))) {
  const packages = file.startsWith('test_env') ? ['pytest', 'gymnasium'] : ['pytest'];
  it(`passes python/tests/${file}`, needsPython(...packages), async () => {
    const env = { PYTHONPATH: packageFile('python'), PYTHONDONTWRITEBYTECODE: '1' };
    const { code, stdout } = await run(PYTHON, ['-m', 'pytest', '-q', '-p', 'no:cacheprovider', `tests/${file}`], {
      cwd: packageFile('python'),
      env,
    });
    expect(code, stdout).toBe(0);
  });
}
