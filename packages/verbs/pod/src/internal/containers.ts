import { type KubeRequest, Verb } from "@kubeverb/core"
import { Pod } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"

/** Reads the pod, so that a failure is told as that of the verb that needed it. */
export const readPod = (verb: string, name: string, { namespace }: Verb.Options): Verb<Pod> =>
  Verb.request(verb, Pod, { name, namespace }).pipe(Effect.flatMap(Verb.send), Effect.flatMap(Verb.decode(Pod)))

/** Init containers first and ephemeral ones last, which is the order they start in. */
export const containerNames = ({ spec }: Pod): Array<string> =>
  [...(spec?.initContainers ?? []), ...(spec?.containers ?? []), ...(spec?.ephemeralContainers ?? [])].map(
    ({ name }) => name,
  )

/** The container that kubectl would pick. The server picks none if there are several. */
export const defaultContainer = (pod: Pod): string => {
  const marked = pod.metadata.annotations?.["kubectl.kubernetes.io/default-container"]
  return containerNames(pod).find((name) => name === marked) ?? pod.spec?.containers[0]?.name ?? ""
}

/** The container that was asked for, else the pod's default, which costs a read of the pod. */
export const chooseContainer = (request: KubeRequest, container: string | undefined): Verb<string> =>
  container
    ? Effect.succeed(container)
    : Effect.map(readPod(request.verb, request.target?.name ?? "", request.target ?? {}), defaultContainer)
