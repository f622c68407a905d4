import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { expect } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { create, list, remove } from "@kubeverb/crud"
import { ConfigMap, Role, RoleBinding, ServiceAccount } from "@kubeverb/kinds"
import { raw } from "@kubeverb/raw"
import { controlPlane, onCluster } from "@kubeverb/test/cluster"
import * as Http from "@kubeverb/transport-http"
import { watch } from "@kubeverb/watch"
import { Effect, Queue, Schedule, Stream } from "effect"
import { makeLink, transportTo } from "./link.ts"

const metadata = { name: "reader" }
const often = Schedule.spaced("100 millis")

/** Makes the account, whose tokens are good only until it is deleted, and gives one. */
const newAccount = Effect.fnUntraced(function* (namespace: string) {
  yield* create(ServiceAccount, { metadata })
  const path = `/api/v1/namespaces/${namespace}/serviceaccounts/reader/token`
  return (yield* raw(path, { method: "POST", body: { spec: {} } })).status.token
})

onCluster("a watch resumes with the new token in its file, once the server refuses the old one", function* () {
  const { namespace } = yield* Transport
  const listAs = (token) => Effect.provide(list(ConfigMap), transportTo({ ...controlPlane, token }, { namespace }))
  yield* create(Role, { metadata, rules: [{ apiGroups: [""], resources: ["configmaps"], verbs: ["list", "watch"] }] })
  yield* create(RoleBinding, {
    metadata,
    roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "Role", name: "reader" },
    subjects: [{ kind: "ServiceAccount", name: "reader", namespace }],
  })
  const old = yield* newAccount(namespace)
  yield* Effect.retry(listAs(old), often)

  const directory = yield* Effect.acquireRelease(
    Effect.sync(() => mkdtempSync(join(tmpdir(), "kubeverb-token-"))),
    (made) => Effect.sync(() => rmSync(made, { recursive: true })),
  )
  const file = join(directory, "token")
  writeFileSync(file, old)
  const link = yield* makeLink(controlPlane.server)
  const events = yield* watch(ConfigMap).pipe(
    Stream.filter(({ _tag }) => _tag !== "Reconnecting"),
    Stream.map(({ _tag, object }) => [_tag, object?.metadata.name].join(" ").trim()),
    Stream.provide(
      Http.layer({ server: link.server, ca: controlPlane.ca, namespace, credentials: Http.tokenFile(file) }),
    ),
    Stream.toQueue({ capacity: "unbounded" }),
  )
  expect(yield* Queue.take(events)).toBe("Synced")
  yield* create(ConfigMap, { metadata: { name: "before" } })
  expect(yield* Queue.take(events)).toBe("Added before")

  yield* remove(ServiceAccount, "reader")
  writeFileSync(file, yield* newAccount(namespace))
  // The server remembers a good token for 10 seconds.
  expect((yield* Effect.flip(Effect.repeat(listAs(old), often))).reason._tag).toBe("Unauthorized")
  yield* link.silence
  yield* create(ConfigMap, { metadata: { name: "meanwhile" } })
  yield* link.reset
  expect(yield* Effect.replicateEffect(Queue.take(events), 2)).toEqual(["Reconnected", "Added meanwhile"])
})
