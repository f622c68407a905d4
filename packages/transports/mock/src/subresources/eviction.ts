import { badRequest } from "../Failure.ts"
import { fetch, type Handler } from "../request/Call.ts"
import { objectIn } from "../request/object.ts"
import { refuseOptions, writeOptions } from "../request/options.ts"
import { describe } from "../resources/builtin.ts"
import { checkDeleteOptions } from "../verbs/delete.ts"
import { type DeleteOptions, remove } from "../write/remove.ts"

/** POST to a Pod's `/eviction`: a deletion that its disruption budget may refuse. */
export const evict: Handler = (call) => {
  const options = writeOptions(call, "CreateOptions")
  const listed = { name: "eviction", singularName: "", kind: "Eviction", namespaced: true, verbs: [] }
  const eviction = objectIn(call, describe("policy/v1", listed), options)
  if (eviction.metadata.name !== call.name) throw badRequest("name in URL does not match name in Eviction object")
  const deleteOptions: DeleteOptions = {
    ...(eviction["deleteOptions"] as object),
    ...(options.dryRun && { dryRun: ["All"] }),
  }
  refuseOptions("DeleteOptions", checkDeleteOptions(deleteOptions))
  fetch(call)
  remove(call, deleteOptions)
  return { code: 201, json: { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success", code: 201 } }
}
