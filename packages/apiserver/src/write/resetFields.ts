import { main } from "./parts.ts"
import type { Stage } from "./Write.ts"

/** Undoes what the write may not change: the status through the main resource, the spec through `/status`. */
export const resetFields: Stage = (write) => {
  const { target, part, object, old } = write
  write.object = (old ? part : main).resetFields(target.resource, object, old)
}
