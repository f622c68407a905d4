import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import * as Client from "@kubeverb/client"
import { get } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { controlPlane } from "@kubeverb/test/cluster"
import { Effect } from "effect"

it.live("reaches the cluster as the pod when there is no kubeconfig", ({ onTestFinished }) =>
  Effect.gen(function* () {
    const directory = mkdtempSync(join(tmpdir(), "kubeverb-pod-"))
    onTestFinished(() => rmSync(directory, { recursive: true }))
    const files = { token: controlPlane.token, "ca.crt": controlPlane.ca, namespace: "default" }
    for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text)
    const { hostname: host, port } = new URL(controlPlane.server)
    const client = Client.layer({ inCluster: { directory, host, port } })
    const error = yield* Effect.flip(Effect.provide(get(ConfigMap, "nobody"), client))
    expect(error.diagnosis).toMatchObject({ _tag: "ObjectMissing", namespace: "default" })
  }),
)
