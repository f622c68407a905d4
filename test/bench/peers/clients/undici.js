// The floor: undici and JSON.parse, over HTTP/2 as kubeverb is, with no kubeconfig to read.
import { Pool } from "undici"

export const connect = ({ server, ca, token, namespace, since }) => {
  const pool = new Pool(server, { allowH2: true, connect: { ca } })
  const request = async (method, path, more, body) => {
    const headers = { authorization: `Bearer ${token}`, ...more }
    const response = await pool.request({ method, path: `/api/v1/namespaces/${path}`, headers, body })
    if (response.statusCode >= 300) throw new Error(await response.body.text())
    return response.body
  }
  const json = async (...call) => JSON.parse(await (await request(...call)).text())
  return {
    get: (name) => json("GET", `default/configmaps/${name}`),
    apply: (name, data) =>
      json(
        "PATCH",
        `default/configmaps/${name}?fieldManager=bench&force=true`,
        { "content-type": "application/apply-patch+yaml" },
        JSON.stringify({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data }),
      ),
    list: async () => (await json("GET", `${namespace}/pods`)).items,
    watch: async (wanted) => {
      const decoder = new TextDecoder()
      let [count, rest] = [0, ""]
      const path = `${namespace}/pods?watch=true&labelSelector=watched&resourceVersion=${since}`
      for await (const chunk of await request("GET", path)) {
        const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n")
        rest = lines.pop()
        for (const line of lines) if (JSON.parse(line).object) count++
        if (count >= wanted) break
      }
      return count
    },
  }
}
