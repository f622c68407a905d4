import { randomBytes } from "node:crypto"
import { apply } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { get, list, remove } from "@kubeverb/crud"
import { ConfigMap, Pod, Secret } from "@kubeverb/kinds"
import { impersonate, withToken } from "@kubeverb/middleware"
import { exec, logs } from "@kubeverb/pod"
import { raw } from "@kubeverb/raw"
import { runPod } from "@kubeverb/test/kubelet"
import { onServed, tokenOf, webServer } from "@kubeverb/test/served"
import { Fetch } from "@kubeverb/transport-fetch"
import { watch } from "@kubeverb/watch"
import { Effect, Latch, Stream } from "effect"
import { expect, it } from "vitest"

const through = Effect.fn(function* (served, options = {}, others?) {
  const server = `${yield* webServer(served, others)}/k8s/`
  return Effect.provide(Fetch.layer({ server, namespace: served.namespace, token: served.token, ...options }))
})

const reasonOf = (verb) => Effect.map(Effect.flip(verb), ({ reason }) => reason._tag)

onServed("reads, writes and watches as the token's user", function* (served) {
  const over = yield* through(served, { token: yield* tokenOf("ann", ["configmaps"]) })
  const data = { text: "héllo 😀".repeat(20_000) }
  expect((yield* over(apply(ConfigMap, { metadata: { name: "a" }, data }))).data).toEqual(data)
  const events = watch(ConfigMap).pipe(
    Stream.filter((event) => "object" in event),
    Stream.tap(({ _tag }) => (_tag === "Added" ? remove(ConfigMap, "a") : Effect.void)),
    Stream.take(2),
    Stream.runCollect,
  )
  expect(yield* over(events)).toMatchObject([{ _tag: "Added" }, { _tag: "Deleted", object: { data } }])
  expect(yield* over(Effect.all([reasonOf(get(ConfigMap, "a")), reasonOf(list(Secret))]))).toEqual([
    "NotFound",
    "Forbidden",
  ])
})

onServed("reads logs and runs a command, and says why one is refused", function* (served) {
  yield* runPod("web", {
    logs: "one\ntwo\n",
    exec: ({ stdin }) => Effect.map(Stream.mkString(Stream.decodeText(stdin)), (stdout) => ({ stdout, exitCode: 3 })),
  })
  const over = yield* through(served, { token: yield* tokenOf("ann", ["pods", "pods/log", "pods/exec"]) })
  const stdin = randomBytes(1_000_000).toString("hex")
  expect(yield* over(Stream.runCollect(Stream.map(logs(Pod, "web"), ({ text }) => text)))).toEqual(["one", "two"])
  const result = yield* over(exec(Pod, "web", ["cat"], { stdin, ignoreExitCode: true }))
  expect([result.exitCode, result.stdout === stdin]).toEqual([3, true])

  const ls = (name) => reasonOf(exec(Pod, name, ["ls"], { container: "app" }))
  const stranger = yield* through(served, { token: yield* tokenOf("bob") })
  expect([yield* over(ls("absent")), yield* stranger(ls("web"))]).toEqual(["NotFound", "Forbidden"])
})

onServed("refuses an identity that the web cannot carry", function* (served) {
  const over = yield* through(served)
  const as = (groups, verb) => over(reasonOf(Middleware.around(impersonate({ user: "zoë", groups }))(verb)))
  expect(yield* as(["a"], list(Secret))).toBe("Forbidden")
  expect(yield* as(["a", "b"], list(Secret))).toBe("InvalidRequest")
  expect(yield* as([], exec(Pod, "web", ["ls"], { container: "app" }))).toBe("InvalidRequest")
  expect(yield* over(reasonOf(Middleware.around(withToken("a"))(list(Secret))))).toBe("InvalidRequest")
})

onServed("follows no redirect, bounds a response, and aborts what is interrupted", function* (served) {
  const [hasArrived, isAborted] = [Latch.makeUnsafe(false), Latch.makeUnsafe(false)]
  const server = yield* webServer(served, ({ url }, response) => {
    if (url === "/moved") return response.writeHead(307, { location: "/k8s/version" }).end()
    if (url === "/cut") return response.destroy()
    response.on("close", () => isAborted.openUnsafe())
    hasArrived.openUnsafe()
  })
  yield* Effect.gen(function* () {
    expect(yield* Effect.forEach(["/moved", "/cut", "/k8s/api/v1"], (path) => reasonOf(raw(path)))).toEqual([
      "Unexpected",
      "Unreachable",
      "TooLarge",
    ])
    yield* Effect.andThen(Effect.race(raw("/slow"), hasArrived.await), isAborted.await)
  }).pipe(Effect.provide(Fetch.layer({ server, token: served.token, maxResponseBytes: 100 })))
})

it.each([
  [{ server: "/k8s" }, "a whole https:// or http:// URL"],
  [{ server: "http://example.com", token: "a" }, "in the clear"],
  [{ server: "https://example.com", token: undefined }, "token is undefined"],
])("refuses %j", (options, message) => {
  expect(Effect.runSync(Effect.flip(Effect.provide(Effect.void, Fetch.layer(options)))).message).toContain(message)
})
