export type Request = Readonly<Record<string, unknown>>;

/** By the `op` of a JSON request. What one returns is the reply, and what it throws is an error frame. */
export type Operations = Readonly<Record<string, (request: Request) => unknown>>;
