// The CPU that one changed ConfigMap costs among many, with the mock in the process: change.js OBJECTS DEFINITION
import { apply } from "@kubeverb/apply"
import { ConfigMap } from "@kubeverb/kinds"
import { Operator } from "@kubeverb/operator"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Logger, Queue } from "effect"
import { Site, siteOperator } from "./sites.js"

const count = Number(process.argv[2])
const page = (index, text) => apply(ConfigMap, { metadata: { name: `page-${index}` }, data: { text } })

const program = Effect.gen(function* () {
  for (let index = 0; index < count; index++) {
    yield* page(index, "first")
    yield* apply(Site, { metadata: { name: `site-${index}` }, spec: { page: `page-${index}` } })
  }
  const reconciled = yield* Queue.unbounded()
  yield* Operator.start(siteOperator((name) => Queue.offerUnsafe(reconciled, name)))
  yield* Effect.replicateEffect(Queue.take(reconciled), count, { discard: true })
  const changes = (text) =>
    Effect.forEach(Array(2000).keys(), (index) =>
      Effect.andThen(page(index % count, text + index), Queue.take(reconciled)),
    )
  yield* changes("warm-up")
  globalThis.gc()
  const before = process.cpuUsage()
  yield* changes("changed")
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 2000
})

const layers = [Mock.layer({ objects: [JSON.parse(process.argv[3])] }), Logger.layer([])]
console.log(await Effect.runPromise(program.pipe(Effect.scoped, Effect.provide(layers))))
