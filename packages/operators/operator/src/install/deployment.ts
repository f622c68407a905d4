import { type Finalizes, finalizesAnnotation } from "@kubeverb/converge/internal"
import { type AnyObject, ObjectRef } from "@kubeverb/core"
import type { Container, PodSpec } from "@kubeverb/kinds/core/v1"
import type { Operator, RunOptions } from "../run/definition.ts"
import type { Install } from "./options.ts"

/** The environment variable in which the Deployment gives `Operator.main` the options of `Operator.run`, as JSON. */
export const optionsVariable: string = "KUBEVERB_RUN_OPTIONS"

const ports = { probes: 8080, webhooks: 9443 }
const certDir = "/var/run/secrets/webhooks"

const runOptions = ({ controllers, webhooks }: Operator<unknown>, install: Install): RunOptions => ({
  ...(install.watched ? { namespaces: install.watched } : { allNamespaces: true }),
  leaderElection: controllers.length > 0 && install.lease,
  port: ports.probes,
  webhooks: webhooks.length > 0 && {
    port: ports.webhooks,
    ...(install.certManagerIssuer
      ? { certDir }
      : {
          selfManaged: {
            secret: install.secretName,
            namespace: install.namespace,
            configuration: install.clusterName,
            hosts: [`${install.name}.${install.namespace}.svc`],
          },
        }),
  },
})

const podSpec = (operator: Operator<unknown>, install: Install): PodSpec => {
  const { name, image, labels, env = [], resources = { requests: { cpu: "50m", memory: "192Mi" } } } = install
  const hasWebhooks = operator.webhooks.length > 0
  const mountsCertificate = hasWebhooks && install.certManagerIssuer !== undefined
  const container: Container = {
    name: "operator",
    image,
    // Node's flags are the image's to give: a NODE_OPTIONS here would replace its own.
    env: [{ name: optionsVariable, value: JSON.stringify(runOptions(operator, install)) }, ...env],
    ports: [
      { name: "probes", containerPort: ports.probes },
      ...(hasWebhooks ? [{ name: "webhooks", containerPort: ports.webhooks }] : []),
    ],
    livenessProbe: {
      httpGet: { path: "/healthz", port: "probes" },
      initialDelaySeconds: 15,
      periodSeconds: 20,
      timeoutSeconds: 5,
    },
    readinessProbe: { httpGet: { path: "/readyz", port: "probes" }, periodSeconds: 5, timeoutSeconds: 5 },
    resources,
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
    // It goes on serving until the API servers have learnt that it has left the Service.
    ...(hasWebhooks && { lifecycle: { preStop: { sleep: { seconds: 5 } } } }),
    ...(mountsCertificate && { volumeMounts: [{ name: "certificate", mountPath: certDir, readOnly: true }] }),
  }
  return {
    serviceAccountName: name,
    // The user is the image's, or on OpenShift the namespace's, which refuses any other.
    securityContext: { runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" } },
    terminationGracePeriodSeconds: 35,
    topologySpreadConstraints: [
      {
        maxSkew: 1,
        topologyKey: "kubernetes.io/hostname",
        whenUnsatisfiable: "ScheduleAnyway",
        labelSelector: { matchLabels: labels },
      },
    ],
    containers: [container],
    ...(mountsCertificate && { volumes: [{ name: "certificate", secret: { secretName: install.secretName } }] }),
  }
}

const finalizes = ({ controllers }: Operator<unknown>, { watched }: Install): Array<Finalizes> =>
  controllers.flatMap(({ kind, options: { finalizer } }) =>
    finalizer ? [{ kind: ObjectRef.groupKind(kind), finalizer: finalizer.name, namespaces: watched }] : [],
  )

/** Two replicas that meet the restricted Pod Security level, and a budget that keeps one of them up. */
export const deployment = (operator: Operator<unknown>, install: Install): Array<AnyObject> => {
  const { name, namespace, labels } = install
  const metadata = { name, namespace, labels }
  const selector = { matchLabels: labels }
  const template = { metadata: { labels }, spec: podSpec(operator, install) }
  const finalized = finalizes(operator, install)
  const annotations = finalized.length > 0 ? { [finalizesAnnotation]: JSON.stringify(finalized) } : undefined
  return [
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { ...metadata, ...(annotations && { annotations }) },
      spec: { replicas: 2, selector, template },
    },
    {
      apiVersion: "policy/v1",
      kind: "PodDisruptionBudget",
      metadata,
      spec: { selector, maxUnavailable: 1, unhealthyPodEvictionPolicy: "AlwaysAllow" },
    },
  ]
}

/** Every replica is behind it, and only the leader has the controllers' metrics. */
export const metricsService = ({ name, namespace, labels }: Install): AnyObject => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: { name: `${name}-metrics`, namespace, labels: { ...labels, "app.kubernetes.io/component": "metrics" } },
  spec: { selector: labels, ports: [{ name: "metrics", port: ports.probes, targetPort: "probes" }] },
})
