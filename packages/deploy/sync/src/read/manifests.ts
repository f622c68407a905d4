import { normalize } from "@kubeverb/converge/internal"
import type { AnyObject } from "@kubeverb/core"
import { isDnsLabel } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import { isFor } from "../hooks/hook.ts"
import { groupKind } from "../internal/refs.ts"
import { type Run, syncError } from "../internal/Run.ts"
import { partOfLabel, type SetIdentity } from "../inventory/membership.ts"
import type { Manifest } from "../options.ts"
import { type Policy, policyOf } from "./annotations.ts"

const secretFields = ["data", "stringData"]

const isTextMap = (value: unknown): boolean =>
  Predicate.isNullish(value) ||
  (Predicate.isObject(value) &&
    Object.values(value).every((item) => Predicate.isNullish(item) || typeof item === "string"))

/** What keeps a value from being an object of a set. The rest is for the server to judge. */
const manifestProblem = (object: unknown): string | undefined => {
  if (!Predicate.isObject(object)) return "is not an object"
  const { apiVersion, kind, metadata } = object
  if (typeof apiVersion !== "string" || apiVersion === "") return "has no apiVersion"
  if (typeof kind !== "string" || !/^[a-z][a-z\d-]*$/i.test(kind)) return "has no valid kind"
  if (apiVersion.startsWith("kustomize.config.k8s.io/")) {
    return "is kustomize's own input: sync what `kubectl kustomize` prints, or leave this file out"
  }
  if (!Predicate.isObject(metadata) || typeof metadata["name"] !== "string" || metadata["name"] === "") {
    return `(${kind}) has no metadata.name, by which the next run would find it`
  }
  const which = `(${kind} ${metadata["name"]})`
  if (metadata["namespace"] && !isDnsLabel(metadata["namespace"])) return `${which} has no valid namespace`
  if (!isTextMap(metadata["labels"])) return `${which} has a label that is not text`
  // The server's own complaint would quote the value.
  if (groupKind({ apiVersion, kind }) === "Secret" && !secretFields.every((field) => isTextMap(object[field]))) {
    return `${which} has a value in data or stringData that is not text: put it in quotes`
  }
  return undefined
}

/** Ends the run unless each manifest can be an object of a set. Returns each with what its annotations ask for, and its file. */
export const checkManifests = Effect.fnUntraced(function* (run: Run, manifests: ReadonlyArray<Manifest>) {
  const { set, options } = run
  const invalid = (summary: string, details?: Array<string>) => syncError(run, { _tag: "InvalidSet" }, summary, details)
  if (!Array.isArray(manifests)) return yield* invalid("expected an array of objects")
  const checked: Array<{ object: AnyObject; policy: Policy; source: string | undefined }> = []
  const problems: Array<string> = []
  for (const [index, object] of (manifests as ReadonlyArray<AnyObject>).entries()) {
    const source = Predicate.isObject(object) ? options.sourceOf?.(object) : undefined
    const problem = manifestProblem(object)
    const policy =
      problem === undefined
        ? Result.mapError(policyOf(object), (wrong) => `(${object.kind} ${object.metadata.name}) ${wrong}`)
        : Result.fail(problem)
    if (Result.isSuccess(policy)) checked.push({ object, policy: policy.success, source })
    else problems.push(`${source === undefined ? `object ${index + 1}` : `${source}: the object`} ${policy.failure}`)
  }
  if (problems.length > 0) return yield* invalid(`the set "${set.name}" is not valid`, problems)
  const isDeployHook = isFor("pre-install", "post-install", "pre-upgrade", "post-upgrade")
  if (options.prune && !options.allowEmpty && checked.every((each) => each.policy.hook && !isDeployHook(each))) {
    return yield* invalid(
      `the set "${set.name}" is empty, so pruning would delete all of it: use destroy, or allowEmpty: true`,
    )
  }
  return checked
})

/** What the server sets. An exported manifest has these, and they hold only for the object that it was taken from. */
export const serverMetadata: ReadonlySet<string> = new Set([
  "uid",
  "resourceVersion",
  "generation",
  "creationTimestamp",
  "managedFields",
  "selfLink",
])

/** The object as it is applied: in its namespace, and labelled as the set's. */
export const asMember = (set: SetIdentity, object: AnyObject, namespace: string | undefined): AnyObject => {
  const own = Object.entries(object.metadata).filter(([field]) => !serverMetadata.has(field) && field !== "namespace")
  const metadata = {
    ...Object.fromEntries(own),
    ...(namespace === undefined ? {} : { namespace }),
    name: object.metadata.name,
    labels: { ...object.metadata.labels, [partOfLabel]: set.id },
  }
  return { ...normalize(object, object), metadata }
}
