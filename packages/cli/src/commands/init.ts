import { lstatSync, mkdirSync, writeFileSync } from "node:fs"
import { basename, join, resolve } from "node:path"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { absoluteSource, findSource } from "../init/findSource.ts"
import { projectFiles } from "../init/projectFiles.ts"
import { run } from "../run.ts"
import { printable } from "../terminal.ts"

/** The folder's name, made fit for an operator and its Services. */
const nameOf = (directory: string): string =>
  basename(resolve(directory))
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^[^a-z]+/, "")
    .slice(0, 50)
    .replace(/-$/, "") || "operator"

const init = (directory: string, from: string | undefined): void => {
  const source = from ? absoluteSource(from, process.cwd()) : findSource(import.meta.dirname)
  // The name alone would have npm install whatever a registry holds under it.
  if (source === undefined)
    throw new Error("say where npm is to get kubeverb from, as in --from git+file:///path/to/kubeverb")
  const files = Object.entries(projectFiles(nameOf(directory), source))
  const existing = files
    .map(([name]) => name)
    .filter((name) => lstatSync(join(directory, name), { throwIfNoEntry: false }))
  if (existing.length > 0) throw new Error(`"${directory}" already has ${existing.join(", ")}, so nothing was written`)
  mkdirSync(directory, { recursive: true })
  for (const [name, text] of files) writeFileSync(join(directory, name), text, { flag: "wx" })
  console.log(`Wrote an operator to ${printable(directory)}. There, run: npm install && npm test && npm run dev`)
}

/** `kubeverb init`. */
export const define = (command: Command): void => {
  command
    .argument("<directory>", "the project's folder, which also names the operator")
    .option("--from <spec>", "where npm gets kubeverb from; by default where this one came from")
    .action((directory: string, { from }: { readonly from?: string }) => {
      if (directory === "") command.error("error: give a folder")
      run(Effect.try({ try: () => init(directory, from), catch: (cause) => cause as Error }))
    })
}
