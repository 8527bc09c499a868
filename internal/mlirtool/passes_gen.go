package mlirtool

const passNames = ""
