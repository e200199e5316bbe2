import type { Command } from "commander"

export function addCommands(program: Command): void {
  void program
}
