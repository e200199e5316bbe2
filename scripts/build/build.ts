import { chmod, mkdir, readdir, rm } from "node:fs/promises"
import { join } from "node:path"

import { build } from "esbuild"

import { COMMAND, DASHBOARD, ROOT } from "../paths"
import { BROWSERS, buildExtension, zipExtension } from "./extension"
import { lazyNgrams } from "./lazy-ngrams"

async function buildCommand(): Promise<void> {
  const folder = join(ROOT, "build")
  await mkdir(folder, { recursive: true })
  for (const file of await readdir(folder)) if (file.endsWith(".mjs")) await rm(join(folder, file))
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      kalbur: "scripts/kalbur.ts",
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
  // In one file with its libraries, since a single post waits for it to start.
  await build({
    entryPoints: [join(ROOT, "scripts", "score", "scorer-process.ts")],
    outfile: join(folder, "scorer-process.mjs"),
    bundle: true,
    external: ["onnxruntime-node", "onnxruntime-web"],
    plugins: [lazyNgrams],
    platform: "node",
    format: "esm",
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

await buildCommand()
await buildDashboard()

const goal = process.argv[2] ?? "chrome"
if (goal === "chrome" || goal === "firefox") await buildExtension(goal)
else if (goal === "zip") for (const browser of BROWSERS) await buildExtension(browser).then(() => zipExtension(browser))
else if (goal !== "command") throw new Error(`cannot build "${goal}": choose command, chrome, firefox or zip`)
