import { describe, expect, it } from "@effect/vitest"
import { KubeError, KubeRequest, Verb } from "@kubeverb/core"
import { retry, timeout } from "@kubeverb/middleware"
import { Effect, Fiber } from "effect"
import { TestClock } from "effect/testing"
import { broken, call, pod, scriptedUnder } from "./support.ts"

const settle = Effect.fnUntraced(function* <A, E>(effect: Effect.Effect<A, E>) {
  const fiber = yield* Effect.forkChild(effect)
  yield* TestClock.adjust("1 hour")
  return yield* Fiber.join(fiber)
})

const tries = (request: Partial<KubeRequest>, script: Parameters<typeof scripted>[1]) => {
  const { sent, provide } = scriptedUnder(retry({ times: 2 }), script)
  return Effect.map(settle(Effect.flip(provide(call(request)))), () => sent.length)
}

const patch = (type: string, body: unknown): Partial<KubeRequest> => ({
  method: "PATCH",
  headers: { "content-type": `application/${type}` },
  body,
})
const locked = { metadata: { resourceVersion: "7" } }

const idempotent: Record<string, Partial<KubeRequest>> = {
  "a get": {},
  "a watch": { mode: "stream" },
  "an apply": patch("apply-patch+yaml", { metadata: { name: "web" } }),
  "a merge patch as text": patch("merge-patch+json", `{"spec":{}}`),
  "a replace": { method: "PUT", body: { metadata: { resourceVersion: "" } } },
  "a delete": { method: "DELETE", body: { preconditions: { uid: "u" } } },
  "a review": { method: "POST", path: "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", body: {} },
}

const onceOnly: Record<string, Partial<KubeRequest>> = {
  "a create": { method: "POST", body: {} },
  "a JSON patch": patch("json-patch+json", []),
  "a locked replace": { method: "PUT", body: locked },
  "a locked apply": patch("apply-patch+yaml", locked),
  "a locked patch as text": patch("merge-patch+json", JSON.stringify(locked)),
  "a locked patch as bytes": patch("strategic-merge-patch+json", Buffer.from(JSON.stringify(locked))),
  "an apply as YAML": patch("apply-patch+yaml", "metadata:\n  resourceVersion: '7'"),
  "a delete with no uid": { method: "DELETE", body: { propagationPolicy: "Background" } },
  "a delete with no body": { method: "DELETE" },
  "a locked delete": { method: "DELETE", body: { preconditions: { uid: "u", resourceVersion: "7" } } },
  "a delete locked in the query": { method: "DELETE", query: { resourceVersion: "7" } },
  "an exec": { mode: "connect", path: `${pod}/exec` },
  "a proxied put": { method: "PUT", path: `${pod}/proxy/x`, body: {} },
}

describe.each([
  ...Object.entries(idempotent).map(([name, request]) => ({ name, request, whenUnknown: 3 })),
  ...Object.entries(onceOnly).map(([name, request]) => ({ name, request, whenUnknown: 1 })),
])("$name", ({ request, whenUnknown }) => {
  it.effect(`is sent ${whenUnknown}× when its outcome is unknown`, () =>
    Effect.gen(function* () {
      expect(yield* tries(request, (sent) => broken(sent, true))).toBe(whenUnknown)
      if (request.mode === "connect") return
      for (const code of [502, 503, 504]) expect(yield* tries(request, () => ({ code }))).toBe(whenUnknown)
    }),
  )

  it.effect("is repeated when the server did not act on it", () =>
    Effect.gen(function* () {
      expect(yield* tries(request, (sent) => broken(sent, false))).toBe(3)
      if (request.mode !== "connect") expect(yield* tries(request, () => ({ code: 429 }))).toBe(3)
    }),
  )
})

it.effect("repeats a read's 500, but not an apply's, nor an answer that will not change", () =>
  Effect.gen(function* () {
    expect(yield* tries({}, () => ({ code: 500 }))).toBe(3)
    expect(yield* tries(patch("apply-patch+yaml", {}), () => ({ code: 500 }))).toBe(1)
    for (const code of [302, 400, 401, 403, 404, 409, 410, 422, 501]) expect(yield* tries({}, () => ({ code }))).toBe(1)
    const body = JSON.stringify({ kind: "Status", details: { causes: [{ reason: "DisruptionBudget" }] } })
    expect(yield* tries({ method: "POST", path: `${pod}/eviction` }, () => ({ code: 429, body }))).toBe(1)
  }),
)

