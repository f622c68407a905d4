// What an operator and an informer cost on a real server. It reads /proc, so it needs Linux.
// operator.ts [--objects N] [--rounds N] [--only floor,client-node,informer,scale,change]
import { join } from "node:path"
import { parseArgs } from "node:util"
import { getOption } from "@kubeverb/crud"
import { Lease } from "@kubeverb/kinds"
import { freePorts } from "@kubeverb/serving/internal"
import { ControlPlane } from "@kubeverb/testing"
import { Effect, Option } from "effect"
import { asShipped, type Contender, run, script, type Usage } from "./operator/contenders.ts"
import { seedSites, seedWorkloads, Site } from "./operator/seed.ts"
import { seedPods } from "./peers/seed.ts"
import { measureIn, median, table } from "./support/measure.ts"

const text = { type: "string" } as const
const flags = parseArgs({ options: { objects: text, rounds: text, only: text } }).values
const objects = Number(flags.objects ?? 2000)
const rounds = Number(flags.rounds ?? 3)
const wanted = (section: string) => flags.only?.split(",").includes(section) ?? true
const times = (ratio: number) => `${ratio.toFixed(2)}×`
const figure = (value: number) => value.toFixed(value > 0 && value < 20 ? 2 : 0)
const onNewServer = <A, E, R>(work: Effect.Effect<A, E, R>) => Effect.provide(work, ControlPlane.layer())

const measures = [
  ["cpu", "CPU, s"],
  ["wall", "wall time, s"],
  ["peak", "peak, MiB"],
  ["own", "peak less Node's program, MiB"],
  ["heap", "live heap, MiB"],
  ["writes", "writes"],
  ["gets", "GETs of one object"],
] as const

/** One row for each phase and measure. Each column has its median, and that of its ratio to the first in each round. */
const compare = (names: Array<string>, samples: Array<Array<Array<Usage>>>) => {
  const rows = ["First run", "Restart"].flatMap((title, phase) =>
    measures.map(([measure, unit]) => {
      const cell = (_: string, column: number) => {
        const values = samples.map((round) => round[column]![phase]![measure])
        const ratio = median(values.map((value, round) => value / samples[round]![0]![phase]![measure]))
        return figure(median(values)) + (column > 0 && Number.isFinite(ratio) ? ` (${times(ratio)})` : "")
      }
      return [`${title}, ${unit}`, ...names.map(cell)]
    }),
  )
  console.log(`${table(["", ...names], rows)}\n`)
}

const besideTheFloor = Effect.gen(function* () {
  const contenders: Record<string, Contender> = {
    "Bare Node": script("floor"),
    "kubeverb, as shipped": asShipped(),
    "kubeverb, plain node": script("kubeverb"),
    ...(wanted("client-node") && { "client-node": script("client-node") }),
  }
  const firstRunAndRestart = (contender: Contender) =>
    Effect.flatMap(seedSites(objects), (namespace) => Effect.replicateEffect(run(contender, { namespace, objects }), 2))
  const round = onNewServer(Effect.forEach(Object.values(contenders), firstRunAndRestart))
  compare(Object.keys(contenders), yield* Effect.replicateEffect(round, rounds))
})

const informers = Effect.gen(function* () {
  const count = objects * 2.5
  yield* seedPods("alike", count, false)
  yield* seedWorkloads("workloads", count)
  const rows: Array<Array<string>> = []
  for (const namespace of ["alike", "workloads"]) {
    for (const holder of ["list", "informer"]) {
      const all = yield* Effect.replicateEffect(run(script("informer"), { namespace, holder, objects: count }), rounds)
      const cells = (["heap", "cpu", "peak"] as const).map((measure) => figure(median(all.map((one) => one[measure]))))
      rows.push([namespace, holder, ...cells])
    }
  }
  console.log(`${table([`${count} Pods`, "Held by", "Live heap, MiB", "CPU, s", "Peak, MiB"], rows)}\n`)
})

/** Runs the operator as its Deployment does, while its probes and its Lease are looked at five times a second. */
const watched = Effect.fnUntraced(function* (contender: Contender, namespace: string, count: number, lease: string) {
  const [port] = yield* freePorts(1)
  const seen = { slowestProbe: 0, failedProbes: 0, longestWithoutRenewal: 0, holders: new Set<unknown>() }
  let isUp = false
  const probe = Effect.promise(async () => {
    const since = performance.now()
    const response = await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => undefined)
    // It has no port before it has started, or once it has reported.
    if (response === undefined) return
    await response.text()
    isUp = true
    seen.slowestProbe = Math.max(seen.slowestProbe, (performance.now() - since) / 1000)
    if (!response.ok) seen.failedProbes++
  })
  const readLease = Effect.map(getOption(Lease, lease, { namespace }), (found) => {
    const { holderIdentity, renewTime, leaseTransitions } = Option.getOrUndefined(found)?.spec ?? {}
    if (renewTime === undefined) return
    seen.holders.add(`${holderIdentity} ${leaseTransitions}`)
    seen.longestWithoutRenewal = Math.max(seen.longestWithoutRenewal, (Date.now() - Date.parse(renewTime)) / 1000)
  })
  const repeated = <E, R>(look: Effect.Effect<void, E, R>) => Effect.forever(Effect.delay(look, 200))
  const options = { port, host: "127.0.0.1", leaderElection: { name: lease } }
  const usage = yield* Effect.raceFirst(
    run(contender, { namespace, objects: count, options }),
    Effect.raceFirst(repeated(probe), repeated(readLease)),
  )
  if (!isUp || seen.failedProbes > 0) throw new Error(`${seen.failedProbes} probes failed, or none was answered`)
  if (seen.holders.size !== 1) throw new Error(`the Lease was held ${seen.holders.size} times`)
  const { slowestProbe, longestWithoutRenewal } = seen
  console.log(
    `${count} objects, ${lease}: the slowest probe took ${figure(slowestProbe)} s, and the Lease went at most ${figure(longestWithoutRenewal)} s without a renewal.`,
  )
  return usage
})

const tenTimes = Effect.gen(function* () {
  const contender = asShipped()
  const counts = [objects, objects * 10]
  const at = (count: number) =>
    Effect.flatMap(seedSites(count), (namespace) =>
      Effect.forEach(["first", "restart"], (lease) => watched(contender, namespace, count, lease)),
    )
  compare(
    counts.map((count) => `${count} objects`),
    [yield* Effect.forEach(counts, (count) => onNewServer(at(count)))],
  )
})

if (wanted("floor") || wanted("client-node")) await Effect.runPromise(besideTheFloor)
if (wanted("informer")) await Effect.runPromise(onNewServer(informers))
if (wanted("scale")) await Effect.runPromise(tenTimes)
if (wanted("change")) {
  const file = join(import.meta.dirname, "operator/change.js")
  const among = (count: number) => measureIn<number>(file, String(count), JSON.stringify(Site.definition))
  const ratio = (await among(objects * 10)) / (await among(objects))
  console.log(`One changed ConfigMap among ${objects * 10} takes ${times(ratio)} the CPU of one among ${objects}.`)
}
