// What the tests of upgrades, waves and hooks share.
import { applyManifest } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { Job } from "@kubeverb/kinds"
import { impersonate } from "@kubeverb/middleware"
import { patchStatus } from "@kubeverb/patch-status"
import { unique } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { object, stored } from "./support.ts"

export const job = (name: string, image = "job:1", spec: object = {}) =>
  object("batch/v1", "Job", name, {
    spec: { template: { spec: { restartPolicy: "Never", containers: [{ name: "job", image }] } }, ...spec },
  })

export const annotated = <M extends { metadata: object }>(manifest: M, annotations: Record<string, string>): M => ({
  ...manifest,
  metadata: { ...manifest.metadata, annotations },
})

/** With kubeverb's own annotations, named without their prefix. */
export const marked = <M extends { metadata: object }>(manifest: M, annotations: Record<string, string>) =>
  annotated(
    manifest,
    Object.fromEntries(Object.entries(annotations).map(([key, value]) => [`sync.kubeverb.dev/${key}`, value])),
  )

/** As a Helm hook. `more` has Helm's other annotations, named without their prefix. */
export const hook = <M extends { metadata: object }>(manifest: M, events: string, more: Record<string, string> = {}) =>
  annotated(
    manifest,
    Object.fromEntries(Object.entries({ hook: events, ...more }).map(([key, value]) => [`helm.sh/${key}`, value])),
  )

export const hooksRun = ({ results }) => results.flatMap((each) => (each.hook ? [`${each.hook} ${each.name}`] : []))

export const uidOf = (manifest) => Effect.map(stored(manifest), (found) => found?.metadata.uid)

export const imageOf = (manifest) =>
  Effect.map(stored(manifest), (found) => found?.spec.template.spec.containers[0].image)

const time = "2026-01-01T00:00:00Z"
const conditions = (...types: Array<string>) =>
  types.map((type) => ({ type, status: "True", lastTransitionTime: time }))

/** Does the Job controller's part. */
export const endJob = (name: string, outcome: "Complete" | "Failed" = "Complete") =>
  patchStatus(Job, {
    metadata: { name },
    status:
      outcome === "Complete"
        ? { startTime: time, completionTime: time, succeeded: 1, conditions: conditions("SuccessCriteriaMet", outcome) }
        : { startTime: time, failed: 1, conditions: conditions("FailureTarget", outcome) },
  })

/** Ends each Job that a program has applied once it waits for Jobs. `log` gets each apply, and each such end. */
export const runningJobs = (log: Array<string> = [], outcome?: "Complete" | "Failed") => {
  const running: Array<string> = []
  return Middleware.around(
    Middleware.make(
      Effect.fnUntraced(function* (request, next) {
        const { verb, mode, target, query } = request
        if (target?.kind === "Job" && mode === "stream") {
          for (const name of running.splice(0)) {
            log.push(`${name} ends`)
            yield* endJob(name, outcome)
          }
        }
        const answer = yield* next(request)
        if (verb === "apply" && !query.dryRun) {
          log.push(target!.name!)
          if (target!.kind === "Job") running.push(target!.name!)
        }
        return answer
      }),
    ),
  )
}

/** Gives a way to run a program as a user who has only these rights: verbs by resource, in one namespace. */
export const userWith = Effect.fnUntraced(function* (rights: Record<string, Array<string>>, namespace?: string) {
  const [user, apiGroup] = [unique("user"), "rbac.authorization.k8s.io"]
  const rules = Object.entries(rights).map(([resource, verbs]) => ({ apiGroups: ["*"], resources: [resource], verbs }))
  const binding = {
    roleRef: { apiGroup, kind: "Role", name: user },
    subjects: [{ apiGroup, kind: "User", name: user }],
  }
  yield* applyManifest(object(`${apiGroup}/v1`, "Role", user, { rules }), { namespace })
  yield* applyManifest(object(`${apiGroup}/v1`, "RoleBinding", user, binding), { namespace })
  const asUser = Middleware.around(impersonate({ user }))
  // A real server's authorizer learns of a binding a moment later.
  yield* Effect.retry(asUser(stored(object("v1", "ConfigMap", "probe", {}, { namespace }))), { times: 500 })
  return asUser
})
