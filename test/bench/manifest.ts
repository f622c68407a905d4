// How the time and memory of `load` grow at ten times the objects. Each sample is a process of its own.
// manifest.ts [--rounds N] [--objects N]
import { execFileSync } from "node:child_process"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { parseArgs } from "node:util"
import { load, parse } from "@kubeverb/manifest"
import { Effect } from "effect"
import { manifests } from "./support/manifests.ts"
import { median, table } from "./support/measure.ts"

const text = { type: "string" } as const
const flags = parseArgs({ options: { rounds: text, objects: text, sample: text } }).values
const [rounds, objects] = [Number(flags.rounds ?? 5), Number(flags.objects ?? 1000)]

/** The files that hold the documents, in each form. */
const forms: Record<string, (documents: Array<string>) => Array<string>> = {
  "YAML documents in one file": (documents) => [documents.join("---\n")],
  "A YAML file for each": (documents) => documents,
  "One YAML List": (documents) => [
    `apiVersion: v1\nkind: List\nitems:\n${documents.map((each) => `- ${each.replace(/\n(?=.)/g, "\n  ")}`).join("")}`,
  ],
  "One JSON List": (documents) => [
    JSON.stringify({ apiVersion: "v1", kind: "List", items: Effect.runSync(parse(documents.join("---\n"))) }),
  ],
}

const sample = async (folder: string) => {
  const start = performance.now()
  const { length } = await Effect.runPromise(load(folder))
  if (length !== objects) throw new Error(`read ${length} objects of ${objects}`)
  return [performance.now() - start, (process.resourceUsage().maxRSS * 1024) / 1e6]
}

const measure = (files: Array<string>, count: number) => {
  const folder = mkdtempSync(join(tmpdir(), "kubeverb-bench-"))
  files.forEach((content, index) => writeFileSync(join(folder, `${index}.yaml`), content))
  const args = [...process.execArgv, import.meta.filename, "--sample", folder, "--objects", String(count)]
  const samples = Array.from({ length: rounds }, () => JSON.parse(execFileSync(process.execPath, args).toString()))
  rmSync(folder, { recursive: true })
  return [0, 1].map((index) => median(samples.map((each) => each[index])))
}

if (flags.sample) console.log(JSON.stringify(await sample(flags.sample)))
else {
  const rows = Object.entries(forms).map(([name, form]) => {
    const [few, many] = [objects, objects * 10].map((count) => measure(form(manifests(count)), count))
    const cells = ["ms", "MB"].map(
      (unit, at) =>
        `${(many![at]! / few![at]!).toFixed(1)}× (${few![at]!.toFixed(0)} to ${many![at]!.toFixed(0)} ${unit})`,
    )
    return [name, ...cells]
  })
  console.log(`Medians of ${rounds} rounds.\n`)
  console.log(table([`From ${objects} objects to ${objects * 10}`, "Wall time", "Peak memory"], rows))
}
