import type { Pod } from "@kubeverb/kinds"
import { badRequest, Failure, notFound } from "../Failure.ts"
import type { Call } from "../request/Call.ts"
import { text } from "../request/options.ts"
import type { PodBehavior } from "./PodBehavior.ts"

/** A copy, since it is handed to a test's own code. */
export const fetchPod = ({ store, namespace }: Call, name: string): Pod => {
  const stored = store.get("pods", namespace, name)
  if (stored === undefined) throw notFound({ group: "", plural: "pods" }, name)
  return structuredClone(stored.object) as Pod
}

/** The container that a call names, or the only one. */
export const containerOf = (call: Call, { metadata, spec }: Pod): string => {
  const named = text(call, "container")
  const { containers = [], initContainers = [], ephemeralContainers = [] } = spec ?? {}
  const names = [...initContainers, ...containers, ...ephemeralContainers].map(({ name }) => name)
  if (names.includes(named)) return named
  if (named) throw badRequest(`container ${named} is not valid for pod ${metadata.name}`)
  if (containers.length === 1 && containers[0]) return containers[0].name
  throw badRequest(`a container name must be specified for pod ${metadata.name}, choose one of: [${names.join(" ")}]`)
}

/** What the test has supplied for this. The failure is no 5xx, which would be retried. */
export const behaviorOf = <K extends keyof PodBehavior>(
  { server }: Call,
  { metadata: { namespace, name } }: Pod,
  what: K,
): NonNullable<PodBehavior[K]> => {
  for (const key of [`${namespace}/${name}`, name, "*"]) {
    const behavior = server.podBehaviors.get(key)?.[what]
    if (behavior !== undefined) return behavior
  }
  const remedy = `Mock.layer({ pods: { "${name}": { ${what}: … } } })`
  throw new Failure(
    405,
    "MethodNotAllowed",
    `nothing runs in the kubeverb mock: supply this pod's ${what} with ${remedy}`,
  )
}
