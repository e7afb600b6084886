runtime: [krait_runtime.py, krait_calls.py, krait_sortedcontainers.py]
entry: krait_driver.py
detect: '\bclass\s+{{class}}\b{{#function}}|\bdef\s+{{id}}\b{{/function}}'
requires: '{{#design}}{{class}} {{/design}}{{#methods}}{{id}} {{/methods}}'
reserved: >-
  False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return self try while with yield
types:
  {int: int, long: int, double: float, boolean: bool, char: str, String: str, ListNode: "Optional[ListNode]",
   TreeNode: "Optional[TreeNode]", array: "List[%s]", void: "None"}
call: |
  import krait_calls

  {{#function}}
  krait_calls.run_function("{{submission}}", "{{id}}", [{{#parameters}}"{{kind}}"{{comma}}{{/parameters}}], "{{kind}}", {{#void}}{{result}}{{/void}}{{^void}}None{{/void}})
  {{/function}}
  {{#design}}
  krait_calls.run_design("{{submission}}", "{{class}}", [{{#constructor}}"{{kind}}"{{comma}}{{/constructor}}], {
      {{#methods}}
      "{{name}}": ("{{id}}", [{{#parameters}}"{{kind}}"{{comma}}{{/parameters}}], "{{kind}}"),
      {{/methods}}
  })
  {{/design}}
starter: |
  {{#ListNode}}
  # class ListNode:
  #     def __init__(self, val=0, next=None):
  #         self.val = val
  #         self.next = next
  {{/ListNode}}
  {{#TreeNode}}
  # class TreeNode:
  #     def __init__(self, val=0, left=None, right=None):
  #         self.val = val
  #         self.left = left
  #         self.right = right
  {{/TreeNode}}
  class {{class}}:
  {{#design}}
      def __init__(self{{#constructor}}, {{id}}: {{type}}{{/constructor}}):
          pass

  {{/design}}
  {{#methods}}
      def {{id}}(self{{#parameters}}, {{id}}: {{type}}{{/parameters}}) -> {{type}}:
          {{#parameters}}
          {{#changed}}
          # Change {{id}} in place.
          {{/changed}}
          {{/parameters}}
          pass
  {{^last}}

  {{/last}}
  {{/methods}}
export: {files: {__main__.py: '{{call}}'}}
