import { execFile, spawn } from "node:child_process"
import { once } from "node:events"
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs"
import { isBuiltin } from "node:module"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { pathToFileURL } from "node:url"
import { promisify } from "node:util"

import fc from "fast-check"
import { chromium } from "playwright-core"
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest"

import { dependencies } from "../../package.json"
import { ROOT } from "../../scripts/paths"
import { jsonLines, scratchFolder } from "../support/command"
import { post } from "../support/team-server"
import { CHATTER, CLAIMS } from "../support/texts"

const scratch = scratchFolder()
const repository = scratch.path("repository")
const address = `git+${pathToFileURL(repository)}`
const env = {
  ...process.env,
  // Where SQLite has to be compiled, this makes it several times quicker.
  CFLAGS: "-O0",
  CXXFLAGS: "-O0",
  // npm run adds the checkout's own programs, which would hide one that the package lacks.
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
  XDG_DATA_HOME: scratch.path("user-data"),
}

async function run(program, args, cwd = scratch.path("")) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout
}

const npm = (args, cwd) => run("npm", [...args, "--no-audit", "--no-fund", "--prefer-offline"], cwd)
const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((path) => !path.startsWith("node_modules"))

// The working tree, so that changes which are not yet committed are tested too.
const sources = (await run("git", ["ls-files", "--cached", "--others", "--exclude-standard"], ROOT))
  .split("\n")
  .filter((path) => path && existsSync(join(ROOT, path)))

beforeAll(async () => {
  for (const path of sources) cpSync(join(ROOT, path), join(repository, path))
  await run("git", ["init", "--quiet"], repository)
  await run("git", ["add", "."], repository)
  await run("git", ["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qm", "Test"], repository)
})

async function fromTarball() {
  const [{ filename }] = JSON.parse(await npm(["pack", "--json", "--pack-destination", scratch.path("")], ROOT))
  const prefix = scratch.path("global")
  await npm(["install", "--global", "--prefix", prefix, scratch.path(filename)])
  return [join(prefix, "bin", "kalbur"), join(prefix, "lib", "node_modules", "kalbur")]
}

async function fromGit() {
  const project = scratch.path("project")
  mkdirSync(project)
  scratch.write("project/package.json", "{}")
  await npm(["install", address], project)
  return [join(project, "node_modules", ".bin", "kalbur"), join(project, "node_modules", "kalbur")]
}

/** Runs `kalbur open` on its default profile, and hands over the welcome page once that has scored its examples. */
async function whileOpen(kalbur, use) {
  const offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking"]
  const child = spawn(kalbur, ["open", "--", "--headless", "--remote-debugging-port=0", ...offline], { env })
  const exit = once(child, "exit")
  let log = ""
  child.stderr.on("data", (chunk) => (log += chunk))
  await expect.poll(() => log).toMatch(/ws:\/\/\S+\s/)
  const browser = await chromium.connectOverCDP(/ws:\/\/\S+/.exec(log)[0])
  try {
    const welcome = () =>
      browser
        .contexts()[0]
        .pages()
        .find((page) => page.url().endsWith("/tabs/welcome.html"))
    await expect.poll(welcome).toBeDefined()
    await welcome().locator("kalbur-badge button").first().waitFor()
    await use(welcome())
  } finally {
    await (await browser.newBrowserCDPSession()).send("Browser.close")
    await exit
  }
}

const goTo = (page, path) => page.goto(new URL(path, page.url()).href)
const labelled = []
const WORDS = {
  yes: "minister budget percent billion election tax court police inflation law vote army",
  no: "garden tomato basil soup bread honey picnic lemon butter cheese apple pastry",
}

