/** By the `op` of a JSON request. What one returns is the reply, and what it throws is an error frame. */
export type Operations = Readonly<Record<string, (request: Readonly<Record<string, unknown>>) => unknown>>;
