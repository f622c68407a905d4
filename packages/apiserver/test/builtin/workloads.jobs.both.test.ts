import { job } from "./subjects.ts"
import { table } from "./table.ts"

// The client leaves out a quoted template that names `args`. The real server's names every field, set or not.
const withArgs = { "spec.template.spec.containers.0.args": ["run"] }

table("Job", job, [
  [
    "as it is",
    [],
    "metadata.generation = 1",
    'metadata.labels.batch.kubernetes.io/controller-uid = "UID"',
    'metadata.labels.batch.kubernetes.io/job-name = "NAME"',
    'metadata.labels.controller-uid = "UID"',
    'metadata.labels.job-name = "NAME"',
    "spec.backoffLimit = 6",
    'spec.completionMode = "NonIndexed"',
    "spec.completions = 1",
    "spec.manualSelector = false",
    "spec.parallelism = 1",
    'spec.podReplacementPolicy = "TerminatingOrFailed"',
    'spec.selector.matchLabels.batch.kubernetes.io/controller-uid = "UID"',
    "spec.suspend = false",
    'spec.template.metadata.labels.batch.kubernetes.io/controller-uid = "UID"',
    'spec.template.metadata.labels.batch.kubernetes.io/job-name = "NAME"',
    'spec.template.metadata.labels.controller-uid = "UID"',
    'spec.template.metadata.labels.job-name = "NAME"',
    'spec.template.spec.containers.0.imagePullPolicy = "IfNotPresent"',
    "spec.template.spec.containers.0.resources = {}",
    'spec.template.spec.containers.0.terminationMessagePath = "/dev/termination-log"',
    'spec.template.spec.containers.0.terminationMessagePolicy = "File"',
    'spec.template.spec.dnsPolicy = "ClusterFirst"',
    'spec.template.spec.schedulerName = "default-scheduler"',
    "spec.template.spec.securityContext = {}",
    "spec.template.spec.terminationGracePeriodSeconds = 30",
    "status = {}",
  ],
  [
    "an empty spec",
    [{ spec: {} }],
    "spec.template.spec.containers: Required value",
    'spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"',
  ],
  [
    "no restart policy",
    [{ "spec.template.spec.restartPolicy": null }],
    'spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"',
  ],
  ["template labels", [{ "spec.template.metadata.labels.a": "b" }], 'metadata.labels.a = "b"'],
  [
    "labels on both",
    [{ "spec.template.metadata.labels.a": "b", "metadata.labels.a": "b" }],
    'not metadata.labels.batch.kubernetes.io/controller-uid = "UID"',
    'not metadata.labels.batch.kubernetes.io/job-name = "NAME"',
    'not metadata.labels.controller-uid = "UID"',
    'not metadata.labels.job-name = "NAME"',
  ],
  ["parallelism", [{ "spec.parallelism": 2 }], "not spec.completions = 1", "not spec.parallelism = 1"],
  [
    "a selector",
    [{ "spec.selector.matchLabels.a": "b" }],
    "spec.selector: Invalid value: …: `selector` not auto-generated",
    "spec.template.metadata.labels: Invalid value: …: `selector` does not match template `labels`",
  ],
  [
    "a manual selector",
    [{ "spec.manualSelector": true, "spec.selector.matchLabels.a": "b", "spec.template.metadata.labels.a": "b" }],
    'metadata.labels.a = "b"',
    'not metadata.labels.batch.kubernetes.io/controller-uid = "UID"',
    'not metadata.labels.batch.kubernetes.io/job-name = "NAME"',
    'not metadata.labels.controller-uid = "UID"',
    'not metadata.labels.job-name = "NAME"',
    "not spec.manualSelector = false",
    'not spec.selector.matchLabels.batch.kubernetes.io/controller-uid = "UID"',
    'not spec.template.metadata.labels.batch.kubernetes.io/controller-uid = "UID"',
    'not spec.template.metadata.labels.batch.kubernetes.io/job-name = "NAME"',
    'not spec.template.metadata.labels.controller-uid = "UID"',
    'not spec.template.metadata.labels.job-name = "NAME"',
  ],
  [
    "no manual selector",
    [{ "spec.manualSelector": true }],
    "spec.selector: Required value",
    "spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`",
  ],
  [
    "another job's label",
    [{ "spec.template.metadata.labels": { "job-name": "b" } }],
    "spec.template.metadata.labels[job-name]: Invalid value: …: must be 'NAME'",
  ],
  [
    "a long name",
    [{ "metadata.name": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa" }],
    'spec.template.labels: Invalid value: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa": must be no more than 63 characters',
  ],
  [
    "a dotted name",
    [{ "metadata.name": "a.b" }],
    "Warning: metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]",
    'metadata.labels.batch.kubernetes.io/job-name = "a.b"',
    'metadata.labels.job-name = "a.b"',
    'spec.template.metadata.labels.batch.kubernetes.io/job-name = "a.b"',
    'spec.template.metadata.labels.job-name = "a.b"',
  ],
  [
    "negative counts",
    [{ "spec.backoffLimit": -1, "spec.completions": -1, "spec.ttlSecondsAfterFinished": -1 }],
    "spec.backoffLimit: Invalid value: -1: must be greater than or equal to 0",
    "spec.completions: Invalid value: -1: must be greater than or equal to 0",
    "spec.ttlSecondsAfterFinished: Invalid value: -1: must be greater than or equal to 0",
  ],
  [
    "indexes with no end",
    [{ "spec.completionMode": "Indexed", "spec.parallelism": 2 }],
    "spec.completions: Required value: when completion mode is Indexed",
  ],
  [
    "a limit per index",
    [{ "spec.completionMode": "Indexed", "spec.backoffLimitPerIndex": 1 }],
    "spec.backoffLimit = 2147483647",
    'not spec.completionMode = "NonIndexed"',
  ],
  [
    "no indexes to limit",
    [{ "spec.maxFailedIndexes": 1 }],
    "spec.backoffLimitPerIndex: Required value: when maxFailedIndexes is specified",
    "spec.maxFailedIndexes: Invalid value: 1: requires indexed completion mode",
  ],
  [
    "a failure policy",
    [{ "spec.podFailurePolicy.rules": [{ action: "Ignore", onPodConditions: [{ type: "A" }] }] }],
    'spec.podFailurePolicy.rules.0.onPodConditions.0.status = "True"',
    'spec.podReplacementPolicy = "Failed"',
  ],
  [
    "a bad failure policy",
    [
      {
        "spec.podFailurePolicy.rules": [{}, { action: "a", onExitCodes: { operator: "In", values: [0] } }],
        "spec.template.spec.restartPolicy": "OnFailure",
      },
    ],
    'spec.podFailurePolicy.rules[0].action: Required value: valid values: ["Count" "FailIndex" "FailJob" "Ignore"]',
    "spec.podFailurePolicy.rules[0]: Invalid value: specifying one of OnExitCodes and OnPodConditions is required",
    'spec.podFailurePolicy.rules[1].action: Unsupported value: "a": supported values: "Count", "FailIndex", "FailJob", "Ignore"',
    "spec.podFailurePolicy.rules[1].onExitCodes.values[0]: Invalid value: 0: must not be 0 for the In operator",
    'spec.template.spec.restartPolicy: Invalid value: "OnFailure": only "Never" is supported when podFailurePolicy is specified',
  ],
  [
    "a new image",
    [withArgs, { "spec.template.spec.containers.0.image": "app:2" }],
    "spec.template: Invalid value: field is immutable",
  ],
  [
    "new completions",
    [{}, { "spec.completions": 2, "spec.completionMode": "Indexed" }],
    'spec.completionMode: Invalid value: "Indexed": field is immutable',
    "spec.completions: Invalid value: 2: can only be modified in tandem with spec.parallelism",
  ],
  ["more completions", [{}, { "spec.completions": 2 }], "spec.completions: Invalid value: 2: field is immutable"],
  ["a suspension", [{}, { "spec.suspend": true }], "metadata.generation = 2"],
  [
    "steering while suspended",
    [{ "spec.suspend": true }, { "spec.template.spec.nodeSelector.a": "b" }],
    "metadata.generation = 2",
  ],
  [
    "a new image while suspended",
    [{ ...withArgs, "spec.suspend": true }, { "spec.template.spec.containers.0.image": "app:2" }],
    "spec.template: Invalid value: field is immutable",
  ],
  [
    "completion",
    [
      {},
      {
        status: {
          startTime: "2026-01-01T00:00:00Z",
          completionTime: "2026-01-01T00:00:00Z",
          succeeded: 1,
          conditions: [
            { type: "SuccessCriteriaMet", status: "True" },
            { type: "Complete", status: "True" },
          ],
        },
      },
    ],
  ],
  [
    "a hasty completion",
    [{}, { status: { active: 1, conditions: [{ type: "Complete", status: "True" }] } }],
    "status.active: Invalid value: 1: active>0 is invalid for finished job",
    "status.completionTime: Required value: completionTime is required for Complete jobs",
    "status.conditions: Invalid value: cannot set Complete=True condition without the SuccessCriteriaMet=true condition",
    "status.startTime: Required value: startTime is required for finished job",
  ],
  [
    "a hasty failure",
    [
      {},
      {
        status: { completionTime: "2026-01-01T00:00:00Z", ready: 1, conditions: [{ type: "Failed", status: "True" }] },
      },
    ],
    'status.completionTime: Invalid value: "2026-01-01T00:00:00Z": cannot set completionTime when there is no Complete=True condition',
    "status.conditions: Invalid value: cannot set Failed=True condition without the FailureTarget=true condition",
    "status.ready: Invalid value: 1: cannot set more ready pods than active",
    "status.startTime: Required value: startTime is required for finished job",
  ],
  [
    "both ends",
    [
      {},
      {
        status: {
          startTime: "2026-01-01T00:00:00Z",
          completionTime: "2026-01-01T00:00:00Z",
          conditions: [
            { type: "SuccessCriteriaMet", status: "True" },
            { type: "Complete", status: "True" },
            { type: "FailureTarget", status: "True" },
            { type: "Failed", status: "True" },
          ],
        },
      },
    ],
    "status.conditions: Invalid value: cannot set Complete=True and Failed=true conditions",
    "status.conditions: Invalid value: cannot set Complete=True and FailureTarget=true conditions",
    "status.conditions: Invalid value: cannot set SuccessCriteriaMet=True and Failed=true conditions",
    "status.conditions: Invalid value: cannot set SuccessCriteriaMet=True and FailureTarget=true conditions",
  ],
  [
    "a failure taken back",
    [
      {},
      {
        status: {
          startTime: "2026-01-01T00:00:00Z",
          failed: 1,
          conditions: [
            { type: "FailureTarget", status: "True" },
            { type: "Failed", status: "True" },
          ],
        },
      },
      { status: {} },
    ],
    "status.conditions: Invalid value: cannot disable the terminal Failed=True condition",
    "status.conditions: Invalid value: cannot disable the terminal FailureTarget=True condition",
    "status.failed: Invalid value: 0: cannot decrease the failed counter",
    "status.startTime: Required value: startTime cannot be removed for unsuspended job",
  ],
  [
    "a completion taken back",
    [
      {},
      {
        status: {
          startTime: "2026-01-01T00:00:00Z",
          completionTime: "2026-01-01T00:00:00Z",
          succeeded: 1,
          conditions: [
            { type: "SuccessCriteriaMet", status: "True" },
            { type: "Complete", status: "True" },
          ],
        },
      },
      { status: { startTime: "2026-01-01T00:00:00Z" } },
    ],
    "status.conditions: Invalid value: cannot disable the SuccessCriteriaMet=True condition",
    "status.conditions: Invalid value: cannot disable the terminal Complete=True condition",
    "status.succeeded: Invalid value: 0: cannot decrease the succeeded counter",
  ],
])
