import { cronJob } from "./subjects.ts"
import { table } from "./table.ts"

table("CronJob", cronJob, [
  [
    "as it is",
    [],
    "metadata.generation = 1",
    'spec.concurrencyPolicy = "Allow"',
    "spec.failedJobsHistoryLimit = 1",
    "spec.jobTemplate.metadata = {}",
    "spec.jobTemplate.spec.template.metadata = {}",
    'spec.jobTemplate.spec.template.spec.containers.0.imagePullPolicy = "IfNotPresent"',
    "spec.jobTemplate.spec.template.spec.containers.0.resources = {}",
    'spec.jobTemplate.spec.template.spec.containers.0.terminationMessagePath = "/dev/termination-log"',
    'spec.jobTemplate.spec.template.spec.containers.0.terminationMessagePolicy = "File"',
    'spec.jobTemplate.spec.template.spec.dnsPolicy = "ClusterFirst"',
    'spec.jobTemplate.spec.template.spec.schedulerName = "default-scheduler"',
    "spec.jobTemplate.spec.template.spec.securityContext = {}",
    "spec.jobTemplate.spec.template.spec.terminationGracePeriodSeconds = 30",
    "spec.successfulJobsHistoryLimit = 3",
    "spec.suspend = false",
    "status = {}",
  ],
  [
    "an empty spec",
    [{ spec: {} }],
    "spec.jobTemplate.spec.template.spec.containers: Required value",
    'spec.jobTemplate.spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"',
    "spec.schedule: Required value",
  ],
  ["the schedule */5 1-3,7 ? JAN mon-fri", [{ "spec.schedule": "*/5 1-3,7 ? JAN mon-fri" }]],
  [
    "the schedule * * * *",
    [{ "spec.schedule": "* * * *" }],
    'spec.schedule: Invalid value: "* * * *": expected exactly 5 fields, found 4: [* * * *]',
  ],
  [
    "the schedule 60 * * * *",
    [{ "spec.schedule": "60 * * * *" }],
    'spec.schedule: Invalid value: "60 * * * *": end of range (60) above maximum (59): 60',
  ],
  [
    "the schedule * * 0 * *",
    [{ "spec.schedule": "* * 0 * *" }],
    'spec.schedule: Invalid value: "* * 0 * *": beginning of range (0) below minimum (1): 0',
  ],
  [
    "the schedule * * * * 7",
    [{ "spec.schedule": "* * * * 7" }],
    'spec.schedule: Invalid value: "* * * * 7": end of range (7) above maximum (6): 7',
  ],
  [
    "the schedule */0 * * * *",
    [{ "spec.schedule": "*/0 * * * *" }],
    'spec.schedule: Invalid value: "*/0 * * * *": step of range should be a positive number: */0',
  ],
  [
    "the schedule 5-1 * * * *",
    [{ "spec.schedule": "5-1 * * * *" }],
    'spec.schedule: Invalid value: "5-1 * * * *": beginning of range (5) beyond end of range (1): 5-1',
  ],
  [
    "the schedule a * * * *",
    [{ "spec.schedule": "a * * * *" }],
    'spec.schedule: Invalid value: "a * * * *": failed to parse int from a: strconv.Atoi: parsing "a": invalid syntax',
  ],
  [
    "the schedule @often",
    [{ "spec.schedule": "@often" }],
    'spec.schedule: Invalid value: "@often": unrecognized descriptor: @often',
  ],
  ["the schedule @every 1h30m", [{ "spec.schedule": "@every 1h30m" }]],
  [
    "the schedule @every day",
    [{ "spec.schedule": "@every day" }],
    'spec.schedule: Invalid value: "@every day": failed to parse duration @every day: time: invalid duration "day"',
  ],
  [
    "the schedule TZ=UTC * * * * *",
    [{ "spec.schedule": "TZ=UTC * * * * *" }],
    'spec.schedule: Invalid value: "TZ=UTC * * * * *": cannot use TZ or CRON_TZ in schedule, use timeZone field instead',
  ],
  ["the time zone Europe/Paris", [{ "spec.timeZone": "Europe/Paris" }]],
  ["the time zone Etc/UTC", [{ "spec.timeZone": "Etc/UTC" }]],
  [
    "the time zone Mars/Olympus",
    [{ "spec.timeZone": "Mars/Olympus" }],
    'spec.timeZone: Invalid value: "Mars/Olympus": unknown time zone Mars/Olympus',
  ],
  [
    "the time zone europe/paris",
    [{ "spec.timeZone": "europe/paris" }],
    'spec.timeZone: Invalid value: "europe/paris": unknown time zone europe/paris',
  ],
  [
    "the time zone Local",
    [{ "spec.timeZone": "Local" }],
    'spec.timeZone: Invalid value: "Local": timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones',
  ],
  [
    "the time zone of no name",
    [{ "spec.timeZone": "" }],
    'spec.timeZone: Invalid value: "": timeZone must be nil or non-empty string',
  ],
  [
    "a long name",
    [{ "metadata.name": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa" }],
    'metadata.name: Invalid value: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa": must be no more than 52 characters',
  ],
  [
    "bad settings",
    [
      {
        "spec.concurrencyPolicy": "a",
        "spec.failedJobsHistoryLimit": -1,
        "spec.jobTemplate.spec.manualSelector": true,
        "spec.jobTemplate.spec.selector": {},
      },
    ],
    'spec.concurrencyPolicy: Unsupported value: "a": supported values: "Allow", "Forbid", "Replace"',
    "spec.failedJobsHistoryLimit: Invalid value: -1: must be greater than or equal to 0",
    'spec.jobTemplate.spec.manualSelector: Unsupported value: true: supported values: "nil", "false"',
    "spec.jobTemplate.spec.selector: Invalid value: …: `selector` will be auto-generated",
  ],
  [
    "a failure policy",
    [{ "spec.jobTemplate.spec.podFailurePolicy.rules": [{ action: "Ignore", onPodConditions: [{ type: "A" }] }] }],
    'spec.jobTemplate.spec.podFailurePolicy.rules.0.onPodConditions.0.status = "True"',
  ],
  ["a new schedule", [{}, { "spec.schedule": "@hourly" }], "metadata.generation = 2"],
])
