package protocol

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"recount/site/jsonw"
)

// TypeScript returns the protocol as the shell imports it.
func TypeScript() string {
	var w declarations
	calls := ""
	for _, call := range Calls {
		request := w.spell(reflect.TypeOf(call.Request))
		calls += fmt.Sprintf("  %s: { request: %s; reply: %s };\n", request, request, w.spell(reflect.TypeOf(call.Reply)))
	}
	w.spell(reflect.TypeFor[Strings]())
	return "// ./build.sh update writes this file from site/protocol, which says what each field means.\n\n" +
		"export const RESERVED: string[] = " + strings.ReplaceAll(jsonw.String(Reserved), ",", ", ") + ";\n\n" +
		"export type Pair = [name: string, value: string];\n\n" + w.text + "export interface Calls {\n" + calls + "}\n"
}

// declarations gathers the named types that have been met.
type declarations struct {
	names []string
	text  string
}

func (w *declarations) spell(t reflect.Type) string {
	if t == nil {
		return "unknown"
	}
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Int, reflect.Int64, reflect.Float64:
		return "number"
	case reflect.Bool:
		return "boolean"
	case reflect.Pointer:
		return w.spell(t.Elem()) + " | null"
	case reflect.Slice:
		return w.spell(t.Elem()) + "[]"
	case reflect.Map:
		return "Record<string, " + w.spell(t.Elem()) + ">"
	case reflect.Struct:
		w.declare(t)
		return t.Name()
	}
	return "unknown"
}

func (w *declarations) declare(t reflect.Type) {
	if t == reflect.TypeFor[Pair]() || slices.Contains(w.names, t.Name()) {
		return
	}
	w.names = append(w.names, t.Name())
	fields := ""
	for field := range t.Fields() {
		name, of := jsonw.FieldName(field.Name), field.Type
		if of.Kind() == reflect.Pointer {
			name, of = name+"?", of.Elem()
		}
		fields += "  " + name + ": " + w.spell(of) + ";\n"
	}
	if fields == "" {
		w.text += "export type " + t.Name() + " = Record<string, never>;\n\n"
	} else {
		w.text += "export interface " + t.Name() + " {\n" + fields + "}\n\n"
	}
}
