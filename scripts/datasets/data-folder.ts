import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"

import { parse, type Options } from "csv-parse/sync"

export type Row = Partial<Record<string, string>>

const DIALECTS = {
  csv: { delimiter: "," },
  quotedTsv: { delimiter: "\t", relax_quotes: true },
  // Quotes are ordinary characters here: a parser that honours them swallows rows.
  plainTsv: { delimiter: "\t", quote: false },
} satisfies Record<string, Options>

/** The folder of public collections, laid out as docs/training.md lists. */
export class DataFolder {
  constructor(private readonly root: string) {}

  /** Reads a table, and refuses it unless it has exactly the published number of rows. */
  table(file: string, dialect: keyof typeof DIALECTS, rowCount: number, columns: string[] | true = true): Row[] {
    const options = { ...DIALECTS[dialect], columns, relax_column_count_more: true, skip_empty_lines: true, bom: true }
    const rows = parse<Row>(this.text(file), { ...options, record_delimiter: ["\r\n", "\n"] })
    return this.counted(file, rows, rowCount)
  }

  counted<T>(path: string, rows: T[], published: number): T[] {
    if (rows.length === published) return rows
    throw new Error(`${join(this.root, path)} has ${rows.length} rows; as published it has ${published}`)
  }

  text(file: string): string {
    const bytes = readFileSync(this.existing(file))
    return (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString()
  }

  lines(file: string): string[] {
    return this.text(file).split("\n").filter(Boolean)
  }

  filesIn(folder: string): string[] {
    return readdirSync(this.existing(folder))
      .sort()
      .map((name) => join(folder, name))
  }

  private existing(name: string): string {
    const path = join(this.root, name)
    if (existsSync(path)) return path
    throw new Error(`${path} is missing; run "kalbur data fetch", or name the collections' folder with --data`)
  }
}
