module github.com/gomlir/gomlir

go 1.25
