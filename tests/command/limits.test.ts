import { strFromU8, strToU8, unzipSync, zipSync } from "fflate"
import { expect, test } from "vitest"
import writeExcelFile from "write-excel-file/node"

import { freshServer, scratch } from "../support/campaign"
import { kalbur } from "../support/command"

// Each of these inputs takes more memory than this to read whole, so a missing limit ends in a crash.
const capped = (args, input) => kalbur(args, input, { NODE_OPTIONS: "--max-old-space-size=256" })

const nested = (depth) => `{"text":"The ferry sank","more":${"[".repeat(depth)}${"]".repeat(depth)}}\n`
const TOO_MUCH = {
  "is nested too deeply": () => nested(10_000_000),
  "holds over 10 million values": () => `{"text":"The ferry sank","more":[${"[],".repeat(12_000_000)}1]}\n`,
  "has over 1,000,000 cells": () => `id,text\n1,The ferry sank${",".repeat(40_000_000)}\n`,
}

test.each(Object.keys(TOO_MUCH))("a row that %s is refused by its line, and an import goes on past it", (reason) => {
  const input = TOO_MUCH[reason]()
  const stderr = expect.stringMatching(new RegExp(`line [12] ${reason}`))
  expect(capped(["claims", "-"], input)).toMatchObject({ status: 1, stderr })
  const next = input.startsWith("{") ? '{"id":"2","text":"The bridge fell"}' : "2,The bridge fell"
  const imported = capped(["import", "-", "--corpus", scratch.path(reason)], input + next)
  expect(imported).toMatchObject({ stderr, rows: [{ added: 1, rejected: 1 }] })
})

test("a line with no end is refused", () => {
  expect(capped(["claims", "-"], Buffer.alloc(210e6, "a")).stderr).toContain("line 1 is longer than 200 MB")
})

test("a text of ten million escapes is read, and found too long to score", () => {
  const input = `[{"id":7,"text":"${"\\n".repeat(10_000_000)}a"}]`
  expect(capped(["score", "--threads", "1"], input).rows).toMatchObject([{ id: "7", reason: "too-long" }])
})

test("a workbook with a value in its furthest cell is refused, and one with only a format there is read", async () => {
  const parts = unzipSync(await writeExcelFile([["claim"], ["The ferry sank"]]).toBuffer())
  function withLastCell(cell) {
    const name = "xl/worksheets/sheet1.xml"
    const sheet = strFromU8(parts[name]).replace("</sheetData>", `<row r="90000">${cell}</row>$&`)
    return capped(["claims", scratch.write("far.xlsx", zipSync({ ...parts, [name]: strToU8(sheet) }))])
  }
  expect(withLastCell('<c r="XFD90000"><v>1</v></c>').stderr).toContain("spans over 20 million cells")
  expect(withLastCell('<c r="XFD90000" s="0"/>').rows).toMatchObject([{ text: "The ferry sank" }])
})

test("the server refuses deeply nested bodies and files, and goes on", async () => {
  const server = await freshServer()
  const member = await server.join("heron")
  const deep = `${"[".repeat(1_000_000)}${"]".repeat(1_000_000)}`
  expect((await member.my("changes", `{"changes":[${deep}]}`)).status).toBe(400)
  await expect(server.owner("items?name=a.jsonl&kind=item&group=", nested(1_000_000))).rejects.toThrow("too deeply")
  expect(await member.tasks()).toEqual([])
})
