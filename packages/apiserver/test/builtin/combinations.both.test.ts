// Annotations that the server validates, and fields that are each valid but exclude each other.
import { recorded, subjectOf } from "./recorded.ts"
import * as subjects from "./subjects.ts"

const annotated = (annotations: object) => ({ "metadata.annotations": annotations })
const cost = "controller.kubernetes.io/pod-deletion-cost"
const mirror = "kubernetes.io/config.mirror"
const tolerations = "scheduler.alpha.kubernetes.io/tolerations"
const podSeccomp = "seccomp.security.alpha.kubernetes.io/pod"
const seccomp = "container.seccomp.security.alpha.kubernetes.io/app"
const appArmor = "container.apparmor.security.beta.kubernetes.io/app"
const app = "spec.containers.0"
const sysctls = (...names: Array<string>) => ({
  "spec.securityContext.sysctls": names.map((name) => ({ name, value: "1" })),
})
const mounted = (mount: object, volume: object = { emptyDir: {} }) => ({
  "spec.volumes": [{ name: "v", ...volume }],
  [`${app}.volumeMounts`]: [{ name: "v", mountPath: "/v", ...mount }],
})
const claimed = { persistentVolumeClaim: { claimName: "c" } }
const device = { [`${app}.volumeDevices`]: [{ name: "v", devicePath: "/dev/v" }] }
const spread = { maxSkew: 1, topologyKey: "zone", whenUnsatisfiable: "ScheduleAnyway" }

recorded("annotations of a Pod", subjects.pod, {
  ...Object.fromEntries(
    ["high", "", "+1", "01", "0", "-5", "-05", "1.5", "2147483647", "2147483648"].map((value) => [
      `the deletion cost "${value}"`,
      annotated({ [cost]: value }),
    ]),
  ),
  "a deletion cost that is added": [{}, annotated({ [cost]: "high" })],
  "a mirror on no node": annotated({ [mirror]: "a" }),
  "a mirror that is added": [{ "spec.nodeName": "a" }, annotated({ [mirror]: "a" })],
  "a mirror that is removed": [{ "spec.nodeName": "a", ...annotated({ [mirror]: "a" }) }, annotated({})],
  "a bad toleration": annotated({ [tolerations]: '[{"key":"a","operator":"Exists","value":"b"}]' }),
  "a good toleration": annotated({ [tolerations]: '[{"key":"a","operator":"Exists"}]' }),
  "tolerations that are cut short": annotated({ [tolerations]: "[" }),
  "unknown seccomp profiles": annotated({ [podSeccomp]: "strict", [seccomp]: "localhost/../a" }),
  "known seccomp profiles": annotated({ [podSeccomp]: "docker/default", [seccomp]: "localhost/a" }),
  "seccomp types that differ from the fields": {
    ...annotated({ [podSeccomp]: "unconfined", [seccomp]: "runtime/default" }),
    "spec.securityContext.seccompProfile": { type: "RuntimeDefault" },
    [`${app}.securityContext.seccompProfile`]: { type: "Unconfined" },
  },
  "a seccomp file that differs from the field": {
    ...annotated({ [seccomp]: "localhost/a" }),
    [`${app}.securityContext.seccompProfile`]: { type: "Localhost", localhostProfile: "b" },
  },
  "an AppArmor type that differs from the field": {
    ...annotated({ [appArmor]: "unconfined" }),
    [`${app}.securityContext.appArmorProfile`]: { type: "RuntimeDefault" },
  },
  "an AppArmor file that differs from the field": {
    ...annotated({ [appArmor]: "localhost/a" }),
    [`${app}.securityContext.appArmorProfile`]: { type: "Localhost", localhostProfile: "b" },
  },
  "an AppArmor profile that is added": [{}, annotated({ [appArmor]: "unconfined" })],
  "an AppArmor profile that is removed": [annotated({ [appArmor]: "unconfined" }), annotated({})],
  "annotations that no longer work": annotated({
    "scheduler.alpha.kubernetes.io/critical-pod": "",
    "security.alpha.kubernetes.io/sysctls": "a=b",
  }),
})

recorded("annotations of a template", subjects.podTemplate, {
  "as in a Pod": { "template.metadata.annotations": { [cost]: "high", [mirror]: "a", [podSeccomp]: "strict" } },
  "a seccomp type that differs from the field": {
    "template.metadata.annotations": { [podSeccomp]: "unconfined" },
    "template.spec.securityContext.seccompProfile": { type: "RuntimeDefault" },
  },
  "an AppArmor type that differs from the Pod's field": {
    "template.metadata.annotations": { [appArmor]: "unconfined" },
    "template.spec.securityContext.appArmorProfile": { type: "RuntimeDefault" },
  },
})

const taints = "scheduler.alpha.kubernetes.io/taints"
const avoid = "scheduler.alpha.kubernetes.io/preferAvoidPods"

recorded("annotations of a Node", subjects.node, {
  "a bad taint": annotated({ [taints]: '[{"key":"a","effect":"Never"}]' }),
  "taints that are cut short": annotated({ [taints]: "[" }),
  "pods to avoid that are cut short": annotated({ [avoid]: '{"preferAvoidPods":[' }),
  "pods to avoid with no controller": annotated({ [avoid]: '{"preferAvoidPods":[{"podSignature":{}}]}' }),
})

const betaClass = "volume.beta.kubernetes.io/storage-class"

