import { type KubeRequest, Verb } from "@kubeverb/core"
import { Pod } from "@kubeverb/kinds"
import type { ContainerStatus } from "@kubeverb/kinds/core/v1"
import * as Effect from "effect/Effect"

/** Reads the pod, under the name of the verb that needs it, which is what an error then shows. */
export const readPod = (verb: string, name: string, { namespace }: Verb.Options): Verb<Pod> =>
  Verb.request(verb, Pod, { name, namespace }).pipe(Effect.flatMap(Verb.send), Effect.flatMap(Verb.decode(Pod)))

interface Container {
  readonly name: string
  readonly tty?: boolean | undefined
}

/** Init containers first and ephemeral ones last, which is the order they start in. */
const containersOf = ({ spec }: Pod): Array<Container> => [
  ...(spec?.initContainers ?? []),
  ...(spec?.containers ?? []),
  ...(spec?.ephemeralContainers ?? []),
]

export const containerNames = (pod: Pod): Array<string> => containersOf(pod).map(({ name }) => name)

export const containerStatus = ({ status }: Pod, container: string): ContainerStatus | undefined =>
  [status?.initContainerStatuses, status?.containerStatuses, status?.ephemeralContainerStatuses]
    .flat()
    .find((each) => each?.name === container)

/** Whether the pod has this container, which has never run, and still may. */
export const isStarting = (pod: Pod, container: string): boolean => {
  const phase = pod.status?.phase
  if (phase === "Succeeded" || phase === "Failed" || !containerNames(pod).includes(container)) return false
  const known = containerStatus(pod, container)
  return known ? known.state?.waiting !== undefined && !known.lastState?.terminated : phase === "Pending"
}

/** The container that kubectl would pick. The server picks none if there are several. */
export const defaultContainer = (pod: Pod): string => {
  const marked = pod.metadata.annotations?.["kubectl.kubernetes.io/default-container"]
  return containerNames(pod).find((name) => name === marked) ?? pod.spec?.containers[0]?.name ?? ""
}

/** The named container, or else the pod's default. A user who may not read the pod gets only the name that they gave. */
export const findContainer = ({ verb, target }: KubeRequest, given: string | undefined): Verb<Container> =>
  readPod(verb, target?.name ?? "", target ?? {}).pipe(
    Effect.map((pod): Container => {
      const name = given || defaultContainer(pod)
      return containersOf(pod).find((each) => each.name === name) ?? { name }
    }),
    Effect.catch((error) =>
      given && error.reason._tag === "Forbidden" ? Effect.succeed({ name: given }) : Effect.fail(error),
    ),
  )
