import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"

import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest"

import { REFERENCE } from "../../scripts/paths"
import { hostsOn, launch } from "../support/browser"
import { readPage } from "../support/reader"

const folder = join(REFERENCE, "x", "pages")

describe.runIf(existsSync(folder))("saved pages of X", () => {
  const pages = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".html")) : []
  let browser
  beforeAll(async () => void (browser = await launch()))
  afterEach(() => browser.reset())
  afterAll(() => browser.context.close())

  test.each(pages)("%s", async (file) => {
    const expected = JSON.parse(readFileSync(join(folder, file.replace(/html$/, "json")), "utf8"))
    const page = await browser.openX(readFileSync(join(folder, file), "utf8"), `https://x.com${expected.path}`)
    const squeeze = (key, value) =>
      key === "text" && value && expected.compareText !== "exact" ? value.replace(/\s/g, "") : value
    const comparable = (posts) => JSON.parse(JSON.stringify(posts, squeeze))

    const { posts, ...rest } = await readPage(page)
    expect(comparable(posts)).toEqual(comparable(expected.posts))
    expect(rest).toEqual({ clients: [expected.client], headers: posts.length, unreadable: false })
    const ids = expected.posts.filter(({ promoted }) => !promoted).map(({ id }) => id)
    await expect.poll(async () => (await hostsOn(page)).map(([id]) => id)).toEqual(ids)
  })
})
