// What Pepr and its modules count on kubernetes-fluent-client to let pass, and `@kubeverb/fluent` refuses.
import type { Connection, ConnectionOptions, K8sFunction } from "@kubeverb/fluent"
import { bind, type Leniency, OwnSession, shared } from "@kubeverb/fluent/internal"

/** Their types in kubernetes-fluent-client misname fields. Were `_from` dropped, a NetworkPolicy would allow all. */
const misnamed = new Set(["NetworkPolicy", "LimitRange", "CustomResourceDefinition"])

const leniency: Leniency = {
  // Pepr passes a binding's filters as they are: with its own besides, and with "" for those that are not set.
  selection: ({ kindOverride, name, namespace, labels = {}, fields }, isNamed) => {
    const place = { kindOverride, name: name || undefined, namespace: namespace || undefined }
    const required = Object.entries(labels).map(([key, value]) => [key, value || { exists: true }])
    return isNamed ? place : { ...place, labels: Object.fromEntries(required), fields }
  },
  fieldValidation: ({ kind }) => (misnamed.has(kind) ? "Strict" : "Warn"),
}

/** The `K8s` of `@kubeverb/fluent`, on the same connection. Outside a deletion, it is as lenient as Pepr needs. */
export const K8s: K8sFunction = bind(shared, leniency).K8s

/** The `connect` of `@kubeverb/fluent`, with a `K8s` that is as lenient as this package's. */
export const connect = (options: ConnectionOptions = {}): Connection => bind(new OwnSession(options), leniency)
