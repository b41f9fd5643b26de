package limiter

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestMulDivAgreesWithBigNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := rapid.Int64Min(0).Draw(t, "a")
		c := rapid.Int64Min(1).Draw(t, "c")
		b := rapid.Int64Range(0, c).Draw(t, "b")
		product := new(big.Int).Mul(big.NewInt(a), big.NewInt(b))
		wantQuotient, wantRemainder := new(big.Int).QuoRem(product, big.NewInt(c), new(big.Int))
		quotient, remainder := MulDiv(int(a), int(b), int(c))
		require.EqualValues(t, wantQuotient.Int64(), quotient)
		require.EqualValues(t, wantRemainder.Int64(), remainder)
	})
}
