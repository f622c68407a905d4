import { pod } from "./subjects.ts"
import { table } from "./table.ts"

table("Pod", pod, [
  [
    "probes",
    [
      {
        "spec.containers.0.livenessProbe": { httpGet: { port: 80 } },
        "spec.containers.0.startupProbe": { grpc: { port: 1 } },
      },
    ],
    "spec.containers.0.livenessProbe.failureThreshold = 3",
    'spec.containers.0.livenessProbe.httpGet.path = "/"',
    'spec.containers.0.livenessProbe.httpGet.scheme = "HTTP"',
    "spec.containers.0.livenessProbe.periodSeconds = 10",
    "spec.containers.0.livenessProbe.successThreshold = 1",
    "spec.containers.0.livenessProbe.timeoutSeconds = 1",
    "spec.containers.0.startupProbe.failureThreshold = 3",
    'spec.containers.0.startupProbe.grpc.service = ""',
    "spec.containers.0.startupProbe.periodSeconds = 10",
    "spec.containers.0.startupProbe.successThreshold = 1",
    "spec.containers.0.startupProbe.timeoutSeconds = 1",
  ],
  [
    "bad probes",
    [
      {
        "spec.containers.0.livenessProbe": { successThreshold: 2, periodSeconds: -1 },
        "spec.containers.0.readinessProbe": { exec: {}, tcpSocket: { port: 0 } },
        "spec.containers.0.startupProbe": { httpGet: { port: "80", scheme: "http" } },
      },
    ],
    "spec.containers[0].livenessProbe.periodSeconds: Invalid value: -1: must be greater than or equal to 0",
    "spec.containers[0].livenessProbe.successThreshold: Invalid value: 2: must be 1",
    "spec.containers[0].livenessProbe: Required value: must specify a handler type",
    "spec.containers[0].readinessProbe.exec.command: Required value",
    "spec.containers[0].readinessProbe.tcpSocket: Forbidden: may not specify more than 1 handler type",
    'spec.containers[0].startupProbe.httpGet.port: Invalid value: "80": must contain at least one letter (a-z)',
    'spec.containers[0].startupProbe.httpGet.scheme: Unsupported value: "http": supported values: "HTTP", "HTTPS"',
  ],
  [
    "bad hooks",
    [{ "spec.containers.0.lifecycle": { preStop: { sleep: { seconds: 31 } }, postStart: {} } }],
    "spec.containers[0].lifecycle.postStart: Required value: must specify a handler type",
    "spec.containers[0].lifecycle.preStop.sleep: Invalid value: 31: must be non-negative and less than terminationGracePeriodSeconds (30)",
  ],
  [
    "a probe on an init container",
    [
      {
        "spec.initContainers": [{ name: "i", image: "i:1", readinessProbe: { tcpSocket: { port: 1 } } }],
        "spec.containers.0.restartPolicy": "Always",
      },
    ],
    "spec.initContainers[0].readinessProbe: Forbidden: may not be set for init containers without restartPolicy=Always",
  ],
  [
    "volumes",
    [
      {
        "spec.serviceAccountName": "a",
        "spec.volumes": [
          { name: "a" },
          { name: "b", secret: { secretName: "a" } },
          { name: "c", hostPath: { path: "/a" } },
          { name: "d", projected: { sources: [{ serviceAccountToken: { path: "a" } }] } },
          {
            name: "e",
            ephemeral: {
              volumeClaimTemplate: {
                spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
              },
            },
          },
        ],
      },
    ],
    'spec.serviceAccount = "a"',
    "spec.volumes.0.emptyDir = {}",
    "spec.volumes.1.secret.defaultMode = 420",
    'spec.volumes.2.hostPath.type = ""',
    "spec.volumes.3.projected.defaultMode = 420",
    "spec.volumes.3.projected.sources.0.serviceAccountToken.expirationSeconds = 3600",
    "spec.volumes.4.ephemeral.volumeClaimTemplate.metadata = {}",
    'spec.volumes.4.ephemeral.volumeClaimTemplate.spec.volumeMode = "Filesystem"',
  ],
  [
    "bad volumes",
    [
      {
        "spec.volumes": [
          { name: "a", emptyDir: {}, secret: { secretName: "a" } },
          { name: "B", configMap: { defaultMode: 644, items: [{ key: "a", path: "../a" }] } },
          { name: "c", persistentVolumeClaim: {} },
          { name: "d" },
          { name: "d" },
        ],
      },
    ],
    "spec.volumes[0].secret: Forbidden: may not specify more than 1 volume type",
    "spec.volumes[1].configMap.defaultMode: Invalid value: 644: must be a number between 0 and 0777 (octal), both inclusive",
    "spec.volumes[1].configMap.items[0].path: Invalid value: \"../a\": must not contain '..'",
    "spec.volumes[1].configMap.name: Required value",
    "spec.volumes[1].name: Invalid value: \"B\": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')",
    "spec.volumes[2].persistentVolumeClaim.claimName: Required value",
    'spec.volumes[4].name: Duplicate value: "d"',
  ],
  [
    "an image as a volume",
    [{ "spec.volumes": [{ name: "a", image: { reference: "a:1" } }] }],
    "spec.volumes is dropped",
  ],
  [
    "bad mounts",
    [
      {
        "spec.volumes": [{ name: "a" }],
        "spec.containers.0.volumeMounts": [
          { name: "b", mountPath: "/a" },
          { name: "a", mountPath: "/a", subPath: "/a" },
          { name: "a", mountPropagation: "Bidirectional" },
        ],
      },
    ],
    "spec.containers[0].volumeMounts.mountPropagation: Forbidden: Bidirectional mount propagation is available only to privileged containers",
    'spec.containers[0].volumeMounts.subPath: Invalid value: "/a": must be a relative path',
    'spec.containers[0].volumeMounts[0].name: Not found: "b"',
    'spec.containers[0].volumeMounts[1].mountPath: Invalid value: "/a": must be unique',
    "spec.containers[0].volumeMounts[2].mountPath: Required value",
  ],
  [
    "bad policies",
    [
      {
        "spec.restartPolicy": "a",
        "spec.dnsPolicy": "a",
        "spec.containers.0.imagePullPolicy": "always",
        "spec.containers.0.terminationMessagePolicy": "a",
        "spec.os.name": "a",
      },
    ],
    'spec.containers[0].imagePullPolicy: Unsupported value: "always": supported values: "Always", "IfNotPresent", "Never"',
    'spec.containers[0].terminationMessagePolicy: Unsupported value: "a": supported values: "File", "FallbackToLogsOnError"',
    'spec.dnsPolicy: Unsupported value: "a": supported values: "ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"',
    'spec.os: Unsupported value: "a": supported values: "linux", "windows"',
    'spec.restartPolicy: Unsupported value: "a": supported values: "Always", "OnFailure", "Never"',
  ],
  [
    "bad DNS",
    [{ "spec.dnsPolicy": "None", "spec.hostname": "a.b", "spec.hostAliases": [{ ip: "a", hostnames: ["A"] }] }],
    "spec.dnsConfig: Required value: must provide `dnsConfig` when `dnsPolicy` is None",
    "spec.hostAliases[0].hostnames[0]: Invalid value: \"A\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')",
    'spec.hostAliases[0].ip: Invalid value: "a": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)',
    'spec.hostname: Invalid value: "a.b": must not contain dots',
  ],
  [
    "bad security",
    [
      {
        "spec.containers.0.securityContext": { privileged: true, allowPrivilegeEscalation: false, runAsUser: -1 },
        "spec.securityContext": { fsGroup: -1, seccompProfile: { type: "Localhost" }, fsGroupChangePolicy: "a" },
      },
    ],
    "spec.containers[0].securityContext.runAsUser: Invalid value: -1: must be between 0 and 2147483647, inclusive",
    "spec.containers[0].securityContext: Invalid value: …: cannot set `allowPrivilegeEscalation` to false and `privileged` to true",
    "spec.securityContext.fsGroup: Invalid value: -1: must be between 0 and 2147483647, inclusive",
    'spec.securityContext.fsGroupChangePolicy: Unsupported value: "a": supported values: "Always", "OnRootMismatch"',
    "spec.securityContext.seccompProfile.localhostProfile: Required value: must be set when seccomp type is Localhost",
  ],
])
