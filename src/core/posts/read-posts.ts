import { RowFault, type Batches } from "../tables/faults"
import { isJsonLines, jsonItems } from "../tables/json-items"
import type { Lines } from "../tables/lines"
import { textBatches, type InputFormat, withTextColumn } from "../tables/read-table"
import { tableBatches } from "../tables/table-rows"
import type { Entry } from "./entry"
import { exactJson } from "./exact-json"
import { jsonReader } from "./json-posts"
import { CORPUS_COLUMNS, type Cells } from "./post-columns"
import { RowReader, type RowOptions } from "./row-posts"

export interface PostOptions extends RowOptions {
  textColumn?: string
  idColumn?: string
}

export const columnsFor = ({ textColumn, idColumn }: PostOptions): typeof CORPUS_COLUMNS => ({
  ...withTextColumn(CORPUS_COLUMNS, { textColumn }),
  ...(idColumn && { id: [idColumn] }),
})

/** A table in order of time opens with twelve days whose dates can be read either way. */
const MOST_ROWS_IN_DOUBT = 200_000

async function* tableEntries(batches: Batches<Cells & { line: number }>, reader: RowReader): AsyncGenerator<Entry[]> {
  const waiting: ((Cells & { line: number }) | RowFault)[] = []
  const read = (): Entry[] =>
    waiting.splice(0).map((row) => (row instanceof RowFault ? row : reader.read(row, row.line)))
  let inDoubt = 0
  try {
    for await (const rows of batches) {
      for (const row of rows) {
        waiting.push(row)
        if (!(row instanceof RowFault)) reader.roundedIds.count(row)
        if ((!(row instanceof RowFault) && reader.learnFrom(row)) || inDoubt > 0) inDoubt++
      }
      if (inDoubt === 0 || inDoubt > MOST_ROWS_IN_DOUBT || reader.knowsDateOrder) yield read()
    }
  } finally {
    yield read()
  }
}

/** All that a file of posts says, in order, a batch at a time. A bad line is an entry too. */
export async function* readPosts(lines: Lines, format: InputFormat, options: PostOptions): AsyncGenerator<Entry[]> {
  const names = columnsFor(options)
  const reader = new RowReader(options)
  if (format !== "jsonl") {
    yield* tableEntries(format === "text" ? textBatches(lines) : tableBatches(lines, names), reader)
    return
  }
  const rowsOnly = Boolean(options.textColumn ?? options.idColumn ?? options.newIds)
  const readJson = jsonReader(names, reader, rowsOnly)
  for await (const batch of (await isJsonLines(lines)) ? lines.filledBatches() : jsonItems(lines)) {
    const entries = []
    for (const line of batch) for (const entry of readJson(exactJson(line), line.number)) entries.push(entry)
    yield entries
  }
}
