import type { AnyObject } from "@kubeverb/core"
import { type Errors, invalid } from "../builtin/FieldError.ts"
import { validateFinalizerDomain } from "../builtin/metadata.ts"
import { fieldsAt, type Rules } from "../builtin/Rules.ts"
import { entry, isRecord, type Path, same } from "../json.ts"
import * as limits from "../limits.ts"
import type { OpenApi } from "../schema/Schema.ts"
import { thenCheckRules } from "./checkRules.ts"
import { decodeMetadata, fillDefaults } from "./coerce.ts"
import { checkEmbedded, checkLists, checkSchema } from "./validate.ts"
import { asResource } from "./validationRules.ts"

const preferDomain =
  "prefer a domain-qualified finalizer name to avoid accidental conflicts with other finalizer writers"

/** A path that a CRD gives as `.spec.replicas`. */
export const pathOf = (jsonPath: string): Path => jsonPath.split(".").slice(1)

function* checkReplicas(object: AnyObject, jsonPath: string | undefined): Errors {
  if (!jsonPath) return
  let replicas: unknown = object
  for (const name of pathOf(jsonPath)) {
    if (replicas === null) return
    if (!isRecord(replicas)) return yield invalid(jsonPath, 0, `${jsonPath} accessor error: expected an object`)
    replicas = entry(replicas, name)
    if (replicas === undefined) return
  }
  if (typeof replicas !== "number" || !Number.isInteger(replicas)) yield invalid(jsonPath, 0, "should be an integer")
  else if (replicas < 0) yield invalid(jsonPath, replicas, "should be a non-negative integer")
  else if (replicas >= 2 ** 31) yield invalid(jsonPath, replicas, `should be less than or equal to ${2 ** 31 - 1}`)
}

/** An object that already repeats an item may go on doing so. */
const checkNewLists = (schema: OpenApi, object: AnyObject, old: AnyObject | undefined): Errors => {
  const errors = [...checkLists(schema, object)]
  return errors.length > 0 && [...checkLists(schema, old)].length > 0 ? [] : errors
}

/** What one version of a CRD says about its objects. */
export interface Version {
  readonly group: string
  /** Whether the CRD is being deleted. */
  readonly isTerminating: boolean
  readonly schema: OpenApi
  readonly specReplicasPath: string | undefined
  readonly statusReplicasPath: string | undefined
  readonly selectable: ReadonlyArray<string>
}

function* checkObject(
  { schema, specReplicasPath, statusReplicasPath }: Version,
  object: AnyObject,
  old: AnyObject | undefined,
): Errors {
  yield* checkSchema(schema, object, old, "")
  yield* checkReplicas(object, specReplicasPath)
  yield* checkReplicas(object, statusReplicasPath)
  yield* checkEmbedded(schema, object)
  yield* checkNewLists(schema, object, old)
}

function* checkStatus({ schema, statusReplicasPath }: Version, object: AnyObject, old: AnyObject): Errors {
  const status = schema.properties?.["status"]
  if (status && "status" in object) yield* checkSchema(status, object["status"], old["status"] ?? null, "status")
  yield* checkReplicas(object, statusReplicasPath)
  yield* checkNewLists(schema, object, old)
}

/** The rules of a custom resource. */
export const customRules = (version: Version): Rules<AnyObject> => {
  const { group, isTerminating, schema, selectable } = version
  const root = asResource(schema)
  return {
    defaults: (object) => void fillDefaults(schema, object),
    admit: (_, old) =>
      isTerminating && !old
        ? { reason: "Forbidden", message: "create not allowed while custom resource definition is terminating" }
        : undefined,
    // Where there is a status subresource, the old status has been put back by now.
    raisesGeneration: (object, old) => !same({ ...object, metadata: null }, { ...old, metadata: null }),
    validate: (object, old) => thenCheckRules(checkObject(version, object, old), root, object, old),
    validateStatus: (object, old) => thenCheckRules(checkStatus(version, object, old), root, object, old),
    warnings: ({ metadata }, old) =>
      (metadata.finalizers ?? [])
        .filter(
          (name) => !old?.metadata.finalizers?.includes(name) && [...validateFinalizerDomain("", name)].length > 0,
        )
        .map((name) => `metadata.finalizers: ${JSON.stringify(name)}: ${preferDomain}`),
    needsResourceVersion: true,
    statusChangesNothingElse: true,
    hasSchemaPerVersion: true,
    metadataOf: ({ metadata }) => decodeMetadata(metadata),
    maxStoredBytes: limits.storedBytes,
    etcdPrefix: group,
    takesBareFinalizers: true,
    fields: fieldsAt(...selectable.map((jsonPath) => jsonPath.slice(1))),
  }
}
