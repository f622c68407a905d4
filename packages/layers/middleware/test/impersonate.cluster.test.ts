import { expect } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { impersonate, readOnly } from "@kubeverb/middleware"
import { raw } from "@kubeverb/raw"
import { onCluster } from "@kubeverb/test/cluster"

onCluster("the server sees the identity as it was given", function* () {
  const extra = { "example.com/Scope é%": ["a, b", "c"] }
  const { status } = yield* raw("/apis/authentication.k8s.io/v1/selfsubjectreviews", { method: "POST", body: {} }).pipe(
    Middleware.around(impersonate({ user: "zoë", uid: "7", groups: ["a,b", "c"], extra })),
    Middleware.around(readOnly()),
  )
  expect(status.userInfo).toEqual({ username: "zoë", uid: "7", groups: ["a,b", "c", "system:authenticated"], extra })
})
