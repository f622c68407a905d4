// What the runtime asks of the API server for a given operator, and so all that its roles allow.
import { Kind } from "@kubeverb/core"
import {
  CustomResourceDefinition,
  Lease,
  MutatingWebhookConfiguration,
  Namespace,
  PersistentVolume,
  PersistentVolumeClaim,
  Secret,
  ValidatingWebhookConfiguration,
} from "@kubeverb/kinds"
import type { Webhook } from "@kubeverb/webhook"
import { selectionOf, type Watched } from "../cache/options.ts"
import { invalidOption } from "../OperatorError.ts"
import type { Controller } from "../reconcile/definition.ts"
import type { Operator } from "../run/definition.ts"
import { isCrd } from "../run/webhooks.ts"
import type { Install } from "./options.ts"

/** Some verbs on one resource, in one namespace or, with none, in the whole cluster. */
export interface Permission {
  readonly namespace: string | undefined
  readonly group: string
  readonly resource: string
  readonly name?: string | undefined
  readonly verbs: ReadonlyArray<string>
}

const events: Kind = { apiVersion: "events.k8s.io/v1", kind: "Event", plural: "events", scope: "Namespaced" }

/** Built-in kinds that are often reconciled and have no status. */
const withoutStatus = new Set(["ConfigMap", "Secret", "ServiceAccount"])

const hasStatus = (kind: Kind): boolean =>
  isCrd(kind)
    ? kind.definition.spec.versions.some(({ subresources }) => subresources?.status)
    : kind.apiVersion !== "v1" || !withoutStatus.has(kind.kind)

const on = (kind: Kind, namespace: string | undefined, verbs: ReadonlyArray<string>, name?: string): Permission => {
  if (!kind?.plural || !kind.scope)
    throw invalidOption(`the kind ${kind?.kind} needs a plural and a scope for its role to be written`)
  return {
    namespace: kind.scope === "Cluster" ? undefined : namespace,
    group: Kind.group(kind),
    resource: kind.plural,
    name,
    verbs,
  }
}

function* ofController({ kind, options }: Controller<unknown>, install: Install): Iterable<Permission> {
  const { owns = [], reads = [], triggers = [], finalizer, allowDelete = [] } = options
  const where = (watched: Watched, verbs: ReadonlyArray<string>, subresource = ""): Array<Permission> => {
    const {
      kind: watchedKind,
      allNamespaces,
      namespaces = allNamespaces ? undefined : install.watched,
    } = selectionOf(watched)
    return (namespaces ?? [undefined]).map((namespace) => {
      const permission = on(watchedKind, namespace, verbs)
      return { ...permission, resource: permission.resource + subresource }
    })
  }
  // The cache lists and watches. It gets one object after a conflict, or when its selectors hide that.
  const cached = [
    kind,
    ...owns,
    ...reads,
    ...triggers.flatMap((trigger) => (trigger._tag === "Kind" ? [trigger.watched] : [])),
  ]
  for (const watched of cached) yield* where(watched, ["get", "list", "watch"])
  if (finalizer) yield* where(kind, ["patch"])
  if (hasStatus(kind)) yield* where(kind, ["patch"], "/status")
  for (const child of owns) yield* where(child, ["create", "patch", "delete"])
  // Before a child is pruned or recreated, what holds data is listed, to see whether it would go with that child.
  for (const child of owns.map(selectionOf)) {
    const isClusterWide = child.kind.scope === "Cluster"
    const holders: Array<Kind> = isClusterWide
      ? [PersistentVolumeClaim, PersistentVolume, Namespace]
      : [PersistentVolumeClaim]
    for (const holder of holders.filter((each) => !allowDelete.includes(each.kind))) {
      yield* where(isClusterWide ? { kind: holder, allNamespaces: true } : { ...child, kind: holder }, ["list"])
    }
  }
  // A cluster with the admission plugin OwnerReferencesPermissionEnforcement asks this of whoever sets blockOwnerDeletion.
  if (owns.length > 0) yield* where(kind, ["update"], "/finalizers")
  yield* where(kind.scope === "Cluster" ? { kind: events, namespaces: ["default"] } : events, ["create", "patch"])
}

/** A `create` cannot be limited to one name. */
const keep = (kind: Kind, namespace: string, name: string): Array<Permission> => [
  on(kind, namespace, ["create"]),
  on(kind, namespace, ["get", "update"], name),
]

const ofCaBundle = (webhook: Webhook<unknown>, { clusterName }: Install): Permission =>
  webhook.type === "Conversion"
    ? on(CustomResourceDefinition, undefined, ["get", "patch"], webhook.kind.definition.metadata.name)
    : on(
        webhook.type === "Mutating" ? MutatingWebhookConfiguration : ValidatingWebhookConfiguration,
        undefined,
        ["get", "patch"],
        clusterName,
      )

/** It throws an `OperatorError` for a kind whose plural is not known. */
export const permissions = ({ controllers, webhooks }: Operator<unknown>, install: Install): Array<Permission> => [
  ...controllers.flatMap((controller) => [...ofController(controller, install)]),
  ...(controllers.length > 0 ? keep(Lease, install.lease.namespace, install.lease.name) : []),
  ...(webhooks.length > 0 && !install.certManagerIssuer
    ? [
        ...keep(Secret, install.namespace, install.secretName),
        ...webhooks.map((webhook) => ofCaBundle(webhook, install)),
      ]
    : []),
]
