// Package mpi is the mpi dialect: message passing between processes.
package mpi
