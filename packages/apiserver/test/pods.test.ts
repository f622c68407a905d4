import { expect, it } from "@effect/vitest"
import { Pod } from "@kubeverb/kinds"
import { attach, exec, logs, portForward, proxy } from "@kubeverb/pod"
import { Mock, type PodBehaviors } from "@kubeverb/transport-mock"
import { Effect, Stream } from "effect"

const pod = (namespace: string, name: string) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { namespace, name },
  spec: { containers: [{ name: "app", image: "app:1" }] },
})
const objects = [pod("default", "web"), pod("default", "db"), pod("shop", "web")]
const test = (name: string, pods: PodBehaviors, body) =>
  it.effect(name, () => Effect.provide(Effect.gen(body), Mock.layer({ objects, pods })))
const log = (name: string, options?) => Stream.mkString(Stream.map(logs(Pod, name, options), ({ text }) => text))
const failure = (call) => Effect.map(Effect.flip(call), ({ reason, message }) => `${reason._tag}: ${message}`)

test("says what to supply, and makes nothing up", {}, function* () {
  const calls = {
    logs: log("web"),
    exec: exec(Pod, "web", ["ls"]),
    attach: attach(Pod, "web"),
    portForward: portForward(Pod, "web", 80),
    proxy: proxy(Pod, "web"),
  }
  for (const [what, call] of Object.entries(calls)) {
    expect(yield* failure(call)).toMatch(/^Unsupported: /)
    expect(yield* failure(call)).toContain(`Mock.layer({ pods: { "web": { ${what}: … } } })`)
  }
})

const overlapping = {
  "*": { logs: "any", exec: () => ({ exitCode: 9 }) },
  web: { logs: "name" },
  "shop/web": { logs: "exact" },
}

test("takes each behavior from the closest key that has it, and only for a pod that exists", overlapping, function* () {
  expect([yield* log("db"), yield* log("web"), yield* log("web", { namespace: "shop" })]).toEqual([
    "any",
    "name",
    "exact",
  ])
  expect((yield* exec(Pod, "web", ["ls"], { ignoreExitCode: true })).exitCode).toBe(9)
  expect(yield* failure(log("cache", { container: "app" }))).toMatch(/^NotFound: /)
})

test("supplyPods adds to what a pod does", { web: { logs: "before" } }, function* () {
  const { supplyPods } = yield* Mock.MockCluster
  yield* supplyPods({ web: { exec: () => ({ stdout: "ran" }) } })
  expect([yield* log("web"), (yield* exec(Pod, "web", ["ls"])).stdout]).toEqual(["before", "ran"])
  yield* supplyPods({ web: { logs: "" } })
  expect(yield* log("web")).toBe("")
})

test("text is the log of the running container, not of a previous one", { web: { logs: "now" } }, function* () {
  expect(yield* failure(log("web", { previous: true }))).toMatch(/^BadRequest: .*previous terminated container/)
})

for (const [mistake, behavior, words] of [
  ["throws", () => JSON.parse("{"), "JSON"],
  ["fails", () => Effect.fail("not today"), "not today"],
  ["returns nothing", () => undefined, "the pod's behavior returned no"],
  ["misspells a field", () => ({ exitcode: 1 }), "the pod's behavior returned"],
  ["rejects", () => Promise.reject(new Error("not today")), "not today"],
] as const) {
  test(
    `a behavior that ${mistake} is a ServerError`,
    { web: { logs: behavior, exec: behavior, proxy: behavior } },
    function* () {
      for (const call of [log("web"), exec(Pod, "web", ["ls"]), proxy(Pod, "web")]) {
        expect(yield* failure(call)).toMatch(new RegExp(`^ServerError: .*${words}`))
      }
    },
  )
}

const asynchronous: PodBehaviors = {
  web: {
    async *logs() {
      yield "one\n"
      yield Buffer.from("two\n")
    },
    exec: async ({ stdin, stdout, stderr }) => {
      // More writes than the connection holds, none of them awaited.
      for (let count = 0; count < 40; count++) void stderr(`${count},`)
      for await (const chunk of stdin) await stdout(chunk)
      void stdout("!")
      return { stdout: "?" }
    },
    proxy: async ({ path }) => ({ body: path }),
  },
  db: {
    exec: ({ stdout }) => {
      const twice = stdout("a")
      void stdout("never run")
      return Effect.as(Effect.andThen(twice, twice), {})
    },
  },
}

test("an async behavior reads and writes in order, and an Effect's writes stay Effects", asynchronous, function* () {
  expect(yield* log("web")).toBe("onetwo")
  expect(yield* exec(Pod, "web", ["cat"], { stdin: "hello" })).toMatchObject({
    stdout: "hello!?",
    stderr: Array.from({ length: 40 }, (_, count) => `${count},`).join(""),
  })
  expect((yield* proxy(Pod, "web", { path: "/a" })).body).toBe("/a")
  expect((yield* exec(Pod, "db", ["a"])).stdout).toBe("aa")
})
