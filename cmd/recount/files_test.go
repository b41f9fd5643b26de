package main

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const orders = "SKU,Product title,Quantity\nT1,Tea,6\nM1,Mug,5\nT1,Tea,-2\n,Total,9\n"

func TestAColumnInDoubtIsAskedAbout(t *testing.T) {
	status, stdout, stderr := recount("run topk orders=@-", orders)
	assert.Equal(t, 2, status)
	assert.Empty(t, stdout)
	assert.Contains(t, stderr, "1 “SKU”, 2 “Product title”, 3 “Quantity”. Set product_column to")

	_, stdout, _ = recount("run limiters arrivals=@- time_column=@timestamp --data requests", "@timestamp\n5\n")
	assert.Equal(t, "time,user\n5,\n", stdout)
}

func TestEveryDoorSaysWhatWasRead(t *testing.T) {
	const note = "Read 2 rows; line 1 taken as the header; using “SKU” as the product and “Quantity” as the quantity; " +
		"1 row with an empty cell left out (line 5); 1 return subtracted (line 4)."
	for _, command := range []string{"run topk", "run topk --table top", "run topk --data orders", "sweep topk k=1..2 --metric top.M1.quantity"} {
		for _, format := range []string{"text", "csv", "md", "json"} {
			status, _, stderr := recount(command+" orders=@- product_column=sku --format "+format, orders)
			assert.Zero(t, status, stderr)
			assert.Equal(t, note+"\n", stderr, "%s as %s", command, format)
		}
	}
	for _, command := range []string{"run topk", "sweep topk k=1..2 --metric top.M1.quantity"} {
		_, stdout, _ := recount(command+" orders=@- product_column=1 --format json", orders)
		var result struct{ Read json.RawMessage }
		require.NoError(t, json.Unmarshal([]byte(stdout), &result))
		assert.JSONEq(t, `{"rows": 2, "left_out": 1, "columns": {"product_column": 1, "quantity_column": 3}, "note": "`+note+`"}`, string(result.Read))
	}
}

func TestEncodings(t *testing.T) {
	for flag, file := range map[string]string{
		"":                        "\xff\xfe\x5f\x01,\x002\x00",
		"--encoding windows-1254": "\xfe,2",
		"--encoding latin1":       "\uFEFFş,2",
	} {
		_, stdout, stderr := recount("run topk orders=@- --table top --format csv "+flag, file)
		assert.Equal(t, "id,place,quantity\nş,1,2\n", stdout, stderr)
	}
	for flag, want := range map[string]string{"": "line 1 is not UTF-8 text", "--encoding klingon": "“klingon” is not an encoding"} {
		status, _, stderr := recount("run topk orders=@- "+flag, "\xfe,2")
		assert.Equal(t, 2, status)
		assert.Contains(t, stderr, want)
	}
}

func TestTheIDColumnOfAClassList(t *testing.T) {
	const moodle = "id,username,idnumber\n17,ayilmaz,2027041\n"
	status, _, stderr := recount("key --students - --lab collect", moodle)
	assert.Equal(t, 2, status)
	assert.Contains(t, stderr, "1 “id”, 2 “username”, 3 “idnumber”. Set --id-column to")
	_, _, stderr = recount("key @files_test.go", "")
	assert.Contains(t, stderr, "Give a class list with --students")
	_, want, _ := recount("key ayilmaz --lab collect", "")
	_, got, _ := recount("key --students - --lab collect --id-column username", moodle)
	assert.Equal(t, want, got)
}
