import { asyncBufferFromFile, parquetReadObjects } from "hyparquet"

import {
  foundColumns,
  locateColumns,
  MissingColumn,
  requiredField,
  type ColumnNames,
  type TableRow,
} from "../../src/core/tables/columns"
import type { Cell } from "../../src/core/tables/spreadsheet"

export async function* parquetRows<Field extends string>(
  file: string,
  names: ColumnNames<Field>,
): AsyncGenerator<TableRow<Field>> {
  const records = (await parquetReadObjects({ file: await asyncBufferFromFile(file) })) as Record<string, Cell>[]
  const headings = Object.keys(records[0] ?? {})
  const columns = locateColumns(headings, names)
  if (records[0] && columns[requiredField(names)] === undefined) throw new MissingColumn(headings, names)
  for (const [at, record] of records.entries()) {
    const cells = foundColumns(columns).map(([field, index]) => [field, record[headings[index] ?? ""]?.toString()])
    yield { line: at + 1, ...Object.fromEntries(cells) } as TableRow<Field>
  }
}
