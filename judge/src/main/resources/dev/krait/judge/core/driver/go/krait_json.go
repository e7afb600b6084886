// Reads and writes JSON as the types that the solution declares.
package main

import (
	kraitReflect "reflect"
	kraitStrconv "strconv"
	kraitUTF16 "unicode/utf16"
)

const kraitMostTreeNodes = 5000000

var kraitEscapes = map[byte]byte{'b': '\b', 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t', '"': '"', '\\': '\\', '/': '/'}

type kraitReader struct {
	text string
	at   int
}

func (input *kraitReader) require(condition bool) {
	kraitRequire(condition, "the input is not JSON of the signature's types")
}

func (input *kraitReader) accept(sign byte) bool {
	for input.at < len(input.text) && input.text[input.at] <= ' ' {
		input.at++
	}
	found := input.at < len(input.text) && input.text[input.at] == sign
	if found {
		input.at++
	}
	return found
}

func (input *kraitReader) expect(sign byte) {
	input.require(input.accept(sign))
}

// more tells whether the open array has another element. If not, it is closed.
func (input *kraitReader) more() bool {
	return input.accept(',') || !input.accept(']')
}

func (input *kraitReader) word() string {
	input.require(!input.accept(','))
	start := input.at
	for input.at < len(input.text) && input.text[input.at] > ' ' && input.text[input.at] != ',' && input.text[input.at] != ']' {
		input.at++
	}
	return input.text[start:input.at]
}

func (input *kraitReader) whole(word string) int64 {
	number, err := kraitStrconv.ParseInt(word, 10, 64)
	input.require(err == nil)
	return number
}

func (input *kraitReader) take(count int) string {
	input.at += count
	input.require(input.at <= len(input.text))
	return input.text[input.at-count : input.at]
}

func (input *kraitReader) codeUnit() rune {
	unit, err := kraitStrconv.ParseUint(input.take(4), 16, 16)
	input.require(err == nil)
	return rune(unit)
}

func (input *kraitReader) quoted() string {
	var value []byte
	input.expect('"')
	for letter := input.take(1)[0]; letter != '"'; letter = input.take(1)[0] {
		if letter != '\\' {
			value = append(value, letter)
		} else if escape := input.take(1)[0]; escape != 'u' {
			value = append(value, kraitEscapes[escape])
		} else if point := input.codeUnit(); kraitUTF16.IsSurrogate(point) {
			input.require(input.take(2) == `\u`)
			value = append(value, string(kraitUTF16.DecodeRune(point, input.codeUnit()))...)
		} else {
			value = append(value, string(point)...)
		}
	}
	return string(value)
}

func (input *kraitReader) read(into kraitReflect.Value) {
	input.accept(',')
	switch into.Kind() {
	case kraitReflect.Bool:
		into.SetBool(input.word() == "true")
	case kraitReflect.Float64:
		number, err := kraitStrconv.ParseFloat(input.word(), 64)
		input.require(err == nil)
		into.SetFloat(number)
	case kraitReflect.Uint8:
		into.SetUint(uint64([]rune(input.quoted())[0]))
	case kraitReflect.String:
		into.SetString(input.quoted())
	case kraitReflect.Slice:
		size := 0
		for input.expect('['); input.more(); size++ {
			if size == into.Len() {
				larger := kraitReflect.MakeSlice(into.Type(), 2*size+2, 2*size+2)
				kraitReflect.Copy(larger, into)
				into.Set(larger)
			}
			input.read(into.Index(size))
		}
		into.Set(into.Slice3(0, size, size))
	case kraitReflect.Ptr:
		input.linked(into)
	default:
		into.SetInt(input.whole(input.word()))
	}
}

// kraitFields finds the value and the links in a pointer to a node.
func kraitFields(node kraitReflect.Type) (value int, links []int) {
	for index := 0; index < node.Elem().NumField(); index++ {
		switch node.Elem().Field(index).Name {
		case "Val":
			value = index
		case "Next", "Left", "Right":
			links = append(links, index)
		}
	}
	return value, links
}

// linked reads a list as it does a tree: each value fills the oldest link that is still open.
func (input *kraitReader) linked(first kraitReflect.Value) {
	value, links := kraitFields(first.Type())
	open := []kraitReflect.Value{first}
	for input.expect('['); input.more(); open = open[1:] {
		word := input.word()
		if word == "null" && len(open) == 0 {
			open = append(open, first)
		} else if word != "null" {
			input.require(len(open) > 0)
			node := kraitReflect.New(first.Type().Elem())
			node.Elem().Field(value).SetInt(input.whole(word))
			open[0].Set(node)
			for _, link := range links {
				open = append(open, node.Elem().Field(link))
			}
		}
	}
}

func kraitAppendString(json []byte, text string) []byte {
	json = append(json, '"')
	for _, letter := range []byte(text) {
		if letter < ' ' {
			json = append(json, '\\', 'u', '0', '0', '0'+letter/16, "0123456789abcdef"[letter%16])
		} else if letter == '"' || letter == '\\' {
			json = append(json, '\\', letter)
		} else {
			json = append(json, letter)
		}
	}
	return append(json, '"')
}

func kraitAppendNodes(json []byte, first kraitReflect.Value) []byte {
	value, links := kraitFields(first.Type())
	end := len(json)
	behind := first
	for waiting, count := []kraitReflect.Value{first}, 0; len(waiting) > 0; waiting = waiting[1:] {
		node := waiting[0]
		if node.IsNil() {
			json = append(json, "null,"...)
			continue
		}
		json = append(kraitAppend(json, node.Elem().Field(value)), ',')
		end = len(json)
		for _, link := range links {
			waiting = append(waiting, node.Elem().Field(link))
		}
		if count++; len(links) == 1 && count%2 == 0 {
			behind = behind.Elem().Field(links[0])
			kraitRequire(behind.Pointer() != waiting[1].Pointer(), "the list in the answer has a cycle")
		}
		kraitRequire(len(links) == 1 || count <= kraitMostTreeNodes, "the tree in the answer has a cycle, or more than 5000000 nodes")
	}
	return json[:end]
}

func kraitAppend(json []byte, value kraitReflect.Value) []byte {
	switch value.Kind() {
	case kraitReflect.Bool:
		return kraitStrconv.AppendBool(json, value.Bool())
	case kraitReflect.Float64:
		number := kraitStrconv.FormatFloat(value.Float(), 'g', -1, 64)
		if number == "+Inf" {
			number = "Infinity"
		} else if number == "-Inf" {
			number = "-Infinity"
		}
		return append(json, number...)
	case kraitReflect.Uint8:
		return kraitAppendString(json, string(rune(value.Uint())))
	case kraitReflect.String:
		return kraitAppendString(json, value.String())
	case kraitReflect.Slice, kraitReflect.Array:
		json = append(json, '[')
		for index := 0; index < value.Len(); index++ {
			json = append(kraitAppend(json, value.Index(index)), ',')
		}
	case kraitReflect.Ptr:
		json = kraitAppendNodes(append(json, '['), value)
	default:
		return kraitStrconv.AppendInt(json, value.Int(), 10)
	}
	if json[len(json)-1] == ',' {
		json = json[:len(json)-1]
	}
	return append(json, ']')
}
