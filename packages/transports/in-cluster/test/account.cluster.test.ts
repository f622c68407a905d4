import { expect, it } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { cluster, controlPlane } from "@kubeverb/test/cluster"
import * as InCluster from "@kubeverb/transport-in-cluster"
import { Effect, Schedule } from "effect"
import { folder, json, send } from "../../http/test/servers.ts"

const whoAmI = json("/apis/authentication.k8s.io/v1/selfsubjectreviews", { method: "POST", body: {} }).pipe(
  Effect.map(({ status }) => status.userInfo.username),
)

it.live("acts as the service account, and takes up a new token at once when the server refuses the old", () =>
  Effect.gen(function* () {
    const admin = yield* Transport
    const { namespace } = admin
    const accounts = `/api/v1/namespaces/${namespace}/serviceaccounts`
    const tokenOf = (name: string) =>
      send(accounts, { method: "POST", body: { metadata: { name } } }).pipe(
        Effect.andThen(json(`${accounts}/${name}/token`, { method: "POST", body: { spec: {} } })),
        Effect.map(({ status }) => status.token),
      )
    const { path, write } = yield* folder({ token: yield* tokenOf("old"), "ca.crt": controlPlane.ca, namespace })
    const next = yield* tokenOf("new")
    const { hostname, port } = new URL(controlPlane.server)

    yield* Effect.gen(function* () {
      expect((yield* Transport).namespace).toBe(namespace)
      expect(yield* whoAmI).toBe(`system:serviceaccount:${namespace}:old`)
      write("token", next)
      yield* Effect.provideService(send(`${accounts}/old`, { method: "DELETE" }), Transport, admin)
      // The server remembers a good token for ten seconds. No request fails when it forgets.
      const changed = Effect.repeat(whoAmI, {
        until: (name) => !name.endsWith(":old"),
        schedule: Schedule.spaced("200 millis"),
      })
      expect(yield* changed).toBe(`system:serviceaccount:${namespace}:new`)
    }).pipe(Effect.provide(InCluster.layer({ directory: path, host: hostname, port })))
  }).pipe(Effect.provide(cluster)),
)
