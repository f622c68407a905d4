// The operator and the mock in one process: scale.js OBJECTS DEFINITION
import { apply } from "@kubeverb/apply"
import { ConfigMap } from "@kubeverb/kinds"
import { Operator } from "@kubeverb/operator"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Queue } from "effect"
import { Site, siteOperator } from "./kubeverb.js"

const count = Number(process.argv[2])
const page = (index, text) => apply(ConfigMap, { metadata: { name: `page-${index}` }, data: { text } })
const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed)
const cpuOf = Effect.fnUntraced(function* (work) {
  const before = process.cpuUsage()
  yield* work
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
})

const program = Effect.gen(function* () {
  for (let index = 0; index < count; index++) {
    yield* page(index, "first")
    yield* apply(Site, { metadata: { name: `site-${index}` }, spec: { page: `page-${index}` } })
  }
  const turns = yield* Queue.unbounded()
  const heapBefore = heap()
  const start = Operator.start(siteOperator((name) => Queue.offerUnsafe(turns, name)))
  const cpu = yield* cpuOf(Effect.andThen(start, Effect.replicateEffect(Queue.take(turns), count, { discard: true })))
  const kept = heap() - heapBefore
  const changes = (text) =>
    Effect.forEach(Array(2000).keys(), (index) => Effect.andThen(page(index % count, text + index), Queue.take(turns)))
  yield* changes("warm-up")
  heap()
  return { cpu, kept, change: (yield* cpuOf(changes("changed"))) / 2000 }
})

const mock = Mock.layer({ objects: [JSON.parse(process.argv[3])] })
console.log(JSON.stringify(await Effect.runPromise(program.pipe(Effect.scoped, Effect.provide(mock)))))
