import { parse } from "node:querystring"
import type { KubeRequest } from "@kubeverb/core"
import type { MockCluster } from "@kubeverb/transport-mock"

type Serve = MockCluster["Service"]["serve"]

/** An HTTP request, as the mock takes it. */
export const mockRequest = (
  method: string,
  url: string,
  headers: KubeRequest.Parameters,
  body: Uint8Array,
): Parameters<Serve>[0] => {
  const [path = "", ...search] = url.split("?")
  return {
    method: method as KubeRequest.Method,
    path,
    query: parse(search.join("?")) as KubeRequest.Parameters,
    headers,
    body: body.length === 0 ? undefined : body,
  }
}
