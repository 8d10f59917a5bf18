import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Point } from "./report.ts";

/** One row a measure and one dot an input, on a scale of times better than the peer. */
export function drawChart(points: Point[]): Promise<string> {
  const x = {
    type: "quantitative",
    scale: { type: "log", nice: false, padding: 12 },
    axis: { values: [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200], labelExpr: "datum.value + 'x'" },
    title: "times better than the peer (a dot is an input, a bar the target)",
  } as const;
  const y = {
    field: "measure",
    type: "nominal",
    sort: null,
    title: null,
    axis: { labelLimit: 0, grid: true },
  } as const;
  const spec: TopLevelSpec = {
    data: { values: points.map((point) => ({ ...point, verdict: point.times >= point.target ? "met" : "missed" })) },
    width: 420,
    height: { step: 26 },
    config: { aria: false, axis: { labelFontSize: 12, titleFontSize: 12, titleFontWeight: "normal" } },
    layer: [
      { mark: { type: "rule", color: "#888" }, encoding: { x: { ...x, datum: 1 } } },
      { mark: { type: "tick", color: "#111", thickness: 2, size: 20 }, encoding: { x: { ...x, field: "target" }, y } },
      {
        mark: { type: "point", filled: true, size: 70, opacity: 0.75 },
        encoding: {
          x: { ...x, field: "times" },
          y,
          shape: { field: "verdict", title: null, scale: { domain: ["met", "missed"], range: ["circle", "diamond"] } },
          color: { field: "verdict", title: null, scale: { domain: ["met", "missed"], range: ["#1a6fb5", "#d9541e"] } },
        },
      },
    ],
  };
  return new View(parse(compile(spec).spec), { renderer: "none" }).toSVG();
}
