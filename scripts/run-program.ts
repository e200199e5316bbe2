import { spawn, type SpawnOptions } from "node:child_process"
import { once } from "node:events"

/** Runs a program to its end. All that it prints is progress, so it goes to standard error. */
export async function runProgram(
  purpose: string,
  program: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<void> {
  const child = spawn(program, args, { stdio: ["ignore", process.stderr, process.stderr], ...options })
  const [code, signal] = (await once(child, "exit")) as [number | null, string | null]
  if (code !== 0) throw new Error(`${purpose} stopped with ${signal ?? `exit code ${code}`}; its own message is above`)
}
