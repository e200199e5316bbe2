import { plot, type PlotOptions } from "@observablehq/plot"
import { useEffect, useRef, type ReactElement } from "react"

export const WHOLE_NUMBERS = {
  tickFormat: (value: number): string => (Number.isInteger(value) ? value.toLocaleString("en") : ""),
}

/** To a screen reader a chart is one picture, which `label` describes. */
export function Chart({ label, options }: { label: string; options: PlotOptions }): ReactElement {
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const style = { fontSize: "12px", fontFamily: "inherit", background: "none" }
    const drawing = plot({
      width: frame.current?.clientWidth,
      height: 220,
      marginTop: 28,
      marginBottom: 40,
      marginLeft: 56,
      style,
      ...options,
    })
    drawing.setAttribute("aria-hidden", "true")
    frame.current?.replaceChildren(drawing)
  }, [options])
  return <div ref={frame} role="img" aria-label={label} />
}
