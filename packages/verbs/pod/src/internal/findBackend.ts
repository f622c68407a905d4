import { type Kind, KubeError, type KubeRequest, type Transport, Verb } from "@kubeverb/core"
import type { Pod, Service } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { type HasPods, selectedBy } from "../podsOf.ts"

const isTcp = ({ protocol = "TCP" }: { readonly protocol?: string | undefined }): boolean => protocol === "TCP"

const isReady = ({ status }: Pod): boolean =>
  status?.conditions?.some(({ type, status }) => type === "Ready" && status === "True") ?? false

/** A headless Service has no proxy to map its ports, so its clients, and kubectl, use the port itself. */
const targetPortOf = ({ spec }: Service, port: number): number | string | undefined => {
  const found = spec?.ports?.find((each) => each.port === port && isTcp(each))
  return found && (spec?.clusterIP === "None" ? port : (found.targetPort ?? port))
}

const portIn = ({ spec }: Pod, target: number | string): number | undefined =>
  typeof target === "number"
    ? target
    : [...(spec?.containers ?? []), ...(spec?.initContainers ?? [])]
        .flatMap(({ ports = [] }) => ports)
        .find((each) => each.name === target && isTcp(each))?.containerPort

/** The pod, and the port of it, for a port of the workload or the Service that `request` reads. */
export const findBackend = Effect.fnUntraced(function* (
  request: KubeRequest,
  kind: Kind<HasPods>,
  port: number,
): Effect.fn.Return<{ name: string; port: number }, KubeError, Transport> {
  const owner = yield* Effect.flatMap(Verb.send(request), Verb.decode(kind))
  const target = owner.kind === "Service" ? targetPortOf(owner, port) : port
  if (target === undefined) return yield* KubeError.invalid(request, `it has no TCP port ${port}`)
  const [backend] = (yield* selectedBy(request, owner))
    .filter(({ metadata, status }) => status?.phase === "Running" && !metadata.deletionTimestamp)
    .toSorted((left, right) => Number(isReady(right)) - Number(isReady(left)))
    .flatMap((pod) => {
      const found = portIn(pod, target)
      return found === undefined ? [] : [{ name: pod.metadata.name, port: found }]
    })
  const detail = `it has no running pod${typeof target === "string" ? ` with a port named "${target}"` : ""}`
  return backend ?? (yield* KubeError.make(request, { _tag: "Unreachable", mayHaveBeenSent: false }, detail))
})
