import type { AnyObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import { partOfLabel, type SetIdentity } from "./membership.ts"
import { groupKind } from "./refs.ts"
import { isNamespaceName } from "./run.ts"

const secretFields = ["data", "stringData"]

const isTextMap = (value: unknown): boolean =>
  Predicate.isNullish(value) ||
  (Predicate.isObject(value) &&
    Object.values(value).every((item) => Predicate.isNullish(item) || typeof item === "string"))

/** What keeps a value from being an object of a set. The rest is for the server to judge. */
export const manifestProblem = (object: unknown): string | undefined => {
  if (!Predicate.isObject(object)) return "is not an object"
  const { apiVersion, kind, metadata } = object
  if (typeof apiVersion !== "string" || apiVersion === "") return "has no apiVersion"
  if (typeof kind !== "string" || !/^[a-z][a-z\d-]*$/i.test(kind)) return "has no valid kind"
  if (!Predicate.isObject(metadata) || typeof metadata["name"] !== "string" || metadata["name"] === "") {
    return `(${kind}) has no metadata.name, by which the next run would find it`
  }
  const which = `(${kind} ${metadata["name"]})`
  if (metadata["namespace"] && !isNamespaceName(metadata["namespace"])) return `${which} has no valid namespace`
  if (!isTextMap(metadata["labels"])) return `${which} has a label that is not text`
  // The server's own complaint would quote the value.
  if (groupKind({ apiVersion, kind }) === "Secret" && !secretFields.every((field) => isTextMap(object[field]))) {
    return `${which} has a value in data or stringData that is not text: put it in quotes`
  }
  return undefined
}

/** The server does not track the keys of `stringData`, so one that was dropped from it would stay for ever. */
const withoutStringData = ({ stringData, ...secret }: AnyObject): AnyObject => {
  if (!stringData) return secret
  const encoded = Object.entries(stringData as Record<string, string | null | undefined>)
    .filter(([, text]) => text !== undefined)
    .map(([key, text]) => [key, Buffer.from(text ?? "").toString("base64")])
  return { ...secret, data: { ...(secret["data"] as object), ...Object.fromEntries(encoded) } }
}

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
  return { ...(groupKind(object) === "Secret" ? withoutStringData(object) : object), metadata }
}
