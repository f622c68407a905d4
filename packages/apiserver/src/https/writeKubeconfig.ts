import { randomUUID } from "node:crypto"
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import { type Access, kubeconfigText } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { MockServerError } from "./Endpoint.ts"

const name = "kubeverb-mock"
const maxFileBytes = 16_384

/** Whether this is, to the byte, a text that a mock wrote. One with anything added is the user's. */
const wasWrittenByMock = (text: string): boolean => {
  const field = (key: string): string => new RegExp(`"${key}": "([^"]*)"`).exec(text)?.[1] ?? ""
  const ca = Buffer.from(field("certificate-authority-data"), "base64").toString()
  const namespace = field("namespace") || undefined
  return text === kubeconfigText(name, { server: field("server"), ca, token: field("token"), namespace })
}

const removeIfWrittenByMock = (path: string): void => {
  const found = lstatSync(path, { throwIfNoEntry: false })
  if (found === undefined) return
  if (found.isFile() && found.size <= maxFileBytes && wasWrittenByMock(readFileSync(path, "utf8"))) return rmSync(path)
  throw new Error("it exists, and the mock did not write it or it has been edited. Remove it, or choose another path")
}

/**
 * Writes a kubeconfig that appears whole or not at all, so that a script can wait for it. The scope removes it, unless
 * it has changed meanwhile.
 */
export const writeKubeconfig = (path: string, access: Access): Effect.Effect<void, MockServerError, Scope.Scope> => {
  const text = kubeconfigText(name, access)
  const write = (): void => {
    removeIfWrittenByMock(path)
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    const draft = `${path}.${randomUUID()}`
    try {
      writeFileSync(draft, text, { mode: 0o600, flag: "wx" })
      renameSync(draft, path)
    } finally {
      rmSync(draft, { force: true })
    }
  }
  const cannotWrite = (cause: unknown): MockServerError =>
    new MockServerError({ message: `cannot write the kubeconfig "${path}": ${(cause as Error).message}`, cause })
  return Effect.acquireRelease(Effect.try({ try: write, catch: cannotWrite }), () =>
    Effect.ignore(Effect.try(() => readFileSync(path, "utf8") === text && rmSync(path))),
  )
}
