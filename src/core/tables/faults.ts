/** A row that cannot be read, among others that can. Its reason completes "line 7 …". */
export class RowFault {
  constructor(
    readonly line: number,
    readonly reason: string,
  ) {}
}

/** Readers hand on whatever has arrived in one go, since waiting for each row costs more than reading it. */
export type Batches<Row> = AsyncGenerator<(Row | RowFault)[]>

/** The rows one by one, up to the first fault, which is thrown. */
export async function* untilFault<Row>(batches: Batches<Row>): AsyncGenerator<Row> {
  for await (const batch of batches) {
    for (const row of batch) {
      if (row instanceof RowFault) throw new Error(`line ${row.line} ${row.reason}`)
      yield row
    }
  }
}
