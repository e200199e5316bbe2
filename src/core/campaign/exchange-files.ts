import * as z from "zod/mini"

import { changeSchema } from "../judgments/judgment"
import { excessIn } from "../tables/json-text"
import type { Lines } from "../tables/lines"
import { annotatorSchema, briefingSchema, faultIn, taskSchema, type Task } from "./protocol"

const FORMAT = 1
const NAMES = { labels: "a file of labels", backup: "a private backup", assignment: "an assignment" }
type Kind = keyof typeof NAMES

const labelsHeader = z.object({ annotator: annotatorSchema })
const assignmentHeader = z.object({
  annotator: annotatorSchema,
  briefing: briefingSchema,
  erasures: z.array(z.string()),
})
const labelsRow = z.object({
  change: changeSchema,
  sharedAs: z.optional(z.uuid()),
  keepLocal: z.optional(z.boolean()),
  assigned: z.optional(z.boolean()),
})

export type LabelsFile = z.infer<typeof labelsHeader> & { rows: z.infer<typeof labelsRow>[] }
export type AssignmentFile = z.infer<typeof assignmentHeader> & { rows: Task[] }

/** JSON Lines. The header counts the rows, so that a file that was cut short is noticed. */
export function exchangeLines(kind: Kind, { rows, ...header }: LabelsFile | AssignmentFile): string[] {
  return [{ kalbur: kind, format: FORMAT, count: rows.length, ...header }, ...rows].map(
    (row) => `${JSON.stringify(row)}\n`,
  )
}

export async function exchangeKind(lines: Lines): Promise<Kind | undefined> {
  const text = (await lines.peekFilled())?.text ?? ""
  // Tools such as jq may sort the keys.
  return (/^\s*\{/.test(text) ? /"kalbur"\s*:\s*"(labels|backup|assignment)"/.exec(text)?.[1] : undefined) as Kind
}

async function nextValue<T>(lines: Lines, schema: z.ZodMiniType<T>): Promise<T | undefined> {
  const line = await lines.peekFilled()
  if (!line) return undefined
  const excess = excessIn(line.text)
  if (excess) throw new Error(`line ${line.number} ${excess}`)
  let value: unknown
  try {
    value = JSON.parse(line.text)
  } catch (cause) {
    throw new Error(`line ${line.number} is not valid JSON; the file may have been cut short or edited`, { cause })
  }
  const { data, error } = z.safeParse(schema, value)
  if (error) throw new Error(`line ${line.number}: ${faultIn(error)}`)
  return data
}

async function read<Header, Row>(
  lines: Lines,
  kind: Kind,
  headerSchema: z.ZodMiniType<Header>,
  rowSchema: z.ZodMiniType<Row>,
): Promise<Header & { rows: Row[] }> {
  const found = await exchangeKind(lines)
  if (found !== kind) throw new Error(`this is ${found ? `${NAMES[found]}, ` : ""}not ${NAMES[kind]} from Kalbur`)
  const { format, count } = (await nextValue(lines, z.object({ format: z.int(), count: z.int() }))) ?? {}
  if (format !== FORMAT) throw new Error(`the file has format ${format}; this version of Kalbur reads format ${FORMAT}`)
  const header = (await nextValue(lines, headerSchema)) as Header
  const rows: Row[] = []
  for (lines.skip(1); await lines.peekFilled(); lines.skip(1)) {
    if (await exchangeKind(lines)) throw new Error("several files have been joined into one; give each by itself")
    rows.push((await nextValue(lines, rowSchema)) as Row)
  }
  if (rows.length < (count ?? 0)) throw new Error(`the file was cut short: it has ${rows.length} of its ${count} rows`)
  return { ...header, rows }
}

export const readLabelsFile = (lines: Lines): Promise<LabelsFile> => read(lines, "labels", labelsHeader, labelsRow)
export const readAssignmentFile = (lines: Lines): Promise<AssignmentFile> =>
  read(lines, "assignment", assignmentHeader, taskSchema)

/** A backup has labels that were never meant for a team, so only the extension reads one. */
export async function readOwnLabels(lines: Lines): Promise<LabelsFile> {
  return read(lines, (await exchangeKind(lines)) === "backup" ? "backup" : "labels", labelsHeader, labelsRow)
}
