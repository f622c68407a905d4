// The mock beside a real control plane: the time to a first apply, the rate of applies, and the cost of a full store.
// mock.ts [--applies N] [--stored N]
import { parseArgs } from "node:util"
import { apply } from "@kubeverb/apply"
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
  Effect.forEach(Array.from({ length: count }).keys(), step, { discard: true })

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

const row = (what: string, mock: number, other: number, ratio = other / mock) => [
  what,
  `${mock.toFixed(3)} ms`,
  `${other.toFixed(3)} ms`,
  `${ratio.toFixed(ratio < 100 ? 2 : 0)}×`,
]

await Effect.gen(function* () {
  const coldest = yield* firstApply
  const later = median(yield* Effect.replicateEffect(firstApply, 21))
  const rates = Effect.all([perApply(configMap), perApply(deployment)])
  const mock = yield* Effect.provide(rates, Mock.layer())
  const [few, many] = [yield* withStored(500), yield* withStored(stored)]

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
  console.log(table(["Work", "500 stored", `${stored} stored`, "Ratio"], [row("Apply of a ConfigMap", few, many)]))
}).pipe(Effect.scoped, Effect.runPromise)