it.effect("doubles its waits up to the bound, with jitter, and gives the last error", () =>
  Effect.gen(function* () {
    const options = { times: 5, delay: "1 second", maxDelay: "8 seconds" } as const
    const { sent, provide } = scriptedUnder(retry(options), (_, index) => ({ code: index < 5 ? 503 : 502 }))
    expect((yield* settle(Effect.flip(provide(call())))).code).toBe(502)
    const shares = [1000, 2000, 4000, 8000, 8000].map((most, index) => (sent[index + 1].at - sent[index].at) / most)
    expect(shares.filter((share) => share >= 0.499 && share <= 1.001)).toHaveLength(5)
    expect(new Set(shares).size).toBeGreaterThan(1)
  }),
)

it.effect.each([
  [{ headers: { "retry-after": "7" } }, 7000],
  [{ headers: { "retry-after": "30" } }, 30_000],
  [{ headers: { "retry-after": "32" } }, 32_000],
  [{ headers: { "retry-after": "Thu, 01 Jan 1970 00:00:09 GMT" } }, 9000],
  [{ body: `{"kind":"Status","details":{"retryAfterSeconds":3}}` }, 3000],
  [{ headers: { "retry-after": "soon" } }, 0],
] as const)("waits as long as %j asks", ([reply, asked]) =>
  Effect.gen(function* () {
    const { sent, provide } = scriptedUnder(retry(), (_, index) => (index === 0 ? { code: 429, ...reply } : {}))
    expect((yield* settle(provide(call()))).code).toBe(200)
    expect(sent[1].at).toBeGreaterThanOrEqual(asked)
    expect(sent[1].at).toBeLessThanOrEqual(asked + 250)
  }),
)

it.effect("fails at once when Retry-After is past the bound", () =>
  Effect.gen(function* () {
    expect(yield* tries({}, () => ({ code: 429, headers: { "retry-after": "61" } }))).toBe(1)
  }),
)

it.effect("gives each try its own timeout", () =>
  Effect.gen(function* () {
    const both = (layer) => layer.pipe(timeout("1 second"), retry())
    const { sent, provide } = scriptedUnder(both, (_, index) => (index < 2 ? Effect.never : {}))
    expect((yield* settle(provide(call()))).code).toBe(200)
    expect(sent).toHaveLength(3)
  }),
)

it.effect("repeats a create after a 503 with Retry-After, but not after a 504 with one", () =>
  Effect.gen(function* () {
    const headers = { "retry-after": "1" }
    expect(yield* tries(onceOnly["a create"], () => ({ code: 503, headers }))).toBe(3)
    expect(yield* tries(onceOnly["a create"], () => ({ code: 504, headers }))).toBe(1)
  }),
)

describe.each(["Unreachable", "Timeout", "Tls", "Credentials"] as const)(
  "a last try that is unsent, with %s,",
  (_tag) => {
    const after = (first: (request: KubeRequest) => unknown) => {
      const unsent = (request) =>
        Effect.fail(KubeError.make(request, { _tag, mayHaveBeenSent: false }, "no way through"))
      const { provide } = scriptedUnder(retry(), (request, index) => (index === 0 ? first(request) : unsent(request)))
      return settle(Effect.flip(provide(call(idempotent["an apply"]))))
    }

    it.effect("says so if an earlier try may have taken effect, and only then", () =>
      Effect.gen(function* () {
        for (const first of [(request) => broken(request, true), () => ({ code: 504 })]) {
          const { reason, message } = yield* after(first)
          expect(reason).toEqual({ _tag, mayHaveBeenSent: true })
          expect(message).toMatch(/no way through\. An earlier try may have taken effect\.$/)
        }
        for (const first of [(request) => broken(request, false), () => ({ code: 429 })]) {
          expect((yield* after(first)).reason).toEqual({ _tag, mayHaveBeenSent: false })
        }
      }),
    )
  },
)

it.effect("repeats a write with a resourceVersion if its verb starts over on a conflict", () =>
  Effect.gen(function* () {
    const { sent, provide } = scriptedUnder(retry(), (request, index) => (index === 0 ? broken(request, true) : {}))
    const request = KubeRequest.make({ verb: "modify", path: pod, method: "PUT", body: locked })
    yield* settle(provide(Verb.send({ ...request, retriesConflicts: true })))
    expect(sent).toHaveLength(2)
  }),
)
