import type { Binding, Pod } from "@kubeverb/kinds/core/v1"
import { notSupported, required, summary } from "../builtin/FieldError.ts"
import { badRequest, conflict, unexpected } from "../Failure.ts"
import { isEmpty } from "../json.ts"
import { created, fetch, type Handler } from "../request/Call.ts"
import { writeOptions } from "../request/options.ts"
import { builtinResource } from "../resources/builtin.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import { admitted } from "../verbs/admitted.ts"

/** Why a pod cannot be bound, if it cannot. */
const obstacle = ({ metadata, spec }: Pod, wanted: Binding["metadata"]): string | undefined => {
  for (const [what, key] of [
    ["UID", "uid"],
    ["ResourceVersion", "resourceVersion"],
  ] as const) {
    if ((wanted[key] ?? metadata[key]) === metadata[key]) continue
    return `Precondition failed: ${what} in precondition: ${wanted[key]}, ${what} in object meta: ${metadata[key]}`
  }
  if (metadata.deletionTimestamp) return `pod ${metadata.name} is being deleted, cannot be assigned to a host`
  if (spec?.nodeName) return `pod ${metadata.name} is already assigned to node ${JSON.stringify(spec.nodeName)}`
  return isEmpty(spec?.schedulingGates) ? undefined : `pod ${metadata.name} has non-empty .spec.schedulingGates`
}

/** POST to a Pod's `/binding`, or to `bindings`: puts the pod on a node, as a scheduler does. */
export const bind: Handler = function* (call) {
  const options = writeOptions(call, "CreateOptions")
  const binding = yield* admitted(call, builtinResource("v1", "bindings") as Resource, options)
  const { metadata, target: node } = binding as unknown as Binding
  if (call.name && metadata.name !== call.name) throw badRequest("name in URL does not match name in Binding object")
  const errors = [
    ...((node.kind ?? "Node") === "Node" ? [] : [notSupported("target.kind", node.kind, ["Node", "<empty>"])]),
    ...(node.name ? [] : [required("target.name")]),
  ]
  if (errors.length > 0) throw unexpected(summary(errors))

  const resource = builtinResource("v1", "pods") as Resource
  const pod = resource.copy(yield* fetch({ ...call, resource, name: metadata.name ?? "" })) as Pod
  const why = obstacle(pod, metadata)
  if (why) throw conflict({ group: "", plural: "pods/binding" }, metadata.name, why)
  const others = pod.status?.conditions?.filter(({ type }) => type !== "PodScheduled") ?? []
  const bound = {
    ...pod,
    metadata: { ...pod.metadata, annotations: { ...pod.metadata.annotations, ...metadata.annotations } },
    spec: { ...pod.spec, nodeName: node.name },
    status: {
      ...pod.status,
      conditions: [...others, { type: "PodScheduled", status: "True", lastTransitionTime: call.now }],
    },
  }
  if (!options.dryRun) call.store.put(resource, yield* resource.toStored(bound as Item))
  return created
}
