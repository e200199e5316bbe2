import { dot } from "../model/vectors"

export type Objective = (point: Float64Array) => { value: number; gradient: Float64Array }

const REMEMBERED_STEPS = 10
const MOST_STEPS = 500
const SUFFICIENT_DECREASE = 1e-4
const TOLERANCE = 1e-10

/** Changes `sum` in place, and returns it. */
function addScaled(sum: Float64Array, scale: number, vector: Float64Array): Float64Array {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + scale * (vector[at] ?? 0)
  return sum
}

interface Step {
  move: Float64Array
  gradientChange: Float64Array
  curvature: number
}

/** The two-loop recursion: the gradient times the inverse Hessian that the steps, newest first, imply. */
function newtonDirection(gradient: Float64Array, steps: Step[]): Float64Array {
  const direction = gradient.slice()
  const weighted = steps.map((step) => {
    const weight = dot(step.move, direction) / step.curvature
    addScaled(direction, -weight, step.gradientChange)
    return { step, weight }
  })
  const [newest] = steps
  const scale = newest ? newest.curvature / dot(newest.gradientChange, newest.gradientChange) : 1
  const scaled = addScaled(new Float64Array(direction.length), scale, direction)
  for (const { step, weight } of weighted.reverse()) {
    addScaled(scaled, weight - dot(step.gradientChange, scaled) / step.curvature, step.move)
  }
  return scaled
}

/** Minimises a smooth convex function by L-BFGS with a backtracking line search. */
export function minimise(objective: Objective, start: Float64Array): Float64Array {
  let [point, here] = [start, objective(start)]
  let steps: Step[] = []
  for (let count = 0; count < MOST_STEPS; count++) {
    const direction = newtonDirection(here.gradient, steps)
    const slope = dot(direction, here.gradient)
    if (slope <= TOLERANCE * Math.max(1, here.value)) break

    let length = 1
    let next = addScaled(point.slice(), -length, direction)
    let there = objective(next)
    while (there.value > here.value - SUFFICIENT_DECREASE * length * slope) {
      length /= 2
      next = addScaled(point.slice(), -length, direction)
      there = objective(next)
    }
    const move = addScaled(next.slice(), -1, point)
    const gradientChange = addScaled(there.gradient.slice(), -1, here.gradient)
    const curvature = dot(move, gradientChange)
    if (curvature <= 0) break
    steps = [{ move, gradientChange, curvature }, ...steps].slice(0, REMEMBERED_STEPS)
    point = next
    here = there
  }
  return point
}
