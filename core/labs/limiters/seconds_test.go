package limiters

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/site/export"
	"recount/site/locale"
)

func TestTimesAreWrittenToTheNanosecond(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"arrivals": "1767348001.123456789 ada\n1767348002 ada"})
	for lang, want := range map[string]string{"en": "1767348001.123456789,ada", "tr": "1767348001,123456789;ada"} {
		for _, data := range r.Datasets {
			var text strings.Builder
			require.NoError(t, export.WriteDataset(&text, locale.For(lang, Lab), r, data.ID))
			assert.Contains(t, strings.ReplaceAll(text.String(), `"`, ""), want)
		}
	}
	_, said := labtest.Draw(r, "timeline", lab.Params{"_request": "1"})
	assert.Contains(t, said, "at 1,767,348,001.123456789 s")
}

func TestShortTimesAreNotRoundedToNothing(t *testing.T) {
	r := runWith(t, "period=0.001")
	assert.Regexp(t, `up to 0\.000[1-9]`, labtest.Finding(r, "algorithms"))
	assert.Regexp(t, `down for 0\.001`, labtest.Finding(r, "outage"))
}
