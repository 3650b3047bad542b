// The entry of `arcade pipe`. In one file it starts sooner, and steps faster than with calls from file to file.

import { addPipeCommand } from './pipe.ts';
import { start } from './start.ts';

start(addPipeCommand);
