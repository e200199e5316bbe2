export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** A request that is wrong in itself, rather than a fault of ours. Its message is for the user. */
export class Refusal extends Error {}
