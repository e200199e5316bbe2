import { dot } from "../model/vectors"

export type Objective = (point: readonly number[]) => { value: number; gradient: number[] }

const REMEMBERED_STEPS = 10
const MOST_STEPS = 500
const SUFFICIENT_DECREASE = 1e-4
const TOLERANCE = 1e-12

function plusScaled(a: readonly number[], scale: number, b: readonly number[]): number[] {
  return a.map((value, at) => value + scale * (b[at] ?? 0))
}

interface Step {
  move: number[]
  gradientChange: number[]
  curvature: number
}

/** The two-loop recursion: the gradient times the inverse Hessian that the steps, newest first, imply. */
function newtonDirection(gradient: number[], steps: Step[]): number[] {
  let direction = gradient
  const weighted = steps.map((step) => {
    const weight = dot(step.move, direction) / step.curvature
    direction = plusScaled(direction, -weight, step.gradientChange)
    return { step, weight }
  })
  const [newest] = steps
  const scale = newest ? newest.curvature / dot(newest.gradientChange, newest.gradientChange) : 1
  direction = direction.map((value) => value * scale)
  for (const { step, weight } of weighted.reverse()) {
    direction = plusScaled(direction, weight - dot(step.gradientChange, direction) / step.curvature, step.move)
  }
  return direction
}

/** Minimises a smooth convex function by L-BFGS with a backtracking line search. */
export function minimise(objective: Objective, start: number[]): number[] {
  let [point, here] = [start, objective(start)]
  let steps: Step[] = []
  for (let count = 0; count < MOST_STEPS; count++) {
    const direction = newtonDirection(here.gradient, steps)
    const slope = dot(direction, here.gradient)
    if (slope <= TOLERANCE * Math.max(1, here.value)) break

    let length = 1
    let there = objective(plusScaled(point, -length, direction))
    while (there.value > here.value - SUFFICIENT_DECREASE * length * slope) {
      length /= 2
      there = objective(plusScaled(point, -length, direction))
    }
    const move = direction.map((value) => -length * value)
    const gradientChange = plusScaled(there.gradient, -1, here.gradient)
    const curvature = dot(move, gradientChange)
    if (curvature <= 0) break
    steps = [{ move, gradientChange, curvature }, ...steps].slice(0, REMEMBERED_STEPS)
    point = plusScaled(point, 1, move)
    here = there
  }
  return point
}
