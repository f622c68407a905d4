import { recorded, subjectOf } from "./recorded.ts"

const time = "2026-01-02T03:04:05.000000Z"

recorded("Lease", subjectOf("coordination.k8s.io/v1", "Lease", "*/leases"), {
  "bad numbers": { spec: { leaseDurationSeconds: 0, leaseTransitions: -1 } },
  "a strategy": { spec: { strategy: "OldestEmulationVersion", preferredHolder: "a" } },
  "replaced without a version": [{}, { "metadata.resourceVersion": null }],
})

const report = { eventTime: time, reportingInstance: "a", action: "Test", reason: "Tested", type: "Normal" }
const core = { ...report, reportingComponent: "example.com/a", involvedObject: { namespace: "default" } }

recorded("Event of v1", subjectOf("v1", "Event", "*/events", core), {
  "any name": { "metadata.name": "system:A.1" },
  "about another namespace, with no time": { eventTime: null },
  "about no namespace": { involvedObject: {} },
  "no reporter": { reportingComponent: null, reportingInstance: null, action: null, reason: null },
  "a long message": { message: "a".repeat(1025) },
  "a new message": [{}, { message: "b" }],
})

const event = { ...report, reportingController: "example.com/a", regarding: { namespace: "default" } }

recorded("Event of events.k8s.io", subjectOf("events.k8s.io/v1", "Event", "*/events", event), {
  "a bad name": { "metadata.name": "system:A.1" },
  "no time or type": { eventTime: null, type: null },
  "no reporter": { reportingController: null },
  "old fields": { deprecatedCount: 1, deprecatedSource: { host: "a" } },
  "a series of one": { series: { count: 1 } },
  "a series": [{}, { series: { count: 2, lastObservedTime: time } }],
  "a new note": [{}, { note: "b", reason: "Other" }],
})

recorded("ConfigMap", subjectOf("v1", "ConfigMap", "*/configmaps"), {
  "bad keys": { data: { "a/b": "", "..": "", a: "" }, binaryData: { a: "" } },
  "a change to an immutable one": [{ immutable: true }, { "data.a": "b", immutable: false }],
})

recorded("Secret", subjectOf("v1", "Secret", "*/secrets"), {
  "plain text": { stringData: { a: "b" } },
  "TLS with no key": { type: "kubernetes.io/tls" },
  "a new type": [{}, { type: "example.com/a" }],
})
