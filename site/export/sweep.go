package export

import (
	"io"

	"recount/core/lab"
	"recount/core/sweep"
	"recount/site/jsonw"
	"recount/site/locale"
)

// Sweep writes a sweep's points in one of the Formats. A point with no value is null, or empty.
// Where any point rests on a sample, JSON and CSV say of each whether it does.
func Sweep(w io.Writer, loc *locale.Locale, s *sweep.Sweep, points []sweep.Point, format string) error {
	y := func(p sweep.Point) any {
		if p.Found {
			return p.Y
		}
		return nil
	}
	summary := sweep.Summarise(points)
	switch format {
	case "json":
		described := jsonw.Object{"count", summary.Count}
		if summary.Count > 0 {
			described = append(described, "min", summary.Min.Y, "max", summary.Max.Y, "mean", summary.Mean, "median", summary.Median)
		}
		point := func(i int) any {
			object := jsonw.Object{"x", points[i].X, "y", y(points[i])}
			if summary.Scaled > 0 {
				object = append(object, "scaled", points[i].Scaled)
			}
			return object
		}
		object := jsonw.Object{
			"lab", s.Lab.ID, "parameter", s.Param, "metric", s.Metric.String(),
			"points", jsonw.Each{Len: len(points), Item: point},
			"summary", described,
		}
		if summary.Scaled > 0 {
			object = append(object, "scaled", jsonw.Object{"points", summary.Scaled, "note", loc.Text(summary.ScaledMsg(s.Param))})
		}
		_, err := w.Write(append(jsonw.Append(nil, withReading(object, loc, s.Read)), '\n'))
		return err
	case "csv":
		sheet := NewSheet(w, loc)
		row := func(x, y, scaled any) {
			if summary.Scaled > 0 {
				sheet.Row(x, y, scaled)
			} else {
				sheet.Row(x, y)
			}
		}
		row(s.Param, s.Metric.String(), "scaled")
		for _, p := range points {
			row(p.X, y(p), p.Scaled)
		}
		return sheet.Close()
	}
	lines := [][]string{{s.Param, Printable(s.Metric.String())}}
	for _, p := range points {
		lines = append(lines, []string{loc.Decimal(lab.Number(p.X)), loc.Cell(lab.Col("").Decimals(-1), y(p))})
	}
	layout := columns
	if format == "md" {
		layout = pipes
	}
	_, err := io.WriteString(w, layout(lines, func(int) bool { return true })+"\n"+loc.Text(summary.Msg(s.Param))+"\n")
	return err
}
