package cli

import (
	"os"

	"github.com/gomlir/gomlir/internal/gen"
)

func generate(args []string) int { return gen.Command(args, os.Stdout, os.Stderr) }
