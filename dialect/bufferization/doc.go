// Package bufferization is the bufferization dialect: the ops that stand between tensors
// and the buffers that come to hold them.
package bufferization
