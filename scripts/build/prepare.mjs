// npm runs this before it packs Kalbur or installs it from git. It is JavaScript because tsx may not be there.
import { execFileSync } from "node:child_process"
import { existsSync } from "node:fs"
import process from "node:process"

const { INIT_CWD, npm_command: command, npm_config_global: isGlobal } = process.env

// npm also runs it after each install in a checkout, where building is a step of its own.
if (["install", "ci"].includes(command) && !isGlobal && INIT_CWD === process.cwd()) process.exit(0)

if (!existsSync("node_modules")) {
  // With --global, npm installs nothing into its clone, and would leave a link to a folder that it then deletes.
  process.stderr.write(
    isGlobal
      ? 'kalbur: npm cannot build it during a global install. Run "npm pack" on the same address, and install the file that this makes.\n'
      : 'kalbur: run "npm install" first.\n',
  )
  process.exit(1)
}

execFileSync(process.execPath, ["--import=tsx", "scripts/build/build.ts"], { stdio: "inherit" })
