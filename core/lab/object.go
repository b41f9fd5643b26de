package lab

// Object is an answer to a program rather than to a reader: a JSON object whose keys and values alternate, in their order.
// A value may also be an Object or a slice of them, or a Msg or an error, which is sent as a sentence in the reader's language.
type Object []any
