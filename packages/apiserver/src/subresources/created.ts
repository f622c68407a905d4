import type { Reply } from "../request/Call.ts"

/** The answer to a POST that acts on an object and has nothing to show for it. */
export const created: Reply = {
  code: 201,
  json: { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success", code: 201 },
}
