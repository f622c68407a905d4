import type { AnyObject } from "@kubeverb/core"
import type { CustomResourceDefinition } from "@kubeverb/kinds"
import type { MutatingWebhook } from "@kubeverb/kinds/admissionregistration/v1"
import { Webhook } from "@kubeverb/webhook"
import { unmatchableKey } from "@kubeverb/webhook/internal"
import { invalidOption } from "../OperatorError.ts"
import type { Install } from "./options.ts"

/** The groups of what must be written, in the operator's namespace or in `kube-system`, before a pod can start and serve. */
const bootGroups = new Set([
  "",
  "apps",
  "policy",
  "discovery.k8s.io",
  "coordination.k8s.io",
  "rbac.authorization.k8s.io",
  "cert-manager.io",
])

/** What a kubelet and the node controller must write for a node to be ready and take pods. */
const nodeResources = new Set(["/nodes", "coordination.k8s.io/leases", "storage.k8s.io/csinodes"])

const nodeControllers = ["system:kube-controller-manager", "system:serviceaccount:kube-system:node-controller"]

const notByNode = {
  name: "not-by-a-node",
  expression: `!("system:nodes" in request.userInfo.groups) && !(request.userInfo.username in ${JSON.stringify(nodeControllers)})`,
}

/** Narrows a webhook to the watched namespaces, less what would keep the operator's pods from starting while it is down. */
const narrow = (webhook: MutatingWebhook, { namespace, watched }: Install): MutatingWebhook => {
  const { apiGroups: [group = ""] = [], resources: [resource = ""] = [], scope } = webhook.rules?.[0] ?? {}
  const key = "kubernetes.io/metadata.name"
  const matchExpressions = [
    ...(webhook.namespaceSelector?.matchExpressions ?? []),
    ...(watched && scope === "Namespaced" ? [{ key, operator: "In", values: [...watched] }] : []),
    ...(bootGroups.has(group) ? [{ key, operator: "NotIn", values: [...new Set([namespace, "kube-system"])] }] : []),
  ]
  if ((scope === "Namespaced" || resource.startsWith("namespaces")) && unmatchableKey({ matchExpressions })) {
    const exempt = bootGroups.has(group)
      ? ` It skips ${namespace} and kube-system, so that it cannot block the operator's own pods: give the operator a namespace of its own`
      : ""
    throw invalidOption(
      `the webhook ${webhook.name} would never be called, since it matches no watched namespace.${exempt}`,
    )
  }
  const isNode = nodeResources.has(`${group}/${resource.split("/")[0]}`)
  return {
    ...webhook,
    ...(matchExpressions.length > 0 && { namespaceSelector: { matchExpressions } }),
    ...(isNode && { matchConditions: [...(webhook.matchConditions ?? []), notByNode] }),
  }
}

/** What an operator with webhooks needs: the CRDs that it converts, and the other objects. */
export const webhookObjects = (
  set: Webhook.WebhookSet<unknown>,
  install: Install,
): { readonly definitions: Array<CustomResourceDefinition>; readonly objects: Array<AnyObject> } => {
  const { name, namespace, labels, secretName, certManagerIssuer: issuerRef } = install
  const { admission, definitions } = Webhook.configurations(set, { service: { name, namespace, port: 443 } })
  const metadata = { name, namespace, labels }
  const injection = issuerRef && { annotations: { "cert-manager.io/inject-ca-from": `${namespace}/${name}` } }
  const certificate = {
    apiVersion: "cert-manager.io/v1",
    kind: "Certificate",
    metadata,
    spec: { secretName, dnsNames: [`${name}.${namespace}.svc`], issuerRef },
  }
  return {
    definitions: definitions.map((definition) => ({
      ...definition,
      metadata: { ...definition.metadata, ...injection },
    })),
    objects: [
      {
        apiVersion: "v1",
        kind: "Service",
        metadata,
        spec: { selector: labels, ports: [{ name: "webhooks", port: 443, targetPort: "webhooks" }] },
      },
      ...(issuerRef ? [certificate] : []),
      ...admission.map((configuration) => ({
        ...configuration,
        metadata: { name: install.clusterName, labels, ...injection },
        webhooks: configuration.webhooks?.map((webhook) => narrow(webhook, install)),
      })),
    ],
  }
}
