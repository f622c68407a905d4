/** The most bytes in a request's body, as on a real server. */
export const bodyBytes = 3 * 1024 * 1024

/** The most bytes in an object that a real server would store as JSON: etcd's limit. */
export const storedBytes = 1.5 * 1024 * 1024

/** The most operations in a JSON patch, as on a real server. */
export const patchOperations = 10_000

/** How deep objects and lists may nest. A real server takes 10,000 levels, which no JavaScript stack does. */
export const nesting = 256

/** How many changes of one resource a watch or a paged list can always go back over. */
export const history = 10_000

/** How many events a watch may leave unread before it is closed. */
export const backlog = 50_000

/** The most work that one CEL expression may do, in the real server's units of cost. */
export const celExpressionCost = 1_000_000

/** The same for all the CEL expressions of one request. */
export const celRequestCost = 10_000_000

/** The most work that the mock itself does for them, as `cel/work.ts` meters it. */
export const celWork = 100_000_000

/** The workload controllers make no pod in a mock that holds this many. */
export const workloadPods = 5000
