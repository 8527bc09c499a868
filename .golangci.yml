version: "2"

linters:
  default: standard
  exclusions:
    generated: disable

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
