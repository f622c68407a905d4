import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import { Effect, Layer } from "effect"
import { folder } from "../../http/test/servers.ts"

export const base64 = (text: string) => Buffer.from(text).toString("base64")

/** A kubeconfig whose one context is "c", with the cluster "k" and the user "u". */
export const config = ({ server, ca }, user = {}, cluster = {}, context = {}) => ({
  apiVersion: "v1",
  kind: "Config",
  "current-context": "c",
  clusters: [{ name: "k", cluster: { server, "certificate-authority-data": base64(ca), ...cluster } }],
  users: [{ name: "u", user }],
  contexts: [{ name: "c", context: { cluster: "k", user: "u", ...context } }],
})

/** A transport from a kubeconfig with this content, in a folder with these other files. */
export const from = (content: object | string, files = {}, options = {}) =>
  Layer.unwrap(
    Effect.map(folder(files), ({ write }) => {
      const isText = typeof content === "string" || content instanceof Uint8Array
      return Kubeconfig.layer({ path: write("config", isText ? content : JSON.stringify(content)), ...options })
    }),
  )

const apiVersion = "client.authentication.k8s.io/v1"

/** A user whose plugin runs this JavaScript, in which `answer(status)` writes an ExecCredential. */
export const plugin = (script: string, exec = {}) => {
  const answer = `const answer = (status) => console.log(JSON.stringify({ apiVersion: "${apiVersion}", kind: "ExecCredential", status }))`
  const args = ["-e", `${answer}\n${script}`, "--", ...(exec["args"] ?? [])]
  return { exec: { apiVersion, command: process.execPath, interactiveMode: "Never", ...exec, args } }
}
