// The history of a StatefulSet's or a DaemonSet's template, as ControllerRevisions.
import type { DaemonSet, StatefulSet } from "@kubeverb/kinds/apps/v1"
import type { Pod, PodTemplateSpec } from "@kubeverb/kinds/core/v1"
import { at } from "../json.ts"
import type { Task } from "../Task.ts"
import { claim, controlledBy, controllerReference, isDeleted } from "./ownership.ts"
import type { Run } from "./Reconciler.ts"
import { get, hashOf } from "./resources.ts"
import { create, remove, update } from "./writes.ts"

const revisions = "controllerrevisions.apps"

/** The label that says which revision a pod was made from. */
export const revisionLabel = "controller-revision-hash"

/** The value of a pod's `revisionLabel`. */
export const revisionOf = ({ metadata }: Pod): string | undefined => metadata.labels?.[revisionLabel]

/** Makes the current template the latest revision, and returns its hash. The revision is named `NAME-HASH`. */
export function* recordRevision(run: Run, owner: StatefulSet | DaemonSet, hashLabel: string): Task<string> {
  const template = owner.spec?.template
  const hash = hashOf(template)
  if (isDeleted(owner)) return hash
  const name = `${owner.metadata.name}-${hash}`
  const history = yield* claim(run, owner, revisions)
  const latest = Math.max(0, ...history.map(({ revision }) => revision ?? 0))
  const existing = history.find(({ metadata }) => metadata.name === name)
  if (existing === undefined) {
    const labels = { ...template?.metadata?.labels, [hashLabel]: hash }
    yield* create(run, {
      apiVersion: "apps/v1",
      kind: "ControllerRevision",
      metadata: {
        name,
        namespace: owner.metadata.namespace ?? "",
        labels,
        ownerReferences: [controllerReference(owner)],
      },
      data: { spec: { template: { ...template, $patch: "replace" } } },
      revision: latest + 1,
    })
  } else if (existing.revision !== latest) yield* update(run, existing, (object) => (object.revision = latest + 1))
  return hash
}

/** The template that a revision holds, unless it is gone. */
export const templateIn = (run: Run, owner: StatefulSet, name: string): PodTemplateSpec | undefined =>
  at(get(run, revisions, owner.metadata.namespace, name), ["data", "spec", "template"]) as PodTemplateSpec | undefined

/** Deletes the oldest revisions that are not in use, down to `revisionHistoryLimit`. */
export function* pruneRevisions(run: Run, owner: StatefulSet | DaemonSet, inUse: ReadonlyArray<unknown>): Task<void> {
  const unused = controlledBy(run, owner, revisions)
    .filter(({ metadata }) => !inUse.includes(metadata.name))
    .sort((left, right) => (right.revision ?? 0) - (left.revision ?? 0))
  for (const revision of unused.slice(owner.spec?.revisionHistoryLimit ?? 10)) yield* remove(run, revision)
}
