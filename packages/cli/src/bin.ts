#!/usr/bin/env node
import { readFileSync } from "node:fs"
import { enableCompileCache, findPackageJSON } from "node:module"
import { Command } from "commander"
import { commands } from "./commands.ts"

// Compiling the subcommand's modules is a large part of a short run.
enableCompileCache()

// A reader that leaves early, such as `head`, must not stop a run halfway through its writes.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error
  })
}

const { version } = JSON.parse(readFileSync(findPackageJSON(import.meta.url) ?? "", "utf8")) as { version: string }

const program = new Command("kubeverb")
  .description("Deploys to Kubernetes, generates types from CRDs, and serves a mock cluster.")
  .version(version)
  // Commander's own code for a mistake in the arguments is 1, which `diff` keeps for "there are changes".
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))

const [first, second] = process.argv.slice(2)
const chosen = first === "help" ? second : first
for (const { name, summary, load } of commands) {
  const command = program.command(name).description(summary)
  if (name === chosen) (await load()).define(command)
}

await program.parseAsync()
