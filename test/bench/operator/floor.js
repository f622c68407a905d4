// The least that Node can do for the operator's work: the same lists, watches and writes, with no library. It has no
// timeouts, no retries and no work queue, and it reads only such HTTP as a kube-apiserver writes.
import { readFileSync } from "node:fs"
import { connect, createSecureContext } from "node:tls"
import { onReconciled, onRequest, settings } from "./harness.js"

const { clusters, users } = JSON.parse(readFileSync(settings.kubeconfig, "utf8"))
const { hostname: host, port } = new URL(clusters[0].cluster.server)
const secureContext = createSecureContext({ ca: atob(clusters[0].cluster["certificate-authority-data"]) })
const common = `HTTP/1.1\r\nhost: ${host}\r\nauthorization: Bearer ${users[0].user.token}\r\n`

/** One connection, with one request at a time. Every object of the benchmark is ASCII, so a byte is a character. */
class Connection {
  #socket = connect({ host, port: Number(port), secureContext, noDelay: true }).on("data", (bytes) => this.#read(bytes))
  #unread = ""
  #head
  #onText
  #onEnd

  stream(method, path, type, body, onText, onEnd) {
    onRequest(method)
    this.#onText = onText
    this.#onEnd = onEnd
    this.#socket.write(
      `${method} ${path} ${common}content-type: ${type}\r\ncontent-length: ${body.length}\r\n\r\n${body}`,
    )
  }

  send(method, path, type, object) {
    return new Promise((resolve) => {
      let text = ""
      const body = object ? JSON.stringify(object) : ""
      this.stream(
        method,
        path,
        type,
        body,
        (part) => (text += part),
        () => resolve(JSON.parse(text)),
      )
    })
  }

  #read(bytes) {
    this.#unread += bytes.toString("latin1")
    while (this.#head === undefined ? this.#readHead() : this.#readPart());
  }

  #readHead() {
    const end = this.#unread.indexOf("\r\n\r\n")
    if (end < 0) return false
    if (!this.#unread.startsWith("HTTP/1.1 20")) throw new Error(this.#unread)
    this.#head = { length: /\r\nContent-Length: (\d+)/.exec(this.#unread.slice(0, end))?.[1] }
    this.#unread = this.#unread.slice(end + 4)
    return true
  }

  /** A whole body of a known length, or one chunk. */
  #readPart() {
    const isChunk = this.#head.length === undefined
    const start = isChunk ? this.#unread.indexOf("\n") + 1 : 0
    const length = isChunk ? Number.parseInt(this.#unread, 16) : Number(this.#head.length)
    const next = start + length + (isChunk ? 2 : 0)
    if ((isChunk && start === 0) || this.#unread.length < next) return false
    this.#onText(this.#unread.slice(start, start + length))
    this.#unread = this.#unread.slice(next)
    if (isChunk && length > 0) return true
    this.#head = undefined
    this.#onEnd()
    return false
  }
}

const cacheOf = async (path) => {
  const connection = new Connection()
  const cache = new Map()
  const keep = (object) => {
    object.metadata.managedFields = undefined
    cache.set(object.metadata.name, object)
  }
  let list = { continue: "" }
  while (list.continue !== undefined) {
    const page = await connection.send("GET", `${path}?limit=500&continue=${list.continue}`, "application/json")
    page.items.forEach(keep)
    list = { ...page.metadata, continue: page.metadata.continue || undefined }
  }
  let partial = ""
  const onText = (text) => {
    const lines = (partial + text).split("\n")
    partial = lines.pop()
    for (const line of lines) keep(JSON.parse(line).object)
  }
  connection.stream("GET", `${path}?watch=true&resourceVersion=${list.resourceVersion}`, "application/json", "", onText)
  return cache
}

const sitesPath = `/apis/bench.example.com/v1/namespaces/${settings.namespace}/sites`
const mapsPath = `/api/v1/namespaces/${settings.namespace}/configmaps`
const [sites, maps] = await Promise.all([cacheOf(sitesPath), cacheOf(mapsPath)])

const reconcile = async (patch, { apiVersion, kind, metadata: { name, uid, generation }, spec, status }) => {
  const { data } = maps.get(spec.page)
  const ownerReferences = [{ apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true }]
  for (const child of [`${name}-a`, `${name}-b`].filter((each) => maps.get(each)?.data.text !== data.text)) {
    const body = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: child, ownerReferences }, data }
    await patch(`${mapsPath}/${child}?fieldManager=bench&force=true`, "application/apply-patch+yaml", body)
  }
  if (status?.conditions[0].observedGeneration !== generation) {
    const ready = { type: "Ready", status: "True", reason: "Up", observedGeneration: generation }
    const body = { status: { conditions: [{ ...ready, lastTransitionTime: new Date().toISOString() }] } }
    await patch(`${sitesPath}/${name}/status`, "application/merge-patch+json", body)
  }
  onReconciled(name)
}

const waiting = [...sites.values()]
const work = async () => {
  let connection
  const patch = (path, type, body) => (connection ??= new Connection()).send("PATCH", path, type, body)
  while (waiting.length > 0) await reconcile(patch, waiting.pop())
}
await Promise.all(Array.from({ length: 16 }, work))
