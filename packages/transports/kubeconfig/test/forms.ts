import { parse } from "yaml"
import { base64 } from "./configs.ts"

const plain = ({ server, ca, token }) => `apiVersion: v1
kind: Config
current-context: main
clusters:
- name: main
  cluster:
    server: ${server}
    certificate-authority-data: ${base64(ca)}
contexts:
- name: main
  context:
    cluster: main
    user: main
    namespace: web
users:
- name: main
  user:
    token: ${token}
`

const edited = (edit: (text: string) => string | Uint8Array) => (access) => edit(plain(access))
const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")
const asJson = (text: string) => JSON.stringify(parse(text), null, "\t")

/** One kubeconfig, whose namespace is "web", as people and their tools save it. */
export const savedForms = {
  "nothing odd": plain,
  "a byte order mark": edited((text) => `\ufeff${text}`),
  CRLF: edited((text) => text.replaceAll("\n", "\r\n")),
  CR: edited((text) => text.replaceAll("\n", "\r")),
  "UTF-16LE": edited(utf16),
  "UTF-16BE": edited((text) => utf16(text).swap16()),
  JSON: edited(asJson),
  "JSON after a byte order mark": edited((text) => `\ufeff${asJson(text)}`),
  nulls: edited((text) => `${text}    exec: null\n    as: ""\n    as-groups:\n- null\npreferences: null\n`),
  "wrapped base64": edited((text) =>
    text.replace(/(?<=-data: ).*/, (data) => `|${data.replace(/.{1,64}/g, "\n      $&")}`),
  ),
  "no apiVersion or kind": edited((text) => text.replace(/^.*\n.*\n/, "")),
  "a key twice": edited((text) => text.replace("    token:", "    token: old\n    token:")),
  "a merge key": edited((text) => `x: &shared { namespace: web }\n${text.replace("namespace: web", "<<: *shared")}`),
  "more documents": edited((text) => `---\n${text}---\nother: [\n`),
  "a flag written as no": edited((text) =>
    text.replace("    server:", "    insecure-skip-tls-verify: no\n    server:"),
  ),
  ...Object.fromEntries(
    ["2024-01-01", "12:30", "e2"].map((name) => [
      `the name ${name}`,
      edited((text) => text.replaceAll(": main", `: ${name}`)),
    ]),
  ),
}