recorded("annotations of a claim", subjects.claim, {
  "a class that changes": [annotated({ [betaClass]: "a" }), annotated({ [betaClass]: "b" })],
  "a class that moves to its field": [
    annotated({ [betaClass]: "a" }),
    { ...annotated({}), "spec.storageClassName": "a" },
  ],
  "a class that the field contradicts": [annotated({ [betaClass]: "a" }), { "spec.storageClassName": "b" }],
})

recorded("combinations in a Service", subjectOf("v1", "Service", "*/services", { spec: { ports: [{ port: 80 }] } }), {
  "two topology modes": annotated({
    "service.kubernetes.io/topology-mode": "Auto",
    "service.kubernetes.io/topology-aware-hints": "Disabled",
  }),
  "headless, with node ports": { "spec.clusterIP": "None", "spec.type": "NodePort" },
  "an external name and a cluster IP": {
    "spec.type": "ExternalName",
    "spec.externalName": "a.b",
    "spec.clusterIP": "None",
  },
  "a balancer's fields on another type": {
    "spec.loadBalancerClass": "a/b",
    "spec.allocateLoadBalancerNodePorts": true,
    "spec.healthCheckNodePort": 30_001,
  },
})

recorded("combinations in a Pod", subjects.pod, {
  "network sysctls on the host's network": {
    "spec.hostNetwork": true,
    ...sysctls("net.core.somaxconn", "net/ipv4/a", "kernel.sem"),
  },
  "IPC sysctls with the host's IPC": {
    "spec.hostIPC": true,
    ...sysctls(
      "kernel.sem",
      "kernel.shmmax",
      "kernel.shm_rmid_forced",
      "kernel.msgmni",
      "fs.mqueue.a",
      "kernel.shmx",
      "net.a",
    ),
  },
  "a device in a user namespace": { "spec.hostUsers": false, "spec.volumes": [{ name: "v", ...claimed }], ...device },
  "a volume as a device and as a mount": { ...mounted({}, claimed), ...device },
  "a host process in the Pod, and none in its container": {
    "spec.hostNetwork": true,
    "spec.securityContext.windowsOptions.hostProcess": true,
    [`${app}.securityContext.windowsOptions.hostProcess`]: false,
  },
  "a host process in the container, and none in its Pod": {
    "spec.hostNetwork": true,
    "spec.securityContext.windowsOptions.hostProcess": false,
    [`${app}.securityContext.windowsOptions.hostProcess`]: true,
  },
  "propagation both ways, without privilege": mounted({ mountPropagation: "Bidirectional" }),
  "recursively read-only, but writable": mounted({ recursiveReadOnly: "Enabled" }),
  "recursively read-only, with propagation": mounted({
    readOnly: true,
    recursiveReadOnly: "Enabled",
    mountPropagation: "HostToContainer",
  }),
  "a value and its source": {
    [`${app}.env`]: [{ name: "A", value: "a", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }],
  },
  "two sources of variables": { [`${app}.envFrom`]: [{ configMapRef: { name: "a" }, secretRef: { name: "a" } }] },
  "a resize that restarts what never restarts": {
    "spec.restartPolicy": "Never",
    [`${app}.resizePolicy`]: [{ resourceName: "cpu", restartPolicy: "RestartContainer" }],
  },
  "toleration seconds without NoExecute": {
    "spec.tolerations": [{ key: "a", effect: "NoSchedule", tolerationSeconds: 1 }],
  },
  "minDomains without DoNotSchedule": { "spec.topologySpreadConstraints": [{ ...spread, minDomains: 2 }] },
  "label keys without a selector": { "spec.topologySpreadConstraints": [{ ...spread, matchLabelKeys: ["a"] }] },
  "a claim and a template for it": {
    "spec.resourceClaims": [{ name: "a", resourceClaimName: "a", resourceClaimTemplateName: "a" }],
  },
  "one host port twice": {
    [`${app}.ports`]: [80, 81].map((containerPort) => ({ containerPort, hostPort: 80 })),
  },
  "huge pages without CPU or memory": { [`${app}.resources.limits`]: { "hugepages-2Mi": "2Mi" } },
  "a grace period on a readiness probe": {
    [`${app}.readinessProbe`]: { tcpSocket: { port: 1 }, terminationGracePeriodSeconds: 1 },
  },
})

recorded("combinations in a Job", subjects.job, {
  "a failure policy, with restarts": {
    "spec.template.spec.restartPolicy": "OnFailure",
    "spec.podFailurePolicy.rules": [{ action: "Ignore", onExitCodes: { operator: "In", values: [1] } }],
  },
  "a failure policy, with early replacement": {
    "spec.podReplacementPolicy": "TerminatingOrFailed",
    "spec.podFailurePolicy.rules": [{ action: "Ignore", onExitCodes: { operator: "In", values: [1] } }],
  },
  "limits for indexes that it does not have": { "spec.backoffLimitPerIndex": 1, "spec.maxFailedIndexes": 1 },
})

recorded("combinations in a DaemonSet", subjects.daemonSet, {
  "surge and unavailability": { "spec.updateStrategy.rollingUpdate": { maxSurge: 1, maxUnavailable: 1 } },
})

recorded("combinations in a claim", subjects.claim, {
  "one Pod, and many": { "spec.accessModes": ["ReadWriteOncePod", "ReadWriteMany"] },
  "two sources that differ": {
    "spec.dataSource": { kind: "PersistentVolumeClaim", name: "a" },
    "spec.dataSourceRef": { kind: "PersistentVolumeClaim", name: "b" },
  },
})
