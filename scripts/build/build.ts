import { chmod, cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises"
import { join } from "node:path"

import { build } from "esbuild"

import { LOCALES } from "../../src/i18n/locale"
import { COMMAND, DASHBOARD, EXTENSION, ROOT, SHIPPED_PACK } from "../paths"
import { runProgram } from "../run-program"

async function buildCommand(): Promise<void> {
  const folder = join(ROOT, "build")
  await mkdir(folder, { recursive: true })
  for (const file of await readdir(folder)) if (file.endsWith(".mjs")) await rm(join(folder, file))
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      kalbur: "scripts/kalbur.ts",
      "scorer-thread": "scripts/score/scorer-thread.ts",
      "index-thread": "scripts/corpus/index-thread.ts",
    },
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    chunkNames: "part-[hash]",
    packages: "external",
    platform: "node",
    format: "esm",
    banner: { js: "#!/usr/bin/env node" },
  })
  await chmod(COMMAND, 0o755)
}

async function buildDashboard(): Promise<void> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      main: "src/dashboard/main.tsx",
      index: "src/dashboard/index.html",
      join: "src/dashboard/join.html",
      icon: "assets/icon.svg",
    },
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: DASHBOARD,
    bundle: true,
    minify: true,
    format: "esm",
  })
}

/** The browser's own extension list reads the description from _locales. */
async function translateManifest(): Promise<void> {
  for (const { lang, strings } of Object.values(LOCALES)) {
    const folder = join(EXTENSION, "_locales", lang)
    await mkdir(folder, { recursive: true })
    await writeFile(join(folder, "messages.json"), JSON.stringify({ description: { message: strings.description } }))
  }
  const file = join(EXTENSION, "manifest.json")
  const manifest = JSON.parse(await readFile(file, "utf8")) as object
  await writeFile(
    file,
    JSON.stringify({ ...manifest, default_locale: "en", description: "__MSG_description__" }, null, 2),
  )
}

/** Added after Plasmo, whose way to include a file would also let web pages read it. */
async function addInference(): Promise<void> {
  const folder = join(EXTENSION, "inference")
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
  })
  for (const file of ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"]) {
    await cp(join(ROOT, "node_modules", "onnxruntime-web", "dist", file), join(folder, file))
  }
  await cp(SHIPPED_PACK, join(folder, "pack"), { recursive: true })
}

async function buildExtension(): Promise<void> {
  await rm(EXTENSION, { recursive: true, force: true })
  // Without --hoist it drops no unused code, and pages come out twice the size.
  await runProgram(
    "Plasmo",
    process.execPath,
    [join(ROOT, "node_modules", "plasmo", "dist", "index.js"), "build", "--hoist"],
    {
      cwd: ROOT,
    },
  )
  await addInference()
  await cp(join(ROOT, "LICENSE"), join(EXTENSION, "LICENSE"))
  await translateManifest()
}

await buildCommand()
await buildDashboard()
if (process.argv[2] !== "command") await buildExtension()
