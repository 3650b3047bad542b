// For the compiler alone: the package exports all that api.d.ts declares, with the types that it declares.
import type * as api from './api.d.ts';
import * as library from './index.ts';

library satisfies typeof api;
