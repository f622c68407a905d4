#!/usr/bin/env node
import { readFileSync } from "node:fs"
import { enableCompileCache, findPackageJSON } from "node:module"
import { Command } from "commander"

interface Entry {
  readonly name: string
  readonly summary: string
  /** Runs only for the command that was chosen. `define` adds its arguments, options and action. */
  readonly load: () => Promise<{ readonly define: (command: Command) => void }>
}

/** The subcommands, in the order that the help lists them. */
const commands: ReadonlyArray<Entry> = [
  {
    name: "sync",
    summary: "applies a set of manifests, and can prune what has left it",
    load: () => import("./commands/sync.ts"),
  },
  { name: "diff", summary: "shows what sync would change", load: () => import("./commands/diff.ts") },
  { name: "destroy", summary: "deletes what a set has applied", load: () => import("./commands/destroy.ts") },
  { name: "list", summary: "lists the sets of a cluster", load: () => import("./commands/list.ts") },
  { name: "status", summary: "shows a set's members and their readiness", load: () => import("./commands/status.ts") },
  {
    name: "migrate",
    summary: "moves the objects of CRDs to their storage version",
    load: () => import("./commands/migrate.ts"),
  },
  { name: "init", summary: "writes a new operator project", load: () => import("./commands/init.ts") },
  { name: "generate", summary: "writes TypeScript modules for CRDs", load: () => import("./commands/generate.ts") },
  { name: "mock", summary: "serves a mock cluster on loopback", load: () => import("./commands/mock.ts") },
  {
    name: "envtest",
    summary: "makes the mock the control plane of Go tests",
    load: () => import("./commands/envtest.ts"),
  },
]

// Compiling the subcommand's modules is a large part of a short run.
enableCompileCache()

const [first, second] = process.argv.slice(2)
const chosen = first === "help" ? second : first

// Output that cannot be written must not stop a run halfway through its writes. It fails the command at the end, unless
// the reader has simply left early, as `head` does.
let outputError: Error | undefined
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") outputError ??= error
  })
}
process.on("exit", () => {
  if (outputError === undefined) return
  process.exitCode = chosen === "diff" ? 2 : 1
  process.stderr.write(`error: the output could not be written: ${outputError.message}\n`)
})

const { version } = JSON.parse(readFileSync(findPackageJSON(import.meta.url) ?? "", "utf8")) as { version: string }

const program = new Command("kubeverb")
  .description("Deploys to Kubernetes, starts operator projects, generates types from CRDs, and serves a mock cluster.")
  .version(version)
  // One of Helm's flags, such as `--set-string=password=…`, may have been put before the `--`.
  .configureOutput({ outputError: (text, write) => write(text.replace(/^(error: unknown option '[^=]*)=.*'/s, "$1'")) })
  // Commander's own code for a mistake in the arguments is 1, which `diff` keeps for "there are changes".
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))

for (const { name, summary, load } of commands) {
  const command = program.command(name).description(summary)
  if (name === chosen) (await load()).define(command)
}

program.parse()
