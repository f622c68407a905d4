import { expect } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { create, remove } from "@kubeverb/crud"
import { Deployment, Pod, Service } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { logs, logsMatching } from "@kubeverb/pod"
import { onCluster } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { Deferred, Effect, Queue, Stream } from "effect"
import { failure, flood, texts } from "./support.ts"

const labels = { app: "web" }
const ownName = { logs: ({ pod, container }) => `${pod.metadata.name}/${container}\n` }
const deployment = create(Deployment, {
  metadata: { name: "web" },
  spec: {
    selector: { matchExpressions: [{ key: "app", operator: "In", values: ["web"] }] },
    template: { metadata: { labels }, spec: { containers: [{ name: "app", image: "app:1" }] } },
  },
})

onCluster("gives a pod's lines, its tail and its timestamps", function* () {
  yield* runPod("web", { logs: "één\n\n🙂 two\r\n10%\r100%\nno ending" })
  expect(yield* texts(logs(Pod, "web"))).toEqual(["één", "", "🙂 two", "10%\r100%", "no ending"])
  expect(yield* texts(logs(Pod, "web", { tail: 0 }))).toEqual([])
  expect(yield* Stream.runCollect(logs(Pod, "web", { tail: 1, timestamps: true }))).toEqual([
    { pod: "web", container: "app", text: "no ending", timestamp: expect.stringMatching(/^20.*\.\d{9}Z$/) },
  ])
})

onCluster("passes on since and previous", function* () {
  yield* runPod("web", { logs: ({ previous, query }) => [previous, query.sinceSeconds ?? query.sinceTime].join(" ") })
  expect(yield* texts(logs(Pod, "web", { since: "1500 millis", previous: true }))).toEqual(["true 2"])
  const [line] = yield* texts(logs(Pod, "web", { since: new Date("2026-01-02T03:04:05Z") }))
  expect(line).toMatch(/^false 2026-01-02T03:04:05(\.000)?Z$/)
})

onCluster("picks the container as kubectl does", function* () {
  const containers = ["proxy", "app"]
  yield* runPod("plain", ownName, { containers })
  yield* runPod("marked", ownName, { containers, annotations: { "kubectl.kubernetes.io/default-container": "app" } })
  expect(yield* texts(logs(Pod, "plain"))).toEqual(["plain/proxy"])
  expect(yield* texts(logs(Pod, "marked"))).toEqual(["marked/app"])
  expect(yield* texts(logs(Pod, "marked", { container: "proxy" }))).toEqual(["marked/proxy"])
  expect(yield* texts(logs(Pod, "plain", { allContainers: true }))).toEqual(["plain/proxy", "plain/app"])
  expect(yield* failure(texts(logs(Pod, "plain", { container: "app&follow=true" })))).toEqual([
    "BadRequest",
    expect.stringContaining("container app&follow=true is not valid for pod plain"),
  ])
  for (const options of [{}, { container: "app" }]) {
    expect(yield* failure(texts(logs(Pod, "none", options)))).toEqual(["NotFound", expect.stringMatching(/^logs Pod /)])
  }
})

onCluster("follows all of a workload's pods at once, and lets go of them when the stream ends", function* () {
  const written = yield* Queue.unbounded()
  const left = yield* Deferred.make()
  const open = (lines) => Stream.concat(lines, Stream.never)
  yield* runPod(
    "web-a",
    { logs: () => Stream.ensuring(open(Stream.make("a\n")), Deferred.succeed(left, true)) },
    { labels },
  )
  yield* runPod("web-b", { logs: () => Stream.fromQueue(written) }, { labels })
  yield* deployment
  const lines = yield* logs(Deployment, "web", { follow: true }).pipe(
    Stream.tap(() => Queue.offer(written, "b\n")),
    Stream.take(3),
    Stream.runCollect,
  )
  expect(lines.map(({ pod, text }) => `${pod} ${text}`)).toEqual(["web-a a", "web-b b", "web-b b"])
  expect(yield* Deferred.await(left)).toBe(true)
})

onCluster("reads the pods of a Deployment, a Service or a selector, but for those with no log yet", function* () {
  const waiting = { name: "app", image: "app:1", imageID: "", ready: false, restartCount: 0, state: { waiting: {} } }
  const crashing = { ...waiting, lastState: { terminated: { exitCode: 1 } } }
  yield* runPod("web-a", ownName, { labels })
  yield* runPod("web-b", ownName, { labels, status: { containerStatuses: [crashing] } })
  yield* runPod("web-c", ownName, { labels, status: { containerStatuses: [waiting] } })
  yield* runPod("db", ownName, { labels: { app: "db" } })
  yield* deployment
  yield* create(Service, { metadata: { name: "web" }, spec: { selector: labels, ports: [{ port: 80 }] } })
  for (const lines of [logs(Deployment, "web"), logs(Service, "web"), logsMatching(labels)]) {
    expect(yield* texts(lines)).toEqual(["web-a/app", "web-b/app"])
  }
  expect(yield* texts(logsMatching({ app: "none" }))).toEqual([])
  expect(yield* failure(texts(logs(Deployment, "web", { container: "ap" })))).toEqual([
    "InvalidRequest",
    'logs: none of the pods has a container named "ap"',
  ])

  const removeFirst = Middleware.make((request, next) =>
    request.path.endsWith("/web-a/log")
      ? Effect.andThen(remove(Pod, "web-a", { gracePeriod: 0 }), next(request))
      : next(request),
  )
  expect(yield* Middleware.around(removeFirst)(texts(logsMatching(labels)))).toEqual(["web-b/app"])
})

onCluster("refuses a Service with no selector, which would stand for every pod", function* () {
  yield* runPod("db", ownName)
  yield* create(Service, { metadata: { name: "web" }, spec: { ports: [{ port: 80 }] } })
  expect(yield* failure(texts(logs(Service, "web")))).toEqual([
    "InvalidRequest",
    expect.stringContaining("no selector"),
  ])
})

onCluster("holds back the pod while the consumer is stuck", function* () {
  const { source, settled } = flood()
  yield* runPod("web", { logs: () => source })
  yield* Effect.forkChild(Stream.runForEach(logs(Pod, "web", { follow: true }), () => Effect.never))
  expect(yield* settled).toBeLessThan(2048)
})

onCluster("follows a workload from before it has a pod, and each container from its start", function* () {
  const status = (state) => ({
    containerStatuses: [{ name: "app", image: "app:1", imageID: "", ready: false, restartCount: 0, state }],
  })
  yield* deployment
  expect(yield* failure(texts(logs(Deployment, "web", { follow: true, startTimeout: 100 })))).toEqual([
    "Timeout",
    expect.stringContaining("no container has started"),
  ])
  const lines = yield* Queue.unbounded()
  const follow = (stream) => Effect.forkChild(Stream.runForEach(stream, ({ text }) => Queue.offer(lines, text)))
  yield* follow(logs(Deployment, "web", { follow: true }))
  yield* runPod("web-b", ownName, { labels, status: status({ waiting: {} }) })
  yield* follow(logs(Pod, "web-b", { follow: true }))
  yield* runPod("web-a", ownName, { labels })
  expect(yield* Queue.take(lines)).toBe("web-a/app")
  yield* patchStatus(Pod, { metadata: { name: "web-b" }, status: status({ running: {} }) })
  expect([yield* Queue.take(lines), yield* Queue.take(lines)]).toEqual(["web-b/app", "web-b/app"])
})
