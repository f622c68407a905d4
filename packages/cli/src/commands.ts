import type { Command } from "commander"

interface Entry {
  readonly name: string
  readonly summary: string
  /** Runs only for the command that was chosen. `define` adds its arguments, options and action. */
  readonly load: () => Promise<{ readonly define: (command: Command) => void }>
}

/** The subcommands, in the order that the help lists them. */
export const commands: ReadonlyArray<Entry> = []
