import { fieldsOf, type Fields } from "../../src/core/posts/fields"
import { Lines } from "../../src/core/tables/lines"
import { parsedOrNothing, type Reply } from "../web/request"
import { PassingFault } from "../web/retry"

/** A reply's lines, in the batches in which they arrive. A blank or broken line is an empty object. */
export async function* jsonBatches({ body }: Reply): AsyncGenerator<Fields[]> {
  const lines = new Lines(body)
  function garbled(error: unknown): never {
    throw error instanceof PassingFault ? error : new PassingFault("X sent a garbled reply", "network")
  }
  while (await lines.peek().catch(garbled)) {
    const arrived = lines.arrived(Infinity)
    lines.skip(arrived.length)
    yield arrived.map(({ text }) => fieldsOf(parsedOrNothing(text)))
  }
}
