// The CPU time of `simulate` and `explore`, on the built packages: simulation.ts [--baseline CHECKOUT]
// A baseline is a built checkout of another commit, whose own `simulate` runs at the same time, under the same load.
import { join, resolve } from "node:path"
import { parseArgs } from "node:util"
import { measureIn, table } from "./support/measure.ts"

interface Sample {
  readonly cpu: number
  readonly runs: number
  readonly requests?: number
  readonly rejoined?: number
}

const { baseline } = parseArgs({ options: { baseline: { type: "string" } } }).values
const here = join(import.meta.dirname, "../..")
const measure = (checkout: string, worker: string, name: string) =>
  measureIn<Sample>(resolve(checkout, "test/bench/simulation", worker), name)
const seconds = (cpu: number) => `${cpu.toFixed(1)} s`

const simulated: Array<Array<string>> = []
for (const [name, title] of [
  ["example", "One"],
  ["large", "Six"],
] as const) {
  const [{ cpu, runs, requests, rejoined }, before] = await Promise.all([
    measure(here, "worker.js", name),
    baseline === undefined ? undefined : measure(baseline, "worker.js", name),
  ])
  const ratio = before ? [`${(cpu / before.cpu).toFixed(2)}× of ${seconds(before.cpu)} for ${before.runs} runs`] : []
  simulated.push([title, String(requests), String(runs), String(rejoined), seconds(cpu), ...ratio])
}
const head = ["`simulate`: objects", "Requests", "Runs", "Stopped early", "CPU", ...(baseline ? ["Baseline"] : [])]
console.log(table(head, simulated))

const explored: Array<Array<string>> = []
for (const name of ["operator", "webhooks", "tutorial"]) {
  const { cpu, runs } = await measure(here, "explore.js", name)
  explored.push([`examples/${name}`, String(runs), seconds(cpu)])
}
console.log(`\n${table(["`explore`", "Runs", "CPU"], explored)}`)
