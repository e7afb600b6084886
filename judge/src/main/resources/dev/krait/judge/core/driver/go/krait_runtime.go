// Calls a solution with arguments from JSON lines, and keeps what it prints out of its answer.
// The solution is in the same package, so every name here begins with "krait".
package main

import (
	kraitIO "io"
	kraitOS "os"
	kraitReflect "reflect"
	kraitSyscall "syscall"
)

const kraitMostDebugBytes = 1 << 18

// A variable, so that this precedes the initialisers of the solution's own.
var kraitResults, kraitForwarded = kraitDivert()

// kraitDivert leads standard output to standard error. All but the start is dropped, so that printing cannot
// exceed the output limit. It returns the real standard output, and a channel that closes when all has been passed on.
func kraitDivert() (*kraitOS.File, chan bool) {
	var ends [2]int
	results, err := kraitSyscall.Dup(1)
	if err != nil || kraitSyscall.Pipe(ends[:]) != nil || kraitSyscall.Dup3(ends[1], 1, 0) != nil {
		panic("cannot divert standard output")
	}
	kraitSyscall.Close(ends[1])
	forwarded := make(chan bool)
	go func() {
		debug := kraitOS.NewFile(uintptr(ends[0]), "debug")
		if _, err := kraitIO.CopyN(kraitOS.Stderr, debug, kraitMostDebugBytes); err == nil {
			println("\n[further debug output is dropped]")
			if null, err := kraitSyscall.Open("/dev/null", kraitSyscall.O_WRONLY, 0); err == nil {
				kraitSyscall.Dup3(null, 1, 0)
			}
			kraitIO.Copy(kraitIO.Discard, debug)
		}
		close(forwarded)
	}()
	return kraitOS.NewFile(uintptr(results), "results"), forwarded
}

func kraitFlushDebugOutput() {
	kraitSyscall.Dup3(2, 1, 0)
	<-kraitForwarded
}

func kraitRequire(condition bool, message string) {
	if !condition {
		kraitFlushDebugOutput()
		println(message)
		kraitOS.Exit(1)
	}
}

// kraitRun prints the answer that a function gives for the input.
func kraitRun(answer func(input *kraitReader) []byte) {
	defer kraitFlushDebugOutput()
	text, err := kraitIO.ReadAll(kraitOS.Stdin)
	kraitRequire(err == nil, "cannot read the input")
	_, err = kraitResults.Write(append(answer(&kraitReader{text: string(text)}), '\n'))
	kraitRequire(err == nil, "cannot write the answer")
}

// kraitCall reads the arguments that follow the given ones, and returns them all with the results.
func kraitCall(input *kraitReader, function interface{}, arguments ...kraitReflect.Value) (all, results []kraitReflect.Value) {
	callee := kraitReflect.ValueOf(function)
	for len(arguments) < callee.Type().NumIn() {
		argument := kraitReflect.New(callee.Type().In(len(arguments))).Elem()
		input.read(argument)
		arguments = append(arguments, argument)
	}
	return arguments, callee.Call(arguments)
}

// kraitFunction answers with the argument that has the index changed, or with the result if that is -1.
func kraitFunction(function interface{}, changed int) {
	kraitRun(func(input *kraitReader) []byte {
		arguments, results := kraitCall(input, function)
		if changed >= 0 {
			return kraitAppend(nil, arguments[changed])
		}
		kraitRequire(len(results) > 0, "the function returns nothing")
		return kraitAppend(nil, results[0])
	})
}

func kraitDesign(constructor interface{}, methods map[string]interface{}) {
	kraitRun(func(input *kraitReader) []byte {
		var names []string
		input.read(kraitReflect.ValueOf(&names).Elem())
		input.expect('[')
		input.expect('[')
		_, results := kraitCall(input, constructor)
		input.expect(']')
		object := results[0]
		if object.Kind() != kraitReflect.Ptr {
			object = kraitReflect.New(object.Type())
			object.Elem().Set(results[0])
		}
		json := []byte("[null")
		for _, name := range names[1:] {
			kraitRequire(methods[name] != nil, "the input calls a method that the signature does not have")
			input.expect(',')
			input.expect('[')
			if _, results = kraitCall(input, methods[name], object); len(results) == 0 {
				json = append(json, ",null"...)
			} else {
				json = kraitAppend(append(json, ','), results[0])
			}
			input.expect(']')
		}
		return append(json, ']')
	})
}

type kraitOrdered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64 | ~string
}
