runtime: [krait_runtime.go, krait_json.go, krait_list.go, krait_tree.go, krait_min.go, krait_max.go]
unless_defined:
  krait_min.go: '(?m)^(?:func|var|const|type) min\b|^(?:var|const) \([^)]*\bmin\b|\bconst\b.*\bmin\('
  krait_max.go: '(?m)^(?:func|var|const|type) max\b|^(?:var|const) \([^)]*\bmax\b|\bconst\b.*\bmax\('
  krait_list.go: '\bListNode\s+struct\b|^type\s+ListNode\b'
  krait_tree.go: '\bTreeNode\s+struct\b|^type\s+TreeNode\b'
edits:
  - {replace: '^package[ \t]+\w+;?', with: ''}
  - {replace: '^func main\(', with: 'func _('}
  # The blank variable uses the import, in case the name is only that of a local variable.
  - if: '(?<![\w.]){{name}}\.[A-Z]'
    replace: '(?s)\A(?!.*(?:^|;)[ \t]*import\s*(?:\([^)]*)?"(?:[\w./]*/)?{{name}}"|.*^(?:var|type) {{name}}\b).*'
    with: "import \"{{folder}}{{name}}\"; $0\nvar _ = {{name}}.{{member}}"
    for:
      - {folder: math/, name: big, member: NewInt}
      - {folder: math/, name: bits, member: Len}
      - {folder: '', name: bytes, member: Equal}
      - {folder: '', name: cmp, member: 'Less[int]'}
      - {folder: '', name: fmt, member: Print}
      - {folder: container/, name: heap, member: Init}
      - {folder: container/, name: list, member: New}
      - {folder: '', name: maps, member: 'Clone[map[int]int]'}
      - {folder: '', name: math, member: Abs}
      - {folder: math/, name: rand, member: Int}
      - {folder: '', name: reflect, member: DeepEqual}
      - {folder: '', name: regexp, member: Compile}
      - {folder: '', name: slices, member: 'Sort[[]int]'}
      - {folder: '', name: sort, member: Ints}
      - {folder: '', name: strconv, member: Itoa}
      - {folder: '', name: strings, member: Join}
      - {folder: '', name: time, member: Now}
      - {folder: '', name: unicode, member: IsDigit}
      - {folder: unicode/, name: utf8, member: Valid}
  - {replace: '\A', with: 'package main; '}
entry: krait_driver.go
detect: '{{#function}}\bfunc\s+{{id}}\s*\({{/function}}{{#design}}\btype\s+{{class}}\b{{/design}}'
requires: '{{#design}}{{class}} Constructor {{/design}}{{#methods}}{{id}} {{/methods}}'
cases: {method: capital}
reserved: >-
  append bool break byte case chan close const continue default defer else error fallthrough float64 for func go goto if
  import init int int64 interface len main make map nil package panic println range return rune select string struct
  switch this type var
types:
  {int: int, long: int64, double: float64, boolean: bool, char: byte, String: string, ListNode: "*ListNode",
   TreeNode: "*TreeNode", array: "[]%s"}
call: |
  package main

  func main() {
      {{#function}}
      kraitFunction({{id}}, {{result}})
      {{/function}}
      {{#design}}
      kraitDesign(Constructor, map[string]interface{}{
          {{#methods}}
          "{{name}}": (*{{class}}).{{id}},
          {{/methods}}
      })
      {{/design}}
  }
starter: |
  {{#ListNode}}
  // type ListNode struct {
  //     Val  int
  //     Next *ListNode
  // }
  {{/ListNode}}
  {{#TreeNode}}
  // type TreeNode struct {
  //     Val   int
  //     Left  *TreeNode
  //     Right *TreeNode
  // }
  {{/TreeNode}}
  {{#design}}
  type {{class}} struct {

  }

  func Constructor({{#constructor}}{{id}} {{type}}{{comma}}{{/constructor}}) {{class}} {

  }

  {{/design}}
  {{#methods}}
  func {{#design}}(this *{{class}}) {{/design}}{{id}}({{#parameters}}{{id}} {{type}}{{comma}}{{/parameters}}){{^void}} {{type}}{{/void}} {

  }
  {{^last}}

  {{/last}}
  {{/methods}}
