//go:build js && wasm

package wasm

import (
	"reflect"
	"syscall/js"

	"recount/core/lab"
	"recount/site/jsonw"
	"recount/site/protocol"
)

// readState reads alternating names and values. A null value is the previous request's, so that
// a learner's million lines cross into the worker once rather than at every edit.
func readState(list js.Value, previous lab.Params) []protocol.Pair {
	state := make([]protocol.Pair, list.Length()/2)
	for i := range state {
		state[i].Name = list.Index(2 * i).String()
		if value := list.Index(2*i + 1); value.IsNull() {
			state[i].Value = previous[state[i].Name]
		} else {
			state[i].Value = value.String()
		}
	}
	return state
}

// readCall returns the request of the call with that name, or nil.
func readCall(name string, from js.Value) any {
	for _, signature := range protocol.Calls {
		if t := reflect.TypeOf(signature.Request); t.Name() == name {
			call := reflect.New(t).Elem()
			read(from, call)
			return call.Interface()
		}
	}
	return nil
}

// read copies a JavaScript value into a Go one of the type that the shell was checked against.
func read(from js.Value, into reflect.Value) {
	if from.IsUndefined() || from.IsNull() {
		return
	}
	switch into.Kind() {
	case reflect.String:
		into.SetString(from.String())
	case reflect.Int:
		into.SetInt(int64(from.Int()))
	case reflect.Bool:
		into.SetBool(from.Bool())
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		read(from, into.Elem())
	case reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), from.Length(), from.Length()))
		for i := range into.Len() {
			read(from.Index(i), into.Index(i))
		}
	case reflect.Struct:
		for i := range into.NumField() {
			if into.Type() == reflect.TypeFor[protocol.Pair]() {
				read(from.Index(i), into.Field(i))
			} else {
				read(from.Get(jsonw.FieldName(into.Type().Field(i).Name)), into.Field(i))
			}
		}
	default:
		panic("a request cannot hold " + into.Type().String())
	}
}
