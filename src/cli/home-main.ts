// The entry of `arcade` alone, which opens the home screen without the code of any other command.

import { openHome } from './home.ts';
import { start } from './start.ts';

start((program) => program.action(() => openHome(program)));
