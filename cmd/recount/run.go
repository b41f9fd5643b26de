package main

import (
	"github.com/spf13/pflag"

	"recount/core"
	"recount/site/export"
)

func runCommand(flags *pflag.FlagSet) func(*invocation) error {
	format := flags.String("format", export.Formats[0], "")
	table := flags.String("table", "", "")
	data := flags.String("data", "", "")
	readsFiles(flags)
	return func(in *invocation) error {
		params, err := in.params()
		if err != nil {
			return err
		}
		result, err := core.Run(in.Lab.ID, params)
		if err != nil {
			return err
		}
		if *data != "" {
			err = export.WriteDataset(in.stdout, in.Locale, result, *data)
		} else {
			err = export.Write(in.stdout, in.Locale, result, *format, *table)
		}
		if err == nil {
			in.report(result.Read)
		}
		return err
	}
}
