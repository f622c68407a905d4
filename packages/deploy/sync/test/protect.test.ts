// What hooks, adoption, pruning and recreation must not lose or start too early.
import { expect } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { create, get, Patch, patch } from "@kubeverb/crud"
import { PersistentVolumeClaim, Pod, Secret } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { destroy, plan, sync } from "@kubeverb/sync"
import { onCluster } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { Effect } from "effect"
import { annotated, marked, uidOf } from "./releases.ts"
import { account, claim, configMap, deployment, justBefore, lives, object, outcomes, secret } from "./support.ts"

const set = "app"
const preInstall = { "helm.sh/hook": "pre-install" }
const keep = { "helm.sh/resource-policy": "keep" }
const recreate = { "sync.kubeverb.dev/recreate": "true" }
const isWatch = ({ mode }) => mode === "stream"

onCluster("adopting leaves the fields that are to be left", function* () {
  const data = { password: "cmVhbA==", old: "eA==" }
  yield* create(Secret, { metadata: { name: "db" }, data }, { fieldManager: "kubectl-create" })
  const db = marked(object("v1", "Secret", "db", { data: { user: "dQ==" } }), { "leave-fields": ".data.password" })
  expect(JSON.stringify((yield* plan([db], { set, adopt: true })).results[0].changes)).not.toContain(".data.password")
  for (const action of ["configured", "unchanged"]) {
    expect(outcomes(yield* sync([db], { set, adopt: true }))).toEqual([`${action} Secret/db`])
    expect((yield* get(Secret, "db")).data).toEqual({ password: data.password, user: "dQ==" })
  }
})

onCluster("a Pod that is a hook is waited for until it has succeeded", function* () {
  const spec = { restartPolicy: "Never", containers: [{ name: "job", image: "job:1" }] }
  const objects = [annotated(object("v1", "Pod", "migrate", { spec }), preInstall), configMap("main")]
  const becomes = (phase: string) => {
    const status = { phase, conditions: [{ type: "Ready", status: "True" }] }
    return justBefore(isWatch, patchStatus(Pod, { metadata: { name: "migrate" }, status }))
  }
  // The first run sees it start, and the second finds it running.
  for (let run = 0; run < 2; run++) {
    const error = yield* Effect.flip(becomes("Running")(sync(objects, { set, timeout: 300 })))
    expect([error.reason._tag, yield* lives(configMap("main"))]).toEqual(["NotReady", false])
  }
  expect(outcomes(yield* becomes("Succeeded")(sync(objects, { set })))).toContain("created ConfigMap/main")
})

onCluster("does not recreate the owner of a kept member that has left the manifests", function* () {
  const owner = (value: string) => annotated({ ...configMap("owner", { value }), immutable: true }, recreate)
  const ownedBy = Effect.fnUntraced(function* (dependent, by) {
    const ownerReferences = [{ apiVersion: "v1", kind: by.kind, name: by.metadata.name, uid: yield* uidOf(by) }]
    yield* patch(dependent, dependent.metadata.name, Patch.merge({ metadata: { ownerReferences } }))
  })
  yield* sync([owner("1"), annotated(secret("kept"), keep)], { set })
  yield* create(account("between"), account("between"))
  yield* ownedBy(secret("kept"), account("between"))
  yield* ownedBy(account("between"), owner(""))
  const uid = yield* uidOf(owner(""))
  for (const options of [{ prune: true }, { prune: true, skipCheck: true }, { dryRun: true }]) {
    const run = sync([owner("2")], { set, ...options })
    expect((yield* Effect.flip(run)).message).toMatch(/would delete Secret .*kept, which it owns/)
    for (const kind of ["ServiceAccount", "Secret"]) {
      const unreadable = Fault.fail({ code: 500 }, { when: ({ target }) => target?.kind === kind })
      const { results } = yield* Effect.flip(Middleware.around(unreadable)(run))
      expect(results).toMatchObject([{ name: "owner", error: { code: 500 } }])
    }
  }
  expect(yield* uidOf(owner(""))).toBe(uid)
})

onCluster("prunes nothing that would take a claim along, unless that claim may be deleted", function* () {
  const spec = {
    persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" },
    volumeClaimTemplates: [claim("data")],
  }
  yield* sync([{ ...deployment("db", {}, spec), kind: "StatefulSet" }, configMap("owner")], { set })
  const ownedBy = (by) =>
    Effect.map(uidOf(by), (uid) => ({
      ownerReferences: [{ apiVersion: "v1", kind: by.kind, name: by.metadata.name, uid }],
    }))
  yield* create(account("between"), account("between", yield* ownedBy(configMap("owner"))))
  yield* create(PersistentVolumeClaim, claim("made", yield* ownedBy(account("between"))))
  for (const verb of [sync([], { set, prune: true, allowEmpty: true }), destroy({ set })]) {
    expect((yield* verb).results).toMatchObject([
      { action: "skipped", name: "db", reason: expect.stringContaining("allowDelete") },
      { action: "skipped", name: "owner", reason: expect.stringContaining('["PersistentVolumeClaim/made"]') },
    ])
  }
  const allowDelete = ["PersistentVolumeClaim/data-db-0", "PersistentVolumeClaim/made"]
  expect(outcomes(yield* destroy({ set, allowDelete }))).toEqual(["pruned StatefulSet/db", "pruned ConfigMap/owner"])
})

onCluster("an error does not pass on a Secret's value that a webhook has quoted", function* () {
  const message = `admission webhook "x" denied the request: hunter22 (${btoa("hunter22")}) is too weak`
  const denying = Fault.fail({ code: 400, message }, { when: ({ verb }) => verb === "apply" })
  const error = yield* Effect.flip(Middleware.around(denying)(sync([secret("db", { password: "hunter22" })], { set })))
  expect(error.message).toContain("*** (***) is too weak")
})