describe.each([
  ["a tarball", fromTarball],
  ["a git address", fromGit],
])("installed from %s", (source, install) => {
  let kalbur, folder, asInstalled
  const state = () => filesIn(folder).map((path) => [path, statSync(join(folder, path)).mtimeMs])

  beforeAll(async () => {
    ;[kalbur, folder] = await install()
    await run("chmod", ["-R", "a-w", folder])
    asInstalled = state()
  })
  afterAll(() => folder && run("chmod", ["-R", "u+w", folder]))

  test("it has every file and package that the command reads, and none of a checkout's own", () => {
    const data = sources.filter((path) => /^(models|scripts)\//.test(path) && !/\.(tsx?|mjs|toml)$/.test(path))
    expect(filesIn(folder)).toEqual(expect.arrayContaining(data))
    const built = readdirSync(join(folder, "build"))
    expect(built.filter((name) => !name.endsWith(".mjs"))).toEqual(["chrome-mv3-prod", "dashboard"])
    const imported = built
      .filter((name) => name.endsWith(".mjs"))
      .flatMap((name) => [
        ...readFileSync(join(folder, "build", name), "utf8").matchAll(
          /(?:^(?:import|}) .*?from |await import\()"((?:@[\w-]+\/)?\w[\w:-]*)/gm,
        ),
      ])
      .map(([, name]) => name)
    expect(imported).toContain("commander")
    expect(imported.filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([])
  })

  test("it scores a file", async () => {
    const posts = scratch.write("posts.jsonl", jsonLines([{ text: CLAIMS.en }, { text: CHATTER.en }]))
    const rows = (await run(kalbur, ["score", posts])).trim().split("\n").map(JSON.parse)
    expect(rows.map(({ flagged }) => flagged)).toEqual([true, false])
  })

  test("it opens the extension, with the labels that were made in the copy before it", async () => {
    const pointed = { post: post(labelled.length + 1), scoreVisible: false }
    await whileOpen(kalbur, async (page) => {
      await page.evaluate((pointed) => chrome.storage.session.set({ pointed }), pointed)
      const form = await page.context().newPage()
      await form.goto(new URL("label.html", page.url()).href)
      await form.getByRole("combobox").waitFor()
      await form.keyboard.press("4")
      await form.keyboard.press("Enter")
      labelled.push(pointed.post.text)
      await goTo(page, "labels.html#labels")
      for (const text of labelled) await page.getByText(text).waitFor()
      expect(new URL(page.url()).host).toBe("lkeokonbnccfoiebdhdoaiaandiecahm")
    })
  })

  test("it serves the dashboard", async () => {
    const server = spawn(kalbur, ["serve", "--port", "0", "--db", scratch.path(`${source}.db`)], { env })
    onTestFinished(() => server.kill())
    const [line] = await once(createInterface(server.stdout), "line")
    for (const path of ["/", "/main.js", "/join"])
      expect((await fetch(new URL(path, JSON.parse(line).dashboard))).status, path).toBe(200)
  })

  test("it trains a pack", async () => {
    const rows = Object.entries(WORDS).flatMap(([label, words]) =>
      fc
        .sample(fc.shuffledSubarray(words.split(" "), { minLength: 7, maxLength: 9 }), { numRuns: 50, seed: 1 })
        .map((chosen) => ({ text: chosen.join(" "), lang: "en", label })),
    )
    const labels = scratch.write("labels.jsonl", jsonLines(rows))
    const [pack, work] = [scratch.path(`${source} pack`), scratch.path(`${source} work`)]
    const method = `encoder-graded:${join(ROOT, "tests", "trainer", "tiny-bert")}`
    await run(kalbur, ["train", labels, "--out", pack, "--work", work, "--method", method, "--epochs", "20"])
    expect(await run(kalbur, ["score", labels, "--pack", pack])).toMatch(/"score":[01]/)
  }, 1_800_000)

  test("it has written nothing into its own folder", () => {
    const isPythons = ([path]) => path.startsWith("scripts/train/python")
    // Python keeps its bytecode beside the source where it may, and does without where it may not.
    expect(state().filter((file) => !isPythons(file))).toEqual(asInstalled.filter((file) => !isPythons(file)))
  })
})

test("a global install from git, which npm cannot build, says what to do instead", async () => {
  const install = npm(["install", "--global", "--prefix", scratch.path("refused"), address])
  await expect(install).rejects.toThrow('Run "npm pack"')
}, 1_800_000)
