import { build } from "esbuild"

const MODULES = ["team/membership", "team/sync", "labels/database", "labels/drafts", "labels/files", "labels/save"]

const { outputFiles } = await build({
  stdin: { contents: MODULES.map((name) => `export * from "./src/${name}"`).join("\n"), resolveDir: "." },
  bundle: true,
  minify: true,
  write: false,
  globalName: "client",
})

/** A page with the extension's own storage and sync code as `client`, and no views. */
export const CLIENT_PAGE = `<!doctype html><meta charset="utf-8"><script>${outputFiles[0].text}</script>`
