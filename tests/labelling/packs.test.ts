import { hash } from "node:crypto"
import { cpSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"

import { afterAll, expect, test } from "vitest"

import { SHIPPED_PACK } from "../../scripts/paths"
import { accessibilityFaults, expectHosts, launch } from "../support/browser"
import { scratchFolder } from "../support/command"
import { CHATTER } from "../support/texts"
import { newPost, xPage } from "../support/x-markup"

const scratch = scratchFolder()
const browser = await launch()
afterAll(() => browser.context.close())

function alteredPack(name, file, content, { sealed = true } = {}) {
  const folder = scratch.path(name)
  cpSync(SHIPPED_PACK, folder, { recursive: true })
  writeFileSync(join(folder, file), content)
  const manifest = JSON.parse(readFileSync(join(SHIPPED_PACK, "pack.json"), "utf8"))
  manifest.sha256[file] = hash("sha256", content)
  if (sealed) writeFileSync(join(folder, "pack.json"), JSON.stringify(manifest))
  return folder
}

const FLAG_ALL = { slope: 0, intercept: 5, threshold: 0.5 }
const x = await browser.openX(
  xPage([newPost({ id: "1", text: CHATTER.tr, lang: "tr" }), newPost({ id: "2", text: CHATTER.en })]),
)
const options = await browser.context.newPage()
await options.goto(browser.url("options.html"))
const turkish = options.getByRole("group", { name: "Türkçe" })
const choose = (folder) => turkish.locator("input").setInputFiles(folder)

test("a chosen pack scores its language alone, in tabs that are already open", async () => {
  await expectHosts(x, [
    ["1", null],
    ["2", null],
  ])
  await choose(alteredPack("eager", "calibration.json", JSON.stringify({ tr: FLAG_ALL, en: FLAG_ALL })))
  await turkish.getByText("eager").waitFor()
  await expectHosts(x, [
    ["1", "Worth checking"],
    ["2", null],
  ])
  expect(await accessibilityFaults(options)).toEqual([])
})

test.each([
  ["changed", "calibration.json", "{}", false, "does not match its checksum"],
  ["later", "pack.json", '{"format":99}', false, "has format 99"],
  ["arabic", "calibration.json", JSON.stringify({ ar: FLAG_ALL }), true, "scores ar, not tr"],
  ["unrunnable", "onnx/model_quantized.onnx", "no model", true, "session"],
])("the %s pack is refused, and the earlier one stays", async (name, file, content, sealed, cause) => {
  await choose(alteredPack(name, file, content, { sealed }))
  await expect.poll(() => options.getByRole("alert").innerText()).toContain(cause)
  await options.reload()
  await turkish.getByText("eager").waitFor()
  await x.reload()
  await expectHosts(x, [
    ["1", "Worth checking"],
    ["2", null],
  ])
})

test("markup in a pack's name stays text", async () => {
  const name = "<img src=x onerror=alert(1)>"
  await choose(alteredPack(name, "calibration.json", JSON.stringify({ tr: FLAG_ALL })))
  await turkish.getByText(name).waitFor()
})

test("a pack that is damaged in storage gives way to the built-in model, and the popup says so", async () => {
  await options.evaluate(async () => {
    const packs = await (await navigator.storage.getDirectory()).getDirectoryHandle("packs-1")
    for await (const entry of packs.values()) if (entry.kind === "directory") await entry.removeEntry("tokenizer.json")
    await chrome.offscreen.closeDocument()
  })
  await x.reload()
  await expectHosts(x, [
    ["1", null],
    ["2", null],
  ])
  const popup = await browser.context.newPage()
  await popup.goto(browser.url("popup.html"))
  await expect.poll(() => popup.getByRole("status").innerText()).toMatch(/could not be loaded.*tokenizer\.json/s)

  await options.bringToFront()
  await choose(alteredPack("mended", "calibration.json", JSON.stringify({ tr: FLAG_ALL })))
  await expectHosts(x, [
    ["1", "Worth checking"],
    ["2", null],
  ])
  await expect.poll(() => popup.getByRole("status").innerText()).not.toContain("could not be loaded")
  await popup.close()
})

test("the built-in model comes back", async () => {
  await turkish.getByRole("button", { name: "Use the built-in model" }).click()
  await expectHosts(x, [
    ["1", null],
    ["2", null],
  ])
})
