import "@kubeverb/testing/vitest"
import { describe, expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { get } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { raw, rawStream } from "@kubeverb/raw"
import { MockServer, Recorder } from "@kubeverb/testing"
import { mockHandlers, withHandlers } from "@kubeverb/testing/msw"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Exit, Stream } from "effect"
import { http, HttpResponse, passthrough } from "msw"
import { setupServer } from "msw/node"

const settings = { metadata: { name: "settings" }, data: { mode: "fast" } }
const configMaps = "/api/v1/namespaces/default/configmaps"

describe("withHandlers", () => {
  it.live.each([Mock.layer(), MockServer.layer()])(
    "overrides the chosen routes of transport %#, and no other",
    (transport) => {
      const recorder = Recorder.make()
      const handlers = withHandlers(
        http.get("/api/v1/namespaces/:namespace/configmaps/invented", ({ params }) =>
          HttpResponse.json({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "invented", ...params } }),
        ),
        http.patch(`*${configMaps}/:name`, async ({ request }) => {
          const { data } = (await request.json()) as typeof settings
          const message = `${new URL(request.url).searchParams.get("fieldManager")} may not go ${data.mode}`
          return data.mode === "fast" ? passthrough() : HttpResponse.json({ kind: "Status", message }, { status: 403 })
        }),
      )
      return Effect.gen(function* () {
        expect((yield* get(ConfigMap, "invented")).metadata.namespace).toBe("default")
        expect(yield* Effect.exit(apply(ConfigMap, { ...settings, data: { mode: "slow" } }))).toFailWith("Forbidden", {
          message: "apply ConfigMap default/settings: kubeverb may not go slow",
        })
        yield* apply(ConfigMap, settings)
        expect((yield* get(ConfigMap, "settings")).data).toEqual(settings.data)
        expect(recorder.requests()).toMatchObject([{ verb: "apply", body: settings }, { verb: "get" }])
      }).pipe(Effect.provide(transport.pipe(recorder.middleware, handlers)))
    },
  )

  it.effect("streams a handler's body, and reports its errors", () => {
    const handlers = withHandlers(
      http.get("/lines", () => new HttpResponse(ReadableStream.from([Buffer.from("a\n"), Buffer.from("b\n")]))),
      http.get("/gone", () => HttpResponse.text("too old", { status: 410 })),
      http.get("/broken", () => HttpResponse.error()),
      http.get("/bug", () => expect.fail("a failed assertion")),
    )
    return Effect.gen(function* () {
      expect(yield* rawStream("/lines").pipe(Stream.decodeText(), Stream.mkString)).toBe("a\nb\n")
      expect(yield* Effect.exit(Stream.runDrain(rawStream("/gone")))).toFailWith("Gone")
      expect(yield* Effect.exit(raw("/broken"))).toFailWith("Unreachable")
      expect(yield* Effect.exit(raw("/lines", { headers: { a: "line\nbreak" } }))).toFailWith("InvalidRequest")
      expect(Exit.hasDies(yield* Effect.exit(raw("/bug")))).toBe(true)
    }).pipe(Effect.provide(Mock.layer().pipe(handlers)))
  })
})

it.live("mockHandlers serves fetch from the same cluster as the Transport", () =>
  Effect.gen(function* () {
    // The URL is that of a server of this test's own, in case msw lets a request through.
    const base = `${(yield* MockServer.start()).server}/prefix`
    const msw = setupServer(...(yield* mockHandlers(`${base}/`)))
    yield* Effect.acquireRelease(
      Effect.promise(async () => msw.listen()),
      () => Effect.promise(async () => msw.close()),
    )
    yield* Effect.promise(async () => {
      const controller = new AbortController()
      const watch = await fetch(`${base}${configMaps}?watch=true`, { signal: controller.signal })
      const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(settings) }
      expect((await fetch(base + configMaps, post)).status).toBe(201)
      expect(await (await fetch(base + configMaps, post)).json()).toMatchObject({ code: 409, reason: "AlreadyExists" })
      const { value } = await watch.body!.getReader().read()
      expect(JSON.parse(Buffer.from(value).toString())).toMatchObject({ type: "ADDED", object: settings })
      controller.abort()
    })
    expect((yield* get(ConfigMap, "settings")).data).toEqual(settings.data)
  }).pipe(Effect.provide(Mock.layer())),
)
