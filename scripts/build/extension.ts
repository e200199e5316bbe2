import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { cp, rm, writeFile } from "node:fs/promises"
import { join, sep } from "node:path"

import { build } from "esbuild"
import { zipSync } from "fflate"

import { EXTENSION, FIREFOX_EXTENSION, ROOT, SHIPPED_PACK } from "../paths"
import { runProgram } from "../run-program"
import { lazyNgrams } from "./lazy-ngrams"
import { finishManifest } from "./manifest"
import { thirdPartyNotices } from "./notices"

export const BROWSERS = ["chrome", "firefox"] as const
export type Browser = (typeof BROWSERS)[number]

const PLASMO = join(ROOT, "node_modules", "plasmo", "dist", "index.js")
const FOLDERS: Record<Browser, string> = { chrome: EXTENSION, firefox: FIREFOX_EXTENSION }

/** Added after Plasmo, whose way to include a file would also let web pages read it. */
async function addInference(folder: string): Promise<void> {
  await build({
    entryPoints: {
      worker: join(ROOT, "src", "inference", "worker.ts"),
      "desk-worker": join(ROOT, "src", "desk", "worker.ts"),
      "import-worker": join(ROOT, "src", "archive", "import-worker.ts"),
    },
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    // Leaves the runtime's WebAssembly and its loader as files, as extension stores require.
    conditions: ["onnxruntime-web-use-extern-wasm"],
    plugins: [lazyNgrams],
  })
  for (const file of ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"]) {
    await cp(join(ROOT, "node_modules", "onnxruntime-web", "dist", file), join(folder, file))
  }
  await cp(SHIPPED_PACK, join(folder, "pack"), { recursive: true })
}

export async function buildExtension(browser: Browser): Promise<void> {
  const folder = FOLDERS[browser]
  await rm(folder, { recursive: true, force: true })
  // Without --hoist it drops no unused code, and pages come out twice the size.
  await runProgram("Plasmo", process.execPath, [PLASMO, "build", "--hoist", `--target=${browser}-mv3`], { cwd: ROOT })
  await addInference(join(folder, "inference"))
  await cp(join(ROOT, "LICENSE"), join(folder, "LICENSE"))
  await writeFile(join(folder, "THIRD-PARTY.txt"), thirdPartyNotices())
  await cp(join(ROOT, "docs", "privacy.md"), join(folder, "PRIVACY.md"))
  await finishManifest(folder, browser)
}

/** Writes the zip beside the folder. Plasmo's own packager can write entries that do not inflate. */
export function zipExtension(browser: Browser): void {
  const folder = FOLDERS[browser]
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))] as const)
  writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(files)))
}
