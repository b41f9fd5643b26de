package jsonw

import (
	"reflect"
	"slices"
	"strings"
)

// Marshaler is a value that is written as another.
type Marshaler interface{ JSON() any }

// FieldName is a struct field's name in JSON and TypeScript: PosedFor is posedFor, HTML is html, and IDs is ids.
func FieldName(name string) string {
	rest := strings.TrimLeft(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	return strings.ToLower(name[:len(name)-len(rest)]) + rest
}

// plain returns a pointer, slice, map or struct as a value that Append knows. A field that is a nil pointer is left out.
func plain(v reflect.Value) any {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			return nil
		}
		return v.Elem().Interface()
	case reflect.Slice:
		return Each{v.Len(), func(i int) any { return v.Index(i).Interface() }}
	case reflect.Map:
		keys, object := v.MapKeys(), Object{}
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			object = append(object, key.String(), v.MapIndex(key).Interface())
		}
		return object
	case reflect.Struct:
		object := Object{}
		for i := range v.NumField() {
			if field := v.Field(i); field.Kind() != reflect.Pointer || !field.IsNil() {
				object = append(object, FieldName(v.Type().Field(i).Name), field.Interface())
			}
		}
		return object
	}
	panic("a result holds a value that JSON cannot")
}
