import { describe, expect, it } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { impersonate } from "@kubeverb/middleware"
import { raw } from "@kubeverb/raw"
import { MockServer } from "@kubeverb/testing"
import { mockHandlers } from "@kubeverb/testing/msw"
import * as Http from "@kubeverb/transport-http"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Redacted } from "effect"
import { getResponse } from "msw"

const options = {
  tokens: { t: { username: "ann" } },
  objects: [{ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "bot" } }],
}
const post = (path: string) => raw(path, { method: "POST", body: {} })
const whoAmI = Effect.map(post("/apis/authentication.k8s.io/v1/selfsubjectreviews"), ({ status }) => status.userInfo)
const issueToken = Effect.map(
  post("/api/v1/namespaces/default/serviceaccounts/bot/token"),
  ({ status }) => status.token,
)

describe.each([true, false])("the served mock, with http2: %s", (http2) => {
  it.live("knows each user by token or by impersonation, and refuses a request with no token", () =>
    Effect.gen(function* () {
      const { server, ca, token } = yield* MockServer.start(options)
      const over = (token?: Redacted.Redacted) =>
        Effect.provide(Http.layer({ server, ca, http2, credentials: token && { token } }))
      const identity = { user: "bob", groups: ["a, b", "c"], extra: { scope: ["x", "y"] } }
      const asBob = Middleware.around(impersonate(identity))(whoAmI)

      expect(yield* over(token)(asBob)).toEqual({
        username: "bob",
        groups: ["a, b", "c", "system:authenticated"],
        extra: identity.extra,
      })
      const issued = Redacted.make(yield* over(token)(issueToken))
      expect((yield* over(issued)(whoAmI)).username).toBe("system:serviceaccount:default:bot")
      expect((yield* over(Redacted.make("t"))(whoAmI)).username).toBe("ann")
      expect((yield* Effect.flip(over(Redacted.make("t"))(asBob))).code).toBe(403)
      expect((yield* Effect.flip(over()(asBob))).code).toBe(401)
    }),
  )
})

it.live("msw handlers honour a token that the mock knows, ignore a made-up one, and refuse a bad JWT", () =>
  Effect.gen(function* () {
    const handlers = yield* mockHandlers("https://cluster.test")
    const codeFor = (token: string) =>
      Effect.promise(async () => {
        const request = new Request("https://cluster.test/api/v1/pods", {
          headers: { authorization: `Bearer ${token}` },
        })
        return (await getResponse(handlers, request))?.status
      })
    const issued = yield* issueToken
    expect(yield* Effect.forEach(["t", issued, "made-up", `${String(issued)}x`], codeFor)).toEqual([403, 403, 200, 401])
  }).pipe(Effect.provide(Mock.layer(options))),
)
