/** The methods of `Raw`. Plain strings do as well. */
export const FetchMethods = { GET: "GET", POST: "POST", PUT: "PUT", PATCH: "PATCH", DELETE: "DELETE" } as const
export type FetchMethods = (typeof FetchMethods)[keyof typeof FetchMethods]
