// The mock beside a real control plane: the time to a first apply, the rate of applies, and how costs grow with the store.
// mock.ts [--applies N] [--stored N]
import { parseArgs } from "node:util"
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { apply } from "@kubeverb/apply"
import { list } from "@kubeverb/crud"
import { ConfigMap, Deployment } from "@kubeverb/kinds"
import { ControlPlane } from "@kubeverb/testing"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import * as Mock from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { median, table } from "./support/measure.ts"

const flags = parseArgs({ options: { applies: { type: "string" }, stored: { type: "string" } } }).values
const [applies, stored] = [Number(flags.applies ?? 2000), Number(flags.stored ?? 50_000)]

const configMap = (name: string, value: number) => apply(ConfigMap, { metadata: { name }, data: { value: `${value}` } })
const deployment = (name: string, value: number) => {
  const labels = { app: name }
  const template = { metadata: { labels }, spec: { containers: [{ name: "app", image: `app:${value}` }] } }
  return apply(Deployment, { metadata: { name }, spec: { selector: { matchLabels: labels }, template } })
}

const millis = <E, R>(effect: Effect.Effect<unknown, E, R>) =>
  Effect.suspend(() => {
    const start = performance.now()
    return Effect.map(effect, () => performance.now() - start)
  })

const repeated = <A, E, R>(count: number, step: (index: number) => Effect.Effect<A, E, R>) =>
  Effect.forEach([...Array(count).keys()], step, { discard: true })

let serial = 0

/** The milliseconds of one apply that changes one of 100 objects, after as many to warm up. */
const perApply = (write: typeof configMap | typeof deployment) => {
  const batch = repeated(applies, (index) => Effect.asVoid(write(`object-${index % 100}`, serial++)))
  return Effect.map(Effect.andThen(batch, millis(batch)), (total) => total / applies)
}

const firstApply = millis(Effect.suspend(() => Effect.provide(configMap("first", 0), Mock.layer())))

const withStored = (count: number) =>
  repeated(count, (index) => configMap(`stored-${index}`, 0)).pipe(
    Effect.andThen(Effect.replicateEffect(perApply(configMap), 5)),
    Effect.map(median),
    Effect.provide(Mock.layer()),
  )

setFlagsFromString("--expose-gc")
const collectGarbage: () => void = runInNewContext("gc")
const heapMegabytes = () => (collectGarbage(), process.memoryUsage().heapUsed / 2 ** 20)

/** What it costs to fill a mock, to list it, and to hold it. */
const filled = (count: number) =>
  Effect.gen(function* () {
    const empty = heapMegabytes()
    const fill = yield* millis(repeated(count, (index) => configMap(`stored-${index}`, 0)))
    const megabytes = heapMegabytes() - empty
    return { fill, megabytes, list: yield* millis(list(ConfigMap)) }
  }).pipe(Effect.provide(Mock.layer()))

/** Both sizes take turns, so that a busy moment does not count against one alone. */
const growth = Effect.map(Effect.replicateEffect(Effect.all([filled(stored / 10), filled(stored)]), 3), (rounds) => {
  const of = (key: "fill" | "megabytes" | "list") =>
    [median(rounds.map(([small]) => small[key])), median(rounds.map(([, large]) => large[key]))] as const
  return [
    row("Applying them all", ...of("fill")),
    row("Listing them all", ...of("list")),
    row("Memory", ...of("megabytes"), "MB"),
  ]
})

const row = (what: string, mock: number, other: number, unit = "ms") => [
  what,
  `${mock.toFixed(3)} ${unit}`,
  `${other.toFixed(3)} ${unit}`,
  `${(other / mock).toFixed(other / mock < 100 ? 2 : 0)}×`,
]

await Effect.gen(function* () {
  const coldest = yield* firstApply
  const later = median(yield* Effect.replicateEffect(firstApply, 21))
  const rates = Effect.all([perApply(configMap), perApply(deployment)])
  const mock = yield* Effect.provide(rates, Mock.layer())
  const [few, many] = [yield* withStored(500), yield* withStored(stored)]
  const grown = yield* growth

  const start = performance.now()
  const { kubeconfig } = yield* ControlPlane.start()
  const startUp = performance.now() - start
  const real = yield* Effect.provide(rates, Kubeconfig.layer({ path: kubeconfig }))

  const rows = [
    row("Start and first apply: the first mock of a process", coldest, startUp),
    row("Start and first apply: each mock after that", later, startUp),
    row("Apply of a ConfigMap", mock[0], real[0]),
    row("Apply of a Deployment", mock[1], real[1]),
  ]
  console.log(`${table(["Work", "Mock", "Real", "Ratio"], rows)}\n`)
  const writes = [row("Apply of a ConfigMap", few, many)]
  console.log(`${table(["Work", "500 stored", `${stored} stored`, "Ratio"], writes)}\n`)
  console.log(table(["Cost", `${stored / 10} objects`, `${stored} objects`, "Ratio"], grown))
}).pipe(Effect.scoped, Effect.runPromise)
