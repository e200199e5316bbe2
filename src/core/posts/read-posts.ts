import { RowFault } from "../tables/faults"
import { isJsonLines, jsonItems } from "../tables/json-items"
import type { Lines } from "../tables/lines"
import { textBatches, type InputFormat } from "../tables/read-table"
import { tableBatches } from "../tables/table-rows"
import type { Entry } from "./entry"
import { exactJson } from "./exact-json"
import { jsonReader } from "./json-posts"
import { CORPUS_COLUMNS } from "./post-columns"
import { rowReader, type RowOptions } from "./row-posts"

export interface PostOptions extends RowOptions {
  textColumn?: string
  idColumn?: string
}

export const columnsFor = ({ textColumn, idColumn }: PostOptions): typeof CORPUS_COLUMNS => ({
  ...CORPUS_COLUMNS,
  ...(textColumn && { text: [textColumn] }),
  ...(idColumn && { id: [idColumn] }),
})

/** All that a file of posts says, in order, a batch at a time. A bad line is an entry too. */
export async function* readPosts(lines: Lines, format: InputFormat, options: PostOptions): AsyncGenerator<Entry[]> {
  const names = columnsFor(options)
  const readRow = rowReader(options)
  if (format !== "jsonl") {
    for await (const rows of format === "text" ? textBatches(lines) : tableBatches(lines, names))
      yield rows.map((row) => (row instanceof RowFault ? row : readRow(row, row.line)))
    return
  }
  const readJson = jsonReader(names, readRow, Boolean(options.textColumn ?? options.idColumn ?? options.newIds))
  for await (const batch of (await isJsonLines(lines)) ? lines.filledBatches() : jsonItems(lines)) {
    const entries = []
    for (const line of batch) for (const entry of readJson(exactJson(line), line.number)) entries.push(entry)
    yield entries
  }
}
