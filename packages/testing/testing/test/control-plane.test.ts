import { mkdtempSync, writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { ControlPlane } from "@kubeverb/testing"
import { Effect } from "effect"

const folderWith = (script?: string, mode = 0o755) => {
  const folder = mkdtempSync(join(homedir(), "assets-"))
  for (const name of script ? ["etcd", "kube-apiserver"] : [])
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode })
  return folder
}

it.effect("a missing program gives the command that installs it", () =>
  Effect.gen(function* () {
    const assets = folderWith()
    const error = yield* Effect.flip(Effect.provide(Effect.void, ControlPlane.layer({ assets })))
    expect(error).toMatchObject({ _tag: "ControlPlaneError", program: "etcd" })
    expect(error.message).toContain(`etcd is not in ${assets}. Install it with:\n  micromamba create`)
  }),
)

it.effect("a program that does not start gives its last words", () =>
  Effect.gen(function* () {
    const error = yield* Effect.flip(ControlPlane.start({ assets: folderWith("echo no room >&2; exit 1") }))
    expect(error.message).toMatch(/etcd ended while starting:\nno room/)
  }),
)

it.effect("a program that may not be run says so", () =>
  Effect.gen(function* () {
    expect((yield* Effect.flip(ControlPlane.start({ assets: folderWith("true", 0o644) }))).message).toContain("EACCES")
  }),
)
