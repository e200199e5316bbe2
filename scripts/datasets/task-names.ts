/** The public test sets, which a plain `kalbur eval` reports. */
export const TEST_TASKS = ["trclaim19", "ct21-tr", "ct21-ar", "ct20-en", "ct20-debates"] as const
/** The CheckThat! paper's development setups. */
export const DEVELOPMENT_TASKS = ["ct20-ar-dev", "ct20-en-dev", "ct20-debates-dev"] as const
export const TASK_NAMES = [...TEST_TASKS, ...DEVELOPMENT_TASKS]
/** Reports on a pack that need no labels. */
export const BEHAVIOURS = ["everyday", "name-swaps"] as const
export type Behaviour = (typeof BEHAVIOURS)[number]
export type TaskName = (typeof TASK_NAMES)[number]
