import { Readable } from "node:stream"

export type Items<Item> = Iterable<Item> | AsyncIterable<Item>

/** Works on several items at once, and yields the results in order, holding only a few at a time. */
export async function* inOrder<Item, Result>(
  items: Items<Item>,
  work: (item: Item) => Promise<Result>,
  concurrency = 64,
): AsyncGenerator<Result> {
  // A stream that fails discards what it holds, so a bad item is reported only after the good ones before it.
  let fault: Error | undefined
  async function* untilFault(): AsyncGenerator<Item> {
    try {
      yield* items
    } catch (error) {
      fault = error as Error
    }
  }
  yield* Readable.from(untilFault()).map(work, { concurrency }) as AsyncIterable<Result>
  if (fault) throw fault
}
