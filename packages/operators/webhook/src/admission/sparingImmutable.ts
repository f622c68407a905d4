// An object can be older than a mutation. Changing one of its immutable fields would then make the server refuse every
// update, even the removal of a finalizer.
import { isDeepStrictEqual } from "node:util"
import { schemaOf } from "@kubeverb/converge/internal"
import { type AnyObject, type Kind, ObjectRef } from "@kubeverb/core"
import type { Crd } from "@kubeverb/crd"
import type { Job, Pod } from "@kubeverb/kinds"
import type { JSONSchemaProps as Props } from "@kubeverb/kinds/apiextensions/v1"
import type { Container } from "@kubeverb/kinds/core/v1"
import * as Predicate from "effect/Predicate"
import * as Struct from "effect/Struct"

type Path = ReadonlyArray<string>

const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((parent, name) => (Predicate.isObject(parent) ? parent[name] : undefined), value)

const withValue = (value: unknown, [name, ...rest]: Path, field: unknown): unknown =>
  name === undefined ? field : { ...(value as object), [name]: withValue(valueAt(value, [name]), rest, field) }

/** A field that is `undefined` counts as absent. */
const isSame = (left: unknown, right: unknown): boolean =>
  isDeepStrictEqual(JSON.parse(JSON.stringify([left])), JSON.parse(JSON.stringify([right])))

const under = (parent: string, ...names: ReadonlyArray<string>): Array<Path> =>
  names.map((name) => [...parent.split("."), name])

const includesAll = (list: ReadonlyArray<unknown> = [], items: ReadonlyArray<unknown> = []): boolean =>
  items.every((item) => list.some((each) => isSame(each, item)))

const ofPod = ({ spec: old }: Pod, { spec }: Pod): Array<Path> => {
  const isGated = (old?.schedulingGates?.length ?? 0) > 0
  const mayChange: Record<string, boolean> = {
    tolerations: includesAll(spec?.tolerations, old?.tolerations),
    schedulingGates: includesAll(old?.schedulingGates, spec?.schedulingGates),
    activeDeadlineSeconds: (spec?.activeDeadlineSeconds ?? Infinity) <= (old?.activeDeadlineSeconds ?? Infinity),
    nodeSelector: isGated,
    affinity: isGated,
  }
  return under("spec", ...Object.keys({ ...old, ...spec }).filter((name) => !mayChange[name]))
}

const ofJob = ({ spec }: Job): Array<Path> => [
  ...under(
    "spec",
    "selector",
    "completionMode",
    "podFailurePolicy",
    "successPolicy",
    "backoffLimitPerIndex",
    "managedBy",
  ),
  ...(spec?.suspend
    ? under("spec.template.spec", "containers", "initContainers", "volumes")
    : under("spec", "template")),
]

const ofData = (old: AnyObject): Array<Path> => [["type"], ...(old["immutable"] ? [["data"], ["binaryData"]] : [])]

const builtIn: Readonly<Record<string, (old: never, mutated: never) => Array<Path>>> = {
  Pod: ofPod,
  "Job.batch": ofJob,
  ConfigMap: ofData,
  Secret: ofData,
  PersistentVolumeClaim: (old: AnyObject) => [
    ...under("spec", "accessModes", "selector", "volumeMode", "dataSource", "dataSourceRef"),
    ...under("spec", "storageClassName", "volumeName").filter((path) => valueAt(old, path) !== undefined),
  ],
  "StatefulSet.apps": () => under("spec", "selector", "serviceName", "volumeClaimTemplates", "podManagementPolicy"),
  "Deployment.apps": () => under("spec", "selector"),
  "DaemonSet.apps": () => under("spec", "selector"),
  "ReplicaSet.apps": () => under("spec", "selector"),
  "RoleBinding.rbac.authorization.k8s.io": () => [["roleRef"]],
  "ClusterRoleBinding.rbac.authorization.k8s.io": () => [["roleRef"]],
}

const ofSchema = (props: Props, path: Path): Array<Path> =>
  props["x-kubernetes-validations"]?.some(({ rule }) =>
    /^\s*(?:self\s*==\s*oldSelf|oldSelf\s*==\s*self)\s*$/.test(rule),
  )
    ? [path]
    : Object.entries(props.properties ?? {}).flatMap(([name, field]) => ofSchema(field, [...path, name]))

const immutablePaths = (kind: Kind, old: AnyObject, mutated: AnyObject): Array<Path> => {
  const { definition } = kind as Partial<Crd>
  if (definition === undefined) return builtIn[ObjectRef.groupKind(kind)]?.(old as never, mutated as never) ?? []
  return ofSchema(schemaOf(definition, kind.apiVersion), []).filter((path) => valueAt(old, path) !== undefined)
}

/** Of a Pod's containers, only the images can change. */
const withImagesOf = (containers: unknown, other: unknown): unknown =>
  (containers as Array<Container> | undefined)?.map((container) => ({
    ...container,
    image:
      (other as Array<Container> | undefined)?.find(({ name }) => name === container.name)?.image ?? container.image,
  }))

/** The result of a mutation of an `UPDATE`, without its changes to immutable fields that the client left as they were. */
export const sparingImmutable = (kind: Kind, old: AnyObject, sent: AnyObject, mutated: AnyObject): AnyObject => {
  // This holds for any kind: nothing may keep an object that is being deleted from losing a finalizer.
  if (old.metadata.deletionTimestamp && isSame(Struct.omit(sent, ["metadata"]), Struct.omit(old, ["metadata"])))
    return { ...sent, metadata: mutated.metadata }
  return immutablePaths(kind, old, mutated).reduce((result, path) => {
    const before = valueAt(old, path)
    const given = valueAt(sent, path)
    const changed = valueAt(mutated, path)
    if (isSame(changed, given)) return result
    if (kind.kind === "Pod" && /^(?:initC|c)ontainers$/.test(path[1] ?? ""))
      return isSame(withImagesOf(given, before), before)
        ? (withValue(result, path, withImagesOf(given, changed)) as AnyObject)
        : result
    return isSame(given, before) ? (withValue(result, path, given) as AnyObject) : result
  }, mutated)
}
