// Package armneon is the arm_neon dialect: instructions of Arm's Neon vector extension.
package armneon
