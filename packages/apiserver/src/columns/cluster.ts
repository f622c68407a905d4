import type { KubeObject } from "@kubeverb/core"
import type { Lease } from "@kubeverb/kinds/coordination/v1"
import type * as V1 from "@kubeverb/kinds/core/v1"
import type { RoleBinding } from "@kubeverb/kinds/rbac/v1"
import type { PriorityClass } from "@kubeverb/kinds/scheduling/v1"
import { age, type Column, type Columns, count, elapsed, joined, text, untypedCount, wide } from "./cells.ts"

const keysIn = (...maps: ReadonlyArray<object | undefined>): number =>
  maps.flatMap((map) => Object.keys(map ?? {})).length

/** The columns of a kind that the real server has no columns for. */
const createdAt: Columns = [{ name: "Created At", type: "date", cell: ({ metadata }) => metadata.creationTimestamp }]

/** The columns of either kind of webhook configuration. */
const webhookConfiguration: Columns<KubeObject & { webhooks?: Array<unknown> }> = [
  count("Webhooks", ({ webhooks }) => webhooks?.length),
  age,
]

const quotaUse = (title: string, isLimit: boolean): Column<V1.ResourceQuota> =>
  text(title, ({ status: { hard = {}, used = {} } = {} }) =>
    Object.keys(hard)
      .filter((name) => name.startsWith("limits.") === isLimit)
      .map((name) => `${name}: ${used[name] ?? 0}/${hard[name]}`)
      .join(", "),
  )

const subjectsOf = (kind: string): Column<RoleBinding> =>
  wide(
    text(`${kind}s`, ({ subjects = [] }) =>
      subjects
        .filter((it) => it.kind === kind)
        .map((it) => (kind === "ServiceAccount" ? `${it.namespace ?? ""}/${it.name}` : it.name))
        .join(", "),
    ),
  )

/** The columns of a RoleBinding or a ClusterRoleBinding. */
const roleBinding: Columns<RoleBinding> = [
  text("Role", ({ roleRef }) => `${roleRef.kind}/${roleRef.name}`),
  age,
  ...["User", "Group", "ServiceAccount"].map(subjectsOf),
]

const nodeAddress = (title: string, type: string): Column<V1.Node> =>
  wide(text(title, ({ status }) => status?.addresses?.find((it) => it.type === type)?.address))

const nodeInfo = (title: string, key: "osImage" | "kernelVersion" | "containerRuntimeVersion"): Column<V1.Node> =>
  wide(text(title, ({ status }) => status?.nodeInfo?.[key] || "<unknown>"))

const firstSeen = (event: V1.Event): string | undefined => event.firstTimestamp ?? event.eventTime ?? undefined

/** The columns of these kinds. */
export const clusterColumns: Readonly<Record<string, Columns>> = {
  ClusterRole: createdAt,
  ClusterRoleBinding: roleBinding,
  ConfigMap: [untypedCount("Data", (it) => keysIn(it.data, it.binaryData)), age] satisfies Columns<V1.ConfigMap>,
  CustomResourceDefinition: createdAt,
  // The server has its name last.
  Event: [
    text("Last Seen", (it, now) => elapsed(it.series?.lastObservedTime ?? it.lastTimestamp ?? firstSeen(it), now)),
    text("Type", ({ type = "" }) => type),
    text("Reason", ({ reason = "" }) => reason),
    text("Object", ({ involvedObject: { kind = "", name } }) => kind.toLowerCase() + (name ? `/${name}` : "")),
    wide(text("Subobject", ({ involvedObject }) => involvedObject.fieldPath ?? "")),
    wide(
      text("Source", ({ source, reportingComponent, reportingInstance }) =>
        [source?.component ?? reportingComponent, source?.host ?? reportingInstance].filter(Boolean).join(", "),
      ),
    ),
    text("Message", ({ message = "" }) => message.trim()),
    wide(text("First Seen", (it, now) => elapsed(firstSeen(it), now))),
    wide(untypedCount("Count", (it) => it.series?.count ?? it.count ?? 1)),
    wide(text("Name", ({ metadata }) => metadata.name)),
  ] satisfies Columns<V1.Event>,
  Lease: [text("Holder", ({ spec }) => spec?.holderIdentity ?? ""), age] satisfies Columns<Lease>,
  LimitRange: createdAt,
  MutatingWebhookConfiguration: webhookConfiguration,
  Namespace: [text("Status", ({ status }) => status?.phase), age] satisfies Columns<V1.Namespace>,
  Node: [
    text("Status", ({ spec, status }) => {
      const ready = status?.conditions?.find(({ type }) => type === "Ready")
      return (
        (ready ? (ready.status === "True" ? "Ready" : "NotReady") : "Unknown") +
        (spec?.unschedulable ? ",SchedulingDisabled" : "")
      )
    }),
    text("Roles", ({ metadata }) =>
      joined(
        Object.keys(metadata.labels ?? {}).flatMap((key) => /^node-role\.kubernetes\.io\/(.+)/.exec(key)?.[1] ?? []),
      ),
    ),
    age,
    text("Version", ({ status }) => status?.nodeInfo?.kubeletVersion ?? ""),
    nodeAddress("Internal-IP", "InternalIP"),
    nodeAddress("External-IP", "ExternalIP"),
    nodeInfo("OS-Image", "osImage"),
    nodeInfo("Kernel-Version", "kernelVersion"),
    nodeInfo("Container-Runtime", "containerRuntimeVersion"),
  ] satisfies Columns<V1.Node>,
  PriorityClass: [
    count("Value", ({ value }) => value),
    { name: "Global-Default", type: "boolean", cell: ({ globalDefault = false }) => globalDefault },
    age,
    text("PreemptionPolicy", ({ preemptionPolicy }) => preemptionPolicy),
  ] satisfies Columns<PriorityClass>,
  ResourceQuota: [quotaUse("Request", false), quotaUse("Limit", true), age] satisfies Columns<V1.ResourceQuota>,
  Role: createdAt,
  RoleBinding: roleBinding,
  Secret: [
    text("Type", ({ type }) => type),
    untypedCount("Data", ({ data }) => keysIn(data)),
    age,
  ] satisfies Columns<V1.Secret>,
  ServiceAccount: [
    untypedCount("Secrets", ({ secrets = [] }) => secrets.length),
    age,
  ] satisfies Columns<V1.ServiceAccount>,
  ValidatingWebhookConfiguration: webhookConfiguration,
}
