// Package armsve is the arm_sve dialect: instructions of Arm's Scalable Vector Extension.
package armsve
