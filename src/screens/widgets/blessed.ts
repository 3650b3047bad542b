// The parts of blessed that we use. They are built into a file of their own, which the first widget loads.
import Box from 'blessed/lib/widgets/box.js';
import List from 'blessed/lib/widgets/list.js';
import Screen from 'blessed/lib/widgets/screen.js';

// `bind` would list every screen globally, where it leaks, and would take over the process's signals.
Object.assign(Screen, { bind: () => {} });

export { Box, List, Screen };
